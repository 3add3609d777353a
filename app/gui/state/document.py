"""An open take: the coach's work on it, which saves itself, and the result, which keeps itself up to date."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.analyser import Analyser
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.history import History
from kinefuse.app.gui.state.take_videos import TakeVideos
from kinefuse.app.gui.state.worker import Job, Outcome
from kinefuse.core.analysis.result import Analysis, Detection, applicable
from kinefuse.core.analysis.staleness import (
    Inputs,
    Stage,
    first_outdated,
    read_inputs,
    reusable_views,
    same_detection,
    same_result,
)
from kinefuse.core.common.fingerprints import fingerprint, fingerprints, same_dates
from kinefuse.core.corrections import Corrections, correct_view
from kinefuse.core.errors import KinefuseError
from kinefuse.core.presentation.curves import Chart, charts
from kinefuse.core.presentation.view_overlay import ViewOverlay, make_overlay, starting_at
from kinefuse.core.settings import Settings
from kinefuse.core.storage import Saved, TakeStore, Work
from kinefuse.core.storage.views import with_view_used
from kinefuse.core.takes.take import open_take

SETTLE_MS = 350
"""Changes that follow each other faster than this are saved and analysed together."""


@dataclass(frozen=True)
class Loaded:
    address: Address
    store: TakeStore
    saved: Saved
    inputs: Inputs


def load(address: Address) -> Loaded:
    """Slow, so not for the window's thread."""
    store = TakeStore(address.folder, address.files)
    saved = store.load()
    # With nothing to compare them with, gigabytes of new video are not read before they are shown.
    to_check = store.take if saved.result else replace(store.take, sources={})
    known = saved.result.fingerprints if saved.result else {}
    inputs = read_inputs(to_check, saved.work.settings, saved.work.corrections, known)
    return Loaded(address, store, saved, replace(inputs, take=store.take))


