"""What the search for the athlete asks of a person finder."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.skeleton import TORSO
from kinefuse.core.video import Picture

STEEP = 1.2
"""Radians from upright, beyond which a person is looked at through a turned crop. An empirical choice."""
_SAME_TRUNK = 0.1
"""In body heights: less than a trunk's depth."""


class Finder(Protocol):
    def glance(self, picture: Picture, size_px: float) -> list[Person]:
        """A quick look at the whole picture, for people about `size_px` tall or more."""

    def near(self, picture: Picture, crop: Crop) -> list[Person]:
        """A close look where someone is expected."""

    def search(self, picture: Picture) -> list[Person]:
        """A slow look, tile by tile, for distant people."""

    def turned(self, picture: Picture) -> list[Person]:
        """A look for people who are sideways or upside down in the picture."""


def tile_centres(size_px: tuple[int, int], tile_px: tuple[float, float], overlap: float) -> list[tuple[float, float]]:
    """The centres of the fewest tiles that cover the picture and overlap by at least that share."""
    xs, ys = (
        np.linspace(tile / 2, whole - tile / 2, 1 + int(np.ceil((whole - tile) / (tile * (1 - overlap)) - 1e-6)))
        if whole > tile
        else [whole / 2]
        for whole, tile in zip(size_px, tile_px, strict=True)
    )
    return [(float(x), float(y)) for y in ys for x in xs]


def is_same_place(a: Person, b: Person) -> bool:
    """Whether two detections are of one body. Left and right may differ between them."""
    first, second = (person.points_px[TORSO].reshape(2, 2, 2).mean(1) for person in (a, b))
    return bool(np.linalg.norm(first - second, axis=1).mean() < _SAME_TRUNK * max(a.size_px, b.size_px))


def distinct(people: Sequence[Person]) -> list[Person]:
    """One detection of each body, the most confident."""
    kept: list[Person] = []
    for person in sorted(people, key=lambda person: -person.confidence):
        if not any(is_same_place(person, other) for other in kept):
            kept.append(person)
    return kept
