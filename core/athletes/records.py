"""What the index keeps of a run: enough to list and plot it while its take is out of reach."""

import unicodedata
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from kinefuse.core.analysis.provenance import Provenance
from kinefuse.core.sports.comparison import Reading
from kinefuse.core.sports.result import Estimate, Figure, Quantity
from kinefuse.core.storage.known import KnownTake


def tidy_name(name: str) -> str:
    """With single spaces, and nothing that UTF-8 cannot hold."""
    return " ".join(name.encode(errors="replace").decode().split())


def name_key(name: str) -> str:
    """Equal for the ways in which one name is typed."""
    return unicodedata.normalize("NFKC", tidy_name(name)).casefold()


def estimate_of(reading: Reading) -> Estimate:
    return Estimate(reading.value, reading.uncertainty, reading.systematic)


@dataclass(frozen=True, slots=True)
class KeyFigure:
    quantity: Quantity
    reading: Reading
    phase: str = ""
    """As in `Figure`. The reading's is narrower: it also says which steps, or from which zero."""
    headline: bool = False

    @property
    def figure(self) -> Figure:
        return Figure(self.quantity, estimate_of(self.reading), self.headline, self.phase)


@dataclass(frozen=True, slots=True)
class Result:
    sport: str
    movement: str
    grade: str
    made_by: Provenance
    figures: tuple[KeyFigure, ...]
    outdated: bool = False
    """The take's settings, corrections or files have changed since."""


@dataclass(frozen=True, slots=True)
class RunRecord:
    take: KnownTake
    take_id: str
    """Of the footage in that place, since every memory card is mounted at the same path."""
    run: int
    title: str
    """Tells it from the take's other runs. Empty for the only one."""
    athlete: str
    day: date | None
    recorded: datetime | None
    """By the clock where it was filmed, without a zone. None where only the day is known, or not even that."""
    result: Result | None
    """None until it is analysed."""
    away: bool = False
    """Its take is not where it was: the folder was moved or deleted, or its disk is not connected."""

    @property
    def key(self) -> tuple[str, int]:
        return self.take_id, self.run

    @property
    def folder(self) -> Path:
        return Path(self.take.folder)

    @property
    def files(self) -> tuple[Path, ...] | None:
        return self.take.paths

    @property
    def caption(self) -> str:
        first = Path(self.take.files[0]).stem if self.take.files else ""
        return ", ".join(filter(None, (self.folder.name, first, self.title.lower())))

    @property
    def movement(self) -> str:
        return self.result.movement if self.result else ""

    @property
    def grade(self) -> str | None:
        return self.result.grade if self.result else None

    @property
    def figures(self) -> tuple[Figure, ...]:
        """The headline ones."""
        return tuple(each.figure for each in self.result.figures if each.headline) if self.result else ()


class Body(NamedTuple):
    """What one run, or the coach's entry, says of an athlete."""

    name: str
    height_m: float | None
    mass_kg: float | None
    as_of: date
    saved_ns: int
    analysed: int = 0
    """1 for a run that has a result."""
    filmed: date | None = None


@dataclass(frozen=True)
class Athlete:
    name: str
    height_m: float | None = None
    mass_kg: float | None = None
    runs: int = 0
    """Those that are analysed."""
    last_day: date | None = None
