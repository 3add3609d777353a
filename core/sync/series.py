"""One view's keypoints as a function of time."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kinefuse.core.common.arrays import Array, bridge, smooth
from kinefuse.core.common.time_map import even_time_s, slowest
from kinefuse.core.pose2d.framing import apparent_height
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import SlowMotion, ViewSettings
from kinefuse.core.skeleton import SHOULDERS, STANDARD_HEIGHT_M, WRISTS

DEPTH, SPREAD, POINTER = 0, 1, slice(2, 4)
"""The cues. A wrist's pointer goes to its knuckles, and a shoulder's from the eye to the ear on its side."""
_MARGIN_FRAMES = 16


@dataclass(frozen=True)
class KeypointSeries:
    view: View
    time_scale: float
    """Seconds of this track for each second of `view.time_s`."""
    points: Array
    """(T, 17, 2) from the picture's centre, in units of its long side."""
    score: Array
    cues: Array
    """(T, 17, 4) what else the detector said of each joint, in the same unit; NaN where it said nothing."""
    sigma_m: Array
    """(T, 17) the error of `points` on each axis: the detector's word, until the lifter has repaired them."""
    slow_motion: tuple[SlowMotion, ...] = ()
    mirrored: bool = False
    """The file's picture is a mirror image. `view` and all else here have been turned back."""
    row_of_frame: Array | None = None
    """For each frame of the file, the row that has its picture. None where every frame has a row."""

    @classmethod
    def of(cls, view: View, settings: ViewSettings) -> "KeypointSeries":
        """As detected. What the coach placed comes in once the sides are settled, through `with_placed`."""
        rate_hz = settings.capture_fps
        scale = slowest(settings.slow_motion) / (rate_hz * np.median(np.diff(view.time_s))) if rate_hz else 1.0
        detected = np.dstack([view.points_px, view.score]) if view.beneath is None else view.beneath
        points = _from_pixels(detected[..., :2], view)
        found = np.isfinite(points).all(-1) & ~(detected[..., 2] <= 0)
        score = np.where(found, np.nan_to_num(detected[..., 2], nan=1.0), np.nan)
        return cls(
            view,
            float(scale),
            np.where(found[..., None], points, np.nan),
            score,
            _cues(view),
            np.full(score.shape, view.noise.random_m),
            settings.slow_motion or (),
        )

    def with_placed(self) -> "KeypointSeries":
        points = np.where(self.placed[..., None], _from_pixels(self.view.points_px, self.view), self.points)
        return replace(self, points=points, score=np.where(self.placed, 1, self.score))

    @property
    def placed(self) -> Array:
        """(T, 17)"""
        return np.zeros(self.score.shape, bool) if self.view.placed is None else self.view.placed

    @property
    def name(self) -> str:
        return self.view.name

    @cached_property
    def time_s(self) -> Array:
        return even_time_s(self.view.time_s, self.slow_motion) * self.time_scale

    def frame_time_s(self, frame: int) -> float:
        """When this frame of the file was taken, or the nearest that there is."""
        rows = np.arange(len(self.time_s)) if self.row_of_frame is None else self.row_of_frame
        return float(self.time_s[rows.take(frame, mode="clip")])

    @cached_property
    def interval_s(self) -> float:
        return float(np.median(np.diff(self.time_s)))

    @cached_property
    def seen(self) -> Array:
        """(T,) the frames that show most of the athlete."""
        seen: Array = np.isfinite(self.score).sum(1) >= 7
        return seen

    @cached_property
    def span_s(self) -> tuple[float, float]:
        """From the first sight of the athlete to the last."""
        return float(self.time_s[self.seen][0]), float(self.time_s[self.seen][-1])

    @cached_property
    def metres(self) -> Array:
        """(T,) roughly what one unit of `points` is at the athlete, going by the least foreshortened segments."""
        size = smooth(bridge(np.log(apparent_height(self.points).clip(1e-4))), 0.1 / self.interval_s)
        metres: Array = STANDARD_HEIGHT_M / np.exp(np.nan_to_num(size))
        return metres

    @property
    def points_m(self) -> Array:
        points: Array = self.points * self.metres[:, None, None]
        return points

    def to_pixels(self, points: Array) -> Array:
        """In the picture that the file shows, mirrored or not."""
        return self.as_displayed(points * max(self.view.size_px) + np.array(self.view.size_px) / 2)

    def from_pixels(self, points_px: Array) -> Array:
        return _from_pixels(self.as_displayed(points_px), self.view)

    def as_displayed(self, points_px: Array) -> Array:
        """Between the picture of `view` and the one that the file shows, either way."""
        return points_px * [-1, 1] + [self.view.size_px[0], 0] if self.mirrored else points_px

    def reordered(self, rows: Array | slice, order: Array) -> "KeypointSeries":
        """With the joints of the chosen rows put in another order."""
        points, score, cues = self.points.copy(), self.score.copy(), self.cues.copy()
        for values in (points, score, cues):
            values[rows] = values[rows][:, order]
        return replace(self, points=points, score=score, cues=cues)

    def sample(self, values: Array, at_s: Array) -> Array:
        """`resample`, of only the frames around the given times."""
        first, last = np.searchsorted(self.time_s, [at_s.min(), at_s.max()])
        near = slice(max(first - _MARGIN_FRAMES, 0), last + _MARGIN_FRAMES)
        return resample(self.time_s[near], values[near], at_s)


