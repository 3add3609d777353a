"""A person in one picture, and the turned squares through which the networks look."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import OTHER_SIDE, rooted

CROP_PER_RADIUS = 2.5
"""BlazePose's crop side, over the distance from the hips to the circle around the body."""
_SWAP_GAIN = 0.03
"""In body heights, about twice a keypoint's scatter. Limbs that lie closer together are the same either way round."""


@dataclass(frozen=True)
class Crop:
    centre_px: Array
    side_px: float
    angle: float = 0.0
    """Radians by which the crop's up is turned clockwise from the picture's."""

    @classmethod
    def around(cls, hips_px: Array, rim_px: Array) -> "Crop":
        """BlazePose's crop, from the hips and the point above the head on the circle around the body."""
        x, y = rim_px - hips_px
        return cls(hips_px, max(CROP_PER_RADIUS * float(np.hypot(x, y)), 8.0), float(np.arctan2(x, -y)))

    def to_picture(self, size: tuple[int, int]) -> Array:
        """(2, 3), from an image of `size`, whose longer side spans the crop, to the picture."""
        cos, sin = np.cos(self.angle), np.sin(self.angle)
        linear = np.array([[cos, -sin], [sin, cos]]) * self.side_px / max(size)
        return np.column_stack([linear, self.centre_px - linear @ size / 2])

    def towards(self, other: "Crop", share: float) -> "Crop":
        return Crop(
            self.centre_px + share * (other.centre_px - self.centre_px),
            self.side_px * (other.side_px / self.side_px) ** share,
            self.angle + share * self.turn_to(other),
        )

    def turn_to(self, other: "Crop") -> float:
        return (other.angle - self.angle + np.pi) % (2 * np.pi) - np.pi

    def shift_to(self, other: "Crop") -> float:
        """The distance between the centres, in crop sides."""
        return float(np.linalg.norm(other.centre_px - self.centre_px)) / self.side_px

    def growth_to(self, other: "Crop") -> float:
        return float(np.log(other.side_px / self.side_px))


@dataclass(frozen=True)
class Person:
    points_px: Array
    """(17, 2), the project's skeleton."""
    score: Array
    """(17,), zero for a joint that the network does not have."""
    confidence: float
    """That this is a person."""
    crop: Crop
    """The crop that would suit BlazePose."""
    depth_px: Array | None = None
    """This and the next two are one row of the fields of `View` with these names."""
    spread_px: Array | None = None
    extra_px: Array | None = None

    @property
    def size_px(self) -> float:
        """About the standing height; less when crouched."""
        return 0.7 * self.crop.side_px

    @property
    def box_px(self) -> Array:
        """Left, top, right, bottom."""
        seen = self.points_px[self.score >= min(0.3, self.score.max())]
        return np.concatenate([seen.min(0) - 0.08 * self.size_px, seen.max(0) + 0.08 * self.size_px])


def is_side_swap(a: Person, b: Person) -> bool:
    """Whether some pair of joints is nearer to its place in the other frame with left and right exchanged.

    Either the detector swapped them or the limbs passed each other, and only the frames between can tell which.
    """
    before, after = rooted(a.points_px), rooted(b.points_px)
    gain_px = np.linalg.norm(after - before, axis=1) - np.linalg.norm(after[OTHER_SIDE] - before, axis=1)
    return bool(((gain_px + gain_px[OTHER_SIDE]) / 2 > _SWAP_GAIN * a.size_px).any())


def transform(matrix: Array, points: Array) -> Array:
    moved: Array = points @ matrix[:, :2].T + matrix[:, 2]
    return moved


def sigmoid(logits: Array) -> Array:
    probability: Array = 0.5 + 0.5 * np.tanh(logits / 2)
    return probability
