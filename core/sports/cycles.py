"""From steps, turns or repetitions to a table, its means, left against right, and curves over the cycle."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.skeleton import SIDES
from kinefuse.core.sports.result import (
    CycleCurve,
    CyclePlot,
    Estimate,
    Figure,
    LeftOut,
    Quantity,
    Row,
    SideDifference,
    Table,
)
from kinefuse.core.sports.trial import Signal, Trial

PERCENT = np.linspace(0, 1, 101)

# Empirical choices, from the errors of simulated takes.
_PERSISTENT = 0.7
"""The usual share of a row's band that repeats in every row."""
_WIDEST_DEG = 20.0
_SIDE_BIAS_DEG = 3.0
_ODD_BAND = 2.5
"""A cell whose band is this many times the column's median one is blanked."""
_UPPER_QUANTILE = 0.95
"""Of a two-sided 90% band."""


@dataclass(frozen=True)
class Column:
    quantity: Quantity
    widest: float
    """A measure whose mean has a wider band than this would mislead, and is left out. Empirical, in its own unit."""
    persistent: float = _PERSISTENT
    """The share of the band that repeats in every row, so that no mean removes it."""
    scaled: bool = False
    """It grows with the athlete's height."""
    side_bias: float = 0.0
    """How far apart the detector may put two sides that are alike, as one is nearer to the camera."""
    opposed: bool = False
    """An error that adds to one side takes from the other, as a tilted vertical does to a skier's lean."""


def degrees(key: str, label: str, meaning: str = "") -> Column:
    return Column(Quantity(key, label, "°", 0, meaning), widest=_WIDEST_DEG, side_bias=_SIDE_BIAS_DEG)


@dataclass(frozen=True)
class Sheet:
    """Rows before the scale's uncertainty is added, which left and right share."""

    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    trial: Trial
    left_out: dict[str, LeftOut]

    def table(self, key: str, title: str) -> tuple[Table, ...]:
        """One table, or none where there is nothing to show."""
        rows = tuple(
            replace(row, cells={c.quantity.key: self._scaled(c, row.cells[c.quantity.key]) for c in self.columns})
            for row in self.rows
        )
        return (Table(key, title, tuple(column.quantity for column in self.columns), rows),) if self.columns else ()

    def means(self, *keys: str, balanced: bool = False) -> tuple[Figure, ...]:
        """With `balanced`, left and right count alike however many rows each has, so what they oppose cancels."""
        columns = {column.quantity.key: column for column in self.columns}
        return tuple(
            Figure(column.quantity, self._scaled(column, self._overall(column, SIDES if balanced else (None,))))
            for key in keys
            if (column := columns.get(key))
        )

    def differences(self) -> tuple[SideDifference, ...]:
        return tuple(self._difference(c) for c in self.columns if all(self._cells(c, side) for side in SIDES))

    def _overall(self, column: Column, sides: Iterable[str | None]) -> Estimate:
        groups = [cells for side in sides if (cells := self._cells(column, side))]
        value = np.mean([_mean(column, cells).value for cells in groups])
        return Estimate(float(value), _mean(column, [cell for cells in groups for cell in cells]).uncertainty)

    def _cells(self, column: Column, side: str | None = None) -> list[Estimate]:
        """Doubtful rows count only where there are no others."""
        rows = [row for row in self.rows if side in (None, row.side) and row.cells[column.quantity.key].known]
        return [row.cells[column.quantity.key] for row in [row for row in rows if not row.doubtful] or rows]

    def _scaled(self, column: Column, estimate: Estimate) -> Estimate:
        scale = column.scaled * self.trial.motion.scale_uncertainty * estimate.value
        return Estimate(estimate.value, float(np.hypot(estimate.uncertainty, scale)))

    def _difference(self, column: Column) -> SideDifference:
        sides = [self._cells(column, side) for side in SIDES]
        left, right = (_mean(column, cells) for cells in sides)
        # What cancels in a mean over both sides, such as a late touchdown on one, stays in their difference.
        own = replace(column, persistent=1.0 if column.opposed else max(column.persistent, _PERSISTENT))
        bands = [_mean(own, cells).uncertainty for cells in sides]
        measured = sum(bands) if column.opposed else math.hypot(*bands)
        band = math.hypot(max(measured, _scatter_band(sides)), column.side_bias)
        gap = left.value - right.value
        doubt = "Too few to tell" * (min(map(len, sides)) < 2)
        if self.trial.motion.views_seen.max() < 2:  # The far side is mostly the networks' guess.
            doubt = "Needs two cameras"
        left, right = self._scaled(column, left), self._scaled(column, right)
        return SideDifference(column.quantity, left, right, Estimate(gap, band), doubt)


