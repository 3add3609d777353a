"""Leaving out a network's idle channels: those whose value is the same for every picture, and so is only a bias."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.low_rank import convolutions, kernel_name, read_arrays
from kinefuse.core.inference.openvino_runtime import openvino

_CHANNEL_AXIS = {"Add": 1, "GroupConvolution": 0, "Clamp": None, "Pad": None}
"""The operators that keep channels apart, and the axis along which their weights have one entry for each."""


@dataclass(frozen=True)
class Expansion:
    """Channels that one convolution makes and one 1x1 convolution reads, as in an inverted residual block."""

    producer: Any
    between: tuple[Any, ...]
    consumer: Any

    @property
    def name(self) -> str:
        """By its first bias, which a low-rank update leaves as it is."""
        return kernel_name(_constant(self.between[-1].input_value(1)))


def expansions(model: Any) -> Iterator[Expansion]:
    for consumer in convolutions(model):
        between, node = [], _source(consumer)
        while _keeps_channels_apart(node) and _has_one_reader(node):
            between.append(node)
            node = _source(node)
        is_whole = node.get_type_name() == "Convolution" and _has_one_reader(node)
        is_pointwise = list(consumer.input_value(1).shape)[2:] == [1, 1]
        if is_whole and is_pointwise and between and between[-1].get_type_name() == "Add":
            yield Expansion(node, tuple(between), consumer)


def prune(model: Any, idle: Path) -> Any:
    """In place. The file has each expansion's channels by its name: an idle one's value, and NaN for the others."""
    levels, ops = read_arrays(idle), openvino().opset13
    for expansion in list(expansions(model)):
        if (level := levels.pop(expansion.name, None)) is None:
            continue
        busy, consumer = np.flatnonzero(np.isnan(level)), expansion.consumer
        bias = _constant(consumer.input_value(1))[:, :, 0, 0] @ np.nan_to_num(level)
        axes = [(expansion.producer, 0), (consumer, 1)]
        for node, axis in axes + [(node, _CHANNEL_AXIS[node.get_type_name()]) for node in expansion.between]:
            if axis is not None:
                _set_weights(node, _constant(node.input_value(1)).take(busy, axis))
        readers = consumer.output(0).get_target_inputs()
        shifted = ops.add(consumer, bias[None, :, None, None])
        for reader in readers:
            reader.replace_source_output(shifted.output(0))
    if levels:
        raise KinefuseError(f"{idle} is of another network.")
    model.validate_nodes_and_infer_types()
    return model


def _source(node: Any) -> Any:
    return node.input_value(0).get_node()


def _has_one_reader(node: Any) -> bool:
    return len(node.output(0).get_target_inputs()) == 1


def _keeps_channels_apart(node: Any) -> bool:
    kind = node.get_type_name()
    if kind == "Add":  # Of a bias, and not of a skip connection.
        return list(node.input_value(1).shape)[2:] == [1, 1] and _is_constant(node.input_value(1).get_node())
    return kind in _CHANNEL_AXIS and node.output(0).shape[1] == node.input_value(0).shape[1]


def _is_constant(node: Any) -> bool:
    return node.get_type_name() == "Constant" or (node.get_input_size() > 0 and _is_constant(_source(node)))


def _constant(output: Any) -> Array:
    values = openvino().Tensor(output.get_element_type(), output.shape)
    openvino().Model([output], []).evaluate([values], [])
    return np.array(values.data)


def _set_weights(node: Any, values: Array) -> None:
    node.input(1).replace_source_output(openvino().op.Constant(np.ascontiguousarray(values)).output(0))
