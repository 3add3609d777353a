"""The athlete's keypoints through a stretch of frames, from as few runs of the network as the motion allows.

Frames are taken in rounds: those where the athlete was detected, then those between, by halves where the athlete moves
across the picture, then onward and backward from the ends. Each round is one batch, and its guesses come from the
rounds before. The constants are empirical choices; lengths are in body heights, and shifts in crop sides.
"""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.pose2d.detectors.detector import PoseEstimator
from kinefuse.core.pose2d.person import Crop, Person, is_side_swap
from kinefuse.core.pose2d.tracking.appearance import UNLIKE, appearance, likeness
from kinefuse.core.pose2d.tracking.tracker import PLAINLY_MORE_ALIKE, SAME_SIZE
from kinefuse.core.pose2d.tracking.tracks import PersonTrack
from kinefuse.core.skeleton import ANKLES, KNEES, TORSO, WRISTS, rooted
from kinefuse.core.video import Picture

BASE_RATE_HZ = 15
"""The network runs at least about this often."""
TOP_RATE_HZ = 60
"""Between two such frames a curve follows even a sprinter's foot, and contacts are timed by the pixels of all."""
BEND = 0.06
"""Frames are added where a joint strays this far from the line between its neighbours in time. Halfway to either
of them a straight line is then off by a quarter of it, which is a keypoint's own scatter."""
RUNNING_FOOT = 1.5
"""Body heights a second, relative to the hips: about 2.6 m/s. A faster foot is measured at the top rate."""
REACH_S = 5.0
"""How far from a detection the athlete is followed. The finder misses someone in the blocks for seconds."""
COAST_S = 0.3
"""For how long after the last find the athlete is still looked for."""
_LONGEST_SPAN_S = 0.6
_PACE_S = 0.12
"""The time over which the athlete's pace across the picture is taken."""
_STEADY_TURN = 1.0
"""Radians."""
_CALM = 0.08
_WATCHED = TORSO + WRISTS + KNEES + ANKLES
_SURE, _UPRIGHT = 0.6, 0.9
"""The finder's confidence, and radians."""
_SECOND_TRY = 0.88
"""The crop's size: a tighter one holds less of a neighbour, and the same one would give the same answer."""
_IN_PLACE = 0.3
_ON_ANOTHER = (0.15, 0.4)
"""The shift and the growth within which a result lies on someone else."""
_NEARER_ANOTHER = 0.4
"""Its shift from them, as a share of its shift from where the athlete was expected."""
_MORE_ALIKE, _ABOUT_AS_ALIKE = 0.03, -0.05
_TRUST = ([UNLIKE, UNLIKE + 0.2], [0.2, 1])
"""Two likenesses, and the shares of its scores that a result keeps at them."""


