"""One camera on the take's clock, with all that is drawn over its pictures."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.view import View
from kinefuse.core.presentation.arcs import arc_at
from kinefuse.core.presentation.follow_crop import Box, KeypointBoxes
from kinefuse.core.presentation.panning import Panning
from kinefuse.core.presentation.sampling import between, nearest, row_at
from kinefuse.core.settings import Span
from kinefuse.core.skeleton import JOINTS, pelvis
from kinefuse.core.video import FrameReader
from kinefuse.core.world.result import Motion, ViewResult

OTHERS_REACH_S = 0.75
"""Other people's boxes are shown this long before and after the frame that they were found in."""
ATHLETE_MARGIN = 0.12
"""Around the athlete's keypoints, as a share of their box's longer side."""
EMPTY_SPAN_S, EMPTY_FRAME_S = (0.0, 1.0), 1 / 60
"""The clock of a take of which nothing is known yet."""
MILLISECONDS_FROM_HZ = 100
"""Frames that come faster than this would share a time that is written in hundredths."""
_LEAST_JOINTS = 6
"""An affine camera needs four."""
_NEAREST_M2, _BODY_M2 = 1e-4, 1.0
"""Bound the weight of the nearest joint: at an arc's corner, and where the whole body counts alike."""
_RIDGE = 1e-6 * np.eye(4)


