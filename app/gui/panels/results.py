"""The side panel with a take's key figures, tables and curves."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from kinefuse.app.gui.panels.cycle_view import CycleView
from kinefuse.app.gui.panels.tables import rows_table, sides_table
from kinefuse.app.gui.widgets import Choice, button, clear, column, frame, label, row, scrolling, tooltip
from kinefuse.core.export import wording
from kinefuse.core.sports import SPORTS
from kinefuse.core.sports.result import Figure, Performance, Sequence

if TYPE_CHECKING:
    from kinefuse.core.analysis.result import Analysis

THIRD_OF_PANEL_TEXT_PX = 70
"""What fits on a button when three share the narrowest panel."""


class ResultsPanel(QWidget):
    seek = Signal(float)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._performance: Performance | None = None
        self._outdated = True
        self._plotted = ""
        self._content = column(spacing=8)
        self.setLayout(column(scrolling(column(self._content, None, margin=10))))

    def show_analysis(self, analysis: "Analysis | None") -> None:
        performance = analysis.performance if analysis else None
        if performance is not self._performance:
            self._performance, self._outdated = performance, True
            if self.isVisible():
                self._refill()

    def showEvent(self, event: QShowEvent) -> None:
        """A hidden tab is filled only when it is looked at, so that it does not slow the opening of a take."""
        if self._outdated:
            self._refill()
        super().showEvent(event)

    def _refill(self) -> None:
        self._outdated = False
        clear(self._content)
        waiting = "Steps, turns and repetitions appear here once the take is analysed."
        for widget in self._parts(self._performance) if self._performance else [label(waiting, "muted", wrap=True)]:
            self._content.addWidget(widget)

    def _parts(self, performance: Performance) -> Iterator[QWidget]:
        yield label(performance.title, "title")
        if performance.sport != performance.suggested_sport:
            yield label(f"The movement suggests {SPORTS[performance.suggested_sport].label}.", "muted", wrap=True)
        for warning in performance.warnings:
            yield frame("warning", column(label(warning, wrap=True), margin=8))
        if performance.figures:
            yield _grid([_card(figure) for figure in performance.figures], 2)
            yield label(f"{wording.BANDS} {wording.resolution(performance)}", "muted", wrap=True)
        for sequence in performance.sequences:
            yield from (_heading(sequence.title), self._moments(sequence))
        for table in performance.tables:
            yield from (_heading(table.title), rows_table(table, self.seek.emit))
        if performance.plots:
            yield from self._curves(performance)
        if performance.differences:
            yield from (_heading("Left against right"), label(wording.balance(performance), wrap=True))
            yield sides_table(performance.differences)
        if performance.left_out:
            yield _heading("Left out")
            for what, why in wording.left_out(performance):
                yield from (label(what, "strong", wrap=True), label(why, "muted", wrap=True))

    def _moments(self, sequence: Sequence) -> QWidget:
        buttons = [button(m.label, partial(self.seek.emit, m.time_s)) for m in sequence.moments]
        longest_px = max((self.fontMetrics().horizontalAdvance(m.label) for m in sequence.moments), default=0)
        return _grid(list(buttons), 3 if longest_px <= THIRD_OF_PANEL_TEXT_PX else 2)

    def _curves(self, performance: Performance) -> Iterator[QWidget]:
        plots = {plot.quantity.key: plot for plot in performance.plots}
        shown = plots.get(self._plotted, performance.plots[0])
        view = CycleView(shown)

        def choose(key: str) -> None:
            self._plotted = key
            view.show_plot(plots[key])

        choice = Choice("Curve", {key: plot.quantity.heading for key, plot in plots.items()}, choose)
        choice.show_value(shown.quantity.key)
        yield from (_heading("Over the cycle: mean and spread"), choice, view)


def _heading(text: str) -> QLabel:
    heading = label(text, "heading")
    heading.setContentsMargins(0, 8, 0, 0)
    return heading


def _card(figure: Figure) -> QWidget:
    quantity, estimate = figure.quantity, figure.estimate
    value, band = (
        label(quantity.with_unit(quantity.number(estimate.value)), "title"),
        quantity.band(estimate.uncertainty),
    )
    line = row(value, label(band, "muted"), None)
    line.setAlignment(Qt.AlignmentFlag.AlignBottom)
    card = frame("card", column(label(quantity.label, "muted"), line, margin=8, spacing=2))
    card.setToolTip(tooltip(quantity.meaning))
    return card


def _grid(widgets: list[QWidget], columns: int) -> QWidget:
    holder = QWidget()
    grid = QGridLayout(holder)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(6)
    for index, widget in enumerate(widgets):
        widget.setMinimumWidth(1)
        grid.addWidget(widget, *divmod(index, columns))
        grid.setColumnStretch(index % columns, 1)
    return holder
