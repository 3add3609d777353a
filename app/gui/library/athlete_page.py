"""An athlete's page: their measures, one of them across the weeks, and every run."""

from datetime import date

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QKeySequence
from PySide6.QtWidgets import QHeaderView, QLayout, QLineEdit, QMenu, QTreeWidgetItem, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.actions import action
from kinefuse.app.gui.library.athlete_plot import TrendPlot
from kinefuse.app.gui.library.athlete_roster import Question, plain_list
from kinefuse.app.gui.library.athlete_runs import RunList
from kinefuse.app.gui.panels.athlete_fields import form
from kinefuse.app.gui.readouts import BLANK
from kinefuse.app.gui.widgets import (
    Choice,
    Tool,
    back_button,
    button,
    column,
    frame,
    label,
    line,
    restyle,
    row,
    tooltip,
)
from kinefuse.core.athletes import RunRecord
from kinefuse.core.athletes.trends import Trend
from kinefuse.core.common.parsing import parse_date
from kinefuse.core.export import wording
from kinefuse.core.export.season import (
    METHOD,
    Season,
    amount,
    cautions,
    change_sentence,
    sense,
    verdict,
)

SENSES = {1: "good", -1: "poor", 0: ""}
MEASURES_PX = 520
NO_RUNS = "No analysed run has this name yet. Open a take, and choose the name under Setup."


