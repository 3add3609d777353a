"""How the background moves: the trace of a camera's pan, tilt, roll and zoom.

Corners are followed from a key picture, not from frame to frame, so errors add up only when the key is renewed.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.video.changes import Changes
from kinefuse.core.video.picture import Picture

_SIDE = 480
# All are empirical choices. Distances are in pixels of the small picture.
_STILL = 0.3
_AGREES = 1.0
_RENEW_AFTER = 40
_FEWEST_CORNERS = 12
_STILL_CHECK_S = 0.1
_SHORTEST_STEP_S = 1 / 70
_SETTLE_S = 0.3
_FAST = 1.5
_CHANGED = 14
_WIDESPREAD = 8
"""Cells of the grid. Logos and captions burnt into the picture cover fewer."""
_GRID = 6
_TIME_SLACK = 0.95
"""So that a wait of exactly some frames does not take one more."""
_BLOB_GAP, _LOWEST_BLOB, _WIDEST_BLOB = (9, 7), 6, 3
"""The gaps closed within one moving thing, its least height, and its greatest width in heights."""
_MOST_CORNERS, _CORNER_QUALITY, _CORNER_SPACING, _CORNER_BLOCK = 150, 0.0003, 16, 5
_MARGIN = 8
"""Corners keep this far from the edge and from people."""
_FLOW_WINDOW, _FLOW_LEVELS = (15, 15), 3
_FEWEST_AGREEING, _KEY_HOLDS, _MOST_STUCK = 0.2, 0.6, 0.7
"""Shares of the corners: for a fit to count, for the key to be kept, and for a fast pan to have stopped."""
_PERSPECTIVE_RIDGE = 0.02
_SPREAD_PER_MEDIAN, _LEAST_SPREAD = 1.5, 0.05
"""The scale of the fit's Geman-McClure weights."""


@dataclass(frozen=True)
class _Key:
    grey: Array
    corners: Array


