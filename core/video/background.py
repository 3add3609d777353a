"""How the background moves: the trace of a camera's pan, tilt, roll and zoom.

Corners are followed from a key picture, not from frame to frame, so errors add up only when the key is renewed.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from kinefuse.core.arrays import Array
from kinefuse.core.video.picture import Picture

_SIDE = 480
# Distances are in pixels of the small picture.
_STILL = 0.3
_AGREES = 1.0
_RENEW_AFTER = 40
_FEWEST_CORNERS = 12
_STILL_CHECK_S = 0.1
_SHORTEST_STEP_S = 1 / 70
_SETTLE_S = 0.3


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
        """The first row of each new shot."""
        self.shift_px = np.zeros(2)
        """The sum of the known steps so far."""
        self._key: _Key | None = None
        self._from_key, self._last_step = np.eye(3), np.eye(3)
        self._row, self._grey = 0, np.zeros((0, 0), np.uint8)
        self._moved_s = -np.inf
        self._anchor = np.eye(3)

    def add(self, picture: Picture, people_px: list[Array], force: bool = False) -> None:
        """`people_px` are boxes to keep out of. With `force` this picture is looked at whenever the last one was."""
        now_s = self._times_s[picture.index]
        moving = now_s - self._moved_s < _SETTLE_S
        wait_s = _SHORTEST_STEP_S if moving or now_s < _STILL_CHECK_S else _STILL_CHECK_S
        if not (force or picture.index == len(self._times_s) - 1 or now_s - self._times_s[self._row] > 0.95 * wait_s):
            return
        grey = picture.grey(_SIDE)
        if self._key is None or not self._follow(self._key, grey, picture.index, people_px, moving):
            self._key = _Key(grey, self._corners(grey, people_px))
            self._from_key, self._anchor = np.eye(3), np.eye(3)
        self._row, self._grey = picture.index, grey

    def steps(self) -> Array:
        """(T, 4) as in `View.background_step`. A tremor that leads nowhere is no movement."""
        path = np.nancumsum(self._steps, axis=0) * [self._scale, self._scale, self._radius, self._radius]
        return self._steps * 0 + 0.0 if np.ptp(path, axis=0).max() < 4 * _STILL else self._steps

    def _follow(self, key: _Key, grey: Array, row: int, people_px: list[Array], moving: bool) -> bool:
        """Record the steps up to `row`. False where the key is worn out."""
        guess = (self._last_step if moving else np.eye(3)) @ self._from_key
        found = self._match(key, grey, guess, people_px)
        if found is None:  # A jerk can outrun the corners; the whole picture's shift brings them near again.
            shift, _ = cv2.phaseCorrelate(self._grey.astype(np.float32), grey.astype(np.float32))
            jerk = np.array([[1, 0, shift[0]], [0, 1, shift[1]], [0, 0, 1]])
            found = self._match(key, grey, jerk @ self._from_key, people_px)
        if found is None:
            if _is_cut(self._grey, grey):
                self.cuts.append(row)
            self._last_step = np.eye(3)
            return False
        from_key, kept = found
        if self._distance(from_key, self._anchor) > _STILL:
            self._moved_s, self._anchor, moving = self._times_s[row], from_key, True
        if moving:
            self._last_step, self._from_key = from_key @ np.linalg.inv(self._from_key), from_key
        step = self._at_centre(self._last_step) if moving else np.zeros(4)
        self._steps[self._row + 1 : row + 1] = step / (row - self._row)
        self.shift_px = self.shift_px + step[:2]
        return kept > 0.6 and self._distance(from_key, np.eye(3)) < _RENEW_AFTER

    def _match(self, key: _Key, grey: Array, guess: Array, people_px: list[Array]) -> tuple[Array, float] | None:
        """The motion since the key, about the picture's centre, and the share of corners that agree with it."""
        if len(key.corners) < _FEWEST_CORNERS:
            return None
        centre = np.array(grey.shape[::-1]) / 2 - 0.5
        start = (_project(guess, key.corners - centre) + centre).astype(np.float32)
        moved, found, _ = cv2.calcOpticalFlowPyrLK(
            key.grey, grey, key.corners, start, winSize=(15, 15), maxLevel=3, flags=cv2.OPTFLOW_USE_INITIAL_FLOW
        )
        moved = moved.reshape(-1, 2)
        usable = found.ravel().astype(bool) & ((moved > 4) & (moved < 2 * centre - 4)).all(1)
        for box in people_px:
            usable &= ~((moved > box[:2] * self._scale) & (moved < box[2:] * self._scale)).all(1)
        fit = _fit(key.corners[usable] - centre, moved[usable] - centre, self._radius)
        return None if fit is None else (fit[0], fit[1] / len(key.corners))

    def _corners(self, grey: Array, people_px: list[Array]) -> Array:
        mask = np.zeros(grey.shape, np.uint8)
        mask[8:-8, 8:-8] = 1
        for box in people_px:
            left, top, right, bottom = (box * self._scale + [-8, -8, 8, 8]).clip(0).astype(int)
            mask[top:bottom, left:right] = 0
        corners = cv2.goodFeaturesToTrack(grey, 150, 0.002, 16, mask=mask, blockSize=5)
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


def _fit(before: Array, after: Array, radius: float) -> tuple[Array, int] | None:
    """A shift, turn and zoom, with the two perspective terms that a small rotation of the camera adds."""
    if len(before) < _FEWEST_CORNERS:
        return None
    _, inliers = cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=_AGREES, refineIters=0)
    if inliers is None or inliers.sum() < max(_FEWEST_CORNERS, 0.25 * len(before)):
        return None
    (x, y), (u, v), one = before.T / radius, after.T / radius, np.ones(len(before))
    design = np.stack([[x, -y, one, 0 * one, -u * x, -u * y], [y, x, 0 * one, one, -v * x, -v * y]]).transpose(2, 0, 1)
    weight = inliers.ravel().astype(float)
    for _ in range(4):
        normal = np.einsum("n,nij,nik->jk", weight, design, design) + np.diag([0, 0, 0, 0, 0.02, 0.02])
        a, b, dx, dy, g, h = np.linalg.solve(normal, np.einsum("n,nij,ni->j", weight, design, after / radius))
        motion = np.array([[a, -b, dx * radius], [b, a, dy * radius], [g / radius, h / radius, 1]])
        error = np.linalg.norm(_project(motion, before) - after, axis=1)
        spread = max(1.5 * float(np.median(error[weight > 0])), 0.05)
        weight = (error < max(2 * _AGREES, spread)) / (1 + (error / spread) ** 2) ** 2
    return motion, int((error < _AGREES).sum())


def _is_cut(before: Array, after: Array) -> bool:
    """Whether two pictures that share no corners also differ in their broad layout."""
    a, b = (cv2.resize(grey, (12, 12), interpolation=cv2.INTER_AREA).astype(float).ravel() for grey in (before, after))
    a, b = a - a.mean(), b - b.mean()
    return bool(np.abs(a - b).mean() > 8 and a @ b < 0.6 * np.linalg.norm(a) * np.linalg.norm(b) + 1)
