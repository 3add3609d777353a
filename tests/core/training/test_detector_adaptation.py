import numpy as np
import pytest
import torch
from safetensors.numpy import save_file

from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.low_rank import convolutions, kernel, merge_update
from kinefuse.core.inference.openvino_runtime import CpuNetwork, openvino
from kinefuse.core.skeleton import ARMS, LEGS, swapped_order
from kinefuse.core.training import detector_adaptation
from kinefuse.core.training.detector_loss import OURS, nearest_labelling, refined
from kinefuse.core.training.rendering.stills import Still

JOINTS_PX = np.random.default_rng(0).uniform(90, 170, (17, 3)) - [0, 0, 130]


def small_network():
    """BlazePose's outputs from a few convolutions."""
    ops, rng = openvino().opset13, np.random.default_rng(1)

    def convolve(image, inputs, outputs, size, scale):
        weights = ops.constant(rng.normal(0, scale, (outputs, inputs, size, size)).astype(np.float16))
        return ops.convolution(image, ops.convert(weights, np.float32), [size, size], [0, 0], [0, 0], [1, 1])

    image = ops.parameter([1, 256, 256, 3], np.float32)
    fine = convolve(ops.transpose(image, [0, 3, 1, 2]), 3, 4, 4, 0.2)
    heat, coarse = ops.transpose(convolve(fine, 4, 39, 1, 1), [0, 2, 3, 1]), convolve(fine, 4, 8, 64, 0.01)
    presence = ops.sigmoid(ops.reshape(convolve(coarse, 8, 1, 1, 1), [1, 1], False))
    landmarks = ops.reshape(convolve(coarse, 8, 195, 1, 20), [1, 195], False)
    model = openvino().Model([heat, presence, landmarks], [image])
    return openvino().Model(model.get_results()[::-1], [image])


@pytest.fixture
def adapt(monkeypatch, tmp_path):
    still = Still(np.full((256, 256, 3), 200, np.uint8), JOINTS_PX)
    monkeypatch.setattr(detector_adaptation, "render_stills", lambda rng, captured, count: [still] * count)
    for name, value in {"FROZEN_CONVOLUTIONS": 1, "STEPS_PER_ROUND": 6, "BATCH": 2, "LEARNING_RATE": 0.1}.items():
        monkeypatch.setattr(detector_adaptation, name, value)

    def adapted(name, **options):
        detector_adaptation.adapt_detector(small_network, tmp_path / name, [], 6, "cpu", **options)
        return tmp_path / name

    return adapted


def test_the_merged_update_brings_the_joints_nearer_and_leaves_early_layers(adapt):
    def error_px(model):
        landmarks = CpuNetwork(model)([np.full((256, 256, 3), 200, np.uint8)])[0].reshape(39, 5)
        return np.linalg.norm(landmarks[OURS, :2] - JOINTS_PX[:, :2], axis=1).mean()

    merged = merge_update(small_network(), adapt("update.safetensors"))
    assert np.array_equal(kernel(convolutions(merged)[0]), kernel(convolutions(small_network())[0]))
    assert error_px(merged) < 0.7 * error_px(small_network())


def test_an_interrupted_adaptation_ends_with_the_same_update(adapt):
    def stop_halfway(_, share):
        if share >= 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        adapt("broken.safetensors", reporter=stop_halfway)
    assert adapt("broken.safetensors").read_bytes() == adapt("whole.safetensors").read_bytes()


def test_a_damaged_or_foreign_update_is_refused_by_name(tmp_path):
    save_file({"0123456789ab.up": np.ones((4, 1)), "0123456789ab.down": np.ones((1, 4))}, tmp_path / "foreign")
    (tmp_path / "damaged").write_bytes(b"short")
    for name, cause in (("foreign", "is an update to another network"), ("damaged", "cannot be read")):
        with pytest.raises(KinefuseError, match=f"{name} {cause}"):
            merge_update(small_network(), tmp_path / name)


def test_arms_and_legs_are_each_matched_the_nearer_way_round():
    truth = torch.tensor(JOINTS_PX)[None].repeat(3, 1, 1)
    found = torch.stack([truth[0], truth[0, swapped_order(LEGS)], truth[0, swapped_order(ARMS)]])
    assert torch.equal(nearest_labelling(found + 1, truth), found)


def test_a_point_moves_to_a_peak_near_it_and_stays_without_one():
    heat = torch.full((1, 64, 64, 2), -20.0)
    heat[0, 30, 10, 0] = 5
    points = torch.tensor([[[47.0, 113.0], [47.0, 113.0]]])
    assert refined(points, heat)[0].numpy() == pytest.approx(np.array([[40, 120], [47, 113]]), abs=0.01)
