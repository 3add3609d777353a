"""Frames as a video that phones play, or as one picture."""

from contextlib import closing
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Colorspace

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.frames import STILL_SCALE, VIDEO_SCALE, UprightFrames, WideFrames
from kinefuse.core.export.other_run import OtherRun
from kinefuse.core.video.files import EXPORT_MARK

RATE_HZ = 30
MOMENT_SLACK_S = 0.1
"""A moment may lie this far outside the range, since a range is typed rounded."""
GLIMPSE_S, PAUSE_S = 0.5, 1.5
"""The video pauses on a drawing that would be gone sooner than the first of these, for the second. By eye."""


def still(excerpt: Excerpt, other: OtherRun | None, time_s: float | None) -> bytes:
    """A PNG of this moment, or of the middle of the range."""
    with closing(WideFrames(excerpt, other, STILL_SCALE)) as frames:
        return _png(frames.frame(_moment(excerpt, time_s), paused=True))


def upright_still(excerpt: Excerpt, other: OtherRun | None, time_s: float | None, speed: float) -> bytes:
    """A PNG of the portrait video's frame nearest to this moment."""
    with closing(UprightFrames(excerpt, other, speed)) as frames:
        return _png(frames.frame(float(np.clip(_moment(excerpt, time_s), *frames.range_s)), paused=False))


def write_movie(
    excerpt: Excerpt, other: OtherRun | None, speed: float, upright: bool, path: Path, reporter: Reporter
) -> None:
    """H.264 in 4:2:0 with its index first, which every phone and messenger plays."""
    frames = UprightFrames(excerpt, other, speed) if upright else WideFrames(excerpt, other, VIDEO_SCALE, speed)
    with (
        closing(frames),
        av.open(str(path.absolute()), "w", format="mp4", options={"movflags": "+faststart"}) as container,
    ):
        container.metadata["comment"] = f"{EXPORT_MARK}. Analysed with {excerpt.made_by}"
        stream = container.add_stream("libx264", rate=RATE_HZ, options={"preset": "veryfast", "crf": "21"})
        assert isinstance(stream, av.VideoStream)
        codec, moments, written = stream.codec_context, _moments(frames, speed), 0
        codec.pix_fmt = "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = Colorspace.ITU709
        for index, (time_s, repeats) in enumerate(moments):
            reporter("Writing the video", index / len(moments))
            frame = av.VideoFrame.from_ndarray(frames.frame(time_s, paused=repeats > 1), format="rgb24")
            if not written:
                codec.width, codec.height = frame.width, frame.height
            frame = frame.reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG)
            for _ in range(repeats):
                frame.pts, written = written, written + 1
                container.mux(stream.encode(frame))
        container.mux(stream.encode())


def _moments(frames: WideFrames | UprightFrames, speed: float) -> list[tuple[float, int]]:
    """The take's time of each picture, and for how many frames of the video it stays."""
    (start_s, stop_s), pauses = frames.range_s, list[float]()
    brief = [
        (float(last_s), float(first_s))
        for view, shift_s in frames.views
        for drawing in view.drawings
        if drawing.kind != "stopwatch"
        for first_s, last_s in [
            view.overlay.time_s.take([drawing.first_frame, drawing.last_frame], mode="clip") - shift_s
        ]
        if last_s - first_s < GLIMPSE_S * speed and start_s <= last_s <= stop_s
    ]
    for last_s, first_s in sorted(brief):  # The fewest pauses that show them all.
        if not pauses or pauses[-1] < first_s:
            pauses.append(last_s)
    played = dict.fromkeys(np.arange(start_s, stop_s + 1e-6, speed / RATE_HZ).tolist(), 1)
    return sorted((played | dict.fromkeys(pauses, round(PAUSE_S * RATE_HZ))).items())


def _moment(excerpt: Excerpt, time_s: float | None) -> float:
    start_s, stop_s = excerpt.range_s
    time_s = (start_s + stop_s) / 2 if time_s is None else time_s
    if not start_s - MOMENT_SLACK_S <= time_s <= stop_s + MOMENT_SLACK_S:
        raise KinefuseError(f"The picture's moment, {time_s:.2f} s, is not within {start_s:.2f} to {stop_s:.2f} s.")
    return time_s


def _png(image: Array) -> bytes:
    return cv2.imencode(".png", image[..., ::-1])[1].tobytes()
