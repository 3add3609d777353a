"""Keeping the coach's marks on their frames.

The trim, a view's start, a moved event and a bookmark are plain seconds on the take's clock, which is what people
type and read. Beside each lies its Anchor: the same moment in the files. When the clock moves, the anchor gives the new
number. A number without an anchor, such as one just typed, is taken as it is and gets one.
"""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from kinefuse.core.analysis.clock import DIGITS, Clock, hand_set_clock, placed_file, plain_start_s, unplaced_files
from kinefuse.core.corrections import Corrections, Drawing, MovedKeypoint, SideSwap
from kinefuse.core.settings import Anchor, FileTime, GroundMark, Settings, anchor_at
from kinefuse.core.sports.result import MovedEvent

if TYPE_CHECKING:
    from kinefuse.core.sync.synchronise import SyncedView

Marked = tuple[Settings, Corrections]
InFile = TypeVar("InFile", FileTime, MovedKeypoint, SideSwap, Drawing, GroundMark)


def on_clock(settings: Settings, corrections: Corrections, clock: Clock) -> Marked:
    """The same marks as times on `clock`, each with its anchor. One that is in none of its files keeps its number."""
    if not clock:
        return settings, corrections

    def move(anchor: Anchor, view: str | None) -> Anchor:
        if view is None:
            return _on_clock(anchor, clock)
        if not anchor.in_files:
            anchor = Anchor(anchor.take_s - plain_start_s(settings, clock[0]))
        # A start is needed before the analysis, so it cannot rest on a rate that the analysis recognises.
        others = tuple(file.as_set for file in clock if file.view != view)
        if view == clock[0].view:
            return replace(_on_clock(anchor, others), take_s=0.0) if anchor.in_files else anchor
        return _on_clock(anchor, tuple(replace(file, length_s=None) for file in others))

    return with_marks(settings, corrections, move)


def with_marks(settings: Settings, corrections: Corrections, change: Callable[[Anchor, str | None], Anchor]) -> Marked:
    """With every mark passed through `change`, which is also told the view, if the mark is a view's start."""

    def changed(
        times_s: Collection[float], anchors: tuple[Anchor, ...], view: str | None = None
    ) -> tuple[dict[float, float], tuple[Anchor, ...]]:
        new: dict[float, Anchor] = {}
        for time_s in dict.fromkeys(times_s):
            anchor = change(anchor_at(time_s, anchors), view)
            # An anchor is found by its time, so two that come to fall together are kept a hair apart.
            while math.isfinite(anchor.take_s) and any(other.take_s == anchor.take_s for other in new.values()):
                anchor = replace(anchor, take_s=math.nextafter(anchor.take_s, math.inf))
            new[time_s] = anchor
        return {old_s: each.take_s for old_s, each in new.items()}, tuple(a for a in new.values() if a.in_files)

    views = dict(settings.views)
    for name, view in settings.views.items():
        if view.offset_s is not None:
            now, anchors = changed([view.offset_s], view.anchors, name)
            views[name] = replace(view, offset_s=now[view.offset_s], anchors=anchors)
    now, anchors = changed(settings.trim_s or (), settings.anchors)
    trim_s = settings.trim_s and (now[settings.trim_s[0]], now[settings.trim_s[1]])
    settings = replace(settings, views=views, trim_s=trim_s, anchors=anchors)

    times_s = [time_s for move in corrections.events for time_s in (move.found_s, move.time_s)]
    now, anchors = changed(times_s + [mark.time_s for mark in corrections.bookmarks], corrections.anchors)
    events = tuple(replace(move, found_s=now[move.found_s], time_s=now[move.time_s]) for move in corrections.events)
    bookmarks = tuple(replace(mark, time_s=now[mark.time_s]) for mark in corrections.bookmarks)
    return settings, replace(corrections, events=events, bookmarks=bookmarks, anchors=anchors)


