"""The camera model of the fit. A camera at one moment is nine numbers; pictures are in units of their long side."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.rotations import camera_rotation
from kinefuse.core.skeleton import pelvis

PAN, TILT, ROLL, ZOOM, RADIAL, DELAY, PARAMETERS = 0, 1, 2, 3, 7, 8, 9
"""ZOOM is the log of the focal length; DELAY is how much later the view's frames were taken than assumed."""
ANGLES, CENTRE = slice(0, 3), slice(4, 7)
NEAREST_M = 0.2
FISHEYE_RADIAL, _LEVELLING = -1 / 3, 1.8
"""A lens stretches a ray at radius r by 1 + k r² / (1 + 1.8 |k| r²), where k is RADIAL. That starts as Brown's
polynomial does but never folds back, and with this k it is the Padé approximant of a fisheye's atan(r) / r."""
_UNDISTORTING_STEPS, _WIDEST_RAY = 8, 4.0
_HALF_DIAGONAL, _SAME_LENS = 0.6, 0.001
"""In long sides of the picture."""


class Kind(StrEnum):
    FIXED = "fixed"
    PANNING = "panning"
    """It turns and zooms about a centre that stays where it is."""
    HAND_HELD = "hand-held"


@dataclass(frozen=True)
class Projection:
    points: Array
    """(..., 2)"""
    by_joint: Array
    """(..., 2, 3) derivatives."""
    by_camera: Array
    """(..., 2, 8) derivatives by all but the delay."""


def to_camera(cameras: Array, joints: Array) -> Array:
    """(..., 9) cameras and (..., J, 3) joints to (..., J, 3), with nothing behind the lens."""
    seen: Array = (joints - cameras[..., None, CENTRE]) @ camera_rotation(cameras[..., ANGLES]).mT
    seen[..., 2] = seen[..., 2].clip(NEAREST_M)
    return seen


def project(cameras: Array, joints: Array) -> Array:
    seen = to_camera(cameras, joints)
    rays = seen[..., :2] / seen[..., 2:]
    stretch = _lens(cameras[..., None, RADIAL], np.square(rays).sum(-1))[0]
    points: Array = rays * (np.exp(cameras[..., None, ZOOM]) * stretch)[..., None]
    return points


def project_with_derivatives(cameras: Array, joints: Array, *, by_camera: bool = True) -> Projection:
    rotation, seen = camera_rotation(cameras[..., ANGLES]), to_camera(cameras, joints)
    focal, radial = np.exp(cameras[..., None, ZOOM, None]), cameras[..., None, RADIAL, None]
    rays = seen[..., :2] / seen[..., 2:]
    radius = np.einsum("...i,...i->...", rays, rays)[..., None]
    stretch, easing = _lens(radial, radius)
    points = focal * stretch * rays
    by_seen = np.empty((*rays.shape, 3))
    by_seen[..., :2] = (2 * radial * easing * rays)[..., None] * rays[..., None, :]
    by_seen[..., [0, 1], [0, 1]] += stretch
    by_seen[..., 2] = -(stretch + 2 * radial * easing * radius) * rays
    by_seen *= (focal / seen[..., 2:])[..., None]
    rows = (*rays.shape[:-2], -1, 3)
    by_joint = (by_seen.reshape(rows) @ rotation).reshape(by_seen.shape)
    if not by_camera:
        return Projection(points, by_joint, by_joint[..., :0])
    roll = cameras[..., ROLL]
    axes = np.zeros_like(rotation)
    axes[..., PAN], axes[..., 0, TILT], axes[..., 1, TILT], axes[..., 2, ROLL] = (
        -rotation[..., 2],
        -np.cos(roll),
        -np.sin(roll),
        1,
    )
    by_angles = (np.cross(seen[..., None, :], by_seen).reshape(rows) @ axes).reshape(by_seen.shape)
    parts = [by_angles, points[..., None], -by_joint, (focal * radius * easing * rays)[..., None]]
    return Projection(points, by_joint, np.concatenate(parts, -1))


def rays_of(cameras: Array, points: Array) -> Array:
    """(..., 3) unit rays in the camera's frame through (..., 2) points."""
    focal = np.exp(cameras[..., ZOOM, None])
    if cameras[..., RADIAL].any():
        points = focal * undistort(points / focal, cameras[..., RADIAL, None])
    return unit(np.concatenate([points, focal], -1))


def undistort(points: Array, radial: Array | float) -> Array:
    """(..., 2) points, in focal lengths, as a pinhole would have seen them. By Newton's method on their radius."""
    radius = seen = np.linalg.norm(points, axis=-1, keepdims=True).clip(1e-9)
    for _ in range(_UNDISTORTING_STEPS):
        stretch, easing = _lens(radial, radius**2)
        radius = (radius - (radius * stretch - seen) / (stretch + 2 * radial * easing * radius**2)).clip(0, _WIDEST_RAY)
    rays: Array = points * radius / seen
    return rays


def opencv_distortion(radial: float, focal: float) -> tuple[float, ...]:
    """The usual k1, k2, p1 and p2 where they can follow the lens across the picture, or else the rational model."""
    radius = undistort(np.linspace(0, _HALF_DIAGONAL / focal, 20)[:, None], radial)
    powers, bend = radius ** [3, 5], radius * (_lens(radial, radius**2)[0] - 1)
    terms = np.linalg.lstsq(powers, bend)[0]
    if focal * np.abs(powers @ terms - bend).max() < _SAME_LENS:
        return (*terms[:, 0].tolist(), 0.0, 0.0)
    levelling = _LEVELLING * abs(radial)
    return (radial + levelling, 0.0, 0.0, 0.0, 0.0, levelling, 0.0, 0.0)


def _lens(radial: Array | float, square_radius: Array) -> tuple[Array, Array]:
    """The stretch, and the factor by which its derivatives are less than the polynomial's."""
    levelled = 1 / (1 + _LEVELLING * np.abs(radial) * square_radius)
    return 1 + radial * square_radius * levelled, levelled**2


def aimed(cameras: Array, target: Array, point: Array) -> Array:
    """The cameras panned and tilted so that the (..., 3) target appears at the (..., 2) point."""
    cameras = cameras.copy()
    ahead = unit(target - cameras[..., CENTRE])
    x, y, z = np.moveaxis(rays_of(cameras, point), -1, 0)
    cos, sin = np.cos(cameras[..., ROLL]), np.sin(cameras[..., ROLL])
    right, down = cos * x + sin * y, cos * y - sin * x
    tilt = np.arcsin((ahead[..., 2] / np.hypot(down, z)).clip(-1, 1)) + np.arctan2(down, z)
    pan = np.arctan2(ahead[..., 1], ahead[..., 0]) + np.arctan2(right, z * np.cos(tilt) + down * np.sin(tilt))
    cameras[..., PAN], cameras[..., TILT] = np.unwrap(pan), tilt
    return cameras


def spread_rad(sight: Array) -> Array:
    """(T,) the angle between the two best-placed of (T, V, 3) lines of sight, which are NaN where a view sees nobody.

    Cameras that face each other count as none, and so does a single one.
    """
    angle: Array = np.arccos(np.nan_to_num(np.abs(sight @ sight.mT), nan=1).min((1, 2)).clip(0, 1))
    return angle


def lines_of_sight(cameras: Array, joints: Array, present: Array) -> Array:
    """(T, V, 3) from (T, V, 9) cameras to the pelvis; NaN where a view is not `present`."""
    return np.where(present[..., None], unit(pelvis(joints)[:, None] - cameras[..., CENTRE]), np.nan)
