"""What the reports, the spreadsheet and the window say about a result."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from kinefuse.core.common.notices import Notice
from kinefuse.core.sports.comparison import Change, FigurePair
from kinefuse.core.sports.result import PHASES, Estimate, Figure, Performance, Quantity, SideDifference

VERDICTS = {
    "good": "The footage is good, and each figure can be trusted to within its ±.",
    "usable": "The broad picture holds. Do not read much into small differences.",
    "poor": "This footage does not support reliable figures. Treat them as rough, and film again if you can.",
}
TOO_CLOSE = "Too close to call"
BANDS = "± is the margin of error: nine times in ten, the true value lies within it."
DIFFERENCES = (
    "Only like phases and steps are compared. An error that both runs share, such as the scale that one athlete's "
    "height gives, is left out of a difference's ±."
)
DOUBTFUL = (
    "* marks a row that is irregular or overlaps moments of poor quality. It counts in a mean only if all are so."
)
METHOD = (
    "Kinefuse finds the athlete's joints in each video, puts the views on one clock and fits one 3D skeleton to them. "
    "Events are placed between frames, and the centre of mass follows de Leva's segment table. "
    f"{BANDS} It covers noise, the frame rate, the scale and the vertical. The detector's own idea of where a "
    "joint lies is only partly covered and can shift an angle by several degrees, so compare takes filmed alike."
)


def cell(quantity: Quantity, estimate: Estimate, signed: bool = False) -> dict[str, str]:
    band = quantity.band(estimate.uncertainty) if estimate.known else ""
    return {"value": quantity.number(estimate.value, signed), "band": band}


def banded(quantity: Quantity, estimate: Estimate, signed: bool = False) -> str:
    """Such as "9.31 ±0.12"."""
    return " ".join(cell(quantity, estimate, signed).values()).strip()


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def resolution(performance: Performance) -> str:
    return f"Frames are {1000 * performance.frame_interval_s:.0f} ms apart."


def side_remark(pair: SideDifference) -> str:
    if pair.clear:
        return f"{'Left' if pair.difference.value > 0 else 'Right'} is greater"
    return pair.doubt or TOO_CLOSE


def side_row(pair: SideDifference) -> dict[str, Any]:
    quantity = pair.quantity
    cells = [cell(quantity, pair.left), cell(quantity, pair.right), cell(quantity, pair.difference, signed=True)]
    ink = "text" * pair.clear
    return {"label": quantity.heading, "basis": "", "cells": cells, "tone": ink, "remark": side_remark(pair)}


def tone(change: Change, better: int) -> str:
    """The palette's colour for a difference; none unless it is clear. `better` is as in `Quantity`."""
    if not change.clear:
        return ""
    return "text" if not better else "good" if better * change.difference.value > 0 else "poor"


def change_remark(change: Change, unit: str = "") -> str:
    """Nothing for a count, which has no noise to judge it by."""
    if change.clear:
        words = ("shorter", "longer") if unit == "s" else ("lower", "higher")
        return f"Clearly {words[int(change.difference.value > 0)]}"
    return change.doubt or TOO_CLOSE * (change.difference.uncertainty > 0)


def against(pair: FigurePair | None) -> str:
    """A figure's difference from the other run, in a few words; nothing where there is none."""
    if pair is None or not (difference := pair.change.difference).known:
        return ""
    amount = pair.quantity.with_unit(pair.quantity.number(difference.value, signed=True))
    remark = "" if pair.change.clear else change_remark(pair.change).lower()
    return ", ".join(filter(None, (amount, pair.over.lower(), remark)))


def basis(figure: Figure) -> str:
    """What a figure rests on, or else what it means."""
    return figure.basis or figure.quantity.meaning


def by_phase(figures: Iterable[Figure]) -> dict[str, list[Figure]]:
    """Under the name of their phase; first, under no name, those of the whole run."""
    groups: dict[str, list[Figure]] = {"": []}
    for figure in figures:
        name = PHASES.get(figure.phase, "")
        label = figure.quantity.label.removesuffix(f" ({name.lower()})")
        groups.setdefault(name, []).append(replace(figure, quantity=replace(figure.quantity, label=label)))
    return {name: group for name, group in groups.items() if group}


def phases(performance: Performance) -> str:
    """When each phase was, and how much of the run was measured."""
    spans = [f"{phase.label}: {phase.start_s:z.1f} to {phase.stop_s:z.1f} s." for phase in performance.phases]
    if (coverage := performance.coverage) and coverage.found < coverage.expected:
        spans.append(f"{coverage.found} of about {coverage.expected} {coverage.what} were measured whole.")
    return " ".join(spans)


def once(texts: Iterable[str], said: Iterable[str] = ()) -> list[str]:
    """Without those that add no sentence to the ones before them, or to `said`."""
    heard, kept = {sentence for text in said for sentence in _sentences(text)}, []
    for text in texts:
        if not heard >= (sentences := _sentences(text)):
            kept.append(text)
            heard |= sentences
    return kept


def _sentences(text: str) -> set[str]:
    return set(re.split(r"(?<=\.) +", text.strip())) - {""}


def runs_leftwards(text: str) -> bool:
    """Whether any of it is written from right to left."""
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def isolated(text: str) -> str:
    """A user's words, marked so that their direction does not reorder the line around them."""
    return f"\u2068{text}\u2069" if runs_leftwards(text) else text


def day(when: date) -> str:
    """With the month in letters, since countries order the numbers differently."""
    return f"{when.day} {when:%b %Y}"


def balance(performance: Performance) -> str:
    """Left against right in a sentence or two."""
    clear = sorted(
        (pair for pair in performance.differences if pair.clear),
        key=lambda pair: pair.difference.uncertainty / abs(pair.difference.value),
    )
    if all(pair.doubt for pair in performance.differences):
        return "Telling the sides apart takes two cameras and several cycles on each." * bool(performance.differences)
    if not clear:
        return "This take shows no difference between the sides that is larger than its uncertainty."
    where = "in {} turns" if performance.sport == "ski" else "on the {}"
    sentences = [
        f"{pair.quantity.label} is {pair.quantity.with_unit(pair.quantity.number(abs(pair.difference.value)))} greater "
        f"{where.format('left' if pair.difference.value > 0 else 'right')}."
        for pair in clear[:3]
    ]
    return " ".join([*sentences, "See whether it comes back in another take before acting on it."])


def unused_views(dropped: Mapping[str, str], notices: Iterable[Notice]) -> list[str]:
    """The views that are not used and that no warning tells of, such as those that the coach left out."""
    warned = {notice.view for notice in notices if notice.code == "view_dropped"}
    return [f"{name} was not used: {reason}" for name, reason in dropped.items() if name not in warned]


def left_out(performance: Performance) -> list[tuple[str, str]]:
    """The measures that share a reason, together. A reason that is a warning too is not given again."""
    grouped: dict[str, list[str]] = {}
    for measure in performance.left_out.values():
        reason = measure.reason if once([measure.reason], performance.warnings) else "See the warning above."
        grouped.setdefault(reason, []).append(_lowered(measure.label))
    return [(labels[0].upper() + labels[1:], why) for why, each in grouped.items() for labels in ["; ".join(each)]]


def _lowered(label: str) -> str:
    """A name such as F0 keeps its capital."""
    return label[0].lower() + label[1:] if label[1:2].islower() else label
