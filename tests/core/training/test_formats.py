from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kinefuse.app.cli import main
from kinefuse.core.biomechanics.kinematics import joint_angles
from kinefuse.core.errors import KinefuseError
from kinefuse.core.skeleton import ANKLES, HEELS, KNEES, NOSE, TOES, neck
from kinefuse.core.training.bvh import read_bvh
from kinefuse.core.training.evaluation.human36m import read_human36m
from kinefuse.core.training.mocap import read_arrays
from kinefuse.core.training.simulation.gym import squats
from kinefuse.core.training.static_pose import calibrated
from tests.scenes import JOG, make, rigs

NAMES = {
    "motionbuilder": ("{}UpLeg", "{}Leg", "{}Foot", "{}Arm", "{}ForeArm", "{}Hand"),
    "biovision": ("{}Hip", "{}Knee", "{}Ankle", "{}Shoulder", "{}Elbow", "{}Wrist"),
    "prefixed": tuple(f"rig:{name}_{{}}" for name in ("thigh", "calf", "foot", "upperarm", "lowerarm", "hand")),
}


def bvh_text(names):
    """Y up, facing +Z, in centimetres. In the second frame the left hip flexes by 30 degrees and its knee by 50."""

    def chain(joints):
        if not joints:
            return "End Site\n{\nOFFSET 0 0 5\n}\n"
        (name, offset), *rest = joints
        return f"JOINT {name}\n{{\nOFFSET {offset}\nCHANNELS 3 Zrotation Xrotation Yrotation\n{chain(rest)}}}\n"

    limbs = [
        chain([(name.format(side), offset) for name, offset in zip(part, offsets, strict=True)])
        for side, x in (("Left", 1), ("Right", -1))
        for part, offsets in (
            (names[:3], (f"{9 * x} 0 0", "0 -43 0", "0 -42 0")),
            (names[3:], (f"{18 * x} 50 0", f"{30 * x} 0 0", f"{26 * x} 0 0")),
        )
    ]
    frames = np.zeros((2, 6 + 3 * 13))
    frames[:, 1], frames[1, [7, 10]] = 92, (-30, 50)
    root = "ROOT Hips\n{\nOFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n"
    motion = "\n".join(" ".join(map(str, frame)) for frame in frames)
    head = chain([("Head", "0 62 0")])
    return f"HIERARCHY\n{root}{''.join(limbs)}{head}}}\nMOTION\nFrames: 2\nFrame Time: 0.02\n{motion}\n"


@pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)
def test_bvh_gives_the_built_angles_in_metres_with_z_up(names, tmp_path):
    (tmp_path / "take.bvh").write_text(bvh_text(names), newline="\r\n")
    (clip,) = read_bvh(tmp_path / "take.bvh")
    angles, standing = joint_angles(clip.joints_m, clip.world_from_pelvis), clip.joints_m[0]
    wanted = {
        "hip_flexion_l": 30,
        "knee_flexion_l": 50,
        "knee_flexion_r": 0,
        "trunk_lean": 0,
        "ankle_dorsiflexion_l": 0,
    }
    assert {name: angles[name][1] for name in wanted} == pytest.approx(wanted, abs=2)
    assert clip.rate_hz == 50 and neck(standing)[2] == pytest.approx(1.445, abs=0.01)
    forward = clip.world_from_pelvis[0, :, 0]
    assert (standing[TOES] - standing[ANKLES])[0] @ forward > 0 > (standing[HEELS] - standing[ANKLES])[0] @ forward
    assert (standing[NOSE] - neck(standing)) @ forward > 0.05


@pytest.mark.filterwarnings("ignore")
def test_a_damaged_bvh_gives_a_sentence_or_finite_motion(tmp_path):
    rng, whole = np.random.default_rng(0), bvh_text(NAMES["biovision"])
    for _ in range(200):
        at = rng.integers(len(whole))
        (tmp_path / "take.bvh").write_text(whole[:at] + whole[at + rng.integers(1, 40) :])
        with suppress(KinefuseError):
            assert np.isfinite(read_bvh(tmp_path / "take.bvh")[0].joints_m).all()
    (tmp_path / "take.bvh").write_text(whole.replace("LeftKnee", "Bone7"))
    with pytest.raises(KinefuseError, match=r"take\.bvh has no joint named like l_knee"):
        read_bvh(tmp_path / "take.bvh")


def test_other_arrays_are_refused_by_name(tmp_path):
    np.savez(tmp_path / "other.npz", values=[1])
    with pytest.raises(KinefuseError, match=r"other\.npz"):
        read_arrays(tmp_path / "other.npz")


def write_human36m(folder, metadata):
    """Made-up files: generated running under Human3.6M's joint order."""
    take = make(
        lambda rng: JOG(rng, duration_s=1.0, rate_hz=50), rigs(45, 135, 225, 315, rate_hz=50, size_px=(1000, 1000))
    )
    order = [7, 8, 10, 12, 7, 9, 11, 0, 0, 0, 0, 1, 3, 5, 2, 4, 6]
    truth = np.zeros((len(take.views[0].time_s), 32, 3), np.float32)
    truth[:, [0, 1, 2, 3, 6, 7, 8, 12, 13, 14, 15, 17, 18, 19, 25, 26, 27]] = take.clip.joints_m[: len(truth), order]
    cameras = [np.pad(view.points_px[:, order], ((0, 2), (0, 0), (0, 0))) for view in take.views]
    np.savez_compressed(folder / "data_3d_h36m.npz", positions_3d={"S9": {"Walking": truth}, "S11": {}})
    np.savez_compressed(folder / "data_2d_h36m_gt.npz", positions_2d={"S9": {"Walking": cameras}}, metadata=metadata)


def test_human36m_files_are_evaluated(tmp_path, capsys):
    write_human36m(tmp_path, {"num_joints": 17})
    assert main(["evaluate", str(tmp_path), "--human36m", "gt", "--methods", "auto", "--views", "4"]) == 0
    method, views, mpjpe, p_mpjpe, angle = capsys.readouterr().out.splitlines()[1].split()
    assert (method, views) == ("auto", "4") and float(p_mpjpe) < float(mpjpe) < 20 and float(angle) < 4


def test_a_human36m_file_may_hold_only_arrays(tmp_path):
    write_human36m(tmp_path, {"made_from": Path("videos")})
    with pytest.raises(KinefuseError, match="not an array"):
        list(read_human36m(tmp_path, "gt"))


def test_a_skeleton_that_stands_with_bent_knees_is_straightened_and_a_true_one_hardly_changes():
    true = squats(np.random.default_rng(0))
    joints = true.joints_m.copy()
    joints[:, KNEES, 0] += 0.045
    for clip, before in ((true, 8), (replace(true, joints_m=joints), 20)):
        (mended,) = calibrated([[clip]])
        standing = [joint_angles(x.joints_m, x.world_from_pelvis)["knee_flexion_l"][0] for x in (clip, mended)]
        assert standing == pytest.approx([before, 4], abs=2)
        assert np.abs(mended.joints_m[:, TOES] - clip.joints_m[:, TOES]).max() < 0.025
