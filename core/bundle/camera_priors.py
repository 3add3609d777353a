"""What the fit knows of cameras and the people who work them."""

import numpy as np

from kinefuse.core.bundle.body_priors import change_term
from kinefuse.core.bundle.cameras import CENTRE, DELAY, FISHEYE_RADIAL, PAN, RADIAL, ROLL, TILT, ZOOM, Kind
from kinefuse.core.bundle.measurements import Measurements
from kinefuse.core.bundle.solver import Term
from kinefuse.core.common.arrays import Array
from kinefuse.core.fusion.lifting import FOCAL_GUESS

# Standard deviations of ordinary camera work: judged, and then checked on simulated takes.
LOG_FOCAL_SPREAD, RADIAL_SPREAD, DELAY_S, ROLL_RAD, TILT_RAD = 0.25, 0.02, 0.05, 0.05, 0.4
FOLLOWING_LENS, FOLLOWING_SPREAD = 1.5, 3
"""A camera that follows has a lens this many times as long, and this many times as uncertain."""
WIDE_FOCAL, WIDE_RADIAL_SPREAD = 0.55, 0.07
"""A lens that distorts strongly is close to a fisheye, and about this long: an action camera's, or a wide webcam's."""
AIM_M_S2 = 12.0
"""How abruptly an operator's aim changes, measured at the athlete."""
LOG_ZOOM_PER_S, LOG_ZOOM_PER_S2 = 0.3, 0.6
TRIPOD_ROLL_RAD_S, WATCHED_ROLL_RAD_S = 0.003, 0.02
HAND_ROLL_RAD_S2, HAND_M_S, HAND_M_S2 = 1.5, 0.3, 0.7
STRAY_SIGMAS, BACKGROUND_STRAY_SIGMAS = 2, 5
WATCHED_WEIGHT = 0.01
"""What is left of the smoothness priors where the background says how the camera moved."""
BACKGROUND_DRIFT, BACKGROUND_SLIP = 0.001, 0.02
"""The background's error in a second: in long sides, and as a share of its speed."""
BACKGROUND_AXES = np.array([1, 1, 2, 4])
"""That error's relative size for x, y, turn and zoom."""
_LEAST_COS_TILT = 0.2


def lens_term(camera: Array, columns: Array, kind: Kind, wide: bool) -> Term:
    """One (T, 9) camera is roughly level, and its lens is roughly a phone's unless the footage says otherwise."""
    moving = kind is not Kind.FIXED
    length, spread = (FOLLOWING_LENS, FOLLOWING_SPREAD) if moving else (1, 1)
    expected = {
        ZOOM: (np.log(WIDE_FOCAL if wide else FOCAL_GUESS * length), LOG_FOCAL_SPREAD * spread),
        RADIAL: (FISHEYE_RADIAL, WIDE_RADIAL_SPREAD) if wide else (0, RADIAL_SPREAD),
        DELAY: (0, DELAY_S),
        ROLL: (0, ROLL_RAD),
        TILT: (0, TILT_RAD),
    }
    which, (mean, sigma) = list(expected), np.array(list(expected.values())).T
    rows = slice(None) if moving else slice(1)
    residual = camera[rows, which] - mean
    where, count = columns[rows, which].reshape(-1, 1, 1), len(residual)
    return Term(residual.reshape(-1, 1), where, np.ones((1, 1, 1)), np.tile(sigma, count), 1 / count, STRAY_SIGMAS)


