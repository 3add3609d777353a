"""The lag between two views, from the athlete's movement and from sound."""

from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.common.arrays import Array, bridge, smooth
from kinefuse.core.common.correlation import correlate
from kinefuse.core.pose2d.view import SOUND_RATE_HZ
from kinefuse.core.skeleton import JOINTS, LEGS, swapped_order
from kinefuse.core.sync.epipolar import FEWEST_POINTS, epipolar_distances_m, typical_distance_m
from kinefuse.core.sync.series import KeypointSeries, resample
from kinefuse.core.video.sound import sound_lag

GRID_HZ = 60
CANDIDATES = 10
POSE_NOISE_M = 0.012
SOUND_TRAVEL_S = 0.12
"""Sound takes this much longer to reach a camera 40 m further off."""
SAME_SIMILARITY, SAME_MISFIT_M = 0.45, 0.019
"""Empirical: views of one movement are more alike than this, and fit better than this plus their keypoints' sigma."""
OTHER_SIDES_MISFIT = 1.25
"""Sides are settled only once the views are in step. Until then a frame's legs may be exchanged, at this price."""
DOUBT_LASTS_S = 0.05
STILL_M = 0.045
"""Joints that move less than this in the person frame cannot time anything."""


@dataclass(frozen=True)
class Sketch:
    """A view's rough poses, on its own clock."""

    time_s: Array
    pose_m: Array
    """(N, 17, 3) in the person frame."""
    sigma_m: Array
    """(N,) the error of its keypoints."""


@dataclass(frozen=True)
class MotionSignal:
    """One view on an even grid that starts at its first frame."""

    pose_m: Array
    """(N, 51) its lifted pose in the person frame, which is the same from any side."""
    points_m: Array
    """(N, 17, 2)"""
    sound: Array | None
    noise_m: float
    trust: Array
    """(N,) 1 in its better frames, and less as their error is larger. Else the lag that skips bad frames would win."""

    @classmethod
    def of(cls, series: KeypointSeries, sketch: Sketch, time_scale: float = 1.0) -> "MotionSignal":
        grid = np.arange(0, series.time_s[-1], 1 / GRID_HZ / time_scale)
        # Smoothed first, or the noise that interpolation averages away would favour half-frame lags.
        points = series.sample(smooth(series.points_m, max(0.7, 0.008 / time_scale / series.interval_s)), grid)
        pose = resample(sketch.time_s, sketch.pose_m.reshape(len(sketch.time_s), -1), grid)
        sound = series.view.sound if time_scale * series.time_scale == 1 else None
        pixel_m = float(np.median(series.metres)) / max(series.view.size_px)
        sigma_m = smooth(np.interp(grid, sketch.time_s, bridge(sketch.sigma_m)), DOUBT_LASTS_S * GRID_HZ)
        trust = (np.nanpercentile(sketch.sigma_m, 25) / sigma_m).clip(max=1)
        return cls(pose, points, sound, float(np.hypot(np.nanmedian(sketch.sigma_m), pixel_m)), trust)

    @property
    def seconds(self) -> float:
        """For how long the athlete is seen."""
        return float(np.isfinite(self.pose_m[:, 0]).sum() / GRID_HZ)

    @property
    def movement_m(self) -> float:
        return float(np.sqrt(np.nanvar(self.pose_m, axis=0).sum() / len(JOINTS)))


@dataclass(frozen=True)
class Match:
    lag_s: float
    """When the second view began, after the first."""
    misfit_m: float
    confidence: float
    same: bool
    """Whether the views show one movement."""


@dataclass(frozen=True)
class Likeness:
    """For each lag in grid steps: how alike the poses are (1 at best), and that as a cost with the lag's prior."""

    lags: Array
    similarity: Array
    cost: Array

    @property
    def best(self) -> float:
        return float(self.similarity[self.cost.argmin()])


def likeness(a: MotionSignal, b: MotionSignal) -> Likeness:
    """The concordance of the two pose series over their overlap, at every lag."""
    weight_a, weight_b = (np.nan_to_num(x.trust**2 + 0 * x.pose_m[:, 0])[:, None] for x in (a, b))
    pose_a, pose_b = (np.nan_to_num(x.pose_m - np.nanmean(x.pose_m, axis=0)) for x in (a, b))
    weighted_a, weighted_b = weight_a * pose_a, weight_b * pose_b
    total = correlate(weight_a, weight_b)[:, 0].clip(1e-3)
    sum_a, sum_b = correlate(weighted_a, weight_b), correlate(weight_a, weighted_b)
    covariance = correlate(weighted_a, weighted_b).sum(1) - (sum_a * sum_b).sum(1) / total
    square_a, square_b = (weighted_a * pose_a).sum(1, keepdims=True), (weighted_b * pose_b).sum(1, keepdims=True)
    squares = (correlate(square_a, weight_b) + correlate(weight_a, square_b))[:, 0]
    variance = squares - (sum_a**2 + sum_b**2).sum(1) / total + 2 * len(JOINTS) * POSE_NOISE_M**2 * total
    similarity, overlap = 2 * covariance / variance, correlate(np.sign(weight_a), np.sign(weight_b))[:, 0].clip(1)
    lags, share = np.arange(1 - len(pose_b), len(pose_a)), overlap / GRID_HZ / min(a.seconds, b.seconds)
    # A short overlap can match by chance, and cameras are started at about the same time, or by one trigger.
    prior = 0.35 * np.sqrt(GRID_HZ / overlap) + 0.5 * (1 - share) + _lateness(lags)
    prior -= 0.12 * (np.abs(lags) <= 1)
    enough = (overlap >= 2 * GRID_HZ) | (share >= 0.3) & (overlap >= 0.3 * GRID_HZ) | (overlap >= overlap.max() - 0.5)
    return Likeness(lags, similarity, np.where(enough, _unlikeness(similarity) + prior, np.inf))


