"""A day's folder: its takes, their state, and the queue that analyses them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.panels.quality import GRADES
from kinefuse.app.gui.panels.status import progress_text
from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.analyser import Analyser
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.worker import Job, Outcome
from kinefuse.app.gui.widgets import Tool, button, column, frame, label, named, row, tooltip
from kinefuse.core.storage.state import TakeState, take_state


class DayPage(QWidget):
    chosen = Signal(object)
    left = Signal()

    def __init__(self, analyser: Analyser) -> None:
        super().__init__()
        self.takes: list[Path] = []
        self.background = Background(self)
        self._analyser = analyser
        self._states: dict[Path, TakeState] = {}
        self._errors: dict[Path, str] = {}
        self.title, self.summary = label(role="title"), label(role="muted")
        self.list = named(QTreeWidget(), "Takes")
        self.list.setRootIsDecorated(False)
        self.list.setProperty("role", "roomy")
        self.list.setHeaderLabels(["Take", "Athlete", "Views", "State"])
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        for index, width in enumerate((300, 200, 70)):
            self.list.setColumnWidth(index, width)
        self.list.itemActivated.connect(self._open)
        self.analyse_all, self.stop = button("Analyse all", self._queue, "primary"), button("Stop", self._stop)
        back = QAction("Back to the start page", self)
        back.triggered.connect(self.left)
        top = row(
            Tool(back, "back"), self.title, self.summary, None, button("Open", self._open), self.stop, self.analyse_all
        )
        self.setLayout(column(top, frame("panel", column(self.list, margin=10)), margin=8, spacing=8))
        analyser.changed.connect(self._refresh)
        analyser.ended.connect(self._note)

    def show_takes(self, folder: Path, takes: list[Path]) -> None:
        self.takes, self._states = takes, {}
        self.title.setText(folder.name)
        self.list.clear()
        self.list.addTopLevelItems([QTreeWidgetItem([str(take.relative_to(folder))]) for take in takes])
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.look_again()

    def look_again(self) -> None:
        for take in self.takes:
            self._look_at(take)
        self._refresh()

    def _look_at(self, take: Path) -> None:
        self.background.run(partial(take_state, take), partial(self._learn, take))

    def _learn(self, take: Path, state: TakeState) -> None:
        self._states[take] = state
        self._refresh()

    def _note(self, job: Job, outcome: Outcome) -> None:
        if job.address.files is None and job.address.folder in self.takes:
            self._errors[job.address.folder] = outcome.error or " ".join(outcome.notices)
            self._states.pop(job.address.folder, None)
            self._look_at(job.address.folder)

    def _open(self) -> None:
        if (index := self.list.currentIndex().row()) >= 0:
            self.chosen.emit(self.takes[index])

    def _to_do(self) -> list[Path]:
        waiting = [take for take in self.takes if not self._analyser.has(Address(take))]
        return [
            take for take in waiting if not (state := self._states.get(take)) or state.older or not state.up_to_date
        ]

    def _queue(self) -> None:
        for take in self._to_do():
            self._analyser.submit(Job(Address(take), redo_older=True))

    def _stop(self) -> None:
        for take in self.takes:
            self._analyser.cancel(Address(take))

    def _refresh(self) -> None:
        for index, take in enumerate(self.takes):
            if (item := self.list.topLevelItem(index)) is not None:
                state, (text, grade) = self._states.get(take, TakeState()), self._describe(take)
                for place, cell in enumerate((state.athlete, str(state.views or ""), text), 1):
                    item.setText(place, cell)
                item.setToolTip(3, tooltip(text))
                item.setData(3, Qt.ItemDataRole.ForegroundRole, QColor(theme.current().grade(grade)))
        done = sum(self._states.get(take, TakeState()).up_to_date for take in self.takes)
        self.summary.setText(f"{done} of {len(self.takes)} takes analysed")
        self.stop.setVisible(any(self._analyser.has(Address(take)) for take in self.takes))
        self.analyse_all.setEnabled(bool(self._to_do()))

    def _describe(self, take: Path) -> tuple[str, str]:
        """The state in words, and the grade whose colour it has."""
        state = self._states.get(take)
        if self._analyser.has(Address(take)):
            return progress_text(self._analyser) if self._analyser.is_running(Address(take)) else "Waiting", ""
        if state is None:
            return "", ""
        if state.up_to_date and state.grade:
            older = ", from another version" * state.older
            return f"● {GRADES.get(state.grade, 'Analysed')}{older}", state.grade
        if problem := state.problem or self._errors.get(take):
            return problem, "poor"
        return "Changed since it was analysed" if state.grade else "Not analysed", ""