class AthletePage(QWidget):
    left = Signal()
    chosen = Signal(object)
    compared = Signal(object, object)
    exported = Signal(str)
    """The suffix of the file that is wanted."""
    redone = Signal(object)
    sought = Signal()
    forgotten = Signal(object)
    """Each of these but `sought` has RunRecords: one, two, or a list."""
    dated = Signal(object, object)
    """RunRecords, and the day on which they were filmed."""

    def __init__(self) -> None:
        super().__init__()
        self.season = Season("", [], [])
        self.trend: Trend | None = None
        self._trends: list[Trend] = []
        self.title, self.summary, self.status = line("title"), label(role="muted"), label(role="muted")
        self.movement = Choice("Movement", {}, lambda _: self._list_measures())
        self.measures = plain_list("Measures", ["Measure", "Latest day", "Since the first day"])
        self.measures.header().setStretchLastSection(False)
        self.measures.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.measures.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.measures.currentItemChanged.connect(self._show_measure)
        self.heading, self.best, self.cautions = line("title"), label(role="muted"), label(role="muted", wrap=True)
        self.changes = label(role="strong"), label(role="strong")
        for each in self.changes:
            each.setToolTip(tooltip(METHOD))
        self.plot, self.runs = TrendPlot(), RunList()
        self.plot.picked.connect(self.runs.choose)
        self.plot.opened.connect(self._open)
        self.runs.changed.connect(self._follow_choice)
        self.runs.activated.connect(self._open)
        self.hint = line("muted")
        self.open, self.compare = button("Open", self._open), button("Side by side", self._compare)
        self.seek = button("Find the folder…", self.sought.emit)
        self.forget = button("Forget", lambda: self.forgotten.emit([run for run in self.runs.chosen if run.away]))
        self.date = button("Set the date…", self._ask_day)
        self.redo = button("", lambda: self.redone.emit(self._old()))
        self.redo.setToolTip(tooltip("They have changed, or are from another version, so they are not counted."))
        self.export_menu = QMenu("Export", self)
        action(self.export_menu, "&Report (PDF)…", lambda: self.exported.emit(".pdf"))
        action(self.export_menu, "&Spreadsheet (XLSX)…", lambda: self.exported.emit(".xlsx"))
        self.setLayout(self._lay_out())

    def _lay_out(self) -> QLayout:
        back = back_button("Back to the athletes", self, self.left.emit)
        self.title.setMaximumWidth(MEASURES_PX)
        top = row(back, self.title, self.summary, None, self.status, self.redo, spacing=8)
        top.addWidget(Tool(self.export_menu, "export", "Export"))
        measures = frame("panel", column(self.movement, self.measures, margin=10))
        measures.setMaximumWidth(MEASURES_PX)
        words = column(row(self.heading, None, self.best), *self.changes, spacing=3)
        progress = frame("panel", inside := column(words, 4, self.plot, self.cautions, margin=14))
        inside.setStretchFactor(self.plot, 1)
        buttons = row(self.hint, self.seek, self.forget, self.date, self.compare, self.open)
        buttons.setStretchFactor(self.hint, 1)
        right = column(progress, frame("panel", column(self.runs, buttons, margin=10)), spacing=8)
        body = row(measures, right, spacing=8)
        for layout, shares in ((right, (3, 2)), (body, (2, 3))):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        return column(top, body, margin=8, spacing=8)

    def show_season(self, season: Season) -> None:
        """For the same athlete, the measure and the runs that were chosen stay so."""
        same = season.athlete == self.season.athlete
        movement = self.movement.currentText() if same and self.movement.currentText() in season.movements else None
        self.season = season
        self.title.setText(season.athlete)
        self.summary.setText(season.subtitle)
        self.movement.offer({name: name for name in season.movements})
        self.movement.show_value(movement or next(iter(season.movements), None))
        self.movement.setVisible(len(season.movements) > 1)
        self.export_menu.menuAction().setEnabled(bool(season.trends))
        self.redo.setText(f"Analyse {wording.counted(old := len(self._old()), 'run')} again")
        self.redo.setVisible(old > 0)
        self.runs.show_runs(season.runs)
        self._list_measures()

    def _list_measures(self) -> None:
        wanted = self.trend.key if self.trend else None
        self._trends = self.season.trends_of(self.movement.currentText())
        with QSignalBlocker(self.measures):
            self.measures.clear()
            self.measures.addTopLevelItems([_measure_item(trend) for trend in self._trends])
            place = next((place for place, trend in enumerate(self._trends) if trend.key == wanted), 0)
            self.measures.setCurrentIndex(self.measures.model().index(place, 0))
        self._show_measure()

    def _show_measure(self) -> None:
        item = self.measures.currentItem()
        self.trend = trend = self._trends[self.measures.indexOfTopLevelItem(item)] if item else None
        self.heading.setText(trend.label if trend else "")
        self.plot.show_trend(trend)
        self._say_changes(trend)
        self.runs.show_trend(trend)
        self._follow_choice()

    def _say_changes(self, trend: Trend | None) -> None:
        steps = [step for step in dict.fromkeys((trend.since_last, trend.since_first)) if step] if trend else []
        said = [(change_sentence(trend, step), sense(trend, step)) for step in steps if trend]
        if not said:
            said = [("A change shows once two days have runs that count." if self.season.runs else NO_RUNS, 0)]
        for each, (words, direction) in zip(self.changes, [*said, ("", 0)], strict=False):
            each.setText(words)
            restyle(each, grade=SENSES[direction])
        best = trend.best if trend else None
        day = f" on {wording.day(best.run.day)}" if best and best.run.day else ""
        self.best.setText(f"Best: {amount(trend.quantity, best.reading)}{day}" if trend and best else "")
        self.cautions.setText(" ".join(cautions(trend)) if trend else "")
        self.cautions.setVisible(bool(self.cautions.text()))

    def _pair(self) -> list[RunRecord]:
        """The two that are chosen, the later first, or the one that is chosen and the best."""
        chosen, best = self.runs.chosen, self.trend.best if self.trend else None
        pair = [*chosen, best.run] if len(chosen) == 1 and best and best.run.key != chosen[0].key else chosen
        return pair if len(pair) == 2 and not any(run.away for run in pair) else []

    def _old(self) -> list[RunRecord]:
        within_reach = [(run, run.result) for run in self.season.runs if not run.away]
        current = {
            made_by for made_by in {result.made_by for _, result in within_reach if result} if made_by.is_current
        }
        return [run for run, result in within_reach if result and (result.outdated or result.made_by not in current)]

    def _follow_choice(self) -> None:
        chosen = self.runs.chosen
        away = any(run.away for run in chosen)
        self.plot.show_chosen(chosen)
        self.open.setEnabled(len(chosen) == 1 and not away)
        self.compare.setEnabled(bool(self._pair()))
        self.compare.setText("Beside the best" if len(chosen) == 1 and self._pair() else "Side by side")
        self.seek.setVisible(away)
        self.forget.setVisible(away)
        self.date.setVisible(not away and any(run.day is None for run in chosen))
        second = QKeySequence(Qt.KeyboardModifier.ControlModifier.value).toString(
            QKeySequence.SequenceFormat.NativeText
        )
        hint = f"Choose a run, and a second one with {second.rstrip('+')}." * (len(self.season.runs) > 1)
        self.hint.setText("Connect its disk, or say where it was moved." if away else hint)

    def _open(self) -> None:
        if self.open.isEnabled():
            self.chosen.emit(self.runs.chosen[0])

    def _ask_day(self) -> None:
        runs = [run for run in self.runs.chosen if run.day is None]
        day = QLineEdit(placeholderText=f"Such as {wording.day(date.today())}")
        title, fields = f"Date {wording.counted(len(runs), 'run')}", form({"Filmed on": day})
        Question(self, title, [fields], "Save", lambda: self.dated.emit(runs, parse_date(day.text()))).open()
        day.setFocus()

    def _compare(self) -> None:
        self.compared.emit(*self._pair())


def _measure_item(trend: Trend) -> QTreeWidgetItem:
    step = trend.since_first
    latest = amount(trend.quantity, trend.days[-1].mean) if trend.days else BLANK
    item = QTreeWidgetItem([trend.label, latest, verdict(trend, step) if step and not step.change.doubt else BLANK])
    item.setToolTip(0, tooltip(". ".join(filter(None, (trend.label, trend.quantity.meaning)))))
    item.setToolTip(2, tooltip(change_sentence(trend, step) if step else ""))
    if sense(trend, step) or not (step and step.change.clear):
        item.setForeground(2, QColor(theme.current().grade(SENSES[sense(trend, step)])))
    return item
