"""An angle drawn on the body."""

import math
from dataclasses import dataclass

import numpy as np

from kinefuse.core.biomechanics.catalogue import arc_points, split_name
from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import JOINTS

RADIUS_M = 0.26

_SWEEP = np.radians(np.linspace(0, 1, 16))[:, None]
_ZERO_ALONG_FIRST_ARM = ("shoulder_flexion", "thigh_angle", "shank_angle", "trunk_lean")
_ZERO_WHEN_STRAIGHT = ("knee_flexion", "elbow_flexion", "hip_flexion", "trunk_thigh", "trunk_flexion")
_ANGLE_OF_PART = {
    "nose": "trunk_lean",
    "shoulder": "shoulder_flexion",
    "elbow": "elbow_flexion",
    "wrist": "elbow_flexion",
    "hip": "hip_flexion",
    "knee": "knee_flexion",
    "ankle": "ankle_dorsiflexion",
    "heel": "ankle_dorsiflexion",
    "toe": "ankle_dorsiflexion",
}


@dataclass(frozen=True)
class Arc:
    corner: Array
    rim: Array
    """(K, 3) from the limb to where it would be at zero. Empty where the angle lies in another plane than its arms."""


def arc_at(name: str, joints: Array, degrees: float) -> Arc | None:
    """The arc spans exactly the angle that is reported. None where that is blank."""
    first, corner, second = points = arc_points(name, joints)
    if not np.isfinite(points).all() or not np.isfinite(degrees):
        return None
    stem = split_name(name)[0]
    if stem not in (*_ZERO_ALONG_FIRST_ARM, *_ZERO_WHEN_STRAIGHT, "ankle_dorsiflexion"):
        return Arc(corner, np.zeros((0, 3)))
    away = stem in _ZERO_WHEN_STRAIGHT or (stem == "ankle_dorsiflexion" and degrees > 0)
    # This runs ten times a frame, and on single vectors NumPy's norm costs more than all the rest.
    length = max(math.dist(second.tolist(), corner.tolist()), 1e-12)
    limb, towards = (second - corner) / length, (corner - first) if away else (first - corner)
    across = towards - towards @ limb * limb
    across /= max(math.hypot(*across.tolist()), 1e-12)
    sweep = _SWEEP * abs(degrees)
    return Arc(corner, corner + min(RADIUS_M, length) * (np.cos(sweep) * limb + np.sin(sweep) * across))


def angle_of_joint(joint: int) -> str:
    """The angle that a click on this joint plots."""
    return _ANGLE_OF_PART[JOINTS[joint].split("_")[-1]]
