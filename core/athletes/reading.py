"""Reading saved takes for the index, finding them on a disk, and writing a name into them."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from pathlib import Path

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.analysis.staleness import Stage, first_outdated, read_inputs, view_fingerprints
from kinefuse.core.athletes.records import KeyFigure, Result, RunRecord, name_key, tidy_name
from kinefuse.core.common.fingerprints import fingerprint, size_of
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.sports.comparison import readings
from kinefuse.core.storage.archive import DAMAGE, read_overview
from kinefuse.core.storage.known import KnownTake
from kinefuse.core.storage.numbering import titles
from kinefuse.core.storage.places import FOLDER_NAME
from kinefuse.core.storage.schema import NewerFormatError
from kinefuse.core.storage.store import RESULT, Saved, TakeStore
from kinefuse.core.takes.dates import recording_time
from kinefuse.core.takes.take import Take

_ONE_ATHLETE = "own"
"""Stands for the name in a reading. Only one athlete's are ever compared, and their name can change."""
_ID_DIGITS = 16


@dataclass(frozen=True)
class ReadRun:
    record: RunRecord
    height_m: float | None
    mass_kg: float | None
    stretches_s: dict[str, tuple[float, float]]
    """What was analysed of each file, by the file's SHA-256."""


@dataclass(frozen=True)
class ReadTake:
    take_id: str
    footage: frozenset[str]
    """The SHA-256 of each file. Empty before the first analysis."""
    saved_ns: int
    day: date
    """When it was filmed or, failing that, the date of its files. It decides whose height is the latest."""
    runs: tuple[ReadRun, ...]


def stamp_of(take: KnownTake) -> str:
    """Changes whenever the take is saved, or its folder changes, goes or comes back. Opens no file."""
    states = [_state(take.folder), *map(_state, _saved_files(take))]
    return hashlib.sha256(ascii(states).encode()).hexdigest()[:_ID_DIGITS]


def is_saved(store: TakeStore) -> bool:
    return any(each.has_work or each.overview() for each in map(store.of_run, store.runs()))


def read_take(store: TakeStore, known: KnownTake) -> ReadTake:
    """Raises KinefuseError."""
    saved = {number: store.of_run(number).load() for number in store.runs()}
    results = [each.result for each in saved.values() if each.result]
    footage = frozenset(file.sha256 for each in results for file in view_fingerprints(each.fingerprints).values())
    take_id = hashlib.sha256(" ".join([known.key, *sorted(footage)]).encode()).hexdigest()[:_ID_DIGITS]
    recorded = time.replace(tzinfo=None) if (time := recording_time(store.take)) else None
    day = next(iter(saved.values())).work.settings.filmed_on or (recorded.date() if recorded else None)
    recorded = recorded if recorded and recorded.date() == day else None
    runs = []
    for number, title in titles({number: each.work.settings for number, each in saved.items()}).items():
        settings, result = saved[number].work.settings, _result(store, saved[number])
        record = RunRecord(known, take_id, number, title, tidy_name(settings.athlete), day, recorded, result)
        runs.append(ReadRun(record, settings.height_m, settings.mass_kg, _stretches_s(saved[number])))
    saved_ns = max((_state(path)[0] for path in _saved_files(known)), default=0)
    copied_ns = min(_state(str(path))[0] for path in store.take.sources.values())
    return ReadTake(take_id, footage, saved_ns, day or datetime.fromtimestamp(copied_ns / 1e9).date(), tuple(runs))


def write_name(take: KnownTake, old_key: str, new: str) -> bool:
    """Into each run that has the old name. Returns whether there was one. Raises KinefuseError."""
    store, found = TakeStore(Path(take.folder), take.paths), False
    for each in map(store.of_run, (*store.runs(), *store.runs(removed=True))):
        work, _ = each.load_work()
        if name_key(work.settings.athlete) == old_key:
            each.save_work(replace(work, settings=replace(work.settings, athlete=new)), work)
            found = True
    return found


