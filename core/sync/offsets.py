"""Put all views on one clock, joining the best-matched pairs first."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from kinefuse.core.skeleton import ARMS, LEGS, swapped_order
from kinefuse.core.sync.matching import MotionSignal, Sketch, likeness, match
from kinefuse.core.sync.series import KeypointSeries

SKETCH_HZ = 30
SLOW_MOTIONS = (1 / 2, 1 / 4, 1 / 5, 1 / 8)
CLEAR_SIMILARITY, SURE = 0.7, 0.6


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


def find_offsets(
    all_series: Sequence[KeypointSeries],
    sketches: Sequence[Sketch],
    sketch: Callable[[KeypointSeries], Sketch],
    given_s: Mapping[int, float],
) -> dict[int, Placement]:
    """Place the largest set of views that show one movement, by index; the first of them starts at zero.

    `sketches` is what `sketch` gives for each track. `given_s` has offsets after view 0 that the user set.
    """
    signals = [MotionSignal.of(series, poses) for series, poses in zip(all_series, sketches, strict=True)]
    alike = {(a, b): likeness(signals[a], signals[b]) for a, b in combinations(range(len(all_series)), 2)}
    groups = [{index: Placement()} for index in range(1, len(all_series)) if index not in given_s]
    groups.insert(0, {index: Placement(offset) for index, offset in given_s.items()} | {0: Placement()})

    @cache
    def variants(view: int) -> list[tuple[MotionSignal, float]]:
        """The view as it would be with swapped limbs put right, or with slow motion undone, and its time scale."""
        swapped = [all_series[view].reordered(slice(None), swapped_order(group)) for group in (LEGS, ARMS)]
        quicker = [(MotionSignal.of(all_series[view], sketches[view], scale), scale) for scale in SLOW_MOTIONS]
        return [
            (signal, scale)
            for signal, scale in [(MotionSignal.of(x, sketch(x)), 1.0) for x in swapped] + quicker
            if signal.seconds > 0.5
        ]

    def link(a: int, b: int) -> Placement | None:
        """From b's time to a's."""
        best, scale_a, scale_b = match(signals[a], signals[b], alike[a, b]), 1.0, 1.0
        if not best.same or best.confidence < SURE:
            pairs = [(x, (signals[b], 1.0)) for x in variants(a)] + [((signals[a], 1.0), x) for x in variants(b)]
            readings = [(likeness(first[0], second[0]), first, second) for first, second in pairs]
            clear = [
                reading for reading in readings if reading[0].best > max(CLEAR_SIMILARITY, alike[a, b].best + 0.03)
            ]
            for other, first, second in sorted(clear, key=lambda reading: reading[0].cost.min())[:2]:
                found = match(first[0], second[0], other)
                if found.same and (not best.same or found.misfit_m < 0.85 * best.misfit_m):
                    best, scale_a, scale_b = found, first[1], second[1]
        return Placement(best.lag_s / scale_a, scale_b / scale_a, best.confidence) if best.same else None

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
