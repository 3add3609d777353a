import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference import catalogue
from kinefuse.core.inference.disk_cache import kept
from kinefuse.core.inference.downloads import fetch, fetch_optional
from kinefuse.core.inference.low_rank import merge_update
from kinefuse.core.inference.network import load_network
from kinefuse.core.inference.openvino_runtime import CpuNetwork, compiled_once, first_call_alone, openvino_core
from kinefuse.core.inference.pruning import prune
from kinefuse.core.inference.sample import sample_take
from kinefuse.core.inference.torch_crops import warp
from kinefuse.core.inference.torch_graph import Graph
from kinefuse.core.inference.torch_network import TorchNetwork
from kinefuse.core.inference.weights import weights_folder
from kinefuse.core.pose2d.detectors.blazepose import IDLE, UPDATE, Landmarker, load_landmarker, read_landmark_model
from kinefuse.core.pose2d.detectors.finder import tile_centres
from kinefuse.core.pose2d.detectors.loading import load_detector
from kinefuse.core.pose2d.detectors.yolo import converted, on_pytorch
from kinefuse.core.pose2d.person import Crop, transform
from kinefuse.core.skeleton import ANKLES, HIPS, NOSE, WRISTS
from kinefuse.core.video import FrameReader
from tests.footage import texture, write_video


@pytest.fixture(scope="module")
def looks():
    with FrameReader(sample_take() / "cam01.mp4") as reader:
        picture = reader.picture(0)
    crop = Crop(np.array([417.0, 742.0]), 1150, 0.1)
    return [(picture, crop), (picture, Crop(crop.centre_px + 20, 1100, 0.2))]


@pytest.fixture(scope="module")
def model():
    adapted = merge_update(read_landmark_model(fetch(catalogue.LANDMARKS)), weights_folder() / UPDATE)
    return prune(adapted, weights_folder() / IDLE)


@pytest.mark.parametrize(("half", "limit_px"), [(False, 0.5), (True, 4)])
def test_pytorch_gives_openvinos_keypoints(looks, model, half, limit_px, monkeypatch):
    # A CPU takes minutes over 16-bit convolutions. Like a GPU, this sums in 32 bits and stores 16.
    convolve = torch.nn.functional.conv2d
    monkeypatch.setattr(torch.nn.functional, "conv2d", lambda x, w, *rest: convolve(x.float(), w.float(), *rest).to(x))
    reference = load_detector(device="cpu").estimator
    if openvino_core().get_property("CPU", "INFERENCE_PRECISION_HINT").get_type_name() != "f32":
        limit_px = 8  # This processor's own result is in 16 bits.
    looks = looks[:1] if half else looks
    ours = Landmarker(TorchNetwork(Graph(model), "cpu", "CPU", half))(looks)
    for person, expected in zip(ours, reference(looks), strict=True):
        assert person.confidence > 0.9
        assert np.linalg.norm(person.points_px - expected.points_px, axis=1).mean() < limit_px


def test_blazepose_gives_depth_and_face_points_and_a_wide_spread_where_it_guesses(looks):
    picture, crop = looks[0]
    person, legless = load_detector(device="cpu").estimator(
        [(picture, crop), (picture, Crop(np.array([417, 500]), 700))]
    )
    assert 0.01 < np.median(person.spread_px) / person.size_px < 0.03
    assert legless.spread_px[ANKLES].min() > 2 * person.spread_px[ANKLES].max()
    assert abs(person.depth_px[HIPS].mean()) < 0.01 * person.size_px < np.abs(person.depth_px[ANKLES]).min()
    beside = person.points_px[[NOSE] * 4 + WRISTS * 2]
    assert np.linalg.norm(person.extra_px - beside, axis=1).max() < 0.12 * person.size_px


def whole(looks, size):
    picture = looks[0][0]
    return [(picture, Crop(np.array([540.0, 960.0]), side).to_picture(size)) for side in (1920, 1500)]


def test_pytorch_gives_the_boxes_of_blazeposes_detector(looks):
    weights, size = fetch(catalogue.DETECTOR), (224, 224)
    boxes, logits = load_network(weights, openvino_core().read_model, "cpu", low=-1).look(whole(looks, size), size)
    network = TorchNetwork(Graph(openvino_core().read_model(weights)), "cpu", "CPU", low=-1)
    our_boxes, our_logits = network.look(whole(looks, size), size)
    best = np.arange(2), logits[..., 0].argmax(1)
    np.testing.assert_allclose(our_boxes[best], boxes[best], atol=2)
    np.testing.assert_allclose(our_logits[best], logits[best], atol=0.3)


