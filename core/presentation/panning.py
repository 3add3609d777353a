"""Where a point of the scene is in another frame of a camera that pans, tilts, rolls and zooms."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, bridge
from kinefuse.core.common.rotations import about

FOCAL_PER_SIDE = 1.5
"""Where no lens was fitted, in lengths of the picture's longer side: between a phone's and a long lens's."""
_LEAST_DEPTH = 0.05
"""Of a ray whose length is about 1. A point that is less far ahead lies beside or behind the camera."""


@dataclass(frozen=True)
class Panning:
    """The camera as turning on the spot, by the background's steps. It is exact for a tripod and for distant things."""

    pixel_from_ray: Array
    """(T, 3, 3) homographies."""
    ray_from_pixel: Array

    @classmethod
    def of(cls, steps: Array, size_px: tuple[int, int], focal_px: float | None) -> "Panning":
        """`steps` are `View.background_step`, and `focal_px` is the view's median."""
        across, down, roll, zoom = np.nan_to_num(bridge(steps)).T
        zoom = np.cumsum(zoom)
        focal = (focal_px or FOCAL_PER_SIDE * max(size_px)) * np.exp(zoom - np.median(zoom))
        turned = about("y", np.arctan(across / focal)) @ about("x", -np.arctan(down / focal)) @ about("z", roll)
        for reach in 2 ** np.arange((len(steps) - 1).bit_length()):  # A running product, by doubling.
            turned[reach:] = turned[reach:] @ turned[:-reach]
        lens = np.zeros_like(turned)
        lens[:, 0, 0] = lens[:, 1, 1] = focal
        lens[:, :, 2] = size_px[0] / 2, size_px[1] / 2, 1
        return cls(lens @ turned, np.linalg.inv(lens @ turned))

    def carry(self, pixels: Array, seen_in: int | Array, row: int) -> Array:
        """(N, 2) pixels of one frame, or each of its own, in frame `row`. NaN where the camera has turned away."""
        carried = self.pixel_from_ray[row] @ self.ray_from_pixel[seen_in]
        moved = (carried[..., :2] @ pixels[..., None])[..., 0] + carried[..., 2]
        there: Array = moved[:, :2] / np.where(moved[:, 2:] > _LEAST_DEPTH, moved[:, 2:], np.nan)
        return there
