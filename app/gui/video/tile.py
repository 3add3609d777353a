"""A camera's picture that the coach can work on: drag keypoints, draw, choose the athlete, zoom."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.document import TakeDocument
from kinefuse.app.gui.video import painting
from kinefuse.app.gui.video.corrections_menu import offer_corrections
from kinefuse.app.gui.video.pen import Pen
from kinefuse.app.gui.video.people import People
from kinefuse.app.gui.video.screen import Screen
from kinefuse.app.gui.video.sketch import Item, Sketch
from kinefuse.app.gui.video.typing_box import TypingBox
from kinefuse.app.gui.widgets import CLICK_PX, GRAB_PX, popup_menu
from kinefuse.core.common.arrays import Array
from kinefuse.core.corrections import MovedKeypoint
from kinefuse.core.presentation.arcs import angle_of_joint
from kinefuse.core.presentation.drawings import drawn_shapes
from kinefuse.core.presentation.orbit_camera import nearest_point
from kinefuse.core.presentation.shapes import Canvas
from kinefuse.core.presentation.skeleton2d import side_of
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.settings import Pick
from kinefuse.core.skeleton import JOINTS

NUDGE_PX = 2
MOST_ZOOM = 8.0
ZOOM_PER_WHEEL_UNIT = 1.0015
"""Qt counts 120 units to a notch of the wheel."""
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def wheel_zoom(event: QWheelEvent) -> float:
    return ZOOM_PER_WHEEL_UNIT ** event.angleDelta().y()


def _at(event: QMouseEvent) -> Array:
    return np.array([event.position().x(), event.position().y()])


def _with_shift(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)


class Tile(Screen):
    enlarge = Signal()
    picked = Signal()

    def __init__(self, desk: Desk, document: TakeDocument, name: str, sketch: Sketch, parent: QWidget) -> None:
        super().__init__(desk, document, name, parent)
        self._editable = document is desk.document
        self._sketch, self.pen = sketch, Pen(self, sketch)
        self.people = People(self, self.picked.emit)
        sketch.changed.connect(self._follow_sketch)
        self._pointer: QPointF | None = None
        self._pressed: QPointF | None = None
        self._joint: int | None = None
        """Under the pointer, or chosen with the keyboard."""
        self._dragging = False
        self._pick: Pick | None = None
        self._pick_timer = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        self._pick_timer.timeout.connect(lambda: self.people.ask_about(self._pick))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keypoints(self, overlay: ViewOverlay, row: int) -> Array:
        points = overlay.keypoints(row).copy()
        if self._dragging and self._pointer is not None:
            points[self._joint] = self.to_picture(self._pointer)
        return points

    def paint_tools(self, painter: QPainter, canvas: Canvas) -> None:
        if self._drawing_on():
            painting.draw_shapes(painter, drawn_shapes(canvas, self.pen.shown(self.drawn)))
            painting.draw_shapes(painter, self.pen.shapes(canvas))
            return
        if not self.whole_picture:
            painting.draw_shapes(painter, drawn_shapes(canvas, self.drawn))
        overlay, row = canvas.overlay, canvas.row
        active = self._editable and not self.desk.playhead.playing and (self._pointer is not None or self.hasFocus())
        if not (active or self.whole_picture or overlay.placed(row).any()):
            return
        points = self.to_widget(self.keypoints(overlay, row))
        if self._editable and (self.whole_picture or active):
            self.people.paint(painter, overlay, row, self._pointer if self._joint is None else None)
        if active and not self.whole_picture:
            painting.draw_joints(painter, self._handles(overlay, row), 3.2)
        painting.draw_joints(painter, np.where(overlay.placed(row)[:, None], points, np.nan), 4.5, filled=True)
        if active and self._joint is not None and np.isfinite(at := self._handles(overlay, row)[self._joint]).all():
            if self._dragging:
                painting.draw_skeleton(painter, points, painting.KEYPOINT_LINE_PX, dashed=True)
            text, tint = JOINTS[self._joint].replace("_", " ").capitalize(), painting.side_colour(side_of(self._joint))
            painting.draw_tag(painter, text, QPointF(at[0], at[1] + 12), (0.5, 0), tint)  # Angles are written above.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if isinstance(box := QApplication.focusWidget(), TypingBox):
            box.finish()
        elif not ((canvas := self._drawing_on()) and self.pen.press(canvas, _at(event), _with_shift(event))):
            self._pointer = self._pressed = event.position()
            self._joint = self._joint_at(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._pointer = self._pointer, event.position()
        if self._pressed is None and (canvas := self._drawing_on()):
            self.pen.move(canvas, _at(event), _with_shift(event))
        elif self._pressed is None:
            self._joint = self._joint_at(self._pointer)
            over = self._joint is not None or self.people.at(self._pointer) is not None
            self.setCursor(Qt.CursorShape.PointingHandCursor if over else Qt.CursorShape.ArrowCursor)
        elif self._joint is not None:
            self._dragging |= (self._pointer - self._pressed).manhattanLength() > CLICK_PX
        elif before is not None and self.zoom > 1:
            self.zoom_centre = self.zoom_centre + self.to_picture(before) - self.to_picture(self._pointer)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, dragged, self._pressed, self._dragging = self._pressed, self._dragging, None, False
        if event.button() == Qt.MouseButton.LeftButton and (canvas := self._drawing_on()):
            self.pen.release(canvas, _at(event), _with_shift(event))
            return
        if pressed is None:
            return
        clicked = (event.position() - pressed).manhattanLength() <= CLICK_PX
        if self._joint is not None and dragged:
            self._place_joint(self._joint, self.to_picture(event.position()))
        elif self._joint is not None:
            self.desk.choose_chart(angle_of_joint(self._joint))
        elif clicked and (item := self._drawn_at(pressed)):
            self._sketch.select(item)
        elif clicked and (pick := self.people.at(pressed)):
            self._pick = pick
            self._pick_timer.start()  # It may be the first half of a double click.
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pick_timer.stop()
        sketch = self._sketch
        if not self._drawing_on():
            self.enlarge.emit()
        elif sketch.selected is None and len(sketch.clicks) < 2:
            sketch.take_up(sketch.tool)  # Its first half was not the start of a drawing.
            self.enlarge.emit()
        elif not self.pen.retype(_at(event)):
            self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        under = self.to_picture(event.position())
        self.zoom = min(max(self.zoom * wheel_zoom(event), 1.0), MOST_ZOOM)
        self.zoom_centre = (self.zoom_centre + under - self.to_picture(event.position())) * (self.zoom > 1)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        if self._pressed is None:
            self._pointer = self._joint = None
            self.pen.leave()
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        modifiers, overlay = event.modifiers(), self.overlay
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.enlarge.emit()
        elif event.key() == Qt.Key.Key_N and self._editable:
            step = -1 if modifiers & Qt.KeyboardModifier.ShiftModifier else 1
            self._joint = 0 if self._joint is None else (self._joint + step) % len(JOINTS)
            self.update()
        elif event.key() in ARROWS and modifiers & Qt.KeyboardModifier.AltModifier and self._joint is not None:
            if overlay is not None and self.row is not None:
                target = self._handles(overlay, self.row)[self._joint] + NUDGE_PX * np.array(ARROWS[event.key()])
                self._place_joint(self._joint, self.to_picture(QPointF(*target)), typing=True)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = popup_menu(self)
        menu.addAction("Enlarge or restore", self.enlarge.emit)
        if self._editable:
            self.people.offer(menu, QPointF(event.pos()) if event.reason() == event.Reason.Mouse else None)
            menu.addSeparator()
            offer_corrections(menu, self)
        menu.popup(event.globalPos())

    def _drawing_on(self) -> Canvas | None:
        """The frame on the screen, while the drawing tools are out."""
        return self.canvas() if self._editable and self._sketch.tool and not self.whole_picture else None

    def _drawn_at(self, point: QPointF) -> Item | None:
        canvas = self.canvas() if self._editable and not self.whole_picture else None
        return self.pen.item_at(canvas, np.array([point.x(), point.y()])) if canvas else None

    def _follow_sketch(self) -> None:
        making = self._editable and self._sketch.tool not in (None, "select")
        self.setCursor(Qt.CursorShape.CrossCursor if making else Qt.CursorShape.ArrowCursor)
        self.update()

    def _handles(self, overlay: ViewOverlay, row: int) -> Array:
        """Each keypoint in the widget; a missing one lies where the result has the joint."""
        points = self.keypoints(overlay, row)
        return self.to_widget(np.where(np.isfinite(points), points, overlay.refined(row)))

    def _joint_at(self, point: QPointF) -> int | None:
        overlay = self.overlay
        if (
            overlay is None
            or self.row is None
            or not self._editable
            or self.whole_picture
            or self.desk.playhead.playing
            or self._sketch.tool
        ):
            return None
        return nearest_point(self._handles(overlay, self.row), point.x(), point.y(), GRAB_PX)

    def _place_joint(self, joint: int, pixels: Array, *, typing: bool = False) -> None:
        if self.row is not None and np.isfinite(pixels).all():
            turns, sha256 = self.document.settings.view(self.name).quarter_turns, self.document.sha256(self.name)
            moved = MovedKeypoint(self.name, self.row, JOINTS[joint], float(pixels[0]), float(pixels[1]), turns, sha256)
            name = f"Move {JOINTS[joint].replace('_', ' ')}"
            self.document.correct(name, self.document.corrections.with_keypoint(moved), typing=typing)
