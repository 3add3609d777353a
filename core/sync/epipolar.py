"""Whether two pictures show one body, without knowing the cameras: a distant pair is fitted afresh to each frame."""

import numpy as np

from kinefuse.core.common.arrays import Array

FEWEST_POINTS = 10
STRAY_M = 0.025


def epipolar_distances_m(both_m: Array) -> Array:
    """From (..., 17, 4) keypoints of two views side by side to (..., 17) signed misses; NaN where one is missing."""
    found = np.isfinite(both_m).all(-1, keepdims=True)
    both, weight = np.where(found, both_m, 0), found.astype(float)

    def centred(values: Array) -> Array:
        relative: Array = values - weight.mT @ values / weight.sum(-2, keepdims=True)
        return relative

    for _ in range(2):
        points = centred(both)
        normal = np.linalg.eigh((weight * points).mT @ points)[1][..., :1]
        distance = points @ normal
        weight = found / (1 + (distance / STRAY_M) ** 2)
    # A near camera shows near joints larger: an error of depth, which is linear in both pictures, times height.
    perspective = centred(points @ (normal * [[1], [1], [-1], [-1]]) * points)
    weighted = (weight * perspective).mT
    distance -= perspective @ np.linalg.solve(weighted @ perspective + 0.02 * np.eye(4), weighted @ distance)
    return np.where(found, distance, np.nan)[..., 0]


def typical_distance_m(distances_m: Array) -> Array:
    """A root mean square along the last axis in which strays count little."""
    found = np.isfinite(distances_m)
    mean = np.log1p(np.square(np.where(found, distances_m, 0) / STRAY_M)).sum(-1) / found.sum(-1)
    typical: Array = STRAY_M * np.sqrt(np.expm1(mean)) + 1e-3
    return typical
