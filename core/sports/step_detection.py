"""Finding the steps: each is a backward sweep of the lower foot under the body while the other foot swings forward."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array, dot, smooth
from kinefuse.core.skeleton import ANKLES, HEELS, HIPS, TOES
from kinefuse.core.sports.trial import Trial, turning_points

# Distances are in leg lengths.
_SWING = 0.2
_SHORTEST = 0.42
_WALKING_HEEL = 0.35
_WALKING_LEG = 0.96
_WALKING_M_S = 2.0
_CORE = (0.3, 0.62)
"""The part of a sweep during which the foot is on the ground in every gait."""


@dataclass(frozen=True)
class Sweep:
    side: int
    core: slice
    window: slice
    """The rows in which the contact's ends are looked for."""
    speed_m_s: float
    duration_s: float
    """How long the whole sweep would take at that speed: the scale of time for this gait."""


def feet_from_centre(trial: Trial) -> Array:
    """(T, side, ankle/heel/toe, forward/up) from the centre of mass."""
    feet = trial.joints_m[:, np.transpose([ANKLES, HEELS, TOES])] - trial.centre_m[:, None, None]
    return np.stack([dot(feet, trial.facing[:, None, None]), feet[..., 2]], -1)


def find_bouts(trial: Trial, feet: Array) -> list[list[Sweep]]:
    """The runs of sweeps by left and right in turn. A lone sweep is a shift of balance or a lunge."""
    bouts: list[list[Sweep]] = []
    for stretch in trial.stretches:
        sweeps = [sweep for side in (0, 1) for sweep in _sweeps(trial, feet, stretch, side)]
        earlier = None
        for sweep in sorted(sweeps, key=lambda sweep: sweep.core.start):
            if earlier is None or not _follows(trial, earlier, sweep):
                bouts.append([])
            bouts[-1].append(earlier := sweep)
    return [bout for bout in bouts if len(bout) > 1]


def _follows(trial: Trial, earlier: Sweep, later: Sweep) -> bool:
    apart = later.core.start - earlier.core.start
    return earlier.side != later.side and apart < trial.rows(2 * max(earlier.duration_s, later.duration_s))


def _sweeps(trial: Trial, feet: Array, stretch: slice, side: int) -> list[Sweep]:
    ahead = smooth(feet[stretch, side, :, 0].mean(1), trial.rows(0.01)) / trial.leg_m
    usual_back, usual_front = np.percentile(feet[stretch, :, :, 0].mean(2), [3, 97]) / trial.leg_m
    sweeps = []
    for first, last in pairwise(turning_points(ahead, _SWING)):
        # Where the footage cuts a sweep short, the other sweeps say how far it would have gone.
        front = ahead[first] if first > 1 else max(ahead[first], usual_front)
        back = ahead[last] if last < len(ahead) - 2 else min(ahead[last], usual_back)
        if ahead[first] < ahead[last] or front - back < _SHORTEST:
            continue
        done = (front - ahead[first : last + 1]) / (front - back)
        begins, ends = (first + int(np.sum(done < share)) for share in _CORE)
        # Standing still before the first step or after the last is no part of a sweep.
        pace = np.gradient(smooth(done, 0.1 * len(done)))
        moving = first + np.flatnonzero(pace > 0.25 * pace.max())
        begins, ends = max(begins, moving[0]), min(ends, moving[-1] + 1)
        if ends <= moving[0] or begins > moving[-1]:
            continue
        core = slice(stretch.start + max(min(begins, ends - 2), first), stretch.start + ends)
        own, other = (np.diff(feet[stretch][[first, last], s, :, 0].mean(1))[0] for s in (side, 1 - side))
        if other > -0.25 * own and (speed := _stance_speed(trial, feet, stretch, core, side)):
            duration_s = float((front - back) * trial.leg_m / speed)
            reach = round(trial.rows(0.25 * duration_s)) + 1
            window = slice(stretch.start + max(first - reach, 0), min(stretch.start + last + reach + 1, stretch.stop))
            sweeps.append(Sweep(side, core, window, speed, duration_s))
    return sweeps


def _stance_speed(trial: Trial, feet: Array, stretch: slice, core: slice, side: int) -> float | None:
    """The foot's backward speed, if it is the one that carries the body."""
    around = slice(max(core.start - 1, stretch.start), min(core.stop + 1, stretch.stop))
    speed = -np.polyfit(trial.time_s[around], feet[around, side, :, 0].mean(1), 1)[0]
    height, other_height = (feet[core, s, 1:, 1].min(1).mean() / trial.leg_m for s in (side, 1 - side))
    return float(speed) if speed > 0 and height < min(other_height + 0.08, -0.55) else None


def is_walk(trial: Trial, feet: Array, bout: list[Sweep]) -> bool:
    """A walker is slow, keeps the swinging heel low, and passes over a nearly straight leg."""
    legs = np.linalg.norm(trial.joints_m[:, HIPS] - trial.joints_m[:, ANKLES], axis=-1) / trial.leg_m
    lift = np.median([np.ptp(feet[sweep.core, :, 1, 1], axis=1).max() / trial.leg_m for sweep in bout])
    reach = np.median([legs[sweep.core, sweep.side].mean() for sweep in bout])
    speed = np.median([sweep.speed_m_s for sweep in bout])
    return bool(lift < _WALKING_HEEL and reach > _WALKING_LEG and speed < _WALKING_M_S)
