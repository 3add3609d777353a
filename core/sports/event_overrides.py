"""The coach's corrections of events, applied to what an analysis found."""

from collections.abc import Callable, Collection, Iterable

from kinefuse.core.common.notices import Notice
from kinefuse.core.sports.result import Event, MovedEvent

REACH_S = 0.2
"""How far a new analysis may shift an event that is still the same one: under half of the quickest stride."""


def apply_moves(
    found: list[Event],
    moves: Iterable[MovedEvent],
    kinds: Collection[tuple[str, str]],
    frame_at_s: Callable[[float], float],
) -> tuple[list[Event], list[Notice]]:
    """The events in time order, and a warning for each move that no longer fits. Of two moves, the later one holds.

    A correction of a type that is not among `kinds` belongs to another sport, and comes back with it. An event that
    the coach placed is somewhere in its frame. One that they added takes the place of its like, if that is now found.
    """
    events: dict[object, Event | None] = dict(enumerate(found))
    notices, types = [], {kind for kind, _ in kinds}
    for move in moves:
        if move.type not in types:
            continue
        placed = Event(move.type, move.side, move.time_s, frame_at_s(move.time_s) / 2, move)
        place = _place(found, move)
        if place is not None or move.change == "added":
            events[move if place is None else place] = None if move.change == "deleted" else placed
        elif move.change == "moved":
            text = f"The {placed.label.lower()} that was moved to {move.time_s:.2f} s is not found in this analysis."
            notices.append(Notice("moved_event_lost", text, stretch_s=(move.time_s, move.time_s)))
    return sorted(filter(None, events.values()), key=lambda event: event.time_s), notices


def _place(found: list[Event], move: MovedEvent) -> int | None:
    """The row of the event that a correction is about. A run has one time zero, wherever it was found, if at all."""
    alike = [row for row, event in enumerate(found) if (event.type, event.side) == (move.type, move.side)]
    if move.type == "time_zero":
        return alike[0] if alike else len(found)
    at_s = move.time_s if move.change == "added" else move.found_s
    near = [row for row in alike if abs(found[row].time_s - at_s) <= REACH_S]
    return min(near, key=lambda row: abs(found[row].time_s - at_s), default=None)
