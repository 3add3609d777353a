"""Which shots of two cameras are of one moment, by clocks that disagree.

The runs of a day come at uneven intervals, so one offset between the clocks lines most of them up. Every offset, and
each end that a phone may stamp, is weighed by Bayes' rule; a pairing is as probable as all that hold it together.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import TypeAlias

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.takes.cameras import PATTERN
from kinefuse.core.takes.shots import Shot

Pair: TypeAlias = tuple[Shot, Shot]

FURTHEST_ZONES_S = 26 * 3600
_CAUGHT = 0.8
"""The share of one camera's runs that another also films."""
_UNRELATED = 0.1
"""The prior odds that two cameras have no run in common."""
_PRESS_SPREADS_S = (1.0, 3.0)
"""Between the middles of two shots of one run: by a team that starts on a call, and by one that does not."""
_APART_S = 5.0
"""Shots with a longer gap between them are not of one moment."""
USUAL_INTERVAL_S, _SHORTEST_INTERVAL_S = 300.0, 5.0
_DISTRUST, _MOST_DISTRUST = 0.6, 5.0
"""Where runs go on the minute, the offset of one run more fits nearly as well, and only which runs were missed tells
them apart. A pairing is therefore sure only if it stays so when every offset is forgiven this share of
its shortfall in log likelihood, up to about two runs' worth."""
_MOST_PREJUDICE = 2.0
"""Nor may it rest on more of the log prior than this: a clock can be wrong by just the time between two runs."""
_NEGLIGIBLE = 1e-6
_REACH_S = 10
"""Offsets are tried second by second, this far around each that puts two shots together."""


@dataclass(frozen=True)
class _Hypotheses:
    """For G offsets, the n shots of one camera, and the shot of the other just before and just after each."""

    log_prior: Array
    log_fit: Array
    """(G,), as is the prior."""
    partner: Array
    """(G, n, 2)"""
    chance: Array
    """(G, n, 2)"""


def chances(one: Sequence[Shot], other: Sequence[Shot], odds: Callable[[Shot, Shot], float]) -> dict[Pair, float]:
    """The probability of each pairing that has any. `odds` is what else speaks for one, as a likelihood ratio."""
    few, many = sorted((one, other), key=len)
    ratios = np.array([[odds(a, b) for b in many] for a in few])
    found = [
        _weigh(few, many, ratios, ends, spread_s, len(_ends(few)) * len(_ends(many)) * len(_PRESS_SPREADS_S))
        for *ends, spread_s in product(_ends(few), _ends(many), _PRESS_SPREADS_S)
    ]
    # The offsets that were not tried line nothing up.
    nothing = np.logaddexp(np.log(_UNRELATED), len(few) * np.log(1 - _CAUGHT))
    related = np.exp(-np.logaddexp(0, nothing - _log_total(found)))
    plain, cautious = (
        related * _marginals(each, ratios.shape) for each in (found, _cautious(found, len(few) >= PATTERN))
    )
    chance = np.minimum(plain, np.maximum(cautious, 0.5))
    return {(few[row], many[column]): float(chance[row, column]) for row, column in np.argwhere(chance > 0.01)}


def overlap(one: Shot, other: Shot) -> bool:
    """Whether they were filmed at once, if their clocks agree and they stamp the same end."""
    if one.stamp_s is None or other.stamp_s is None:
        return False
    return abs(one.stamp_s - other.stamp_s) < min(one.duration_s, other.duration_s)


def zone_error_s(offset_s: Array | float) -> Array:
    """What is left of an offset after the nearest whole number of half hours."""
    error: Array = (np.asarray(offset_s) + 900) % 1800 - 900
    return error


