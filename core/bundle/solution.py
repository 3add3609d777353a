"""The geometry fit from end to end, and the networks' result in the same form for when there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.sparse.csgraph import connected_components

from kinefuse.core.bundle import lenses
from kinefuse.core.bundle.calibration import Calibrated, read_calibration
from kinefuse.core.bundle.cameras import ZOOM, Kind, lines_of_sight, project, spread_rad
from kinefuse.core.bundle.initialisation import SHARED_FRAMES, initial_state
from kinefuse.core.bundle.measurements import background_steps, gather
from kinefuse.core.bundle.motion import Fit, fit_motion
from kinefuse.core.bundle.selfcalibration import find_cameras, use_cameras
from kinefuse.core.bundle.uncertainty import draw_bias, draw_network_errors
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.common.rotations import centred, procrustes
from kinefuse.core.fusion.fuse import Fused
from kinefuse.core.fusion.lifting import FOCAL_GUESS
from kinefuse.core.settings import MarkedDistance, Settings
from kinefuse.core.skeleton import person_axes
from kinefuse.core.sync.synchronise import SyncedView

WORST_ERROR_M, WORST_CALIBRATED_ERROR_M, WORST_DEPARTURE_M = 0.035, 0.055, 0.1
DEPARTURE_PERCENT = 80
"""Empirical limits of a sound fit: a view's median error, and how far most frames leave the networks' pose."""
MISFIT_OF_WORST, MISFIT_OF_MEDIAN = 0.8, 2.0
"""A view is dropped when its error passes both these multiples: of the worst allowed, and of the views' median."""
FOCAL_RANGE = (0.2, 80)
"""In long sides of the picture: from an action camera to a broadcast zoom."""
STAYING_TRAVEL, COVERED_SHARE = 0.1, 0.85
"""A background that moves less than this many long sides stays put; so much of a take counts as all of it."""


@dataclass(frozen=True)
class Solution:
    """In the fit's own frame, at the standard height, for the moments of `fused`."""

    views: tuple[SyncedView, ...]
    fused: Fused
    fit: Fit
    projected_px: Array
    """(T, V, 17, 2)"""
    kinds: tuple[Kind, ...] | None = None
    """None for the networks' own result."""
    calibration: tuple[Calibrated, ...] | None = None
    calibration_unit: float = 1.0
    straight: bool = False
    """As in `CameraRig`."""

    @property
    def view_errors_m(self) -> Array:
        found = [errors[np.isfinite(errors)] for errors in self.fit.errors_m.swapaxes(0, 1)]
        return np.array([np.median(errors) if len(errors) else 0 for errors in found])

    @property
    def spread_deg(self) -> float:
        """The usual `spread_rad` while two or more cameras see the athlete."""
        fit, present = self.fit, self.fused.present
        sight = (
            lines_of_sight(fit.cameras, fit.joints, present) if self.kinds else self.fused.aimed_from_person[..., 2, :]
        )
        shared = present.sum(1) > 1
        return float(np.degrees(np.median(spread_rad(sight[shared])))) if shared.any() else 0.0

    def watched(self, view: int) -> Array:
        """(T,) where the background says how this view's camera moved."""
        known = np.isfinite(background_steps(self.views[view], self.fused.time_s)[:, 0])
        return np.append(known[0], known)

    @property
    def steady(self) -> bool:
        """Whether some camera's own turning is known, so that the athlete's is too."""
        return self._covered([kind is Kind.FIXED or self.watched(view) for view, kind in enumerate(self.kinds or ())])

    @property
    def anchored(self) -> bool:
        """Whether the athlete's path through the world is known."""

        def stays(view: int, kind: Kind) -> bool:
            travel = np.abs(np.nancumsum(background_steps(self.views[view], self.fused.time_s), axis=0)).max()
            # One following camera gives the distance only through a focal length that it cannot find, unless the
            # path is known to be straight.
            return bool(travel < STAYING_TRAVEL) or self.straight or (kind is Kind.PANNING and len(self.views) > 1)

        kinds = enumerate(self.kinds or ())
        holds = [kind is Kind.FIXED or self.watched(view) & stays(view, kind) for view, kind in kinds]
        return self.joined and self._covered(holds)

    @property
    def only_followed(self) -> bool:
        return Kind.FIXED not in (self.kinds or ())

    @property
    def joined(self) -> bool:
        """Whether the cameras are known from one another: given, or linked by moments that two of them see."""
        present = self.fused.present.astype(int)
        return self.calibration is not None or connected_components(present.T @ present >= SHARED_FRAMES)[0] == 1

    def _covered(self, holds: Sequence[Array | bool]) -> bool:
        held = [self.fused.present[:, view] & where for view, where in enumerate(holds)]
        return bool(held) and bool(np.any(held, axis=0).mean() > COVERED_SHARE)

    @property
    def worst_error_m(self) -> float:
        """Fitted cameras absorb some of a detector's bias; given ones cannot."""
        return WORST_ERROR_M if self.calibration is None else WORST_CALIBRATED_ERROR_M

    @property
    def departure_m(self) -> Array:
        """(T,) how far the fitted shape is from the networks'."""
        joints, pose = centred(self.fit.joints), centred(self.fused.pose_m)
        departure: Array = np.linalg.norm(pose @ procrustes(pose, joints).mT - joints, axis=-1).mean(1)
        return departure

    @property
    def is_sound(self) -> bool:
        """A degenerate fit misses the keypoints, leaves the networks' pose far behind, or needs an absurd lens."""
        departure = np.percentile(self.departure_m, DEPARTURE_PERCENT)
        focal = np.exp(np.median(self.fit.cameras[..., ZOOM], axis=0))
        lens_is_real = FOCAL_RANGE[0] < focal.min() and focal.max() < FOCAL_RANGE[1]
        return bool(self.view_errors_m.max() < self.worst_error_m and departure < WORST_DEPARTURE_M and lens_is_real)


