"""Telling whether a file is still the one that a result was made from, whatever it is called by now."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from kinefuse.core.common.chapters import chapters
from kinefuse.core.errors import KinefuseError

ALWAYS_READ_BYTES = 16 * 2**20
"""Smaller files are always read, which costs little and does not depend on the file system's clock."""
DISPLACED_DIGITS = 8
GLIMPSE_BYTES = 2**16


@dataclass(frozen=True)
class Fingerprint:
    """Two are equal when the content is, wherever and whenever the file was copied."""

    sha256: str
    size: int = field(compare=False)
    modified_ns: int = field(compare=False)


def fingerprint(path: Path, known: Collection[Fingerprint] = ()) -> Fingerprint:
    """Of a file with its chapters, or of a folder of images.

    A large one is not read while it has the size and date of just one `known`.
    """
    try:
        size, modified_ns = size_of(path), max((file.stat().st_mtime_ns for file in _files(path)), default=0)
        if size <= ALWAYS_READ_BYTES:
            return Fingerprint(_sha256(path), size, modified_ns)
        alike = {each for each in known if (each.size, each.modified_ns) == (size, modified_ns)}
        return alike.pop() if len(alike) == 1 else _of_large(path.absolute(), size, modified_ns, path.stat().st_ino)
    except OSError as error:
        raise KinefuseError(f"{path.name} cannot be read: {error.strerror}.") from error


def fingerprints(sources: Mapping[str, Path], known: Mapping[str, Fingerprint]) -> dict[str, Fingerprint]:
    """Of each source that can be read. The first stage says what is wrong with the others."""
    found = {}
    for name, path in sources.items():
        try:
            found[name] = fingerprint(path, known.values())
        except KinefuseError:
            continue
    return found


def glimpse(path: Path) -> str:
    """A hash of a file's size and both its ends, which tells a day's videos apart without reading gigabytes."""
    try:
        with path.open("rb") as stream:
            size, beginning = path.stat().st_size, stream.read(GLIMPSE_BYTES)
            stream.seek(max(size - GLIMPSE_BYTES, 0))
            return hashlib.sha256(b"%d %b%b" % (size, beginning, stream.read())).hexdigest()
    except OSError as error:
        raise KinefuseError(f"{path.name} cannot be read: {error.strerror}.") from error


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in _files(path))


def new_names(then: Mapping[str, Fingerprint], now: Mapping[str, Fingerprint]) -> dict[str, str]:
    """For each renamed file, its name now. One that has gone, and whose name one of those took, gets a spare name."""
    named = {known: name for name, known in now.items()}
    names = {name: named[known] for name, known in then.items() if known in named and now.get(name) != known}
    displaced = [name for name in names.values() if name in then and name not in names]
    return names | {name: f"{name} {then[name].sha256[:DISPLACED_DIGITS]}" for name in displaced}


def same_dates(one: Mapping[str, Fingerprint], other: Mapping[str, Fingerprint]) -> bool:
    """Copying a folder changes the dates, and saving the new ones spares reading the videos next time."""
    return [known.modified_ns for known in one.values()] == [known.modified_ns for known in other.values()]


@lru_cache
def _of_large(path: Path, size: int, modified_ns: int, _inode: int) -> Fingerprint:
    """Remembered, because opening a take and analysing it both ask."""
    return Fingerprint(_sha256(path), size, modified_ns)


def _sha256(path: Path) -> str:
    digest = hashlib.sha256()
    for file in _files(path):
        with file.open("rb") as stream:
            hashlib.file_digest(stream, lambda: digest)
    return digest.hexdigest()


def _files(path: Path) -> list[Path]:
    return sorted(file for file in path.iterdir() if file.is_file()) if path.is_dir() else chapters(path)