def make_sheet(
    trial: Trial, columns: Iterable[Column], rows: Iterable[Row], reasons: Mapping[str, str], unseen: str
) -> Sheet:
    """Blank what is too uncertain, and drop empty columns with their reason.

    The columns in `reasons` are dropped whatever they hold; `unseen` is the reason for one that has no value.
    """
    rows, kept, left_out = list(rows), {}, {}
    for column in columns:
        quantity = column.quantity
        cells = [
            cell for row in rows if (cell := row.cells.get(quantity.key, Estimate())).known and cell.uncertainty >= 0
        ]
        # A band often grows with its value, so blanking all the wide ones would bias the mean. Only the odd ones go.
        limit = max(column.widest, _ODD_BAND * float(np.median([cell.uncertainty for cell in cells] or [0])))
        if quantity.key in reasons:
            left_out[quantity.key] = LeftOut(quantity.label, reasons[quantity.key])
        elif not cells:
            left_out[quantity.key] = LeftOut(quantity.label, unseen)
        elif _mean(column, [cell for cell in cells if cell.uncertainty <= limit]).uncertainty > column.widest:
            left_out[quantity.key] = LeftOut(
                quantity.label,
                f"This footage cannot give it to within {quantity.with_unit(quantity.band(column.widest))}. "
                "More cameras, closer ones or a higher frame rate would help.",
            )
        else:
            kept[column] = limit
    rows = [replace(row, cells={c.quantity.key: _usable(c, row, limit) for c, limit in kept.items()}) for row in rows]
    return Sheet(tuple(kept), tuple(rows), trial, left_out)


def cycle_plot(
    quantity: Quantity, cycle: str, spans: Mapping[str, list[tuple[float, float]]], signal: Callable[[str], Signal]
) -> tuple[CyclePlot, ...]:
    """One plot of each side's `signal` over that side's spans of time, or none where no cycle is whole."""
    curves = []
    for side, own in spans.items():
        curve = signal(side)
        cycles = [np.interp(start + PERCENT * (stop - start), curve.time_s, curve.values) for start, stop in own]
        if whole := [values for values in cycles if np.isfinite(values).all()]:
            spread = np.std(whole, axis=0, ddof=1) if len(whole) > 1 else np.full(len(PERCENT), np.nan)
            curves.append(CycleCurve(side, np.mean(whole, axis=0), spread, len(whole)))
    return (CyclePlot(quantity, cycle, tuple(curves)),) if curves else ()


def count(key: str, label: str, number: int) -> Figure:
    return Figure(Quantity(key, label, ""), Estimate(number, 0.0))


def _usable(column: Column, row: Row, limit: float) -> Estimate:
    cell = row.cells.get(column.quantity.key, Estimate())
    return cell if cell.known and cell.uncertainty <= limit else Estimate()


def _mean(column: Column, cells: list[Estimate]) -> Estimate:
    share = np.sqrt(column.persistent**2 + (1 - column.persistent**2) / len(cells))
    band = np.sqrt(np.mean([cell.uncertainty**2 for cell in cells]))
    return Estimate(float(np.mean([cell.value for cell in cells])), float(share * band))


def _scatter_band(sides: list[list[Estimate]]) -> float:
    """Student's 90% band for the difference of two means."""
    from scipy.special import stdtrit  # SciPy is slow to import, and the window starts without it.

    freedom = sum(len(cells) - 1 for cells in sides)
    if not freedom:
        return 0.0
    pooled = sum(len(cells) * np.var([cell.value for cell in cells]) for cells in sides) / freedom
    return float(stdtrit(freedom, _UPPER_QUANTILE) * np.sqrt(pooled * sum(1 / len(cells) for cells in sides)))
