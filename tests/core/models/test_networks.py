import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from kinefuse.core.errors import KinefuseError
from kinefuse.core.models import catalogue
from kinefuse.core.models.blazepose import Landmarker, load_landmarker, read_landmark_model
from kinefuse.core.models.detectors import load_detectors
from kinefuse.core.models.finder import tile_centres
from kinefuse.core.models.person import Crop, transform
from kinefuse.core.models.sample import sample_take
from kinefuse.core.models.store import fetch
from kinefuse.core.models.torch_network import TorchNetwork
from kinefuse.core.video import FrameReader


@pytest.fixture(scope="module")
def looks():
    with FrameReader(sample_take() / "cam01.mp4") as reader:
        picture = reader.picture(0)
    crop = Crop(np.array([417.0, 742.0]), 1150, 0.1)
    return [(picture, crop), (picture, Crop(crop.centre_px + 20, 1100, 0.2))]


@pytest.fixture(scope="module")
def model():
    return read_landmark_model(fetch(catalogue.LANDMARKS))


@pytest.mark.parametrize(("half", "limit_px"), [(False, 0.5), (True, 4)])
def test_pytorch_gives_openvinos_keypoints(looks, model, half, limit_px, monkeypatch):
    # A CPU takes minutes over 16-bit convolutions. Like a GPU, this sums in 32 bits and stores 16.
    convolve = torch.nn.functional.conv2d
    monkeypatch.setattr(torch.nn.functional, "conv2d", lambda x, w, *rest: convolve(x.float(), w.float(), *rest).to(x))
    reference = load_detectors("cpu").landmarker
    if not reference.device.endswith("f32)"):
        limit_px = 8  # This processor's own result is in 16 bits.
    looks = looks[:1] if half else looks
    ours = Landmarker(TorchNetwork(model, "cpu", half), "")(looks)
    for person, expected in zip(ours, reference(looks), strict=True):
        assert person.confidence > 0.9
        assert np.linalg.norm(person.points_px - expected.points_px, axis=1).mean() < limit_px


def test_the_batch_shrinks_when_memory_runs_out_and_callers_get_their_own_rows(model):
    network, room = TorchNetwork(model, "cpu", half=False), 3

    def graph(images):
        if len(images) > room:
            raise torch.OutOfMemoryError("CUDA out of memory.")
        return [(255 * images[:, 0, 0, 0]).round()]

    def call(first):
        return network([np.full((2, 2, 3), first + i, np.uint8) for i in range(10)])[0]

    network.graph = graph
    with ThreadPoolExecutor(4) as pool:
        assert np.concatenate(list(pool.map(call, range(0, 200, 10)))).tolist() == list(range(200))
    room = 0
    with pytest.raises(KinefuseError, match="memory is full"):
        call(0)


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a computer without CUDA")
def test_a_device_that_is_not_there_is_refused():
    with pytest.raises(KinefuseError, match="no cuda device"):
        load_landmarker(fetch(catalogue.LANDMARKS), "cuda")


def test_an_analysis_on_the_cpu_needs_no_pytorch_and_no_network():
    load_detectors("cpu")
    script = """
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and print(event))
from kinefuse.core.keypoints import observe
assert not {"openvino", "torch", "scipy"} & set(sys.modules)
from kinefuse.core.models.detectors import load_detectors
load_detectors("cpu")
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
