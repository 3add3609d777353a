"""From separate views to tracks that share a clock and agree on left and right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.limits import WIDEST_GAP_S, check_clock
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.weights import Network
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import Settings
from kinefuse.core.sync.matching import Sketch
from kinefuse.core.sync.offsets import SKETCH_HZ, find_offsets
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.sides import agree_on_sides, find_sides, unswap

FASTEST_HZ = 240.5
FEWEST_FRAMES, SHORTEST_S = 5, 0.1


@dataclass(frozen=True)
class SyncedView:
    """A track whose time, plus `offset_s`, is the take's."""

    series: KeypointSeries
    offset_s: float
    confidence: float
    """The probability that the view is in step with the first."""
    given: bool
    """The user set the offset, so nothing may change it."""
    confused: Array | None = None
    """(T,) for the track's frames: where it is not clear which leg is which."""
    notices: tuple[Notice, ...] = ()
    """What was done to the view, or found out about it."""


def synchronise(
    views: Sequence[View],
    settings: Settings,
    sides_network: Network,
    sketcher: Callable[[KeypointSeries], Sketch],
    reporter: Reporter,
) -> tuple[list[SyncedView], dict[str, str]]:
    """The views that show one movement, and why each of the others was dropped.

    `sketcher` lifts a series to rough 3D poses, which look the same from every camera.
    """
    raw, sides, sketches, dropped = [], [], [], {}
    for index, view in enumerate(views):
        reporter("Settling left and right", 0.6 * index / len(views))
        series = KeypointSeries.of(view, settings.view(view.name)) if len(view.time_s) >= FEWEST_FRAMES else None
        if series is not None and series.seen.sum() >= FEWEST_FRAMES:
            rate = settings.view(view.name).capture_fps
            check_clock(view.source.name + (f", at {rate:g} frames a second," if rate else ""), series.time_s)
            own = find_sides(series, sides_network)
            sketch = sketcher(unswap(series, own.swapped(series)))
            if np.isfinite(sketch.pose_m[:, 0, 0]).sum() > SHORTEST_S * SKETCH_HZ:
                raw.append(series)
                sides.append(own)
                sketches.append(sketch)
                continue
        dropped[view.name] = f"{view.source.name} shows the athlete too briefly to be used."
    if not raw:
        raise KinefuseError(" ".join(dropped.values()))

    reporter("Synchronising", 0.6)
    first_s = settings.view(raw[0].name).offset_s or 0.0
    given = {
        i: s - first_s for i, series in enumerate(raw) if i and (s := settings.view(series.name).offset_s) is not None
    }
    all_series = [unswap(series, own.swapped(series)) for series, own in zip(raw, sides, strict=True)]
    places = find_offsets(all_series, sketches, sketcher, given)
    kept = ", ".join(raw[index].view.source.name for index in places)
    for index, series in enumerate(raw):
        if index not in places:
            dropped[series.name] = (
                f"{series.view.source.name} does not show the same movement as {kept}, so it was left out. "
                "If it does, check that it is upright and not mirrored, and set its offset by hand."
            )

    timed = [
        SyncedView(
            replace(raw[i], time_scale=raw[i].time_scale * place.scale), place.offset_s, place.confidence, i in given
        )
        for i, place in places.items()
    ]
    _check_together(timed)
    agreed = agree_on_sides([v.series for v in timed], [v.offset_s for v in timed], [sides[index] for index in places])
    settled = [
        replace(
            view, series=unswap(view.series, own.swapped(view.series)).with_placed(), confused=own.unsure(view.series)
        )
        for view, own in zip(timed, agreed, strict=True)
    ]
    return settled, dropped


def take_times(views: Sequence[SyncedView], trim_s: tuple[float, float] | None) -> Array:
    """Even steps at the fastest view's rate, in step with the first view's frames, while anyone sees the athlete."""
    intervals = [_frame_interval(view.series) for view in views]
    step = intervals[0] if intervals[0] < 1.05 * min(intervals) else min(intervals)
    step *= np.ceil(1 / FASTEST_HZ / step)
    start = min(view.offset_s + view.series.span_s[0] for view in views)
    stop = max(view.offset_s + view.series.span_s[1] for view in views)
    low, high = np.clip(trim_s, start, stop) if trim_s else (start, stop)
    time_s: Array = step * np.arange(np.ceil(low / step - 0.02), np.floor(high / step + 0.02) + 1)
    if len(time_s) < FEWEST_FRAMES:
        raise KinefuseError(f"Too little of the take is left: the athlete is in view from {start:.2f} to {stop:.2f} s.")
    return time_s


def _check_together(views: Sequence[SyncedView]) -> None:
    """A mistyped start would stretch the take over minutes in which no camera runs."""
    first, *later = sorted(views, key=lambda view: view.offset_s)
    for view in later:
        end_s = first.offset_s + first.series.time_s[-1]
        if view.offset_s - end_s > WIDEST_GAP_S:
            raise KinefuseError(
                f"{view.series.view.source.name} is set to start {view.offset_s - end_s:.0f} s after "
                f"{first.series.view.source.name} ends. Check the views' starts, or let Kinefuse find them."
            )
        first = view if view.offset_s + view.series.time_s[-1] > end_s else first


def _frame_interval(series: KeypointSeries) -> float:
    """The usual step, free of the rounding of single timestamps."""
    steps = np.diff(series.time_s)
    usual = steps[np.abs(steps / series.interval_s - 1) < 0.3]
    return float(usual.mean()) if len(usual) else series.interval_s
