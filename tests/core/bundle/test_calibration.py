import tomllib
from contextlib import suppress
from dataclasses import replace

import cv2
import numpy as np
import pytest
import tomli_w
from scipy.spatial.transform import Rotation

from kinefuse.core.bundle.calibration import read_calibration
from kinefuse.core.bundle.lenses import for_picture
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


def test_a_scale_that_contradicts_the_height_gives_way_to_it(take, tmp_path):
    settings = Settings(height_m=take.clip.height_m, calibration=saved(true_tables(take, 0.6), tmp_path))
    result = reconstruct(take.views, settings)
    (notice,) = result.notices
    assert "lab.toml makes the athlete" in notice.text and "not used" in notice.text
    assert result.motion.scale_source == "given" and score(take, result)["scale_pct"] < 4


@pytest.mark.parametrize("factor", [2 / 3, 2])
def test_lenses_for_another_picture_size_are_scaled_if_it_is_stated_and_refused_if_not(take, tmp_path, factor):
    (true,) = read_calibration(saved(true_tables(take), tmp_path), ["cam1"]).values()
    unstated = replace(true, matrix=np.diag([factor, factor, 1]) @ true.matrix)
    with pytest.raises(KinefuseError, match=rf"lab\.toml has a lens for cam1.* about {1920 * factor:.0f} x"):
        for_picture(unstated, take.views[0])
    scaled = for_picture(replace(unstated, size_px=(1920 * factor, 1080 * factor)), take.views[0])
    assert np.allclose(scaled.matrix, true.matrix) and [n.code for n in scaled.notices] == ["calibration_resized"]


@pytest.mark.parametrize(
    ("labels", "names"),
    [
        (("A", "B"), ("vid01-camA", "vid01-camB")),
        (("1", "2"), ("2024-vid2-cam1", "cam_2")),
        (
            ("2025-04-23_calibration_camera_0", "2025-04-23_calibration_camera_1"),
            ("24_camera_0", "24_camera_1"),
        ),
    ],
)
def test_anipose_and_freemocap_names_find_their_cameras(take, tmp_path, labels, names):
    tables = zip(labels, true_tables(take).values(), strict=True)
    path = saved({f"cam_{index}": {"name": label, **table} for index, (label, table) in enumerate(tables)}, tmp_path)
    centres = [camera.centre for camera in read_calibration(path, names).values()]
    assert np.allclose(centres, [virtual.centre_m[0] for virtual in take.filmed])


def test_caliscopes_nested_tables_and_rotation_matrices_are_read(take, tmp_path):
    cameras = {
        str(port): table | {"port": port, "rotation": virtual.camera_from_world[0].tolist()}
        for port, (table, virtual) in enumerate(zip(true_tables(take).values(), take.filmed, strict=True))
    }
    found = read_calibration(saved({"cameras": cameras}, tmp_path), ["port_1", "cam_0"])
    assert np.allclose([c.centre for c in found.values()], [virtual.centre_m[0] for virtual in take.filmed[::-1]])
    cameras["0"]["rotation"][0][0] += 0.1
    with pytest.raises(KinefuseError, match="not a rotation matrix"):
        read_calibration(saved({"cameras": cameras}, tmp_path), ["port_0"])
