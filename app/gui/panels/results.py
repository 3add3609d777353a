"""The side panel with a run's key figures, kinogram, charts and tables, and how it differs from the compared run."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QWidget

from kinefuse.app.gui.panels.chart_view import MAP_ASPECT, ChartView
from kinefuse.app.gui.panels.kinogram import Kinogram
from kinefuse.app.gui.panels.tables import MOST_COLUMNS_UPRIGHT, RowsTable, figures_table, judged_table, panel_table
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.document import TakeDocument
from kinefuse.app.gui.widgets import Choice, button, clear, column, frame, label, row, scrolling, tooltip
from kinefuse.core.export import wording
from kinefuse.core.export.charts import Drawn, cycle_charts, run_charts
from kinefuse.core.export.excerpt import Excerpt, cut
from kinefuse.core.export.formats import SPEED_UNITS
from kinefuse.core.export.other_run import differences, figure_row, gap_chart, gate_row
from kinefuse.core.sports import SPORTS
from kinefuse.core.sports.result import Figure, Performance, Table

WAITING = "Steps, turns and repetitions appear here once the take is analysed."
OUTDATED = "These figures are from before your last change."
WINDOW_SHARE = 0.96
"""Of the main window's width, for a table or a kinogram that is opened large."""


class ResultsPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._background = desk, Background(self)
        self.destroyed.connect(partial(_close, self._background))
        self._filled_from: tuple[object, ...] | None = None
        self._runs: tuple[Excerpt | None, ...] = ()
        self._charted, self._tables = "", list[RowsTable]()
        self.large: QDialog | None = None
        """A table or the kinogram, in a window of its own."""
        self._large_kinogram: Kinogram | None = None
        self._state, self._above, self._below = label(WAITING, "muted", wrap=True), column(spacing=8), column(spacing=8)
        self.kinogram = Kinogram(desk, self._background, large=False)
        self._pictures, self._content = QWidget(), QWidget()
        self._pictures.setLayout(column(_heading("Key positions", button("Larger", self._enlarge)), self.kinogram))
        self._content.setLayout(column(self._above, self._pictures, self._below, spacing=8))
        self.setLayout(column(scrolling(column(self._state, self._content, None, margin=10))))
        for signal in (desk.redrawn, desk.edited, desk.preferences.changed):
            signal.connect(self._refresh)
        desk.opened.connect(self._close_large)
        desk.playhead.moved.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        """A hidden tab is filled only when it is looked at, so that it does not slow the opening of a take."""
        super().showEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible() and self.large is None:
            return
        document, unit = self._desk.document, self._desk.options.speed_unit
        mine = _excerpt(document, unit)
        theirs = _excerpt(self._desk.other, unit) if self._desk.other and self._desk.other.up_to_date else None
        current = mine is not None and document is not None and document.up_to_date
        self._state.setText(OUTDATED if mine else WAITING)
        self._state.setVisible(not current)
        self._content.setVisible(mine is not None)
        self._content.setEnabled(current)
        made_from = unit, *((id(run.performance), run.athlete) for run in (mine, theirs) if run)
        if made_from != self._filled_from:
            self._filled_from, self._runs = made_from, (mine, theirs)  # Held, so that no other result gets their ids.
            self._refill(mine, theirs)
        if mine is not None:
            self._pictures.setVisible(bool(mine.seen.any()))
            for kinogram in filter(None, (self.kinogram, self._large_kinogram)):
                kinogram.show_runs(mine, theirs)

    def _refill(self, mine: Excerpt | None, theirs: Excerpt | None) -> None:
        if mine is None or self._large_kinogram is None:
            self._close_large()
        self._tables = []
        for layout, parts in ((self._above, self._figures), (self._below, self._details)):
            clear(layout)
            for widget in parts(mine, theirs) if mine else ():
                layout.addWidget(widget)
                widget.show()  # At once, or the page would be short for a moment and lose its place.
        self._follow()

    def _figures(self, mine: Excerpt, theirs: Excerpt | None) -> Iterator[QWidget]:
        performance = mine.shown
        yield _holder(row(label(performance.title, "title"), None, *self._unit_choice(performance)))
        if performance.sport != performance.suggested_sport:
            yield label(f"The movement suggests {SPORTS[performance.suggested_sport].label}.", "muted", wrap=True)
        for warning in wording.once(performance.warnings):
            yield frame("warning", column(label(warning, wrap=True), margin=8))
        if theirs is not None and theirs.performance.sport == performance.sport:
            yield from self._differences(mine, theirs)
        elif performance.figures:
            if theirs is not None:
                sport = SPORTS[theirs.performance.sport].label
                yield label(f"The other run's sport is {sport}, so its figures are not alike.", "muted", wrap=True)
            yield _cards(performance.headline)
            yield label(f"{wording.BANDS} {wording.resolution(performance)}", "muted", wrap=True)

    def _unit_choice(self, performance: Performance) -> Iterator[QWidget]:
        if any(figure.quantity.unit in SPEED_UNITS for figure in performance.figures):
            units = {unit: unit for unit in SPEED_UNITS}
            choice = Choice("Speed unit", units, lambda unit: self._desk.preferences.set(speed_unit=unit))
            choice.show_value(self._desk.options.speed_unit)
            yield choice

    def _differences(self, mine: Excerpt, theirs: Excerpt) -> Iterator[QWidget]:
        found, headings = differences(mine, theirs), ("This\nrun", "Other\nrun", "This −\nother")
        yield label(f"Against {theirs.caption}", "muted", wrap=True)
        if found.figures:
            yield judged_table("Both runs", headings, [figure_row(pair) for pair in found.figures])
            yield label(f"{wording.BANDS} {wording.DIFFERENCES}", "muted", wrap=True)
        if found.gates or found.gates_note:
            yield _heading("Gate by gate")
        if found.gates_note:
            yield label(found.gates_note, wrap=True)
        if found.gates:
            table = judged_table("Gate by gate", (*headings, "Since\ngate 1"), [gate_row(gap) for gap in found.gates])
            table.clicked.connect(lambda index: self._go_to(found.gates[index.row()].time_s))
            yield from (self._chart_view(gap_chart(found.gates)), table)

    def _details(self, mine: Excerpt, theirs: Excerpt | None) -> Iterator[QWidget]:
        performance = mine.shown
        if theirs is None or theirs.performance.sport != performance.sport:
            others = (figure for figure in performance.figures if figure not in performance.headline)
            for phase, figures in wording.by_phase(others).items():
                yield from (_heading(phase or "More figures"), figures_table(phase or "More figures", figures))
        yield from self._charts(performance, theirs.shown if theirs else None)
        for table in performance.tables:
            wide = len(table.columns) > MOST_COLUMNS_UPRIGHT and len(table.rows) > 1
            yield _heading(table.title, *[button("Whole table", partial(self._open_table, table))] if wide else [])
            self._tables.append(panel_table(table, self._go_to))
            yield self._tables[-1]
        if performance.differences:
            yield from (_heading("Left against right"), label(wording.balance(performance), wrap=True))
            rows = [wording.side_row(pair) for pair in performance.differences]
            yield judged_table("Left against right", ("Left", "Right", "L − R"), rows, "lr")
        if performance.left_out:
            yield _heading("Left out")
            for what, why in wording.left_out(performance):
                yield from (label(what, "strong", wrap=True), label(why, "muted", wrap=True))

    def _charts(self, mine: Performance, theirs: Performance | None) -> Iterator[QWidget]:
        charts = {each["title"]: each for each in run_charts(mine, theirs, MAP_ASPECT).values()}
        charts |= {f"{each['title']} over the cycle": each for each in cycle_charts(mine, theirs).values()}
        if not charts:
            return
        title = self._charted if self._charted in charts else next(iter(charts))
        view = self._chart_view(charts[title])

        def choose(title: str) -> None:
            self._charted = title
            view.show_chart(charts[title])

        choice = Choice("Chart", {title: title for title in charts}, choose)
        choice.show_value(title)
        yield from (_heading("Charts"), choice, view)
        if phases := wording.phases(mine):
            yield label(phases, "muted", wrap=True)

    def _chart_view(self, chart: Drawn) -> ChartView:
        view = ChartView(chart)
        view.seek.connect(self._go_to)
        return view

    def _go_to(self, time_s: float) -> None:
        self._desk.playhead.pause()
        self._desk.playhead.seek(time_s)

    def _follow(self) -> None:
        playhead = self._desk.playhead
        for table in self._tables:
            if table.isVisible():
                table.follow(playhead.time_s + playhead.frame_s / 2)

    def _enlarge(self) -> None:
        kinogram = Kinogram(self._desk, self._background, large=True)
        self._open_large("Key positions", scrolling(column(kinogram, None, margin=10)))
        self._large_kinogram = kinogram
        self._refresh()

    def _open_table(self, table: Table) -> None:
        self._open_large(table.title, RowsTable(table, self._go_to, turned=False))

    def _open_large(self, title: str, content: QWidget) -> None:
        self._close_large()
        self.large = QDialog(self)
        self.large.setWindowTitle(title)
        self.large.setLayout(column(content))
        self.large.resize(round(WINDOW_SHARE * self.window().width()), round(0.9 * self.window().height()))
        self.large.finished.connect(self._close_large)
        self.large.show()

    def _close_large(self) -> None:
        large, self.large, self._large_kinogram = self.large, None, None
        if large is not None:
            large.hide()
            large.deleteLater()


