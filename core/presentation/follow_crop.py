"""Cropping a view's pictures to follow the athlete. The constants were chosen by eye."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.presentation.sampling import rows_near
from kinefuse.core.skeleton import NOSE, SEGMENTS, SHOULDERS

CENTRE_SIGMA_S, SIZE_SIGMA_S = 0.12, 1.0
"""How quickly the crop follows the athlete's place and size."""
REACH_S = 3 * SIZE_SIGMA_S
LEAST_SIZE_PX = 16
MARGIN_ACROSS, MARGIN_DOWN = 0.07, 0.1
"""Around the athlete, as shares of their box's longer side."""
HEAD_PER_SEGMENT = 0.65
"""How far a helmet reaches from the nose, about 0.28 m, over the longest of trunk, thigh and shank in the picture.
That length stays when a skier crouches, as the box does not."""
_LONG_SEGMENTS = np.concatenate([SEGMENTS[name] for name in ("flank", "thigh", "shank")], 1)
MOST_MAGNIFICATION = 4.0

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in pixels."""


@dataclass(frozen=True)
class KeypointBoxes:
    """The box around the keypoints and the head, in each frame that has any."""

    time_s: Array
    """(N,)"""
    centres_px: Array
    """(2, N)"""
    sizes_px: Array
    """(2, N)"""

    @classmethod
    def of(cls, time_s: Array, points_px: Array) -> "KeypointBoxes":
        points = points_px.transpose(1, 2, 0).copy()
        reach = HEAD_PER_SEGMENT * np.fmax.reduce(np.hypot(*np.subtract(*points[_LONG_SEGMENTS]).swapaxes(0, 1)))
        # Seen from behind there may be no nose.
        head = np.where(np.isfinite(points[NOSE]), points[NOSE], points[SHOULDERS].mean(0) - [[0], [0.5]] * reach)
        points = np.concatenate([points, [head - reach, head + reach]])
        low, high = np.fmin.reduce(points), np.fmax.reduce(points)
        seen = np.isfinite(low).all(0)
        return cls(time_s[seen], ((low + high) / 2).compress(seen, 1), (high - low).compress(seen, 1))

    def steady_box(self, time_s: float) -> Box | None:
        """With its margins. None where the athlete has been out of sight for long."""
        rows = rows_near(self.time_s, time_s, REACH_S)
        if rows.start == rows.stop:
            return None
        apart_s = abs(self.time_s[rows] - time_s)
        weights = _nearness(apart_s, CENTRE_SIGMA_S)
        x, y = (self.centres_px[:, rows] @ weights / weights.sum()).tolist()
        # The largest extent nearby, fading with time, so that the zoom opens before a stride and does not pump.
        width, height = (
            (self.sizes_px[:, rows] * _nearness(apart_s, SIZE_SIGMA_S)).max(1, initial=LEAST_SIZE_PX).tolist()
        )
        side = max(width, height)
        across, down = width / 2 + MARGIN_ACROSS * side, height / 2 + MARGIN_DOWN * side
        # The steady centre lags behind a sudden turn, so the athlete pushes the box along rather than leave it.
        now = rows.start + int(apart_s.argmin())
        slack = ((across, down) - self.sizes_px[:, now] / 2).clip(0)
        x, y = np.clip((x, y), self.centres_px[:, now] - slack, self.centres_px[:, now] + slack).tolist()
        return x - across, y - down, x + across, y + down


def place_picture(
    size_px: tuple[int, int],
    room_px: tuple[float, float],
    box: Box | None,
    zoom: float = 1.0,
    pan_px: Array | float = 0.0,
) -> tuple[float, Array]:
    """The scale and the shift that take a picture's pixels to the room's, so that `box` (or all of it) just fits.

    `zoom` and `pan_px`, in the picture's pixels, come on top of that. The room is filled as far as the picture allows.
    """
    size, room = np.array(size_px, float), np.array(room_px, float)
    scale, centre = float((room / size).min()), size / 2
    if box is not None:
        first, last = np.reshape(box, (2, 2))
        scale, centre = max(scale, min(float((room / (last - first)).min()), MOST_MAGNIFICATION)), (first + last) / 2
    scale *= zoom
    spare = room - size * scale
    shift = np.clip(room / 2 - (centre + pan_px) * scale, np.minimum(spare, 0), 0)
    return scale, np.where(spare > 0, spare / 2, shift)


def _nearness(apart_s: Array, sigma_s: float) -> Array:
    """1 for the nearest sample, however far a gap has put it."""
    weights: Array = np.exp(-0.5 * ((apart_s - apart_s.min()) / sigma_s) ** 2)
    return weights
