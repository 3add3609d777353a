"""A ski run along its course: the times between the gates that the coach marked, and the line from above."""

from itertools import pairwise

import numpy as np

from kinefuse.core.sports.cycles import count
from kinefuse.core.sports.result import LOWER, Chart, Estimate, Event, Figure, Findings, Quantity, Row, Table, Trace
from kinefuse.core.sports.trial import Trial, between

GATE_COLUMNS = (
    Quantity("split_time", "From the gate before", "s", 2, better=LOWER),
    Quantity("course_time", "From the first gate", "s", 2, better=LOWER),
)
COURSE_TIME = Quantity("course_time", "Time through the gates", "s", 2, "From the first marked gate to the last")


def describe_gates(trial: Trial, gates: list[Event]) -> Findings:
    if len(gates) < 2:
        return Findings()

    def took(earlier: Event | None, later: Event) -> Estimate:
        return between(earlier, later) if earlier and trial.timed(earlier.time_s, later.time_s) else Estimate()

    rows = [
        Row(str(number), "", gate.time_s, {"split_time": took(before, gate), "course_time": took(gates[0], gate)})
        for number, (before, gate) in enumerate(pairwise([None, *gates]), 1)
        if gate
    ]
    rows[0].cells["course_time"] = Estimate(0.0, 0.0)
    whole = rows[-1].cells["course_time"]
    figures = [Figure(COURSE_TIME, whole, basis=f"{len(gates)} gates")] * whole.known
    return Findings(
        figures=(*figures, count("gates", "Gates", len(gates))),
        tables=(Table("gates", "Gates", GATE_COLUMNS, tuple(rows)),),
    )


def line_from_above(trial: Trial, events: list[Event]) -> Chart:
    """The centre of mass's path, and where on it the skier switches edges and passes each gate."""
    rows = trial.during(*trial.range_s)
    place = np.where(trial.seen[:, None], trial.centre_m[:, :2], np.nan)
    time_s = trial.time_s[rows]
    traces = [Trace("Line", place[rows, 0], place[rows, 1], time_s * np.nan, time_s)]
    for label, kind in (("Switch", "turn_switch"), ("Gate", "gate")):
        if len(at_s := np.array([event.time_s for event in events if event.type == kind])):
            x, y = trial.sample(place, at_s).T
            traces.append(Trace(label, x, y, at_s * np.nan, at_s, style="points"))
    along, across = Quantity("along", "Down the slope", "m", 1), Quantity("across", "To the skier's left", "m", 1)
    return Chart("line", "The line from above", along, across, tuple(traces), to_scale=True)
