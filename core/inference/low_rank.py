"""Our own low-rank update to a network's convolutions, merged into its maker's weights as it is read."""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.openvino_runtime import openvino


def convolutions(model: Any) -> list[Any]:
    """The OpenVINO model's full convolutions, from the input onwards."""
    return [node for node in model.get_ordered_ops() if node.get_type_name() == "Convolution"]


def kernel(convolution: Any) -> Array:
    """(out, in, height, width). A tflite file keeps it in half precision, behind a conversion."""
    return np.array(convolution.input_value(1).get_node().input_value(0).get_node().get_data(), np.float32)


def kernel_name(weights: Array) -> str:
    """A kernel is known by its content, as OpenVINO's names and order may change between its releases."""
    return hashlib.sha256(weights.astype("<f4").tobytes()).hexdigest()[:12]


def read_arrays(path: Path) -> dict[str, Array]:
    try:
        return {key: values.astype(np.float32) for key, values in load_file(path).items()}
    except (OSError, SafetensorError) as error:
        raise KinefuseError(f"{path} cannot be read: {error}.") from error


def merge_update(model: Any, update: Path) -> Any:
    """Add `NAME.up @ NAME.down` to each kernel that the file names, in place."""
    factors = read_arrays(update)
    for convolution in convolutions(model):
        weights = kernel(convolution)
        if f"{(name := kernel_name(weights))}.up" in factors:
            weights += (factors.pop(f"{name}.up") @ factors.pop(f"{name}.down")).reshape(weights.shape)
            convolution.input(1).replace_source_output(openvino().op.Constant(weights).output(0))
    if factors:
        raise KinefuseError(f"{update} is an update to another network.")
    model.validate_nodes_and_infer_types()
    return model
