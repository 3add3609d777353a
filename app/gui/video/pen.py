"""The pointer on one video while the coach draws: making, selecting and moving drawings and the marked distance."""

import cmath
import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF

from kinefuse.app.gui.video import painting
from kinefuse.app.gui.video.screen import Screen
from kinefuse.app.gui.video.sketch import Item, Sketch, parse_distance, replaced
from kinefuse.app.gui.video.typing_box import TypingBox
from kinefuse.app.gui.widgets import CLICK_PX, GRAB_PX
from kinefuse.core.common.arrays import Array
from kinefuse.core.corrections import DRAWING_KINDS, Corrections, Drawing
from kinefuse.core.presentation import drawings
from kinefuse.core.presentation.orbit_camera import nearest_point
from kinefuse.core.presentation.palette import INKS
from kinefuse.core.presentation.shapes import Canvas, Label, Shape, Stroke, distance_to, ring
from kinefuse.core.settings import GroundMark, MarkedDistance
from kinefuse.core.skeleton import JOINTS

JOINT_REACH_PX = 24
HANDLE_PX = 4.0
SNAP_RAD = math.pi / 4
HINTS = {
    "line": ("Drag a line. Shift keeps it level or upright", "To its other end"),
    "arrow": ("Drag from the arrow's tail", "To its tip"),
    "circle": ("Drag out from the centre", "To its edge"),
    "freehand": ("Drag to draw",),
    "text": ("Click where the text goes", "Type, then press Enter"),
    "angle": ("Click the end of one arm", "Click the corner", "Click the end of the other arm"),
    "trail": ("Click a joint",),
    "stopwatch": ("Click to start a stopwatch at this frame",),
    "distance": (
        "Click a mark on the start line, beside the athlete's lane",
        "Click a second mark on the ground, in any frame with the athlete in it",
        "Type their distance, then press Enter",
    ),
}
"""For each tool, by the number of clicks so far."""


