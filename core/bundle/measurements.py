"""What the fit is fitted to: every view's keypoints and background, and the networks' pose, at shared moments."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, bridge, smooth
from kinefuse.core.fusion.fuse import Fused
from kinefuse.core.fusion.lifting import FOCAL_GUESS
from kinefuse.core.pose2d.view import KeypointNoise
from kinefuse.core.sync.series import resample
from kinefuse.core.sync.synchronise import SyncedView

ERROR_LASTS_S = 0.12
"""A detector's error persists, so frames closer together than this are not separate measurements."""
STEADYING_S, STEADYING_FRAMES = 0.006, 0.6
_MARGIN_FRAMES, _SAME_MOMENT_FRAMES, _UNKNOWN_STEPS = 8, 0.02, 0.05


@dataclass(frozen=True)
class Measurements:
    fused: Fused
    points: Array
    """(V, T, 17, 2) NaN where missing."""
    velocity: Array
    """(V, T, 17, 2) in the picture, for each second."""
    sigma_m: Array
    """(V, T, 17) each keypoint's error as the lifter and the detector judge it; NaN where missing."""
    placed: Array
    """(V, T, 17) by the coach."""
    bias_m: float
    """What the detectors state of their steady error."""
    metres: Array
    """(V, T) what one unit of the picture is at the athlete."""
    background: Array
    """(V, T - 1, 4) the background's shift, turn and zoom from each moment to the next; NaN where unknown."""

    @property
    def time_s(self) -> Array:
        return self.fused.time_s

    @property
    def seen(self) -> Array:
        """(V, T, 17)"""
        seen: Array = np.isfinite(self.sigma_m)
        return seen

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
    points, velocity, sigma_m, placed = map(np.array, zip(*(_keypoints(v, time_s, steady) for v in views), strict=True))
    metres = np.nan_to_num(bridge(fused.pelvis_cam_m[..., 2] / FOCAL_GUESS).T, nan=1)
    background = np.array([background_steps(view, time_s) for view in views])
    bias_m = max(view.series.view.noise.bias_m for view in views)
    return Measurements(fused, points, velocity, sigma_m, placed, bias_m, metres, background)


def background_steps(view: SyncedView, time_s: Array) -> Array:
    steps = view.series.view.background_step
    if steps is None:
        return np.full((len(time_s) - 1, 4), np.nan)
    own, long_side = time_s - view.offset_s, max(view.series.view.size_px)
    unknown = np.isnan(steps).any(1, keepdims=True)
    totals = np.hstack([np.nan_to_num(steps) / [long_side, long_side, 1, 1], unknown]).cumsum(0)
    change = np.diff([np.interp(own, view.series.time_s, total, np.nan, np.nan) for total in totals.T]).T
    return np.where(change[:, 4:] < _UNKNOWN_STEPS, change[:, :4], np.nan)


def _keypoints(view: SyncedView, time_s: Array, steady: bool) -> tuple[Array, Array, Array, Array]:
    series, own = view.series, time_s - view.offset_s
    first, last = np.searchsorted(series.time_s, own[[0, -1]])
    near = slice(max(0, first - _MARGIN_FRAMES), last + _MARGIN_FRAMES)
    times, raw, placed = series.time_s[near], series.points[near], series.placed[near]
    smoothed = smooth(raw, max(STEADYING_FRAMES, STEADYING_S / series.interval_s))
    points = resample(times, smoothed if steady else raw, own)
    velocity = np.nan_to_num(resample(times, np.gradient(smoothed, times, axis=0), own))
    # The lifter learnt the default detector's errors, so another's statement counts against that one's.
    sigma_m = series.sigma_m[near] * series.view.noise.random_m / KeypointNoise().random_m
    # A value between two frames is as doubtful as the worse of them.
    before = (np.searchsorted(times, own + _SAME_MOMENT_FRAMES * series.interval_s) - 1).clip(0)
    after = np.searchsorted(times, own - _SAME_MOMENT_FRAMES * series.interval_s).clip(max=len(times) - 1)
    sigma_m = np.where(np.isfinite(points[..., 0]), np.fmax(sigma_m[before], sigma_m[after]), np.nan)
    # Views are seldom in phase, so a lone placed keypoint holds the moments on both sides of its frame.
    for frame, other in ((before, after), (after, before)):
        alone = placed[frame] & ~placed[other]
        points[alone] = (raw[frame] + velocity * (own - times[frame])[:, None, None])[alone]
        sigma_m[alone] = series.sigma_m[near][frame][alone]
    filmed = ((own >= times[0] - series.interval_s) & (own <= times[-1] + series.interval_s))[:, None]
    return points, velocity, sigma_m, (placed[before] | placed[after]) & filmed
