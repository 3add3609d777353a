"""A run's top speed, its splits, and its speed against time and distance."""

from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.sports.path import NO_PATH, Path, Progress
from kinefuse.core.sports.phases import Phasing
from kinefuse.core.sports.result import (
    HIGHER,
    LOWER,
    Chart,
    Estimate,
    Event,
    Figure,
    Findings,
    LeftOut,
    Quantity,
    Row,
    Table,
    Trace,
)
from kinefuse.core.sports.start import Start, line_ahead, timed_from
from kinefuse.core.sports.steps import Step, starts_of, values_of
from kinefuse.core.sports.trend import strays
from kinefuse.core.sports.trial import Trial, crossings

SPLIT_M = 5
QUOTED_M = (5, 10, 20, 30, 40, 60, 100)
TOP_SPEED = Quantity("top_speed", "Top speed", "m/s", 1, "Over the fastest stride", HIGHER)
TOP_SPEED_AT = Quantity("top_speed_distance", "Top speed reached at", "m", 0, "From the start")
FASTEST_10M = Quantity("fastest_10m", "Fastest 10 m", "s", 2, "Between two lines of the splits", LOWER)
SPLIT_COLUMNS = (
    Quantity("split_time", "Time", "s", 2, "Since time zero, or else since the first line", LOWER),
    Quantity("split_5m", "Last 5 m", "s", 2, better=LOWER),
    Quantity("split_10m", "Last 10 m", "s", 2, better=LOWER),
    Quantity("speed", "Speed", "m/s", 1, "Over the last 5 m", HIGHER),
)
_SPEED, _TIME = Quantity("speed", "Speed", "m/s", 1), Quantity("time", "Time", "s", 2)
_DISTANCE = Quantity("distance", "Distance", "m", 1)

# These are empirical.
_AT_THE_LINE_M = 2.0
"""An athlete who starts further from the first mark did not start from it."""
_SPIKE = 0.08
"""A step that is this share off the trend is a fault in the path."""
_STEADYING_STEPS = 6
"""Speeds from the planted foot are so noisy that the greatest mean of fewer would be too high."""
_DOUBTFUL_BAND = 0.04
"""Of a speed, as a share of it, where the pose is doubtful."""
_AS_FAST = 0.015
"""Top speed is reached somewhere among the strides that are within this share of it."""
_BEYOND_TOP_S = 0.5
"""The athlete must be seen for this long after that, or they may have got faster yet."""
_SLOPE_S = 0.1
"""The speed at a line is the mean over this long."""


@dataclass(frozen=True)
class Course:
    """A bout's path with a place and a time to count from."""

    trial: Trial
    path: Path
    span_s: tuple[float, float]
    line: Estimate
    """The way at the line that distances count from."""
    zero: Event | None
    from_start: bool
    """The athlete started at the line."""
    title: str

    def distance(self, at_s: Array) -> Array:
        distance: Array = np.interp(at_s, self.trial.time_s, self.path.way.values) - self.line.value
        return distance

    def passing_s(self, metres: float) -> float:
        rows = self.trial.during(*self.span_s)
        found = crossings(self.trial.time_s[rows], self.path.way.values[rows] - self.line.value - metres)
        return float(found[0]) if len(found) else np.nan

    def took(self, start_s: float, stop_s: float, from_zero: bool = False) -> Estimate:
        """From one line, or time zero, to another. An error in the way counts by the speed at which it is crossed."""
        if not stop_s > start_s or not self.trial.timed(start_s, stop_s):
            return Estimate()
        way = self.path.between(max(start_s, self.span_s[0]), stop_s)
        speed = max(self.path.speed(stop_s - _SLOPE_S, stop_s).value, 0) or np.nan
        bands = [way.uncertainty / speed]
        if from_zero and self.zero:
            bands += [self.zero.uncertainty_s, self.line.uncertainty / speed]
        if not np.isfinite(band := float(np.linalg.norm(bands))):
            return Estimate()
        return self.trial.scaled(Estimate(stop_s - start_s, band), way.value / speed / (stop_s - start_s))


