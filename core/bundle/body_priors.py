"""What the fit knows of a body: steady lengths, joint limits, smooth movement and the networks' pose."""

import numpy as np

from kinefuse.core.bundle.solver import Term
from kinefuse.core.common.arrays import Array, dot, smooth, unit
from kinefuse.core.common.rotations import centred, cross_matrix, nearest_rotation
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

# The sigmas and widths here and above were chosen on simulated takes.
POSE_PRIOR_M, ONE_VIEW_PRIOR_M, POSE_STRAY_SIGMAS = 0.06, 0.05, 3
"""How far a segment's end may be from where the networks point it."""
ACCELERATION_GAIN, ACCELERATION_FLOOR_M_S2 = 1.7, 0.3
JITTER_S, EFFORT_LASTS_S = 0.012, 0.06
"""The smoothing before an acceleration is taken, and the time over which its size is averaged."""
LIMIT_M, LIMIT_STRAY_SIGMAS = 0.004, 10
SHARPEST_BEND = {(tuple(HIPS), tuple(ANKLES)): 0.11, (tuple(SHOULDERS), tuple(WRISTS)): 0.08}
"""The nearest that the two ends of a limb can come, in metres."""
HYPEREXTENSION_M = 0.035
"""How far a knee can go behind the line from hip to ankle: about ten degrees."""
LANE_M, LANE_STRAY_SIGMAS = 0.1, 3
"""How far someone who runs straight strays from their line."""


def typical_lengths(joints: Array) -> Array:
    lengths = np.median(np.linalg.norm(joints[:, _ENDS[:, 0]] - joints[:, _ENDS[:, 1]], axis=-1), axis=0)
    typical: Array = np.bincount(_WHICH, lengths) / np.bincount(_WHICH)
    return typical


def length_term(joints: Array, lengths: Array, columns: Array, length_columns: Array, weight: Array) -> Term:
    length, where, slope = _distances(joints, columns, _ENDS)
    own = np.broadcast_to(length_columns[_WHICH], length.shape)
    return Term(
        (length - lengths[_WHICH]).reshape(-1, 1),
        np.dstack([where, own]).reshape(-1, 1, 7),
        np.dstack([slope, np.full(own.shape, -1.0)]).reshape(-1, 1, 7),
        np.tile(_GIVE_M, len(joints)),
        np.repeat(weight, len(_ENDS)),
    )


def size_term(lengths: Array, length_columns: Array, sigma_m: float) -> Term:
    """Pictures have no scale, so the fit is made at the standard height."""
    excess = lengths[:3].sum() - SIZE_PER_HEIGHT * STANDARD_HEIGHT_M
    return Term(np.array([[excess]]), length_columns[None, None, :3], np.ones((1, 1, 3)), sigma_m)


def limit_terms(joints: Array, columns: Array, weight: Array) -> dict[str, Term]:
    """Limbs that fold through themselves, and knees that bend backwards."""
    ends = np.array([pair for limb in SHARPEST_BEND for pair in zip(*limb, strict=True)])
    length, where, slope = _distances(joints, columns, ends)
    folded = length - np.repeat(list(SHARPEST_BEND.values()), 2)
    limits = {"folded limbs": (folded, where, slope), "hyperextension": _knee_room(joints, columns)}
    return {
        name: Term(
            room[past][:, None],
            at[past][:, None],
            by[past][:, None],
            LIMIT_M,
            weight[past.nonzero()[0]],
            LIMIT_STRAY_SIGMAS,
        )
        for name, (room, at, by) in limits.items()
        if (past := room < 0).any()
    }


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


def pose_term(joints: Array, links: Array, columns: Array, turn_columns: Array, weight: Array, views: Array) -> Term:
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
        np.repeat(weight, len(_LINKS)),
        POSE_STRAY_SIGMAS,
    )


def off_line_m(joints: Array) -> tuple[Array, Array, Array]:
    """(T,) how far the pelvis is beside its best straight line, seen from above; how far along; and the normal."""
    path = centred(pelvis(joints)[:, :2])
    normal, along = np.linalg.eigh(path.T @ path)[1].T
    return path @ normal, path @ along, normal


