"""Any movement: range of motion and peak angular velocity, with squats and jumps where there are some."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from kinefuse.core.biomechanics.velocity import angular_velocity
from kinefuse.core.skeleton import ANKLES, HIPS, SIDES
from kinefuse.core.sports.cycles import Column, Sheet, count, cycle_plot, degrees, led_by, make_sheet, renamed
from kinefuse.core.sports.repetitions import LONGEST_REBOUND_S, Dip, dip_around, find_dips, find_events, find_flights
from kinefuse.core.sports.result import (
    HIGHER,
    LOWER,
    SIDE_NAMES,
    CyclePlot,
    Estimate,
    Event,
    Figure,
    Findings,
    LeftOut,
    Moment,
    Quantity,
    Row,
    Sequence,
    SideDifference,
)
from kinefuse.core.sports.sport import Sport
from kinefuse.core.sports.trial import Signal, Trial, between
from kinefuse.core.world.gravity import GRAVITY_M_S2, UP

JOINTS = {"knee_flexion": "Knee flexion", "hip_flexion": "Hip flexion", "ankle_dorsiflexion": "Ankle dorsiflexion"}
RANGES = {
    **JOINTS,
    "hip_adduction": "Hip adduction",
    "shoulder_flexion": "Shoulder flexion",
    "shoulder_abduction": "Shoulder abduction",
    "elbow_flexion": "Elbow flexion",
}
TRUNK = {"trunk_lean": "Trunk lean", "trunk_rotation": "Trunk rotation"}
RANGE_COLUMNS = (
    degrees("least", "Least"),
    degrees("greatest", "Greatest"),
    Column(Quantity("range", "Range", "°"), widest=28.0, persistent=1.0),
    Column(Quantity("peak_velocity", "Peak angular velocity", "°/s"), widest=500.0),
)
PEAK_COLUMNS = tuple(degrees(name, f"Peak {label.lower()}", "At the deepest point") for name, label in JOINTS.items())
SQUAT_COLUMNS = (
    Column(Quantity("descent_time", "Time down", "s", 2, "From standing to the bottom"), widest=0.6),
    Column(Quantity("ascent_time", "Time up", "s", 2, "From the bottom to standing"), widest=0.6),
    Column(Quantity("depth", "Depth", "m", 2, "How far the hips sink"), widest=0.15, scaled=True),
    *PEAK_COLUMNS,
    degrees("trunk_lean", "Peak trunk lean", "Forward from upright"),
    Column(Quantity("knee_velocity", "Peak knee extension velocity", "°/s"), widest=500.0),
)
REBOUND_COLUMNS = (
    Column(Quantity("contact_time", "Contact time", "s", 3, "From the landing to the take-off", LOWER), widest=0.08),
    Column(
        Quantity("reactive_strength", "Reactive strength index", "", 2, "Height in metres over contact time", HIGHER),
        widest=0.8,
    ),
)
JUMP_COLUMNS = (
    Column(Quantity("jump_height", "Jump height", "m", 2, "From the time in the air", HIGHER), widest=0.15),
    Column(Quantity("flight_time", "Flight time", "s", 3, "Both feet in the air"), widest=0.1),
    *PEAK_COLUMNS,
    SQUAT_COLUMNS[-1],
)
_JUMP_MEANS = ("jump_height", "reactive_strength", "contact_time", "flight_time")
_SQUAT_MEANS = ("depth", "descent_time", "ascent_time", "knee_flexion", "hip_flexion", "trunk_lean")
_HEADLINE = ("jump_height", "reactive_strength", "contact_time", "depth", "knee_flexion", "jumps", "squats")
_UNSEEN = "The joints that it needs were not seen."

# Empirical choices.
_STANDING_S = 0.6
"""How long before a take-off its countermovement is looked for."""
_UPRIGHT_S = 0.3
"""How far outside a squat the standing height is looked for."""
_DIP_EDGE_BAND = 0.03
"""Of a squat's start and end, as a share of its time."""
_VELOCITY_SMOOTHING_S = 0.01
_DRIFT_S, _PEAK_LOSS = 0.1, 0.15
"""A velocity's band holds the angle's own over this time, and this share, which smoothing takes from a peak."""
_JUMP_MOMENTS = {"Push": -0.4, "Take-off": 0.0, "Top": 0.5, "Landing": 1.0, "Absorbing": 1.35}
"""In flight times after the take-off."""


