"""A hidden record, in an export folder, of the files that we wrote there and the result that each one shows."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from kinefuse.core.export.excerpt import printable

NAME = ".kinefuse-export.json"
_OUR_PLACES = r"\A([^./\\:]*keypoints(_\d+)?/[^/\\:]+\.keypoints\.csv|[^./\\:]+(\.\w+)+)\Z"
"""The record is only a file, so it must not be able to name anything outside its folder."""


@dataclass(frozen=True)
class ManifestEntry:
    result: str
    """A digest of what was exported."""
    options: str
    """What else shaped this file."""
    sha256: str
    naming: str = ""
    """`Naming.key`. Files that are named apart never outdate each other."""


def read_manifest(folder: Path) -> dict[str, ManifestEntry]:
    """Empty where there is none, or it cannot be read: then no file counts as ours."""
    kind = dict[Annotated[str, msgspec.Meta(pattern=_OUR_PLACES)], ManifestEntry]
    try:
        return msgspec.json.decode((folder / NAME).read_bytes(), type=kind)
    except (OSError, msgspec.MsgspecError, UnicodeError, RecursionError):
        return {}


def encode_manifest(entries: dict[str, ManifestEntry]) -> bytes:
    """Names that the record could not be read back with are left out of it."""
    return msgspec.json.encode({name: entry for name, entry in entries.items() if _fits(name)})


def digest(path: Path) -> str:
    """Empty for a file that cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def _fits(name: str) -> bool:
    return name == printable(name) and re.match(_OUR_PLACES, name) is not None
