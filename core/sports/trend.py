"""How a measure runs through time, whatever its noise or a few misread steps say."""

import numpy as np

from kinefuse.core.common.arrays import Array, dot

_WINDOW = 7
"""In steps. Two misread ones among so many do not move the line."""


def trend(time_s: Array, values: Array) -> tuple[Array, Array]:
    """The level and the slope, at each time, of a Theil-Sen line through the nearest known values."""
    known = np.isfinite(values)
    x, y = time_s[known], values[known]
    if len(x) < 3:
        return np.full(len(time_s), y.mean() if len(y) else np.nan), np.zeros(len(time_s))
    size = min(_WINDOW, len(x))
    rows = (np.searchsorted(x, time_s) - size // 2).clip(0, len(x) - size)[:, None] + np.arange(size)
    x, y = x[rows] - time_s[:, None], y[rows]
    first, second = np.triu_indices(size, 1)
    slope = np.median((y[:, second] - y[:, first]) / (x[:, second] - x[:, first]).clip(1e-6), axis=1)
    return np.median(y - slope[:, None] * x, axis=1), slope


def strays(time_s: Array, values: Array, share: float, slack: float = 0.0) -> Array:
    """Where a value is further from the trend than this share of it, and `slack` besides."""
    level, _ = trend(time_s, values)
    far: Array = np.abs(values - level) > share * np.abs(level) + slack
    return far


def steadied(values: Array, size: int) -> Array:
    """A Savitzky-Golay filter of the second order, which keeps an acceleration. scipy.signal is slow to import."""
    size = min(size, len(values))
    powers = np.vander(np.linspace(-1, 1, size), 3)
    first = (np.arange(len(values)) - size // 2).clip(0, len(values) - size)
    weights = (powers @ np.linalg.pinv(powers))[np.arange(len(values)) - first]
    return dot(weights, np.lib.stride_tricks.sliding_window_view(values, size)[first])
