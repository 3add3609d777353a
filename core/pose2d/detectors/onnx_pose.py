"""RTMPose and ViTPose from ONNX files. The shapes of the outputs say which it is."""

import zipfile
from pathlib import Path
from typing import Any

from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.openvino_runtime import CpuNetwork, openvino, openvino_core
from kinefuse.core.pose2d.detectors.top_down import IMAGENET_MEAN, IMAGENET_STD, TopDown, decode_heat_maps, decode_simcc

_USUAL_SIZE = (192, 256)


def load_onnx(path: Path) -> TopDown:
    model = openvino_core().read_model(_graph(path))
    shape = model.input().partial_shape
    size = (shape[3].get_length(), shape[2].get_length()) if shape[2].is_static and shape[3].is_static else _USUAL_SIZE
    model.reshape([1, 3, size[1], size[0]])
    ranks = [len(output.partial_shape) for output in model.outputs]
    if ranks not in ([3, 3], [4]):
        raise KinefuseError(f"{path.name} is neither RTMPose nor ViTPose. For an Ultralytics model, choose its .pt.")
    network = CpuNetwork(_normalising(model), channels_first=True)
    decode = decode_simcc if len(ranks) == 2 else decode_heat_maps
    return TopDown(size, network, decode, network.device)


def _graph(path: Path) -> bytes:
    """OpenMMLab packs the graph into a ZIP, with its settings and sample pictures."""
    if path.suffix != ".zip":
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        graphs = [name for name in archive.namelist() if name.endswith(".onnx") and "/._" not in name]
        if len(graphs) != 1:
            raise KinefuseError(f"{path.name} must hold one .onnx file, and it holds {len(graphs)}.")
        return archive.read(graphs[0])


def _normalising(model: Any) -> Any:
    steps = openvino().preprocess.PrePostProcessor(model)
    steps.input().tensor().set_layout(openvino().Layout("NCHW"))
    steps.input().preprocess().mean(list(IMAGENET_MEAN)).scale(list(IMAGENET_STD))
    return steps.build()