def _cautious(found: Sequence[_Hypotheses], has_rhythm: bool) -> list[_Hypotheses]:
    log_prior, log_fit = np.concatenate([[each.log_prior, each.log_fit] for each in found], axis=1)
    least_prior = log_prior[np.argmax(log_prior + log_fit)] - _MOST_PREJUDICE if has_rhythm else -np.inf
    return [
        replace(
            each,
            log_prior=np.maximum(each.log_prior, least_prior),
            log_fit=each.log_fit + np.minimum(_DISTRUST * (log_fit.max() - each.log_fit), _MOST_DISTRUST),
        )
        for each in found
    ]


def _log_total(found: Sequence[_Hypotheses]) -> float:
    return float(np.logaddexp.reduce(np.concatenate([each.log_prior + each.log_fit for each in found])))


def _marginals(found: Sequence[_Hypotheses], shape: tuple[int, ...]) -> Array:
    chance, total = np.zeros(shape), _log_total(found)
    for each in found:
        weight = np.exp(each.log_prior + each.log_fit - total)
        likely, rows = weight > _NEGLIGIBLE, np.arange(shape[0])[None, :, None]
        np.add.at(chance, (rows, each.partner[likely]), weight[likely, None, None] * each.chance[likely])
    return chance


def _weigh(
    few: Sequence[Shot], many: Sequence[Shot], ratios: Array, ends: Sequence[float], spread_s: float, among: int
) -> _Hypotheses:
    (a, a_length), (b, b_length) = _middles(few, ends[0]), _middles(many, ends[1])
    order = np.argsort(b)
    offsets = np.unique(np.unique((b[None] - a[:, None]).round())[:, None] + np.arange(-_REACH_S, _REACH_S + 1))
    shifted = a[None] + offsets[:, None]
    around = np.searchsorted(b[order], shifted)[..., None] + [-1, 0]
    partner = order[around.clip(0, len(b) - 1)]
    misfit = np.abs(b[partner] - shifted[..., None])
    lengths = a_length[:, None], b_length[partner]
    possible = (around >= 0) & (around < len(b)) & (misfit < (lengths[0] + lengths[1]) / 2 + _APART_S)
    density = possible * _student(misfit, spread_s + np.abs(lengths[0] - lengths[1]) / 4)
    interval_s = max(float(np.median(np.diff(b[order]))), _SHORTEST_INTERVAL_S) if len(b) > 1 else USUAL_INTERVAL_S
    matched = _CAUGHT * density * interval_s * ratios[np.arange(len(a))[None, :, None], partner]
    either = matched.sum(2)
    log_prior, log_fit = np.log(_prior(offsets) / among), np.log(1 - _CAUGHT + either).sum(1)
    # For two shots at one time to be of different things, each camera must have missed the other's.
    return _Hypotheses(log_prior, log_fit, partner, matched / ((1 - _CAUGHT) ** 2 + either[..., None]))


def _middles(shots: Sequence[Shot], end: float) -> tuple[Array, Array]:
    lengths_s = np.array([shot.duration_s for shot in shots])
    return np.array([shot.stamp_s for shot in shots]) + end * lengths_s / 2, lengths_s


def _ends(shots: Sequence[Shot]) -> tuple[float, ...]:
    """1 where the middle comes after the stamp, and -1 where it comes before."""
    return (1,) if all(shot.recording.stamps_start for shot in shots) else (1, -1)


def _prior(offset_s: Array) -> Array:
    """A clock is right to seconds, set by hand to minutes, in another zone, or was never set. For each second."""
    near = 0.7 * _student(offset_s, 4.0) + 0.3 * _student(offset_s, 300.0)
    error_s, zones = zone_error_s(offset_s), FURTHEST_ZONES_S / 900
    zone = (0.7 * _student(error_s, 4.0) + 0.3 / 1800) / zones * (np.abs(offset_s) <= FURTHEST_ZONES_S)
    prior: Array = 0.8 * near + 0.19 * zone + 0.01 / (10 * 365 * 86400)
    return prior


def _student(x: Array, scale: Array | float) -> Array:
    """The density of Student's t with three degrees of freedom."""
    density: Array = 6 * np.sqrt(3) / (np.pi * scale * (3 + (x / scale) ** 2) ** 2)
    return density