def describe(trial: Trial, events: list[Event]) -> Findings:
    dips = _dips(trial, events)
    jumps = [(a, b) for a, b in pairwise(events) if (a.type, b.type) == ("takeoff", "landing")]
    jumps = [(off, down) for off, down in jumps if trial.timed(off.time_s, down.time_s)]
    squat_spans = [(dip.start_s, dip.stop_s) for dip in dips]
    pushes = [(off.time_s - _STANDING_S, off.time_s) for off, _ in jumps]
    squats = _sheet(trial, SQUAT_COLUMNS, [_squat(trial, number, dip) for number, dip in enumerate(dips, 1)])
    rows = [_jump(trial, number, events, *jump) for number, jump in enumerate(jumps, 1)]
    leaps = _sheet(trial, (*REBOUND_COLUMNS * any(row.phase for row in rows), *JUMP_COLUMNS), rows)
    ranges = _sheet(trial, RANGE_COLUMNS, list(_range_rows(trial)))
    figures: list[Figure] = []
    if jumps:
        figures += [count("jumps", "Jumps", len(jumps)), *_jump_means(leaps, peaks=not dips)]
    if dips:
        figures += [count("squats", "Squats", len(dips)), *squats.means(*_SQUAT_MEANS, noun="squat")]
    return Findings(
        title=" and ".join(["squats"] * bool(dips) + ["jumps"] * bool(jumps)).capitalize() or "Movement",
        figures=led_by(figures or _range_figures(ranges), *_HEADLINE),
        tables=(
            *squats.table("squats", "Squats"),
            *leaps.table("jumps", "Jumps"),
            *ranges.table("range_of_motion", "Range of motion"),
        ),
        differences=_differences(trial, squat_spans or pushes),
        plots=tuple(_plots(trial, squat_spans, jumps)),
        sequences=tuple(_sequences(trial, dips, jumps)),
        left_out=squats.left_out | leaps.left_out | ranges.left_out | _left_out(trial, bool(dips), leaps),
    )


def _sheet(trial: Trial, columns: tuple[Column, ...], rows: list[Row]) -> Sheet:
    return make_sheet(trial, columns if rows else (), rows, {}, _UNSEEN)


def _dips(trial: Trial, events: list[Event]) -> list[Dip]:
    bottoms = [event for event in events if event.type == "bottom"]
    found = find_dips(trial) if bottoms else []
    dips = [
        next((Dip(dip.start_s, event, dip.stop_s) for dip in found if dip.start_s < event.time_s < dip.stop_s), None)
        or dip_around(trial, event)
        for event in bottoms
    ]
    return [dip for dip in dips if dip]


def _left_out(trial: Trial, squats: bool, leaps: Sheet) -> dict[str, LeftOut]:
    if not trial.stretches:
        return {"repetitions": LeftOut("Repetitions", "The athlete was not followed for long enough.")}
    start_s, stop_s = trial.range_s
    jumps, drops_s = bool(leaps.rows), [row.time_s for row in leaps.rows if row.phase == "drop_jump"]
    flights = [
        flight
        for flight in find_flights(trial)
        if start_s < flight.takeoff.time_s < stop_s
        and not any(0 < at_s - flight.landing.time_s < LONGEST_REBOUND_S for at_s in drops_s)
    ]
    key, label = ("other_jumps", "Other jumps") if jumps else ("jump_height", "Jump height")
    if not all(flight.free for flight in flights):
        reason = (
            "The feet rise and come down, but not as gravity would have it. "
            "If these are jumps in slow motion, set the rate at which the video was really filmed."
        )
        return {key: LeftOut(label, reason)}
    if not all(flight.level for flight in flights):
        return {key: LeftOut(label, "The feet land on another level, so the time in the air gives no height.")}
    if squats and trial.lift_m is None:
        reason = "These cameras cannot show whether the feet leave the ground: a jump counts as squats."
        return {"jump_height": LeftOut("Jump height", reason)}
    return {} if squats or jumps else {"repetitions": LeftOut("Repetitions", "No whole squat or jump was found.")}


