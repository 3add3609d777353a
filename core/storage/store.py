"""Loading and saving one take."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from kinefuse.core.analysis.clock import Clock, clock_views, expected_clock, unplaced_files
from kinefuse.core.analysis.marks import renamed
from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.analysis.staleness import view_fingerprints
from kinefuse.core.common.fingerprints import Fingerprint, fingerprints, new_names, size_of
from kinefuse.core.errors import KinefuseError
from kinefuse.core.settings import Settings
from kinefuse.core.storage.archive import DAMAGE, Overview, read_overview, read_result, write_result
from kinefuse.core.storage.places import Places
from kinefuse.core.storage.schema import NewerFormatError
from kinefuse.core.storage.work import Work, merge
from kinefuse.core.storage.work_file import WorkFile, decode_work, encode_work
from kinefuse.core.takes.take import Take, open_take

WORK, RESULT = ".json", ".result.zip"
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
    """Every method raises KinefuseError when it cannot do its job, and then has changed nothing."""

    def __init__(self, folder: Path, files: Sequence[Path] | None = None) -> None:
        self.take = open_take(folder, files)
        self.files = files
        self._contents: dict[str, Fingerprint] | None = None
        whole_folder = files is None or _is_whole_folder(self.take)
        self._places = Places(self.take, whole_folder)
        if not (whole_folder or self.has_work or self._places.find(RESULT)):
            self._places = next(filter(self._holds_these_files, self._places.other_parts()), self._places)

    @property
    def has_work(self) -> bool:
        """Whether settings were saved. Otherwise `load` gives those of the last analysis."""
        return self._places.find(WORK) is not None

    def load(self) -> Saved:
        work, notices = self.load_work()
        path = self._places.find(RESULT)
        try:
            return Saved(work, read_result(path, self.take) if path else None, notices)
        except NewerFormatError:
            raise self._newer() from None
        except DAMAGE:
            return Saved(work, None, (*notices, f"The saved result {path} is damaged, so the take is analysed again."))

    def load_work(self) -> tuple[Work, tuple[str, ...]]:
        """The settings and corrections, and what the user should know about reading them."""
        file, notices = self._read_work(self.overview())
        return self._with_calibration(file), notices

    def work_of_result(self) -> Work:
        """What the saved result was made from, under the names that the files have now."""
        return self._with_calibration(self._work_of(self.overview()))

    def overview(self) -> Overview | None:
        path = self._places.find(RESULT)
        try:
            return read_overview(path, self.take) if path else None
        except NewerFormatError:
            raise self._newer() from None
        except DAMAGE:
            return None

    def save_work(self, work: Work, base: Work) -> None:
        """Save the changes from `base` to `work`, keeping what another window has saved in the meantime."""
        overview = self.overview()
        contents = self._contents_now(overview.fingerprints if overview else {})  # Perhaps slow, so before the lock.
        try:
            with self._places.lock():
                saved = self._read_work(overview)[0] if self.has_work else WorkFile(base, {})
                theirs = self._with_calibration(saved) if self.has_work else base
                anchored = (
                    each.on_clock(_clock(each.settings, list(self.take.sources), contents, overview))
                    for each in (base, work, theirs)
                )
                merged = merge(*anchored)
                calibration_sha256 = self._keep_calibration(merged.settings.calibration)
                data = encode_work(WorkFile(merged, {**saved.contents, **contents}, calibration_sha256))
                if (path := self._places.find(WORK)) is None or path.read_bytes() != data:
                    self._places.write(WORK, lambda stream: stream.write(data))
        except OSError as error:
            raise KinefuseError(f"{self.take.folder.name} cannot be saved: {error}") from error

    def anchor_work(self) -> None:
        """Write into the saved work where the saved result has each mark in each file, which then outlasts it."""
        if self.has_work:
            self.save_work(Work(), Work())

    def save_result(self, result: Detection) -> None:
        # No lock: the file is replaced in one step, and says which inputs it was made from.
        if isinstance(result, Analysis):
            with suppress(OSError):  # It has gone since it was read, and the result stands without it.
                self._keep_calibration(result.settings.calibration)
        self._places.write(RESULT, lambda stream: write_result(stream, result))

    def _read_work(self, overview: Overview | None) -> tuple[WorkFile, tuple[str, ...]]:
        path = self._places.find(WORK)
        if path is None:
            return self._work_of(overview), ()
        try:
            data = path.read_bytes()
        except OSError as error:
            raise KinefuseError(f"{path} cannot be read: {error.strerror}.") from error
        try:
            file = decode_work(data)
        except NewerFormatError:
            raise self._newer() from None
        except ValueError as error:
            suffix = f".damaged-{_sha256(data)[:DAMAGED_DIGITS]}.json"
            copy = self._places.write(suffix, lambda stream: stream.write(data))
            notice = (
                f"{path} is damaged ({error}). The settings and corrections of the last analysis are used, "
                f"and the damaged file is kept as {copy.name}."
            )
            return self._work_of(overview), (notice,)
        return self._for_todays_files(file, overview), ()

    def _work_of(self, overview: Overview | None) -> WorkFile:
        if overview is None:
            return WorkFile(Work(), {})
        return self._for_todays_files(WorkFile(overview.work, {}, overview.calibration_sha256), overview)

    def _for_todays_files(self, file: WorkFile, overview: Overview | None) -> WorkFile:
        """Anchored under the names of then, since those said which view started the clock, and then renamed."""
        analysed = view_fingerprints(overview.fingerprints) if overview else {}
        then = file.contents or analysed
        work = file.work.on_clock(_clock(file.work.settings, sorted(then or self.take.sources), then, overview))
        now = self._contents_now({**then, **analysed}) if then else {}
        names = new_names(then, now)
        work = Work(*renamed(work.settings, work.corrections, names, {now[name].sha256: name for name in now}))
        return replace(file, work=work, contents={names.get(name, name): known for name, known in then.items()})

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


def _is_whole_folder(take: Take) -> bool:
    try:
        return open_take(take.folder).sources == take.sources
    except KinefuseError:
        return False


def _calibration_suffix(sha256: str) -> str:
    return f".calibration-{sha256[:CALIBRATION_DIGITS]}.toml"


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
