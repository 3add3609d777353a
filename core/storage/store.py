"""Loading and saving one run of a take."""

import hashlib
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO

from kinefuse.core.analysis.clock import Clock, clock_views, expected_clock, unplaced_files
from kinefuse.core.analysis.marks import renamed
from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.analysis.staleness import view_fingerprints
from kinefuse.core.common.fingerprints import Fingerprint, fingerprints, new_names, size_of
from kinefuse.core.errors import KinefuseError
from kinefuse.core.settings import Settings, Span
from kinefuse.core.storage.archive import DAMAGE, Overview, read_overview, read_result, write_result
from kinefuse.core.storage.known import KnownTake
from kinefuse.core.storage.numbering import numbered
from kinefuse.core.storage.places import Places
from kinefuse.core.storage.schema import NewerFormatError
from kinefuse.core.storage.work import Work, merge
from kinefuse.core.storage.work_file import WorkFile, decode_work, encode_work
from kinefuse.core.takes.take import Take, open_take

WORK, FOUND, RESULT = ".json", ".runs.json", ".result.zip"
_LATER_RESULT = re.compile(r"\.run-([1-9][0-9]{0,3})\.result\.zip")
DAMAGED_DIGITS, CALIBRATION_DIGITS = 8, 16
"""Of the hash in a copy's name."""


@dataclass(frozen=True)
class Saved:
    work: Work
    """Under the names that the files have now, with every mark anchored."""
    result: Detection | None
    """Perhaps made from other inputs than today's: the pipeline decides how much of it stands."""
    notices: tuple[str, ...] = ()


