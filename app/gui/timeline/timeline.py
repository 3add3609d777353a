"""The time axis: scrubbing, events, bookmarks, the selection, and what is trimmed or doubtful."""

import math

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QWheelEvent,
)
from PySide6.QtWidgets import QMenu, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.readouts import clock
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.playhead import Playhead
from kinefuse.app.gui.widgets import tooltip
from kinefuse.core.export.wording import counted
from kinefuse.core.presentation.curves import poor_spans
from kinefuse.core.settings import Span
from kinefuse.core.sports.result import Event

LEFT_PX, RIGHT_PX = 44, 12
TOP_PX, LANE_PX, HEIGHT_PX = 3, 26, 47
GRAB_PX = 6
TICK_STEPS_S = (0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 3600)
HINT = "Drag to move in time, Shift-drag to select a stretch, scroll to zoom, right-click to add an event."
_LEAVING = ("toe_off", "takeoff", "turn_apex")
_POSTS = ("gate", "time_zero")
"""These are drawn as flags."""


def zoom_by_wheel(playhead: Playhead, event: QWheelEvent, around_s: float) -> None:
    start, stop = playhead.visible
    delta = event.angleDelta()
    if abs(delta.x()) > abs(delta.y()) or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        shift = -(delta.x() or delta.y()) / 1000 * (stop - start)
        playhead.show_span(start + shift, stop + shift)
    else:
        playhead.zoom(1.002 ** delta.y(), around_s)


