import numpy as np
import pytest

from kinefuse.core.bundle.cameras import CENTRE, RADIAL, aimed, project, project_with_derivatives
from kinefuse.core.bundle.solver import HELD, NormalEquations, Term


def random_cameras(rng):
    cameras = rng.normal(0, 0.2, (20, 9))
    cameras[:, CENTRE] -= [6, 0, 0]
    return cameras


@pytest.mark.parametrize("seed", range(3))
def test_projection_derivatives_match_differences(seed):
    rng = np.random.default_rng(seed)
    cameras, joints = random_cameras(rng), rng.normal(0, 0.5, (20, 17, 3))
    exact = project_with_derivatives(cameras, joints)
    assert np.allclose(exact.points, project(cameras, joints))
    for index, step in enumerate(1e-7 * np.eye(9)[:8]):
        assert np.allclose(
            (project(cameras + step, joints) - exact.points) / 1e-7, exact.by_camera[..., index], atol=1e-5
        )
    for index, step in enumerate(1e-7 * np.eye(3)):
        assert np.allclose(
            (project(cameras, joints + step) - exact.points) / 1e-7, exact.by_joint[..., index], atol=1e-5
        )


def test_an_aimed_camera_sees_its_target_at_the_point():
    rng = np.random.default_rng(0)
    cameras, target, point = random_cameras(rng), rng.normal(size=(20, 3)), rng.uniform(-0.4, 0.4, (20, 2))
    cameras[:, RADIAL] = 0
    assert np.allclose(project(aimed(cameras, target, point), target[:, None])[:, 0], point)


@pytest.mark.parametrize("shared", [0, 3])
def test_the_banded_solution_is_the_dense_one(shared):
    rng, banded = np.random.default_rng(shared), 30
    near = np.arange(200)[:, None] % (banded - 3) + np.arange(4)
    columns = np.column_stack([near, rng.choice([HELD, *range(banded, banded + shared)], 200)])
    term = Term(rng.normal(size=(200, 2)), columns[:, None], rng.normal(size=(200, 2, 5)), 0.5)
    equations = NormalEquations({"only": term}, banded, banded + shared)
    step = equations.solve(equations.right_side({"only": term.residual[..., None]}), 0)[:, 0]
    dense = np.zeros((200, 2, banded + shared + 1))
    np.put_along_axis(dense, np.broadcast_to(columns[:, None], (200, 2, 5)), term.jacobian, -1)
    assert np.allclose(step[:-1], np.linalg.lstsq(dense.reshape(400, -1)[:, :-1], -term.residual.ravel())[0])
    assert step[HELD] == 0
