"""Whether a movement can be in real time: every sport's events against gravity, and against the pace that people have.

Gravity decides where the cameras show it at work, since slowing a video down by two leaves a quarter of it. Elsewhere
an odd pace is refused until the coach has set the rate, and an impossible one even then.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array, dot, unit
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.time_map import CLOCK_UNCERTAIN
from kinefuse.core.skeleton import ANKLES
from kinefuse.core.sports.repetitions import find_flights
from kinefuse.core.sports.result import Event, Findings, LeftOut
from kinefuse.core.sports.stance import body_lean_deg, travel
from kinefuse.core.sports.steps import Step, find_bouts, known_middle, starts_of, values_of
from kinefuse.core.sports.trial import Trial
from kinefuse.core.world.gravity import GRAVITY_M_S2, UP

_SET_THE_RATE = "No figures are given. If the video is slow motion or sped up, set the rate at which it was filmed."
_OR_CONFIRM = "If it is not, set the rate that it has, and they will be."
_MARK_THE_RAMP = "No figures are given. If part of the video is slow motion, mark that part in the camera's settings."

# All are empirical choices, well outside what athletes do.
_GRAVITY_SHARES = (0.45, 2.2)
"""Between these, what was measured of gravity confirms the clock."""
_RUN_HZ, _LONGEST_FLIGHT_S = (1.3, 6.5), 0.6
"""Nobody runs beyond these. The fastest sprinters take about five steps a second."""
_BOUNDING_HZ, _BOUNDING_S = 2.1, 0.2
"""Slower steps or longer flights are bounding, or a run in slow motion."""
_QUICK_HZ, _SPED_UP = 3.8, 3.0
"""A jog that is sped up has so many steps a second, and shows this much gravity. A sprint bounces far less."""
_LOFTY_S, _SLOWED = 0.15, 0.38
"""Flights this long lift the body plainly. If they show less gravity than this, they only seem long."""
_DRIVE_STEPS, _DRIVING_DEG, _SLOWEST_START_HZ = 3, 35.0, 3.0
"""A runner whose first steps lean this far is starting, and steps faster than this."""
_SLOWEST_WALK_HZ, _STROLL_HZ, _STRIDING_LEGS = 0.5, 1.15, 0.6
"""People who step more slowly than a stroll take short steps, with their ankles less than this far apart."""
_TURN_S = (0.3, 4.0)
_RACING_TURN_S, _RACING_LEAN_DEG = 2.0, 35.0
"""So deep a lean is held for so long only in downhill and super-G, or by a slalom in slow motion."""
_JUMP_IN_PACE = {"steps": 1.7, "turns": 2.0}
"""No athlete takes this many times as long over two cycles in a row as over the two before or after."""
_FEWEST_FOR_GRAVITY = 4
_PATH_SMOOTHING_S = 0.1


def refusal(trial: Trial, sport: str, events: list[Event]) -> str:
    """Why a sport's events cannot be in real time; empty where they can."""
    for notice in trial.reconstruction.notices:
        if notice.code == CLOCK_UNCERTAIN and notice.stretch_s is None:
            return notice.text
    if not trial.stretches:
        return ""
    if sport == "sprint":
        return next(filter(None, (_check_bout(trial, bout) for bout in find_bouts(trial, events))), "")
    return _check_turns(trial, events) if sport == "ski" else _check_jumps(trial)


def withheld(findings: Findings, cause: str) -> Findings:
    """Without everything that is timed or measured at an event. What stays are the angles' extremes and curves."""
    tables = tuple(
        replace(table, columns=tuple(column for column in table.columns if not column.unit.endswith("/s")))
        for table in findings.tables
        if table.rows[0].key
    )
    kept = {column.key for table in tables for column in table.columns}
    lost = [*(figure.quantity for figure in findings.figures), *(c for table in findings.tables for c in table.columns)]
    left_out = findings.left_out | {each.key: LeftOut(each.label, cause) for each in lost if each.key not in kept}
    return Findings(
        title=findings.title,
        tables=tuple(
            replace(table, rows=tuple(replace(row, cells={key: row.cells[key] for key in kept}) for row in table.rows))
            for table in tables
        ),
        series=findings.series,
        left_out={key: replace(each, reason=cause) for key, each in left_out.items()},
        notices=(Notice("clock_refused", cause),),
        coverage=findings.coverage,
        clock_refused=cause,
    )


