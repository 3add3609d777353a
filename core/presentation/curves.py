"""What can be plotted: the angles, and the sport's own curves."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.biomechanics.catalogue import ANGLES, angle_names, split_name
from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.presentation.sampling import row_at
from kinefuse.core.sports.result import Estimate, Quantity


@dataclass(frozen=True)
class Curve:
    name: str
    side: str
    """"l", "r" or ""."""
    time_s: Array
    values: Array
    band: Array
    """Half-width of the 90% band; NaN where there is none."""
    blank: str = ""
    """Why it is missing at moments when the athlete is in view."""

    def at(self, time_s: float) -> Estimate:
        row = row_at(self.time_s, time_s)
        return Estimate() if row is None else Estimate(float(self.values[row]), float(self.band[row]))


@dataclass(frozen=True)
class Chart:
    quantity: Quantity
    curves: tuple[Curve, ...]

    @property
    def limits(self) -> tuple[float, float] | None:
        """The lowest and highest value, with room for a usual band."""
        values, bands = (np.concatenate([getattr(curve, part) for curve in self.curves]) for part in ("values", "band"))
        known = np.isfinite(values)
        if not known.any():
            return None
        room = float(np.nan_to_num(bands[known]).mean()) + 10.0**-self.quantity.decimals
        return float(values[known].min()) - room, float(values[known].max()) + room


def charts(analysis: Analysis) -> dict[str, Chart]:
    """By the key of their quantity, the sport's own first."""
    angles = analysis.angles
    found = {
        series.quantity.key: Chart(
            series.quantity, (Curve(series.quantity.key, "", angles.time_s, series.values, series.uncertainty),)
        )
        for series in analysis.performance.series
    }
    for stem, info in ANGLES.items():
        curves = tuple(
            Curve(
                name,
                split_name(name)[1] or "",
                angles.time_s,
                angles.degrees[name],
                angles.uncertainty_deg[name],
                angles.blank.get(name, ""),
            )
            for name in angle_names(stem)
            if name in angles.degrees and name in angles.uncertainty_deg
        )
        if curves:
            found[stem] = Chart(Quantity(stem, info.label, "°"), curves)
    return found


def velocity_chart(analysis: Analysis, chart: Chart) -> Chart:
    """Of an angle. It has no band: the angle's band says nothing about how fast its error changes."""
    quantity = Quantity(chart.quantity.key, f"{chart.quantity.label} velocity", "°/s")
    curves = tuple(
        Curve(c.name, c.side, c.time_s, analysis.angles.velocity(c.name), np.full(len(c.time_s), np.nan), c.blank)
        for c in chart.curves
    )
    return Chart(quantity, curves)


def thinned(curve: Curve, start_s: float, stop_s: float, columns: int) -> tuple[Array, Array, Array, Array]:
    """Times, values and the band's lower and upper edge in a stretch, at most two samples a column.

    Each column keeps its lowest and highest sample, so that no peak is lost.
    """
    first, last = np.searchsorted(curve.time_s, [start_s, stop_s])
    rows = np.arange(max(first - 1, 0), min(last + 1, len(curve.time_s)))
    if (size := -(-len(rows) // max(columns, 1))) > 2:
        groups = np.pad(rows, (0, -len(rows) % size), mode="edge").reshape(-1, size)
        values = curve.values[groups]
        picks = np.sort([values.argmin(1), values.argmax(1)], axis=0).T  # Both pick a NaN, so gaps stay gaps.
        rows = np.take_along_axis(groups, picks, axis=1).ravel()
    values, band = curve.values[rows], curve.band[rows]
    return curve.time_s[rows], values, values - band, values + band


def poor_spans(analysis: Analysis) -> list[tuple[float, float]]:
    """The stretches that the verdict does not trust."""
    motion = analysis.reconstruction.motion
    half_s = 0.5 / motion.rate_hz
    poor = analysis.reconstruction.verdict.poor_frames[: len(motion.time_s)]
    return [(float(motion.time_s[a]) - half_s, float(motion.time_s[b - 1]) + half_s) for a, b in runs(poor)]


def is_doubtful(analysis: Analysis, time_s: float) -> bool:
    """Whether the verdict distrusts this moment, or the whole take."""
    if analysis.reconstruction.verdict.grade == "poor":
        return True
    row, poor = row_at(analysis.reconstruction.motion.time_s, time_s), analysis.reconstruction.verdict.poor_frames
    return row is not None and row < len(poor) and bool(poor[row])
