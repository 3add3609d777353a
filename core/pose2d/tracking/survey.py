"""One pass through a video, and a second over only what the first left open.

Decoding costs about as much as the network, but the athlete is known only when every view has been seen. So the
first pass already follows whoever is plainly in the lead, and that work is kept if the choice falls on them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.pose2d.detectors.detector import Detector
from kinefuse.core.pose2d.person import Person
from kinefuse.core.pose2d.tracking.choose import Candidate
from kinefuse.core.pose2d.tracking.follow import BASE_RATE_HZ, Follower, Stretch
from kinefuse.core.pose2d.tracking.search import PersonSearch
from kinefuse.core.pose2d.tracking.tracks import PersonTrack
from kinefuse.core.video import FrameReader, Picture

STAGE = "Following the athlete"
HELD_BYTES = 160e6
"""The most decoded video that one view keeps at a time."""
_LONGEST_STRETCH_S = 1.5
BASE_STEP_S = 0.88 / BASE_RATE_HZ
"""A little short, so that a rate just above a multiple of the base rate does not skip one frame more."""
_FULL_AT_DETECTION, _FULL_AT_BASE, _OVERFULL = 0.55, 0.9, 2.0
"""How full a stretch must be to end on a frame with detections, on a base frame, and on any."""


@dataclass
class _Held:
    """The stretch that is being gathered."""

    pictures: dict[int, Picture] = field(default_factory=dict)
    base_rows: list[int] = field(default_factory=list)
    people: dict[PersonTrack, None] = field(default_factory=dict)

    def add(self, picture: Picture, is_base: bool, people: Sequence[PersonTrack]) -> None:
        self.pictures[picture.index] = picture
        if is_base:
            self.base_rows.append(picture.index)
        self.people |= dict.fromkeys(people)

    def fullness(self, times_s: Array) -> float:
        first, last = min(self.pictures), max(self.pictures)
        by_size = len(self.pictures) * self.pictures[last].bytes_held / HELD_BYTES
        return max(by_size, float(times_s[last] - times_s[first]) / _LONGEST_STRETCH_S)


@dataclass(frozen=True)
class _Part:
    """What is remembered of a stretch once its pictures are gone."""

    rows: Sequence[int]
    base_rows: Sequence[int]
    before: Sequence[int]
    people: Sequence[PersonTrack]
    followed: PersonTrack | None


@dataclass
class Survey:
    reader: FrameReader
    detector: Detector
    search: PersonSearch = field(init=False)
    _parts: list[_Part] = field(default_factory=list)
    _followers: dict[PersonTrack, Follower] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._times_s = self.reader.capture_times_s
        self.search = PersonSearch(self.detector.finder, self._times_s, self.reader.info.size_px)

    @property
    def decoded_rows(self) -> list[int]:
        return [row for part in self._parts for row in part.rows]

    def run(self, reporter: Reporter, follow_leader: bool = True) -> None:
        held, base_s = _Held(), -np.inf
        for picture in self.reader.pictures():
            row, now_s = picture.index, self._times_s[picture.index]
            reporter(STAGE, row / len(self.reader))
            is_base = now_s - base_s > BASE_STEP_S
            base_s = now_s if is_base else base_s
            leader = self.search.leader() if follow_leader else None
            looked = self.search.add(picture, is_base)
            if held.pictures and self.search.background.cuts[-1:] == [row]:
                self._close(held, leader, reporter)
                held = _Held()
            held.add(picture, is_base, self.search.tracker.live)
            full = held.fullness(self._times_s)
            # Ending on a detection lets the crops of the whole stretch be interpolated.
            if (looked and full > _FULL_AT_DETECTION) or (is_base and full > _FULL_AT_BASE) or full > _OVERFULL:
                self._close(held, self.search.leader() if follow_leader else None, reporter)
                held = _Held()
        if held.pictures:
            self._close(held, self.search.leader() if follow_leader else None, reporter)

    def finish(self, athlete: Candidate, reporter: Reporter) -> dict[int, Person | None]:
        """The athlete on each row that was tried."""
        follower = Follower(self.detector.estimator, self._times_s, athlete.tracks)
        for track in athlete.tracks:
            if track in self._followers:
                found = self._followers[track].found
                follower.found |= {row: p for row, p in found.items() if p or row not in follower.found}
        with self.reader:
            for part in self._parts:
                reporter(STAGE, part.rows[0] / len(self.reader))
                if self._is_open(part, follower):
                    self._revisit(part, (), follower, reporter)
            # An athlete who is noticed late was there before.
            for part, following in reversed(list(pairwise(self._parts))):
                first = next((follower.found.get(row) for row in following.base_rows[:1]), None)
                if following.before and first and not any(row in follower.found for row in part.base_rows[-1:]):
                    self._revisit(part, following.rows, follower, reporter)
        return follower.found

    def _close(self, held: _Held, leader: PersonTrack | None, reporter: Reporter) -> None:
        starts_shot = not self._parts or min(held.pictures) in self.search.background.cuts
        before = () if starts_shot else self._parts[-1].rows
        self._parts.append(_Part(list(held.pictures), held.base_rows, before, list(held.people), leader))
        if leader is not None:
            follower = self._followers.setdefault(leader, Follower(self.detector.estimator, self._times_s, [leader]))
            others = [track for track in held.people if track is not leader]
            follower.follow(Stretch(held.pictures, held.base_rows, before), others, reporter)

    def _revisit(self, part: _Part, after: Sequence[int], follower: Follower, reporter: Reporter) -> None:
        for row in part.rows:  # The athlete may have been turned down for standing on their own later track.
            if row in follower.found and follower.found[row] is None:
                del follower.found[row]
        pictures = {row: self.reader.picture(row) for row in part.rows}
        others = [track for track in part.people if track not in follower.tracks]
        follower.follow(Stretch(pictures, part.base_rows, part.before, after), others, reporter)

    def _is_open(self, part: _Part, follower: Follower) -> bool:
        """Whether the athlete is in a stretch where they have not been followed."""
        first, last = part.rows[0], part.rows[-1]
        sighted = {t for t in follower.tracks if any(first <= detection.row <= last for detection in t.around(first))}
        if part.followed in follower.tracks and sighted <= {part.followed}:
            return False
        return bool(sighted) or any(follower.found.get(row) for row in part.before[-1:])
