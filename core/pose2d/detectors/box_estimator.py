"""Following a person with any model that looks at a box and gives keypoints in a skeleton of its own."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.detectors.detector import Look, settled
from kinefuse.core.pose2d.layouts import layouts_of, order_by_shape, ours
from kinefuse.core.pose2d.person import Crop, Person
from kinefuse.core.pose2d.view import FAINTEST, KeypointNoise
from kinefuse.core.skeleton import JOINTS, LIMBS

PADDING = 1.25
"""The box's growth in MMPose's RTMPose configuration and in Transformers' ViTPose processor."""
_STEEPEST = 1.0
"""Radians. The networks were trained on people as cameras see them, so only a body that lies further over is turned."""
# A box holds the whole body, and the joints stop short of the crown, the hands and the soles. In body heights.
_MARGIN_BEFORE, _MARGIN_AFTER = np.array([0.05, 0.1]), 0.04
_PRESENT = 0.3
"""The limbs' median score. An empirical choice: these networks put faint points in any box."""
_SHIFT, _GROWTH = 0.1, np.log(PADDING)
"""In box sides and as a logarithm. Further from its box than this, a body is cut off by the padding's end."""


class BoxModel(Protocol):
    @property
    def device(self) -> str:
        """What it runs on, in words."""

    @property
    def noise(self) -> KeypointNoise: ...

    def __call__(self, looks: Sequence[Look]) -> list[Array]:
        """For each guess, (K, 3) x, y and score in the model's own skeleton."""


class BoxEstimator:
    """Each box is cut around the model's own keypoints on a frame nearby."""

    def __init__(self, model: BoxModel, name: str) -> None:
        self.model, self.device, self.noise = model, model.device, model.noise
        self._name = name
        self._order: tuple[int, ...] | None = None

    def follow(self, looks: Sequence[Look]) -> list[Person | None]:
        return [person if person.confidence >= _PRESENT else None for person in settled(self._estimate, _misfit, looks)]

    def _estimate(self, looks: Sequence[Look]) -> list[Person]:
        return [self._person(points, guess) for points, (_, guess) in zip(self.model(looks), looks, strict=True)]

    def _person(self, points: Array, guess: Person) -> Person:
        order = self._known_order(points)
        if order is None or not (points[:, 2] >= FAINTEST).any():
            return Person(guess.points_px, np.zeros(len(JOINTS)), 0.0, guess.crop)
        joints = ours(points, order)
        score = np.where(joints[:, 2] >= FAINTEST, joints[:, 2].clip(max=1), 0)
        return Person.from_joints(joints[:, :2], score, float(np.median(score[LIMBS])))

    def _known_order(self, points: Array) -> tuple[int, ...] | None:
        """Where several skeletons have this many points, the first clear body tells which it is."""
        if self._order is None:
            first, *others = layouts_of(len(points), self._name).values()
            clear = np.where(points[:, 2:] >= _PRESENT, points[:, :2], np.nan)
            with suppress(KinefuseError):
                self._order = order_by_shape(clear[None], self._name) if others else first
        return self._order


def box_crop(person: Person, size: tuple[int, int], padding: float = PADDING) -> Crop:
    """The person's box, padded and then widened to the shape of `size`."""
    angle = person.crop.angle if np.cos(person.crop.angle) < np.cos(_STEEPEST) else 0.0
    axes = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    points = person.points_px @ axes
    low, high = points.min(0) - _MARGIN_BEFORE * person.size_px, points.max(0) + _MARGIN_AFTER * person.size_px
    return Crop(axes @ (low + high) / 2, padding * float(((high - low) / size).max()) * max(size), angle)


def _misfit(guess: Person, person: Person) -> float:
    cut, wanted = (box_crop(each, (1, 1)) for each in (guess, person))
    return float(max(cut.shift_to(wanted) / _SHIFT, abs(cut.growth_to(wanted)) / _GROWTH))
