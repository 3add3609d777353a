import struct
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest

from kinefuse.core.errors import KinefuseError
from kinefuse.core.video import FrameReader, probe
from tests.footage import frame_number, numbered_frame, write_video

COUNT = 50
FORMATS = {
    "b-frames.mp4": {"g": "12", "bf": "3"},
    "open-gop.mp4": {"x264-params": "keyint=12:open-gop=1:bframes=3:b-adapt=0:scenecut=0"},
    "hevc 10 bit.MOV": {"codec": "libx265", "pix_fmt": "yuv420p10le", "x265-params": "keyint=12:log-level=0"},
    "café 跑.mkv": {"g": "12"},
    "vp9.webm": {"codec": "libvpx-vp9", "g": "12", "deadline": "realtime"},
    "h264.avi": {"g": "12", "bf": "3"},
    "mpeg4.avi": {"codec": "mpeg4", "g": "12"},
    "mjpeg.avi": {"codec": "mjpeg", "pix_fmt": "yuvj422p"},
    "camcorder.MTS": {"g": "12", "flags": "+ildct+ilme"},
    "rgb.mkv": {"codec": "ffv1", "pix_fmt": "bgr0"},
}


def numbered_video(path, **options):
    return write_video(path, map(numbered_frame, range(COUNT)), **options)


def red_corner(image):
    corners = {"top left": (4, 4), "top right": (4, -4), "bottom left": (-4, 4), "bottom right": (-4, -4)}
    return next(name for name, at in corners.items() if int(image[at][0]) - int(image[at][1]) > 100)


@pytest.mark.parametrize("name", FORMATS)
def test_every_frame_is_found_by_its_index(tmp_path, name):
    with FrameReader(numbered_video(tmp_path / name, **FORMATS[name])) as reader:
        assert reader.info.size_px == (128, 96)
        assert reader.info.rate_hz == pytest.approx(30, rel=0.02)
        assert reader.times_s == pytest.approx(np.arange(COUNT) / 30, abs=1e-3)
        assert [frame_number(image) for image in reader] == list(range(COUNT))
        order = np.random.default_rng(0).permutation(COUNT).tolist()
        assert [frame_number(reader.frame(index)) for index in order] == order
        assert [picture.index for picture in reader.pictures(20, 23)] == [20, 21, 22]
        if "mjpeg" not in name:
            assert np.abs(reader.frame(0)[10, 10].astype(int) - (220, 30, 30)).max() < 8


def test_a_variable_rate_keeps_its_times(tmp_path):
    stamps = np.cumsum(np.random.default_rng(1).integers(1, 4, COUNT))
    reader = FrameReader(numbered_video(tmp_path / "a.mp4", rate=60, stamps=stamps.tolist()))
    assert reader.times_s == pytest.approx((stamps - stamps[0]) / 60)


