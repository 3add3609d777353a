"""How well two views fit one body near a lag, and the lag at which they fit best."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.skeleton import LEGS, swapped_order
from kinefuse.core.sync.epipolar import (
    FEWEST_POINTS,
    STRAY_M,
    epipolar_distances_m,
    inlier_weight,
    rigid_distances_m,
    typical_distance_m,
)
from kinefuse.core.sync.matching import GRID_HZ, MotionSignal, together

FEWEST_FRAMES, MOST_FRAMES = 5, 80
FREEDOM = np.array([1.0, 1.2, 1.6])
"""For cameras that stand still, that turn slowly, and that move freely. The freer ones absorb some of the noise, so
they are believed only where they fit better by more than this."""
TURNING_S = 0.35
OTHER_SIDES_MISFIT = 1.25
"""Sides are settled only once the views are in step. Until then a frame's legs may be exchanged, at this price."""
FARTHEST_M = 0.08
"""A joint that misses by more is on someone else, and by how much says nothing."""
STEP_M, LONGEST_STEP, MOST_STEPS = 0.04, 12, 5
"""A lag is refined in steps over which the joints move about this far."""
SPEED_STEADIED_S = 0.05


@dataclass(frozen=True)
class Fit:
    """The misfit at a lag in grid steps, and a `step` to either side."""

    middle: int
    step: int
    rows: Array
    """(N,) the frames of the first view that were compared."""
    squares_m2: Array
    """(3, 3, N) by lag, by kind of camera, and by frame."""

    @cached_property
    def by_frame(self) -> Array:
        """(3, N) under the kind of camera that fits."""
        squares: Array = self.squares_m2[:, (self.squares_m2.mean(-1).min(0) * FREEDOM**2).argmin()]
        return squares

    @cached_property
    def shift(self) -> float:
        """In steps, to the lowest point of a parabola."""
        before, middle, after = self.by_frame.mean(1)
        return float(np.clip((before - after) / max(2 * (before - 2 * middle + after), 1e-12), -0.5, 0.5))

    @property
    def lag(self) -> float:
        return self.middle + self.step * self.shift

    @property
    def misfits_m(self) -> Array:
        """(3,) at `lag`, by kind of camera."""
        before, middle, after = self.by_frame.mean(1)
        gain = max(1 - self.shift * (before - after) / 4 / middle, 0.5)
        misfits: Array = np.sqrt(gain * self.squares_m2[1].mean(-1))
        return misfits


def settle(a: MotionSignal, b: MotionSignal, lag: int, step: int, most_steps: int = MOST_STEPS) -> Fit | None:
    """Walk down to the nearest lag that fits best. None where the views have too little in common to compare."""
    rows_a, rows_b = (rows[:: 1 + len(rows) // MOST_FRAMES] for rows in together(a, b, lag))

    @cache
    def at(steps: int) -> Array:
        ahead = steps * step // 2
        in_a, in_b = rows_a + ahead, rows_b + ahead - steps * step
        inside = (in_a >= 0) & (in_a < len(a.seen)) & (in_b >= 0) & (in_b < len(b.seen))
        squares = np.full((len(FREEDOM), len(rows_a)), np.nan)
        squares[:, inside] = _squares_m2(a, b, in_a[inside], in_b[inside])
        return squares

    steps, fit = 0, None
    for _ in range(most_steps):
        around = np.array([at(steps + each) for each in (-1, 0, 1)])
        # Over the same frames, or the lag that leaves out a bad one would win.
        if (known := np.isfinite(around).all((0, 1))).sum() < FEWEST_FRAMES:
            break
        fit = Fit(lag + steps * step, step, rows_a[known], around[..., known])
        if (downhill := int(fit.by_frame.mean(1).argmin()) - 1) == 0:
            break
        steps += downhill
    return fit


def lag_step(a: MotionSignal, b: MotionSignal) -> int:
    """The grid steps in which the joints move STEP_M."""
    moves = np.concatenate([np.diff(smooth(x.pose_m, SPEED_STEADIED_S * GRID_HZ), axis=0) for x in (a, b)])
    squares = np.square(moves).sum(-1)[np.isfinite(moves[..., 0])]
    return int(np.clip(np.round(STEP_M * np.sqrt(len(squares) / (squares.sum() + 1e-12))), 1, LONGEST_STEP))


def nearness(rows: Array, sigma_s: float) -> Array:
    """(N, N) Gaussian weights between rows of the grid."""
    weights: Array = np.exp(-np.square((rows[:, None] - rows) / GRID_HZ / sigma_s) / 2)
    return weights


def _squares_m2(a: MotionSignal, b: MotionSignal, rows_a: Array, rows_b: Array) -> Array:
    """(3, N) each frame's robust mean square miss, by kind of camera. NaN where it shows too few joints."""
    both = np.concatenate([a.points[rows_a], b.points[rows_b]], -1)
    usable, squares = np.isfinite(both).all(-1).sum(1) >= FEWEST_POINTS, np.full((len(FREEDOM), len(both)), np.nan)
    ways = np.repeat(both[None], 2, 0)
    ways[1, ..., 2:] = both[:, swapped_order(LEGS), 2:]
    if not (usable := usable & np.isfinite(ways[1]).all(-1).any(1)).any():
        return squares
    ways, rows_a, rows_b = ways[:, usable], rows_a[usable], rows_b[usable]
    metres = np.column_stack([a.metres[rows_a], b.metres[rows_b]])
    to_metres = metres.repeat(2, 1)[:, None]
    distances = epipolar_distances_m(ways * to_metres)
    distances[1] *= OTHER_SIDES_MISFIT
    shown = np.isfinite(distances).sum(-1)
    better = np.where(shown[1] < shown[0], 0, typical_distance_m(distances).argmin(0)), np.arange(len(rows_a))
    both, free = ways[better], distances[better]
    turning = epipolar_distances_m(both * to_metres, nearness(rows_a, TURNING_S))
    rigid = rigid_distances_m(both[..., :2], both[..., 2:], metres, inlier_weight(free))
    trust = np.sqrt(a.trust[rows_a] * b.trust[rows_b])[:, None]
    misses = (trust * np.abs([rigid, turning, free])).clip(1e-3, FARTHEST_M)
    squares[:, usable] = STRAY_M**2 * np.nanmean(np.log1p(np.square(misses / STRAY_M)), -1)
    return squares
