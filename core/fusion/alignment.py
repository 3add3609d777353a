"""Turn each view's lifted pose into one person frame, before any attention.

The paper attends across poses that are each in their own camera's frame, and so has to learn rotation. Doing the
rotation here leaves the network only the weighing of evidence, which it learns in minutes.
"""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.rotations import centred, cross_matrix, procrustes
from kinefuse.core.skeleton import in_person_frame, pelvis, person_axes, standard_scale

# The values are empirical, from simulated takes.
SHARED_ERROR_M = np.array([0.008, 0.008, 0.04], np.float32)
"""Added to the lifter's sigmas in x, y and depth: its errors in one view are not independent of each other."""
UNSEEN_M = 0.1
STRAY_M = 0.035
SIZE_SPREAD, PERSPECTIVE_SPREAD = 0.05, 0.08
USUAL_PERSPECTIVE = 0.11
"""One over the distance in metres; it is refitted in each frame, about this value."""
ROUNDS = 5


@dataclass(frozen=True)
class Lifted:
    """One view's poses at the standard height, in a camera that looks at the pelvis. Any batch shape."""

    pose_m: Array
    """(..., 17, 3) the lifter's; NaN where the view does not see the athlete."""
    detected_m: Array
    """(..., 17, 2) the keypoints in the same units; NaN where missing."""
    score: Array
    """(..., 17)"""
    repaired_m: Array
    """(..., 17, 2) where the lifter takes those keypoints to be."""
    sigma_m: Array
    """(..., 17, 2) its error on each axis of the picture, and in depth."""

    def at(self, index: Array | int) -> "Lifted":
        return Lifted(*(values[index] for values in vars(self).values()))


@dataclass(frozen=True)
class Aligned:
    """B moments seen by V views, all in the person frame. An absent view's numbers are finite and meaningless."""

    present: Array
    """(B, V)"""
    consensus_m: Array
    """(B, 17, 3) the views' mean, each counting for little along its line of sight."""
    covariance: Array
    """(B, 17, 3, 3) of the consensus."""
    seen_m: Array
    """(B, V, 17, 3) the repaired x and y with the lifter's depth."""
    detected_m: Array
    """The same with the detected x and y."""
    lifted_m: Array
    """(B, V, 17, 3)"""
    camera_from_person: Array
    """(B, V, 3, 3)"""
    score: Array
    """(B, V, 17) the detector's; zero where missing."""
    agreement: Array
    """(B, V, 17) near 1 where the keypoint agrees with the consensus, near 0 where it strays or is missing."""
    sigma_m: Array
    """(B, V, 17, 2)"""


def geometric_confidence(camera_from_person: Array) -> Array:
    """Eq. 2: how well a view sees along the person frame's X, Y and Z. (..., 3, 3) to (..., 3)."""
    confidence: Array = 1 - np.abs(camera_from_person[..., 2, :])
    return confidence


