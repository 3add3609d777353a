"""Between a supplied calibration's lenses and the fit's plain pinholes."""

from collections.abc import Iterable
from dataclasses import replace

import cv2
import numpy as np

from kinefuse.core.bundle.calibration import Calibrated
from kinefuse.core.bundle.cameras import ANGLES, CENTRE, PARAMETERS, ZOOM
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.rotations import camera_angles
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.view import View
from kinefuse.core.sync.series import KeypointSeries

SAME_SIZE = 0.02
"""Encoders pad a picture by a few pixels."""
OFF_CENTRE = 0.15
"""A real lens's centre is not this share of the way to the picture's edge in both directions at once."""


def for_picture(camera: Calibrated, view: View) -> Calibrated:
    """The camera for this view's picture, which may be a larger or smaller copy of the calibrated one."""
    name, video, picture = camera.file_name, view.source.name, _in_words(view.size_px)
    centred_in = 2 * camera.matrix[:2, 2]
    if np.abs(centred_in / camera.size_px - 1).min() > OFF_CENTRE:
        raise KinefuseError(
            f"{name} has a lens for {video} that was measured on a picture of about {_in_words(centred_in.round(-1))}, "
            f"not the {_in_words(camera.size_px)} that it states. Correct its size, or calibrate again at {picture}."
        )
    across, down = np.array(view.size_px) / camera.size_px
    if abs(across / down - 1) > SAME_SIZE:
        raise KinefuseError(f"{name} has a {_in_words(camera.size_px)} camera for {video}, whose picture is {picture}.")
    if abs(across * down - 1) < SAME_SIZE:
        return replace(camera, size_px=view.size_px)
    text = (
        f"{name} has a {_in_words(camera.size_px)} camera for {video}, whose picture is {picture}. "
        "Its lens was scaled to match, which is right only if the camera shows the same scene at both sizes."
    )
    matrix, notice = np.diag([across, across, 1]) @ camera.matrix, Notice("calibration_resized", text, view.name)
    return replace(camera, size_px=view.size_px, matrix=matrix, notices=(notice,))


def _in_words(size_px: Iterable[float]) -> str:
    return " x ".join(f"{side:g}" for side in size_px)


def pinhole(camera: Calibrated) -> Array:
    values = np.zeros(PARAMETERS)
    values[ANGLES], values[CENTRE] = camera_angles(camera.camera_from_world), camera.centre
    values[ZOOM] = np.log(camera.matrix[0, 0] / max(camera.size_px))
    return values


def undistorted(series: KeypointSeries, camera: Calibrated) -> KeypointSeries:
    """The keypoints as `pinhole(camera)` would have seen them."""
    return replace(series, points=undistorted_points(series.as_displayed(series.to_pixels(series.points)), camera))


def undistorted_points(points_px: Array, camera: Calibrated) -> Array:
    undistort = cv2.fisheye.undistortPoints if camera.fisheye else cv2.undistortPoints
    rays = undistort(np.nan_to_num(points_px).reshape(-1, 1, 2), camera.matrix, camera.distortions)
    return np.where(np.isfinite(points_px), rays.reshape(points_px.shape) * np.exp(pinhole(camera)[ZOOM]), np.nan)


def distorted_px(points: Array, camera: Calibrated) -> Array:
    """Where points of the pinhole's picture are in the real one."""
    rays = np.insert(points.reshape(-1, 1, 2) / np.exp(pinhole(camera)[ZOOM]), 2, 1, axis=-1)
    project = cv2.fisheye.projectPoints if camera.fisheye else cv2.projectPoints
    pixels: Array = project(rays, np.zeros(3), np.zeros(3), camera.matrix, camera.distortions)[0]
    return pixels.reshape(points.shape)
