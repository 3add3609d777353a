from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import pelvis
from kinefuse.core.world.assembly import place_in_world
from tests.benchmarks.marks import FIRST_MARK_M, RIGS, errors
from tests.scenes import make, marked, solution_of


@cache
def fixed():
    take = make(*RIGS["fixed-2"])
    return take, solution_of(take.views), marked(take, FIRST_MARK_M, FIRST_MARK_M + 10)


def placed(distance, height_m=None, solution=None):
    solution = solution or fixed()[1]
    result = place_in_world(solution, solution.fused.time_s, height_m, "CPU", False, distance)
    return result.motion, {notice.code: notice.text for notice in result.notices}


def test_marks_give_the_scale_and_the_start_line_without_a_height():
    take, _, distance = fixed()
    motion, said = placed(distance)
    split_s, top_speed, band, line_m = errors(take, motion)
    assert abs(split_s) < 0.02 and abs(top_speed) < min(band, 0.02) and abs(line_m) < 0.1
    assert (motion.marked_m, motion.scale_source, motion.height_assumed, said) == (10, "marked", False, {})
    assert motion.height_m == pytest.approx(take.clip.height_m, rel=0.04)
    assert pelvis(motion.joints_m)[:, 1].mean() == pytest.approx(-0.6, abs=0.25)


def test_one_panning_camera_gets_a_path_from_marks_even_where_the_athlete_is_not_yet_found():
    take = make(*RIGS["panning-1"])
    points = take.views[0].points_px.copy()
    points[:8] = np.nan
    distance = marked(take, 0.3, 20.3)
    motion = reconstruct([replace(take.views[0], points_px=points)], Settings(), distance=distance).motion
    true_m = np.interp(motion.time_s, take.clip.time_s, pelvis(take.clip.joints_m)[:, 0]) - 0.3
    assert distance.start.frame < 8 and motion.in_world
    assert np.abs(pelvis(motion.joints_m)[:, 0] - true_m).max() < 20 * motion.scale_uncertainty < 1


def test_marks_overrule_a_height_and_a_contradiction_widens_the_band():
    (agreed, _), (motion, said) = (placed(fixed()[2], fixed()[0].clip.height_m * share) for share in (1, 0.8))
    assert np.allclose(motion.joints_m, agreed.joints_m)
    assert agreed.scale_uncertainty < 0.04 and motion.scale_uncertainty > 0.2 and "distance_contradicts_height" in said


def test_marks_in_the_wrong_order_turn_the_world_round_and_say_so():
    distance = fixed()[2]
    motion, said = placed(replace(distance, start=distance.end, end=distance.start))
    assert np.diff(pelvis(motion.joints_m)[[0, -1], 0]) < -10 and "marks_across_the_run" in said


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda d: replace(d, metres=30), "m tall"),
        (lambda d: replace(d, end=replace(d.end, y_px=5)), "horizon"),
        (lambda d: replace(d, end=d.start), "too close together"),
        (lambda d: replace(d, end=replace(d.end, view="gone")), "marked in gone"),
    ],
)
def test_marks_that_cannot_be_used_leave_the_height_in_charge_and_say_why(change, reason):
    motion, said = placed(change(fixed()[2]), 1.8)
    assert (motion.marked_m, motion.height_m, motion.scale_source) == (None, 1.8, "given")
    assert reason in said["distance_unused"]


def test_a_run_towards_a_lone_camera_has_a_band_for_its_unknown_lens():
    take = make(*RIGS["fixed-1-zoomed"])
    _, top_speed, band, _ = errors(take, placed(None, take.clip.height_m, solution_of(take.views))[0])
    assert 0.05 < abs(top_speed) < 1.3 * band < 0.2