def _close(background: Background, *_: object) -> None:
    background.close()


def _excerpt(document: TakeDocument | None, speed_unit: str) -> Excerpt | None:
    """Of the result on the screen, which may lag behind the last change."""
    if document is None or document.shown is None:
        return None
    return cut(document.analysis or document.shown, speed_unit=speed_unit)


def _holder(layout: QLayout) -> QWidget:
    holder = QWidget()
    holder.setLayout(layout)
    return holder


def _heading(text: str, *tools: QWidget) -> QWidget:
    layout = row(label(text, "heading"), None, *tools)
    layout.setContentsMargins(0, 8, 0, 0)
    return _holder(layout)


def _cards(figures: tuple[Figure, ...]) -> QWidget:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(6)
    for index, figure in enumerate(figures):
        grid.addWidget(_card(figure), *divmod(index, 2))
        grid.setColumnStretch(index % 2, 1)
    return _holder(grid)


def _card(figure: Figure) -> QWidget:
    quantity, estimate = figure.quantity, figure.estimate
    value = label(quantity.with_unit(quantity.number(estimate.value)), "title")
    line = row(value, label(quantity.band(estimate.uncertainty), "muted"), None)
    line.setAlignment(Qt.AlignmentFlag.AlignBottom)
    basis = [label(figure.basis, "muted", wrap=True)] if figure.basis else []
    card = frame("card", column(label(quantity.label, "muted", wrap=True), line, *basis, None, margin=8, spacing=2))
    card.setToolTip(tooltip(quantity.meaning))
    card.setMinimumWidth(1)
    return card
