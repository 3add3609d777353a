"""Errors of a pose series against the truth, as the literature reports them."""

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.rotations import centred, nearest_rotation
from kinefuse.core.skeleton import LIMBS, rooted


def similarity_fit(points: Array, truth: Array) -> tuple[Array, Array]:
    """The rotation and (..., 1, 1) scale, about the origin, that best take (..., N, 3) points onto the truth."""
    rotation = nearest_rotation(truth.mT @ points)
    return rotation, ((points @ rotation.mT) * truth).sum((-1, -2), keepdims=True) / np.square(points).sum(
        (-1, -2), keepdims=True
    )


def fitted_error_mm(points: Array, truth: Array) -> float:
    rotation, scale = similarity_fit(points, truth)
    return float(1000 * np.linalg.norm(scale * points @ rotation.mT - truth, axis=-1).mean())


def shape_error_mm(joints: Array, truth: Array) -> float:
    """P-MPJPE of the twelve limb joints of (T, 17, 3) poses: after a similarity fit in each frame."""
    return fitted_error_mm(centred(joints[:, LIMBS]), centred(truth[:, LIMBS]))


def pose_error_mm(joints: Array, truth: Array) -> float:
    """The same joints, pelvis-relative, after one similarity fit for the whole series."""
    return fitted_error_mm(rooted(joints)[:, LIMBS].reshape(-1, 3), rooted(truth)[:, LIMBS].reshape(-1, 3))


def mpjpe_mm(joints: Array, truth: Array) -> float:
    """The same joints, pelvis-relative, after one rotation for the whole series and no scaling."""
    points, truth = (rooted(x)[:, LIMBS].reshape(-1, 3) for x in (joints, truth))
    return float(1000 * np.linalg.norm(points @ similarity_fit(points, truth)[0].T - truth, axis=-1).mean())
