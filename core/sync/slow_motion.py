"""Slow motion as phones export it: real time at the ends of a file, and several times slower between.

The evidence is a quick movement, such as a step, that comes again in the same file at a fraction of the pace.
Each ramp is then put where the movement runs on through it most regularly.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kinefuse.core.common.arrays import Array, bridge, smooth
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.time_map import CLOCK_UNCERTAIN, even_time_s, main_stretch
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import Settings, SlowMotion, ViewSettings
from kinefuse.core.skeleton import ANKLES, ELBOWS, KNEES, WRISTS, neck, rooted
from kinefuse.core.sync.series import KeypointSeries

FACTORS = (2, 4, 8)
"""120 and 240 frames a second played at 30 or 60, or 100 and 200 at 25 or 50."""
FASTEST_PLAYBACK_HZ = 61
GRID_HZ = 30
HALF_PATCHES = (5, 10)
"""In steps of the grid. A patch holds a running step or a walking step. Ski turns differ too much to place a ramp."""
NEIGHBOURS = 600
"""A movement is looked for this many steps of the grid before and after."""
LEAST_SWING_M = 0.035
"""The root mean square by which a patch must bend. A straight line fits any other at some pace."""
SAME_MOVEMENT = 0.22
"""The share of their bends' energy by which two patches may differ. Set on generated and captured motion."""
LEAST_EVIDENCE = 4
"""How many slow patches must have a quick twin."""
RAMP_WIDTHS_S = (0.0, 0.25, 0.5, 1.0)
RAMP_PIECES = 4
PERIODS = np.arange(0.9, 5, 0.04)
"""In half patches: from one step to several."""
IRREGULAR = 0.4
"""A movement that is no more regular than this through a ramp, as a share of its variance, changed pace by itself."""

FOUND = "{} plays {:g} times slower from {:.1f} to {:.1f} s, and was put back into real time."
UNSURE = "Nothing is timed where the pace of {} changes or cannot be told. Set its slow motion by hand to have that."


@dataclass(frozen=True)
class _Twins:
    factor: int
    slow_s: Array
    quick_s: Array
    """The middles of the patches that are alike, pair by pair."""
    reach_s: float
    """Half the length of a quick patch."""


@dataclass(frozen=True)
class _Ramp:
    middle_s: float
    width_s: float = 0.0


@dataclass(frozen=True)
class _Found:
    stretches: tuple[SlowMotion, ...]
    unsure_s: tuple[tuple[float, float], ...]
    """The ramps, and the ends at which the movement does not show the pace."""


def find_slow_motion(views: Sequence[View], settings: Settings) -> tuple[Settings, tuple[Notice, ...]]:
    """The settings, with the slow stretches that were found in the views for which the coach has set none."""
    chosen, notices = dict(settings.views), []
    for view in views:
        found = _search(view, settings.view(view.name)) if settings.view(view.name).slow_motion is None else None
        if found and (main := main_stretch(found.stretches)):
            chosen[view.name], name = replace(settings.view(view.name), slow_motion=found.stretches), view.source.name
            text = FOUND.format(name, main.factor, main.start_s, min(main.stop_s, view.time_s[-1]))
            notices.append(Notice("clock_rescaled", text, view.name))
            notices += [Notice(CLOCK_UNCERTAIN, UNSURE.format(name), view.name, span) for span in found.unsure_s]
    return replace(settings, views=chosen), tuple(notices)


def _search(view: View, chosen: ViewSettings) -> _Found | None:
    if len(view.time_s) < GRID_HZ:
        return None
    series = KeypointSeries.of(view, ViewSettings())
    own_hz = 1 / series.interval_s
    if own_hz > FASTEST_PLAYBACK_HZ or series.seen.sum() < GRID_HZ:
        return None
    # A rate that the coach gave is that of the slow part, and leaves one factor at most.
    factors = [k for k in FACTORS if chosen.capture_fps is None or round(chosen.capture_fps / own_hz) == k]
    time_s, shape = series.time_s[series.seen], _shape_m(series)[series.seen]
    candidates = (_twins(time_s, shape, factor, half) for factor in factors for half in HALF_PATCHES)
    twins = max(candidates, key=lambda each: len(each.slow_s), default=None)
    return _place_ramps(time_s, shape, twins) if twins and len(twins.slow_s) >= LEAST_EVIDENCE else None


