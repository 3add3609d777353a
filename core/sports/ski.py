"""Alpine skiing: the table of turns, their phases, and left turns against right."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import SIDES
from kinefuse.core.sports.coverage import coverage
from kinefuse.core.sports.cycles import Column, count, cycle_plot, degrees, led_by, make_sheet, typical
from kinefuse.core.sports.gates import describe_gates, line_from_above
from kinefuse.core.sports.result import (
    SIDE_NAMES,
    Coverage,
    CyclePlot,
    Estimate,
    Event,
    Findings,
    LeftOut,
    Moment,
    Quantity,
    Row,
    Sequence,
    Series,
)
from kinefuse.core.sports.sport import Sport
from kinefuse.core.sports.stance import Travel, angle_arms, stance, travel
from kinefuse.core.sports.trial import Signal, Trial, between, crossings, other_side
from kinefuse.core.sports.turns import find_events

STEERING_SHARE = 0.7
"""The steering phase lasts while the inclination is above this share of the turn's greatest."""
COLUMNS = (
    Column(
        Quantity("turn_time", "Turn time", "s", 2, "From switch to switch"), widest=0.4, persistent=0.3, opposed=True
    ),
    Column(Quantity("initiation_time", "Initiation", "s", 2), widest=0.3, opposed=True),
    Column(Quantity("steering_time", "Steering", "s", 2), widest=0.3, opposed=True),
    Column(Quantity("completion_time", "Completion", "s", 2), widest=0.3, opposed=True),
    replace(degrees("inclination", "Inclination", "Whole-body lean at the apex"), opposed=True),
    degrees("hip_angulation", "Hip angulation", "Trunk more upright than the leg"),
    degrees("knee_angulation", "Knee angulation", "Shin tipped further than the thigh"),
    Column(Quantity("fore_aft", "Fore-aft", "m", 2, "Body ahead of the outside ankle"), widest=0.15, scaled=True),
    degrees("separation", "Separation", "Shoulders face out of the turn"),
    degrees("outside_knee_flexion", "Outside knee flexion", "At the apex"),
    degrees("inside_knee_flexion", "Inside knee flexion", "At the apex"),
    degrees("outside_hip_flexion", "Outside hip flexion"),
    degrees("inside_hip_flexion", "Inside hip flexion"),
    Column(
        Quantity("speed", "Speed", "m/s", 1, "Mean over the turn"),
        widest=4.0,
        persistent=0.9,
        scaled=True,
        over_time=True,
    ),
    Column(Quantity("radius", "Turn radius", "m", 0, "Of the body's path while steering"), widest=15.0, scaled=True),
)
_QUANTITIES = {column.quantity.key: column.quantity for column in COLUMNS}
_MEANS = ("turn_time", "inclination", "hip_angulation", "speed", "outside_knee_flexion", "fore_aft", "separation")
_PLOTTED = ("inclination", "hip_angulation", "outside_knee_flexion", "inside_knee_flexion", "fore_aft", "separation")

# Empirical choices.
_PATH_POINTS = 7
"""A turn's length is that of the chords between so many points, which leaves the path's noise out of it."""
_SPEED_BAND, _RADIUS_BAND = 0.05, 0.1
"""As shares of the values."""
_SAG_BAND_M, _LEAST_SAG_M = 0.05, 0.001
"""Of how far the path bulges from its chord."""


@dataclass(frozen=True)
class _Turn:
    start: Event | None
    apex: Event
    stop: Event | None
    signals: dict[str, Signal]
    """Each reading alike in left and right turns."""

    @property
    def span_s(self) -> tuple[float, float]:
        return (self.start or self.apex).time_s, (self.stop or self.apex).time_s


def describe(trial: Trial, events: list[Event]) -> Findings:
    gates = describe_gates(trial, [event for event in events if event.type == "gate"])
    if not trial.stretches or not any(event.type == "turn_apex" for event in events):
        left_out = {"turns": LeftOut("Turns", "No whole turn on parallel skis was found.")}
        return Findings(title="No turns", left_out=left_out, coverage=Coverage("turns", 0, 0)).joined(gates)
    way = travel(trial)
    curves, arms = stance(trial, way), angle_arms(trial, way)
    signals = {side: _signals(trial, curves, side) for side in SIDES}
    turns = list(_turns(trial, events, signals))
    rows = [_row(trial, way, number, turn) for number, turn in enumerate(turns, 1)]
    sheet = make_sheet(trial, COLUMNS, rows, _reasons(way), "No turn shows all that it needs.")
    kept = [column.quantity.key for column in sheet.columns]
    positions = tuple(_positions(trial, number, turn) for number, turn in enumerate(turns, 1))
    findings = Findings(
        title="Alpine skiing",
        figures=(*sheet.means(*_MEANS, noun="turn", balanced=True), count("turns", "Turns", len(turns))),
        tables=sheet.table("turns", "Turns"),
        differences=sheet.differences(),
        plots=tuple(_plots(turns, signals, [key for key in _PLOTTED if key in kept])),
        series=tuple(
            Series(_QUANTITIES[key], curve.values, curve.band, arms.get(key))
            for key, curve in curves.items()
            if key in kept
        ),
        sequences=tuple(typical(positions, dict(enumerate(rows, 1)))),
        kinograms=positions,
        left_out=sheet.left_out,
        charts=(line_from_above(trial, events),) if way.source == "path" else (),
        coverage=coverage(trial, "turns", np.abs(curves["inclination"].values), rows),
    ).joined(gates)
    return replace(findings, figures=led_by(findings.figures, "course_time", *_MEANS))


