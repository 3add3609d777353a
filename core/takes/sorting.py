"""Shots into takes: by their clocks and sound, and what those leave open by their movement."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product
from statistics import fmean, median

from kinefuse.core.common.limits import MOST_VIEWS
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.takes.cameras import MOST, PATTERN, Camera, find_cameras
from kinefuse.core.takes.clocks import FURTHEST_ZONES_S, USUAL_INTERVAL_S, Pair, chances, overlap
from kinefuse.core.takes.hearing import Hearing
from kinefuse.core.takes.shots import Shot
from kinefuse.core.takes.watching import IDENTICAL, SEEN, Watching

SURE, LIKELY = 0.95, 0.4
"""Probabilities of a pairing by the clocks."""
_HEARD_ODDS, _UNHEARD_ODDS, _SEEN_ODDS = 1000.0, 0.1, 20.0
"""Likelihood ratios: of sounding alike, of not doing so within earshot, and of a movement that scores 1 better."""
_WATCHED = 5
"""So many of a camera's shots are watched to choose between offsets."""
_FAR_LONGER = 5

UNEVEN = "The recording times fit more than one way."
UNHEARD = "These were filmed at one time, but do not sound alike."
ELSEWHERE = "One camera was not showing what it usually does."
FAINT = "These sound alike, but not clearly more than others do."
AGAINST_CLOCKS = "These sound alike, but their recording times differ."
MOVED = "These were paired by the movement alone."


@dataclass(frozen=True)
class Group:
    shots: tuple[Shot, ...]
    doubt: str = ""
    is_heard: bool = False
    """Whether sound bears out any of it."""


@dataclass(frozen=True)
class _Link:
    pair: Pair
    chance: float
    doubt: str


def sort_shots(shots: Sequence[Shot], reporter: Reporter = SILENT, *, watch: bool = True) -> list[Group]:
    """Every shot is in one group. Without `watch`, movement, which takes decoding, is not used."""
    longest_s = _longest_of_one_run_s(shots)
    parts = [[shot for shot in shots if (shot.duration_s > longest_s) == is_long] for is_long in (False, True)]
    return [group for part in parts if part for group in _Sorter(part, reporter, watch).sort()]


def _longest_of_one_run_s(shots: Sequence[Shot]) -> float:
    """A longer shot goes on through several of the others' runs, so it belongs with none of them."""
    if len(shots) < 3:
        return math.inf
    busiest = max(find_cameras(shots), key=lambda camera: len(camera.shots))
    intervals_s = [b.stamp_s - a.stamp_s for a, b in pairwise(busiest.shots) if a.stamp_s and b.stamp_s]
    two_runs_s = 2 * (median(intervals_s) if intervals_s else USUAL_INTERVAL_S)
    return max(two_runs_s, _FAR_LONGER * median(shot.duration_s for shot in shots))