@dataclass(frozen=True)
class ViewOverlay:
    name: str
    size_px: tuple[int, int]
    time_s: Array
    """(N,) when each frame was taken, on the take's clock."""
    file_time_s: Array
    detected: View | None = None
    corrected: View | None = None
    fit: ViewResult | None = None
    motion: Motion | None = None
    clock_refused: bool = False
    """Whether the movement says that the times are not the real ones."""

    @classmethod
    def of(cls, detected: View, corrected: View | None, shown: Analysis | None) -> "ViewOverlay":
        fit = _fit_of(detected.name, shown)
        file_time_s = detected.time_s if detected.file_time_s is None else detected.file_time_s
        time_s, motion = _take_time_s(detected.time_s, fit), shown.reconstruction.motion if shown else None
        refused = bool(shown and shown.performance.clock_refused)
        return cls(detected.name, detected.size_px, time_s, file_time_s, detected, corrected, fit, motion, refused)

    @property
    def start_s(self) -> float:
        """When the view's own clock began, on the take's."""
        first_s = (
            self.fit.take_time_s(self.detected.time_s[:1])[0] - self.fit.offset_s if self.fit and self.detected else 0
        )
        return float(self.time_s[0] - first_s)

    @property
    def rate_hz(self) -> float:
        """At which the frames were taken, on average."""
        return max(len(self.time_s) - 1, 1) / (float(self.time_s[-1] - self.time_s[0]) or 1.0)

    @property
    def time_decimals(self) -> int:
        return 3 if self.rate_hz > MILLISECONDS_FROM_HZ else 2

    def row_at(self, time_s: float) -> int | None:
        return row_at(self.time_s, time_s)

    def frame_in(self, reader: FrameReader, row: int) -> int:
        """The index of this row's frame in the file, which may hold more frames than were analysed."""
        return nearest(reader.times_s, float(self.file_time_s[row]))

    def rows_between(self, start_s: float, stop_s: float) -> tuple[int, int] | None:
        """The first and last frame of a stretch of the take, if the view has any there."""
        if stop_s < self.time_s[0] or start_s > self.time_s[-1]:
            return None
        return nearest(self.time_s, start_s), nearest(self.time_s, stop_s)

    def keypoints(self, row: int) -> Array:
        return np.full((len(JOINTS), 2), np.nan) if self.corrected is None else self.corrected.points_px[row]

    def placed(self, row: int) -> Array:
        """(17,) which keypoints the coach put there."""
        placed = None if self.corrected is None else self.corrected.placed
        return np.zeros(len(JOINTS), bool) if placed is None else placed[row]

    def refined(self, row: int) -> Array:
        """The final skeleton at the very moment of this frame, which may lie between the result's samples."""
        if self.fit is None or self.motion is None:
            return np.full((len(JOINTS), 2), np.nan)
        return between(self.motion.time_s, self.fit.projected_px, self.result_time_s(row))

    def skeleton(self, row: int) -> Array:
        """The final one, or the keypoints until there is a result."""
        return self.refined(row) if self.fit else self.keypoints(row)

    def as_corrected(self, row: int) -> Array:
        """The final skeleton with the joints that the coach has placed or swapped, until the result has followed."""
        given = None if self.corrected is None else self.corrected.sides_given
        points, by_hand = self.keypoints(row), self.placed(row) | (False if given is None else given[row])
        return np.where(by_hand[:, None] & np.isfinite(points), points, self.refined(row))

    def result_time_s(self, row: int) -> float:
        """Where the result has this frame. It differs from `time_s` only until a nudged offset is analysed."""
        if self.fit is None or self.detected is None:
            return float(self.time_s[row])
        return float(_take_time_s(self.detected.time_s[row], self.fit))

    def joints_m(self, row: int) -> Array:
        """(17, 3) the result at the very moment of this frame."""
        if self.motion is None:
            return np.full((len(JOINTS), 3), np.nan)
        return between(self.motion.time_s, self.motion.joints_m, self.result_time_s(row))

    def joint_path(self, joint: int, rows: Array) -> Array:
        """(N, 2) where the skeleton that is drawn has this joint in each of these frames."""
        if self.fit is None or self.motion is None or self.detected is None:
            return np.full((len(rows), 2), np.nan) if self.corrected is None else self.corrected.points_px[rows, joint]
        time_s = self.fit.take_time_s(self.detected.time_s[rows])
        near = slice(max(nearest(self.motion.time_s, time_s[0]) - 1, 0), nearest(self.motion.time_s, time_s[-1]) + 2)
        path = self.fit.projected_px[near, joint]
        return np.column_stack([np.interp(time_s, self.motion.time_s[near], axis, np.nan, np.nan) for axis in path.T])

    def seen(self, row: int, points_m: Array) -> Array:
        """(N, 3) points on or near the athlete, as this camera sees them."""
        joints = self.joints_m(row)
        return _seen_like(points_m, pelvis(joints), joints, self.refined(row), _BODY_M2)

    def arcs(self, row: int, degrees: dict[str, float]) -> list[Array | None]:
        """For each named 3D angle, (K, 2) its corner and then its arc, as this camera sees them."""
        joints, pixels = self.joints_m(row), self.refined(row)
        arcs = [arc_at(name, joints, value) for name, value in degrees.items()]
        seen = [_seen_like(np.vstack([a.corner, a.rim]), a.corner, joints, pixels) if a else None for a in arcs]
        return [None if arc is None or np.isnan(arc[0, 0]) else arc for arc in seen]

    def carry(self, pixels: Array, seen_in: int | Array, row: int) -> Array:
        """Where (N, 2) points of the scene, seen in one frame or each in its own, are in frame `row`."""
        if self._panning is None:
            return pixels
        return self._panning.carry(pixels, np.minimum(seen_in, len(self.time_s) - 1), row)

    def athlete_box(self, row: int) -> Box | None:
        points = self.keypoints(row)
        points = points[np.isfinite(points).all(-1)]
        if not len(points):
            return None
        margin = ATHLETE_MARGIN * np.ptp(points, axis=0).max()
        (left, top), (right, bottom) = points.min(0) - margin, points.max(0) + margin
        return left, top, right, bottom

    def others(self, row: int) -> tuple[float, list[Box]]:
        """The file time of the nearest frame that was searched for people, and the others found in it."""
        now_s = float(self.file_time_s[row])
        found = None if self.detected is None else self.detected.others_px
        if found is None or not len(found):
            return now_s, []
        then_s = float(found[np.abs(found[:, 0] - now_s).argmin(), 0])
        if abs(then_s - now_s) > OTHERS_REACH_S:
            return now_s, []
        return then_s, [tuple(box) for box in found[found[:, 0] == then_s, 1:].tolist()]

    def follow_box(self, row: int) -> Box | None:
        """A steady box around the athlete. It follows the detections, so that dragging a keypoint leaves it still."""
        return None if self._boxes is None else self._boxes.steady_box(self.time_s[row])

    @cached_property
    def _panning(self) -> Panning | None:
        """None for a camera that stands still."""
        steps = None if self.detected is None else self.detected.background_step
        if steps is None or not np.nan_to_num(steps).any():
            return None
        focal_px = self.fit.camera.focal_px if self.fit and self.fit.camera else np.zeros(0)
        known = focal_px[np.isfinite(focal_px)]
        return Panning.of(steps, self.size_px, float(np.median(known)) if len(known) else None)

    @cached_property
    def _boxes(self) -> KeypointBoxes | None:
        return None if self.detected is None else KeypointBoxes.of(self.time_s, self.detected.points_px)


