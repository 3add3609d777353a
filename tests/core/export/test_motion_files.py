"""TRC, MOT and C3D, read back by OpenSim and ezc3d."""

import json
import subprocess
import sys

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from kinefuse.core.export.formats import Request
from kinefuse.core.export.plan import export
from kinefuse.core.skeleton import JOINTS

# In a process of their own: each wheel brings native libraries that need not get on with ours, or with the other's.
READ_OPENSIM = """
import json, sys, opensim
opensim.Logger.removeFileSink()
markers, angles = opensim.TimeSeriesTableVec3("motion.trc"), opensim.TimeSeriesTable("motion.mot")
opensim.MarkerData("motion.trc"), opensim.Storage("motion.mot")
flat = markers.flatten()  # Its matrix is a view, so it must outlive the call.
json.dump({
    "markers": markers.getColumnLabels(), "time": markers.getIndependentColumn(),
    "units": markers.getTableMetaDataAsString("Units"), "rate": markers.getTableMetaDataAsString("DataRate"),
    "points": flat.getMatrix().to_numpy().tolist(),
    "degrees": angles.getTableMetaDataAsString("inDegrees"),
    "angles": dict(zip(angles.getColumnLabels(), angles.getMatrix().to_numpy().T.tolist())),
}, open("read.json", "w"))
"""
READ_C3D = """
import json, ezc3d
file = ezc3d.c3d("motion.c3d")
point = file["parameters"]["POINT"]
json.dump({
    "labels": point["LABELS"]["value"], "rate": point["RATE"]["value"][0], "units": point["UNITS"]["value"],
    "points": file["data"]["points"][:3].T.tolist(),
    "residuals": file["data"]["meta_points"]["residuals"][0].T.tolist(),
}, open("read.json", "w"))
"""


def read_back(analysis, folder, script):
    export(analysis, folder, Request(("trc", "mot", "c3d")))
    subprocess.run([sys.executable, "-c", script], cwd=folder, check=True)
    return json.loads((folder / "read.json").read_text())


@pytest.fixture(scope="module")
def opensim(sprint, tmp_path_factory):
    return read_back(sprint, tmp_path_factory.mktemp("opensim"), READ_OPENSIM)


def test_trc_is_the_motion_turned_y_up_with_its_gap(sprint, opensim):
    motion = sprint.reconstruction.motion
    x, y, z = np.moveaxis(motion.joints_m, -1, 0)
    expected = np.stack([x, z, -y], -1).reshape(len(x), -1)
    assert np.isnan(expected).any()
    np.testing.assert_allclose(opensim["points"], expected, atol=1e-5)
    assert opensim["time"] == pytest.approx(motion.time_s, abs=1e-5)
    assert (opensim["units"], float(opensim["rate"])) == ("m", pytest.approx(59.94, abs=1e-3))
    assert opensim["markers"][JOINTS.index("right_toe")] == "RBigToe"


def test_mot_angles_point_the_limbs_as_the_markers_do(opensim):
    angles = {name: np.array(values)[:100] for name, values in opensim["angles"].items()}
    marker = dict(
        zip(opensim["markers"], np.reshape(opensim["points"][:100], (100, -1, 3)).swapaxes(0, 1), strict=True)
    )

    def joint(*names, signs=1):
        return Rotation.from_euler(
            "ZXY"[: len(names)], np.column_stack([angles[n] for n in names]) * signs, degrees=True
        )

    def assert_along(rotation, axis, vector):
        assert np.abs(rotation.apply(axis) - vector / np.linalg.norm(vector, axis=1, keepdims=True)).max() < 0.01

    pelvis = joint("pelvis_tilt", "pelvis_list", "pelvis_rotation")
    torso = pelvis * joint("lumbar_extension", "lumbar_bending", "lumbar_rotation")
    assert_along(torso, [0, 1, 0], marker["LShoulder"] + marker["RShoulder"] - marker["LHip"] - marker["RHip"])
    for side, sign in (("r", 1), ("l", -1)):
        at = {name[1:]: points for name, points in marker.items() if name[0] == side.upper()}
        thigh = pelvis * joint(f"hip_flexion_{side}", f"hip_adduction_{side}", signs=[1, sign])
        assert_along(thigh, [0, -1, 0], at["Knee"] - at["Hip"])
        arm = torso * joint(f"arm_flex_{side}", f"arm_add_{side}", signs=[1, sign])
        assert_along(arm, [0, -1, 0], at["Elbow"] - at["Shoulder"])
    assert opensim["degrees"] == "yes" and angles["knee_angle_r"].max() > 100
    assert np.isnan(opensim["angles"]["knee_angle_r"]).any()


def test_c3d_keeps_the_rate_the_units_and_the_gap(sprint, tmp_path):
    read, joints = read_back(sprint, tmp_path, READ_C3D), sprint.reconstruction.motion.joints_m
    np.testing.assert_allclose(read["points"], 1000 * joints, atol=0.01)
    assert ((np.array(read["residuals"]) < 0) == np.isnan(joints[..., 0])).all()
    assert (read["rate"], read["units"], read["labels"][0]) == (pytest.approx(59.94, abs=1e-3), ["mm"], "Nose")
