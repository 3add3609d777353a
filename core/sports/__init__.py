"""Events and measures for each sport. docs/measures.md has the formulas."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from kinefuse.core.errors import KinefuseError
from kinefuse.core.sports.contacts import find_footfalls
from kinefuse.core.sports.event_overrides import apply_moves
from kinefuse.core.sports.general import GENERAL
from kinefuse.core.sports.gun import find_bangs
from kinefuse.core.sports.real_time import refusal, withheld
from kinefuse.core.sports.result import Event, Given, MovedEvent, Performance
from kinefuse.core.sports.ski import SKI
from kinefuse.core.sports.sprint import SPRINT
from kinefuse.core.sports.trial import Trial
from kinefuse.core.world.result import Reconstruction

if TYPE_CHECKING:
    from kinefuse.core.biomechanics.angles import Angles

__all__ = ["SPORTS", "Event", "Given", "MovedEvent", "Performance", "find_bangs", "find_footfalls", "measure"]

SPORTS = {"general": GENERAL, "sprint": SPRINT, "ski": SKI}
_LONGEST_CYCLE_S, _LONE_EVENT_S = 2.0, 1.0
"""The most time that two events in a row account for, and what one alone does. Empirical."""


def measure(
    reconstruction: Reconstruction,
    angles: "Angles",
    sport: str | None,
    moved_events: Iterable[MovedEvent] = (),
    range_s: tuple[float, float] | None = None,
    footfalls: tuple[Event, ...] | None = None,
    given: Given | None = None,
) -> Performance:
    """Describe the take, or a range of it, as `sport`. None takes the sport that the movement suggests.

    Without `footfalls`, they are found from the pose alone.
    """
    if sport is not None and sport not in SPORTS:
        raise KinefuseError(f"There is no sport called {sport!r}. Choose from {', '.join(SPORTS)}.")
    time = reconstruction.motion.time_s
    start_s, stop_s = range_s or (float(time[0]), float(time[-1]))
    footfalls = find_footfalls(reconstruction) if footfalls is None else footfalls
    trial = Trial(reconstruction, angles, (start_s, stop_s), footfalls, given or Given())
    found = {name: each.find_events(trial) if trial.stretches else [] for name, each in SPORTS.items()}
    suggested = max(found, key=lambda name: _evidence(found[name]))
    sport = sport or suggested
    found[sport], unplaced = apply_moves(found[sport], moved_events, SPORTS[sport].event_kinds, trial.frame_at_s)
    events = [event for event in found[sport] if start_s <= event.time_s <= stop_s]
    findings = SPORTS[sport].describe(trial, events)
    # Whatever the take is measured as, what the athlete really does says most about its clock.
    if cause := refusal(trial, suggested, found[suggested]):
        findings = withheld(findings, cause)
    return Performance(
        **vars(replace(findings, notices=(*findings.notices, *unplaced))),
        sport=sport,
        suggested_sport=suggested,
        events=tuple(events),
        frame_interval_s=trial.frame_interval_s,
        footfalls=footfalls,
        given=trial.given,
    )


def _evidence(events: list[Event]) -> float:
    """About how many seconds a sport's events account for. With none, the first sport wins the tie."""
    return sum(
        min(later.time_s - event.time_s, _LONGEST_CYCLE_S) for event, later in pairwise(events)
    ) + _LONE_EVENT_S * bool(events)
