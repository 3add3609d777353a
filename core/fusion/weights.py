"""Our trained weights: where they are, and running a network on arrays."""

import functools
import os
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from kinefuse.core.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.models.torch_network import find_gpu

Network = TypeVar("Network", bound=nn.Module)


def choose_device(wanted: str) -> tuple[str, str]:
    """The torch device for one of DEVICES, and its name."""
    gpu = find_gpu(wanted)
    if gpu is None and wanted not in ("auto", "cpu"):
        raise KinefuseError(f"PyTorch finds no {wanted} device on this computer. Choose the device auto or cpu.")
    return gpu or ("cpu", "CPU")


def weights_folder() -> Path:
    """KINEFUSE_WEIGHTS, for people who trained their own, else the shipped ones."""
    return Path(os.environ.get("KINEFUSE_WEIGHTS") or str(files("kinefuse.resources") / "weights"))


def weights_file(network: type[nn.Module], folder: Path) -> Path:
    return folder / f"{network.__name__.lower()}.safetensors"


def read_weights(network: Network, path: Path) -> Network:
    try:
        network.load_state_dict(load_file(path))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise KinefuseError(f"{path} is missing or damaged. Install Kinefuse again, or train it again.") from error
    return network.eval()


@functools.cache
def _load(network: type[nn.Module], path: Path, device: str) -> nn.Module:
    return read_weights(network(), path).to(device)


def trained(network: type[nn.Module], device: str = "cpu") -> nn.Module:
    return _load(network, weights_file(network, weights_folder()), device)


def as_tensor(values: Array, network: nn.Module) -> Tensor:
    return torch.as_tensor(np.ascontiguousarray(values, np.float32), device=next(network.parameters()).device)


@torch.inference_mode()
def predict(network: nn.Module, *inputs: Array, batch: int) -> Array:
    """Run `network` over the first axis of the inputs, `batch` rows at a time."""
    starts = range(0, len(inputs[0]), batch)
    parts = [network(*(as_tensor(x[start : start + batch], network) for x in inputs)) for start in starts]
    return torch.cat(parts).cpu().numpy()
