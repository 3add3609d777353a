import numpy as np
import pytest
from safetensors.numpy import save_file

from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.openvino_runtime import CpuNetwork, openvino
from kinefuse.core.inference.pruning import expansions, prune
from kinefuse.core.training.idle_channels import write_idle_channels

PICTURES = np.random.default_rng(0).integers(0, 256, (6, 16, 16, 3), np.uint8)


def inverted_residual():
    """Of its 24 channels, four never rise above zero and four never fall below six."""
    ops, rng = openvino().opset13, np.random.default_rng(1)

    def activated(values, bias):
        return ops.clamp(ops.add(values, np.float32(bias)[None, :, None, None]), 0, 6)

    def weights(*shape):
        return rng.normal(0, 0.3, shape).astype(np.float32)

    plain = [1, 1], [0, 0], [0, 0], [1, 1]
    image = ops.parameter([1, 16, 16, 3], np.float32)
    wide = activated(ops.convolution(ops.transpose(image, [0, 3, 1, 2]), weights(24, 3, 1, 1), *plain), np.ones(24))
    mixed = ops.group_convolution(wide, weights(24, 1, 1, 3, 3), [1, 1], [1, 1], [1, 1], [1, 1])
    mixed = activated(mixed, np.tile([3, 3, -50, 3, 3, 50], 4))
    return openvino().Model([ops.convolution(mixed, weights(5, 24, 1, 1), *plain)], [image])


def test_idle_channels_go_and_the_answers_stay(tmp_path):
    write_idle_channels(inverted_residual(), PICTURES[:3], tmp_path / "idle")
    pruned = prune(inverted_residual(), tmp_path / "idle")
    assert [each.consumer.input_value(0).shape[1] for each in expansions(pruned)] == [16]
    whole = CpuNetwork(inverted_residual())(PICTURES[3:])[0]
    assert CpuNetwork(pruned)(PICTURES[3:])[0] == pytest.approx(whole, abs=0.01)


def test_another_networks_channels_are_refused(tmp_path):
    save_file({"0123456789ab": np.zeros(24)}, tmp_path / "idle")
    with pytest.raises(KinefuseError, match="idle is of another network"):
        prune(inverted_residual(), tmp_path / "idle")
