"""Sprinting, running and walking: the table of steps, the kinogram and the curves over a stride."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from kinefuse.core.common.arrays import Array, dot, runs
from kinefuse.core.common.notices import Notice
from kinefuse.core.skeleton import ANKLES, SIDES, TOES, pelvis
from kinefuse.core.sports.cycles import Column, count, cycle_plot, degrees, make_sheet
from kinefuse.core.sports.result import (
    FOOTFALLS,
    SIDE_NAMES,
    CyclePlot,
    Estimate,
    Event,
    Findings,
    LeftOut,
    Moment,
    Quantity,
    Row,
    Sequence,
)
from kinefuse.core.sports.sport import Sport
from kinefuse.core.sports.trial import Signal, Trial, between, crossings

COLUMNS = (
    Column(Quantity("contact_time", "Contact time", "s", 3, "Foot on the ground"), widest=0.08),
    Column(Quantity("flight_time", "Flight time", "s", 3, "Both feet in the air"), widest=0.06),
    Column(Quantity("step_rate", "Step rate", "Hz", 2, "Steps each second"), widest=0.8, persistent=0.0),
    Column(
        Quantity("step_length", "Step length", "m", 2, "From one foot to the other"),
        widest=0.5,
        persistent=0.6,
        scaled=True,
    ),
    Column(
        Quantity("speed", "Speed", "m/s", 1, "Over the ground or the belt"), widest=2.0, persistent=0.9, scaled=True
    ),
    Column(
        Quantity("touchdown_distance", "Touchdown distance", "m", 2, "Toe ahead of the body"), widest=0.25, scaled=True
    ),
    degrees("knee_touchdown", "Knee flexion at touchdown"),
    degrees("shank_touchdown", "Shank angle at touchdown"),
    degrees("trunk_touchdown", "Trunk lean at touchdown"),
    degrees("thigh_separation", "Thigh separation at touchdown"),
    degrees("knee_toe_off", "Knee flexion at toe-off"),
    degrees("shank_toe_off", "Shank angle at toe-off"),
    degrees("trunk_toe_off", "Trunk lean at toe-off"),
    degrees("thigh_forward", "Thigh swing forward"),
    degrees("thigh_back", "Thigh swing back"),
    degrees("thigh_range", "Thigh range", "From knee lift to push-off"),
    Column(Quantity("thigh_velocity", "Thigh angular velocity", "°/s", 0, "Mean over a stride"), widest=120.0),
)
_TIMED = ("contact_time", "flight_time", "step_rate", "speed", "thigh_velocity")
_PLOTTED = {
    "thigh_angle": "Thigh angle",
    "knee_flexion": "Knee flexion",
    "hip_flexion": "Hip flexion",
    "ankle_dorsiflexion": "Ankle dorsiflexion",
}
_FILM_FROM_THE_SIDE = "One camera cannot measure it from ahead or behind. Film from the side, or add a camera."
_CHECK_THE_RATE = "If the video is slow motion or sped up, set the rate at which it was really filmed."

# All are empirical choices.
_SHORTEST_FLIGHT_S, _FASTEST_WALK_M_S = 0.02, 2.2
"""A gait is a walk if its flights are shorter than this, or, where none was timed, if it is slower than this."""
_FASTEST_HZ, _SLOWEST_RUN_HZ, _LONGEST_FLIGHT_S = 6.5, 1.7, 0.45
"""Beyond these the clock is wrong. The fastest sprinters take about five steps a second."""
_BOUNDING_S, _SLOW_WALK_HZ = 0.2, 1.0
"""Beyond these it may be."""
_NEIGHBOURS = 3
"""The steps on each side that give the usual time of one."""
_LONGEST_STEP, _IRREGULAR = 1.8, 0.25
"""In usual steps: a longer one is a pause, and one that is out by more than this is doubtful."""
_GAPS_LISTED = 4
_PLANTED = np.linspace(0.12, 0.82, 15)
"""The shares of a contact at which the toe is surely still on the ground."""
_PLANTED_BAND, _SLIP_BAND = 0.05, 1.2
"""The band of a planted toe's speed: this share of it, and this many of the toe's bands over the time it is watched."""
_TRAVEL_BAND, _CENTRE_BAND_M = 0.02, 0.03
"""The band of the way travelled in a step: this share of it, and this much for the centre of mass's place."""
_AGREES = 2.0
"""The two speeds agree within this many bands."""
_KNEE_LIFT, _PUSH_OFF = 0.7, 1.3
"""In steps: the thigh is highest within this before a touchdown, and furthest back within this after it."""
_SUPPORT, _OTHER_LIFTS, _STRIKE = 0.7, 0.5, 0.4
"""In steps: how far from a touchdown the kinogram's positions are looked for."""
_FEWEST_POSITIONS = 3


