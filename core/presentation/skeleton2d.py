"""The skeleton as lines over a picture."""

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import BONES, JOINTS

WIDTH_PER_SIDE = 0.01
WIDTH_RANGE_PX = (2.2, 3.6)
"""A bone's width, for each pixel of the shorter side of the room that it is drawn in, and its limits. By eye."""


def side_of(joint: int) -> str:
    """ "l", "r" or ""."""
    return JOINTS[joint][0] if "_" in JOINTS[joint] else ""


_BONES_BY_SIDE = {
    side: [(a, b) for a, b in BONES if (side_of(a) if side_of(a) == side_of(b) else "") == side]
    for side in ("", "r", "l")
}


def bone_lines(points_px: Array) -> dict[str, list[tuple[float, float, float, float]]]:
    """By side, in the order of drawing: x and y of both ends of each bone whose joints are known."""
    known, xy = np.isfinite(points_px.sum(-1)).tolist(), points_px.tolist()
    return {
        side: [(*xy[a], *xy[b]) for a, b in bones if known[a] and known[b]] for side, bones in _BONES_BY_SIDE.items()
    }


def bone_width_px(room_px: tuple[float, float]) -> float:
    return min(max(WIDTH_PER_SIDE * min(room_px), WIDTH_RANGE_PX[0]), WIDTH_RANGE_PX[1])
