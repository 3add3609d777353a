"""BlazePose averaged with its answer for the mirror image, which cancels the errors that favour one side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.detectors.blazepose import PRESENT, Landmarker
from kinefuse.core.pose2d.detectors.detector import Look
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.view import KeypointNoise
from kinefuse.core.skeleton import JOINTS, LEGS, OTHER_SIDE, swapped_order
from kinefuse.core.video import Picture

_MOST_APART = 0.1
"""In body heights. The mean of two answers that are further apart is a place where neither saw the joint."""
_DISPUTED = 0.5
"""The share of its score that such a joint keeps."""
_SIDE_ORDERS = [
    order[swapped_order(legs)] for order in (np.array(OTHER_SIDE), np.arange(len(JOINTS))) for legs in ([], LEGS)
]


@dataclass(frozen=True)
class Mirrored:
    landmarker: Landmarker

    @property
    def device(self) -> str:
        return self.landmarker.device

    @property
    def noise(self) -> KeypointNoise:
        """The two looks share most of their error."""
        return self.landmarker.noise

    def follow(self, looks: Sequence[Look]) -> list[Person | None]:
        found = [(picture, person) for (picture, _), person in zip(looks, self.landmarker.follow(looks), strict=True)]
        seen = iter(self.landmarker([_in_mirror(picture, person.crop) for picture, person in found if person]))
        return [_mean(person, next(seen), picture) if person else None for picture, person in found]


def _in_mirror(picture: Picture, crop: Crop) -> tuple[Picture, Crop]:
    info = replace(picture.info, orientation=np.diag([-1, 1]) @ picture.info.orientation)
    return replace(picture, info=info), Crop(_across(crop.centre_px, picture), crop.side_px, -crop.angle)


def _across(points_px: Array, picture: Picture) -> Array:
    mirrored: Array = points_px * [-1, 1] + [picture.info.size_px[0], 0]
    return mirrored


def _mean(person: Person, in_mirror: Person, picture: Picture) -> Person:
    """The two looks may differ on which side is which; the first one's sides stand."""
    readings = _across(in_mirror.points_px, picture)[_SIDE_ORDERS]
    distances = np.linalg.norm(readings - person.points_px, axis=-1)
    best = distances.sum(1).argmin()
    agreed = (distances[best] < _MOST_APART * person.size_px) & (in_mirror.confidence > PRESENT)
    points = np.where(agreed[:, None], (person.points_px + readings[best]) / 2, person.points_px)
    return replace(person, points_px=points, score=np.where(agreed, 1, _DISPUTED) * person.score)
