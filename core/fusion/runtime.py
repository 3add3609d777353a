"""Our trained networks as functions of arrays: OpenVINO on the CPU, which starts far sooner, and torch on a GPU."""

from functools import cache
from pathlib import Path

from kinefuse.core.inference.device import on_device
from kinefuse.core.inference.weights import Network, check_as_installed, on_cpu, weights_folder


def trained(name: str, device: str = "cpu", folder: Path | None = None) -> Network:
    """`name` is one of NETWORKS."""
    return _load((folder or weights_folder()) / f"{name}.safetensors", device)


@cache
def _load(weights: Path, device: str) -> Network:
    check_as_installed(weights)
    if device == "cpu":
        return on_cpu(weights)
    from kinefuse.core.fusion.networks.files import as_function, read_network

    with on_device():
        return as_function(read_network(weights).to(device))
