"""Where each file lies on the take's clock, which starts with the first view in use and so moves with the settings."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.fingerprints import Fingerprint
from kinefuse.core.common.time_map import even_time_s, own_time_s, slowest
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import FileTime, Settings, SlowMotion, ViewSettings, anchor_at
from kinefuse.core.world.result import ViewResult

DIGITS = 9
"""Times are kept to a nanosecond, so that one which goes to another clock and back is the same number again."""
_SAME_RATE = 5e-4
"""A run's stretch may have another usual step than its whole file, by rounding. 59.94 is twice this far from 60."""


@dataclass(frozen=True)
class FileClock:
    view: str
    file_sha256: str | None = None
    """None until the file has been read."""
    start_s: float = 0.0
    """Its first frame, on the take's clock."""
    rate_hz: float | None = None
    """The rate at which it was filmed, where that is not what the file says."""
    recognised: bool = False
    """Whether `rate_hz` was found by the analysis, and not set."""
    own_hz: float | None = None
    """The rate that the file says. None until it has been read."""
    length_s: float | None = None
    slow_motion: tuple[SlowMotion, ...] = ()

    def is_of(self, other: "FileTime | FileClock") -> bool:
        """By content, and by name only where that is not known yet."""
        if self.file_sha256 is None or other.file_sha256 is None:
            return self.view == other.view
        return self.file_sha256 == other.file_sha256

    def shows(self, take_s: float) -> bool:
        return self.length_s is None or 0 <= take_s - self.start_s <= self.length_s

    def file_time(self, take_s: float) -> FileTime:
        own_s = float(own_time_s(take_s - self.start_s, self._slow_motion_at_rate))
        return FileTime(self.view, own_s, self.rate_hz, self.file_sha256)

    def take_time(self, at: FileTime) -> float | None:
        """None if it is another file's time, or was read at another rate and the file's own is unknown."""
        then_hz, now_hz = at.rate_hz or self.own_hz, self.rate_hz or self.own_hz
        if not self.is_of(at) or (then_hz is None) != (now_hz is None):
            return None
        own_s = at.time_s * (then_hz / now_hz if then_hz and now_hz else 1)
        return self.start_s + float(even_time_s(own_s, self._slow_motion_at_rate))

    @property
    def _slow_motion_at_rate(self) -> list[SlowMotion]:
        scale = self.own_hz / self.rate_hz if self.own_hz and self.rate_hz else 1
        return [SlowMotion(scale * part.start_s, scale * part.stop_s, part.factor) for part in self.slow_motion]

    @property
    def as_set(self) -> "FileClock":
        """As it is known before the analysis."""
        return replace(self, rate_hz=None, recognised=False) if self.recognised else self


Clock = tuple[FileClock, ...]
"""The files whose places are known, the first view first."""


def placed_file(
    file: FileClock, own_s: Array, start_s: float, time_scale: float | None, slow_motion: tuple[SlowMotion, ...]
) -> FileClock:
    """With the file's frame times `own_s`, and the place and the pace that an analysis gave them, if one has."""
    interval_s = float(np.median(np.diff(own_s))) if len(own_s) > 1 else 0.0
    if not (interval_s > 0 and (time_scale is None or time_scale > 0)):
        return replace(file, start_s=float(start_s))
    rate_hz = file.rate_hz
    if time_scale and not math.isclose(time_scale, 1 / (rate_hz * interval_s) if rate_hz else 1):
        rate_hz = 1 / float(interval_s * time_scale)
    recognised = file.rate_hz is None and rate_hz is not None
    length_s = float(even_time_s(own_s[-1], slow_motion)) / (interval_s * rate_hz if rate_hz else 1)
    return FileClock(
        file.view, file.file_sha256, float(start_s), rate_hz, recognised, 1 / interval_s, length_s, slow_motion
    )


def clock_views(names: Iterable[str], settings: Settings, dropped: Collection[str]) -> list[str]:
    """Without the views that an analysis dropped, which cannot start the clock, unless the coach has placed them."""
    return [n for n in names if n not in dropped or settings.view(n).excluded or settings.view(n).offset_s is not None]