def lane_term(joints: Array, columns: Array, line_columns: Array, weight: Array) -> Term:
    """The athlete travels in a straight line, whose place and direction are two more unknowns."""
    beside, along, normal = off_line_m(joints)
    where = np.hstack([columns[:, HIPS, :2].reshape(-1, 4), np.tile(line_columns, (len(joints), 1))])
    slope = np.column_stack([np.tile(normal / 2, (len(joints), 2)), np.ones(len(joints)), along])
    return Term(beside[:, None], where[:, None], slope[:, None], LANE_M, weight, LANE_STRAY_SIGMAS)


def usual_acceleration(joints: Array, time_s: Array) -> Array:
    """(T, 17) how hard each joint is accelerating about each moment, so that a sprinter's foot is smoothed less than
    a standing one."""
    rate_hz = 1 / np.median(np.diff(time_s))
    acceleration = np.gradient(np.gradient(smooth(joints, JITTER_S * rate_hz), time_s, axis=0), time_s, axis=0)
    usual: Array = (
        ACCELERATION_GAIN * np.sqrt(smooth(np.square(acceleration).sum(-1), EFFORT_LASTS_S * rate_hz))
        + ACCELERATION_FLOOR_M_S2
    )
    return usual


def change_term(
    values: Array, columns: Array, time_s: Array, order: int, sigma: Array, weight: Array, cauchy: float | None = None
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
        np.repeat(weight[rows], values.shape[1]),
        cauchy,
    )


def _knee_room(joints: Array, columns: Array) -> tuple[Array, Array, Array]:
    """(T, 2) how much further back each knee could go, with its (T, 2, 21) columns and derivatives.

    Forward is across the leg, between where the foot points and where the hips face.
    """
    reach, foot = joints[:, ANKLES] - joints[:, HIPS], joints[:, TOES] - joints[:, HEELS]
    leg, hip_line = unit(reach), (joints[:, HIPS[0]] - joints[:, HIPS[1]])[:, None]
    facing = np.cross(leg, hip_line)
    both = unit(foot) + unit(facing)
    across = both - leg * dot(leg, both)[..., None]
    forward, bulge = unit(across), joints[:, KNEES] - (joints[:, HIPS] + joints[:, ANKLES]) / 2
    by_across = _through_unit(across, bulge)
    by_both = by_across - leg * dot(leg, by_across)[..., None]
    by_foot, by_facing = _through_unit(foot, by_both), _through_unit(facing, by_both)
    by_leg = (
        np.cross(hip_line, by_facing) - dot(leg, both)[..., None] * by_across - dot(leg, by_across)[..., None] * both
    )
    by_reach, by_hip_line = _through_unit(reach, by_leg), np.cross(by_facing, leg)
    parts = (KNEES, HIPS, ANKLES, TOES, HEELS, HIPS[:1] * 2, HIPS[1:] * 2)
    slopes = [forward, -forward / 2 - by_reach, -forward / 2 + by_reach, by_foot, -by_foot, by_hip_line, -by_hip_line]
    return dot(bulge, forward) + HYPEREXTENSION_M, np.dstack([columns[:, part] for part in parts]), np.dstack(slopes)


def _through_unit(vector: Array, by_unit: Array) -> Array:
    """A gradient by `unit(vector)`, as one by `vector`."""
    direction = unit(vector)
    across = by_unit - direction * dot(direction, by_unit)[..., None]
    gradient: Array = across / np.linalg.norm(vector, axis=-1, keepdims=True).clip(1e-6)
    return gradient


def _distances(joints: Array, columns: Array, ends: Array) -> tuple[Array, Array, Array]:
    """(T, N) distances between pairs of joints, with their (T, N, 6) columns and derivatives."""
    between = joints[:, ends[:, 0]] - joints[:, ends[:, 1]]
    direction = unit(between)
    return dot(between, direction), columns[:, ends].reshape(len(joints), -1, 6), np.dstack([direction, -direction])
