"""One frame of a video: all cameras with the 3D figure and a plot, or the athlete alone for an upright phone."""

from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.export import wording
from kinefuse.core.export.charts import chart, line_colour
from kinefuse.core.export.document import TypstDocument, typed
from kinefuse.core.export.excerpt import Excerpt, cut
from kinefuse.core.export.lettering import POINTS_PER_INCH, Lettering
from kinefuse.core.export.other_run import OtherRun, differences
from kinefuse.core.export.painters import draw_shapes, draw_text
from kinefuse.core.export.report import describe_take, figure_card, overview
from kinefuse.core.export.stills import FigureStills, ViewStills, video_view
from kinefuse.core.presentation.curves import is_doubtful
from kinefuse.core.presentation.palette import ON_DARK, ON_LIGHT, rgb8
from kinefuse.core.presentation.sampling import nearest
from kinefuse.core.presentation.shapes import Label
from kinefuse.core.settings import Span

VIDEO_SCALE, STILL_SCALE = 2, 3
# The layouts are in points; the scales above are pixels for each.
_WIDE, _PICTURES, _PLOT = (640, 360), (8, 24, 624, 232), (34, 274, 598, 64)
_CAPTION, _GAP, _READING, _READING_SIZE = 12, 4, 44, 9
_UPRIGHT, _UPRIGHT_HEAD, _UPRIGHT_FIGURES, _UPRIGHT_NOTE = (360, 640), 44, 52, 6
"""The size; the height of the heading, and of each row of two figures."""
_MOST_FIGURES, _CLOCK_SIZE = 4, 16

Rectangle = tuple[int, int, int, int]
"""Left, top, width and height."""


class WideFrames:
    """With another run there is one camera of each, as in the window. Close it after use."""

    def __init__(self, excerpt: Excerpt, other: OtherRun | None, scale: int, speed: float = 1.0) -> None:
        self._excerpt, self._scale = excerpt, scale
        self.range_s, analysis, ratio = excerpt.range_s, excerpt.analysis, scale / VIDEO_SCALE
        title, _, time_s, self._lines = overview(excerpt)
        lines = list(self._lines)
        if other is None:
            self.views = [(ViewStills(analysis, view.name, ratio), 0.0) for view in analysis.reconstruction.views]
            names = [*(view.overlay.name for view, _ in self.views), "3D"]
        else:
            shift_s, theirs = other.lined_up.shift_s, other.excerpt
            own = _view_of(excerpt, excerpt.range_s, ratio, other)
            self.views = [(own, 0.0), (_view_of(theirs, (time_s[0] + shift_s, time_s[-1] + shift_s), ratio), shift_s)]
            names = [excerpt.caption, f"Other run: {theirs.caption}", "3D, with the other run in purple"]
            their_title, _, their_time_s, their_lines = overview(theirs)
            inside = (their_time_s - shift_s >= time_s[0]) & (their_time_s - shift_s <= time_s[-1])
            for line in their_lines * (their_title == title):
                values, x = np.where(inside, line.values, np.nan), their_time_s - shift_s
                label = f"Other run, {line.label.lower()}" if line.side else "Other run"
                lines.append(replace(line, label=label, values=values, band=values * np.nan, dashed=True, x=x))
        self._figure = FigureStills(excerpt, other.lined_up if other else None)
        self._tiles, self._lettering = _tiles(len(names)), Lettering(_READING_SIZE * scale)
        # A step or two are too few to tell the movement by.
        data = describe_take(excerpt, excerpt.analysis.performance.title) | {
            "size": _WIDE,
            "speed": _speed_words(speed),
            "captions": [(x, y + h, w, name) for (x, y, w, h), name in zip(self._tiles, names, strict=True)],
            "plot": _PLOT,
            "chart": chart(title, "", time_s, lines),
        }
        self._background = _page("frame.typ", data, scale)

    def close(self) -> None:
        for view, _ in self.views:
            view.close()

    def frame(self, time_s: float, paused: bool) -> Array:
        """While `paused`, the crop takes in every drawing."""
        image = self._background.copy()
        *tiles, last = (_part(image, tile, self._scale) for tile in self._tiles)
        for (view, shift_s), tile in zip(self.views, tiles, strict=True):
            tile[:] = view.picture(time_s + shift_s, _size(tile), all_drawings=paused)
        last[:] = self._figure.picture(time_s, _size(last))
        self._draw_cursor(image, time_s)
        return image

    def _draw_cursor(self, image: Array, time_s: float) -> None:
        x, y, width, height = (self._scale * length for length in _PLOT)
        across = round(float(np.interp(time_s, self.range_s, [x, x + width])))
        cv2.line(image, (across, y), (across, y + height), rgb8(ON_LIGHT.text), self._scale)
        readings = [(f"{time_s:z.2f} s", ON_LIGHT.text)]
        # As in the window: the result's nearest sample, with a question mark where the verdict distrusts it.
        row, doubt = nearest(self._excerpt.time_s, time_s), "?" * is_doubtful(self._excerpt.analysis, time_s)
        for line in self._lines[::-1]:
            if np.isfinite(value := line.values[row]):
                readings.append((f"{line.side.upper()} {value:z.0f}{doubt}", line_colour(line)))
        for place, (text, colour) in enumerate(readings, 1):
            corner = (x + width - _READING * self._scale * place, y - 2 * _READING_SIZE * self._scale)
            draw_text(image, self._lettering.coverage(text), corner, colour)


