"""The coach's corrections of events, applied to what an analysis found."""

from collections.abc import Iterable
from dataclasses import replace

from kinefuse.core.common.notices import Notice
from kinefuse.core.sports.result import Event, MovedEvent

REACH_S = 0.2
"""How far a new analysis may shift an event that is still the same one: under half of the quickest stride."""


def apply_moves(found: list[Event], moves: Iterable[MovedEvent]) -> tuple[list[Event], list[Notice]]:
    """The events in time order, and a warning for each move that no longer fits. Of two moves, the later one holds."""
    events, notices = list(found), []
    for move in moves:
        if not any(event.type == move.type for event in found):
            continue  # It belongs to another sport, and comes back with it.
        alike = [row for row, event in enumerate(found) if (event.type, event.side) == (move.type, move.side)]
        row = min(alike, key=lambda row: abs(found[row].time_s - move.found_s), default=None)
        if row is None or abs(found[row].time_s - move.found_s) > REACH_S:
            label = Event(move.type, move.side, move.time_s, 0).label.lower()
            text = f"The {label} that was moved to {move.time_s:.2f} s is not found in this analysis."
            notices.append(Notice("moved_event_lost", text, stretch_s=(move.time_s, move.time_s)))
        else:
            events[row] = replace(found[row], time_s=move.time_s, move=move)
    return sorted(events, key=lambda event: event.time_s), notices
