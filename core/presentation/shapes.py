"""What the window and the exports paint over a picture: strokes and labels, placed in the room that shows it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from kinefuse.core.common.arrays import Array, dot
from kinefuse.core.presentation.view_overlay import ViewOverlay

WEDGE_OPACITY = 0.35
_SWEEP = np.linspace(0, 1, 12)


@dataclass(frozen=True)
class Stroke:
    points_px: Array
    """(N, 2) joined in order. All are finite."""
    colour: str
    """#rrggbb"""
    width_px: float = 2.4
    """An opaque stroke has a dark edge besides, to be seen on any background."""
    opacity: float = 1.0
    filled: bool = False
    """A polygon, without an outline."""
    dashed: bool = False


@dataclass(frozen=True)
class Label:
    """One line of plain text on a dark tag, which the painter keeps inside the room."""

    text: str
    at_px: tuple[float, float]
    colour: str
    anchor: tuple[float, float] = (0.5, 0.5)
    """The point of the tag, each from 0 to 1, that lies at `at_px`."""


Shape = Stroke | Label


@dataclass(frozen=True)
class Canvas:
    """One frame of a view, as `place_picture` has put it in a room."""

    overlay: ViewOverlay
    row: int
    room_px: tuple[float, float]
    scale: float
    shift: Array
    quarter_turns: int = 0
    """How the view is turned now."""

    def to_room(self, pixels: Array) -> Array:
        return pixels * self.scale + self.shift

    def to_picture(self, points_px: Array) -> Array:
        pixels: Array = (points_px - self.shift) / self.scale
        return pixels

    def holds(self, point_px: Array) -> bool:
        return bool((point_px >= 0).all() and (point_px <= self.room_px).all())


def ring(centre_px: Array, radius_px: float, points: int = 40) -> Array:
    circle: Array = centre_px + radius_px * _unit_ring(points)
    return circle


@cache
def _unit_ring(points: int) -> Array:
    around = np.linspace(0, 2 * np.pi, points + 1)
    return np.column_stack([np.cos(around), np.sin(around)])


def wedge(first_px: Array, corner_px: Array, second_px: Array, radius_px: float) -> tuple[Array, float]:
    """The corner and then the rim of the smaller angle between two arms, and that angle in degrees."""
    first, second = complex(*(first_px - corner_px)), complex(*(second_px - corner_px))
    sweep = float(np.angle(second * first.conjugate()))
    rim = min(radius_px, abs(first), abs(second)) * np.exp(1j * (np.angle(first) + sweep * _SWEEP))
    return corner_px + np.vstack([[0, 0], np.column_stack([rim.real, rim.imag])]), abs(float(np.degrees(sweep)))


def distance_to(line_px: Array, point_px: Array) -> float:
    """From a point to the nearest part of an (N, 2) line."""
    start, along = line_px[:-1], np.diff(line_px, axis=0)
    share = (dot(point_px - start, along) / dot(along, along).clip(1e-12)).clip(0, 1)
    return float(np.linalg.norm(start + share[:, None] * along - point_px, axis=1).min())
