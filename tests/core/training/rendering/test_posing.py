from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.common.arrays import dot, unit
from kinefuse.core.skeleton import ANKLES, ELBOWS, HEELS, HIPS, KNEES, NOSE, SHOULDERS, TOES, WRISTS, pelvis
from kinefuse.core.training.rendering import shapes
from kinefuse.core.training.rendering.avatar import Avatar
from kinefuse.core.training.rendering.posing import perform
from kinefuse.core.training.simulation.gym import squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski

CARRIERS = [shapes.HEAD, *shapes.CLAVICLES, *shapes.UPPER_ARMS, *shapes.FOREARMS, 0, 0, *shapes.THIGHS, *shapes.SHANKS]


@pytest.fixture
def avatar():
    """In shoes, with its limbs apart. Its only vertices are its joints, each on the segment above it."""
    marks = np.zeros((shapes.GRIPS[1] + 1, 3))
    marks[[NOSE, shapes.WAIST, shapes.CHEST, shapes.NECK_BASE, shapes.SKULL_BASE], 2] = 0.92, 0.59, 0.67, 0.86, 0.91
    for pair, left in (
        (SHOULDERS, (0.01, 0.105, 0.805)),
        (ELBOWS, (0.01, 0.2, 0.685)),
        (WRISTS, (0.11, 0.28, 0.61)),
        (HIPS, (0.01, 0.047, 0.53)),
        (KNEES, (0.015, 0.085, 0.285)),
        (ANKLES, (0, 0.11, 0.044)),
        (HEELS, (-0.028, 0.11, -0.01)),
        (TOES, (0.108, 0.11, -0.01)),
        (shapes.STERNUM, (0.015, 0.013, 0.81)),
    ):
        marks[pair] = np.array(left) * [[1, 1, 1], [1, -1, 1]]
    weights = np.eye(shapes.SEGMENT_COUNT)[CARRIERS + 2 * shapes.FEET]
    return Avatar(marks[:17].copy(), None, None, weights, marks, None, None, None, None, 0)


def knee_deg(joints):
    cos = dot(unit(joints[:, HIPS] - joints[:, KNEES]), unit(joints[:, KNEES] - joints[:, ANKLES]))
    return np.degrees(np.arccos(cos.clip(-1, 1)))


@pytest.mark.parametrize("motion", [run, lambda rng: run(rng, start=True), ski, squats])
def test_another_body_keeps_the_footfalls_and_the_knees(avatar, motion):
    rng = np.random.default_rng(1)
    clip = motion(rng)
    own = perform(avatar, clip, rng).clip
    assert np.percentile(np.linalg.norm(own.joints_m[:, TOES] - clip.joints_m[:, TOES], axis=-1), 95) < 0.002
    assert abs(knee_deg(own.joints_m) - knee_deg(clip.joints_m)).mean() < 3
    assert np.linalg.norm(np.diff(own.joints_m[:, HIPS], axis=1), axis=-1) == pytest.approx(0.094 * own.height_m)


def test_a_straight_leg_reads_straight(avatar):
    rng = np.random.default_rng(2)
    clip = squats(rng)
    joints = clip.joints_m[:2].copy()
    joints[:, KNEES] = (joints[:, HIPS] + joints[:, ANKLES]) / 2
    standing = replace(clip, joints_m=joints, world_from_pelvis=clip.world_from_pelvis[:2])
    own = perform(avatar, standing, rng).clip.joints_m
    assert knee_deg(own).max() < 1
    assert abs(own[:, HEELS + TOES, 2]).max() < 0.005
    assert pelvis(own)[0, 2] > pelvis(joints)[0, 2]  # It stands on thicker soles.


def test_the_skin_goes_where_the_true_joints_are(avatar):
    rng = np.random.default_rng(3)
    actor = perform(avatar, run(rng, speed_m_s=10), rng)
    for row in (0, 41, 77):
        axis, scalar, dual, dual_scalar = np.split(actor.vertex_motion(actor.clip.time_s[row]), [3, 4, 7], 1)
        rest = actor.avatar.vertices
        turned = rest + 2 * np.cross(axis, np.cross(axis, rest) + scalar * rest)
        skinned = turned + 2 * (scalar * dual - dual_scalar * axis + np.cross(axis, dual))
        assert skinned == pytest.approx(actor.clip.joints_m[row], abs=1e-3)