def _shape_m(series: KeypointSeries) -> Array:
    """(T, D) the pose in the picture, in a form that is the same when left and right are exchanged."""
    joints = np.nan_to_num(bridge(rooted(series.points_m)))
    pairs = joints[:, [KNEES, ANKLES, ELBOWS, WRISTS]] * np.array([1, 1, 0.5, 0.5])[:, None, None]
    apart = (pairs[:, :, 0] - pairs[:, :, 1]) @ [1, 1j] / 2
    either_way = apart**2 / np.abs(apart).clip(1e-6)
    return np.hstack([pairs.mean(2).reshape(len(joints), -1), either_way.real, either_way.imag, neck(joints)])


def _twins(time_s: Array, shape: Array, factor: int, half: int) -> _Twins:
    grid_s = np.arange(time_s[0], time_s[-1], 1 / GRID_HZ)
    if len(grid_s) <= 2 * half * (factor + 1):
        return _Twins(factor, np.zeros(0), np.zeros(0), 0)
    seen = np.abs(time_s[np.searchsorted(time_s, grid_s).clip(max=len(time_s) - 1)] - grid_s) < 2 / GRID_HZ
    on_grid = np.where(seen[:, None], _at(time_s, shape, grid_s), np.nan).astype(np.float32)
    quick, quick_bend = _patches(on_grid, half, 1)
    slow, slow_bend = _patches(smooth(on_grid, factor / 4).astype(np.float32), half, factor)
    quick_rows = half + np.flatnonzero(quick_bend > 0)
    slow_rows = half * factor + np.flatnonzero(slow_bend > 0)
    pairs = []
    for rows in np.array_split(slow_rows, 1 + len(slow_rows) // NEIGHBOURS) if len(slow_rows) else ():
        near = quick_rows[(quick_rows > rows[0] - NEIGHBOURS) & (quick_rows < rows[-1] + NEIGHBOURS)]
        a, b = slow[rows - half * factor], quick[near - half]
        difference = np.square(a).sum(1)[:, None] + np.square(b).sum(1) - 2 * a @ b.T
        share = difference / (slow_bend[rows - half * factor, None] + quick_bend[near - half])
        alike = (share < SAME_MOVEMENT) & (np.abs(rows[:, None] - near) > half * factor)
        pairs += [(rows[row], near[column]) for row, column in np.argwhere(alike)]
    slow_s, quick_s = grid_s[np.array(pairs, int).reshape(-1, 2).T]
    return _Twins(factor, slow_s, quick_s, half / GRID_HZ)


def _patches(values: Array, half: int, step: int) -> tuple[Array, Array]:
    """Each stretch of 2 * half + 1 samples, `step` apart, about its mean; and its bend's energy, or 0 if slight."""
    windows = sliding_window_view(values, 2 * half * step + 1, axis=0)[..., ::step]
    windows = windows - windows.mean(-1, keepdims=True)
    line = np.arange(-half, half + 1, dtype=np.float32)
    bend = np.square(windows).sum((1, 2)) - np.square(windows @ line).sum(1) / (line @ line)
    enough = bend > LEAST_SWING_M**2 * len(line) * len(ANKLES + KNEES)
    return windows.reshape(len(windows), -1), np.where(enough, bend, 0)


def _place_ramps(time_s: Array, shape: Array, twins: _Twins) -> _Found | None:
    factor, first_s, last_s = twins.factor, twins.slow_s.min(), twins.slow_s.max()
    before, after = twins.quick_s[twins.quick_s < first_s], twins.quick_s[twins.quick_s > last_s]
    if len(before) + len(after) < len(twins.quick_s) / 2:
        return None  # The slow and the quick movements are mixed, as in no phone's export.
    spans = {0: (before.max(), first_s)} if len(before) else {}
    spans |= {1: (last_s, after.min())} if len(after) else {}
    ramps = [_Ramp(sum(spans[end]) / 2 if end in spans else edge_s) for end, edge_s in enumerate((0, time_s[-1] + 1))]
    for end, span_s in spans.items():
        if (ramp := _best_ramp(time_s, shape, twins, span_s, ramps[1 - end])) is None:
            return None
        ramps[end] = ramp
    unsure_s = [(0.0, first_s), (last_s, time_s[-1])]
    for end in spans:
        reach_s = ramps[end].width_s / 2 + 1 / GRID_HZ
        unsure_s[end] = (ramps[end].middle_s - reach_s, ramps[end].middle_s + reach_s)
    return _Found(_pieces(ramps[0], ramps[1], factor), tuple((float(a), float(b)) for a, b in unsure_s if a < b))


def _best_ramp(time_s: Array, shape: Array, twins: _Twins, span_s: tuple[float, float], other: _Ramp) -> _Ramp | None:
    rows = np.flatnonzero((time_s > span_s[0] - twins.reach_s) & (time_s < span_s[1] + twins.reach_s))

    def irregularity(ramp: _Ramp) -> float:
        down, up = sorted((ramp, other), key=lambda each: each.middle_s)
        return _irregularity(even_time_s(time_s, _pieces(down, up, twins.factor)), shape, rows, twins.reach_s * PERIODS)

    middles_s = time_s[(time_s >= span_s[0]) & (time_s <= span_s[1])]
    rough = min(map(_Ramp, middles_s[:: 1 + len(middles_s) // 100]), key=irregularity)
    near_s = middles_s[np.abs(middles_s - rough.middle_s) < RAMP_WIDTHS_S[-1] / 4]
    best = min((_Ramp(at_s, width_s) for width_s in RAMP_WIDTHS_S for at_s in near_s), key=irregularity)
    return best if irregularity(best) < IRREGULAR else None


def _pieces(down: _Ramp, up: _Ramp, factor: int) -> tuple[SlowMotion, ...]:
    """Within a ramp the pace changes by equal steps."""
    paces = np.linspace(1, 1 / factor, 2 * RAMP_PIECES + 1)[1::2]
    steps = np.linspace(-0.5, 0.5, RAMP_PIECES + 1)
    edges_s = np.concatenate([down.middle_s + down.width_s * steps, up.middle_s + up.width_s * steps])
    edges_s = np.maximum.accumulate(edges_s.clip(0))
    factors = [*1 / paces, factor, *1 / paces[::-1]]
    return tuple(
        SlowMotion(round(float(start_s), 4), round(float(stop_s), 4), float(each))
        for start_s, stop_s, each in zip(edges_s, edges_s[1:], factors, strict=False)
        if stop_s > start_s
    )


def _irregularity(even_s: Array, shape: Array, rows: Array, periods_s: Array) -> float:
    """How far these rows are from the movement one period before and after, as a share of twice their variance."""
    rows = rows[:: 1 + len(rows) // 40]
    other_s = even_s[rows] + np.stack([-periods_s, periods_s], 1)[..., None]
    inside = (other_s >= even_s[0]) & (other_s <= even_s[-1])
    misses = np.square(_at(even_s, shape, other_s) - shape[rows]).sum(-1)
    counts = inside.sum((1, 2))
    means = (misses * inside).sum((1, 2))[counts >= len(rows)] / counts[counts >= len(rows)]
    return float(means.min(initial=np.inf) / (2 * shape[rows].var(0).sum()))


def _at(time_s: Array, values: Array, at_s: Array) -> Array:
    """Linear interpolation of (T, D) values at times of any shape."""
    place = np.interp(at_s, time_s, np.arange(len(time_s)))
    row = place.astype(int).clip(max=len(time_s) - 2)
    result: Array = values[row] + (place - row)[..., None] * (values[row + 1] - values[row])
    return result
