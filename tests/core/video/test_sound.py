import av
import numpy as np
import pytest

from kinefuse.core.video import FrameReader
from kinefuse.core.video.sound import onset_strength
from tests.footage import numbered_frame, write_video


def video_with_clap(path, clap_s, gain=1.0, sound_starts_s=0.0, rate=48000, hidden=0):
    samples = np.random.default_rng(0).normal(0, 0.002, (1, rate + hidden * rate // 30))
    at = round((clap_s - sound_starts_s) * rate)
    samples[:, at : at + 1000] *= 150

    def add_sound(container, _):
        stream = container.add_stream("aac", rate, layout="mono")
        frame = av.AudioFrame.from_ndarray((gain * samples).astype(np.float32), "fltp", "mono")
        frame.rate, frame.pts = rate, round(sound_starts_s * rate)
        container.mux(stream.encode(frame) + stream.encode())

    frames = map(numbered_frame, range(hidden + 30))
    return FrameReader(write_video(path, frames, stamps=range(-hidden, 30), prepare=add_sound))


@pytest.mark.parametrize(("name", "gain", "late_s"), [("a.mp4", 1, 0), ("a.mov", 0.05, 0.2), ("a.mts", 1, 0.1)])
def test_a_clap_is_timed_from_the_first_frame(tmp_path, name, gain, late_s):
    reader = video_with_clap(tmp_path / name, 0.6, gain, late_s)
    assert onset_strength(reader.path, reader.start_s, 500).argmax() / 500 == pytest.approx(0.6, abs=0.005)


def test_the_sound_that_a_trim_hides_is_left_out(tmp_path):
    reader = video_with_clap(tmp_path / "a.mp4", 0.6, sound_starts_s=-4, hidden=120)
    onsets = onset_strength(reader.path, reader.start_s, 500)
    assert (onsets.argmax() / 500, len(onsets) / 500) == (pytest.approx(0.6, abs=0.005), pytest.approx(1, abs=0.05))


def test_silence_is_no_sound(tmp_path):
    assert onset_strength(video_with_clap(tmp_path / "a.mp4", 0.5, gain=0).path, 0, 500) is None
    assert onset_strength(write_video(tmp_path / "b.mp4", map(numbered_frame, range(5))), 0, 500) is None
