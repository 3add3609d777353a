"""Which steps of a bout are alike: walking, speeding up, holding the fastest pace, or slowing down."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.sports.path import Progress
from kinefuse.core.sports.steps import Step, known_middle, starts_of, values_of
from kinefuse.core.sports.trend import trend
from kinefuse.core.world.result import BAND_PER_SIGMA

# All are empirical choices.
_TOLERANCES = {"top_speed": 0.05, "steady": 0.1, "walking": 0.2}
"""A step belongs to the fastest pace if it is within this share of it, and of the noise in the pace."""
_SPRINT_M_S, _SPRINT_HZ = 7.0, 3.6
"""Running beyond either is a sprint."""
_CHANGING_M_S2 = 0.6
"""A sprinter gains about this at 93% of their top speed."""
_FEWEST_STEPS = 4
"""For a slope of the pace."""
_MOSTLY = 0.8
_CONTACT_LEGS = 1.1
"""About how far the body moves during a contact, at any pace."""
_SIGMA_PER_MEDIAN = 1.48


@dataclass(frozen=True)
class Phasing:
    keys: list[str]
    """Each step's key in PHASES."""
    main: Array
    """For each step, whether it is one of those that the key figures are of."""
    pace_m_s: float
    """Roughly that of those steps, even where no speed could be measured."""

    @property
    def key(self) -> str:
        return self.keys[int(self.main.argmax())]


def find_phases(bout: list[Step], progress: Progress, leg_m: float, from_rest: bool) -> Phasing:
    """The main steps are those at the fastest pace; where that is still changing, all those of the change."""
    walking = np.array([step.walking for step in bout])
    gait = walking if walking.all() else ~walking
    time_s, paces = starts_of(bout), np.where(gait, _paces(bout, progress, leg_m), np.nan)
    if not np.isfinite(paces).any():
        return Phasing(np.where(walking, "walking", "steady").tolist(), gait, 0.0)
    level, slope = trend(time_s, paces)
    peak = int(np.where(np.isfinite(paces), level, -np.inf).argmax())
    noise = _SIGMA_PER_MEDIAN * known_middle(np.abs(paces - level))
    key = "walking" if walking.all() else "top_speed" if _sprints(bout[peak], level[peak], from_rest) else "steady"
    near = gait & (level >= level[peak] * (1 - _TOLERANCES[key]) - noise)
    main = _around(gait & (level >= level[peak] * (1 - 2 * _TOLERANCES[key]) - noise), peak)
    main[: np.argmax(near & main)] = main[len(bout) - np.argmax((near & main)[::-1]) :] = False
    keys = np.where(np.abs(slope) < _CHANGING_M_S2, "steady", np.where(slope > 0, "acceleration", "slowing"))
    keys = keys.astype(object)
    if from_rest:
        keys[: np.argmax(main)] = "acceleration"
    # The last few steps of a start that leaves the picture are within a few percent of one another too.
    gain, band = _gain(time_s, paces, main, peak, noise)
    if key != "walking" and abs(gain) - band * (not (from_rest and gain > 0 and main[-1])) > _CHANGING_M_S2:
        keys[main] = key = "acceleration" if gain > 0 else "slowing"
        main = _around(gait & (keys == key), peak)
    keys[main], keys[walking] = key, "walking"
    return Phasing(keys.tolist(), main, float(level[peak]))


def _paces(bout: list[Step], progress: Progress, leg_m: float) -> Array:
    """The speeds; or, where many are missing, what the contacts say of them, as those shorten with speed."""
    speeds, contacts_s = values_of(progress.speeds), values_of(step.contact for step in bout)
    if np.isfinite(speeds).sum() >= _MOSTLY * sum(step.following is not None for step in bout):
        return speeds
    paces: Array = _CONTACT_LEGS * leg_m / np.where(contacts_s > 0, contacts_s, np.nan)
    return paces


def _sprints(step: Step, pace_m_s: float, from_rest: bool) -> bool:
    return (from_rest and step.usual_s < 1 / 3) or pace_m_s > _SPRINT_M_S or step.usual_s < 1 / _SPRINT_HZ


def _around(mask: Array, row: int) -> Array:
    """The stretch of True that holds the row."""
    kept = np.zeros(len(mask), bool)
    for start, stop in runs(mask):
        kept[start:stop] = start <= row < stop
    kept[row] = True
    return kept


def _gain(time_s: Array, paces: Array, main: Array, peak: int, noise: float) -> tuple[float, float]:
    """The acceleration over the main steps, or the few nearest the fastest, and its band."""
    known = np.flatnonzero(np.isfinite(paces))
    rows = known[main[known]]
    if len(rows) < _FEWEST_STEPS:
        rows = known[np.argsort(np.abs(known - peak))[:_FEWEST_STEPS]]
    if len(rows) < 2:
        return 0.0, 0.0
    time = time_s[rows] - time_s[rows].mean()
    gain = time @ paces[rows] / (time @ time)
    scatter = np.std(paces[rows] - gain * time, ddof=2) if len(rows) > 2 else _TOLERANCES["top_speed"] * paces[peak]
    return float(gain), float(2 * BAND_PER_SIGMA * max(noise, scatter) / np.sqrt(time @ time))
