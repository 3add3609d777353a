"""Undo a detector's swaps of left and right."""

from dataclasses import replace

import numpy as np

from kinefuse.core.arrays import Array
from kinefuse.core.clock.track import Track
from kinefuse.core.skeleton import ARMS, LEGS, TORSO, swapped_order

GROUPS = (LEGS, ARMS, TORSO)
DETECTOR_TRUST_PER_S = 6.0
"""The cost of overruling the detector, which is right most of the time."""
SWITCH_COST = 4.0
JERK_COST = 2.5


def find_swaps(track: Track, doubt_per_s: Array | None = None, before: Array | None = None) -> tuple[Array, float]:
    """(T, 3) where the legs, arms and torso are swapped, and how much better that answer is than `before`.

    The answer is the one that makes each pair move most smoothly. `doubt_per_s` (T, 2) is what other views say of the
    legs and arms: positive where they look swapped.
    """
    measured = track.view.measured
    rows = np.flatnonzero(track.seen & (True if measured is None else measured))
    swapped = np.zeros((len(track.time_s), len(GROUPS)), bool)
    if len(rows) < 4:
        return swapped, 0.0
    duration = np.gradient(track.time_s[rows]).clip(max=0.1)
    doubt = np.zeros((len(rows), 2)) if doubt_per_s is None else doubt_per_s[rows]
    gain = 0.0
    for index, group in enumerate(GROUPS):
        if group is TORSO:  # Side on, the two hips lie together and show nothing; they go with the limbs.
            cost_per_s = np.where(swapped[rows, :2].all(1), -10, 1) * DETECTOR_TRUST_PER_S
        else:
            cost_per_s = DETECTOR_TRUST_PER_S - doubt[:, index]
        costs = _jerk_costs(track, rows, group), cost_per_s * duration
        swapped[rows, index] = _cheapest_path(*costs)
        if before is not None and group is not TORSO:
            gain += _path_cost(before[rows, index], *costs) - _path_cost(swapped[rows, index], *costs)
    latest = rows[(np.searchsorted(rows, np.arange(len(swapped)), side="right") - 1).clip(0)]
    return swapped[latest], gain


def unswap(track: Track, swapped: Array) -> Track:
    for group, rows in zip(GROUPS, swapped.T, strict=True):
        track = track.reordered(rows, swapped_order(group))
    if track.view.measured is None:
        return track
    # A row interpolated between a swapped frame and a true one is neither.
    interval = np.cumsum(track.view.measured)
    points = track.points.copy()
    for group, rows in zip(GROUPS, swapped.T, strict=True):
        blended = np.isin(interval, interval[:-1][np.diff(rows)]) & ~track.view.measured
        points[np.ix_(blended, group)] = np.nan
    return replace(track, points=points, score=np.where(np.isnan(points[..., 0]), np.nan, track.score))


def separation(points: Array, group: list[int]) -> Array:
    """From each right joint of the group to the left one. A swap changes its sign."""
    difference: Array = points[..., group[::2], :] - points[..., group[1::2], :]
    return difference


def _jerk_costs(track: Track, rows: Array, group: list[int]) -> Array:
    """(N - 2, 2, 2) how far each frame is from constant velocity, if the sides flip before it or after it."""
    gap = separation(track.points[rows], group) * track.metres[rows, None, None]
    step = np.diff(track.time_s[rows])
    late = (step[:-1] / (step[:-1] + step[1:]))[:, None, None]
    sign = np.array([1, -1])[:, None, None, None]
    between = (sign * (1 - late) * gap[:-2])[:, None] + (sign * late * gap[2:])[None]
    miss = np.square(between - gap[1:-1]).sum(-1)
    usual = np.percentile(np.nan_to_num(miss.min((0, 1))), 70, axis=0)
    # Across a gap the limbs may have gone anywhere.
    spread = (usual + 0.015**2) * (np.maximum(step[:-1], step[1:]) / np.median(step)).clip(1)[:, None] ** 3
    costs: Array = JERK_COST * np.nansum(np.log1p(miss / (2 * spread)), -1).transpose(2, 0, 1)
    return costs


def _path_cost(swapped: Array, jerk: Array, swap_cost: Array) -> float:
    flips = np.diff(swapped).astype(int)
    return float(
        jerk[np.arange(len(jerk)), flips[:-1], flips[1:]].sum() + SWITCH_COST * flips.sum() + swap_cost @ swapped
    )


def _cheapest_path(jerk: Array, swap_cost: Array) -> Array:
    """Viterbi over (swapped, just flipped), on plain floats because four states are too few for NumPy to pay."""
    first, second, *rest = swap_cost.tolist()
    cost = [0.0, first + SWITCH_COST, first + second, second + SWITCH_COST]
    choices = []
    for ((stay, flip), (stay_flipped, flip_flipped)), own in zip(jerk.tolist(), rest, strict=True):
        plain, plain_flipped, swapped, swapped_flipped = cost
        ways = (
            (plain + stay, plain_flipped + stay_flipped),
            (swapped + flip + SWITCH_COST, swapped_flipped + flip_flipped + SWITCH_COST),
            (swapped + stay + own, swapped_flipped + stay_flipped + own),
            (plain + flip + own + SWITCH_COST, plain_flipped + flip_flipped + own + SWITCH_COST),
        )
        cost = [min(way) for way in ways]
        choices.append([way[1] < way[0] for way in ways])
    state = cost.index(min(cost))
    path = [state // 2]
    for choice in reversed(choices):
        state = 2 * (state // 2 ^ state % 2) + choice[state]
        path.append(state // 2)
    path.append(state // 2 ^ state % 2)
    return np.array(path[::-1], bool)
