"""Other detectors, on stand-in networks whose outputs are known, and YOLO and BlazePose on the sample take."""

import sys
import zipfile
from functools import partial

import av
import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper
from safetensors.numpy import save_file

from kinefuse.core import add_detector
from kinefuse.core.common.progress import SILENT
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference import catalogue
from kinefuse.core.inference.downloads import fetch_optional
from kinefuse.core.inference.sample import sample_take
from kinefuse.core.pose2d.detectors.blazepose import Landmarker
from kinefuse.core.pose2d.detectors.box_estimator import BoxEstimator, box_crop
from kinefuse.core.pose2d.detectors.registry import load_estimator
from kinefuse.core.pose2d.detectors.top_down import IMAGENET_MEAN, IMAGENET_STD, decode_heat_maps
from kinefuse.core.pose2d.detectors.user_models import added_file
from kinefuse.core.pose2d.observe import observe
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.view import KeypointNoise
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import FEET, LIMBS
from kinefuse.core.storage.work import Work
from kinefuse.core.storage.work_file import WorkFile, decode_work, encode_work
from kinefuse.core.takes.take import open_take
from kinefuse.core.training.simulation.detector import Faults
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take
from kinefuse.core.video import FrameReader, Picture
from kinefuse.core.video.info import VideoInfo
from tests.footage import write_video
from tests.keypoint_files import in_skeleton
from tests.saved import sprint

SPOT_PX = np.array([301.3, 187.6])
RED_PEAK = (1 - IMAGENET_MEAN[0]) / IMAGENET_STD[0]


@pytest.fixture
def own_models(tmp_path, monkeypatch):
    monkeypatch.setenv("KINEFUSE_MODELS", str(tmp_path / "models"))


def load(path):
    return load_estimator(add_detector(path), "cpu", SILENT)


def spots():
    """A red spot for the stand-ins to find, and a blue one that they would find in BGR."""
    grid = np.stack(np.meshgrid(np.arange(640), np.arange(480)), -1) + 0.5
    red, blue = (np.exp(-np.square(grid - at).sum(-1) / (2 * 14**2)) for at in (SPOT_PX, (350, 260)))
    image = (255 * np.stack([red, 0 * red, blue], -1)).astype(np.uint8)
    return Picture(0, VideoInfo((640, 480), 1, 30, 30, np.eye(2)), av.VideoFrame.from_ndarray(image, "rgb24"))


def standing(angle=0.0):
    return Person(np.linspace([280, 120], [360, 360], 17), np.ones(17), 1.0, Crop(np.array([320, 240]), 400, angle))


def write_onnx(path, nodes, outputs, **constants):
    tensor = partial(helper.make_tensor_value_info, elem_type=onnx.TensorProto.FLOAT)
    graph = helper.make_graph(
        [helper.make_node("Gather", ["input", "first"], ["red"], axis=1), *nodes],
        "stand-in",
        [tensor("input", shape=["batch", 3, 256, 192])],
        [tensor(name, shape=None) for name in outputs],
        [numpy_helper.from_array(np.array(value), name) for name, value in {"first": [0], **constants}.items()],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)]), path)
    return path


def interpolation(places, count):
    """(count, places) weights that sample a row of `count` pixels between their centres."""
    return (1 - np.abs(np.arange(count)[:, None] - places)).clip(0).astype(np.float32)


def rtmpose(folder):
    """One keypoint at the reddest place, in two bins to a pixel, packed as OpenMMLab does."""
    nodes = [
        node
        for name, axis in (("x", 2), ("y", 3))
        for node in (
            helper.make_node("ReduceMax", ["red"], [f"most_{name}"], axes=[axis], keepdims=0),
            helper.make_node("MatMul", [f"most_{name}", f"bins_{name}"], [f"simcc_{name}"]),
        )
    ]
    bins = {f"bins_{name}": interpolation(np.arange(2 * side) / 2, side) for name, side in (("x", 192), ("y", 256))}
    with zipfile.ZipFile(folder / "rtm pose.zip", "w") as archive:
        archive.write(write_onnx(folder / "a.onnx", nodes, ["simcc_x", "simcc_y"], **bins), "m/end2end.onnx")
    return folder / "rtm pose.zip"


