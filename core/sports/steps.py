"""Touchdowns and toe-offs put together as steps, and steps as bouts of walking or running."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array, dot
from kinefuse.core.skeleton import ANKLES
from kinefuse.core.sports.result import FOOTFALLS, Estimate, Event
from kinefuse.core.sports.trend import strays
from kinefuse.core.sports.trial import Movement, Trial, between

# All are empirical choices.
_NEIGHBOURS = 3
"""The steps on each side that give the usual time of one, and that say which way the legs cycle."""
_LONGEST_STEP, _IRREGULAR = 1.8, 0.25
"""In usual steps: a longer one is a pause, and one that is out by more than this is doubtful."""
_LONE_STEP_S = 1.0
_ODD_CONTACT = 0.35
"""A contact that is out by more than this share of its neighbours' is doubtful."""
_PAUSE_S, _PAUSE_STEPS = 1.5, 3.0
"""A bout ends where no foot lands for longer than both."""
_SHORTEST_FLIGHT_S, _QUICKEST_WALK_S, _SLOWEST_RUN_S = 0.02, 0.28, 0.45
"""A step is a walk's if the flights around it are shorter than the first and it takes longer than the second; or, where
no flight was timed, if it takes longer than the third."""


@dataclass(frozen=True)
class Step:
    touchdown: Event
    toe_off: Event | None
    following: Event | None
    """The other foot's touchdown."""
    usual_s: float
    """How long the steps around it take."""
    regular: bool = True
    """It is much like its neighbours. One that is not is more likely misread than a stumble."""
    walking: bool = False

    @property
    def side(self) -> str:
        return self.touchdown.side

    @property
    def start_s(self) -> float:
        return self.touchdown.time_s

    @property
    def stop_s(self) -> float:
        return max(event.time_s for event in (self.touchdown, self.toe_off, self.following) if event)

    @property
    def duration(self) -> Estimate:
        return between(self.touchdown, self.following)

    @property
    def length_s(self) -> float:
        """Its own duration, or else the usual one."""
        return self.duration.value if self.following else self.usual_s

    @property
    def contact(self) -> Estimate:
        return between(self.touchdown, self.toe_off)

    @property
    def flight(self) -> Estimate:
        """Negative in walking."""
        return between(self.toe_off, self.following)


def find_bouts(trial: Trial, events: Iterable[Event]) -> list[list[Step]]:
    """Each time that the athlete walks or runs without a stop."""
    footfalls = [event for event in events if event.type in FOOTFALLS]
    places = [place for place, event in enumerate(footfalls) if event.type == "touchdown"]
    gaps = np.diff([footfalls[place].time_s for place in places])
    bouts: list[list[Step]] = []
    for row, place in enumerate(places):
        near = gaps[max(row - _NEIGHBOURS, 0) : row + _NEIGHBOURS]
        usual_s = float(np.median(near)) if len(near) else _lone_step_s(trial, footfalls[place])
        if row:
            # Where the pace changes, a step is like those on one side of it only.
            usual_s = _nearest_usual(gaps, row, usual_s)
        if not row or gaps[row - 1] > max(_PAUSE_S, _PAUSE_STEPS * bouts[-1][-1].usual_s):
            bouts.append([])
        bouts[-1].append(_step(trial, footfalls[place : place + 2 * _NEIGHBOURS], usual_s))
    return [_judged(trial, bout) for bout in bouts]


def values_of(estimates: Iterable[Estimate]) -> Array:
    return np.array([estimate.value for estimate in estimates])


def starts_of(steps: Iterable[Step]) -> Array:
    return np.array([step.start_s for step in steps])


def known_middle(values: Array) -> float:
    """The median of those that are known; NaN if none is."""
    known = values[np.isfinite(values)]
    return float(np.median(known)) if len(known) else np.nan


def goes_backwards(movement: Movement, bout: list[Step]) -> Array:
    """For each step. Going forwards, the higher foot is the one that swings ahead."""
    apart = movement.joints_m[:, ANKLES[0]] - movement.joints_m[:, ANKLES[1]]
    sweep = np.gradient(dot(apart, movement.facing)) * apart[:, 2] * ~movement.end_on
    swept = np.array([sweep[movement.during(step.start_s, step.start_s + step.length_s)].sum() for step in bout])
    return np.array([swept[max(row - 1, 0) : row + 2].sum() < 0 for row in range(len(bout))])


def _lone_step_s(trial: Trial, down: Event) -> float:
    """A range may hold one touchdown. The nearest of the take's others then says how long a step is."""
    apart_s = (
        abs(other.time_s - down.time_s)
        for other in trial.footfalls
        if other.type == "touchdown" and other.side != down.side
    )
    return min([_LONE_STEP_S, *apart_s])


def _nearest_usual(gaps: Array, row: int, around_s: float) -> float:
    ahead = gaps[row : row + _NEIGHBOURS]
    if len(ahead) < _NEIGHBOURS:
        return around_s
    return min(around_s, float(np.median(ahead)), key=lambda usual_s: abs(usual_s - gaps[row]))


def _step(movement: Movement, events: list[Event], usual_s: float) -> Step:
    """The one that begins with the first event. A pause or a missed pair of steps shows as a long gap."""
    down = events[0]
    near = [
        event
        for event in events
        if 0 < event.time_s - down.time_s < _LONGEST_STEP * usual_s and movement.followed(down.time_s, event.time_s)
    ]
    own = next((event for event in near if event.side == down.side), None)
    later = next((event for event in near if event.type == "touchdown"), None)
    following = later if later and later.side != down.side else None
    return Step(down, own if own and own.type == "toe_off" else None, following, usual_s)


def _judged(movement: Movement, bout: list[Step]) -> list[Step]:
    """With each step's gait, and whether it is regular among the steps of that gait."""
    flights_s, slack_s = values_of(step.flight for step in bout), movement.frame_interval_s / 2
    walking = np.zeros(len(bout), bool)
    for row, step in enumerate(bout):
        flight_s = known_middle(flights_s[max(row - 2, 0) : row + 3])
        walking[row] = step.usual_s > (_SLOWEST_RUN_S if np.isnan(flight_s) else _QUICKEST_WALK_S) and not (
            flight_s > _SHORTEST_FLIGHT_S
        )
    odd = np.array([abs(step.length_s - step.usual_s) > _IRREGULAR * step.usual_s + slack_s for step in bout])
    for start, stop in pairwise([0, *np.flatnonzero(np.diff(walking)) + 1, len(bout)]):
        alike = bout[start:stop]
        odd[start:stop] |= strays(starts_of(alike), values_of(step.contact for step in alike), _ODD_CONTACT, slack_s)
    return [
        replace(step, regular=not is_odd or _by_hand(step), walking=bool(walks))
        for step, is_odd, walks in zip(bout, odd, walking, strict=True)
    ]


def _by_hand(step: Step) -> bool:
    return all(event and event.move for event in (step.touchdown, step.toe_off, step.following))
