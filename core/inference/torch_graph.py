"""An OpenVINO graph, such as a tflite file's, replayed in PyTorch."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional


@dataclass(frozen=True)
class _Step:
    name: str
    run: Callable[..., Tensor]
    inputs: list[str]
    attributes: dict[str, Any]


class Graph(torch.nn.Module):
    """The graph's operators in order, for any batch size. What depends only on weights is computed once."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self._input = model.input().get_node().get_name()
        self._outputs = [output.get_node().get_name() for output in model.outputs]
        self._steps: list[_Step] = []
        known: dict[str, Any] = {}
        for node in model.get_ordered_ops():
            kind = node.get_type_name()
            if kind == "Constant":
                data = np.array(node.get_data())
                known[node.get_name()] = torch.from_numpy(data).float() if data.dtype.kind == "f" else data.tolist()
            elif kind != "Parameter":
                inputs = [value.get_node().get_name() for value in node.input_values()]
                attributes = node.get_attributes() | {"shape": list(node.output(0).shape)}
                if all(name in known for name in inputs):
                    known[node.get_name()] = _OPERATORS[kind](attributes, *(known[name] for name in inputs))
                else:
                    self._steps.append(_Step(node.get_name(), _OPERATORS[kind], inputs, attributes))
        self._last_use = {name: step.name for step in self._steps for name in step.inputs}
        used = {name: value for name, value in known.items() if name in self._last_use}
        self._constants = {name: value for name, value in used.items() if not isinstance(value, Tensor)}
        self._weight_names = [name for name in used if name not in self._constants]
        self._weights = torch.nn.ParameterList(used[name].contiguous() for name in self._weight_names)

    def forward(self, images: Tensor) -> list[Tensor]:
        values = self._constants | dict(zip(self._weight_names, self._weights, strict=True)) | {self._input: images}
        for step in self._steps:
            values[step.name] = step.run(step.attributes, *(values[name] for name in step.inputs))
            for name in step.inputs:
                if self._last_use[name] == step.name:
                    values.pop(name, None)
        return [values[name] for name in self._outputs]


def _convolve(attributes: dict[str, Any], image: Tensor, weight: Tensor) -> Tensor:
    groups = len(weight) if weight.ndim == 5 else 1
    padding = attributes["pads_begin"]
    if padding != attributes["pads_end"]:
        image, padding = _pad({}, image, padding, attributes["pads_end"]), 0
    weight = weight.flatten(0, weight.ndim - 4)
    return functional.conv2d(image, weight, None, attributes["strides"], padding, attributes["dilations"], groups)


def _pad(_: dict[str, Any], image: Tensor, before: list[int], after: list[int], *__: Any) -> Tensor:
    return functional.pad(image, [size for pair in zip(before[::-1], after[::-1], strict=True) for size in pair])


def _depth_to_space(attributes: dict[str, Any], image: Tensor) -> Tensor:
    """TensorFlow's order of channels, with the place in the block first; `pixel_shuffle` has it last."""
    block = attributes["block_size"]
    return functional.pixel_shuffle(torch.unflatten(image, 1, (block**2, -1)).transpose(1, 2).flatten(1, 2), block)


_OPERATORS: dict[str, Callable[..., Tensor]] = {
    "Add": lambda _, x, y: x + y,
    "Clamp": lambda a, x: functional.hardtanh(x, a["min"], a["max"]),  # Far cheaper to train through than clamp.
    "Concat": lambda a, *parts: torch.cat(parts, a["axis"]),
    "Convert": lambda _, x: x,
    "Convolution": _convolve,
    "DepthToSpace": _depth_to_space,
    "GroupConvolution": _convolve,
    "Interpolate": lambda a, x, *_: functional.interpolate(x, a["shape"][2:], mode="bilinear"),
    "MaxPool": lambda a, x: functional.max_pool2d(x, a["kernel"], a["strides"]),
    "Pad": _pad,
    "Reshape": lambda a, x, _: x.reshape(-1, *a["shape"][1:]),
    "Result": lambda _, x: x,
    "Sigmoid": lambda _, x: x.sigmoid(),
    "Transpose": lambda _, x, order: x.permute(order),
    "Unsqueeze": lambda a, x, _: x.reshape(-1, *a["shape"][1:]),
}
