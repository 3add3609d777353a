"""The foot's own pixels time the touchdowns and toe-offs that the pose proposed.

While a foot is down, the lowest pixels of its shoe stay level, however it rolls and whether or not the ground is a
belt. In the air they are higher. The event is the corner between the two, which is fitted between frames. Each view
gives a likelihood for its time, and the network's time and band are the prior, which stands where no view is clear.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import SIDES
from kinefuse.core.sports.contacts import BAND_PER_SPREAD
from kinefuse.core.sports.corner import CANDIDATES, corner_likelihood
from kinefuse.core.sports.ground_patches import Patch, Wanted, cut, locate
from kinefuse.core.sports.result import FOOTFALLS, Event
from kinefuse.core.sports.shoe import PIXELS_PER_LEG, sole_rows
from kinefuse.core.sports.trial import Movement
from kinefuse.core.video import FrameReader
from kinefuse.core.world.result import Reconstruction, ViewResult

# Times are in contact times, counted from the event into the air, and lengths in leg lengths. The sizes are empirical.
_ON_THE_GROUND, _IN_THE_AIR = 0.5, 0.3
"""How long the foot is watched on each side of the proposed time; a frame more is added to each."""
_EMPTY = (0.5, 1.4)
"""When the foot is away from its patch of ground."""
_NOISE, _NOISE_PX = 0.002, 0.2
"""The least error of a height, in leg lengths and in the video's pixels."""
_DRIFT, _BELT_DRIFT = 0.03, 0.06
"""The spread of a planted sole's slope, and what is added as a share of a belt's speed."""
_BELT = 0.3
"""A planted toe that goes this far through the picture in a contact is on a belt."""
_COVERAGE = 0.9
_NEARBY = 3
"""The contacts that give an event its unit of time."""
_SHARED_BAND = 0.025
"""What more views do not remove, as they all see the same shoe."""
_ROLL = 0.1
"""How far the place that is lowest in the picture may move along the foot, near an event."""


def time_footfalls(
    footfalls: tuple[Event, ...],
    reconstruction: Reconstruction,
    views: Sequence[View],
    settings: Settings,
    reporter: Reporter = SILENT,
) -> tuple[Event, ...]:
    """The same events in time order, with the times and bands that the videos give them."""
    movement, contacts_s = Movement(reconstruction), _contact_times(footfalls)
    filmed = {view.name: view for view in views if view.file_time_s is not None}
    results = [result for result in reconstruction.views if result.name in filmed]
    evidence: dict[Event, Array] = {}
    for index, result in enumerate(results if contacts_s else ()):
        view, part = filmed[result.name], reporter.part(index / len(results), (index + 1) / len(results))
        turns = settings.view(view.name).quarter_turns
        for event, likelihood in _watch(movement, contacts_s, view, result, turns, part):
            evidence[event] = evidence.get(event, 1) * likelihood
    timed = [_weigh(event, contacts_s[event], evidence[event]) if event in evidence else event for event in footfalls]
    return tuple(sorted(timed, key=lambda event: event.time_s))


def _contact_times(footfalls: Sequence[Event]) -> dict[Event, float]:
    """For each event of a run, the usual length of the whole contacts around it.

    A walker's events are left out: a foot that skims the ground shows no corner, and one that slaps it a false one.
    """
    whole = np.array(
        [
            (first.time_s, second.time_s)
            for side in SIDES
            for first, second in pairwise(event for event in footfalls if event.side == side)
            if (first.type, second.type) == FOOTFALLS
        ]
    ).reshape(-1, 2)
    downs = np.sort([event.time_s for event in footfalls if event.type == "touchdown"])
    flies = np.searchsorted(downs, whole[:, 1]) == np.searchsorted(downs, whole[:, 0], "right")
    nearby = {event: np.argsort(np.abs(whole.mean(1) - event.time_s))[:_NEARBY] for event in footfalls}
    return {
        event: float(np.median(np.diff(whole[rows])))
        for event, rows in nearby.items()
        if 2 * flies[rows].sum() > len(rows)
    }


def _into_the_air_s(event: Event, contact_s: float) -> float:
    return contact_s if event.type == "toe_off" else -contact_s


def _watch(
    movement: Movement, contacts_s: dict[Event, float], view: View, result: ViewResult, turns: int, reporter: Reporter
) -> Iterator[tuple[Event, Array]]:
    """The likelihood of each of CANDIDATES, for the events that this view shows."""
    located = [
        (event, patch)
        for event, contact_s in contacts_s.items()
        if (patch := locate(movement, view, result, _wanted(event, contact_s, result.frame_interval_s)))
    ]
    if not located:
        return
    try:
        with FrameReader(view.source, turns) as reader:
            for done, (place, pictures, ground) in enumerate(cut(reader, view, [patch for _, patch in located])):
                reporter("Timing the contacts", done / len(located))
                event, patch = located[place]
                rows = sole_rows(pictures, ground, patch.foot, patch.other_leg)
                if (likelihood := _likelihood(event, contacts_s[event], patch, rows)) is not None:
                    yield event, likelihood
    except KinefuseError:
        return  # The video has gone or is damaged. The pose's times stand, with their wider bands.


def _wanted(event: Event, contact_s: float, frame_s: float) -> Wanted:
    def span(first: float, last: float) -> tuple[float, float]:
        ends = event.time_s + _into_the_air_s(event, contact_s) * np.array([first, last])
        return ends.min(), ends.max()

    frame = frame_s / contact_s
    return Wanted(SIDES.index(event.side), span(-_ON_THE_GROUND - frame, _IN_THE_AIR + frame), span(*_EMPTY))


def _likelihood(event: Event, contact_s: float, patch: Patch, rows: Array) -> Array | None:
    since = (patch.time_s - event.time_s) / _into_the_air_s(event, contact_s)
    if (planted := since < 0).sum() < 2:
        return None
    toe = np.polyfit(since[planted], patch.foot[planted, -1] / PIXELS_PER_LEG, 1)[0]
    travel = float(np.linalg.norm(toe))
    drift = -toe[1] * (travel > _BELT), float(np.hypot(_DRIFT, _BELT_DRIFT * travel))
    noise = float(np.hypot(_NOISE, _NOISE_PX / patch.leg_px))
    return corner_likelihood(since, -rows / PIXELS_PER_LEG, noise, drift, _ROLL * patch.tilt)


def _weigh(event: Event, contact_s: float, likelihood: Array) -> Event:
    shift_s = CANDIDATES * _into_the_air_s(event, contact_s)
    posterior = likelihood * np.exp(-np.abs(shift_s) * BAND_PER_SPREAD / event.uncertainty_s)
    mean_s = np.average(shift_s, weights=posterior)
    band_s = np.quantile(np.abs(shift_s - mean_s), _COVERAGE, weights=posterior, method="inverted_cdf")
    band_s = np.hypot(band_s, _SHARED_BAND * contact_s)
    return replace(event, time_s=event.time_s + float(mean_s), uncertainty_s=float(band_s), from_pixels=True)
