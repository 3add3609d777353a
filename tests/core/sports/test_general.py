from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng

from kinefuse.core.biomechanics.angles import joint_angles
from kinefuse.core.sports import MovedEvent
from kinefuse.core.training.simulation.gym import drop_jump, jumps, squats
from kinefuse.core.training.simulation.takes import VirtualCamera
from tests.results import figures_of, performance_of, times_of, timing_errors

JUMPS = jumps(default_rng(0), repetitions=2)


@pytest.mark.parametrize("seed", range(3))
def test_squats_are_counted_and_their_depth_read(seed):
    clip = squats(default_rng(seed), repetitions=seed + 1, rate_hz=30)
    performance = performance_of(clip, noise_m=0.008, in_world=False)
    assert (performance.suggested_sport, figures_of(performance)["squats"].value) == ("general", seed + 1)
    assert np.abs(timing_errors(clip, performance, "bottom")[0]).max() < 0.12
    knee = joint_angles(clip.joints_m, clip.world_from_pelvis)["knee_flexion_l"]
    deepest = np.interp(times_of(clip.events, "bottom"), clip.time_s, knee).mean()
    assert figures_of(performance)["knee_flexion"].value == pytest.approx(deepest, abs=3)
    assert (performance.tables[-1].rows[0].key, performance.tables[-1].rows[0].side) == ("knee_flexion", "l")
    assert performance.tables[-1].rows[0].cells["range"].value == pytest.approx(np.ptp(knee), abs=10)


@pytest.mark.parametrize("in_world", [True, False])
def test_jump_height_from_the_world_or_from_one_fixed_picture(in_world):
    performance = performance_of(JUMPS, noise_m=0.008, in_world=in_world, rigs=[VirtualCamera(70)])
    flights = times_of(JUMPS.events, "landing") - times_of(JUMPS.events, "takeoff")
    assert performance.title == "Jumps"
    heights = [row.cells["jump_height"].value for row in performance.tables[0].rows]
    assert heights == pytest.approx(9.81 * flights**2 / 8, abs=0.025)


def test_a_jump_in_slow_motion_has_no_height():
    performance = performance_of(replace(JUMPS, rate_hz=30))
    assert not performance.events and "slow motion" in performance.left_out["jump_height"].reason


def test_a_camera_that_follows_cannot_show_a_jump():
    performance = performance_of(JUMPS, in_world=False)
    assert "jump_height" not in figures_of(performance) and "jump_height" in performance.left_out


def test_a_jump_down_to_another_level_has_no_height():
    clip = jumps(default_rng(1), repetitions=2)
    (off, _), (down, _) = times_of(clip.events, "takeoff"), times_of(clip.events, "landing")
    lower = np.interp(clip.time_s, [off, down], [0.3, 0])[:, None, None] * [0, 0, 1]
    performance = performance_of(replace(clip, joints_m=clip.joints_m + lower))
    assert figures_of(performance)["jumps"].value == 1 and "another level" in performance.left_out["other_jumps"].reason


def test_a_jumps_positions_lie_within_the_footage():
    stop_s = times_of(JUMPS.events, "landing")[0] + 0.1
    (sequence,) = performance_of(JUMPS, range_s=(0, stop_s)).sequences
    assert [moment.label for moment in sequence.moments] == ["Push", "Take-off", "Top", "Landing"]


@pytest.mark.parametrize("seed", range(3))
def test_a_drop_jump_is_one_jump_with_a_contact_time_and_reactive_strength(seed):
    clip = drop_jump(default_rng(seed))
    landed_s, off_s, down_s = (at_s for _, _, at_s in clip.events)
    performance = performance_of(clip, noise_m=0.006, seed=seed)
    figures = figures_of(performance)
    assert (figures["jumps"].value, performance.headline[0].phase, performance.left_out) == (1, "drop_jump", {})
    assert figures["contact_time"].value == pytest.approx(off_s - landed_s, abs=0.02)
    height_m = 9.81 * (down_s - off_s) ** 2 / 8
    index = figures["reactive_strength"]
    assert index.value == pytest.approx(height_m / (off_s - landed_s), abs=index.uncertainty)


def test_a_drop_jump_is_not_averaged_with_standing_jumps():
    dropped = drop_jump(default_rng(0))
    both = {
        name: np.vstack([getattr(dropped, name), getattr(JUMPS, name)]) for name in ("joints_m", "world_from_pelvis")
    }
    figures = figures_of(performance_of(replace(JUMPS, **both)))
    assert figures["jump_height"].value == pytest.approx(figures_of(performance_of(JUMPS))["jump_height"].value, 0.01)
    assert figures["jumps"].value == 3 and "drop_jump_reactive_strength" in figures


def test_a_bottom_added_by_hand_makes_a_squat():
    dip_s = times_of(JUMPS.events, "takeoff")[0] - 0.3
    performance = performance_of(JUMPS, moves=[MovedEvent("bottom", "", dip_s, dip_s, "added")])
    assert figures_of(performance)["squats"].value == 1 and figures_of(performance)["depth"].value > 0.2
