"""Put all views on one clock, joining the best-matched pairs first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from kinefuse.core.arrays import Array
from kinefuse.core.clock.matching import Likeness, Signal, likeness, match
from kinefuse.core.clock.track import Track
from kinefuse.core.skeleton import ARMS, LEGS

SLOW_MOTIONS = (1 / 2, 1 / 4, 1 / 5, 1 / 8)
CLEAR_SIMILARITY, FAIR_SIMILARITY = 0.92, 0.75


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


@dataclass(frozen=True)
class _Reading:
    """One way to compare two views, with the time scale that each is taken to have."""

    a: Signal
    b: Signal
    alike: Likeness
    scale_a: float = 1.0
    scale_b: float = 1.0

    @classmethod
    def of(cls, a: Signal, b: Signal, scale_a: float = 1.0, scale_b: float = 1.0) -> "_Reading":
        return cls(a, b, likeness(a, b), scale_a, scale_b)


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
        """From b's time to a's. A pair that is not clearly alike may have swapped limbs, or be in slow motion."""
        best = _Reading(signals[a], signals[b], alike[a, b])
        if best.alike.best < CLEAR_SIMILARITY:
            swaps = [_Reading.of(signals[a], signals[b].swapped(group)) for group in (LEGS, ARMS)]
            best = min([best, *swaps], key=lambda reading: reading.alike.cost.min() + 0.15 * (reading is not best))
        if best.alike.best < FAIR_SIMILARITY:
            fast = [(scale, *(Signal.of(tracks[i], *poses[i], scale) for i in (a, b))) for scale in SLOW_MOTIONS]
            rescaled = [_Reading.of(one, signals[b], scale, 1) for scale, one, _ in fast if one.seconds > 0.5]
            rescaled += [_Reading.of(signals[a], one, 1, scale) for scale, _, one in fast if one.seconds > 0.5]
            clear = [
                reading for reading in rescaled if reading.alike.best > max(FAIR_SIMILARITY, best.alike.best + 0.15)
            ]
            best = max([best, *clear], key=lambda reading: reading.alike.best)
        found = match(best.a, best.b, best.alike)
        return (
            Placement(found.lag_s / best.scale_a, best.scale_b / best.scale_a, found.confidence) if found.same else None
        )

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