def _unlikeness(similarity: Array) -> Array:
    cost: Array = 0.5 * np.log(1.02 - similarity)
    return cost


def _lateness(lags: Array) -> Array:
    cost: Array = 0.04 * np.log1p(np.abs(lags) / GRID_HZ / 0.2)
    return cost


def match(a: MotionSignal, b: MotionSignal, alike: Likeness) -> Match:
    """Choose between the lags that look alike, a stride apart in running, by how well the two pictures fit one body."""
    heard, tolerance_m = sound_lag(a.sound, b.sound, SOUND_RATE_HZ), np.hypot(SAME_MISFIT_M, max(a.noise_m, b.noise_m))
    if max(a.movement_m, b.movement_m) < STILL_M:
        misfit = misfit_m(a, b, round((heard or 0) * GRID_HZ))
        return Match(heard or 0.0, misfit, 0.0 if heard is None else 0.8, bool(misfit < tolerance_m))
    cost = alike.cost.copy()
    if heard is not None:
        cost -= 0.5 * (np.abs(alike.lags / GRID_HZ - heard) < SOUND_TRAVEL_S)
    padded = np.pad(cost, 1, constant_values=np.inf)
    valleys = np.flatnonzero((cost <= padded[:-2]) & (cost < padded[2:]) & (cost < cost.min() + 0.6))
    valleys = valleys[np.argsort(cost[valleys])[:CANDIDATES]]
    lags, misfits = np.array([_settle(a, b, int(alike.lags[index])) for index in valleys]).T
    # The lifter's error changes with the viewpoint, so a small lead in likeness says little about which stride it is.
    unlike = _unlikeness(alike.similarity[valleys])
    # Nor does one in misfit: each lag is judged on other frames, some of which the detector got better than others.
    worse = np.log(misfits / misfits.min())
    totals = cost[valleys] - 0.7 * ((unlike - unlike.min()).clip(max=0.15) + worse.clip(max=0.15)) + worse
    best = int(totals.argmin())
    # That cameras start at about the same time may choose a stride, but is little reason to be sure of it.
    evidence = totals - 0.7 * _lateness(lags)
    odds = np.exp((evidence.min() - evidence) / 0.05)
    similarity = float(alike.similarity[valleys[best]])
    certainty = odds[np.abs(lags - lags[best]) < 0.1 * GRID_HZ].sum() / odds.sum() * np.clip(similarity / 0.7, 0, 1)
    certainty *= np.clip(3 * (1.05 - misfits[best] / tolerance_m), 0, 1)
    same = similarity > SAME_SIMILARITY and misfits[best] < tolerance_m and _keeps_time(a, b, round(lags[best]))
    return Match(float(lags[best] / GRID_HZ), float(misfits[best]), float(certainty), bool(same))


def misfit_m(a: MotionSignal, b: MotionSignal, lag: int) -> float:
    """How far the two views are from showing one body, at this lag."""
    start, stop = max(lag, 0), min(len(a.points_m), len(b.points_m) + lag)
    rows = np.arange(start, stop)
    both = np.concatenate([a.points_m[rows], b.points_m[rows - lag]], -1)
    usable = np.flatnonzero(np.isfinite(both).all(-1).sum(1) >= FEWEST_POINTS)
    if not len(usable := usable[:: 1 + len(usable) // 100]):
        return 1.0
    ways, rows = np.repeat(both[None, usable], 2, 0), rows[usable]
    ways[1, ..., 2:] = ways[0][:, swapped_order(LEGS), 2:]
    distances = epipolar_distances_m(ways) * np.sqrt(a.trust[rows] * b.trust[rows - lag])[:, None]
    distances[1] *= OTHER_SIDES_MISFIT
    better = typical_distance_m(distances).argmin(0)
    return float(typical_distance_m(distances[better, np.arange(len(better))].ravel()))


def _keeps_time(a: MotionSignal, b: MotionSignal, lag: int) -> bool:
    """Two runs can look alike, but their strides drift apart: each half of the overlap then wants a lag of its own."""
    rows = np.arange(max(lag, 0), min(len(a.points_m), len(b.points_m) + lag))
    rows = rows[np.isfinite(a.pose_m[rows, 0] + b.pose_m[rows - lag, 0])]
    if len(rows) < 0.5 * GRID_HZ:
        return True
    before = (np.arange(len(a.points_m)) < rows[len(rows) // 2])[:, None, None]
    halves = [replace(a, points_m=np.where(part, a.points_m, np.nan)) for part in (before, ~before)]
    (early, late), own = np.array([_settle(half, b, lag) for half in halves]).T
    gain = 1 - own.sum() / sum(misfit_m(half, b, lag) for half in halves)
    return bool(abs(early - late) < max(1.5, 0.003 * len(rows)) or gain < 0.08)


def _settle(a: MotionSignal, b: MotionSignal, lag: int) -> tuple[float, float]:
    """Walk down to the nearest lag that fits best, and go between the grid's steps with a parabola."""
    around = [misfit_m(a, b, lag + step) for step in (-1, 0, 1)]
    for _ in range(6):
        if around[0] < min(around[1:]):
            lag -= 1
            around = [misfit_m(a, b, lag - 1), *around[:2]]
        elif around[2] < around[1]:
            lag += 1
            around = [*around[1:], misfit_m(a, b, lag + 1)]
    before, middle, after = np.square(around)
    shift = np.clip((before - after) / max(2 * (before - 2 * middle + after), 1e-12), -0.5, 0.5)
    return lag + shift, float(np.sqrt(max(middle - shift * (before - after) / 4, 0.5 * middle)))
