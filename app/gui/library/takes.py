"""Opening takes and days, and moving between their pages."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QStackedWidget, QWidget

from kinefuse.app.gui.library.day import DayPage
from kinefuse.app.gui.messages import Banner
from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.document import Loaded, load
from kinefuse.app.gui.state.preferences import Preferences, Recent
from kinefuse.app.gui.state.worker import Job, Outcome
from kinefuse.app.gui.workbench import Workbench
from kinefuse.core.common.progress import Reporter
from kinefuse.core.takes.take import find_takes

T = TypeVar("T")


class Takes(QObject):
    _fetched = Signal(str)

    def __init__(self, pages: QStackedWidget, banner: Banner, preferences: Preferences) -> None:
        super().__init__(pages)
        self._pages, self._banner, self._preferences = pages, banner, preferences
        self.desk = Desk(preferences, self)
        self.bench, self.day = Workbench(self.desk), DayPage(self.desk.analyser)
        self.background = Background(self)
        self._closing = threading.Event()
        self._request = 0
        self._last_failure = ""
        for page in (self.bench, self.day):
            pages.addWidget(page)
        self.background.failed.connect(partial(banner.say, is_error=True))
        self._fetched.connect(banner.say)
        self.desk.said.connect(banner.say)
        self.desk.files_changed.connect(self._reopen)
        self.desk.analyser.ended.connect(self._retract_failure)
        self.bench.left.connect(self.close_take)
        self.day.chosen.connect(lambda folder: self.open(Address(folder)))
        self.day.left.connect(self._leave_day)

    def open(self, address: Address) -> None:
        """A take, or a day's folder of them."""
        if self.save():
            self._banner.hide()
            self._latest(partial(_look_into, address), partial(self._show, address))

    def open_sample(self) -> None:
        def fetch() -> Path:
            from kinefuse.core.inference.sample import sample_take  # Loads the network library.

            return sample_take(
                Reporter(lambda _, done: self._fetched.emit(f"Getting the sample: {done:.0%}"), self._closing)
            )

        self._latest(fetch, lambda folder: self.open(Address(folder)))

    def compare(self, address: Address) -> None:
        if self.desk.document is not None and address == self.desk.document.address:
            self._banner.say("That is the take that is open. Choose another one to compare it with.")
        else:
            self._latest(partial(load, address), lambda loaded: self.desk.compare(loaded))

    def close_take(self) -> None:
        if self.save():
            self._request += 1
            self.desk.open(None)
            self._banner.hide()
            self.day.look_again()
            self._turn_to(self.day if self.day.takes else self._pages.widget(0))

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
        self._closing.set()
        self.bench.keep_layout()
        self.bench.close_export()
        self.desk.close()
        self.background.close()
        self.day.background.close()
        if (application := QCoreApplication.instance()) is not None:
            for background in application.findChildren(Background):  # An export's thread outlives its dialog.
                background.close()

    def _latest(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        """A slow answer to an earlier request must not replace what was asked for since."""
        self._request = request = self._request + 1
        self._pages.setCursor(Qt.CursorShape.BusyCursor)
        self.background.run(job, lambda result: request == self._request and done(result))
        self.background.run(lambda: None, lambda _: None if self.background.pending else self._pages.unsetCursor())

    def _show(self, address: Address, found: Loaded | list[Path]) -> None:
        if not self.save():
            return
        if isinstance(found, list):
            self.desk.open(None)
            self.day.show_takes(address.folder, found)
            self._turn_to(self.day)
            self.day.list.setFocus()
        else:
            if address.folder not in self.day.takes:
                self.day.takes = []
            self.desk.open(found)
            self._turn_to(self.bench)
            self.bench.player.timeline.setFocus()
        files = tuple(map(str, address.files or ()))
        self._preferences.remember(Recent(str(address.folder), files or None, is_day=isinstance(found, list)))

    def _reopen(self) -> None:
        if self.desk.document is not None and not self.background.pending:
            self.desk.document.cancel()
            self.open(self.desk.document.address)

    def _leave_day(self) -> None:
        self.day.takes = []
        self._turn_to(self._pages.widget(0))

    def _turn_to(self, page: QWidget | None) -> None:
        if page is not None:
            self._pages.setCurrentWidget(page)

    def _retract_failure(self, job: Job, outcome: Outcome) -> None:
        if self.desk.document is not None and job.address == self.desk.document.address:
            if outcome.analysis is not None:
                self._banner.take_back(self._last_failure)
            self._last_failure = outcome.error


def _look_into(address: Address) -> Loaded | list[Path]:
    takes = find_takes(address.folder) if address.files is None else []
    return takes if takes and takes != [address.folder] else load(address)
