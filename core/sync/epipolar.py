"""Whether two pictures show one body, without knowing the cameras."""

import numpy as np

from kinefuse.core.common.arrays import Array

FEWEST_POINTS = 10
STRAY_M = 0.025
REWEIGHTINGS = 3


def epipolar_distances_m(both_m: Array, sharing: Array | None = None) -> Array:
    """From (..., 17, 4) keypoints of two views side by side to (..., 17) signed misses; NaN where one is missing.

    A distant pair of cameras is fitted afresh to each frame, so they may move in any way. With `sharing`, (N, N)
    weights between N frames, each frame's pair is fitted to its neighbours too, so they may turn and zoom only slowly.
    """
    found = np.isfinite(both_m).all(-1, keepdims=True)
    both, weight = np.where(found, both_m, 0), found.astype(float)

    def centred(values: Array) -> Array:
        relative: Array = values - weight.mT @ values / weight.sum(-2, keepdims=True)
        return relative

    def shared(sums: Array) -> Array:
        return sums if sharing is None else np.tensordot(sharing, sums, 1)

    for _ in range(2):
        points = centred(both)
        normal = np.linalg.eigh(shared((weight * points).mT @ points))[1][..., :1]
        distance = points @ normal
        weight = found * inlier_weight(distance)
    # A near camera shows near joints larger: an error of depth, which is linear in both pictures, times height.
    perspective = centred(points @ (normal * [[1], [1], [-1], [-1]]) * points)
    weighted = (weight * perspective).mT
    distance -= perspective @ np.linalg.solve(
        shared(weighted @ perspective) + 0.02 * np.eye(4), shared(weighted @ distance)
    )
    return np.where(found, distance, np.nan)[..., 0]


def rigid_distances_m(a: Array, b: Array, metres: Array, weight: Array) -> Array:
    """(N, 17) Sampson distances of two views' (N, 17, 2) points under one fundamental matrix for all their frames.

    `metres`, (N, 2), is each picture's unit at the athlete, and `weight`, (N, 17), a first guess at who are strays.
    The eight-point algorithm (Hartley 1997), reweighted. Its rank is left free, which costs one unknown in hundreds.
    """
    found = np.isfinite(a + b).all(-1)
    spreads = np.array([x[found].std(0).mean() for x in (a, b)]) + 1e-9
    first, second = (np.insert((x[found] - x[found].mean(0)) / spreads[i], 2, 1, 1) for i, x in enumerate((a, b)))
    unit_m, terms = (metres * spreads)[found.nonzero()[0]], (first[:, :, None] * second[:, None]).reshape(-1, 9)
    weight, slope = weight[found], np.ones(len(terms))
    for _ in range(REWEIGHTINGS):
        matrix = np.linalg.eigh((terms.T * (weight / slope**2)) @ terms)[1][:, 0].reshape(3, 3)
        lines = np.stack([second @ matrix[:2].T, first @ matrix[:, :2]], 1) / unit_m[..., None]
        slope = np.sqrt(np.square(lines).sum((1, 2)))
        slope = slope.clip(np.median(slope) / 3 + 1e-12)  # Near an epipole a point would outweigh all others.
        distance = terms @ matrix.ravel() / slope
        weight = inlier_weight(distance)
    distances = np.full(found.shape, np.nan)
    distances[found] = distance
    return distances


def inlier_weight(distances_m: Array) -> Array:
    weight: Array = 1 / (1 + (distances_m / STRAY_M) ** 2)
    return weight


def typical_distance_m(distances_m: Array) -> Array:
    """A root mean square along the last axis in which strays count little."""
    found = np.isfinite(distances_m)
    mean = np.log1p(np.square(np.where(found, distances_m, 0) / STRAY_M)).sum(-1) / found.sum(-1)
    typical: Array = STRAY_M * np.sqrt(np.expm1(mean)) + 1e-3
    return typical
