"""A start from rest: the position that was held, the first movement, the gun, and leaving the blocks."""

from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.common.arrays import Array, dot
from kinefuse.core.skeleton import FEET, SIDES, TOES, WRISTS
from kinefuse.core.sports.cycles import degrees, make_sheet
from kinefuse.core.sports.result import (
    LOWER,
    Estimate,
    Event,
    Figure,
    Findings,
    LeftOut,
    Moment,
    Quantity,
    Row,
    Sequence,
)
from kinefuse.core.sports.steps import Step
from kinefuse.core.sports.trial import Trial, between, other_side

REACTION_TIME = Quantity("reaction_time", "Reaction time", "s", 2, "From the gun to the first visible movement", LOWER)
BLOCK_TIME = Quantity("block_time", "Block clearance", "s", 2, "From time zero until the front foot leaves", LOWER)
SET_COLUMNS = (
    degrees("front_knee", "Front knee flexion"),
    degrees("rear_knee", "Rear knee flexion"),
    degrees("front_hip", "Front hip flexion"),
    degrees("rear_hip", "Rear hip flexion"),
    degrees("trunk_lean", "Trunk lean", "Over 90° with the hips above the shoulders"),
)

# All are empirical choices. Lengths are in leg lengths.
_HELD_S, _STILL = 0.15, 0.04
"""An athlete is still if their joints move less than this, on average, in that time."""
_LONGEST_PUSH_S = 1.5
"""From the first movement to the first touchdown."""
_UNDER_WAY, _WATCHED_S = 0.12, 0.6
"""The first movement is fitted until the joints have moved this far, from this long before."""
_ONSET_BAND_S = 0.03
_REACTIONS_S = (0.08, 0.45)
"""A bang is the gun if the first movement follows after between these."""
_CLEARED_S = {True: 0.8, False: 0.52}
"""The blocks are left this soon after the first movement: by the foot that was seen in front, and by the other, in case
the detector had the two exchanged."""
_HANDS_DOWN = 0.35
"""In a crouch start a wrist is less than this above the feet."""
_LINE_BAND_M = 0.1
"""How far behind the line the leading hand or toe may be."""


@dataclass(frozen=True)
class Start:
    first_movement: Event
    held_s: float
    """A moment at which the athlete is still."""
    crouched: bool
    clearance: Event | None = None
    """The front foot's toe-off. Without it, the first step that was found may not be the first that was taken."""


def find_start(trial: Trial, bout: list[Step], events: list[Event]) -> Start | None:
    """None unless the athlete runs from rest: seen to be still, or in the blocks at a time zero that the coach set."""
    first_s = bout[0].start_s
    if bout[0].walking:
        return None
    start = _seen_start(trial, first_s) or _set_start(trial, first_s, events)
    if start is None or start.held_s < trial.range_s[0]:
        return None
    return replace(start, clearance=_clearance(trial, start, bout[0], events))


def _set_start(trial: Trial, first_s: float, events: list[Event]) -> Start | None:
    for zero in (event for event in events if event.type == "time_zero"):
        pushing = 0 < first_s - zero.time_s < _LONGEST_PUSH_S and trial.followed(zero.time_s, zero.time_s)
        if pushing and _is_crouched(trial, zero.time_s):
            return Start(zero, zero.time_s, True)
    return None


def _clearance(trial: Trial, start: Start, first: Step, events: list[Event]) -> Event | None:
    """The other foot's toe-off before the first step, unless it comes so late that it ends a step that was missed."""
    side = other_side(first.side)
    latest_s = _CLEARED_S[side == _front_side(trial, start.held_s)]
    for event in events:
        since_s = event.time_s - start.first_movement.time_s
        before = event.time_s < first.start_s + first.usual_s / 2
        if (
            (event.type, event.side) == ("toe_off", side)
            and before
            and 0 < since_s < (np.inf if event.move else latest_s)
        ):
            return event
    return None


def _front_side(trial: Trial, held_s: float) -> str:
    row = trial.during(held_s, np.inf).start
    return SIDES[int(dot(trial.joints_m[row, TOES], trial.facing[row]).argmax())]


