"""Other bodies for the same movement, and bigger movement for the same body."""

from dataclasses import replace

import numpy as np

from kinefuse.core.bundle.uncertainty import lasting_noise
from kinefuse.core.common.arrays import Array, dot, unit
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
)
from kinefuse.core.training.simulation.clip import Clip

LARGEST_BIAS_M = 0.018
STYLE_GAIN, STYLE_ASIDE, STYLE_LASTS_S = 0.13, 0.1, 0.09
"""Shares of a limb's swing, along it and in any direction."""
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


def vary_style(joints: Array, times_s: Array, rng: np.random.Generator) -> Array:
    """Let each limb of (B, T, 17, 3) sequences swing further and less far, from moment to moment.

    Generated strides are far more alike than real ones, and a network that has seen only those pulls every sprinter
    towards them. A limb that keeps still is left as it is.
    """
    near, far = (np.concatenate(ends) for ends in zip(*LIMB_CHAIN, strict=True))
    bones = joints[:, :, far] - joints[:, :, near]
    swing = bones - bones.mean(1, keepdims=True)
    shape = (len(joints), len(LIMB_CHAIN) - 1, 2)
    drift = np.moveaxis(lasting_noise(times_s, (*shape, 4), STYLE_LASTS_S, rng), 0, 1)
    drift[..., 0] += rng.standard_normal(shape, np.float32)[:, None]
    drift = drift[:, :, [*range(shape[1]), -1]].reshape(*bones.shape[:3], 4)  # A foot's two bones change alike.
    change = (
        STYLE_GAIN * drift[..., :1] * swing
        + STYLE_ASIDE * drift[..., 1:] * np.sqrt(dot(swing, swing).mean(1))[:, None, :, None]
    )
    changed = bones + rng.uniform(0, 1.5, (len(joints), 1, 1, 1)).astype(np.float32) * change
    changed *= np.sqrt(dot(bones, bones) / dot(changed, changed))[..., None]
    varied = joints.copy()
    for index, (parent, child) in enumerate(LIMB_CHAIN):
        varied[:, :, child] = varied[:, :, parent] + changed[:, :, 2 * index : 2 * index + 2]
    return varied


def joint_bias(joints: Array, rng: np.random.Generator) -> Array:
    """(B, 1, 17, 3) how far a detector's idea of each joint of (B, T, 17, 3) sequences is from the true one.

    It depends on the person and their clothes, and is much the same on both sides and from every view.
    """
    size_m = rng.uniform(0, LARGEST_BIAS_M, (len(joints), 1, 1))
    shift = size_m * rng.standard_normal((len(joints), len(JOINTS), 3)) * [0.5, 1, 1]
    alike = (shift + shift[:, OTHER_SIDE] * [-1, 1, 1]) / np.sqrt(2)
    alike[:, FEET] = 0.6 * alike[:, ANKLES * 2] + 0.6 * alike[:, FEET]
    in_person = alike + 0.35 * size_m * rng.standard_normal(shift.shape)
    bias: Array = (in_person @ person_axes(joints[:, joints.shape[1] // 2]).mT).astype(joints.dtype)[:, None]
    return bias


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