def adjust_bundle(
    views: Sequence[SyncedView],
    fused: Fused,
    settings: Settings,
    reporter: Reporter,
    distance: MarkedDistance | None = None,
) -> Solution | None:
    """Cameras and motion fitted to the keypoints. None where the fit broke down."""
    try:
        if settings.calibration is None:
            solution = solve(views, fused, settings.cameras, reporter, distance is not None)
        else:
            undistorted, cameras = calibrate(views, settings.calibration)
            solution = solve_calibrated(undistorted, fused, cameras, reporter)
    except np.linalg.LinAlgError:
        return None
    return solution if np.isfinite(solution.fit.joints).all() else None


def misfitting_view(solution: Solution | None) -> dict[str, str]:
    """The one view that does not fit the others, if there is one, with the reason to drop it."""
    if solution is None or len(solution.views) < 3:
        return {}
    errors = solution.view_errors_m
    if errors.max() <= max(MISFIT_OF_WORST * solution.worst_error_m, MISFIT_OF_MEDIAN * np.median(errors)):
        return {}
    view = solution.views[int(errors.argmax())].series.view
    return {view.name: f"{view.source.name} does not fit the other views, so it was left out."}


def solve(views: Sequence[SyncedView], fused: Fused, mode: str, reporter: Reporter, marked: bool = False) -> Solution:
    reporter("Finding the cameras", 0)
    selfcal = find_cameras(views, fused, mode, reporter, marked)
    fit = fit_motion(selfcal, fused, reporter.part(0.4, 1))
    projected = project(fit.cameras, fit.joints[:, None])
    pixels, rig = _in_pixels(views, projected), selfcal.rig
    return Solution(selfcal.views, fused, fit, pixels, rig.kinds, straight=rig.straight)


def calibrate(views: Sequence[SyncedView], path: Path) -> tuple[list[SyncedView], tuple[Calibrated, ...]]:
    """The views without their lenses' distortion, and their cameras."""
    found = read_calibration(path, [view.series.name for view in views])
    cameras = tuple(lenses.for_picture(found[view.series.name], view.series.view) for view in views)
    return [
        replace(view, series=lenses.undistorted(view.series, c)) for view, c in zip(views, cameras, strict=True)
    ], cameras


def solve_calibrated(
    views: Sequence[SyncedView], fused: Fused, cameras: tuple[Calibrated, ...], reporter: Reporter
) -> Solution:
    reporter("Fitting the motion", 0)
    selfcal, length = use_cameras(views, fused, np.array([lenses.pinhole(camera) for camera in cameras]), reporter)
    fit = fit_motion(selfcal, fused, reporter.part(0.3, 1))
    ideal = project(fit.cameras, fit.joints[:, None])
    pictures = [lenses.distorted_px(ideal[:, index], camera) for index, camera in enumerate(cameras)]
    projected = np.stack([view.series.as_displayed(px) for view, px in zip(views, pictures, strict=True)], 1)
    return Solution(selfcal.views, fused, fit, projected, selfcal.rig.kinds, cameras, length)


def networks_only(views: Sequence[SyncedView], fused: Fused) -> Solution:
    """The networks' pose, unchanged but for being turned as the cameras see it."""
    measurements = gather(views, fused)
    state = initial_state(measurements, [Kind.FIXED] * len(views))
    seen = fused.pose_m[:, None] @ fused.camera_from_person.mT + fused.pelvis_cam_m[:, :, None]
    projected = FOCAL_GUESS * seen[..., :2] / seen[..., 2:]
    misses = (projected - measurements.points.swapaxes(0, 1)) * measurements.metres.T[..., None, None]
    rng = np.random.default_rng(0)
    in_person = draw_network_errors(fused, rng) + draw_bias(
        misses.swapaxes(0, 1), measurements, float(len(views) == 1), rng
    )
    deviations = in_person @ person_axes(state.joints).mT[:, None].astype(np.float32)
    fit = Fit(state.joints, state.cameras.swapaxes(0, 1), np.linalg.norm(misses, axis=-1), deviations)
    return Solution(tuple(views), fused, fit, _in_pixels(views, projected))


def _in_pixels(views: Sequence[SyncedView], projected: Array) -> Array:
    return np.stack([view.series.to_pixels(projected[:, index]) for index, view in enumerate(views)], 1)
