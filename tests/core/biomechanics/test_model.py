from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from kinefuse.core.biomechanics import model
from kinefuse.core.biomechanics.inverse_kinematics import BodyFit, Target
from kinefuse.core.biomechanics.least_squares import Rows, TridiagonalSystem
from kinefuse.core.biomechanics.model import COORDINATES, Pose, Proportions, place
from kinefuse.core.skeleton import FEET
from kinefuse.core.world.ground import Ground

FRAMES = 5


def random_body(rng):
    turns = Rotation.random(3 * FRAMES, rng=rng).as_matrix().reshape(FRAMES, 3, 3, 3)
    pose = Pose(rng.uniform(-1.5, 2.9, (FRAMES, COORDINATES)), turns[:, 0], turns[:, 1:])
    return pose, Proportions(*rng.uniform(0.8, 1.3, 8))


def differences(function, pose, step=1e-6):
    nudged = [
        [function(replace(pose, coordinates=pose.coordinates + sign * step * unit)) for unit in np.eye(COORDINATES)]
        for sign in (1, -1)
    ]
    return np.moveaxis(np.subtract(*nudged), 0, -1) / (2 * step)


@pytest.mark.parametrize("seed", range(3))
def test_the_joints_jacobian_matches_finite_differences(seed):
    pose, size = random_body(np.random.default_rng(seed))
    expected = differences(lambda pose: place(pose, size).joints_m, pose)
    np.testing.assert_allclose(place(pose, size).jacobian, expected, atol=1e-7)


def test_every_cost_terms_jacobian_matches_finite_differences():
    rng = np.random.default_rng(0)
    pose, size = random_body(rng)
    joints, both = place(pose, size).joints_m + rng.normal(0, 0.03, (FRAMES, 17, 3)), np.ones((FRAMES, 2), bool)
    ground = Ground(both, both, np.full(FRAMES, 0.3), joints[:, FEET[:2], 2], 0.1)
    draws = rng.normal(0, 0.01, (FRAMES, 16, 17, 3))
    fit = BodyFit(Target(np.arange(FRAMES) / 60, 60, joints, draws, ground, both * 1.0), size)
    terms = fit.terms(pose)
    assert len(terms) == 6 and terms["limits"].weight.any()
    for name, term in terms.items():
        expected = differences(lambda pose, name=name: fit.terms(pose)[name].residual, pose)
        counts = np.broadcast_to(term.weight + term.change_weight, term.residual.shape) > 0
        np.testing.assert_allclose(np.broadcast_to(term.jacobian, expected.shape)[counts], expected[counts], atol=1e-5)


def test_the_banded_step_is_the_dense_least_squares_solution():
    rng = np.random.default_rng(0)
    residual, jacobian = rng.normal(size=(FRAMES, 6)), rng.normal(size=(FRAMES, 6, 4))
    weight, change = rng.random((2, FRAMES, 6))
    whole = np.einsum("tnk,ts->tnsk", jacobian, np.eye(FRAMES)).reshape(FRAMES, 6, -1)
    whole = np.dstack([whole, -residual])
    rows = np.vstack([*np.sqrt(weight)[..., None] * whole, *np.sqrt(change[1:])[..., None] * np.diff(whole, axis=0)])
    step = TridiagonalSystem([Rows(residual, jacobian, weight, change)], 0).step(residual[..., None])
    np.testing.assert_allclose(step.ravel(), np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0], atol=1e-9)


def test_scaling_the_proportions_scales_the_body():
    pose, size = random_body(np.random.default_rng(0))
    pose.coordinates[:, model.POSITION] = 0
    np.testing.assert_allclose(place(pose, size.scaled(1.2)).joints_m, 1.2 * place(pose, size).joints_m, atol=1e-12)
