from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kinefuse.core.corrections import DRAWING_KINDS, Corrections, Drawing, MovedKeypoint, correct_view
from kinefuse.core.pose2d.view import turn_points
from kinefuse.core.presentation import drawings
from kinefuse.core.presentation.events import expected_events
from kinefuse.core.presentation.follow_crop import KeypointBoxes
from kinefuse.core.presentation.on_athlete import ghost_shapes, other_athlete_shapes, stance_shapes
from kinefuse.core.presentation.shapes import Canvas, Label, Stroke, distance_to, wedge
from kinefuse.core.presentation.staging import ComparedTake
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.settings import GroundMark, MarkedDistance
from kinefuse.core.skeleton import ANKLES, HIPS, JOINTS, KNEES, NOSE
from kinefuse.core.sports import measure
from kinefuse.core.sports.result import Quantity, Series
from kinefuse.core.training.simulation.takes import VirtualCamera
from tests.results import analysis_of
from tests.saved import sprint

PLACE = st.tuples(*[st.floats(-500, 500)] * 2).map(np.array)


@pytest.fixture(scope="module")
def analysis(tmp_path_factory):
    cameras = [VirtualCamera(-80), VirtualCamera(70, "panning", roll_deg=3, background=True)]
    return analysis_of(sprint(), tmp_path_factory.mktemp("take"), rigs=cameras, gap_s=(1.0, 1.1))


def canvas_of(analysis, row, view=0, scale=1.0):
    detected = analysis.observation.views[view]
    overlay = ViewOverlay.of(detected, detected, analysis)
    return Canvas(overlay, row, (1920 * scale, 1080 * scale), scale, np.zeros(2))


def texts(shapes):
    return [shape.text for shape in shapes if isinstance(shape, Label)]


def projected(camera, row, points_m):
    rays = (points_m - camera.centre_m[row]) @ camera.camera_from_world[row].T
    return camera.focal_px[row] * rays[..., :2] / rays[..., 2:] + camera.principal_px


@given(PLACE, st.floats(-180, 180), st.floats(-179, 179), st.floats(1, 300))
def test_an_angle_is_the_smaller_one_wherever_it_lies(corner, start_deg, sweep_deg, length):
    first, second = (np.array([np.cos(rad), np.sin(rad)]) for rad in np.radians([start_deg, start_deg + sweep_deg]))
    fan, degrees = wedge(corner + length * first, corner, corner + 400 * second, 26)
    assert degrees == pytest.approx(abs(sweep_deg), abs=1e-6)
    np.testing.assert_allclose(fan[[1, -1]], corner + min(length, 26) * np.array([first, second]), atol=1e-6)


@given(st.lists(PLACE, min_size=2, max_size=12))
def test_a_simplified_path_stays_on_the_path(points):
    path = np.array(points)
    kept = drawings.simplified(path)
    assert len(kept) >= 2 and max(distance_to(path, point) for point in kept) < 1e-3


@pytest.mark.parametrize("kind", DRAWING_KINDS)
def test_a_drawing_is_on_its_own_view_and_frames(analysis, kind):
    points = ((900.0, 500.0), (1000.0, 500.0), (1000.0, 400.0))[: DRAWING_KINDS[kind]]
    drawing = Drawing(kind, "cam1", 10, 20, points, "left_knee")
    shown = [bool(drawings.shapes_of(canvas_of(analysis, row), drawing)) for row in (9, 10, 20, 21)]
    assert shown == [kind == "stopwatch", True, True, kind == "stopwatch"]
    assert not drawings.shapes_of(canvas_of(analysis, 15, view=1), drawing)
    with pytest.raises(ValueError, match="not a drawing"):
        replace(drawing, points_px=points[:-1], text="no joint")


def test_an_angle_and_a_stopwatch_read_true(analysis):
    angle = Drawing("angle", "cam1", 0, 50, ((100.0, 200.0), (200.0, 200.0), (300.0, 100.0)))
    made = Corrections(drawings=(angle, Drawing("stopwatch", "cam1", 12, 42, ((50.0, 50.0),))))
    read = [texts(drawings.drawn_shapes(canvas_of(analysis, row, scale=0.4), made)) for row in (0, 27, 50)]
    assert read == [["135° in 2D", time] for time in ("0.00 s", "0.25 s", "0.50 s")]
    refused = replace(analysis, performance=replace(analysis.performance, clock_refused="Too slow"))
    assert texts(drawings.drawn_shapes(canvas_of(refused, 27), made))[1].startswith("No time")


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_drawing_turns_with_its_picture(analysis, turns):
    canvas, points = canvas_of(analysis, 5), np.array([[100.0, 200.0], [900.0, 700.0]])
    size_px = (1080, 1920) if turns % 2 else (1920, 1080)
    turned = replace(canvas, overlay=replace(canvas.overlay, size_px=size_px), quarter_turns=turns)
    line = Drawing("line", "cam1", 0, 9, drawings.picture_points(canvas, "line", points))
    np.testing.assert_allclose(drawings.room_points(turned, line), turn_points(points, (1920, 1080), turns))
    back = drawings.moved(turned, line, None, np.zeros(2))
    np.testing.assert_allclose(drawings.room_points(canvas, back), points)


def test_marks_and_trails_stay_on_the_ground_under_a_panning_camera(analysis):
    camera, joints_m = analysis.reconstruction.views[1].camera, analysis.reconstruction.motion.joints_m
    canvas, ankle_m = canvas_of(analysis, 45, view=1), joints_m[20:46, ANKLES[0]]
    truth = projected(camera, 45, ankle_m)
    then = projected(camera, 20, ankle_m[0])
    assert np.linalg.norm(then - truth[0]) > 200
    assert drawings.mark_point(canvas, GroundMark("cam2", 20, *then)) == pytest.approx(truth[0], abs=8)
    trail, _ = drawings.shapes_of(canvas, Drawing("trail", "cam2", 20, 80, text="left_ankle"))
    assert max(distance_to(trail.points_px, point) for point in truth) < 8


