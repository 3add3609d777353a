"""An athlete's runs, the latest first, each with the measure that is shown."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QTreeView

from kinefuse.app.gui import theme
from kinefuse.app.gui.panels.tables import Index, Role
from kinefuse.app.gui.readouts import BLANK
from kinefuse.app.gui.widgets import tooltip
from kinefuse.core.athletes import RunRecord
from kinefuse.core.athletes.trends import Trend
from kinefuse.core.export import wording
from kinefuse.core.export.season import AWAY, amount, point_remark

WIDTHS_PX = (140, 170, 125)
_TAKE, _REMARK = 1, 3
_NO_PARENT = QModelIndex()


class RunList(QTreeView):
    changed = Signal()
    """Which runs are chosen."""

    def __init__(self) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True)
        self.setAccessibleName("Runs")
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self._model = _Model(self)
        self.setModel(self._model)
        for place, width_px in enumerate(WIDTHS_PX):
            self.setColumnWidth(place, width_px)
        self.selectionModel().selectionChanged.connect(self.changed)

    @property
    def chosen(self) -> list[RunRecord]:
        """The latest first."""
        return [self._model.runs[row] for row in sorted(index.row() for index in self.selectionModel().selectedRows())]

    def show_runs(self, runs: list[RunRecord]) -> None:
        """Those that were chosen stay so."""
        chosen = {run.key for run in self.chosen}
        scrolled = self.verticalScrollBar().value() if chosen & {run.key for run in runs} else 0
        self._model.beginResetModel()
        self._model.runs = runs[::-1]
        self._model.endResetModel()
        for run in runs:
            if run.key in chosen:
                self.choose(run, adding=True)
        self.verticalScrollBar().setValue(scrolled)

    def show_trend(self, trend: Trend | None) -> None:
        self._model.trend = trend
        self.viewport().update()

    def choose(self, run: RunRecord, adding: bool = False) -> None:
        flags, row = QItemSelectionModel.SelectionFlag, [each.key for each in self._model.runs].index(run.key)
        how = flags.Toggle if adding else flags.ClearAndSelect
        self.selectionModel().setCurrentIndex(self._model.index(row, 0), how | flags.Rows)


class _Model(QAbstractTableModel):
    """Cells are worded only when they are shown, so that a long season costs nothing."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: list[RunRecord] = []
        self.trend: Trend | None = None

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.runs)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return _REMARK + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return ("Day", "Take", "Figure", "")[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        run, column = self.runs[index.row()], index.column()
        if role == Role.DisplayRole:
            return self._cells(run)[column]
        if role == Role.ToolTipRole:
            return tooltip(run.take.folder if column == _TAKE else self._cells(run)[column])
        if role == Role.ForegroundRole and column == _REMARK:
            best = self.trend and self.trend.best
            return QColor(theme.current().usable if best and best.run is run else theme.current().muted)
        return None

    def _cells(self, run: RunRecord) -> tuple[str, str, str, str]:
        day = wording.day(run.day) + (f", {run.recorded:%H:%M}" if run.recorded else "") if run.day else BLANK
        if (trend := self.trend) and (point := trend.by_run.get(run.key)):
            return day, run.caption, amount(trend.quantity, point.reading), point_remark(trend, point)
        why = "Not measured in this run" if trend and run.movement == trend.movement else run.movement
        return day, run.caption, BLANK, ". ".join([why] + [AWAY] * run.away)
