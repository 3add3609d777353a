"""The run that an export is compared with, and the comparison in words, for the window too."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from kinefuse.core.export import wording
from kinefuse.core.export.charts import Drawn, Line, chart
from kinefuse.core.export.excerpt import Excerpt, cut, measured_again
from kinefuse.core.export.formats import Request
from kinefuse.core.presentation.anchors import anchors, first_pair
from kinefuse.core.presentation.staging import ComparedTake
from kinefuse.core.sports.comparison import FigurePair, Measured, compare_figures
from kinefuse.core.sports.comparison_gates import GateGap, compare_gates
from kinefuse.core.sports.result import LOWER, Quantity

GATE_TIME = Quantity("gate_time", "Time", "s", 2)


@dataclass(frozen=True)
class OtherRun:
    excerpt: Excerpt
    lined_up: ComparedTake
    ghost: bool
    """Whether it is drawn over the first run's pictures."""


@dataclass(frozen=True)
class Differences:
    figures: list[FigurePair]
    gates: list[GateGap]
    gates_note: str


def other_run(excerpt: Excerpt, request: Request) -> OtherRun | None:
    """Measured as the first one's sport, and lined up as asked or else as the window would."""
    if request.other is None:
        return None
    other = cut(request.other, sport=excerpt.performance.sport, speed_unit=request.speed_unit)
    mine, theirs = first_pair(
        *(anchors(each, each.corrections.bookmarks) for each in (excerpt.analysis, request.other))
    )
    anchor_s, other_s = request.lined_up_s or (mine.time_s, theirs.time_s)
    return OtherRun(other, ComparedTake(request.other, other_s - anchor_s, anchor_s), request.ghost)


def differences(mine: Excerpt, theirs: Excerpt) -> Differences:
    """Gates are those of the whole runs, since they are counted from the first."""
    runs = (Measured(each.shown, each.analysis.reconstruction, each.athlete) for each in map(_phased, (mine, theirs)))
    return Differences(compare_figures(*runs), *compare_gates(mine.analysis.performance, theirs.analysis.performance))


def _phased(excerpt: Excerpt) -> Excerpt:
    """A sprint that was saved without phases has means of unlike steps."""
    found = excerpt.performance
    unphased = found.sport == "sprint" and found.figures and not found.phases
    return measured_again(excerpt, found.sport) if unphased else excerpt


def figure_row(pair: FigurePair) -> dict[str, Any]:
    quantity = pair.quantity
    cells = [wording.cell(quantity, pair.mine), wording.cell(quantity, pair.theirs)]
    return {
        "label": quantity.heading,
        "basis": pair.over,
        "cells": [*cells, wording.cell(quantity, pair.change.difference, signed=True)],
        "tone": wording.tone(pair.change, quantity.better),
        "remark": wording.change_remark(pair.change, quantity.unit),
    }


def gate_row(gap: GateGap) -> dict[str, Any]:
    times = [wording.cell(GATE_TIME, each) for each in (gap.mine, gap.theirs)]
    gaps = [wording.cell(GATE_TIME, each.difference, signed=True) for each in (gap.stretch, gap.total)]
    remark = ("Lost time" if gap.stretch.difference.value > 0 else "Gained time") if gap.stretch.clear else ""
    return {
        "label": f"{gap.gate - 1} to {gap.gate}",
        "basis": "",
        "cells": times + gaps,
        "tone": wording.tone(gap.stretch, LOWER),
        "remark": remark or wording.TOO_CLOSE,
    }


def gap_chart(gaps: list[GateGap]) -> Drawn:
    gates, times = (np.array(each, float) for each in zip(*((gap.gate, gap.time_s) for gap in gaps), strict=True))
    values, bands = np.array([(gap.total.difference.value, gap.total.difference.uncertainty) for gap in gaps]).T
    lines = [
        Line("", "", np.r_[0, values], np.full(len(gaps) + 1, np.nan), x=np.r_[1, gates]),
        Line("", "", values, bands, x=gates, dots=True, time_s=times),
    ]
    return chart("Behind or ahead of the other run", "Gate", None, lines) | {
        "y_label": "Seconds behind; below zero is ahead"
    }
