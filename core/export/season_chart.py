"""One measure across days, laid out for the window and the report alike. Places run from 0 to 1, right and up."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from kinefuse.core.athletes.trends import Point, Trend
from kinefuse.core.export.charts import MOST_Y_STEPS, placed, ticks

# All by eye.
ROOM_BESIDE, FEWEST_DAYS_BESIDE = 0.05, 2
"""Beside the first day and the last: this share of the time between them, and at least this many days."""
RUN_SPACING, DAY_WIDTH = 0.009, 0.6
"""A day's runs stand this share of the width apart, within this share of the way to the nearest other day."""
MOST_DATES = 7

_MONTH_STEPS = (1, 2, 3, 6, 12, 24, 60, 120, 600)


class Mark(NamedTuple):
    x: float
    y: float
    band: float
    kind: str
    """"run", "best", "doubtful", or "day" for a day's mean."""
    point: Point | None = None


@dataclass(frozen=True)
class TrendChart:
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    runs: list[Mark]
    days: list[Mark]


def trend_chart(trend: Trend) -> TrendChart | None:
    """None where no run has a date. A band that reaches past the chart is for its painter to cut off."""
    dated = [(point, point.run.day) for point in trend.points if point.run.day]
    if not dated:
        return None
    runs_on = Counter(day for _, day in dated)
    days = sorted(day.toordinal() for day in runs_on)
    room = max(ROOM_BESIDE * (days[-1] - days[0]), FEWEST_DAYS_BESIDE)
    left, width = days[0] - room, days[-1] - days[0] + 2 * room
    widest = DAY_WIDTH * min((b - a for a, b in pairwise(days)), default=width) / width
    # A poor run's wide band would flatten all the others.
    banded = [day.mean for day in trend.days] + [p.reading for p, _ in dated if not (p.doubt and trend.days)]
    edges = [each.value + sign * each.uncertainty for each in banded for sign in (-1, 1)]
    edges += [point.reading.value for point, _ in dated]
    y_ticks = ticks(min(edges), max(edges), MOST_Y_STEPS)
    low, height = float(y_ticks[0]), float(y_ticks[-1] - y_ticks[0])

    def across(day: date) -> float:
        return (day.toordinal() - left) / width

    runs, before = [], Counter[date]()
    for point, day in dated:
        aside = (before[day] - (runs_on[day] - 1) / 2) * min(RUN_SPACING, widest / runs_on[day])
        kind = "best" if point is trend.best else "doubtful" if point.doubt else "run"
        y, band = (point.reading.value - low) / height, point.reading.uncertainty / height
        runs.append(Mark(across(day) + aside, y, band, kind, point))
        before[day] += 1
    return TrendChart(
        [(across(day), label) for day, label in _dates(sorted(runs_on), left, left + width)],
        placed(y_ticks, low, low + height),
        runs,
        [Mark(across(d.day), (d.mean.value - low) / height, d.mean.uncertainty / height, "day") for d in trend.days],
    )


def _dates(days: list[date], left: float, right: float) -> list[tuple[date, str]]:
    """The firsts of months for a long season. A short one has its own days, as many as there is room for."""
    months = [
        (count, first)
        for count in range(12 * days[0].year - 12, 12 * days[-1].year + 24)
        if left <= (first := date(count // 12, count % 12 + 1, 1)).toordinal() <= right
    ]
    if len(months) > MOST_DATES // 2:
        step = next((step for step in _MONTH_STEPS if len(months) <= step * MOST_DATES), len(months))
        return [(first, f"{first:%b %Y}") for count, first in months if count % step == 0]
    kept = days[-1:]
    for day in reversed(days):
        if (kept[-1] - day).days >= (right - left) / (MOST_DATES + 1):
            kept.append(day)
    return [(day, f"{day.day} {day:%b}") for day in reversed(kept)]