@pytest.mark.parametrize(("hidden", "shown", "keyframes"), [(7, 43, 250), (120, 60, 250), (120, 60, 25), (100, 30, 25)])
def test_frames_that_an_edit_list_hides_are_not_counted(tmp_path, hidden, shown, keyframes):
    """The hidden frames come at half the rate, and those after `shown` are hidden too."""
    stamps = [*range(-2 * hidden, 0, 2), *range(60)]
    options = {"x264-params": f"keyint={keyframes}:scenecut=0"}
    path = write_video(tmp_path / "a.mp4", map(numbered_frame, range(len(stamps))), stamps=stamps, **options)
    data = bytearray(path.read_bytes())
    struct.pack_into(">I", data, data.index(b"elst") + 12, 1000 * shown // 30)
    path.write_bytes(data)
    with FrameReader(path) as reader:
        assert reader.times_s == pytest.approx(np.arange(shown) / 30)
        assert (reader.info.rate_hz, reader.info.duration_s) == pytest.approx((30, shown / 30), rel=0.002)
        assert [frame_number(image) - hidden for image in reader] == list(range(shown))
        assert [frame_number(reader.frame(index)) - hidden for index in (shown - 1, 20, 0)] == [shown - 1, 20, 0]
        assert not reader.is_cut_short


@pytest.mark.parametrize(
    ("degrees", "mirror", "turns", "corner"),
    [
        (-90, False, 0, "top right"),
        (90, False, 0, "bottom left"),
        (180, False, 0, "bottom right"),
        (0, True, 0, "top right"),
        (0, False, 1, "top right"),
        (-90, False, 3, "top left"),
        (0, True, 1, "bottom right"),
    ],
)
def test_rotation_and_mirror_are_applied_once(tmp_path, degrees, mirror, turns, corner):
    path = numbered_video(tmp_path / "a.mp4", prepare=lambda _, s: s.set_display_rotation(degrees, hflip=mirror))
    with FrameReader(path, turns) as reader:
        assert red_corner(reader.frame(3)) == corner
        assert reader.frame(3).shape[1::-1] == reader.info.size_px
        assert reader.info.size_px == ((96, 128) if (degrees // 90 + turns) % 2 else (128, 96))


def test_pixels_are_made_square(tmp_path):
    def widen(_, stream):
        stream.codec_context.sample_aspect_ratio = Fraction(3, 2)

    with FrameReader(numbered_video(tmp_path / "a.mp4", prepare=widen)) as reader:
        assert reader.frame(9).shape == (96, 192, 3)
        assert reader.frame(9, max_side=96).shape == (48, 96, 3)


@pytest.mark.parametrize(("tag", "rate"), [("240.000000", 240), ("30.0", 30), ("fast", 30)])
def test_slow_motion_runs_on_capture_time(tmp_path, tag, rate):
    path = numbered_video(tmp_path / "a.mp4", prepare=lambda c, _: c.metadata.update({"com.android.capture.fps": tag}))
    assert FrameReader(path).capture_times_s[-1] == pytest.approx((COUNT - 1) / rate)


def test_numbered_images_are_a_video(tmp_path):
    folder = tmp_path / "100% run"
    folder.mkdir()
    for number in range(12):
        cv2.imwrite(str(folder / f"shot_{number + 7:03}.png"), numbered_frame(number)[..., ::-1])
    with FrameReader(folder) as reader:
        assert [frame_number(reader.frame(index)) for index in (11, 0, 5)] == [11, 0, 5]
        assert np.abs(reader.frame(0)[10, 10].astype(int) - (220, 30, 30)).max() < 4


def test_a_warp_samples_the_displayed_picture(tmp_path):
    rng = np.random.default_rng(0)
    path = numbered_video(tmp_path / "a.mp4", pix_fmt="yuv444p")
    for turns in range(4):
        with FrameReader(path, turns) as reader:
            picture, (x, y) = reader.picture(5), rng.integers(0, 50, 2)
            crop = picture.warp(np.array([[1.0, 0, x], [0, 1, y]]), (40, 30))
            assert np.array_equal(crop, picture.rgb()[y : y + 30, x : x + 40])
            assert not picture.warp(np.array([[1.0, 0, 500], [0, 1, 0]]), (8, 8)).any()


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"hello" * 99, "not a video"), (b"ffconcat version 1.0\nfile b.mp4\n", "not")],
)
def test_what_is_not_a_video_is_named(tmp_path, content, cause):
    numbered_video(tmp_path / "b.mp4")
    (tmp_path / "a.mp4").write_bytes(content)
    with pytest.raises(KinefuseError, match=rf"a\.mp4.*{cause}"):
        probe(tmp_path / "a.mp4")


def test_a_missing_file_and_a_sound_file_are_named(tmp_path):
    with pytest.raises(KinefuseError, match=r"gone\.mp4 is no longer"):
        probe(tmp_path / "gone.mp4")
    with av.open(str(tmp_path / "a.mp4"), "w") as container:
        stream = container.add_stream("aac", 16000, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 4096), np.float32), "fltp", "mono")
        frame.rate = 16000
        container.mux(stream.encode(frame) + stream.encode())
    with pytest.raises(KinefuseError, match="no picture"):
        probe(tmp_path / "a.mp4")


def test_a_half_copied_file_is_read_as_far_as_it_goes(tmp_path):
    path = numbered_video(tmp_path / "a.mp4", g="1")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    reader = FrameReader(path)
    assert reader.is_cut_short
    assert [frame_number(image) for image in reader][:10] == list(range(10))


@pytest.mark.parametrize("name", ["b-frames.mp4", "café 跑.mkv", "h264.avi", "camcorder.MTS"])
def test_damage_gives_frames_or_a_message(tmp_path, name):
    whole = np.fromfile(numbered_video(tmp_path / name, **FORMATS[name]), np.uint8)
    rng = np.random.default_rng(0)
    for _ in range(25):
        damaged = whole[: rng.integers(len(whole) // 4, 2 * len(whole))].copy()
        damaged[rng.integers(0, len(damaged), 12)] = rng.integers(0, 256, 12)
        damaged.tofile(tmp_path / name)
        try:
            with FrameReader(tmp_path / name) as reader:
                assert (np.diff(reader.times_s) > 0).all()
                assert (np.diff([picture.index for picture in reader.pictures()]) > 0).all()
                reader.frame(len(reader) - 1, 64)
        except KinefuseError as error:
            assert name in str(error)
