"""Which takes were saved on this computer: a note for each, in the user's data folder.

A note is written before the take's first file, so that whatever lists saved takes misses none, even after a kill.
"""

import hashlib
import json
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from kinefuse.core.common.files import atomic_write
from kinefuse.core.errors import KinefuseError

KEY_DIGITS = 24
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class KnownTake:
    folder: str
    files: tuple[str, ...] | None
    """None for the whole folder."""
    stems: tuple[str, ...]
    """The paths of its saved files, up to the first dot of their names."""

    @property
    def paths(self) -> tuple[Path, ...] | None:
        return None if self.files is None else tuple(map(Path, self.files))

    @property
    def key(self) -> str:
        return hashlib.sha256(ascii((self.folder, self.files)).encode()).hexdigest()[:KEY_DIGITS]


def note_take(folder: Path, files: Sequence[Path] | None, stems: Sequence[Path]) -> KnownTake:
    """Never raises: a take is worth saving even where it cannot be listed."""
    paths = None if files is None else tuple(str(file.parent.resolve() / file.name) for file in files)
    known = KnownTake(str(folder.resolve()), paths, tuple(map(str, stems)))
    if read_note(known.key) != known:
        try:
            with atomic_write(_folder() / f"{known.key}.json") as draft:
                draft.write_text(json.dumps(msgspec.to_builtins(known)), "ascii")
        except KinefuseError as error:
            log.warning("%s", error)
    return known


def noted_keys() -> set[str]:
    with suppress(OSError):
        return {name.removesuffix(".json") for name in os.listdir(_folder()) if name.endswith(".json")}  # noqa: PTH208
    return set()


def read_note(key: str) -> KnownTake | None:
    with suppress(OSError, ValueError):
        return msgspec.convert(json.loads((_folder() / f"{key}.json").read_bytes()), KnownTake)
    return None


def forget_take(key: str) -> None:
    with suppress(OSError):
        (_folder() / f"{key}.json").unlink()


def _folder() -> Path:
    return user_data_path("kinefuse", appauthor=False) / "known"
