"""Other bodies for the same movement, and bigger movement for the same body."""

from dataclasses import replace

import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.rotations import shortest_turn
from kinefuse.core.skeleton import (
    ANKLES,
    ARMS,
    FEET,
    HEELS,
    HIPS,
    JOINTS,
    KNEES,
    NOSE,
    OTHER_SIDE,
    SEGMENTS,
    SHOULDERS,
    TOES,
    neck,
    pelvis,
    person_axes,
    rooted,
)
from kinefuse.core.training.simulation.clip import Clip

LIMB_CHAIN = [SEGMENTS[name] for name in ("upper_arm", "forearm", "thigh", "shank", "hindfoot", "instep")]


def vary_bodies(joints: Array, rng: np.random.Generator) -> Array:
    """Give each (B, T, 17, 3) sequence its own proportions, pelvis-relative."""

    def factor(spread: float, mean: float = 1.0) -> Array:
        return mean * np.exp(rng.normal(0, spread, (len(joints), 1, 1)))

    # Every new joint is a weighted sum of the old ones, so the change is built on an identity matrix.
    old = np.eye(len(JOINTS))[None]
    new = np.zeros((len(joints), len(JOINTS), len(JOINTS)))
    hip, top = pelvis(old)[:, None], neck(old)[:, None]
    new_top = factor(0.1, 1.04) * (top - hip)
    new[:, HIPS] = rng.uniform(0.8, 1.4, (len(joints), 1, 1)) * (old[:, HIPS] - hip)
    new[:, SHOULDERS] = new_top + factor(0.08) * (old[:, SHOULDERS] - top)
    new[:, [NOSE]] = new_top + factor(0.12) * (old[:, [NOSE]] - top)
    # Capture skeletons tend to have a short thigh and a long upper arm.
    for (parent, child), mean in zip(LIMB_CHAIN, (0.98, 1, 1.03, 0.99, 1, 1), strict=True):
        spread = 0.15 if parent == ANKLES else 0.055
        new[:, child] = new[:, parent] + factor(spread, mean) * (old[:, child] - old[:, parent])
    varied: Array = new[:, None].astype(joints.dtype) @ joints
    return varied


def shift_joints(joints: Array, rng: np.random.Generator) -> Array:
    """Move each (B, T, 17, 3) sequence's joints a little, as a detector has its own idea of where each one is."""
    shift = rng.normal(0, 0.016, (len(joints), len(JOINTS), 3)) * [0.5, 1, 1]
    alike = (shift + shift[:, OTHER_SIDE] * [-1, 1, 1]) / np.sqrt(2)
    alike[:, FEET] = alike[:, ANKLES * 2] + 0.5 * alike[:, FEET]
    in_person = alike + rng.normal(0, 0.006, shift.shape)
    return rooted(joints + (in_person @ person_axes(joints[:, joints.shape[1] // 2]).mT).astype(joints.dtype)[:, None])


def exaggerate(clip: Clip, gain: float) -> Clip:
    """The same clip with each limb swinging `gain` times as far from its mean direction in the pelvis frame."""
    old = (clip.joints_m - pelvis(clip.joints_m)[:, None]) @ clip.world_from_pelvis
    new = old.copy()
    for parent, child in LIMB_CHAIN:
        bone = old[:, child] - old[:, parent]
        if child[0] in (*ARMS, *KNEES, *ANKLES):
            bone = unit(bone.mean(0) + gain * (bone - bone.mean(0))) * np.linalg.norm(bone, axis=-1, keepdims=True)
        new[:, child] = new[:, parent] + bone
    turn = shortest_turn(old[:, ANKLES] - old[:, KNEES], new[:, ANKLES] - new[:, KNEES])
    for part in (HEELS, TOES):
        new[:, part] = new[:, ANKLES] + (turn @ (old[:, part] - old[:, ANKLES])[..., None])[..., 0]
    return replace(clip, joints_m=new @ clip.world_from_pelvis.mT + pelvis(clip.joints_m)[:, None], events=())
