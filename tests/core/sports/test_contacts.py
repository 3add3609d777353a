from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng

from kinefuse.core import Settings, analyze
from kinefuse.core.skeleton import LEGS, swapped_order
from kinefuse.core.sports import find_footfalls
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take
from tests.results import performance_of, reconstruction_of, times_of, timing_errors

SPRINT = run(default_rng(1), speed_m_s=9, duration_s=1.5, rate_hz=60)


@pytest.mark.parametrize(
    ("clip", "azimuths"),
    [(SPRINT, (30, 100)), (SPRINT, (80,)), (jumps(default_rng(0), repetitions=1, rate_hz=30), (30, 100))],
)
def test_typing_another_height_changes_no_time(tmp_path, clip, azimuths):
    rigs = [VirtualCamera(azimuth, rate_hz=clip.rate_hz) for azimuth in azimuths]
    write_take(film_take(clip, rigs, default_rng(0)), tmp_path)
    short, tall = (analyze(tmp_path, Settings(height_m=height)).performance.events for height in (1.5, 2.05))
    assert short and [event.label for event in short] == [event.label for event in tall]
    assert [event.time_s for event in short] == pytest.approx([event.time_s for event in tall], abs=1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_there_are_no_steps_in_squats_jumps_skiing_or_standing(seed):
    rng = default_rng(seed)
    squat = squats(rng, repetitions=1)
    standing = replace(squat, joints_m=np.repeat(squat.joints_m[:1], len(squat.joints_m), 0))
    for clip in (squat, standing, jumps(rng, repetitions=2), ski(rng, duration_s=4)):
        assert not find_footfalls(reconstruction_of(clip, noise_m=0.025, seed=seed))


def test_legs_that_are_briefly_exchanged_cost_no_step():
    joints = SPRINT.joints_m.copy()
    for start in (20, 47, 68):
        joints[start : start + 3] = joints[start : start + 3][:, swapped_order(LEGS)]
    performance = performance_of(replace(SPRINT, joints_m=joints), noise_m=0.008)
    assert np.abs(timing_errors(SPRINT, performance, "touchdown")[0]).max() < 0.02
    assert len(times_of(performance.events, "touchdown")) <= len(times_of(SPRINT.events, "touchdown"))


@pytest.mark.parametrize("seed", range(6))
def test_no_difference_between_the_sides_times_is_announced_for_an_even_runner(seed):
    clip = run(default_rng(seed), duration_s=5, rate_hz=30, treadmill=True)
    timed = ("contact_time", "flight_time", "step_rate", "step_length", "speed")
    differences = performance_of(clip, noise_m=0.015, seed=seed).differences
    assert [pair.clear for pair in differences if pair.quantity.key in timed] == [False] * len(timed)


def test_a_result_saved_without_footfalls_keeps_its_own_steps():
    found = performance_of(SPRINT)
    moved = performance_of(SPRINT, moves=[found.events[2].moved_to(found.events[2].time_s + 0.02)])
    known = replace(moved, footfalls=None).known_footfalls
    assert [(event.label, event.time_s) for event in known] == [(event.label, event.time_s) for event in found.events]