def with_hand_set_starts(settings: Settings, files: Clock) -> Settings:
    """As the synchronisation takes them: each `offset_s` after the first of `files` in use, or None to find it."""
    starts = {file.view: file.start_s for file in hand_set_clock(settings, files)[1:]}
    names = {*settings.views, *starts}
    return replace(
        settings, views={name: replace(settings.view(name), offset_s=starts.get(name), anchors=()) for name in names}
    )


def trim_on(settings: Settings, synced: Sequence["SyncedView"]) -> tuple[float, float] | None:
    """The trim on the clock that the synchronisation found, which may have dropped a view or undone a slow motion.

    Without one, a run ends with its stretches, since a view that has none may show the recording's other runs too.
    """
    cut = [view for view in synced if settings.view(view.series.name).watched_s is not None]
    if settings.trim_s is None and 0 < len(cut) < len(synced):
        ends_s = [view.offset_s + float(view.series.time_s[end]) for view in cut for end in (0, -1)]
        return min(ends_s), max(ends_s)
    files = unplaced_files([view.series.name for view in synced], settings, {}, {})
    clock = tuple(
        placed_file(file, view.series.view.time_s, view.offset_s, view.series.time_scale, view.series.slow_motion)
        for file, view in zip(files, synced, strict=True)
    )
    return on_clock(settings, Corrections(), clock)[0].trim_s


def placeable_events(corrections: Corrections, clock: Clock) -> tuple[MovedEvent, ...]:
    """Without those made only on files that are not in use. At a guessed time, one would move another event."""

    def placeable(anchor: Anchor) -> bool:
        return not anchor.in_files or any(file.is_of(at) for at in anchor.in_files for file in clock)

    return tuple(move for move in corrections.events if placeable(anchor_at(move.time_s, corrections.anchors)))


def renamed(settings: Settings, corrections: Corrections, names: Mapping[str, str], views: Mapping[str, str]) -> Marked:
    """After files were renamed. `names` has the new name for each old one, and `views` the view of each content."""

    def follow(item: InFile) -> InFile:
        return replace(item, view=views.get(item.file_sha256 or "") or names.get(item.view, item.view))

    def move(anchor: Anchor, _: str | None) -> Anchor:
        return replace(anchor, in_files=tuple(map(follow, anchor.in_files)))

    settings, corrections = with_marks(settings, corrections, move)
    marked, kinogram_view = corrections.distance, names.get(settings.kinogram_view or "", settings.kinogram_view)
    view_settings = {names.get(name, name): view for name, view in settings.views.items()}
    return (
        replace(settings, views=view_settings, kinogram_view=kinogram_view),
        replace(
            corrections,
            keypoints=tuple(map(follow, corrections.keypoints)),
            swaps=tuple(map(follow, corrections.swaps)),
            drawings=tuple(map(follow, corrections.drawings)),
            distance=marked and replace(marked, start=follow(marked.start), end=follow(marked.end)),
        ),
    )


def _on_clock(anchor: Anchor, clock: Clock) -> Anchor:
    if not anchor.in_files:
        ordered = sorted(clock, key=lambda file: not file.shows(anchor.take_s))
        return Anchor(anchor.take_s, tuple(file.file_time(anchor.take_s) for file in ordered))
    for rank, at in enumerate(anchor.in_files, 1):
        for file in clock:
            if (take_s := file.take_time(at)) is None:
                continue
            take_s = anchor.take_s if abs(take_s - anchor.take_s) < 10**-DIGITS else round(take_s, DIGITS)
            # The files that it was made on stand. Its place in the others follows from them, on this clock.
            made_on = (*anchor.in_files[: rank - 1], replace(at, file_sha256=at.file_sha256 or file.file_sha256))
            others = [each for each in clock if not any(map(each.is_of, made_on))]
            absent = [old for old in anchor.in_files[rank:] if not any(each.is_of(old) for each in others)]
            return Anchor(take_s, (*made_on, *(each.file_time(take_s) for each in others), *absent))
    return anchor
