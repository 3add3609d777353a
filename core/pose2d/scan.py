"""What goes on in a long video, from few looks at it.

Every STEP_S a small picture is compared with the one before, which costs far less than decoding. People are looked
for only while something changes: often when the change has just grown, as when someone arrives or sets off, and
seldom while it stays the same. Only someone whose legs are bent gets a second look. The finder straightens the legs
of someone small, so the poses are the estimator's. The constants are empirical choices.
"""

from collections import deque
from dataclasses import dataclass, field

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.pose2d.detectors.detector import Detector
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
_NEW_GAP_S, _ACTIVE_GAP_S, _USUAL_GAP_S = 0.3, 1.0, 1.5
_STEPS_OF_SPRINT, _STEPS_OF_JOG, _SPRINT_SCISSORS = 2, 8, 1.6
"""For how many steps someone must be seen to run. A brisk walker can pass for a jogger for a few."""
_RECENT_S = 4.0
"""For this long after anyone ran, whoever moves is watched for STEPS_JUDGED, so that no jog is cut in two."""
_LATE_S = 3.0
"""Someone who is distant and in the blocks is found only once they are upright."""
_STIRRING = 0.02
"""The share of a person's box that must change for them to be moving."""
_LARGE, _STRAIGHT = 0.25, 0.08
"""Of someone this large in the picture's longer side, the finder can be believed that they fold less than this."""
_MOST_POSED = 2
"""Of the people who move, those in whose boxes most changes."""
_REACH = 0.25
"""How far someone may be from where their top speed could take them, in body heights."""
_CROP_PER_BLOB, _SMALL_BLOB = 1.5, 0.15
"""A change lower than this share of the picture's longer side may be someone whom the glance missed."""


def scan(reader: FrameReader, detector: Detector, capture_fps: float | None, reporter: Reporter) -> Activity:
    time_s = real_times_s(reader.capture_times_s, capture_fps)
    efforts, watch, step = np.zeros(int(time_s[-1] / STEP_S + 0.5) + 1, int), _Watch(detector), 0
    for picture in reader.skim():
        reporter(STAGE, picture.index / len(reader))
        if (now := int(time_s[picture.index] / STEP_S + 0.5)) >= step and time_s[picture.index] > (step - 0.1) * STEP_S:
            efforts[step:] = found = watch.add(picture, float(time_s[picture.index]))
            if watch.confirmed:
                efforts[max(now - STEPS_JUDGED, 0) : now] = found
            step = now + 1
    return Activity(efforts, float(reader.times_s[-1] / time_s[-1]) if time_s[-1] else 1.0, _LATE_S)


@dataclass(frozen=True)
class _Suspect:
    """Someone who may be running."""

    person: Person
    seen_s: float
    gaits: tuple[Array, ...] = ()

    @property
    def effort(self) -> Effort:
        return Effort(int(effort(np.mean(self.gaits, axis=0))))

    @property
    def is_proven(self) -> bool:
        is_sprint = np.mean(self.gaits, axis=0)[1] > _SPRINT_SCISSORS
        return len(self.gaits) >= (_STEPS_OF_SPRINT if is_sprint else _STEPS_OF_JOG)

    def among(self, people: list[Person], now_s: float) -> Person | None:
        crop = self.person.crop
        reach_px = (_REACH + TOP_SPEED * (now_s - self.seen_s)) * self.person.size_px
        alike = [each for each in people if crop.is_near(each.crop, reach_px / crop.side_px, SAME_SIZE)]
        return min(alike, key=lambda each: crop.shift_to(each.crop), default=None)

    def seen_as(self, person: Person, now_s: float) -> "_Suspect":
        return _Suspect(
            person, now_s, (*self.gaits, gait(self.person.points_px, person.points_px, now_s - self.seen_s))
        )