def align(views: Lifted) -> Aligned:
    """Alternate between each view's rotation and the pose that they agree on. Every moment needs one present view."""
    present = np.isfinite(views.pose_m[..., 0, 0])
    stand_in = views.pose_m[np.arange(len(present)), present.argmax(1), None]
    lifted = np.where(present[..., None, None], views.pose_m, stand_in).astype(np.float32)
    found = np.isfinite(views.detected_m[..., 0]) & present[..., None]
    score = np.where(found, np.nan_to_num(views.score).clip(0, 1), 0).astype(np.float32)
    flat = np.where(found[..., None], views.repaired_m, lifted[..., :2]).astype(np.float32)
    sigma = np.where(found[..., None], views.sigma_m, UNSEEN_M).astype(np.float32)
    trust = 1 / (np.square(sigma[..., [0, 0, 1]]) + np.square(SHARED_ERROR_M))
    counts = present[..., None, None].astype(np.float32)

    pose = (in_person_frame(lifted) * counts).sum(1) / counts.sum(1)
    rotation = procrustes(pose[:, None], lifted)
    agreement = np.ones(found.shape, np.float32)
    for _ in range(ROUNDS):
        weight = trust * np.stack([agreement, agreement, np.ones_like(agreement)], -1)
        rotation, seen = _fit_views(pose[:, None] @ rotation.mT, rotation, flat, lifted[..., 2], weight)
        weight *= counts
        axes = rotation.reshape(len(pose), -1, 3)
        outer = (axes[..., :, None] * axes[..., None, :]).reshape(len(pose), -1, 9)
        information = (weight.swapaxes(1, 2).reshape(*pose.shape[:2], -1) @ outer).reshape(*pose.shape, 3)
        covariance = _invert(information)
        pose = (covariance @ ((weight * seen) @ rotation).sum(1)[..., None])[..., 0]
        agreement = 1 / (1 + np.square(seen - pose[:, None] @ rotation.mT)[..., :2].sum(-1) / STRAY_M**2)

    origin, frame, scale = pelvis(pose)[:, None], person_axes(pose), standard_scale(pose)
    person_lifted = centred(lifted) @ rotation + pose.mean(1)[:, None, None]
    unrepaired = seen.copy()
    unrepaired[..., :2] += np.where(found[..., None], views.detected_m - flat, 0)
    seen_m, detected_m, lifted_m = (
        (x - origin[:, None]) @ (scale * frame)[:, None]
        for x in (seen @ rotation, unrepaired @ rotation, person_lifted)
    )
    covariance = frame[:, None].mT @ covariance @ frame[:, None]
    consensus = (pose - origin) @ (scale * frame)
    return Aligned(
        present,
        consensus,
        covariance,
        seen_m,
        detected_m,
        lifted_m,
        rotation @ frame[:, None],
        score,
        agreement * found,
        sigma,
    )


def _fit_views(model: Array, rotation: Array, flat: Array, depth: Array, weight: Array) -> tuple[Array, Array]:
    """One Gauss-Newton step on each view's rotation, shift, size and perspective.

    Returns the new rotations, and the keypoints with shift, size and perspective taken out and the depth added.
    """
    seen = np.concatenate([flat * (1 + USUAL_PERSPECTIVE * model[..., 2:]), depth[..., None]], -1)
    jacobian = np.zeros((*model.shape, 8), np.float32)
    jacobian[..., :3] = np.eye(3)
    jacobian[..., :2, 3], jacobian[..., :2, 4] = flat, flat * model[..., 2:]
    jacobian[..., 5:] = cross_matrix(model)
    rows = jacobian.reshape(*model.shape[:2], -1, 8)
    weighted = (rows * weight.reshape(*rows.shape[:-1], 1)).mT
    prior = np.diag(np.array([1, 1, 1, SIZE_SPREAD**-2, PERSPECTIVE_SPREAD**-2, 1, 1, 1], np.float32))
    step = np.linalg.solve(weighted @ rows + prior, weighted @ (model - seen).reshape(*rows.shape[:-1], 1))
    seen += (rows[..., :5] @ step[..., :5, :]).reshape(seen.shape)
    return _small_turn(step[..., 5:, 0]) @ rotation, seen


def _small_turn(rotation_vector: Array) -> Array:
    """The Cayley map: a proper rotation that matches the exponential to second order, and is far quicker."""
    half = cross_matrix(rotation_vector / 2)
    scale = 2 / (1 + np.square(rotation_vector / 2).sum(-1))[..., None, None]
    turn: Array = np.eye(3, dtype=half.dtype) + scale * (half + half @ half)
    return turn


def _invert(symmetric: Array) -> Array:
    """Cofactors of (..., 3, 3) matrices; LAPACK's overhead for each one is many times the work."""
    cofactors = np.cross(symmetric[..., [1, 2, 0], :], symmetric[..., [2, 0, 1], :])
    inverse: Array = cofactors / (symmetric[..., 0, :] * cofactors[..., 0, :]).sum(-1)[..., None, None]
    return inverse
