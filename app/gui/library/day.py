"""A day: its runs, their state, and the queue that analyses them."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from kinefuse.app.gui.library.pictures import SHARPNESS, portrait, thumbnail
from kinefuse.app.gui.library.run_table import PICTURE, RunRow, RunTable
from kinefuse.app.gui.panels.quality import GRADES
from kinefuse.app.gui.panels.status import progress_text
from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.analyser import Analyser
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.preferences import Preferences
from kinefuse.app.gui.state.worker import Job, Outcome
from kinefuse.app.gui.widgets import back_button, button, column, frame, label, line, menu_text, popup_menu, row
from kinefuse.core.athletes import remembered, runs_of, with_athlete
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.units import with_speeds_in
from kinefuse.core.storage import TakeStore
from kinefuse.core.storage.state import RunState, run_states
from kinefuse.core.takes.day import Day, DayTake


class DayPage(QWidget):
    chosen = Signal(object)
    left = Signal()
    sorting_wanted = Signal()

    def __init__(self, analyser: Analyser, preferences: Preferences) -> None:
        super().__init__()
        self.takes: dict[Address, DayTake] = {}
        self.background, self.pictures, self.saver = Background(self), Background(self), Background(self)
        self._analyser, self._preferences = analyser, preferences
        self._names: dict[Address, str] = {}
        self._states: dict[Address, list[RunState]] = {}
        self._errors: dict[Address, str] = {}
        self._icons: dict[object, QIcon | None] = {}
        self._roster: list[str] = []
        self.title, self.summary, self.strays = line("title"), label(role="muted"), line("muted")
        self.list = RunTable()
        self.list.itemActivated.connect(self._open)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._offer_athletes)
        self.analyse_all, self.stop = button("Analyse all", self._queue, "primary"), button("Stop", self.stop_all)
        self.sort_again = button("Sort again", self.sorting_wanted.emit)
        self.who = button("Who is this?", lambda: self.athletes_menu().popup(self.who.mapToGlobal(QPoint(0, 30))))
        back = back_button("Back to the start page", self, self.left.emit)
        tools = (self.sort_again, self.who, button("Open", self._open), self.stop, self.analyse_all)
        top = row(back, self.title, self.summary, None, *tools)
        self.setLayout(column(top, frame("panel", column(self.list, margin=10)), self.strays, margin=8, spacing=8))
        analyser.changed.connect(self._refresh)
        analyser.ended.connect(self._note)
        preferences.changed.connect(self._refresh)

    @property
    def runs(self) -> dict[Address, str]:
        """With what the list calls each."""
        return {each.address: ", ".join(filter(None, (each.name, each.athlete))) for each in self._rows()}

    def show_day(self, place: Address, day: Day) -> None:
        self.takes = {Address(take.folder, take.files): take for take in day.takes}
        self._names = {address: _name(take, place) for address, take in self.takes.items()}
        self._states, self._icons = {}, {}
        self.title.setText(place.folder.name)
        self.strays.setText(f"Left out: {' '.join(stray.reason for stray in day.strays)}")
        self.strays.setVisible(bool(day.strays))
        self.sort_again.setVisible(any(take.videos for take in day.takes))
        self.list.reset_order()
        self.look_again()

    def look_again(self, only: Address | None = None) -> None:
        for take in self.takes if only is None else self.takes.keys() & {only.take}:
            self.background.run(partial(_look_at, take), partial(self._learn, take))
        if self.takes:
            self._read_roster()
        self._refresh()

    def stop_all(self) -> None:
        for address in self._addresses():
            self._analyser.cancel(address)

    def athletes_menu(self) -> QMenu:
        menu = popup_menu(self)
        for name in self._roster:
            menu.addAction(menu_text(name), partial(self.name_runs, name))
        menu.addSeparator()
        menu.addAction("Someone new…", self._ask_name)
        return menu

    def name_runs(self, name: str) -> None:
        """The selected ones, which also get that athlete's height and mass."""
        for address in self.list.selected:
            self.saver.run(partial(_give_name, address, name), partial(self._after_naming, address))

    def _after_naming(self, address: Address, _: None) -> None:
        """Another height changes the figures, so a run that had them is brought up to date."""
        state = self._addresses().get(address)
        was_due = self._analyser.has(address) or bool(state and state.grade)

        def learn(states: list[RunState]) -> None:
            if was_due and not any(each.up_to_date for each in states if each.run == address.run):
                self._analyser.submit(Job(address))
            self._learn(address.take, states)

        self.background.run(partial(_look_at, address.take), learn)
        self._read_roster()

    def _read_roster(self) -> None:
        self.background.run(remembered, lambda known: setattr(self, "_roster", [each.name for each in known]))

    def _ask_name(self) -> None:
        name, is_given = QInputDialog.getText(self, "Who is this?", "Name")
        if is_given and name.strip():
            self.name_runs(name)

    def _offer_athletes(self, at: QPoint) -> None:
        if self.list.selected:
            self.athletes_menu().popup(self.list.viewport().mapToGlobal(at))

    def _learn(self, take: Address, states: list[RunState]) -> None:
        self._states[take] = states
        self._refresh()

    def _note(self, job: Job, outcome: Outcome) -> None:
        if job.address.take in self.takes:
            self._errors[job.address] = outcome.error or " ".join(outcome.notices)
            self.look_again(job.address)

    def _open(self) -> None:
        if (address := self.list.current) is not None:
            self.chosen.emit(address)

    def _addresses(self) -> dict[Address, RunState | None]:
        """None until the take has been looked at."""
        found: dict[Address, RunState | None] = {}
        for take in self.takes:
            if take not in self._states:
                found[take] = None
            found |= {replace(take, run=state.run): state for state in self._states.get(take, ())}
        return found

    def _to_do(self) -> list[Address]:
        due = (
            address for address, state in self._addresses().items() if not state or state.older or not state.up_to_date
        )
        return [address for address in due if not self._analyser.has(address)]

    def _queue(self) -> None:
        for address in self._to_do():
            self._analyser.submit(Job(address, redo_older=True))

    def _refresh(self) -> None:
        states = self._addresses()
        self.list.show_rows(self._rows())
        done = sum(bool(state and state.up_to_date) for state in states.values())
        self.summary.setText(f"{done} of {len(states)} runs analysed")
        self.stop.setVisible(any(map(self._analyser.has, states)))
        self.analyse_all.setEnabled(bool(self._to_do()))

    def _rows(self) -> list[RunRow]:
        days = {take.time.date() for take in self.takes.values() if take.time}
        rows = []
        for address, known in self._addresses().items():
            take, state = self.takes[address.take], known or RunState()
            rows.append(
                RunRow(
                    address,
                    ", ".join(filter(None, (self._names[address.take], state.title))),
                    take.time.strftime("%H:%M" if len(days) < 2 else "%d %b") if take.time else "",
                    state.athlete,
                    state.movement,
                    with_speeds_in(self._preferences.options.speed_unit, state.figures),
                    *self._describe(address, known),
                    self._icon(take, state) if known else None,
                )
            )
        return rows

    def _icon(self, take: DayTake, state: RunState) -> QIcon | None:
        """Of the athlete once they have been found, and until then of the first video."""
        key = state.sighting or next(iter(take.videos), None)
        if key is not None and key not in self._icons:
            self._icons[key] = None
            job = partial(thumbnail, key) if isinstance(key, Path) else partial(portrait, key)
            self.pictures.run(partial(job, PICTURE), partial(self._keep_icon, key))
        return self._icons.get(key)

    def _keep_icon(self, key: object, image: QImage | None) -> None:
        if image is not None:
            icon, pixmap = QIcon(), QPixmap(PICTURE * SHARPNESS)  # All of one size, so that the names line up.
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.drawImage(pixmap.rect().center() - image.rect().center(), image)
            for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):  # Or the selected one is tinted.
                icon.addPixmap(pixmap, mode)
            self._icons[key] = icon
            self._refresh()

    def _describe(self, address: Address, state: RunState | None) -> tuple[str, str]:
        """The state in words, and the grade whose colour it has."""
        if self._analyser.has(address):
            return progress_text(self._analyser) if self._analyser.is_running(address) else "Waiting", ""
        if state is None:
            return "", ""
        if state.up_to_date and state.grade:
            older = ", from another version" * state.older
            return f"● {GRADES.get(state.grade, 'Analysed')}{older}", state.grade
        if problem := state.problem or self._errors.get(address):
            return problem, "poor"
        if state.grade:
            return "Changed since it was analysed", ""
        return f"Not analysed. {note}" if (note := self.takes[address.take].note) else "Not analysed", ""


def _name(take: DayTake, place: Address) -> str:
    if take.files is None and take.folder != place.folder and take.folder.is_relative_to(place.folder):
        return str(take.folder.relative_to(place.folder))
    return take.name


def _look_at(take: Address) -> list[RunState]:
    with suppress(KinefuseError):  # That is how the athletes' pages learn of a day that was moved.
        runs_of(take.folder, take.files)
    return run_states(take.folder, take.files)


def _give_name(address: Address, name: str) -> None:
    store = TakeStore(address.folder, address.files, address.run)
    work = store.load_work()[0]
    store.save_work(replace(work, settings=with_athlete(work.settings, name, remembered())), work)
