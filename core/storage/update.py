"""Bringing a saved take up to date."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.analysis.staleness import still_current
from kinefuse.core.common.fingerprints import same_dates
from kinefuse.core.common.limits import check_in_effect
from kinefuse.core.common.progress import CancelToken, ProgressCallback
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pipeline import analyze
from kinefuse.core.storage.store import Saved, TakeStore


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
    redo_older: bool = False,
    progress: ProgressCallback | None = None,
    cancel: CancelToken | None = None,
) -> Update:
    """Load the saved take, set `overrides` (fields of Settings) on its settings, analyse what is needed and save.

    A result from another version or other weights stands while nothing changes, unless `redo_older` is set.
    """
    store = TakeStore(Path(folder), files)
    saved = store.load()
    work = replace(saved.work, settings=replace(saved.work.settings, **(overrides or {})))
    check_in_effect(work.settings, overrides or ())
    start = Saved(work, still_current(saved.result) if redo_older else saved.result, saved.notices)
    update = analyze_and_save(store, start, progress=progress, cancel=cancel)
    if work != saved.work:  # Only now, so that settings which the analysis refuses are not kept.
        try:
            store.save_work(work, saved.work)
        except KinefuseError as error:
            return replace(update, notices=(*update.notices, str(error)))
    return update


def as_analysed(folder: Path, progress: ProgressCallback | None = None) -> Update:
    """The take with the settings that it was last analysed with, for a comparison. Its result is never replaced.

    An older result is made again in memory, so that both takes are measured alike. A take with none gets one.
    """
    store = TakeStore(folder)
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
    analysis = analyze(folder, settings, corrections=corrections, previous=still_current(result), progress=progress)
    return Update(analysis, analysis.performance is not result.performance, saved.notices)


def analyze_and_save(
    store: TakeStore, saved: Saved, *, progress: ProgressCallback | None = None, cancel: CancelToken | None = None
) -> Update:
    """Analyse `saved.work`, starting from `saved.result`. A result that cannot be saved is still returned."""
    notices = list(saved.notices)

    def save(result: Detection) -> None:
        try:
            store.anchor_work()
            store.save_result(result)
            store.anchor_work()
        except KinefuseError as error:
            notices.append(str(error))

    previous, replaced = saved.result, store.overview() if saved.work.corrections.swaps else None
    analysis = analyze(
        store.take.folder,
        saved.work.settings.in_effect(),
        corrections=saved.work.corrections,
        previous=previous,
        progress=progress,
        cancel=cancel,
        files=store.files,
        on_detected=save,
    )
    analysed = not (isinstance(previous, Analysis) and analysis.performance is previous.performance)
    if analysed or previous is None or not same_dates(analysis.fingerprints, previous.fingerprints):
        save(analysis)
    if replaced and replaced.provenance.detector_sha256 != analysis.provenance.detector_sha256:
        views = ", ".join(sorted({swap.view for swap in analysis.corrections.swaps}))
        notices.append(
            f"The keypoints were found anew, perhaps with other sides. Check your left-right swaps in {views}."
        )
    return Update(analysis, analysed, tuple(dict.fromkeys(notices)))
