"""A skier's turn switches and apexes."""

from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array, dot, runs, unit
from kinefuse.core.skeleton import ANKLES, SIDES
from kinefuse.core.sports.result import Event
from kinefuse.core.sports.stance import body_lean_deg, lean_deg, travel
from kinefuse.core.sports.trial import Trial, crossings
from kinefuse.core.world.gravity import UP

# All are empirical choices.
_LEAST_LEAN_DEG = 12.0
_DEEP_LEAN_DEG = 30.0
_MOST_LEAN_DEG = 80.0
"""Beyond this the skier has fallen."""
_LEAN_BAND_DEG = 2.5
"""Of the body's lean, apart from the vertical's own."""
_LEAST_INSIDE_LEAN_DEG = 4.0
"""The centre of mass is inside both feet in a turn, and over one of them in a balance or a step."""
_SHORTEST_S = 0.15
_LONGEST_CROSSING_S = 1.5
"""A skier who is upright for longer has run straight."""
_FURTHEST_FORWARD = 0.7
"""The sine of the body's forward lean. A sprinter in the blocks leans further than any slope allows."""
_WIDEST_STANCE = 0.9
"""In leg lengths."""
_CARVING_SHARE = 0.6
"""Of a lean's time, in which the stance must be a skier's."""
_SAME_TURN_S = 0.4
"""Two leans to one side that are closer than this are one."""
_EDGE_CROSSING_S = 0.6
"""`_LONGEST_CROSSING_S` for a switch whose other turn is outside the footage."""
_APEX_SHARE = 0.92
"""The apex is the middle of the time above this share of the greatest lean."""


def find_events(trial: Trial) -> list[Event]:
    left = travel(trial).left
    lean = body_lean_deg(trial, left)
    events = [
        event
        for stretch in trial.stretches
        for event in _events(trial, lean, _leans(trial, lean, left, stretch), stretch)
    ]
    return sorted(events, key=lambda event: event.time_s)


def _leans(trial: Trial, lean: Array, left: Array, stretch: slice) -> list[tuple[int, int, int]]:
    """The first row, the row after the last, and the side of each time that the skier holds a lean."""
    ankles = trial.joints_m[:, ANKLES]
    each = lean_deg(trial.centre_m[:, None] - ankles, left)
    together = np.linalg.norm(ankles[:, 0] - ankles[:, 1], axis=1) < _WIDEST_STANCE * trial.leg_m
    reach = unit(trial.centre_m - ankles.mean(1))
    over_the_feet = np.abs(dot(reach, np.cross(left, UP))) < _FURTHEST_FORWARD
    held = []
    for side, sign in enumerate((1, -1)):
        carving = (
            together & over_the_feet & ((sign * each).min(1) > _LEAST_INSIDE_LEAN_DEG) & (np.abs(lean) < _MOST_LEAN_DEG)
        )
        for start, stop in runs(sign * lean[stretch] > _LEAST_LEAN_DEG):
            rows = slice(stretch.start + start, stretch.start + stop)
            cut = start == 0 or rows.stop == stretch.stop
            if carving[rows].mean() > _CARVING_SHARE and (cut or stop - start >= trial.rows(_SHORTEST_S)):
                held.append((rows.start, rows.stop, side))
    merged: list[tuple[int, int, int]] = []
    for start, stop, side in sorted(held):
        if merged and merged[-1][2] == side and start - merged[-1][1] < trial.rows(_SAME_TURN_S):
            start = merged.pop()[0]
        merged.append((start, stop, side))
    return merged


def _events(trial: Trial, lean: Array, leans: list[tuple[int, int, int]], stretch: slice) -> list[Event]:
    time = trial.time_s
    # The footage's ends stand in for the turns beyond them, where the lean has begun to go that way.
    if leans and leans[0][0] > stretch.start:
        leans = [(stretch.start, stretch.start + 1, -1), *leans]
    if leans and leans[-1][1] < stretch.stop:
        leans = [*leans, (stretch.stop - 1, stretch.stop, -1)]
    events = []
    for (_, stop, before), (start, _, after) in pairwise(leans):
        rows = slice(stop - 1, start + 1)
        found, took_s = crossings(time[rows], lean[rows]), time[start] - time[stop - 1]
        at_edge = -1 in (before, after)
        if before != after and len(found) and took_s < (_EDGE_CROSSING_S if at_edge else _LONGEST_CROSSING_S):
            rate = abs(lean[start] - lean[stop - 1]) / took_s
            band_s = np.hypot(np.hypot(trial.motion.vertical_uncertainty_deg, _LEAN_BAND_DEG) / rate, np.ptp(found) / 2)
            events.append(
                trial.event("turn_switch", SIDES[after if after >= 0 else 1 - before], np.median(found), band_s)
            )
    apexes = [apex for start, stop, side in leans if side >= 0 and (apex := _apex(trial, lean, start, stop, side))]
    # A lean that no opposite one follows is a turn only if deep, and the skier is seen to cross or travel.
    deep = any(abs(np.interp(apex.time_s, time, lean)) > _DEEP_LEAN_DEG for apex in apexes)
    linked = len({apex.side for apex in apexes}) > 1 and events
    return events + apexes if linked or (deep and (events or travel(trial).source == "path")) else []


def _apex(trial: Trial, lean: Array, start: int, stop: int, side: int) -> Event | None:
    """The middle of the deepest part, if the footage shows the lean coming and going."""
    depth = np.abs(lean[start:stop])
    top = np.flatnonzero(depth >= _APEX_SHARE * depth.max())
    first_s, last_s = trial.time_s[start + top[[0, -1]]]
    if not trial.followed(first_s - trial.frame_interval_s, last_s + trial.frame_interval_s):
        return None
    return trial.event("turn_apex", SIDES[side], (first_s + last_s) / 2, (last_s - first_s) / 4)
