from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng
from scipy.spatial.transform import Rotation

from kinefuse.core.biomechanics import inverse_kinematics, model
from kinefuse.core.biomechanics.angles import angles_of, measure_angles
from kinefuse.core.biomechanics.body import articulate, fit_body
from kinefuse.core.biomechanics.model import OPENSIM_FROM_WORLD, Pose, Proportions, place
from kinefuse.core.common.rotations import about
from kinefuse.core.skeleton import ANKLES, FEET, HEELS, KNEES, NOSE, OTHER_SIDE, TOES, neck, pelvis
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.world.result import Motion
from tests.core.biomechanics.test_kinematics import build
from tests.results import reconstruction_of

RANGES_DEG = {
    "hip_flexion": (-20, 110),
    "hip_adduction": (-35, 15),
    "hip_rotation": (-25, 25),
    "knee_angle": (0, 145),
    "ankle_angle": (-45, 30),
    "subtalar_angle": (-12, 12),
    "elbow_flex": (30, 140),
    "lumbar_bending": (-12, 12),
    "lumbar_rotation": (-30, 30),
}
JOG = run(default_rng(0), speed_m_s=4, duration_s=2, rate_hz=120)
SQUATS = squats(default_rng(0), repetitions=1)


def held(joints_m):
    """A motion of one pose."""
    joints, pelvises = np.repeat(joints_m[None], 4, 0), np.tile(np.eye(3), (4, 1, 1))
    return Motion(np.arange(4) / 60, joints, True, pelvises, 0 * joints, np.full((4, 17), 2), 1.75, False, 0.02, 1.5)


def posed(coordinates, world_from_root, arms):
    joints = place(Pose(coordinates[None], world_from_root[None], arms[None]), Proportions(1.1, 1.2, femur=0.95))
    joints.joints_m[:, NOSE] = neck(joints.joints_m)
    return joints.joints_m[0]


def fitted(clip, **faults):
    before = reconstruction_of(clip, **faults)
    return before.motion, fit_body(before).motion


def stance(clip):
    """(T, 2) where each toe is truly at rest."""
    return np.linalg.norm(np.gradient(clip.joints_m[:, TOES], axis=0), axis=-1) * clip.rate_hz < 0.05


@pytest.mark.parametrize("seed", range(12))
def test_a_posed_body_is_read_back_whichever_way_it_is_turned(seed):
    rng, q = default_rng(seed), np.zeros(model.COORDINATES)
    for name, column in model.NAMED_COLUMNS.items():
        q[column] = np.radians(rng.uniform(*RANGES_DEG.get(name, RANGES_DEG.get(name[:-2], (0, 0)))))
    q[model.LUMBAR[0]] = -0.32 * q[model.HIP_FLEXION].mean()
    root, *arms = Rotation.random(3, rng=rng).as_matrix()
    joints = posed(q, root, np.array(arms))
    motion = articulate(held(joints))
    assert np.abs(motion.joints_m - joints).max() < 0.008
    for name, column in model.NAMED_COLUMNS.items():
        # A straight leg's turn and the subtalar joint's can stand in for each other.
        within = 7 if name.startswith(("subtalar", "hip_rotation")) else 2.5
        assert motion.coordinates[name][0] == pytest.approx(np.degrees(q[column]), abs=within)


def test_someone_standing_straight_reads_about_zero():
    neutral = posed(np.zeros(model.COORDINATES), OPENSIM_FROM_WORLD.T, np.tile(np.eye(3), (2, 1, 1)))
    for joints, within in ((neutral, 1), (build(), 6)):
        degrees = angles_of(articulate(held(joints)))
        assert np.isnan(degrees["hip_rotation_l"]).all()
        for name in ("hip_flexion_l", "hip_adduction_r", "knee_flexion_l", "ankle_dorsiflexion_r", "trunk_flexion"):
            assert degrees[name] == pytest.approx(0, abs=within)


def test_a_knee_stops_at_its_limit_and_a_stray_toe_barely_turns_the_leg():
    assert articulate(held(build(knee_flexion=-25))).coordinates["knee_angle_l"] == pytest.approx(-12, abs=4)
    pose = build(hip_flexion=40, knee_flexion=70)
    stray = pose.copy()
    stray[TOES[0], 1] += 0.15
    sound, misled = (articulate(held(joints)).coordinates for joints in (pose, stray))
    for name in ("hip_flexion_l", "hip_adduction_l", "knee_angle_l"):
        assert misled[name] == pytest.approx(sound[name], abs=1.5)


def test_a_mirrored_take_gives_the_mirrored_body():
    result = reconstruction_of(JOG, noise_m=0.01)
    joints, draws = (x[..., OTHER_SIDE, :] * [1, -1, 1] for x in (result.motion.joints_m, result.deviations_m))
    mirrored = articulate(replace(result.motion, joints_m=joints), draws).joints_m
    np.testing.assert_allclose(mirrored[:, OTHER_SIDE] * [1, -1, 1], fit_body(result).motion.joints_m, atol=1e-6)


