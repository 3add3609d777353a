"""A day's runs as a table: picture, athlete and key figures, sorted by any column."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cmp_to_key

from PySide6.QtCore import QCollator, QSize, Qt
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from kinefuse.app.gui import theme
from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.widgets import tooltip
from kinefuse.core.export.wording import banded
from kinefuse.core.sports.result import HIGHER, PHASES, Figure, Findings, Quantity

PICTURE = QSize(72, 48)
MOST_FIGURES = 4
RUN, FILMED, ATHLETE, MOVEMENT, FIRST_FIGURE = range(5)
STATE = FIRST_FIGURE + MOST_FIGURES
WIDTHS_PX = (260, 70, 140, 110, *(130,) * MOST_FIGURES)


@dataclass(frozen=True)
class RunRow:
    address: Address
    name: str
    filmed: str
    athlete: str
    movement: str
    figures: tuple[Figure, ...]
    state: str
    grade: str
    """The one whose colour the state has."""
    picture: QIcon | None


class RunTable(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[RunRow] = []
        """As they are shown, from the top."""
        self._given: Sequence[RunRow] = ()
        self._quantities: list[Quantity] = []
        self._order = (FILMED, False)
        self.setAccessibleName("Runs")
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setIconSize(PICTURE)
        self.setColumnCount(STATE + 1)
        header = self.header()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setSectionsClickable(True)
        header.setSectionsMovable(False)
        header.sectionClicked.connect(self._sort_by)
        for place, width in enumerate(WIDTHS_PX):
            self.setColumnWidth(place, width)

    @property
    def current(self) -> Address | None:
        place = self.currentIndex().row()
        return self.rows[place].address if 0 <= place < len(self.rows) else None

    @property
    def selected(self) -> list[Address]:
        return [self.rows[index.row()].address for index in self.selectionModel().selectedRows()]

    def reset_order(self) -> None:
        self.clear()
        self.rows, self._order = [], (FILMED, False)

    def show_rows(self, rows: Sequence[RunRow]) -> None:
        """In the order of filming."""
        current, selected, before = self.current, self.selected, [row.address for row in self.rows]
        self._given, self._quantities = rows, _commonest(rows)
        self.rows = self._sorted()
        self._show_headings()
        while self.topLevelItemCount() > len(rows):
            self.takeTopLevelItem(len(rows))
        for place, row in enumerate(self.rows):
            self._fill(self.topLevelItem(place) or QTreeWidgetItem(self), row)
        if (addresses := [row.address for row in self.rows]) != before and addresses:
            scrolled = self.verticalScrollBar().value()
            self.setCurrentIndex(self.model().index(addresses.index(current) if current in addresses else 0, 0))
            for place, address in enumerate(addresses):
                if selected and (item := self.topLevelItem(place)) is not None:
                    item.setSelected(address in selected)
            self.verticalScrollBar().setValue(scrolled)

    def _sort_by(self, place: int) -> None:
        """A figure's best comes first."""
        quantity = self._quantity(place)
        descending = not self._order[1] if place == self._order[0] else bool(quantity and quantity.better == HIGHER)
        self._order = place, descending
        self.show_rows(self._given)

    def _sorted(self) -> list[RunRow]:
        """Rows with nothing in the column come last either way."""
        place, descending = self._order
        if place == FILMED:
            return list(self._given[:: -1 if descending else 1])
        if quantity := self._quantity(place):
            values = {row.address: found.estimate.value for row in self._given if (found := _figure(row, quantity))}
        else:
            collator = QCollator()
            collator.setNumericMode(True)
            texts = {row.address: text for row in self._given if (text := self._cells(row)[place])}
            ordered = sorted(set(texts.values()), key=cmp_to_key(collator.compare))
            values = {address: float(ordered.index(text)) for address, text in texts.items()}
        sign = -1 if descending else 1
        return sorted(self._given, key=lambda row: (row.address not in values, sign * values.get(row.address, 0)))

    def _quantity(self, place: int) -> Quantity | None:
        return self._quantities[place - FIRST_FIGURE] if 0 <= place - FIRST_FIGURE < len(self._quantities) else None

    def _show_headings(self) -> None:
        figures = [quantity.label for quantity in self._quantities]
        headings = ["Run", "Filmed", "Athlete", "Movement", *figures, *[""] * (MOST_FIGURES - len(figures)), "State"]
        if (place := self._order[0]) != FILMED or self._order[1]:
            headings[place] += " ↓" if self._order[1] else " ↑"
        self.setHeaderLabels(headings)
        for place in range(FIRST_FIGURE, STATE):
            quantity = self._quantity(place)
            self.setColumnHidden(place, quantity is None)
            if quantity and self.columnWidth(place) < (width := self.header().sectionSizeHint(place)):
                self.setColumnWidth(place, width)
            self.headerItem().setToolTip(place, tooltip(quantity.meaning or quantity.label) if quantity else "")
        self.setColumnHidden(FILMED, not any(row.filmed for row in self.rows))

    def _cells(self, row: RunRow) -> list[str]:
        figures = [_text(_figure(row, self._quantity(place))) for place in range(FIRST_FIGURE, STATE)]
        return [row.name, row.filmed, row.athlete, row.movement, *figures, row.state]

    def _fill(self, item: QTreeWidgetItem, row: RunRow) -> None:
        for place, text in enumerate(self._cells(row)):
            item.setText(place, text)
            figure = _figure(row, self._quantity(place))
            about = ". ".join(filter(None, (PHASES.get(figure.phase), figure.basis))) if figure else text
            item.setToolTip(place, tooltip(about))
        item.setIcon(RUN, row.picture or QIcon())
        item.setSizeHint(RUN, QSize(0, PICTURE.height() + 8))
        item.setData(STATE, Qt.ItemDataRole.ForegroundRole, QColor(theme.current().grade(row.grade)))


def _commonest(rows: Sequence[RunRow]) -> list[Quantity]:
    """The headline figures that most runs have. Each movement's first comes before any movement's second."""
    headlines = [[f.quantity for f in Findings(figures=row.figures).headline if f.estimate.known] for row in rows]
    counts = Counter(quantity.key for each in headlines for quantity in each)
    ranked = sorted(
        ((rank, -counts[quantity.key], quantity) for each in headlines for rank, quantity in enumerate(each)),
        key=lambda entry: entry[:2],
    )
    chosen = list({quantity.key: quantity for *_, quantity in ranked}.values())[:MOST_FIGURES]
    return sorted(chosen, key=lambda quantity: list(counts).index(quantity.key))


def _figure(row: RunRow, quantity: Quantity | None) -> Figure | None:
    known = (each for each in row.figures if quantity and each.quantity.key == quantity.key and each.estimate.known)
    return next(known, None)


def _text(figure: Figure | None) -> str:
    return figure.quantity.with_unit(banded(figure.quantity, figure.estimate)) if figure else ""