def _both(trial: Trial, name: str) -> Signal:
    left, right = (trial.angle(name, side) for side in SIDES)
    return Signal(trial.time_s, (left.values + right.values) / 2, (left.band + right.band) / 2)


def _velocity(trial: Trial, angle: Signal) -> Signal:
    velocity = angular_velocity(angle.values, trial.time_s, smoothing_s=_VELOCITY_SMOOTHING_S)
    return Signal(trial.time_s, velocity, np.hypot(angle.band / _DRIFT_S, _PEAK_LOSS * velocity))


def _leg_cells(trial: Trial, start_s: float, stop_s: float) -> dict[str, Estimate]:
    extension = _velocity(trial, _both(trial, "knee_flexion")).peak(start_s, stop_s, -1)
    cells = {name: _both(trial, name).peak(start_s, stop_s) for name in JOINTS}
    return cells | {"knee_velocity": Estimate(-extension.value, extension.uncertainty)}


def _squat(trial: Trial, number: int, dip: Dip) -> Row:
    start, stop = (
        trial.event("edge", "", at, _DIP_EDGE_BAND * (dip.stop_s - dip.start_s)) for at in (dip.start_s, dip.stop_s)
    )
    over_ankles = (trial.joints_m[:, HIPS, 2] - trial.joints_m[:, ANKLES, 2]).mean(1)
    hips = trial.signal(over_ankles, trial.joint_band(HIPS + ANKLES, np.tile(UP, (len(over_ankles), 1))))
    top, bottom = hips.peak(dip.start_s - _UPRIGHT_S, dip.stop_s + _UPRIGHT_S), hips.peak(dip.start_s, dip.stop_s, -1)
    cells = _leg_cells(trial, dip.start_s, dip.stop_s) | {
        "descent_time": between(start, dip.bottom),
        "ascent_time": between(dip.bottom, stop),
        "depth": Estimate(top.value - bottom.value, float(np.hypot(top.uncertainty, bottom.uncertainty))),
        "trunk_lean": trial.angle("trunk_lean").peak(dip.start_s, dip.stop_s),
    }
    return Row(str(number), "", dip.bottom.time_s, cells, trial.doubtful(dip.start_s, dip.stop_s))


def _jump(trial: Trial, number: int, events: list[Event], off: Event, down: Event) -> Row:
    """After a landing it is a rebound, or a drop jump if that landing had no take-off from this level."""
    flight, phase, push_s = between(off, down), "", off.time_s - _STANDING_S
    height = Estimate(GRAVITY_M_S2 * flight.value**2 / 8, GRAVITY_M_S2 * flight.value * flight.uncertainty / 4)
    cells = {"flight_time": flight, "jump_height": height}
    earlier, landing = [None, None, *events[: events.index(off)]][-2:]
    if landing and landing.type == "landing" and (contact := between(landing, off)).value < LONGEST_REBOUND_S:
        phase, push_s = "rebound" if earlier and earlier.type == "takeoff" else "drop_jump", landing.time_s
        cells |= {"contact_time": contact, "reactive_strength": height.over(contact)}
    cells |= _leg_cells(trial, push_s, off.time_s)
    return Row(str(number), "", off.time_s, cells, trial.doubtful(off.time_s, down.time_s), phase=phase)


def _jump_means(leaps: Sheet, peaks: bool) -> Iterator[Figure]:
    """Each kind of jump by itself. The commonest has the plain names."""
    for rank, (phase, _) in enumerate(Counter(row.phase for row in reversed(leaps.rows)).most_common()):
        alike = leaps.only(row.phase == phase for row in leaps.rows)
        for figure in alike.means(*_JUMP_MEANS, *("knee_flexion", "hip_flexion") * (peaks and not rank), noun="jump"):
            yield renamed(figure, phase or "standing_jump") if rank else figure


