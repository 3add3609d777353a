"""The static calibration that capture skeletons lack.

A skeleton that was fitted to markers with no standing trial has its own zero: in the CMU database, people who stand
straight read 10 to 25 degrees of knee flexion. A network trained on that bends every knee.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import Array, dot, smooth, unit
from kinefuse.core.skeleton import ANKLES, HEELS, HIPS, KNEES, TOES, neck, pelvis
from kinefuse.core.training.simulation.clip import Clip

STRAIGHT_DEG, STRAIGHT_PERCENT = 4.0, 15
"""A loaded knee is about this straight in standing and in a walk's late stance, which are its straightest moments."""
LARGEST_OFFSET_DEG = 22.0
THIGH_PART = 0.3
"""Of the offset. In the standing frames of the CMU subjects, the rest is in the shank."""
_UPRIGHT_COS, _SLOW_M_S, _PLANTED_M_S, _FEWEST_S = 0.95, 1.9, 0.3, 0.5
_SUPPORT_M, _SUPPORT_S = 0.03, 0.08


def calibrated(subjects: Sequence[Sequence[Clip]]) -> list[Clip]:
    """Every subject's clips without their knee's offset. One who never stands or walks gets the others' median."""
    offsets = np.array([knee_offset_deg(clips) for clips in subjects])
    usual = float(np.median(offsets[np.isfinite(offsets)])) if np.isfinite(offsets).any() else 0.0
    pairs = zip(subjects, np.nan_to_num(offsets, nan=usual), strict=True)
    return [_straightened(clip, offset) if offset > 0 else clip for clips, offset in pairs for clip in clips]


def knee_offset_deg(clips: Sequence[Clip]) -> float:
    loaded = [_flexion_deg(clip.joints_m)[_is_loaded(clip)] for clip in clips]
    if sum(len(frames) / clip.rate_hz for frames, clip in zip(loaded, clips, strict=True)) < _FEWEST_S:
        return np.nan
    straightest = np.percentile(np.concatenate(loaded), STRAIGHT_PERCENT)
    return float(np.clip(straightest - STRAIGHT_DEG, 0, LARGEST_OFFSET_DEG))


def _is_loaded(clip: Clip) -> Array:
    """(T, 2) where a leg stands upright under someone who stands or walks."""
    joints = clip.joints_m
    speed = np.linalg.norm(np.gradient(joints, clip.time_s, axis=0), axis=-1)
    upright = unit(joints[:, HIPS] - joints[:, ANKLES])[..., 2] > _UPRIGHT_COS
    upright &= unit(neck(joints) - pelvis(joints))[:, 2:] > _UPRIGHT_COS
    loaded: Array = upright & (speed[:, ANKLES] < _PLANTED_M_S) & (speed[:, HIPS] < _SLOW_M_S)
    return loaded


def _flexion_deg(joints: Array) -> Array:
    cos = dot(unit(joints[:, KNEES] - joints[:, HIPS]), unit(joints[:, ANKLES] - joints[:, KNEES]))
    flexion: Array = np.degrees(np.arccos(cos.clip(-1, 1)))
    return flexion


def _straightened(clip: Clip, offset_deg: float) -> Clip:
    """The feet keep their direction, and the supporting one its place."""
    old, new = clip.joints_m, clip.joints_m.copy()
    thigh, shank = old[:, KNEES] - old[:, HIPS], old[:, ANKLES] - old[:, KNEES]
    change_deg = (_flexion_deg(old).clip(1e-3) ** -8 + offset_deg**-8) ** -0.125  # The lesser of the two, rounded off.
    turn = (unit(np.cross(thigh, shank)) * np.radians(change_deg)[..., None]).reshape(-1, 3)
    for near, far, segment, part in ((HIPS, KNEES, thigh, THIGH_PART), (KNEES, ANKLES, shank, THIGH_PART - 1)):
        new[:, far] = new[:, near] + Rotation.from_rotvec(part * turn).apply(segment.reshape(-1, 3)).reshape(-1, 2, 3)
    moved = new[:, ANKLES] - old[:, ANKLES]
    new[:, HEELS + TOES] += np.tile(moved, (1, 2, 1))
    height = old[:, ANKLES, 2:]
    support = np.exp((height.min(1, keepdims=True) - height) / _SUPPORT_M)
    shift = smooth((support * moved).sum(1) / support.sum(1), _SUPPORT_S * clip.rate_hz)
    return replace(clip, joints_m=new - shift[:, None])