def _cues(view: View) -> Array:
    cues = np.full((*view.score.shape, 4), np.nan, np.float32)
    for channel, values in ((DEPTH, view.depth_px), (SPREAD, view.spread_px)):
        if values is not None:
            cues[..., channel] = values
    if view.extra_px is not None:
        eyes, ears, indexes, pinkies = np.split(view.extra_px, 4, axis=1)
        cues[..., POINTER] = 0
        cues[:, SHOULDERS, POINTER] = ears - eyes
        cues[:, WRISTS, POINTER] = (indexes + pinkies) / 2 - view.points_px[:, WRISTS]
    return cues / max(view.size_px)


def _from_pixels(points_px: Array, view: View) -> Array:
    points: Array = (points_px - np.array(view.size_px) / 2) / max(view.size_px)
    return points


def resample(time_s: Array, values: Array, at_s: Array) -> Array:
    """Cubic interpolation along axis 0 that never reaches across a gap: NaN there, and outside the times.

    A straight line between the frames of a sprint would shorten the limbs and flatten the peaks.
    """
    steps = np.diff(time_s)
    usual = float(np.median(steps))
    shape = (-1, *[1] * (values.ndim - 1))
    chord = np.diff(values, axis=0) / np.where(steps > max(3.5 * usual, 0.1), np.nan, steps).reshape(shape)
    edge = np.full_like(chord[:1], np.nan)
    before, after = np.concatenate([edge, chord]), np.concatenate([chord, edge])
    slope = np.where(np.isnan(before), after, np.where(np.isnan(after), before, (before + after) / 2))
    left = (np.searchsorted(time_s, at_s) - 1).clip(0, len(steps) - 1)
    share = (at_s - time_s[left]) / steps[left]
    u, step = (x.reshape(shape).astype(values.dtype) for x in (share, steps[left]))
    straight = chord[left].astype(values.dtype)
    bend = (1 - u) * (slope[left].astype(values.dtype) - straight) - u * (
        slope[left + 1].astype(values.dtype) - straight
    )
    result: Array = values[left] + u * step * (straight + (1 - u) * bend)
    result[(share < 0) | (share > 1)] = np.nan
    nearest = left + (share > 0.5)
    on_frame = np.abs(at_s - time_s[nearest]) < 0.02 * usual
    result[on_frame] = values[nearest[on_frame]]
    return result