def unplaced_files(
    names: Iterable[str], settings: Settings, fingerprints: Mapping[str, Fingerprint], own_s: Mapping[str, Array]
) -> Clock:
    """Each view's file, all starting at zero. `own_s` are the frame times of those that have been read."""
    files = []
    for name in names:
        file = FileClock(name, fingerprints[name].sha256 if name in fingerprints else None)
        slow_motion = settings.view(name).slow_motion or ()
        file = replace(file, rate_hz=_set_rate_hz(settings.view(name), slow_motion), slow_motion=slow_motion)
        files.append(placed_file(file, own_s[name], 0, None, file.slow_motion) if name in own_s else file)
    return tuple(files)


def found_clock(
    settings: Settings, fingerprints: Mapping[str, Fingerprint], views: Iterable[View], fits: Sequence[ViewResult]
) -> Clock:
    own_s = {view.name: view.time_s for view in views}
    files = unplaced_files([fit.name for fit in fits], settings, fingerprints, {})
    return tuple(
        placed_file(file, own_s[fit.name], fit.offset_s, fit.time_scale, fit.slow_motion)
        for file, fit in zip(files, fits, strict=True)
    )


def hand_set_clock(settings: Settings, files: Clock) -> Clock:
    """The first of `files` in use, and those in use that the coach's offsets tie to it."""
    used = [file for file in files if not settings.view(file.view).excluded]
    if not used:
        return ()
    ties: dict[str, tuple[FileTime, ...]] = {}
    for file in files:
        view = settings.view(file.view)
        if view.offset_s is not None:
            tie = anchor_at(view.offset_s, view.anchors).in_files
            # With none of its files here, as when the settings are another take's, it is a plain number again.
            here = any(each.is_of(at) for at in tie for each in files)
            ties[file.view] = tie if here else (used[0].file_time(view.offset_s - plain_start_s(settings, used[0])),)
    starts = {used[0].view: 0.0}
    while found := _next_start(ties, files, starts):
        starts[found[0]] = round(found[1], DIGITS)
    return tuple(replace(file, start_s=starts[file.view]) for file in used if file.view in starts)


def plain_start_s(settings: Settings, first: FileClock) -> float:
    """Offsets that are plain numbers count from the first view's."""
    view = settings.view(first.view)
    return view.offset_s if view.offset_s and not anchor_at(view.offset_s, view.anchors).in_files else 0.0


def expected_clock(settings: Settings, files: Clock, found: Clock) -> Clock:
    """The clock that these settings will give, as far as they and an earlier analysis's clock, `found`, tell."""
    known = {file.view: each for file in files for each in found if each.is_of(file)}
    files = tuple(replace(file, own_hz=file.own_hz or known.get(file.view, file).own_hz) for file in files)
    hand_set = hand_set_clock(settings, files)
    # A start that was found at another rate says nothing now.
    known = {name: each for name, each in known.items() if _is_at_set_rate(each, settings.view(name))}
    shift_s = next((file.start_s - known[file.view].start_s for file in hand_set if file.view in known), None)
    if shift_s is None:
        return hand_set
    starts = {name: each.start_s + shift_s for name, each in known.items() if not settings.view(name).excluded}
    starts |= {file.view: file.start_s for file in hand_set}
    return tuple(
        replace(known.get(file.view, file), view=file.view, start_s=starts[file.view])
        for file in files
        if file.view in starts
    )


def _set_rate_hz(view: ViewSettings, slow_motion: tuple[SlowMotion, ...]) -> float | None:
    """Outside the slow stretches, since a capture rate is that of the slowest."""
    return view.capture_fps and view.capture_fps / slowest(slow_motion)


def _is_at_set_rate(file: FileClock, view: ViewSettings) -> bool:
    then_hz, now_hz = file.as_set.rate_hz, _set_rate_hz(view, file.slow_motion)
    return math.isclose(then_hz, now_hz, rel_tol=_SAME_RATE) if then_hz and now_hz else then_hz == now_hz


def _next_start(
    ties: Mapping[str, tuple[FileTime, ...]], files: Clock, starts: Mapping[str, float]
) -> tuple[str, float] | None:
    """One more view's start. A tie holds both ways to the file that it was made on; the others are a last resort."""
    after = [
        (name, file.view, gap_s, rank)
        for name, tie in ties.items()
        for rank, at in enumerate(tie)
        for file in files
        if (gap_s := file.take_time(at)) is not None
    ]
    forward = [(rank, name, starts[other] + gap_s) for name, other, gap_s, rank in after if other in starts]
    back = [(0.5, other, starts[name] - gap_s) for name, other, gap_s, rank in after if name in starts and not rank]
    best = min((each for each in (*forward, *back) if each[1] not in starts), default=None)
    return best and best[1:]
