"""Left and right curves with their bands, over the stretch of time that the timeline shows."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainterPath, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from kinefuse.app.gui import theme
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.timeline.timeline import LEFT_PX, RIGHT_PX, zoom_by_wheel
from kinefuse.core.biomechanics.catalogue import ANGLES
from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.presentation.curves import Chart, Curve, poor_spans, thinned, velocity_chart


class Plot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, desk: Desk) -> None:
        super().__init__(enableMenu=False)
        self._desk = desk
        self.chart: Chart | None = None
        self.other_chart: Chart | None = None
        self._drawn: list[Any] = []
        self._cursor = pg.InfiniteLine()
        self._cursor.setZValue(10)
        self._box = self.plotItem.getViewBox()
        self._box.disableAutoRange()
        self._box.addItem(self._cursor, ignoreBounds=True)
        self.plotItem.hideButtons()
        self.plotItem.ctrlMenu.setParent(self, Qt.WindowType.Popup)  # Unused, but it would outlive the window.
        self.plotItem.hideAxis("bottom")  # The timeline below is the time axis.
        self.plotItem.layout.setContentsMargins(0, 4, RIGHT_PX, 4)
        self.plotItem.getAxis("left").setWidth(LEFT_PX)
        self.setAntialiasing(False)  # The curves have their own. Filling a crowded band with it takes a second.
        self.setAccessibleName("Plot")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(70)
        desk.playhead.moved.connect(self._move_cursor)
        desk.playhead.zoomed.connect(self._draw)
        for signal in (desk.redrawn, desk.preferences.changed):
            signal.connect(self._refresh)

    def time_at(self, point: QPointF) -> float:
        return float(self._box.mapSceneToView(self.mapToScene(point.toPoint())).x())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._desk.playhead.show_span(*self._desk.playhead.kept)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._desk.playhead.pause()
            self._desk.playhead.seek(self.time_at(event.position()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        zoom_by_wheel(self._desk.playhead, event, self.time_at(event.position()))

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if "_box" in vars(self):  # pyqtgraph calls this while it is being built.
            self._draw()

    def _refresh(self) -> None:
        desk, colours = self._desk, theme.current()
        chart, rival = desk.chart, desk.rival
        other = desk.other.charts.get(chart.quantity.key) if desk.other and chart else None
        if desk.shown and chart and desk.options.velocity and chart.quantity.key in ANGLES:
            chart = velocity_chart(desk.shown, chart)
            other = velocity_chart(rival.analysis, other) if rival and other else None
        self.chart, self.other_chart = chart, other
        self.setBackground(colours.panel)
        self._cursor.setPen(pg.mkPen(colours.text, width=1))
        axis = self.plotItem.getAxis("left")
        axis.setPen(pg.mkPen(None))
        axis.setTickPen(pg.mkPen(colours.panel))
        axis.setTextPen(colours.muted)
        axis.setStyle(tickLength=0, maxTextLevel=0, showValues=chart is not None)
        axis.setTickDensity(1.3)
        limits = [limits for each in (chart, other) if each and (limits := each.limits)] or [(0.0, 1.0)]
        self._box.setYRange(min(low for low, _ in limits), max(high for _, high in limits), padding=0.06)
        self._draw()

    def _draw(self) -> None:
        desk, colours = self._desk, theme.current()
        for item in self._drawn:
            self._box.removeItem(item)
        self._drawn = []
        self._box.setXRange(*desk.playhead.visible, padding=0)
        self._move_cursor()
        if desk.shown is None or desk.document is None or self.chart is None:
            return
        self._draw_backdrop(poor_spans(desk.shown), colours)
        strength = 1.0 if desk.document.up_to_date else 0.3
        for curve in self.other_chart.curves if self.other_chart else ():
            self._draw_curve(curve, desk.shift_s, colours.side(curve.side), strength, dashed=True)
        for curve in self.chart.curves:
            self._draw_curve(curve, 0.0, colours.side(curve.side), strength, dashed=False)

    def _draw_backdrop(self, poor: list[tuple[float, float]], colours: theme.Theme) -> None:
        (start, stop), (low, high) = self._box.viewRange()
        shade, grid = QPainterPath(), QPainterPath()
        for first, last in poor:
            if last > start and first < stop:
                shade.addRect(max(first, start), low, min(last, stop) - max(first, start), high - low)
        for value in self.plotItem.getAxis("left").tickValues(low, high, max(self._box.height(), 10))[0][1]:
            grid.moveTo(start, value)
            grid.lineTo(stop, value)
        self._add_path(shade, None, theme.colour(colours.poor, 0.13))
        self._add_path(grid, theme.colour(colours.line, 0.8), None)

    def _draw_curve(self, curve: Curve, shift_s: float, tint: str, strength: float, *, dashed: bool) -> None:
        start, stop = self._desk.playhead.visible
        time_s, values, low, high = thinned(curve, start + shift_s, stop + shift_s, self.width() // 3)
        self._add_path(
            _band(time_s - shift_s, low, high), None, theme.colour(tint, (0.08 if dashed else 0.2) * strength)
        )
        # Wide lines are slow to draw, and a crowded curve reads better thin.
        width, style = (
            2 if len(time_s) < self.width() / 2 else 1,
            Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine,
        )
        pen = pg.mkPen(theme.colour(tint, strength), width=width, style=style)
        self._add(pg.PlotCurveItem(time_s - shift_s, values, pen=pen, connect="finite", antialias=True))

    def _add_path(self, path: QPainterPath, line: QColor | None, fill: QColor | None) -> None:
        item = QGraphicsPathItem(path)
        item.setPen(pg.mkPen(line))
        item.setBrush(pg.mkBrush(fill))
        self._add(item)

    def _add(self, item: QGraphicsItem) -> None:
        item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)  # The cursor passes over it on every frame.
        self._box.addItem(item, ignoreBounds=True)
        self._drawn.append(item)

    def _move_cursor(self) -> None:
        self._cursor.setValue(self._desk.playhead.time_s)


def _band(time_s: Array, low: Array, high: Array) -> QPainterPath:
    path = QPainterPath()
    for start, stop in runs(np.isfinite(low)):
        rows = slice(start, stop)
        path.addPath(pg.arrayToQPath(np.r_[time_s[rows], time_s[rows][::-1]], np.r_[low[rows], high[rows][::-1]]))
    return path
