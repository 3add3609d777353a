"""Phases, the start, splits and the force-velocity profile."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.random import default_rng

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.pose2d.view import SOUND_RATE_HZ, View
from kinefuse.core.skeleton import SIDES, TOES, WRISTS
from kinefuse.core.sports import Given, MovedEvent, find_bangs, measure
from kinefuse.core.sports.result import Estimate, Event
from kinefuse.core.sports.trend import steadied, trend
from kinefuse.core.training.simulation.running import run
from tests.benchmarks.splits import MASS_KG, true_figures
from tests.core.sports.test_sprint import walk
from tests.results import figures_of, performance_of, reconstruction_of, times_of

START = run(default_rng(4), speed_m_s=9.5, start=True, held_s=0.6, duration_s=6, rate_hz=60)
START = replace(START, joints_m=START.joints_m - [START.joints_m[0, WRISTS, 0].mean(), 0, 0])
TRUE = true_figures(START, 0, (0, 6))
SEEN = reconstruction_of(START, noise_m=0.006)
ANGLES = measure_angles(SEEN)
FOUND = measure(SEEN, ANGLES, "sprint", given=Given(MASS_KG))
JOG = run(default_rng(2), speed_m_s=3.5, rate_hz=60)


def again(moves=(), range_s=None, given=None, **motion):
    seen = replace(SEEN, motion=replace(SEEN.motion, **motion))
    return measure(seen, ANGLES, "sprint", moves, range_s, FOUND.footfalls, given)


def one_after_the_other(first, second, gap_s=2.0):
    """With nobody in view between them."""
    gap = round(gap_s * first.rate_hz)

    def joined(name):
        a, b = getattr(first, name), getattr(second, name)
        return np.concatenate([a, np.linspace(a[-1], b[0], gap), b])

    clip = replace(first, joints_m=joined("joints_m"), world_from_pelvis=joined("world_from_pelvis"))
    return performance_of(clip, noise_m=0.005, gap_s=(first.time_s[-1], first.time_s[-1] + gap_s))


@pytest.mark.parametrize("marked_m", [20.0, None])
def test_a_start_has_its_splits_top_speed_and_profile(marked_m):
    performance = again(marked_m=marked_m, given=Given(MASS_KG))
    figures = figures_of(performance)
    assert times_of(performance.events, "time_zero") == pytest.approx([TRUE["zero_s"]], abs=0.03)
    for metres in (5, 10, 20, 30):
        assert figures[f"time_{metres}m"].value == pytest.approx(TRUE["at_s"][metres] - TRUE["zero_s"], abs=0.03)
    assert figures["fastest_10m"].value == pytest.approx(np.diff([*TRUE["at_s"].values()][-3::2])[0], abs=0.01)
    for key, share in (("top_speed", 0.01), ("f0", 0.03), ("v0", 0.02)):
        assert figures[key].value == pytest.approx(TRUE[key], rel=share)
    assert figures["f0_total"].value == pytest.approx(MASS_KG * figures["f0"].value)
    assert figures["block_time"].value == pytest.approx(times_of(START.events, "toe_off")[1] - TRUE["zero_s"], abs=0.04)
    assert [figure.quantity.key for figure in performance.headline] == [
        "top_speed",
        "time_10m",
        "time_30m",
        "block_time",
    ]


def test_acceleration_and_top_speed_are_kept_apart():
    assert [phase.key for phase in FOUND.phases] == ["acceleration", "top_speed"]
    figures, rows = figures_of(FOUND), FOUND.tables[0].rows
    assert figures["speed"].value > 0.95 * TRUE["top_speed"]
    assert figures["acceleration_contact_time"].value > 1.2 * figures["contact_time"].value
    assert [row.step for row in rows] == list(range(1, len(rows) + 1))
    charts = {chart.key: chart for chart in FOUND.charts}
    assert np.nanmax(charts["speed_distance"].traces[0].y) == pytest.approx(TRUE["top_speed"], rel=0.015)
    assert sum(len(trace.x) for trace in charts["step_length"].traces) == len(rows) - 1


def test_the_first_metres_of_a_start_have_no_mean_speed_and_no_profile():
    performance = again(range_s=(0, 2.8))
    assert not {"speed", "step_rate", "contact_time", "f0"} & set(figures_of(performance))
    assert (
        performance.headline[0].basis == "Still speeding up"
        and "20 to 30 m" in performance.left_out["force_velocity"].reason
    )


def test_a_doubtful_end_widens_the_top_speed_and_does_not_lower_it():
    doubtful = replace(SEEN, verdict=replace(SEEN.verdict, poor_frames=START.time_s > 2))
    plain, unsure = (
        figures_of(measure(each, ANGLES, "sprint", (), (0, 2.8)))["top_speed"] for each in (SEEN, doubtful)
    )
    assert unsure.value == plain.value and unsure.uncertainty > plain.uncertainty


def test_steps_agree_with_the_footprints_and_the_path():
    rows, joints = FOUND.tables[0].rows, START.joints_m
    prints = [np.interp(row.time_s + 0.05, START.time_s, joints[:, TOES[SIDES.index(row.side)], 0]) for row in rows]
    assert [row.cells["step_length"].value for row in rows[:-1]] == pytest.approx(np.diff(prints), abs=0.04)


def test_the_gun_is_time_zero_only_just_before_the_first_movement():
    gun, stray = (Event("time_zero", "", TRUE["zero_s"] - lead_s, 0.02) for lead_s in (0.16, 0.7))
    assert "reaction_time" not in figures_of(again(given=Given(bangs=(stray,))))
    performance = again(given=Given(bangs=(stray, gun)))
    assert figures_of(performance)["reaction_time"].value == pytest.approx(0.16, abs=0.03)
    assert figures_of(performance)["time_10m"].value == pytest.approx(TRUE["at_s"][10] - gun.time_s, abs=0.02)
    assert performance.headline[1].basis == "From the gun"


def test_a_bang_is_heard_late_by_the_cameras_range():
    sound = default_rng(0).uniform(0.05, 0.15, 6 * SOUND_RATE_HZ)
    sound[[SOUND_RATE_HZ, SOUND_RATE_HZ + 40]] = 0.9, 0.7
    (bang,) = find_bangs(SEEN, [View("cam1", None, (1, 1), None, None, None, sound=sound)])
    range_m = np.linalg.norm(SEEN.views[0].camera.centre_m[0] - START.joints_m[60, 0])
    assert bang.time_s == pytest.approx(1 - range_m / 343, abs=0.003)


def test_a_time_zero_set_by_hand_replaces_the_one_found():
    performance = again([MovedEvent("time_zero", "", 0.3, 0.3, "added")])
    assert times_of(performance.events, "time_zero").tolist() == [0.3]
    assert figures_of(performance)["time_10m"].value == pytest.approx(TRUE["at_s"][10] - 0.3, abs=0.02)
    assert figures_of(performance)["f0"].value == pytest.approx(figures_of(FOUND)["f0"].value, rel=0.01)


def test_a_missed_first_step_gives_no_block_clearance_and_no_step_numbers():
    performance = measure(SEEN, ANGLES, "sprint", footfalls=FOUND.footfalls[2:])
    assert "block_time" in performance.left_out and performance.tables[0].rows[0].step is None
    assert figures_of(performance)["time_10m"].value == pytest.approx(figures_of(FOUND)["time_10m"].value, abs=0.002)


def test_a_deleted_step_is_missed_and_an_added_one_has_the_band_of_its_frame():
    down = [event for event in FOUND.events if event.type == "touchdown"][16]
    deleted = again([replace(down.moved_to(down.time_s), change="deleted")])
    assert deleted.coverage.found == FOUND.coverage.found - 2 and deleted.coverage.expected >= FOUND.coverage.found - 1
    assert figures_of(deleted)["speed"].value == pytest.approx(figures_of(FOUND)["speed"].value, rel=0.01)
    added = MovedEvent("touchdown", down.side, down.time_s, down.time_s + 0.01, "added")
    without = tuple(event for event in FOUND.footfalls if event != down)
    for footfalls in (without, FOUND.footfalls):
        events = measure(SEEN, ANGLES, "sprint", [added], None, footfalls).events
        assert len(events) == len(FOUND.events)
        assert [event.uncertainty_s for event in events if event.added] == pytest.approx([1 / 120])


@pytest.mark.parametrize("slower", [JOG, walk(6)])
def test_a_jog_or_a_walk_to_the_blocks_is_not_averaged_with_the_sprint(slower):
    performance = one_after_the_other(slower, run(default_rng(1), speed_m_s=9.5, duration_s=1.3, rate_hz=60))
    assert figures_of(performance)["speed"].value == pytest.approx(9.5, rel=0.03)
    assert figures_of(performance)["step_rate"].value > 4
    assert [notice.code for notice in performance.notices] == ["several_paces"]


def test_a_step_that_frames_were_lost_from_is_left_out_of_the_means():
    kept = np.r_[:88, 92 : len(JOG.time_s)]
    performance = performance_of(
        replace(JOG, joints_m=JOG.joints_m[kept], world_from_pelvis=JOG.world_from_pelvis[kept])
    )
    figures, whole = figures_of(performance), figures_of(performance_of(JOG))
    assert figures["step_rate"].value == pytest.approx(whole["step_rate"].value, rel=0.01)
    assert figures["top_speed"].value == pytest.approx(whole["top_speed"].value, rel=0.03)


def test_a_mean_rate_is_steps_over_time():
    found = performance_of(JOG)
    downs = [event for event in found.events if event.type == "touchdown"]
    assert figures_of(found)["step_rate"].uncertainty < found.tables[0].rows[0].cells["step_rate"].uncertainty / 5
    limping = performance_of(JOG, moves=[down.moved_to(down.time_s + 0.04) for down in downs[1:-1:2]])
    assert figures_of(limping)["step_rate"].value == pytest.approx(figures_of(found)["step_rate"].value, rel=0.002)


@pytest.mark.parametrize("in_world", [True, False])
def test_one_misread_contact_leaves_the_means_alone(in_world):
    off = [event for event in performance_of(JOG, in_world=in_world).events if event.type == "toe_off"][3]
    performance = performance_of(JOG, moves=[off.moved_to(off.time_s + 0.3)], in_world=in_world)
    assert figures_of(performance)["speed"].value == pytest.approx(3.5, rel=0.05)
    assert figures_of(performance)["contact_time"].value < 0.26


@pytest.mark.parametrize("in_world", [True, False])
def test_running_backwards_has_no_figures(in_world):
    backwards = replace(JOG, joints_m=JOG.joints_m[::-1], world_from_pelvis=JOG.world_from_pelvis[::-1])
    seen, kinds = reconstruction_of(backwards, in_world=in_world), {"touchdown": "toe_off", "toe_off": "touchdown"}
    footfalls = tuple(Event(kinds[kind], side, JOG.time_s[-1] - at_s, 0.01) for kind, side, at_s in JOG.events[::-1])
    for each in (footfalls, None):
        assert measure(seen, measure_angles(seen), "sprint", footfalls=each).figures == ()


def test_steps_that_were_not_found_count_against_the_run():
    few = tuple(event for event in FOUND.footfalls if 3 < event.time_s < 4.3)
    coverage = measure(SEEN, ANGLES, "sprint", footfalls=few).coverage
    assert FOUND.coverage.share == 1 and coverage.found <= 6
    assert coverage.expected == pytest.approx(FOUND.coverage.expected, rel=0.2)


def test_the_coach_chooses_the_kinograms_step():
    chosen, start = FOUND.sequences_with(3)
    assert (chosen.title[-6:], start.title) == ("step 3", "Start")
    assert FOUND.sequences_with(99) == FOUND.sequences_with(None) == FOUND.sequences


def test_the_scale_that_a_height_gives_cancels_between_two_takes_and_a_marked_one_does_not():
    own, marked = (
        figures_of(again(scale_source=each, scale_uncertainty=0.03))["speed"] for each in ("given", "marked")
    )
    assert own.since(own).uncertainty < 0.7 * marked.since(marked).uncertainty
    assert Estimate(2, 0.5, 0.4).since(Estimate(1, 0.5, 0.4)).uncertainty == pytest.approx(0.3 * 2**0.5)


@settings(derandomize=True, deadline=None, database=None, max_examples=30)
@given(st.integers(5, 20), st.floats(-3, 3), st.integers(0, 4), st.floats(-50, 50))
def test_one_wild_value_does_not_move_a_trend(count, slope, place, wild):
    time = np.arange(count) / 4
    level, found = trend(time, slope * time + wild * (np.arange(count) == place))
    assert level == pytest.approx(slope * time, abs=1e-9) and found == pytest.approx(slope, abs=1e-9)


@settings(derandomize=True, deadline=None, database=None, max_examples=30)
@given(st.integers(5, 40), st.integers(3, 50), st.floats(-5, 5))
def test_steadying_keeps_a_steady_acceleration_to_both_ends(count, size, gain):
    way = gain * np.linspace(0, 2, count) ** 2 + np.arange(count)
    assert steadied(way, size) == pytest.approx(way, abs=1e-8)