def vitpose(folder):
    """The red channel as a heat map whose corner cells lie on the corner pixels."""
    nodes = [
        helper.make_node("MatMul", ["red", "across"], ["narrow"]),
        helper.make_node("MatMul", ["down", "narrow"], ["heat"]),
    ]
    across, down = (interpolation(np.linspace(0, side - 1, side // 4), side) for side in (192, 256))
    return write_onnx(folder / "vit.onnx", nodes, ["heat"], across=across, down=down.T)


@pytest.mark.parametrize(("make", "within_px"), [(rtmpose, 1.5), (vitpose, 0.4)])
def test_a_spot_comes_back_where_it_is_in_the_picture(tmp_path, own_models, make, within_px):
    estimator, notices = load(make(tmp_path))
    for ((x, y, score),) in estimator.model([(spots(), standing(angle)) for angle in (0.0, 2.5)]):
        assert np.linalg.norm([x, y] - SPOT_PX) < within_px
        assert score == pytest.approx(RED_PEAK, rel=0.1)
    assert "unmeasured" in notices[0].text


def test_a_heat_maps_peak_is_found_between_its_cells():
    rng = np.random.default_rng(0)
    centres, grid = rng.uniform([10, 10], [37, 53], (9, 2)), np.stack(np.meshgrid(np.arange(48), np.arange(64)), -1)
    off = grid - centres[:, None, None]
    heat = np.exp(-(np.square(off).sum(-1) + off.prod(-1)) / 8)
    np.testing.assert_allclose(decode_heat_maps((192, 256), heat)[:, :2], centres * [191 / 47, 255 / 63], atol=0.1)


def test_the_box_holds_the_body_with_its_margin_and_is_turned_only_when_steep():
    crop = box_crop(standing(0.5), (192, 256))
    assert crop.angle == 0
    assert crop.side_px == pytest.approx(1.25 * (240 + 0.14 * 280))
    assert box_crop(standing(3.0), (192, 256)).angle == 3.0


def test_vitpose_is_read_from_safetensors(tmp_path, own_models):
    """Its layers add nothing, and the position embedding puts the peak on the patch in row 5, column 3."""
    layer, width = "backbone.encoder.layer.0", 24
    linear = [
        "attention.output.dense",
        "mlp.fc1",
        "mlp.fc2",
        *(f"attention.attention.{p}" for p in ("query", "key", "value")),
    ]
    weights = {f"{layer}.{name}": np.zeros((width, width)) for name in linear}
    weights |= {name: np.ones(width) for name in (f"{layer}.layernorm_before", f"{layer}.layernorm_after")}
    weights |= {"backbone.layernorm": np.ones(width), "head.conv": np.zeros((1, width, 3, 3))}
    weights["backbone.embeddings.patch_embeddings.projection"] = np.zeros((width, 3, 16, 16))
    weights["head.conv"][0, 0, 1, 1] = 1
    tensors = {f"{name}.weight": value for name, value in weights.items()}
    tensors |= {f"{name}.bias": np.zeros(len(value)) for name, value in weights.items()}
    tensors["backbone.embeddings.position_embeddings"] = places = np.zeros((1, 193, width))
    places[0, 1 + 5 * 12 + 3, 0] = 1
    save_file(tensors, tmp_path / "model.safetensors")
    detector = load(tmp_path / "model.safetensors")[0].model
    (heat,) = detector.network([np.zeros((256, 192, 3), np.uint8)])
    assert detector.decode((192, 256), heat[0])[0, :2] == pytest.approx([13.5 * 191 / 47, 21.5 * 255 / 63], abs=0.3)


@pytest.mark.parametrize("name", ["a.onnx", "a.zip", "a.safetensors", "a.pt", "a.txt"])
def test_a_file_that_is_no_model_is_named(tmp_path, own_models, name):
    (tmp_path / name).write_bytes(b"no model")
    with pytest.raises(KinefuseError, match=f"^{name} (cannot be loaded|is not a pose model)"):
        load(tmp_path / name)


def test_an_installation_without_ultralytics_says_so(tmp_path, own_models, monkeypatch):
    monkeypatch.setitem(sys.modules, "ultralytics", None)
    (tmp_path / "b.pt").write_bytes(b"weights")
    with pytest.raises(KinefuseError, match=r"b\.pt needs ultralytics"):
        load(tmp_path / "b.pt")


def test_a_network_of_another_kind_is_refused(tmp_path, own_models):
    path = write_onnx(tmp_path / "b.onnx", [helper.make_node("Flatten", ["red"], ["all"])], ["all"])
    with pytest.raises(KinefuseError, match=r"^b\.onnx is neither RTMPose nor ViTPose"):
        load(path)


def test_a_saved_take_loads_only_a_file_that_this_user_added(tmp_path, own_models, monkeypatch):
    path = vitpose(tmp_path)
    name = add_detector(path)
    assert decode_work(encode_work(WorkFile({1: Work(Settings(detector=name))}, {}))).work.settings.detector == name
    added_file(name).write_bytes(rtmpose(tmp_path).read_bytes())
    monkeypatch.chdir(tmp_path)
    for named in (name, str(path), path.name, f"../../{path.name}"):
        with pytest.raises(KinefuseError, match="is not on this computer"):
            load_estimator(named, "cpu", SILENT)
    assert added_file(add_detector(path)).read_bytes() == path.read_bytes()


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    folder = tmp_path_factory.mktemp("take")
    with FrameReader(sample_take() / "cam01.mp4") as reader:
        write_video(folder / "a.mp4", [reader.frame(index, 960)[150:630, 20:420] for index in range(0, 16, 2)], 15)
    return open_take(folder), observe(open_take(folder), Settings(device="cpu")).views[0]


@pytest.mark.parametrize(("name", "within_px", "has_feet"), [("blazepose-mirrored", 4, True), ("yolo", 12, False)])
def test_real_detectors_agree_with_the_default_joint_by_joint(take, name, within_px, has_feet):
    (folder, default), settings = take, Settings(device="cpu", detector=name)
    (view,) = observe(folder, settings).views
    apart_px = np.linalg.norm(view.points_px - default.points_px, axis=-1)
    assert 0.1 < apart_px[:, LIMBS].mean() < within_px
    assert np.isfinite(view.points_px[:, FEET]).any() == has_feet
    assert (view.noise.random_m > default.noise.random_m) == (name == "yolo")


def test_another_model_follows_the_athlete_without_blazepose(take, monkeypatch):
    if fetch_optional(catalogue.YOLO) is None:
        pytest.skip("needs YOLO's weights")
    monkeypatch.delattr(Landmarker, "__call__")
    (view,) = observe(take[0], Settings(device="cpu", detector="yolo")).views
    assert np.isfinite(view.points_px[:, LIMBS]).all()


def test_a_box_is_cut_again_around_the_models_own_points_whatever_its_skeleton():
    rig = VirtualCamera(60, "panning", rate_hz=30, size_px=(640, 360))
    (filmed,) = film_take(sprint(), [rig], np.random.default_rng(0), Faults(strays_per_s=0, swaps_per_s=0))
    pose, guesses = filmed.view.points_px[5], []

    class Model:
        device, noise, score = "CPU", KeypointNoise(), 0.9

        def __call__(self, looks):
            guesses.extend(guess for _, guess in looks)
            return [in_skeleton(np.column_stack([pose, np.full(17, self.score)])[None], "BODY_25B")[0]]

    estimator = BoxEstimator(Model(), "model")
    (person,) = estimator.follow([(None, standing())])
    np.testing.assert_allclose([person.points_px, guesses[1].points_px], [pose, pose])
    estimator.model.score = 0.2
    assert estimator.follow([(None, person)]) == [None]


def test_a_model_of_an_unknown_skeleton_gives_no_keypoints(take, tmp_path, monkeypatch):
    monkeypatch.setattr("kinefuse.core.pose2d.detectors.user_models.model_folder", lambda: tmp_path)
    with pytest.raises(KinefuseError, match=r"vit\.onnx has 1 keypoints"):
        observe(take[0], Settings(device="cpu", detector=add_detector(vitpose(tmp_path))))
