import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from kinefuse.core.biomechanics.catalogue import ANGLES, arc_points, split_name
from kinefuse.core.biomechanics.kinematics import joint_angles
from kinefuse.core.skeleton import JOINTS, OTHER_SIDE

DOWN, LEFT, FORWARD = np.array([0, 0, -1.0]), np.array([0, 1.0, 0]), np.array([1.0, 0, 0])
RANGES = {
    "hip_flexion": (-30, 130),
    "hip_adduction": (-40, 20),
    "hip_rotation": (-35, 35),
    "knee_flexion": (25, 150),
    "ankle_dorsiflexion": (-45, 30),
    "shoulder_flexion": (-60, 200),
    "shoulder_abduction": (-20, 75),
    "elbow_flexion": (0, 150),
}
TRUNK = {"trunk_flexion": (-20, 60), "trunk_lateral_bend": (-30, 30), "trunk_rotation": (-45, 45)}


def turn(*degrees):
    """About the left, then the forward, then the up axis, each carried by those before."""
    return Rotation.from_euler("YXZ", degrees, degrees=True)


def build(**degrees):
    """A pose with the pelvis upright and facing +X. Angles without a side are for both."""
    trunk = turn(*(sign * degrees.get(name, 0) for name, sign in zip(TRUNK, (1, -1, 1), strict=True)))
    joints = {"nose": trunk.apply([0.1, 0, 0.7])}
    for side, out in (("left", 1), ("right", -1)):
        a = {name: degrees.get(f"{name}_{side[0]}", degrees.get(name, 0)) for name in RANGES}
        thigh = turn(-a["hip_flexion"], -out * a["hip_adduction"], -out * a["hip_rotation"])
        shank = thigh * turn(a["knee_flexion"], 0, 0)
        foot = shank * turn(-a["ankle_dorsiflexion"], 0, 0)
        arm = trunk * turn(-a["shoulder_flexion"], out * a["shoulder_abduction"], 0)
        at = {"hip": 0.09 * out * LEFT, "shoulder": trunk.apply([0, 0.18 * out, 0.5])}
        at["knee"] = at["hip"] + thigh.apply(0.43 * DOWN)
        at["ankle"] = at["knee"] + shank.apply(0.42 * DOWN)
        at["heel"], at["toe"] = (at["ankle"] + foot.apply(0.06 * DOWN + x * FORWARD) for x in (-0.05, 0.16))
        at["elbow"] = at["shoulder"] + arm.apply(0.3 * DOWN)
        at["wrist"] = at["elbow"] + (arm * turn(-a["elbow_flexion"], 0, 0)).apply(0.26 * DOWN)
        joints |= {f"{side}_{part}": point for part, point in at.items()}
    return np.array([joints[name] for name in JOINTS])


def random_angles(rng):
    sided = {f"{name}_{side}": rng.uniform(*limits) for name, limits in RANGES.items() for side in "lr"}
    return sided | {name: rng.uniform(*limits) for name, limits in TRUNK.items()}


def test_standing_is_zero_and_a_straight_leg_shows_no_rotation():
    for name, value in joint_angles(build(), np.eye(3)).items():
        assert np.isnan(value) if name.startswith("hip_rotation") else value == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("seed", range(30))
def test_built_angles_are_read_back_whichever_way_the_athlete_is_turned(seed):
    rng = np.random.default_rng(seed)
    built, anywhere = random_angles(rng), Rotation.random(rng=rng).as_matrix()
    measured = joint_angles(build(**built) @ anywhere.T + rng.normal(size=3), anywhere)
    assert {name: float(measured[name]) for name in built} == pytest.approx(built, abs=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_both_sides_read_alike(seed):
    pose = build(**random_angles(np.random.default_rng(seed)))
    measured, mirrored = (joint_angles(x, np.eye(3)) for x in (pose, pose[OTHER_SIDE] * [1, -1, 1]))
    for stem in (stem for stem, info in ANGLES.items() if info.sided):
        assert mirrored[f"{stem}_r"] == pytest.approx(measured[f"{stem}_l"])


def test_hyperextension_is_negative_and_a_knee_that_falls_in_is_valgus():
    assert joint_angles(build(knee_flexion=-8), np.eye(3))["knee_flexion_r"] == pytest.approx(-8)
    pose = build()
    pose[JOINTS.index("left_knee"), 1] -= 0.03
    assert joint_angles(pose, np.eye(3))["knee_valgus_l"] == pytest.approx(8.1, abs=0.1)


def test_thigh_trunk_and_hip_are_three_curves():
    tipped = Rotation.from_euler("ZY", [140, 10], degrees=True).as_matrix()
    measured = joint_angles(build(hip_flexion=60, knee_flexion=80, trunk_flexion=15) @ tipped.T, tipped)
    names = ("hip_flexion_l", "thigh_angle_l", "trunk_thigh_l", "shank_angle_l", "trunk_lean")
    assert [float(measured[name]) for name in names] == pytest.approx([60, 50, 75, 30, 25])


def test_each_angle_can_be_drawn():
    pose = build(knee_flexion=90)
    assert all(arc_points(name, pose).shape == (3, 3) for name in joint_angles(pose, np.eye(3)))
    hip, knee, ankle = arc_points("knee_flexion_r", pose)
    assert (hip - knee) @ (ankle - knee) == pytest.approx(0) and split_name("knee_flexion_r") == ("knee_flexion", "r")
