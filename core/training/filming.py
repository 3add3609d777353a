"""Virtual cameras that look at the pelvis, and a detector with a real one's faults."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.rotations import camera_rotation
from kinefuse.core.skeleton import ARMS, FEET, JOINTS, LEGS, swapped_order


@dataclass(frozen=True)
class Filmed:
    rays: Array
    """(B, V, T, 17, 2) detected x/z and y/z."""
    score: Array
    """(B, V, T, 17)"""
    joints_cam_m: Array
    """(B, V, T, 17, 3) the truth, pelvis-relative."""
    distance_m: Array
    """(B, V)"""


def film(joints_m: Array, times_s: Array, views: int, rng: np.random.Generator, noise_m: float | None = None) -> Filmed:
    """See (B, T, 17, 3) pelvis-relative motion from `views` random places. `noise_m` fixes the detector's noise."""
    shape = (len(joints_m), views)

    def mostly(usual: Array, rare: Array, share: float) -> Array:
        return np.where(rng.random(shape) < share, rare, usual)

    tilt = mostly(rng.normal(-0.07, 0.13, shape), rng.uniform(-0.9, 0.35, shape), 0.2)
    roll = mostly(rng.normal(0, 0.06, shape), mostly(rng.normal(0, 0.3, shape), rng.uniform(-3, 3, shape), 0.15), 0.25)
    rotation = camera_rotation(np.stack([rng.uniform(-np.pi, np.pi, shape), tilt, roll], -1)).astype(np.float32)
    joints_cam = (joints_m.reshape(shape[0], 1, -1, 3) @ rotation.mT).reshape(*shape, *joints_m.shape[1:])
    distance = np.exp(rng.uniform(np.log(2.5), np.log(30), shape)).astype(np.float32)
    # The athlete may be coming closer, or the lens zooming.
    zoom = np.exp(rng.normal(0, 0.2, (*shape, 1)) * times_s).astype(np.float32)[..., None, None]
    level = np.exp(rng.uniform(np.log(0.005), np.log(0.028), shape)) if noise_m is None else np.full(shape, noise_m)
    picture, score = _detect(joints_cam[..., :2], times_s, level, rng)
    rays = zoom * picture / (distance[..., None, None, None] + joints_cam[..., 2:])
    return Filmed(rays, score, joints_cam, distance)


def _detect(points_m: Array, times_s: Array, level_m: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Noise that persists, doubtful and stray joints, swapped legs, and missing joints, feet and frames.

    The noise's size and persistence, and the share of doubtful joints, cover what BlazePose heavy shows on real takes.
    """
    shape, joints = level_m.shape, len(JOINTS)

    def normal(*size: int) -> Array:
        return rng.standard_normal((*shape, *size), np.float32)

    def spell(chance: float, seconds: float, count: int) -> Array:
        """(B, V, T, count) True during one stretch of about `seconds`, which a column has with `chance` in 0.4 s."""
        middle = rng.uniform(times_s[0] - seconds, times_s[-1] + seconds, (*shape, 1, count))
        chance *= (np.ptp(times_s) + 2 * seconds) / (0.4 + 2 * seconds)
        half = rng.exponential(seconds / 2, middle.shape) * (rng.random(middle.shape) < chance)
        during: Array = np.abs(times_s[:, None] - middle) < half
        return during

    gap = times_s[:, None] - times_s
    covariance = 0.22 + 0.6 * np.exp(-0.5 * (gap / 0.09) ** 2) + 0.18 * np.eye(len(gap))
    error = (np.linalg.cholesky(covariance).astype(np.float32) @ normal(len(gap), joints * 2)).reshape(points_m.shape)
    doubtful, stray = spell(0.1, 0.6, joints), spell(0.12, 0.1, joints)
    error *= (level_m[..., None, None] * (1 + 1.2 * doubtful))[..., None].astype(np.float32)
    points = points_m + error + 0.1 * stray[..., None] * normal(1, joints, 2)
    score = 1 - 0.4 * rng.random(stray.shape, np.float32) ** 4
    score = np.where(doubtful | stray, rng.uniform(0.1, 1, (*shape, 1, joints)), score).astype(np.float32)
    for group, chance in ((LEGS, 0.05), (ARMS, 0.02)):
        swapped = spell(chance, 0.08, 1)[..., 0]
        points[swapped] = points[swapped][:, swapped_order(group)]
    missing = spell(0.03, 0.5, joints) | spell(0.15, 0.15, 1) & (times_s != 0)[:, None]
    missing[..., FEET] |= rng.random((*shape, 1, 1)) < 0.08
    # Part of the body is out of the picture.
    edge = (points_m * unit(normal(1, 1, 2))).sum(-1) > rng.uniform(0.15, 0.7, (*shape, 1, 1))
    missing |= edge & (rng.random((*shape, 1, 1)) < 0.08)
    points[missing] = np.nan
    return points.astype(np.float32), score
