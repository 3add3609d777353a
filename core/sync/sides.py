"""Undo a detector's swaps of left and right."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from kinefuse.core.common.arrays import Array, dot, smooth, unit
from kinefuse.core.skeleton import ANKLES, ARMS, HIPS, KNEES, LEGS, TORSO, swapped_order
from kinefuse.core.sync.epipolar import FEWEST_POINTS, epipolar_distances_m, typical_distance_m
from kinefuse.core.sync.series import KeypointSeries

GROUPS = (LEGS, ARMS, TORSO)
DETECTOR_TRUST_PER_S = 9.0
"""The cost of overruling the detector, which is right most of the time."""
OTHER_VIEWS_PER_S = 80.0
"""The cost of contradicting the other views."""
COMPARE_HZ = 15
DETECTOR_BIAS_M, MOVING_M_S = 0.01, 0.5
CROSSING_PER_S = 40.0
CONFUSED_S, CONFUSED_CHANGES = 0.4, 5
SWITCH_COST = 6.0
JERK_COST = 2.5


def find_swaps(
    series: KeypointSeries, doubt_per_s: Array | None = None, before: Array | None = None
) -> tuple[Array, float]:
    """(T, 3) where the legs, arms and torso are swapped, and how much better that answer is than `before`.

    The answer is the one that makes each pair move most smoothly. `doubt_per_s` (T, 2) is what other views say of the
    legs and arms: positive where they look swapped.
    """
    measured = series.view.measured
    rows = np.flatnonzero(series.seen & (True if measured is None else measured))
    swapped = np.zeros((len(series.time_s), len(GROUPS)), bool)
    if len(rows) < 4:
        return swapped, 0.0
    duration = np.gradient(series.time_s[rows]).clip(max=0.1)
    doubt = np.zeros((len(rows), 2)) if doubt_per_s is None else doubt_per_s[rows]
    gain = 0.0
    for group in (ARMS, LEGS, TORSO):
        index = GROUPS.index(group)
        if group is TORSO:  # Side on, the two hips lie together and show nothing; they go with the limbs.
            cost_per_s = np.where(swapped[rows, :2].all(1), -10, 1) * DETECTOR_TRUST_PER_S
        else:
            cost_per_s = DETECTOR_TRUST_PER_S - doubt[:, index]
        if group is LEGS:
            cost_per_s += np.where(swapped[rows, 1], 0, _crossing_cost_per_s(series.points_m[rows]))
        costs = _jerk_costs(series, rows, group), cost_per_s * duration
        swapped[rows, index] = _cheapest_path(*costs)
        if before is not None and group is not TORSO:
            gain += _path_cost(before[rows, index], *costs) - _path_cost(swapped[rows, index], *costs)
    latest = rows[(np.searchsorted(rows, np.arange(len(swapped)), side="right") - 1).clip(0)]
    swapped = swapped[latest]
    if series.view.sides_given is not None:
        # Applied last: as an anchor, a mistaken frame or two would turn the rest of the view round.
        swapped &= ~series.view.sides_given[:, [group[0] for group in GROUPS]]
    return swapped, gain


def unswap(series: KeypointSeries, swapped: Array) -> KeypointSeries:
    for group, rows in zip(GROUPS, swapped.T, strict=True):
        series = series.reordered(rows, swapped_order(group))
    if series.view.measured is None:
        return series
    # A row interpolated between a swapped frame and a true one is neither.
    interval = np.cumsum(series.view.measured)
    points = series.points.copy()
    for group, rows in zip(GROUPS, swapped.T, strict=True):
        blended = np.isin(interval, interval[:-1][np.diff(rows)]) & ~series.view.measured
        points[np.flatnonzero(blended)[:, None], group] = np.nan
    return replace(series, points=points, score=np.where(np.isnan(points[..., 0]), np.nan, series.score))


def confusion(series: KeypointSeries, swapped: Array) -> Array:
    """(T,) where the detector swaps the legs so often that smoothness may have followed the wrong one."""
    changes_s = series.time_s[1:][np.diff(swapped[:, 0])]
    nearby = np.diff(np.searchsorted(changes_s, series.time_s[:, None] + [-CONFUSED_S, CONFUSED_S]))[:, 0]
    return nearby >= CONFUSED_CHANGES


def agree_on_sides(
    all_series: Sequence[KeypointSeries], offsets_s: Sequence[float], swaps: Sequence[Array]
) -> list[Array]:
    """Add the lasting swaps, which no single view can see. Of two views that differ, the cheaper to change changes."""
    swaps = list(swaps)
    for _ in range(2 * len(all_series) - 2):
        offers = [
            (
                *find_swaps(
                    all_series[view], OTHER_VIEWS_PER_S * doubt * np.where(swaps[view][:, :2], -1, 1), swaps[view]
                ),
                view,
            )
            for view, doubt in enumerate(_doubts(list(map(unswap, all_series, swaps)), offsets_s))
            if doubt.max() > 0.1
        ]
        swapped, gain, view = max(offers, key=lambda offer: offer[1], default=(swaps[0], 0.0, 0))
        if gain < SWITCH_COST:
            break
        swaps[view] = swapped
    return swaps


def _doubts(all_series: Sequence[KeypointSeries], offsets_s: Sequence[float]) -> list[Array]:
    """For each view, (T, 2) from -1 to 1: how much better its legs and arms would fit the others' if swapped."""
    times = [offset + series.time_s for offset, series in zip(offsets_s, all_series, strict=True)]
    grid = np.arange(min(time[0] for time in times), max(time[-1] for time in times) + 1 / COMPARE_HZ, 1 / COMPARE_HZ)
    points = [
        series.sample(series.points_m, grid - offset) for offset, series in zip(offsets_s, all_series, strict=True)
    ]
    votes = np.zeros((len(all_series), len(grid), 2))
    for a, b in combinations(range(len(all_series)), 2):
        ways = np.array([np.dstack([points[a], points[b][:, swapped_order(group)]]) for group in ([], LEGS, ARMS)])
        usable = (np.isfinite(ways).all(-1).sum(-1) >= FEWEST_POINTS).all(0)
        misfit = np.full((len(grid), 3), np.nan)
        misfit[usable] = typical_distance_m(epipolar_distances_m(ways[:, usable])).T
        # Limbs at one height fit either way round, so only a clear and lasting gain speaks for a swap.
        misfit = np.hypot(smooth(misfit, 0.2 * COMPARE_HZ), DETECTOR_BIAS_M)
        gain = np.log(misfit[:, :1] / misfit[:, 1:])
        votes[[a, b]] += np.nan_to_num(np.sign(gain) * ((np.abs(gain) - 0.15) / 0.3).clip(0, 1)) / (len(all_series) - 1)
    votes *= [_restlessness(view) for view in points]
    return [
        np.column_stack([np.interp(time, grid, column) for column in vote.T])
        for time, vote in zip(times, votes, strict=True)
    ]


