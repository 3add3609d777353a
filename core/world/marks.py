"""The scale and the start line, from two clicked marks on the ground and their distance.

A mark is where the line of sight through its click meets the ground that the athlete's feet show.
"""

from dataclasses import replace

import numpy as np

from kinefuse.core.bundle import lenses
from kinefuse.core.bundle.camera_priors import turned_by
from kinefuse.core.bundle.cameras import ANGLES, CENTRE, ZOOM, Kind, rays_of
from kinefuse.core.bundle.measurements import background_steps
from kinefuse.core.bundle.solution import Solution
from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.rotations import about, camera_rotation
from kinefuse.core.settings import GroundMark, MarkedDistance
from kinefuse.core.skeleton import pelvis
from kinefuse.core.world.frame import World
from kinefuse.core.world.gravity import TRAVELS_M, UP
from kinefuse.core.world.result import BAND_PER_SIGMA
from kinefuse.core.world.scale import Scale, contradicts, fitted_height_m, is_human

SOLE_HEIGHT_M = 0.015
"""A planted heel's or toe's keypoint lies on the shoe, this far above the ground. Measured on rendered takes."""
# Standard deviations: judged, and then checked on simulated and rendered takes.
CLICK_PX = 1.5
SOLE_M, FOOTPRINT_M = 0.012, 0.008
"""Of the ground's height: how much that differs between shoes and detectors, and what is left at one place."""
GRADIENT_RAD = np.radians(0.3)
"""Of the ground's slope along a path that the athlete has run. Across it, the vertical's own band holds."""
ALONGSIDE_M, ALONGSIDE_RAD, ALONGSIDE_SIGMAS = 0.1, np.radians(0.7), 3
"""Marks along a lane are equally far to the side of the athlete's line. Those that plainly are not, are not held so."""
PATH_BAND, LONE_PATH_BAND, FOLLOWED_PATH_BAND = 0.01, 0.02, 0.02
"""What imperfect cameras do to one part of the path against another; what one view adds; what panning adds."""
WIDEST_BAND = 0.1
"""Marks that give no better a scale are no use: nor is a guess at the height worse."""
NEAR_FOOTPRINTS_M = 2.5
LEAST_DIP_RAD = np.radians(0.5)
ALONG_THE_RUN_RAD = np.radians(30)
_STEP_S = 1 / 60


class UnusableMarksError(Exception):
    """The text says why, and what to do."""


def with_marks(
    solution: Solution, world: World, scale: Scale, distance: MarkedDistance, given_m: float | None
) -> tuple[World, Scale]:
    """Both as they are, with a notice of the reason, where the marks cannot be used."""
    unscaled = replace(world, scale=1.0)  # At the standard height, so that the height that was typed changes nothing.
    try:
        marks_m, band = _place(solution, unscaled, distance)
        factor = distance.metres / float(np.linalg.norm(marks_m[1] - marks_m[0]))
        height_m = factor * fitted_height_m(solution)
        if not is_human(height_m):
            raise UnusableMarksError(
                f"it would make the athlete {height_m:.2f} m tall. Check the marks and the distance between them"
            )
    except UnusableMarksError as error:
        notice = Notice("distance_unused", f"The marked distance was not used, because {error}.")
        return world, replace(scale, notices=(*scale.notices, notice))
    notices, along = [], marks_m[1] - marks_m[0]
    heading, rotation = np.arctan2(along[1], along[0]), world.world_from_fit
    if given_m is not None and contradicts(height_m, given_m, scale.band):
        text = (
            f"The marked distance makes the athlete {height_m:.2f} m tall, not {given_m:.2f} m. "
            "Lengths and speeds follow the marks. Check them, their distance and the height."
        )
        notices.append(Notice("distance_contradicts_height", text))
        band = max(band, abs(float(np.log(height_m / given_m))))
    if _travels(solution, unscaled) and abs(heading) > ALONG_THE_RUN_RAD:
        text = "The athlete does not run from the first mark to the second. Mark the start line first."
        notices.append(Notice("marks_across_the_run", text))
    origin = world.origin + (marks_m[0] + SOLE_HEIGHT_M * UP) @ rotation
    slope_deg = None if world.slope_deg is None else world.slope_deg * float(np.cos(heading))
    marked = World(about("z", -heading) @ rotation, origin, factor, world.vertical_band_deg, slope_deg)
    return marked, Scale(height_m, "marked", band, tuple(notices))


