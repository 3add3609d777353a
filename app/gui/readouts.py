"""Times and values as the window writes them."""

from kinefuse.core.presentation.curves import Chart, Curve

BLANK = "–"


def clock(time_s: float, decimals: int = 3) -> str:
    return f"{time_s:z.{decimals}f} s".replace("-", "−")


def reading(chart: Chart, curve: Curve, time_s: float) -> str:
    estimate, quantity = curve.at(time_s), chart.quantity
    if not estimate.known:
        return BLANK
    return f"{quantity.with_unit(quantity.number(estimate.value))} {quantity.band(estimate.uncertainty)}".strip()
