import cv2
import numpy as np
import pytest

from kinefuse.core.bundle.cameras import PARAMETERS, RADIAL, ZOOM, opencv_distortion, project, rays_of, to_camera
from kinefuse.core.common.arrays import unit


@pytest.mark.parametrize("seed", range(20))
def test_any_lens_is_undone_by_its_rays_and_followed_by_opencv(seed):
    rng, camera = np.random.default_rng(seed), np.zeros(PARAMETERS)
    focal, camera[RADIAL] = rng.uniform(0.42, 1.2), rng.uniform(-0.36, 0.08)
    camera[ZOOM], points = np.log(focal), rng.uniform(-1, 1, (50, 2)) * [0.5, 0.28]
    rays = rays_of(np.tile(camera, (50, 1)), points)
    joints = 5 * rays[:, [2, 0, 1]] * [1, -1, -1]
    assert np.allclose(unit(to_camera(camera, joints)), rays)
    assert np.allclose(project(camera, joints), points, atol=1e-6)
    lens = np.diag([focal, focal, 1]), np.array(opencv_distortion(camera[RADIAL], focal))
    assert np.allclose(cv2.projectPoints(rays, np.zeros(3), np.zeros(3), *lens)[0][:, 0], points, atol=0.001)