def find_course(trial: Trial, path: Path, bout: list[Step], start: Start | None, zero: Event | None) -> Course:
    first_s = start.held_s if start else bout[0].start_s - bout[0].usual_s
    span_s = max(first_s, trial.range_s[0]), min(bout[-1].stop_s + bout[-1].usual_s, trial.range_s[1])
    way_m = path.way.values[trial.during(*span_s)]
    first_m = float(way_m[np.isfinite(way_m)][0])
    if path.marked and not (start and abs(first_m) > _AT_THE_LINE_M):
        from_start = bool(start or (zero and first_m > -_AT_THE_LINE_M))
        return Course(trial, path, span_s, Estimate(0, 0), zero, from_start, "Splits from the start line")
    if start:
        ahead = line_ahead(trial, start, path.heading)
        line = replace(ahead, value=first_m + ahead.value)
        return Course(trial, path, span_s, line, zero, True, "Splits from the athlete's start")
    first_m = float(np.interp(bout[0].start_s, trial.time_s, path.way.values))
    return Course(trial, path, span_s, Estimate(first_m, 0), None, False, "Splits from the first step seen")


def spikes(bout: list[Step], progress: Progress) -> Array:
    """The steps at which the path jumps, as where frames were lost. In a start's first steps, so does the trend."""
    return strays(starts_of(bout), values_of(progress.speeds), _SPIKE if progress.path else np.inf)


def fastest_stride(trial: Trial, bout: list[Step], progress: Progress, phasing: Phasing) -> tuple[Estimate, Array]:
    """Its speed, and the times at which the strides that are about as fast end.

    Doubtful steps count, with a wider band: without them, a slower stride would pass for the fastest.
    """
    speeds, lengths_s = values_of(progress.speeds), np.array([step.length_s for step in bout])
    if len(rows := np.flatnonzero(phasing.main & np.isfinite(speeds) & ~spikes(bout, progress))) < 2:
        return Estimate(), np.zeros(0)
    if progress.path or phasing.key in ("acceleration", "slowing"):
        strides = np.c_[rows[:-1], rows[1:]][np.diff(rows) == 1]
    else:
        strides = np.lib.stride_tricks.sliding_window_view(rows, min(_STEADYING_STEPS, len(rows)))
    if not len(strides):
        return Estimate(), np.zeros(0)
    means = np.average(speeds[strides], axis=1, weights=lengths_s[strides])
    best, top = strides[means.argmax()], float(means.max())
    span_s = bout[best[0]].start_s, bout[best[-1]].stop_s
    bands = (
        [progress.path.speed(*span_s).uncertainty] if progress.path else [progress.speeds[r].uncertainty for r in best]
    )
    band = float(np.hypot(np.mean(bands), _DOUBTFUL_BAND * top * trial.doubtful(*span_s)))
    ends_s = np.array([bout[row].stop_s for row in strides[means >= (1 - _AS_FAST) * top, -1]])
    return trial.scaled(Estimate(top, band)), ends_s


def describe_top_speed(top: Estimate, ends_s: Array, phase: str, course: Course | None, withheld: str) -> Findings:
    if not top.known:
        return Findings(left_out={"top_speed": LeftOut(TOP_SPEED.label, withheld or "No whole stride has a speed.")})
    basis = {"acceleration": "Still speeding up", "slowing": "Already slowing down"}.get(phase, "")
    figures = [Figure(replace(TOP_SPEED, better=HIGHER * (phase == "top_speed")), top, phase=phase, basis=basis)]
    if course and course.from_start and phase == "top_speed" and ends_s[-1] < course.span_s[1] - _BEYOND_TOP_S:
        first_m, last_m = course.distance(ends_s[[0, -1]]).tolist()
        reached = Estimate((first_m + last_m) / 2, (last_m - first_m + SPLIT_M) / 2)
        figures.append(Figure(TOP_SPEED_AT, course.trial.scaled(reached)))
    return Findings(figures=tuple(figures))


