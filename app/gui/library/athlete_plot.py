"""One measure across days. A click chooses a run, and with Ctrl a second one."""

from collections.abc import Collection
from datetime import date
from itertools import pairwise
from operator import itemgetter

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.widgets import tooltip
from kinefuse.core.athletes import RunRecord
from kinefuse.core.athletes.trends import Point, Trend
from kinefuse.core.export import wording
from kinefuse.core.export.season import amount, point_remark
from kinefuse.core.export.season_chart import Mark, TrendChart, trend_chart

Align = Qt.AlignmentFlag
KEY = {"run": "A run, with its band", "day": "The day's mean", "best": "Best", "doubtful": "Not counted"}
DOT_PX, BEST_PX, REACH_PX = 3.5, 7.5, 12
CROWDED = 300
"""With more runs than this, their own bands would hide the days'."""


class TrendPlot(QWidget):
    picked = Signal(object, bool)
    """A RunRecord, and whether it is added to those chosen."""
    opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Progress")
        self.setMinimumHeight(170)
        self.chart: TrendChart | None = None
        self._trend: Trend | None = None
        self._chosen: set[tuple[str, int]] = set()

    def show_trend(self, trend: Trend | None) -> None:
        self._trend, self.chart = trend, trend_chart(trend) if trend else None
        self.update()

    def show_chosen(self, runs: Collection[RunRecord]) -> None:
        self._chosen = {run.key for run in runs}
        self.update()

    def place_of(self, mark: Mark) -> QPointF:
        return _at(self._area(), mark.x, mark.y)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if point := self._near(event.position()):
            self.picked.emit(point.run, event.modifiers() != Qt.KeyboardModifier.NoModifier)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if point := self._near(event.position()):
            self.picked.emit(point.run, False)
            self.opened.emit()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().event(event)
        text = ""
        if (trend := self._trend) and (point := self._near(QPointF(event.pos()))):
            day, figure = wording.day(point.run.day or date.min), amount(trend.quantity, point.reading)
            text = f"{day}, {point.run.caption}: {figure}. {point_remark(trend, point)}"
        QToolTip.showText(event.globalPos(), tooltip(text), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.current().muted))
            if self.chart is None:
                why = "These runs have no dates. Choose them below, and set the date." * (self._trend is not None)
                painter.drawText(self.rect(), Align.AlignCenter, why)
                return
            self._paint_axes(painter, self.chart)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_key(painter, {mark.kind for mark in (*self.chart.runs, *self.chart.days)})
            self._paint_days(painter, self.chart.days)
            self._paint_runs(painter, self.chart.runs)

    def _area(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(3 * line, 2 * line, -1.5 * line, -1.6 * line)

    def _near(self, place: QPointF) -> Point | None:
        area, marks = self._area(), self.chart.runs if self.chart else []
        apart = [(QLineF(_at(area, mark.x, mark.y), place).length(), mark.point) for mark in marks]
        distance_px, point = min(apart, key=itemgetter(0), default=(0, None))
        return point if distance_px <= REACH_PX else None

    def _paint_axes(self, painter: QPainter, chart: TrendChart) -> None:
        area, line, colours = self._area(), self.fontMetrics().height(), theme.current()
        for share, words in chart.y_ticks:
            left = _at(area, 0, share)
            painter.setPen(QColor(colours.line))
            painter.drawLine(left, _at(area, 1, share))
            painter.setPen(QColor(colours.muted))
            painter.drawText(QRectF(0, left.y() - line / 2, area.left() - 6, line), Align.AlignRight, words)
        for share, words in chart.x_ticks:
            foot = _at(area, share, 0)
            painter.drawLine(foot, foot + QPointF(0, 3))
            painter.drawText(QRectF(foot.x() - 3 * line, foot.y() + 5, 6 * line, line), Align.AlignHCenter, words)

    def _paint_key(self, painter: QPainter, kinds: set[str]) -> None:
        left, line = self._area().left(), self.fontMetrics().height()
        for kind, words in KEY.items():
            if kind in kinds:
                _paint_dots(painter, [QPointF(left + 7, line / 2)], kind)
                painter.setPen(QColor(theme.current().muted))
                painter.drawText(QRectF(left + 19, 0, self.width(), line), Align.AlignLeft, words)
                left += self.fontMetrics().horizontalAdvance(words) + 36

    def _paint_days(self, painter: QPainter, days: list[Mark]) -> None:
        area, tint = self._area(), theme.current().accent_text
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(tint, 0.13))
        painter.drawPolygon([_at(area, day.x, day.y + sign * day.band) for sign in (1, -1) for day in days[::sign]])
        painter.setPen(QPen(QColor(tint), 2))
        painter.drawLines([QLineF(_at(area, a.x, a.y), _at(area, b.x, b.y)) for a, b in pairwise(days)])
        if len(days) == 1:
            _paint_dots(painter, [self.place_of(days[0])], "day")

    def _paint_runs(self, painter: QPainter, runs: list[Mark]) -> None:
        area, colours = self._area(), theme.current()
        chosen = [mark for mark in runs if mark.point and mark.point.run.key in self._chosen]
        for mark in runs if len(runs) <= CROWDED else chosen:
            low, high = max(mark.y - mark.band, 0), min(mark.y + mark.band, 1)
            painter.setPen(theme.colour(colours.muted if mark.kind == "doubtful" else colours.accent_text, 0.5))
            painter.drawLine(_at(area, mark.x, low), _at(area, mark.x, high))
        for kind in ("doubtful", "run", "best"):
            _paint_dots(painter, [_at(area, mark.x, mark.y) for mark in runs if mark.kind == kind], kind)
        painter.setPen(QPen(QColor(colours.text), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for mark in chosen:
            painter.drawEllipse(_at(area, mark.x, mark.y), DOT_PX + 5, DOT_PX + 5)


def _at(area: QRectF, x: float, y: float) -> QPointF:
    return QPointF(area.left() + x * area.width(), area.bottom() - y * area.height())


def _paint_dots(painter: QPainter, places: list[QPointF], kind: str) -> None:
    """The kinds differ in shape too, for those who cannot tell the colours apart."""
    colours = theme.current()
    pen, brush = {
        "day": (QPen(QColor(colours.accent_text), 2), colours.accent_text),
        "best": (QPen(QColor(colours.panel)), colours.usable),
        "doubtful": (QPen(QColor(colours.muted), 1.4), colours.panel),
        "run": (QPen(Qt.PenStyle.NoPen), colours.accent_text),
    }[kind]
    painter.setPen(pen)
    painter.setBrush(QColor(brush))
    for at in places:
        if kind == "day":
            painter.drawLine(at - QPointF(7, 0), at + QPointF(7, 0))
        elif kind == "best":
            painter.drawPolygon([at + QPointF(x, y) * BEST_PX for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))])
        else:
            painter.drawEllipse(at, DOT_PX, DOT_PX)