class TakeDocument(QObject):
    edited = Signal()
    """The settings or corrections."""
    redrawn = Signal()
    """The tracks, the result, or whether it is up to date."""
    said = Signal(str, bool)
    """A message for the user, and whether it is an error."""
    files_changed = Signal()

    def __init__(self, loaded: Loaded, analyser: Analyser, parent: QObject) -> None:
        super().__init__(parent)
        self.address, self.take = loaded.address, loaded.store.take
        self.history = History(loaded.saved.work)
        self.footage = TakeVideos(self)
        self.tracks: dict[str, ViewOverlay] = {}
        self.charts: dict[str, Chart] = {}
        self.shown: Analysis | None = None
        """The result on the screen. It may lag behind the latest change, but is never from other files."""
        self.up_to_date = False
        self._store, self._inputs, self._analyser = loaded.store, loaded.inputs, analyser
        self._result, self._saved_work = loaded.saved.result, loaded.saved.work
        self._submitted = loaded.saved.work if analyser.is_running(self.address) else None
        self._result_is_saved = loaded.saved.result is None or same_dates(
            loaded.saved.result.fingerprints, loaded.inputs.fingerprints
        )
        self._dropped: dict[str, str] = {}
        self._saver, self._reader = Background(self), Background(self)
        self._settle = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settle.timeout.connect(self._save_and_analyse)
        self._saver.failed.connect(self._complain)
        self.footage.changed.connect(self._derive)
        analyser.ended.connect(self._take_outcome)
        self.footage.follow(self.take, self.settings)
        self._derive()

    @property
    def title(self) -> str:
        folder = self.take.folder.absolute()
        return folder.parent.name if folder.name.lower() in ("videos", "keypoints") else folder.name or str(folder)

    @property
    def settings(self) -> Settings:
        return self.history.work.settings

    @property
    def corrections(self) -> Corrections:
        return self.history.work.corrections

    @property
    def analysis(self) -> Analysis | None:
        """The result with today's name and notes, or None while it does not follow from today's settings."""
        if self.shown is None or not self.up_to_date:
            return None
        return replace(
            self.shown, settings=self.settings, corrections=self.corrections, fingerprints=self._inputs.fingerprints
        )

    @property
    def working(self) -> bool:
        return self._analyser.has(self.address) or (self._settle.isActive() and not self.up_to_date)

    @property
    def changed_views(self) -> list[str]:
        """Those whose files were changed, added or removed since the saved result was made."""
        then, now = self._result.fingerprints if self._result else None, self._inputs.fingerprints
        return [] if then is None else sorted(name for name in {*then, *now} if then.get(name) != now.get(name))

    def sha256(self, view: str) -> str | None:
        known = self._inputs.fingerprints.get(view)
        return known.sha256 if known else None

    def why_unused(self, view: str) -> str:
        """Empty for a view that the result uses, or may yet use."""
        if self.settings.view(view).excluded:
            return "Left out"
        if view in self.footage.problems:
            return self.footage.problems[view]
        return self._dropped.get(view, "")

    def set(self, name: str, *, typing: bool = False, **changes: Any) -> None:
        """Change settings. `name` says what undoing it would undo."""
        self.edit(name, Work(replace(self.settings, **changes), self.corrections), typing=typing)

    def set_view(self, name: str, view: str, *, typing: bool = False, **changes: Any) -> None:
        self.set(name, typing=typing, views={**self.settings.views, view: replace(self.settings.view(view), **changes)})

    def use_view(self, view: str, used: bool) -> None:
        starts_s = {name: track.start_s for name, track in self.tracks.items()}
        work = with_view_used(self.history.work, view, used, list(self.take.sources), starts_s)
        self.edit("Use a view" if used else "Leave a view out", work)

    def correct(self, name: str, corrections: Corrections, *, typing: bool = False) -> None:
        self.edit(name, Work(self.settings, corrections), typing=typing)

    def edit(self, name: str, work: Work, *, typing: bool = False) -> None:
        if work != self.history.work:
            self.history.push(name, work, typing=typing)
            self._follow_work()

    def undo(self) -> None:
        self.history.undo()
        self._follow_work()

    def redo(self) -> None:
        self.history.redo()
        self._follow_work()

    def analyse(self) -> None:
        if not self.up_to_date and not (self._analyser.has(self.address) and self._covers(self._submitted)):
            self._submitted, self._result_is_saved = self.history.work, False
            self._analyser.submit(Job(self.address, self._submitted), first=True)

    def analyse_afresh(self) -> None:
        """From the videos on, as after an update of Kinefuse. The settings and corrections stay."""
        self._result, self._submitted, self._result_is_saved = None, self.history.work, False
        self._analyser.submit(Job(self.address, self._submitted, afresh=True), first=True)
        self._derive()

    def cancel(self) -> None:
        self._analyser.cancel(self.address)

    def check_files(self) -> None:
        """Sends `files_changed` if the take's files are no longer those that were opened."""

        def changed() -> bool:
            sources = open_take(self.address.folder, self.address.files).sources
            return fingerprints(sources, self._inputs.fingerprints) != self._inputs.fingerprints

        if self._result is not None and not self._reader.pending:
            self._reader.run(changed, lambda yes: self.files_changed.emit() if yes else None, self._complain)

    def save_now(self) -> str | None:
        """Returns why the work could not be saved."""
        try:
            self._saver.wait()
            self._save(self.history.work)
        except KinefuseError as error:
            return str(error)
        if not self._result_is_saved and (analysis := self.analysis) is not None:
            # The files have new dates, or an analysis that was undone may have saved its detection over this result.
            with suppress(KinefuseError):
                self._store.save_result(analysis)
                self._result_is_saved = True
        return None

    def close(self) -> None:
        """Call `save_now` first. A running analysis goes on, and saves its own result."""
        self._settle.stop()
        self._analyser.ended.disconnect(self._take_outcome)
        for part in (self._saver, self._reader, self.footage):
            part.close()
        self.deleteLater()

    def _follow_work(self) -> None:
        before, calibration = self._inputs, self.settings.calibration
        self._inputs = replace(before, settings=self.settings, corrections=self.corrections)
        if calibration != before.settings.calibration:
            try:
                sha256 = fingerprint(calibration).sha256 if calibration else None
            except KinefuseError:
                sha256 = "unreadable"  # The analysis will say so.
            self._inputs = replace(self._inputs, calibration_sha256=sha256)
        self._settle.start()
        self.footage.follow(self.take, self.settings)
        if not same_result(before, self._inputs):
            # A height typed during the wait must not throw away minutes of detection. It is applied afterwards.
            detecting = first_outdated(self._inputs, self._result) == Stage.DETECT
            if not (detecting and self._analyser.is_running(self.address) and same_detection(before, self._inputs)):
                self.cancel()
                self._submitted = None
            self._derive()
        self.edited.emit()

    def _covers(self, work: Work | None) -> bool:
        """Whether analysing that work gives the result that today's asks for."""
        if work is None or work.settings.calibration != self.settings.calibration:
            return False
        return same_result(replace(self._inputs, settings=work.settings, corrections=work.corrections), self._inputs)

    def _save_and_analyse(self) -> None:
        work = self.history.work
        self._saver.run(lambda: self._save(work))
        if self._submitted is None:  # Typing a note does not restart an analysis that failed or was cancelled.
            self.analyse()

    def _save(self, work: Work) -> None:
        if work != self._saved_work:
            self._store.save_work(work, self._saved_work)
            self._saved_work = work

    def _take_outcome(self, job: Job, outcome: Outcome) -> None:
        if job.address != self.address:
            return
        for notice in outcome.notices:
            self._complain(notice)
        overtaken = not self._covers(self._submitted)
        self._learn_files(outcome.analysis)
        if outcome.analysis is None and not overtaken:
            self._complain(outcome.error)
            # Who was found in each view is often the clue, and was saved before the failure.
            self._reader.run(lambda: self._store.load().result, self._adopt_detection)
        elif outcome.analysis is not None and outcome.analysis.fingerprints != self._inputs.fingerprints:
            self.files_changed.emit()
        else:
            self._result, self._result_is_saved = outcome.analysis or self._result, outcome.analysis is not None
            self._derive()
            if overtaken:
                self.analyse()

    def _adopt_detection(self, result: Detection | None) -> None:
        if result is not None and not isinstance(result, Analysis) and not self.up_to_date:
            self._learn_files(result)
            self._result = result
            self._derive()

    def _learn_files(self, first_result: Detection | None) -> None:
        if self._result is None and first_result is not None:
            self._inputs = replace(self._inputs, fingerprints=first_result.fingerprints)
            QTimer.singleShot(0, self, self.check_files)

    def _complain(self, message: str) -> None:
        self.said.emit(message, True)

    def _derive(self) -> None:
        result = self._result
        shown = result if isinstance(result, Analysis) and not self.changed_views else None
        if shown is not self.shown:
            self.shown, self.charts = shown, charts(shown) if shown else {}
        stage = first_outdated(self._inputs, result)
        self.up_to_date = stage == Stage.DONE
        self._dropped = (shown or result.observation).dropped if result and stage > Stage.DETECT else {}
        detected = reusable_views(self._inputs, result)
        corrections = applicable(self.corrections, self._inputs.fingerprints)
        self.tracks = {}
        for name in self.take.sources:
            film, view, chosen = self.footage.films.get(name), detected.get(name), self.settings.view(name)
            corrected = view and correct_view(view, corrections, chosen.quarter_turns)
            if track := make_overlay(name, film.reader if film else None, view, corrected, shown):
                analysed = track.fit and shown and shown.settings.view(name).offset_s == chosen.offset_s
                self.tracks[name] = track if analysed else starting_at(track, chosen.offset_s)
        self.redrawn.emit()