def _restlessness(points_m: Array) -> Array:
    """(N, 2) from 0 to 1 for legs and arms. Limbs at rest only repeat one frame's error, which is no evidence."""
    velocity = np.gradient(smooth(points_m, 0.1 * COMPARE_HZ), axis=0) * COMPARE_HZ
    apart = [np.linalg.norm(velocity[:, group[::2]] - velocity[:, group[1::2]], axis=-1) for group in (LEGS, ARMS)]
    speed = smooth(np.nan_to_num(np.column_stack([np.fmax.reduce(x, axis=1) for x in apart])), 0.3 * COMPARE_HZ)
    restless: Array = (2 * speed / MOVING_M_S - 1).clip(0, 1)
    return restless


def _crossing_cost_per_s(points_m: Array) -> Array:
    """Seen from the front or back, legs are seldom crossed. That can stiffen or lift trust in the detector, never
    reverse it: a lunge seen at an angle looks crossed too."""
    hips, knees, ankles = (points_m[:, left] - points_m[:, right] for left, right in (HIPS, KNEES, ANKLES))
    frontal = (np.linalg.norm(hips, axis=-1) / 0.05 - 1.5).clip(0, 1)
    apart = np.nan_to_num(frontal * dot(unit(hips), knees + ankles) / 0.2)
    cost: Array = (CROSSING_PER_S * apart.clip(max=1)).clip(-0.8 * DETECTOR_TRUST_PER_S)
    return cost


def _jerk_costs(series: KeypointSeries, rows: Array, group: list[int]) -> Array:
    """(N - 2, 2, 2) how far each frame is from constant velocity, if the sides flip before it or after it."""
    gap = series.points_m[rows][:, group[::2]] - series.points_m[rows][:, group[1::2]]
    step = np.diff(series.time_s[rows])
    late = (step[:-1] / (step[:-1] + step[1:]))[:, None, None]
    sign = np.array([1, -1])[:, None, None, None]
    between = (sign * (1 - late) * gap[:-2])[:, None] + (sign * late * gap[2:])[None]
    miss = np.square(between - gap[1:-1]).sum(-1)
    usual = np.percentile(np.nan_to_num(miss.min((0, 1))), 70, axis=0)
    # Across a gap the limbs may have gone anywhere.
    spread = (usual + 0.015**2) * (np.maximum(step[:-1], step[1:]) / np.median(step)).clip(1)[:, None] ** 3
    # One stray joint can make a lone pair look swapped.
    weight = JERK_COST * (np.isfinite(miss).sum(-1) / 2).clip(max=1)
    costs: Array = (weight * np.nansum(np.log1p(miss / (2 * spread)), -1)).transpose(2, 0, 1)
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
