"""How many steps or turns the athlete made in view, against how many were measured."""

import numpy as np

from kinefuse.core.common.arrays import Array, bridge, runs, smooth
from kinefuse.core.sports.result import Coverage, Row
from kinefuse.core.sports.trial import Trial

# These are empirical.
_UNDER_WAY = 0.55
"""The athlete is under way while they move with this share of the vigour of the nearest cycle that was found."""
_LONGEST_LOSS_S = 2.5
"""An athlete who is lost for less, and is under way just before or after, is taken to have been so throughout."""
_SPARE = 0.25
"""In cycles. At an end of the run, one is missing only if there was this much more time than it needs."""


def coverage(trial: Trial, what: str, vigour: Array, rows: list[Row], from_s: float = -np.inf) -> Coverage:
    """`vigour` is a (T,) measure of the movement that the rows are cycles of. None is expected before `from_s`."""
    whole = [row for row in rows if row.duration_s]
    if not whole:
        return Coverage(what, 0, len(rows))
    starts_s, lengths_s = np.array([(row.time_s, row.duration_s) for row in whole]).T
    cycle = round(trial.rows(np.median(lengths_s)))
    vigour = smooth(bridge(np.where(trial.seen, vigour, np.nan)), cycle / 2)
    usual = np.interp(trial.time_s, starts_s, np.interp(starts_s + lengths_s / 2, trial.time_s, vigour))
    under_way = (vigour > _UNDER_WAY * usual) & trial.seen
    for start, stop in runs(~trial.seen):
        around = slice(max(start - 2 * cycle, 0), stop + 2 * cycle)
        under_way[around] |= stop - start < trial.rows(_LONGEST_LOSS_S) and under_way[around].any()
    under_way &= (trial.time_s >= max(from_s, trial.range_s[0])) & (trial.time_s <= trial.range_s[1])
    found = np.zeros(len(under_way) + 1, bool)  # The spare row is what lies beyond both ends.
    for start_s, length_s in zip(starts_s, lengths_s, strict=True):
        found[trial.during(start_s, start_s + length_s)] = True
    cycles, missing = 1 / np.interp(trial.time_s, starts_s, lengths_s) / trial.motion.rate_hz, 0
    for start, stop in runs(under_way & ~found[:-1]):
        if found[start - 1] or found[stop]:
            missing += max(int(cycles[start:stop].sum() + (0.5 if found[start - 1] and found[stop] else -_SPARE)), 0)
    return Coverage(what, sum(not row.doubtful for row in whole), len(whole) + missing)
