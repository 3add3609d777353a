"""Checks that the arrays read from a file fit together, so that nothing later fails on them. All raise ValueError."""

from collections.abc import Iterable

import numpy as np

from kinefuse.core.arrays import Array
from kinefuse.core.biomechanics.angles import Angles
from kinefuse.core.geometry.result import Reconstruction, ViewResult
from kinefuse.core.keypoints.view import Observation, View
from kinefuse.core.skeleton import JOINTS

J = len(JOINTS)


def check_observation(views: Iterable[View]) -> None:
    for view in views:
        rows = _check_clock(view.time_s)
        _check(view.points_px, rows, J, 2)
        _check(view.score, rows, J)
        _check(view.file_time_s, rows)
        _check(view.background_step, rows, 4)


def check_result(reconstruction: Reconstruction, angles: Angles, observation: Observation) -> None:
    motion = reconstruction.motion
    rows = _check_clock(motion.time_s)
    for joints in (motion.joints_m, motion.uncertainty_m, reconstruction.person_frame_m):
        _check(joints, rows, J, 3)
    _check(motion.world_from_pelvis, rows, 3, 3)
    _check(motion.views_seen, rows, J)
    for curve in (angles.time_s, *angles.degrees.values(), *angles.uncertainty_deg.values()):
        _check(curve, rows)
    if not {view.name for view in reconstruction.views} <= {view.name for view in observation.views}:
        raise ValueError("the result uses a view that is not there")
    for view in reconstruction.views:
        _check_view(view, rows)


def _check_view(view: ViewResult, rows: int) -> None:
    _check(view.lifted_m, rows, J, 3)
    _check(view.refined_m, rows, J, 3)
    _check(view.confidence, rows, 3)
    _check(view.projected_px, rows, J, 2)
    if view.camera is not None:
        _check(view.camera.camera_from_world, rows, 3, 3)
        _check(view.camera.centre_m, rows, 3)
        _check(view.camera.focal_px, rows)


def _check_clock(time_s: Array) -> int:
    if time_s.ndim != 1 or not len(time_s) or not np.isfinite(time_s).all() or (np.diff(time_s) < 0).any():
        raise ValueError("the times do not increase")
    return len(time_s)


def _check(array: Array | None, *shape: int) -> None:
    if array is not None and array.shape != shape:
        raise ValueError(f"an array of shape {array.shape} should be {shape}")
