"""Opening takes and days, and moving between their pages."""

import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QStackedWidget, QWidget

from kinefuse.app.gui.library.athletes import AthletePages
from kinefuse.app.gui.library.day import DayPage
from kinefuse.app.gui.library.sorting import SortingPage
from kinefuse.app.gui.messages import Banner
from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.document import Loaded, load
from kinefuse.app.gui.state.preferences import Preferences, Recent
from kinefuse.app.gui.state.worker import Job, Outcome
from kinefuse.app.gui.workbench import Workbench
from kinefuse.core.common.progress import Reporter
from kinefuse.core.storage.day import open_day
from kinefuse.core.takes.day import Day, DayTake
from kinefuse.core.takes.take import is_all_of_a_take, loose_videos

T = TypeVar("T")
QUIET_S = 0.7
"""Sorting tells of its progress no sooner, and no oftener."""


class Takes(QObject):
    _fetched = Signal(str)

    def __init__(self, pages: QStackedWidget, banner: Banner, preferences: Preferences) -> None:
        super().__init__(pages)
        self._pages, self._banner, self._preferences = pages, banner, preferences
        self.desk = Desk(preferences, self)
        self.bench, self.day = Workbench(self.desk), DayPage(self.desk.analyser, preferences)
        self.sorting, self.athletes = SortingPage(), AthletePages(preferences, self.desk.analyser)
        self.background = Background(self)
        self._superseded = threading.Event()
        self._day: tuple[Address, Day] | None = None
        self._progress = ""
        self._came_from_athletes = False
        self._last_failure = ""
        for page in (self.bench, self.day, self.sorting, self.athletes):
            pages.addWidget(page)
        self.background.failed.connect(partial(banner.say, is_error=True))
        self._fetched.connect(self._tell_progress)
        for background in (self.day.background, self.day.saver):
            background.failed.connect(partial(banner.say, is_error=True))
        self.sorting.said.connect(banner.say)
        self.desk.said.connect(banner.say)
        self.desk.files_changed.connect(self._reopen)
        self.desk.analyser.ended.connect(self._retract_failure)
        self.bench.left.connect(self.close_take)
        self.day.chosen.connect(self.open_run)
        self.day.left.connect(self._leave_day)
        self.day.sorting_wanted.connect(self.sort_again)
        self.sorting.confirmed.connect(partial(self._reopen_day, or_sort=True))
        self.sorting.left.connect(partial(self._reopen_day, or_sort=False))
        self.athletes.said.connect(banner.say)
        self.athletes.chosen.connect(self.open_run)
        self.athletes.compared.connect(self.open_run)
        self.athletes.left.connect(self._leave_athletes)

    @property
    def _home(self) -> QWidget | None:
        return self.day if self.day.takes else self.sorting if self._day else self._pages.widget(0)

    def open(self, address: Address) -> None:
        """Whatever is there: a take, a day's takes, or videos to sort. `address.files` may name folders too."""
        if self.save():
            self._banner.hide()
            self._latest(partial(_look_into, address), partial(self._show, address))

    def open_run(self, address: Address, beside: Address | None = None) -> None:
        def show(loaded: Loaded) -> None:
            self._show(address, loaded)
            if beside is not None:
                self.compare(beside)

        if self.save():
            self._banner.hide()
            self._latest(lambda _: load(address), show)

    def show_athletes(self) -> None:
        """With no take open, since renaming an athlete writes to their takes."""
        if self.save():
            self._superseded.set()
            self.desk.open(None)
            self._banner.hide()
            self._turn_to(self.athletes)
            self.athletes.show_roster()

    def open_sample(self) -> None:
        def fetch(reporter: Reporter) -> Path:
            from kinefuse.core.inference.sample import sample_take  # Loads the network library.

            return sample_take(reporter)

        self._latest(fetch, lambda folder: self.open(Address(folder)), "Getting the sample")

    def compare(self, address: Address) -> None:
        if self.desk.document is not None and address == self.desk.document.address:
            self._banner.say("That is the take that is open. Choose another one to compare it with.")
        else:
            self._latest(lambda _: load(address), lambda loaded: self.desk.compare(loaded))

    def sort_again(self) -> None:
        """The day that is open, or else the videos that were taken for one take."""
        if self._day is None and (document := self.desk.document) is not None:
            take = document.address.take
            videos = tuple(loose_videos(take.folder, take.files))
            found: tuple[Address, Day] | None = take, Day((DayTake(take.folder, take.files, videos=videos),))
        else:
            found = self._day
        if found is None or not any(take.videos for take in found[1].takes):
            self._banner.say("Open a folder of videos first.")
        elif self.save():
            self.day.stop_all()
            self._day = found
            self._show_sorting()

    def close_take(self) -> None:
        if self.save():
            self._superseded.set()
            last = self.desk.document.address if self.desk.document else None
            self.desk.open(None)
            self._banner.hide()
            self.day.look_again(last)
            self._turn_to(self.athletes if self._came_from_athletes else self._home)

    def save(self) -> bool:
        """False if the work could not be saved and the user would rather stay."""
        if (focused := self.bench.focusWidget()) is not None:
            focused.clearFocus()  # Enters what is half typed.
        problem = self.desk.document.save_now() if self.desk.document else None
        if problem is None:
            return True
        buttons = QMessageBox.StandardButton
        box = QMessageBox(QMessageBox.Icon.Warning, "Not saved", "", buttons.Discard | buttons.Cancel, self._pages)
        box.setTextFormat(self._banner.text.textFormat())
        box.setText(f"{problem}\n\nYour latest changes are lost if you go on.")
        box.setDefaultButton(buttons.Cancel)
        discard = box.exec() == buttons.Discard
        box.deleteLater()
        return discard

    def close(self) -> None:
        self._superseded.set()
        for page in (self.sorting, self.day):
            page.saver.wait()
            for background in page.findChildren(Background):
                background.close()
        self.bench.keep_layout()
        self.bench.close_export()
        self.athletes.close_work()
        self.desk.close()
        self.background.close()
        if (application := QCoreApplication.instance()) is not None:
            for background in application.findChildren(Background):  # An export's thread outlives its dialog.
                background.close()

    def _latest(self, job: Callable[[Reporter], T], done: Callable[[T], object], what: str = "Sorting") -> None:
        """A slow answer to an earlier request must not replace what was asked for since."""
        self._superseded.set()
        self._superseded = superseded = threading.Event()
        told_s = time.monotonic()

        def tell(_: str, share: float) -> None:
            nonlocal told_s
            if time.monotonic() - told_s > QUIET_S:
                told_s = time.monotonic()
                self._fetched.emit(f"{what}: {share:.0%}")

        def finish(result: T) -> None:
            self._banner.take_back(self._progress)
            if not superseded.is_set():
                done(result)

        self._pages.setCursor(Qt.CursorShape.BusyCursor)
        self.background.run(partial(job, Reporter(tell, superseded)), finish)
        self.background.run(lambda: None, lambda _: None if self.background.pending else self._pages.unsetCursor())

    def _tell_progress(self, text: str) -> None:
        self._progress = text
        self._banner.say(text)

    def _show(self, address: Address, found: Loaded | Day) -> None:
        if not self.save():
            return
        if isinstance(found, Day):
            self._day = address, found
            (self._show_sorting if found.is_guess else self._show_day)()
        else:
            address = found.address
            if (page := self._pages.currentWidget()) is not self.bench:
                self._came_from_athletes = page is self.athletes
            if page is self.sorting or not (address.take in self.day.takes or self._came_from_athletes):
                self._forget_day()
            self.desk.open(found)
            self._turn_to(self.bench)
            self.bench.player.timeline.setFocus()
        if isinstance(found, Day) or self._day is None:  # Or a day's runs would push all else off the list.
            files = tuple(map(str, address.files or ()))
            self._preferences.remember(Recent(str(address.folder), files or None, is_day=isinstance(found, Day)))

    def _show_day(self) -> None:
        if self._day is not None:
            self.desk.open(None)
            self.day.show_day(*self._day)
            self._turn_to(self.day)
            self.day.list.setFocus()

    def _show_sorting(self) -> None:
        if self._day is not None:
            self.desk.open(None)
            self.day.takes = {}
            self.sorting.show_day(self._day[0].folder.name, self._day[1])
            self._turn_to(self.sorting)
            self.sorting.confirm.setFocus()

    def _reopen_day(self, or_sort: bool) -> None:
        """After the sorting page. A day that is still a guess when the coach goes back is closed."""

        def look(address: Address, reporter: Reporter) -> Loaded | Day:
            self.sorting.saver.wait()
            return _look_into(address, reporter)

        if self._day is not None and (or_sort or not self._day[1].is_guess):
            self._latest(partial(look, self._day[0]), partial(self._show, self._day[0]))
        else:
            self._leave_day()

    def _reopen(self) -> None:
        if self.desk.document is not None and not self.background.pending:
            self.desk.document.cancel()
            self.open_run(self.desk.document.address)

    def _leave_athletes(self) -> None:
        self.day.look_again()
        self._turn_to(self._home)

    def _leave_day(self) -> None:
        self._forget_day()
        self._turn_to(self._pages.widget(0))

    def _forget_day(self) -> None:
        self._day, self.day.takes = None, {}

    def _turn_to(self, page: QWidget | None) -> None:
        if page is not None:
            self._pages.setCurrentWidget(page)

    def _retract_failure(self, job: Job, outcome: Outcome) -> None:
        if self.desk.document is not None and job.address == self.desk.document.address:
            if outcome.analysis is not None:
                self._banner.take_back(self._last_failure)
            self._last_failure = outcome.error


def _look_into(address: Address, reporter: Reporter) -> Loaded | Day:
    if address.run != 1:
        return load(address)
    if address.files and is_all_of_a_take(address.folder, address.files):
        return load(Address(address.folder))
    day = open_day(address.files or [address.folder], reporter, to_confirm=True)
    if len(day.takes) == 1 and not day.is_guess and not day.strays:
        only = day.takes[0]
        if only.files == address.files and (only.files or only.folder == address.folder):
            return load(address)
    return day
