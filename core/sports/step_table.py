"""The measures of one step, and charts of them from step to step."""

from collections.abc import Iterator

import numpy as np

from kinefuse.core.skeleton import SIDES
from kinefuse.core.sports.cycles import Column, degrees
from kinefuse.core.sports.result import HIGHER, LOWER, SIDE_NAMES, Chart, Estimate, Quantity, Table, Trace
from kinefuse.core.sports.steps import Step
from kinefuse.core.sports.trial import Signal, Trial, other_side

COLUMNS = (
    Column(Quantity("contact_time", "Contact time", "s", 3, "Foot on the ground", LOWER), widest=0.08),
    Column(Quantity("flight_time", "Flight time", "s", 3, "Both feet in the air"), widest=0.06),
    Column(
        Quantity("step_rate", "Step rate", "Hz", 2, "Steps each second"), widest=0.8, persistent=0.05, over_time=True
    ),
    Column(
        Quantity("step_length", "Step length", "m", 2, "From one foot to the other"),
        widest=0.5,
        persistent=0.6,
        scaled=True,
    ),
    Column(
        Quantity("speed", "Speed", "m/s", 1, "Distance over time", HIGHER),
        widest=2.0,
        persistent=0.9,
        scaled=True,
        over_time=True,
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
CHARTED = ("step_length", "step_rate", "contact_time", "flight_time")
_FEWEST_CHARTED = 3

_KNEE_LIFT, _PUSH_OFF = 0.7, 1.3
"""In steps: the thigh is highest within this before a touchdown, and furthest back within this after it. Empirical."""


def thigh_separation(trial: Trial, side: str) -> Signal:
    """How far this thigh is ahead of the other."""
    thigh, other = (trial.angle("thigh_angle", each) for each in (side, other_side(side)))
    return trial.signal(thigh.values - other.values, np.hypot(thigh.band, other.band))


def step_cells(trial: Trial, step: Step, toe_ahead: Signal, separation: Signal) -> dict[str, Estimate]:
    """All but its speed and length."""
    ahead, tilt_m = toe_ahead.at(step.touchdown), trial.leg_m * np.radians(trial.motion.vertical_uncertainty_deg)
    cells = {
        "contact_time": step.contact,
        "flight_time": Estimate() if step.walking else step.flight,
        "step_rate": Estimate(1, 0).over(step.duration),
        "touchdown_distance": Estimate(ahead.value, float(np.hypot(ahead.uncertainty, tilt_m))),
        "thigh_separation": separation.at(step.touchdown),
        **_thigh_swing(trial, step),
    }
    for name, event in (("touchdown", step.touchdown), ("toe_off", step.toe_off)):
        cells[f"knee_{name}"] = trial.angle("knee_flexion", step.side).at(event)
        cells[f"shank_{name}"] = trial.angle("shank_angle", step.side).at(event)
        cells[f"trunk_{name}"] = trial.angle("trunk_lean").at(event)
    return cells


def step_charts(table: Table) -> Iterator[Chart]:
    """A point for each step that is not doubtful, at its number in the table."""
    columns = {column.key: column for column in table.columns}
    for key in (key for key in CHARTED if key in columns):
        traces = []
        for side in SIDES:
            points = [
                (number, cell.value, cell.uncertainty, row.time_s)
                for number, row in enumerate(table.rows, 1)
                if row.side == side and not row.doubtful and (cell := row.cells[key]).known
            ]
            if points:
                x, y, band, time_s = np.array(points).T
                traces.append(Trace(SIDE_NAMES[side], x, y, band, time_s, side, "points"))
        if sum(len(trace.x) for trace in traces) >= _FEWEST_CHARTED:
            title = f"{columns[key].label}, step by step"
            yield Chart(key, title, Quantity("step", "Step", ""), columns[key], tuple(traces))


def _thigh_swing(trial: Trial, step: Step) -> dict[str, Estimate]:
    """The thigh's highest point before the touchdown, and its furthest back after it."""
    at, step_s = step.start_s, step.length_s
    thigh = trial.angle("thigh_angle", step.side)
    forward = thigh.peak(at - step_s, at) if trial.followed(at - _KNEE_LIFT * step_s, at) else Estimate()
    back = thigh.peak(at, at + _PUSH_OFF * step_s, -1) if trial.followed(at, at + step_s) else Estimate()
    swing = Estimate(forward.value - back.value, float(np.hypot(forward.uncertainty, back.uncertainty)))
    return {
        "thigh_forward": forward,
        "thigh_back": Estimate(-back.value, back.uncertainty),
        "thigh_range": swing,
        "thigh_velocity": swing.over(step.duration),
    }
