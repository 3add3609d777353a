"""Telling whether a file is still the one that a result was made from."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kinefuse.core.errors import KinefuseError

ALWAYS_READ_BYTES = 16 * 2**20
"""Smaller files are always read, which costs little and does not depend on the file system's clock."""


@dataclass(frozen=True)
class Fingerprint:
    """Two are equal when the content is, wherever and whenever the file was copied."""

    sha256: str
    size: int = field(compare=False)
    modified_ns: int = field(compare=False)


def fingerprint(path: Path, known: Fingerprint | None = None) -> Fingerprint:
    """Of a file or a folder of images. A large one is not read again while its size and date match `known`."""
    try:
        files = sorted(file for file in path.iterdir() if file.is_file()) if path.is_dir() else [path]
        stats = [file.stat() for file in files]
        size, modified_ns = sum(stat.st_size for stat in stats), max((stat.st_mtime_ns for stat in stats), default=0)
        if known and size > ALWAYS_READ_BYTES and (known.size, known.modified_ns) == (size, modified_ns):
            return known
        digest = hashlib.sha256()
        for file in files:
            with file.open("rb") as stream:
                hashlib.file_digest(stream, lambda: digest)
    except OSError as error:
        raise KinefuseError(f"{path.name} cannot be read: {error.strerror}.") from error
    return Fingerprint(digest.hexdigest(), size, modified_ns)


def fingerprints(sources: Mapping[str, Path], known: Mapping[str, Fingerprint]) -> dict[str, Fingerprint]:
    """Of each source that can be read. The first stage says what is wrong with the others."""
    found = {}
    for name, path in sources.items():
        try:
            found[name] = fingerprint(path, known.get(name))
        except KinefuseError:
            continue
    return found


def same_dates(one: Mapping[str, Fingerprint], other: Mapping[str, Fingerprint]) -> bool:
    """Copying a folder changes the dates, and saving the new ones spares reading the videos next time."""
    return [known.modified_ns for known in one.values()] == [known.modified_ns for known in other.values()]
