"""Undo a detector's reading of an athlete from the front as one from behind, or the reverse.

With the head down or the face too small to see, both readings fit the picture, and a detector flickers between them.
Nobody can turn round between two frames, so the reading that lasts longest on either side of such a jump stands.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.person import Person
from kinefuse.core.skeleton import EXTRA_POINTS, HIPS, OTHER_SIDE, SHOULDERS, TORSO

# Lengths are in body heights. All are empirical choices.
_WIDTH = 0.16
"""The mean of the shoulders' and the hips' widths, between a detector's points."""
_SCATTER = 0.04
_SIDE_ON = _WIDTH / 2
"""A trunk narrower than this in the picture says nothing of which way it faces."""
_TWO_PEAKS = 0.04
"""Twice the spread of a heat map with one clean peak."""
_FASTEST_TURN_RAD_S = 13.0
"""About two turns a second. A somewhat faster spin costs too little to be overruled."""
_OVERRULED_S = 6.0
"""For how long the detector may be overruled to remove one jump that is a whole width beyond the possible.

It misreads a sprinter for as long as the head is down, and a jump that takes two frames is under half a width beyond.
"""
_LONGEST_SAY_S = 0.1
"""The most time that one frame speaks for, beside a gap."""


def facing_one_way(found: Mapping[int, Person | None], times_s: Array) -> dict[int, Person | None]:
    """A frame that is side on is turned round only between two that are."""
    people = {row: person for row, person in sorted(found.items()) if person}
    rows, across = np.array(list(people), int), np.reshape([_across(person) for person in people.values()], (-1, 2))
    if (telling := np.linalg.norm(across, axis=1) > _SIDE_ON).sum() < 2:
        return dict(found)
    # Between the two readings a detector also puts left and right together, which is no sign of a turn under way.
    is_torn = ~telling & np.array([_is_unsure(person) for person in people.values()])
    steps_s = np.diff(times_s[rows], prepend=times_s[rows[0]])
    turning_s = np.cumsum(steps_s - is_torn * steps_s.clip(max=_LONGEST_SAY_S))
    flips = _flips(across[telling], turning_s[telling])
    is_flipped = np.interp(rows, rows[telling], flips, left=0, right=0) == 1
    return {**found, **{row: _turned(people[row]) for row, flip in zip(people, is_flipped, strict=True) if flip}}


def _across(person: Person) -> Array:
    """From the trunk's right side to its left, in the picture."""
    left, right = person.points_px[np.transpose([SHOULDERS, HIPS])].mean(1)
    across: Array = (left - right) / person.size_px
    return across


def _is_unsure(person: Person) -> bool:
    return person.spread_px is not None and bool(person.spread_px[TORSO].mean() > _TWO_PEAKS * person.size_px)


def _flips(across: Array, times_s: Array) -> list[bool]:
    """Viterbi over two states, as read and turned round. Costs are in seconds."""
    possible = _SCATTER + _WIDTH * _FASTEST_TURN_RAD_S * np.diff(times_s)
    jumps = np.linalg.norm([across[1:] - across[:-1], across[1:] + across[:-1]], axis=-1)
    stay_costs, switch_costs = (_OVERRULED_S * np.square((jumps - possible).clip(0) / _WIDTH)).tolist()
    first, *later = np.gradient(times_s).clip(max=_LONGEST_SAY_S).tolist()
    plain, turned, switched = 0.0, first, []
    for stay, switch, overruling in zip(stay_costs, switch_costs, later, strict=True):
        switched.append((turned + switch < plain + stay, plain + switch < turned + stay))
        plain, turned = min(plain + stay, turned + switch), min(turned + stay, plain + switch) + overruling
    flips = [turned < plain]
    for choice in reversed(switched):
        flips.append(flips[-1] != choice[flips[-1]])
    return flips[::-1]


def _turned(person: Person) -> Person:
    """The other reading of the same picture: left for right, and near for far."""
    depth, spread, extra = person.depth_px, person.spread_px, person.extra_px
    return replace(
        person,
        points_px=person.points_px[OTHER_SIDE],
        score=person.score[OTHER_SIDE],
        depth_px=None if depth is None else -depth[OTHER_SIDE],
        spread_px=None if spread is None else spread[OTHER_SIDE],
        extra_px=None if extra is None else extra[np.arange(len(EXTRA_POINTS)) ^ 1],
    )
