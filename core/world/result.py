"""The 3D result of a take. All arrays share the take's clock: T evenly spaced moments."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.time_map import even_time_s
from kinefuse.core.settings import SlowMotion

GRADES = GOOD, USABLE, POOR = "good", "usable", "poor"
BAND_HOLDS = 0.9
BAND_PER_SIGMA = 1.645
"""The half-width of a normal error's 90% band, in standard deviations."""
BAND_SMOOTHING_S = 0.03
"""A band comes from few draws, so it is steadied over about this long."""


@dataclass(frozen=True)
class Motion:
    time_s: Array
    """(T,) seconds from the first frame of the first view by name; negative where another view began earlier."""
    joints_m: Array
    """(T, 17, 3) right-handed, Z up. NaN in frames where no view saw the athlete."""
    in_world: bool
    """True: the athlete travels along +X where they travel, and the lowest ground where they start is at Z = 0.
    False: the pelvis is at the origin in every frame, and the orientation is steady."""
    world_from_pelvis: Array
    """(T, 3, 3) columns forward, left and up; the identity is upright and facing +X."""
    uncertainty_m: Array
    """(T, 17, 3) half-width of the 90% band of each joint's place in the body."""
    views_seen: Array
    """(T, 17) how many views saw the joint; 0 where the prior filled it in."""
    height_m: float
    height_assumed: bool
    scale_uncertainty: float
    """Half-width of the 90% band of all lengths, as a share of them."""
    vertical_uncertainty_deg: float
    """Half-width of the 90% band of the direction of Z."""
    slope_deg: float | None = None
    """How steeply the ground falls along +X; None where that is not known."""
    coordinates: dict[str, Array] = field(default_factory=dict)
    """(T,) the articulated body's, by OpenSim's names, in degrees and metres. Empty until the body is fitted."""
    coordinate_sigmas_deg: dict[str, Array] = field(default_factory=dict)
    """(T,) standard deviations of those of the legs, the trunk and the elbows."""
    proportions: dict[str, float] = field(default_factory=dict)
    """The fields of `biomechanics.model.Proportions`."""
    scale_source: str = ""
    """One of "marked", "calibrated", "given" (the height) or "assumed". Empty in a result saved without it."""
    marked_m: float | None = None
    """The marked distance, where it set the scale. The start line is then X = 0, and the second mark is at this X."""

    @property
    def rate_hz(self) -> float:
        return float((len(self.time_s) - 1) / (self.time_s[-1] - self.time_s[0]))


@dataclass(frozen=True)
class Camera:
    """One camera in the frame of `Motion.joints_m`, with x right, y down and z ahead."""

    size_px: tuple[int, int]
    camera_from_world: Array
    """(T, 3, 3)"""
    centre_m: Array
    """(T, 3)"""
    focal_px: Array
    """(T,)"""
    principal_px: tuple[float, float]
    distortion: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)
    """OpenCV's k1, k2, p1, p2 and so on."""
    fisheye: bool = False


@dataclass(frozen=True)
class ViewResult:
    name: str
    offset_s: float
    """When the view's first frame was taken, on the take's clock."""
    time_scale: float
    """Seconds of the take for each of the view's, outside its `slow_motion`. Not 1 where its rate was set or found."""
    sync_confidence: float
    """0 to 1."""
    frame_interval_s: float
    """The time between this view's frames, which bounds how finely it can time an event."""
    camera_kind: str
    """One of "fixed", "panning", "hand-held", or "unknown" without the geometry fit."""
    camera: Camera | None
    """None without the geometry fit."""
    lifted_m: Array
    """(T, 17, 3) this view's pose before refinement: pelvis-relative, turned to match `Motion.joints_m`."""
    refined_m: Array
    """(T, 17, 3) the same after refinement by the other views."""
    confidence: Array
    """(T, 3) geometric confidence along the person frame's X, Y and Z."""
    projected_px: Array
    """(T, 17, 2) the final skeleton in this view's picture."""
    error_mm: float
    """Median distance between the keypoints and `projected_px`, at the athlete."""
    slow_motion: tuple[SlowMotion, ...] = ()
    """As set or as found, on `View.time_s`."""
    mirrored: bool = False
    """The file shows a mirror image. `projected_px` is in that picture, and `camera` sees it turned back."""

    def take_time_s(self, view_time_s: Array) -> Array:
        return self.offset_s + self.time_scale * even_time_s(view_time_s, self.slow_motion)


@dataclass(frozen=True)
class Finding:
    """One thing that limits a take."""

    code: str
    grade: str
    """The best that a take with this finding can get."""
    advice: str


@dataclass(frozen=True)
class Verdict:
    grade: str
    """One of "good", "usable" or "poor"."""
    advice: tuple[str, ...]
    poor_frames: Array = field(default_factory=lambda: np.zeros(0, bool))
    """(T,) the moments that should not be trusted."""
    findings: tuple[Finding, ...] = ()
    """What the grade and the advice were made from, worst first."""

    @classmethod
    def of(cls, findings: Iterable[Finding], poor_frames: Array) -> "Verdict":
        ranked = tuple(sorted(findings, key=lambda finding: -GRADES.index(finding.grade)))
        return cls(ranked[0].grade if ranked else GOOD, tuple(each.advice for each in ranked), poor_frames, ranked)


@dataclass(frozen=True)
class Reconstruction:
    motion: Motion
    person_frame_m: Array
    """(T, 17, 3) X left, Y up the spine, Z forward."""
    views: tuple[ViewResult, ...]
    """The fused views, in name order."""
    camera_model: str
    """One of "fixed", "moving", "mixed", "calibrated", or "none" where the networks' result stands."""
    verdict: Verdict
    deviations_m: Array
    """(S, T, 17, 3) draws of the error of `Motion.joints_m`, from which the angles' bands are made."""
    device: str
    notices: tuple[Notice, ...] = ()
    dropped: dict[str, str] = field(default_factory=dict)
    """The reason for each view that could not be fused."""
