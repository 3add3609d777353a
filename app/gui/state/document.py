"""An open run: the coach's work on it, which saves itself, and the result, which keeps itself up to date."""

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
from kinefuse.core.analysis.clock import Clock, clock_views, expected_clock, unplaced_files
from kinefuse.core.analysis.result import Analysis, Detection, applicable
from kinefuse.core.analysis.shown_sides import exchanged_by_result, with_result_sides, with_shown_swap
from kinefuse.core.analysis.staleness import (
    Inputs,
    Stage,
    first_outdated,
    read_fingerprints,
    read_inputs,
    reusable_views,
    same_detection,
    same_result,
    view_fingerprints,
)
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.fingerprints import fingerprint, same_dates
from kinefuse.core.corrections import Corrections, SideSwap, correct_view
from kinefuse.core.errors import KinefuseError
from kinefuse.core.presentation.curves import Chart, charts
from kinefuse.core.presentation.view_overlay import ViewOverlay, make_overlay, starting_at
from kinefuse.core.settings import Settings
from kinefuse.core.storage import Saved, TakeStore, Work
from kinefuse.core.storage.numbering import titles
from kinefuse.core.storage.runs import run_settings
from kinefuse.core.takes.take import open_take

SETTLE_MS = 350
"""Changes that follow each other faster than this are saved and analysed together."""


@dataclass(frozen=True)
class Loaded:
    address: Address
    store: TakeStore
    saved: Saved
    inputs: Inputs
    run_title: str


