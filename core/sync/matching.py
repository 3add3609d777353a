"""The lags at which two views show the athlete in like poses. In running they are a stride apart."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kinefuse.core.common.arrays import Array, bridge, smooth, unit
from kinefuse.core.common.correlation import correlate
from kinefuse.core.skeleton import JOINTS, OTHER_SIDE
from kinefuse.core.sync.series import KeypointSeries, resample

GRID_HZ = 60
POSE_NOISE_M = 0.012
DOUBT_LASTS_S = 0.05
SIZE_STEADIED_S = 0.4
"""The athlete's apparent size changes with the pose, which must not pass for a zoom."""
STEADYING_S, STEADYING_FRAMES = 0.008, 0.7
"""Keypoints are smoothed first, or the noise that interpolation averages away would favour half-frame lags."""
SHORTEST_OVERLAP_S, LEAST_SHARE, AMPLE_OVERLAP_S = 0.3, 0.3, 2.0
"""Views must see the athlete together for this long and this share of the shorter, or else amply."""
CHANCE_COST, UNSHARED_COST, LATE_COST = 0.35, 0.5, 0.04
"""Empirical. These only choose the lags that are weighed: short overlaps match by chance, and most views overlap."""


@dataclass(frozen=True)
class Sketch:
    """A view's rough poses, on its own clock."""

    time_s: Array
    pose_m: Array
    """(N, 17, 3) in the person frame."""
    sigma_m: Array
    """(N,) the error of its keypoints."""

    def mirror_image(self) -> "Sketch":
        return replace(self, pose_m=self.pose_m[:, OTHER_SIDE] * [-1, 1, 1])


@dataclass(frozen=True)
class MotionSignal:
    """One view on an even grid, while it sees the athlete."""

    first: int
    """The grid starts this many steps after the file's first frame."""
    pose_m: Array
    """(N, 17, 3) its lifted pose in the person frame, which is the same from any side."""
    points: Array
    """(N, 17, 2) as `KeypointSeries.points`."""
    metres: Array
    trust: Array
    """(N,) 1 in its better frames, and less as their error is larger. Else the lag that skips bad frames would win."""
    noise_m: float

    @classmethod
    def of(cls, series: KeypointSeries, sketch: Sketch, time_scale: float = 1.0) -> "MotionSignal":
        first, last = (round(at_s * time_scale * GRID_HZ) for at_s in series.span_s)
        grid = np.arange(first, last + 1) / GRID_HZ / time_scale
        frames = max(STEADYING_FRAMES, STEADYING_S / time_scale / series.interval_s)
        # Beside a gap or a change of rate, smoothing moves a frame in time too.
        steadied = resample(smooth(series.time_s, frames), smooth(series.points, frames), grid)
        pixel_m = float(np.median(series.metres)) / max(series.view.size_px)
        sigma_m = smooth(np.interp(grid, sketch.time_s, bridge(sketch.sigma_m)), DOUBT_LASTS_S * GRID_HZ)
        return cls(
            first,
            resample(sketch.time_s, sketch.pose_m, grid),
            steadied,
            np.exp(smooth(np.log(np.interp(grid, series.time_s, series.metres)), SIZE_STEADIED_S * GRID_HZ)),
            (np.nanpercentile(sketch.sigma_m, 25) / sigma_m).clip(max=1),
            float(np.hypot(np.nanmedian(sketch.sigma_m), pixel_m)),
        )

    @cached_property
    def seen(self) -> Array:
        seen: Array = np.isfinite(self.pose_m[:, 0, 0])
        return seen

    @property
    def seconds(self) -> float:
        """For how long the athlete is seen."""
        return float(self.seen.sum() / GRID_HZ)

    @cached_property
    def sight(self) -> Array:
        """(N, 3) the camera's line of sight in the person frame."""
        known = np.isfinite(self.points[..., :1] + self.pose_m[..., :1])
        pose, points = np.where(known, self.pose_m, 0), np.where(known, self.points, 0)
        pose -= known * pose.sum(1, keepdims=True) / known.sum(1, keepdims=True).clip(1)
        axes = np.linalg.solve(pose.mT @ pose + 1e-6 * np.eye(3), pose.mT @ points)
        return unit(np.cross(axes[..., 0], axes[..., 1]))

    def part(self, start: int, stop: int) -> "MotionSignal":
        """Between two steps after the file's first frame."""
        rows = slice(max(start - self.first, 0), max(stop - self.first, 0))
        arrays = self.pose_m[rows], self.points[rows], self.metres[rows], self.trust[rows]
        return MotionSignal(self.first + rows.start, *arrays, self.noise_m)