@dataclass(frozen=True)
class _Step:
    touchdown: Event
    toe_off: Event | None
    following: Event | None
    """The other foot's touchdown."""
    duration: Estimate
    """Until `following`; for the last step, since the touchdown before."""
    regular: bool
    """It lasts about as long as its neighbours. One that does not is more likely misread than a stumble."""

    @property
    def side(self) -> str:
        return self.touchdown.side

    @property
    def stop_s(self) -> float:
        return max(event.time_s for event in (self.touchdown, self.toe_off, self.following) if event)


@dataclass(frozen=True)
class _Leg:
    """One leg's curves through the take."""

    toe: Signal
    """How far it is ahead of the centre of mass."""
    separation: Signal
    """How far its thigh is ahead of the other."""
    under_s: Array
    """When its ankle passes under the pelvis."""
    vertical_s: Array
    """When its thigh is vertical."""


def find_events(trial: Trial) -> list[Event]:
    return list(trial.footfalls)


def describe(trial: Trial, events: list[Event]) -> Findings:
    steps = _steps(trial, events)
    if not steps:
        return Findings(
            title="No steps", left_out={"steps": LeftOut("Steps", "No running or walking steps were found.")}
        )
    legs = {side: _leg(trial, side) for side in SIDES}
    rows = [_row(trial, legs[step.side], number, step) for number, step in enumerate(steps, 1)]
    flight_s, rate_hz = (_median(rows, key) for key in ("flight_time", "step_rate"))
    walking = flight_s < _SHORTEST_FLIGHT_S if np.isfinite(flight_s) else _median(rows, "speed") < _FASTEST_WALK_M_S
    reasons = {"flight_time": "One foot is always on the ground."} if walking else {}
    if any(_is_end_on(trial, step) for step in steps) and not any(row.cells["speed"].known for row in rows):
        reasons |= dict.fromkeys(("speed", "step_length"), _FILM_FROM_THE_SIDE)
    warning, impossible = _check_pace(walking, flight_s, rate_hz)
    if impossible:
        reasons |= dict.fromkeys(_TIMED, warning)
    sheet = make_sheet(trial, COLUMNS, rows, reasons, "No step shows all that it needs.")
    keys = ("speed", "step_rate", "step_length", "contact_time", "flight_time", "touchdown_distance", "thigh_range")
    unseen_feet = "" if trial.feet_seen else "The heels and toes were not seen, so contacts are timed less surely."
    said = {"odd_pace": warning, "feet_unseen": unseen_feet, "steps_missing": _gaps(steps)}
    return Findings(
        title="Walking" if walking else "Running",
        figures=(*sheet.means(*keys), count("steps", "Steps", len(steps))),
        tables=sheet.table("steps", "Steps"),
        differences=sheet.differences(),
        plots=tuple(_plots(trial, steps)),
        sequences=tuple(_kinograms(trial, legs, steps, events, walking)),
        left_out=sheet.left_out,
        notices=tuple(Notice(code, text) for code, text in said.items() if text),
    )


def _steps(trial: Trial, events: list[Event]) -> list[_Step]:
    places = [place for place, event in enumerate(events) if event.type == "touchdown"]
    downs = [events[place] for place in places]
    gaps = np.diff([down.time_s for down in downs])
    steps: list[_Step] = []
    for row, down in enumerate(downs):
        usual_s = float(np.median(gaps[max(row - _NEIGHBOURS, 0) : row + _NEIGHBOURS])) if len(gaps) else 1.0
        # A pause or a missed pair of steps shows as a gap much longer than its neighbours.
        near = [
            e
            for e in events[places[row] : places[row] + 2 * _NEIGHBOURS]
            if 0 < e.time_s - down.time_s < _LONGEST_STEP * usual_s and trial.followed(down.time_s, e.time_s)
        ]
        own = next((event for event in near if event.side == down.side), None)
        later = next((event for event in near if event.type == "touchdown"), None)
        following = later if later and later.side != down.side else None
        continued = following is None and steps and steps[-1].following
        duration = steps[-1].duration if continued else between(down, following)
        regular = abs(duration.value - usual_s) < _IRREGULAR * usual_s + trial.frame_interval_s / 2
        steps.append(_Step(down, own if own and own.type == "toe_off" else None, following, duration, regular))
    return steps


