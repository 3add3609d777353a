"""Put all views on one clock, joining the best-matched pairs first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

import numpy as np

from kinefuse.core.sync.pairs import Candidate, Link, Pair

SKETCH_HZ = 30
LIKELY, SURE = 0.5, 0.75
"""Views are fused if they are more likely in step than not. Under SURE the coach is asked to check."""
UNSEEN_LOG_ODDS = -4.0
"""Of a placement that one pair of views suggests, in a pair that found nothing there."""


@dataclass(frozen=True)
class Placement:
    """Shared time is `offset_s + scale * track time`."""

    offset_s: float = 0.0
    scale: float = 1.0
    confidence: float = 1.0
    mirrored: bool = False
    """Against the other views."""
    only_by: str | None = None
    """As in `Link`."""

    def then(self, outer: "Placement") -> "Placement":
        return Placement(
            outer.offset_s + outer.scale * self.offset_s,
            outer.scale * self.scale,
            self.confidence * outer.confidence,
            self.mirrored != outer.mirrored,
            self.only_by or outer.only_by,
        )

    def inverse(self) -> "Placement":
        return replace(self, offset_s=-self.offset_s / self.scale, scale=1 / self.scale)

    @property
    def bare(self) -> "Placement":
        """Without its doubts, to change from one clock to another."""
        return replace(self, confidence=1.0, only_by=None)


Group = dict[int, Placement]


@dataclass(frozen=True)
class _Proposal:
    """From one group's time to another's."""

    placement: Placement
    log_odds: float
    within_s: float

    def is_in_step_with(self, other: "_Proposal") -> bool:
        one, two = self.placement, other.placement
        return bool(np.isclose(one.scale, two.scale)) and abs(one.offset_s - two.offset_s) <= self.within_s


def find_offsets(views: Sequence[Candidate], given_s: Mapping[int, float]) -> tuple[Group, dict[tuple[int, int], Pair]]:
    """Place the largest set of views that show one moment, by index; the first of them starts at zero.

    `given_s` has offsets after view 0 that the user set. Also gives the pairs, which know why a view is left out.
    """
    pairs = {(a, b): Pair(views[a], views[b]) for a, b in combinations(range(len(views)), 2)}
    groups = [{index: Placement()} for index in range(1, len(views)) if index not in given_s]
    groups.insert(0, {index: Placement(offset) for index, offset in given_s.items()} | {0: Placement()})

    def join(first: Group, second: Group, placement: Placement) -> None:
        first.update({index: place.then(placement) for index, place in second.items()})
        groups.remove(second)

    def proposals(first: Group, second: Group, a: int, b: int) -> list[_Proposal]:
        both_known = all(any(views[index].rate_known for index in group) for group in (first, second))
        found = [_proposal(link, first[a], second[b], a > b) for link in pairs[min(a, b), max(a, b)].links]
        return [each for each in found if not both_known or _keeps_rates(each.placement, first, second, views)]

    for a, b in sorted(pairs, key=lambda pair: -pairs[pair].similarity):
        first, second = (next(group for group in groups if index in group) for index in (a, b))
        if first is not second and (best := _likeliest([proposals(first, second, a, b)])).confidence >= SURE:
            join(first, second, best)
    while len(groups) > 1:  # What no one pair is sure of, all pairs between two groups may be.
        offers = [
            (first, second, _likeliest([proposals(first, second, a, b) for a, b in product(first, second)]))
            for first, second in combinations(groups, 2)
        ]
        offer = max(offers, key=lambda each: each[2].confidence)
        if offer[2].confidence < LIKELY:
            break
        join(*offer)

    kept = max(groups, key=lambda group: (len(group), sum(views[index].plain.signal.seconds for index in group) // 1))
    return _on_take_clock(kept, views), pairs


def _proposal(link: Link, first: Placement, second: Placement, backwards: bool) -> _Proposal:
    between = Placement(link.offset_s, link.scale, 1.0, link.mirrored, link.only_by)
    placement = second.bare.inverse().then(between.inverse() if backwards else between).then(first.bare)
    return _Proposal(placement, link.log_odds, link.within_s)


def _keeps_rates(placement: Placement, first: Group, second: Group, views: Sequence[Candidate]) -> bool:
    one, other = (next(x.scale for index, x in group.items() if views[index].rate_known) for group in (first, second))
    return bool(np.isclose(one, other * placement.scale))


def _likeliest(by_pair: Sequence[Sequence[_Proposal]]) -> Placement:
    """With its probability. Pairs share a view and its errors, so n of them count as the square root of n."""
    distinct: list[_Proposal] = []
    for proposal in sorted((each for pair in by_pair for each in pair), key=lambda each: -each.log_odds):
        mirrored = proposal.placement.mirrored
        if not any(each.is_in_step_with(proposal) and each.placement.mirrored == mirrored for each in distinct):
            distinct.append(proposal)
    if not distinct:
        return Placement(confidence=0.0)

    def said(pair: Sequence[_Proposal], of: _Proposal) -> float:
        alike = [x.log_odds for x in pair if of.is_in_step_with(x) and x.placement.mirrored == of.placement.mirrored]
        return float(np.logaddexp.reduce(alike)) if alike else UNSEEN_LOG_ODDS

    # Views that never see the athlete together say nothing of each other.
    telling = [pair for pair in by_pair if pair]
    odds = np.array([sum(said(pair, each) for pair in telling) for each in distinct]) / np.sqrt(len(telling))
    chances = np.exp(odds - np.logaddexp.reduce([0, *odds]))
    top = distinct[int(odds.argmax())]
    in_step = [top.is_in_step_with(each) for each in distinct]
    return replace(top.placement, confidence=float(chances[in_step].sum()))


def _on_take_clock(group: Group, views: Sequence[Candidate]) -> Group:
    """At the pace of a view whose rate is known, or else of the one that plays fastest."""
    known = [place.scale for index, place in group.items() if views[index].rate_known]
    first, real = group[min(group)], known[0] if known else max(place.scale for place in group.values())
    to_take = Placement(-first.offset_s / real, 1 / real, first.confidence, first.mirrored, first.only_by)
    placed = {index: group[index].then(to_take) for index in sorted(group)}
    return placed | {min(group): Placement(0, first.scale / real)}