class _Sorter:
    def __init__(self, shots: Sequence[Shot], reporter: Reporter, watch: bool) -> None:
        self.shots, self.reporter, self.watch = shots, reporter, watch
        self.cameras = [session for camera in find_cameras(shots) for session in camera.sessions()]
        self.camera = {shot: camera for camera in self.cameras for shot in camera.shots}
        self.timed = _comparable([camera for camera in self.cameras if camera.is_timed])
        untimed = product((camera for camera in self.cameras if not camera.is_timed), self.cameras)
        cameras = [*self.timed, *untimed, *((each, each) for each in self.cameras)]
        pairs = (pair for a, b in cameras if a is not b or not a.is_sure for pair in product(a.shots, b.shots))
        self.heard = Hearing(pairs, reporter.part(0, 0.5))
        self.group = {shot: Group((shot,)) for shot in shots}
        self.aligned: set[frozenset[Camera]] = set()
        """Cameras whose clocks' offset is known."""

    def sort(self) -> list[Group]:
        """The surest links first, so that a doubtful one never takes a sure one's place."""
        links = [link for a, b in self.timed for link in self._by_clocks(a, b)] + list(self._simultaneous())
        links.sort(key=lambda link: (not self.heard(*link.pair), -link.chance))
        for link in links:
            if not link.doubt:
                self._join(*link.pair, "")
        self._join_heard()
        for link in links:
            if not self._clash(*link.pair):
                self._join(*link.pair, link.doubt)
        if self.watch:
            self._join_seen()
        return list({id(group): group for group in map(self.group.__getitem__, self.shots)}.values())

    def _by_clocks(self, one: Camera, other: Camera) -> Iterator[_Link]:
        # A camera with few shots does not show whether it could hear the others.
        shares = [self.heard.matched_share(camera.shots) for camera in (one, other)]
        in_earshot = (min if min(len(one.shots), len(other.shots)) >= PATTERN else max)(shares) >= 0.5

        def by_sound(a: Shot, b: Shot) -> float:
            heard = self.heard(a, b)
            return _HEARD_ODDS if heard else _UNHEARD_ODDS if in_earshot and heard is not None else 1.0

        self.reporter("Comparing the clocks", 0.5)
        found = chances(one.shots, other.shots, by_sound)
        sure = [pair for pair, chance in found.items() if chance > SURE]
        if len(sure) >= PATTERN:
            self.aligned.add(frozenset((one, other)))
        elif one.may_be(other):  # One camera's morning and afternoon line up as well as any two rhythms do.
            return
        elif not sure and max(found.values(), default=0) > LIKELY / 2 and len(found) > 1 and self.watch:
            sample = one.shots[max(len(one.shots) - _WATCHED, 0) // 2 :][:_WATCHED]
            seen = Watching(
                (pair for pair in found if set(pair) & set(sample)), (), self.reporter.part(0.5, 0.7)
            ).scores
            weighed = chances(one.shots, other.shots, lambda a, b: _SEEN_ODDS ** (seen.get((a, b), SEEN) - SEEN))
            found = {pair: min(chance, SURE) for pair, chance in weighed.items()}
        likely = {pair: chance for pair, chance in found.items() if chance > LIKELY}
        unheard = {pair for pair in sure if not self.heard(*pair)}
        elsewhere = one.looking_elsewhere() | other.looking_elsewhere() if unheard else set()
        for pair, chance in likely.items():
            doubt = UNEVEN if chance <= SURE else ""
            if in_earshot and self.heard(*pair) is False:
                doubt = UNHEARD
            elif pair in unheard and elsewhere.intersection(pair):
                doubt = ELSEWHERE
            yield _Link(pair, chance, doubt)

    def _simultaneous(self) -> Iterator[_Link]:
        """Phones of one make that cannot be told apart. Their clocks agree if most of their shots coincide."""
        for camera in self.cameras:
            pairs = [pair for pair in combinations(camera.shots, 2) if not camera.is_sure and overlap(*pair)]
            agree = len({shot for pair in pairs for shot in pair}) >= MOST * len(camera.shots)
            in_earshot = self.heard.matched_share(camera.shots) >= 0.5
            for pair in pairs:
                is_unheard = in_earshot and self.heard(*pair) is False
                yield _Link(pair, SURE, UNHEARD if is_unheard else "" if agree or self.heard(*pair) else UNEVEN)

    def _join_heard(self) -> None:
        joined = []
        for a, b in self.heard.matches:
            across = [self.heard(*pair) for pair in product(self.group[a].shots, self.group[b].shots)]
            if self._clash(a, b):
                continue
            against = frozenset((self.camera[a], self.camera[b])) in self.aligned
            if across.count(True) >= across.count(False) and self._join(a, b, AGAINST_CLOCKS if against else ""):
                joined.append((a, b))
        for a, b in joined:
            if not self.heard.is_clear(a, b, (group := self.group[a]).shots):
                self._set(replace(group, doubt=group.doubt or FAINT))

    def _join_seen(self) -> None:
        """Shots with no time that are still alone. Where sound has placed most others, it has to agree faintly."""
        sound_tells = self.heard.matched_share(self.shots) >= MOST
        usual = median(len(self.group[shot].shots) for shot in self.shots)

        def may_pair(a: Shot, b: Shot) -> bool:
            if not (sound_tells and self.heard.is_audible(a) and self.heard.is_audible(b)):
                return True
            return self.heard.is_faint(a, b) and len(self.group[b].shots) < usual and not self._clash(a, b)

        alone = [shot for shot in self.shots if shot.stamp_s is None and len(self.group[shot].shots) == 1]
        pairs = (pair for pair in product(alone, self.shots) if may_pair(*pair))
        seen = Watching(pairs, self.cameras, self.reporter.part(0.7, 1))
        # Average linkage: the two groups that are most alike, for as long as any are.
        scores = {pair: score for pair, score in seen.scores.items() if score > SEEN and pair[0].path < pair[1].path}
        while scores := {pair: score for pair in scores if (score := self._seen_together(pair, seen)) > SEEN}:
            self.reporter.check()
            self._join(*max(scores, key=scores.__getitem__), MOVED)

    def _seen_together(self, pair: Pair, seen: Watching) -> float:
        one, other = (self.group[shot].shots for shot in pair)
        if not self._can_join(one, other):
            return 0.0
        for a, b in product(one, other):
            # One camera's runs look more alike than one run's views.
            if (self._seem_one_camera(a, b) or a.shares_scenery(b)) and seen.correlations.get((a, b), 0) < IDENTICAL:
                return 0.0
        return fmean(seen.scores[each] for each in product(one, other) if each in seen.scores)

    def _clash(self, a: Shot, b: Shot) -> bool:
        """Whether joining their groups would put two of one camera's runs together."""
        pairs = product(self.group[a].shots, self.group[b].shots)
        return any(self._seem_one_camera(*pair) and not (self.heard(*pair) or overlap(*pair)) for pair in pairs)

    def _seem_one_camera(self, a: Shot, b: Shot) -> bool:
        """One that has most of the day's shots is several that could not be told apart."""
        return self.camera[a] is self.camera[b] and len(self.camera[a].shots) < MOST * len(self.shots)

    def _can_join(self, one: tuple[Shot, ...], other: tuple[Shot, ...]) -> bool:
        cameras = [{self.camera[shot].origin for shot in shots if self.camera[shot].is_sure} for shots in (one, other)]
        return one is not other and len(one) + len(other) <= MOST_VIEWS and not cameras[0] & cameras[1]

    def _join(self, a: Shot, b: Shot, doubt: str) -> bool:
        one, other = self.group[a], self.group[b]
        if can_join := self._can_join(one.shots, other.shots):
            shots = tuple(sorted(one.shots + other.shots, key=lambda shot: shot.path))
            is_heard = one.is_heard or other.is_heard or bool(self.heard(a, b))
            self._set(Group(shots, one.doubt or other.doubt or doubt, is_heard))
        return can_join

    def _set(self, group: Group) -> None:
        self.group.update(dict.fromkeys(group.shots, group))


def _comparable(cameras: Sequence[Camera]) -> list[tuple[Camera, Camera]]:
    """Those of one day. A camera that has no other on its day may have a clock that was never set."""
    others = [(a, b) for a, b in combinations(cameras, 2) if not (a.origin is b.origin and a.is_sure)]
    near = [(a, b) for a, b in others if abs(a.start_s - b.start_s) < FURTHEST_ZONES_S]
    placed = {camera for pair in near for camera in pair}
    return near + [(a, b) for a, b in others if not (a in placed and b in placed) and not a.may_be(b)]
