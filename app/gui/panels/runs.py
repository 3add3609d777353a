"""The bar of a take that holds several runs or runners: a tab for each, and their key figures in one table."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from kinefuse.app.gui.panels.tables import PADDING_PX, FigureTable, Text
from kinefuse.app.gui.readouts import BLANK
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.runs import run_name
from kinefuse.app.gui.widgets import Tool, button, clear, column, menu_text, named, row
from kinefuse.core.export import wording
from kinefuse.core.export.units import with_speeds_in
from kinefuse.core.sports.result import PHASES
from kinefuse.core.storage.state import RunState

MOST_COLUMNS, MOST_ROWS_SHOWN = 8, 5


class RunBar(QWidget):
    """Hidden while the take has one run and nobody else runs. `menu` is for the menu bar too."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, runs = desk, desk.runs
        self._shown: object = None
        self.table: FigureTable | None = None
        self.tabs = named(QTabBar(expanding=False, drawBase=False, elideMode=Qt.TextElideMode.ElideNone), "Runs")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.currentChanged.connect(lambda index: runs.open(self.tabs.tabData(index)))
        self.add = button("", lambda: runs.add_runners(list(runs.listing.unchosen)))
        self.add.setToolTip("Each gets a run of their own. To add only one, click them in the video.")
        self.analyse = button("Analyse the others", runs.analyse_all)
        self.show_table = button("Table", self._refresh)
        self.show_table.setCheckable(True)
        self.menu = QMenu("&Runs", self)
        self.menu.aboutToShow.connect(self._fill_menu)
        self._below = column()
        top = row(self.tabs, self.add, self.analyse, None, self.show_table, Tool(self.menu, text="Runs"))
        self.setLayout(column(top, self._below, spacing=2))
        self.hide()
        for signal in (desk.redrawn, desk.edited, desk.analyser.changed, desk.preferences.changed):
            signal.connect(self._refresh)

    def _refresh(self) -> None:
        runs, document = self._desk.runs, self._desk.document
        states, others = runs.states, len(runs.listing.unchosen)
        self.setVisible(len(states) > 1 or others > 0)
        self.add.setVisible(others > 0)
        self.add.setText("Add the other runner" if others == 1 else f"Add the {others} other runners")
        open_run = document.address.run if document else 0
        idle = [each for each in states if each.run != open_run and not runs.is_working(each.run)]
        self.analyse.setVisible(not runs.background.pending and any(not each.up_to_date for each in idle))
        self.show_table.setVisible(len(states) > 1)
        self._show_tabs(states, open_run)
        wanted = self.show_table.isChecked() and len(states) > 1
        if (shown := (states, self._desk.options.speed_unit) if wanted else None) != self._shown:
            clear(self._below)
            self._shown, self.table = shown, _table(*shown, runs.open) if shown else None
            if self.table is not None:
                self._below.addWidget(self.table)

    def _show_tabs(self, states: list[RunState], open_run: int) -> None:
        with QSignalBlocker(self.tabs):
            while self.tabs.count() > len(states):
                self.tabs.removeTab(0)
            for index, state in enumerate(states):
                if index == self.tabs.count():
                    self.tabs.addTab("")
                text = menu_text(run_name(state) or "This runner") + " …" * self._desk.runs.is_working(state.run)
                if text != self.tabs.tabText(index):
                    self.tabs.setTabText(index, text)
                self.tabs.setTabData(index, state.run)
                if state.run == open_run and not self._desk.runs.background.pending:
                    self.tabs.setCurrentIndex(index)

    def _fill_menu(self) -> None:
        def offer(text: str, action: Callable[[], object], enabled: object) -> None:
            self.menu.addAction(menu_text(text), action).setEnabled(bool(enabled))

        runs, document, selection = self._desk.runs, self._desk.document, self._desk.playhead.selection
        self.menu.clear()
        if document is None:
            return
        name, states = document.settings.athlete, runs.states
        unnamed = name and any(not each.athlete and each.run not in runs.listing.heat for each in states)
        offer(f"{name or 'This athlete'} ran the unnamed runs too", runs.name_unnamed, unnamed)
        self.menu.addSeparator()
        offer("Add the selection as a run", lambda: runs.add_stretch(selection) if selection else None, selection)
        offer("Make the selection this run", lambda: runs.set_stretch(selection) if selection else None, selection)
        offer("Add the whole recording as one run", runs.add_whole, document.settings.stretches_s)
        self.menu.addSeparator()
        offer("Remove this run", runs.remove, len(states) > 1)
        offer("Bring back removed runs", runs.bring_back, runs.listing.removed)


def _table(states: list[RunState], speed_unit: str, open_run: Callable[[int], object]) -> FigureTable:
    """Where a column's figures are of different phases, such as steady running and top speed, each says which."""
    shown = [with_speeds_in(speed_unit, state.figures) for state in states]
    figures = [{each.quantity.key: each for each in own} for own in shown]
    everyones = sorted((each for own in shown for each in own), key=lambda each: not each.headline)
    columns = list({each.quantity.key: each.quantity for each in everyones}.values())[:MOST_COLUMNS]
    mixed = {q.key for q in columns if len({own[q.key].phase for own in figures if q.key in own}) > 1}

    def cell(line: int, place: int) -> Text:
        if place == len(columns):
            return Text((states[line].grade or "").capitalize())
        if (figure := figures[line].get(columns[place].key)) is None:
            return Text(BLANK)
        words = wording.banded(figure.quantity, figure.estimate)
        return Text(words, tip=figure.basis, under=PHASES.get(figure.phase, "") * (figure.quantity.key in mixed))

    across = [*(Text(quantity.heading, tip=quantity.meaning) for quantity in columns), Text("Quality")]
    table = FigureTable("The runs' key figures", across, [Text(run_name(state)) for state in states], cell)
    table.resizeColumnsToContents()
    if not mixed:
        table.verticalHeader().setDefaultSectionSize(table.fontMetrics().lineSpacing() + 2 * PADDING_PX)
    table.fit_height(min(len(states), MOST_ROWS_SHOWN), table.horizontalScrollBar().sizeHint().height())
    table.activated.connect(lambda index: open_run(states[index.row()].run))
    return table
