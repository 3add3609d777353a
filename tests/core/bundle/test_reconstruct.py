import threading
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from kinefuse.core.biomechanics.angles import joint_angles, measure_angles
from kinefuse.core.bundle import motion as motion_fit
from kinefuse.core.bundle import solution
from kinefuse.core.common.notices import texts
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import CancelledError, KinefuseError
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.skeleton import FEET, SEGMENTS, WRISTS, pelvis
from kinefuse.core.sync.series import resample
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.training.simulation.takes import VirtualCamera
from tests.benchmarks.accuracy import calibrated_shape_mm
from tests.scenes import JOG, SCENES, SPRINT, SQUATS, camera_error_deg, make, rigs, scene, score, solved

SHORT = partial(run, speed_m_s=3.5, duration_s=1.5)


def without(view, rows=slice(None), joints=slice(None)):
    points = view.points_px.copy()
    points[rows, joints] = np.nan
    return replace(view, points_px=points)


@pytest.mark.parametrize("name", SCENES)
def test_every_rig_is_recognised_and_as_good_as_a_calibrated_one(name):
    take, result = scene(name), solved(name)
    errors = score(take, result)
    assert [view.camera_kind == "fixed" for view in result.views] == [rig.kind == "fixed" for rig in take.rigs]
    assert errors["shape_mm"] < (1.05 * calibrated_shape_mm(take) if len(take.rigs) > 1 else 35)
    assert errors["knee_deg"] < (3.5 if len(take.rigs) > 1 else 5)
    assert errors["tilt_deg"] < 5 and errors["scale_pct"] < 4
    assert result.verdict.grade != "poor"


def test_the_bands_hold_the_truth_nine_times_in_ten():
    scores = [score(scene(name), solved(name)) for name in SCENES]
    for kind in ("joints_held_pct", "angles_held_pct"):
        assert 85 < np.mean([row[kind] for row in scores]) < 95


def test_fixed_cameras_and_the_path_between_them_are_recovered():
    take, result = scene("sprint-fixed-4"), solved("sprint-fixed-4")
    motion = result.motion
    assert camera_error_deg(take, result) < 1.5
    for view, virtual in zip(result.views, take.filmed, strict=True):
        assert view.camera.focal_px[0] == pytest.approx(virtual.focal_px[0], rel=0.06)
    assert motion.in_world and result.verdict.grade == "good"
    travel = np.polyfit(motion.time_s, pelvis(motion.joints_m), 1)[0]
    assert travel == pytest.approx([9.5, 0, 0], abs=0.3)
    assert np.percentile(motion.joints_m[:, FEET, 2].min(1), 15) == pytest.approx(0, abs=0.025)
    assert motion.slope_deg == pytest.approx(0, abs=1)


def test_following_cameras_give_a_path_only_with_their_background():
    blind, watched = solved("ski-panning-3").motion, solved("ski-background-2").motion
    assert not blind.in_world and np.allclose(pelvis(blind.joints_m), 0)
    travel = np.diff(pelvis(scene("ski-background-2").clip.joints_m)[[0, -1]], axis=0)[0]
    assert watched.in_world
    assert watched.slope_deg == pytest.approx(np.degrees(np.arctan2(-travel[2], np.hypot(*travel[:2]))), abs=4)


def test_hand_held_cameras_are_told_from_tripods_by_their_background():
    take = make(
        JOG,
        (
            VirtualCamera(30, "hand-held", background=True),
            VirtualCamera(100, "panning", background=True),
            VirtualCamera(250, background=True),
        ),
    )
    result = reconstruct(take.views, Settings())
    assert [view.camera_kind for view in result.views] == ["hand-held", "panning", "fixed"]
    assert result.camera_model == "mixed" and score(take, result)["pose_mm"] < 20


@pytest.mark.parametrize(("mode", "model"), [("fixed", "fixed"), ("moving", "moving")])
def test_the_camera_mode_can_be_forced(mode, model):
    assert reconstruct(make(SHORT, rigs(30, 100)).views, Settings(cameras=mode)).camera_model == model


def test_a_bump_is_noticed():
    take, result = scene("jump-bumped-3"), solved("jump-bumped-3")
    (warning,) = texts(result.notices)
    assert "cam2" in warning
    assert float(warning.split(" at ")[1].split()[0]) == pytest.approx(take.clip.time_s[-1] / 2, abs=0.2)
    assert not solved("run-mixed-3").notices and not solved("ski-panning-3").notices


