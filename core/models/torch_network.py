"""An OpenVINO graph, such as a tflite file's, replayed in PyTorch for CUDA and Apple GPUs."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from kinefuse.core.arrays import Array
from kinefuse.core.errors import KinefuseError

LARGEST_BATCH = 64


class TorchNetwork:
    """Takes uint8 RGB images, like `CpuNetwork`. Calls that wait together, one from each view, share a batch."""

    def __init__(self, model: Any, device: str, half: bool) -> None:
        self._device, self._dtype = device, torch.float16 if half else torch.float32
        self.graph = Graph(model, device, self._dtype)
        self.batch = LARGEST_BATCH
        self._waiting: SimpleQueue[tuple[Sequence[Array], Future[list[Array]]]] = SimpleQueue()
        self._running = threading.Lock()

    def __call__(self, images: Sequence[Array]) -> list[Array]:
        answer: Future[list[Array]] = Future()
        self._waiting.put((images, answer))
        with self._running:
            if not answer.done():
                self._serve([self._waiting.get() for _ in range(self._waiting.qsize())])
        return answer.result()

    def _serve(self, calls: list[tuple[Sequence[Array], "Future[list[Array]]"]]) -> None:
        try:
            outputs = self._run(np.stack([image for images, _ in calls for image in images]))
        except BaseException as error:
            for _, answer in calls:
                answer.set_exception(error)
            raise
        stop = 0
        for images, answer in calls:
            stop += len(images)
            answer.set_result([output[stop - len(images) : stop] for output in outputs])

    def _run(self, images: Array) -> list[Array]:
        parts, done = [], 0
        while done < len(images):
            batch = images[done : done + self.batch]
            try:
                with torch.inference_mode():
                    outputs = self.graph(torch.from_numpy(batch).to(self._device).to(self._dtype) / 255)
                    parts.append([output.cpu().numpy() for output in outputs])
                done += len(batch)
            except RuntimeError as error:  # Apple's GPUs have no error class of their own for this.
                if "out of memory" not in str(error):
                    raise
                if len(batch) == 1:
                    raise KinefuseError("The GPU's memory is full. Close other programs or use the CPU.") from error
                self.batch = len(batch) // 2
        return [np.concatenate(output) for output in zip(*parts, strict=True)]


@dataclass(frozen=True)
class _Step:
    name: str
    run: Callable[..., Tensor]
    inputs: list[str]
    attributes: dict[str, Any]


class Graph(torch.nn.Module):
    """The graph's operators in order, for any batch size. What depends only on weights is computed once."""

    def __init__(self, model: Any, device: str, dtype: torch.dtype) -> None:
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
        self._constants = {
            name: value.contiguous().to(device, dtype) if isinstance(value, Tensor) else value
            for name, value in known.items()
            if name in self._last_use
        }

    def forward(self, images: Tensor) -> list[Tensor]:
        values = self._constants | {self._input: images}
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


_OPERATORS: dict[str, Callable[..., Tensor]] = {
    "Add": lambda _, x, y: x + y,
    "Clamp": lambda a, x: x.clamp(a["min"], a["max"]),
    "Convert": lambda _, x: x,
    "Convolution": _convolve,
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
