"""What the fit knows of a body: steady lengths, joint limits, smooth movement and the networks' pose."""

import numpy as np

from kinefuse.core.bundle.solver import Term
from kinefuse.core.common.arrays import Array, dot, smooth, unit
from kinefuse.core.common.rotations import cross_matrix, nearest_rotation
from kinefuse.core.skeleton import (
    ANKLES,
    BONES,
    HEELS,
    HIPS,
    KNEES,
    NOSE,
    SEGMENTS,
    SHOULDERS,
    SIZE_PER_HEIGHT,
    STANDARD_HEIGHT_M,
    TOES,
    WRISTS,
    pelvis,
)

# Left and right share a length. The number is how far a real body's strays from it, in metres.
LENGTHS = {
    "thigh": (SEGMENTS["thigh"], 0.008),
    "shank": (SEGMENTS["shank"], 0.008),
    "flank": (SEGMENTS["flank"], 0.021),
    "upper_arm": (SEGMENTS["upper_arm"], 0.012),
    "forearm": (SEGMENTS["forearm"], 0.008),
    "hindfoot": (SEGMENTS["hindfoot"], 0.008),
    "sole": (SEGMENTS["sole"], 0.010),
    "instep": (SEGMENTS["instep"], 0.010),
    "hips": ((HIPS[:1], HIPS[1:]), 0.008),
    "shoulders": ((SHOULDERS[:1], SHOULDERS[1:]), 0.018),
    "diagonal": ((SHOULDERS, HIPS[::-1]), 0.027),
    "neck": (([NOSE, NOSE], SHOULDERS), 0.038),
}
_ENDS = np.array([pair for ends, _ in LENGTHS.values() for pair in zip(*ends, strict=True)])
_WHICH = np.array([index for index, (ends, _) in enumerate(LENGTHS.values()) for _ in ends[0]])
_GIVE_M = np.array([give for _, give in LENGTHS.values()])[_WHICH]
_LINKS = np.array([*BONES, (NOSE, SHOULDERS[0]), (NOSE, SHOULDERS[1])])

POSE_PRIOR_M, ONE_VIEW_PRIOR_M = 0.075, 0.05
ACCELERATION_GAIN, ACCELERATION_FLOOR = 1.7, 0.3
SHARPEST_BEND = {(tuple(HIPS), tuple(ANKLES)): 0.11, (tuple(SHOULDERS), tuple(WRISTS)): 0.08}
"""The nearest that the two ends of a limb can come, in metres."""
HYPEREXTENSION_M = 0.035
"""How far a knee can go behind the line from hip to ankle: about ten degrees."""


def typical_lengths(joints: Array) -> Array:
    lengths = np.median(np.linalg.norm(joints[:, _ENDS[:, 0]] - joints[:, _ENDS[:, 1]], axis=-1), axis=0)
    typical: Array = np.bincount(_WHICH, lengths) / np.bincount(_WHICH)
    return typical


def length_term(joints: Array, lengths: Array, columns: Array, length_columns: Array, share: Array) -> Term:
    length, where, slope = _distances(joints, columns, _ENDS)
    own = np.broadcast_to(length_columns[_WHICH], length.shape)
    return Term(
        (length - lengths[_WHICH]).reshape(-1, 1),
        np.dstack([where, own]).reshape(-1, 1, 7),
        np.dstack([slope, np.full(own.shape, -1.0)]).reshape(-1, 1, 7),
        np.tile(_GIVE_M, len(joints)),
        np.repeat(share, len(_ENDS)),
    )


def size_term(lengths: Array, length_columns: Array, sigma_m: float) -> Term:
    """Pictures have no scale, so the fit is made at the standard height."""
    excess = lengths[:3].sum() - SIZE_PER_HEIGHT * STANDARD_HEIGHT_M
    return Term(np.array([[excess]]), length_columns[None, None, :3], np.ones((1, 1, 3)), sigma_m)


def limit_terms(joints: Array, columns: Array, share: Array) -> list[Term]:
    """Limbs that fold through themselves, and knees that bend backwards."""
    ends = np.array([pair for limb in SHARPEST_BEND for pair in zip(*limb, strict=True)])
    length, where, slope = _distances(joints, columns, ends)
    folded = length - np.repeat(list(SHARPEST_BEND.values()), 2)
    leg = unit(joints[:, ANKLES] - joints[:, HIPS])
    forward = unit(joints[:, TOES] - joints[:, HEELS]) + unit(
        np.cross(leg, (joints[:, HIPS[0]] - joints[:, HIPS[1]])[:, None])
    )
    forward = unit(forward - leg * dot(leg, forward)[..., None])
    backward = dot(joints[:, KNEES] - (joints[:, HIPS] + joints[:, ANKLES]) / 2, forward) + HYPEREXTENSION_M
    knee_where = np.concatenate([columns[:, part] for part in (KNEES, HIPS, ANKLES)], -1)
    knee_slope = np.concatenate([forward, -forward / 2, -forward / 2], -1)
    return [
        Term(room[past][:, None], at[past][:, None], by[past][:, None], 0.004, share[past.nonzero()[0]], cauchy=10)
        for room, at, by in ((folded, where, slope), (backward, knee_where, knee_slope))
        if (past := room < 0).any()
    ]