def _reasons(way: Travel) -> dict[str, str]:
    reasons: dict[str, str] = {}
    if way.source != "path":
        reasons |= dict.fromkeys(("speed", "radius"), "The skier's path on the slope is not known from these cameras.")
    if way.source == "legs":
        reasons |= dict.fromkeys(("fore_aft", "separation"), "Neither the feet nor the path show where the skis point.")
    return reasons


def _signals(trial: Trial, curves: dict[str, Signal], side: str) -> dict[str, Signal]:
    inclination = curves["inclination"]
    legs = {"inside": side, "outside": other_side(side)}
    return {
        **curves,
        "inclination": replace(inclination, values=inclination.values * (1 if side == "l" else -1)),
        **{
            f"{role}_{joint}_flexion": trial.angle(f"{joint}_flexion", leg)
            for role, leg in legs.items()
            for joint in ("knee", "hip")
        },
    }


def _turns(trial: Trial, events: list[Event], signals: dict[str, dict[str, Signal]]) -> Iterator[_Turn]:
    events = [event for event in events if event.type != "gate"]
    for before, apex, after in zip([None, *events], events, [*events[1:], None], strict=False):
        if apex.type != "turn_apex":
            continue
        starts = before and before.type == "turn_switch" and before.side == apex.side
        stops = after and after.type == "turn_switch" and after.side != apex.side
        yield _Turn(
            before if before and starts and trial.followed(before.time_s, apex.time_s) else None,
            apex,
            after if after and stops and trial.followed(apex.time_s, after.time_s) else None,
            signals[apex.side],
        )


def _steering(trial: Trial, turn: _Turn) -> tuple[Event | None, Event | None]:
    """Where the steering phase begins and ends."""
    inclination, (start_s, stop_s) = turn.signals["inclination"], turn.span_s
    peak = inclination.at(turn.apex)
    found = crossings(trial.time_s, inclination.values - STEERING_SHARE * peak.value)
    rising, falling = (
        found[(found > start_s) & (found < turn.apex.time_s)],
        found[(found > turn.apex.time_s) & (found < stop_s)],
    )
    # The lean changes by its whole depth in about the time from a switch to the apex.
    share = peak.uncertainty / max(peak.value, 1)
    begins, ends = (
        trial.event("phase", turn.apex.side, times[0], share * abs(turn.apex.time_s - edge_s) / 2)
        if len(times)
        else None
        for times, edge_s in ((rising, start_s), (falling[::-1], stop_s))
    )
    return begins, ends


def _row(trial: Trial, way: Travel, number: int, turn: _Turn) -> Row:
    begins, ends = _steering(trial, turn)
    cells = {key: signal.at(turn.apex) for key, signal in turn.signals.items()} | {
        "turn_time": between(turn.start, turn.stop),
        "initiation_time": between(turn.start, begins),
        "steering_time": between(begins, ends),
        "completion_time": between(ends, turn.stop),
    }
    if begins and ends and way.source == "path":
        cells |= _path(trial, turn, begins.time_s, ends.time_s)
    duration_s = cells["turn_time"].value if cells["turn_time"].known else None
    return Row(str(number), turn.apex.side, turn.span_s[0], cells, trial.doubtful(*turn.span_s), duration_s=duration_s)


def _path(trial: Trial, turn: _Turn, begins_s: float, ends_s: float) -> dict[str, Estimate]:
    def path(start_s: float, stop_s: float, points: int) -> Array:
        return trial.sample(trial.centre_m, np.linspace(start_s, stop_s, points))

    start_s, stop_s = turn.span_s
    speed = float(
        np.linalg.norm(np.diff(path(start_s, stop_s, _PATH_POINTS), axis=0), axis=1).sum() / (stop_s - start_s)
    )
    first, middle, last = path(begins_s, ends_s, 3)
    chord = np.linalg.norm(last - first)
    sag = max(float(np.linalg.norm(np.cross(middle - first, last - first)) / chord), _LEAST_SAG_M)
    radius = float(chord**2 / (8 * sag) + sag / 2)
    return {
        "speed": Estimate(speed, _SPEED_BAND * speed),
        "radius": Estimate(radius, radius * float(np.hypot(_RADIUS_BAND, _SAG_BAND_M / sag))),
    }


def _plots(turns: list[_Turn], signals: dict[str, dict[str, Signal]], keys: list[str]) -> Iterator[CyclePlot]:
    spans = {side: [t.span_s for t in turns if t.start and t.stop and t.apex.side == side] for side in SIDES}
    for key in keys:
        curves = {side: signals[side][key] for side in SIDES}
        yield from cycle_plot(_QUANTITIES[key], "turn, from the switch", spans, curves.__getitem__)


def _positions(trial: Trial, number: int, turn: _Turn) -> Sequence:
    begins, ends = _steering(trial, turn)
    marks = {
        "Switch": turn.start,
        "Steering begins": begins,
        "Apex": turn.apex,
        "Steering ends": ends,
        "Next switch": turn.stop,
    }
    moments = tuple(Moment(label, event.time_s) for label, event in marks.items() if event)
    return Sequence(f"{SIDE_NAMES[turn.apex.side]} turn, number {number}", moments, number)


SKI = Sport("Alpine ski", find_events, describe, (("gate", ""), *product(("turn_switch", "turn_apex"), SIDES)))
