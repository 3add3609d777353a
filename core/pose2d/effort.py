"""How hard someone is moving, from two 2D poses a moment apart. Lengths are in body heights.

The thresholds lie between the half-second medians of walks and of runs from the CMU and ACCAD motion capture, filmed
from ahead, obliquely and from the side through the simulated detector.
"""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kinefuse.core.common.arrays import Array, known_median
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import ANKLES, HIPS, KNEES, neck, pelvis

STEP_S = 0.1
"""Between the two poses: half a sprinter's step. A whole one would only exchange the legs."""
STEPS_JUDGED = 5
"""At one instant of a stride a walker may look like a runner, so this many steps are judged together."""
MOVING_PACE = 0.27
"""A detector's jitter gives someone who stands still about 0.19."""
RUNNING_SCISSORS = 0.85
"""Walks give 0.3 to 0.9, a jog at 2.7 m/s 0.9 to 1.7, and jumps, squats and turns on skis under 0.6."""
BEYOND_WALKING = 1.05
"""Such scissors are no walk, even in a shuffle that lifts the feet no higher."""
FOLDED = 0.135
"""Walks give 0.05 to 0.12, and runs 0.14 to 0.4."""
_CHAIN_PER_HEIGHT = 0.78
"""From shoulder to ankle."""
_LIFT_WEIGHT = 2.0
"""A walker's feet stay low, and lift is all that shows of a runner's from ahead."""


class Effort(IntEnum):
    ABSENT = 0
    UNSEEN = 1
    """The picture changes, and nobody is found in it."""
    STILL = 2
    EASY = 3
    """Moving, and upright on nearly straight legs, as in walking."""
    WORKING = 4
    """Moving, and bent or leaning: in the blocks, on skis, in a squat, or running in slow motion."""
    RUNNING = 5


@dataclass(frozen=True)
class Activity:
    """What goes on in one view."""

    effort: Array
    """(N,) the greatest Effort of anyone, every STEP_S of real time from the first frame on."""
    slowed: float = 1.0
    """Seconds of the file for each real one."""
    late_s: float = 0.0
    """By how much the start of a movement may have been missed."""

    @property
    def length_s(self) -> float:
        return len(self.effort) * STEP_S


def activity_of(view: View, capture_fps: float | None) -> Activity:
    """The athlete's, from their keypoints."""
    file_s = view.time_s if view.file_time_s is None else view.file_time_s
    if len(file_s) < 2:
        return Activity(np.zeros(1, int))
    time_s = real_times_s(view.time_s, capture_fps)
    grid_s = np.arange(0, time_s[-1] + STEP_S, STEP_S)
    rows = np.rint(np.interp(grid_s, time_s, np.arange(len(time_s)))).astype(int)
    reach_s = max(STEP_S, float(np.median(np.diff(time_s))))
    poses = np.where((np.abs(time_s[rows] - grid_s) < reach_s)[:, None, None], view.points_px[rows], np.nan)
    steps_s = np.diff(time_s[rows])
    each = gait(poses[:-1], poses[1:], np.where(steps_s > 0, steps_s, np.nan))
    padded = np.pad(each, ((STEPS_JUDGED // 2, STEPS_JUDGED // 2 + 1), (0, 0)), constant_values=np.nan)
    judged = known_median(sliding_window_view(padded, STEPS_JUDGED, axis=0), -1)
    # Someone whose legs cannot be seen may be doing anything.
    unjudged = np.where(np.isfinite(poses).any((1, 2)), Effort.EASY, Effort.ABSENT)
    return Activity(np.where(np.isnan(judged[:, 0]), unjudged, effort(judged)), float(file_s[-1] / time_s[-1]))


def real_times_s(time_s: Array, capture_fps: float | None) -> Array:
    return time_s / (capture_fps * float(np.median(np.diff(time_s)))) if capture_fps and len(time_s) > 1 else time_s


def effort(gaits: Array) -> Array:
    """From what `gait` gives."""
    pace, scissors, folded = np.moveaxis(gaits, -1, 0)
    moving, bent = pace > MOVING_PACE, folded > FOLDED
    kinds = [bent & (scissors > RUNNING_SCISSORS), (bent & moving) | (scissors > BEYOND_WALKING), moving]
    return np.select(kinds, [Effort.RUNNING, Effort.WORKING, Effort.EASY], Effort.STILL)


def gait(before_px: Array, after_px: Array, step_s: Array | float) -> Array:
    """(..., 3) from poses (..., 17, 2): the feet's speed about the hips, that about their own middle, and `fold`.

    Left and right are taken the way round that gives less, since detectors confuse them.
    """
    per_px = _CHAIN_PER_HEIGHT / np.maximum(_chain_px(before_px), _chain_px(after_px)) / step_s

    def speed(before_origin: Array, after_origin: Array) -> Array:
        before = before_px[..., ANKLES, :] - before_origin[..., None, :]
        ways = [after_px[..., order, :] - after_origin[..., None, :] - before for order in (ANKLES, ANKLES[::-1])]
        least: Array = np.linalg.norm(np.multiply(ways, [1, _LIFT_WEIGHT]), axis=-1).mean(-1).min(0) * per_px
        return least

    pace = speed(pelvis(before_px), pelvis(after_px))
    scissors = speed(before_px[..., ANKLES, :].mean(-2), after_px[..., ANKLES, :].mean(-2))
    return np.stack([pace, scissors, (fold(before_px) + fold(after_px)) / 2], -1)


def fold(points_px: Array) -> Array:
    """By what share the higher foot is nearer to the shoulders' level than in standing, by bending or by leaning."""
    drop_px = (points_px[..., ANKLES, 1] - neck(points_px)[..., None, 1]).min(-1)
    folded: Array = 1 - drop_px / _chain_px(points_px)
    return folded


def _chain_px(points_px: Array) -> Array:
    """From the shoulders to an ankle along the body, by the leg that is less foreshortened."""
    hips, knees, ankles = (points_px[..., part, :] for part in (HIPS, KNEES, ANKLES))
    leg = (np.linalg.norm(knees - hips, axis=-1) + np.linalg.norm(ankles - knees, axis=-1)).max(-1)
    chain: Array = (np.linalg.norm(neck(points_px) - pelvis(points_px), axis=-1) + leg).clip(1e-6)
    return chain
