"""TRC, MOT and C3D, read back by OpenSim and ezc3d."""

import json
import subprocess
import sys
import tomllib
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
import pytest

from kinefuse.core.biomechanics.body import fit_body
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
POSE_IN_OPENSIM = Path(__file__).with_name("pose_in_opensim.py").read_text()
READ_C3D = """
import json, ezc3d, numpy as np
file = ezc3d.c3d("motion.c3d")
point = file["parameters"]["POINT"]
json.dump({
    "labels": point["LABELS"]["value"], "rate": point["RATE"]["value"][0], "units": point["UNITS"]["value"],
    "points": file["data"]["points"][:3].T.tolist(),
    "events": [np.array(file["parameters"]["EVENT"][key]["value"]).tolist() for key in ("LABELS", "CONTEXTS", "TIMES")],
    "residuals": file["data"]["meta_points"]["residuals"][0].T.tolist(),
}, open("read.json", "w"))
"""


def read_back(analysis, folder, script):
    if "opensim" in script and not find_spec("opensim"):
        pytest.skip("OpenSim has no wheel for this Python")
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


def test_the_mot_is_whole_for_a_result_that_has_no_body(sprint, opensim):
    assert not sprint.reconstruction.motion.coordinates
    assert opensim["degrees"] == "yes" and len(opensim["angles"]) == 29
    assert all(np.isfinite(values[:100]).all() and np.isnan(values).any() for values in opensim["angles"].values())
    assert np.nanmax(opensim["angles"]["knee_angle_r"]) > 100


def test_the_mot_puts_the_scaled_models_markers_on_the_trc(sprint, tmp_path):
    analysis = replace(sprint, reconstruction=fit_body(sprint.reconstruction))
    trc, posed = (read_back(analysis, tmp_path, script) for script in (READ_OPENSIM, POSE_IN_OPENSIM))
    points = [[frame[name] for name in trc["markers"][1:]] for frame in posed]
    np.testing.assert_allclose(points, np.reshape(trc["points"][:100], (100, -1, 3))[:, 1:], atol=0.004)


def test_c3d_keeps_the_rate_the_units_and_the_gap(sprint, tmp_path):
    read, joints = read_back(sprint, tmp_path, READ_C3D), sprint.reconstruction.motion.joints_m
    np.testing.assert_allclose(read["points"], 1000 * joints, atol=0.01)
    assert ((np.array(read["residuals"]) < 0) == np.isnan(joints[..., 0])).all()
    assert (read["rate"], read["units"], read["labels"][0]) == (pytest.approx(59.94, abs=1e-3), ["mm"], "Nose")
    labels, contexts, (minutes, seconds) = read["events"]
    names = {"touchdown": "Foot Strike", "toe_off": "Foot Off", "l": "Left", "r": "Right"}
    events = sprint.performance.events
    assert (labels, contexts) == ([names[e.type] for e in events], [names[e.side] for e in events])
    assert not any(minutes) and seconds == pytest.approx([event.time_s for event in events], abs=1e-5)


def test_the_trc_and_the_cameras_agree_as_pose2sim_reads_them(sprint, tmp_path):
    export(sprint, tmp_path, Request(("trc", "json")))
    lines = (tmp_path / "motion.trc").read_text().splitlines()
    assert lines[3].endswith("RBigToe\t\t\t") and not lines[3].endswith("\t" * 4)
    y, z, x = np.array(lines[6 + 50].split("\t")[2:], float).reshape(-1, 3).T
    tables, points = tomllib.loads((tmp_path / "cameras.toml").read_text()), np.column_stack([x, y, z])
    ours = sprint.reconstruction.motion.joints_m[50]
    np.testing.assert_allclose(ours @ np.transpose(tables["metadata"]["world_from_pose3d"]), points, atol=1e-5)
    for view in sprint.reconstruction.views:
        camera = [np.array(tables[view.name][key]) for key in ("rotation", "translation", "matrix", "distortions")]
        seen = (ours - view.camera.centre_m[0]) @ view.camera.camera_from_world[0].T
        expected = view.camera.focal_px[0] * seen[:, :2] / seen[:, 2:] + view.camera.principal_px
        np.testing.assert_allclose(cv2.projectPoints(points, *camera)[0][:, 0], expected, atol=0.01)