def write_day(runs: Iterable[RunRecord], day: date) -> None:
    """Into their takes, for all the runs in each. Raises KinefuseError."""
    for run in runs:
        work, _ = (store := TakeStore(run.folder, run.files, run.run)).load_work()
        store.save_work(replace(work, settings=replace(work.settings, filmed_on=day)), work)


def saved_takes(top: Path, reporter: Reporter) -> Iterator[tuple[Path, list[Path] | None]]:
    """The folder and the files of each take that is saved in or below `top`."""
    for place, inside, _ in os.walk(top):
        reporter.check()
        folder, holds_takes = Path(place), FOLDER_NAME in inside
        inside[:] = sorted(name for name in inside if not name.startswith("."))
        if holds_takes:
            yield folder, None
            parts = {path.name.partition(".")[0]: path for path in (folder / FOLDER_NAME).glob(f"take-*{RESULT}")}
            by_size = _by_size(folder) if parts else {}
            yield from ((folder, files) for path in parts.values() if (files := _files_of(path, by_size)))


def _result(store: TakeStore, saved: Saved) -> Result | None:
    work, analysis = saved.work, saved.result
    if not isinstance(analysis, Analysis):
        return None
    found, reconstruction = analysis.performance, analysis.reconstruction
    read, headline = readings(found, reconstruction, _ONE_ATHLETE), {each.quantity.key for each in found.headline}
    figures = tuple(
        KeyFigure(each.quantity, read[each.quantity.key], each.phase, each.quantity.key in headline)
        for each in found.figures
        if each.estimate.known
    )
    now = read_inputs(store.take, work.settings, work.corrections, analysis.fingerprints)
    outdated = first_outdated(now, analysis) != Stage.DONE
    return Result(found.sport, found.title, reconstruction.verdict.grade, analysis.provenance, figures, outdated)


def _stretches_s(saved: Saved) -> dict[str, tuple[float, float]]:
    if not isinstance(analysis := saved.result, Analysis):
        return {}
    first_s, last_s = analysis.reconstruction.motion.time_s[[0, -1]].tolist()
    return {
        file.file_sha256: (first_s - file.start_s, last_s - file.start_s) for file in analysis.clock if file.file_sha256
    }


def _saved_files(take: KnownTake) -> list[str]:
    """With strings and no pathlib, which would take longer than the disk for thousands of takes."""
    paths = []
    for folder, stem in map(os.path.split, take.stems):
        with suppress(OSError):
            paths += [f"{folder}{os.sep}{name}" for name in os.listdir(folder) if name.startswith(f"{stem}.")]  # noqa: PTH208
    return sorted(paths)


def _state(path: str) -> tuple[int, int, int]:
    """Saving replaces a file, so its inode tells of a change that a coarse clock would hide."""
    try:
        found = os.stat(path)  # noqa: PTH116 - as above.
    except OSError:
        return 0, 0, 0
    return found.st_mtime_ns, found.st_size, found.st_ino


def _by_size(folder: Path) -> dict[int, list[Path]]:
    found: dict[int, list[Path]] = {}
    for path in sorted(folder.rglob("*"), key=lambda path: (len(path.parts), path)):
        with suppress(OSError, KinefuseError):
            if not any(part.startswith(".") for part in path.relative_to(folder).parts):
                found.setdefault(size_of(path), []).append(path)
    return found


def _files_of(result: Path, by_size: dict[int, list[Path]]) -> list[Path]:
    """A take of some of a folder's files names no paths, so they are found by their content. Empty if one is gone."""
    try:
        wanted = view_fingerprints(read_overview(result, Take(result.parents[1], {}, True)).fingerprints).values()
        found = [[path for path in by_size.get(each.size, ()) if fingerprint(path, wanted) == each] for each in wanted]
    except (KinefuseError, NewerFormatError, *DAMAGE):
        return []
    return [min(paths, key=Path.is_dir) for paths in found] if all(found) else []
