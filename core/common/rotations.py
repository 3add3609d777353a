"""Rotations of any batch shape. A matrix `a_from_b` takes column vectors from frame b to frame a."""

import numpy as np

from kinefuse.core.common.arrays import Array, unit


def about(axis: str, angle_rad: Array | float) -> Array:
    """(..., 3, 3) right-handed turns about "x", "y" or "z"."""
    first = "xyz".index(axis)
    second, third = (first + 1) % 3, (first + 2) % 3
    matrix = np.zeros((*np.shape(angle_rad), 3, 3))
    matrix[..., first, first] = 1
    matrix[..., second, second] = matrix[..., third, third] = np.cos(angle_rad)
    matrix[..., third, second] = np.sin(angle_rad)
    matrix[..., second, third] = -matrix[..., third, second]
    return matrix


def cross_matrix(vector: Array) -> Array:
    """(..., 3, 3) such that `cross_matrix(a) @ b` is a x b."""
    matrix = np.zeros((*vector.shape, 3), vector.dtype)
    matrix[..., [2, 0, 1], [1, 2, 0]] = vector
    matrix[..., [1, 2, 0], [2, 0, 1]] = -vector
    return matrix


def nearest_rotation(matrix: Array) -> Array:
    """The proper rotation closest to each (..., 3, 3) matrix."""
    u, _, vt = np.linalg.svd(matrix)
    u[..., 2] *= np.linalg.det(u @ vt)[..., None]
    rotation: Array = u @ vt
    return rotation


def procrustes(source: Array, target: Array) -> Array:
    """`target_from_source` for (..., N, 3) point sets, each taken about its centroid."""
    return nearest_rotation(centred(target).mT @ centred(source))


def centred(points: Array) -> Array:
    relative: Array = points - points.mean(-2, keepdims=True)
    return relative


def shortest_turn(start: Array, end: Array) -> Array:
    """The smallest rotation that takes direction `start` to direction `end`, which must not be opposite."""
    start, end = unit(start), unit(end)
    axis = cross_matrix(np.cross(start, end))
    turn: Array = np.eye(3, dtype=axis.dtype) + axis + axis @ axis / (1 + (start * end).sum(-1))[..., None, None]
    return turn


def camera_rotation(angles_rad: Array) -> Array:
    """`camera_from_world` for (..., 3) pan, tilt and roll, with Z up in the world and x right, y down, z ahead.

    Pan is the heading from +X towards +Y, and tilt is positive upwards.
    """
    level_ahead = np.array([[0.0, -1, 0], [0, 0, -1], [1, 0, 0]])
    pan, tilt, roll = np.moveaxis(angles_rad, -1, 0)
    rotation: Array = about("z", roll) @ about("x", -tilt) @ level_ahead @ about("z", -pan)
    return rotation


def camera_angles(camera_from_world: Array) -> Array:
    """The inverse of `camera_rotation`."""
    ahead, up = camera_from_world[..., 2, :], camera_from_world[..., :, 2]
    pan, tilt = np.arctan2(ahead[..., 1], ahead[..., 0]), np.arcsin(ahead[..., 2].clip(-1, 1))
    return np.stack([pan, tilt, np.arctan2(up[..., 0], -up[..., 1])], -1)
