"""An image network on the device that was asked for."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from kinefuse.core.common.arrays import Array
from kinefuse.core.inference.device import choose_device
from kinefuse.core.inference.low_rank import merge_update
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
    update: Path | None = None,
) -> Network:
    """`read` gives the OpenVINO model, for channels last and brightness from `low` to 1. `half` is for a GPU.

    `update` is a low-rank update to merge into it.
    """

    def whole(path: Path) -> Any:
        return merge_update(read(path), update) if update else read(path)

    chosen, name = choose_device(device)
    if chosen == "cpu":
        return CpuNetwork(compiled_once(weights, whole, low, update=update))
    from kinefuse.core.inference.torch_graph import Graph
    from kinefuse.core.inference.torch_network import TorchNetwork

    return TorchNetwork(Graph(whole(weights)), chosen, name, half, low)
