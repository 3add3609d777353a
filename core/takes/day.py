"""A day: the takes that some folders hold, and the files that are in none."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path


@dataclass(frozen=True)
class DayTake:
    """`TakeStore(take.folder, take.files)` opens it."""

    folder: Path
    files: tuple[Path, ...] | None = None
    """None for the whole folder."""
    doubt: str = ""
    """Why the files may not be of one moment, as a sentence. Empty where they surely are, or the coach has said so."""
    note: str = ""
    """What else the coach should know, such as that only one camera caught it."""
    videos: tuple[Path, ...] = field(default=(), compare=False)
    """Those that can be moved to another take. None can where it is of keypoints or has a folder for each camera."""
    time: datetime | None = field(default=None, compare=False)
    """When it was filmed. The takes that were sorted are all on one clock."""

    @property
    def name(self) -> str:
        """Fit for a folder, and the same however many takes are added. Two takes may share it."""
        return self.files[0].stem if self.files else self.folder.resolve().name


@dataclass(frozen=True)
class Stray:
    path: Path
    reason: str
    """A sentence that names the file."""
    is_usable: bool = False
    """Whether the coach may still put it in a take."""


@dataclass(frozen=True)
class Day:
    takes: tuple[DayTake, ...]
    """In the order of filming where that is known, and else by name."""
    strays: tuple[Stray, ...] = ()
    is_guess: bool = False
    """Whether videos were sorted that the coach has not yet confirmed."""
