"""Leaving a view out and taking it back. The take's clock starts with the first view in use, and may move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from kinefuse.core.storage.work import Work


def with_view_used(work: Work, name: str, used: bool, names: Sequence[str], starts_s: Mapping[str, float]) -> Work:
    """Bookmarks, the trim, moved events and offsets stay on their frames. `starts_s` are on today's clock."""
    old_first = _first_used(work, names)
    work = _with_view(work, name, excluded=not used)
    new_first = _first_used(work, names)
    if old_first is None or new_first is None or new_first == old_first:
        return work
    if not used:
        work = _with_view(work, name, offset_s=0.0)  # So that the clock can move back when it returns.
    given_s = work.settings.view(new_first).offset_s
    zero_s = starts_s.get(new_first, 0.0) if given_s is None else given_s
    return _shifted(_with_view(work, new_first, offset_s=None), -zero_s)


def _first_used(work: Work, names: Sequence[str]) -> str | None:
    return next((name for name in names if not work.settings.view(name).excluded), None)


def _with_view(work: Work, name: str, **changes: Any) -> Work:
    views = {**work.settings.views, name: replace(work.settings.view(name), **changes)}
    return replace(work, settings=replace(work.settings, views=views))


def _shifted(work: Work, by_s: float) -> Work:
    settings, corrections = work.settings, work.corrections
    views = {
        name: view if view.offset_s is None else replace(view, offset_s=view.offset_s + by_s)
        for name, view in settings.views.items()
    }
    trim_s = (settings.trim_s[0] + by_s, settings.trim_s[1] + by_s) if settings.trim_s else None
    events = tuple(replace(move, found_s=move.found_s + by_s, time_s=move.time_s + by_s) for move in corrections.events)
    bookmarks = tuple(replace(mark, time_s=mark.time_s + by_s) for mark in corrections.bookmarks)
    return Work(replace(settings, views=views, trim_s=trim_s), replace(corrections, events=events, bookmarks=bookmarks))
