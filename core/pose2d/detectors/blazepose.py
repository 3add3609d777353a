"""BlazePose heavy: keypoints with feet, from an upright crop around one person."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.inference.network import Network, load_network
from kinefuse.core.inference.openvino_runtime import openvino, openvino_core
from kinefuse.core.pose2d.layouts import LAYOUTS
from kinefuse.core.pose2d.person import Crop, Person, sigmoid, transform
from kinefuse.core.skeleton import JOINTS
from kinefuse.core.video import Picture

SIZE = (256, 256)
PRESENT = 0.5
_EXTRA = (2, 5, 7, 8, 19, 20, 17, 18)
"""Where EXTRA_POINTS are among BlazePose's landmarks."""
_POINTS = [*LAYOUTS["BLAZEPOSE"].order, *_EXTRA, 33, 34]
"""The last two give the next crop."""


class Landmarker:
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

    def settled(self, looks: Sequence[tuple[Picture, Crop]], tries: int = 3) -> list[Person]:
        """Look again where the person sits badly in the crop: the network is accurate only when it is centred.

        A result that never settles is a guess, and gets no confidence.
        """
        people = self(looks)
        misfits = [_misfit(person, crop) for person, (_, crop) in zip(people, looks, strict=True)]
        if tries == 1:
            return [
                p if misfit < 1.5 else replace(p, confidence=0.0) for p, misfit in zip(people, misfits, strict=True)
            ]
        again = [i for i, misfit in enumerate(misfits) if misfit > 1 and people[i].confidence > 0.1]
        better = dict(zip(again, self.settled([(looks[i][0], people[i].crop) for i in again], tries - 1), strict=True))
        return [better.get(i, person) for i, person in enumerate(people)]


def load_landmarker(path: Path, device: str = "auto") -> Landmarker:
    return Landmarker(load_network(path, read_landmark_model, device, half=True))


def read_landmark_model(path: Path) -> Any:
    """The graph with its landmarks, presence and heat maps; the segmentation branch is left off."""
    whole = openvino_core().read_model(path)
    outputs = [whole.output(name).get_node() for name in ("Identity", "Identity_1", "Identity_3")]
    return openvino().Model(outputs, whole.get_parameters())


def _misfit(person: Person, crop: Crop) -> float:
    """Above 1 where the crop is too far from the one that the person needs."""
    wanted = person.crop
    return max(crop.shift_to(wanted) / 0.07, abs(crop.growth_to(wanted)) / 0.2, abs(crop.turn_to(wanted)) / 0.4)


def _person(landmarks: Array, presence: Array, heat: Array, to_picture: Array) -> Person:
    values = landmarks.reshape(-1, 5)[_POINTS].astype(float)
    in_crop, joints = _refined(values[:, :2], heat), slice(len(JOINTS))
    points, scale = transform(to_picture, in_crop), np.linalg.norm(to_picture[:, 0])
    return Person(
        points[joints],
        sigmoid(values[joints, 3:]).min(1),
        float(presence[0]),
        Crop.around(*points[-2:]),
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
    """Move each point to the weighted mean of the 7x7 heat-map cells around it, where they hold a peak."""
    cell_px = SIZE[0] / len(heat)
    cells = np.floor(np.nan_to_num(points) / cell_px).astype(int)[:, :, None] + np.arange(-3, 4)
    inside = (cells >= 0) & (cells < len(heat))
    x, y = cells.clip(0, len(heat) - 1).transpose(1, 0, 2)
    weight = sigmoid(heat[y[:, :, None], x[:, None, :], np.array(_POINTS)[:, None, None]].astype(float))
    weight *= inside[:, 1, :, None] & inside[:, 0, None, :]
    mean = np.column_stack([(weight.sum(1) * x).sum(1), (weight.sum(2) * y).sum(1)])
    mean /= weight.sum((1, 2)).clip(1e-9)[:, None]
    return np.where(weight.max((1, 2))[:, None] >= 0.5, mean * cell_px, points)
