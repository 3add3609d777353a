"""Curves as charts that the templates and the window can draw: points from 0 to 1, and round ticks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any

import numpy as np

from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.presentation.palette import ON_LIGHT, OTHER_TAKE
from kinefuse.core.sports.result import SIDE_NAMES, Chart, CyclePlot, Performance

MOST_POINTS = 1500
MOST_X_STEPS, MOST_Y_STEPS = 7, 6
"""Between ticks."""
ROOM_BESIDE = 0.04
"""Beside the outermost points, as a share of the width. By eye."""

INKS = ("accent", "muted", "poor")
"""For a chart's traces that have no side, in their order."""

Drawn = dict[str, Any]
"""A chart as `chart` lays it out."""


@dataclass(frozen=True)
class Line:
    label: str
    side: str
    values: Array
    band: Array
    dashed: bool = False
    x: Array | None = None
    """Its own, where it does not have the chart's."""
    dots: bool = False
    """Separate points with error bars, and no line."""
    other: bool = False
    """In the colour of the compared run."""
    ink: str = "accent"
    """The palette's name for the colour of a line that has no side."""
    time_s: Array | None = None
    """When each point was, for going there with a click."""


def line_colour(line: Line) -> str:
    return OTHER_TAKE if line.other else str(getattr(ON_LIGHT, _ink(line)))


def cycle_charts(mine: Performance, theirs: Performance | None = None) -> dict[str, Drawn]:
    """By the key of their quantity. The other run is dashed, and then no spread is shown, which would hide it."""
    others = {(plot.quantity.key, plot.cycle): plot for plot in theirs.plots} if theirs else {}
    charts = {}
    for plot in mine.plots:
        lines = _cycle_lines(plot)
        if other := others.get((plot.quantity.key, plot.cycle)):
            dashed = [replace(line, label=f"Other {line.label.lower()}", dashed=True) for line in _cycle_lines(other)]
            lines = [replace(line, band=line.band * np.nan) for line in (*lines, *dashed)]
        charts[plot.quantity.key] = chart(plot.quantity.heading, f"% of the {plot.cycle}", np.arange(101.0), lines)
    return charts


def run_charts(mine: Performance, theirs: Performance | None = None, aspect: float = 2.0) -> dict[str, Drawn]:
    """The sport's own, by their keys. Two runs' maps are not laid over each other, since each has its own world."""
    others = {(each.key, each.x, each.y): each for each in theirs.charts if not each.to_scale} if theirs else {}
    charts = {}
    for each in mine.charts:
        lines = chart_lines(each)
        if other := others.get((each.key, each.x, each.y)):
            lines = [_as_other(line) for line in chart_lines(other)] + lines
        if any(np.isfinite(line.values).any() for line in lines):
            drawn = chart(each.title, each.x.heading, None, lines, aspect if each.to_scale else None)
            charts[each.key] = drawn | {"y_label": each.y.unit if each.y.label in each.title else each.y.heading}
    return charts


def chart(title: str, x_label: str, x: Array | None, lines: Sequence[Line], aspect: float | None = None) -> Drawn:
    """A line is broken where it is unknown. With `aspect`, its width over its height, both axes have one scale."""
    xs = [np.asarray(x if line.x is None else line.x, float) for line in lines]
    edges = np.concatenate([line.values + sign * np.nan_to_num(line.band) for line in lines for sign in (-1, 1)])
    (left, right), (low, high) = _extent(np.concatenate(xs)) if x is None else (x[0], x[-1]), _extent(edges)
    if x is None:
        room = ROOM_BESIDE * (right - left) or 1.0
        left, right = left - room, right + room
    if aspect:
        half = max((right - left) / aspect, (high - low) * (1 + 2 * ROOM_BESIDE)) / 2
        left, right = (left + right) / 2 + np.array([-half, half]) * aspect
        low, high = (low + high) / 2 + np.array([-half, half])
    else:
        low, high = ticks(low, high, MOST_Y_STEPS)[[0, -1]]
    counted = x is None and all((np.nan_to_num(each) % 1 == 0).all() for each in xs)
    drawn: Drawn = {
        "title": title,
        "x_label": x_label,
        "y_label": "",
        "aspect": aspect,
        "x_ticks": placed(
            ticks(left, right, min(MOST_X_STEPS, right - left) if counted else MOST_X_STEPS), left, right
        ),
        "y_ticks": placed(ticks(low, high, MOST_Y_STEPS), low, high),
        "legend": list({line.label: _style(line) | {"label": line.label} for line in lines if line.label}.values()),
        "lines": [],
        "bands": [],
        "dots": [],
    }
    for line, own in zip(lines, xs, strict=True):
        _add(drawn, line, (own - left) / (right - left), (line.values - low) / (high - low), line.band / (high - low))
    return drawn


