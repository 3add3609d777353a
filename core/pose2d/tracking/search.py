"""Looking for people in a video, on as few frames as their movement allows. The constants are empirical choices."""

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.detectors.finder import STEEP, Finder, is_same_place
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.tracking.appearance import appearance
from kinefuse.core.pose2d.tracking.tracker import PersonTracker
from kinefuse.core.pose2d.tracking.tracks import PersonDetection, PersonTrack, prominence
from kinefuse.core.settings import Pick
from kinefuse.core.video import Picture
from kinefuse.core.video.background import BackgroundTracker

_CALM_GAP_S, _BUSY_GAP_S, _SEARCH_GAP_S = 0.4, 0.16, 2.0
_JUST_MISSING_S = 0.7
_SEARCHES_PER_TURNED = 3
_ATHLETIC = 0.5
"""Body heights of movement a second."""
_HAS_MOVED = 0.5
"""Body heights of movement in all."""
_CONTENDING = 0.3
"""A contender's interest over the leader's."""
_MOST_CONTENDERS, _MOST_MOTIONS = 3, 8
_SMALL = 0.12
"""People below this share of the picture's longer side need a close look."""
_FAR_BEHIND = 0.5
"""Of the athlete's size."""
_PROMINENT = 0.3
_PLAUSIBLE, _CONVINCING = 0.45, 0.65
"""The finder's confidence."""
# Two crops are alike within a shift, in sides, and a growth, as a logarithm.
_BESIDE = (0.3, 0.4)
_DECOY_SHIFT, _PART_GROWTH = 0.45, 0.7
_PART_MARGIN = 0.15
"""In body heights, around a person's box."""
_CROP_PER_MOTION = 1.25
_CLICK_SIDES = (0.25, 0.12, 0.5)
"""The crops tried around a click, as shares of the picture's shorter side."""


