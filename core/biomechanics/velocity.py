"""How fast an angle changes."""

import numpy as np

from kinefuse.core.common.arrays import Array, runs, smooth


def angular_velocity(degrees: Array, time_s: Array, smoothing_s: float = 0.0) -> Array:
    """(T,) degrees a second, on evenly spaced times. `smoothing_s` is the sigma of a Gaussian applied first.

    Each unbroken stretch is taken by itself, because the athlete may face another way after a gap.
    """
    velocity = np.full(len(degrees), np.nan)
    for start, stop in runs(np.isfinite(degrees)):
        if stop - start > 1:
            angle, times = np.unwrap(degrees[start:stop], period=360), time_s[start:stop]
            angle = smooth(angle, smoothing_s / (times[1] - times[0])) if smoothing_s else angle
            velocity[start:stop] = np.gradient(angle, times)
    return velocity
