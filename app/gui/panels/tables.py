"""Read-only tables of figures that suit a narrow panel."""

import textwrap
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QStyle, QStyledItemDelegate, QTableView

from kinefuse.app.gui import theme
from kinefuse.app.gui.readouts import BLANK
from kinefuse.app.gui.widgets import tooltip
from kinefuse.core.export import wording
from kinefuse.core.sports.result import PHASES, Figure, Row, Table

Index = QModelIndex | QPersistentModelIndex
Role, Align, Resize = Qt.ItemDataRole, Qt.AlignmentFlag, QHeaderView.ResizeMode
MOST_ROWS_SHOWN, MOST_COLUMNS_UPRIGHT = 16, 3
NAME_LETTERS, HEADING_LETTERS, ALL_HEADINGS_LETTERS = 19, 8, 30
"""On one line of a measure's name: beside its row, over its column, and over all of a panel's few columns."""
SMALL_TEXT, PADDING_PX, SCROLL_BAR_PX = 0.88, 4, 14
_WRAPPED = Align.AlignLeft | Qt.TextFlag.TextWordWrap
_NO_PARENT = QModelIndex()


@dataclass(frozen=True)
class Text:
    words: str
    under: str = ""
    """Small and faint, on a second line."""
    side: str = ""
    tone: str = ""
    """The palette's colour of a difference that is clear, which is also bold."""
    tip: str = ""
    left: bool = False
    """A name, which goes on further lines where it does not fit."""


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
        wanted = role in (Role.DisplayRole, Role.ToolTipRole)
        return _for_role(self._cell(index.row(), index.column()), role) if wanted else None


class _TwoLines(QStyledItemDelegate):
    def __init__(self, cell: Callable[[int, int], Text], parent: QTableView) -> None:
        super().__init__(parent)
        self._cell = cell

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        text, colours = self._cell(index.row(), index.column()), theme.current()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(colours.selected))
        room = option.rect.adjusted(PADDING_PX * text.left, 0, -PADDING_PX, 0)
        lines = _lines(text, option.font, room.width())
        room.setTop(room.center().y() + 1 - sum(height for *_, height in lines) // 2)
        ink = getattr(colours, text.tone) if text.tone else colours.side(text.side)
        painter.save()
        for (words, font, height), colour in zip(lines, (ink, colours.muted), strict=False):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            if text.left:
                painter.drawText(room, _WRAPPED, words)
            else:
                shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room.width())
                painter.drawText(room, Align.AlignRight, shown)
            room.setTop(room.top() + height)
        painter.restore()


def _lines(text: Text, usual: QFont, width_px: int) -> list[tuple[str, QFont, int]]:
    """The words and what is under them, each with its font and its height."""
    first, second = QFont(usual), QFont(usual)
    first.setWeight(QFont.Weight.DemiBold if text.tone else QFont.Weight.Normal)
    second.setPointSizeF(SMALL_TEXT * QFontInfo(usual).pointSizeF())

    def height(words: str, metrics: QFontMetrics) -> int:
        return (
            metrics.boundingRect(QRect(0, 0, width_px, 0), _WRAPPED, words).height() if text.left else metrics.height()
        )

    parts = ((text.words, first), (text.under, second))[: 1 + bool(text.under)]
    return [(words, font, height(words, QFontMetrics(font))) for words, font in parts]