class PersonSearch:
    """Give it every picture of a view in order. It keeps the people's tracks and the background's motion."""

    def __init__(self, finder: Finder, times_s: Array, size_px: tuple[int, int]) -> None:
        self._finder, self._times_s, self._size_px = finder, times_s, size_px
        self.background = BackgroundTracker(times_s, size_px)
        self.tracker = PersonTracker()
        self._due_s = self._search_due_s = 0.0
        self._searches = 0
        self._decoys: list[tuple[float, Crop]] = []
        """Recent motion that turned out to be nobody."""

    def add(self, picture: Picture, may_look: bool, pick: Pick | None = None) -> bool:
        """Whether people were looked for in this picture. `pick` is a click on it."""
        now_s, cuts = float(self._times_s[picture.index]), len(self.background.cuts)
        look = pick is not None or (may_look and round(now_s - self._due_s, 3) >= 0)
        self.background.add(picture, [_box_at(track, now_s) for track in self.tracker.live], force=look)
        if len(self.background.cuts) > cuts:
            self.tracker.cut()
            self._due_s = self._search_due_s = now_s
        if look:
            people = self._find(picture, now_s)
            people = self._with_clicked(picture, people, pick) if pick else people
            self.tracker.add(now_s, [self._detection(picture, now_s, person) for person in people])
            # Motion shows only from the second picture on, and a short take has no time to lose.
            self._due_s = now_s + (_BUSY_GAP_S if self._is_busy(now_s) or not (now_s or people) else _CALM_GAP_S)
        return look

    def leader(self) -> PersonTrack | None:
        """The most interesting person, if nobody contends. Following a wrong one costs far more than decoding again."""
        live = self.tracker.live
        if not live or (len(live) > 1 and live[1].interest > _CONTENDING * live[0].interest):
            return None
        return live[0]

    def _detection(self, picture: Picture, now_s: float, person: Person) -> PersonDetection:
        looks, shift_px = appearance(picture, person.points_px), self.background.shift_px
        return PersonDetection(picture.index, now_s, person, prominence(person, self._size_px), looks, shift_px)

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
            if self._searches % _SEARCHES_PER_TURNED == 0 and not _convincing(people):
                people = _merged(_convincing(self._finder.turned(picture)), people)
            self._searches += 1
        return people

    def _with_clicked(self, picture: Picture, people: list[Person], pick: Pick) -> list[Person]:
        """Someone small and still, as in the blocks, is passed over until a click says where they are."""
        point_px = np.array([pick.x_px, pick.y_px])
        for side in _CLICK_SIDES:
            if not any(person.outside_px(point_px) == 0 for person in people):
                people = _merged(people, self._finder.near(picture, Crop(point_px, side * min(self._size_px))))
        return people

    def _contenders(self) -> list[PersonTrack]:
        """Those who could still turn out to be the athlete."""
        live = self.tracker.live
        latest_s = max((track.last.time_s for track in live), default=0.0)
        fresh = [track for track in live if track is live[0] or latest_s - track.last.time_s < _JUST_MISSING_S]
        return [t for t in fresh[:_MOST_CONTENDERS] if t.interest > _CONTENDING * live[0].interest or t.is_glimpse]

    def _needs_close_look(self, track: PersonTrack, people: list[Person], now_s: float) -> bool:
        crop = track.expected(now_s)
        if (crop.centre_px < 0).any() or (crop.centre_px > self._size_px).any():
            return False
        found = any(crop.is_near(person.crop, *_BESIDE) for person in people)
        return not found or track.last.person.size_px < _SMALL * max(self._size_px) or abs(crop.angle) > STEEP

    def _unexplained_motion(self, people: list[Person], now_s: float) -> list[Crop]:
        """Where to look for someone whom the glance missed."""
        self._decoys = [(time_s, crop) for time_s, crop in self._decoys if now_s - time_s < _SEARCH_GAP_S]
        has_athlete = any(track.movement > _ATHLETIC * np.ptp(track.span_s) > 0 for track in self.tracker.live[:1])
        boxes = self.background.moving_boxes()[:_MOST_MOTIONS]
        crops = [Crop((box[:2] + box[2:]) / 2, _CROP_PER_MOTION * float(box[3] - box[1])) for box in boxes]
        unknown = [
            crop
            for crop in crops
            if not any(_is_part_of(crop, person) for person in people)
            and not any(d.shift_to(crop) < _DECOY_SHIFT and d.growth_to(crop) < _PART_GROWTH for _, d in self._decoys)
        ]
        return unknown[: (0 if self._decoys else 1) if has_athlete else 2]

    def _has_subject(self, people: list[Person]) -> bool:
        is_prominent = any(prominence(person, self._size_px) > _PROMINENT for person in people)
        return is_prominent or any(track.movement > _HAS_MOVED for track in self.tracker.live)

    def _is_busy(self, now_s: float) -> bool:
        """Whether someone who matters is fast, has just arrived, has just gone missing or is close to another."""
        live = self.tracker.live
        for track in self._contenders():
            person = track.last.person
            if person.size_px < _FAR_BEHIND * live[0].last.person.size_px and live[0].movement > _HAS_MOVED:
                continue
            fast = np.linalg.norm(track.velocity_px) > person.size_px
            new = track.is_glimpse and track.last.time_s == now_s > 0 and person.confidence > _PLAUSIBLE
            missing = track is live[0] and 0 < now_s - track.last.time_s < _JUST_MISSING_S
            crowded = track.movement > _HAS_MOVED and any(
                person.crop.is_near(other.last.person.crop, *_BESIDE) for other in live if other is not track
            )
            if fast or new or missing or crowded:
                return True
        return False


def _convincing(people: list[Person]) -> list[Person]:
    return [person for person in people if person.confidence > _CONVINCING]


def _is_part_of(crop: Crop, person: Person) -> bool:
    is_on = person.outside_px(crop.centre_px) < _PART_MARGIN * person.size_px
    return is_on and person.crop.growth_to(crop) < _PART_GROWTH


def _merged(preferred: list[Person], others: list[Person]) -> list[Person]:
    return preferred + [person for person in others if not any(is_same_place(person, kept) for kept in preferred)]


def _box_at(track: PersonTrack, time_s: float) -> Array:
    person = track.last.person
    box: Array = person.box_px + np.tile(track.expected(time_s).centre_px - person.crop.centre_px, 2)
    return box