def load(address: Address) -> Loaded:
    """Slow, so not for the window's thread."""
    store = TakeStore(address.folder, address.files, address.run)
    if address.run not in (runs := store.runs()):
        address, store = replace(address, run=runs[0]), store.of_run(runs[0])
    saved = store.load()
    # With nothing to compare them with, gigabytes of new video are not read before they are shown.
    to_check = store.take if saved.result else replace(store.take, sources={})
    known = saved.result.fingerprints if saved.result else {}
    inputs = read_inputs(to_check, saved.work.settings, saved.work.corrections, known)
    run_title = ""
    if len(runs) > 1:
        with suppress(KinefuseError):  # Another run's trouble must not keep this one shut.
            run_title = titles(run_settings(store)).get(address.run, "")
    return Loaded(address, store, saved, replace(inputs, take=store.take), run_title)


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
        self.run_title = loaded.run_title
        """What tells it from the take's other runs."""
        self.history = History(loaded.saved.work)
        self.work = loaded.saved.work
        """The history's latest, with its marks on the clock that is on the screen."""
        self._clock: Clock = ()
        self._fingerprinted_for = loaded.saved.work.settings.detector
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
        self._exchanged: dict[str, Array] = {}
        """For each view, where the shown result has the detector's sides the other way round."""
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
        return self.take.title

    @property
    def caption(self) -> str:
        """Tells it from the run that it is compared with, which may be of the same take."""
        return ", ".join(filter(None, (self.title, self.run_title.lower())))

    @property
    def settings(self) -> Settings:
        return self.work.settings

    @property
    def corrections(self) -> Corrections:
        return self.work.corrections

    @property
    def analysis(self) -> Analysis | None:
        """The result with today's name and notes, or None while it does not follow from today's settings."""
        if self.shown is None or not self.up_to_date:
            return None
        now = self._inputs
        latest = replace(self.shown, settings=now.settings, corrections=now.corrections, fingerprints=now.fingerprints)
        return replace(latest, run_title=self.run_title)

    @property
    def older(self) -> bool:
        """Whether the result on the screen is from another version of Kinefuse, or from other weights."""
        return self.shown is not None and not self.shown.provenance.is_current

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
        self.set_view("Use a view" if used else "Leave a view out", view, excluded=not used)

    def correct(self, name: str, corrections: Corrections, *, typing: bool = False) -> None:
        self.edit(name, Work(self.settings, corrections), typing=typing)

    def swap_sides(self, swap: SideSwap) -> None:
        """Exchange left and right as they are shown."""
        corrected, exchanged = self.tracks[swap.view].corrected, self._exchanged.get(swap.view)
        if corrected is None or exchanged is None:
            self.correct("Swap left and right", self.corrections.with_swap(swap))
        else:
            self.correct("Swap left and right", with_shown_swap(self.corrections, swap, corrected, exchanged))

    def edit(self, name: str, work: Work, *, typing: bool = False) -> None:
        """New times in `work` are on the screen's clock, and are anchored to the frames that they are on now."""
        if work != self.work:
            self.history.push(name, work.on_clock(self._clock), typing=typing)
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

    def analyse_again(self) -> None:
        """As much as another version or other weights made. The old result stays on the screen meanwhile."""
        self._submitted, self._result_is_saved = self.history.work, False
        self._analyser.submit(Job(self.address, self._submitted, redo_older=True), first=True)

    def analyse_afresh(self) -> None:
        """From the videos on. The settings and corrections stay."""
        self._result, self._submitted, self._result_is_saved = None, self.history.work, False
        self._analyser.submit(Job(self.address, self._submitted, afresh=True), first=True)
        self._derive()

    def cancel(self) -> None:
        self._analyser.cancel(self.address)

    def check_files(self) -> None:
        """Sends `files_changed` if the take's files are no longer those that were opened."""

        def changed() -> bool:
            return read_fingerprints(open_take(self.address.folder, self.address.files), detector, known) != known

        detector, known = self._fingerprinted_for, self._inputs.fingerprints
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
        before = self._inputs
        self._put_work_on_clock()
        if (calibration := self._inputs.settings.calibration) != before.settings.calibration:
            try:
                sha256 = fingerprint(calibration).sha256 if calibration else None
            except KinefuseError:
                sha256 = "unreadable"  # The analysis will say so.
            self._inputs = replace(self._inputs, calibration_sha256=sha256)
        self._settle.start()
        self.footage.follow(self.take, self.settings)
        if not same_result(before, self._inputs, self._clock):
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
        then = replace(self._inputs, settings=work.settings, corrections=work.corrections)
        return same_result(then, self._inputs, self._clock)

    def _save_and_analyse(self) -> None:
        work = self.history.work
        self._saver.run(lambda: self._save(work))
        if self._submitted is None:  # Typing a note does not restart an analysis that failed or was cancelled.
            self.analyse()

    def _save(self, work: Work) -> None:
        if work is not self._saved_work:
            self._store.save_work(work, self._saved_work)
            self._saved_work = work

    def _take_outcome(self, job: Job, outcome: Outcome) -> None:
        if job.address != self.address:
            return
        for notice in outcome.notices:
            self._complain(notice)
        self._learn_stretches(outcome.analysis)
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
            self._learn_stretches(result)
            self._learn_files(result)
            self._result = result
            self._derive()

    def _learn_stretches(self, result: Detection | None) -> None:
        """A take's first analysis finds which part of the recording this run is."""
        found = result.settings.stretches_s if result else {}
        if found.keys() <= self.settings.stretches_s.keys():
            return
        self._saver.wait()
        was_saved = self._saved_work is self.history.work
        self.history.amend(lambda work: work.within(found))
        self._saved_work = self.history.work if was_saved else self._saved_work.within(found)
        self._submitted = self._submitted and self._submitted.within(found)
        self._put_work_on_clock()

    def _learn_files(self, result: Detection | None) -> None:
        """From the first result, or from one whose detector reads other files beside the same videos."""
        if result is None:
            return
        same_views = view_fingerprints(result.fingerprints) == view_fingerprints(self._inputs.fingerprints)
        if self._result is None or (same_views and result.settings.detector != self._fingerprinted_for):
            self._inputs = replace(self._inputs, fingerprints=result.fingerprints)
            self._fingerprinted_for = result.settings.detector
            QTimer.singleShot(0, self, self.check_files)

    def _complain(self, message: str) -> None:
        self.said.emit(message, True)

    def _derive(self) -> None:
        result = self._result
        shown = result if isinstance(result, Analysis) and not self.changed_views else None
        if shown is not self.shown:
            self.shown, self.charts = shown, charts(shown) if shown else {}
            self._exchanged = exchanged_by_result(shown) if shown else {}
        work = self.work
        self._put_work_on_clock()
        stage = first_outdated(self._inputs, result)
        self.up_to_date = stage == Stage.DONE
        self._dropped = (shown or result.observation).dropped if result and stage > Stage.DETECT else {}
        detected = reusable_views(self._inputs, result)
        corrections = applicable(self.corrections, self._inputs.fingerprints)
        self.tracks = {}
        for name in self.take.sources:
            film, view, chosen = self.footage.films.get(name), detected.get(name), self.settings.view(name)
            corrected = view and correct_view(view, corrections, chosen.quarter_turns)
            if corrected and name in self._exchanged:
                corrected = with_result_sides(corrected, self._exchanged[name])
            if track := make_overlay(name, film.reader if film else None, view, corrected, shown):
                self.tracks[name] = self._placed(track)
        self.redrawn.emit()
        if self.work != work:
            self.edited.emit()

    def _put_work_on_clock(self) -> None:
        """The result's clock while there is one on the screen, else the one that the settings lead us to expect."""
        if self.shown is not None:
            self._clock = self.shown.clock
        else:
            settings, result = self.history.work.settings, self._result
            own_s = {name: film.reader.capture_times_s for name, film in self.footage.films.items()}
            own_s |= {name: view.time_s for name, view in reusable_views(self._inputs, result).items()}
            names = clock_views(self.take.sources, settings, self._dropped)
            files = unplaced_files(names, settings, self._inputs.fingerprints, own_s)
            self._clock = expected_clock(settings, files, result.clock if isinstance(result, Analysis) else ())
        self.work = self.history.work.on_clock(self._clock)
        self._inputs = replace(self._inputs, settings=self.settings.in_effect(), corrections=self.corrections)

    def _placed(self, track: ViewOverlay) -> ViewOverlay:
        """A start or a rate that was set by hand shows at once, although the result takes a while to follow."""
        chosen = self.settings.view(track.name)
        if track.fit and self.shown:
            analysed = self.shown.settings.view(track.name).offset_s == chosen.offset_s
            return track if analysed else starting_at(track, chosen.offset_s)
        file = next((file for file in self._clock if file.view == track.name), None)
        if file is not None and file.rate_hz and file.own_hz:
            track = replace(track, time_s=track.time_s * file.own_hz / file.rate_hz)
        return starting_at(track, file.start_s if file else chosen.offset_s)
