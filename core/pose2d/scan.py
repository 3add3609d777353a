"""What goes on in a long video, from few looks at it.

Every STEP_S a small picture is compared with the one before, which costs far less than decoding. People are looked
for only while something changes: often when the change has just grown, as when someone arrives or sets off, and
seldom while it stays the same. Only someone whose legs are bent gets a second look. The constants are empirical.
"""

from collections import deque
from dataclasses import dataclass, field

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.pose2d.detectors.finder import Finder
from kinefuse.core.pose2d.effort import FOLDED, STEP_S, STEPS_JUDGED, Activity, Effort, effort, fold, gait, real_times_s
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.tracking.tracker import SAME_SIZE
from kinefuse.core.pose2d.tracking.tracks import CLEAR_SCORE, TOP_SPEED
from kinefuse.core.skeleton import ANKLES
from kinefuse.core.video import FrameReader, Picture

STAGE = "Looking for the runs"
_SIDE_PX = 384
_CHANGED, _LEAST_CHANGE = 12, 6
"""Grey levels, and the pixels of the small picture that must differ by them."""
_GROWN, _USUAL_OVER_S = 1.5, 3.0
"""A change is new at this many times its median over that long."""
_NEW_GAP_S, _ACTIVE_GAP_S, _USUAL_GAP_S = 0.3, 0.7, 1.5
_STIRRING = 0.02
"""The share of a person's box that must change for them to be moving."""
_REACH = 0.25
"""How far someone may be from where their top speed could take them, in body heights."""
_CROP_PER_BLOB, _SMALL_BLOB = 1.5, 0.15
"""A change lower than this share of the picture's longer side may be someone whom the glance missed."""


def scan(reader: FrameReader, finder: Finder, capture_fps: float | None, reporter: Reporter) -> Activity:
    time_s = real_times_s(reader.capture_times_s, capture_fps)
    efforts, watch, step = np.zeros(int(time_s[-1] / STEP_S + 0.5) + 1, int), _Watch(finder), 0
    for picture in reader.pictures():
        reporter(STAGE, picture.index / len(reader))
        if (now := int(time_s[picture.index] / STEP_S + 0.5)) >= step and time_s[picture.index] > (step - 0.1) * STEP_S:
            efforts[step:] = found = watch.add(picture, float(time_s[picture.index]))
            if watch.confirmed:
                efforts[max(now - STEPS_JUDGED, 0) : now] = found
            step = now + 1
    return Activity(efforts, float(reader.times_s[-1] / time_s[-1]) if time_s[-1] else 1.0)


@dataclass(frozen=True)
class _Suspect:
    """Someone who may be running."""

    person: Person
    seen_s: float
    gaits: tuple[Array, ...] = ()

    @property
    def effort(self) -> Effort:
        return Effort(int(effort(np.mean(self.gaits, axis=0))))


@dataclass
class _Watch:
    finder: Finder
    confirmed: bool = False
    """Whether the last picture ended a series of looks at someone who ran all through it."""
    _effort: Effort = Effort.ABSENT
    _grey: Array | None = None
    _changes: deque[int] = field(default_factory=lambda: deque([0], round(_USUAL_OVER_S / STEP_S)))
    _looked_s: float = -np.inf
    _suspects: list[_Suspect] = field(default_factory=list)

    def add(self, picture: Picture, now_s: float) -> Effort:
        grey, self.confirmed = picture.grey(_SIDE_PX), False
        changed = cv2.blur(cv2.absdiff(grey, grey if self._grey is None else self._grey), (3, 3)) > _CHANGED
        change, usual, self._grey = int(changed.sum()), float(np.median(self._changes)), grey
        self._changes.append(change)
        is_new = change > _GROWN * usual
        gap_s = _ACTIVE_GAP_S if self._effort >= Effort.WORKING else _NEW_GAP_S if is_new else _USUAL_GAP_S
        if self._suspects:
            self._look_again(picture, now_s)
        elif change < _LEAST_CHANGE and self._effort <= Effort.STILL:
            pass
        elif now_s - self._looked_s > gap_s - STEP_S / 2:
            self._look(picture, now_s, changed, is_new)
        return self._effort

    def _look(self, picture: Picture, now_s: float, changed: Array, is_new: bool) -> None:
        scale = _SIDE_PX / max(*picture.info.size_px, _SIDE_PX)
        people = self.finder.glance(picture, 0)
        moving = [person for person in people if _share_changed(person.box_px * scale, changed) > _STIRRING]
        if is_new and not moving and (crop := _small_change(changed, scale)):
            people += (moving := self.finder.near(picture, crop))
        whole = [person for person in moving if person.score[ANKLES].max() > CLEAR_SCORE]
        self._suspects = [_Suspect(person, now_s) for person in whole if fold(person.points_px) > FOLDED]
        self._looked_s = now_s
        if not self._suspects or self._effort < Effort.EASY:
            self._effort = Effort.EASY if moving else Effort.STILL if people else Effort.ABSENT

    def _look_again(self, picture: Picture, now_s: float) -> None:
        people = self.finder.glance(picture, min(each.person.size_px for each in self._suspects))
        if len(self._suspects) == 1 and not _followed(self._suspects[0], people, now_s):
            people = self.finder.near(picture, self._suspects[0].person.crop)
        followed = [next_one for each in self._suspects if (next_one := _followed(each, people, now_s))]
        self._suspects, self._looked_s = [each for each in followed if each.effort == Effort.RUNNING], now_s
        if not self._suspects:
            self._effort = max([Effort.EASY, *(each.effort for each in followed)])
        elif self._effort == Effort.RUNNING or len(self._suspects[0].gaits) >= STEPS_JUDGED - 2:
            self._effort, self._suspects, self.confirmed = Effort.RUNNING, [], True


def _followed(suspect: _Suspect, people: list[Person], now_s: float) -> _Suspect | None:
    before, step_s = suspect.person, now_s - suspect.seen_s
    alike = [person for person in people if abs(before.crop.growth_to(person.crop)) < SAME_SIZE]
    after = min(alike, key=lambda person: before.crop.shift_to(person.crop), default=None)
    reach_px = (_REACH + TOP_SPEED * step_s) * before.size_px
    if after is None or np.linalg.norm(after.crop.centre_px - before.crop.centre_px) > reach_px:
        return None
    return _Suspect(after, now_s, (*suspect.gaits, gait(before.points_px, after.points_px, step_s)))


def _share_changed(box_px: Array, changed: Array) -> float:
    left, top, right, bottom = box_px.clip(0).astype(int)
    inside = changed[top : bottom + 1, left : right + 1]
    return float(inside.mean()) if inside.size else 0.0


def _small_change(changed: Array, scale: float) -> Crop | None:
    """Around the largest thing that changed, if it is upright and small."""
    blobs = cv2.connectedComponentsWithStats(cv2.dilate(changed.astype(np.uint8), np.ones((5, 5), np.uint8)))[2][1:]
    if not len(blobs):
        return None
    x, y, width, height, _ = blobs[blobs[:, 4].argmax()]
    if height > _SMALL_BLOB * _SIDE_PX or width > 2 * height:
        return None
    return Crop(np.array([x + width / 2, y + height / 2]) / scale, _CROP_PER_BLOB * float(height) / scale)
