"""Put all views on one clock, joining the best-matched pairs first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from kinefuse.core.arrays import Array
from kinefuse.core.clock.matching import Likeness, Signal, likeness, match
from kinefuse.core.clock.track import Track

SLOW_MOTIONS = (1 / 2, 1 / 4, 1 / 5, 1 / 8)
CLEAR_SIMILARITY = 0.75


@dataclass(frozen=True)
class Placement:
    """Shared time is `offset_s + scale * track time`."""

    offset_s: float = 0.0
    scale: float = 1.0
    confidence: float = 1.0

    def then(self, outer: "Placement") -> "Placement":
        return Placement(
            outer.offset_s + outer.scale * self.offset_s,
            outer.scale * self.scale,
            min(self.confidence, outer.confidence),
        )

    def inverse(self) -> "Placement":
        return Placement(-self.offset_s / self.scale, 1 / self.scale, self.confidence)


def synchronise(
    tracks: Sequence[Track], poses: Sequence[tuple[Array, Array]], given_s: Mapping[int, float]
) -> dict[int, Placement]:
    """Place the largest set of views that show one movement, by index; the first of them starts at zero.

    `poses` has each view's times and person-frame poses. `given_s` has offsets after view 0 that the user set.
    """
    signals = [Signal.of(track, *pose) for track, pose in zip(tracks, poses, strict=True)]
    alike = {(a, b): likeness(signals[a], signals[b]) for a, b in combinations(range(len(tracks)), 2)}
    groups = [{index: Placement()} for index in range(1, len(tracks)) if index not in given_s]
    groups.insert(0, {index: Placement(offset) for index, offset in given_s.items()} | {0: Placement()})

    def link(a: int, b: int) -> Placement | None:
        """From b's time to a's."""
        options: list[tuple[Likeness, Signal, Signal, float, float]] = [(alike[a, b], signals[a], signals[b], 1, 1)]
        for scale in SLOW_MOTIONS if alike[a, b].best < CLEAR_SIMILARITY else ():
            fast_a, fast_b = (Signal.of(tracks[i], *poses[i], scale) for i in (a, b))
            for first, second, *scales in ((fast_a, signals[b], scale, 1), (signals[a], fast_b, 1, scale)):
                if min(first.seconds, second.seconds) > 0.5:
                    other = likeness(first, second)
                    if other.best > max(CLEAR_SIMILARITY, alike[a, b].best + 0.15):
                        options.append((other, first, second, scales[0], scales[1]))
        best, first, second, scale_a, scale_b = max(options, key=lambda option: option[0].best)
        found = match(first, second, best)
        return Placement(found.lag_s / scale_a, scale_b / scale_a, found.confidence) if found.same else None

    for a, b in sorted(alike, key=lambda pair: -alike[pair].best):
        group_a, group_b = (next(group for group in groups if index in group) for index in (a, b))
        if group_a is not group_b and (found := link(a, b)):
            into_a = group_b[b].inverse().then(found).then(group_a[a])
            group_a.update({index: place.then(into_a) for index, place in group_b.items()})
            groups.remove(group_b)

    kept = max(groups, key=lambda group: (len(group), sum(signals[index].seconds for index in group) // 1))
    # The view that plays fastest is taken to run in real time.
    first, fastest = kept[min(kept)], max(place.scale for place in kept.values())
    to_take = Placement(-first.offset_s / fastest, 1 / fastest, first.confidence)
    return {index: kept[index].then(to_take) for index in sorted(kept)} | {
        min(kept): Placement(0, first.scale / fastest)
    }