def test_lens_distortion_is_found_where_there_is_some():
    take = make(
        SPRINT,
        (VirtualCamera(80, radial=-0.2, rate_hz=120), VirtualCamera(20, rate_hz=120), VirtualCamera(230, rate_hz=120)),
    )
    result = reconstruct(take.views, Settings())
    assert result.camera_model == "fixed"
    # Pictures show how much a lens bends them. How that divides between k1 and the focal length shows far less.
    bends = [
        view.camera.distortion[0] * (virtual.focal_px[0] / view.camera.focal_px[0]) ** 2
        for view, virtual in zip(result.views, take.filmed, strict=True)
    ]
    assert bends == pytest.approx([-0.2, 0, 0], abs=0.07)


def test_limbs_keep_their_length_and_a_sprinter_keeps_the_peaks():
    clip, motion = scene("sprint-fixed-4").clip, solved("sprint-fixed-4").motion
    for name in ("shank", "upper_arm", "forearm", "sole"):  # The knee rolls, and takes the end of the thigh with it.
        near, far = SEGMENTS[name]
        assert np.ptp(np.linalg.norm(motion.joints_m[:, near] - motion.joints_m[:, far], axis=-1)) < 1e-6
    ours, true = (joint_angles(x.joints_m, x.world_from_pelvis)["knee_flexion_l"] for x in (motion, clip))
    assert ours.max() == pytest.approx(true.max(), abs=4)


def test_a_joint_that_nobody_sees_is_filled_in_and_marked():
    take = make(SHORT, rigs(30, 100))
    result = reconstruct([without(without(v, joints=FEET), slice(30, 70), WRISTS[0]) for v in take.views], Settings())
    motion, angles = result.motion, measure_angles(result)
    assert np.isfinite(motion.joints_m).all() and score(take, result)["shape_mm"] < 22
    assert not motion.views_seen[:, FEET].any() and not motion.views_seen[30:70, WRISTS[0]].any()
    assert motion.uncertainty_m[50, WRISTS[0]].mean() > 1.5 * motion.uncertainty_m[10, WRISTS[0]].mean()
    assert (
        np.isnan(angles.degrees["ankle_dorsiflexion_l"]).all()
        and "no camera sees" in angles.blank["ankle_dorsiflexion_l"]
    )
    assert (
        np.isnan(angles.degrees["elbow_flexion_l"][30:70]).all()
        and np.isfinite(angles.degrees["elbow_flexion_r"]).all()
    )


def test_a_moment_is_bridged_but_an_absence_stays_blank():
    take = make(JOG, rigs(30, 100))
    result = reconstruct([without(without(view, slice(40, 43)), slice(90, 130)) for view in take.views], Settings())
    assert np.flatnonzero(np.isnan(result.motion.joints_m[:, 0, 0])).tolist() == list(range(90, 130))
    assert result.verdict.poor_frames[90:130].all() and score(take, result)["shape_mm"] < 18


def test_windows_join_without_a_seam(monkeypatch):
    monkeypatch.setattr(motion_fit, "WINDOW", 90)
    monkeypatch.setattr(motion_fit, "REFIT_CAMERAS_UP_TO", 50)
    for name in ("run-late-3", "ski-panning-3"):
        take = scene(name)
        result = reconstruct(take.views, Settings())
        assert score(take, result)["pose_mm"] < score(take, solved(name))["pose_mm"] + 2
        jerk = [np.abs(np.diff(x.motion.joints_m, 2, axis=0)).max() for x in (result, solved(name))]
        assert jerk[0] < 1.5 * jerk[1]


def test_a_keypoint_that_the_coach_placed_is_followed():
    first, second = make(SHORT, rigs(90, 20)).views
    points, placed = first.points_px.copy(), np.zeros(first.score.shape, bool)
    placed[20:60:10, WRISTS[0]] = True
    points[placed] -= [0, 15]
    result = reconstruct([replace(first, points_px=points, placed=placed), second], Settings())
    assert np.linalg.norm(result.views[0].projected_px[placed.nonzero()] - points[placed], axis=1).mean() < 4


def test_cameras_side_by_side_get_advice_and_wide_bands():
    take = make(SQUATS, rigs(30, 37, rate_hz=30))
    result = reconstruct(take.views, Settings(height_m=take.clip.height_m))
    assert result.verdict.grade != "good" and any("too close together" in text for text in result.verdict.advice)
    assert score(take, result)["joints_held_pct"] > 75


def test_the_networks_result_stands_when_the_fit_fails(monkeypatch):
    def fail(*_):
        raise np.linalg.LinAlgError

    monkeypatch.setattr(solution, "solve", fail)
    take = scene("sprint-panning-2")
    result = reconstruct(take.views, Settings())
    assert (result.camera_model, result.verdict.grade) == ("none", "poor")
    assert "networks" in result.verdict.advice[0] and score(take, result)["shape_mm"] < 28


