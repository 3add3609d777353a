"""Frames that only repeat the one before, in pictures or in keypoints."""

import numpy as np

from kinefuse.core.common.arrays import Array

OVER_REPEAT = 5.0
"""A new frame changes at least this many times as much as a repeat, which an encoder or a tracker still touches."""
LONGEST_FRAMES = 32


def repeats(change: Array, times_s: Array, longest_s: float, lively: float) -> Array:
    """(T,) from how much each frame differs from the one before: brief lulls between two changes above `lively`.

    Nothing alive stops dead for a frame or two and goes on as fast as before.
    """
    repeated, most = np.zeros(len(change), bool), np.zeros(len(change))
    for length in range(1, min(LONGEST_FRAMES, len(change) - 2) + 1):
        most = np.maximum(most[: len(change) - length - 1], change[length:-1])
        before, after = change[: -length - 1].copy(), change[length + 1 :].copy()
        before[0] = after[0]  # The first frame has nothing to differ from.
        edge = np.minimum(before, after)
        is_brief = times_s[length:-1] - times_s[: -length - 1] <= longest_s
        for first in np.flatnonzero(is_brief & (edge > lively) & (edge > OVER_REPEAT * most)) + 1:
            repeated[first : first + length] = True
    return repeated
