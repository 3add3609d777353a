"""A person in one picture, and the turned squares through which the networks look."""

from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import (
    ANKLES,
    ELBOWS,
    HEELS,
    HIPS,
    KNEES,
    OTHER_SIDE,
    SHOULDERS,
    TOES,
    WRISTS,
    neck,
    pelvis,
    rooted,
)

CROP_PER_RADIUS = 2.5
"""A crop's side, over the distance from the hips to the circle around the body, as in BlazePose."""
SMALLEST_CROP_PX = 8.0
_HEIGHT_PER_SIDE = 0.7
_RADIUS_PER_REACH, _RADIUS_PER_TRUNK = 1.25, 1.8
"""The circle around the body, from the furthest joint and from the trunk's length. Empirical choices."""
_FORESHORTENED = (0.25, 0.42)
"""The trunk's length in radii, about 0.5 when it is seen whole: from showing no direction to showing it fully."""
_VISIBLE = 0.3
"""The score from which a joint counts towards the body's extent."""
_BOX_MARGIN = 0.08
"""In body heights."""
_CHILD_AND_PARENT = (
    (ELBOWS, SHOULDERS), (WRISTS, ELBOWS), (KNEES, HIPS), (ANKLES, KNEES), (HEELS, ANKLES), (TOES, ANKLES),
)  # fmt: skip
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
        """From the hips and the point above the head on the circle around the body."""
        up = rim_px - hips_px
        return cls(hips_px, max(CROP_PER_RADIUS * float(np.linalg.norm(up)), SMALLEST_CROP_PX), _angle(up))

    def steadied(self, points_px: Array) -> "Crop":
        """Turned back towards the picture's up where the trunk points at the camera, as in the blocks from ahead.

        A network then only echoes the angle of the crop that it was given, and from frame to frame it would spin.
        """
        trunk = np.linalg.norm(neck(points_px) - pelvis(points_px)) * CROP_PER_RADIUS / self.side_px
        weight = np.interp(trunk, _FORESHORTENED, (0, 1))
        return replace(self, angle=_angle(np.array([np.sin(self.angle), 1 - np.cos(self.angle)]) * weight - [0, 1]))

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

    def is_near(self, other: "Crop", shift: float, growth: float) -> bool:
        return self.shift_to(other) < shift and abs(self.growth_to(other)) < growth


@dataclass(frozen=True)
class Person:
    points_px: Array
    """(17, 2), the project's skeleton."""
    score: Array
    """(17,), zero for a joint that the network lacks or missed, whose point only stands in for it."""
    confidence: float
    """That this is a person."""
    crop: Crop
    """The square around the body, centred on the hips and turned with the trunk."""
    depth_px: Array | None = None
    """This and the next two are one row of the fields of `View` with these names."""
    spread_px: Array | None = None
    extra_px: Array | None = None

    @classmethod
    def from_joints(cls, points_px: Array, score: Array, confidence: float, least_radius_px: float = 0.0) -> "Person":
        """For a model that does not say how large the body is. A NaN point is put on the joint that it hangs from."""
        points, given = points_px.copy(), np.isfinite(points_px[:, 0])
        for pair in (SHOULDERS, HIPS):
            points[pair] = np.where(given[pair, None], points[pair], points[pair[::-1]])
        for child, parent in _CHILD_AND_PARENT:
            points[child] = np.where(given[child, None], points[child], points[parent])
        points = np.where(np.isfinite(points), points, points_px[given].mean(0))
        hips = pelvis(points)
        trunk = neck(points) - hips
        reach = np.linalg.norm(_visible(points, score) - hips, axis=1).max()
        radius = max(_RADIUS_PER_REACH * reach, _RADIUS_PER_TRUNK * np.linalg.norm(trunk), least_radius_px)
        crop = Crop(hips, max(CROP_PER_RADIUS * float(radius), SMALLEST_CROP_PX), _angle(trunk))
        return cls(points, score, confidence, crop.steadied(points))

    def outside_px(self, point_px: Array) -> float:
        """How far a point is from the person's box."""
        low, high = self.box_px.reshape(2, 2)
        return float(np.linalg.norm(np.maximum(low - point_px, point_px - high).clip(0)))

    def moved_to(self, crop: Crop) -> "Person":
        """The same pose in another crop: a guess at the person on a frame nearby."""
        own, new = self.crop.to_picture((1, 1)), crop.to_picture((1, 1))
        in_crop = np.linalg.solve(own[:, :2], (self.points_px - own[:, 2]).T).T
        return Person(transform(new, in_crop), self.score, self.confidence, crop)

    @property
    def size_px(self) -> float:
        """About the standing height; less when crouched."""
        return _HEIGHT_PER_SIDE * self.crop.side_px

    @property
    def box_px(self) -> Array:
        """Left, top, right, bottom."""
        seen, margin_px = _visible(self.points_px, self.score), _BOX_MARGIN * self.size_px
        return np.concatenate([seen.min(0) - margin_px, seen.max(0) + margin_px])


def _angle(up: Array) -> float:
    return float(np.arctan2(up[0], -up[1]))


def _visible(points_px: Array, score: Array) -> Array:
    visible: Array = points_px[score >= min(_VISIBLE, score.max())]
    return visible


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