class FigureTable(QTableView):
    def __init__(
        self, name: str, across: Sequence[Text], down: Sequence[Text], cell: Callable[[int, int], Text]
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(name)
        self._model = _Model(across, down, cell)
        self.setModel(self._model)
        self.setItemDelegate(_TwoLines(cell, self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setStyleSheet("QTableCornerButton::section { background: transparent; border: none; }")
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        side, top, line = self.verticalHeader(), self.horizontalHeader(), self.fontMetrics().lineSpacing()
        side.setSectionResizeMode(Resize.Fixed)
        side.setDefaultSectionSize(2 * line + 2 * PADDING_PX)
        side.setVisible(any(text.words for text in down))
        top.setDefaultAlignment(Align.AlignRight | Align.AlignBottom)
        self._column_px = self.fontMetrics().horizontalAdvance("±0.000") + 3 * PADDING_PX
        top.setDefaultSectionSize(self._column_px)
        for header in (top, side):
            header.setHighlightSections(False)
        lines = max((text.words.count("\n") + 1 for text in across if text.words), default=0)
        top.setFixedHeight(lines and lines * line + 3 * PADDING_PX)

    def fit_height(self, rows: int, scroll_bar_px: int = 0) -> None:
        rows_px = sum(map(self.rowHeight, range(rows)))
        self.setFixedHeight(self.horizontalHeader().maximumHeight() + rows_px + scroll_bar_px + PADDING_PX)


class RowsTable(FigureTable):
    """Choosing a step, turn or repetition goes to its moment. `turned` gives each a column, and each measure a row."""

    def __init__(self, table: Table, seek: Callable[[float], object], turned: bool) -> None:
        def cell(row: int, column: int) -> Text:
            each, quantity = table.rows[column if turned else row], table.columns[row if turned else column]
            return _cell(wording.cell(quantity, each.cells[quantity.key]), each.side)

        letters = NAME_LETTERS if turned else max(HEADING_LETTERS, ALL_HEADINGS_LETTERS // len(table.columns))
        measures = [Text(_wrapped(q.heading, letters), tip=q.meaning) for q in table.columns]
        rows = [_row_heading(row) for row in table.rows]
        super().__init__(table.title, *((rows, measures) if turned else (measures, rows)), cell)
        self._turned, self._times_s, self._marked = turned, [row.time_s for row in table.rows], -1
        self._numbered = _is_numbered(table)
        if turned:
            self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectColumns)
        else:
            self.horizontalHeader().setSectionResizeMode(Resize.Stretch)
            small_px = round(SMALL_TEXT * self.fontInfo().pixelSize()) - 1
            self.horizontalHeader().setStyleSheet(
                f"QHeaderView::section {{ font-size: {small_px}px; padding-left: 0; }}"
            )
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: seek(self._times_s[index.column() if turned else index.row()]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Whole columns only, since half a number reads as another number."""
        if self._turned:
            room_px = self.viewport().width()
            fitting = min(max(room_px // (self._column_px - 2 * PADDING_PX), 1), len(self._times_s))
            self.horizontalHeader().setDefaultSectionSize(room_px // fitting)
        super().resizeEvent(event)

    def follow(self, time_s: float) -> None:
        """Mark the last one that has begun by now, and bring it into sight."""
        place = bisect_right(self._times_s, time_s) - 1
        if self._numbered and place != self._marked and place >= 0:
            self._marked = place
            (self.selectColumn if self._turned else self.selectRow)(place)
            self.scrollTo(self.model().index(*((0, place) if self._turned else (place, 0))))


class _NamedRows(FigureTable):
    """The first column has each row's name. A row is as tall as its whole name needs."""

    def __init__(self, name: str, headings: Sequence[str], rows: int, cell: Callable[[int, int], Text]) -> None:
        super().__init__(name, [Text(words) for words in headings], [Text("")] * rows, cell)
        self._names, self._columns = [cell(row, 0) for row in range(rows)], len(headings)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(0, Resize.Stretch)
        self.fit_height(rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        room_px = self.viewport().width() - sum(map(self.columnWidth, range(1, self._columns))) - 2 * PADDING_PX
        for row, text in enumerate(self._names):
            needed_px = sum(height for *_, height in _lines(text, self.font(), room_px)) + 2 * PADDING_PX
            self.setRowHeight(row, max(needed_px, self.verticalHeader().defaultSectionSize()))
        self.fit_height(len(self._names))


def panel_table(table: Table, seek: Callable[[float], object]) -> RowsTable:
    """Every measure is in sight, however narrow the panel."""
    turned = len(table.columns) > MOST_COLUMNS_UPRIGHT and (_is_numbered(table) or len(table.rows) == 1)
    view = RowsTable(table, seek, turned)
    view.fit_height(len(table.columns) if turned else min(len(table.rows), MOST_ROWS_SHOWN), SCROLL_BAR_PX * turned)
    return view


def figures_table(name: str, figures: Sequence[Figure]) -> FigureTable:
    def cell(row: int, column: int) -> Text:
        quantity, estimate, basis = figures[row].quantity, figures[row].estimate, wording.basis(figures[row])
        if column == 0:
            return Text(quantity.label, basis, tip=basis, left=True)
        return Text(quantity.with_unit(quantity.number(estimate.value)), quantity.band(estimate.uncertainty))

    view = _NamedRows(name, ("", ""), len(figures), cell)
    view.setColumnWidth(1, view.fontMetrics().horizontalAdvance("00.00 km/h") + 2 * PADDING_PX)
    return view


def judged_table(name: str, headings: Sequence[str], rows: Sequence[dict[str, Any]], sides: str = "") -> FigureTable:
    """Rows as the reports have them: a name, values, their differences, and a remark."""

    def cell(row: int, column: int) -> Text:
        each = rows[row]
        tip = ". ".join(filter(None, (each["label"], each["remark"], each["basis"])))
        if column == 0:
            return Text(each["label"], ". ".join(filter(None, (each["remark"], each["basis"]))), tip=tip, left=True)
        return _cell(each["cells"][column - 1], sides[column - 1 : column], each["tone"] * (column == 3), tip)

    return _NamedRows(name, ("", *headings), len(rows), cell)


def _is_numbered(table: Table) -> bool:
    return all(row.label.isdigit() for row in table.rows)


def _row_heading(row: Row) -> Text:
    tip = " ".join(filter(None, (PHASES.get(row.phase), wording.DOUBTFUL * row.doubtful)))
    return Text(_wrapped(row.title, NAME_LETTERS - 5), side=row.side, tip=tip)


def _wrapped(words: str, letters: int) -> str:
    return "\n".join(textwrap.wrap(words, letters, break_long_words=False, break_on_hyphens=False))


def _cell(cell: dict[str, str], side: str = "", tone: str = "", tip: str = "") -> Text:
    return Text(cell["value"] or BLANK, cell["band"], side, tone, tip)


def _for_role(text: Text, role: int) -> Any:
    words = " ".join(filter(None, (text.words, text.under)))
    return {int(Role.DisplayRole): words, int(Role.ToolTipRole): tooltip(text.tip)}.get(role)
