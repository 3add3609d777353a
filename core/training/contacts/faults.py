"""What the detector and the fit do to a motion. The sizes are empirical, from good footage to worse than usual."""

import numpy as np
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.skeleton import ANKLES, ARMS, FEET, HEELS, JOINTS, KNEES, LEGS, OTHER_SIDE, TOES
from kinefuse.core.sports.contact_features import HEADING_S, RATE_HZ, contact_features, leftward, leg_length
from kinefuse.core.world.gravity import UP

_FRAME_RATES_HZ = (25, 30, 30, 30, 50, 60, 60, 60, 120, 120, 240)
_FEET_UNSEEN = 0.12
"""The share of takes from a detector with no heels and toes."""
_FAR_AWAY = 0.4
"""The share of one-camera takes whose athlete is a few dozen pixels tall. Their badness is 1 to 2, not 0 to 1."""
_LOWER_LEGS = ANKLES + FEET


def as_reconstructed(joints_m: Array, known: Array, rng: np.random.Generator) -> Array:
    """The network's features for (B, T, 17, 3) true motion at RATE_HZ, as if it had been filmed and fitted."""
    count, samples = known.shape
    frame_s, views = 1 / rng.choice(_FRAME_RATES_HZ, count), rng.choice([1, 2], count)
    badness = (rng.random(count) ** np.where(views > 1, 1.5, 0.8)).astype(np.float32)
    badness[(views == 1) & (rng.random(count) < _FAR_AWAY)] += 1
    joints = _confuse_legs(_spoil_feet(joints_m, badness.clip(0, 1), rng), badness, rng)
    joints = _spoil_depth(joints + _noise(joints.shape, 0.003 + 0.03 * badness, rng), views == 1, badness, rng)
    joints = _blur(joints, rng.uniform(0, 0.012 + 0.016 * badness.clip(0, 1)) + 0.25 * frame_s * rng.random(count))
    tilt = rng.normal(0, np.radians(1.5 + 5 * badness)[:, None], (count, 3))
    joints = joints @ Rotation.from_rotvec(tilt).as_matrix().astype(np.float32)[:, None]
    facing = np.cross(_blur(leftward(joints), np.full(count, HEADING_S)), UP).astype(np.float32)
    pose = joints / leg_length(joints[:, :: samples // 8])[:, None, None, None]
    return contact_features(
        pose, facing, known, np.asarray(rng.random(count) > _FEET_UNSEEN), np.asarray(views), frame_s
    )


def _blur(values: Array, sigma_s: Array) -> Array:
    """Smooth each (B, T, ...) sequence by its own Gaussian."""
    samples = np.arange(values.shape[1])
    bell = np.exp(-0.5 * (samples / (sigma_s[:, None] * RATE_HZ + 1e-3)).clip(0, 8) ** 2).astype(np.float32)
    weights = bell[:, np.abs(samples[:, None] - samples)]
    blurred: Array = weights @ values.reshape(*values.shape[:2], -1) / weights.sum(-1, keepdims=True)
    return blurred.reshape(values.shape)


def _drift(shape: tuple[int, ...], rng: np.random.Generator) -> Array:
    """(B, T, ...) noise of unit size that lasts from a frame to a step."""
    drift = _blur(rng.standard_normal(shape, np.float32), np.exp(rng.uniform(np.log(0.015), np.log(0.12), shape[0])))
    scaled: Array = drift / drift.std(tuple(range(1, len(shape))), keepdims=True)
    return scaled


def _spells(per_s: Array, length_s: float, samples: int, rng: np.random.Generator, most: int = 4) -> Array:
    """(B, T, 1, 1) 1 during random spells, `per_s` of them a second."""
    shape = (len(per_s), 1, most)
    happens = rng.random(shape) < per_s[:, None, None] * samples / RATE_HZ / most
    half = happens * (0.5 + rng.exponential(length_s * RATE_HZ / 2, shape))
    during: Array = (np.abs(np.arange(samples)[:, None] - rng.uniform(0, samples, shape)) < half).any(-1)
    return during[..., None, None].astype(np.float32)


def _noise(shape: tuple[int, ...], size_m: Array, rng: np.random.Generator) -> Array:
    noise = _drift(shape, rng) * size_m[:, None, None, None]
    noise[:, :, FEET] = 0.7 * noise[:, :, FEET] + noise[:, :, ANKLES * 2]
    return noise


def _spoil_feet(joints: Array, badness: Array, rng: np.random.Generator) -> Array:
    """A small, blurred foot is drawn partly as it usually is: square to the shank, or level."""
    joints, count = joints.copy(), len(joints)
    shank = unit(joints[:, :, KNEES] - joints[:, :, ANKLES])
    forward = unit(np.cross(leftward(joints)[:, :, None], shank))
    square, late = (rng.random((2, count, 1, 1, 1)) ** 2 * (0.3 + 0.7 * badness)[:, None, None, None]).astype(
        np.float32
    )
    for part in (HEELS, TOES):
        bone = joints[:, :, part] - joints[:, :, ANKLES]
        usual = sum((bone * axis).sum(-1, keepdims=True).mean(1, keepdims=True) * axis for axis in (shank, forward))
        bone += square * (usual - bone) + 0.4 * late * (bone.mean(1, keepdims=True) - bone)
        joints[:, :, part] = joints[:, :, ANKLES] + bone
    return joints


def _confuse_legs(joints: Array, badness: Array, rng: np.random.Generator) -> Array:
    """Legs exchanged or merged for a moment, both feet on one leg, and a foot that strays or is not followed up."""
    count, samples = joints.shape[:2]
    other, joints = joints[:, :, OTHER_SIDE], joints.copy()
    often = np.where(rng.random(count) < 0.6, badness, 0)
    for group, per_s in ((LEGS, 1.2), (ARMS, 0.8), (_LOWER_LEGS[::2], 0.6), (_LOWER_LEGS[1::2], 0.6)):
        share = _spells(per_s * often, 0.08, samples, rng) * rng.uniform(0.4, 1.2, (count, 1, 1, 1)).clip(0, 1)
        joints[:, :, group] += share * (other[:, :, group] - joints[:, :, group])
    for group in (_LOWER_LEGS[::2], _LOWER_LEGS[1::2]):
        joints[:, :, group] += _spells(badness, 0.07, samples, rng) * rng.normal(0, 0.09, (count, 1, 1, 3))
        ankle = joints[:, :, group[:1], 2]
        kicked = (ankle - np.median(ankle, axis=1, keepdims=True)).clip(0)
        joints[:, :, group, 2] -= kicked * (0.45 * badness * rng.random(count) ** 2)[:, None, None]
    return joints


def _spoil_depth(joints: Array, one_view: Array, badness: Array, rng: np.random.Generator) -> Array:
    """Along one camera's line of sight, the pose is flattened and drifts."""
    count = len(joints)
    left = leftward(joints).mean(1)
    # Head on is the hardest, and as common as any other place.
    bearing = np.arctan2(left[:, 1], left[:, 0]) + np.pi / 2 + rng.normal(0, 1, count) * rng.choice([0.3, 3], count)
    sight = np.stack([np.cos(bearing), np.sin(bearing), rng.normal(0, 0.15, count)], -1).astype(np.float32)[
        :, None, None
    ]
    size = (np.where(one_view, 1.0, 0.3) * (0.3 + 0.7 * badness))[:, None, None].astype(np.float32)
    drift = _drift((*joints.shape[:2], len(JOINTS)), rng)
    drift[:, :, FEET] = 0.4 * drift[:, :, FEET] + drift[:, :, ANKLES * 2]
    depth = size * (0.06 * drift - rng.uniform(-0.1, 0.55, (count, 1, 1)).astype(np.float32) * (joints * sight).sum(-1))
    spoilt: Array = joints + depth[..., None] * sight
    return spoilt
