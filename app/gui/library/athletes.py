"""The roster and an athlete's page. Each shows what the index holds at once, and again when it has seen the takes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QStackedWidget

from kinefuse.app.gui.library.athlete_page import AthletePage
from kinefuse.app.gui.library.athlete_roster import RosterPage
from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.analyser import Analyser
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.preferences import Preferences
from kinefuse.app.gui.state.worker import Job, Outcome
from kinefuse.core import athletes
from kinefuse.core.athletes import Athlete, RunRecord
from kinefuse.core.common.progress import Reporter
from kinefuse.core.export.season import Season, load_season
from kinefuse.core.export.wording import counted

FILTERS = {".pdf": "Report (*.pdf)", ".xlsx": "Spreadsheet (*.xlsx)"}


class AthletePages(QStackedWidget):
    left = Signal()
    chosen = Signal(object)
    compared = Signal(object, object)
    """Addresses: the run to open, and the one to compare it with."""
    said = Signal(str, bool)
    _progressed = Signal(str, float)

    def __init__(self, preferences: Preferences, analyser: Analyser) -> None:
        super().__init__()
        self._preferences, self._analyser = preferences, analyser
        self._name: str | None = None
        """Whose page is wanted. None for the roster."""
        self._redone: set[Address] = set()
        self._reader, self._worker = Background(self), Background(self)
        self._reporter = Reporter(self._progressed.emit, self._worker.closing)
        self.roster, self.page = RosterPage(preferences), AthletePage()
        for page in (self.roster, self.page):
            self.addWidget(page)
            page.sought.connect(self._browse)
        self.roster.left.connect(self.left)
        self.roster.chosen.connect(self.show_athlete)
        self.roster.entered.connect(lambda old, new: self._change(partial(_enter, old, new, self._reporter), new.name))
        self.roster.merged.connect(
            lambda old, new: self._change(partial(athletes.rename, old, new, self._reporter), new)
        )
        self.roster.removed.connect(lambda name: self._change(partial(athletes.remove, name, self._reporter)))
        self.page.left.connect(self.show_roster)
        self.page.chosen.connect(lambda run: self.chosen.emit(_address(run)))
        self.page.compared.connect(lambda first, second: self.compared.emit(_address(first), _address(second)))
        self.page.forgotten.connect(lambda runs: self._change(partial(athletes.forget, runs)))
        self.page.dated.connect(lambda runs, day: self._change(partial(athletes.set_day, runs, day, self._reporter)))
        self.page.redone.connect(self._redo)
        self.page.exported.connect(self._ask_where)
        self._progressed.connect(lambda stage, done: self._show_status(f"{stage}: {done:.0%}"))
        self._reader.failed.connect(self._complain)
        analyser.ended.connect(self._note_outcome)
        preferences.changed.connect(self._read)

    @property
    def busy(self) -> bool:
        return bool(self._reader.pending or self._worker.pending)

    def show_roster(self) -> None:
        self._name = None
        self.setCurrentWidget(self.roster)
        self.roster.list.setFocus()
        self._read()

    def show_athlete(self, name: str) -> None:
        self._name = name
        self._read()

    def catch_up(self) -> None:
        self._change(partial(athletes.refresh, self._reporter))

    def find_takes(self, folder: Path) -> None:
        def tell(_: None) -> None:
            self._finish()
            self.said.emit(f"The analysed takes in {folder} have been read. A run is listed once it has a name.", False)

        self._worker.run(partial(athletes.rebuild, [folder], self._reporter), tell, self._complain)

    def export(self, path: Path) -> None:
        def tell(_: None) -> None:
            self._show_status()
            self.said.emit(f"Wrote {path}", False)

        self._worker.run(partial(_write, self.page.season, path), tell, self._complain)
        self.page.status.setText(f"Writing {path.name}…")

    def close_work(self) -> None:
        self._worker.close()
        self._reader.close()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._read()
        self.catch_up()

    def _read(self, chosen: str | None = None) -> None:
        if not self.isVisible():
            return
        if (name := self._name) is None:
            self._reader.run(partial(athletes.athletes, self._reporter), partial(self._show_roster, chosen))
        else:
            job = partial(_load, name, self._preferences.options.speed_unit, self._reporter)
            self._reader.run(job, partial(self._show_season, name))

    def _show_roster(self, chosen: str | None, found: list[Athlete]) -> None:
        self.roster.show_athletes(found, chosen)
        self._show_status()

    def _show_season(self, name: str, season: Season) -> None:
        if name == self._name:
            self.page.show_season(season)
            self._show_status()
            if self.currentWidget() is not self.page:
                self.setCurrentWidget(self.page)
                self.page.measures.setFocus()

    def _change(self, job: Callable[[], object], chosen: str | None = None) -> None:
        self._worker.run(job, lambda _: self._finish(chosen), self._complain)

    def _finish(self, chosen: str | None = None) -> None:
        self._show_status()
        self._read(chosen)

    def _complain(self, message: str) -> None:
        self._show_status()
        if self.isVisible():
            self.said.emit(message, True)

    def _show_status(self, words: str = "") -> None:
        self._redone = set(filter(self._analyser.has, self._redone))
        words = words or f"Analysing: {counted(len(self._redone), 'run')} to go" * bool(self._redone)
        self.page.redo.setEnabled(not self._redone)
        for page in (self.roster, self.page):
            page.status.setText(words)

    def _redo(self, runs: list[RunRecord]) -> None:
        self._redone = set(map(_address, runs))
        for run in reversed(runs):
            self._analyser.submit(Job(_address(run), redo_older=True))
        self._show_status()

    def _note_outcome(self, job: Job, outcome: Outcome) -> None:
        if outcome.error and job.address in self._redone:
            self._complain(f"{job.address.caption}: {outcome.error}")
        self.catch_up()

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Where are the takes?", str(Path.home())):
            self.find_takes(Path(folder))

    def _ask_where(self, suffix: str) -> None:
        from kinefuse.core.export.season_files import file_name

        dialog = QFileDialog(self, "Export the progress", str(Path.home()), FILTERS[suffix])
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(file_name(self.page.season, suffix))
        dialog.fileSelected.connect(lambda name: self.export(Path(name)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()


def _address(run: RunRecord) -> Address:
    return Address(run.folder, run.files, run.run)


def _load(name: str, speed_unit: str, reporter: Reporter) -> Season:
    season = load_season(name, speed_unit, reporter)
    for trend in season.trends:
        _ = trend.days, trend.best  # Worked out here, off the window's thread.
    return season


def _enter(old: Athlete | None, new: Athlete, reporter: Reporter) -> None:
    if old and old.name != new.name:
        athletes.rename(old.name, new.name, reporter)
    if old is None or (old.height_m, old.mass_kg) != (new.height_m, new.mass_kg):
        athletes.enter(new.name, new.height_m, new.mass_kg)


def _write(season: Season, path: Path) -> None:
    from kinefuse.core.export.document import typesetting_apart
    from kinefuse.core.export.season_files import write_season

    with typesetting_apart():
        write_season(season, path)
