"""One pass through a video, and a second over only what the first left open.

Decoding costs about as much as the network, but the athlete is known only when every view has been seen. So the
first pass already follows whoever is plainly in the lead, and that work is kept if the choice falls on them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.pose2d.detectors.detector import Detector
from kinefuse.core.pose2d.person import Person
from kinefuse.core.pose2d.stretch import VideoStretch
from kinefuse.core.pose2d.tracking.choose import Candidate, clicked_row, led_into
from kinefuse.core.pose2d.tracking.follow import BASE_RATE_HZ, Follower, Stretch, without_islands
from kinefuse.core.pose2d.tracking.search import PersonSearch
from kinefuse.core.pose2d.tracking.tracks import PersonTrack
from kinefuse.core.settings import Pick
from kinefuse.core.video import Picture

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

    stretch: Stretch
    people: Sequence[PersonTrack]


@dataclass
class Survey:
    reader: VideoStretch
    detector: Detector
    pick: Pick | None = None
    search: PersonSearch = field(init=False)
    _parts: list[_Part] = field(default_factory=list)
    _followers: dict[PersonTrack, Follower] = field(default_factory=dict)
    _reached: float = 0.0

    def __post_init__(self) -> None:
        self._times_s = self.reader.capture_times_s
        self.search = PersonSearch(self.detector.finder, self._times_s, self.reader.info.size_px)

    @property
    def decoded_rows(self) -> list[int]:
        return [row for part in self._parts for row in part.stretch.rows]

    def run(self, reporter: Reporter) -> None:
        held, base_s, follow_leader = _Held(), -np.inf, self.pick is None
        picked_row = clicked_row(self.pick, self.reader.times_s) if self.pick else None
        for picture in self.reader.pictures():
            row, now_s = picture.index, self._times_s[picture.index]
            reporter(STAGE, row / len(self.reader))
            is_base = now_s - base_s > BASE_STEP_S or row == picked_row
            base_s = now_s if is_base else base_s
            leader = self.search.leader() if follow_leader else None
            looked = self.search.add(picture, is_base, self.pick if row == picked_row else None)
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

    def finish(self, athlete: Candidate, reporter: Reporter) -> tuple[Candidate, dict[int, Person | None]]:
        """The athlete with any track that following them led into, and where they are on each row that was tried."""
        follower, new, self._reached = self._follower(()), athlete.tracks, 0.0
        with self.reader:
            while new:
                self._take_on(follower, new)
                # Backward too: an athlete who is noticed late was there before.
                for index in (*range(len(self._parts)), *reversed(range(len(self._parts)))):
                    self._revisit(index, follower, reporter)
                athlete = Candidate(tuple(sorted(follower.tracks, key=lambda track: track.span_s)))
                new = led_into(athlete, follower.found, self.search.tracker.tracks, self._times_s)
        return athlete, without_islands(follower.found, self._times_s)

    def _follower(self, tracks: Sequence[PersonTrack]) -> Follower:
        return Follower(self.detector.estimator, self._times_s, tracks, self.search.background.sway_px)

    def _close(self, held: _Held, leader: PersonTrack | None, reporter: Reporter) -> None:
        starts_shot = not self._parts or min(held.pictures) in self.search.background.cuts
        stretch = Stretch(list(held.pictures), held.base_rows, () if starts_shot else self._parts[-1].stretch.rows)
        self._parts.append(_Part(stretch, list(held.people)))
        if leader is not None:
            follower = self._followers.setdefault(leader, self._follower([leader]))
            follower.follow(stretch, held.pictures, [track for track in held.people if track is not leader], reporter)

    def _take_on(self, follower: Follower, tracks: Sequence[PersonTrack]) -> None:
        """Keep what the first pass found of these tracks. A miss stands only where no other of them might mend it."""
        follower.tracks = [*follower.tracks, *tracks]
        for track in tracks:
            if track in self._followers:
                follower.found |= {
                    r: p for r, p in self._followers[track].found.items() if p or r not in follower.found
                }
        if len(follower.tracks) > 1:
            follower.found = {row: person for row, person in follower.found.items() if person}

    def _revisit(self, index: int, follower: Follower, reporter: Reporter) -> None:
        part = self._parts[index]
        stretch = part.stretch
        if later := next((each.stretch for each in self._parts[index + 1 : index + 2] if each.stretch.before), None):
            # Going backward, the rows before its first base row come into reach only now.
            lead_in = later.rows.index(later.base_rows[0]) if later.base_rows else 0
            stretch = replace(stretch, rows=[*stretch.rows, *later.rows[:lead_in]], after=later.rows[lead_in:])
        if follower.has_leads(stretch):
            self._reached = max(self._reached, stretch.rows[0] / len(self.reader))
            reporter(STAGE, self._reached)
            pictures = {row: self.reader.picture(row) for row in stretch.rows}
            follower.follow(
                stretch, pictures, [track for track in part.people if track not in follower.tracks], reporter
            )
