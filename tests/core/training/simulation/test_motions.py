from functools import partial
from itertools import pairwise

import numpy as np
import pytest

from kinefuse.core.biomechanics.angles import joint_angles
from kinefuse.core.skeleton import FEET, SEGMENTS, SIDES, TOES, pelvis
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from tests.results import times_of

MOTIONS = [run, partial(run, start=True), partial(run, treadmill=True), ski, partial(ski, tuck=True), squats, jumps]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("make", MOTIONS)
def test_bones_keep_their_length_and_joints_their_range(make, seed):
    clip = make(np.random.default_rng(seed))
    for name, (near, far) in SEGMENTS.items():
        lengths = np.linalg.norm(clip.joints_m[:, near] - clip.joints_m[:, far], axis=-1)
        assert name == "flank" or np.ptp(lengths, axis=0).max() < 1e-3
    knee = joint_angles(clip.joints_m, clip.world_from_pelvis)["knee_flexion_l"]
    assert knee.min() >= 0 and knee.max() < 155
    assert np.linalg.norm(np.diff(clip.joints_m, axis=0), axis=-1).max() * clip.rate_hz < 40
    assert np.percentile(np.abs(np.diff(clip.joints_m, 2, axis=0)), 99) * clip.rate_hz**2 < 500


@pytest.mark.parametrize("speed", [3.0, 6.0, 10.5])
def test_a_runner_keeps_the_speed_with_planted_feet(speed):
    clip = run(np.random.default_rng(1), speed_m_s=speed)
    assert np.ptp(pelvis(clip.joints_m)[:, 0]) / clip.time_s[-1] == pytest.approx(speed, rel=0.03)
    assert clip.joints_m[:, FEET, 2].min() > -0.005
    for toe, side in zip(TOES, SIDES, strict=True):
        down = times_of(clip.events, "touchdown", side)[0]
        off = next(at for at in times_of(clip.events, "toe_off", side) if at > down)
        during = (clip.time_s > down + 0.3 * (off - down)) & (clip.time_s < off - 0.01)
        assert np.ptp(clip.joints_m[during, toe], axis=0).max() < 0.015


def test_a_skier_curves_towards_the_side_of_the_turn():
    clip = ski(np.random.default_rng(2))
    path = pelvis(clip.joints_m)
    leftward = np.cross(np.gradient(path, axis=0), np.gradient(np.gradient(path, axis=0), axis=0))[:, 2]
    for (_, side, start), (_, _, stop) in pairwise(clip.events):
        assert (np.interp((start + stop) / 2, clip.time_s, leftward) > 0) == (side == "l")
