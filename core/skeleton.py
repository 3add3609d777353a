"""The one skeleton: the nose, then eight left-right pairs."""

import numpy as np

from kinefuse.core.arrays import Array

PARTS = ("shoulder", "elbow", "wrist", "hip", "knee", "ankle", "heel", "toe")
JOINTS = ("nose", *(f"{side}_{part}" for part in PARTS for side in ("left", "right")))
SIDES = ("l", "r")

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