def test_pytorch_gives_yolos_people_at_each_size(looks):
    if (weights := fetch_optional(catalogue.YOLO)) is None:
        pytest.skip("needs YOLO's weights")
    reference = CpuNetwork(compiled_once(weights, converted, channels_first=True))
    network = on_pytorch(weights, "cpu", "CPU")
    for size in ((192, 320), (320, 320)):
        (ours,), (expected,) = (each.look(whole(looks, size), size) for each in (network, reference))
        best = np.arange(2), slice(None), expected[:, 4].argmax(1)
        assert (ours[best][:, 4] > 0.5).all()
        np.testing.assert_allclose(ours[best][:, :4], expected[best][:, :4], atol=1)
        assert np.abs(ours[best] - expected[best]).mean() < 0.5


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize(("pix_fmt", "trc"), [("yuv420p", 1), ("yuv422p10le", 16), ("yuvj444p", 1)])
def test_crops_made_in_pytorch_are_those_of_opencv(tmp_path, pix_fmt, trc, turns):
    def tag(_, stream):
        stream.codec_context.color_trc = trc

    video = write_video(tmp_path / "a.mp4", [texture((250, 130))] * 2, pix_fmt=pix_fmt, prepare=tag)
    with FrameReader(video, turns) as reader:
        picture = reader.picture(0)
    assert (picture.tone_curve is not None) == (trc == 16)
    for crop in (Crop(np.array([60.0, 70.0]), 50, 0.4), Crop(np.array([20.0, 90.0]), 300, -2.0)):
        matrix = crop.to_picture((64, 48))
        assert np.abs(warp(picture, matrix, (64, 48), "cpu").numpy() - picture.warp(matrix, (64, 48))).mean() < 1


class Cramped(torch.nn.Module):
    """Gives back its images, if there is room for them."""

    room = 3

    def forward(self, images):
        if len(images) > self.room:
            raise torch.OutOfMemoryError("CUDA out of memory.")
        return [255 * images]


def test_the_batch_shrinks_when_memory_runs_out_and_callers_get_their_own_rows(tmp_path):
    picture = next(FrameReader(write_video(tmp_path / "a.mp4", [texture((250, 130))] * 2)).pictures())
    network = TorchNetwork(module := Cramped(), "cpu", "CPU")

    def call(first):
        size = (4 + first % 2, 4)
        cuts = [(picture, Crop(np.array([20.0 * i, 15.0 * first]), 6).to_picture(size)) for i in range(1, 8)]
        assert np.array([warp(*cut, size, "cpu").numpy() for cut in cuts]) == pytest.approx(
            network.look(cuts, size)[0], abs=0.01
        )

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(call, range(1, 9)))
    assert network.batch == 2
    module.room = 0
    with pytest.raises(KinefuseError, match="memory is full"):
        call(1)


def test_first_calls_run_alone_and_later_ones_together():
    inside, company, together = [], [], threading.Barrier(4, timeout=30)

    def infer(is_first):
        inside.append(None)
        time.sleep(0.02) if is_first else together.wait()
        company.append(len(inside))
        inside.pop()

    networks = [first_call_alone(infer) for _ in range(2)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda network: network(True), networks))
        assert company == [1, 1]
        list(pool.map(lambda network: network(False), networks * 2))
    assert max(company) == 4


def test_a_kept_file_is_made_again_only_if_it_is_damaged_or_outdated(tmp_path):
    place = tmp_path / "compiled" / "net.blob"
    assert kept(place, "1", lambda: b"first") == b"first"
    assert kept(place, "1", lambda: b"second") == b"first"
    assert kept(place, "2", lambda: b"third") == b"third"
    (file,) = place.parent.iterdir()
    file.write_bytes(b"thirb")
    assert kept(place, "2", lambda: b"fourth") == b"fourth"
    (tmp_path / "file").touch()
    assert kept(tmp_path / "file" / "net.blob", "1", lambda: b"unsaved") == b"unsaved"


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a computer without CUDA")
def test_a_device_that_is_not_there_is_refused():
    with pytest.raises(KinefuseError, match="no cuda device"):
        load_landmarker(fetch(catalogue.LANDMARKS), "cuda")


def test_an_analysis_on_the_cpu_needs_no_pytorch_and_no_network():
    load_detector(device="cpu")
    script = """
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and print(event))
from kinefuse.core.pose2d import observe
assert not {"openvino", "torch", "scipy"} & set(sys.modules)
from kinefuse.core.pose2d.detectors.loading import load_detector
load_detector(device="cpu")
print([name for name in ("torch", "ultralytics", "openvino_telemetry") if sys.modules.get(name)])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_a_crop_is_upright_and_tiles_cover_the_picture():
    rng = np.random.default_rng(0)
    for _ in range(50):
        hips, rim = rng.uniform(0, 1000, (2, 2))
        matrix = Crop.around(hips, rim).to_picture((250, 250))
        np.testing.assert_allclose(transform(matrix, np.array([[125, 125], [125, 25]])), [hips, rim])
        size, tile = tuple(rng.integers(100, 4000, 2)), rng.uniform(100, 2000, 2)
        centres = np.array(tile_centres(size, tuple(tile), 0.2))
        assert (np.abs(rng.random((30, 1, 2)) * size - centres) <= tile / 2).all(-1).any(-1).all()
