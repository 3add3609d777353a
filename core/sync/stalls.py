"""Keypoints that only repeat the frame before: 30 frames a second saved as 120, or a picture or tracker that stuck."""

from dataclasses import replace

import numpy as np

from kinefuse.core.common.arrays import Array, known_median, runs, smooth
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.repeats import OVER_REPEAT, repeats
from kinefuse.core.pose2d.stretch import cut
from kinefuse.core.skeleton import OTHER_SIDE
from kinefuse.core.sync.series import KeypointSeries

DEAD_M, ALIVE_M = 2e-5, 1e-3
"""From one frame to the next. No detector gives the same points twice for two pictures."""
LONGEST_LULL_S = 0.5
"""Of keypoints that nearly repeat, as another tool's do on repeated pictures."""
LONGEST_PICTURE_S, FEWEST_REPEATS, FURTHEST_APART_S = 0.11, 6, 0.25
"""Repeats this short, this many and this close together come from a change of frame rate."""
EVENED_PICTURES = 4
PAUSE_SPEED_M_S, PAUSE_STEPS = 0.6, 2.0
"""An athlete this fast who is within so many frames' movement of where they froze was paused, clock and all."""
STILL_M_S, STILL_JUMP_M = 0.08, 0.015
"""Where the athlete is slower beside a stall and nearer after it, an encoder has only repeated a still scene."""
_AROUND = 4

REPEATED = "{} repeats its frames: it has about {:.0f} different ones a second, and was measured at that rate."
FROZEN = "The athlete freezes in {} from {:.1f} to {:.1f} s; that part is not used."
PAUSED = "{} pauses at {:.1f} s and goes on where it stopped, so only the part {} that is used."


def without_stalls(series: KeypointSeries) -> tuple[KeypointSeries, list[Notice]]:
    """A frame that a change of rate repeated loses its row. A frozen stretch keeps its rows, empty."""
    time_s, name, notices = series.view.time_s, series.view.source.name, []
    change_m = _change_m(series)
    stalls = [(a, b) for a, b in runs(_repeated(series, change_m)) if _edge_m(change_m, a, b) > ALIVE_M]
    brief = [(a, b) for a, b in stalls if time_s[b - 1] - time_s[a - 1] < LONGEST_PICTURE_S]
    if len(brief) < FEWEST_REPEATS or np.median(np.diff([time_s[a] for a, _ in brief])) > FURTHEST_APART_S:
        brief = []
    frozen, repeated = np.zeros((2, len(time_s)), bool)
    for start, stop in brief:
        repeated[start:stop] = True
    for start, stop in stalls:
        if not repeated[start] and _stands_still(series, change_m, start, stop):
            continue
        frozen[start:stop] = not repeated[start]
        if time_s[stop - 1] - time_s[start - 1] >= LONGEST_PICTURE_S:
            frozen[start - 1] = True  # A tool may fill a gap from its end.
            stretch_s = file_stretch_s(series, start - 1, stop - 1)
            notices.append(Notice("frozen", FROZEN.format(name, *stretch_s), series.name, stretch_s))
            if _is_pause(series, change_m, start, stop):
                shorter, kept = _shorter_side(series, start, stop)
                frozen[shorter] = True
                notices[-1] = replace(notices[-1], text=PAUSED.format(name, stretch_s[0], kept))
    series = emptied(series, frozen)
    if brief:
        series = _distinct(series, repeated)
        notices.append(Notice("repeated_frames", REPEATED.format(name, 1 / series.interval_s), series.name))
    return series, notices


def emptied(series: KeypointSeries, rows: Array | slice) -> KeypointSeries:
    points, score = series.points.copy(), series.score.copy()
    points[rows], score[rows] = np.nan, np.nan
    return replace(series, points=points, score=score)


def _shorter_side(series: KeypointSeries, start: int, stop: int) -> tuple[slice, str]:
    """The rows on the side of a break that shows less of the athlete, and the word for the other side."""
    earlier = series.seen[:start].sum() >= series.seen[stop:].sum()
    return (slice(start, None), "before") if earlier else (slice(0, stop), "after")


def file_stretch_s(series: KeypointSeries, first: int, last: int) -> tuple[float, float]:
    time_s = series.view.time_s if series.view.file_time_s is None else series.view.file_time_s
    return float(time_s[first]), float(time_s[last])