def movement_terms(
    camera: Array, columns: Array, kind: Kind, measurements: Measurements, view: int, distance_m: Array
) -> dict[str, Term]:
    """A moving camera moves smoothly, and as its background says."""
    steps, time_s, always = measurements.background[view], measurements.time_s, measurements.weight
    watched = np.append(False, np.isfinite(steps).all(1))
    unwatched = always * np.where(watched, WATCHED_WEIGHT, 1)

    def steady(which: list[int] | slice, order: int, sigma: Array | float, weight: Array = unwatched) -> Term:
        values, where = camera[:, None, which], columns[:, None, which]
        return change_term(values, where, time_s, order, np.asarray(sigma), weight, STRAY_SIGMAS)

    terms = {
        "aim": steady([PAN, TILT], 2, AIM_M_S2 / distance_m[:, None]),
        "zoom acceleration": steady([ZOOM], 2, LOG_ZOOM_PER_S2),
        "zoom speed": steady([ZOOM], 1, LOG_ZOOM_PER_S),
    }
    if kind is Kind.HAND_HELD:
        terms["roll"] = steady([ROLL], 2, HAND_ROLL_RAD_S2)
        terms["acceleration"] = steady(CENTRE, 2, HAND_M_S2, always)
        terms["speed"] = steady(CENTRE, 1, HAND_M_S, always)
    else:
        terms["roll"] = steady([ROLL], 1, np.where(watched, WATCHED_ROLL_RAD_S, TRIPOD_ROLL_RAD_S)[:, None], always)
    if watched.any():
        terms["background"] = _background_term(camera, columns, steps, time_s)
    return terms


def background_turns(camera: Array, steps: Array) -> Array:
    """(T - 1, 4) the changes of pan, tilt, roll and zoom that move the background by `steps`."""
    middle = (camera[1:] + camera[:-1]) / 2
    cos, sin, focal = np.cos(middle[:, ROLL]), np.sin(middle[:, ROLL]), np.exp(middle[:, ZOOM])
    pan = (cos * steps[:, 0] + sin * steps[:, 1]) / focal / np.cos(middle[:, TILT]).clip(_LEAST_COS_TILT)
    tilt = (cos * steps[:, 1] - sin * steps[:, 0]) / focal
    return np.column_stack([pan, tilt, steps[:, 2] + pan * np.sin(middle[:, TILT]), steps[:, 3]])


def turned_by(camera: Array, steps: Array) -> Array:
    """A (9,) camera after its background has moved by (N, 4) steps."""
    camera = camera.copy()
    for step in steps:
        camera[: ZOOM + 1] += background_turns(np.array([camera, camera]), step[None])[0]
    return camera


def _background_term(camera: Array, columns: Array, steps: Array, time_s: Array) -> Term:
    known = np.flatnonzero(np.isfinite(steps).all(1))
    turns = background_turns(camera, steps)[known]
    focal = np.exp(camera[known, ZOOM, None] + camera[known + 1, ZOOM, None]) ** 0.5
    # Pan and tilt are compared in the picture; as angles, a longer lens would shrink every error for free.
    scale = np.where([True, True, False, False], focal, 1)
    change = camera[known + 1, :4] - camera[known, :4]
    tilt = (camera[known, TILT] + camera[known + 1, TILT]) / 2
    sin, cos = np.sin(tilt), np.cos(tilt).clip(_LEAST_COS_TILT)
    across, down, pan = focal[:, 0] * turns[:, PAN] * cos, focal[:, 0] * turns[:, TILT], turns[:, PAN]
    by_middle = np.zeros((len(known), 4, 4))
    by_middle[:, :2, ZOOM] = focal * change[:, :2]
    by_middle[:, PAN, TILT], by_middle[:, PAN, ROLL], by_middle[:, TILT, ROLL] = (
        -across * sin / cos**2,
        -down / cos,
        across,
    )
    by_middle[:, ROLL, 1:] = np.column_stack([-pan / cos, -turns[:, TILT] * sin / cos, pan * sin])
    by_change = scale[..., None] * np.eye(4)
    slope = np.dstack([by_middle / 2 - by_change, by_middle / 2 + by_change])
    where = np.repeat(np.hstack([columns[known, :4], columns[known + 1, :4]])[:, None], 4, 1)
    seconds, travelled = np.diff(time_s)[known, None], np.abs(steps[known]).sum(1, keepdims=True)
    sigma = np.sqrt(seconds) * BACKGROUND_AXES * (BACKGROUND_DRIFT + BACKGROUND_SLIP * travelled / seconds)
    return Term(
        (scale * (change - turns)).reshape(-1, 1),
        where.reshape(-1, 1, 8),
        slope.reshape(-1, 1, 8),
        sigma.ravel(),
        cauchy=BACKGROUND_STRAY_SIGMAS,
    )