def with_exact_lengths(joints: Array, lengths: Array) -> Array:
    """Give the limbs their lengths exactly, keeping each segment's direction and so every angle.

    The fit lets lengths give a little: a detector's joints slide along a limb, and a rigid one would bend to follow.
    """
    exact, length = joints.copy(), dict(zip(LENGTHS, lengths, strict=True))
    exact[:, HIPS] = pelvis(joints)[:, None] + unit(joints[:, HIPS] - joints[:, HIPS[::-1]]) * length["hips"] / 2
    for name in ("thigh", "shank", "upper_arm", "forearm"):
        near, far = SEGMENTS[name]
        exact[:, far] = exact[:, near] + unit(joints[:, far] - joints[:, near]) * length[name]
    along = unit(joints[:, TOES] - joints[:, HEELS])
    rise = joints[:, ANKLES] - joints[:, HEELS]
    rise = unit(rise - along * dot(rise, along)[..., None])
    ahead = (length["hindfoot"] ** 2 + length["sole"] ** 2 - length["instep"] ** 2) / (2 * length["sole"])
    exact[:, HEELS] = exact[:, ANKLES] - ahead * along - np.sqrt(max(length["hindfoot"] ** 2 - ahead**2, 0)) * rise
    exact[:, TOES] = exact[:, HEELS] + length["sole"] * along
    exact += (joints - exact).mean(1, keepdims=True)
    return exact


def prior_links(pose: Array, joints: Array) -> Array:
    """(T, L, 3) the directions of the networks' segments, with the lengths that the fit has found."""
    links, fitted = (x[:, _LINKS[:, 0]] - x[:, _LINKS[:, 1]] for x in (pose, joints))
    scaled: Array = unit(links) * np.median(np.linalg.norm(fitted, axis=-1), axis=0)[:, None]
    return scaled


def pose_term(joints: Array, links: Array, columns: Array, turn_columns: Array, share: Array, views: Array) -> Term:
    """Each segment points as the networks say, up to one turn of the whole body in each frame."""
    fitted = joints[:, _LINKS[:, 0]] - joints[:, _LINKS[:, 1]]
    expected = links @ nearest_rotation(fitted.mT @ links).mT
    where = np.empty((*links.shape, 5), int)
    where[..., 0], where[..., 1], where[..., 2:] = (
        columns[:, _LINKS[:, 0]],
        columns[:, _LINKS[:, 1]],
        turn_columns[:, None, None],
    )
    slope = np.empty(where.shape)
    slope[..., :2], slope[..., 2:] = (1, -1), cross_matrix(expected)
    residual = (fitted - expected).reshape(-1, 3)
    return Term(
        residual,
        where.reshape(-1, 3, 5),
        slope.reshape(-1, 3, 5),
        np.repeat(np.where(views > 1, POSE_PRIOR_M, ONE_VIEW_PRIOR_M), len(_LINKS)),
        np.repeat(share, len(_LINKS)),
        cauchy=3,
    )


def usual_acceleration(joints: Array, time_s: Array) -> Array:
    """(T, 17) how hard each joint is accelerating about each moment, so that a sprinter's foot is smoothed less than
    a standing one."""
    rate_hz = 1 / np.median(np.diff(time_s))
    acceleration = np.gradient(np.gradient(smooth(joints, 0.012 * rate_hz), time_s, axis=0), time_s, axis=0)
    usual: Array = (
        ACCELERATION_GAIN * np.sqrt(smooth(np.square(acceleration).sum(-1), 0.06 * rate_hz)) + ACCELERATION_FLOOR
    )
    return usual


def change_term(
    values: Array, columns: Array, time_s: Array, order: int, sigma: Array, share: Array, cauchy: float | None = None
) -> Term:
    """The first or second time derivative of (T, N, D) values is near zero. `sigma` broadcasts to (T, N)."""
    step = np.diff(time_s)[:, None]
    if order == 1:
        weights = np.array([-1, 1]) / step
    else:
        weights = np.hstack([1 / step[:-1], -1 / step[:-1] - 1 / step[1:], 1 / step[1:]]) * 2 / (step[:-1] + step[1:])
    windows, where = (np.lib.stride_tricks.sliding_window_view(x, order + 1, axis=0) for x in (values, columns))
    slope = np.broadcast_to(weights[:, None, None], windows.shape)
    flat, rows = (-1, *windows.shape[2:]), slice(1, 1 + len(weights))
    return Term(
        np.einsum("tndk,tk->tnd", windows, weights).reshape(flat[:2]),
        where.reshape(flat),
        slope.reshape(flat),
        np.broadcast_to(sigma, values.shape[:2])[rows].ravel(),
        np.repeat(share[rows], values.shape[1]),
        cauchy,
    )


def _distances(joints: Array, columns: Array, ends: Array) -> tuple[Array, Array, Array]:
    """(T, N) distances between pairs of joints, with their (T, N, 6) columns and derivatives."""
    between = joints[:, ends[:, 0]] - joints[:, ends[:, 1]]
    direction = unit(between)
    return dot(between, direction), columns[:, ends].reshape(len(joints), -1, 6), np.dstack([direction, -direction])
