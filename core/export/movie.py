"""The views, the 3D figure and a plot in one frame: as a video for a phone, or as one picture."""

from contextlib import closing
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Colorspace

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.charts import chart, line_colour
from kinefuse.core.export.document import TypstDocument
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.report import describe_take, overview
from kinefuse.core.export.stills import FigureStills, ViewStills
from kinefuse.core.presentation.curves import is_doubtful
from kinefuse.core.presentation.palette import ON_LIGHT, rgb8
from kinefuse.core.presentation.sampling import nearest
from kinefuse.core.video.files import EXPORT_MARK

RATE_HZ = 30
MOMENT_SLACK_S = 0.1
"""A moment may lie this far outside the range, since a range is typed rounded."""
POINTS_PER_INCH = 72
VIDEO_SCALE, STILL_SCALE = 2, 3
# The layout is in points; the scales above are pixels for each.
_SIZE = (640, 360)
_PICTURES = (8, 24, 624, 232)
_PLOT = (34, 274, 598, 64)
_CAPTION, _GAP = 12, 4

Rectangle = tuple[int, int, int, int]
"""Left, top, width and height."""


class FrameComposer:
    """Close it after use."""

    def __init__(self, excerpt: Excerpt, scale: int, speed: float = 1.0) -> None:
        self._excerpt, self._scale = excerpt, scale
        self._views = [ViewStills(excerpt.analysis, view.name) for view in excerpt.analysis.reconstruction.views]
        self._figure = FigureStills(excerpt)
        self._tiles = _tiles(len(self._views) + 1)
        title, _, time_s, self._lines = overview(excerpt)
        names = [*(view.overlay.name for view in self._views), "3D"]
        data = describe_take(excerpt) | {
            "size": _SIZE,
            "speed": f"{speed:g}× speed" * (speed != 1),
            "captions": [(x, y + h, w, name) for (x, y, w, h), name in zip(self._tiles, names, strict=True)],
            "plot": _PLOT,
            "chart": chart(title, "", time_s, self._lines),
        }
        page = TypstDocument("frame.typ", data).pages(POINTS_PER_INCH * scale)[0]
        self._background = np.asarray(cv2.imdecode(np.frombuffer(page, np.uint8), cv2.IMREAD_COLOR_RGB))

    def close(self) -> None:
        for view in self._views:
            view.close()

    def frame(self, time_s: float) -> Array:
        image, pixel_ratio = self._background.copy(), self._scale / VIDEO_SCALE
        for view, tile in zip([*self._views, None], self._tiles, strict=True):
            x, y, width, height = (self._scale * length for length in tile)
            size = (width, height)
            picture = view.picture(time_s, size, pixel_ratio) if view else self._figure.picture(time_s, size)
            image[y : y + height, x : x + width] = picture
        self._draw_cursor(image, time_s)
        return image

    def _draw_cursor(self, image: Array, time_s: float) -> None:
        x, y, width, height = (self._scale * length for length in _PLOT)
        across = round(float(np.interp(time_s, self._excerpt.range_s, [x, x + width])))
        cv2.line(image, (across, y), (across, y + height), rgb8(ON_LIGHT.text), self._scale)
        readings = [(f"{time_s:z.2f} s", ON_LIGHT.text)]
        # As in the window: the result's nearest sample, with a question mark where the verdict distrusts it.
        row, doubt = nearest(self._excerpt.time_s, time_s), "?" * is_doubtful(self._excerpt.analysis, time_s)
        for line in self._lines[::-1]:
            text = f"{line.side.upper()} {line.values[row]:z.0f}{doubt}" if np.isfinite(line.values[row]) else ""
            readings.append((text, line_colour(line.side)))
        for place, (text, colour) in enumerate(readings, 1):
            corner = (x + width - 44 * self._scale * place, y - 6 * self._scale)
            font, size = cv2.FONT_HERSHEY_SIMPLEX, 0.36 * self._scale
            cv2.putText(image, text, corner, font, size, rgb8(colour), self._scale, cv2.LINE_AA)


def still(excerpt: Excerpt, time_s: float | None) -> bytes:
    """A PNG of this moment, or of the middle of the range."""
    start_s, stop_s = excerpt.range_s
    time_s = (start_s + stop_s) / 2 if time_s is None else time_s
    if not start_s - MOMENT_SLACK_S <= time_s <= stop_s + MOMENT_SLACK_S:
        raise KinefuseError(f"The picture's moment, {time_s:.2f} s, is not within {start_s:.2f} to {stop_s:.2f} s.")
    with closing(FrameComposer(excerpt, STILL_SCALE)) as composer:
        return cv2.imencode(".png", composer.frame(time_s)[..., ::-1])[1].tobytes()


def write_movie(excerpt: Excerpt, speed: float, path: Path, reporter: Reporter) -> None:
    """H.264 in 4:2:0 with its index first, which every phone and messenger plays."""
    start_s, stop_s = excerpt.range_s
    times = np.arange(start_s, stop_s + 1e-6, speed / RATE_HZ)
    with (
        closing(FrameComposer(excerpt, VIDEO_SCALE, speed)) as composer,
        av.open(str(path.absolute()), "w", format="mp4", options={"movflags": "+faststart"}) as container,
    ):
        container.metadata["comment"] = f"{EXPORT_MARK}. Analysed with {excerpt.made_by}"
        stream = container.add_stream("libx264", rate=RATE_HZ, options={"preset": "veryfast", "crf": "21"})
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height = (VIDEO_SCALE * length for length in _SIZE)
        stream.pix_fmt = "yuv420p"
        codec = stream.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = Colorspace.ITU709
        for index, time_s in enumerate(times.tolist()):
            reporter("Writing the video", index / len(times))
            frame = av.VideoFrame.from_ndarray(composer.frame(time_s), format="rgb24")
            frame = frame.reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())


def _tiles(count: int) -> list[Rectangle]:
    """One row of up to five pictures, or two or three rows."""
    left, top, width, height = _PICTURES
    rows = 1 + (count > 5) + (count > 14)
    columns = -(-count // rows)
    step_x, step_y = (width + _GAP) // columns, height // rows
    return [
        (left + index % columns * step_x, top + index // columns * step_y, step_x - _GAP, step_y - _CAPTION)
        for index in range(count)
    ]
