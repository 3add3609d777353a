"""One person's detections over time. Distances are in body heights, and the constants are empirical choices."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.tracking.appearance import UNSEEN
from kinefuse.core.skeleton import LIMBS, OTHER_SIDE, rooted

TOP_SPEED = 7.0
"""Body heights a second: 12 m/s."""
CLEAR_SCORE = 0.5
_STEP_S = 0.14
"""Speed and movement are taken over at least this long. From one frame to the next they would be all jitter."""
_LONGEST_COAST_S = 0.8
_JITTER, _JITTER_PX = 0.04, 2
"""How far a detector's points wander on someone who stands still."""
_LIMB_WEIGHT = 4.0
"""Of the limbs' mean movement, against the hips' travel over the ground."""
_BLIND_TRAVEL_WEIGHT = 0.1
"""Of travel across the picture where the camera's own motion is unknown: in a pan it is the bystanders who travel."""
_PRESENCE, _PRESENCE_PER_S = 0.01, 0.03
"""The interest in someone who does not move."""
_FULL_SIZE = 0.4
"""Of the picture's shorter side. A larger person is no more likely to be the subject."""
_EDGE_LOSS, _PARTIAL_LOSS = 0.6, 0.8
"""The prominence lost at the picture's edge, and by showing no limbs."""


@dataclass(frozen=True, eq=False)
class PersonDetection:
    row: int
    time_s: float
    person: Person
    prominence: float
    appearance: Array = field(default_factory=lambda: UNSEEN)
    background_px: Array | None = None
    """How far the background had moved by then. None without a picture."""

    def background_shift_px(self, later: "PersonDetection") -> Array:
        if self.background_px is None or later.background_px is None:
            return np.zeros(2)
        shift: Array = later.background_px - self.background_px
        return shift

    def travel_px(self, later: "PersonDetection") -> Array:
        """Over the ground, as far as that is known."""
        travel: Array = later.person.crop.centre_px - self.person.crop.centre_px - self.background_shift_px(later)
        return travel


class PersonTrack:
    """One person, for as long as that is beyond doubt."""

    def __init__(self, first: PersonDetection) -> None:
        self.detections = [first]
        self.appearance = first.appearance.copy()
        """The sum over the detections."""
        self.movement = 0.0
        """Body heights travelled over the ground and by the limbs."""
        self.interest = _PRESENCE * first.prominence
        """Movement weighted by prominence, and a little for being there at all."""
        self.velocity_px, self.ground_velocity_px = np.zeros((2, 2))
        """Per second, in the picture and over the ground."""
        self._counted = first

    @property
    def last(self) -> PersonDetection:
        return self.detections[-1]

    @property
    def span_s(self) -> tuple[float, float]:
        return self.detections[0].time_s, self.last.time_s

    @property
    def is_glimpse(self) -> bool:
        return len(self.detections) == 1

    def add(self, detection: PersonDetection) -> None:
        place = bisect_right(self.detections, detection.time_s - _STEP_S, key=lambda earlier: earlier.time_s)
        before = self.detections[max(place - 1, 0)]
        step_s = detection.time_s - before.time_s
        self.velocity_px = (detection.person.crop.centre_px - before.person.crop.centre_px) / step_s
        self.ground_velocity_px = before.travel_px(detection) / step_s
        if (elapsed_s := detection.time_s - self._counted.time_s) >= _STEP_S:
            moved = min(movement(self._counted, detection), TOP_SPEED * elapsed_s)
            self.movement += moved
            self.interest += (moved + _PRESENCE_PER_S * elapsed_s) * detection.prominence
            self._counted = detection
        self.appearance += detection.appearance
        self.detections.append(detection)

    def expected(self, time_s: float) -> Crop:
        crop, coast_s = self.last.person.crop, min(time_s - self.last.time_s, _LONGEST_COAST_S)
        return replace(crop, centre_px=crop.centre_px + self.velocity_px * coast_s)

    def around(self, row: int) -> list[PersonDetection]:
        """The detections just before and after a row; one at either end of the track."""
        after = bisect_left(self.detections, row, key=lambda detection: detection.row)
        return self.detections[max(after - 1, 0) : after + 1]

    def nearest(self, row: int) -> PersonDetection:
        return min(self.around(row), key=lambda detection: abs(detection.row - row))

    def crop_at(self, row: int) -> Crop | None:
        """Where the person is on a row between two detections."""
        near = self.around(row)
        if near[-1].row == row:
            return near[-1].person.crop
        if len(near) < 2:
            return None
        return near[0].person.crop.towards(near[1].person.crop, (row - near[0].row) / (near[1].row - near[0].row))


def prominence(person: Person, size_px: tuple[int, int]) -> float:
    """From 0 to 1: how much the framing suggests that this person is the subject."""
    off_centre = min(np.abs(2 * person.crop.centre_px / size_px - 1).max(), 1)
    return float(1 - _EDGE_LOSS * off_centre**2) * visibility(person, size_px)


def visibility(person: Person, size_px: tuple[int, int]) -> float:
    """From 0 to 1: how large, whole and certain the person is."""
    size = np.sqrt(min(person.size_px / (_FULL_SIZE * min(size_px)), 1.0))
    whole = (person.score[LIMBS] > CLEAR_SCORE).mean()
    return float(size * (1 - _PARTIAL_LOSS * (1 - whole**2)) * person.confidence)


def limb_movement(a: Person, b: Person) -> float:
    """How far the limbs have moved about the hips, on average and beyond jitter. Detectors confuse left and right."""
    size_px = (a.size_px + b.size_px) / 2
    before, after, ways = rooted(a.points_px), rooted(b.points_px), []
    for order in (slice(None), OTHER_SIDE):
        seen = np.minimum(a.score, b.score[order])[LIMBS] > CLEAR_SCORE
        ways.append((seen * _beyond_jitter((before - after[order])[LIMBS], size_px)).mean())
    return float(min(ways))


def movement(before: PersonDetection, after: PersonDetection) -> float:
    """Over the ground and by the limbs."""
    travel = _beyond_jitter(before.travel_px(after), (before.person.size_px + after.person.size_px) / 2)
    weight = _BLIND_TRAVEL_WEIGHT if after.background_px is None else 1
    return weight * float(travel) + _LIMB_WEIGHT * limb_movement(before.person, after.person)


def _beyond_jitter(steps_px: Array, size_px: float) -> Array:
    distance: Array = ((np.linalg.norm(steps_px, axis=-1) - _JITTER_PX) / size_px - _JITTER).clip(0)
    return distance
