"""Where a take's saved files lie: beside the videos, or in the user's data folder when that cannot be written."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import IO

from filelock import BaseFileLock, FileLock
from platformdirs import user_cache_path, user_data_path

from kinefuse.core.common.files import atomic_write, writing
from kinefuse.core.errors import KinefuseError
from kinefuse.core.storage.known import KnownTake, note_take
from kinefuse.core.takes.take import Take

FOLDER_NAME = ".kinefuse"
LOCK_WAIT_S = 20
NAME_DIGITS = 16
BEGINNING_BYTES = 2**16


class Places:
    def __init__(self, take: Take, whole_folder: bool) -> None:
        folder = take.folder.resolve()
        self.beside = folder / FOLDER_NAME
        self._stem = "take" if whole_folder else f"take-{_digest(*_placed_names(take))}"
        self._by_names_alone = f"take-{_digest(*take.sources)}"
        self._files = None if whole_folder else list(take.sources.values())
        # Every memory card is mounted at the same path, so the path alone would mix up their takes.
        footage = _digest(*((name, _beginning(path)) for name, path in take.sources.items()))
        self.private = user_data_path("kinefuse", appauthor=False) / "takes" / footage / _digest(folder)

    def other_parts(self) -> list["Places"]:
        """The places of the other takes that were made from some of this folder's files."""
        stems = {name.partition(".")[0] for name in self._names(f"take-{'[0-9a-f]' * NAME_DIGITS}.*")}
        parts = [copy(self) for _ in stems]
        for part, stem in zip(parts, sorted(stems), strict=True):
            part._stem = stem
        return parts

    @property
    def is_by_names_alone(self) -> bool:
        """Whether it is called after these views without their folders, as format 1 called every part of a folder."""
        return self._stem == self._by_names_alone

    def lock(self) -> BaseFileLock:
        folder = user_cache_path("kinefuse", appauthor=False, ensure_exists=True) / "locks"
        return FileLock(folder / f"{_digest(self.beside.parent, self._stem)}.lock", timeout=LOCK_WAIT_S)

    def find(self, suffix: str) -> Path | None:
        """The private copy comes first: it exists only while it is the later one."""
        name = f"{self._stem}{suffix}"
        if _is_plain_file(self.private / name):
            return self.private / name
        found = [self.beside / name] if _is_plain_file(self.beside / name) else []
        if not found or not os.access(self.beside, os.W_OK):
            # The same footage at an earlier path. Its copy is read and never changed, since the folder may still exist.
            with suppress(OSError):
                found += [folder / name for folder in self.private.parent.iterdir() if _is_plain_file(folder / name)]
        return max(found, key=os.path.getmtime, default=None)

    def suffixes(self) -> set[str]:
        """Of the files that `find` finds."""
        suffixes = {name.removeprefix(self._stem) for name in self._names(f"{self._stem}.*")}
        return set(filter(self.find, suffixes))

    def _names(self, pattern: str) -> set[str]:
        names: set[str] = set()
        for folder, inside in ((self.beside, pattern), (self.private.parent, f"*/{pattern}")):
            with suppress(OSError):
                names |= {path.name for path in folder.glob(inside)}
        return names

    def remove(self, suffix: str) -> None:
        for path in (folder / f"{self._stem}{suffix}" for folder in (self.beside, self.private)):
            if _is_plain_file(path):
                with writing(path):
                    path.unlink(missing_ok=True)

    def note(self) -> KnownTake:
        return note_take(self.beside.parent, self._files, [self.beside / self._stem, self.private / self._stem])

    def write(self, suffix: str, fill: Callable[[IO[bytes]], object]) -> Path:
        self.note()
        beside, private = (folder / f"{self._stem}{suffix}" for folder in (self.beside, self.private))
        try:
            if not os.path.isdir(self.beside.parent):  # noqa: PTH112 - as in `find`.
                raise KinefuseError("The take's disk was taken out, and its folder must not be made again.")
            _write(beside, fill)
        except KinefuseError:
            _write(private, fill)
            return private
        with writing(private):
            private.unlink(missing_ok=True)
        return beside


def _placed_names(take: Take) -> list[str]:
    """With each one's folder, since two phones number their files alike."""
    folders = {name: Path(os.path.relpath(path.parent, take.folder)) for name, path in take.sources.items()}
    return [(folder / name).as_posix() for name, folder in folders.items()]


def _write(path: Path, fill: Callable[[IO[bytes]], object]) -> None:
    if not _stays_inside(path):
        raise KinefuseError(f"{path} leads out of the take's folder.")
    with atomic_write(path) as temporary, temporary.open("wb") as stream:
        fill(stream)


def _beginning(source: Path) -> tuple[int, str] | None:
    """Enough of a file, or of a folder's first image, to know it again without reading gigabytes."""
    try:
        file = min(source.iterdir(), default=source) if source.is_dir() else source
        with file.open("rb") as stream:
            return file.stat().st_size, hashlib.sha256(stream.read(BEGINNING_BYTES)).hexdigest()
    except OSError:
        return None


def _is_plain_file(path: Path) -> bool:
    return os.path.isfile(path) and _stays_inside(path)  # noqa: PTH113 - Path.is_file raises without permission.


def _stays_inside(path: Path) -> bool:
    """False for a link, with which someone else's take could make us read or write anywhere."""
    return os.path.realpath(path) == str(Path(os.path.realpath(path.parent.parent)) / path.parent.name / path.name)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii([str(part) for part in parts]).encode()).hexdigest()[:NAME_DIGITS]
