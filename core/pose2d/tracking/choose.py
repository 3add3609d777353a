"""Who the athlete is: the person who moves, and who is the same in every view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.pose2d.person import Person
from kinefuse.core.pose2d.tracking.appearance import SAME_CLOTHES, SIMILAR_CLOTHES, UNLIKE, likeness
from kinefuse.core.pose2d.tracking.tracker import SAME_SIZE
from kinefuse.core.pose2d.tracking.tracks import PersonDetection, PersonTrack
from kinefuse.core.settings import Pick

# All are empirical choices.
TIE = 0.6
"""A rival with this share of the athlete's interest might as well be the athlete."""
_ATHLETIC, _ATHLETIC_SHARE = 2.0, 0.15
"""A rival with this much interest, and this share of the athlete's, is an athlete too."""
_MARGIN = 0.04
"""By how much a track must be more like the athlete than like anyone else."""
_MOST_CANDIDATES = 6
_WELL_SEEN = 3
"""Detections."""
_SOON_S = 0.7
_MEETS_S = 0.1
"""A little over the follower's base step."""
_CLICK_REACH = 0.25
"""In body heights, outside the person's box."""
_GLIMPSE_COST = 0.3
"""In box sizes from the click."""
# Shifts in crop sides.
_SOMEWHAT_APART, _FAR_APART, _CARRIES_ON = 0.15, 0.4, 0.5
_LIKENESS_WEIGHT = 8.0
"""A tenth more likeness to the other views counts as much as about twice the movement."""


@dataclass(frozen=True)
class Candidate:
    """One person's tracks, through the gaps where they were hidden or out of the picture."""

    tracks: tuple[PersonTrack, ...]

    @property
    def detections(self) -> list[PersonDetection]:
        return [detection for track in self.tracks for detection in track.detections]

    @property
    def appearance(self) -> Array:
        total: Array = np.sum([track.appearance for track in self.tracks], axis=0)
        return total

    @property
    def interest(self) -> float:
        return sum(track.interest for track in self.tracks)


def candidates(tracks: Sequence[PersonTrack], most: int = _MOST_CANDIDATES) -> list[Candidate]:
    """The most interesting people. A single glimpse is not enough."""
    free = sorted((track for track in tracks if not track.is_glimpse), key=lambda track: -track.interest)
    people: list[Candidate] = []
    while free and len(people) < most:
        people.append(_joined(free[0], free, tracks))
        free = [track for track in free if track not in people[-1].tracks]
    return sorted(people, key=lambda person: -person.interest)


def is_close_call(athlete: Candidate, people: Sequence[Candidate]) -> bool:
    """Whether someone else moves about as much, or enough to be an athlete too."""
    rival = max((person.interest for person in people if person is not athlete), default=0.0)
    return rival > min(TIE * athlete.interest, max(_ATHLETIC, _ATHLETIC_SHARE * athlete.interest))


def several_movers(view: str, source: str) -> Notice:
    text = (
        f"More than one person moves in {source}. "
        "Check that the skeleton is on your athlete; if it is not, click on them."
    )
    return Notice("several_movers", text, view)


def clicked_row(pick: Pick, file_times_s: Array) -> int:
    return int(np.abs(file_times_s - pick.file_time_s).argmin())


def picked(tracks: Sequence[PersonTrack], pick: Pick, file_times_s: Array, times_s: Array) -> Candidate | None:
    """The person under a click. `times_s` is the tracks' clock."""
    row, point_px = clicked_row(pick, file_times_s), np.array([pick.x_px, pick.y_px])
    distances = {}
    for track in tracks:
        nearest = track.nearest(row)
        if abs(nearest.time_s - times_s[row]) < _SOON_S:
            person = nearest.person
            moved = (track.crop_at(row) or person.crop).centre_px - person.crop.centre_px
            low, high = person.box_px.reshape(2, 2) + moved
            outside = person.outside_px(point_px - moved) / person.size_px
            if outside < _CLICK_REACH:
                off_centre = np.linalg.norm((point_px - (low + high) / 2) / (high - low))
                distances[track] = outside / _CLICK_REACH + off_centre + _GLIMPSE_COST * track.is_glimpse
    if not distances:
        return None
    return _joined(min(distances, key=lambda track: distances[track]), tracks, tracks)


