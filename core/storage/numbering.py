"""Which of a take's runs is which, and what each is called."""

from collections.abc import Mapping, Sequence

from kinefuse.core.analysis.search import run_title
from kinefuse.core.settings import NOT_FILMED, Settings, Span

Stretches = Mapping[str, Span]
SAME_STRETCH = 0.5
"""Two runs are in one heat where they share this much of the shorter one, in some view."""


def overlap(one: Stretches, other: Stretches) -> float:
    """As a share of the shorter, in the view where it is greatest. No stretches are the whole recording."""
    if not (one and other):
        return float(not one and not other)
    pairs = [(one[name], other[name]) for name in one.keys() & other.keys()]
    return max(
        (
            (min(a[1], b[1]) - max(a[0], b[0])) / min(a[1] - a[0], b[1] - b[0])
            for a, b in pairs
            if a[1] > a[0] and b[1] > b[0]
        ),
        default=0.0,
    )


def numbered(found: Sequence[Stretches], known: Mapping[int, Settings]) -> dict[int, Stretches]:
    """The found runs by number. A known run takes the one that it overlaps, or the first if it has no stretch."""
    matched = {}
    for number, settings in known.items():
        best = max(found, key=lambda each: overlap(each, settings.stretches_s), default={})
        if settings.stretches_s and overlap(best, settings.stretches_s) > SAME_STRETCH:
            matched[number] = best
    new = [each for each in found if each not in matched.values()]
    unplaced = [number for number, settings in known.items() if not (settings.stretches_s or settings.whole)]
    if unplaced and new:
        matched |= dict.fromkeys(unplaced, new.pop(0))
    return matched | dict(enumerate(new, max(known) + 1))


def heats(runs: Mapping[int, Settings]) -> list[list[int]]:
    """The runs in time order, with those that were run together in one list. A second runner is one who was clicked."""
    groups: list[list[int]] = []
    for number, settings in runs.items():
        together = (each for each in groups if overlap(runs[each[0]].stretches_s, settings.stretches_s) > SAME_STRETCH)
        if not settings.picks or (group := next(together, None)) is None:
            groups.append([number])
        else:
            group.append(number)
    starts = [
        {name: span[0] for name, span in runs[each[0]].stretches_s.items() if span != NOT_FILMED} for each in groups
    ]
    common = sorted(set.intersection(*map(set, starts)))[:1] if starts else []
    return sorted(groups, key=lambda group: [starts[groups.index(group)][name] for name in common])


def titles(runs: Mapping[int, Settings]) -> dict[int, str]:
    """In time order."""
    groups = heats(runs)
    return {
        number: run_title(heat, len(groups), lane, len(group))
        for heat, group in enumerate(groups)
        for lane, number in enumerate(group)
    }
