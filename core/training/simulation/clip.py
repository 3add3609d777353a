"""Motion with known truth."""

from dataclasses import dataclass, field

import numpy as np

from kinefuse.core.common.arrays import Array


@dataclass(frozen=True)
class Clip:
    rate_hz: float
    joints_m: Array
    """(T, 17, 3) in the world, Z up."""
    world_from_pelvis: Array
    """(T, 3, 3) columns forward, left and up; the identity is upright and facing +X."""
    height_m: float
    events: tuple[tuple[str, str, float], ...] = field(default=())
    """Type, side and time of each known event."""

    @property
    def time_s(self) -> Array:
        return np.arange(len(self.joints_m)) / self.rate_hz
