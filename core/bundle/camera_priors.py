"""What the fit knows of cameras and the people who work them."""

import numpy as np

from kinefuse.core.bundle.body_priors import change_term
from kinefuse.core.bundle.cameras import CENTRE, DELAY, PAN, RADIAL, ROLL, TILT, ZOOM, Kind
from kinefuse.core.bundle.measurements import Measurements
from kinefuse.core.bundle.solver import Term
from kinefuse.core.common.arrays import Array
from kinefuse.core.fusion.lifting import FOCAL_GUESS

FOCAL_SPREAD = 0.25
RADIAL_SPREAD = 0.02
TRIPOD_ROLL_RAD_S = 0.003
AIM_M_S2 = 12.0
"""How abruptly an operator's aim changes, measured at the athlete."""


def setup_terms(camera: Array, columns: Array, kind: Kind) -> list[Term]:
    """One (T, 9) camera is roughly level, and its lens is roughly a phone's unless the footage says otherwise."""
    moving = kind is not Kind.FIXED
    expected = {
        ZOOM: (np.log(FOCAL_GUESS * (1.5 if moving else 1)), FOCAL_SPREAD * (3 if moving else 1)),
        RADIAL: (0, RADIAL_SPREAD),
        DELAY: (0, 0.05),
        ROLL: (0, 0.05),
        TILT: (0, 0.4),
    }
    which, (mean, sigma) = list(expected), np.array(list(expected.values())).T
    rows = slice(None) if moving else slice(1)
    residual = camera[rows, which] - mean
    where, count = columns[rows, which].reshape(-1, 1, 1), len(residual)
    return [Term(residual.reshape(-1, 1), where, np.ones((1, 1, 1)), np.tile(sigma, count), 1 / count, cauchy=2)]


def movement_terms(
    camera: Array, columns: Array, kind: Kind, evidence: Measurements, view: int, distance_m: Array
) -> list[Term]:
    """A moving camera moves smoothly, and as its background says."""
    steps = evidence.background[view]
    known = np.isfinite(steps).all(1)
    unwatched = evidence.share * np.where(np.append(False, known), 0.01, 1)

    def steady(which: list[int] | slice, order: int, sigma: Array | float, share: Array = unwatched) -> Term:
        return change_term(
            camera[:, None, which], columns[:, None, which], evidence.time_s, order, np.asarray(sigma), share, 2
        )

    terms = [steady([PAN, TILT], 2, AIM_M_S2 / distance_m[:, None]), steady([ZOOM], 2, 0.6), steady([ZOOM], 1, 0.3)]
    if kind is Kind.HAND_HELD:
        terms += [
            steady([ROLL], 2, 1.5),
            steady(CENTRE, 2, 0.7, evidence.share),
            steady(CENTRE, 1, 0.3, evidence.share),
        ]
    else:
        terms += [
            steady([ROLL], 1, np.where(np.append(False, known), 0.02, TRIPOD_ROLL_RAD_S)[:, None], evidence.share)
        ]
    return terms + ([_background_term(camera, columns, steps, evidence.time_s)] if known.any() else [])


def background_turns(camera: Array, steps: Array) -> Array:
    """(T - 1, 4) the changes of pan, tilt, roll and zoom that move the background by `steps`."""
    middle = (camera[1:] + camera[:-1]) / 2
    cos, sin, focal = np.cos(middle[:, ROLL]), np.sin(middle[:, ROLL]), np.exp(middle[:, ZOOM])
    pan = (cos * steps[:, 0] + sin * steps[:, 1]) / focal / np.cos(middle[:, TILT]).clip(0.2)
    tilt = (cos * steps[:, 1] - sin * steps[:, 0]) / focal
    return np.column_stack([pan, tilt, steps[:, 2] + pan * np.sin(middle[:, TILT]), steps[:, 3]])


def _background_term(camera: Array, columns: Array, steps: Array, time_s: Array) -> Term:
    known = np.flatnonzero(np.isfinite(steps).all(1))
    turns = background_turns(camera, steps)[known]
    focal = np.exp(camera[known, ZOOM, None] + camera[known + 1, ZOOM, None]) ** 0.5
    # Pan and tilt are compared in the picture; as angles, a longer lens would shrink every error for free.
    scale = np.where([True, True, False, False], focal, 1)
    change = camera[known + 1, :4] - camera[known, :4]
    by_zoom = scale * change * [0.5, 0.5, 0, 0]
    zooms = [np.repeat(columns[rows, ZOOM, None], 4, 1) for rows in (known, known + 1)]
    where = np.stack([columns[known, :4], columns[known + 1, :4], *zooms], -1)
    slope = np.stack([-scale, scale, by_zoom, by_zoom], -1)
    seconds, travelled = np.diff(time_s)[known, None], np.abs(steps[known]).sum(1, keepdims=True)
    sigma = np.sqrt(seconds) * np.array([1, 1, 2, 4]) * (0.001 + 0.02 * travelled / seconds)
    return Term(
        (scale * (change - turns)).reshape(-1, 1),
        where.reshape(-1, 1, 4),
        slope.reshape(-1, 1, 4),
        sigma.ravel(),
        cauchy=5,
    )
