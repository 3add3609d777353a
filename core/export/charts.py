"""Curves as charts that the templates and the window can draw: points from 0 to 1, and round ticks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.presentation.palette import ON_LIGHT
from kinefuse.core.sports.result import SIDE_NAMES, CyclePlot

MOST_POINTS = 1500
MOST_X_STEPS, MOST_Y_STEPS = 7, 6
"""Between ticks."""


@dataclass(frozen=True)
class Line:
    label: str
    side: str
    values: Array
    band: Array
    dashed: bool = False


def line_colour(side: str) -> str:
    return ON_LIGHT.side(side) if side else ON_LIGHT.accent


def cycle_lines(plot: CyclePlot) -> list[Line]:
    return [Line(f"{SIDE_NAMES[c.side]} ({c.cycles})", c.side, c.mean, c.spread) for c in plot.curves]


def cycle_chart(plot: CyclePlot, lines: Sequence[Line]) -> dict[str, Any]:
    return chart(plot.quantity.heading, f"% of the {plot.cycle}", np.arange(101.0), lines)


def chart(title: str, x_label: str, x: Array, lines: Sequence[Line]) -> dict[str, Any]:
    """A line is broken where it is unknown."""
    edges = np.concatenate([line.values + sign * np.nan_to_num(line.band) for line in lines for sign in (-1, 1)])
    known = edges[np.isfinite(edges)]
    y_ticks = _ticks(known.min(), known.max(), MOST_Y_STEPS) if len(known) else np.arange(2.0)
    x_ticks = [tick for tick in _ticks(x[0], x[-1], MOST_X_STEPS) if x[0] - 1e-9 <= tick <= x[-1] + 1e-9]
    every = -(-len(x) // MOST_POINTS)

    def across(values: Any) -> Any:
        return (values - x[0]) / (x[-1] - x[0])

    def up(values: Any) -> Any:
        return (values - y_ticks[0]) / (y_ticks[-1] - y_ticks[0])

    def pieces(values: Array) -> list[Array]:
        points = np.column_stack([across(x), up(values)])[::every].round(4)
        return [points[start:stop] for start, stop in runs(np.isfinite(points[:, 1])) if stop - start > 1]

    def style(line: Line) -> dict[str, Any]:
        return {"side": line.side, "colour": line_colour(line.side), "dashed": line.dashed}

    return {
        "title": title,
        "x_label": x_label,
        "x_ticks": [(float(across(tick)), _label(tick)) for tick in x_ticks],
        "y_ticks": [(float(up(tick)), _label(tick)) for tick in y_ticks],
        "legend": [style(line) | {"label": line.label} for line in lines],
        "lines": [style(line) | {"points": piece.tolist()} for line in lines for piece in pieces(line.values)],
        "bands": [
            style(line) | {"points": np.vstack([low, high[::-1]]).tolist()}
            for line in lines
            for low, high in zip(pieces(line.values - line.band), pieces(line.values + line.band), strict=True)
        ],
    }


def _ticks(low: float, high: float, most: int) -> Array:
    """Multiples of 1, 2 or 5 that enclose the range."""
    rough = max(high - low, 1e-3) / most
    step = next(size for size in 10 ** np.floor(np.log10(rough)) * np.array([1, 2, 5, 10]) if size >= rough)
    first = np.floor(low / step)
    ticks: Array = step * np.arange(first, max(np.ceil(high / step), first + 1) + 1)
    return ticks


def _label(tick: float) -> str:
    return f"{tick:z.6g}".replace("-", "−")
