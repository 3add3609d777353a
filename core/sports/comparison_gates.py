"""Time gained or lost against another run, gate by gate."""

import math
from dataclasses import dataclass
from itertools import pairwise

from kinefuse.core.sports.comparison import Change
from kinefuse.core.sports.result import Estimate, Event, Performance
from kinefuse.core.sports.trial import between

_MISSED_GATE = 1.6
"""One run's time between two gates over the other's, beyond which one has a gate unmarked; that doubles it."""


@dataclass(frozen=True)
class GateGap:
    """The stretch that ends at one gate. A negative difference is time gained."""

    gate: int
    time_s: float
    """When my run passes it."""
    mine: Estimate
    theirs: Estimate
    stretch: Change
    total: Change
    """Since the first gate."""


def compare_gates(mine: Performance, theirs: Performance) -> tuple[list[GateGap], str]:
    """Gates are paired in their order. The text says why the list stops early, or is empty."""
    own, other = ([event for event in run.events if event.type == "gate"] for run in (mine, theirs))
    if not own and not other:
        return [], ""
    if refused := mine.clock_refused or theirs.clock_refused:
        return [], refused
    if min(len(own), len(other)) < 2:
        return [], "Mark at least two gates in both runs, beginning at the same gate."
    if len({_turn_at(mine, own[0]), _turn_at(theirs, other[0])} - {""}) > 1:
        return [], "The first gate is in a left turn in one run and a right turn in the other. Begin at the same gate."
    gaps: list[GateGap] = []
    for number, ((a0, a1), (b0, b1)) in enumerate(zip(pairwise(own), pairwise(other), strict=False), 2):
        a, b = between(a0, a1), between(b0, b1)
        if not b.value / _MISSED_GATE < a.value < b.value * _MISSED_GATE:
            return (
                gaps,
                f"A gate seems unmarked in one run after gate {number - 1}, so the rest are not compared.",
            )
        total = _gap(between(own[0], a1), between(other[0], b1))
        gaps.append(GateGap(number, a1.time_s, a, b, _gap(a, b), total))
    return gaps, ""


def _gap(mine: Estimate, theirs: Estimate) -> Change:
    return Change(Estimate(mine.value - theirs.value, math.hypot(mine.uncertainty, theirs.uncertainty)))


def _turn_at(run: Performance, gate: Event) -> str:
    """The side of the turn that the gate lies in, where the switches before and after it were both found."""
    switches = [event for event in run.events if event.type == "turn_switch"]
    return next((a.side for a, b in pairwise(switches) if a.time_s < gate.time_s < b.time_s and a.side != b.side), "")
