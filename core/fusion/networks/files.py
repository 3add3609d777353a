"""Weights on disk: half-precision safetensors, and the same as an OpenVINO graph."""

import warnings
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.files import atomic_write, writing
from kinefuse.core.fusion.features import FEATURES, FRAMES, LIFTER_CUES, POSITIONS, SCORES, WINDOW_S
from kinefuse.core.fusion.networks.attention import Attention
from kinefuse.core.fusion.networks.contacts import CHANNELS, Contacts
from kinefuse.core.fusion.networks.fusionformer import FusionFormer
from kinefuse.core.fusion.networks.lifter import Lifter
from kinefuse.core.fusion.networks.sides import SidesNetwork
from kinefuse.core.inference.device import on_device
from kinefuse.core.inference.openvino_runtime import openvino
from kinefuse.core.inference.weights import Network, damaged
from kinefuse.core.skeleton import JOINTS
from kinefuse.core.sync.side_features import SIDE_FEATURES

ANY = -1
MODULES: dict[str, tuple[type[nn.Module], list[tuple[int, ...]]]] = {
    "lifter": (Lifter, [(ANY, len(WINDOW_S), len(JOINTS), 3), (ANY, len(JOINTS), LIFTER_CUES)]),
    "sides": (SidesNetwork, [(ANY, ANY, SIDE_FEATURES)]),
    "attention": (Attention, [(ANY, ANY, len(JOINTS), POSITIONS), (ANY, ANY, len(JOINTS), SCORES), (ANY, ANY)]),
    "fusionformer": (FusionFormer, [(ANY, ANY, len(JOINTS), FEATURES), (ANY, ANY), (ANY, FRAMES)]),
    "contacts": (Contacts, [(ANY, ANY, CHANNELS)]),
}
"""Each network's class, and the shapes of its inputs."""


def read_network(weights: Path) -> nn.Module:
    network = MODULES[weights.stem][0]()
    try:
        network.load_state_dict(load_file(weights))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise damaged(weights) from error
    return network.eval()


def write_network(network: nn.Module, weights: Path) -> None:
    with atomic_write(weights) as path:
        path.write_bytes(save({name: x.half().cpu() for name, x in network.state_dict().items()}))
    shapes = MODULES[weights.stem][1]
    example = tuple(torch.ones([3 if size == ANY else size for size in shape]) for shape in shapes)
    # torch's fused transformer kernels cannot be converted.
    torch.backends.mha.set_fastpath_enabled(False)
    with warnings.catch_warnings(action="ignore"), writing(weights.with_suffix(".xml")):
        graph = openvino().convert_model(read_network(weights), example_input=example, input=[list(s) for s in shapes])
        openvino().save_model(graph, weights.with_suffix(".xml"), compress_to_fp16=True)


def as_tensor(values: Array, network: nn.Module) -> Tensor:
    return torch.as_tensor(np.ascontiguousarray(values, np.float32), device=next(network.parameters()).device)


def as_function(network: nn.Module) -> Network:
    @on_device()
    @torch.inference_mode()
    def run(*inputs: Array) -> Array:
        output: Array = network(*(as_tensor(x, network) for x in inputs)).cpu().numpy()
        return output

    return run
