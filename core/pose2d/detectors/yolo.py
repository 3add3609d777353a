"""Finding people with YOLO11n-pose. It is converted for OpenVINO once, so that an analysis needs no PyTorch."""

import io
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.frozen_build import require_pytorch
from kinefuse.core.inference.device import choose_device
from kinefuse.core.inference.disk_cache import kept
from kinefuse.core.inference.network import Network
from kinefuse.core.inference.openvino_runtime import (
    CpuNetwork,
    compiled_once,
    openvino,
    openvino_core,
    silence_telemetry,
)
from kinefuse.core.pose2d.detectors.finder import STEEP, distinct, tile_centres
from kinefuse.core.pose2d.layouts import LAYOUTS, ours
from kinefuse.core.pose2d.person import Crop, Person, transform
from kinefuse.core.video import Picture

_STRIDE = 32
# The rest are empirical choices. Sides are in the network's pixels.
_CONFIDENT, _SAME_BOX = 0.3, 0.65
"""A box's least confidence, and the overlap (intersection over union) from which two are one."""
_MOST_PEOPLE = 12
_PERSON_PX = 110
"""How tall a person should be for the network."""
_SMALLEST_SIDE, _LARGEST_SIDE, _TURNED_SIDE = 352, 640, 512
_NEAR_SIZE, _NEAR_GROWTH = (320, 320), 1.7
_TILE, _OVERLAP = (0.56, 0.58), 0.2
"""Shares of the picture's width and height that give four tiles, and the share by which they overlap."""
_EDGE_PX = 3
_RADIUS_PER_BOX = 0.45


class YoloFinder:
    def __init__(self, weights: Path, device: str = "cpu") -> None:
        chosen, name = choose_device(device)
        self._network: Network
        if chosen == "cpu":
            self._network = CpuNetwork(compiled_once(weights, converted, channels_first=True))
        else:
            self._network = on_pytorch(weights, chosen, name)

    def glance(self, picture: Picture, size_px: float) -> list[Person]:
        side = np.clip(_PERSON_PX * max(picture.info.size_px) / max(size_px, 1), _SMALLEST_SIDE, _LARGEST_SIDE)
        return self._look(picture, [_whole(picture, 0, side)])

    def near(self, picture: Picture, crop: Crop) -> list[Person]:
        angle = crop.angle if abs(crop.turn_to(Crop(crop.centre_px, 1))) > STEEP else 0.0
        return self._look(picture, [(Crop(crop.centre_px, _NEAR_GROWTH * crop.side_px, angle), _NEAR_SIZE)])

    def search(self, picture: Picture) -> list[Person]:
        width, height = picture.info.size_px
        whole, size = _whole(picture, 0, _LARGEST_SIDE)
        centres = tile_centres((width, height), (_TILE[0] * width, _TILE[1] * height), _OVERLAP)
        return self._look(picture, [(Crop(np.array(centre), _TILE[0] * whole.side_px), size) for centre in centres])

    def turned(self, picture: Picture) -> list[Person]:
        return self._look(picture, [_whole(picture, turns, _TURNED_SIDE) for turns in (1, 2, 3)])

    def _look(self, picture: Picture, looks: list[tuple[Crop, tuple[int, int]]]) -> list[Person]:
        people = []
        for size in dict.fromkeys(size for _, size in looks):
            matrices = [crop.to_picture(size) for crop, its_size in looks if its_size == size]
            (outputs,) = self._network.look([(picture, matrix) for matrix in matrices], size)
            for output, matrix in zip(outputs, matrices, strict=True):
                rows = [row for row in _best_rows(output.T) if not _is_cut_off(row, matrix, size, picture)]
                people += [_person(row, matrix) for row in rows]
        return distinct(people)


def on_pytorch(weights: Path, device: str, name: str) -> Network:
    """In full precision: the network is small, and every crop starts from its joints."""
    from kinefuse.core.inference.torch_network import TorchNetwork

    module = _module(weights)
    module.register_forward_pre_hook(lambda _, inputs: inputs[0].permute(0, 3, 1, 2).contiguous())
    module.register_forward_hook(lambda _, __, output: [output])
    return TorchNetwork(module, device, name)


def converted(weights: Path) -> Any:
    """The OpenVINO model of the weights, kept beside them."""
    data = kept(weights.with_suffix(".npz"), openvino().get_version(), lambda: _convert(weights))
    parts = np.load(io.BytesIO(data))
    return openvino_core().read_model(parts["xml"].tobytes(), parts["bin"].tobytes())


def _module(weights: Path) -> Any:
    """The bare network, with decoded rows as its only output."""
    silence_telemetry()
    from ultralytics import YOLO

    module = YOLO(weights).model.float().eval().fuse(verbose=False)
    head = module.model[-1]
    head.export, head.dynamic, head.format = True, True, "openvino"
    return module


def _convert(weights: Path) -> bytes:
    require_pytorch(f"The converted {weights.name} is damaged; reinstalling mends that. Converting it again")
    import torch

    module = _module(weights)
    with warnings.catch_warnings(action="ignore"), TemporaryDirectory() as folder:
        model = openvino().convert_model(module, input=[1, 3, -1, -1], example_input=torch.zeros(1, 3, 64, 96))
        openvino().save_model(model, Path(folder, "model.xml"))
        xml, values = (np.fromfile(Path(folder, f"model.{part}"), np.uint8) for part in ("xml", "bin"))
    buffer = io.BytesIO()
    np.savez(buffer, xml=xml, bin=values)
    return buffer.getvalue()


def _whole(picture: Picture, quarter_turns: int, side: float) -> tuple[Crop, tuple[int, int]]:
    shape = np.array(picture.info.size_px)
    cells = np.ceil(round(side / _STRIDE) * shape / shape.max()).astype(int)
    width, height = (_STRIDE * cells[:: -1 if quarter_turns % 2 else 1]).tolist()
    return Crop(shape / 2, float(shape.max()), quarter_turns * np.pi / 2), (width, height)


def _best_rows(rows: Array) -> Array:
    """Each row is a box's centre and size, its confidence, then x, y and score for COCO's 17 joints."""
    rows = rows[rows[:, 4] > _CONFIDENT].astype(float)
    boxes = np.column_stack([rows[:, :2] - rows[:, 2:4] / 2, rows[:, 2:4]])
    chosen = cv2.dnn.NMSBoxes(boxes.tolist(), rows[:, 4].tolist(), _CONFIDENT, _SAME_BOX)
    best: Array = rows[np.array(chosen, int)[:_MOST_PEOPLE]]
    return best


def _is_cut_off(row: Array, to_picture: Array, size: tuple[int, int], picture: Picture) -> bool:
    """Whether the box runs into an edge of the tile behind which the picture goes on."""
    reach = row[2:4] / 2 + _EDGE_PX
    beyond = row[:2] + np.concatenate([np.diag(reach), -np.diag(reach)])
    outside_tile = ((beyond < 0) | (beyond > size)).any(1)
    in_picture = transform(to_picture, beyond)
    return bool((outside_tile & ((in_picture > 0) & (in_picture < picture.info.size_px)).all(1)).any())


def _person(row: Array, to_picture: Array) -> Person:
    joints = ours(row[5:].reshape(-1, 3), LAYOUTS["COCO_17"].order)
    least_radius_px = _RADIUS_PER_BOX * row[2:4].max() * np.linalg.norm(to_picture[:, 0])
    points = transform(to_picture, joints[:, :2])
    return Person.from_joints(points, np.nan_to_num(joints[:, 2]), float(row[4]), least_radius_px)