def test_the_typed_height_changes_no_angle():
    result = reconstruction_of(JOG, noise_m=0.01)
    taller = replace(result.motion, joints_m=1.3 * result.motion.joints_m, height_m=1.3 * result.motion.height_m)
    short, tall = fit_body(result).motion, articulate(taller, 1.3 * result.deviations_m)
    np.testing.assert_allclose(tall.joints_m, 1.3 * short.joints_m, atol=1e-6)
    assert tall.coordinates["ankle_angle_l"] == pytest.approx(short.coordinates["ankle_angle_l"], abs=1e-4)


@pytest.mark.parametrize("slope_deg", [0, 8])
@pytest.mark.parametrize("clip", [JOG, run(default_rng(2), duration_s=2, rate_hz=240, start=True)])
def test_a_resting_toe_stays_put_and_on_the_ground(clip, slope_deg):
    uphill, rests = about("y", -np.radians(slope_deg)), stance(clip) & (clip.time_s > 0.5)[:, None]
    before, after = fitted(replace(clip, joints_m=clip.joints_m @ uphill.T), noise_m=0.015)
    creep = [np.linalg.norm(np.gradient(m.joints_m[:, TOES], axis=0)[rests], axis=-1).mean() for m in (before, after)]
    assert creep[1] < 0.5 * creep[0]
    sunk = [-(m.joints_m[:, FEET] @ uphill[:, 2]).min() for m in (before, after)]
    assert sunk[1] < min(0.015, 0.7 * sunk[0])


def test_the_ground_does_not_hold_a_foot_back_or_draw_it_down_early():
    before, after = fitted(JOG, noise_m=0.004)
    aloft = [(m.joints_m[:, TOES, 2] > 0.03).sum() for m in (before, after)]
    contacts = sum(kind == "touchdown" for kind, _, _ in JOG.events)
    assert abs(aloft[1] - aloft[0]) / JOG.rate_hz / contacts < 0.005


@pytest.mark.parametrize(
    "clip", [run(default_rng(0), speed_m_s=3, duration_s=2, treadmill=True), ski(default_rng(0), duration_s=2)]
)
def test_feet_that_never_rest_are_left_alone(clip):
    result = reconstruction_of(clip, noise_m=0.01)
    grounded, free = fit_body(result).motion, articulate(replace(result.motion, in_world=False), result.deviations_m)
    np.testing.assert_allclose(grounded.joints_m - pelvis(grounded.joints_m)[:, None], free.joints_m, atol=1e-9)


def test_a_drop_from_a_box_keeps_both_levels_and_the_flight():
    clip = jumps(default_rng(0), repetitions=1)
    off_s, down_s = (at for _, _, at in clip.events)
    moved = np.interp(clip.time_s, [off_s, down_s], [1, 0])[:, None, None] * [-0.6, 0, 0.3]
    boxed = replace(clip, joints_m=clip.joints_m + moved)
    toes = fitted(boxed, noise_m=0.008)[1].joints_m[:, TOES]
    assert np.abs(toes - boxed.joints_m[:, TOES])[..., 2].max() < 0.035


def test_a_flat_foot_mends_a_detector_whose_heels_are_high_and_tiptoe_is_left_so():
    def ankle_error(pitch_deg):
        joints = SQUATS.joints_m.copy()
        joints[:, HEELS, 2] += 0.23 * np.sin(np.radians(pitch_deg))
        result = reconstruction_of(replace(SQUATS, joints_m=joints), noise_m=0.005)
        draws = result.deviations_m + default_rng(0).normal(0, 0.015, (len(result.deviations_m), 1, 17, 3))
        truth = articulate(reconstruction_of(SQUATS).motion)
        return (
            articulate(result.motion, draws).coordinates["ankle_angle_l"] - truth.coordinates["ankle_angle_l"]
        ).mean()

    assert abs(ankle_error(8)) < 3 and ankle_error(30) < -20


def test_gaps_stay_blank_and_windows_leave_no_seam(monkeypatch):
    result = reconstruction_of(JOG, noise_m=0.01, gap_s=(0.8, 1.1))
    whole = fit_body(result)
    blank = np.isnan(result.motion.joints_m[:, 0, 0])
    assert (np.isnan(measure_angles(whole).degrees["knee_flexion_l"]) == blank).all()
    monkeypatch.setattr(inverse_kinematics, "WINDOW", 100)
    np.testing.assert_allclose(fit_body(result).motion.joints_m, whole.motion.joints_m, atol=0.01)


def test_the_overlay_follows_the_body():
    result = reconstruction_of(SQUATS)
    fit = fit_body(result)
    view = fit.views[0]
    seen = (fit.motion.joints_m - view.camera.centre_m[:, None]) @ view.camera.camera_from_world.mT
    pixels = seen[..., :2] / seen[..., 2:] * view.camera.focal_px[:, None, None] + view.camera.principal_px
    assert (
        np.nanmax(np.abs(view.projected_px - pixels)) < 0.3 < np.nanmax(np.abs(result.views[0].projected_px - pixels))
    )


def test_an_athlete_who_is_seen_for_two_frames_is_fitted():
    clip = Clip(60, JOG.joints_m[:2], JOG.world_from_pelvis[:2], JOG.height_m)
    before, after = fitted(clip)
    assert np.abs(after.joints_m - before.joints_m)[:, KNEES + ANKLES].max() < 0.03
