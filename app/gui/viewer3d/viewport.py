"""The 3D view with its buttons and legend."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.video.tile import ARROWS, wheel_zoom
from kinefuse.app.gui.viewer3d.opengl import missing_opengl
from kinefuse.app.gui.viewer3d.renderer import Renderer
from kinefuse.app.gui.widgets import CLICK_PX, column, label, menu_text
from kinefuse.core.common.arrays import Array
from kinefuse.core.presentation.arcs import angle_of_joint
from kinefuse.core.presentation.orbit_camera import OrbitCamera, nearest_point, on_screen
from kinefuse.core.presentation.palette import ON_DARK, OTHER_TAKE, view_colours
from kinefuse.core.presentation.sampling import between
from kinefuse.core.presentation.scene import EMPTY, Layers, Scene, SceneColours, compose
from kinefuse.core.presentation.staging import SceneAthlete

DEGREES_PER_PX = 0.4
GRAB_PX = 22
KEY_STEP_PX, KEY_ZOOM = 25, 1.2


def _view_colours(desk: Desk) -> dict[str, str]:
    return view_colours(list(desk.document.take.sources) if desk.document else [])


class Viewport(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.camera = OrbitCamera()
        self.renderer: Renderer | None = None
        self.message = label(role="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._desk, self._legend = desk, Legend(desk)
        self._followed_view: str | None = None
        """The view whose line of sight the camera follows."""
        self._aimed_for: object = None
        self._pressed = self._pointer = QPointF()
        self.setMinimumSize(200, 120)
        layout = column(spacing=0)
        layout.addWidget(self.message, 1)
        if reason := missing_opengl():
            self._give_up(reason)
        else:
            self.renderer = Renderer(self.describe, lambda why: QTimer.singleShot(0, self, partial(self._give_up, why)))
            self.renderer.widget.installEventFilter(self)
            self.renderer.widget.setAccessibleName("3D view")
            self.renderer.widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            layout.addWidget(self.renderer.widget, 1)
            self.message.hide()
        layout.addWidget(self._legend)
        self.setLayout(layout)
        desk.playhead.moved.connect(self._redraw)
        for signal in (desk.redrawn, desk.preferences.changed):
            signal.connect(self._refresh)

    def look_from(self, preset: str) -> None:
        athlete = self._athlete()
        heading_deg = athlete.heading_deg(self._desk.playhead.time_s) if athlete else 0.0
        self.camera, self._followed_view = OrbitCamera.preset(preset, heading_deg), None
        self._redraw()

    def look_from_camera(self, name: str) -> None:
        self.camera, self._followed_view = OrbitCamera(), name
        self._redraw()

    def offer_cameras(self, menu: QMenu) -> None:
        menu.clear()
        for view in self._desk.shown.reconstruction.views if self._desk.shown else ():
            if view.camera is not None:
                menu.addAction(menu_text(view.name), partial(self.look_from_camera, view.name))
        if menu.isEmpty():
            menu.addAction("The cameras' places are not known").setEnabled(False)

    def describe(self) -> tuple[Scene, Array, Array] | None:
        """The scene at the playhead, its `clip_from_world`, and the camera's axes."""
        desk, athlete = self._desk, self._athlete()
        if self.renderer is None:
            return None
        aspect = self.renderer.widget.width() / max(self.renderer.widget.height(), 1)
        if athlete is None or desk.document is None:
            return EMPTY, self.camera.clip_from_world(EMPTY.target, EMPTY.extent_m, aspect), self.camera.axes
        time_s, options, view = desk.playhead.time_s, desk.options, self._followed_view
        if view is not None and (direction := athlete.camera_direction(view, time_s)) is not None:
            self.camera = self.camera.looking_along(direction)
        chart = desk.drawn_chart(desk.document)
        layers = Layers(
            options.person_frame,
            options.per_view,
            options.before_refinement,
            options.cameras,
            options.trails,
            tuple(curve.name for curve in chart.curves) if chart else (),
            options.overlay_other,
        )
        colours = SceneColours.of(theme.current(), _view_colours(desk))
        scene = compose(athlete.analysis, time_s, layers, colours, self.camera.axes, desk.rival, desk.companions)
        return scene, self.camera.clip_from_world(scene.target, scene.extent_m, aspect), self.camera.axes

    def joints_on_screen(self) -> Array | None:
        if self.renderer is None or (described := self.describe()) is None:
            return None
        return on_screen(
            described[0].joints, described[1], (self.renderer.widget.width(), self.renderer.widget.height())
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._mouse(event)
        elif isinstance(event, QWheelEvent):
            self.camera = self.camera.zoomed(wheel_zoom(event))
            self._redraw()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in ARROWS:
            self._key(event)
        else:
            return False
        return True

    def _mouse(self, event: QMouseEvent) -> None:
        at = event.position()
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed = at
        elif event.type() == QEvent.Type.MouseButtonDblClick:
            self.look_from("angled")
        elif event.type() == QEvent.Type.MouseMove and event.buttons():
            orbit = event.buttons() == Qt.MouseButton.LeftButton and not event.modifiers()
            self._move_camera((at - self._pointer).x(), (at - self._pointer).y(), orbit=orbit)
        elif event.type() == QEvent.Type.MouseButtonRelease and (at - self._pressed).manhattanLength() <= CLICK_PX:
            joints = self.joints_on_screen()
            if joints is not None and (joint := nearest_point(joints, at.x(), at.y(), GRAB_PX)) is not None:
                self._desk.choose_chart(angle_of_joint(joint))
        self._pointer = at

    def _key(self, event: QKeyEvent) -> None:
        right, down = ARROWS[event.key()]
        if event.modifiers() & Qt.KeyboardModifier.AltModifier:
            orbit = not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._move_camera(KEY_STEP_PX * right, KEY_STEP_PX * down, orbit=orbit)
        else:
            self.camera = self.camera.zoomed(KEY_ZOOM**-down)
            self._redraw()

    def _move_camera(self, right_px: float, down_px: float, *, orbit: bool) -> None:
        if orbit:
            self.camera = self.camera.orbited(right_px * DEGREES_PER_PX, down_px * DEGREES_PER_PX)
            self._followed_view = None
        else:
            self.camera = self.camera.panned(right_px / self.height(), down_px / self.height())
        self._redraw()

    def _athlete(self) -> SceneAthlete | None:
        return SceneAthlete(self._desk.shown, self._desk.options.person_frame) if self._desk.shown else None

    def _refresh(self) -> None:
        """The camera keeps its place through corrections, and turns to the athlete of a new take or frame."""
        desk = self._desk
        if desk.document and desk.shown and (desk.document.address, desk.options.person_frame) != self._aimed_for:
            self._aimed_for = desk.document.address, desk.options.person_frame
            self.look_from("angled")
        self._legend.refresh()
        self._redraw()

    def _redraw(self) -> None:
        if self.renderer is not None:
            self.renderer.widget.update()
        if self._desk.options.per_view != "off":
            self._legend.update()

    def _give_up(self, reason: str) -> None:
        if self.renderer is not None:
            self.renderer.widget.hide()
        self.message.setText(f"There is no 3D view on this computer. {reason} Everything else works.")
        self.message.show()


class Legend(QWidget):
    """What the colours mean, and each view's geometric confidence sideways, upwards and forwards."""

    LINE_PX, ENTRY_PX = 20, 112

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(
            "With per-view skeletons on, the three bars say how well that camera sees the athlete's\n"
            "left-right, up-down and front-back axis at this moment. Thin grey is before refinement."
        )

    def entries(self) -> list[tuple[str, str, list[float]]]:
        """Text, colour and confidences."""
        desk, colours = self._desk, theme.current()
        if desk.shown is None:
            return [("The figure appears when the analysis is done.", colours.panel, [])]
        found: list[tuple[str, str, list[float]]] = [("Left", ON_DARK.left, []), ("Right", ON_DARK.right, [])]
        if desk.other is not None:
            found.append((desk.other.caption, OTHER_TAKE, []))
        found += [(each.name, each.colour, []) for each in desk.companions]
        if desk.options.per_view == "off":
            in_place = desk.options.person_frame or desk.shown.reconstruction.motion.in_world
            return found if in_place else [*found, ("Shown on the spot", colours.panel, [])]
        time_s, tints = desk.shown.reconstruction.motion.time_s, _view_colours(desk)
        return [
            (view.name, tints[view.name], between(time_s, view.confidence, desk.playhead.time_s).tolist())
            for view in desk.shown.reconstruction.views
        ]

    def refresh(self) -> None:
        self.setFixedHeight(self.LINE_PX + round(max((y for *_, y in self._laid_out()), default=0)))
        self.update()

    def resizeEvent(self, event: QEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for text, tint, confidences, x, y in self._laid_out():
                width = self.fontMetrics().horizontalAdvance(text)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(tint))
                painter.drawEllipse(QPointF(x + 4, y + 11), 4, 4)
                for index, confidence in enumerate(confidences):
                    height = 13 * min(confidence, 1.0) if confidence > 0 else 0.0
                    painter.fillRect(QRectF(x + width + 17 + 7 * index, y + 4, 5, 13), QColor(colours.line))
                    painter.fillRect(QRectF(x + width + 17 + 7 * index, y + 17 - height, 5, height), QColor(tint))
                painter.setPen(QColor(colours.muted))
                painter.drawText(QRectF(x + 12, y + 1, width + 2, self.LINE_PX), Qt.AlignmentFlag.AlignVCenter, text)

    def _laid_out(self) -> Iterator[tuple[str, str, list[float], float, float]]:
        """The entries, each with its place."""
        x, y, metrics = 6.0, 0.0, self.fontMetrics()
        for text, tint, confidences in self.entries():
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, 64 if confidences else self.width() - 24)
            width = self.ENTRY_PX if confidences else metrics.horizontalAdvance(shown) + 26
            if x > 6 and x + width > self.width() + 6:
                x, y = 6.0, y + self.LINE_PX
            yield shown, tint, confidences, x, y
            x += width
