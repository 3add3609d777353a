"""What the coach places or swaps is final, also where the detector exchanged the legs."""

from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core import Corrections, Settings, analyze
from kinefuse.core.corrections import MovedKeypoint, SideSwap
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.skeleton import ANKLES, JOINTS, KNEES, LEGS, swapped_order
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take
from tests.results import FLAWLESS
from tests.saved import sprint

FIRST, LAST = 30, 44


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    """One view from the side with its legs exchanged for a stretch; its true keypoints; a frame with the legs apart."""
    (filmed,) = film_take(sprint(duration_s=1.2), [VirtualCamera(90)], np.random.default_rng(0), FLAWLESS)
    true_px, points = filmed.view.points_px, filmed.view.points_px.copy()
    points[FIRST : LAST + 1] = points[FIRST : LAST + 1][:, swapped_order(LEGS)]
    swapped = replace(filmed, view=replace(filmed.view, points_px=points))
    apart = np.linalg.norm(true_px[:, ANKLES[0]] - true_px[:, ANKLES[1]], axis=-1)
    frame = FIRST + 4 + int(apart[FIRST + 4 : LAST - 3].argmax())
    return write_take([swapped], tmp_path_factory.mktemp("take")), true_px, frame


def shown_px(folder, corrections, frame):
    analysis = analyze(folder, Settings(), corrections=corrections)
    row = np.abs(analysis.reconstruction.motion.time_s - analysis.observation.views[0].time_s[frame]).argmin()
    return analysis.reconstruction.views[0].projected_px[row]


def off_px(shown, wanted, joints):
    return np.linalg.norm(shown[joints] - wanted[joints], axis=-1).max()


def test_keypoints_placed_in_a_swapped_stretch_stay_on_their_leg_and_the_other_leg_is_put_right(take):
    folder, true_px, frame = take
    placed = [MovedKeypoint("cam1", frame, JOINTS[j], *true_px[frame, j]) for j in (KNEES[0], ANKLES[0])]
    shown, stride_px = shown_px(folder, Corrections(tuple(placed)), frame), np.ptp(true_px[frame, ANKLES, 0])
    assert off_px(shown, true_px[frame], KNEES + ANKLES) < 0.15 * stride_px


def test_a_swap_that_mends_the_stretch_is_not_swapped_again(take):
    folder, true_px, frame = take
    shown = shown_px(folder, Corrections(swaps=(SideSwap("cam1", FIRST, LAST),)), frame)
    assert off_px(shown, true_px[frame], KNEES + ANKLES) < 0.15 * np.ptp(true_px[frame, ANKLES, 0])


def test_a_swap_stands_even_where_the_motion_speaks_against_it(take):
    folder, true_px, frame = take
    swaps = (SideSwap("cam1", 0, FIRST - 1), SideSwap("cam1", LAST + 1, len(true_px) - 1))
    frame = 8 + int(np.ptp(true_px[8:20, ANKLES, 0], axis=1).argmax())
    shown, other_way = shown_px(folder, Corrections(swaps=swaps), frame), true_px[frame, swapped_order(LEGS)]
    assert off_px(shown, other_way, ANKLES) < off_px(shown, true_px[frame], ANKLES) / 2


def test_the_skeleton_follows_one_keypoint_placed_in_a_view_that_is_out_of_phase(tmp_path):
    cameras = [VirtualCamera(40), VirtualCamera(90, start_s=0.4 / 60)]
    filmed = film_take(sprint(duration_s=1.0), cameras, np.random.default_rng(0), FLAWLESS)
    knee_px, ankle_px = filmed[1].view.points_px[FIRST, [KNEES[0], ANKLES[0]]]
    cos, sin = np.cos(0.3), np.sin(0.3)
    wanted_px = knee_px + [[cos, -sin], [sin, cos]] @ (ankle_px - knee_px)
    corrections = Corrections((MovedKeypoint("cam2", FIRST, "left_ankle", *wanted_px),))
    analysis = analyze(write_take(filmed, tmp_path), Settings(), corrections=corrections)
    shown_px = ViewOverlay.of(analysis.observation.views[1], None, analysis).refined(FIRST)[ANKLES[0]]
    assert np.linalg.norm(shown_px - wanted_px) < 0.2 * np.linalg.norm(ankle_px - wanted_px)
