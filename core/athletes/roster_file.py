"""What the takes cannot say: athletes that the coach entered, and new names for takes that may be out of reach."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from time import time_ns

import msgspec
from filelock import FileLock
from platformdirs import user_data_path

from kinefuse.core.common.files import atomic_write, writing
from kinefuse.core.errors import KinefuseError

FORMAT = 1
LOCK_WAIT_S = 20
log = logging.getLogger(__name__)


class Entry(msgspec.Struct):
    name: str
    height_m: float | None
    mass_kg: float | None
    day: date
    saved_ns: int


class Renaming(msgspec.Struct):
    """It holds for the takes that had the old name at the time, and for their copies, so the name is free again."""

    old_key: str
    new: str
    """Empty for an athlete who was removed."""
    covers: set[str]
    """The ids of those takes, and the SHA-256 of their files."""
    done: set[str] = set()
    """The ids of the takes that it has been written into."""


class RosterFile(msgspec.Struct):
    format: int = FORMAT
    entries: dict[str, Entry] = {}
    """By `name_key`."""
    renamings: list[Renaming] = []
    """In the order in which they were made."""


class _Header(msgspec.Struct):
    format: int


def roster_path() -> Path:
    return user_data_path("kinefuse", appauthor=False) / "athletes.json"


def read_roster() -> RosterFile:
    """A damaged file is kept under another name. Raises KinefuseError."""
    path = roster_path()
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Header).format > FORMAT:
            raise KinefuseError(f"{path} was saved by a newer Kinefuse. Update Kinefuse to use it.")
        return msgspec.json.decode(data, type=RosterFile)
    except FileNotFoundError:
        return RosterFile()
    except OSError as error:
        raise KinefuseError(f"{path} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        with writing(path):
            kept = path.replace(path.with_stem(f"{path.stem}.damaged-{time_ns()}"))
        log.warning(
            "%s is damaged (%s), and is kept as %s. The takes still name their athletes.", path, error, kept.name
        )
        return RosterFile()


@contextmanager
def changing_roster() -> Iterator[RosterFile]:
    """Saved in one step at the end of the block, during which no other window can change it."""
    path = roster_path()
    with writing(path), FileLock(path.with_suffix(".lock"), timeout=LOCK_WAIT_S):
        yield (roster := read_roster())
        with atomic_write(path) as draft:
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(roster, order="deterministic"), indent=1))
