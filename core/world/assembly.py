"""A solution put into the world, at the athlete's size, on the take's clock."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kinefuse.core.bundle.camera_motion import bump_time
from kinefuse.core.bundle.cameras import ANGLES, CENTRE, PAN, RADIAL, ZOOM, Kind, opencv_distortion
from kinefuse.core.bundle.solution import Solution
from kinefuse.core.bundle.uncertainty import draw_distortions
from kinefuse.core.common.arrays import Array, runs, smooth
from kinefuse.core.common.notices import Notice, dropped_views
from kinefuse.core.common.rotations import camera_rotation, procrustes
from kinefuse.core.common.time_map import slowest
from kinefuse.core.fusion.alignment import geometric_confidence
from kinefuse.core.settings import MarkedDistance
from kinefuse.core.skeleton import JOINTS, STANDARD_HEIGHT_M, in_person_frame, person_axes
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.synchronise import SyncedView
from kinefuse.core.world.frame import STRIDE_SWING_S, World, find_world, untilted_pelvis
from kinefuse.core.world.ground import error_covariance
from kinefuse.core.world.marks import with_marks
from kinefuse.core.world.plausibility import impossible_motion, impossible_notices, to_leave_out
from kinefuse.core.world.result import BAND_PER_SIGMA, BAND_SMOOTHING_S, Camera, Motion, Reconstruction, ViewResult
from kinefuse.core.world.scale import find_scale, fitted_height_m
from kinefuse.core.world.verdict import judge

BRIDGED_GAP_S = 0.11
"""A gap in every view is interpolated up to this long, and stays blank beyond it."""
# The allowances below are empirical.
FEW_VIEWS_STRAIN, MANY_VIEWS_STRAIN, CALIBRATED_STRAIN_SHARE = 0.012, 0.005, 0.5
"""How far imperfect cameras stretch the body: with under three views, with more, and the share if calibrated."""
HEADING_ERROR_RAD, HEADING_ERROR_OF_PAN, HEADING_ERROR_OF_TURN = 0.025, 0.1, 0.2


def place_in_world(
    solution: Solution,
    time_s: Array,
    height_m: float | None,
    device: str,
    fit_failed: bool,
    distance: MarkedDistance | None = None,
) -> Reconstruction:
    fit, moments = solution.fit, solution.fused.time_s
    scale = find_scale(solution, height_m)
    rotations, anchored, steady = camera_rotation(fit.cameras[..., ANGLES]), solution.anchored, solution.steady
    calibrated = solution.calibration is not None
    world = find_world(
        fit.joints,
        moments,
        error_covariance(fit.deviations),
        rotations,
        scale.height_m / fitted_height_m(solution),
        anchored=anchored,
        steady=steady,
        calibrated=calibrated,
    )
    if distance is not None:
        world, scale = with_marks(solution, world, scale, distance, height_m)
    joints = world.points(fit.joints)
    rate_hz = 1 / np.median(np.diff(moments))
    strain = FEW_VIEWS_STRAIN if len(solution.views) < 3 else MANY_VIEWS_STRAIN
    strain *= CALIBRATED_STRAIN_SHARE if calibrated else 1
    deviations = fit.deviations @ (world.scale * world.world_from_fit.mT[:, None]).astype(np.float32)
    deviations += draw_distortions(
        joints, moments, strain, _heading_error_rad(solution, joints), np.random.default_rng(1)
    )
    band = BAND_PER_SIGMA * np.sqrt(smooth(np.square(deviations).mean(1), BAND_SMOOTHING_S * rate_hz))

    faults = impossible_motion(solution, joints)
    impossible = np.any([np.zeros(len(moments), bool), *faults.values()], axis=0)
    left_out = to_leave_out(impossible, moments)
    clock = _Clock(time_s, np.searchsorted(time_s, moments), ~left_out)
    on_clock = clock.spread(joints)
    motion = Motion(
        time_s=clock.time_s,
        joints_m=on_clock,
        in_world=anchored,
        world_from_pelvis=untilted_pelvis(on_clock),
        uncertainty_m=clock.spread(band),
        views_seen=np.nan_to_num(clock.spread(np.isfinite(fit.errors_m).sum(1), bridged=False)).astype(int),
        height_m=scale.height_m,
        height_assumed=scale.source == "assumed",
        scale_uncertainty=scale.band,
        vertical_uncertainty_deg=world.vertical_band_deg,
        slope_deg=world.slope_deg,
        scale_source=scale.source,
        marked_m=distance.metres if distance and scale.source == "marked" else None,
    )
    world_from_person = scale.height_m / STANDARD_HEIGHT_M * procrustes(solution.fused.pose_m, joints)
    notices = [notice for view in solution.views for notice in view.notices]
    notices += [notice for camera in solution.calibration or () for notice in camera.notices]
    notices += [*_bumps(solution), *impossible_notices(faults, moments, bool(left_out.any())), *scale.notices]
    return Reconstruction(
        motion=motion,
        person_frame_m=in_person_frame(on_clock),
        views=tuple(_view(solution, index, world, world_from_person, clock) for index in range(len(solution.views))),
        camera_model=_camera_model(solution),
        verdict=judge(solution, motion, impossible, fit_failed),
        deviations_m=clock.spread(deviations).swapaxes(0, 1),
        device=device,
        notices=tuple(notices),
    )


def with_unused(result: Reconstruction, unused: Sequence[SyncedView], dropped: dict[str, str]) -> Reconstruction:
    views = (*result.views, *(_unused_view(view, len(result.motion.time_s)) for view in unused))
    notices = (*dropped_views(dropped), *(notice for view in unused for notice in view.notices), *result.notices)
    return replace(result, views=views, dropped=dropped, notices=notices)


def _unused_view(view: SyncedView, frames: int) -> ViewResult:
    """A view that is on the take's clock, and gave nothing to the result."""
    pose, series = np.full((frames, len(JOINTS), 3), np.nan), view.series
    timing = view.offset_s, series.time_scale, view.confidence, _capture_interval_s(series)
    unplaced = ViewResult(series.name, *timing, "unknown", None, pose, pose, pose[:, 0], pose[..., :2], np.nan)
    return replace(unplaced, slow_motion=series.slow_motion, mirrored=series.mirrored)


