"""A chart in the side panel, as `core.export.charts` lays it out."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from kinefuse.app.gui import theme
from kinefuse.core.export.charts import Drawn
from kinefuse.core.presentation.palette import OTHER_TAKE

Align = Qt.AlignmentFlag
MAP_ASPECT = 2.3
DOT_PX, KEY_PX, TICK_GAP_PX = 2.8, 14, 5


class ChartView(QWidget):
    seek = Signal(float)
    """The moment of the point nearest to a click."""

    def __init__(self, chart: Drawn) -> None:
        super().__init__()
        self.setFixedHeight(14 * self.fontMetrics().height())
        self.show_chart(chart)

    def show_chart(self, chart: Drawn) -> None:
        self.chart = chart
        self._ticks_px = max((self.fontMetrics().horizontalAdvance(text) for _, text in chart["y_ticks"]), default=0)
        self._timed = [
            (point, time_s)
            for each in (*chart["lines"], *chart["dots"])
            for point, time_s in zip(each["points"], each["times"] or (), strict=False)
        ]
        self.setAccessibleName(chart["title"])
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._timed else Qt.CursorShape.ArrowCursor)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._timed:
            places, click = self._placed([point for point, _ in self._timed]), event.position()
            away = [math.hypot(place.x() - click.x(), place.y() - click.y()) for place in places]
            self.seek.emit(self._timed[away.index(min(away))][1])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_axes(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for band in self.chart["bands"]:
                painter.setBrush(theme.colour(_ink(band), 0.18))
                painter.drawPolygon(self._placed(band["points"]))
            for curve in self.chart["lines"]:
                painter.setPen(_pen(curve))
                painter.drawPolyline(self._placed(curve["points"]))
            for dots in self.chart["dots"]:
                painter.setBrush(QColor(_ink(dots)))
                painter.setPen(theme.colour(_ink(dots), 0.5))
                for place, bar in zip(self._placed(dots["points"]), dots["bars"], strict=True):
                    reach = QPointF(0, bar * self._area().height())
                    painter.drawLine(place - reach, place + reach)
                    painter.drawEllipse(place, DOT_PX, DOT_PX)
            self._paint_legend(painter)

    def _area(self) -> QRectF:
        line = self.fontMetrics().height()
        area = QRectF(self.rect()).adjusted(
            max(2.4 * line, self._ticks_px + TICK_GAP_PX + 1), 2.6 * line, -line, -2.4 * line
        )
        if aspect := self.chart["aspect"]:
            area.setWidth(min(area.width(), area.height() * aspect))
            area.setTop(area.bottom() - area.width() / aspect)
        return area

    def _placed(self, points: Sequence[Sequence[float]]) -> list[QPointF]:
        area = self._area()
        return [QPointF(area.left() + x * area.width(), area.bottom() - y * area.height()) for x, y in points]

    def _paint_axes(self, painter: QPainter) -> None:
        area, line = self._area(), self.fontMetrics().height()
        grid, words = QColor(theme.current().line), QColor(theme.current().muted)
        for share, label in self.chart["y_ticks"]:
            y = area.bottom() - share * area.height()
            painter.setPen(words if label == "0" else grid)
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(words)
            painter.drawText(QRectF(0, y - line / 2, area.left() - TICK_GAP_PX, line), Align.AlignRight, label)
        for share, label in self.chart["x_ticks"]:
            x = area.left() + share * area.width()
            painter.drawText(QRectF(x - 2 * line, area.bottom() + 3, 4 * line, line), Align.AlignHCenter, label)
        painter.drawText(QRectF(self.rect()), Align.AlignHCenter | Align.AlignBottom, self.chart["x_label"])

    def _paint_legend(self, painter: QPainter) -> None:
        """After the unit, on up to two lines."""
        metrics = self.fontMetrics()
        painter.setPen(QColor(theme.current().muted))
        painter.drawText(QPointF(0, metrics.ascent()), self.chart["y_label"])
        x, y = metrics.horizontalAdvance(self.chart["y_label"]) + KEY_PX, 0
        for key in self.chart["legend"]:
            width = KEY_PX + 4 + metrics.horizontalAdvance(key["label"])
            if x + width > self.width():
                x, y = KEY_PX, y + metrics.height()
            middle = QPointF(x + KEY_PX / 2, y + metrics.height() / 2)
            painter.setPen(Qt.PenStyle.NoPen if key["dots"] else _pen(key))
            painter.setBrush(QColor(_ink(key)))
            painter.drawLine(middle - QPointF(KEY_PX / 2, 0), middle + QPointF(KEY_PX / 2, 0))
            if key["dots"]:
                painter.drawEllipse(middle, DOT_PX, DOT_PX)
            painter.setPen(QColor(theme.current().muted))
            painter.drawText(QPointF(x + KEY_PX + 4, y + metrics.ascent()), key["label"])
            x += width + KEY_PX // 2


def _ink(style: Drawn) -> str:
    ink = "accent_text" if style["ink"] == "accent" else style["ink"]
    return OTHER_TAKE if style["other"] else str(getattr(theme.current(), ink))


def _pen(style: Drawn) -> QPen:
    dashed = style["dashed"]
    return QPen(QColor(_ink(style)), 1.5 if dashed else 2, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
