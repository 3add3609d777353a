import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import bridge, runs, smooth, unit
from kinefuse.core.common.rotations import about, camera_angles, camera_rotation, procrustes, shortest_turn
from kinefuse.core.skeleton import HIPS, in_person_frame, neck

RNG = np.random.default_rng(0)
TURNS = Rotation.random(50, RNG).as_matrix()
POINTS = RNG.normal(size=(50, 17, 3))


@pytest.mark.parametrize("axis", "xyz")
def test_turns_about_an_axis_match_scipy(axis):
    assert np.allclose(about(axis, 0.7), Rotation.from_euler(axis, 0.7).as_matrix())


def test_camera_angles_invert_camera_rotation():
    assert np.allclose(camera_rotation(camera_angles(TURNS)), TURNS)


def test_a_level_camera_has_up_at_the_top_of_its_picture_and_pans_left():
    right, down, ahead = camera_rotation(np.array([np.pi / 2, 0, 0]))
    assert np.allclose([right, down, ahead], [[1, 0, 0], [0, 0, -1], [0, 1, 0]])


def test_procrustes_finds_the_turn_and_never_mirrors():
    assert np.allclose(procrustes(POINTS, POINTS @ TURNS.mT + 3), TURNS)
    assert np.allclose(np.linalg.det(procrustes(POINTS, -POINTS)), 1)


def test_shortest_turn_arrives():
    start, end = POINTS[:, 0], POINTS[:, 1]
    assert np.allclose((shortest_turn(start, end) @ unit(start)[..., None])[..., 0], unit(end))


def test_the_person_frame_is_the_same_from_anywhere():
    pose = in_person_frame(POINTS)
    assert np.allclose(in_person_frame(POINTS @ TURNS.mT + 5), pose)
    assert np.allclose(unit(pose[:, HIPS[0]]), [1, 0, 0])
    assert np.allclose(neck(pose)[:, 2], 0) and (neck(pose)[:, 1] > 0).all()


def test_gaps_are_bridged_for_smoothing_and_put_back():
    values = np.array([1.0, np.nan, 3.0, np.nan])
    assert bridge(values).tolist() == [1, 2, 3, 3]
    assert np.isnan(smooth(values, 1)).tolist() == [False, True, False, True]
    assert runs(np.isnan(values)) == [(1, 2), (3, 4)]
