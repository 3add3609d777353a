"""People found on sparse frames, linked into tracks."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.tracking.appearance import likeness
from kinefuse.core.skeleton import LIMBS, OTHER_SIDE, rooted

LOST_AFTER_S = 1.3
UNLIKE = 0.6
"""Two appearances less alike than this are different people."""
# Distances are in body heights.
_TOP_SPEED = 7.0
_JITTER = 0.04


@dataclass(frozen=True)
class PersonDetection:
    row: int
    time_s: float
    person: Person
    appearance: Array
    background_px: Array
    """How far the background had moved by then."""
    prominence: float
    """From 0 to 1: how much the framing suggests that this person is the subject."""


class PersonTrack:
    """One person, for as long as that is beyond doubt."""

    def __init__(self, first: PersonDetection) -> None:
        self.sightings = [first]
        self.appearance = first.appearance.copy()
        """The sum over the sightings."""
        self.movement = 0.0
        """Body heights travelled over the ground and by the limbs."""
        self.interest = 0.01 * first.prominence
        """Movement weighted by prominence, and a little for being there at all."""

    @property
    def last(self) -> PersonDetection:
        return self.sightings[-1]

    @property
    def span_s(self) -> tuple[float, float]:
        return self.sightings[0].time_s, self.last.time_s

    @property
    def velocity_px(self) -> Array:
        """In the picture, per second."""
        if len(self.sightings) < 2:
            return np.zeros(2)
        before, last = self.sightings[-2:]
        velocity: Array = (last.person.crop.centre_px - before.person.crop.centre_px) / (last.time_s - before.time_s)
        return velocity

    def add(self, sighting: PersonDetection) -> None:
        elapsed_s = sighting.time_s - self.last.time_s
        movement = min(_movement(self.last, sighting), _TOP_SPEED * elapsed_s)
        self.movement += movement
        self.interest += (movement + 0.03 * elapsed_s) * sighting.prominence
        self.appearance += sighting.appearance
        self.sightings.append(sighting)

    def expected(self, time_s: float) -> Crop:
        crop = self.last.person.crop
        return replace(crop, centre_px=crop.centre_px + self.velocity_px * min(time_s - self.last.time_s, 0.8))

    def around(self, row: int) -> list[PersonDetection]:
        """The sightings just before and after a row; one at either end of the track."""
        after = bisect_left(self.sightings, row, key=lambda sighting: sighting.row)
        return self.sightings[max(after - 1, 0) : after + 1]

    def crop_at(self, row: int) -> Crop | None:
        """Where the person is on a row between two sightings."""
        near = self.around(row)
        if near[-1].row == row:
            return near[-1].person.crop
        if len(near) < 2:
            return None
        return near[0].person.crop.towards(near[1].person.crop, (row - near[0].row) / (near[1].row - near[0].row))


def match(
    tracks: list[PersonTrack], sightings: list[PersonDetection], recent: Sequence[PersonTrack] = ()
) -> dict[int, PersonTrack]:
    """The track that each sighting, by its index, continues. The surest pairs are settled first.

    `recent` are people who were lost a moment ago, and may still be about.
    """
    room = {track: _room(track, [*tracks, *recent]) for track in tracks}
    pairs = [(_cost(track, sightings[i], room[track]), i, track) for track, i in product(tracks, range(len(sightings)))]
    matched: dict[int, PersonTrack] = {}
    for cost, i, track in sorted(pairs, key=lambda pair: pair[0]):
        if cost < 1 and i not in matched and track not in matched.values():
            matched[i] = track
    return matched


def _room(track: PersonTrack, everyone: Sequence[PersonTrack]) -> float:
    """How far, in body heights, the person can stray before they might be a look-alike beside them."""
    spacing = np.inf
    for other in everyone:
        theirs = min(other.around(track.last.row), key=lambda sighting: abs(sighting.row - track.last.row))
        ours = min(track.around(theirs.row), key=lambda sighting: abs(sighting.row - theirs.row))
        a, b = ours.person.crop, theirs.person.crop
        apart = float(np.linalg.norm(b.centre_px - theirs.background_px - a.centre_px + ours.background_px))
        is_twin = abs(a.growth_to(b)) < 0.6 and likeness(track.appearance, other.appearance) > UNLIKE
        if other is not track and is_twin and abs(ours.time_s - theirs.time_s) < 0.2:
            spacing = min(spacing, apart / ours.person.size_px)
    return max(0.5, 0.7 * spacing)


def _cost(track: PersonTrack, sighting: PersonDetection, room: float) -> float:
    """Below 1 where the sighting may be the track's person."""
    last, crop = track.last, sighting.person.crop
    elapsed_s = sighting.time_s - last.time_s
    # The person either goes on as in the picture so far, or keeps their place or pace over the ground.
    standing = last.person.crop.centre_px + sighting.background_px - last.background_px
    guesses = [track.expected(sighting.time_s).centre_px, standing + _ground_velocity_px(track) * elapsed_s]
    distance = min(float(np.linalg.norm(crop.centre_px - guess)) for guess in guesses) / last.person.size_px
    reach = min(room, 0.35 + (_TOP_SPEED if len(track.sightings) == 1 else 2.0) * min(elapsed_s, 0.6))
    alike = max(likeness(track.appearance, sighting.appearance), likeness(last.appearance, sighting.appearance))
    growth = abs(last.person.crop.growth_to(crop)) / (0.7 + 0.5 * elapsed_s)
    cost = float(np.linalg.norm([distance / reach, (1 - alike) / (1 - UNLIKE), growth]))
    # Someone well known is likelier than someone glimpsed once, whose wide reach would otherwise win.
    return max(cost, 0.5 + cost / 2) if len(track.sightings) == 1 else cost + 0.15 * elapsed_s


def _ground_velocity_px(track: PersonTrack) -> Array:
    if len(track.sightings) < 2:
        return np.zeros(2)
    before, last = track.sightings[-2:]
    velocity: Array = track.velocity_px - (last.background_px - before.background_px) / (last.time_s - before.time_s)
    return velocity


def _movement(before: PersonDetection, after: PersonDetection) -> float:
    a, b = before.person, after.person
    size_px = (a.size_px + b.size_px) / 2
    jitter = _JITTER + 2 / size_px
    travel = np.linalg.norm(b.crop.centre_px - a.crop.centre_px - after.background_px + before.background_px) / size_px
    limbs = []
    for order in (slice(None), OTHER_SIDE):  # The finder confuses left and right.
        seen = np.minimum(a.score, b.score[order])[LIMBS] > 0.5
        change = np.linalg.norm(rooted(a.points_px) - rooted(b.points_px)[order], axis=1)[LIMBS] / size_px
        limbs.append(float((seen * (change - jitter).clip(0)).mean()))
    return max(float(travel) - jitter, 0) + 4 * min(limbs)
