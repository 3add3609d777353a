"""From steps, turns or repetitions to a table, its means, left against right, and curves over the cycle."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import compress, pairwise

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import SIDES
from kinefuse.core.sports.result import (
    HEADLINE_FIGURES,
    PHASES,
    SIDE_NAMES,
    CycleCurve,
    CyclePlot,
    Estimate,
    Figure,
    LeftOut,
    Quantity,
    Row,
    Sequence,
    SideDifference,
    Table,
)
from kinefuse.core.sports.trial import Signal, Trial

PERCENT = np.linspace(0, 1, 101)

# Empirical choices, from the errors of simulated takes.
_PERSISTENT = 0.7
"""The usual share of a row's band that repeats in every row."""
_SHARED = 0.5
"""The share of that which also repeats in the athlete's other takes. A cautious guess: the cameras have moved."""
_WIDEST_DEG = 20.0
_SIDE_BIAS_DEG = 3.0
_ODD_BAND = 2.5
"""A cell whose band is this many times the column's median one is blanked."""
_MOST = 0.6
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
    over_time: bool = False
    """A rate or a speed, in whose mean each row counts by its duration."""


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

    def only(self, keep: Iterable[bool]) -> "Sheet":
        """The rows that are alike, so that they can be averaged."""
        return replace(self, rows=tuple(compress(self.rows, keep)))

    def means(self, *keys: str, noun: str, balanced: bool = False) -> tuple[Figure, ...]:
        """With `balanced`, left and right count alike however many rows each has, so what they oppose cancels.

        `noun` is what one row is.
        """
        columns, figures = {column.quantity.key: column for column in self.columns}, []
        for column in (columns[key] for key in keys if key in columns):
            groups = [rows for side in (SIDES if balanced else (None,)) if (rows := self._rows(column, side))]
            if not groups:
                continue
            rows = [row for group in groups for row in group]
            weights = np.concatenate([_weights(column, group) for group in groups])
            counts = [f"{len(group)} {SIDE_NAMES[group[0].side].lower() * balanced}".strip() for group in groups]
            basis = f"{' and '.join(counts)} {noun}{'s' * (len(rows) > 1)}"
            mean = self._scaled(column, _mean(column, rows, weights))
            figures.append(Figure(column.quantity, mean, phase=rows[0].phase, basis=basis, column=column.quantity.key))
        return tuple(figures)

    def mostly_known(self, *keys: str) -> list[str]:
        """Those that most rows give. Where the rows change steadily, a mean of a few is not the whole's."""
        columns = [column for column in self.columns if column.quantity.key in keys]
        return [column.quantity.key for column in columns if len(self._rows(column, None)) > _MOST * len(self.rows)]

    def differences(self) -> tuple[SideDifference, ...]:
        return tuple(self._difference(c) for c in self.columns if all(self._rows(c, side) for side in SIDES))

    def _rows(self, column: Column, side: str | None) -> list[Row]:
        """Doubtful rows count only where there are no others."""
        rows = [row for row in self.rows if side in (None, row.side) and row.cells[column.quantity.key].known]
        return [row for row in rows if not row.doubtful] or rows

    def _scaled(self, column: Column, estimate: Estimate) -> Estimate:
        return self.trial.scaled(estimate, column.scaled)

    def _difference(self, column: Column) -> SideDifference:
        sides = [self._rows(column, side) for side in SIDES]
        left, right = (_mean(column, rows) for rows in sides)
        # What cancels in a mean over both sides, such as a late touchdown on one, stays in their difference.
        own = replace(column, persistent=1.0 if column.opposed else max(column.persistent, _PERSISTENT))
        bands = [_mean(own, rows).uncertainty for rows in sides]
        measured = sum(bands) if column.opposed else math.hypot(*bands)
        values = [[row.cells[column.quantity.key].value for row in rows] for rows in sides]
        band = math.hypot(max(measured, _scatter_band(values)), column.side_bias)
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
        usable = [row for row in rows if _usable(column, row, limit).known]
        if quantity.key in reasons:
            left_out[quantity.key] = LeftOut(quantity.label, reasons[quantity.key])
        elif not cells:
            left_out[quantity.key] = LeftOut(quantity.label, unseen)
        elif _mean(replace(column, over_time=False), usable).uncertainty > column.widest:  # The rows may be unlike.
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


