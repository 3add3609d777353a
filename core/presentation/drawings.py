"""The coach's drawings and marked distance as shapes. Sizes are in the room's pixels, and were chosen by eye."""

import math
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.corrections import FARTHEST_PX, Corrections, Drawing
from kinefuse.core.pose2d.view import turn_points, turn_size
from kinefuse.core.presentation.palette import INKS, MARKED_DISTANCE, ON_DARK
from kinefuse.core.presentation.shapes import WEDGE_OPACITY, Canvas, Label, Shape, Stroke, ring, wedge
from kinefuse.core.presentation.skeleton2d import side_of
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.settings import GroundMark, MarkedDistance
from kinefuse.core.skeleton import JOINTS

ARROWHEAD_PX, ARROWHEAD_RAD = 13.0, 0.45
WEDGE_PX = 26.0
MARK_PX, DOT_PX = 6.0, 3.5
LABEL_GAP_PX = 9.0
PATH_TOLERANCE_PX = 0.6
TRAIL_S = 2.0
"""A trail reaches this far back, so that a long take's does not fill the picture."""


def drawn_shapes(canvas: Canvas, corrections: Corrections) -> list[Shape]:
    """All that the coach has drawn on this frame. Give it only the corrections that apply to today's files."""
    shapes = distance_shapes(canvas, corrections.distance) if corrections.distance else []
    return shapes + [shape for drawing in corrections.drawings for shape in shapes_of(canvas, drawing)]


def shapes_of(canvas: Canvas, drawing: Drawing) -> list[Shape]:
    """None where it is not on this frame."""
    if not is_shown(canvas, drawing):
        return []
    if drawing.kind == "trail":
        return _trail(canvas, drawing)
    points, colour = room_points(canvas, drawing), ink(drawing)
    if not np.isfinite(points).all():
        return []
    if drawing.kind in ("text", "stopwatch"):
        text = drawing.text if drawing.kind == "text" else _stopwatch_text(canvas, drawing)
        return [Label(text, tuple(points[0].tolist()), colour)]
    shapes = _FIGURES[drawing.kind](points, colour)
    # An angle's number leaves the room with its corner.
    return [shape for shape in shapes if isinstance(shape, Stroke) or canvas.holds(points[1])]


def is_shown(canvas: Canvas, drawing: Drawing) -> bool:
    """A stopwatch is there before it starts and after it stops."""
    return drawing.view == canvas.overlay.name and (
        drawing.kind == "stopwatch" or drawing.first_frame <= canvas.row <= drawing.last_frame
    )


def stretch_s(overlay: ViewOverlay, drawing: Drawing) -> tuple[float, float]:
    """When its first and last frames were taken."""
    start_s, stop_s = overlay.time_s.take([drawing.first_frame, drawing.last_frame], mode="clip").tolist()
    return start_s, stop_s


def ink(drawing: Drawing) -> str:
    """Until the coach chooses, a trail has its side's colour."""
    usual = ON_DARK.side(side_of(JOINTS.index(drawing.text))) if drawing.kind == "trail" else next(iter(INKS.values()))
    return INKS.get(drawing.colour, usual)


def room_points(canvas: Canvas, drawing: Drawing) -> Array:
    """(N, 2). Points stay on the scene as the camera pans; a stopwatch keeps its place in the room instead."""
    pixels = _upright(canvas, np.reshape(drawing.points_px, (-1, 2)), drawing.quarter_turns)
    if drawing.kind == "stopwatch":
        in_room: Array = pixels / canvas.overlay.size_px * canvas.room_px
        return in_room
    return canvas.to_room(canvas.overlay.carry(pixels, drawing.frame, canvas.row))


def picture_points(canvas: Canvas, kind: str, points_px: Array) -> tuple[tuple[float, float], ...]:
    """What a drawing that is made on this canvas keeps of these points of the room."""
    size = canvas.overlay.size_px
    pixels = points_px / canvas.room_px * size if kind == "stopwatch" else canvas.to_picture(points_px)
    return tuple((x, y) for x, y in pixels.round(2).tolist())


def moved(canvas: Canvas, drawing: Drawing, handle: int | None, shift_px: Array) -> Drawing:
    """With one of its points, or all, moved in the room. A circle goes with its centre, and a trail with its joint."""
    if drawing.kind == "trail":
        return drawing
    points = room_points(canvas, drawing)
    if drawing.kind in ("text", "stopwatch"):  # These are seen inside the room, wherever their point is.
        points = (points.clip(0, canvas.room_px) + shift_px).clip(0, canvas.room_px)
    else:
        points[slice(None) if handle is None or (drawing.kind, handle) == ("circle", 0) else handle] += shift_px
    if not np.isfinite(points).all() or np.abs(canvas.to_picture(points)).max() > FARTHEST_PX / 2:
        return drawing
    pixels = picture_points(canvas, drawing.kind, points)
    return replace(drawing, points_px=pixels, frame=canvas.row, quarter_turns=canvas.quarter_turns)


def simplified(path_px: Array) -> Array:
    """A path without the points that do not change its look (Douglas and Peucker)."""
    kept = cv2.approxPolyDP(path_px.astype(np.float32), PATH_TOLERANCE_PX, closed=False)[:, 0]
    return kept.astype(float) if len(kept) > 1 else path_px


