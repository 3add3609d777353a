"""The table of every angle at the playhead. Choosing a row plots it."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.readouts import reading
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import column, label, named, restyle, tooltip
from kinefuse.core.presentation.curves import Chart, is_doubtful

PLAYING_REFRESH_MS = 120
"""Nobody reads numbers faster, and the time goes to the videos."""
VALUE_COLUMN_PX = 72


class Readings(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._charts: list[Chart] = []
        self.note = label(role="muted", wrap=True)
        self.table = table = named(QTableWidget(0, 3), "Angles now")
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setHorizontalHeaderLabels(["At this moment", "Left", "Right"])
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 11)
        table.horizontalHeader().setDefaultSectionSize(VALUE_COLUMN_PX)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setHighlightSections(False)
        table.itemSelectionChanged.connect(self._plot_selected)
        self.setLayout(column(table, self.note, margin=8))
        self._throttle = QTimer(self, singleShot=True, interval=PLAYING_REFRESH_MS)
        self._throttle.timeout.connect(self._show_values)
        desk.playhead.moved.connect(self._follow_playhead)
        for signal in (desk.redrawn, desk.preferences.changed):
            signal.connect(self._refresh)

    def text_of(self, key: str, column: int) -> str:
        item = self.table.item([chart.quantity.key for chart in self._charts].index(key), column)
        return item.text() if item else ""

    def showEvent(self, event: QShowEvent) -> None:
        self._show_values()

    def _refresh(self) -> None:
        document, colours, table = self._desk.document, theme.current(), self.table
        self._charts = list(document.charts.values()) if document else []
        table.blockSignals(True)
        table.clearSpans()
        table.setRowCount(len(self._charts))
        for row, chart in enumerate(self._charts):
            table.setItem(row, 0, QTableWidgetItem(chart.quantity.label))
            table.takeItem(row, 2)
            if len(chart.curves) == 1:
                table.setSpan(row, 1, 1, 2)
            for index, curve in enumerate(chart.curves, 1):
                item = QTableWidgetItem()
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setToolTip(tooltip(curve.blank))
                item.setForeground(QColor(colours.text if document and document.up_to_date else colours.muted))
                table.setItem(row, index, item)
            if chart is self._desk.chart:
                table.selectRow(row)
        for index, side in enumerate(("", "l", "r")):
            if header := table.horizontalHeaderItem(index):
                header.setForeground(QColor(colours.side(side)))
                header.setTextAlignment(Qt.AlignmentFlag.AlignCenter if side else Qt.AlignmentFlag.AlignVCenter)
        table.blockSignals(False)
        self._show_values()

    def _follow_playhead(self) -> None:
        if not self._desk.playhead.playing:
            self._show_values()
        elif not self._throttle.isActive():
            self._throttle.start()

    def _show_values(self) -> None:
        if not self.isVisible():
            return
        for row, chart in enumerate(self._charts):
            for index, curve in enumerate(chart.curves, 1):
                if item := self.table.item(row, index):
                    item.setText(reading(chart, curve, self._desk.playhead.time_s))
        text, grade = self._remark()
        self.note.setText(text)
        restyle(self.note, grade=grade)

    def _remark(self) -> tuple[str, str]:
        document = self._desk.document
        if document is None or document.shown is None:
            return "The angles appear when the analysis is done.", ""
        if not document.up_to_date:
            return "These are from before your last change.", "usable"
        if is_doubtful(document.shown, self._desk.playhead.time_s):
            return "Do not trust this moment. See Quality.", "poor"
        return "± is the likely error. Click a row to plot it.", ""

    def _plot_selected(self) -> None:
        if rows := self.table.selectionModel().selectedRows():
            key = self._charts[rows[0].row()].quantity.key
            QTimer.singleShot(0, self, lambda: self._desk.choose_chart(key))  # The table is refilled.
