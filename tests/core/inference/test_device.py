"""GPUs that do not work, stood in for by PyTorch's own answers."""

import numpy as np
import pytest
import torch

from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.networks.files import as_function
from kinefuse.core.inference import device
from kinefuse.core.inference.weights import in_batches


@pytest.fixture
def nvidia(monkeypatch):
    monkeypatch.setattr(device, "may_have_gpu", lambda: True)
    monkeypatch.setattr(device, "has_nvidia_driver", lambda: True)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    device._gpu.cache_clear()
    yield
    device._gpu.cache_clear()


def test_a_card_that_is_too_old_gives_way_to_the_processor_with_a_note(nvidia, monkeypatch):
    def no_kernel(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "GeForce GTX 1060")
    monkeypatch.setattr(torch, "ones", no_kernel)
    assert device.choose_device("auto") == ("cpu", "CPU")
    assert "GTX 1060 does not work with PyTorch" in device.unused_gpu("auto")[0].text
    assert device.unused_gpu("cpu") == ()
    with pytest.raises(KinefuseError, match="GTX 1060"):
        device.choose_device("cuda")


@pytest.mark.parametrize(("cuda", "words"), [(None, "built without CUDA"), ("13.0", "Update the driver")])
def test_a_card_that_pytorch_does_not_see_is_named(nvidia, monkeypatch, cuda, words):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.version, "cuda", cuda)
    assert words in device.unused_gpu("auto")[0].text


def test_the_trial_passes_on_a_device_that_works():
    assert device._try_out("cpu") is None


def test_a_full_gpu_halves_a_3d_networks_batch_and_then_says_so():
    class Cramped(torch.nn.Linear):
        room = 3

        def forward(self, rows):
            if len(rows) > self.room:
                raise RuntimeError("MPS backend out of memory")
            return rows

    network, rows = as_function(module := Cramped(1, 1)), np.arange(10.0)[:, None]
    assert in_batches(network, rows, batch=8).tolist() == rows.tolist()
    module.room = 0
    with pytest.raises(KinefuseError, match="memory is full"):
        network(rows)
