"""Every cost term's hand-written derivatives against finite differences."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from kinefuse.core.bundle.cameras import RADIAL, Kind
from kinefuse.core.bundle.initialisation import initial_state
from kinefuse.core.bundle.measurements import gather
from kinefuse.core.bundle.problem import Bundle, BundleState, CameraRig
from kinefuse.core.common.progress import SILENT
from kinefuse.core.fusion.fuse import fuse
from kinefuse.core.fusion.lifting import lift_views
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.settings import ViewSettings
from kinefuse.core.skeleton import ANKLES, HIPS, KNEES, SHOULDERS, WRISTS
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.synchronise import SyncedView
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera
from tests.scenes import make

STEP = 1e-6
KINDS = (Kind.FIXED, Kind.PANNING, Kind.HAND_HELD)


@pytest.fixture(scope="module")
def problem():
    cameras = [VirtualCamera(40 + 70 * index, kind.value, background=True) for index, kind in enumerate(KINDS)]
    views = make(partial(run, speed_m_s=4, duration_s=1.5), cameras).views
    views = [SyncedView(KeypointSeries.of(view, ViewSettings()), 0.0, 1.0, False) for view in views]
    views = lift_views(views, trained("lifter"), SILENT)
    measurements = gather(views, fuse(views, np.arange(2, 14) / 60, "attention", "cpu", SILENT))
    state = initial_state(measurements, KINDS)
    joints = state.joints.copy()
    joints[3, WRISTS] = joints[3, SHOULDERS] + 0.03
    joints[5, KNEES] = joints[5, HIPS] + joints[5, ANKLES] - joints[5, KNEES]
    state = replace(state, joints=joints)
    state.cameras[0, :, RADIAL] = -0.3
    rig = CameraRig(KINDS, False, (False, True, True), frozenset({0}), straight=True)
    return Bundle(measurements, rig, state, np.array(60.0), tie=state), state


def stepped(bundle, state, step):
    cameras = state.cameras + step[bundle.camera_columns]
    return BundleState(state.joints + step[bundle.joint_columns], cameras, state.lengths + step[bundle.length_columns])


@pytest.mark.parametrize("seed", range(3))
def test_each_jacobian_predicts_its_residuals_change(problem, seed):
    bundle, state = problem
    direction = np.append(np.random.default_rng(seed).normal(size=bundle.unknowns), 0)
    terms = bundle.terms(state)
    ahead, behind = (bundle.terms(stepped(bundle, state, sign * STEP * direction)) for sign in (1, -1))
    assert {"folded limbs", "hyperextension", "camera 2 background", "tied roll"} <= terms.keys()
    for name in terms.keys() - {"pose", "lane"}:
        predicted = (terms[name].jacobian * direction[terms[name].columns]).sum(-1)
        found = (ahead[name].residual - behind[name].residual) / (2 * STEP)
        assert found == pytest.approx(np.broadcast_to(predicted, found.shape), rel=1e-4, abs=1e-5), name


@pytest.mark.parametrize("name", ["pose", "lane"])
def test_a_term_with_unknowns_of_its_own_has_its_costs_gradient(problem, name):
    """Its residual is taken after the best turn of the body, or the best line, which the Jacobian leaves unknown."""
    bundle, state = problem
    direction = np.append(np.random.default_rng(0).normal(size=bundle.unknowns), 0)
    term = bundle.terms(state)[name]
    ahead, behind = (bundle.terms(stepped(bundle, state, sign * STEP * direction))[name] for sign in (1, -1))
    found = (np.square(ahead.residual).sum() - np.square(behind.residual).sum()) / (2 * STEP)
    assert found == pytest.approx(
        2 * (term.residual * (term.jacobian * direction[term.columns]).sum(-1)).sum(), abs=1e-8
    )