@dataclass
class _Watch:
    detector: Detector
    confirmed: bool = False
    """Whether the last picture ended a series of looks at someone who ran all through it."""
    _effort: Effort = Effort.ABSENT
    _grey: Array | None = None
    _changes: deque[int] = field(default_factory=lambda: deque([0], round(_USUAL_OVER_S / STEP_S)))
    _looked_s: float = -np.inf
    _ran_s: float = -np.inf
    _suspects: list[_Suspect] = field(default_factory=list)

    def add(self, picture: Picture, now_s: float) -> Effort:
        grey, self.confirmed = picture.grey(_SIDE_PX), False
        changed = cv2.blur(cv2.absdiff(grey, grey if self._grey is None else self._grey), (3, 3)) > _CHANGED
        change, usual, self._grey = int(changed.sum()), float(np.median(self._changes)), grey
        self._changes.append(change)
        is_new = change > _GROWN * usual
        is_eager = is_new or now_s - self._ran_s < _RECENT_S
        gap_s = _ACTIVE_GAP_S if self._effort >= Effort.WORKING else _NEW_GAP_S if is_eager else _USUAL_GAP_S
        if self._suspects:
            self._look_again(picture, now_s)
        elif change < _LEAST_CHANGE and self._effort <= Effort.STILL:
            self._effort = Effort.STILL if self._effort == Effort.STILL else Effort.ABSENT
        elif now_s - self._looked_s > gap_s - STEP_S / 2:
            self._look(picture, now_s, changed, is_new)
        elif self._effort == Effort.ABSENT:
            self._effort = Effort.UNSEEN
        return self._effort

    def _look(self, picture: Picture, now_s: float, changed: Array, is_new: bool) -> None:
        scale = _SIDE_PX / max(*picture.info.size_px, _SIDE_PX)
        people = self.detector.finder.glance(picture, 0)
        moving = [person for person in people if _share_changed(person.box_px * scale, changed) > _STIRRING]
        if is_new and not moving and (crop := _small_change(changed, scale)):
            people += (moving := self.detector.finder.near(picture, crop))
        moving.sort(key=lambda person: -_share_changed(person.box_px * scale, changed))
        is_recent, large_px = now_s - self._ran_s < _RECENT_S, _LARGE * max(picture.info.size_px)
        doubtful = [each for each in moving if is_recent or each.size_px < large_px or fold(each.points_px) > _STRAIGHT]
        posed = self.detector.estimator.follow([(picture, person) for person in doubtful[:_MOST_POSED]])
        whole = [person for person in posed if person and person.score[ANKLES].max() > CLEAR_SCORE]
        self._suspects = [_Suspect(person, now_s) for person in whole if is_recent or fold(person.points_px) > FOLDED]
        self._looked_s = now_s
        if not self._suspects or self._effort < Effort.EASY:
            self._effort = Effort.EASY if moving else Effort.STILL if people else Effort.UNSEEN

    def _look_again(self, picture: Picture, now_s: float) -> None:
        finder, suspects = self.detector.finder, self._suspects
        if len(suspects) == 1:
            people = finder.near(picture, suspects[0].person.crop)
        else:
            people = finder.glance(picture, min(each.person.size_px for each in suspects))
        found = [(each, person) for each in suspects if (person := each.among(people, now_s))]
        posed = self.detector.estimator.follow([(picture, person) for _, person in found])
        followed = [each.seen_as(person, now_s) for (each, _), person in zip(found, posed, strict=True) if person]
        self._looked_s, is_recent = now_s, now_s - self._ran_s < _RECENT_S
        running = [each for each in followed if each.effort == Effort.RUNNING]
        is_judged = not (is_recent and followed and len(followed[0].gaits) < STEPS_JUDGED)
        self._suspects = running if is_judged else followed
        if any(each.is_proven or (is_recent and (is_judged or self._effort == Effort.RUNNING)) for each in running):
            self._effort, self._suspects, self._ran_s, self.confirmed = Effort.RUNNING, [], now_s, True
        elif not self._suspects:
            self._effort = max([Effort.EASY, *(each.effort for each in followed)])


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
