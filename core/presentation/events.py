"""The events as the timeline shows them."""

from collections.abc import Iterable
from dataclasses import replace

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.corrections import Corrections
from kinefuse.core.sports import SPORTS
from kinefuse.core.sports.event_overrides import apply_moves
from kinefuse.core.sports.result import Event

_HALF_FRAME = 0.51
"""And a little for rounding."""


def expected_events(shown: Analysis, corrections: Corrections) -> tuple[Event, ...]:
    """The result's, with the coach's latest changes, which show at once although the figures take a while."""
    performance = shown.performance
    if corrections.events == shown.corrections.events:
        return performance.events
    kept = [event for event in performance.events if not event.added]
    found = [replace(event, time_s=event.move.found_s, move=None) if event.move else event for event in kept]
    applied = [move for move in shown.corrections.events if move.change == "deleted"]
    moves = [move for move in corrections.events if move not in applied]
    kinds = SPORTS[performance.sport].event_kinds
    return tuple(apply_moves(found, moves, kinds, lambda _: performance.frame_interval_s)[0])


def events_at(events: Iterable[Event], time_s: float, frame_s: float) -> list[Event]:
    """Those in this frame, the nearest first."""
    near = (event for event in events if abs(event.time_s - time_s) <= _HALF_FRAME * frame_s)
    return sorted(near, key=lambda event: abs(event.time_s - time_s))
