"""Bringing a saved take up to date."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.analysis.staleness import still_current
from kinefuse.core.common.fingerprints import same_dates
from kinefuse.core.common.limits import check_in_effect
from kinefuse.core.common.progress import CancelToken, ProgressCallback, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pipeline import analyze_run, open_inputs
from kinefuse.core.storage.numbering import heats, titles
from kinefuse.core.storage.runs import run_settings, search_take
from kinefuse.core.storage.store import Saved, TakeStore

if TYPE_CHECKING:
    from kinefuse.core.pose2d.detect import FirstPasses

_PERSONAL = ("athlete", "height_m", "mass_kg")


@dataclass(frozen=True)
class Update:
    analysis: Analysis
    analysed: bool
    """False when the saved result was up to date, and no stage ran."""
    notices: tuple[str, ...] = ()
    """For the user: a saved file was damaged, or the result could not be saved."""


def update_take(
    folder: Path | str,
    overrides: Mapping[str, Any] | None = None,
    *,
    files: Sequence[Path] | None = None,
    run: int | None = None,
    redo_older: bool = False,
    progress: ProgressCallback | None = None,
    cancel: CancelToken | None = None,
) -> Update:
    """Load a run of the saved take, set `overrides` (fields of Settings) on it, analyse what is needed and save.

    `run` is its number, and None is the first; a trim is then of the whole recording. A result from another version or
    other weights stands while nothing changes, unless `redo_older` is set.
    """
    store = open_run(Path(folder), files, run)
    saved = store.load()
    given, stretches_s = overrides or {}, saved.work.settings.stretches_s
    settings = replace(saved.work.settings, **given)
    if stretches_s and (given.get("whole") or (run is None and given.get("trim_s"))):
        settings = replace(settings.without_stretches(), whole=True)
    work = replace(saved.work, settings=settings.within(stretches_s))
    check_in_effect(work.settings, given)
    start = Saved(work, still_current(saved.result) if redo_older else saved.result, saved.notices)
    update = analyze_and_save(store, start, progress=progress, cancel=cancel)
    named = titles(run_settings(store))
    update = replace(update, analysis=replace(update.analysis, run_title=named.get(store.run, "")))
    if run is None and len(named) > 1:
        text = f"The take holds {len(named)} runs, and this is the first. update_runs gives them all."
        update = replace(update, notices=(*update.notices, text))
    if work != saved.work:  # Only now, so that settings which the analysis refuses are not kept.
        try:
            store.save_work(work, saved.work)
        except KinefuseError as error:
            return replace(update, notices=(*update.notices, str(error)))
    return update


def update_runs(folder: Path | str, overrides: Mapping[str, Any] | None = None, **options: Any) -> Iterator[Update]:
    """As `update_take`, for each of the take's runs in time order. A name, height or mass is for no second runner."""
    first = open_run(Path(folder), options.get("files"), None)
    yield update_take(folder, overrides, run=first.run, **options)
    for_anyone = {name: value for name, value in (overrides or {}).items() if name not in _PERSONAL}
    for heat in heats(run_settings(first)):
        for number in heat:
            if number != first.run:
                yield update_take(folder, overrides if number == heat[0] else for_anyone, run=number, **options)


def open_run(folder: Path, files: Sequence[Path] | None, run: int | None) -> TakeStore:
    store = TakeStore(folder, files)
    runs = store.runs()
    if run is not None and run not in runs:
        raise KinefuseError(f"{folder.resolve().name} has no run {run}. Its runs are {', '.join(map(str, runs))}.")
    return store.of_run(run or (runs[0] if len(runs) == 1 else heats(run_settings(store))[0][0]))


def as_analysed(folder: Path, progress: ProgressCallback | None = None) -> Update:
    """The take's first run as it was last analysed, for a comparison. Its result is never replaced.

    An older result is made again in memory, so that both takes are measured alike. A take with none gets one.
    """
    store = open_run(folder, None, None)
    saved = store.load()
    if not isinstance(result := saved.result, Analysis):
        return analyze_and_save(store, replace(saved, result=still_current(result)), progress=progress)
    made_from, today = store.work_of_result(), saved.work
    if made_from.settings.calibration is None and result.calibration_sha256 and result.settings.fits_cameras:
        raise KinefuseError(
            f"{folder.resolve().name} was analysed with a calibration of which it has no copy. "
            "Analyse it again before comparing with it."
        )
    # The name and the notes change without a new analysis.
    settings = replace(made_from.settings.in_effect(), athlete=today.settings.athlete or made_from.settings.athlete)
    corrections = replace(made_from.corrections, notes=today.corrections.notes)
    previous, reporter = still_current(result), Reporter(progress)
    analysis = analyze_run(open_inputs(folder, None, settings, corrections, previous, reporter), previous, reporter)
    return Update(analysis, analysis.performance is not result.performance, saved.notices)


def analyze_and_save(
    store: TakeStore,
    saved: Saved,
    *,
    progress: ProgressCallback | None = None,
    cancel: CancelToken | None = None,
    shared: "FirstPasses | None" = None,
) -> Update:
    """Analyse `saved.work`, starting from `saved.result`. A result that cannot be saved is still returned."""
    replaced = store.overview() if saved.work.corrections.swaps else None
    searched = search_take(store, saved, Reporter(progress, cancel), shared)
    work, previous, notices = searched.saved.work, searched.saved.result, list(searched.saved.notices)

    def save(result: Detection) -> None:
        try:
            store.anchor_work()
            store.save_result(result)
            store.anchor_work()
        except KinefuseError as error:
            notices.append(str(error))

    settings = work.settings.in_effect()
    inputs = open_inputs(store.take.folder, store.files, settings, work.corrections, previous, searched.rest)
    analysis = analyze_run(inputs, previous, searched.rest, save, shared)
    analysed = not (isinstance(previous, Analysis) and analysis.performance is previous.performance)
    who_and_when = attrgetter("athlete", "filmed_on")
    is_renamed = previous and who_and_when(previous.settings) != who_and_when(settings) and not store.has_work
    if analysed or previous is None or is_renamed or not same_dates(analysis.fingerprints, previous.fingerprints):
        save(analysis)
    if replaced and replaced.provenance.detector_sha256 != analysis.provenance.detector_sha256:
        views = ", ".join(sorted({swap.view for swap in analysis.corrections.swaps}))
        notices.append(
            f"The keypoints were found anew, perhaps with other sides. Check your left-right swaps in {views}."
        )
    return Update(analysis, analysed, tuple(dict.fromkeys(notices)))
