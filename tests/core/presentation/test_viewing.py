from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.biomechanics.catalogue import ANGLES, angle_names
from kinefuse.core.common.arrays import unit
from kinefuse.core.corrections import Bookmark
from kinefuse.core.presentation.anchors import anchors, first_pair
from kinefuse.core.presentation.arcs import angle_of_joint, arc_at
from kinefuse.core.presentation.curves import Curve, charts, thinned
from kinefuse.core.presentation.figure import sticks
from kinefuse.core.presentation.follow_crop import place_picture
from kinefuse.core.presentation.orbit_camera import PRESETS, OrbitCamera, on_screen
from kinefuse.core.presentation.sampling import between, row_at
from kinefuse.core.presentation.scene import Layers, SceneColours, compose
from kinefuse.core.presentation.staging import ComparedTake, SceneAthlete
from kinefuse.core.presentation.view_overlay import make_overlay, take_clock
from kinefuse.core.skeleton import ANKLES, HIPS, JOINTS, KNEES, pelvis
from tests.results import analysis_of
from tests.saved import sprint

GREY = (0.5, 0.5, 0.5)
COLOURS = SceneColours((0, 0, 1), (1, 0, 0), GREY, GREY, (0, 1, 0), {"cam1": GREY, "cam2": GREY})
AXES = OrbitCamera().axes


@pytest.fixture(scope="module")
def analysis(tmp_path_factory):
    return analysis_of(sprint(), tmp_path_factory.mktemp("take"), gap_s=(1.0, 1.2))


def overlay_of(analysis):
    view = analysis.observation.views[0]
    return make_overlay(view.name, None, view, view, analysis)


def test_the_nearest_frame_is_found_among_uneven_times():
    times = np.array([0.0, 0.1, 0.4, 0.5])
    assert [row_at(times, time_s) for time_s in (-0.2, -0.05, 0.24, 0.26, 0.55, 0.7)] == [None, 0, 1, 2, 3, None]
    np.testing.assert_allclose(
        [between(times, np.array([0, 1, 4, np.nan]), t) for t in (0.2, 0.42, 0.48)], [2, 4, np.nan]
    )


def test_an_arc_spans_the_reported_angle_and_ends_where_it_would_be_zero(analysis):
    for row in range(0, 55, 5):
        joints, degrees = analysis.reconstruction.motion.joints_m[row], analysis.angles.degrees["knee_flexion_l"][row]
        arc = arc_at("knee_flexion_l", joints, degrees)
        first, last = unit(arc.rim[[0, -1]] - arc.corner)
        assert np.degrees(np.arccos(first @ last)) == pytest.approx(abs(degrees), abs=0.01)
        assert first @ unit(joints[ANKLES[0]] - joints[KNEES[0]]) > 0.999
        assert last @ unit(joints[KNEES[0]] - joints[HIPS[0]]) > 0.999


def test_blank_angles_and_twists_get_no_arc(analysis):
    joints = analysis.reconstruction.motion.joints_m[0]
    assert arc_at("knee_flexion_l", joints, np.nan) is None
    assert not len(arc_at("hip_rotation_l", joints, 20.0).rim)
    assert all(angle_of_joint(joint) in ANGLES for joint in range(len(JOINTS)))


def test_an_arc_on_a_video_sits_on_its_joint(analysis):
    overlay = overlay_of(analysis)
    np.testing.assert_allclose(
        overlay.arcs(20, {"knee_flexion_r": 40.0})[0][0], overlay.refined(20)[KNEES[1]], atol=0.5
    )


def test_the_follow_box_holds_the_athlete(analysis):
    overlay = overlay_of(analysis)
    for row in range(10, 80, 7):
        first, last = np.reshape(overlay.follow_box(row), (2, 2))
        assert ((overlay.keypoints(row) > first) & (overlay.keypoints(row) < last)).all()


def test_stepping_reaches_every_frame_of_a_faster_view(analysis):
    fast = replace(overlay_of(analysis), time_s=np.arange(400) / 240 - 0.1)
    span, kept, frame_s = take_clock([fast], analysis)
    assert frame_s == pytest.approx(1 / 240) and span[0] == -0.1 and kept[0] == 0


def test_thinning_keeps_peaks_and_gaps():
    values = np.zeros(10_000)
    values[[1234, 7001, 5000]] = 9, -7, np.nan
    time_s, kept, *_ = thinned(Curve("", "", np.arange(10_000.0), values, values), 0, 10_000, 100)
    assert len(kept) <= 200 and (np.diff(time_s) >= 0).all()
    assert (np.nanmax(kept), np.nanmin(kept), np.isnan(kept).any()) == (9, -7, True)


