"""Which view runs in real time, where they play at different speeds and no rate is known."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kinefuse.core.common.arrays import bridge, smooth, unit
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.time_map import CLOCK_UNCERTAIN
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import ANKLES, TORSO, neck, pelvis
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.synchronise import SyncedView

LOWEST_CAPTURE_HZ = 23
"""No camera films sport more slowly than the cinema's 24 frames a second."""
RUNNING_LIFT_M = 0.26
"""A runner lifts one ankle further than this above the other, and a walker does not."""
RUNNING_STEPS_HZ = (2.3, 5.3)
RUNNING_BOUNCE_M_S2 = (6.0, 24.0)
"""The amplitude of a runner's up-and-down acceleration, which gravity fixes at 1 to 1.7 g whatever the pace. The range
is a factor of four wide, so that of two clocks a factor of two apart only one fits."""
STEP_RATES_HZ = np.geomspace(0.3, 12, 240)
SAME_SCALE = 0.05

RESCALED = "{} plays {:g} times {} than real time, going by {}, and its clock was corrected."
UNDECIDED = (
    "{} and {} play at different speeds, and the movement does not show which is real time, so nothing is timed. "
    "Set the rate at which one of them was filmed."
)


def in_real_time(views: Sequence[SyncedView], settings: Settings, said: Sequence[Notice] = ()) -> list[SyncedView]:
    """The views on the clock that is real, each with its part of `said` and with what was done to its clock."""
    known = [view for view in views if _rate_is_known(view.series, settings)]
    by_speed = sorted(views, key=lambda view: -view.series.time_scale)
    clocks = [by_speed[0]]
    for view in by_speed[1:]:
        clocks += [view] * (view.series.time_scale < (1 - SAME_SCALE) * clocks[-1].series.time_scale)
    real = known[:1] or _plausible(clocks, views)
    scale = 1.0 if settings.view(real[0].series.name).capture_fps else 1 / real[0].series.time_scale
    result = []
    for view in views:
        series = replace(view.series, time_scale=scale * view.series.time_scale)
        notices = [notice for notice in said if notice.view == series.name]
        if not settings.view(series.name).capture_fps and abs(series.time_scale - 1) > SAME_SCALE:
            factor, how = max((series.time_scale, "faster"), (1 / series.time_scale, "slower"))
            text = RESCALED.format(_file(view), round(factor, 1), how, _file(real[0]))
            notices += [Notice("clock_rescaled", text, series.name)] * (len(real) == 1)
        if len(real) > 1 and view is real[0]:
            notices.append(Notice(CLOCK_UNCERTAIN, UNDECIDED.format(_file(real[0]), _file(real[1]))))
        result.append(replace(view, series=series, offset_s=scale * view.offset_s, notices=(*view.notices, *notices)))
    return result


def _file(view: SyncedView) -> str:
    return view.series.view.source.name


def _rate_is_known(series: KeypointSeries, settings: Settings) -> bool:
    """From the coach, from the file's tag, or from its own real-time ends."""
    view = series.view
    tagged = view.file_time_s is not None and np.ptp(view.file_time_s) > (1 + SAME_SCALE) * np.ptp(view.time_s)
    chosen = settings.view(series.name)
    return bool(chosen.capture_fps or tagged or chosen.slow_motion)


def _plausible(clocks: list[SyncedView], views: Sequence[SyncedView]) -> list[SyncedView]:
    """Those of the views in `clocks` that may be in real time. The first plays fastest."""
    longest_s = max(view.series.interval_s for view in views)
    clocks = [each for each in clocks if longest_s / each.series.time_scale < 1 / LOWEST_CAPTURE_HZ] or clocks[:1]
    if len(clocks) == 1:
        return clocks
    if not (gaits := [gait for view in views if (gait := _running(view.series)) is not None]):
        return clocks
    rate_hz, bounce_m_s2 = np.median(gaits, axis=0)
    return [
        each
        for each in clocks
        if RUNNING_STEPS_HZ[0] < rate_hz * each.series.time_scale < RUNNING_STEPS_HZ[1]
        and RUNNING_BOUNCE_M_S2[0] < bounce_m_s2 * each.series.time_scale**2 < RUNNING_BOUNCE_M_S2[1]
    ] or clocks


def _running(series: KeypointSeries) -> tuple[float, float] | None:
    """The step rate, and the amplitude of the trunk's acceleration along itself. None unless the athlete runs."""
    time_s, points = series.time_s[series.seen], bridge(series.points[series.seen])
    metres, up = series.metres[series.seen], unit((neck(points) - pelvis(points)).mean(0))
    lift_m = np.abs((points[:, ANKLES[0]] - points[:, ANKLES[1]]) @ up) * metres
    if not np.percentile(lift_m, 90) > RUNNING_LIFT_M:
        return None
    taper = np.hanning(len(time_s))
    waves = np.exp(2j * np.pi * STEP_RATES_HZ[:, None] * time_s) * taper / taper.sum()
    step = int((np.abs(waves @ (lift_m - lift_m.mean())) * np.sqrt(STEP_RATES_HZ)).argmax())
    height = points[:, TORSO].mean(1) @ up
    height_m = (height - smooth(height, 0.6 / STEP_RATES_HZ[step] / series.interval_s)) * metres
    return STEP_RATES_HZ[step], 2 * np.abs(waves[step] @ height_m) * (2 * np.pi * STEP_RATES_HZ[step]) ** 2