def _place(solution: Solution, world: World, distance: MarkedDistance) -> tuple[Array, float]:
    """(2, 3) the marks in an unscaled world, and the band of a scale that is taken from them."""
    if solution.kinds is None:
        raise UnusableMarksError("it needs the cameras, which only the automatic method finds")
    if not solution.anchored:
        raise UnusableMarksError(
            "these cameras do not show the athlete's path. It needs a fixed camera, or one that follows a straight run "
            "with some background in the picture"
        )
    if world.footprints is None:
        raise UnusableMarksError("the athlete's feet never rest on the ground, so the ground cannot be found")
    sights = [_line_of_sight(solution, world, mark) for mark in (distance.start, distance.end)]
    eyes, rays, focals_px = map(np.array, zip(*sights, strict=True))
    travels = _travels(solution, world)
    tilt_rad = np.radians(world.vertical_band_deg) / BAND_PER_SIGMA
    upward = np.array([np.tan(np.radians(world.slope_deg or 0)), 0, 1])
    if (dip := -rays @ upward).min() < LEAST_DIP_RAD:
        raise UnusableMarksError("a mark is not on the ground: it is at or above the horizon")
    levels, feet = world.footprints @ upward - SOLE_HEIGHT_M, world.footprints[:, :2]
    reach = (eyes @ upward - levels.mean()) / dip
    # The ground is known best under the footprints nearest to each mark.
    apart = (eyes + reach[:, None] * rays)[:, None, :2] - feet
    away = np.linalg.norm(apart, axis=-1)
    near = np.exp((away.min(1, keepdims=True) - away) / NEAR_FOOTPRINTS_M)
    near /= near.sum(1, keepdims=True)
    levers = np.einsum("mf,mfi->mi", near, apart)

    # The unknowns: how far along its line of sight each mark is, and the errors of the ground's height and two slopes.
    design = np.vstack([np.c_[np.diag(dip), np.ones(2), levers], np.eye(5)[2:]])
    wanted = np.r_[eyes @ upward - near @ levels, 0, 0, 0]
    own_m = np.hypot(FOOTPRINT_M, reach * CLICK_PX / focals_px)
    sigma = np.r_[own_m, SOLE_M, GRADIENT_RAD if travels else tilt_rad, tilt_rad]
    unknowns, covariance = _least_squares(design, wanted, sigma)
    aside, level = np.r_[-rays[0, 1], rays[1, 1], 0, 0, 0], eyes[0, 1] - eyes[1, 1]
    aside_m = np.hypot(ALONGSIDE_M, ALONGSIDE_RAD * distance.metres)
    allowed_m = ALONGSIDE_SIGMAS * np.sqrt(aside_m**2 + aside @ covariance @ aside)
    if travels and abs(aside @ unknowns - level) < allowed_m:
        unknowns, covariance = _least_squares(np.vstack([design, aside]), np.r_[wanted, level], np.r_[sigma, aside_m])

    marks_m = eyes + unknowns[:2, None] * rays
    between = marks_m[1] - marks_m[0]
    lengthening = rays @ unit(between) * [-1, 1]
    band_m = BAND_PER_SIGMA * np.sqrt(lengthening @ covariance[:2, :2] @ lengthening)
    own = band_m / np.linalg.norm(between).clip(1e-6)
    if unknowns[:2].min() <= 0 or own > WIDEST_BAND:
        raise UnusableMarksError(
            "the marks are seen too flat, or lie too close together or too far from the athlete's feet. "
            "Mark a longer stretch of the athlete's lane, or film from higher up"
        )
    parts = own, PATH_BAND, LONE_PATH_BAND * (len(solution.views) == 1), FOLLOWED_PATH_BAND * solution.only_followed
    return marks_m, float(np.linalg.norm(parts))


def _least_squares(design: Array, wanted: Array, sigma: Array) -> tuple[Array, Array]:
    inverse = np.linalg.pinv(design / sigma[:, None])
    return inverse @ (wanted / sigma), inverse @ inverse.T


def _travels(solution: Solution, world: World) -> bool:
    return bool(np.ptp(pelvis(world.points(solution.fit.joints))[:, 0]) > TRAVELS_M)


def _line_of_sight(solution: Solution, world: World, mark: GroundMark) -> tuple[Array, Array, float]:
    """The camera's centre and the unit ray through the click, in the world; and its focal length in pixels."""
    names = [view.series.name for view in solution.views]
    if mark.view not in names:
        raise UnusableMarksError(f"it is marked in {mark.view}, which is not among the views in use")
    index = names.index(mark.view)
    series, camera = solution.views[index].series, _camera_at(solution, index, mark.frame)
    click_px = np.array([mark.x_px, mark.y_px])
    point = series.from_pixels(click_px)
    if solution.calibration is not None:
        point = lenses.undistorted_points(series.as_displayed(click_px), solution.calibration[index])
    world_from_fit = world.world_from_fit[0]
    eye = world_from_fit @ (camera[CENTRE] - world.origin[0])
    ray = world_from_fit @ camera_rotation(camera[ANGLES]).T @ rays_of(camera, point)
    return eye, ray, float(np.exp(camera[ZOOM]) * max(series.view.size_px))


def _camera_at(solution: Solution, index: int, frame: int) -> Array:
    """(9,) A mark may be clicked while the athlete is out of the picture. The background then says how it turned."""
    view, moments, cameras = solution.views[index], solution.fused.time_s, solution.fit.cameras[:, index]
    if solution.kinds and solution.kinds[index] is Kind.FIXED:
        return np.asarray(cameras[0])
    series, seen = view.series, np.flatnonzero(solution.fused.present[:, index])
    lost = UnusableMarksError(
        f"it is not known where the camera of {series.view.source.name} pointed at a mark's frame. "
        "Click each mark in a frame that shows the athlete"
    )
    if not 0 <= frame < len(series.time_s if series.row_of_frame is None else series.row_of_frame):
        raise lost
    time_s = view.offset_s + series.frame_time_s(frame)
    row = seen[np.abs(moments[seen] - time_s).argmin()]
    if (gap_s := abs(time_s - moments[row])) < series.interval_s / 10:
        return np.asarray(cameras[row])
    steps = background_steps(view, np.linspace(moments[row], time_s, 2 + int(gap_s / _STEP_S)))
    if np.isfinite(steps).all():
        return turned_by(cameras[row], steps)
    if gap_s < series.interval_s:
        return np.array([np.interp(time_s, moments, values) for values in cameras.T])
    raise lost