def _unless_set(trial: Trial, cause: str) -> str:
    return "" if trial.given.rate_set else f"{cause} {_SET_THE_RATE} {_OR_CONFIRM}"


def _is_gravity(share: float) -> bool:
    return _GRAVITY_SHARES[0] < share < _GRAVITY_SHARES[1]


def _check_bout(trial: Trial, bout: list[Step]) -> str:
    whole = [step for step in bout if step.following]
    running, walking = ([step for step in whole if step.walking == walks] for walks in (False, True))
    # Slowing down lengthens the contacts. Only a slowed clock lengthens the flights with them.
    parts_s = np.array([values_of(step.contact for step in running), values_of(step.flight for step in running)])
    if (row := _jump_in_pace(parts_s, _JUMP_IN_PACE["steps"])) is not None:
        return f"The steps change pace at {running[row].start_s:.1f} s as no runner can. {_MARK_THE_RAMP}"
    if len(running) > len(walking):
        return _check_run(trial, running)
    return _check_walk(trial, walking) if walking else ""


def _check_run(trial: Trial, steps: list[Step]) -> str:
    rate_hz = 1 / known_middle(values_of(step.duration for step in steps))
    flight_s, share = known_middle(values_of(step.flight for step in steps)), _bounce_of_gravity(trial, steps)
    if not _RUN_HZ[0] < rate_hz < _RUN_HZ[1] or flight_s > _LONGEST_FLIGHT_S:
        return f"Nobody runs at {rate_hz:.1f} steps a second. {_SET_THE_RATE}"
    if (rate_hz < _BOUNDING_HZ or flight_s > _BOUNDING_S) and not _is_gravity(share):
        return _unless_set(trial, f"{rate_hz:.1f} steps a second, with these flights, look like a run in slow motion.")
    leans_deg = np.interp(starts_of(steps), trial.time_s, trial.angle("trunk_lean").values)
    driving = known_middle(leans_deg[:_DRIVE_STEPS]) > _DRIVING_DEG
    if driving and rate_hz < _SLOWEST_START_HZ:
        return _unless_set(trial, f"A start at {rate_hz:.1f} steps a second looks like slow motion.")
    if rate_hz > _QUICK_HZ and share > _SPED_UP and not driving:
        return _unless_set(trial, "The runner comes down faster than gravity can bring them.")
    if flight_s > _LOFTY_S and share < _SLOWED:
        return _unless_set(trial, "The runner stays in the air for longer than gravity allows.")
    return ""


def _check_walk(trial: Trial, steps: list[Step]) -> str:
    rate_hz = 1 / known_middle(values_of(step.duration for step in steps))
    apart_m = trial.sample(np.diff(trial.joints_m[:, ANKLES], axis=1)[:, 0], starts_of(steps))
    striding = np.median(np.linalg.norm(apart_m, axis=1)) > _STRIDING_LEGS * trial.leg_m
    if rate_hz < (_STROLL_HZ if striding else _SLOWEST_WALK_HZ):
        return _unless_set(trial, f"{rate_hz:.1f} steps a second is too slow for steps of this length.")
    return ""


