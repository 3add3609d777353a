"""One athlete's measures across days: which runs are alike, the bests, and whether a change exceeds the noise."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from kinefuse.core.analysis.provenance import Provenance
from kinefuse.core.athletes.records import KeyFigure, Result, RunRecord
from kinefuse.core.sports.comparison import Change, Reading, change
from kinefuse.core.sports.result import PHASES, Quantity
from kinefuse.core.world.result import BAND_HOLDS, POOR

POOR_FOOTAGE = "Poor quality"
OUTDATED = "Changed since it was analysed"
ASSUMED = "The height was assumed"
UNDATED = "No date"
OTHER_VERSION = "Analysed by another version"
OTHER_DETECTOR = "Analysed with another detector"
UNLIKE = "Not like the latest runs"
_DURING = {
    "top_speed": "at top speed",
    "acceleration": "while accelerating",
    "slowing": "while slowing down",
    "steady": "at a steady pace",
}


class Point(NamedTuple):
    run: RunRecord
    reading: Reading
    doubt: str = ""
    """Why it counts in no best and no change."""
    record: bool = False
    """It was better than every run before it."""


class Day(NamedTuple):
    day: date
    mean: Reading
    """Of the runs that count. Its band takes in how much the athlete varies from run to run."""
    runs: int


class Step(NamedTuple):
    """From an earlier day to the latest."""

    since: date
    change: Change


class _Kind(NamedTuple):
    phase: str
    made_by: Provenance


@dataclass(frozen=True)
class Trend:
    movement: str
    sport: str
    quantity: Quantity
    phase: str
    """A key of PHASES, or empty."""
    measured: Sequence[tuple[RunRecord, Result, Reading]]
    """In the order of filming."""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.movement, self.quantity.key, self.phase

    @property
    def label(self) -> str:
        words, label = PHASES.get(self.phase, self.phase).lower().replace("_", " "), self.quantity.label
        if words in label.lower() or words == self.movement.lower():
            return label
        return f"{label} {_DURING[self.phase]}" if self.phase in _DURING else f"{label}, {words}"

    @cached_property
    def points(self) -> list[Point]:
        doubts = [_doubt(*each) for each in self.measured]
        like = _usual_kind([each for each, doubt in zip(self.measured, doubts, strict=True) if not doubt])
        points, top = [], None
        for (run, result, reading), doubt in zip(self.measured, doubts, strict=True):
            doubt, score = doubt or _unlike(reading, result, like), self.quantity.better * reading.value
            points.append(Point(run, reading, doubt, not doubt and top is not None and score > top))
            if not doubt:
                top = score if top is None else max(top, score)
        return points

    @cached_property
    def by_run(self) -> dict[tuple[str, int], Point]:
        """By `RunRecord.key`."""
        return {point.run.key: point for point in self.points}

    @cached_property
    def best(self) -> Point | None:
        """None where more is neither better nor worse."""
        counted = (point for point in self.points if self.quantity.better and not point.doubt)
        return max(counted, key=lambda point: self.quantity.better * point.reading.value, default=None)

    @cached_property
    def days(self) -> list[Day]:
        scatter = self.scatter_band or 0.0
        return [Day(day, _mean(readings, scatter), len(readings)) for day, readings in self._by_day.items()]

    @cached_property
    def scatter_band(self) -> float | None:
        """Student's 90% band of one run about its day's mean, pooled over the days. None with one run on each."""
        from scipy.special import stdtrit  # SciPy is slow to import, and the window starts without it.

        days = [[reading.value for reading in readings] for readings in self._by_day.values()]
        if not (freedom := sum(len(values) - 1 for values in days)):
            return None
        squares = sum((value - mean) ** 2 for values in days for mean in [fmean(values)] for value in values)
        return float(stdtrit(freedom, (1 + BAND_HOLDS) / 2)) * math.sqrt(squares / freedom)

    @property
    def since_last(self) -> Step | None:
        return self._since(self.days[-2]) if len(self.days) > 1 else None

    @property
    def since_first(self) -> Step | None:
        return self._since(self.days[0]) if len(self.days) > 1 else None

    def _since(self, earlier: Day) -> Step:
        return Step(earlier.day, change(earlier.mean, self.days[-1].mean))

    @cached_property
    def _by_day(self) -> dict[date, list[Reading]]:
        days: dict[date, list[Reading]] = {}
        for point in self.points:
            if point.run.day and not point.doubt:
                days.setdefault(point.run.day, []).append(point.reading)
        return days


def trends(runs: Iterable[RunRecord]) -> list[Trend]:
    """One for each measure of each movement, from runs in the order of filming. The latest run's come first."""
    measured: dict[tuple[str, str, str], list[tuple[RunRecord, Result, Reading]]] = {}
    latest: dict[tuple[str, str, str], KeyFigure] = {}
    for run in reversed(list(runs)):
        if result := run.result:
            for figure in result.figures:
                if figure.reading.uncertainty > 0:  # A count of steps says how much was filmed, and no more.
                    key = result.movement, figure.quantity.key, figure.phase
                    latest.setdefault(key, figure)
                    measured.setdefault(key, []).append((run, result, figure.reading))
    movements = list(dict.fromkeys(key[0] for key in latest))
    return [
        Trend(key[0], measured[key][0][1].sport, latest[key].quantity, key[2], measured[key][::-1])
        for key in sorted(latest, key=lambda key: (movements.index(key[0]), not latest[key].headline))
    ]


def _doubt(run: RunRecord, result: Result, reading: Reading) -> str:
    if result.grade == POOR:
        return POOR_FOOTAGE
    if result.outdated:
        return OUTDATED
    if reading.setup.startswith("assumed") and reading.systematic > 0:
        return ASSUMED
    return UNDATED * (run.day is None)


def _usual_kind(sound: Sequence[tuple[RunRecord, Result, Reading]]) -> _Kind | None:
    """Of the latest day's kinds, the one that most runs share, so that the latest day always counts."""
    kinds = [_Kind(reading.phase, result.made_by) for _, result, reading in sound]
    latest = [kind for kind, (run, _, _) in zip(kinds, sound, strict=True) if run.day == sound[-1][0].day]
    return max(reversed(latest), key=Counter(kinds).__getitem__, default=None)


def _unlike(reading: Reading, result: Result, like: _Kind | None) -> str:
    if like is None:
        return ""
    if result.made_by != like.made_by:
        return OTHER_VERSION if result.made_by.detector == like.made_by.detector else OTHER_DETECTOR
    return f"{UNLIKE}: {reading.phase or 'whole run'}" if reading.phase != like.phase else ""


def _mean(readings: Sequence[Reading], scatter_band: float) -> Reading:
    """One day's runs are filmed from the same places, so averaging them is not trusted to narrow their band."""
    band = math.sqrt(fmean([reading.uncertainty**2 for reading in readings]))
    one_setup = len({reading.setup for reading in readings}) == 1
    return replace(
        readings[0],
        value=fmean([reading.value for reading in readings]),
        uncertainty=math.hypot(band, scatter_band / math.sqrt(len(readings))),
        systematic=fmean([reading.systematic for reading in readings]) * one_setup,
    )
