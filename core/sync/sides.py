"""Undo a detector's swaps of left and right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.inference.weights import Network
from kinefuse.core.skeleton import ARMS, LEGS, swapped_order
from kinefuse.core.sync.epipolar import FEWEST_POINTS, epipolar_distances_m, typical_distance_m
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.side_features import GROUPS, side_features

STRONGEST_VOTE_PER_S, STRONGEST_LINK = 40.0, 14.0
"""The most that the network may say, as log odds: of a group's sides, and of their staying so from frame to frame."""
LONGEST_FRAME_S = 0.1
OTHER_VIEWS_PER_S = 120.0
"""The log odds against contradicting the other views."""
LEAST_GAIN = 4.0
"""The other views change a view's sides only for this much in log odds."""
UNSURE, APART_M = 2.0, 0.2
"""Legs that are this far apart, and whose sides have less than these log odds, are marked as doubtful."""
COMPARE_HZ = 15
DETECTOR_BIAS_M, MOVING_M_S = 0.01, 0.5
_FEWEST_ROWS = 4


@dataclass(frozen=True)
class Sides:
    """For one view, a two-state chain over the detector's frames for each of GROUPS: is the first guess wrong?"""

    rows: Array
    """(N,) the frames on which the detector ran and found the athlete."""
    guess: Array
    """(N, 3) where the first guess has the detector's sides the other way round."""
    wrong: Array
    """(N, 3) each frame's own log odds that the guess is wrong."""
    stays: Array
    """(N, 3) the log odds that it is as right or wrong as in the frame before."""

    @cached_property
    def margin(self) -> Array:
        """(N, 3) by how much the likeliest answer in which the guess is wrong beats that in which it is right."""
        return np.column_stack([_max_marginals(*chain) for chain in zip(self.wrong.T, self.stays.T, strict=True)])

    def log_odds(self, wrong: Array) -> float:
        """Of an (N, 3) answer."""
        return float((self.wrong * wrong).sum() - (self.stays[1:] * np.diff(wrong, axis=0)).sum())

    def swapped(self, series: KeypointSeries) -> Array:
        """(T, 3) where the detector has each group the wrong way round."""
        swapped = self._every_row(self.guess ^ (self.margin > 0), series)
        if series.view.sides_given is not None:
            # Applied last: as an anchor, a mistaken frame or two would turn the rest of the view round.
            swapped &= ~series.view.sides_given[:, [group[0] for group in GROUPS]]
        return swapped

    def unsure(self, series: KeypointSeries) -> Array:
        """(T,) where the legs could as well be the other way round."""
        gap_m = np.linalg.norm(series.points_m[:, LEGS[::2]] - series.points_m[:, LEGS[1::2]], axis=-1)
        unsure: Array = self._every_row(np.abs(self.margin[:, 0]) < UNSURE, series) & (
            np.fmax.reduce(gap_m, 1) > APART_M
        )
        return unsure if series.view.sides_given is None else unsure & ~series.view.sides_given[:, LEGS[0]]

    def _every_row(self, values: Array, series: KeypointSeries) -> Array:
        latest: Array = values[(np.searchsorted(self.rows, np.arange(len(series.time_s)), side="right") - 1).clip(0)]
        return latest


def find_sides(series: KeypointSeries, network: Network) -> Sides:
    """What one view can tell by itself, from how bodies move and how detectors err."""
    measured = series.view.measured
    rows = np.flatnonzero(series.seen & (True if measured is None else measured))
    rows = rows if len(rows) >= _FEWEST_ROWS else np.flatnonzero(series.seen)
    time_s = series.time_s[None, rows]
    features, guess = side_features(series.points_m[None, rows], series.score[None, rows], time_s)
    wrong, stays = np.moveaxis(np.tanh(network(features)) * potential_limits(time_s), -1, 0)
    return Sides(rows, guess[0], wrong[0], stays[0])


def potential_limits(time_s: Array) -> Array:
    """(B, T, 1, 2) by which the tanh of the network's output becomes `Sides.wrong` and `Sides.stays`."""
    vote = STRONGEST_VOTE_PER_S * np.gradient(time_s, axis=1).clip(max=LONGEST_FRAME_S)
    return np.stack([vote, np.full_like(vote, STRONGEST_LINK)], -1)[:, :, None]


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


def agree_on_sides(views: Sequence[KeypointSeries], offsets_s: Sequence[float], alone: Sequence[Sides]) -> list[Sides]:
    """Add what the views say of each other. Of two that differ, the one that is less sure changes."""
    agreed = list(alone)
    for _ in range(3 * len(views) - 3):
        swaps = [sides.swapped(series) for series, sides in zip(views, agreed, strict=True)]
        offers = []
        for series, own, now, doubt in zip(
            views, alone, agreed, _doubts(list(map(unswap, views, swaps)), offsets_s), strict=True
        ):
            seconds = np.gradient(series.time_s[own.rows]).clip(max=LONGEST_FRAME_S)[:, None]
            against = np.pad(OTHER_VIEWS_PER_S * seconds * doubt[own.rows], ((0, 0), (0, 1)))
            offer = replace(own, wrong=own.wrong + np.where(now.margin > 0, -against, against))
            offers.append((offer.log_odds(offer.margin > 0) - offer.log_odds(now.margin > 0), offer))
        best = max(range(len(views)), key=lambda view: offers[view][0])
        if offers[best][0] < LEAST_GAIN:
            return [now if gain > 0 else offer for now, (gain, offer) in zip(agreed, offers, strict=True)]
        agreed[best] = offers[best][1]
    return agreed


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


def _max_marginals(wrong: Array, stays: Array) -> Array:
    """Max-sum messages in both directions, on plain floats because two states are too few for NumPy to pay."""

    def messages(own: list[float], links: list[float]) -> list[float]:
        passed = [0.0]
        for belief, link in zip(own, links, strict=False):
            total = belief + passed[-1]
            passed.append(min(abs(total), abs(link)) * (1 if (total > 0) == (link > 0) else -1))
        return passed

    forward, backward = (
        messages(wrong.tolist(), stays[1:].tolist()),
        messages(wrong[::-1].tolist(), stays[:0:-1].tolist()),
    )
    margin: Array = wrong + forward + backward[::-1]
    return margin