def _seen_start(trial: Trial, first_s: float) -> Start | None:
    rows, lag = trial.during(first_s - _LONGEST_PUSH_S - _HELD_S, first_s), round(trial.rows(_HELD_S))
    time_s, joints = trial.time_s[rows], trial.motion.joints_m[rows] / trial.leg_m
    if not 0 < lag < len(joints) or not len(still := np.flatnonzero(_apart(joints[lag:], joints[:-lag]) < _STILL)):
        return None
    moved = still[-1] + np.flatnonzero(_apart(joints[still[-1] :], joints[still[-1]]) > _UNDER_WAY)
    if not len(moved) or not trial.followed(time_s[still[-1]], time_s[moved[0]]):
        return None
    watched = (time_s > time_s[moved[0]] - _WATCHED_S) & (time_s <= time_s[moved[0]]) & np.isfinite(joints[:, 0, 0])
    onset_s = _onset(time_s[watched], joints[watched])
    held_s = float(min(time_s[still[-1]], max(onset_s - _HELD_S / 2, time_s[watched][0])))
    return Start(trial.event("time_zero", "", onset_s, _ONSET_BAND_S), held_s, _is_crouched(trial, held_s))


def _is_crouched(trial: Trial, at_s: float) -> bool:
    (heights,) = trial.sample(trial.joints_m[..., 2], [at_s])
    return bool(heights[WRISTS].min() - heights[FEET].min() < _HANDS_DOWN * trial.leg_m)


def time_zero(trial: Trial, start: Start) -> Event:
    """The gun where one was heard, and otherwise the first movement."""
    guns = [
        bang
        for bang in trial.given.bangs
        if _REACTIONS_S[0] < start.first_movement.time_s - bang.time_s < _REACTIONS_S[1]
    ]
    return guns[0] if guns else start.first_movement


def timed_from(trial: Trial, zero: Event) -> str:
    """Times from different kinds of zero differ by a reaction, and cannot be compared."""
    if zero.move:
        return "From the time set by hand"
    return "From the gun" if zero in trial.given.bangs else "From first movement"


def line_ahead(trial: Trial, start: Start, heading: Array) -> Estimate:
    """How far the start line is ahead of the centre of mass at rest, taking it to be at the leading hand or toe."""
    row = trial.during(start.held_s, np.inf).start
    ahead_m = dot(trial.joints_m[row, WRISTS if start.crouched else TOES] - trial.centre_m[row], heading[row])
    return Estimate(float(ahead_m.max()), _LINE_BAND_M)


def describe_start(trial: Trial, start: Start, zero: Event | None, first: Step) -> Findings:
    clearance, figures, left_out = start.clearance, [], {}
    if start.crouched and not clearance:
        reason = "The front foot's toe-off was not found. You can add it on the timeline."
        left_out[BLOCK_TIME.key] = LeftOut(BLOCK_TIME.label, reason)
    if zero and zero in trial.given.bangs:
        figures.append(Figure(REACTION_TIME, between(zero, start.first_movement)))
    if zero and clearance and start.crouched and clearance.time_s > zero.time_s:
        figures.append(Figure(BLOCK_TIME, between(zero, clearance), basis=timed_from(trial, zero)))
    moments = {
        "Set": Event("set", "", start.held_s, 0.0),
        "First movement": start.first_movement,
        "Block clearance" if start.crouched else "Push-off": clearance,
        "First touchdown": first.touchdown,
        "First toe-off": first.toe_off,
    }
    sheet = make_sheet(trial, SET_COLUMNS, [_set_position(trial, start.held_s)], {}, "It was not seen in the set.")
    return Findings(
        figures=tuple(figures),
        left_out=left_out,
        tables=sheet.table("set_position", "Set position"),
        sequences=(Sequence("Start", tuple(Moment(label, at.time_s) for label, at in moments.items() if at)),),
    )


def _set_position(trial: Trial, held_s: float) -> Row:
    front, held = _front_side(trial, held_s), Event("set", "", held_s, 0.0)
    cells = {
        f"{place}_{joint}": trial.angle(f"{joint}_flexion", side).at(held)
        for place, side in (("front", front), ("rear", other_side(front)))
        for joint in ("knee", "hip")
    }
    return Row("Set", "", held_s, cells | {"trunk_lean": trial.angle("trunk_lean").at(held)})


def _apart(joints: Array, others: Array) -> Array:
    distance: Array = np.linalg.norm(joints - others, axis=-1).mean(-1)
    return distance


def _onset(time_s: Array, joints: Array) -> float:
    """When the joints begin to move, as the corner at which "still, then a steady acceleration" fits them best."""
    places = joints.reshape(len(joints), -1)
    places = places - places.mean(0)
    candidates_s = np.linspace(time_s[0], time_s[-1], 200, endpoint=False)
    shapes = (time_s - candidates_s[:, None]).clip(0) ** 2
    shapes -= shapes.mean(1, keepdims=True)
    explained = np.square(shapes @ places).sum(1) / np.square(shapes).sum(1)
    return float(candidates_s[explained.argmax()])