def _add(drawn: Drawn, line: Line, x: Array, y: Array, band: Array) -> None:
    """All three run from 0 to 1."""
    every, style = max(-(-len(x) // MOST_POINTS), 1), _style(line)
    time_s = np.full(len(x), np.nan) if line.time_s is None else line.time_s
    x, y, band, time_s = (values[::every].round(4) for values in (x, y, band, time_s))

    def points(rows: Any) -> Drawn:
        times = time_s[rows].tolist() if np.isfinite(time_s[rows]).all() else None
        return style | {"points": np.column_stack([x, y])[rows].tolist(), "times": times}

    known = np.isfinite(x + y)
    if line.dots:
        drawn["dots"].append(points(known) | {"bars": np.nan_to_num(band[known]).tolist()})
        return
    drawn["lines"] += [points(slice(start, stop)) for start, stop in runs(known) if stop - start > 1]
    for start, stop in runs(known & np.isfinite(band)):
        below, above = (np.column_stack([x, y + sign * band])[start:stop].round(4) for sign in (-1, 1))
        drawn["bands"] += [style | {"points": np.vstack([below, above[::-1]]).tolist()}] * (stop - start > 1)


def _style(line: Line) -> Drawn:
    colour = {"ink": _ink(line), "colour": line_colour(line), "other": line.other}
    return colour | {"dashed": line.dashed, "dots": line.dots}


def _ink(line: Line) -> str:
    return {"l": "left", "r": "right"}.get(line.side, line.ink)


def _cycle_lines(plot: CyclePlot) -> list[Line]:
    return [Line(f"{SIDE_NAMES[c.side]} ({c.cycles})", c.side, c.mean, c.spread) for c in plot.curves]


def chart_lines(each: Chart) -> list[Line]:
    inks, lines = cycle(INKS), []
    for trace in each.traces:
        label = "" if len(each.traces) == 1 else trace.label
        line = Line(label, trace.side, trace.y, trace.band, trace.style == "model", trace.x, trace.style == "points")
        lines.append(replace(line, time_s=trace.time_s, ink=line.ink if trace.side else next(inks)))
    return lines


def _as_other(line: Line) -> Line:
    return replace(line, label="Other run", other=True, band=line.band * np.nan, time_s=None)


def _extent(values: Array) -> tuple[float, float]:
    known = values[np.isfinite(values)]
    return (float(known.min()), float(known.max())) if len(known) else (0.0, 1.0)


def ticks(low: float, high: float, most: float) -> Array:
    """Multiples of 1, 2 or 5 that enclose the range."""
    rough = max(high - low, 1e-3) / most
    step = next(size for size in 10 ** np.floor(np.log10(rough)) * np.array([1, 2, 5, 10]) if size >= rough)
    first = np.floor(low / step + 1e-9)
    values: Array = step * np.arange(first, max(np.ceil(high / step - 1e-9), first + 1) + 1)
    return values


def placed(values: Array, low: float, high: float) -> list[tuple[float, str]]:
    shares = (values - low) / (high - low)
    return [
        (float(share), f"{tick:z.6g}".replace("-", "−"))
        for share, tick in zip(shares, values, strict=True)
        if -1e-6 <= share <= 1 + 1e-6
    ]
