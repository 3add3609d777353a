"""How large the world is, by the athlete's height or by a calibration."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.bundle.cameras import to_camera
from kinefuse.core.bundle.solution import Solution
from kinefuse.core.common.arrays import unit
from kinefuse.core.common.notices import Notice
from kinefuse.core.skeleton import SIZE_PER_HEIGHT, STANDARD_HEIGHT_M, body_size, pelvis, person_axes
from kinefuse.core.world.gravity import TRAVELS_M

# The allowances are empirical, and are shares of every length.
BANDS = {"calibrated": 0.01, "given": 0.035, "assumed": 0.11}
FOLLOWED_PATH_BAND = 0.08
"""A path seen only by following cameras also depends on their focal lengths, which are found roughly."""
DEPTH_BAND = 0.3
"""One camera gives travel towards or away from it only through its focal length, which is a guess."""
FACES_THE_WAY = np.cos(np.radians(45))
CONTRADICTS = 0.1
"""Proportions and the detector's idea of a joint do not put a height this far out."""
HUMAN_HEIGHTS_M, USUAL_HEIGHTS_M = (0.9, 2.4), (1.4, 2.1)
UNITS_PER_METRE = (1, 100, 1000)


@dataclass(frozen=True)
class Scale:
    height_m: float
    source: str
    """As `Motion.scale_source`."""
    band: float
    notices: tuple[Notice, ...] = ()


def fitted_height_m(solution: Solution) -> float:
    return float(np.median(body_size(solution.fit.joints))) / SIZE_PER_HEIGHT


def find_scale(solution: Solution, given_m: float | None) -> Scale:
    """A calibration's own scale comes first, in whichever unit makes a person, unless the height contradicts it."""
    notices = []
    if solution.calibration is not None and len(solution.views) > 1:
        heights = fitted_height_m(solution) * solution.calibration_unit / np.array(UNITS_PER_METRE)
        height_m = float(heights[np.abs(np.log(heights / STANDARD_HEIGHT_M)).argmin()])
        says = f"{solution.calibration[0].file_name} makes the athlete {height_m:.2f} m tall"
        if is_human(height_m) and not contradicts(height_m, given_m):
            odd = given_m is None and not USUAL_HEIGHTS_M[0] < height_m < USUAL_HEIGHTS_M[1]
            doubt = Notice("calibration_scale", f"{says}. If that is wrong, so are all lengths: give their height.")
            return Scale(height_m, "calibrated", BANDS["calibrated"], (doubt,) * odd)
        text = f"{says}, so its scale was not used. Check the height, and the size given for the board's squares."
        notices.append(Notice("calibration_scale", text))
    if given_m is None:
        text = (
            f"No height was given, so {STANDARD_HEIGHT_M:.2f} m was assumed. "
            "Lengths and speeds depend on it; angles do not."
        )
        notices.append(Notice("height_assumed", text))
    source = "assumed" if given_m is None else "given"
    band = float(np.hypot(BANDS[source], _path_band(solution)))
    return Scale(given_m or STANDARD_HEIGHT_M, source, band, tuple(notices))


def _path_band(solution: Solution) -> float:
    if not solution.anchored or solution.calibration is not None:
        return 0.0
    if solution.only_followed:
        return FOLLOWED_PATH_BAND
    seen = to_camera(solution.fit.cameras[:, 0], solution.fit.joints)
    travel = np.ptp(pelvis(seen), axis=0)
    if len(solution.views) > 1 or np.linalg.norm(travel) < TRAVELS_M:
        return 0.0
    # Through a long lens the path seems to lie flat across the picture, but the athlete still faces along the real one.
    travel, facing = unit(travel), np.abs(unit(person_axes(seen)[..., 2].mean(0)))
    return float(DEPTH_BAND * max(travel[2], facing[2] * (facing @ travel > FACES_THE_WAY)) ** 2)


def is_human(height_m: float) -> bool:
    return HUMAN_HEIGHTS_M[0] < height_m < HUMAN_HEIGHTS_M[1]


def contradicts(height_m: float, given_m: float | None, band: float = 0.0) -> bool:
    """`band` is that of a scale which is taken from the given height."""
    return given_m is not None and abs(np.log(height_m / given_m)) > max(CONTRADICTS, 2 * band)
