"""Tell fixed cameras from moving ones, by the background where there is video and by the athlete where there is not."""

from itertools import combinations, product

import numpy as np

from kinefuse.core.bundle.cameras import FISHEYE_RADIAL, Kind, project, undistort
from kinefuse.core.bundle.measurements import Measurements, background_steps
from kinefuse.core.common.arrays import Array, bridge, smooth
from kinefuse.core.common.rotations import centred
from kinefuse.core.skeleton import ANKLES, FEET, pelvis
from kinefuse.core.sync.synchronise import SyncedView

# The limits are empirical: they tell the kinds apart on simulated takes and on the sample take.
STILL_PICTURE = 0.003
"""A background that wanders less than this share of the picture belongs to a fixed camera."""
KNOWN_TO_JUDGE, KNOWN_TO_CALL_FIXED = 0.5, 0.9
"""The shares of a view in which the background must have been followed."""
HAND_ROLL_RAD, WOBBLE_S = np.radians(0.07), 0.15
"""Hands turn the picture by more than this within such a time, and a tripod does not."""
STRETCH_S, FOOT_SMOOTHING_S, LOWEST_WITHIN_M = 0.8, 0.02, 0.04
RESTING_PERCENT, RESTING_M_S, RESTING_OF_USUAL, RESTING_STRETCHES = 20, 0.15, 0.2, 0.8
"""In most stretches, a fixed camera sees the lower foot nearly at rest for at least that much of the time."""
TOGETHER_M, TOGETHER_OF_OWN, TOGETHER_PERCENT = (0.012, 0.025), 0.9, 85
"""An error that all joints share is judged against their own errors, within these bounds."""
JOINTS_FOR_SHIFT, JOINTS_FOR_TURN, FRAMES_FOR_SHIFT, FRAMES_FOR_TURN = 8, 12, 3, 8
STRAY_M, EPIPOLAR_STRAY_M = 0.04, 0.03
SHARED_FRAMES, SHARED_POINTS, REWEIGHTINGS = 6, 30, 5
FISHEYE_FOCALS = (5.0, 0.7, 0.55, 0.45)
"""The lenses with which a pair of views is tried, in long sides. The first hardly distorts."""
BUMP_EXPLAINS = 0.93
"""The share of a camera's movement that one step must account for."""


def kind_from_background(view: SyncedView, time_s: Array) -> Kind | None:
    steps = background_steps(view, time_s)
    known = np.isfinite(steps).all(1)
    within = (time_s[1:] > view.offset_s) & (time_s[1:] < view.offset_s + view.series.time_s[-1])
    if known.sum() < max(KNOWN_TO_JUDGE * within.sum(), 2):
        return None
    path = steps[known].cumsum(0)
    if np.ptp(path, axis=0).max() < STILL_PICTURE:
        return Kind.FIXED if known.sum() > KNOWN_TO_CALL_FIXED * within.sum() else None
    # A tripod's picture turns only in step with its pan times its tilt; hands wobble.
    turns = np.column_stack([path[:, 2], path[:, 0], (steps[known, 0] * path[:, 1]).cumsum()])
    quick = turns - smooth(turns, WOBBLE_S / np.median(np.diff(time_s)))
    wobble = quick[:, 0] - quick[:, 1:] @ np.linalg.lstsq(quick[:, 1:], quick[:, 0])[0]
    return Kind.HAND_HELD if np.median(np.abs(wobble)) > HAND_ROLL_RAD else Kind.PANNING


def feet_stand_still(view: SyncedView) -> bool:
    """Whether the lower foot is often at rest in the picture, as it never is for a camera that follows."""
    series = view.series
    feet = smooth(series.points[:, ANKLES + FEET], FOOT_SMOOTHING_S / series.interval_s)
    speed = np.linalg.norm(np.gradient(feet, series.time_s, axis=0), axis=-1) * series.metres[:, None]
    seen = np.isfinite(speed).any(1)
    if not seen.any():
        return False
    depth = np.where(np.isfinite(speed), feet[..., 1] * series.metres[:, None], -np.inf)[seen]
    lowest = np.where(depth > depth.max(1, keepdims=True) - LOWEST_WITHIN_M, speed[seen], np.inf).min(1)
    # Stretch by stretch, because a camera that follows a sprinter also stands still while they wait in the blocks.
    parts = np.array_split(np.arange(len(lowest)), max(1, round(len(lowest) * series.interval_s / STRETCH_S)))
    rests = [
        np.percentile(lowest[rows], RESTING_PERCENT) < RESTING_M_S + RESTING_OF_USUAL * np.nanmedian(speed[seen][rows])
        for rows in parts
    ]
    return bool(np.mean(rests) > RESTING_STRETCHES)


