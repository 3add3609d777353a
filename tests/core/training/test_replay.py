import numpy as np
import pytest

from kinefuse.core.skeleton import KNEES, rooted
from kinefuse.core.training.filming import look_at
from kinefuse.core.training.replay import Recording, Replay, fit_faults
from kinefuse.core.training.simulation.detector import Faults, misplace, swapped_legs
from kinefuse.core.training.simulation.running import run


def recordings(faults, count=12):
    rng = np.random.default_rng(0)
    clip = run(rng, speed_m_s=4, duration_s=3, rate_hz=60)
    joints, true, _ = look_at(rooted(clip.joints_m)[None].astype(np.float32), count, rng)
    found, legs = misplace(true, clip.time_s, faults, rng), swapped_legs(true, clip.time_s, faults, rng)
    detected = np.concatenate([found.points_m, found.score[..., None], np.ones_like(found.cues_m)], -1)
    swapped, every = legs[..., None] & [True, False, False], np.ones(len(clip.time_s), bool)
    return [Recording(clip.time_s, *each, every) for each in zip(joints, true, detected, swapped, strict=True)]


def test_the_simulated_detector_is_refitted_to_the_faults_that_it_was_given():
    found = fit_faults(recordings(Faults(drift_m=0.02, jitter_m=0.008, strays_per_s=0, swaps_per_s=1.5)))
    assert (found.drift_m, found.jitter_m) == pytest.approx((0.02, 0.008), rel=0.15)
    assert found.swaps_per_s == pytest.approx(1.5, rel=0.4) and found.strays_per_s < 0.1


def test_an_error_that_depends_on_the_pose_is_replayed_on_that_pose():
    recorded = recordings(Faults(0, 0, 0, 0))
    for each in recorded:
        each.detected_m[:, KNEES[0], 1] += 0.05 * (each.joints_m[:, KNEES[0], 2] > 0)
    joints, true = (np.array([getattr(each, name)[60:91] for each in recorded]) for name in ("joints_m", "true_m"))
    found = Replay(recorded)(joints, true, np.arange(-15, 16) / 60, np.random.default_rng(0))
    moved = (found.points_m - true)[..., KNEES[0], 1] > 0.02
    assert (moved == (joints[..., KNEES[0], 2] > 0)).mean() > 0.9