def together(a: MotionSignal, b: MotionSignal, lag: int) -> tuple[Array, Array]:
    """The rows of each in which both see the athlete, if the second file began `lag` steps after the first."""
    shift = lag + b.first - a.first
    rows = np.arange(max(shift, 0), min(len(a.seen), len(b.seen) + shift))
    rows = rows[a.seen[rows] & b.seen[rows - shift]]
    return rows, rows - shift


@dataclass(frozen=True)
class Likeness:
    """For each lag in grid steps: how alike the poses are (1 at best), and a cost that is least for likely lags."""

    lags: Array
    similarity: Array
    cost: Array
    """Infinite where the views hardly overlap."""

    @property
    def best(self) -> float:
        return float(self.similarity[self.cost.argmin()])

    def valleys(self) -> Array:
        padded = np.pad(self.cost, 1, constant_values=np.inf)
        return np.flatnonzero((self.cost <= padded[:-2]) & (self.cost < padded[2:]))

    def index(self, lag: float) -> int:
        return int(np.clip(round(lag) - self.lags[0], 0, len(self.lags) - 1))


def likeness(a: MotionSignal, b: MotionSignal) -> Likeness:
    """The concordance of the two pose series over their overlap, at every lag."""
    weight_a, weight_b = ((x.trust**2 * x.seen)[:, None] for x in (a, b))
    pose_a, pose_b = (np.nan_to_num(x.pose_m - x.pose_m[x.seen].mean(0)).reshape(len(x.seen), -1) for x in (a, b))
    weighted_a, weighted_b = weight_a * pose_a, weight_b * pose_b
    total = correlate(weight_a, weight_b)[:, 0].clip(1e-3)
    sum_a, sum_b = correlate(weighted_a, weight_b), correlate(weight_a, weighted_b)
    covariance = correlate(weighted_a, weighted_b).sum(1) - (sum_a * sum_b).sum(1) / total
    square_a, square_b = (weighted_a * pose_a).sum(1, keepdims=True), (weighted_b * pose_b).sum(1, keepdims=True)
    squares = (correlate(square_a, weight_b) + correlate(weight_a, square_b))[:, 0]
    variance = squares - (sum_a**2 + sum_b**2).sum(1) / total + 2 * len(JOINTS) * POSE_NOISE_M**2 * total
    similarity = 2 * covariance / variance
    overlap_s = correlate(a.seen.astype(float), b.seen.astype(float)).round().clip(1) / GRID_HZ
    lags, share = np.arange(1 - len(pose_b), len(pose_a)) + a.first - b.first, overlap_s / min(a.seconds, b.seconds)
    prior = CHANCE_COST / np.sqrt(overlap_s) - UNSHARED_COST * share + LATE_COST * np.log1p(5 * np.abs(lags) / GRID_HZ)
    enough = (overlap_s >= AMPLE_OVERLAP_S) | (share >= LEAST_SHARE) & (overlap_s >= SHORTEST_OVERLAP_S)
    enough |= overlap_s == overlap_s.max()
    return Likeness(lags, similarity, np.where(enough, unlikeness(similarity) + prior, np.inf))


def unlikeness(similarity: Array) -> Array:
    """The log of the root mean square difference, as a share of the movement."""
    cost: Array = 0.5 * np.log(1.02 - similarity)
    return cost
