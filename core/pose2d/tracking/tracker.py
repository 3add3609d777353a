"""Linking detections into tracks, for video and for imported keypoints alike.

The association is greedy, by a constant-velocity prediction, size and appearance. Distances are in body heights, and
the constants are empirical choices.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from kinefuse.core.pose2d.tracking.appearance import UNLIKE, likeness
from kinefuse.core.pose2d.tracking.tracks import TOP_SPEED, PersonDetection, PersonTrack, limb_movement

SAME_SIZE = 0.6
"""The logarithm of the ratio of two sizes that one person may have, crouched and upright."""
_LOST_AFTER_S, _GLIMPSE_LOST_AFTER_S = 1.3, 0.5
_STILL_ABOUT_S = 3.0
"""How long someone who was lost may yet be mistaken for their neighbour."""
_TOGETHER_S = 0.2
# How far someone can be from where they were expected: at once, then a second, for at most this long.
_REACH, _REACH_PER_S, _REACH_GROWS_S = 0.35, 2.0, 0.6
_LEAST_ROOM, _ROOM_PER_SPACING = 0.5, 0.7
_GROWTH, _GROWTH_PER_S = 0.7, 0.5
_POSE_CHANGE, _POSE_CHANGE_PER_S = 0.3, 3.0
PLAINLY_MORE_ALIKE = 0.15
"""Someone who is this much more like another person about does not continue a track, however well placed."""
_GAP_COST_PER_S = 0.15
"""So that a lost track cannot take someone from the track that has kept up with them."""


class PersonTracker:
    """Give it the people of each frame that was looked at, in order."""

    def __init__(self) -> None:
        self.tracks: list[PersonTrack] = []
        self.live: list[PersonTrack] = []
        """The tracks that may still go on, most interesting first."""
        self._lost: list[PersonTrack] = []

    def add(self, now_s: float, detections: Sequence[PersonDetection]) -> None:
        matched = self._match(detections)
        for detection in detections:
            if detection in matched:
                matched[detection].add(detection)
            else:
                self.tracks.append(PersonTrack(detection))
                self.live.append(self.tracks[-1])
        alive = [
            track
            for track in self.live
            if now_s - track.last.time_s < (_GLIMPSE_LOST_AFTER_S if track.is_glimpse else _LOST_AFTER_S)
        ]
        self._lost = [t for t in self._lost + self.live if t not in alive and now_s - t.last.time_s < _STILL_ABOUT_S]
        self.live = sorted(alive, key=lambda track: -track.interest)

    def cut(self) -> None:
        """No track goes on into another shot."""
        self.live = []

    def _match(self, detections: Sequence[PersonDetection]) -> dict[PersonDetection, PersonTrack]:
        """The track that each detection continues. The surest pairs are settled first."""
        about = self.live + self._lost
        room = {track: _room(track, about) for track in self.live}
        alike = {(track, each): _likeness(track, each) for track, each in product(about, detections)}
        pairs = [
            (_cost(track, each, room[track]), each, track)
            for track, each in product(self.live, detections)
            if alike[track, each] > max(alike[other, each] for other in about) - PLAINLY_MORE_ALIKE
        ]
        matched: dict[PersonDetection, PersonTrack] = {}
        for cost, detection, track in sorted(pairs, key=lambda pair: pair[0]):
            if cost < 1 and detection not in matched and track not in matched.values():
                matched[detection] = track
        return matched


def _room(track: PersonTrack, everyone: Sequence[PersonTrack]) -> float:
    """How far the person can stray before they might be a look-alike beside them."""
    spacing = np.inf
    for other in everyone:
        theirs = other.nearest(track.last.row)
        ours = track.nearest(theirs.row)
        if other is track or abs(ours.time_s - theirs.time_s) >= _TOGETHER_S:
            continue
        is_as_large = abs(ours.person.crop.growth_to(theirs.person.crop)) < SAME_SIZE
        if is_as_large and likeness(track.appearance, other.appearance) > UNLIKE:
            spacing = min(spacing, float(np.linalg.norm(ours.travel_px(theirs))) / ours.person.size_px)
    return max(_LEAST_ROOM, _ROOM_PER_SPACING * spacing)


def _cost(track: PersonTrack, detection: PersonDetection, room: float) -> float:
    """Below 1 where the detection may be the track's person."""
    last, crop = track.last, detection.person.crop
    elapsed_s = detection.time_s - last.time_s
    # The person either goes on as in the picture so far, or keeps their place or pace over the ground.
    misses_px = (
        crop.centre_px - track.expected(detection.time_s).centre_px,
        last.travel_px(detection) - track.ground_velocity_px * elapsed_s,
    )
    distance = float(np.linalg.norm(misses_px, axis=1).min()) / last.person.size_px
    reach = min(room, _REACH + (TOP_SPEED if track.is_glimpse else _REACH_PER_S) * min(elapsed_s, _REACH_GROWS_S))
    growth = abs(last.person.crop.growth_to(crop)) / (_GROWTH + _GROWTH_PER_S * elapsed_s)
    cost = float(np.linalg.norm([distance / reach, _unlikeness(track, detection), growth]))
    # Someone well known is likelier than someone glimpsed once, whose wide reach would otherwise win.
    return max(cost, (1 + cost) / 2) if track.is_glimpse else cost + _GAP_COST_PER_S * elapsed_s


def _unlikeness(track: PersonTrack, detection: PersonDetection) -> float:
    """1 for another person: by the clothes or, without a picture, by the pose."""
    last = track.last
    if not detection.appearance.any():
        allowed = _POSE_CHANGE + _POSE_CHANGE_PER_S * (detection.time_s - last.time_s)
        return limb_movement(last.person, detection.person) / allowed
    return (1 - _likeness(track, detection)) / (1 - UNLIKE)


def _likeness(track: PersonTrack, detection: PersonDetection) -> float:
    return max(likeness(known, detection.appearance) for known in (track.appearance, track.last.appearance))
