"""A solid figure from the 17 joints: every part is a tapered capsule. Its proportions were chosen by eye."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from kinefuse.core import skeleton
from kinefuse.core.common.arrays import Array, dot, unit
from kinefuse.core.presentation.palette import Rgb
from kinefuse.core.skeleton import ANKLES, BONES, ELBOWS, HEELS, HIPS, JOINTS, KNEES, NOSE, SHOULDERS, TOES, WRISTS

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
# Where the points NECK to CALVES lie, in metres for the same person.
_NOSE_UP_M, _NOSE_FORWARD_M = 0.17, 0.12
"""From the neck, for a nose that is missing."""
_AIM_UP_M, _AIM_BACK_M = 0.12, 0.09
"""From the nose to a point on the head's long axis."""
_CHEST_M, _HEAD_M, _CROWN_M, _EYES_M, _FACE_M, _HAND_M = 0.075, 0.15, 0.06, 0.02, 0.082, 0.065
_WAIST_SHARE, _CALF_SHARE = 0.36, 0.3
"""Of the way from pelvis to neck, and from knee to ankle."""
_SKEW_M = np.array([1.1e-3, 0.7e-3, 0.3e-3])
"""Gives round parts, and parts that lie along their own `across`, some axis to turn about."""

_LIGHT_CAM = unit(np.array([-0.45, -0.6, -0.65]))
"""Towards the key light: to the camera's left, above it and behind it."""
_AMBIENT, _HEADLIGHT, _KEY_LIGHT, _SPECULAR, _SHININESS = 0.42, 0.16, 0.48, 0.1, 12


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
    return _capsules(
        points[start], points[end], radii, np.zeros((count, 3)), np.ones(count), colours, segments=5, rings=2
    )


def lit_colours(mesh: Mesh, camera_from_world: Array) -> Array:
    """(V, 3) each vertex's colour from 0 to 1, under lights that move with the camera."""
    normals = mesh.vertices[:, 3:6]
    cosines = np.array([_LIGHT_CAM @ camera_from_world, camera_from_world[2]], np.float32) @ normals.T
    key, ahead = cosines / np.sqrt(dot(normals, normals))
    key = key.clip(0)
    diffuse = _AMBIENT + _HEADLIGHT * abs(ahead) + _KEY_LIGHT * key
    colours: Array = np.minimum(mesh.vertices[:, 6:].T * diffuse + _SPECULAR * key**_SHININESS, 1).T
    return colours


def _with_landmarks(joints: Array, scale: float) -> Array:
    """The joints, followed by the points named NECK to CALVES."""
    neck, pelvis = skeleton.neck(joints), skeleton.pelvis(joints)
    up = unit(neck - pelvis)
    forward = unit(np.cross(joints[SHOULDERS[0]] - joints[SHOULDERS[1]], up))
    usual_nose = neck + scale * (_NOSE_UP_M * up + _NOSE_FORWARD_M * forward)
    nose = joints[NOSE] if np.isfinite(joints[NOSE]).all() else usual_nose
    head_up = unit(nose + scale * (_AIM_UP_M * up - _AIM_BACK_M * forward) - neck)
    head = neck + _HEAD_M * scale * head_up
    trunk = [neck, pelvis, neck - _CHEST_M * scale * up, pelvis + _WAIST_SHARE * (neck - pelvis)]
    skull = [head, head + _CROWN_M * scale * head_up, head + scale * (_EYES_M * head_up + _FACE_M * unit(nose - head))]
    hands = joints[WRISTS] + _HAND_M * scale * unit(joints[WRISTS] - joints[ELBOWS])
    calves = joints[KNEES] + _CALF_SHARE * (joints[ANKLES] - joints[KNEES])
    return np.vstack([joints, trunk, skull, hands, calves])


def _capsules(
    start: Array, end: Array, radii: Array, across: Array, width: Array, colours: Array, segments: int, rings: int
) -> Mesh:
    known = np.isfinite(start + end).all(-1)
    start, end, radii, across, width, colours = (part[known] for part in (start, end, radii, across, width, colours))
    sphere, upper, faces = _template(segments, rings)
    along = unit(end - start)
    deep = unit(np.cross(along, np.nan_to_num(across) + _SKEW_M))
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
