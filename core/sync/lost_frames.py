"""Frames that a file lacks although its times run on evenly: the athlete leaps ahead. Another view tells how many."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kinefuse.core.common.arrays import dot, known_median, unit
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.time_map import CLOCK_UNCERTAIN
from kinefuse.core.settings import SlowMotion
from kinefuse.core.sync.matching import GRID_HZ, likeness
from kinefuse.core.sync.pairs import Candidate, Pair
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.stalls import emptied, file_stretch_s

AROUND = 4
"""The steps on either side that say how the joints were moving."""
LEAP, LEAST_LEAP_M = 1.7, 0.025
"""The usual joint moves this many times faster than in any step around, and this much further than it should.

A change of frame rate drops single frames all through a file and keeps its clock right, and does not stand out so."""
ONWARD, ONWARD_SHARE = 0.5, 0.7
"""A leap with no view to check it is believed if this share of the joints go on their way, by this cosine."""
MOST_LEAPS, LONGEST_LOSS_S, TRIED_COUNTS = 4, 0.4, 3
WATCHED_S = 0.15
"""The other view must see this much on either side of the leap."""
LOST_LOG_ODDS, ONWARD_LOG_ODDS = -2.0, 2.0
"""The prior odds that a leap is a loss and not a jolt or a detector's slip: of any, and of one that goes onward."""

MENDED = "{} lacks about {} frames at {:.1f} s. Its clock was corrected, going by {}."
UNCOUNTED = "{} seems to lack some frames at {:.1f} s, so nothing is timed across that moment."


def with_lost_frames(view: Candidate, others: Sequence[Candidate]) -> tuple[Candidate, list[Notice]]:
    """With the lost time put back, as a step that plays too fast."""
    notices, name, file = [], view.series.name, view.series.view.source.name
    for last, following, onward in _leaps(view.series):
        stretch_s, lost, odds = file_stretch_s(view.series, last, following), 0, -np.inf
        if others:
            other = max(others, key=lambda each: likeness(each.plain.signal, view.plain.signal).best)
            if not onward and any(link.log_odds > -LOST_LOG_ODDS for link in Pair(other, view).links):
                continue
            lost, odds = _count(view, other, last, following, ONWARD_LOG_ODDS if onward else LOST_LOG_ODDS)
        if lost and odds > 0:
            view = _lifted(_stretched(view, last, following, lost))
            text = MENDED.format(file, lost, stretch_s[0], other.series.view.source.name)
            notices.append(Notice("lost_frames", text, name, stretch_s))
        elif onward and odds <= 0:
            notices.append(Notice(CLOCK_UNCERTAIN, UNCOUNTED.format(file, stretch_s[0]), name, stretch_s))
    return view, notices


def _leaps(series: KeypointSeries) -> list[tuple[int, int, bool]]:
    """The rows before and after each of the longest leaps, and whether it goes the way that the joints were going."""
    measured = series.view.measured
    rows = np.flatnonzero(series.seen & (True if measured is None else measured))
    if len(rows) < 2 * AROUND + 2:
        return []
    steps_s, moves = np.diff(series.time_s[rows]), np.diff(series.points[rows], axis=0)
    moved_m = known_median(np.linalg.norm(moves, axis=-1), 1) * series.metres[rows[1:]]
    speeds, steps = (sliding_window_view(x, 2 * AROUND + 1) for x in (moved_m / steps_s, steps_s))
    own, usual = speeds[:, AROUND], np.delete(speeds, AROUND, 1).max(1)
    beyond_m = (own - usual) * steps[:, AROUND]
    found = np.flatnonzero((own > LEAP * usual) & (beyond_m > LEAST_LEAP_M) & (steps.max(1) < LONGEST_LOSS_S / 3))
    leaps = []
    for index in np.sort(found[np.argsort(-beyond_m[found])[:MOST_LEAPS]]) + AROUND:
        way = moves[index - AROUND : index].sum(0) + moves[index + 1 : index + 1 + AROUND].sum(0)
        cosines = dot(unit(way), unit(moves[index]))
        onward = (cosines > ONWARD).sum() > ONWARD_SHARE * np.isfinite(cosines).sum()
        leaps.append((int(rows[index]), int(rows[index + 1]), bool(onward)))
    return leaps


def _count(view: Candidate, other: Candidate, last: int, following: int, prior: float) -> tuple[int, float]:
    """The number of lost frames with which the views match best, which may be none, and the log odds of that match."""
    interval_s = view.series.interval_s
    stride = max(1, round(1 / GRID_HZ / interval_s))
    counts = range(stride, round(LONGEST_LOSS_S / interval_s) + 1, stride)
    ways = {lost: _stretched(view, last, following, lost) for lost in counts}
    alike = sorted(ways, key=lambda lost: likeness(other.plain.signal, ways[lost].plain.signal).cost.min())
    ways = {0: view} | {lost: _lifted(ways[lost]) for lost in alike[:TRIED_COUNTS]}
    if not (links := {lost: found[0] for lost, way in ways.items() if (found := Pair(other, way).links)}):
        return 0, -np.inf
    best = max(links, key=lambda lost: links[lost].log_odds + prior * (lost > 0))
    before_s, after_s = links[best].offset_s + links[best].scale * ways[best].series.time_s[[last, following]]
    first_s, last_s = other.series.span_s
    is_watched = first_s + WATCHED_S < before_s and after_s < last_s - WATCHED_S
    return (best, links[best].log_odds) if is_watched else (0, -np.inf)


def _stretched(view: Candidate, last: int, following: int, lost: int) -> Candidate:
    series, parts, factor = view.series, [], 1.0
    start_s, stop_s = map(float, series.view.time_s[[last, following]])
    for part in series.slow_motion:
        factor = part.factor if part.start_s <= start_s < part.stop_s else factor
        parts += [replace(part, stop_s=min(part.stop_s, start_s)), replace(part, start_s=max(part.start_s, stop_s))]
    parts.append(SlowMotion(start_s, stop_s, factor * (following - last) / (following - last + lost)))
    kept = sorted((part for part in parts if part.start_s < part.stop_s), key=lambda part: part.start_s)
    later = replace(emptied(series, slice(last + 1, following)), slow_motion=tuple(kept))
    sketch = replace(view.sketch, time_s=np.interp(view.sketch.time_s, series.time_s, later.time_s))
    return replace(view, series=later, sketch=sketch)


def _lifted(view: Candidate) -> Candidate:
    return replace(view, sketch=view.sketcher(view.series))