class Pen:
    """Points are in the widget. Each handler takes the canvas of the frame that is on the screen."""

    def __init__(self, screen: Screen, sketch: Sketch) -> None:
        self._screen, self._sketch = screen, sketch
        self._pointer: Array | None = None
        self._path: list[Array] = []
        """Of the pointer, since the button went down."""
        self._handle: int | None = None
        self._dragged: Item | None = None
        """The selected one, as far as it has been dragged."""
        self.box = TypingBox(screen, lambda: sketch.take_up(sketch.tool, sketch.selected))
        sketch.changed.connect(self.box.dismiss)

    def shown(self, corrections: Corrections) -> Corrections:
        """With the drag that is under way."""
        return replaced(corrections, self._sketch.selected, self._dragged) if self._dragged else corrections

    def item_at(self, canvas: Canvas, point: Array) -> Item | None:
        """The nearest within reach; of two as near, the one on top."""
        made = self._screen.drawn
        items: list[Item] = [*reversed(made.drawings), *filter(None, [made.distance])]
        gaps = [min((self._gap_px(shape, point) for shape in _shapes(canvas, item)), default=np.inf) for item in items]
        return items[int(np.argmin(gaps))] if gaps and min(gaps) <= GRAB_PX else None

    def press(self, canvas: Canvas, point: Array, snap: bool) -> bool:
        """Whether it is the pen's. One on nothing is left to pan the picture."""
        sketch = self._sketch
        self._pointer, self._path = point, [point]
        if sketch.tool == "select":
            handles = _handles(canvas, sketch.selected)
            self._handle = nearest_point(handles, point[0], point[1], GRAB_PX) if len(handles) else None
            if self._handle is None:
                sketch.select(self.item_at(canvas, point))
            return sketch.selected is not None
        if sketch.tool == "trail":
            if (joint := self._joint_at(canvas, point)) is not None:
                sketch.add(self._drawing(canvas, "trail", np.zeros((0, 2)), JOINTS[joint]))
        elif sketch.tool != "freehand":
            self._click(canvas, self._snapped(canvas, point) if snap else point)
        if not sketch.clicks and sketch.tool != "freehand":
            self._path = []  # It is finished, and the rest of this drag must not move it.
        return True

    def move(self, canvas: Canvas, point: Array, snap: bool) -> None:
        self._pointer = self._snapped(canvas, point) if snap else point
        if not self._path:
            return
        self._path.append(point)
        selected, shift = self._sketch.selected, point - self._path[0]
        if selected is not None and (self._dragged or np.abs(shift).sum() > CLICK_PX):
            self._dragged = self._moved(canvas, selected, shift)

    def release(self, canvas: Canvas, point: Array, snap: bool) -> None:
        self.move(canvas, point, snap)
        sketch, path, dragged = self._sketch, np.reshape(self._path, (-1, 2)), self._dragged
        self._path, self._dragged = [], None
        if dragged is not None:
            sketch.change("Move", dragged)
        elif len(path) and np.ptp(path, axis=0).sum() > CLICK_PX:
            if sketch.tool == "freehand":
                sketch.add(self._drawing(canvas, "freehand", drawings.simplified(path)))
            elif sketch.clicks and self._pointer is not None and not self.box.isVisible():
                self._click(canvas, self._pointer)

    def leave(self) -> None:
        self._pointer = None

    def retype(self, point: Array) -> bool:
        """Whether the selected one has words or a number, which are then offered for editing."""
        sketch, item = self._sketch, self._sketch.selected
        if isinstance(item, MarkedDistance):
            self._ask_distance(point, f"{item.metres:g}", lambda m: sketch.change("Change", replace(item, metres=m)))
        elif item is not None and item.kind == "text":
            self._ask_text(point, item.text, lambda text: sketch.change("Change", replace(item, text=text)))
        return self.box.isVisible()

    def shapes(self, canvas: Canvas) -> list[Shape]:
        """What only the coach at work sees: the selection, what is half drawn, and what to do next."""
        sketch, (width, height) = self._sketch, canvas.room_px
        shapes = self._selection(canvas) + self._draft(canvas)
        hint = self.box.problem
        if not hint and sketch.tool in HINTS and (self._pointer is not None or self.box.isVisible()):
            hint = HINTS[sketch.tool][len(sketch.clicks)]
        return [*shapes, Label(hint, (width / 2, height - 5), INKS["white"], (0.5, 1))] if hint else shapes

    def _selection(self, canvas: Canvas) -> list[Shape]:
        item = self._dragged or self._sketch.selected
        handles, shapes = _handles(canvas, item), _shapes(canvas, item) if item else []
        marks: list[Shape] = [
            Stroke(ring(at, HANDLE_PX, 12), INKS["white"], filled=True) for at in handles if np.isfinite(at).all()
        ]
        if shapes and not len(handles):
            (left, top), (right, bottom) = self._bounds(shapes)
            outline = np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
            marks.append(Stroke(outline, INKS["white"], 1.0, dashed=True))
        return marks

    def _draft(self, canvas: Canvas) -> list[Shape]:
        tool, clicked = self._sketch.tool, self._clicked(canvas)
        pointer = [] if self._pointer is None else [self._pointer]
        if tool == "distance":
            marks = zip(clicked, ("Start", "Second mark"), strict=False)
            return [shape for at, text in marks for shape in drawings.mark_shapes(canvas, at, text)]
        if tool == "trail" and pointer and (joint := self._joint_at(canvas, pointer[0])) is not None:
            x, y = at = self._joints(canvas)[joint]
            name = JOINTS[joint].replace("_", " ").capitalize()
            return [Stroke(ring(at, GRAB_PX), INKS["white"]), Label(name, (x, y + 14), INKS["white"], (0.5, 0))]
        points = np.reshape(self._path if tool == "freehand" else [*clicked, *pointer], (-1, 2))
        if tool not in DRAWING_KINDS or DRAWING_KINDS[tool] < 2 or len(points) < 2 or not np.isfinite(points).all():
            return []
        kind = tool if len(points) >= DRAWING_KINDS[tool] else "line"
        return drawings.shapes_of(canvas, self._drawing(canvas, kind, points))

    def _click(self, canvas: Canvas, point: Array) -> None:
        sketch, tool, before = self._sketch, self._sketch.tool, self._clicked(canvas)
        if tool is None or (before and math.dist(before[-1], point) <= CLICK_PX):
            return  # The second half of a double click.
        # A drawing lies in one view, so a click in another begins it again.
        if len(before) >= DRAWING_KINDS.get(tool, 2) or (tool != "distance" and not np.isfinite(before).all()):
            sketch.take_up(tool)
        sketch.click(self._mark(canvas, point))
        points, marks = np.array(self._clicked(canvas)), sketch.clicks
        if tool == "distance":
            if len(marks) == 2:
                self._ask_distance(point, "", lambda metres: sketch.add(MarkedDistance(marks[0], marks[1], metres)))
        elif tool == "text":
            blank = self._drawing(canvas, tool, points)
            self._ask_text(point, "", lambda text: sketch.add(replace(blank, text=text)))
        elif len(points) == DRAWING_KINDS[tool]:
            sketch.add(self._drawing(canvas, tool, points))

    def _ask_text(self, point: Array, text: str, done: Callable[[str], None]) -> None:
        self.box.ask(QPointF(*point), "Text", text, done)

    def _ask_distance(self, point: Array, text: str, done: Callable[[float], None]) -> None:
        self.box.ask(QPointF(*point), "Distance in metres", text, lambda typed: done(parse_distance(typed)))

    def _moved(self, canvas: Canvas, item: Item, shift: Array) -> Item:
        if isinstance(item, Drawing):
            return drawings.moved(canvas, item, self._handle, shift)
        if self._handle is None:
            return item
        mark = self._mark(canvas, drawings.mark_points(canvas, item)[self._handle] + shift)
        return replace(item, end=mark) if self._handle else replace(item, start=mark)

    def _drawing(self, canvas: Canvas, kind: str, points: Array, text: str = "") -> Drawing:
        name, sketch = canvas.overlay.name, self._sketch
        frames = sketch.frames_for(kind, canvas.overlay, canvas.row)
        pixels, sha256 = drawings.picture_points(canvas, kind, points), self._screen.document.sha256(name)
        return Drawing(kind, name, *frames, pixels, text, sketch.colour, canvas.quarter_turns, sha256, canvas.row)

    def _mark(self, canvas: Canvas, point: Array) -> GroundMark:
        name, (x, y) = canvas.overlay.name, canvas.to_picture(point).round(2).tolist()
        return GroundMark(name, canvas.row, x, y, canvas.quarter_turns, self._screen.document.sha256(name))

    def _clicked(self, canvas: Canvas) -> list[Array]:
        """NaN for those in another view."""
        return [drawings.mark_point(canvas, mark) for mark in self._sketch.clicks]

    def _snapped(self, canvas: Canvas, point: Array) -> Array:
        """Level, upright or diagonal from the last click."""
        clicked = self._clicked(canvas)
        if not clicked or not np.isfinite(clicked[-1]).all():
            return point
        length, direction = cmath.polar(complex(*(point - clicked[-1])))
        arm = cmath.rect(length, round(direction / SNAP_RAD) * SNAP_RAD)
        return np.asarray(clicked[-1] + (arm.real, arm.imag))

    def _joints(self, canvas: Canvas) -> Array:
        return canvas.to_room(canvas.overlay.skeleton(canvas.row))

    def _joint_at(self, canvas: Canvas, point: Array) -> int | None:
        return nearest_point(self._joints(canvas), point[0], point[1], JOINT_REACH_PX)

    def _bounds(self, shapes: list[Shape]) -> Array:
        corners = np.vstack([self._outline(shape) for shape in shapes])
        return np.array([corners.min(0) - HANDLE_PX, corners.max(0) + HANDLE_PX])

    def _outline(self, shape: Shape) -> Array:
        if isinstance(shape, Stroke):
            return shape.points_px
        box = painting.tag_box(self._screen.fontMetrics(), self._screen.rect(), shape.text, shape.at_px, shape.anchor)
        return np.array([[box.left(), box.top()], [box.right(), box.bottom()]])

    def _gap_px(self, shape: Shape, point: Array) -> float:
        outline = self._outline(shape)
        return distance_to(outline, point) if isinstance(shape, Stroke) else math.dist(point, point.clip(*outline))


def _shapes(canvas: Canvas, item: Item) -> list[Shape]:
    return drawings.shapes_of(canvas, item) if isinstance(item, Drawing) else drawings.distance_shapes(canvas, item)


def _handles(canvas: Canvas, item: Item | None) -> Array:
    """(N, 2) the points that can be dragged by themselves."""
    if isinstance(item, MarkedDistance):
        return drawings.mark_points(canvas, item)
    if item is None or item.kind not in ("line", "arrow", "circle", "angle") or not drawings.is_shown(canvas, item):
        return np.zeros((0, 2))
    return drawings.room_points(canvas, item)