class TakeStore:
    """One run of a take. Every method raises KinefuseError when it cannot do its job, and then has changed nothing.

    All runs' work is in one file, and each run's result in a file of its own. A run keeps its number for good.
    """

    def __init__(self, folder: Path, files: Sequence[Path] | None = None, run: int = 1) -> None:
        self.take = open_take(folder, files)
        self.files, self.run = files, run
        self._contents: dict[str, Fingerprint] | None = None
        whole_folder = files is None or _is_whole_folder(self.take)
        self._places = Places(self.take, whole_folder)
        if not (whole_folder or self._places.find(WORK) or self._places.find(RESULT)):
            self._places = next(filter(self._holds_these_files, self._places.other_parts()), self._places)

    def of_run(self, run: int) -> "TakeStore":
        other = copy(self)
        other.run = run
        return other

    def runs(self, removed: bool = False) -> list[int]:
        """The numbers of the take's runs, or of those that were removed. A take that is new has run 1."""
        saved, found = self._peek(WORK), self._peek(FOUND)
        results = {int(match[1]) for match in map(_LATER_RESULT.fullmatch, self._places.suffixes()) if match}
        numbers = sorted({1, *results, *(saved.runs if saved else ()), *(found.runs if found else ())})
        gone = saved.removed if saved and len(saved.removed) < len(numbers) else ()
        return [number for number in numbers if (number in gone) == removed]

    @property
    def has_work(self) -> bool:
        """Whether settings were saved for this run. Otherwise `load` gives those of its last analysis."""
        saved = self._peek(WORK)
        return self.run in saved.runs if saved else self._places.find(WORK) is not None

    @property
    def is_searched(self) -> bool:
        """Whether it is known which runs these files hold."""
        if found := self._peek(FOUND):
            return set(self._contents_now(found.contents).values()) <= set(found.contents.values())
        first = self.of_run(1).overview()
        analysed = set(view_fingerprints(first.fingerprints).values()) if first and first.grade else set()
        return self.runs() != [1] or any(
            known in analysed for known in self._contents_now(first.fingerprints if first else {}).values()
        )

    def note(self) -> KnownTake:
        """Put the take among those that are known on this computer, as saving does."""
        return self._places.note()

    def hand_over(self, other: "TakeStore") -> None:
        """Move all that is saved to a take that has a file more or fewer, unless that has something saved itself."""
        if other._places.suffixes():
            return
        # What cannot be made again goes first.
        suffixes = sorted(self._places.suffixes(), key=lambda suffix: suffix != WORK)
        for suffix in suffixes:
            if (path := self._places.find(suffix)) is not None:
                other._places.write(suffix, partial(_copy, path))
        for suffix in reversed(suffixes):
            self._places.remove(suffix)

    def load(self) -> Saved:
        work, notices = self.load_work()
        path = self._places.find(self._result_suffix)
        try:
            return Saved(work, read_result(path, self.take) if path else None, notices)
        except NewerFormatError:
            raise self._newer() from None
        except DAMAGE:
            return Saved(work, None, (*notices, f"The saved result {path} is damaged, so the take is analysed again."))

    def load_work(self) -> tuple[Work, tuple[str, ...]]:
        """The settings and corrections, and what the user should know about reading them."""
        overview = self.overview()
        file, notices = self._read_work(overview)
        return self._with_calibration(file), notices

    def work_of_result(self) -> Work:
        """What the saved result was made from, under the names that the files have now."""
        return self._with_calibration(self._work_of(self.overview()))

    def without_options(self, work: Work) -> Work:
        """What was loaded, less what only the last analysis was told. A named athlete stays, and the date."""
        if self.has_work:
            return work
        last, saved = work.settings, self._peek(WORK)
        own = Settings(whole=last.whole).with_views("stretch_s", last.stretches_s)
        if last.athlete or len(self.runs()) > 1:  # The name is that person's, and only a pick tells two runners apart.
            own = own.with_views("pick", last.picks)
        if last.athlete:
            own = replace(own, athlete=last.athlete, height_m=last.height_m, mass_kg=last.mass_kg)
        return replace(work, settings=own).sharing(last if saved else Settings(filmed_on=last.filmed_on))

    def overview(self) -> Overview | None:
        path = self._places.find(self._result_suffix)
        try:
            return read_overview(path, self.take) if path else None
        except NewerFormatError:
            raise self._newer() from None
        except DAMAGE:
            return None

    def save_work(self, work: Work, base: Work) -> None:
        """Save the changes from `base` to `work`, keeping what another window has saved in the meantime."""
        overview = self.overview()
        contents = self._contents_now(overview.fingerprints if overview else {})

        def merged(saved: WorkFile) -> WorkFile:
            theirs = self._with_calibration(saved) if self._places.find(WORK) else base
            anchored = (
                each.on_clock(_clock(each.settings, list(self.take.sources), contents, overview))
                for each in (base, work, theirs)
            )
            joined = merge(*anchored)
            kept = self._keep_calibration(joined.settings.calibration)
            return replace(saved.with_run(self.run, joined), calibration_sha256=kept)

        self._change_work(merged, overview)

    def add_run(self, work: Work) -> int:
        """Returns its number. What all runs share is not taken from `work`, but stays as this run has it."""
        overview, numbers = self.overview(), []

        def added(saved: WorkFile) -> WorkFile:
            numbers.append(max(*saved.runs, *self.runs(), *self.runs(removed=True)) + 1)
            listed = {number: each for number, each in saved.runs.items() if number != self.run or self.has_work}
            return replace(saved, runs=listed).with_run(numbers[0], work.sharing(saved.work.settings))

        self._change_work(added, overview)
        return numbers[0]

    def set_removed(self, removed: bool) -> None:
        """A removed run is no longer listed. Its work and its result stay, so that it can be brought back."""
        if removed and self.runs() == [self.run]:
            raise KinefuseError("A take's only run cannot be removed.")
        mark = frozenset.union if removed else frozenset.difference
        self._change_work(lambda saved: replace(saved, removed=mark(saved.removed, {self.run})), self.overview())

    def save_found(self, found: Sequence[Mapping[str, Span]]) -> None:
        """Each run's stretch in each view. A run that is already known keeps its number."""
        known = {n: self.of_run(n).load_work()[0].settings for n in sorted((*self.runs(), *self.runs(removed=True)))}
        runs = {number: Work().within(stretches_s) for number, stretches_s in numbered(found, known).items()}
        data = encode_work(WorkFile(runs or {1: Work()}, self._contents_now({})))
        self._places.write(FOUND, lambda stream: stream.write(data))

    def found_stretches_s(self) -> dict[str, Span]:
        found = self._peek(FOUND)
        if found is None or self.run not in found.runs:
            return {}
        return self._for_todays_files(found, None).runs[self.run].settings.stretches_s

    def anchor_work(self) -> None:
        """Write into the saved work where the saved result has each mark in each file, which then outlasts it."""
        if self.has_work:
            self.save_work(Work(), Work())

    def save_result(self, result: Detection) -> None:
        # No lock: the file is replaced in one step, and says which inputs it was made from.
        if isinstance(result, Analysis):
            with suppress(OSError):  # It has gone since it was read, and the result stands without it.
                self._keep_calibration(result.settings.calibration)
        self._places.write(self._result_suffix, lambda stream: write_result(stream, result))

    @property
    def _result_suffix(self) -> str:
        return RESULT if self.run == 1 else f".run-{self.run}{RESULT}"

    def _change_work(self, change: Callable[[WorkFile], WorkFile], overview: Overview | None) -> None:
        contents = self._contents_now(overview.fingerprints if overview else {})  # Perhaps slow, so before the lock.
        try:
            with self._places.lock():
                changed = change(self._read_work(overview)[0])
                data = encode_work(replace(changed, contents={**changed.contents, **contents}))
                if (path := self._places.find(WORK)) is None or path.read_bytes() != data:
                    self._places.write(WORK, lambda stream: stream.write(data))
        except OSError as error:
            raise KinefuseError(f"{self.take.folder.name} cannot be saved: {error}") from error

    def _peek(self, suffix: str) -> WorkFile | None:
        """As it was saved. None where it is missing or damaged."""
        path = self._places.find(suffix)
        try:
            return decode_work(path.read_bytes()) if path else None
        except NewerFormatError:
            raise self._newer() from None
        except (OSError, ValueError):
            return None

    def _read_work(self, overview: Overview | None) -> tuple[WorkFile, tuple[str, ...]]:
        """With this run first. The work of its last analysis stands in for what is not saved."""
        file, notices = self._read_file()
        if file is None:
            file = self._work_of(overview)
        else:
            file = self._for_todays_files(file, overview)
            own = file.runs.get(self.run) or self._work_of(overview).work.sharing(file.work.settings)
            file = file.with_run(self.run, own)
        return file.with_run(self.run, file.work.within(self.found_stretches_s())), notices

    def _read_file(self) -> tuple[WorkFile | None, tuple[str, ...]]:
        path = self._places.find(WORK)
        if path is None:
            return None, ()
        try:
            data = path.read_bytes()
        except OSError as error:
            raise KinefuseError(f"{path} cannot be read: {error.strerror}.") from error
        try:
            return decode_work(data), ()
        except NewerFormatError:
            raise self._newer() from None
        except ValueError as error:
            suffix = f".damaged-{_sha256(data)[:DAMAGED_DIGITS]}.json"
            kept = self._places.write(suffix, lambda stream: stream.write(data))
            notice = (
                f"{path} is damaged ({error}). The settings and corrections of the last analysis are used, "
                f"and the damaged file is kept as {kept.name}."
            )
            return None, (notice,)

    def _work_of(self, overview: Overview | None) -> WorkFile:
        if overview is None:
            return WorkFile({self.run: Work()}, {})
        return self._for_todays_files(WorkFile({self.run: overview.work}, {}, overview.calibration_sha256), overview)

    def _for_todays_files(self, file: WorkFile, overview: Overview | None) -> WorkFile:
        """Anchored under the names of then, since those said which view started the clock, and then renamed."""
        analysed = view_fingerprints(overview.fingerprints) if overview else {}
        then = file.contents or analysed
        now = self._contents_now({**then, **analysed}) if then else {}
        names, views = new_names(then, now), {now[name].sha256: name for name in now}
        contents = {names.get(name, name): known for name, known in then.items()}
        replaced = [name for name, known in contents.items() if now.get(name, known) != known]

        def for_today(number: int, work: Work) -> Work:
            if number == self.run:
                work = work.on_clock(_clock(work.settings, sorted(then or self.take.sources), then, overview))
            settings, corrections = renamed(work.settings, work.corrections, names, views)
            stale = dict.fromkeys(name for name in replaced if name in settings.stretches_s)
            return Work(settings.with_views("stretch_s", stale), corrections)

        return replace(file, runs={n: for_today(n, work) for n, work in file.runs.items()}, contents=contents)

    def _contents_now(self, known: Mapping[str, Fingerprint]) -> dict[str, Fingerprint]:
        """Read once: to its user, a view's name goes on meaning the file that it meant when the take was opened."""
        if self._contents is None:
            self._contents = fingerprints(self.take.sources, known)
        return self._contents

    def _holds_these_files(self, places: Places) -> bool:
        """Whether that part of the folder is this one, under earlier names."""
        work, result = places.find(WORK), places.find(RESULT)
        with suppress(NewerFormatError, *DAMAGE):
            then = decode_work(work.read_bytes()).contents if work else {}
            then = then or (view_fingerprints(read_overview(result, self.take).fingerprints) if result else {})
            if not then:
                return places.is_by_names_alone
            if sorted(known.size for known in then.values()) == sorted(map(size_of, self.take.sources.values())):
                return set(then.values()) == set(self._contents_now(then).values())
        return False

    def _keep_calibration(self, path: Path | None) -> str | None:
        """Copy the calibration into the saved take, which therefore never has to name a path."""
        if path is None:
            return None
        data = path.read_bytes()
        self._places.write(_calibration_suffix(_sha256(data)), lambda stream: stream.write(data))
        return _sha256(data)

    def _with_calibration(self, file: WorkFile) -> Work:
        sha256 = file.calibration_sha256
        path = self._places.find(_calibration_suffix(sha256)) if sha256 else None
        return replace(file.work, settings=replace(file.work.settings, calibration=path))

    def _newer(self) -> KinefuseError:
        return KinefuseError(f"{self.take.folder.name} was saved by a newer Kinefuse. Update Kinefuse to open it.")


def _clock(
    settings: Settings, names: Sequence[str], contents: Mapping[str, Fingerprint], overview: Overview | None
) -> Clock:
    """The one that plain times in work with these settings are on."""
    files = unplaced_files(clock_views(names, settings, overview.dropped if overview else ()), settings, contents, {})
    return expected_clock(settings, files, overview.clock if overview else ())


def _copy(path: Path, stream: IO[bytes]) -> None:
    with path.open("rb") as source:
        shutil.copyfileobj(source, stream)


def _is_whole_folder(take: Take) -> bool:
    try:
        return open_take(take.folder).sources == take.sources
    except KinefuseError:
        return False


def _calibration_suffix(sha256: str) -> str:
    return f".calibration-{sha256[:CALIBRATION_DIGITS]}.toml"


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