class UprightFrames:
    """One camera, for as long as it shows the athlete, over their key figures. Close it after use."""

    def __init__(self, excerpt: Excerpt, other: OtherRun | None, speed: float) -> None:
        self.range_s, self.views = excerpt.range_s, list[tuple[ViewStills, float]]()
        self._figure = FigureStills(excerpt, other.lined_up if other and other.ghost else None)
        if excerpt.analysis.take.is_video:
            view = _view_of(excerpt, excerpt.range_s, VIDEO_SCALE, other)
            self.views.append((view, 0.0))
            first, last = (next(filter(view.shows, excerpt.time_s[::way]), None) for way in (1, -1))
            if first is not None and last is not None:
                self.range_s = float(first), float(last)
        whole = cut(excerpt.analysis, speed_unit=excerpt.speed_unit)  # A few steps in slow motion have no key figures.
        figures = whole.shown.headline[:_MOST_FIGURES]
        pairs = {pair.quantity.key: pair for pair in differences(whole, other.excerpt).figures} if other else {}
        cards = [figure_card(each) | {"change": wording.against(pairs.get(each.quantity.key))} for each in figures]
        width, height = _UPRIGHT
        note = "Figures of the whole run" * (bool(cards) and whole.range_s != excerpt.range_s)
        below = _UPRIGHT_FIGURES * -(-len(cards) // 2) + _UPRIGHT_NOTE * bool(note)
        self._tile = (0, _UPRIGHT_HEAD, width, height - _UPRIGHT_HEAD - below)
        self._lettering = Lettering(_CLOCK_SIZE * VIDEO_SCALE)
        zeros = (event.time_s for event in excerpt.analysis.performance.events if event.type == "time_zero")
        self._zero_s = next(zeros, None)
        when = wording.day(excerpt.recorded) if excerpt.recorded else ""
        data = describe_take(excerpt) | {
            "size": _UPRIGHT,
            "picture": self._tile,
            "subtitle": " · ".join(filter(None, (when, whole.performance.title, _speed_words(speed)))),
            "other": typed(other.excerpt.caption) if other else None,
            "cards": cards,
            "cards_note": note,
            "dark": vars(ON_DARK),
        }
        self._background = _page("upright.typ", data, VIDEO_SCALE)

    def close(self) -> None:
        for view, _ in self.views:
            view.close()

    def frame(self, time_s: float, paused: bool) -> Array:
        image = self._background.copy()
        tile = _part(image, self._tile, VIDEO_SCALE)
        size = _size(tile)
        picture = self.views[0][0].picture(time_s, size, paused) if self.views else self._figure.picture(time_s, size)
        if self._zero_s is not None:  # Any other clock would be taken for the athlete's time.
            clock = Label(f"{max(time_s - self._zero_s, 0):.2f} s", size, ON_DARK.text, (1, 1))
            draw_shapes(picture, [clock], 1.0, self._lettering)
        tile[:] = picture
        return image


def _view_of(excerpt: Excerpt, range_s: Span, pixel_ratio: float, other: OtherRun | None = None) -> ViewStills:
    name = video_view(excerpt.analysis, *range_s)
    return ViewStills(excerpt.analysis, name, pixel_ratio, other.lined_up if other and other.ghost else None)


def _speed_words(speed: float) -> str:
    return f"{speed:g}× speed" * (speed != 1)


def _page(template: str, data: dict[str, Any], scale: int) -> Array:
    page = TypstDocument(template, data).pages(POINTS_PER_INCH * scale)[0]
    return np.asarray(cv2.imdecode(np.frombuffer(page, np.uint8), cv2.IMREAD_COLOR_RGB))


def _part(image: Array, tile: Rectangle, scale: int) -> Array:
    x, y, width, height = (scale * length for length in tile)
    return image[y : y + height, x : x + width]


def _size(image: Array) -> tuple[int, int]:
    return image.shape[1], image.shape[0]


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
