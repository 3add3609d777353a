"""The coach's own work on a run, which nothing could make again, and joining two windows' changes to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from kinefuse.core.analysis.clock import Clock
from kinefuse.core.analysis.marks import on_clock, with_marks
from kinefuse.core.corrections import Corrections
from kinefuse.core.settings import Anchor, Settings, Span, ViewSettings

_SHARED = ("detector", "method", "cameras", "device", "calibration", "filmed_on")


@dataclass(frozen=True)
class Work:
    settings: Settings = field(default_factory=Settings)
    corrections: Corrections = field(default_factory=Corrections)

    def on_clock(self, clock: Clock) -> "Work":
        return Work(*on_clock(self.settings, self.corrections, clock))

    def sharing(self, other: Settings) -> "Work":
        """With what all the runs of a take share as `other` has it: how the files are read, and how analysed."""
        own, views = self.settings, {}
        for name in sorted({*own.views, *other.views}):
            mine, theirs = own.view(name), other.view(name)
            pick = mine.pick
            if pick and pick.quarter_turns is None and mine.quarter_turns != theirs.quarter_turns:
                pick = replace(pick, quarter_turns=mine.quarter_turns)
            views[name] = replace(theirs, excluded=mine.excluded, pick=pick, stretch_s=mine.stretch_s)
        views = {name: view for name, view in views.items() if view != ViewSettings()}
        return replace(self, settings=replace(own, views=views, **{name: getattr(other, name) for name in _SHARED}))

    def within(self, stretches_s: Mapping[str, Span]) -> "Work":
        return replace(self, settings=self.settings.within(stretches_s))


def merge(base: Work, mine: Work, theirs: Work) -> Work:
    """`theirs` with the changes from `base` to `mine`. Where both set one value, `mine` wins; notes are joined.

    Each may be on a clock of its own, so the marks are told apart by their anchors.
    """
    numbers = _MarkNumbers()
    mine, theirs, base = (Work(*with_marks(w.settings, w.corrections, numbers.give)) for w in (mine, theirs, base))
    views = _merge_views(base.settings, mine.settings, theirs.settings)
    settings = replace(_merge_fields(base.settings, mine.settings, theirs.settings), views=views)
    old, new, other = base.corrections, mine.corrections, theirs.corrections
    corrections = Corrections(
        keypoints=_merge_items(old.keypoints, new.keypoints, other.keypoints),
        swaps=_merge_items(old.swaps, new.swaps, other.swaps),
        events=_merge_items(old.events, new.events, other.events),
        bookmarks=_merge_items(old.bookmarks, new.bookmarks, other.bookmarks),
        notes=_merge_notes(old.notes, new.notes, other.notes),
        drawings=_merge_items(old.drawings, new.drawings, other.drawings),
        distance=other.distance if new.distance == old.distance else new.distance,
    )
    return Work(*with_marks(settings, corrections, numbers.take_back))


class _MarkNumbers:
    """Stands a number in for each mark's time, the same one on any clock."""

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        self._anchors: list[Anchor] = []

    def give(self, anchor: Anchor, view: str | None) -> Anchor:
        made = anchor.in_files[0] if anchor.in_files else None
        key = view, (made.view, made.time_s, made.rate_hz) if made else anchor.take_s
        if self._numbers.setdefault(key, len(self._anchors)) == len(self._anchors):
            self._anchors.append(anchor)
        return Anchor(self._numbers[key])

    def take_back(self, number: Anchor, _view: str | None) -> Anchor:
        return self._anchors[int(number.take_s)]


def _merge_fields(base: Any, mine: Any, theirs: Any) -> Any:
    names = [item.name for item in fields(mine)]
    return replace(
        theirs, **{name: getattr(mine, name) for name in names if getattr(mine, name) != getattr(base, name)}
    )


def _merge_views(base: Settings, mine: Settings, theirs: Settings) -> Mapping[str, ViewSettings]:
    names = {*mine.views, *theirs.views}
    merged = {name: _merge_fields(base.view(name), mine.view(name), theirs.view(name)) for name in sorted(names)}
    return {name: view for name, view in merged.items() if name in mine.views or view != ViewSettings()}


def _merge_items(base: tuple[Any, ...], mine: tuple[Any, ...], theirs: tuple[Any, ...]) -> tuple[Any, ...]:
    if theirs == base:
        return mine
    kept = tuple(item for item in theirs if item in mine or item not in base)
    return kept + tuple(item for item in mine if item not in base and item not in kept)


def _merge_notes(base: str, mine: str, theirs: str) -> str:
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    # Each window saves as its user types, so its earlier text is replaced where it still stands, not repeated.
    between_gaps = f"\n\n{theirs}\n\n"
    if base and f"\n\n{base}\n\n" in between_gaps:
        return between_gaps.replace(f"\n\n{base}\n\n", f"\n\n{mine}\n\n", 1)[2:-2]
    return "\n\n".join(text for text in (theirs, mine) if text)
