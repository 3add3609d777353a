"""Bringing a saved take up to date."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.common.fingerprints import same_dates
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
    progress: ProgressCallback | None = None,
    cancel: CancelToken | None = None,
) -> Update:
    """Load the saved take, set `overrides` (fields of Settings) on its settings, analyse what is needed and save."""
    store = TakeStore(Path(folder), files)
    saved = store.load()
    work = replace(saved.work, settings=replace(saved.work.settings, **(overrides or {})))
    update = analyze_and_save(store, replace(saved, work=work), progress=progress, cancel=cancel)
    if work != saved.work:  # Only now, so that settings which the analysis refuses are not kept.
        try:
            store.save_work(work, saved.work)
        except KinefuseError as error:
            return replace(update, notices=(*update.notices, str(error)))
    return update


def analyze_and_save(
    store: TakeStore, saved: Saved, *, progress: ProgressCallback | None = None, cancel: CancelToken | None = None
) -> Update:
    """Analyse `saved.work`, starting from `saved.result`. A result that cannot be saved is still returned."""
    notices = list(saved.notices)

    def save(result: Detection) -> None:
        try:
            store.save_result(result)
        except KinefuseError as error:
            notices.append(str(error))

    previous = saved.result
    analysis = analyze(
        store.take.folder,
        saved.work.settings,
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
    return Update(analysis, analysed, tuple(dict.fromkeys(notices)))
