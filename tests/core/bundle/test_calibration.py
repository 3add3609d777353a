import tomllib
from contextlib import suppress

import cv2
import numpy as np
import pytest
import tomli_w
from scipy.spatial.transform import Rotation

from kinefuse.core.bundle.calibration import read_calibration
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.cameras_file import write_cameras
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings
from tests.scenes import JOG, make, rigs, score, solved


@pytest.fixture(scope="module")
def take():
    return make(JOG, rigs(35, 110, radial=-0.15))


def true_tables(take, per_metre=1):
    return {
        virtual.view.name: {
            "size": [1920, 1080],
            "matrix": [[virtual.focal_px[0], 0, 960], [0, virtual.focal_px[0], 540], [0, 0, 1]],
            "distortions": [-0.15, 0, 0, 0],
            "rotation": Rotation.from_matrix(virtual.camera_from_world[0]).as_rotvec().tolist(),
            "translation": (-per_metre * virtual.camera_from_world[0] @ virtual.centre_m[0]).tolist(),
        }
        for virtual in take.filmed
    }


def saved(tables, folder):
    (folder / "lab.toml").write_text(tomli_w.dumps(tables))
    return folder / "lab.toml"


def test_opencv_projects_the_pose_onto_the_pictures_with_the_written_cameras(tmp_path):
    result = solved("run-mixed-3")
    write_cameras(result, tmp_path / "cameras.toml")
    tables = tomllib.loads((tmp_path / "cameras.toml").read_text())
    assert list(tables) == ["metadata", "cam1", "cam3"]
    for view in result.views[::2]:
        camera = [np.array(tables[view.name][key]) for key in ("rotation", "translation", "matrix", "distortions")]
        joints = result.motion.joints_m[50] @ np.transpose(tables["metadata"]["world_from_pose3d"])
        assert np.allclose(cv2.projectPoints(joints, *camera)[0][:, 0], view.projected_px[50], atol=0.01)


@pytest.mark.parametrize("per_metre", [1, 1000])
def test_a_calibration_gives_the_scale_and_the_vertical(take, tmp_path, per_metre):
    result = reconstruct(take.views, Settings(calibration=saved(true_tables(take, per_metre), tmp_path)))
    errors = score(take, result)
    assert result.camera_model == "calibrated" and not result.motion.height_assumed
    assert errors["scale_pct"] < 1 and errors["tilt_deg"] < 0.7 and errors["shape_mm"] < 17
    assert np.nanmedian(np.abs(result.views[0].projected_px - take.filmed[0].unswapped_px)) < 3


def test_a_calibration_of_other_cameras_is_refused(take, tmp_path):
    tables = true_tables(take)
    with pytest.raises(KinefuseError, match=r"lab\.toml does not fit"):
        reconstruct(take.views, Settings(calibration=saved({"cam1": tables["cam2"], "cam2": tables["cam1"]}, tmp_path)))
    tables["cam2"] |= {"size": [1080, 1920], "matrix": [[1500, 0, 540], [0, 1500, 960], [0, 0, 1]]}
    with pytest.raises(KinefuseError, match=r"lab\.toml has a 1080 x 1920 camera for cam2"):
        reconstruct(take.views, Settings(calibration=saved(tables, tmp_path)))


def test_a_file_saved_on_windows_with_other_names_reads_the_same(take, tmp_path):
    tables = true_tables(take)
    clean = read_calibration(saved(tables, tmp_path), ["cam1", "cam2"])
    renamed = {"cam_0": {"name": "CAM2", **tables["cam2"]}, "int_cam01_img": tables["cam1"], "metadata": {"error": 0}}
    (tmp_path / "lab.toml").write_text(tomli_w.dumps(renamed), encoding="utf-8-sig", newline="\r\n")
    again = read_calibration(tmp_path / "lab.toml", ["cam1", "cam2"])
    assert all(np.array_equal(again[name].centre, clean[name].centre) for name in clean)
    with pytest.raises(KinefuseError, match="no camera for side"):
        read_calibration(tmp_path / "lab.toml", ["side"])


def test_damage_gives_a_sentence_or_a_finite_camera(take, tmp_path):
    rng, whole, opened = np.random.default_rng(0), saved(true_tables(take), tmp_path).read_bytes(), 0
    for _ in range(300):
        at = rng.integers(len(whole))
        noise = rng.choice([b"", b"nan", b'"', b"[", b"]", b",", b"\xff", b"e999", b"\n"])
        (tmp_path / "lab.toml").write_bytes(whole[:at] + noise + whole[at + rng.integers(12) :])
        with suppress(KinefuseError):
            assert all(
                np.isfinite(c.centre).all() for c in read_calibration(tmp_path / "lab.toml", ["cam1", "cam2"]).values()
            )
            opened += 1
    assert 0 < opened < 300
