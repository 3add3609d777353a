from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kinefuse.core.corrections import Corrections, MovedKeypoint, SideSwap, correct_view, turn_points
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import JOINTS, KNEES, WRISTS
from kinefuse.core.sports.result import Event

POINTS = np.random.default_rng(0).uniform(0, 100, (10, 17, 2))
VIEW = View("a", Path("a.mp4"), (200, 100), np.arange(10) / 10, POINTS.copy(), np.full((10, 17), 0.5))
KNEE = MovedKeypoint("a", 3, "left_knee", 20.0, 30.0)


def test_a_moved_keypoint_is_trusted_and_the_detection_is_untouched():
    view = correct_view(VIEW, Corrections().with_keypoint(replace(KNEE, x_px=1.0)).with_keypoint(KNEE), 0)
    assert view.points_px[3, KNEES[0]].tolist() == [20, 30]
    assert np.argwhere(view.placed).tolist() == [[3, KNEES[0]]]
    np.testing.assert_array_equal(VIEW.points_px, POINTS)


def test_a_swap_covers_its_group_and_frames_only_and_twice_is_none():
    swap = SideSwap("a", 2, 4, "legs")
    view = correct_view(VIEW, Corrections().with_swap(swap), 0)
    np.testing.assert_array_equal(view.points_px[2:5, KNEES], POINTS[2:5, KNEES[::-1]])
    np.testing.assert_array_equal(view.points_px[[1, 5]], POINTS[[1, 5]])
    np.testing.assert_array_equal(view.points_px[:, WRISTS], POINTS[:, WRISTS])
    assert Corrections(keypoints=(KNEE,)).with_swap(swap).with_swap(swap) == Corrections(keypoints=(KNEE,))


@pytest.mark.parametrize(
    ("group", "extras"), [("legs", range(8)), ("arms", [0, 1, 2, 3, 5, 4, 7, 6]), ("body", [1, 0, 3, 2, 5, 4, 7, 6])]
)
def test_a_swap_takes_along_all_that_the_detector_said_of_a_joint(group, extras):
    view = replace(VIEW, depth_px=POINTS[..., 0], spread_px=POINTS[..., 1], extra_px=POINTS[:, :8])
    swapped = correct_view(view, Corrections(swaps=(SideSwap("a", 2, 4, group),)), 0)
    np.testing.assert_array_equal(np.dstack([swapped.depth_px, swapped.spread_px]), swapped.points_px)
    np.testing.assert_array_equal(swapped.extra_px[3], POINTS[3, list(extras)])
    np.testing.assert_array_equal(swapped.extra_px[5], POINTS[5, :8])


def test_a_later_swap_takes_placed_keypoints_along():
    view = correct_view(VIEW, Corrections(keypoints=(KNEE,)).with_swap(SideSwap("a", 0, 9)), 0)
    assert view.points_px[3, JOINTS.index("right_knee")].tolist() == [20, 30]


def test_swaps_of_different_groups_can_be_taken_back_in_any_order():
    legs, body = SideSwap("a", 0, 6, "legs"), SideSwap("a", 3, 9, "body")
    both_then_one_less = correct_view(VIEW, Corrections().with_swap(legs).with_swap(body).with_swap(legs), 0)
    np.testing.assert_array_equal(
        both_then_one_less.points_px, correct_view(VIEW, Corrections(swaps=(body,)), 0).points_px
    )


@pytest.mark.parametrize("turns", range(4))
def test_a_placed_keypoint_stays_on_its_pixel_when_the_view_is_turned(turns):
    picture = np.zeros((100, 200))
    picture[30, 20] = 1
    turned = np.rot90(picture, -turns)
    moved = Corrections(keypoints=(replace(KNEE, x_px=20.5, y_px=30.5),))
    view = correct_view(replace(VIEW, size_px=turned.shape[::-1]), moved, turns)
    x, y = view.points_px[3, KNEES[0]].astype(int)
    assert turned[y, x] == 1
    np.testing.assert_allclose(turn_points(view.points_px[3, KNEES[0]], view.size_px, -turns), [20.5, 30.5])


def test_moving_an_event_again_replaces_the_first_move():
    event = Event("touchdown", "l", 1.0, 0.01)
    once = Corrections().with_event_at(event, 1.1)
    twice = once.with_event_at(replace(event, time_s=1.1, move=once.events[0]), 1.2)
    assert [(move.found_s, move.time_s) for move in twice.events] == [(1.0, 1.2)]


@pytest.mark.parametrize("changes", [{"joint": "tail"}, {"frame": -1}, {"x_px": float("nan")}])
def test_impossible_keypoints_are_refused(changes):
    with pytest.raises(ValueError, match="not a keypoint"):
        replace(KNEE, **changes)
