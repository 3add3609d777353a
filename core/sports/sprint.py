"""Sprinting, running and walking. Every step is in the table, and the key figures are of the fastest bout alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import compress, groupby, pairwise, product

import numpy as np

from kinefuse.core.common.arrays import runs
from kinefuse.core.common.notices import Notice
from kinefuse.core.skeleton import ANKLES, SIDES, rooted
from kinefuse.core.sports.coverage import coverage
from kinefuse.core.sports.cycles import Sheet, count, cycle_plot, led_by, make_sheet, renamed, typical
from kinefuse.core.sports.force_velocity import describe_profile
from kinefuse.core.sports.kinogram import kinograms
from kinefuse.core.sports.path import Progress, find_progress, toe_ahead
from kinefuse.core.sports.phases import Phasing, find_phases
from kinefuse.core.sports.result import (
    FOOTFALLS,
    Coverage,
    CyclePlot,
    Event,
    Figure,
    Findings,
    LeftOut,
    Phase,
    Quantity,
    Row,
)
from kinefuse.core.sports.speed import (
    QUOTED_M,
    describe_splits,
    describe_top_speed,
    fastest_stride,
    find_course,
    speed_charts,
    spikes,
)
from kinefuse.core.sports.sport import Sport
from kinefuse.core.sports.start import Start, describe_start, find_start, time_zero
from kinefuse.core.sports.step_table import CHARTED, COLUMNS, step_cells, step_charts, thigh_separation
from kinefuse.core.sports.steps import Step, find_bouts, goes_backwards
from kinefuse.core.sports.trial import Signal, Trial

_MEANS = ("speed", "step_rate", "step_length", "contact_time", "flight_time", "touchdown_distance", "thigh_range")
_PLOTTED = {
    "thigh_angle": "Thigh angle",
    "knee_flexion": "Knee flexion",
    "hip_flexion": "Hip flexion",
    "ankle_dorsiflexion": "Ankle dorsiflexion",
}
_CHANGING = ("acceleration", "slowing")
_UNSEEN = "No step shows all that it needs."
_BACKWARDS = "The athlete goes backwards. Only steps forwards can be measured."
_FEWEST_STEPS = 3
"""Fewer make no run to lead with, nor another pace worth a remark."""
_USUAL_PUSH_S = 0.5
"""From the first movement to the first touchdown. Empirical."""
_GAPS_LISTED = 4


@dataclass(frozen=True)
class _Bout:
    steps: list[Step]
    progress: Progress
    phasing: Phasing
    start: Start | None


def find_events(trial: Trial) -> list[Event]:
    events = list(trial.footfalls)
    if (bouts := _bouts(trial, events, _toes(trial))) and (start := _fastest(bouts).start):
        events.append(time_zero(trial, start))
    return sorted(events, key=lambda event: event.time_s)


def describe(trial: Trial, events: list[Event]) -> Findings:
    toes = _toes(trial)
    if not (bouts := _bouts(trial, events, toes)):
        reason = _BACKWARDS if find_bouts(trial, events) else "No running or walking steps were found."
        return Findings(
            title="No steps", left_out={"steps": LeftOut("Steps", reason)}, coverage=Coverage("steps", 0, 0)
        )
    run, steps = _fastest(bouts), [step for bout in bouts for step in bout.steps]
    main = [bout is run and is_main for bout in bouts for is_main in bout.phasing.main]
    sheet = _sheet(trial, bouts, run, toes)
    own = sheet.only(bout is run for bout in bouts for _ in bout.steps)
    alike, phase = sheet.only(main), run.phasing.key
    tables, positions = sheet.table("steps", "Steps"), tuple(kinograms(trial, steps, events))
    findings = Findings(
        title="Walking" if phase == "walking" else "Running",
        figures=(*_means(own, alike, phase), count("steps", "Steps", len(steps))),
        tables=tables,
        differences=() if phase in _CHANGING else alike.differences(),
        plots=tuple(_plots(trial, list(compress(steps, main)), phase)),
        sequences=tuple(typical(positions, dict(compress(enumerate(sheet.rows, 1), main)))),
        kinograms=positions,
        left_out=sheet.left_out,
        notices=tuple(_notices(trial, bouts, run)),
        phases=tuple(_phases(bouts)),
        coverage=_coverage(trial, run, own),
    )
    if phase != "walking":
        findings = findings.joined(*_race(trial, run, events))
    findings = findings.joined(Findings(charts=tuple(chart for table in tables for chart in step_charts(table))))
    shown = {figure.quantity.key for figure in findings.figures}
    missing = {
        column.quantity.key: LeftOut(column.quantity.label, "No step at the fastest pace shows all that it needs.")
        for column in sheet.columns
        if phase not in _CHANGING and column.quantity.key in set(_MEANS) - shown
    }
    figures = led_by(findings.figures, *_headline(shown, phase))
    # A start's positions come before the second foot's.
    sequences = (*findings.sequences[:1], *sorted(findings.sequences[1:], key=lambda each: each.number is not None))
    return replace(findings, figures=figures, sequences=sequences, left_out=findings.left_out | missing)


def _toes(trial: Trial) -> dict[str, Signal]:
    return {side: toe_ahead(trial, side) for side in SIDES} if trial.stretches else {}


def _bouts(trial: Trial, events: list[Event], toes: dict[str, Signal]) -> list[_Bout]:
    """Those that go forwards."""
    bouts = []
    for whole in find_bouts(trial, events) if toes else ():
        for first, last in runs(~goes_backwards(trial, whole)):
            steps = whole[first:last]
            progress, start = find_progress(trial, steps, toes), find_start(trial, steps, events)
            bouts.append(_Bout(steps, progress, find_phases(steps, progress, trial.leg_m, bool(start)), start))
    return bouts


def _fastest(bouts: list[_Bout]) -> _Bout:
    return max(bouts, key=lambda bout: (len(bout.steps) >= _FEWEST_STEPS or bool(bout.start), bout.phasing.pace_m_s))


def _sheet(trial: Trial, bouts: list[_Bout], run: _Bout, toes: dict[str, Signal]) -> Sheet:
    separations, rows = {side: thigh_separation(trial, side) for side in SIDES}, list[Row]()
    for bout in bouts:
        counted = bool(bout.start and bout.start.clearance)
        jumps = spikes(bout.steps, bout.progress) & np.isin(bout.phasing.keys, ("top_speed", "steady"))
        for place, step in enumerate(bout.steps):
            cells = step_cells(trial, step, toes[step.side], separations[step.side])
            cells |= {"speed": bout.progress.speeds[place], "step_length": bout.progress.lengths[place]}
            doubtful = trial.doubtful(step.start_s, step.stop_s) or not step.regular or bool(jumps[place])
            row = Row(str(len(rows) + 1), step.side, step.start_s, cells, doubtful, phase=bout.phasing.keys[place])
            duration_s = step.length_s if step.following else None
            rows.append(replace(row, step=place + 1 if counted else None, duration_s=duration_s))
            counted = counted and step.following is not None and step.regular
    reasons = {"flight_time": "One foot is always on the ground."} if run.phasing.key == "walking" else {}
    if run.progress.withheld:
        reasons |= dict.fromkeys(("speed", "step_length"), run.progress.withheld)
    return make_sheet(trial, COLUMNS, rows, reasons, _UNSEEN)


def _means(run: Sheet, alike: Sheet, phase: str) -> Iterator[Figure]:
    """Only a pace that is held has the plain names, and only at top speed is faster better."""
    for figure in () if phase in _CHANGING else alike.means(*_MEANS, noun="step"):
        yield figure if phase == "top_speed" else replace(figure, quantity=replace(figure.quantity, better=0))
    rising = run.only(row.phase == "acceleration" and row.time_s < alike.rows[0].time_s for row in run.rows)
    changing = alike if phase in _CHANGING else rising
    if phase in _CHANGING or len(rising.rows) >= _FEWEST_STEPS:
        for figure in changing.means(*changing.mostly_known(*CHARTED), noun="step"):
            yield renamed(replace(figure, quantity=replace(figure.quantity, better=0)), figure.phase)


def _race(trial: Trial, run: _Bout, events: list[Event]) -> Iterator[Findings]:
    """What is measured along the run: top speed, the start, the splits and the force-velocity profile."""
    path = run.progress.path
    zero = next((event for event in events if event.type == "time_zero" and (run.start or event.move)), None)
    course = find_course(trial, path, run.steps, run.start, zero) if path else None
    top, ends_s = fastest_stride(trial, run.steps, run.progress, run.phasing)
    yield describe_top_speed(top, ends_s, run.phasing.key, course, run.progress.withheld)
    if run.start:
        yield describe_start(trial, run.start, zero, run.steps[0])
    yield describe_splits(course, run.progress)
    yield Findings(charts=speed_charts(trial, run.steps, run.progress, course, zero))
    if run.start:
        yield describe_profile(trial, path, run.start, ends_s.max(initial=run.steps[0].start_s))


def _headline(shown: set[str], phase: str) -> tuple[str, ...]:
    times = [key for metres in QUOTED_M if (key := f"time_{metres}m") in shown]
    if times or "block_time" in shown or phase == "acceleration":
        quoted = dict.fromkeys([*times[1:2], *times[-1:]])
        return ("top_speed", *quoted, "block_time", "f0", "step_rate", "contact_time", "fastest_10m")
    return ("top_speed" if phase == "top_speed" else "speed", "step_rate", "step_length", "contact_time", "flight_time")


def _coverage(trial: Trial, run: _Bout, sheet: Sheet) -> Coverage:
    """Of the run, and not of a walk into it. A push from rest is no step."""
    feet = np.linalg.norm(np.gradient(rooted(trial.joints_m)[:, ANKLES], axis=0), axis=-1).mean(1)
    rows = [row for row in sheet.rows if row.phase != "walking"] or list(sheet.rows)
    if run.start:
        return coverage(trial, "steps", feet, rows, run.start.first_movement.time_s + _USUAL_PUSH_S)
    return coverage(trial, "steps", feet, rows)


def _phases(bouts: list[_Bout]) -> Iterator[Phase]:
    for bout in bouts:
        for key, group in groupby(zip(bout.phasing.keys, bout.steps, strict=True), lambda pair: pair[0]):
            steps = [step for _, step in group]
            start_s = bout.start.first_movement.time_s if bout.start and steps[0] is bout.steps[0] else steps[0].start_s
            yield Phase(key, start_s, (steps[-1].following or steps[-1].toe_off or steps[-1].touchdown).time_s)


def _notices(trial: Trial, bouts: list[_Bout], run: _Bout) -> Iterator[Notice]:
    steps = run.steps
    if not trial.feet_seen:
        yield Notice("feet_unseen", "The heels and toes were not seen, so contacts are timed less surely.")
    if broken := runs(np.array([step.following is None for step in steps[:-1]], bool)):
        spans = [f"{steps[a].start_s:.1f} and {steps[b].start_s:.1f} s" for a, b in broken]
        listed = ", ".join(spans[:_GAPS_LISTED]) + ", and elsewhere" * (len(spans) > _GAPS_LISTED)
        yield Notice("steps_missing", f"Steps may be missing between {listed}. You can add them on the timeline.")
    others = sum(len(bout.steps) for bout in bouts if bout is not run)
    others += sum(key in ("walking", "steady") for key in compress(run.phasing.keys, ~run.phasing.main))
    if others >= _FEWEST_STEPS:
        first, *_, last = 2 * list(compress(steps, run.phasing.main))
        text = (
            f"The key figures are of the fastest part, from {first.start_s:.1f} to {last.stop_s:.1f} s. "
            "The table has the other steps too."
        )
        yield Notice("several_paces", text, stretch_s=(first.start_s, last.stop_s))


def _plots(trial: Trial, steps: list[Step], phase: str) -> Iterator[CyclePlot]:
    strides: dict[str, list[tuple[float, float]]] = {side: [] for side in SIDES}
    for step, second in pairwise(steps):
        if step.following and second.following:
            strides[step.side].append((step.start_s, second.following.time_s))
    during = {"acceleration": " while speeding up", "slowing": " while slowing down"}.get(phase, "")
    for name, label in _PLOTTED.items():
        signals, cycle = {side: trial.angle(name, side) for side in SIDES}, f"stride{during}, from touchdown"
        yield from cycle_plot(Quantity(name, label, "°"), cycle, strides, signals.__getitem__)


SPRINT = Sport("Sprint and running", find_events, describe, (*product(FOOTFALLS, SIDES), ("time_zero", "")))