def _capture_interval_s(series: KeypointSeries) -> float:
    return float(series.time_scale * np.median(np.diff(series.view.time_s)) / slowest(series.slow_motion))


class _Clock:
    """The take's even steps, from the first moment that is kept to the last. The solution has only the `rows` where
    someone was seen."""

    def __init__(self, time_s: Array, rows: Array, kept: Array) -> None:
        first, last = rows[kept][[0, -1]]
        self.time_s, self._rows, self._kept = time_s[first : last + 1], rows[kept] - first, kept
        unseen = ~np.isin(np.arange(first, last + 1), rows)
        self._gaps = [(a - 1, b) for a, b in runs(unseen) if self.time_s[b] - self.time_s[a - 1] < BRIDGED_GAP_S]

    def spread(self, values: Array, *, bridged: bool = True) -> Array:
        spread = np.full((len(self.time_s), *values.shape[1:]), np.nan, np.result_type(values, np.float32))
        spread[self._rows] = values[self._kept]
        for before, after in self._gaps if bridged else ():
            spread[before + 1 : after] = np.linspace(spread[before], spread[after], after - before + 1)[1:-1]
        return spread


def _heading_error_rad(solution: Solution, joints: Array) -> float:
    """How far a following camera turned is known only as well as its focal length, and with no background, not at all
    while the athlete turns too."""
    if not solution.only_followed:
        return 0.0
    left = smooth(person_axes(joints)[:, :2, 0], STRIDE_SWING_S / np.median(np.diff(solution.fused.time_s)))
    turning = 0 if solution.steady else np.linalg.norm(left.std(0))
    pan = solution.fit.cameras[..., PAN].std(0).min()
    return float(HEADING_ERROR_RAD + HEADING_ERROR_OF_PAN * pan + HEADING_ERROR_OF_TURN * turning)


def _camera_model(solution: Solution) -> str:
    if solution.kinds is None:
        return "none"
    fixed = [kind is Kind.FIXED for kind in solution.kinds]
    return "calibrated" if solution.calibration else "fixed" if all(fixed) else "mixed" if any(fixed) else "moving"


def _bumps(solution: Solution) -> list[Notice]:
    fit = solution.fit
    return [
        Notice(
            "camera_bumped",
            f"The camera of {view.series.view.source.name} was bumped at {when:.1f} s. "
            "It was followed as a moving camera.",
            view.series.name,
        )
        for index, (view, kind) in enumerate(zip(solution.views, solution.kinds or (), strict=False))
        if kind is not Kind.FIXED
        and (when := bump_time(solution.fused.time_s, fit.cameras[:, index], fit.joints)) is not None
    ]


def _view(solution: Solution, index: int, world: World, world_from_person: Array, clock: _Clock) -> ViewResult:
    view, fused = solution.views[index], solution.fused
    return ViewResult(
        name=view.series.name,
        offset_s=view.offset_s,
        time_scale=view.series.time_scale,
        sync_confidence=view.confidence,
        frame_interval_s=_capture_interval_s(view.series),
        camera_kind=solution.kinds[index].value if solution.kinds else "unknown",
        camera=_camera(solution, index, world, clock) if solution.kinds else None,
        lifted_m=clock.spread(fused.lifted_m[:, index] @ world_from_person.mT),
        refined_m=clock.spread(fused.refined_m[:, index] @ world_from_person.mT),
        confidence=clock.spread(geometric_confidence(fused.aimed_from_person[:, index])),
        projected_px=clock.spread(solution.projected_px[:, index]),
        error_mm=float(1000 * world.scale * solution.view_errors_m[index]),
        slow_motion=view.series.slow_motion,
        mirrored=view.series.mirrored,
    )


def _camera(solution: Solution, index: int, world: World, clock: _Clock) -> Camera:
    values, size = solution.fit.cameras[:, index], solution.views[index].series.view.size_px
    principal, distortion = np.array(size) / 2, np.array(opencv_distortion(values[0, RADIAL], np.exp(values[0, ZOOM])))
    if solution.calibration is not None:
        principal, distortion = solution.calibration[index].matrix[:2, 2], solution.calibration[index].distortions
    return Camera(
        size_px=size,
        camera_from_world=clock.spread(camera_rotation(values[:, ANGLES]) @ world.world_from_fit.mT),
        centre_m=clock.spread(world.points(values[:, None, CENTRE])[:, 0]),
        focal_px=clock.spread(np.exp(values[:, ZOOM]) * max(size)),
        principal_px=(float(principal[0]), float(principal[1])),
        distortion=tuple(distortion.tolist()),
        fisheye=solution.calibration is not None and solution.calibration[index].fisheye,
    )
