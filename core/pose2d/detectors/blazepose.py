"""BlazePose heavy: keypoints with feet, from an upright crop around one person."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.inference.low_rank import merge_update
from kinefuse.core.inference.network import Network, load_network
from kinefuse.core.inference.openvino_runtime import openvino, openvino_core
from kinefuse.core.inference.pruning import prune
from kinefuse.core.inference.weights import weights_folder
from kinefuse.core.pose2d.detectors.detector import Look, settled
from kinefuse.core.pose2d.layouts import LAYOUTS
from kinefuse.core.pose2d.person import Crop, Person, sigmoid, transform
from kinefuse.core.pose2d.view import USUAL_NOISE
from kinefuse.core.skeleton import JOINTS
from kinefuse.core.video import Picture

UPDATE, IDLE = "blazepose-sport.safetensors", "blazepose-sport-idle.safetensors"
SIZE = (256, 256)
PRESENT = 0.5
"""MediaPipe's own threshold, for a person in the crop and for a peak in a heat map."""
_PEAK_CELLS = 3
"""MediaPipe refines a point from the 7x7 cells around it."""
_SHIFT, _GROWTH, _TURN = 0.07, 0.2, 0.4
"""How far the crop may be from the one that the person needs: in sides, as a logarithm and in radians. Empirical."""
_EXTRA = (2, 5, 7, 8, 19, 20, 17, 18)
"""Where EXTRA_POINTS are among BlazePose's landmarks."""
_POINTS = [*LAYOUTS["BLAZEPOSE"].order, *_EXTRA, 33, 34]
"""The last two give the next crop."""
_NO_PEAK = 0.1
"""A heat map's spread in body heights: empirical, between a clean peak's 0.02 and a blank map's 0.2."""


class Landmarker:
    noise = USUAL_NOISE

    def __init__(self, network: Network) -> None:
        self._network = network
        self.device = network.device
        """What it runs on, in words."""

    def __call__(self, looks: Sequence[tuple[Picture, Crop]]) -> list[Person]:
        """The person in each crop, as one batch."""
        if not looks:
            return []
        cuts = [(picture, crop.to_picture(SIZE)) for picture, crop in looks]
        outputs = self._network.look(cuts, SIZE)
        return [_person(*each) for each in zip(*outputs, [to_picture for _, to_picture in cuts], strict=True)]

    def follow(self, looks: Sequence[Look]) -> list[Person | None]:
        people = settled(lambda looks: self([(picture, guess.crop) for picture, guess in looks]), _misfit, looks)
        return [person if person.confidence >= PRESENT and _has_peaks(person) else None for person in people]


def load_landmarker(path: Path, device: str = "auto") -> Landmarker:
    """With our adaptation to sport. A weights folder that has none gives BlazePose as Google made it."""
    changes = [file for name in (UPDATE, IDLE) if (file := weights_folder() / name).exists()]

    def read(weights: Path) -> Any:
        model = read_landmark_model(weights)
        for file in changes:
            model = (merge_update if file.name == UPDATE else prune)(model, file)
        return model

    return Landmarker(load_network(path, read, device, half=True, changes=changes))


def read_landmark_model(path: Path) -> Any:
    """The graph with its landmarks, presence and heat maps; the segmentation branch is left off."""
    whole = openvino_core().read_model(path)
    outputs = [whole.output(name).get_node() for name in ("Identity", "Identity_1", "Identity_3")]
    return openvino().Model(outputs, whole.get_parameters())


def _has_peaks(person: Person) -> bool:
    """The network goes on reporting someone who has become hidden, but then most of its heat maps have no peak."""
    return person.spread_px is None or bool(np.median(person.spread_px) < _NO_PEAK * person.size_px)


def _misfit(guess: Person, person: Person) -> float:
    cut, wanted = guess.crop, person.crop
    return max(cut.shift_to(wanted) / _SHIFT, abs(cut.growth_to(wanted)) / _GROWTH, abs(cut.turn_to(wanted)) / _TURN)


def _person(landmarks: Array, presence: Array, heat: Array, to_picture: Array) -> Person:
    values = landmarks.reshape(-1, 5)[_POINTS].astype(float)
    in_crop, joints = _refined(values[:, :2], heat), slice(len(JOINTS))
    points, scale = transform(to_picture, in_crop), np.linalg.norm(to_picture[:, 0])
    return Person(
        points[joints],
        sigmoid(values[joints, 3:]).min(1),
        float(presence[0]),
        Crop.around(*points[-2:]).steadied(points[joints]),
        depth_px=scale * values[joints, 2],
        spread_px=scale * _spread(in_crop[joints], heat[..., _POINTS[joints]]),
        extra_px=points[len(JOINTS) : -2],
    )


def _spread(points: Array, heat: Array) -> Array:
    """Each whole map's root mean square distance from its point, on one axis, in the crop's pixels.

    The weights are squared, or the faint floor of a map with one clean peak would outweigh the peak.
    """
    weight = np.square(sigmoid(heat.astype(np.float32))) + np.finfo(np.float32).tiny
    places = np.arange(len(heat))[:, None] * SIZE[0] / len(heat)
    moment = sum((weight.sum(axis) * np.square(places - points[:, axis])).sum(0) for axis in (0, 1))
    spread: Array = np.sqrt(moment / (2 * weight.sum((0, 1))))
    return spread


def _refined(points: Array, heat: Array) -> Array:
    """Move each point to the weighted mean of the heat-map cells around it, where they hold a peak."""
    cell_px = SIZE[0] / len(heat)
    cells = np.floor(np.nan_to_num(points) / cell_px).astype(int)[:, :, None] + np.arange(-_PEAK_CELLS, _PEAK_CELLS + 1)
    inside = (cells >= 0) & (cells < len(heat))
    x, y = cells.clip(0, len(heat) - 1).transpose(1, 0, 2)
    weight = sigmoid(heat[y[:, :, None], x[:, None, :], np.array(_POINTS)[:, None, None]].astype(float))
    weight *= inside[:, 1, :, None] & inside[:, 0, None, :]
    mean = np.column_stack([(weight.sum(1) * x).sum(1), (weight.sum(2) * y).sum(1)])
    mean /= weight.sum((1, 2)).clip(1e-9)[:, None]
    return np.where(weight.max((1, 2))[:, None] >= PRESENT, mean * cell_px, points)
