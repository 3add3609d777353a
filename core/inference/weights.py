"""Our own trained weights: where they are, whether they are whole, and running them on the CPU."""

import hashlib
import os
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from typing import TypeAlias

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.device import DeviceFullError
from kinefuse.core.inference.openvino_runtime import first_call_alone, openvino_core

Network: TypeAlias = Callable[..., Array]


def weights_folder() -> Path:
    """KINEFUSE_WEIGHTS, for people who trained their own, else the shipped ones."""
    return Path(os.environ.get("KINEFUSE_WEIGHTS") or str(files("kinefuse.resources") / "weights"))


def damaged(path: Path) -> KinefuseError:
    return KinefuseError(f"{path} is missing or damaged. Install Kinefuse again, or train it again.")


def in_batches(network: Network, *inputs: Array, batch: int) -> Array:
    """Run `network` over the first axis of the inputs, `batch` rows at a time, or fewer where memory runs out."""
    parts, done = [], 0
    while size := min(batch, len(inputs[0]) - done):
        try:
            parts.append(network(*(x[done : done + size] for x in inputs)))
            done += size
        except DeviceFullError:
            if size == 1:
                raise
            batch = size // 2
    return np.concatenate(parts)


def on_cpu(weights: Path) -> Network:
    """The OpenVINO graph that lies beside the weights."""
    graph = weights.with_suffix(".xml")
    try:
        options = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
        compiled = openvino_core().compile_model(graph, "CPU", options)
    except RuntimeError as error:
        raise damaged(graph) from error

    @first_call_alone
    def network(*inputs: Array) -> Array:
        output: Array = compiled.create_infer_request().infer([np.ascontiguousarray(x, np.float32) for x in inputs])[0]
        return output

    return network


def check_as_installed(weights: Path) -> None:
    """Damaged numbers would load, and give wrong poses. The installation's own record has each file's hash."""
    for entry in distribution("kinefuse").files or ():
        if entry.hash and entry.stem == weights.stem and (path := Path(entry.locate())).parent == weights.parent:
            with suppress(FileNotFoundError):  # The loader names a file that it needs and lacks.
                digest = hashlib.new(entry.hash.mode, path.read_bytes()).digest()
                if urlsafe_b64encode(digest).decode().rstrip("=") != entry.hash.value:
                    raise damaged(path)
