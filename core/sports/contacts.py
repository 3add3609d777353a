"""Touchdowns and toe-offs proposed by the contact network, from the pose alone.

The pose is shown in leg lengths and in the body's own heading. So the athlete's height cannot change a time, and the
same network serves a track, a treadmill and cameras that are not placed in the world.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.skeleton import OTHER_SIDE, SIDES
from kinefuse.core.sports.contact_features import (
    LOG_SPREAD,
    OFFSET,
    PLANTED,
    RATE_HZ,
    STEPPING,
    contact_features,
)
from kinefuse.core.sports.result import FOOTFALLS, Event
from kinefuse.core.sports.trial import Movement
from kinefuse.core.world.result import Reconstruction

BAND_PER_SPREAD = float(np.log(10))
"""The half-width of a Laplace error's 90% band, in mean absolute errors."""
_SURE = 0.5
"""The log-odds that a contact, or the swing between two, must reach somewhere. An empirical guard against flicker."""
_VOTERS = 2
"""The samples on each side of a change whose offsets time it."""
_NEARBY = 4
"""The touchdowns that give the usual time of a step."""
_LONGEST_STEP_S = 3.0
"""A jog's step in eightfold slow motion."""
_PAUSE = 3.0
"""In usual steps. A foot that lands this long before the next was only getting ready, as in the blocks. Empirical."""
_STYLE_SHARES = {True: 0.03, False: 0.055}
"""An empirical band, as a share of the step's time, for athletes who do not land as the training motion does: where
heels and toes were seen, and where they were not."""


def find_footfalls(reconstruction: Reconstruction) -> tuple[Event, ...]:
    """The touchdowns and toe-offs of steps, in time order. A contact at the footage's edge may lack one end."""
    movement = Movement(reconstruction)
    footfalls: list[Event] = []
    for stretch in movement.stretches:
        time_s, output = _ask_network(movement, stretch)
        events = [event for side in (0, 1) for event in _changes(movement, time_s, output[:, side], SIDES[side])]
        if steps := _in_a_gait(sorted(events, key=lambda event: event.time_s), float(time_s[0])):
            footfalls += _widened(steps, _STYLE_SHARES[movement.feet_seen])
    return tuple(footfalls)


def _ask_network(movement: Movement, stretch: slice) -> tuple[Array, Array]:
    """The network's clock, and its (T, side, outputs) answer: the mean for the pose and for its mirror image."""
    from kinefuse.core.fusion.runtime import trained  # OpenVINO is slow to import, and the window starts without it.
    from kinefuse.core.sync.series import resample

    own_s = movement.time_s[stretch]
    time_s = own_s[0] + np.arange(max(int(np.ptp(own_s) * RATE_HZ + 1e-6), 1) + 1) / RATE_HZ
    at_s = time_s.clip(None, own_s[-1])
    pose, facing = (
        resample(own_s, each[stretch], at_s) for each in (movement.joints_m / movement.leg_m, movement.facing)
    )
    mirror, views = np.array([1, -1, 1]), np.median(movement.motion.views_seen[stretch].max(1))
    features = contact_features(
        np.stack([pose, pose[:, OTHER_SIDE] * mirror]),
        np.stack([facing, facing * mirror]),
        np.ones((2, len(time_s)), bool),
        *(np.full(2, each) for each in (movement.feet_seen, views, movement.frame_interval_s)),
    )
    plain, mirrored = trained("contacts")(features)
    return time_s, (plain + mirrored[:, ::-1]) / 2


def _changes(movement: Movement, time_s: Array, output: Array, side: str) -> Iterator[Event]:
    """Where one foot lands or leaves in a step."""
    odds = output[:, PLANTED]
    states = sorted([*runs(odds > 0), *runs(odds <= 0)])
    sure = [(start, stop) for start, stop in states if np.abs(odds[start:stop]).max() > _SURE]
    for (before, stop), (start, _) in pairwise(sure):
        if (odds[before] > 0) == (odds[start] > 0):
            continue
        kind, rows = int(odds[before] > 0), slice(max(stop - _VOTERS, 0), start + _VOTERS)
        at_s = float(np.mean(time_s[rows] + output[rows, OFFSET][:, kind] / RATE_HZ))
        if output[rows, STEPPING][:, kind].mean() > 0 and time_s[0] < at_s < time_s[-1]:
            spread_s = float(np.exp(output[rows, LOG_SPREAD][:, kind].mean())) / RATE_HZ
            yield movement.event(FOOTFALLS[kind], side, at_s, BAND_PER_SPREAD * spread_s)


def _in_a_gait(events: list[Event], start_s: float) -> list[Event]:
    """A gait is a touchdown, and then the other foot's, which left from behind. A lone step is a lunge or a stumble.

    The toe-offs that count are those before and after a touchdown that does.
    """
    kept: set[Event] = set()
    own = {side: [event for event in events if event.side == side] for side in SIDES}
    before = {event: earlier for each in own.values() for earlier, event in pairwise(each)}
    downs = [event for event in events if event.type == "touchdown"]
    steps_s = np.diff([down.time_s for down in downs])
    for row, (first, second) in enumerate(pairwise(downs)):
        took_s, usual_s = steps_s[row], np.median(steps_s[max(row - _NEARBY, 0) : row + _NEARBY + 1])
        swung = before[second].type == "toe_off" if second in before else first.time_s - start_s < took_s
        if first.side != second.side and swung and took_s < min(_LONGEST_STEP_S, _PAUSE * usual_s):
            kept |= {first, second}
    beside = {each for pair in before.items() if kept.intersection(pair) for each in pair if each.type == "toe_off"}
    return [event for event in events if event in kept or event in beside]


def _widened(events: list[Event], share: float) -> Iterator[Event]:
    downs = np.array([event.time_s for event in events if event.type == "touchdown"])
    for event in events:
        nearby = np.sort(downs[np.argsort(np.abs(downs - event.time_s))[:_NEARBY]])
        yield replace(event, uncertainty_s=float(np.hypot(event.uncertainty_s, share * np.median(np.diff(nearby)))))
