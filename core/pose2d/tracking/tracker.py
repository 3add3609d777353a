"""Looking for people on as few frames as their movement allows."""

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.detectors.finder import Finder, is_same_place
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.tracking.appearance import appearance
from kinefuse.core.pose2d.tracking.tracks import LOST_AFTER_S, PersonDetection, PersonTrack, match
from kinefuse.core.skeleton import LIMBS
from kinefuse.core.video import Picture
from kinefuse.core.video.background import BackgroundTracker

_CALM_GAP_S = 0.4
_BUSY_GAP_S = 0.16
_SEARCH_GAP_S = 2.0
_ATHLETIC = 0.5
"""Body heights of movement a second."""
_CLEAR_LEAD = 1.5
_SMALL = 0.12
"""People below this share of the picture's longer side need a close look."""


class PersonTracker:
    """Give it every picture of a view in order. It keeps the people's tracks and the background's motion."""

    def __init__(self, finder: Finder, times_s: Array, size_px: tuple[int, int]) -> None:
        self._finder, self._times_s, self._size_px = finder, times_s, size_px
        self.background = BackgroundTracker(times_s, size_px)
        self.tracks: list[PersonTrack] = []
        self.live: list[PersonTrack] = []
        """The tracks that may still go on, most interesting first."""
        self._due_s = self._search_due_s = 0.0
        self._searches = 0
        self._lost: list[PersonTrack] = []
        self._decoys: list[tuple[float, Crop]] = []
        """Recent motion that turned out to be nobody."""

    def add(self, picture: Picture, may_look: bool) -> bool:
        """Whether people were looked for in this picture."""
        now_s, cuts = float(self._times_s[picture.index]), len(self.background.cuts)
        look = may_look and now_s >= self._due_s - 1e-3
        self.background.add(picture, [_box_at(track, now_s) for track in self.live], force=look)
        if len(self.background.cuts) > cuts:
            self.live, self._due_s, self._search_due_s = [], now_s, now_s
        if look:
            self._link(picture, now_s, self._find(picture, now_s))
        return look

    def leader(self) -> PersonTrack | None:
        """The person who is plainly the most interesting so far."""
        if not self.live or (len(self.live) > 1 and self.live[0].interest < _CLEAR_LEAD * self.live[1].interest):
            return None
        return self.live[0]

    def _find(self, picture: Picture, now_s: float) -> list[Person]:
        contenders = self._contenders()
        size_px = min((track.last.person.size_px for track in contenders), default=0.0)
        people = self._finder.glance(picture, size_px)
        for track in contenders:
            if self._needs_close_look(track, people, now_s):
                people = _merged(self._finder.near(picture, track.expected(now_s)), people)
        for crop in self._unexplained_motion(people, now_s):
            if not (found := self._finder.near(picture, crop)):
                self._decoys.append((now_s, crop))
            people = _merged(people, found)
        # Someone who is distant and still, or on their side, shows only to a slow search.
        if now_s >= self._search_due_s and not self._has_subject(people):
            self._search_due_s = now_s + _SEARCH_GAP_S
            people = _merged(people, self._finder.search(picture))
            if self._searches % 3 == 0 and not any(_is_convincing(person) for person in people):
                people = _merged([p for p in self._finder.turned(picture) if _is_convincing(p)], people)
            self._searches += 1
        return people

    def _contenders(self) -> list[PersonTrack]:
        """Those who could still turn out to be the athlete."""
        return [t for t in self.live[:3] if t.interest > 0.3 * self.live[0].interest or len(t.sightings) == 1]

    def _needs_close_look(self, track: PersonTrack, people: list[Person], now_s: float) -> bool:
        crop = track.expected(now_s)
        if (crop.centre_px < 0).any() or (crop.centre_px > self._size_px).any():
            return False
        found = any(crop.shift_to(p.crop) < 0.3 and abs(crop.growth_to(p.crop)) < 0.4 for p in people)
        return not found or track.last.person.size_px < _SMALL * max(self._size_px) or abs(crop.angle) > 1.2

    def _unexplained_motion(self, people: list[Person], now_s: float) -> list[Crop]:
        """Where to look for someone whom the glance missed."""
        self._decoys = [(time_s, crop) for time_s, crop in self._decoys if now_s - time_s < _SEARCH_GAP_S]
        has_athlete = any(track.movement > _ATHLETIC * np.ptp(track.span_s) > 0 for track in self.live[:1])
        crops = [Crop((b[:2] + b[2:]) / 2, 1.25 * float(b[3] - b[1])) for b in self.background.moving_boxes()[:8]]
        unknown = [
            crop
            for crop in crops
            if not any(_is_part_of(crop, person) for person in people)
            and not any(decoy.shift_to(crop) < 0.45 and decoy.growth_to(crop) < 0.7 for _, decoy in self._decoys)
        ]
        return unknown[: (0 if self._decoys else 1) if has_athlete else 2]

    def _has_subject(self, people: list[Person]) -> bool:
        return any(self._prominence(person) > 0.3 for person in people) or any(t.movement > 0.5 for t in self.live)

    def _link(self, picture: Picture, now_s: float, people: list[Person]) -> None:
        shift_px = self.background.shift_px
        sightings = [
            PersonDetection(picture.index, now_s, p, appearance(picture, p.points_px), shift_px, self._prominence(p))
            for p in people
        ]
        matched = match(self.live, sightings, self._lost)
        for index, sighting in enumerate(sightings):
            if index in matched:
                matched[index].add(sighting)
            else:
                self.tracks.append(PersonTrack(sighting))
                self.live.append(self.tracks[-1])
        alive = [t for t in self.live if now_s - t.last.time_s < (LOST_AFTER_S if len(t.sightings) > 1 else 0.5)]
        self._lost = [t for t in self._lost + self.live if t not in alive and now_s - t.last.time_s < 3]
        self.live = sorted(alive, key=lambda track: -track.interest)
        # Motion shows only from the second picture on, and a short take has no time to lose.
        self._due_s = now_s + (_BUSY_GAP_S if self._is_busy(now_s) or not (now_s or people) else _CALM_GAP_S)

    def _is_busy(self, now_s: float) -> bool:
        """Whether someone who matters is fast, has just arrived, has just gone missing or is close to another."""
        for track in self._contenders():
            person = track.last.person
            if person.size_px < 0.5 * self.live[0].last.person.size_px and self.live[0].movement > 0.5:
                continue
            fast = np.linalg.norm(track.velocity_px) > person.size_px
            new = len(track.sightings) == 1 and track.last.time_s == now_s > 0 and person.confidence > 0.45
            missing = track is self.live[0] and 0 < now_s - track.last.time_s < 0.7
            crowded = track.movement > 0.5 and any(
                _is_beside(person, t.last.person) for t in self.live if t is not track
            )
            if fast or new or missing or crowded:
                return True
        return False

    def _prominence(self, person: Person) -> float:
        off_centre = np.abs(person.crop.centre_px / self._size_px - 0.5).max() * 2
        size = min(person.size_px / (0.4 * min(self._size_px)), 1.0) ** 0.5
        whole = float((person.score[LIMBS] > 0.5).mean())
        return float(size * (1 - 0.6 * min(off_centre, 1) ** 2) * (0.2 + 0.8 * whole**2) * person.confidence)


def _is_convincing(person: Person) -> bool:
    return person.confidence > 0.65


def _is_part_of(crop: Crop, person: Person) -> bool:
    low, high = person.box_px.reshape(2, 2)
    outside_px = np.maximum(low - crop.centre_px, crop.centre_px - high).max()
    return bool(outside_px < 0.15 * person.size_px) and person.crop.growth_to(crop) < 0.7


def _is_beside(a: Person, b: Person) -> bool:
    return a.crop.shift_to(b.crop) < 0.3 and abs(a.crop.growth_to(b.crop)) < 0.4


def _merged(preferred: list[Person], others: list[Person]) -> list[Person]:
    return preferred + [person for person in others if not any(is_same_place(person, kept) for kept in preferred)]


def _box_at(track: PersonTrack, time_s: float) -> Array:
    person = track.last.person
    box: Array = person.box_px + np.tile(track.expected(time_s).centre_px - person.crop.centre_px, 2)
    return box
