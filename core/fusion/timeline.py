"""From separate views to tracks that share a clock and agree on left and right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.arrays import Array, smooth
from kinefuse.core.clock.sides import GROUPS, find_swaps, separation, unswap
from kinefuse.core.clock.sync import synchronise
from kinefuse.core.clock.track import Track, resample
from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.alignment import geometric_confidence
from kinefuse.core.fusion.lifting import lift
from kinefuse.core.fusion.runtime import Network
from kinefuse.core.keypoints.view import View
from kinefuse.core.progress import Reporter
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import in_person_frame, person_axes

SKETCH_HZ = 30
FASTEST_HZ = 240.5
FEWEST_FRAMES, SHORTEST_S = 5, 0.1
OTHER_VIEWS_PER_S = 80.0
"""What it costs to contradict the other views on left and right."""


@dataclass(frozen=True)
class Timed:
    """A track whose time, plus `offset_s`, is the take's."""

    track: Track
    offset_s: float
    confidence: float
    given: bool
    """The user set the offset, so nothing may change it."""


@dataclass(frozen=True)
class _Sketch:
    """A first lifting of one view, on its own clock."""

    time_s: Array
    pose_m: Array
    """(N, 17, 3) in the person frame."""
    confidence: Array


def on_one_clock(
    views: Sequence[View], settings: Settings, lifter: Network, reporter: Reporter
) -> tuple[list[Timed], dict[str, str]]:
    """The views that show one movement, and why each of the others was dropped."""
    raw, swaps, sketches, dropped = [], [], [], {}
    for index, view in enumerate(views):
        reporter("Lifting each view", 0.6 * index / len(views))
        track = Track.of(view, settings.view(view.name)) if len(view.time_s) >= FEWEST_FRAMES else None
        if track is not None and track.seen.sum() >= FEWEST_FRAMES:
            swapped, _ = find_swaps(track)
            sketch = _sketch(lifter, unswap(track, swapped))
            if np.isfinite(sketch.pose_m[:, 0, 0]).sum() > SHORTEST_S * SKETCH_HZ:
                raw.append(track)
                swaps.append(swapped)
                sketches.append(sketch)
                continue
        dropped[view.name] = f"{view.source.name} shows the athlete too briefly to be used."
    if not raw:
        raise KinefuseError(" ".join(dropped.values()))

    reporter("Synchronising", 0.6)
    first_s = settings.view(raw[0].name).offset_s or 0.0
    given = {
        i: s - first_s for i, track in enumerate(raw) if i and (s := settings.view(track.name).offset_s) is not None
    }
    tracks = [unswap(track, swapped) for track, swapped in zip(raw, swaps, strict=True)]
    places = synchronise(tracks, [(sketch.time_s, sketch.pose_m) for sketch in sketches], given)
    kept = ", ".join(raw[index].view.source.name for index in places)
    for index, track in enumerate(raw):
        if index not in places:
            dropped[track.name] = (
                f"{track.view.source.name} does not show the same movement as {kept}, so it was left out."
            )

    timed = [
        Timed(replace(raw[i], time_scale=raw[i].time_scale * place.scale), place.offset_s, place.confidence, i in given)
        for i, place in places.items()
    ]
    shared = [replace(sketches[i], time_s=p.offset_s + p.scale * sketches[i].time_s) for i, p in places.items()]
    agreed = _agree_on_sides(timed, [swaps[index] for index in places], shared)
    return [
        replace(view, track=unswap(view.track, swapped)) for view, swapped in zip(timed, agreed, strict=True)
    ], dropped


def take_times(views: Sequence[Timed], trim_s: tuple[float, float] | None) -> Array:
    """Even steps at the fastest view's rate, in step with the first view's frames, while anyone sees the athlete."""
    intervals = [_frame_interval(view.track) for view in views]
    step = intervals[0] if intervals[0] < 1.05 * min(intervals) else min(intervals)
    step *= np.ceil(1 / FASTEST_HZ / step)
    start = min(view.offset_s + view.track.span_s[0] for view in views)
    stop = max(view.offset_s + view.track.span_s[1] for view in views)
    low, high = (max(start, trim_s[0]), min(stop, trim_s[1])) if trim_s else (start, stop)
    time_s: Array = step * np.arange(np.ceil(low / step - 0.02), np.floor(high / step + 0.02) + 1)
    if len(time_s) < FEWEST_FRAMES:
        raise KinefuseError(f"Too little of the take is left: the athlete is in view from {start:.2f} to {stop:.2f} s.")
    return time_s


def _frame_interval(track: Track) -> float:
    """The usual step, free of the rounding of single timestamps."""
    steps = np.diff(track.time_s)
    usual = steps[np.abs(steps / track.interval_s - 1) < 0.3]
    return float(usual.mean()) if len(usual) else track.interval_s


def _sketch(lifter: Network, track: Track) -> _Sketch:
    time_s = track.time_s[:: max(1, round(1 / SKETCH_HZ / track.interval_s))]
    time_s = time_s if len(time_s) >= FEWEST_FRAMES else track.time_s
    pose = lift(lifter, track, time_s).lifted.pose_m
    return _Sketch(time_s, in_person_frame(pose), geometric_confidence(person_axes(pose)))


def _agree_on_sides(views: list[Timed], swaps: list[Array], sketches: list[_Sketch]) -> list[Array]:
    """Lasting swaps, which no single view can see. When two views differ, the one that is cheaper to change changes."""
    if len(views) < 2:
        return swaps
    times = [view.offset_s + view.track.time_s for view in views]
    rows = [
        np.searchsorted(t, sketch.time_s - 1e-6).clip(0, len(t) - 1) for t, sketch in zip(times, sketches, strict=True)
    ]
    now = list(swaps)
    for _ in views:
        signs = [np.where((old ^ new)[row], -1, 1) for old, new, row in zip(swaps, now, rows, strict=True)]
        offers = []
        for index, view in enumerate(views):
            doubt = _disagreement(index, sketches, signs)
            if doubt.max() < 0.25:
                continue
            on_frames = np.column_stack([np.interp(times[index], sketches[index].time_s, column) for column in doubt.T])
            on_raw = OTHER_VIEWS_PER_S * on_frames * np.where(now[index][:, :2], -1, 1)
            offers.append((*find_swaps(view.track, on_raw, now[index]), index))
        swapped, gain, index = max(offers, key=lambda offer: offer[1], default=(now[0], 0.0, 0))
        if gain < 5:
            break
        now[index] = swapped
    return now


def _disagreement(index: int, sketches: list[_Sketch], signs: list[Array]) -> Array:
    """(N, 2) from -1 to 1: how clearly this view's legs and arms are the other way round from the other views'."""
    own = sketches[index]
    doubt = np.zeros((len(own.time_s), 2))
    for column, group in enumerate(GROUPS[:2]):
        gaps = [
            separation(s.pose_m, group) * sign[:, column, None, None] for s, sign in zip(sketches, signs, strict=True)
        ]
        # A swap leaves the depth that the lifter infers as it was, so only what a view really sees counts.
        mine = gaps[index] * own.confidence[:, None]
        votes = [
            (mine * resample(other.time_s, gap * (0.3 + other.confidence[:, None]), own.time_s)).mean((1, 2))
            for other, gap in zip(sketches, gaps, strict=True)
            if other is not own
        ]
        doubt[:, column] = np.nansum(-np.tanh(np.array(votes) / 0.004), 0) / len(votes)
    # Short swaps are for each view to find by itself; a frame or two of the lifter is no evidence.
    return smooth(doubt, 0.15 * SKETCH_HZ)