class Timeline(QWidget):
    def __init__(self, desk: Desk, event_menu: QMenu) -> None:
        super().__init__(accessibleName="Timeline", mouseTracking=True, focusPolicy=Qt.FocusPolicy.StrongFocus)
        self._desk, self._playhead, self._event_menu = desk, desk.playhead, event_menu
        self._backdrop: QPixmap | None = None
        self._pressed_x = 0.0
        self._grabbed: Event | None = None
        self._dragged = self._selecting = False
        self.setFixedHeight(HEIGHT_PX)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        desk.playhead.moved.connect(self.update)
        for signal in (
            desk.redrawn,
            desk.edited,
            desk.playhead.changed,
            desk.playhead.zoomed,
            desk.preferences.changed,
        ):
            signal.connect(self._invalidate)

    def x_of(self, time_s: float) -> float:
        start, stop = self._playhead.visible
        return LEFT_PX + (time_s - start) / (stop - start) * (self.width() - LEFT_PX - RIGHT_PX)

    def time_at(self, x: float) -> float:
        start, stop = self._playhead.visible
        return start + min(max((x - LEFT_PX) / (self.width() - LEFT_PX - RIGHT_PX), 0), 1) * (stop - start)

    def place_of(self, event: Event) -> QPointF:
        return QPointF(self.x_of(event.time_s), TOP_PX + LANE_PX * {"l": 0.28, "r": 0.72}.get(event.side, 0.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._pressed_x, self._dragged = event.position().x(), False
        self._selecting = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._grabbed = None if self._selecting else self._event_at(event.position())
        self._playhead.pause()
        self._playhead.seek(self._grabbed.time_s if self._grabbed else self.time_at(self._pressed_x))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        if not event.buttons() & Qt.MouseButton.LeftButton:
            self._hover(event.position())
            return
        self._dragged |= abs(x - self._pressed_x) > 3
        if self._dragged or self._grabbed is None:
            self._playhead.seek(self.time_at(x))
        if self._selecting:
            self._playhead.select((self.time_at(self._pressed_x), self.time_at(x)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grabbed, self._grabbed, self._selecting = self._grabbed, None, False
        if grabbed is not None and self._dragged:
            self._desk.move_event(grabbed, self._playhead.time_s)
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._playhead.pause()
        if event.reason() == event.Reason.Mouse:
            under = self._event_at(QPointF(event.pos()))
            self._playhead.seek(under.time_s if under else self.time_at(event.pos().x()))
        self._event_menu.popup(event.globalPos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        zoom_by_wheel(self._playhead, event, self.time_at(event.position().x()))

    def resizeEvent(self, event: QEvent) -> None:
        self._invalidate()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._backdrop is None or self._backdrop.devicePixelRatio() != self.devicePixelRatioF():
            self._backdrop = self._draw_backdrop()
        colours, x = theme.current(), self.x_of(self._playhead.time_s)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if LEFT_PX - 1 <= x <= self.width() - RIGHT_PX + 1:
                painter.setPen(QPen(QColor(colours.text), 1.5))
                painter.setBrush(QColor(colours.text))
                painter.drawLine(QLineF(x, 0, x, TOP_PX + LANE_PX + 3))
                painter.drawEllipse(QPointF(x, TOP_PX + LANE_PX + 2), 3.5, 3.5)
            if self._grabbed is not None and self._dragged:
                self._draw_event(painter, self._grabbed, QPointF(x, self.place_of(self._grabbed).y()), colours)

    def _invalidate(self) -> None:
        self._backdrop = None
        self.update()

    def _event_at(self, point: QPointF) -> Event | None:
        events = self._desk.events
        near = [(math.hypot(*(self.place_of(event) - point).toTuple()), i) for i, event in enumerate(events)]
        return events[min(near)[1]] if near and min(near)[0] <= GRAB_PX else None

    def _hover(self, point: QPointF) -> None:
        event, time_s, shown = self._event_at(point), self.time_at(point.x()), self._desk.shown
        marks = [mark for mark in self._desk.bookmarks if abs(self.x_of(mark.time_s) - point.x()) <= GRAB_PX]
        if event is not None:
            how = "placed by you" if event.move else f"±{event.uncertainty_s * 1000:.0f} ms"
            text = f"{event.label} at {clock(event.time_s)} ({how}). Drag to move it, right-click to delete it."
        elif marks:
            text = marks[0].note or "Bookmark"
        elif shown and any(start <= time_s <= stop for start, stop in poor_spans(shown)):
            text = "The result is not to be trusted here."
        else:
            text = HINT
        self.setToolTip(tooltip(text))
        self.setCursor(Qt.CursorShape.SizeHorCursor if event else Qt.CursorShape.ArrowCursor)

    def _draw_backdrop(self) -> QPixmap:
        colours, ratio = theme.current(), self.devicePixelRatioF()
        pixmap = QPixmap(self.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(colours.panel))
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setPointSizeF(0.85 * font.pointSizeF())
            painter.setFont(font)
            self._draw_ruler(painter, colours)
            painter.setClipRect(QRectF(LEFT_PX - 5, 0, self.width() - LEFT_PX - RIGHT_PX + 10, HEIGHT_PX))
            self._draw_stretches(painter, colours)
            self._draw_marks(painter, colours)
            self._draw_drawings(painter, colours)
            painter.setClipping(False)
            self._draw_duration(painter, colours)
        return pixmap

    def _draw_ruler(self, painter: QPainter, colours: theme.Theme) -> None:
        start, stop = self._playhead.visible
        step = next((s for s in TICK_STEPS_S if self.x_of(start + s) - LEFT_PX > 70), stop - start)
        painter.setPen(QColor(colours.muted))
        for count in range(math.ceil(start / step), math.floor(stop / step) + 1):
            x = self.x_of(count * step)
            painter.drawLine(QLineF(x, TOP_PX + LANE_PX, x, TOP_PX + LANE_PX + 3))
            box = QRectF(min(x - 30, self.width() - 48), TOP_PX + LANE_PX + 4, 60, 14)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, clock(count * step, (step < 1) + (step < 0.1)))
        if any(event.side for event in self._desk.events):
            for index, side in enumerate("lr"):
                painter.setPen(QColor(colours.side(side)))
                box = QRectF(0, TOP_PX + index * LANE_PX / 2, LEFT_PX - 10, LANE_PX / 2)
                painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, side.upper())

    def _draw_stretches(self, painter: QPainter, colours: theme.Theme) -> None:
        playhead, shown = self._playhead, self._desk.shown
        painter.fillRect(
            self._lane(playhead.span), theme.colour(colours.muted, 0.3) if shown else QColor(colours.raised)
        )
        painter.fillRect(self._lane(playhead.kept), QColor(colours.raised))
        for span in poor_spans(shown) if shown else ():
            painter.fillRect(self._lane(span), theme.colour(colours.poor, 0.25))
        if playhead.selection:
            painter.setPen(QPen(QColor(colours.accent_text), 1.5))
            painter.setBrush(theme.colour(colours.accent_text, 0.18))
            painter.drawRect(self._lane(playhead.selection))

    def _draw_marks(self, painter: QPainter, colours: theme.Theme) -> None:
        start, stop = self._playhead.visible
        events = [event for event in self._desk.events if start <= event.time_s <= stop]
        landed: dict[str, QPointF] = {}
        for event in events:
            place, tint = self.place_of(event), theme.colour(colours.side(event.side), 0.45)
            if event.type == "touchdown":
                landed[event.side] = place
            elif event.type == "toe_off" and (since := landed.pop(event.side, None)) is not None:
                painter.fillRect(QRectF(since - QPointF(0, 2.5), place + QPointF(0, 2.5)), tint)
        for event in events:
            if len(events) < self.width() / 6:
                self._draw_event(painter, event, self.place_of(event), colours)
            else:
                painter.fillRect(
                    QRectF(self.place_of(event) - QPointF(0, 4), self.place_of(event) + QPointF(1, 4)),
                    QColor(colours.side(event.side)),
                )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.accent_text))
        for mark in self._desk.bookmarks:
            x = self.x_of(mark.time_s)
            outline = [(-4, 0), (4, 0), (4, 13), (0, 9), (-4, 13)]
            painter.drawPolygon(QPolygonF([QPointF(x + right, down) for right, down in outline]))

    def _draw_drawings(self, painter: QPainter, colours: theme.Theme) -> None:
        """A thin bar under the frames that each is on."""
        for start_s, stop_s in self._desk.drawn_stretches:
            left, right = self.x_of(start_s), self.x_of(stop_s)
            painter.fillRect(QRectF(left - 3, TOP_PX + LANE_PX - 1, right - left + 6, 3), QColor(colours.usable))

    def _draw_duration(self, painter: QPainter, colours: theme.Theme) -> None:
        """The selection's, over the ruler."""
        if self._playhead.selection is None:
            return
        (start_s, stop_s), middle = self._playhead.selection, self._lane(self._playhead.selection).center().x()
        frames = round((stop_s - start_s) / self._playhead.frame_s)
        text, shown = counted(frames, "frame"), self._desk.shown
        if not (shown and shown.performance.clock_refused):
            text = f"{clock(stop_s - start_s)} · {text}"
        width = painter.fontMetrics().horizontalAdvance(text) + 12
        box = QRectF(min(max(middle - width / 2, 0), self.width() - width), TOP_PX + LANE_PX + 3, width, 15)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.selected))
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(QColor(colours.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _draw_event(self, painter: QPainter, event: Event, place: QPointF, colours: theme.Theme) -> None:
        """Solid where a contact or a turn begins, hollow where it ends; square once the coach has placed it."""
        tint = QColor(colours.side(event.side))
        painter.setPen(QPen(tint, 1.5))
        if event.type in _POSTS:
            x, top = place.x(), TOP_PX + 3
            painter.setBrush(tint if event.type == "gate" else QColor(colours.panel))
            painter.drawLine(QLineF(x, top, x, TOP_PX + LANE_PX - 3))
            painter.drawPolygon(QPolygonF([QPointF(x, top), QPointF(x + 7, top + 3.5), QPointF(x, top + 7)]))
            return
        painter.setBrush(QColor(colours.panel) if event.type in _LEAVING else tint)
        box = QRectF(place - QPointF(4, 4), place + QPointF(4, 4))
        painter.drawRect(box) if event.move else painter.drawEllipse(box)

    def _lane(self, span: Span) -> QRectF:
        left, right = (min(max(self.x_of(time_s), LEFT_PX), self.width() - RIGHT_PX) for time_s in span)
        return QRectF(left, TOP_PX, right - left, LANE_PX)