def _gaps(steps: list[_Step]) -> str:
    broken = runs(np.array([step.following is None for step in steps[:-1]], bool))
    spans = [f"{steps[a].touchdown.time_s:.1f} to {steps[b].touchdown.time_s:.1f} s" for a, b in broken]
    listed = ", ".join(spans[:_GAPS_LISTED]) + ", and elsewhere" * (len(spans) > _GAPS_LISTED)
    return f"The run of steps breaks off from {listed}. Steps there may be missing." * bool(spans)


def _leg(trial: Trial, side: str) -> _Leg:
    toe, ankle = (pair[SIDES.index(side)] for pair in (TOES, ANKLES))
    thigh, other = (trial.angle("thigh_angle", each) for each in (side, _other(side)))
    joints = trial.joints_m
    return _Leg(
        trial.signal(dot(joints[:, toe] - trial.centre_m, trial.facing), trial.joint_band([toe], trial.facing)),
        trial.signal(thigh.values - other.values, np.hypot(thigh.band, other.band)),
        crossings(trial.time_s, dot(joints[:, ankle] - pelvis(joints), trial.facing)),
        crossings(trial.time_s, thigh.values),
    )


def _row(trial: Trial, leg: _Leg, number: int, step: _Step) -> Row:
    down, off, duration = step.touchdown, step.toe_off, between(step.touchdown, step.following)
    speed, ahead = _speed(trial, leg, step), leg.toe.at(down)
    tilt_m = trial.leg_m * np.radians(trial.motion.vertical_uncertainty_deg)
    cells = {
        "contact_time": between(down, off),
        "flight_time": between(off, step.following),
        "step_rate": _ratio(Estimate(1, 0), duration),
        "step_length": _ratio(speed, _ratio(Estimate(1, 0), duration)),
        "speed": speed,
        "touchdown_distance": Estimate(ahead.value, float(np.hypot(ahead.uncertainty, tilt_m))),
        "thigh_separation": leg.separation.at(down),
        **_thigh_swing(trial, step),
    }
    for name, event in (("touchdown", down), ("toe_off", off)):
        cells[f"knee_{name}"] = trial.angle("knee_flexion", step.side).at(event)
        cells[f"shank_{name}"] = trial.angle("shank_angle", step.side).at(event)
        cells[f"trunk_{name}"] = trial.angle("trunk_lean").at(event)
    return Row(str(number), step.side, down.time_s, cells, trial.doubtful(down.time_s, step.stop_s) or not step.regular)


def _speed(trial: Trial, leg: _Leg, step: _Step) -> Estimate:
    """From the way travelled where the planted foot agrees with it, and otherwise from the planted foot alone."""
    if step.toe_off is None or step.toe_off.time_s <= step.touchdown.time_s:
        return Estimate()
    time = np.interp(_PLANTED, [0, 1], [step.touchdown.time_s, step.toe_off.time_s])
    planted = -np.cov(time, np.interp(time, trial.time_s, leg.toe.values))[0, 1] / time.var(ddof=1)
    if not planted > 0:
        return Estimate()
    slip_m = np.interp(time, trial.time_s, leg.toe.band).mean()
    band = np.hypot(_PLANTED_BAND * planted, _SLIP_BAND * slip_m / np.ptp(time))
    if trial.motion.in_world and step.following:
        ends = [step.touchdown.time_s, step.following.time_s]
        way_m = np.linalg.norm([np.diff(np.interp(ends, trial.time_s, axis)) for axis in trial.centre_m.T])
        travelled = float(way_m / (ends[1] - ends[0]))
        if abs(travelled - planted) < _AGREES * band:
            return Estimate(travelled, float(np.hypot(_TRAVEL_BAND * travelled, _CENTRE_BAND_M / (ends[1] - ends[0]))))
    return Estimate() if _is_end_on(trial, step) else Estimate(float(planted), float(band))


def _is_end_on(trial: Trial, step: _Step) -> bool:
    return bool(np.interp(step.touchdown.time_s, trial.time_s, trial.end_on))


def _thigh_swing(trial: Trial, step: _Step) -> dict[str, Estimate]:
    """The thigh's highest point before the touchdown, and its furthest back after it."""
    at, step_s = step.touchdown.time_s, step.duration.value
    thigh = trial.angle("thigh_angle", step.side)
    forward = thigh.peak(at - step_s, at) if trial.followed(at - _KNEE_LIFT * step_s, at) else Estimate()
    back = thigh.peak(at, at + _PUSH_OFF * step_s, -1) if trial.followed(at, at + step_s) else Estimate()
    swing = Estimate(forward.value - back.value, float(np.hypot(forward.uncertainty, back.uncertainty)))
    return {
        "thigh_forward": forward,
        "thigh_back": Estimate(-back.value, back.uncertainty),
        "thigh_range": swing,
        "thigh_velocity": _ratio(swing, step.duration),
    }


