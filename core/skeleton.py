"""The one skeleton: the nose, then eight left-right pairs."""

import numpy as np

from kinefuse.core.common.arrays import Array, unit

PARTS = ("shoulder", "elbow", "wrist", "hip", "knee", "ankle", "heel", "toe")
JOINTS = ("nose", *(f"{side}_{part}" for part in PARTS for side in ("left", "right")))
SIDES = ("l", "r")
EXTRA_POINTS = tuple(f"{side}_{part}" for part in ("eye", "ear", "index", "pinky") for side in ("left", "right"))
"""What some detectors give beside the joints."""

NOSE = 0
# Each is [left, right], so that `joints[..., KNEES, :]` is (..., 2, 3).
SHOULDERS, ELBOWS, WRISTS, HIPS, KNEES, ANKLES, HEELS, TOES = ([i, i + 1] for i in range(1, len(JOINTS), 2))

TORSO = SHOULDERS + HIPS
ARMS = ELBOWS + WRISTS
FEET = HEELS + TOES
LEGS = KNEES + ANKLES + FEET
LIMBS = list(range(SHOULDERS[0], ANKLES[1] + 1))

OTHER_SIDE = [NOSE, *(i + 1 if i % 2 else i - 1 for i in range(1, len(JOINTS)))]

SEGMENTS = {
    "upper_arm": (SHOULDERS, ELBOWS),
    "forearm": (ELBOWS, WRISTS),
    "flank": (SHOULDERS, HIPS),
    "thigh": (HIPS, KNEES),
    "shank": (KNEES, ANKLES),
    "hindfoot": (ANKLES, HEELS),
    "sole": (HEELS, TOES),
    "instep": (ANKLES, TOES),
}
BONES = (
    (SHOULDERS[0], SHOULDERS[1]),
    (HIPS[0], HIPS[1]),
    *((a[side], b[side]) for a, b in SEGMENTS.values() for side in (0, 1)),
)


def pelvis(joints: Array) -> Array:
    """The point between the hips: (..., 17, D) to (..., D)."""
    centre: Array = joints[..., HIPS, :].mean(-2)
    return centre


def neck(joints: Array) -> Array:
    """The point between the shoulders: (..., 17, D) to (..., D)."""
    centre: Array = joints[..., SHOULDERS, :].mean(-2)
    return centre


def rooted(joints: Array) -> Array:
    """The joints relative to the pelvis."""
    relative: Array = joints - pelvis(joints)[..., None, :]
    return relative


def swapped_order(group: list[int]) -> Array:
    """The joint order that exchanges left and right within `group` only."""
    order = np.arange(len(JOINTS))
    order[group] = np.array(OTHER_SIDE)[group]
    return order


STANDARD_HEIGHT_M = 1.75
SIZE_PER_HEIGHT = 0.785
"""Thigh + shank + trunk as a share of stature: between Drillis and Contini's 0.779 and de Leva's 0.791."""


def body_size(joints: Array) -> Array:
    """Thigh + shank + trunk, which does not change with the pose: (..., 17, 3) to (...)."""
    thigh = np.linalg.norm(joints[..., HIPS, :] - joints[..., KNEES, :], axis=-1).mean(-1)
    shank = np.linalg.norm(joints[..., KNEES, :] - joints[..., ANKLES, :], axis=-1).mean(-1)
    size: Array = thigh + shank + np.linalg.norm(neck(joints) - pelvis(joints), axis=-1)
    return size


def standard_scale(joints: Array) -> Array:
    """(..., 1, 1) the factor that gives each pose the standard height."""
    scale: Array = STANDARD_HEIGHT_M * SIZE_PER_HEIGHT / body_size(joints)[..., None, None].clip(1e-6)
    return scale


def person_axes(joints: Array) -> Array:
    """(..., 3, 3) whose columns are the person frame: X to the left hip, Y up the spine, Z forward."""
    left = unit(joints[..., HIPS[0], :] - joints[..., HIPS[1], :])
    forward = unit(np.cross(left, neck(joints) - pelvis(joints)))
    return np.stack([left, np.cross(forward, left), forward], -1)


def in_person_frame(joints: Array) -> Array:
    pose: Array = rooted(joints) @ person_axes(joints)
    return pose
