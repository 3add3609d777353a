"""Finding people without YOLO: BlazePose's own detector proposes, and its landmark network confirms."""

from functools import cache
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.inference.network import load_network
from kinefuse.core.inference.openvino_runtime import openvino_core
from kinefuse.core.pose2d.detectors.blazepose import Landmarker
from kinefuse.core.pose2d.detectors.finder import distinct, tile_centres
from kinefuse.core.pose2d.person import Crop, Person, sigmoid, transform
from kinefuse.core.skeleton import JOINTS
from kinefuse.core.video import Picture

_SIZE = (224, 224)
# The rest are empirical choices.
_PROPOSED, _CONFIRMED = 0.35, 0.8
"""The detector's score, and the landmark network's."""
_MOST_PROPOSALS, _MANY_TILES = 4, 8
_SAME_PROPOSAL = (0.2, 0.6)
"""A shift in crop sides, and a growth as a logarithm."""
_NEAR = 0.25
"""Someone taller than this share of the picture's longer side shows without tiles."""
_SEARCH_TILES, _OVERLAP = (0.55, 0.3), 0.25
"""The tiles' sides, as shares of the picture's shorter one, and the share by which they overlap."""


class BlazeFinder:
    def __init__(self, weights: Path, landmarker: Landmarker, device: str = "cpu") -> None:
        self._network = load_network(weights, openvino_core().read_model, device, low=-1.0)
        self._landmarker = landmarker

    def glance(self, picture: Picture, size_px: float) -> list[Person]:
        is_near = size_px > _NEAR * max(picture.info.size_px)
        return self._look(picture, [_whole(picture, 0), *([] if is_near else _tiles(picture, 1))])

    def near(self, picture: Picture, crop: Crop) -> list[Person]:
        return self._confirmed(picture, [crop]) or self._look(picture, [Crop(crop.centre_px, 2 * crop.side_px)])

    def search(self, picture: Picture) -> list[Person]:
        return self._look(picture, [tile for share in _SEARCH_TILES for tile in _tiles(picture, share)])

    def turned(self, picture: Picture) -> list[Person]:
        return self._look(picture, [_whole(picture, turns) for turns in (1, 2, 3)])

    def _look(self, picture: Picture, tiles: list[Crop]) -> list[Person]:
        matrices = [tile.to_picture(_SIZE) for tile in tiles]
        boxes, logits = self._network.look([(picture, matrix) for matrix in matrices], _SIZE)
        scores = sigmoid(logits[..., 0])
        crops: list[Crop] = []
        for tile, anchor in sorted(np.argwhere(scores > _PROPOSED).tolist(), key=lambda at: -scores[at[0], at[1]]):
            # After the face's box come the hips and a point on the circle around the body.
            points = boxes[tile, anchor, 4:8].reshape(2, 2) + _anchors()[anchor]
            crop = Crop.around(*transform(matrices[tile], points))
            if not any(kept.is_near(crop, *_SAME_PROPOSAL) for kept in crops):
                crops.append(crop)
        return self._confirmed(picture, crops[: _MOST_PROPOSALS * (2 if len(tiles) > _MANY_TILES else 1)])

    def _confirmed(self, picture: Picture, crops: list[Crop]) -> list[Person]:
        people = self._landmarker.follow([(picture, _somebody_in(crop)) for crop in crops])
        return distinct([person for person in people if person and person.confidence > _CONFIRMED])


def _somebody_in(crop: Crop) -> Person:
    return Person(np.tile(crop.centre_px, (len(JOINTS), 1)), np.zeros(len(JOINTS)), 0.0, crop)


def _whole(picture: Picture, quarter_turns: int) -> Crop:
    size = picture.info.size_px
    return Crop(np.array(size) / 2, max(size), quarter_turns * np.pi / 2)


def _tiles(picture: Picture, share: float) -> list[Crop]:
    side = share * min(picture.info.size_px)
    return [Crop(np.array(centre), side) for centre in tile_centres(picture.info.size_px, (side, side), _OVERLAP)]


@cache
def _anchors() -> Array:
    """The centre of each of the detector's 2,254 boxes: grids of 28, 14 and 7 cells, with 2, 2 and 6 to a cell."""
    grids = [
        np.repeat((np.indices((cells, cells)).reshape(2, -1).T[:, ::-1] + 0.5) * _SIZE[0] / cells, count, axis=0)
        for cells, count in ((28, 2), (14, 2), (7, 6))
    ]
    return np.concatenate(grids)
