"""What the fit is fitted to: every view's keypoints and background, and the networks' pose, at shared moments."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, bridge, smooth
from kinefuse.core.fusion.fuse import Fused
from kinefuse.core.fusion.lifting import FOCAL_GUESS
from kinefuse.core.sync.series import resample
from kinefuse.core.sync.synchronise import SyncedView

ERROR_LASTS_S = 0.12
"""A detector's error persists, so frames closer together than this are not separate measurements."""
PLACED_BY_USER = 30.0


@dataclass(frozen=True)
class Measurements:
    fused: Fused
    points: Array
    """(V, T, 17, 2) NaN where missing."""
    velocity: Array
    """(V, T, 17, 2) in the picture, for each second."""
    trust: Array
    """(V, T, 17) the weight of each keypoint; zero where missing."""
    metres: Array
    """(V, T) what one unit of the picture is at the athlete."""
    background: Array
    """(V, T - 1, 4) the background's shift, turn and zoom from each moment to the next; NaN where unknown."""

    @property
    def time_s(self) -> Array:
        return self.fused.time_s

    @property
    def weight(self) -> Array:
        """(T,) how much of an independent measurement each moment is."""
        weight: Array = (np.gradient(self.time_s) / ERROR_LASTS_S).clip(max=1)
        return weight

    @property
    def pelvis(self) -> Array:
        """(V, T, 2) where each view sees the pelvis; NaN where it does not."""
        in_camera = self.fused.pelvis_cam_m.swapaxes(0, 1)
        point: Array = FOCAL_GUESS * in_camera[..., :2] / in_camera[..., 2:]
        return point


def gather(views: Sequence[SyncedView], fused: Fused, *, steady: bool = False) -> Measurements:
    """`steady` smooths the keypoints a little, so that their noise does not depend on where between frames we look."""
    time_s = fused.time_s
    points, velocity, trust = zip(*(_keypoints(view, time_s, steady) for view in views), strict=True)
    metres = bridge(fused.pelvis_cam_m[..., 2] / FOCAL_GUESS).T
    background = np.array([background_steps(view, time_s) for view in views])
    return Measurements(
        fused, np.array(points), np.array(velocity), np.array(trust), np.nan_to_num(metres, nan=1), background
    )


def background_steps(view: SyncedView, time_s: Array) -> Array:
    steps = view.series.view.background_step
    if steps is None:
        return np.full((len(time_s) - 1, 4), np.nan)
    own, long_side = time_s - view.offset_s, max(view.series.view.size_px)
    unknown = np.isnan(steps).any(1, keepdims=True)
    totals = np.hstack([np.nan_to_num(steps) / [long_side, long_side, 1, 1], unknown]).cumsum(0)
    change = np.diff([np.interp(own, view.series.time_s, total, np.nan, np.nan) for total in totals.T]).T
    return np.where(change[:, 4:] < 0.05, change[:, :4], np.nan)


def _keypoints(view: SyncedView, time_s: Array, steady: bool) -> tuple[Array, Array, Array]:
    series, own = view.series, time_s - view.offset_s
    near = slice(max(0, np.searchsorted(series.time_s, own[0]) - 8), np.searchsorted(series.time_s, own[-1]) + 8)
    times, raw, score = series.time_s[near], series.points[near], series.score[near]
    smoothed = smooth(raw, max(0.6, 0.006 / series.interval_s))
    points = resample(times, smoothed if steady else raw, own)
    velocity = np.nan_to_num(resample(times, np.gradient(smoothed, times, axis=0), own))
    weight = np.where(series.placed[near], PLACED_BY_USER, 0.1 + 0.9 * score**2)
    # A value between two frames is as doubtful as the worse of them.
    before = (np.searchsorted(times, own + 0.02 * series.interval_s) - 1).clip(0)
    after = np.searchsorted(times, own - 0.02 * series.interval_s).clip(max=len(times) - 1)
    return (
        points,
        velocity,
        np.where(np.isfinite(points[..., 0]), np.nan_to_num(np.minimum(weight[before], weight[after])), 0),
    )