def describe_splits(course: Course | None, progress: Progress) -> Findings:
    if course is None:
        reason = progress.withheld or NO_PATH
        return Findings(left_out={} if progress.on_belt else {"splits": LeftOut("Splits", reason)})
    reach_m = np.nanmax(course.path.way.values[course.trial.during(*course.span_s)]) - course.line.value
    passing_s = {metres: course.passing_s(metres) for metres in range(0, int(reach_m) + 1, SPLIT_M)}
    if course.from_start and course.zero:
        passing_s[0] = course.zero.time_s
    passing_s = {metres: at_s for metres, at_s in passing_s.items() if np.isfinite(at_s)}
    rows = [_split(course, passing_s, metres) for metres in list(passing_s)[not course.zero or course.from_start :]]
    if not rows:
        return Findings(left_out={"splits": LeftOut("Splits", "Less than 5 m of the run is in view.")})
    columns = tuple(column for column in SPLIT_COLUMNS if any(row.cells[column.key].known for row in rows))
    tables = (Table("splits", course.title, columns, tuple(rows)),) if columns else ()
    return Findings(figures=_quoted(course, rows), tables=tables)


def speed_charts(
    trial: Trial, bout: list[Step], progress: Progress, course: Course | None, zero: Event | None
) -> tuple[Chart, ...]:
    """The mean over a stride where there is a path, and otherwise each step's speed."""
    if course:
        time_s = trial.time_s[trial.during(*course.span_s)]
        half_s = np.interp(time_s, starts_of(bout), [step.usual_s for step in bout])
        early_m, late_m = (course.distance(time_s + way * half_s) for way in (-1, 1))
        early_s = time_s - half_s
        whole = (time_s + half_s <= course.span_s[1]) & ((early_s >= course.span_s[0]) | course.from_start)
        early_m = np.where(early_s < course.span_s[0], course.distance(time_s[:1]), early_m)
        speed = np.where(whole, (late_m - early_m) / (2 * half_s), np.nan)
        band = np.hypot(np.interp(time_s, trial.time_s, course.path.share), trial.motion.scale_uncertainty) * speed
    else:
        time_s, speed = starts_of(bout), values_of(progress.speeds)
        band = np.array([trial.scaled(each).uncertainty for each in progress.speeds])
    if np.isfinite(speed).sum() < 2:
        return ()
    trace = Trace("Speed", time_s - (zero.time_s if zero else 0), speed, np.abs(band), time_s)
    trace = trace if course else replace(trace, style="points")
    since = replace(_TIME, label="Time since time zero") if zero else _TIME
    charts = [Chart("speed_time", "Speed against time", since, _SPEED, (trace,))]
    if course:
        along = replace(trace, x=course.distance(time_s))
        charts.append(Chart("speed_distance", "Speed against distance", _DISTANCE, _SPEED, (along,)))
    return tuple(charts)


def _split(course: Course, passing_s: dict[int, float], metres: int) -> Row:
    at_s = passing_s[metres]

    def since(line_m: int) -> Estimate:
        return course.took(passing_s.get(line_m, np.nan), at_s, course.from_start and line_m == 0)

    last = since(metres - SPLIT_M)
    speed = Estimate(SPLIT_M, 0).over(last)
    cells = {
        "split_time": course.took(course.zero.time_s, at_s, True) if course.zero else since(min(passing_s)),
        "split_5m": last,
        "split_10m": since(metres - 2 * SPLIT_M),
        "speed": replace(speed, systematic=speed.value * last.systematic / last.value) if speed.known else speed,
    }
    return Row(f"{metres} m", "", at_s, cells, course.trial.doubtful(at_s - _SLOPE_S, at_s + _SLOPE_S))


def _quoted(course: Course, rows: list[Row]) -> tuple[Figure, ...]:
    figures, times = [], {row.label: row.cells["split_time"] for row in rows}
    for metres in QUOTED_M:
        if course.zero and course.from_start and (time := times.get(f"{metres} m", Estimate())).known:
            quantity = Quantity(f"time_{metres}m", f"{metres} m time", "s", 2, "From time zero", LOWER)
            figures.append(Figure(quantity, time, basis=timed_from(course.trial, course.zero)))
    flying = [row for row in rows if row.cells["split_10m"].known and not (course.from_start and row.label == "10 m")]
    if flying:
        best = min(flying, key=lambda row: (row.doubtful, row.cells["split_10m"].value))
        figures.append(Figure(FASTEST_10M, best.cells["split_10m"], basis=f"Up to {best.label}"))
    return tuple(figures)
