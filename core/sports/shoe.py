"""The lowest pixels of a shoe, in pictures of a patch of ground. Lengths are in those pictures' pixels.

A pixel is shoe as far as its colour is nearer to the shoe's colours than to the empty ground's, lit or in shadow.
"""

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array

PIXELS_PER_LEG = 120
"""The patches' scale: about 7 mm a pixel."""

# All are empirical choices.
_SHADOW = (0.4, 1.1)
"""The ground's brightness in a shadow and in a flicker, as a share of its usual one."""
_LEAST_CONTRAST = 18.0
"""In 8-bit RGB: a colour nearer than this to the ground's may be the ground's, after compression."""
_COLOURS = 5
_LEAST_SHOWN = 0.25
"""The share of the skeleton's foot that must stand out from the ground."""
_REACH = 0.2 * PIXELS_PER_LEG
"""How far the shoe may reach beyond the skeleton's foot."""
_HIDING = 0.09 * PIXELS_PER_LEG
"""How near the other leg's bones may come to a pixel before it may be that leg's."""
_SOLE_WIDTH = 3
"""Anything narrower is a lace or a speck."""


def sole_rows(patches: Array, ground: Array, foot: Array, other_leg: Array) -> Array:
    """(N,) how far down each of (N, H, W, 3) patches the shoe reaches; NaN where that is not clear.

    `ground` is the patch with no foot in it. `foot` is (N, 3, 2) ankle, heel and toe, and `other_leg` is (N, 4, 2)
    the other side's knee and the same.
    """
    cores = np.stack([_drawn(ground.shape[:2], points) for points in foot])
    nearness = np.stack([cv2.distanceTransform(1 - core, cv2.DIST_L2, 3) for core in cores])
    near = nearness < _REACH
    pixels, behind = patches[near].astype(np.float32), np.broadcast_to(ground, patches.shape)[near]
    from_ground = _from_ground(pixels, behind)
    own = (from_ground > _LEAST_CONTRAST) & (cores[near] > 0)
    if own.sum() <= max(_LEAST_SHOWN * cores.sum(), _COLOURS):
        return np.full(len(patches), np.nan)
    from_shoe = np.min([np.linalg.norm(pixels - colour, axis=1) for colour in _palette(pixels[own])], axis=0)
    shoe = np.zeros(near.shape, np.float32)
    shoe[near] = from_ground / np.maximum(from_ground + from_shoe, _LEAST_CONTRAST)
    return np.array([_lowest(*each) for each in zip(shoe, cores, nearness, other_leg, strict=True)])


def _drawn(shape: tuple[int, ...], points: Array) -> Array:
    mask = np.zeros(shape, np.uint8)
    corners = points.astype(np.int32)
    cv2.fillConvexPoly(mask, corners[-3:], (1,))
    cv2.polylines(mask, [corners], False, (1,), 3)
    return mask


def _from_ground(pixels: Array, ground: Array) -> Array:
    """How far (N, 3) colours are from the ground's own, in any light."""
    light = ((pixels * ground).sum(1) / np.square(ground).sum(1).clip(1)).clip(*_SHADOW)
    distance: Array = np.linalg.norm(pixels - light[:, None] * ground, axis=1)
    return distance


def _palette(pixels: Array) -> Array:
    """By k-means, which starts from bands of brightness so that it has no chance in it."""
    labels = (np.argsort(np.argsort(pixels.sum(1))) * _COLOURS // len(pixels)).astype(np.int32)[:, None]
    colours: Array = cv2.kmeans(
        pixels, _COLOURS, labels, (cv2.TERM_CRITERIA_MAX_ITER, 4, 0), 1, cv2.KMEANS_USE_INITIAL_LABELS
    )[2]
    return colours


def _lowest(shoe: Array, core: Array, nearness: Array, other_leg: Array) -> float:
    """Where the piece of shoe that fills most of the skeleton's foot ends, between two rows."""
    shoe = cv2.blur(shoe, (_SOLE_WIDTH, _SOLE_WIDTH))
    pieces = cv2.connectedComponents((shoe > 0.5).astype(np.uint8))[1]
    filled = np.bincount(pieces[core > 0], minlength=2)[1:]
    if filled.max() <= _LEAST_SHOWN * core.sum():
        return np.nan
    piece = pieces == filled.argmax() + 1
    row = int(np.flatnonzero(piece.any(1))[-1])
    columns = np.flatnonzero(piece[row])
    from_other = cv2.distanceTransform(1 - _drawn(core.shape, other_leg), cv2.DIST_L2, 3)[row, columns].min()
    if row + 1 == len(shoe) or nearness[row, columns].max() > _REACH - _SOLE_WIDTH or from_other < _HIDING:
        return np.nan
    inside, outside = shoe[row, columns], shoe[row + 1, columns]
    return row + float(((inside - 0.5) / (inside - outside)).max())
