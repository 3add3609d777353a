"""From the fit's own frame to the one that results are given in."""

import math
from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, smooth, unit
from kinefuse.core.common.rotations import about
from kinefuse.core.skeleton import FEET, TOES, pelvis, person_axes
from kinefuse.core.world.gravity import TRAVELS_M, UP, find_up, ground_under, level_axes, sideways
from kinefuse.core.world.ground import ONE_LEVEL_M, Ground

# These are empirical.
AXIS_SNAP_DEG, CALIBRATED_VERTICAL_DEG = 6.0, 1.0
"""A calibration's axis this near the vertical is the vertical, with this band."""
LEVEL_GRADIENT = np.radians(1)
"""Ground that seems to slope less is taken as level, or the far end of a run would pass under the floor."""
STRAIGHT_RAD = np.radians(5)
"""A heading that swings less than this is held on purpose."""
DRIFT_S, STRIDE_SWING_S = 1.5, 0.2
"""A change of heading slower than the first may be the cameras', and one quicker than the second is the stride's."""
NEAR_START_M = 3.0


@dataclass(frozen=True)
class World:
    world_from_fit: Array
    """(T, 3, 3)"""
    origin: Array
    """(T, 3) in the fit's frame."""
    scale: float
    vertical_band_deg: float
    slope_deg: float | None
    footprints: Array | None = None
    """(N, 3) in the world before `scale`, where the feet were on the ground. None where that is not known."""

    def points(self, points: Array) -> Array:
        """(T, N, 3)"""
        moved: Array = self.scale * (points - self.origin[:, None]) @ self.world_from_fit.mT
        return moved


def find_world(
    joints: Array,
    time_s: Array,
    covariance: Array,
    camera_from_fit: Array,
    scale: float,
    *,
    anchored: bool,
    steady: bool,
    calibrated: bool = False,
) -> World:
    """From joints at the standard height, so that `scale` decides nothing.

    `anchored`: the athlete's path is known. `steady`: at least the body's heading is.
    """
    up, band_deg = find_up(joints, time_s, covariance, camera_from_fit, anchored)
    if calibrated and np.abs(up).max() > np.cos(np.radians(AXIS_SNAP_DEG)):
        up, band_deg = up.round(), CALIBRATED_VERTICAL_DEG
    elif anchored:
        gradient = ground_under(joints, time_s, covariance, up).gradient
        if gradient is not None and abs(gradient) < LEVEL_GRADIENT:
            up = unit(up - gradient * level_axes(joints, up, anchored)[0])
    axes, path = level_axes(joints, up, anchored), pelvis(joints)
    rotation = np.repeat(axes[None], len(joints), 0)
    if not steady:
        rotation = about("z", -_heading_drift(np.cross(sideways(joints), up) @ axes.T, time_s)) @ rotation
    if not anchored:
        return World(rotation, path, scale, band_deg, None)
    floor, gradient, spots = _floor((joints - path[0]) @ axes.T, ground_under(joints, time_s, covariance, up))
    origin = np.repeat((path[0] + floor * up)[None], len(joints), 0)
    slope_deg = None if gradient is None else -math.degrees(math.atan(gradient))
    return World(rotation, origin, scale, band_deg, slope_deg, None if spots is None else spots - floor * UP)


def _floor(joints: Array, ground: Ground) -> tuple[float, float | None, Array | None]:
    """Its height at X = 0; its gradient where the athlete travels; and (N, 3) places on it, if any are known."""
    travels = pelvis(joints[-1])[0] > TRAVELS_M
    if ground.resting.any() and (ground.gradient is not None or not travels):
        spots = joints[:, TOES][ground.resting]
        near = np.linalg.norm(spots - spots[0], axis=1) < NEAR_START_M
        levels = ground.level_m[ground.resting]
        floor = float(levels[near].min())
        spots[:, 2] = levels + (ground.gradient or 0.0) * spots[:, 0]
        usual = np.quantile(levels, 0.5, method="lower") if travels else floor  # A box is not the ground.
        return floor, ground.gradient if travels else None, spots[np.abs(levels - usual) < ONE_LEVEL_M]
    # On skis or a treadmill the feet never rest, but the lowest of them is usually down.
    lowest = joints[np.arange(len(joints)), np.array(FEET)[joints[:, FEET, 2].argmin(1)]]
    if not travels:
        return float(np.median(lowest[:, 2])), None, None
    gradient, floor = np.polyfit(lowest[:, 0], lowest[:, 2], 1)
    return float(floor), float(gradient), lowest


def untilted_pelvis(joints: Array) -> Array:
    """`world_from_pelvis` for a pelvis that is in line with the trunk, which is all that two hips can show."""
    return person_axes(joints)[..., [2, 0, 1]]


def _heading_drift(facing: Array, time_s: Array) -> Array:
    """With only following cameras and no background, a slow turn of the athlete looks like one of the cameras.

    Someone whose heading barely swings is taken to be holding a course, so its slow change is the drift. The more it
    swings, as a skier's does, the less of that change is removed.
    """
    heading, rate_hz = np.unwrap(np.arctan2(facing[:, 1], facing[:, 0])), 1 / np.median(np.diff(time_s))
    trend = np.polyval(np.polyfit(time_s - time_s[0], heading, 1), time_s - time_s[0])
    slow = trend + smooth(heading - trend, DRIFT_S * rate_hz)
    swing = smooth(heading - slow, STRIDE_SWING_S * rate_hz).std()
    drift: Array = slow / (1 + (swing / STRAIGHT_RAD) ** 4)
    return drift if np.ptp(slow) < np.pi / 2 else 0 * drift