def _check_pace(walking: bool, flight_s: float, rate_hz: float) -> tuple[str, bool]:
    """A warning where the pace does not fit gravity, and whether it rules the clock out."""
    if rate_hz > _FASTEST_HZ or (not walking and (rate_hz < _SLOWEST_RUN_HZ or flight_s > _LONGEST_FLIGHT_S)):
        return f"Nobody runs at {rate_hz:.1f} steps a second, so the clock is not trusted. {_CHECK_THE_RATE}", True
    if flight_s > _BOUNDING_S:
        return f"Flights of {flight_s:.2f} s are bounding rather than running. {_CHECK_THE_RATE}", False
    if rate_hz < _SLOW_WALK_HZ:
        return f"{rate_hz:.1f} steps a second is a very slow walk. {_CHECK_THE_RATE}", False
    return "", False


def _plots(trial: Trial, steps: list[_Step]) -> Iterator[CyclePlot]:
    strides: dict[str, list[tuple[float, float]]] = {side: [] for side in SIDES}
    for step, second in pairwise(steps):
        if step.following and second.following:
            strides[step.side].append((step.touchdown.time_s, second.following.time_s))
    for name, label in _PLOTTED.items():
        signals = {side: trial.angle(name, side) for side in SIDES}
        yield from cycle_plot(Quantity(name, label, "°"), "stride, from touchdown", strides, signals.__getitem__)


def _kinograms(
    trial: Trial, legs: dict[str, _Leg], steps: list[_Step], events: list[Event], walking: bool
) -> Iterator[Sequence]:
    """For each side, the most complete and trusted step nearest the middle of the range."""
    middle_s = np.mean([step.touchdown.time_s for step in steps])
    for side in SIDES:
        offs = np.array([event.time_s for event in events if (event.type, event.side) == ("toe_off", _other(side))])
        options = [
            (-len(moments), trial.doubtful(at, step.stop_s) or not step.regular, abs(at - middle_s), number, moments)
            for number, step in enumerate(steps, 1)
            if step.side == side
            for at, moments in [(step.touchdown.time_s, _positions(legs, step, offs, walking))]
        ]
        if options and len((best := min(options))[-1]) >= _FEWEST_POSITIONS:
            yield Sequence(f"{SIDE_NAMES[side]} foot, step {best[-2]}", best[-1])


def _positions(legs: dict[str, _Leg], step: _Step, offs: Array, walking: bool) -> tuple[Moment, ...]:
    """`offs` are the other foot's toe-offs."""
    down_s, step_s = step.touchdown.time_s, step.duration.value
    under, vertical = legs[step.side].under_s, legs[_other(step.side)].vertical_s
    times: dict[str, Array | list[float]] = {
        "Touchdown": [down_s],
        "Full support": under[(under > down_s) & (under < down_s + _SUPPORT * step_s)][:1],
    }
    if walking:
        times["Other foot lifts"] = offs[(offs > down_s) & (offs < down_s + _OTHER_LIFTS * step_s)]
        times["Other foot lands"] = [step.following.time_s] if step.following else []
        times["Toe-off"] = [step.toe_off.time_s] if step.toe_off else []
    else:
        off = offs[(offs < down_s) & (offs > down_s - step_s)][-1:]
        times |= {"Toe-off": off, "Top of flight": (off + down_s) / 2}
        times["Strike"] = vertical[np.abs(vertical - down_s) < _STRIKE * step_s][:1]
    moments = [Moment(label, float(at)) for label, found in times.items() for at in found]
    return tuple(sorted(moments, key=lambda moment: moment.time_s))


def _ratio(top: Estimate, bottom: Estimate) -> Estimate:
    if not bottom.value > 0:
        return Estimate()
    value = top.value / bottom.value
    return Estimate(value, float(np.hypot(top.uncertainty, value * bottom.uncertainty) / bottom.value))


def _median(rows: list[Row], key: str) -> float:
    values = [row.cells[key].value for row in rows if row.cells[key].known]
    return float(np.median(values)) if values else np.nan


def _other(side: str) -> str:
    return SIDES[1 - SIDES.index(side)]


SPRINT = Sport("Sprint and running", find_events, describe, (*product(FOOTFALLS, SIDES), ("time_zero", "")))
