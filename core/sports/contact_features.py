"""What the contact network is shown, and what it answers. Training and analysis share this."""

import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.skeleton import ANKLES, ELBOWS, FEET, HIPS, KNEES, LEGS, SHOULDERS, neck, rooted

RATE_HZ = 60.0
"""The network's own clock, whatever the video's."""
HEADING_S = 0.3
"""The heading is smoothed over about a step, in which the trunk twists one way."""

# The outputs for one foot. Each slice has one for the nearest touchdown and one for the nearest toe-off.
PLANTED = 0
"""The log-odds that the foot is on the ground."""
OFFSET = slice(1, 3)
"""How many samples later the event is."""
LOG_SPREAD = slice(3, 5)
"""The log of the offset's mean absolute error."""
STEPPING = slice(5, 7)
"""The log-odds that the event is a step's, not a jump's or a shuffle's."""

_PLACE_GAIN, _SPEED_GAIN = 3.0, 10.0
"""They bring leg lengths, and leg lengths a sample, to about 1."""
_HANG = 0.75
"""In leg lengths: about how far knees and feet are under the pelvis."""
_OCTAVES = (-1.0, 1.5)
"""The frame intervals that are told apart, in doublings of the network's own: from 120 to about 21 frames a second."""


def leftward(joints: Array) -> Array:
    """(..., 17, 3) to (..., 3): from the right hip and shoulder to the left ones."""
    left: Array = -np.diff(joints[..., [HIPS, SHOULDERS], :], axis=-2).sum((-3, -2))
    return left


def leg_length(joints: Array) -> Array:
    """(..., T, 17, 3) to (...): thigh and shank."""
    bones = np.diff(joints[..., [HIPS, KNEES, ANKLES], :], axis=-3)
    length: Array = np.median(np.linalg.norm(bones, axis=-1).sum(-2), axis=(-2, -1))
    return length


def contact_features(pose: Array, facing: Array, known: Array, feet_seen: Array, views: Array, frame_s: Array) -> Array:
    """(B, T, channels) from a (B, T, 17, 3) pose in leg lengths, and the (B, T, 3) level direction that it faces.

    Nothing here depends on the athlete's size, place or heading, so a treadmill looks like a track. `known` is (B, T).
    The rest are (B,): whether heels and toes were seen, by how many views, and the time between their frames.
    """
    pose = rooted(pose)
    pose[:, :, FEET] = np.where(feet_seen[:, None, None, None], pose[:, :, FEET], pose[:, :, ANKLES * 2])
    points = np.concatenate([pose[:, :, LEGS + HIPS + ELBOWS], neck(pose)[:, :, None]], 2)
    ahead, across = np.moveaxis(unit(facing[..., None, :2]), -1, 0)
    x, y, z = np.moveaxis(points, -1, 0)
    points = np.stack([ahead * x + across * y, ahead * y - across * x, z], -1)
    speeds = np.gradient(points[:, :, : len(LEGS + HIPS)], axis=1)
    points[:, :, : len(LEGS), 2] += _HANG
    footage = np.stack([np.ones(len(pose)), feet_seen, views > 1, np.log2(frame_s * RATE_HZ).clip(*_OCTAVES)], -1)
    channels = [
        _PLACE_GAIN * points.reshape(*known.shape, -1),
        _SPEED_GAIN * speeds.reshape(*known.shape, -1),
        np.repeat(footage[:, None], known.shape[1], 1),
    ]
    features: Array = np.concatenate(channels, -1, dtype=np.float32) * known[..., None]
    return features