class BackgroundTracker:
    """Give it every picture in order. It looks at few of them while the camera stands still."""

    def __init__(self, times_s: Array, size_px: tuple[int, int]) -> None:
        self._times_s, self._size_px = times_s, size_px
        self._scale = min(1.0, _SIDE / max(size_px))
        self._radius = self._scale * max(size_px) / 2
        self._steps = np.full((len(times_s), 4), np.nan)
        self._steps[0] = 0
        self.cuts: list[int] = []
        """The rows where the picture changes abruptly: a cut, a flash, or something passing the lens."""
        self.changes = Changes(times_s)
        self.shift_px = np.zeros(2)
        """The sum of the known steps so far."""
        self._key: _Key | None = None
        self._from_key, self._last_step = np.eye(3), np.eye(3)
        self._row, self._grey = 0, np.zeros((0, 0), np.uint8)
        self._earlier_grey = self._grey
        self._moved_s = -np.inf
        self._anchor = np.eye(3)

    def add(self, picture: Picture, people_px: list[Array], force: bool = False) -> None:
        """`people_px` are boxes to keep out of. With `force` this picture is looked at whenever the last one was."""
        now_s = self._times_s[picture.index]
        self.changes.add(picture)
        force = force or picture.index == len(self._times_s) - 1 or self.changes.is_abrupt(picture.index)
        moving = now_s - self._moved_s < _SETTLE_S
        wait_s = _SHORTEST_STEP_S if moving or now_s < _STILL_CHECK_S else _STILL_CHECK_S
        if not (force or now_s - self._times_s[self._row] > _TIME_SLACK * wait_s):
            return
        grey = picture.grey(_SIDE)
        if self._key is None or not self._follow(self._key, grey, picture.index, people_px, moving):
            self._key = _Key(grey, self._corners(grey, people_px))
            self._from_key, self._anchor = np.eye(3), np.eye(3)
        self._row, self._earlier_grey, self._grey = picture.index, self._grey, grey

    def moving_boxes(self) -> list[Array]:
        """Whatever moved against the background in the last step, largest first. It may be too small to recognise."""
        grey = self._grey
        if self._earlier_grey.shape != grey.shape or self.cuts[-1:] == [self._row]:
            return []
        to_corner = np.array([[1, 0, grey.shape[1] / 2 - 0.5], [0, 1, grey.shape[0] / 2 - 0.5], [0, 0, 1]])
        step = to_corner @ self._last_step @ np.linalg.inv(to_corner)
        earlier = cv2.warpPerspective(
            self._earlier_grey, step, grey.shape[::-1], grey.copy(), borderMode=cv2.BORDER_TRANSPARENT
        )
        changed = (cv2.blur(cv2.absdiff(earlier, grey), (3, 3)) > _CHANGED).astype(np.uint8)
        closed = cv2.morphologyEx(changed, cv2.MORPH_CLOSE, np.ones(_BLOB_GAP, np.uint8))
        blobs = cv2.connectedComponentsWithStats(closed)[2]
        return [
            np.array([x, y, x + width, y + height]) / self._scale
            for x, y, width, height, _ in sorted(blobs[1:].tolist(), key=lambda blob: -blob[4])
            if height >= _LOWEST_BLOB and width < _WIDEST_BLOB * height
        ]

    def sway_px(self, a: int, b: int, row: int) -> Array:
        """How far the background is on `row` from where a steady pan through rows `a` and `b` would have it.

        Zero where that is not known.
        """
        first = min(a, b, row)
        path = np.cumsum([np.zeros(2), *self._steps[first + 1 : max(a, b, row) + 1, :2]], axis=0)
        (a_s, b_s, row_s), (at_a, at_b, at_row) = self._times_s[[a, b, row]], path[np.subtract([a, b, row], first)]
        sway: Array = np.nan_to_num(at_row - at_a - (at_b - at_a) * (row_s - a_s) / (b_s - a_s))
        return sway

    def shot_starts(self) -> list[int]:
        return [row for row in self.cuts if self.changes.is_lone(row)]

    def steps(self) -> Array:
        """(T, 4) as in `View.background_step`. A tremor that leads nowhere is no movement."""
        path = np.nancumsum(self._steps, axis=0) * [self._scale, self._scale, self._radius, self._radius]
        return self._steps * 0 + 0.0 if np.ptp(path, axis=0).max() < 4 * _STILL else self._steps

    def _follow(self, key: _Key, grey: Array, row: int, people_px: list[Array], moving: bool) -> bool:
        """Record the steps up to `row`. False where the key is worn out."""
        guess = self._last_step @ self._from_key
        found = self._match(key, grey, guess, people_px)
        if found is None:  # A jerk can outrun the corners; the whole picture's shift brings them near again.
            shift, _ = cv2.phaseCorrelate(self._grey.astype(np.float32), grey.astype(np.float32))
            jerk = np.array([[1, 0, shift[0]], [0, 1, shift[1]], [0, 0, 1]])
            found = self._match(key, grey, jerk @ self._from_key, people_px)
        if found is None:
            if self.changes.is_abrupt(row):
                self.cuts.append(row)
                self._last_step = np.eye(3)
            elif moving:
                self._moved_s = self._times_s[row]
            return False
        from_key, kept = found
        if self._distance(from_key, self._anchor) > _STILL:
            self._moved_s, self._anchor, moving = self._times_s[row], from_key, True
        if moving:
            self._last_step, self._from_key = from_key @ np.linalg.inv(self._from_key), from_key
        else:
            self._last_step = np.eye(3)
        step = self._at_centre(self._last_step)
        self._steps[self._row + 1 : row + 1] = step / (row - self._row)
        self.shift_px = self.shift_px + step[:2]
        return kept > _KEY_HOLDS and self._distance(from_key, np.eye(3)) < _RENEW_AFTER

    def _match(self, key: _Key, grey: Array, guess: Array, people_px: list[Array]) -> tuple[Array, float] | None:
        """The motion since the key, about the picture's centre, and the share of corners that agree with it."""
        if len(key.corners) < _FEWEST_CORNERS:
            return None
        centre = np.array(grey.shape[::-1]) / 2 - 0.5
        start = (_project(guess, key.corners - centre) + centre).astype(np.float32)
        moved, found, _ = cv2.calcOpticalFlowPyrLK(
            key.grey,
            grey,
            key.corners,
            start,
            winSize=_FLOW_WINDOW,
            maxLevel=_FLOW_LEVELS,
            flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
        )
        moved = moved.reshape(-1, 2)
        usable = found.ravel().astype(bool) & ((moved > 4) & (moved < 2 * centre - 4)).all(1)
        for box in people_px:
            usable &= ~((moved > box[:2] * self._scale) & (moved < box[2:] * self._scale)).all(1)
        stuck = usable & (np.linalg.norm(moved - key.corners, axis=1) < 2 * _STILL)
        was_fast = self._distance(self._last_step, np.eye(3)) > _FAST
        stuck_cells = _cells(key.corners[stuck], grey)
        # In a fast pan, corners on lines that run along it seem stuck too, but never most corners.
        stands = stuck_cells >= _WIDESPREAD and (stuck.mean() > _MOST_STUCK or not was_fast)
        for chosen in (usable,) if stands else (usable & ~stuck, usable):
            fit = _fit(key.corners[chosen] - centre, moved[chosen] - centre, self._radius)
            spread = 0 if fit is None else _cells(key.corners[chosen][fit[1]], grey)
            if fit and (chosen is usable or spread > (3 if was_fast else max(stuck_cells, 3))):
                return fit[0], fit[1].sum() / len(key.corners)
            if was_fast:
                break  # A fast pan does not stop dead, so what is stuck is burnt in.
        return None

    def _corners(self, grey: Array, people_px: list[Array]) -> Array:
        mask = np.zeros(grey.shape, np.uint8)
        mask[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN] = 1
        for box in people_px:
            left, top, right, bottom = (box * self._scale + np.repeat([-_MARGIN, _MARGIN], 2)).clip(0).astype(int)
            mask[top:bottom, left:right] = 0
        corners = cv2.goodFeaturesToTrack(
            grey, _MOST_CORNERS, _CORNER_QUALITY, _CORNER_SPACING, mask=mask, blockSize=_CORNER_BLOCK
        )
        return np.zeros((0, 2), np.float32) if corners is None else corners.reshape(-1, 2)

    def _distance(self, a: Array, b: Array) -> float:
        ring = 0.5 * self._radius * np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])
        return float(np.linalg.norm(_project(a, ring) - _project(b, ring), axis=1).max())

    def _at_centre(self, motion: Array) -> Array:
        motion = motion / motion[2, 2]
        local = motion[:2, :2] - np.outer(motion[:2, 2], motion[2, :2])
        cos, sin = np.trace(local) / 2, (local[1, 0] - local[0, 1]) / 2
        return np.array([*motion[:2, 2] / self._scale, np.arctan2(sin, cos), np.log(np.hypot(cos, sin))])


