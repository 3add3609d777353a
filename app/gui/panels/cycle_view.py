"""Left and right over the stride, turn or repetition."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from kinefuse.app.gui import theme
from kinefuse.core.export.charts import cycle_chart, cycle_lines
from kinefuse.core.sports.result import CyclePlot

Align = Qt.AlignmentFlag


class CycleView(QWidget):
    def __init__(self, plot: CyclePlot) -> None:
        super().__init__()
        self.setFixedHeight(12 * self.fontMetrics().height())
        self.show_plot(plot)

    def show_plot(self, plot: CyclePlot) -> None:
        self.chart = cycle_chart(plot, cycle_lines(plot))
        self.setAccessibleName(self.chart["title"])
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line = theme.current(), self.fontMetrics().height()
        area = QRectF(self.rect()).adjusted(2.4 * line, 1.6 * line, -line, -2.4 * line)

        def at(points: Sequence[Sequence[float]]) -> list[QPointF]:
            return [QPointF(area.left() + x * area.width(), area.bottom() - y * area.height()) for x, y in points]

        with QPainter(self) as painter:
            self._paint_axes(painter, area, line)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for band in self.chart["bands"]:
                painter.setBrush(theme.colour(colours.side(band["side"]), 0.18))
                painter.drawPolygon(at(band["points"]))
            for curve in self.chart["lines"]:
                painter.setPen(QPen(QColor(colours.side(curve["side"])), 2))
                painter.drawPolyline(at(curve["points"]))
            for key, side in zip(self.chart["legend"], (Align.AlignLeft, Align.AlignRight), strict=False):
                painter.setPen(QColor(colours.side(key["side"])))
                painter.drawText(QRectF(area.left(), 0, area.width(), line), side, key["label"])

    def _paint_axes(self, painter: QPainter, area: QRectF, line: int) -> None:
        grid, words = QColor(theme.current().line), QColor(theme.current().muted)
        for share, label in self.chart["y_ticks"]:
            y = area.bottom() - share * area.height()
            painter.setPen(grid)
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(words)
            painter.drawText(QRectF(0, y - line / 2, area.left() - 5, line), Align.AlignRight, label)
        for share, label in self.chart["x_ticks"]:
            x = area.left() + share * area.width()
            painter.drawText(QRectF(x - 2 * line, area.bottom() + 3, 4 * line, line), Align.AlignHCenter, label)
        painter.drawText(QRectF(self.rect()), Align.AlignHCenter | Align.AlignBottom, self.chart["x_label"])
