"""From one view's keypoints to its 3D poses."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.rotations import shortest_turn
from kinefuse.core.fusion.alignment import Lifted
from kinefuse.core.fusion.features import NOW, WINDOW_S, lifter_input, pelvis_in_picture
from kinefuse.core.inference.weights import Network, in_batches
from kinefuse.core.skeleton import in_person_frame, standard_scale
from kinefuse.core.sync.offsets import SKETCH_HZ, Sketch
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.synchronise import FEWEST_FRAMES

FOCAL_GUESS = 0.85
"""A phone's main camera, as a share of the picture's long side."""
FEWEST_JOINTS = 7


@dataclass(frozen=True)
class LiftedView:
    """Where one view sees the athlete at T moments, under the guessed focal length. NaN where it does not."""

    lifted: Lifted
    camera_from_aimed: Array
    """(T, 3, 3) from the virtual camera that looks at the pelvis to the real one."""
    distance_m: Array
    """(T,) for an athlete of the standard height."""


def lift_windows(lifter: Network, rays: Array, score: Array) -> tuple[Lifted, Array]:
    """Lift (..., 7, 17, 2) windows of an aimed camera's rays. Also gives the (...) distances."""
    window, size = lifter_input(rays, score)
    pose = in_batches(lifter, window.reshape(-1, *window.shape[-3:]), batch=512).reshape(*window.shape[:-3], -1, 3)
    found = np.isfinite(rays[..., NOW, :, :1])
    scale = np.where(found.sum(-2, keepdims=True) >= FEWEST_JOINTS, standard_scale(pose), np.nan)
    detected = np.where(found, window[..., NOW, :, :2], np.nan)
    return Lifted(pose * scale, detected * scale, score[..., NOW, :]), (scale / size)[..., 0, 0]


def lift(lifter: Network, series: KeypointSeries, time_s: Array) -> LiftedView:
    """The view's poses at the given times of its own clock."""
    # Each moment is first turned to face its own pelvis, so that neither the place in the picture nor a pan matters.
    rays = np.concatenate([series.points / FOCAL_GUESS, np.ones_like(series.points[..., :1])], -1)
    aimed = rays @ _aim(series.points)
    moments = (time_s[:, None] + WINDOW_S).ravel()
    window = series.sample(np.dstack([aimed[..., :2] / aimed[..., 2:], series.score]).astype(np.float32), moments)
    window = window.reshape(len(time_s), len(WINDOW_S), -1, 3)
    lifted, distance = lift_windows(lifter, window[..., :2], window[..., 2])
    return LiftedView(lifted, _aim(series.sample(series.points, time_s)), distance)


def sketch(lifter: Network, series: KeypointSeries) -> Sketch:
    time_s = series.time_s[:: max(1, round(1 / SKETCH_HZ / series.interval_s))]
    time_s = time_s if len(time_s) >= FEWEST_FRAMES else series.time_s
    pose = lift(lifter, series, time_s).lifted.pose_m
    return time_s, in_person_frame(pose)


def _aim(points: Array) -> Array:
    centre = pelvis_in_picture(points) / FOCAL_GUESS
    return shortest_turn(np.array([0.0, 0, 1]), np.concatenate([centre, np.ones_like(centre[..., :1])], -1))
