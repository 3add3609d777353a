from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.common.rotations import about
from kinefuse.core.skeleton import OTHER_SIDE
from kinefuse.core.sports import measure
from kinefuse.core.training.simulation.body import Arms, Trunk, assemble, ease, random_body, reach_legs, turned
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera
from tests.results import figures_of, performance_of, reconstruction_of, times_of, timing_errors

SPRINT = run(default_rng(1), speed_m_s=9.5)


def walk(steps, step_s=0.6, step_m=0.62):
    """Stand, take some steps and stand again. Each foot is in the air for 80% of its step."""
    body, time = random_body(default_rng(0)), np.arange(0, (steps + 4) * step_s, 1 / 60)
    done = [ease((time / step_s - 1.2 - step) / 0.8) for step in range(steps + 1)]
    ankles = np.tile([[0, 0.08, body.ankle_height], [0, -0.08, body.ankle_height]], (len(time), 1, 1))
    for step, share in enumerate(done):
        ankles[:, step % 2, 0] += share * step_m * (1 if step in (0, steps) else 2)
        ankles[:, step % 2, 2] += 0.07 * np.sin(np.pi * share)
    x = np.convolve(np.pad(ankles[..., 0].mean(1), 18, "edge"), np.ones(37) / 37, "valid")
    spread = np.ptp(ankles[..., 0], axis=1) / 2
    height = body.ankle_height + np.sqrt(body.reach(10) ** 2 - spread**2)
    upright = turned("y", 0 * time)
    trunk = Trunk(np.column_stack([x, 0 * x, height]), upright, upright, upright)
    legs = reach_legs(body, trunk.hips(body), ankles, np.array([0.0, 1, 0]))
    joints = assemble(body, trunk, legs, upright[:, None], Arms(np.zeros((len(time), 2)), 8, 0, 15))
    return Clip(60, joints, upright, body.height)


@pytest.mark.parametrize("in_world", [True, False])
@pytest.mark.parametrize(
    ("speed", "rate_hz", "treadmill"), [(10.5, 120, False), (7, 60, False), (3.2, 60, True), (9, 30, False)]
)
def test_contacts_are_timed_to_a_frame_on_the_right_feet(speed, rate_hz, treadmill, in_world):
    clip = run(default_rng(int(speed)), speed_m_s=speed, rate_hz=rate_hz, treadmill=treadmill)
    performance = performance_of(clip, noise_m=0.008, in_world=in_world)
    assert (performance.suggested_sport, performance.title, performance.warnings) == ("sprint", "Running", ())
    for kind in ("touchdown", "toe_off"):
        errors, bands = timing_errors(clip, performance, kind)
        assert np.abs(errors).max() < max(1 / rate_hz, 0.01)
        assert np.mean(np.abs(errors) <= bands) >= 0.85
    figures = figures_of(performance)
    assert figures["speed"].value == pytest.approx(speed, abs=figures["speed"].uncertainty)
    assert figures["step_rate"].value == pytest.approx(1 / np.diff(times_of(clip.events, "touchdown")).mean(), rel=0.02)


@pytest.mark.parametrize("seed", range(4))
def test_a_block_start_is_followed_from_the_first_step(seed):
    clip = run(default_rng(seed), speed_m_s=10, start=True, rate_hz=60)
    performance = performance_of(clip, noise_m=0.008, in_world=False, seed=seed)
    assert times_of(performance.events, "touchdown")[0] == pytest.approx(
        times_of(clip.events, "touchdown")[0], abs=0.03
    )
    assert np.isfinite(timing_errors(clip, performance, "touchdown")[0]).all()
    speeds = [row.cells["speed"].value for row in performance.tables[0].rows]
    assert speeds[0] < speeds[4] < speeds[8]


def test_walking_has_steps_and_no_flight():
    performance = performance_of(walk(6), noise_m=0.005)
    assert (performance.title, figures_of(performance)["steps"].value) == ("Walking", 6)
    assert figures_of(performance)["contact_time"].value > 0.6
    assert "always on the ground" in performance.left_out["flight_time"].reason


def test_one_step_is_no_gait():
    performance = performance_of(walk(1), "sprint", noise_m=0.005)
    assert (performance.events, performance.figures, list(performance.left_out)) == ((), (), ["steps"])


def test_the_heading_does_not_matter_and_a_mirror_swaps_the_sides():
    turn = about("z", 2.4) @ np.diag([1, -1, 1])
    mirrored = replace(
        SPRINT,
        joints_m=SPRINT.joints_m[:, OTHER_SIDE] @ turn.T,
        world_from_pelvis=turn @ SPRINT.world_from_pelvis @ np.diag([1, -1, 1]),
    )
    plain, other = performance_of(SPRINT), performance_of(mirrored)
    assert times_of(other.events, "touchdown", "r") == pytest.approx(times_of(plain.events, "touchdown", "l"), abs=1e-3)
    for pair, swapped in zip(plain.differences, other.differences, strict=True):
        assert swapped.right.value == pytest.approx(pair.left.value, rel=0.01, abs=0.01)


def test_the_kinogram_has_five_positions_for_each_side():
    sequences = performance_of(SPRINT, noise_m=0.005).sequences
    assert [sequence.title.split()[0] for sequence in sequences] == ["Left", "Right"]
    for sequence in sequences:
        labels = [moment.label for moment in sequence.moments]
        assert labels == ["Toe-off", "Top of flight", "Strike", "Touchdown", "Full support"]


@pytest.mark.parametrize(("azimuth", "given"), [(90, True), (5, False)])
def test_one_camera_gives_no_speed_head_on(azimuth, given):
    whole = reconstruction_of(
        run(default_rng(1), speed_m_s=7, rate_hz=60, treadmill=True), rigs=[VirtualCamera(azimuth)]
    )
    alone = replace(whole, motion=replace(whole.motion, views_seen=whole.motion.views_seen // 2))
    figures = figures_of(measure(alone, measure_angles(alone), "sprint"))
    assert "step_rate" in figures and ("speed" in figures) == ("step_length" in figures) == given


def test_nothing_is_measured_across_a_gap():
    performance = performance_of(SPRINT, noise_m=0.005, gap_s=(1.2, 1.7))
    assert not [event for event in performance.events if 1.2 < event.time_s < 1.7]
    assert np.nanmin([row.cells["step_rate"].value for row in performance.tables[0].rows]) > 4
    assert [notice.code for notice in performance.notices] == ["steps_missing"]


def test_unseen_feet_widen_the_bands_and_blank_the_ankle():
    seen, unseen = (performance_of(SPRINT, noise_m=0.005, feet=feet) for feet in (True, False))
    assert figures_of(unseen)["contact_time"].uncertainty > 1.3 * figures_of(seen)["contact_time"].uncertainty
    assert "ankle_dorsiflexion" not in [plot.quantity.key for plot in unseen.plots]