def test_every_angle_can_be_plotted(analysis):
    assert {curve.name for chart in charts(analysis).values() for curve in chart.curves} >= set(analysis.angles.degrees)


def test_the_front_view_is_not_mirrored():
    matrix = OrbitCamera(*PRESETS["front"]).clip_from_world(np.zeros(3), (2, 2), 1.0)
    centre, left, top = on_screen(np.array([[0.0, 0, 0], [0, 0.5, 0], [0, 0, 0.5]]), matrix, (100, 100))
    np.testing.assert_allclose(centre, 50)
    assert left[0] > 70 and top[1] < 30  # Someone who faces us has their left on our right.


def test_faces_point_outwards(analysis):
    mesh = sticks(analysis.reconstruction.motion.joints_m[0], 0.02, GREY)
    a, b, c = mesh.vertices[mesh.faces, :3].transpose(1, 0, 2)
    assert (np.cross(b - a, c - a) * mesh.vertices[mesh.faces, 3:6].mean(1)).sum(-1).min() > 0


@pytest.mark.parametrize("person_frame", [False, True])
@pytest.mark.parametrize("time_s", [-1.0, 0.5, 1.1, 9.0])
def test_no_nan_reaches_the_screen(analysis, person_frame, time_s):
    layers = Layers(
        person_frame, "beside" if time_s < 0 else "over", True, True, True, tuple(angle_names("hip_flexion"))
    )
    scene = compose(analysis, time_s, layers, COLOURS, AXES, ComparedTake(analysis, 0.1, 0.5))
    drawn = scene.solids.vertices, scene.lines, scene.fans, scene.target, scene.floor_corners, scene.shadow
    assert all(np.isfinite(part).all() for part in drawn)
    assert np.isfinite(scene.joints).all() == (time_s == 0.5)


@pytest.mark.parametrize("person_frame", [False, True])
def test_per_view_skeletons_lie_on_the_figure_in_either_frame(analysis, person_frame):
    athlete = SceneAthlete(analysis, person_frame)
    pose = athlete.pose(0.5)
    np.testing.assert_allclose(
        analysis.reconstruction.views[0].refined_m[30] @ athlete.turn(30).T + pelvis(pose), pose, atol=1e-9
    )


@pytest.mark.parametrize("drop_m", [0.0, 0.4])
def test_the_floor_is_under_the_feet_of_someone_who_stepped_down(analysis, drop_m):
    motion = analysis.reconstruction.motion
    motion = replace(motion, joints_m=motion.joints_m - [0, 0, drop_m])
    lower = replace(analysis, reconstruction=replace(analysis.reconstruction, motion=motion))
    level, _ = compose(lower, 0.7, Layers(), COLOURS, AXES).floor
    assert level == pytest.approx(-drop_m, abs=0.1 if drop_m else 1e-9)


def test_a_camera_is_not_drawn_across_the_athlete(analysis):
    def lines(viewer):
        return len(compose(analysis, 0.5, Layers(cameras=True), COLOURS, viewer.axes).lines)

    behind_cam1 = OrbitCamera().looking_along(SceneAthlete(analysis, False).camera_direction("cam1", 0.5))
    assert 2 * lines(behind_cam1) == lines(OrbitCamera.preset("top", 0)) > 0


@pytest.mark.parametrize(
    ("box", "scale", "shift"),
    [
        (None, 0.2, (0, 100)),
        ((900, 400, 1100, 600), 2, (-1800, -800)),
        ((-100, 400, 100, 600), 2, (0, -800)),  # It stops at the picture's edge,
        ((995, 495, 1005, 505), 4, (-3800, -1800)),  # and does not blow a speck up.
    ],
)
def test_the_crop_is_centred_on_the_box(box, scale, shift):
    placed = place_picture((2000, 1000), (400, 400), box)
    assert (placed[0], *placed[1]) == pytest.approx((scale, *shift))


def test_takes_line_up_on_the_first_event_that_both_have(analysis):
    mine = anchors(analysis, [Bookmark(0.3)])
    one, other = first_pair(mine, mine[1:])
    assert one == mine[0] and other.kind == one.kind and other.time_s > one.time_s
    assert first_pair(mine, anchors(None, [Bookmark(2.0)]))[1].time_s == 2.0
    assert first_pair(mine, anchors(None, []))[0].label == "Start"
