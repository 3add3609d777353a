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
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.sync.lost_frames import with_lost_frames
from kinefuse.core.sync.matching import Sketch
from kinefuse.core.sync.mirror import turned_back, unmirrored_side
from kinefuse.core.sync.offsets import SKETCH_HZ, find_offsets
from kinefuse.core.sync.pairs import CLEARLY_ALIKE, Candidate, Pair
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.sides import Sides, agree_on_sides, find_sides, unswap
from kinefuse.core.sync.stalls import emptied, without_stalls

FASTEST_HZ = 240.5
FEWEST_FRAMES, SHORTEST_S = 5, 0.1
ANOTHER_TIME_S, WORTH_A_HINT = 30, -1.0
"""These only choose the words for a view that is left out."""

OTHER_MOVEMENT = (
    "{} does not show the same movement as {}, so it was left out. "
    "If it does, check that it is upright, and set its offset by hand."
)
UNPROVEN = (
    "Nothing shows that {} is of the same moment as {}, and not of other strides or another run, so it was left out. "
    "If it is, set its offset by hand. A clap that every camera hears settles this."
)
OTHER_TIME = "{} was recorded at another time than {}, so it was left out. If it was not, set its offset by hand."
EITHER_MIRRORED = (
    "{} {} a mirror image beside {}, so it was left out. "
    "Mark the one from a selfie camera as a mirror image, in its card or with --mirrored, to use both."
)
SIDES_UNSETTLED = "If {} is the mirror image, left and right are exchanged in these results."
TURNED_BACK = "{} is a mirror image, as from a selfie camera, and was turned back."
NEVER_TOGETHER = "{} never sees the athlete together with the other views. It was put on their clock by the {}."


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


@dataclass(frozen=True)
class Prepared:
    raw: KeypointSeries
    """With the sides as detected."""
    sides: Sides
    candidate: Candidate
    notices: tuple[Notice, ...]

    @property
    def file(self) -> str:
        return self.raw.view.source.name


def synchronise(
    views: Sequence[View],
    settings: Settings,
    sides_network: Network,
    sketcher: Callable[[KeypointSeries], Sketch],
    reporter: Reporter,
) -> tuple[list[SyncedView], dict[str, str]]:
    """The views that show one moment, and why each of the others was dropped.

    `sketcher` lifts a series to rough 3D poses, which look the same from every camera.
    """
    ready, dropped = [], {}
    for index, view in enumerate(views):
        reporter("Settling left and right", 0.6 * index / len(views))
        if prepared := prepare(view, settings.view(view.name), sides_network, sketcher):
            ready.append(prepared)
        else:
            dropped[view.name] = f"{view.source.name} shows the athlete too briefly to be used."
    if not ready:
        raise KinefuseError(" ".join(dropped.values()))

    reporter("Synchronising", 0.6)
    for index, each in enumerate(ready):
        mended, said = with_lost_frames(each.candidate, [other.candidate for other in ready if other is not each])
        raw = emptied(
            replace(each.raw, slow_motion=mended.series.slow_motion), each.candidate.series.seen & ~mended.series.seen
        )
        ready[index] = replace(each, raw=raw, candidate=mended, notices=(*each.notices, *said))
    offsets_s = [settings.view(each.raw.name).offset_s for each in ready]
    given = {i: offset_s - (offsets_s[0] or 0.0) for i, offset_s in enumerate(offsets_s) if i and offset_s is not None}
    places, pairs = find_offsets([each.candidate for each in ready], given)
    known = [i for i in places if ready[i].candidate.side_known]
    right_way = unmirrored_side({i: place.mirrored for i, place in places.items()}, known)
    kept = [i for i, place in places.items() if not place.mirrored or right_way is not None]
    names = ", ".join(ready[i].file for i in kept)
    for index, each in enumerate(ready):
        if index in places and index not in kept:
            dropped[each.raw.name] = EITHER_MIRRORED.format(each.file, "is", names)
        elif index not in places:
            dropped[each.raw.name] = _why_apart(each.file, names, [pairs[min(i, index), max(i, index)] for i in kept])

    timed, sides = [], []
    for index in kept:
        each, place = ready[index], places[index]
        series, own, notices = replace(each.raw, time_scale=each.raw.time_scale * place.scale), each.sides, each.notices
        if place.mirrored != bool(right_way):
            series = turned_back(series)
            own = find_sides(series, sides_network)
            notices += (Notice("mirrored", TURNED_BACK.format(each.file), series.name),)
        if right_way is None and index == kept[0]:
            notices += (Notice("mirror_unsettled", SIDES_UNSETTLED.format(names)),)
        if place.only_by:
            notices += (Notice("never_together", NEVER_TOGETHER.format(each.file, place.only_by), series.name),)
        timed.append(SyncedView(series, place.offset_s, place.confidence, index in given, notices=notices))
        sides.append(own)
    _check_together(timed)
    agreed = agree_on_sides([view.series for view in timed], [view.offset_s for view in timed], sides)
    settled = [
        replace(
            view, series=unswap(view.series, own.swapped(view.series)).with_placed(), confused=own.unsure(view.series)
        )
        for view, own in zip(timed, agreed, strict=True)
    ]
    return settled, dropped


