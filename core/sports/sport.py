"""The interface of a sport."""

from collections.abc import Callable
from dataclasses import dataclass

from kinefuse.core.sports.result import Event, Findings
from kinefuse.core.sports.trial import Trial


@dataclass(frozen=True)
class Sport:
    label: str
    find_events: Callable[[Trial], list[Event]]
    """In time order; none where the movement is not this sport's."""
    describe: Callable[[Trial, list[Event]], Findings]
    """Given the events in the trial's range, after the coach's moves."""
    event_kinds: tuple[tuple[str, str], ...] = ()
    """The type and side of each event that the coach can add."""
