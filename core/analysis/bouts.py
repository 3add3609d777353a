"""When each run is, in every view, from what goes on in each.

Where anyone runs, a bout is the running with the bent or leaning movement around it, and walking is waiting. Where
nobody does, as on skis, in a gym or in a walking trial, any movement counts, and only absence or long stillness parts
two bouts. The views' bouts are then matched by their spacing, since the cameras were started at different times.
"""

from collections.abc import Callable, Mapping
from itertools import product

import numpy as np

from kinefuse.core.common.arrays import Array, runs, smooth
from kinefuse.core.pose2d.effort import STEP_S, Activity, Effort
from kinefuse.core.settings import NOT_FILMED, Span

SHORT_S = 30.0
"""A recording up to this long is watched whole, and is cut only if it holds several runs."""
PAUSE_S, REST_S = 4.0, 15.0
"""What parts two bouts: this long out of the picture or not running, or this long standing still in it."""
SHORTEST_RUNNING_S, SHORTEST_BOUT_S = 0.45, 0.8
LEAD_S, TAIL_S = 2.0, 1.0
"""Kept before and after a bout. The lead holds the set position and the gun. Together they are less than a pause."""
LEAST_WAITING_S = 10.0
"""A recording's only run is cut out where that spares this much."""
_STEADY_OVER_S, _STEADILY = 0.6, 0.75
"""The standard deviation of a window, and the share of it in which someone must be working."""
_TOGETHER_S = 2.5
"""How far apart the middles of one run's bouts may be in two views, which see different parts of the track."""
_CLEAR_LEAD = 0.25
"""In matched bouts: by how much the best way to line up two views must beat any other."""

Stretches = dict[str, Span]
KnownLag = Callable[[str, str], float | None]
"""When the second view's first frame was taken after the first one's, where that is known."""


def find_stretches(
    activities: Mapping[str, Activity], by_running: bool, set_lag: KnownLag, heard_lag: KnownLag
) -> list[Stretches]:
    """For each run in time order, its stretch of each view's file. Empty where the recording is one run as it is."""
    by_running = by_running and any(bouts(each, True) for each in activities.values())
    found = {name: bouts(each, by_running) for name, each in activities.items()}
    first = max(found, key=lambda name: (len(found[name]), activities[name].length_s))
    lags_s = {first: 0.0}
    for name in found.keys() - {first}:
        lag_s = set_lag(first, name)
        if lag_s is None:
            lag_s = _lag_s(found[first], found[name], activities[first].length_s, activities[name].length_s)
        if lag_s is None:
            lag_s = heard_lag(first, name)
        lags_s |= {} if lag_s is None else {name: lag_s}
    together = _joined(
        [(a + lag_s, b + lag_s) for name, lag_s in lags_s.items() for a, b in found[name]], LEAD_S + TAIL_S
    )
    longest_s = max(each.length_s for each in activities.values())
    if not together or (len(together) == 1 and _is_most_of(together[0], longest_s)):
        return []
    stretches = [{name: _in_file(run, lags_s.get(name), each) for name, each in activities.items()} for run in together]
    if len(together) == 1:  # A short view that could not be placed can only be of this run.
        return [{n: span for n, span in stretches[0].items() if n in lags_s or activities[n].length_s > SHORT_S}]
    return stretches


def bouts(activity: Activity, by_running: bool) -> list[Span]:
    """Each from as early as it may have begun unnoticed, which it cannot while nothing stirred."""
    found, stirs = _bouts(activity.effort, by_running), _spans(~np.isin(activity.effort, [Effort.ABSENT, Effort.STILL]))
    earliest_s = [0.0, *(stop + PAUSE_S for _, stop in found)]
    return [
        (min(start, max(start - activity.late_s, free_s, *(a for a, _ in stirs if a <= start))), stop)
        for (start, stop), free_s in zip(found, earliest_s, strict=False)
    ]


def _bouts(effort: Array, by_running: bool) -> list[Span]:
    if by_running:
        cores = [span for span in _spans(effort == Effort.RUNNING) if span[1] - span[0] > SHORTEST_RUNNING_S]
        # Seen from above or from near, a walker too looks bent for a part of each step.
        working = smooth((effort >= Effort.WORKING).astype(float), _STEADY_OVER_S / STEP_S) > _STEADILY
        active = _joined(_spans(working | (effort == Effort.RUNNING)), PAUSE_S)
        return [(a, b) for a, b in active if any(a <= start < b for start, _ in cores)]
    found = []
    for start, stop in _joined(_spans(effort >= Effort.STILL), PAUSE_S):
        moving = _joined([(a, b) for a, b in _spans(effort >= Effort.EASY) if start <= a < stop], REST_S)
        moving = [(a, b) for a, b in moving if b - a > SHORTEST_BOUT_S]
        # Where it is the only thing that they do, holding still may be the exercise.
        found += moving if len(moving) > 1 else [(start, stop)] * (stop - start > SHORTEST_BOUT_S)
    return found


def _spans(mask: Array) -> list[Span]:
    return [(start * STEP_S, stop * STEP_S) for start, stop in runs(mask)]


def _joined(spans: list[Span], gap_s: float) -> list[Span]:
    joined: list[Span] = []
    for start, stop in sorted(spans):
        if joined and start - joined[-1][1] < gap_s:
            joined[-1] = joined[-1][0], max(stop, joined[-1][1])
        else:
            joined.append((start, stop))
    return joined


def _lag_s(ours: list[Span], theirs: list[Span], our_length_s: float, their_length_s: float) -> float | None:
    """None where two ways to match the bouts are about as good, as with one clip against a recording of many runs."""
    if not (ours and theirs):
        return None
    lags_s = np.mean(ours, axis=1)[:, None] - np.mean(theirs, axis=1)

    def agreement(lag_s: float) -> float:
        matched = np.exp(-(((lags_s - lag_s) / _TOGETHER_S) ** 2)).max(0).sum()
        both_filming_s = min(our_length_s, lag_s + their_length_s) - max(0.0, lag_s)
        return float(matched + both_filming_s / min(our_length_s, their_length_s))

    def pairs(lag_s: float) -> set[tuple[Span, Span]]:
        return {(a, b) for a, b in product(ours, theirs) if b[0] + lag_s < a[1] and a[0] < b[1] + lag_s}

    best, *others = sorted(lags_s.ravel().tolist(), key=agreement, reverse=True)
    rival = next((lag_s for lag_s in others if not pairs(lag_s) & pairs(best)), None)
    if rival is not None and agreement(best) - agreement(rival) < _CLEAR_LEAD:
        return None
    return float(np.median(lags_s[np.abs(lags_s - best) < _TOGETHER_S]))


def _is_most_of(run: Span, length_s: float) -> bool:
    return length_s <= SHORT_S or length_s - (run[1] - run[0] + LEAD_S + TAIL_S) < LEAST_WAITING_S


def _in_file(run: Span, lag_s: float | None, activity: Activity) -> Span:
    if lag_s is None or run[1] < lag_s or run[0] > lag_s + activity.length_s:
        return NOT_FILMED
    start_s, stop_s = max(run[0] - lag_s - LEAD_S, 0), run[1] - lag_s + TAIL_S
    return round(start_s * activity.slowed, 2), round(stop_s * activity.slowed, 2)
