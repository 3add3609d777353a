"""Speeds in the unit that the reader chose. Files for programs always hold metres a second."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from kinefuse.core.export.formats import SPEED_UNITS
from kinefuse.core.sports.result import Chart, Estimate, Figure, Quantity, Series, SideDifference, Table

T = TypeVar("T")
_MEASURED_IN = "m/s"


def in_unit(quantity: Quantity, estimate: Estimate, speed_unit: str) -> tuple[Quantity, Estimate]:
    """Anything that is no speed stays as it is."""
    shown, factor = _shown(quantity, speed_unit)
    return shown, _times(estimate, factor)


def with_speeds_in(speed_unit: str, found: T) -> T:
    """A `Performance`, or any part of one, with every speed in that unit."""
    converted: T = found if speed_unit == _MEASURED_IN else _converted(found, speed_unit)
    return converted


def _converted(part: Any, unit: str) -> Any:
    if isinstance(part, Figure):
        quantity, estimate = in_unit(part.quantity, part.estimate, unit)
        return replace(part, quantity=quantity, estimate=estimate)
    if isinstance(part, SideDifference):
        quantity, factor = _shown(part.quantity, unit)
        left, right, difference = (_times(each, factor) for each in (part.left, part.right, part.difference))
        return replace(part, quantity=quantity, left=left, right=right, difference=difference)
    if isinstance(part, Series):
        quantity, factor = _shown(part.quantity, unit)
        return replace(part, quantity=quantity, values=factor * part.values, uncertainty=factor * part.uncertainty)
    if isinstance(part, Table):
        rows = tuple(
            replace(row, cells={q.key: in_unit(q, row.cells[q.key], unit)[1] for q in part.columns})
            for row in part.rows
        )
        return replace(part, columns=tuple(_shown(quantity, unit)[0] for quantity in part.columns), rows=rows)
    if isinstance(part, Chart):
        (x, across), (y, up) = _shown(part.x, unit), _shown(part.y, unit)
        traces = tuple(replace(each, x=across * each.x, y=up * each.y, band=up * each.band) for each in part.traces)
        return replace(part, x=x, y=y, traces=traces)
    if isinstance(part, tuple):
        return tuple(_converted(each, unit) for each in part)
    if is_dataclass(part) and not isinstance(part, type):
        inner = {field.name: getattr(part, field.name) for field in fields(part)}
        return replace(part, **{name: _converted(x, unit) for name, x in inner.items() if isinstance(x, tuple)})
    return part


def _shown(quantity: Quantity, speed_unit: str) -> tuple[Quantity, float]:
    if quantity.unit != _MEASURED_IN or speed_unit == _MEASURED_IN:
        return quantity, 1.0
    return replace(quantity, unit=speed_unit, decimals=min(quantity.decimals, 1)), SPEED_UNITS[speed_unit]


def _times(estimate: Estimate, factor: float) -> Estimate:
    return Estimate(*(factor * getattr(estimate, field.name) for field in fields(estimate)))