def _project(motion: Array, points: Array) -> Array:
    moved = points @ motion[:, :2].T + motion[:, 2]
    projected: Array = moved[:, :2] / moved[:, 2:]
    return projected


def _fit(before: Array, after: Array, radius: float) -> tuple[Array, Array] | None:
    """A shift, turn and zoom, with the two perspective terms that a small rotation of the camera adds.

    Also which corners agree with it.
    """
    if len(before) < _FEWEST_CORNERS:
        return None
    _, inliers = cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=_AGREES, refineIters=0)
    if inliers is None or inliers.sum() < max(_FEWEST_CORNERS, _FEWEST_AGREEING * len(before)):
        return None
    (x, y), (u, v), one = before.T / radius, after.T / radius, np.ones(len(before))
    design = np.stack([[x, -y, one, 0 * one, -u * x, -u * y], [y, x, 0 * one, one, -v * x, -v * y]]).transpose(2, 0, 1)
    weight = inliers.ravel().astype(float)
    for _ in range(4):
        normal = np.einsum("n,nij,nik->jk", weight, design, design) + _PERSPECTIVE_RIDGE * np.diag([0, 0, 0, 0, 1, 1])
        a, b, dx, dy, g, h = np.linalg.solve(normal, np.einsum("n,nij,ni->j", weight, design, after / radius))
        motion = np.array([[a, -b, dx * radius], [b, a, dy * radius], [g / radius, h / radius, 1]])
        error = np.linalg.norm(_project(motion, before) - after, axis=1)
        spread = max(_SPREAD_PER_MEDIAN * float(np.median(error[weight > 0])), _LEAST_SPREAD)
        weight = (error < max(2 * _AGREES, spread)) / (1 + (error / spread) ** 2) ** 2
    return motion, error < _AGREES


def _cells(points: Array, grey: Array) -> int:
    return len(np.unique((_GRID * points / grey.shape[::-1]).astype(int) @ [1, _GRID]))
