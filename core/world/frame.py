"""From the fit's own frame to the one that results are given in."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, smooth, unit
from kinefuse.core.common.rotations import about
from kinefuse.core.skeleton import FEET, HIPS, SHOULDERS, pelvis, person_axes
from kinefuse.core.world.gravity import find_up, planted_feet

TRAVELS_M = 1.5
STRAIGHT_RAD = np.radians(5)
AXIS_SNAP_DEG = 6.0


@dataclass(frozen=True)
class World:
    world_from_fit: Array
    """(T, 3, 3)"""
    origin: Array
    """(T, 3) in the fit's frame."""
    scale: float
    vertical_band_deg: float
    slope_deg: float | None

    def points(self, points: Array) -> Array:
        """(T, N, 3)"""
        moved: Array = self.scale * (points - self.origin[:, None]) @ self.world_from_fit.mT
        return moved


def find_world(
    joints: Array,
    time_s: Array,
    camera_from_fit: Array,
    scale: float,
    *,
    anchored: bool,
    steady: bool,
    calibrated: bool = False,
) -> World:
    """`anchored`: the athlete's path is known. `steady`: at least the body's heading is."""
    up, band_deg = find_up(joints, time_s, camera_from_fit, anchored)
    if calibrated and np.abs(up).max() > np.cos(np.radians(AXIS_SNAP_DEG)):
        up, band_deg = up.round(), 1.0
    left = unit((joints[:, HIPS[0]] - joints[:, HIPS[1]]) + (joints[:, SHOULDERS[0]] - joints[:, SHOULDERS[1]]))
    path, facing = pelvis(joints), np.cross(left, up)
    travel = path[-1] - path[0] - up * ((path[-1] - path[0]) @ up)
    travels = anchored and np.linalg.norm(travel) * scale > TRAVELS_M
    forward = unit(travel if travels else facing.mean(0) + 0.1 * facing[0])
    rotation = np.repeat(np.array([forward, np.cross(up, forward), up])[None], len(joints), 0)
    if not steady:
        rotation = about("z", -_heading_drift(facing @ rotation[0].T, time_s)) @ rotation
    if not anchored:
        return World(rotation, path, scale, band_deg, None)

    lowest = joints[np.arange(len(joints)), np.array(FEET)[(joints[:, FEET] @ up).argmin(1)]]
    spots = planted_feet(joints, time_s, up)
    ground = ((spots if len(spots) >= 6 else lowest) - path[0]) @ rotation[0].T
    fall, floor = 0.0, float(np.median(ground[:, 2]))
    if slopes := travels and np.ptp(ground[:, 0]) * scale > TRAVELS_M:
        fall, floor = np.polyfit(ground[:, 0], ground[:, 2], 1)
    origin = np.repeat((path[0] + floor * up)[None], len(joints), 0)
    return World(rotation, origin, scale, band_deg, float(-np.degrees(np.arctan(fall))) if slopes else None)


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
    slow = trend + smooth(heading - trend, 1.5 * rate_hz)
    swing = smooth(heading - slow, 0.2 * rate_hz).std()
    drift: Array = slow / (1 + (swing / STRAIGHT_RAD) ** 4)
    return drift if np.ptp(slow) < np.pi / 2 else 0 * drift