def prepare(
    view: View, chosen: ViewSettings, sides_network: Network, sketcher: Callable[[KeypointSeries], Sketch]
) -> Prepared | None:
    """All that one view tells by itself. None if it shows the athlete too briefly."""
    if len(view.time_s) < FEWEST_FRAMES:
        return None
    series, rate_hz = KeypointSeries.of(view, chosen), chosen.capture_fps
    if series.seen.sum() < FEWEST_FRAMES:
        return None
    check_clock(view.source.name + (f", at {rate_hz:g} frames a second," if rate_hz else ""), series.time_s)
    series, notices = without_stalls(turned_back(series) if chosen.mirrored else series)
    if series.seen.sum() < FEWEST_FRAMES:
        return None
    sides = find_sides(series, sides_network)
    settled = unswap(series, sides.swapped(series))
    sketch = sketcher(settled)
    if np.isfinite(sketch.pose_m[:, 0, 0]).sum() <= SHORTEST_S * SKETCH_HZ:
        return None
    candidate = Candidate(settled, sketch, sketcher, rate_hz is not None, chosen.mirrored is not None)
    return Prepared(series, sides, candidate, tuple(notices)) if candidate.plain.signal.seen.any() else None


def _why_apart(file: str, others: str, pairs: Sequence[Pair]) -> str:
    if all(pair.clues.stamped_s and min(map(abs, pair.clues.stamped_s)) > ANOTHER_TIME_S for pair in pairs):
        return OTHER_TIME.format(file, others)
    if any(pair.links and pair.links[0].mirrored and pair.links[0].log_odds > WORTH_A_HINT for pair in pairs):
        return EITHER_MIRRORED.format(file, "may be", others)
    return (UNPROVEN if max(pair.similarity for pair in pairs) > CLEARLY_ALIKE else OTHER_MOVEMENT).format(file, others)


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
    first, *later = sorted(views, key=lambda view: view.offset_s + view.series.time_s[0])
    for view in later:
        end_s = first.offset_s + first.series.time_s[-1]
        if (gap_s := view.offset_s + view.series.time_s[0] - end_s) > WIDEST_GAP_S:
            raise KinefuseError(
                f"{view.series.view.source.name} is set to start {gap_s:.0f} s after "
                f"{first.series.view.source.name} ends. Check the views' starts, or let Kinefuse find them."
            )
        first = view if view.offset_s + view.series.time_s[-1] > end_s else first


def _frame_interval(series: KeypointSeries) -> float:
    """The usual step, free of the rounding of single timestamps."""
    steps = np.diff(series.time_s)
    usual = steps[np.abs(steps / series.interval_s - 1) < 0.3]
    return float(usual.mean()) if len(usual) else series.interval_s
