"""Angles between the lines that join the joints. docs/angles.md states each formula and sign.

Those that are also coordinates of the body serve as its first pose, and differ from the fitted ones by a few degrees.
"""

import numpy as np

from kinefuse.core.biomechanics.catalogue import ANGLES, angle_names
from kinefuse.core.common.arrays import Array, dot, unit
from kinefuse.core.skeleton import ANKLES, ELBOWS, HEELS, HIPS, KNEES, SHOULDERS, TOES, WRISTS, neck, pelvis

OUTWARD = np.array([1.0, -1.0])
"""The sign of the left axis on the left and the right side."""
BENT_RAD = np.radians(20)
"""A knee bent less than this does not show which way the thigh is turned."""
LEAST_FLEXION_DEG = -120
"""Flexion runs a full turn from here, so that an arm passes overhead without a jump."""
BACKWARD_COSINE, SIGN_SHARPNESS, SURELY_FLEXED = 0.45, 3, 4
"""A knee counts as hyperextended once its bend opposes its hinge by this cosine; the sign changes over this sharply,
and this quickly becomes positive beyond `BENT_RAD`. Empirical."""


def joint_angles(joints_m: Array, world_from_pelvis: Array) -> dict[str, Array]:
    """Degrees by name, from (..., 17, 3) joints with Z up and (..., 3, 3) pelvis axes (forward, left, up)."""

    def along(start: list[int], end: list[int]) -> Array:
        return unit(joints_m[..., end, :] - joints_m[..., start, :])

    thigh, shank, upper_arm = along(HIPS, KNEES), along(KNEES, ANKLES), along(SHOULDERS, ELBOWS)
    foot, spine = along(HEELS, TOES), unit(neck(joints_m) - pelvis(joints_m))
    left, shoulder_line = world_from_pelvis[..., 1], joints_m[..., SHOULDERS[0], :] - joints_m[..., SHOULDERS[1], :]
    trunk = _axes(shoulder_line, spine)
    level = _axes(left, np.broadcast_to([0.0, 0, 1], left.shape))

    hip_flexion, hip_abduction = _swing(thigh @ world_from_pelvis)
    shoulder_flexion, shoulder_abduction = _swing(upper_arm @ trunk)
    kneecap, hinge = _untwisted(hip_flexion, hip_abduction, world_from_pelvis)
    bend = _between(thigh, shank)
    twist = np.arctan2(OUTWARD * dot(shank, hinge), -dot(shank, kneecap))
    in_pelvis = world_from_pelvis.mT @ trunk
    radians = {
        "knee_flexion": bend * _bend_sign(thigh, shank, hinge + np.cross(foot, shank), bend),
        "hip_flexion": hip_flexion,
        "hip_adduction": -hip_abduction,
        "hip_rotation": np.where(bend > BENT_RAD, twist, np.nan),
        "ankle_dorsiflexion": np.pi / 2 - _between(-shank, foot),
        "knee_valgus": _valgus(thigh, shank, along(HIPS, ANKLES), left),
        "shoulder_flexion": shoulder_flexion,
        "shoulder_abduction": shoulder_abduction,
        "elbow_flexion": _between(upper_arm, along(ELBOWS, WRISTS)),
        "trunk_flexion": np.arctan2(in_pelvis[..., 0, 2], in_pelvis[..., 2, 2]),
        "trunk_lateral_bend": np.arcsin(in_pelvis[..., 1, 2].clip(-1, 1)),
        "trunk_rotation": np.arctan2(in_pelvis[..., 1, 0], in_pelvis[..., 1, 1]),
        "trunk_thigh": _swing(thigh @ _axes(left, spine))[0],
        "thigh_angle": _swing(thigh @ level)[0],
        "shank_angle": np.arctan2(-(shank @ level)[..., 0], -shank[..., 2]),
        "trunk_lean": np.arctan2(dot(spine, level[..., 0]), spine[..., 2]),
    }
    return {
        name: np.degrees(radians[stem][..., side] if info.sided else radians[stem])
        for stem, info in ANGLES.items()
        for side, name in enumerate(angle_names(stem))
    }


def _between(a: Array, b: Array) -> Array:
    angle: Array = np.arctan2(np.linalg.norm(np.cross(a, b), axis=-1), dot(a, b))
    return angle


def _axes(left: Array, up: Array) -> Array:
    """Columns forward, left and up, keeping `up` exactly."""
    forward = unit(np.cross(left, up))
    return np.stack([forward, np.cross(up, forward), up], -1)


def _swing(limb: Array) -> tuple[Array, Array]:
    """Flexion, then abduction, of (..., 2, 3) hanging limbs given in their parent's axes."""
    least = np.radians(LEAST_FLEXION_DEG)
    flexion = (np.arctan2(limb[..., 0], -limb[..., 2]) - least) % (2 * np.pi) + least
    return flexion, np.arcsin((OUTWARD * limb[..., 1]).clip(-1, 1))


def _untwisted(flexion: Array, abduction: Array, world_from_pelvis: Array) -> tuple[Array, Array]:
    """The forward and left axes, in the world, of thighs that have swung and not turned."""
    forward = np.stack([np.cos(flexion), np.zeros_like(flexion), np.sin(flexion)], -1)
    sideways = OUTWARD * np.sin(abduction)
    left = np.stack([-np.sin(flexion) * sideways, np.cos(abduction), np.cos(flexion) * sideways], -1)
    return forward @ world_from_pelvis.mT, left @ world_from_pelvis.mT


def _bend_sign(thigh: Array, shank: Array, hinge: Array, bend: Array) -> Array:
    """1 for flexion and -1 for hyperextension, with no jump where a nearly straight knee bows sideways."""
    alignment = dot(unit(np.cross(thigh, shank)), unit(hinge))
    sign: Array = SIGN_SHARPNESS * (alignment + BACKWARD_COSINE) + SURELY_FLEXED * (bend / BENT_RAD - 1).clip(0)
    return sign.clip(-1, 1)


def _valgus(thigh: Array, shank: Array, leg: Array, left: Array) -> Array:
    """How far the knee falls inside the line from hip to ankle, as the turn from thigh to shank."""
    across = unit(left[..., None, :] - leg * dot(leg, left[..., None, :])[..., None])
    angle: Array = OUTWARD * (np.arcsin(dot(shank, across).clip(-1, 1)) - np.arcsin(dot(thigh, across).clip(-1, 1)))
    return angle
