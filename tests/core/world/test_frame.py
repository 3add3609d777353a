import numpy as np
import pytest
from numpy.random import default_rng
from scipy.spatial.transform import Rotation

from kinefuse.core.common.rotations import about, camera_rotation
from kinefuse.core.skeleton import FEET, OTHER_SIDE, TOES
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.world.frame import find_world
from kinefuse.core.world.ground import find_ground

MIRROR = np.array([1, -1, 1])
JOG = run(default_rng(0), speed_m_s=4, duration_s=2.5, rate_hz=60)
JUMP = jumps(default_rng(0), repetitions=1)


def even(clip):
    return np.tile(1e-4 * np.eye(3), (len(clip.time_s), 1, 1))


def cameras(clip):
    return np.tile(camera_rotation(np.radians([[70.0, -4, 0], [160, -6, 0]])), (len(clip.time_s), 1, 1, 1))


def world_of(clip, joints, camera_from_fit=None, scale=1.0, known=True):
    camera_from_fit = cameras(clip) if camera_from_fit is None else camera_from_fit
    return find_world(joints, clip.time_s, even(clip), camera_from_fit, scale, anchored=known, steady=known)


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("clip", [ski(default_rng(3), duration_s=3), JOG])
def test_a_mirrored_take_gets_the_mirrored_world(clip, known):
    askew = Rotation.from_euler("xyz", [9, -14, 50], degrees=True).as_matrix()
    joints, seen_from = clip.joints_m @ askew.T, cameras(clip) @ askew.T
    mirrored = joints[:, OTHER_SIDE] * MIRROR
    world = world_of(clip, joints, seen_from, known=known)
    other = world_of(clip, mirrored, np.diag([-1, 1, 1]) @ seen_from * MIRROR, known=known)
    np.testing.assert_allclose(other.points(mirrored)[:, OTHER_SIDE] * MIRROR, world.points(joints), atol=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_a_squat_with_the_arms_forward_does_not_tip_the_vertical(seed):
    clip = squats(default_rng(seed), repetitions=2)
    assert world_of(clip, clip.joints_m).world_from_fit[0, 2, 2] > np.cos(np.radians(1))


def test_zero_is_the_floor_under_a_box_and_not_a_slope():
    off_s, down_s = (at for _, _, at in JUMP.events)
    joints = JUMP.joints_m + np.interp(JUMP.time_s, [off_s, down_s], [1, 0])[:, None, None] * [-0.8, 0, 0.3]
    world = world_of(JUMP, joints)
    assert world.points(joints)[[0, -1]][:, TOES, 2].mean(1) == pytest.approx([0.3, 0], abs=0.05)
    assert world.slope_deg is None


def test_a_long_run_ends_on_the_floor_though_the_cameras_are_rolled():
    feet = world_of(JOG, JOG.joints_m, cameras(JOG) @ about("y", np.radians(3))).points(JOG.joints_m)[:, FEET, 2]
    assert [feet[:40].min(), feet[-40:].min()] == pytest.approx([0, 0], abs=0.004)


def test_the_typed_height_only_scales_the_world():
    joints = JUMP.joints_m + np.linspace(0, 1, len(JUMP.time_s))[:, None, None] * [0, 1.4, 0]
    short, tall = (world_of(JUMP, joints, scale=scale).points(joints) / scale for scale in (0.8, 1.2))
    np.testing.assert_allclose(short, tall, atol=1e-9)


def test_rests_are_the_contacts_and_show_the_slope():
    joints = JOG.joints_m @ about("y", np.radians(6)).T
    ground = find_ground(joints, JOG.time_s, even(JOG))
    assert ground.gradient == pytest.approx(-np.tan(np.radians(6)), abs=0.005)
    assert np.nanmin(ground.clearance_m(joints)) > -0.01
    assert ground.resting.any(1).mean() > 0.3 and JOG.joints_m[:, FEET[2:], 2][ground.resting].max() < 0.03


def test_the_top_of_a_jump_is_no_rest():
    ground = find_ground(JUMP.joints_m, JUMP.time_s, even(JUMP))
    assert ground.resting[0].all() and JUMP.joints_m[:, TOES, 2][ground.resting].max() < 0.03