def _change_m(series: KeypointSeries) -> Array:
    """(T,) how far the usual joint moved since the frame before, whichever way round the sides are."""
    step = np.linalg.norm(series.points[1:] - series.points[:-1], axis=-1)
    step = np.fmin(step, np.linalg.norm(series.points[1:, OTHER_SIDE] - series.points[:-1], axis=-1))
    return np.append(np.nan, known_median(step, 1) * series.metres[1:])


def _repeated(series: KeypointSeries, change_m: Array) -> Array:
    exact: Array = change_m < DEAD_M
    if series.view.measured is not None:  # Our own detector has looked at the pictures.
        return exact
    lulls = repeats(np.nan_to_num(change_m), series.view.time_s, LONGEST_LULL_S, ALIVE_M)
    moving = change_m[~lulls & (change_m > DEAD_M)]
    return exact | (lulls & (OVER_REPEAT * change_m < np.median(moving))) if len(moving) else exact


def _edge_m(change_m: Array, start: int, stop: int) -> float:
    """The larger change beside a stall. One that is unknown counts as movement, but the file's ends do not."""
    near = np.r_[change_m[max(start - 1, 1) : start], change_m[stop : stop + 1], 0]
    return float(np.nan_to_num(near, nan=np.inf).max())


def _stands_still(series: KeypointSeries, change_m: Array, start: int, stop: int) -> bool:
    beside = np.r_[change_m[max(start - 2 * _AROUND, 1) : start], change_m[stop : stop + 2 * _AROUND]]
    is_slow = np.median(beside) < STILL_M_S * series.interval_s
    return bool(is_slow and stop < len(change_m) and _edge_m(change_m, start, stop) < STILL_JUMP_M)


def _is_pause(series: KeypointSeries, change_m: Array, start: int, stop: int) -> bool:
    before, after = change_m[max(start - _AROUND, 0) : start], change_m[stop + 1 : stop + 1 + _AROUND]
    if min(len(before), len(after)) < _AROUND:
        return False
    usual_m = np.minimum(np.median(before), np.median(after))
    jump = np.linalg.norm(series.points_m[stop] - series.points[start - 1] * series.metres[stop], axis=-1)
    path = np.linalg.norm(series.points[start - 1] - series.points[start - _AROUND], axis=-1) * series.metres[start]
    speed_m_s = known_median(path, 0) / (series.time_s[start - 1] - series.time_s[start - _AROUND])
    return bool(speed_m_s > PAUSE_SPEED_M_S and known_median(jump, 0) < PAUSE_STEPS * usual_m)


def _distinct(series: KeypointSeries, repeated: Array) -> KeypointSeries:
    """One row for each picture. Where nothing shows the repeats, as without an athlete, they go on at their rate."""
    view, firsts = series.view, np.flatnonzero(~repeated)
    lengths = np.diff(firsts, append=len(repeated))
    lively = lengths[1:-1][(lengths[:-2] > 1) | (lengths[2:] > 1)]
    is_new = ~repeated
    for start, stop in runs(lengths == 1):
        is_new[firsts[start:stop]] = np.arange(stop - start) % np.percentile(lively, 25, method="lower") == 0
    rows, row_of_frame = np.flatnonzero(is_new), np.cumsum(is_new) - 1
    kept = replace(cut(view, rows), time_s=_evened(view.time_s, rows))
    if view.background_step is not None:
        kept = replace(
            kept, background_step=np.add.reduceat(view.background_step[: rows[-1] + 1], np.append(0, rows[:-1] + 1))
        )
    if view.placed is not None:
        points, placed = kept.points_px.copy(), np.logical_or.reduceat(view.placed, rows)
        frames, joints = view.placed.nonzero()
        points[row_of_frame[frames], joints] = view.points_px[frames, joints]
        kept = replace(kept, points_px=points, placed=placed)
    arrays = {name: getattr(series, name)[rows] for name in ("points", "score", "cues", "sigma_m")}
    return replace(series, view=kept, row_of_frame=row_of_frame, **arrays)


def _evened(time_s: Array, rows: Array) -> Array:
    """25 pictures a second in a file of 30 were taken evenly, each within half a frame of where it first shows."""
    uneven_s = time_s[rows] - np.linspace(time_s[rows[0]], time_s[rows[-1]], len(rows))
    reach_s = 0.45 * np.diff(time_s).min()
    evened: Array = time_s[rows] + (smooth(uneven_s, EVENED_PICTURES) - uneven_s).clip(-reach_s, reach_s)
    return evened
