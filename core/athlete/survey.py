"""One pass through a video, and a second over only what the first left open.

Decoding costs about as much as the network, but the athlete is known only when every view has been seen. So the
first pass already follows whoever is plainly in the lead, and that work is kept if the choice falls on them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from kinefuse.core.athlete.choose import Candidate
from kinefuse.core.athlete.follow import BASE_RATE_HZ, REACH_S, Follower, Stretch
from kinefuse.core.athlete.scout import Scout
from kinefuse.core.athlete.tracks import Track
from kinefuse.core.models.detectors import Detectors
from kinefuse.core.models.person import Person
from kinefuse.core.progress import Reporter
from kinefuse.core.video import FrameReader, Picture

STAGE = "Following the athlete"
HELD_BYTES = 160e6
"""The most decoded video that one view keeps at a time."""
_LONGEST_STRETCH_S = 1.5


@dataclass(frozen=True)
class _Part:
    """What is remembered of a stretch once its pictures are gone."""

    rows: Sequence[int]
    base_rows: Sequence[int]
    previous_row: int
    people: Sequence[Track]
    followed: Track | None


@dataclass
class Survey:
    reader: FrameReader
    detectors: Detectors
    scout: Scout = field(init=False)
    _parts: list[_Part] = field(default_factory=list)
    _followers: dict[Track, Follower] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._times_s = self.reader.capture_times_s
        self.scout = Scout(self.detectors.finder, self._times_s, self.reader.info.size_px)

    @property
    def decoded_rows(self) -> list[int]:
        return [row for part in self._parts for row in part.rows]

    def run(self, reporter: Reporter, follow_leader: bool = True) -> None:
        held: dict[int, Picture] = {}
        base_rows: list[int] = []
        people: dict[Track, None] = {}
        base_s = -np.inf
        for picture in self.reader.pictures():
            row, now_s = picture.index, self._times_s[picture.index]
            reporter(STAGE, row / len(self.reader))
            is_base = now_s - base_s > 0.9 / BASE_RATE_HZ
            looked = self.scout.add(picture, is_base)
            if held and self.scout.background.cuts[-1:] == [row]:
                self._close(held, base_rows, list(people), None, reporter)
                held, base_rows, people = {}, [], {}
            held[row] = picture
            if is_base:
                base_rows.append(row)
                base_s = now_s
                people |= dict.fromkeys(self.scout.live)
            full = max(
                len(held) * picture.bytes_held / HELD_BYTES, (now_s - self._times_s[min(held)]) / _LONGEST_STRETCH_S
            )
            # Ending on a sighting lets the crops of the whole stretch be interpolated.
            if (looked and full > 0.55) or (is_base and full > 0.9) or full > 1.5:
                self._close(held, base_rows, list(people), self.scout.leader() if follow_leader else None, reporter)
                held, base_rows, people = {}, [], dict.fromkeys(self.scout.live)
        if held:
            self._close(held, base_rows, list(people), self.scout.leader() if follow_leader else None, reporter)

    def finish(self, athlete: Candidate, reporter: Reporter) -> dict[int, Person | None]:
        """The athlete on each row that was tried."""
        follower = Follower(self.detectors.landmarker, self._times_s, athlete.tracks)
        for track in athlete.tracks:
            if track in self._followers:
                found = self._followers[track].found
                follower.found |= {row: p for row, p in found.items() if p or row not in follower.found}
        with self.reader:
            for part in self._parts:
                reporter(STAGE, part.rows[0] / len(self.reader))
                if self._is_open(part, follower):
                    pictures = {row: self.reader.picture(row) for row in part.rows}
                    others = [track for track in part.people if track not in athlete.tracks]
                    for row in part.rows:  # The athlete may have been turned down for being on their own later track.
                        if row in follower.found and follower.found[row] is None:
                            del follower.found[row]
                    follower.follow(Stretch(pictures, part.base_rows, part.previous_row), others, reporter)
        return follower.found

    def _close(
        self,
        held: dict[int, Picture],
        base_rows: list[int],
        people: list[Track],
        leader: Track | None,
        reporter: Reporter,
    ) -> None:
        starts_shot = not self._parts or min(held) in self.scout.background.cuts
        part = _Part(list(held), base_rows, -1 if starts_shot else self._parts[-1].rows[-1], people, leader)
        self._parts.append(part)
        if leader is not None:
            follower = self._followers.setdefault(leader, Follower(self.detectors.landmarker, self._times_s, [leader]))
            others = [track for track in people if track is not leader]
            follower.follow(Stretch(held, base_rows, part.previous_row), others, reporter)

    def _is_open(self, part: _Part, follower: Follower) -> bool:
        """Whether the athlete is in a stretch where they have not been followed."""
        first, last = part.rows[0], part.rows[-1]
        sighted = {track for track in follower.tracks if first <= track.around(first)[-1].row <= last}
        if part.followed in follower.tracks and sighted <= {part.followed}:
            return False
        recent = any(0 < self._times_s[first] - t.around(first)[0].time_s < REACH_S for t in follower.tracks)
        return bool(sighted) or (recent and follower.found.get(part.previous_row) is not None)
