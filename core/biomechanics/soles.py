"""A foot that lies flat shows how far off the detector's heel and toe are, as a laboratory's static trial does."""

import numpy as np

from kinefuse.core.common.arrays import Array, dot, runs, smooth, unit
from kinefuse.core.skeleton import ANKLES, HEELS, TOES
from kinefuse.core.world.ground import Ground

# These are empirical.
SHORTEST_FLAT_S, EASING_S = 0.15, 0.03
"""A runner's heel hovers for less long."""
RAISED_RAD = np.radians(16)
"""A still heel that seems higher than about this is really off the ground."""
CALIBRATING_S = 0.5
"""A foot that lies flat for less than this in all is corrected less."""
SHOE_RAD = np.radians(2)
"""The spread of the foot's pitch in level standing."""


def flat_feet(joints_m: Array, ground: Ground, rate_hz: float) -> Array:
    """(T, 2) from 0 to 1: how surely each sole lies on the ground."""
    lasting = np.zeros(ground.resting.shape)
    for side in (0, 1):
        for start, stop in runs(ground.heel_still[:, side]):
            lasting[start:stop, side] = stop - start >= SHORTEST_FLAT_S * rate_hz
    eased = (2 * smooth(lasting, EASING_S * rate_hz) - 1).clip(0)
    flat: Array = eased * np.exp(-((_pitch(joints_m, ground) / RAISED_RAD) ** 6))
    return flat


def level_soles(
    joints_m: Array, deviations_m: Array, ground: Ground, flat: Array, rate_hz: float, tilt_rad: float
) -> Array:
    """The joints with each foot turned about its ankle, throughout, by the pitch that it shows when flat.

    That pitch is shared between the detector and the ground by their uncertainties: the lasting part of the (T, S, 17,
    3) draws, against the shoe and the vertical's standard deviation `tilt_rad`.
    """
    weight, pitch = flat / flat.sum(0).clip(CALIBRATING_S * rate_hz), _pitch(joints_m, ground)
    sole = joints_m[:, TOES] - joints_m[:, HEELS]
    drawn = (deviations_m[:, :, TOES, 2] - deviations_m[:, :, HEELS, 2]) / np.linalg.norm(sole, axis=-1).mean(0)
    variance = np.square((weight[:, None] * drawn).sum(0)).mean(0)
    turn = (-(weight * pitch).sum(0) * variance / (variance + SHOE_RAD**2 + tilt_rad**2))[:, None]
    axis = unit(np.cross(sole, joints_m[:, ANKLES] - joints_m[:, HEELS]))
    levelled = joints_m.copy()
    for part in (HEELS, TOES):
        arm = joints_m[:, part] - joints_m[:, ANKLES]
        levelled[:, part] = joints_m[:, ANKLES] + np.cos(turn) * arm + np.sin(turn) * np.cross(axis, arm)
    return levelled


def _pitch(joints_m: Array, ground: Ground) -> Array:
    """(T, 2) toes up, against the ground."""
    pitch: Array = np.arcsin(dot(unit(joints_m[:, TOES] - joints_m[:, HEELS]), unit(ground.upward)).clip(-1, 1))
    return pitch
