"""Read-only tables of figures that suit a narrow panel."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from kinefuse.app.gui import theme
from kinefuse.app.gui.widgets import tooltip
from kinefuse.core.export import wording
from kinefuse.core.sports.result import Estimate, Quantity, SideDifference, Table

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
MOST_ROWS_SHOWN = 12
_NO_PARENT = QModelIndex()


@dataclass(frozen=True)
class Text:
    words: str
    side: str = ""
    strong: bool = False
    tip: str = ""


class _Model(QAbstractTableModel):
    """Cells are worded only when they are shown, so that a long take costs nothing."""

    def __init__(self, across: Sequence[Text], down: Sequence[Text], cell: Callable[[int, int], Text]) -> None:
        super().__init__()
        self._headers = {Qt.Orientation.Horizontal: across, Qt.Orientation.Vertical: down}
        self._cell = cell

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._headers[Qt.Orientation.Vertical])

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._headers[Qt.Orientation.Horizontal])

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return _for_role(self._headers[orientation][section], role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole and self._headers[Qt.Orientation.Horizontal][index.column()].words:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        wanted = role in (Role.DisplayRole, Role.ToolTipRole, Role.ForegroundRole)
        return _for_role(self._cell(index.row(), index.column()), role) if wanted else None


class FigureTable(QTableView):
    def __init__(
        self, name: str, across: Sequence[Text], down: Sequence[Text], cell: Callable[[int, int], Text]
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(name)
        self._model = _Model(across, down, cell)
        self.setModel(self._model)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setStyleSheet("QTableCornerButton::section { background: transparent; border: none; }")
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
        self.horizontalHeader().setHighlightSections(False)

    def fit_height(self, rows: int, header_lines: int, scroll_bar: int) -> None:
        header = header_lines * self.fontMetrics().lineSpacing() + 12
        self.horizontalHeader().setFixedHeight(header)
        self.setFixedHeight(header + rows * self.verticalHeader().defaultSectionSize() + scroll_bar + 4)


def rows_table(table: Table, seek: Callable[[float], object]) -> FigureTable:
    """Choosing a row goes to its moment."""

    def cell(row: int, column: int) -> Text:
        quantity = table.columns[column]
        return _estimate(quantity, table.rows[row].cells[quantity.key], table.rows[row].side)

    across = [Text("\n".join(textwrap.wrap(q.heading, 15)), tip=q.meaning) for q in table.columns]
    down = [Text(row.title, tip=wording.DOUBTFUL * row.doubtful) for row in table.rows]
    view = FigureTable(table.title, across, down, cell)
    view.horizontalHeader().setDefaultSectionSize(view.fontMetrics().horizontalAdvance("Thigh separation") + 4)
    view.fit_height(min(len(down), MOST_ROWS_SHOWN), max(text.words.count("\n") + 1 for text in across), 14)
    view.clicked.connect(lambda index: seek(table.rows[index.row()].time_s))
    view.activated.connect(lambda index: seek(table.rows[index.row()].time_s))
    return view


def sides_table(pairs: Sequence[SideDifference]) -> FigureTable:
    def cell(row: int, column: int) -> Text:
        pair = pairs[row]
        quantity, estimate = pair.quantity, (pair.left, pair.right, pair.difference)[column - 1]
        if column == 0:
            return Text(quantity.heading, tip=quantity.heading)
        if column < 3:
            return Text(quantity.number(estimate.value), "lr"[column - 1], tip=_estimate(quantity, estimate).words)
        return Text(_estimate(quantity, estimate, signed=True).words, strong=pair.clear, tip=wording.side_remark(pair))

    across = [Text(words) for words in ("", "Left", "Right", "Left − right")]
    view = FigureTable("Left against right", across, [Text("")] * len(pairs), cell)
    view.verticalHeader().hide()
    view.setWordWrap(True)
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    view.verticalHeader().setDefaultSectionSize(2 * view.fontMetrics().lineSpacing() + 2)
    view.fit_height(len(pairs), 1, 0)
    return view


def _estimate(quantity: Quantity, estimate: Estimate, side: str = "", signed: bool = False) -> Text:
    return Text(" ".join(wording.cell(quantity, estimate, signed).values()).strip() or "–", side)


def _for_role(text: Text, role: int) -> Any:
    if role == Role.ForegroundRole:
        return QColor(theme.current().accent_text if text.strong else theme.current().side(text.side))
    return {int(Role.DisplayRole): text.words, int(Role.ToolTipRole): tooltip(text.tip)}.get(role)