@dataclass(frozen=True)
class Stretch:
    """Consecutive frames of one shot, few enough to hold in memory."""

    rows: Sequence[int]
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
    sway_px: Callable[[int, int, int], Array]
    """As `BackgroundTracker.sway_px`. A camera that jerks would otherwise put a neighbour where the athlete is due."""
    found: dict[int, Person | None] = field(default_factory=dict)
    """For each row that was tried, the athlete, or None where they were not there for sure."""

    def has_leads(self, stretch: Stretch) -> bool:
        """Whether a detection, or a find in or beside the stretch, leads to a base row that has not been tried."""
        return bool(self._detected(stretch, lambda _: True) or self._spread(stretch))

    def follow(
        self, stretch: Stretch, pictures: Mapping[int, Picture], others: Sequence[PersonTrack], reporter: Reporter
    ) -> None:
        retried: set[int] = set()
        while guesses := (
            self._detected(stretch, _is_trusted)
            or self._spread(stretch)
            or self._detected(stretch, lambda _: True)
            or self._refine(stretch)
            or self._mend(stretch, retried)
        ):
            reporter.check()
            retried |= guesses.keys() & self.found.keys()
            people = self.estimator.follow([(pictures[row], guess) for row, guess in guesses.items()])
            for (row, guess), person in zip(guesses.items(), people, strict=True):
                trust = self._trust(pictures[row], person, guess.crop, others) if person else 0.0
                self.found[row] = replace(person, score=trust * person.score) if person and trust else None

    def _detected(self, stretch: Stretch, wanted: Callable[[Person], bool]) -> dict[int, Person]:
        """The finder's detections on rows not yet tried."""
        rows = [row for row in stretch.base_rows if row not in self.found]
        detections = [each for row in rows for track in self.tracks for each in track.around(row) if each.row == row]
        return {each.row: each.person for each in detections if wanted(each.person)}

    def _tried(self, stretch: Stretch) -> list[int]:
        return [row for row in (*stretch.before, *stretch.rows, *stretch.after) if row in self.found]

    def _finds(self, stretch: Stretch) -> list[int]:
        return [row for row in self._tried(stretch) if self.found[row]]

    def _spread(self, stretch: Stretch) -> dict[int, Person]:
        """The next base rows: all or the middle one between two finds, or else one step onward from a find."""
        finds = self._finds(stretch)
        guesses: dict[int, Person] = {}
        for a, b in pairwise([-1, *finds, len(self.times_s)]):
            if not (rows := [row for row in stretch.base_rows if a < row < b and row not in self.found]):
                continue
            if self._is_bridged(a, b):
                wanted = rows if self._stays_put(a, b) else [rows[len(rows) // 2]]
                guesses |= {row: self._between(a, b, row) for row in wanted}
                continue
            for near, row in ((a, rows[0]), (b, rows[-1])):
                if near in self.found and self._is_in_reach(row, near):
                    guesses[row] = self._onward(near, finds, row)
        return guesses

    def _is_bridged(self, a: int, b: int) -> bool:
        """Whether the athlete's place between two rows follows from them."""
        before, after = self.found.get(a), self.found.get(b)
        if not (before and after):
            return False
        return abs(before.crop.turn_to(after.crop)) < _STEADY_TURN and self._apart_s(a, b) < _LONGEST_SPAN_S

    def _stays_put(self, a: int, b: int) -> bool:
        """Whether the crops between two finds are known well enough to be one batch.

        The body has to be calm too: a panning camera keeps even a skier in place, whose crop changes with every turn.
        """
        before, after = self._person(a), self._person(b)
        moved = np.linalg.norm(after.points_px - before.points_px, axis=1)[_WATCHED].mean() / before.size_px
        crop = before.crop
        return bool(max(moved, abs(crop.growth_to(after.crop)), abs(crop.turn_to(after.crop)) / 2) < _CALM)

    def _refine(self, stretch: Stretch) -> dict[int, Person]:
        """The rows halfway along each step that interpolation would get wrong."""
        tried, guesses = self._tried(stretch), {}
        bent = {b for a, b, c in zip(tried, tried[1:], tried[2:], strict=False) if self._bend(a, b, c) > BEND}
        for a, b in pairwise(tried):
            row, before, after = (a + b) // 2, self.found[a], self.found[b]
            if not (row > a and row in stretch.rows and before and after):
                continue
            is_fast = bool({a, b} & bent) or _foot_travel(before, after) > RUNNING_FOOT * self._apart_s(a, b)
            if (is_fast and self._is_divisible(a, b)) or is_side_swap(before, after):
                guesses[row] = self._between(a, b, row)
        # A file's last frames have nothing after them to be interpolated from.
        last = len(self.times_s) - 1
        if tried and last in stretch.rows and tried[-1] < last and self.found[tried[-1]]:
            guesses[last] = self._onward(tried[-1], self._finds(stretch), last)
        return guesses

    def _mend(self, stretch: Stretch, retried: set[int]) -> dict[int, Person]:
        """Close in on each short gap from both sides. A miss in it then gets a second try."""
        guesses: dict[int, Person] = {}
        for a, b in pairwise(self._finds(stretch)):
            misses = [row for row in range(a + 1, b) if row in self.found]
            if not misses or self._apart_s(a, b) > COAST_S:
                continue
            edges = [(c + d) // 2 for c, d in ((a, misses[0]), (misses[-1], b)) if self._is_divisible(c, d)]
            if rows := [row for row in edges if row in stretch.rows and row not in self.found]:
                guesses |= {row: self._between(a, b, row) for row in rows}
                continue
            for row in (row for row in misses if row in stretch.rows and row not in retried):
                guess = self._between(a, b, row)
                guesses[row] = guess.moved_to(replace(guess.crop, side_px=_SECOND_TRY * guess.crop.side_px))
        return guesses

    def _bend(self, a: int, b: int, c: int) -> float:
        before, person, after = self.found[a], self.found[b], self.found[c]
        if not (before and person and after):
            return 0.0
        line = before.points_px + self._fraction(a, c, b) * (after.points_px - before.points_px)
        off = np.linalg.norm(person.points_px - line, axis=1) * (person.score > person.score.max() / 2)
        return float(np.sort(off[_WATCHED])[-2:].mean()) / person.size_px

    def _person(self, row: int) -> Person:
        person = self.found[row]
        assert person
        return person

    def _apart_s(self, a: int, b: int) -> float:
        return abs(float(self.times_s[b] - self.times_s[a]))

    def _is_divisible(self, a: int, b: int) -> bool:
        """Whether a frame between two rows would be about within the top rate."""
        return round(self._apart_s(a, b) * TOP_RATE_HZ) > 1

    def _fraction(self, a: int, b: int, row: int) -> float:
        return float((self.times_s[row] - self.times_s[a]) / (self.times_s[b] - self.times_s[a]))

    def _between(self, a: int, b: int, row: int) -> Person:
        before, after = self._person(a), self._person(b)
        crop = self._crop_between(a, before.crop, b, after.crop, row)
        return (before if self._apart_s(a, row) < self._apart_s(row, b) else after).moved_to(crop)

    def _crop_between(self, a: int, at_a: Crop, b: int, at_b: Crop, row: int) -> Crop:
        crop = at_a.towards(at_b, self._fraction(a, b, row))
        return replace(crop, centre_px=crop.centre_px + self.sway_px(a, b, row))

    def _place(self, other: PersonTrack, row: int) -> Crop | None:
        """Where someone else is."""
        if len(near := other.around(row)) < 2:
            return other.crop_at(row)
        return self._crop_between(near[0].row, near[0].person.crop, near[1].row, near[1].person.crop, row)

    def _onward(self, near: int, finds: Sequence[int], row: int) -> Person:
        """The person of `near`, carried on to `row` at the pace that they had on its other side."""
        place = bisect_left(finds, near)
        behind = finds[:place][::-1] if row > near else finds[place + 1 :]
        behind = [far for far in behind if self._apart_s(far, near) < _LONGEST_SPAN_S]
        person = self._person(near)
        if not behind:
            return person
        far = next((far for far in behind if self._apart_s(far, near) >= _PACE_S), behind[-1])
        return person.moved_to(replace(person.crop, centre_px=self._between(far, near, row).crop.centre_px))

    def _is_in_reach(self, row: int, source: int) -> bool:
        near = any(self._apart_s(track.nearest(row).row, row) < REACH_S for track in self.tracks)
        return near and self._apart_s(source, row) < COAST_S

    def _trust(self, picture: Picture, person: Person, expected: Crop, others: Sequence[PersonTrack]) -> float:
        """The network reports whoever is in the crop, so place, size and clothes all have to fit.

        Zero where they do not. Its own scores stay high on a half-hidden body, whose colours give it away.
        """
        crop, row = person.crop, picture.index
        in_picture = (crop.centre_px > 0).all() and (crop.centre_px < picture.info.size_px).all()
        if not (in_picture and expected.is_near(crop, _IN_PLACE, SAME_SIZE)):
            return 0.0
        looks = appearance(picture, person.points_px)
        nearby = [detection.appearance for track in self.tracks for detection in track.around(row)]
        alike = max(likeness(looks, known) for known in nearby + [track.appearance for track in self.tracks])
        is_detected = any(track.crop_at(row) for track in self.tracks)
        for other in others:
            if not (place := self._place(other, row)) or place.shift_to(crop) > _IN_PLACE:
                continue
            if not place.is_near(crop, *_ON_ANOTHER):
                allowed = PLAINLY_MORE_ALIKE  # The network also makes a small body of part of a large one.
            elif not is_detected:
                allowed = -PLAINLY_MORE_ALIKE  # The finder sees only them, so the athlete is likely behind them.
            else:
                is_nearer = place.shift_to(crop) < _NEARER_ANOTHER * expected.shift_to(crop)
                allowed = _ABOUT_AS_ALIKE if is_nearer else _MORE_ALIKE
            if likeness(looks, other.appearance) - alike > allowed:
                return 0.0
        return float(np.interp(alike, *_TRUST, left=0))


def without_islands(found: Mapping[int, Person | None], times_s: Array) -> dict[int, Person | None]:
    """A moment of finds, too far from the others to have been followed from them, is as often someone else."""
    rows = np.array(sorted(row for row, person in found.items() if person), int)
    spells = np.split(rows, np.flatnonzero(np.diff(times_s[rows]) > COAST_S) + 1)
    islands = [spell for spell in spells if len(spell) and np.ptp(times_s[spell]) < COAST_S]
    return {**found, **{int(row): None for spell in islands if len(islands) < len(spells) for row in spell}}


def _foot_travel(before: Person, after: Person) -> float:
    """How far the faster ankle has moved about the hips."""
    moved_px = np.linalg.norm(rooted(after.points_px) - rooted(before.points_px), axis=1)
    return float(moved_px[ANKLES].max()) / before.size_px


def _is_trusted(detected: Person) -> bool:
    """The finder mistakes which way up a tumbling athlete is, so the frames around say that better."""
    return detected.confidence > _SURE and abs(detected.crop.angle) < _UPRIGHT