def make_overlay(
    name: str, reader: FrameReader | None, detected: View | None, corrected: View | None, shown: Analysis | None
) -> ViewOverlay | None:
    """From whatever is known so far: the video alone, its keypoints, or the whole result."""
    if detected is not None:
        return ViewOverlay.of(detected, corrected, shown)
    if reader is not None:
        time_s = _take_time_s(reader.capture_times_s, _fit_of(name, shown))
        return ViewOverlay(name, reader.info.size_px, time_s, reader.times_s)
    return None


def starting_at(overlay: ViewOverlay, offset_s: float | None) -> ViewOverlay:
    """With an offset that was set by hand, which shows at once although the result takes a while to follow."""
    if offset_s is None:
        return overlay
    return replace(overlay, time_s=overlay.time_s + offset_s - overlay.start_s)


def take_clock(overlays: Collection[ViewOverlay], shown: Analysis | None) -> tuple[Span, Span, float]:
    """All the time that the views cover, the part that the result covers, and the time between frames."""
    clocks = [overlay.time_s for overlay in overlays if len(overlay.time_s) > 1]
    clocks += [shown.reconstruction.motion.time_s] if shown else []
    if not clocks:
        return EMPTY_SPAN_S, EMPTY_SPAN_S, EMPTY_FRAME_S
    span = float(min(clock[0] for clock in clocks)), float(max(clock[-1] for clock in clocks))
    # Stepping must reach every frame of the fastest view, and land on the result's samples.
    fastest_s = min(float(clock[-1] - clock[0]) / (len(clock) - 1) for clock in clocks)
    if shown is None:
        return span, span, fastest_s
    sample_s = 1 / shown.reconstruction.motion.rate_hz
    return span, (float(clocks[-1][0]), float(clocks[-1][-1])), sample_s / round(sample_s / fastest_s)


def _fit_of(name: str, shown: Analysis | None) -> ViewResult | None:
    return next((view for view in shown.reconstruction.views if view.name == name), None) if shown else None


def _take_time_s(view_time_s: Array, fit: ViewResult | None) -> Array:
    return view_time_s if fit is None else fit.take_time_s(view_time_s)


def _seen_like(points: Array, about: Array, joints: Array, pixels: Array, nearest_m2: float = _NEAREST_M2) -> Array:
    """The points under the affine camera that maps the joints near `about` to their pixels. It needs no calibration."""
    known = np.isfinite(joints.sum(-1) + pixels.sum(-1))
    if known.sum() < _LEAST_JOINTS or not np.isfinite(about).all():
        return np.full((len(points), 2), np.nan)
    design = np.ones((known.sum(), 4))
    design[:, :3] = around = joints[known] - about
    weighted = design.T / ((around * around).sum(-1) + nearest_m2)
    camera = np.linalg.solve(weighted @ design + _RIDGE, weighted @ pixels[known])
    seen: Array = (points - about) @ camera[:3] + camera[3]
    return seen
