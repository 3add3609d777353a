"""Our own low-rank update to a network's convolutions, merged into its maker's weights as it is read."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from kinefuse.core.common.arrays import Array
from kinefuse.core.inference.openvino_runtime import openvino


def convolutions(model: Any) -> list[Any]:
    """The OpenVINO model's full convolutions, in the order by which an update numbers them."""
    return [node for node in model.get_ordered_ops() if node.get_type_name() == "Convolution"]


def kernel(convolution: Any) -> Array:
    """(out, in, height, width). A tflite file keeps it in half precision, behind a conversion."""
    return np.array(convolution.input_value(1).get_node().input_value(0).get_node().get_data(), np.float32)


def merge_update(model: Any, update: Path) -> Any:
    """Add `N.up @ N.down` to the kernel of the model's Nth convolution, in place, for each N in the file."""
    factors = {name: values.astype(np.float32) for name, values in load_file(update).items()}
    for index, convolution in enumerate(convolutions(model)):
        if f"{index}.up" in factors:
            weights = kernel(convolution)
            weights += (factors[f"{index}.up"] @ factors[f"{index}.down"]).reshape(weights.shape)
            convolution.input(1).replace_source_output(openvino().op.Constant(weights).output(0))
    model.validate_nodes_and_infer_types()
    return model
