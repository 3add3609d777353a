"""A solid figure from the 17 joints: every part is a tapered capsule."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from kinefuse.core import skeleton
from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.skeleton import ANKLES, BONES, ELBOWS, HEELS, HIPS, JOINTS, KNEES, NOSE, SHOULDERS, TOES, WRISTS

Rgb = tuple[float, float, float]

NECK, PELVIS, CHEST, WAIST, HEAD, CROWN, FACE = range(len(JOINTS), len(JOINTS) + 7)
HANDS, CALVES = [FACE + 1, FACE + 2], [FACE + 3, FACE + 4]
LEFT, RIGHT, MIDDLE = range(3)

# Start, end, their radii in metres for a person 1.75 m tall, and how much wider than deep the part is.
_LIMBS = (
    (SHOULDERS, ELBOWS, 0.047, 0.034, 1.0),
    (ELBOWS, WRISTS, 0.036, 0.022, 1.0),
    (WRISTS, HANDS, 0.022, 0.029, 1.0),
    (HIPS, KNEES, 0.076, 0.047, 1.0),
    (KNEES, CALVES, 0.047, 0.052, 1.0),
    (CALVES, ANKLES, 0.052, 0.029, 1.0),
    (ANKLES, HEELS, 0.029, 0.030, 1.0),
    (ANKLES, TOES, 0.033, 0.021, 1.0),
    (HEELS, TOES, 0.030, 0.021, 1.0),
)
_TRUNK = (
    (WAIST, CHEST, 0.078, 0.104, 1.45),
    (PELVIS, WAIST, 0.088, 0.078, 1.45),
    (SHOULDERS[0], SHOULDERS[1], 0.045, 0.045, 1.0),
    (NECK, HEAD, 0.042, 0.038, 1.0),
    (HEAD, CROWN, 0.072, 0.088, 0.9),
    (HEAD, FACE, 0.035, 0.015, 1.0),
)
_PARTS = np.array(
    [(*part, MIDDLE) for part in _TRUNK]
    + [(start[side], end[side], *rest, side) for start, end, *rest in _LIMBS for side in (LEFT, RIGHT)]
)


@dataclass(frozen=True)
class Mesh:
    vertices: Array
    """(V, 9) float32: position, normal and colour."""
    faces: Array
    """(F, 3) uint32, anticlockwise from outside."""


def join(meshes: list[Mesh]) -> Mesh:
    if len(meshes) == 1:
        return meshes[0]
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes)])
    vertices = np.concatenate([np.zeros((0, 9)), *(mesh.vertices for mesh in meshes)], dtype=np.float32)
    faces = [np.zeros((0, 3), int), *(mesh.faces + start for mesh, start in zip(meshes, starts, strict=False))]
    return Mesh(vertices, np.concatenate(faces).astype(np.uint32))


def body(joints_m: Array, height_m: float, left: Rgb, right: Rgb, middle: Rgb, girth: float = 1.0) -> Mesh:
    """The figure in a (17, 3) pose. Parts with a missing joint are left out."""
    scale = height_m / skeleton.STANDARD_HEIGHT_M
    points = _with_landmarks(joints_m, scale)
    start, end, side = (_PARTS[:, column].astype(int) for column in (0, 1, 5))
    across = np.tile(joints_m[SHOULDERS[0]] - joints_m[SHOULDERS[1]], (len(_PARTS), 1))
    across[start == PELVIS] = joints_m[HIPS[0]] - joints_m[HIPS[1]]
    radii, colours = _PARTS[:, 2:4] * scale * girth, np.array([left, right, middle])[side]
    return _capsules(points[start], points[end], radii, across, _PARTS[:, 4], colours, segments=12, rings=4)


def sticks(joints_m: Array, radius_m: float, colour: Rgb) -> Mesh:
    """A thin skeleton."""
    start, end = np.array([*BONES, (NECK, NOSE)]).T
    points, count = _with_landmarks(joints_m, 1.0), len(start)
    radii, colours = np.full((count, 2), radius_m), np.tile(colour, (count, 1))
    return _capsules(points[start], points[end], radii, np.zeros((count, 3)), np.ones(count), colours, 5, 2)


def _with_landmarks(joints: Array, scale: float) -> Array:
    """The joints, followed by the points named NECK to CALVES."""
    neck, pelvis = skeleton.neck(joints), skeleton.pelvis(joints)
    up = unit(neck - pelvis)
    forward = unit(np.cross(joints[SHOULDERS[0]] - joints[SHOULDERS[1]], up))
    nose = joints[NOSE] if np.isfinite(joints[NOSE]).all() else neck + scale * (0.17 * up + 0.12 * forward)
    head_up = unit(up * 0.12 * scale + (nose - neck) - forward * 0.09 * scale)
    head = neck + 0.15 * scale * head_up
    trunk = [neck, pelvis, neck - 0.075 * scale * up, pelvis + 0.36 * (neck - pelvis)]
    skull = [head, head + 0.06 * scale * head_up, head + 0.02 * scale * head_up + 0.082 * scale * unit(nose - head)]
    hands = joints[WRISTS] + 0.065 * scale * unit(joints[WRISTS] - joints[ELBOWS])
    return np.vstack([joints, trunk, skull, hands, 0.7 * joints[KNEES] + 0.3 * joints[ANKLES]])


def _capsules(
    start: Array, end: Array, radii: Array, across: Array, width: Array, colours: Array, segments: int, rings: int
) -> Mesh:
    known = np.isfinite(start + end).all(-1)
    start, end, radii, across, width, colours = (part[known] for part in (start, end, radii, across, width, colours))
    sphere, upper, faces = _template(segments, rings)
    along = unit(end - start)
    # The small skew gives round parts, and parts that lie along `across`, some axis to turn about.
    deep = unit(np.cross(along, np.nan_to_num(across) + np.array([1.1e-3, 0.7e-3, 0.3e-3])))
    axes = np.stack([np.cross(deep, along), deep, along], axis=1)
    stretch = np.stack([width, np.ones_like(width), np.ones_like(width)], axis=-1)[:, None]
    centres = np.stack([start, end], axis=1)[:, upper]
    positions = centres + radii[:, upper, None] * ((sphere * stretch) @ axes)
    normals = (sphere / stretch) @ axes
    vertices = np.concatenate([positions, normals, np.broadcast_to(colours[:, None], positions.shape)], axis=-1)
    all_faces = faces + len(sphere) * np.arange(len(start))[:, None, None]
    return Mesh(vertices.reshape(-1, 9).astype(np.float32), all_faces.reshape(-1, 3).astype(np.uint32))


@cache
def _template(segments: int, rings: int) -> tuple[Array, Array, Array]:
    """A unit sphere with its equator doubled, which half each vertex is in, and the faces."""
    quarter = np.linspace(0, np.pi / 2, rings)
    latitude, longitude = np.meshgrid(
        np.r_[-quarter[::-1], quarter], np.linspace(0, 2 * np.pi, segments, endpoint=False), indexing="ij"
    )
    sphere = np.stack([np.cos(latitude) * np.cos(longitude), np.cos(latitude) * np.sin(longitude), np.sin(latitude)])
    index = np.arange(latitude.size).reshape(latitude.shape)
    beside = np.roll(index, -1, axis=1)
    lower = np.stack([index[:-1], beside[:-1], beside[1:]], -1)[1:]  # The other half of a pole's quads has no area.
    higher = np.stack([index[:-1], beside[1:], index[1:]], -1)[:-1]
    upper = (index.ravel() >= rings * segments).astype(int)
    return sphere.reshape(3, -1).T, upper, np.concatenate([lower, higher]).reshape(-1, 3)
