"""An image network on the device that was asked for."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from kinefuse.core.common.arrays import Array
from kinefuse.core.inference.device import choose_device
from kinefuse.core.inference.openvino_runtime import CpuNetwork, compiled_once
from kinefuse.core.video.picture import Cut


class Network(Protocol):
    @property
    def device(self) -> str:
        """What it runs on, in words."""

    def look(self, cuts: Sequence[Cut], size: tuple[int, int]) -> list[Array]:
        """Each of the model's outputs for images of `size`, with the cuts along the first axis. From any thread."""


def load_network(
    weights: Path,
    read: Callable[[Path], Any],
    device: str,
    low: float = 0.0,
    half: bool = False,
    changes: Sequence[Path] = (),
) -> Network:
    """`read` gives the OpenVINO model, for channels last and brightness from `low` to 1. `half` is for a GPU.

    `changes` are the other files that `read` takes weights from.
    """
    chosen, name = choose_device(device)
    if chosen == "cpu":
        return CpuNetwork(compiled_once(weights, read, low, changes=changes))
    from kinefuse.core.inference.torch_graph import Graph
    from kinefuse.core.inference.torch_network import TorchNetwork

    return TorchNetwork(Graph(read(weights)), chosen, name, half, low)