def test_a_height_scales_the_body_and_its_absence_is_said():
    views = make(SHORT, rigs(30, 100)).views
    assumed, given = (reconstruct(views, Settings(height_m=height)) for height in (None, 1.4))
    assert assumed.motion.height_assumed and "assumed" in assumed.notices[-1].text and not given.notices
    assert np.allclose(given.person_frame_m, assumed.person_frame_m * 1.4 / 1.75)


def test_trimming_keeps_the_clock_even_when_it_leaves_the_first_view_out():
    first, *others = make(JOG, rigs(30, 100, 250)).views
    result = reconstruct([without(first, slice(100, None)), *others], Settings(trim_s=(2.0, 3.0)))
    assert result.motion.time_s[[0, -1]] == pytest.approx([2, 3]) and list(result.dropped) == ["cam1"]
    with pytest.raises(KinefuseError, match="Too little"):
        reconstruct(others, Settings(trim_s=(8, 9)))


@pytest.mark.parametrize("frames", [1, 4, 7, 12])
def test_a_glimpse_gives_a_result_or_names_the_file(frames):
    views = [without(view, slice(frames, None)) for view in make(SHORT, rigs(30, 100)).views]
    try:
        assert len(reconstruct(views, Settings(views={"cam2": ViewSettings(offset_s=0)})).motion.time_s) == frames
    except KinefuseError as error:
        assert frames < 12 and "cam1" in str(error)


def test_cancelling_stops_the_fit():
    cancel = threading.Event()
    with pytest.raises(CancelledError):
        reporter = Reporter(lambda stage, _: stage == "Finding the cameras" and cancel.set(), cancel)
        reconstruct(scene("sprint-panning-2").views, Settings(), reporter)


@pytest.mark.parametrize("kind", ["fixed", "panning"])
def test_views_may_end_early_and_start_late_across_windows(monkeypatch, kind):
    monkeypatch.setattr(motion_fit, "WINDOW", 70)
    monkeypatch.setattr(motion_fit, "REFIT_CAMERAS_UP_TO", 50)
    take = make(
        partial(run, start=True),
        (VirtualCamera(30, kind), VirtualCamera(100, kind), VirtualCamera(250, kind, start_s=1.5)),
    )
    first, *others = take.views
    early = replace(first, time_s=first.time_s[:70], points_px=first.points_px[:70], score=first.score[:70])
    result = reconstruct([early, *others], Settings())
    assert [view.offset_s for view in result.views] == pytest.approx([0, 0, 1.5], abs=0.01)
    assert np.isfinite(result.motion.joints_m).all() and score(take, result)["shape_mm"] < 20


def test_a_second_camera_in_the_same_place_does_not_narrow_the_bands():
    view = make(SQUATS, rigs(30, rate_hz=30)).views[0]
    twin = replace(
        view, name="cam2", points_px=view.points_px + np.random.default_rng(0).normal(0, 1, view.points_px.shape)
    )
    one, two = (measure_angles(reconstruct(views, Settings())) for views in ([view], [view, twin]))
    assert two.uncertainty_deg["knee_flexion_l"].mean() > 0.8 * one.uncertainty_deg["knee_flexion_l"].mean()


def test_a_glimpse_of_a_missing_joint_gives_no_angle():
    view = make(SHORT, rigs(80)).views[0]
    view = without(without(view, slice(40), WRISTS[0]), slice(41, None), WRISTS[0])
    assert np.isnan(measure_angles(reconstruct([view], Settings())).degrees["elbow_flexion_l"]).all()


@pytest.mark.parametrize(("motion", "azimuths"), [(partial(ski, duration_s=2), (70, 20, -60)), (JOG, (80,))])
def test_fisheye_cameras_stay_fixed_and_keep_the_path(motion, azimuths):
    take = make(motion, rigs(*azimuths, fisheye=True, rate_hz=30), seed=1)
    result = reconstruct(take.views, Settings(height_m=take.clip.height_m))
    assert result.camera_model == "fixed" and result.motion.in_world
    rows = np.linspace(0, len(result.motion.time_s) - 1, 4).astype(int)
    true = resample(take.clip.time_s, take.clip.joints_m, result.motion.time_s[rows])
    ours, true = (np.linalg.norm(np.diff(pelvis(x), axis=0), axis=1) for x in (result.motion.joints_m[rows], true))
    assert ours == pytest.approx(true, rel=0.05)


def test_cameras_that_share_no_moment_give_no_path():
    first, second = make(JOG, rigs(80, 40, rate_hz=30)).views
    views = [without(first, slice(40, None)), without(second, slice(55))]
    result = reconstruct(views, Settings(views={"cam2": ViewSettings(offset_s=0)}))
    assert len(result.views) == 2 and not result.motion.in_world
    assert [finding.code for finding in result.verdict.findings if finding.code in ("alone", "too_close")] == ["alone"]
