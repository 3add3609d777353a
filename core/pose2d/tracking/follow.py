"""The athlete's keypoints through a stretch of frames, from as few runs of the network as the motion allows.

Frames are taken in rounds: those where the athlete was detected, then those between, by halves where the athlete moves
across the picture. Each round is one batch, and its guesses come from the rounds before.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.pose2d.detectors.detector import PoseEstimator
from kinefuse.core.pose2d.person import Crop, Person, is_side_swap
from kinefuse.core.pose2d.tracking.appearance import UNLIKE, appearance, likeness
from kinefuse.core.pose2d.tracking.tracks import PersonTrack
from kinefuse.core.skeleton import ANKLES, KNEES, TORSO, WRISTS, rooted
from kinefuse.core.video import Picture

BASE_RATE_HZ = 15
"""The network runs at least about this often."""
TOP_RATE_HZ = 120
BEND = 0.03
"""Frames are added where a joint strays this far, in body heights, from the line between its neighbours in time."""
RUNNING_FOOT = 1.5
"""Body heights a second, relative to the hips: about 2.6 m/s. A faster foot is measured at the top rate."""
REACH_S = 2.0
"""How far from a detection the athlete is followed."""
_LONGEST_SPAN_S = 0.6
_CALM = 0.08
_WATCHED = TORSO + WRISTS + KNEES + ANKLES


@dataclass(frozen=True)
class Stretch:
    """Consecutive pictures of one shot, few enough to hold in memory."""

    pictures: Mapping[int, Picture]
    base_rows: Sequence[int]
    """The rows on which the network runs however slow the motion is."""
    before: Sequence[int]
    """The rows of the stretch before; none at the start of a shot."""
    after: Sequence[int] = ()


@dataclass
class Follower:
    """Follows the person of `tracks`."""

    estimator: PoseEstimator
    times_s: Array
    tracks: Sequence[PersonTrack]
    found: dict[int, Person | None] = field(default_factory=dict)
    """For each row that was tried, the athlete, or None where they were not there for sure."""

    def follow(self, stretch: Stretch, others: Sequence[PersonTrack], reporter: Reporter) -> None:
        while guesses := (
            self._detected(stretch, _is_trusted)
            or self._spread(stretch)
            or self._detected(stretch, lambda _: True)
            or self._refine(stretch)
        ):
            reporter.check()
            people = self.estimator.follow([(stretch.pictures[row], guess) for row, guess in guesses.items()])
            for (row, guess), person in zip(guesses.items(), people, strict=True):
                trust = self._trust(stretch.pictures[row], person, guess.crop, others) if person else 0.0
                self.found[row] = replace(person, score=trust * person.score) if person and trust else None

    def _detected(self, stretch: Stretch, wanted: Callable[[Person], bool]) -> dict[int, Person]:
        """The finder's detections on rows not yet tried."""
        rows = [row for row in stretch.base_rows if row not in self.found]
        detections = [s for row in rows for track in self.tracks for s in track.around(row) if s.row == row]
        return {s.row: s.person for s in detections if wanted(s.person)}

    def _tried(self, stretch: Stretch) -> list[int]:
        """The stretch's tried rows, between the nearest two on either side."""
        earlier, own, later = (
            [row for row in rows if row in self.found] for rows in (stretch.before, stretch.pictures, stretch.after)
        )
        return earlier[-2:] + own + later[:2]

    def _spread(self, stretch: Stretch) -> dict[int, Person]:
        """The next base rows: all or the middle one between two finds, or else one step onward from a find."""
        tried = self._tried(stretch)
        guesses: dict[int, Person] = {}
        for index, (a, b) in enumerate(pairwise([-1, *tried, len(self.times_s)])):
            rows = [row for row in stretch.base_rows if a < row < b]
            before, after = self.found.get(a), self.found.get(b)
            if not rows:
                continue
            steady = before and after and abs(before.crop.turn_to(after.crop)) < 1
            if steady and self.times_s[b] - self.times_s[a] < _LONGEST_SPAN_S:
                wanted = rows if self._stays_put(a, b) else [rows[len(rows) // 2]]
                guesses |= {row: self._between(a, b, row) for row in wanted}
                continue
            if before and self._is_in_reach(rows[0], a):
                guesses[rows[0]] = self._onward(a, tried[max(index - 2, 0)], rows[0])
            if after and self._is_in_reach(rows[-1], b):
                guesses[rows[-1]] = self._onward(b, tried[min(index + 1, len(tried) - 1)], rows[-1])
        return guesses

    def _stays_put(self, a: int, b: int) -> bool:
        """Whether the crops between two finds are known well enough to be one batch.

        The body has to be calm too: a panning camera keeps even a skier in place, whose crop changes with every turn.
        """
        before, after = self.found[a], self.found[b]
        assert before and after
        moved = np.linalg.norm(after.points_px - before.points_px, axis=1)[_WATCHED].mean() / before.size_px
        crop = before.crop
        return bool(max(moved, abs(crop.growth_to(after.crop)), abs(crop.turn_to(after.crop)) / 2) < _CALM)

    def _refine(self, stretch: Stretch) -> dict[int, Person]:
        """The rows halfway along each step that interpolation would get wrong."""
        tried, guesses = self._tried(stretch), {}
        bent = {b for a, b, c in zip(tried, tried[1:], tried[2:], strict=False) if self._bend(a, b, c) > BEND}
        for a, b in pairwise(tried):
            row, before, after = (a + b) // 2, self.found[a], self.found[b]
            if not (row > a and row in stretch.pictures and before and after):
                continue
            step_s = self.times_s[b] - self.times_s[a]
            is_fast = bool({a, b} & bent) or _foot_travel(before, after) > RUNNING_FOOT * step_s
            if (is_fast and step_s > 1.5 / TOP_RATE_HZ) or is_side_swap(before, after):
                guesses[row] = self._between(a, b, row)
        # A file's last frames have nothing after them to be interpolated from.
        last = len(self.times_s) - 1
        if tried and last in stretch.pictures and tried[-1] < last and self.found[tried[-1]]:
            guesses[last] = self._onward(tried[-1], tried[max(len(tried) - 2, 0)], last)
        return guesses

    def _bend(self, a: int, b: int, c: int) -> float:
        before, person, after = self.found[a], self.found[b], self.found[c]
        if not (before and person and after):
            return 0.0
        line = before.points_px + self._share(a, c, b) * (after.points_px - before.points_px)
        off = np.linalg.norm(person.points_px - line, axis=1) * (person.score > 0.5 * person.score.max())
        return float(np.sort(off[_WATCHED])[-2:].mean()) / person.size_px

    def _share(self, a: int, b: int, row: int) -> float:
        return float((self.times_s[row] - self.times_s[a]) / (self.times_s[b] - self.times_s[a]))

    def _between(self, a: int, b: int, row: int) -> Person:
        before, after = self.found[a], self.found[b]
        assert before and after
        share = self._share(a, b, row)
        return (before if 2 * share < 1 else after).moved_to(before.crop.towards(after.crop, share))

    def _onward(self, near: int, far: int, row: int) -> Person:
        """The person of `near`, carried on to `row` at the speed that it had since `far`."""
        person = self.found[near]
        assert person
        if far == near or not self.found[far]:
            return person
        return person.moved_to(replace(self._between(far, near, row).crop, side_px=person.crop.side_px))

    def _is_in_reach(self, row: int, source: int) -> bool:
        now_s = self.times_s[row]
        near = any(abs(s.time_s - now_s) < REACH_S for track in self.tracks for s in track.around(row))
        return near and abs(self.times_s[source] - now_s) < _LONGEST_SPAN_S

    def _trust(self, picture: Picture, person: Person, expected: Crop, others: Sequence[PersonTrack]) -> float:
        """The network reports whoever is in the crop, so place, size and clothes all have to fit.

        Zero where they do not. Its own scores stay high on a half-hidden body, whose colours give it away.
        """
        crop, row = person.crop, picture.index
        in_picture = (crop.centre_px > 0).all() and (crop.centre_px < picture.info.size_px).all()
        shift = expected.shift_to(crop)
        if not in_picture or shift > 0.3 or abs(expected.growth_to(crop)) > 0.6:
            return 0.0
        looks = appearance(picture, person.points_px)
        nearby = [s.appearance for track in self.tracks for s in track.around(row)]
        alike = max(likeness(looks, known) for known in nearby + [track.appearance for track in self.tracks])
        for other in others:
            place = other.crop_at(row)
            if place and place.shift_to(crop) < 0.15 and abs(place.growth_to(crop)) < 0.4:
                theirs = likeness(looks, other.appearance)
                if theirs > alike + 0.03 or (place.shift_to(crop) < 0.4 * shift and theirs > alike - 0.05):
                    return 0.0
        return float(np.interp(alike, [UNLIKE, UNLIKE + 0.2], [0.2, 1], left=0))


def _foot_travel(before: Person, after: Person) -> float:
    """How far the faster ankle has moved about the hips, in body heights."""
    moved_px = np.linalg.norm(rooted(after.points_px) - rooted(before.points_px), axis=1)
    return float(moved_px[ANKLES].max()) / before.size_px


def _is_trusted(detected: Person) -> bool:
    """The finder mistakes which way up a tumbling athlete is, so the frames around say that better."""
    return detected.confidence > 0.6 and abs(detected.crop.angle) < 0.9
