"""Looking up a moment in sampled data."""

import numpy as np

from kinefuse.core.common.arrays import Array

_OVERHANG = 0.51
"""Half a step, and a little for rounding."""
_TIE_S = 1e-9
"""A moment midway between two samples gets the later one, however it was rounded."""


def nearest(times_s: Array, time_s: float) -> int:
    after = min(int(times_s.searchsorted(time_s)), len(times_s) - 1)
    return after - 1 if after and time_s - times_s[after - 1] < times_s[after] - time_s - _TIE_S else after


def row_at(times_s: Array, time_s: float) -> int | None:
    """The nearest sample, or None more than half a step beyond either end."""
    margin = _OVERHANG * (times_s[-1] - times_s[0]) / max(len(times_s) - 1, 1)
    return nearest(times_s, time_s) if times_s[0] - margin <= time_s <= times_s[-1] + margin else None


def between(times_s: Array, values: Array, time_s: float) -> Array:
    """`values` interpolated along axis 0. NaN outside the times; beside a gap, the nearest sample."""
    row = row_at(times_s, time_s)
    if row is None:
        return np.full(values.shape[1:], np.nan)
    other = min(max(row + (1 if time_s > times_s[row] else -1), 0), len(times_s) - 1)
    weight = 0.0 if other == row else (time_s - times_s[row]) / (times_s[other] - times_s[row])
    mixed = values[row] + weight * (values[other] - values[row])
    return np.asarray(np.where(np.isfinite(mixed), mixed, values[row]))


def rows_near(times_s: Array, time_s: float, reach_s: float) -> slice:
    return slice(int(times_s.searchsorted(time_s - reach_s)), int(times_s.searchsorted(time_s + reach_s)))