def _trusted(trial: Trial, angle: Signal) -> Signal:
    """One bad frame would set an extreme, so the doubtful and the vague ones are blanked."""
    poor = trial.reconstruction.verdict.poor_frames
    trusted = angle.band <= RANGE_COLUMNS[0].widest
    if len(poor) == len(trusted) and not poor.all():
        trusted &= ~poor
    return Signal(angle.time_s, np.where(trusted, angle.values, np.nan), angle.band)


def _range_rows(trial: Trial) -> Iterator[Row]:
    angles = [(name, label, side) for name, label in RANGES.items() for side in SIDES]
    for name, label, side in [*angles, *((name, label, "") for name, label in TRUNK.items())]:
        angle = _trusted(trial, trial.angle(name, side))
        least, greatest = (angle.peak(*trial.range_s, sign) for sign in (-1, 1))
        if not least.known:
            continue
        velocity = _velocity(trial, angle)
        cells = {
            "least": least,
            "greatest": greatest,
            "range": Estimate(greatest.value - least.value, float(np.hypot(least.uncertainty, greatest.uncertainty))),
            "peak_velocity": Signal(trial.time_s, np.abs(velocity.values), velocity.band).peak(*trial.range_s),
        }
        at = max(trial.time_s[(angle.values == greatest.value) & (trial.time_s <= trial.range_s[1])])
        yield Row(label, side, float(at), cells, key=name)


def _range_figures(ranges: Sheet) -> Iterator[Figure]:
    for row in ranges.rows:
        if row.key in JOINTS and (cell := row.cells.get("range", Estimate())).known:
            label = f"{SIDE_NAMES[row.side]} {row.key.partition('_')[0]} range"
            yield Figure(Quantity(f"{row.key}_range_{row.side}", label, "°"), cell)


def _differences(trial: Trial, spans: list[tuple[float, float]]) -> tuple[SideDifference, ...]:
    rows = [
        Row("", side, span[0], {name: trial.angle(name, side).peak(*span) for name in JOINTS}, trial.doubtful(*span))
        for span in spans
        for side in SIDES
    ]
    return _sheet(trial, PEAK_COLUMNS, rows).differences()


def _plots(trial: Trial, squats: list[tuple[float, float]], jumps: list[tuple[Event, Event]]) -> Iterator[CyclePlot]:
    leaps = [(off.time_s - _STANDING_S, down.time_s + _STANDING_S) for off, down in jumps]
    cycle, spans = ("squat", squats) if squats else ("jump", [span for span in leaps if trial.followed(*span)])
    for name, label in JOINTS.items():
        signals = {side: trial.angle(name, side) for side in SIDES}
        yield from cycle_plot(Quantity(name, label, "°"), cycle, dict.fromkeys(SIDES, spans), signals.__getitem__)


def _sequences(trial: Trial, dips: list[Dip], jumps: list[tuple[Event, Event]]) -> Iterator[Sequence]:
    if jumps:
        number, (off, down) = max(enumerate(jumps, 1), key=lambda item: between(*item[1]).value)
        at_s = {label: off.time_s + share * (down.time_s - off.time_s) for label, share in _JUMP_MOMENTS.items()}
        start_s, stop_s = trial.range_s
        moments = tuple(Moment(label, at) for label, at in at_s.items() if start_s <= at <= stop_s)
        yield Sequence(f"Jump {number}, the highest", moments)
    if dips:
        dip = dips[len(dips) // 2]
        labels = ("Start", "Going down", "Bottom", "Coming up", "End")
        times = np.interp(np.arange(5), [0, 2, 4], [dip.start_s, dip.bottom.time_s, dip.stop_s])
        yield Sequence(f"Squat {len(dips) // 2 + 1}", tuple(map(Moment, labels, times.tolist())))


GENERAL = Sport("General", find_events, describe, (("takeoff", ""), ("landing", ""), ("bottom", "")))