def moves_together(errors_m: Array) -> float:
    """Above 1 where a view's (T, 17, D) errors are common to all joints of a frame, as when its camera has moved."""
    errors_m = errors_m[np.isfinite(errors_m[..., 0]).sum(1) >= JOINTS_FOR_SHIFT]
    if len(errors_m) < FRAMES_FOR_SHIFT:
        return 0.0
    common = np.nanmedian(errors_m, axis=1, keepdims=True)
    own = np.nanmedian(np.linalg.norm(errors_m - common, axis=-1))
    return float(
        np.percentile(np.linalg.norm(common, axis=-1), TOGETHER_PERCENT) / np.clip(TOGETHER_OF_OWN * own, *TOGETHER_M)
    )


def turns_together(errors_m: Array, points_m: Array) -> float:
    """How many times more a view's picture turns against the fit than its keypoints' noise accounts for."""
    whole = np.isfinite(errors_m[..., 0]).sum(1) >= JOINTS_FOR_TURN
    if whole.sum() < FRAMES_FOR_TURN:
        return 0.0
    arm, errors_m = centred(np.nan_to_num(bridge(points_m[whole]))), errors_m[whole].clip(-STRAY_M, STRAY_M)
    torque = np.nan_to_num(arm[..., 0] * errors_m[..., 1] - arm[..., 1] * errors_m[..., 0])
    return float(np.sqrt(torque.sum(1).var() / torque.var(0).sum().clip(1e-12)))


def steady_pairs(measurements: Measurements) -> list[tuple[int, int]]:
    """The pairs of views whose keypoints fit one epipolar geometry for the whole take, through some lenses."""
    seen = measurements.fused.present.T
    pairs = [(a, b) for a, b in combinations(range(len(seen)), 2) if (seen[a] & seen[b]).sum() >= SHARED_FRAMES]
    straightened = [focal * undistort(measurements.points / focal, FISHEYE_RADIAL) for focal in FISHEYE_FOCALS]
    return [
        (a, b)
        for a, b in pairs
        if any(
            moves_together(_epipolar_errors_m(measurements, {a: first[a], b: second[b]})) < 1
            for first, second in product(straightened, repeat=2)
        )
    ]


def bump_time(time_s: Array, camera: Array, joints: Array) -> float | None:
    """When a camera that otherwise stood still was knocked, if that is what its (T, 9) path shows."""
    spot = project(camera, np.broadcast_to(pelvis(joints).mean(0), (len(camera), 1, 3)))[:, 0]
    spot -= spot.mean(0)
    before = np.arange(1, len(spot))
    explained = np.square(spot.cumsum(0)[:-1]).sum(1) * len(spot) / (before * before[::-1])
    return (
        float(time_s[1 + explained.argmax()]) if explained.max() > BUMP_EXPLAINS * np.square(spot).sum() > 0 else None
    )


def _epipolar_errors_m(measurements: Measurements, points: dict[int, Array]) -> Array:
    """(T, 17, 1) signed distances from the best fundamental matrix's lines, for two views' (T, 17, 2) points."""
    a, b = points
    found = measurements.seen[a] & measurements.seen[b]
    errors = np.full((*found.shape, 1), np.nan)
    if found.sum() < SHARED_POINTS:
        return errors
    metres = [np.broadcast_to(measurements.metres[view, :, None], found.shape)[found] for view in (a, b)]
    first, second = (
        np.c_[centred(points[view][found]) * m.mean(), np.ones(len(m))] for view, m in zip((a, b), metres, strict=True)
    )
    rows, weight = (first[:, :, None] * second[:, None]).reshape(-1, 9), np.ones(len(first))
    for _ in range(REWEIGHTINGS):
        matrix = np.linalg.eigh((rows * weight[:, None]).T @ rows)[1][:, 0].reshape(3, 3)
        slopes = (second @ matrix.T)[:, :2], (first @ matrix)[:, :2]
        spread = (
            sum(np.square(slope).sum(1) * (m.mean() / m) ** 2 for slope, m in zip(slopes, metres, strict=True)) + 1e-12
        )
        distance = rows @ matrix.ravel() / np.sqrt(spread)
        weight = 1 / spread / (1 + (distance / EPIPOLAR_STRAY_M) ** 2)
    errors[found, 0] = distance
    return errors
