"""What each network is given. Nothing here needs torch, which an analysis on the CPU never loads."""

from dataclasses import replace

import numpy as np

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.common.rotations import nearest_rotation
from kinefuse.core.fusion.alignment import Aligned, geometric_confidence
from kinefuse.core.skeleton import HIPS, JOINTS, OTHER_SIDE
from kinefuse.core.sync.series import DEPTH, POINTER, SPREAD

WINDOW_S = np.array([-0.45, -0.25, -0.13, -0.067, -0.03, 0.0, 0.03, 0.067, 0.13, 0.25, 0.45])
"""The moments that the lifter sees. They are times and not frames, so any frame rate will do."""
NOW = len(WINDOW_S) // 2
NEAR = slice(NOW - 1, NOW + 2)
LIFTER_CUES = 7
POSITIONS, SCORES = 12, 10
CORRECTION_M = 0.03
"""The unit of the differences that go in and the corrections that come out."""
FRAMES, FRAME_HZ = 27, 60
FEATURES = POSITIONS + SCORES + 6
_USUAL_SIGMA_M = np.array([0.015, 0.04], np.float32)
_MIRROR_POINTS, _MIRROR_CUES = np.array([-1, 1, 1], np.float32), np.array([1, 1, 1, 1, -1, 1, 1], np.float32)
# The other numbers in this file only bring inputs to about unit size. Changing one means training again.


def pelvis_in_picture(points: Array) -> Array:
    """(..., 17, 2) to (..., 2): between the hips, or the middle of what is seen of the body. Zero for nothing."""
    weight = np.full(len(JOINTS), 1e-3, points.dtype)
    weight[HIPS] = 1
    weight = weight * np.isfinite(points[..., 0])
    centre: Array = (weight[..., None, :] @ np.nan_to_num(points))[..., 0, :] / weight.sum(-1)[..., None].clip(1e-9)
    return centre


def lifter_input(window: Array, score: Array, cues: Array) -> tuple[Array, Array, Array]:
    """Centre and scale (..., 11, 17, 2) rays of a camera that looks at the pelvis, with their (..., 11, 17, 4) cues.

    Returns (..., 11, 17, 3) x, y and score, all zero where missing; (..., 17, LIFTER_CUES) cues for now; and the
    (..., 1, 1) size that was divided out.
    """
    seen = np.isfinite(window[..., 0])
    points = np.nan_to_num(window - pelvis_in_picture(window)[..., None, :])
    spread = np.square(points[..., NEAR, :, :]).sum((-1, -2, -3)) / seen[..., NEAR, :].sum((-1, -2)).clip(1)
    size = np.sqrt(spread).clip(1e-6)[..., None, None]
    trust = np.where(seen, 0.5 + 0.5 * np.nan_to_num(score).clip(0, 1), 0)
    scaled = np.concatenate([(points / size[..., None]).clip(-6, 6), trust[..., None]], -1)
    cues = np.where(seen[..., NEAR, :, None], cues[..., NEAR, :, :], np.nan) / size[..., None]
    known, now = np.isfinite(cues), cues[..., 1, :, :]
    depth = np.nansum(cues[..., DEPTH], -2) / known[..., DEPTH].sum(-2).clip(1)
    # How large the athlete is in the picture hints at how near, and so at the perspective.
    parts = [
        depth.clip(-3, 3),
        known[..., 1, :, DEPTH],
        np.log(now[..., SPREAD].clip(0.01) / 0.08),
        known[..., 1, :, SPREAD],
        *np.moveaxis(5 * now[..., POINTER].clip(-0.5, 0.5), -1, 0),
        np.broadcast_to(5 * size[..., 0].clip(max=0.4), depth.shape),
    ]
    return scaled.astype(np.float32), np.nan_to_num(np.stack(parts, -1)).astype(np.float32), size


def mirrored_input(window: Array, cues: Array) -> tuple[Array, Array]:
    """What `lifter_input` gives for the mirror image."""
    return window[..., OTHER_SIDE, :] * _MIRROR_POINTS, cues[..., OTHER_SIDE, :] * _MIRROR_CUES


def attention_input(aligned: Aligned) -> tuple[Array, Array, Array]:
    """The positions P (B, V, 17, 12), the scores S (B, V, 17, 10) and which views are present.

    P is the consensus, and how the view's repaired keypoint, lifted joint and detected keypoint differ from it. S is
    the paper's four scores, the view's line of sight in the person frame, how well the keypoint agrees with the other
    views, and the lifter's two sigmas.
    """
    consensus = np.broadcast_to(aligned.consensus_m[:, None], aligned.seen_m.shape)
    differences = [
        np.arcsinh((x - consensus) / CORRECTION_M) for x in (aligned.seen_m, aligned.lifted_m, aligned.detected_m)
    ]
    camera = np.concatenate(
        [geometric_confidence(aligned.camera_from_person), aligned.camera_from_person[..., 2, :]], -1
    )
    scores = [aligned.score[..., None], np.repeat(camera[:, :, None], len(JOINTS), 2), aligned.agreement[..., None]]
    scores.append(np.log(aligned.sigma_m / _USUAL_SIGMA_M))
    return np.concatenate([3 * consensus, *differences], -1), np.concatenate(scores, -1), aligned.present


def window_stride(rate_hz: float) -> int:
    """Fast footage is thinned to about FRAME_HZ; slow footage gives a longer window, as it did in training."""
    return max(1, round(rate_hz / FRAME_HZ))


def steadied(aligned: Aligned, stride: int) -> Aligned:
    """A series of moments in a frame that turns smoothly. The person frame shakes with the two hips that define it."""
    rotation = np.where(aligned.present[..., None, None], aligned.camera_from_person, np.nan)
    turn = nearest_rotation(np.nansum(rotation.mT @ smooth(rotation, 5 * stride), 1)).astype(np.float32)
    centre = aligned.consensus_m.mean(1, keepdims=True)
    shift = smooth(centre @ turn, 5 * stride).astype(np.float32) - centre @ turn
    return replace(
        aligned,
        consensus_m=aligned.consensus_m @ turn + shift,
        seen_m=aligned.seen_m @ turn[:, None] + shift[:, None],
        detected_m=aligned.detected_m @ turn[:, None] + shift[:, None],
        lifted_m=aligned.lifted_m @ turn[:, None] + shift[:, None],
        camera_from_person=aligned.camera_from_person @ turn[:, None],
    )


def fusionformer_input(aligned: Aligned, stride: int) -> Array:
    """(N, V, 17, FEATURES) for a steadied series: what attention gets, and how the consensus stands out in time."""
    positions, scores, _ = attention_input(aligned)
    ripples = [
        (aligned.consensus_m - smooth(aligned.consensus_m, frames * stride)) / unit_m
        for frames, unit_m in ((1, 0.01), (3, 0.03))
    ]
    ripple = np.repeat(np.arcsinh(np.concatenate(ripples, -1))[:, None], positions.shape[1], 1)
    return np.concatenate([positions, scores, ripple], -1, dtype=np.float32)


def window_rows(steps: Array, stride: int, frames: int = FRAMES) -> Array:
    """(N, frames) the rows around each of N moments, given their rising step numbers; -1 where there is none."""
    wanted = steps[:, None] + stride * (np.arange(frames) - frames // 2)
    rows = np.searchsorted(steps, wanted).clip(max=len(steps) - 1)
    return np.where(steps[rows] == wanted, rows, -1)
