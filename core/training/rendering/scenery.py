"""Ground, surroundings and light, made from random shapes. Every range is an empirical choice."""

from dataclasses import dataclass

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.training.rendering.avatar import random_colour

_GROUNDS = np.array([[0.62, 0.27, 0.2], [0.2, 0.35, 0.6], [0.3, 0.45, 0.2], [0.45, 0.45, 0.45], [0.72, 0.58, 0.4]])
"""Red and blue tracks, grass, asphalt and wood."""
_SNOW = np.array([0.9, 0.92, 0.97])


@dataclass(frozen=True)
class Scenery:
    ground: Array
    """uint8 RGB, tiled over the ground."""
    ground_tile_m: float
    wall: Array
    """uint8 RGB, tiled round a cylinder that encloses the athlete and the cameras. Its first row is on the ground."""
    wall_height_m: float
    lane_m: float
    """The spacing of lines along X; zero for none."""
    to_sun: Array
    sun: Array
    """Linear RGB, as are the sky's and the ground's light."""
    sky: Array
    bounce: Array
    shadow_blur: float
    """In texels of the shadow map."""


def random_scenery(rng: np.random.Generator, snow: bool = False) -> Scenery:
    usual = _GROUNDS[rng.integers(len(_GROUNDS))] * rng.uniform(0.7, 1.2)
    floor = _SNOW * rng.uniform(0.8, 1) if snow else (usual if rng.random() < 0.6 else random_colour(rng, 0.25))
    ground = _grained(_dead_leaves(rng, (512, 512), floor, 40, rng.uniform(0, 0.06 if snow else 0.25)), rng)
    backing = floor if snow else 0.5 * random_colour(rng, 0.1) + rng.uniform(0.1, 0.45)
    count = int(rng.uniform(10, 120) if snow else rng.uniform(60, 700))
    wall = _grained(_dead_leaves(rng, (384, 1536), backing, count, rng.uniform(0.5, 1)), rng)
    bearing, elevation = rng.uniform(0, 2 * np.pi), np.radians(rng.uniform(30, 80))
    direct, warmth = rng.uniform(0.15, 0.85), np.exp(rng.normal(0.03, 0.07) * np.array([1, 0, -1]))
    strength = rng.uniform(0.9, 1.6)
    return Scenery(
        ground=ground,
        ground_tile_m=rng.uniform(3, 8),
        wall=wall,
        wall_height_m=rng.uniform(4, 9),
        lane_m=0.0 if snow or rng.random() < 0.5 else rng.uniform(0.9, 1.6),
        to_sun=unit(np.array([np.cos(bearing), np.sin(bearing), np.tan(elevation)])),
        sun=strength * direct * warmth,
        sky=strength * (1 - 0.75 * direct) / warmth**0.5,
        bounce=strength * (0.15 + 0.55 * floor**2),
        shadow_blur=rng.uniform(0.7, 2) + 5 * (0.85 - direct),
    )


def _dead_leaves(rng: np.random.Generator, size: tuple[int, int], base: Array, count: int, contrast: float) -> Array:
    """Overlapping shapes of all sizes, which have the statistics of photographs (Lee, Mumford and Huang 2001)."""
    picture = np.full((*size, 3), 255 * base.clip(0, 1), np.uint8)
    for radius in np.sort(4 / rng.uniform(0.03, 1, count))[::-1]:
        colour = (255 * (base + contrast * rng.uniform(0.3, 1) * (random_colour(rng) - base))).tolist()
        centre = np.array([rng.uniform(0, size[1]), size[0] * rng.random() ** (1.5 if size[0] < size[1] else 1)])
        half, kind = radius * np.exp(rng.normal(0, 0.7, 2)), rng.random()
        start, stop = (centre - half).astype(int).tolist(), (centre + half).astype(int).tolist()
        if kind < 0.5:
            cv2.rectangle(picture, start, stop, colour, -1 if kind < 0.4 else 2)
        elif kind < 0.75:
            axes = half.astype(int).tolist()
            cv2.ellipse(picture, centre.astype(int).tolist(), axes, rng.uniform(0, 180), 0, 360, colour, -1)
        else:
            reach = 4 * radius * np.array([[0, 1], [1, 0], rng.normal(0, 0.7, 2)][rng.integers(3)])
            start, stop = (centre - reach).astype(int).tolist(), (centre + reach).astype(int).tolist()
            cv2.line(picture, start, stop, colour, int(rng.integers(1, 6)), cv2.LINE_AA)
    return picture


def _grained(picture: Array, rng: np.random.Generator) -> Array:
    shade = 1 + rng.uniform(0.01, 0.09) * fractal_noise(rng, picture.shape[:2])
    grained: Array = (picture * shade[..., None]).clip(0, 255).astype(np.uint8)
    return grained


def fractal_noise(rng: np.random.Generator, size: tuple[int, ...], cells: tuple[int, ...] = (2, 6, 20, 64)) -> Array:
    """Of about unit size, with detail at each of `cells` pixels."""
    octaves = [rng.standard_normal((size[0] // cell, size[1] // cell), np.float32) for cell in cells]
    enlarged = [cv2.resize(octave, size[::-1], interpolation=cv2.INTER_CUBIC) for octave in octaves]
    noise: Array = np.sum(enlarged, 0) / len(cells) ** 0.5
    return noise
