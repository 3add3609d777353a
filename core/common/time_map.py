"""A file's own time to even time and back, where parts of it play in slow motion."""

from collections.abc import Sequence

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.settings import SlowMotion

CLOCK_UNCERTAIN = "clock_uncertain"
"""The code of a notice across whose stretch nothing may be timed."""


def even_time_s(own_s: Array | float, slow_motion: Sequence[SlowMotion]) -> Array:
    """With each slow stretch shortened to the pace of the rest."""
    even_s = np.array(own_s, float)
    for part in slow_motion:
        even_s -= (np.clip(own_s, part.start_s, part.stop_s) - part.start_s) * (1 - 1 / part.factor)
    return even_s


def own_time_s(even_s: Array | float, slow_motion: Sequence[SlowMotion]) -> Array:
    """The inverse of `even_time_s`."""
    own_s = np.array(even_s, float)
    for part in slow_motion:
        start_s, stop_s = even_time_s(np.array([part.start_s, part.stop_s]), slow_motion)
        own_s += (np.clip(even_s, start_s, stop_s) - start_s) * (part.factor - 1)
    return own_s


def slowest(slow_motion: Sequence[SlowMotion] | None) -> float:
    """The factor of the stretch that has every frame the camera took. A capture rate is that stretch's."""
    return max([1.0, *(part.factor for part in slow_motion or ())])


def main_stretch(slow_motion: Sequence[SlowMotion]) -> SlowMotion | None:
    """From the middle of the first ramp to the middle of the last, which is how a coach reads and sets it."""
    if not (parts := [part for part in slow_motion if part.factor > 1]):
        return None
    main = max(parts, key=lambda part: part.factor)
    return SlowMotion((parts[0].start_s + main.start_s) / 2, (parts[-1].stop_s + main.stop_s) / 2, main.factor)


def frames_per_kept(even_s: Array | float, slow_motion: Sequence[SlowMotion]) -> Array:
    """How many frames the camera took for each that the file has at these times."""
    own_s, factor = own_time_s(even_s, slow_motion), np.ones_like(even_s, float)
    for part in slow_motion:
        factor = np.where((part.start_s <= own_s) & (own_s < part.stop_s), part.factor, factor)
    taken: Array = slowest(slow_motion) / factor
    return taken