def _bounce_of_gravity(trial: Trial, steps: list[Step]) -> float:
    """The share of gravity that the body's rise and fall shows; NaN where the cameras do not show it.

    The height's first harmonic is set against that of a half-sine ground force which carries the weight (the
    spring-mass model), for the share of each step that the foot is down.
    """
    if trial.centre_height_m is None:
        return np.nan
    phase, shares = np.linspace(0, 1, 24, endpoint=False), []
    for step in steps:
        duty = step.contact.value / step.length_s
        height = np.interp(step.start_s + np.r_[phase, 1] * step.length_s, trial.time_s, trial.centre_height_m)
        height = height[:-1] - phase * (height[-1] - height[0])
        sinks_m = -2 * np.mean(height * np.cos(2 * np.pi * (phase - duty / 2)))
        pushed = 2 * GRAVITY_M_S2 * np.sinc(0.5 - duty) * np.pi / 2 / (1 + 2 * duty)
        shares.append(sinks_m * (2 * np.pi / step.length_s) ** 2 / pushed)
    return known_middle(np.array(shares)) if len(shares) >= _FEWEST_FOR_GRAVITY else np.nan


def _check_turns(trial: Trial, events: list[Event]) -> str:
    switches = [event for event in events if event.type == "turn_switch"]
    spans = [
        (a.time_s, b.time_s) for a, b in pairwise(switches) if a.side != b.side and trial.followed(a.time_s, b.time_s)
    ]
    if not spans:
        return ""
    lengths_s, lean = np.diff(spans)[:, 0], body_lean_deg(trial, travel(trial).left)
    if (row := _jump_in_pace(lengths_s[None], _JUMP_IN_PACE["turns"])) is not None and not trial.given.rate_set:
        return f"The turns change pace at {spans[row][0]:.1f} s as no skier can. {_MARK_THE_RAMP}"
    turn_s, share = float(np.median(lengths_s)), _turning_of_gravity(trial, lean, spans)
    deep = np.median([np.abs(lean[trial.during(*span)]).max() for span in spans]) > _RACING_LEAN_DEG
    if turn_s < _TURN_S[0]:
        return f"Nobody skis turns of {turn_s:.2f} s. {_SET_THE_RATE}"
    if _is_gravity(share):
        return ""
    if np.isfinite(share) and trial.motion.views_seen.max() > 1:
        return _unless_set(trial, "The skier's lean does not fit their speed and line, as gravity would have it.")
    if turn_s > (_RACING_TURN_S if deep else _TURN_S[1]):
        return _unless_set(trial, f"Turns of {turn_s:.1f} s at this lean look like slow motion.")
    return ""


def _turning_of_gravity(trial: Trial, lean_deg: Array, spans: list[tuple[float, float]]) -> float:
    """A skier who leans is turned at g tan(lean). The share of that which the path shows; NaN without a path."""
    velocity = trial.smoothed(np.gradient(trial.centre_m, trial.time_s, axis=0), _PATH_SMOOTHING_S)
    rows = np.r_[tuple(trial.during(*span) for span in spans)]
    if not trial.motion.in_world or np.median(np.linalg.norm(velocity[rows], axis=1)) < trial.leg_m:
        return np.nan
    turning = dot(np.gradient(velocity, trial.time_s, axis=0), unit(np.cross(UP, velocity)))[rows]
    leaning = GRAVITY_M_S2 * np.tan(np.radians(lean_deg[rows].clip(-70, 70)))
    return float(turning @ leaning / (leaning @ leaning))


def _check_jumps(trial: Trial) -> str:
    flights = [flight for flight in find_flights(trial) if flight.pushed]
    if flights and not any(flight.free for flight in flights):
        return _unless_set(trial, "The athlete jumps, but does not come down as gravity would have it.")
    return ""


def _jump_in_pace(parts_s: Array, ratio: float) -> int | None:
    """The first of (parts, cycles) from which two cycles are that many times slower or quicker, in every part.

    A ramp may take one cycle, so the two before are also tried with one between.
    """
    for row in range(2, parts_s.shape[1] - 1):
        after = parts_s[:, row : row + 2]
        for before in (parts_s[:, first : first + 2] for first in (row - 2, row - 3) if first >= 0):
            for slow, quick in ((before, after), (after, before)):
                if ((slow.min(1) > ratio * quick.max(1)) & (quick.min(1) > 0)).all():
                    return row
    return None
