"""OpenVINO on the CPU, with nothing reported to anyone."""

import hashlib
import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.inference.disk_cache import kept
from kinefuse.core.inference.downloads import model_folder

if TYPE_CHECKING:
    from kinefuse.core.video.picture import Cut

P = ParamSpec("P")
T = TypeVar("T")

_RECIPE = 1
"""Raise it with any change to how a kept network is read or prepared."""
_FIRST_USE = threading.Lock()
"""OpenVINO's bindings set up C++ statics on first use, and let go of the GIL while they do. A second thread that
reaches such a static waits for it with the GIL held, and then neither ever goes on."""


def silence_telemetry() -> None:
    """Call before importing OpenVINO or Ultralytics. Both would otherwise report their use over the network."""
    os.environ.update(YOLO_AUTOINSTALL="0", YOLO_OFFLINE="true", YOLO_VERBOSE="0", ULTRALYTICS_SAFE_LOAD="1")
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    # OpenVINO's only opt-out is a file in the user's home. Without this module it uses its own silent stand-in.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]


def openvino() -> Any:
    silence_telemetry()
    import openvino

    return openvino


def openvino_core() -> Any:
    with _FIRST_USE:
        return _core()


@cache
def _core() -> Any:
    openvino().Tensor(np.zeros(1, np.float32))  # Sets up the bindings' access to NumPy, which every path needs.
    return openvino().Core()


def first_call_alone(infer: Callable[P, T]) -> Callable[P, T]:
    """Until a network has run once, its calls wait for each other and for every other network's first."""
    has_run = threading.Event()

    def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
        with nullcontext() if has_run.is_set() else _FIRST_USE:
            result = infer(*args, **kwargs)
            has_run.set()
        return result

    return guarded


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(cores(), "inference")


class CpuNetwork:
    """An image network that takes uint8 RGB, one image to a core. Any thread may call it."""

    def __init__(self, model: Any, low: float = 0.0, channels_first: bool = False) -> None:
        """The model expects brightness from `low` to 1. One from `compiled_once` is taken as it is."""
        is_ready = isinstance(model, openvino().CompiledModel)
        self._compiled = model if is_ready else _compile(model, low, channels_first)
        self._idle: SimpleQueue[Any] = SimpleQueue()
        for _ in range(cores()):
            self._idle.put(self._compiled.create_infer_request())
        self._infer = first_call_alone(self._one)
        self.device = "CPU"

    def look(self, cuts: Sequence["Cut"], size: tuple[int, int]) -> list[Array]:
        return self([picture.warp(to_picture, size) for picture, to_picture in cuts])

    def __call__(self, images: Sequence[Array]) -> list[Array]:
        """Each of the model's outputs, with the images along the first axis."""
        results = list(map(self._infer, images) if len(images) == 1 else _workers().map(self._infer, images))
        return [np.concatenate(output) for output in zip(*results, strict=True)]

    def _one(self, image: Array) -> list[Array]:
        request = self._idle.get()
        try:
            return list(request.infer(image[None]).values())
        finally:
            self._idle.put(request)


def compiled_once(
    weights: Path,
    read: Callable[[Path], Any],
    low: float = 0.0,
    channels_first: bool = False,
    changes: Sequence[Path] = (),
) -> Any:
    """The model compiled for `CpuNetwork`. It is kept in the model folder, from where it loads far sooner.

    `changes` are the other files that `read` takes weights from.
    """
    core = openvino_core()
    source = hashlib.sha256(b"".join(path.read_bytes() for path in (weights, *changes))).hexdigest()
    processor = [core.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    key = repr((_RECIPE, source, low, channels_first, openvino().get_version(), processor))
    place = model_folder() / "compiled" / f"{(weights, *changes)[-1].stem}.blob"
    data = kept(place, key, lambda: _compile(read(weights), low, channels_first).export_model().getvalue())
    return core.import_model(data, "CPU", _options())


def _compile(model: Any, low: float, channels_first: bool) -> Any:
    ov = openvino()
    steps = ov.preprocess.PrePostProcessor(model)
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().model().set_layout(ov.Layout("NCHW" if channels_first else "NHWC"))
    scale = 255 / (1 - low)
    steps.input().preprocess().convert_element_type(ov.Type.f32).mean(-low * scale).scale(scale)
    return openvino_core().compile_model(steps.build(), "CPU", _options())


def _options() -> dict[str, object]:
    return {"NUM_STREAMS": cores(), "INFERENCE_NUM_THREADS": cores(), "ENABLE_CPU_PINNING": False}
