"""The moments on which two takes can be lined up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.corrections import Bookmark
from kinefuse.core.sports.result import FOOTFALLS

_SAME_PLACE = ("Time zero", "Gate")
"""The kinds of moment that are at one point of the course in both runs."""


@dataclass(frozen=True)
class Anchor:
    label: str
    kind: str
    """Equal for moments that are alike, such as all left touchdowns."""
    time_s: float
    phase: str = ""
    """A footfall's. A step of the start is no counterpart for one at top speed."""


def anchors(analysis: Analysis | None, bookmarks: Iterable[Bookmark]) -> list[Anchor]:
    """The events in time order, the bookmarks, and the start."""
    found, counts, phases = [], Counter[str](), analysis.performance.phases if analysis else ()
    for event in analysis.performance.events if analysis else ():
        counts[event.label] += 1
        during = (each.key for each in phases if event.type in FOOTFALLS and each.start_s <= event.time_s < each.stop_s)
        label = event.label if event.type == "time_zero" else f"{event.label} {counts[event.label]}"
        found.append(Anchor(label, event.label, event.time_s, next(during, "")))
    for mark in sorted(bookmarks, key=lambda mark: mark.time_s):
        found.append(Anchor(f"Bookmark at {mark.time_s:.2f} s {mark.note}".strip(), "bookmark", mark.time_s))
    return [*found, Anchor("Start", "start", float(analysis.reconstruction.motion.time_s[0]) if analysis else 0.0)]


def counterpart(anchor: Anchor, others: list[Anchor]) -> Anchor | None:
    """The other take's moment of the same name, or its first of the same kind; in the same phase, if it has that."""
    alike = [other for other in others if other.kind == anchor.kind]
    alike = [other for other in alike if other.phase == anchor.phase] or alike
    return next((other for other in alike if other.label == anchor.label), alike[0] if alike else None)


def first_pair(mine: list[Anchor], theirs: list[Anchor]) -> tuple[Anchor, Anchor]:
    """Time zero or the first gate; else the earliest event of a phase that both have, or of any; else a bookmark."""
    shared = {anchor.phase for anchor in theirs if anchor.phase}
    ranked = sorted(mine, key=lambda anchor: (anchor.kind not in _SAME_PLACE, anchor.phase not in shared))
    return next((anchor, other) for anchor in ranked if (other := counterpart(anchor, theirs)))