def led_into(
    athlete: Candidate, found: Mapping[int, Person | None], tracks: Sequence[PersonTrack], times_s: Array
) -> tuple[PersonTrack, ...]:
    """The track, if any, that the athlete was followed right up to or into, and never apart from.

    Someone in the blocks shows other colours than when they run, so their clothes alone do not join the two tracks.
    """
    people = {row: person for row, person in sorted(found.items()) if person}
    rows = np.array(list(people), int)
    for track in tracks if people else ():
        if track in athlete.tracks or likeness(track.appearance, athlete.appearance) < UNLIKE:
            continue
        beside = [(each, rows[np.abs(rows - each.row).argmin()]) for each in track.detections]
        pairs = [(people[r].crop, each.person.crop) for each, r in beside if abs(times_s[r] - each.time_s) < _MEETS_S]
        meets = any(ours.is_near(theirs, _SOMEWHAT_APART, SAME_SIZE) for ours, theirs in pairs)
        parts = any(ours.shift_to(theirs) > _FAR_APART for ours, theirs in pairs)
        if meets and not parts and not any(are_two_people(track, own) for own in athlete.tracks):
            return (track,)
    return ()


def other_boxes(tracks: Sequence[PersonTrack], athlete: Candidate, file_times_s: Array, every: int = 1) -> Array:
    """`View.others_px`, from every so many detections."""
    rows = [
        [file_times_s[detection.row], *detection.person.box_px]
        for track in tracks
        if track not in athlete.tracks and not track.is_glimpse
        for detection in track.detections[::every]
    ]
    return np.array(sorted(rows)).reshape(-1, 5)


def choose(views: Mapping[str, Sequence[Candidate]], known: Sequence[Array] = ()) -> dict[str, Candidate]:
    """One candidate in each view. `known` is the athlete's appearance in views where that is settled."""

    def worth(person: Candidate, like: Sequence[Array]) -> float:
        alike = np.mean([likeness(person.appearance, other) for other in like]) if like else 0.0
        return float(np.log(person.interest) + _LIKENESS_WEIGHT * alike)

    def resembling(like: Sequence[Array]) -> dict[str, Candidate]:
        return {name: max(people, key=lambda person: worth(person, like)) for name, people in views.items()}

    def total(choice: dict[str, Candidate]) -> float:
        return sum(worth(p, [q.appearance for q in choice.values() if q is not p]) for p in choice.values())

    if known or not views:
        return resembling(known)
    return max((resembling([seed.appearance]) for people in views.values() for seed in people), key=total)


def _joined(seed: PersonTrack, free: Sequence[PersonTrack], everyone: Sequence[PersonTrack]) -> Candidate:
    """Add the tracks that wear the seed's clothes, unless someone known to be another person wears them too."""
    joined = [seed]
    rivals = [track for track in everyone if are_two_people(seed, track)]
    alike = {track: likeness(seed.appearance, track.appearance) for track in free if track is not seed}
    for track in sorted(alike, key=lambda track: (len(track.detections) < _WELL_SEEN, -alike[track])):
        if alike[track] < SIMILAR_CLOTHES or any(are_two_people(track, mine) for mine in joined):
            continue
        if alike[track] < SAME_CLOTHES and not any(_carries_on(mine, track) for mine in joined):
            continue
        suspects = [rival for rival in rivals if not are_two_people(rival, track)]
        if all(likeness(rival.appearance, track.appearance) < alike[track] - _MARGIN for rival in suspects):
            joined.append(track)
    return Candidate(tuple(sorted(joined, key=lambda track: track.span_s)))


def are_two_people(a: PersonTrack, b: PersonTrack) -> bool:
    """Whether they were in different places at one time. A body that is detected twice also gives two tracks."""
    if a is b or a.span_s[0] > b.span_s[1] or b.span_s[0] > a.span_s[1]:
        return False
    short, long = sorted((a, b), key=lambda track: len(track.detections))
    shifts = [crop.shift_to(s.person.crop) for s in short.detections if (crop := long.crop_at(s.row))]
    is_apart = max(shifts, default=0) > _FAR_APART or sum(shift > _SOMEWHAT_APART for shift in shifts) > 1
    return len(shifts) > _WELL_SEEN or is_apart


def _carries_on(a: PersonTrack, b: PersonTrack) -> bool:
    """Whether one track starts about when and where the other was lost."""
    before, after = sorted((a, b), key=lambda track: track.span_s)
    first = after.detections[0]
    expected, crop = before.expected(first.time_s), first.person.crop
    return first.time_s - before.last.time_s < _SOON_S and expected.is_near(crop, _CARRIES_ON, SAME_SIZE)
