"""How the window names a take."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Address:
    """A folder, or some of its files."""

    folder: Path
    files: tuple[Path, ...] | None = None