def typical(sequences: Iterable[Sequence], rows: Mapping[int, Row]) -> Iterator[Sequence]:
    """For each side, the most complete and trusted one nearest the middle of these rows, which are by number."""
    middle, sequences = np.mean(list(rows)), list(sequences)
    for side in SIDES:
        ranked = [
            ((-len(each.moments), row.doubtful, abs(each.number - middle)), each)
            for each in sequences
            if each.number and (row := rows.get(each.number)) and row.side == side
        ]
        if ranked:
            yield min(ranked, key=lambda option: option[0])[1]


def renamed(figure: Figure, phase: str) -> Figure:
    """The mean of one phase, beside the same measure of another."""
    quantity = figure.quantity
    label = f"{quantity.label} ({PHASES[phase].lower()})"
    return replace(figure, quantity=replace(quantity, key=f"{phase}_{quantity.key}", label=label))


def led_by(figures: Iterable[Figure], *keys: str) -> tuple[Figure, ...]:
    """The first few of `keys` that are among the figures come first, as the headline."""
    rest = {figure.quantity.key: figure for figure in figures}
    leading = [replace(rest.pop(key), headline=True) for key in [key for key in keys if key in rest][:HEADLINE_FIGURES]]
    return (*leading, *rest.values())


def count(key: str, label: str, number: int) -> Figure:
    return Figure(Quantity(key, label, ""), Estimate(number, 0.0))


def _usable(column: Column, row: Row, limit: float) -> Estimate:
    cell = row.cells.get(column.quantity.key, Estimate())
    return cell if cell.known and cell.uncertainty <= limit else Estimate()


def _weights(column: Column, rows: list[Row]) -> Array:
    usual_s = np.mean([row.duration_s for row in rows if row.duration_s] or [1.0])
    weights = np.array([row.duration_s or usual_s if column.over_time else 1.0 for row in rows])
    shares: Array = weights / weights.sum()
    return shares


def _mean(column: Column, rows: list[Row], weights: Array | None = None) -> Estimate:
    weights = _weights(column, rows) if weights is None else weights / weights.sum()
    cells = [row.cells[column.quantity.key] for row in rows]
    own = weights @ weights
    if column.over_time:  # Where one row ends as the next begins, their errors cancel. Only each chain's ends count.
        joined = sum(math.isclose(a.time_s + (a.duration_s or math.inf), b.time_s) for a, b in pairwise(rows))
        own *= 1 - joined / len(rows)
    share = math.sqrt(column.persistent**2 + (1 - column.persistent**2) * own)
    band = math.sqrt(weights @ [cell.uncertainty**2 for cell in cells])
    values = [cell.value for cell in cells]
    mean = float(weights @ values)
    # Nothing cancels in a row that frames were lost from. It shows by drawing the mean away from the median.
    drawn = abs(mean - float(np.median(values))) * column.over_time
    return Estimate(mean, math.hypot(share * band, drawn), _SHARED * column.persistent * band)


def _scatter_band(sides: list[list[float]]) -> float:
    """Student's 90% band for the difference of two means."""
    from scipy.special import stdtrit  # SciPy is slow to import, and the window starts without it.

    freedom = sum(len(values) - 1 for values in sides)
    if not freedom:
        return 0.0
    pooled = sum(len(values) * np.var(values) for values in sides) / freedom
    return float(stdtrit(freedom, _UPPER_QUANTILE) * np.sqrt(pooled * sum(1 / len(values) for values in sides)))
