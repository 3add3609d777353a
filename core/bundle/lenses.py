"""Between a supplied calibration's lenses and the fit's plain pinholes."""

from dataclasses import replace

import cv2
import numpy as np

from kinefuse.core.bundle.calibration import Calibrated
from kinefuse.core.bundle.cameras import ANGLES, CENTRE, PARAMETERS, ZOOM
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.rotations import camera_angles
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.view import View
from kinefuse.core.sync.series import KeypointSeries


def for_picture(camera: Calibrated, view: View, file_name: str) -> Calibrated:
    """The camera for this view's picture, which may be a larger or smaller copy of the calibrated one."""
    across, down = np.array(view.size_px) / camera.size_px
    if abs(across / down - 1) > 0.02:
        sizes = [" x ".join(f"{side:g}" for side in size) for size in (camera.size_px, view.size_px)]
        raise KinefuseError(f"{file_name} has a {sizes[0]} camera for {view.source.name}, whose picture is {sizes[1]}.")
    factor = 1 if abs(across * down - 1) < 0.02 else across  # Encoders pad a picture by a few pixels.
    return replace(camera, size_px=view.size_px, matrix=np.diag([factor, factor, 1]) @ camera.matrix)


def pinhole(camera: Calibrated) -> Array:
    values = np.zeros(PARAMETERS)
    values[ANGLES], values[CENTRE] = camera_angles(camera.camera_from_world), camera.centre
    values[ZOOM] = np.log(camera.matrix[0, 0] / max(camera.size_px))
    return values


def undistorted(series: KeypointSeries, camera: Calibrated) -> KeypointSeries:
    """The keypoints as `pinhole(camera)` would have seen them."""
    pixels = np.nan_to_num(series.as_displayed(series.to_pixels(series.points))).reshape(-1, 1, 2)
    undistort = cv2.fisheye.undistortPoints if camera.fisheye else cv2.undistortPoints
    rays = undistort(pixels, camera.matrix, camera.distortions).reshape(series.points.shape)
    return replace(series, points=np.where(np.isfinite(series.points), rays * np.exp(pinhole(camera)[ZOOM]), np.nan))


def distorted_px(points: Array, camera: Calibrated) -> Array:
    """Where points of the pinhole's picture are in the real one."""
    rays = np.insert(points.reshape(-1, 1, 2) / np.exp(pinhole(camera)[ZOOM]), 2, 1, axis=-1)
    project = cv2.fisheye.projectPoints if camera.fisheye else cv2.projectPoints
    pixels: Array = project(rays, np.zeros(3), np.zeros(3), camera.matrix, camera.distortions)[0]
    return pixels.reshape(points.shape)
