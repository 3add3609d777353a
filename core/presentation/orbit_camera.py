"""Where the 3D view is seen from."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.rotations import camera_rotation

FIELD_OF_VIEW_DEG = 30.0
NEAR_M, FAR_M = 0.2, 400.0
ELEVATION_RANGE_DEG = (-30.0, 89.9)
ZOOM_RANGE = (0.04, 6.0)
PRESETS = {
    "angled": (-38.0, 12.0),
    "front": (0.0, 3.0),
    "back": (180.0, 12.0),
    "side": (-90.0, 3.0),
    "top": (-90.0, ELEVATION_RANGE_DEG[1]),
}
"""Azimuth from the athlete's heading and elevation, in degrees."""


@dataclass(frozen=True)
class OrbitCamera:
    """Orbits a target, which is the athlete."""

    azimuth_deg: float = PRESETS["angled"][0]
    elevation_deg: float = PRESETS["angled"][1]
    zoom: float = 1.0
    pan: tuple[float, float] = (0.0, 0.0)
    """Of the target, rightwards and downwards, in heights of the picture."""

    @classmethod
    def preset(cls, name: str, heading_deg: float) -> "OrbitCamera":
        azimuth_deg, elevation_deg = PRESETS[name]
        return cls(azimuth_deg + heading_deg, elevation_deg)

    def orbited(self, right_deg: float, down_deg: float) -> "OrbitCamera":
        elevation = float(np.clip(self.elevation_deg + down_deg, *ELEVATION_RANGE_DEG))
        return replace(self, azimuth_deg=self.azimuth_deg - right_deg, elevation_deg=elevation)

    def panned(self, right: float, down: float) -> "OrbitCamera":
        return replace(self, pan=(self.pan[0] + right, self.pan[1] + down))

    def zoomed(self, factor: float) -> "OrbitCamera":
        return replace(self, zoom=float(np.clip(self.zoom * factor, *ZOOM_RANGE)))

    def looking_along(self, direction: Array) -> "OrbitCamera":
        x, y, z = -unit(direction)
        return replace(self, azimuth_deg=float(np.degrees(np.arctan2(y, x))), elevation_deg=np.degrees(np.arcsin(z)))

    @cached_property
    def axes(self) -> Array:
        """Rows: right, down and ahead."""
        return camera_rotation(np.radians([self.azimuth_deg + 180, -self.elevation_deg, 0]))

    def clip_from_world(self, target: Array, extent_m: tuple[float, float], aspect: float) -> Array:
        """OpenGL's (4, 4) matrix. At zoom 1, a rectangle of this width and height around the target just fits."""
        focal = 1 / np.tan(np.radians(FIELD_OF_VIEW_DEG / 2))
        height_m = max(extent_m[1], extent_m[0] / aspect) / self.zoom
        view = np.eye(4)
        view[:3, :3] = self.axes
        view[:3, 3] = height_m * np.array([*self.pan, focal / 2]) - self.axes @ target
        depth = (FAR_M + NEAR_M) / (FAR_M - NEAR_M)
        lens = [[focal / aspect, 0, 0, 0], [0, -focal, 0, 0], [0, 0, depth, -NEAR_M * (1 + depth)], [0, 0, 1, 0]]
        matrix: Array = np.array(lens) @ view
        return matrix


def on_screen(points_m: Array, clip_from_world: Array, size_px: tuple[int, int]) -> Array:
    """(N, 2) pixels; NaN behind the camera."""
    clip = points_m @ clip_from_world[:, :3].T + clip_from_world[:, 3]
    depth = np.where(clip[:, 3:] > 0, clip[:, 3:], np.nan)
    pixels: Array = (clip[:, :2] / depth * [1, -1] + 1) / 2 * size_px
    return pixels


def nearest_point(pixels: Array, x: float, y: float, reach_px: float) -> int | None:
    distance = np.nan_to_num(np.hypot(*(pixels - [x, y]).T), nan=np.inf)
    return int(distance.argmin()) if distance.min() <= reach_px else None