def test_a_trail_breaks_where_the_athlete_was_lost(analysis):
    shapes = drawings.shapes_of(canvas_of(analysis, 80), Drawing("trail", "cam1", 0, 89, text="nose"))
    assert [shape.filled for shape in shapes] == [False, False, True]


def test_a_trail_ends_at_the_pictures_edge(analysis):
    canvas = canvas_of(analysis, 50)
    edge_px = round(canvas.overlay.refined(25)[NOSE, 0])
    narrow = replace(canvas, overlay=replace(canvas.overlay, size_px=(edge_px, 1080)))
    trail = Drawing("trail", "cam1", 0, 89, text="nose")
    whole, cut = (drawings.shapes_of(each, trail)[0].points_px[:, 0].max() for each in (canvas, narrow))
    assert cut <= edge_px < whole


def test_a_marked_distance_says_whether_it_sets_the_scale(analysis):
    canvas = canvas_of(analysis, 0)
    distance = MarkedDistance(GroundMark("cam1", 0, 100, 900), GroundMark("cam1", 30, 1500, 900), 10.0)
    assert texts(drawings.distance_shapes(canvas, distance)) == ["Start", "10 m, not in use"]
    used = replace(canvas.overlay, motion=replace(canvas.overlay.motion, marked_m=10.0))
    assert texts(drawings.distance_shapes(replace(canvas, overlay=used), distance)) == ["Start", "10 m"]


def test_the_ghost_is_the_other_pose_as_this_camera_would_see_it(analysis):
    canvas, joints_m = canvas_of(analysis, 20), analysis.reconstruction.motion.joints_m
    moved_m = joints_m[32] - joints_m[32, HIPS].mean(0) + joints_m[20, HIPS].mean(0)
    truth = projected(analysis.reconstruction.views[0].camera, 20, moved_m)[KNEES + ANKLES]
    ends = np.vstack([shape.points_px for shape in ghost_shapes(canvas, analysis, ComparedTake(analysis, 0.2, 0.5))])
    assert np.linalg.norm(truth[:, None] - ends, axis=-1).min(1).max() < 0.03 * np.ptp(ends[:, 1])
    assert not ghost_shapes(canvas, analysis, ComparedTake(analysis, 9.0, 0.5))


def test_another_athlete_is_named_only_while_seen(analysis):
    theirs = canvas_of(analysis, 0).overlay
    assert texts(other_athlete_shapes(canvas_of(analysis, 40), theirs, "Lane 4", "#ffffff")) == ["Lane 4"]
    assert not other_athlete_shapes(canvas_of(analysis, 63), theirs, "Lane 4", "#ffffff")


def test_a_sport_angle_is_drawn_on_its_joints_with_the_3d_number(analysis):
    points_m = analysis.reconstruction.motion.joints_m[:, [KNEES[0], ANKLES[0], HIPS[0]]]
    values = np.where(np.arange(len(points_m)) < 30, -41.0, np.nan)
    series = Series(Quantity("inclination", "Inclination", "°"), values, 0 * values + 6, points_m)
    leaning = replace(analysis, performance=replace(analysis.performance, series=(series,)))
    shapes, canvas = stance_shapes(canvas_of(leaning, 20), leaning), canvas_of(leaning, 20)
    assert texts(shapes) == ["Inclination 41° ±6"] and isinstance(shapes[0], Stroke)
    assert shapes[0].points_px[0] == pytest.approx(canvas.overlay.refined(20)[ANKLES[0]], abs=2)
    assert not stance_shapes(canvas_of(leaning, 40), leaning)


def test_a_placed_keypoint_is_on_the_skeleton_before_the_result_follows(analysis):
    view = analysis.observation.views[0]
    placed = correct_view(view, Corrections((MovedKeypoint("cam1", 20, "left_knee", 5.0, 6.0),)), 0)
    overlay = ViewOverlay.of(view, placed, analysis)
    changed = np.flatnonzero((overlay.as_corrected(20) != overlay.refined(20)).any(1))
    assert changed.tolist() == [JOINTS.index("left_knee")] and overlay.as_corrected(20)[changed].tolist() == [[5, 6]]


def test_events_show_at_once_where_the_next_result_will_have_them(analysis):
    def measured(corrections):
        performance = measure(analysis.reconstruction, analysis.angles, None, corrections.events)
        return replace(analysis, corrections=corrections, performance=performance)

    first, second, third, *_ = analysis.performance.events
    earlier = Corrections().with_event_at(first, first.time_s + 0.02).without_event(second)
    later = earlier.without_event(third).with_new_event("time_zero", "", 0.05)
    assert expected_events(measured(earlier), later) == measured(later).performance.events


def test_the_crop_keeps_the_helmet_of_a_crouched_skier_who_springs_up():
    time_s = np.arange(90) / 30
    crouch_px = np.full((len(JOINTS), 2), 100.0)
    crouch_px[NOSE], crouch_px[HIPS], crouch_px[KNEES[0] :] = (100, 90), (200, 110), (120, 190)
    points_px = crouch_px - np.where(time_s > 1.5, 150, 0)[:, None, None] * [0, 1]
    boxes = KeypointBoxes.of(time_s, points_px)
    assert all(boxes.steady_box(at_s)[1] < y - 60 for at_s, y in zip(time_s, points_px[:, NOSE, 1], strict=True))