def distance_shapes(canvas: Canvas, distance: MarkedDistance) -> list[Shape]:
    """Each of its marks that is in this view, and the line between them. It says so if the scale is not its."""
    points, motion = mark_points(canvas, distance), canvas.overlay.motion
    length = f"{distance.metres:g} m" + ("" if motion and motion.marked_m == distance.metres else ", not in use")
    shapes: list[Shape] = []
    if np.isfinite(points).all():
        shapes.append(Stroke(points, MARKED_DISTANCE, 1.5, dashed=True))
    for point, text in zip(points, ("Start", length), strict=True):
        shapes += mark_shapes(canvas, point, text)
    return shapes


def mark_shapes(canvas: Canvas, point_px: Array, text: str) -> list[Shape]:
    if not canvas.holds(point_px):
        return []
    below = float(point_px[0]), float(point_px[1]) + LABEL_GAP_PX
    return [Stroke(ring(point_px, MARK_PX, 16), MARKED_DISTANCE, 1.5), Label(text, below, MARKED_DISTANCE, (0.5, 0))]


def mark_points(canvas: Canvas, distance: MarkedDistance) -> Array:
    """(2, 2) in the room; NaN for one that was marked in another view."""
    return np.array([mark_point(canvas, mark) for mark in (distance.start, distance.end)])


def mark_point(canvas: Canvas, mark: GroundMark) -> Array:
    if mark.view != canvas.overlay.name:
        return np.full(2, np.nan)
    pixels = _upright(canvas, np.array([[mark.x_px, mark.y_px]]), mark.quarter_turns)
    point: Array = canvas.to_room(canvas.overlay.carry(pixels, mark.frame, canvas.row))[0]
    return point


def _upright(canvas: Canvas, pixels: Array, quarter_turns: int) -> Array:
    """Pixels of the picture as it was turned then, in the picture as it is turned now."""
    turns = canvas.quarter_turns - quarter_turns
    return turn_points(pixels, turn_size(canvas.overlay.size_px, turns), turns)


def _line(points: Array, colour: str) -> list[Shape]:
    return [Stroke(points, colour)]


def _arrow(points: Array, colour: str) -> list[Shape]:
    (tail_x, tail_y), (x, y) = points.tolist()
    back, length = math.atan2(tail_y - y, tail_x - x), min(ARROWHEAD_PX, math.hypot(tail_x - x, tail_y - y))
    left, right = (
        (x + length * math.cos(back + turn), y + length * math.sin(back + turn))
        for turn in (-ARROWHEAD_RAD, ARROWHEAD_RAD)
    )
    return [Stroke(np.array([(tail_x, tail_y), (x, y), left, (x, y), right]), colour)]


def _circle(points: Array, colour: str) -> list[Shape]:
    return [Stroke(ring(points[0], math.dist(*points.tolist())), colour)]


def _angle(points: Array, colour: str) -> list[Shape]:
    """It says "2D", since the analysis's angles on the same picture are not."""
    fan, degrees = wedge(points[0], points[1], points[2], WEDGE_PX)
    x, y = points[1].tolist()
    leftwards = bool(fan[len(fan) // 2, 0] > x)
    at = x + (-LABEL_GAP_PX if leftwards else LABEL_GAP_PX), y
    return [
        Stroke(fan, colour, opacity=WEDGE_OPACITY, filled=True),
        Stroke(points, colour),
        Label(f"{degrees:.0f}° in 2D", at, colour, (float(leftwards), 0.5)),
    ]


_FIGURES: dict[str, Callable[[Array, str], list[Shape]]] = {
    "line": _line,
    "freehand": _line,
    "arrow": _arrow,
    "circle": _circle,
    "angle": _angle,
}


def _stopwatch_text(canvas: Canvas, drawing: Drawing) -> str:
    """By the times at which the frames were taken, so slow motion reads true."""
    if canvas.overlay.clock_refused:
        return "No time: the frame rate is in doubt"
    overlay, (start_s, stop_s) = canvas.overlay, stretch_s(canvas.overlay, drawing)
    return f"{min(max(overlay.time_s[canvas.row], start_s), stop_s) - start_s:.{overlay.time_decimals}f} s"


def _trail(canvas: Canvas, drawing: Drawing) -> list[Shape]:
    """The joint's path against the background, up to this frame. It breaks where it is lost or off the picture."""
    overlay, colour = canvas.overlay, ink(drawing)
    first = max(drawing.first_frame, int(overlay.time_s.searchsorted(overlay.time_s[canvas.row] - TRAIL_S)))
    rows = np.arange(first, canvas.row + 1)
    pixels = overlay.carry(overlay.joint_path(JOINTS.index(drawing.text), rows), rows, canvas.row)
    path, known = canvas.to_room(pixels), np.asarray(((pixels >= 0) & (pixels <= overlay.size_px)).all(-1))
    shapes: list[Shape] = [
        Stroke(simplified(path[start:stop]), colour) for start, stop in runs(known) if stop - start > 1
    ]
    if known[-1]:
        shapes.append(Stroke(ring(path[-1], DOT_PX, 12), colour, filled=True))
    return shapes
