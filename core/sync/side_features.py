"""What the sides network is given. Nothing here needs torch."""

import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.skeleton import ARMS, LEGS, NOSE, TORSO, neck, pelvis

GROUPS = (LEGS, ARMS, TORSO)
"""The joints that a detector exchanges together."""
SIDE_FEATURES = 94
_LEFT = [joint for group in GROUPS for joint in group[::2]]
_RIGHT = [joint for group in GROUPS for joint in group[1::2]]
_GROUP_OF_PAIR = np.array([index for index, group in enumerate(GROUPS) for _ in group[::2]])
_IN_GROUP = np.eye(len(GROUPS), dtype=np.float32)[_GROUP_OF_PAIR]
_USUAL_STEP_S = 1 / 50


def side_features(points_m: Array, score: Array, time_s: Array) -> tuple[Array, Array]:
    """From (B, T, 17, 2) keypoints to the (B, T, SIDE_FEATURES) input, and the (B, T, 3) first guess at the swaps.

    The guess joins each frame's limbs to the nearest in the frame before. It is free of flicker, and goes wrong only
    where the limbs pass each other, so the network has few mistakes to find and a smooth movement to find them in.
    """
    found = np.isfinite(points_m[..., :1])
    hips = pelvis(points_m)
    middle = np.nansum(points_m, -2) / found.sum(-2).clip(1)
    up = unit(np.nansum(neck(points_m) - hips, 1))
    upright = np.stack([up[:, ::-1] * [-1, 1], -up], -1)[:, None].astype(np.float32)
    points = (points_m - np.where(np.isfinite(hips), hips, middle)[:, :, None]).astype(np.float32) @ upright
    gap = np.nan_to_num(points[:, :, _LEFT] - points[:, :, _RIGHT])
    centre = np.nan_to_num(
        np.where(gap == 0, np.fmax(points[:, :, _LEFT], points[:, :, _RIGHT]), points[:, :, _LEFT] - gap / 2)
    )
    alike = (gap[:, 1:] * gap[:, :-1]).sum(-1) @ _IN_GROUP
    vote = np.concatenate([np.ones_like(alike[:, :1]), np.where(alike < 0, -1, 1)], 1).cumprod(1)
    vote *= np.where(vote.sum(1, keepdims=True) < 0, -1, 1)
    gap = gap * vote[..., _GROUP_OF_PAIR, None]
    trust = np.where(found[..., 0], np.nan_to_num(score), -1)
    step_s = np.diff(time_s, axis=1, prepend=2 * time_s[:, :1] - time_s[:, 1:2]) / _USUAL_STEP_S
    speed = np.diff(gap, axis=1, prepend=gap[:, :1]) / step_s[..., None, None]
    # Arms swing against legs, and both are on the side of their hip: so one group's labels tell of another's.
    main = unit(np.einsum("btpi,pg->btgi", gap, _IN_GROUP))
    together = (main * np.roll(main, 1, 2)).sum(-1)
    parts = [
        np.arcsinh(gap / 0.15),
        3 * centre,
        np.arcsinh(speed / 0.05),
        3 * np.nan_to_num(points[:, :, NOSE]),
        trust[..., _LEFT] + trust[..., _RIGHT] - 1.5,
        (trust[..., _LEFT] - trust[..., _RIGHT]) * vote[..., _GROUP_OF_PAIR],
        np.log(np.linalg.norm(gap, axis=-1) + 0.02) + 2,
        vote,
        np.diff(vote, axis=1, prepend=vote[:, :1]) != 0,
        together,
        together * vote,
        together * np.roll(vote, 1, 2),
        np.log(np.abs(alike[:, np.maximum(np.arange(len(time_s[0])) - 1, 0)]) + 1e-3) / 3 + 1,
        np.log(step_s),
        found.mean((-1, -2)),
    ]
    return np.concatenate([x.reshape(*time_s.shape, -1) for x in parts], -1, dtype=np.float32), vote < 0
