"""A random clothed body. Its sizes are shares of stature, and every range is an empirical choice."""

import colorsys
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from scipy import sparse
from scipy.spatial import ConvexHull

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.skeleton import ANKLES, ELBOWS, HEELS, HIPS, KNEES, NOSE, SHOULDERS, TOES, WRISTS
from kinefuse.core.training.rendering.shapes import (
    EYES,
    FEET,
    FOREARMS,
    GRIPS,
    HEAD,
    NECK_BASE,
    SEGMENT_COUNT,
    UPPER_ARMS,
    body_shapes,
)

_SKIN = np.array([[0.93, 0.76, 0.66], [0.8, 0.6, 0.47], [0.58, 0.4, 0.28], [0.27, 0.18, 0.13]])
_HAIR = np.array([[0.05, 0.04, 0.04], [0.1, 0.07, 0.05], [0.3, 0.19, 0.11], [0.7, 0.56, 0.35]])


@dataclass(frozen=True)
class Avatar:
    vertices: Array
    normals: Array
    faces: Array
    weights: Array
    landmarks: Array
    """As in `shapes`. In shoes, the heel and toe are under the shoe's sole."""
    colours: Array
    """(V, 3) sRGB of whatever no garment covers."""
    cover: Array
    """(V, 4) positive under the socks, the trousers, the top and the shoes. The shader draws each hem at zero."""
    cloth: Array
    """(4, 2, 3) each garment's two colours."""
    prints: Array
    """(4, 4) each garment's pattern: its scale across and along, the share in its second colour, and its creases."""
    gloss: float


def random_avatar(rng: np.random.Generator, skier: bool = False) -> Avatar:
    shapes, woman = body_shapes(), int(rng.random() < 0.45)
    blend = rng.dirichlet(np.full(shapes.vertices.shape[1], 0.06))
    mesh, landmarks = (np.tensordot(blend, points[woman], 1) for points in (shapes.vertices, shapes.landmarks))
    mesh, landmarks = _reproportioned(mesh, landmarks, rng)
    colours, hair, hair_colour = _skin_and_hair(mesh, landmarks, skier, rng)
    cover, slack = _garments(mesh, landmarks, bool(woman), skier, rng)
    mesh = _dressed(mesh, cover, slack, hair, rng)
    normals = _normals(mesh, shapes.faces)
    if cover[:, 3].max() > 0:
        sole = 0.022 if skier else rng.uniform(0.003, 0.014)
        mesh, normals = _shod(mesh, normals, landmarks, sole)
        landmarks[HEELS + TOES, 2] = -sole
    cloth, prints = _fabrics(slack, skier, rng)
    avatar = Avatar(
        mesh, normals, shapes.faces, shapes.weights, landmarks, colours, cover, cloth, prints, rng.uniform(0.02, 0.25)
    )
    skull = landmarks[EYES].mean(0) + np.array([-0.044, 0, 0.016])
    if skier:
        return _with_ski_gear(avatar, skull, rng)
    if rng.random() < 0.08 + 0.7 * woman:
        length = rng.uniform(0.02, 0.07)
        tail = skull + np.array([-0.054, 0, 0.02 - length])
        avatar = _with_part(avatar, HEAD, tail, np.diag([0.02, rng.uniform(0.015, 0.045), length]), hair_colour)
    return avatar


def random_colour(rng: np.random.Generator, dark: float = 0.3) -> Array:
    """sRGB; near black with the chance `dark`, as so much sportswear is."""
    if rng.random() < dark:
        return np.asarray(rng.uniform(0.05, 0.2) + rng.uniform(0, 0.04, 3))
    saturation = rng.uniform(0, 0.12) if rng.random() < 0.35 else rng.uniform(0.25, 0.95)
    return np.array(colorsys.hsv_to_rgb(rng.random(), saturation, rng.uniform(0.25, 0.97)))


def _reproportioned(mesh: Array, landmarks: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Anny's legs are on the long side for their trunk, and vary little."""
    knots = np.array([0, *landmarks[[ANKLES[0], KNEES[0], HIPS[0], NECK_BASE], 2], 1.01])
    heights = np.append(0, np.cumsum(np.diff(knots) * rng.normal([1, 0.985, 0.985, 1.02, 1.02], 0.025)))
    girth = rng.normal(1.02, 0.035) * rng.normal(1, 0.02, 2)

    def moved(points: Array) -> Array:
        return np.column_stack([points[:, :2] * girth, np.interp(points[:, 2], knots, heights * 1.01 / heights[-1])])

    return moved(mesh), moved(landmarks)


def _skin_and_hair(mesh: Array, landmarks: Array, skier: bool, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """Each vertex's colour, how much hair it has, and the hair's colour."""
    skin, hair_colour = (
        np.array([np.interp(place, range(4), channel) for channel in tones.T]) * rng.normal(1, 0.025, 3)
        for tones, place in ((_SKIN, 3 * rng.random() ** 1.5), (_HAIR, 3 * rng.random()))
    )
    colours = skin * (1 + 0.04 * _ripples(mesh, 50, rng)[:, None] + 0.02 * _ripples(mesh, 30, rng)[:, None] * [1, 0, 0])
    folded, eye = np.column_stack([mesh[:, 0], abs(mesh[:, 1]), mesh[:, 2]]), landmarks[EYES[0]]

    def paint(centre: Array, radii: list[float], colour: Array) -> None:
        inside = (2 - 2 * np.linalg.norm((folded - centre) / radii, axis=1) ** 2).clip(0, 1)
        colours[:] += inside[:, None] * (colour - colours)

    paint(eye + np.array([0.008, 0, 0]), [0.012, 0.009, 0.004], 0.3 * skin)
    paint(eye + np.array([0.01, 0.002, 0.01]), [0.014, 0.015, 0.0035], 0.7 * hair_colour + 0.2 * skin)
    paint(landmarks[NOSE] - [0.008, 0, 0.019], [0.016, 0.015, 0.005], skin * [0.85, 0.6, 0.62])
    behind = eye[0] - mesh[:, 0]
    hairline = eye[2] + np.interp(behind, [0, 0.02, 0.045, 0.06, 0.08], [0.034, 0.015, 0.008, -0.025, -0.04])
    hair = ((mesh[:, 2] - hairline + rng.uniform(-0.005, 0.012)) / 0.008).clip(0, 1) * (
        rng.random() < 0.95 and not skier
    )
    colours += hair[:, None] * (hair_colour * rng.uniform(0.7, 1.3, (len(mesh), 1)) - colours)
    if skier:
        colours[body_shapes().weights[:, FOREARMS].sum(1) > 0.5] = random_colour(rng, 0.5)
    return colours, hair, hair_colour


def _garments(mesh: Array, landmarks: Array, woman: bool, skier: bool, rng: np.random.Generator) -> tuple[Array, Array]:
    """Where each garment is, and how loose."""
    height, weights = mesh[:, 2], body_shapes().weights
    ankle, knee, hip, collar = landmarks[[ANKLES[0], KNEES[0], HIPS[0], NECK_BASE], 2]
    folded = np.column_stack([mesh[:, 0], abs(mesh[:, 1]), height])
    down_arm = np.linalg.norm(folded - landmarks[SHOULDERS[0]], axis=1)
    elbow, wrist = np.linalg.norm(landmarks[[ELBOWS[0], WRISTS[0]]] - landmarks[SHOULDERS[0]], axis=1)
    on_arm = weights[:, UPPER_ARMS + FOREARMS].sum(1) > 0.5
    hems = [hip - rng.uniform(0.06, 0.12), knee + rng.uniform(0.01, 0.12), knee - 0.1, ankle + rng.uniform(0.005, 0.04)]
    hem = hems[3 if skier else rng.choice(4, p=[0.25, 0.42, 0.05, 0.28])]
    waist = hip + rng.uniform(0.04, 0.09)
    sleeve = wrist if skier else rng.choice([0, rng.uniform(0.4, 0.85) * elbow, wrist - 0.01], p=[0.3, 0.5, 0.2])
    cropped = not skier and rng.random() < (0.25 if woman else 0.12)
    top_hem = (hip + 0.17 if woman else 2) if cropped else hip + rng.uniform(-0.045, 0.05)
    neckline = collar - rng.uniform(0, 0.03) * (not skier) - 0.5 * (mesh[:, 0] - landmarks[NECK_BASE, 0])
    top = np.minimum(height - top_hem, neckline + 0.6 * folded[:, 1].clip(0, 0.06) - 0.01 - height)
    if sleeve and top_hem < 1:
        top = np.where(on_arm, sleeve - down_arm, top)
    else:
        top = np.where(on_arm, -0.02, np.minimum(top, down_arm - rng.uniform(0.035, 0.06)))
    shoe = ankle + 0.12 if skier else (ankle + rng.uniform(-0.008, 0.012) if rng.random() < 0.87 else -1)
    sock = shoe + rng.choice([0, 0.02, 0.06, 0.18], p=[0.35, 0.4, 0.2, 0.05]) * (not skier)
    trousers = np.where(on_arm, -0.05, np.minimum(height - hem, waist - height))
    loose = (rng.random(2) < (0.25 if skier else 0.6)) * rng.uniform(0.004, 0.016, 2) * [1, not cropped]
    slack = np.array([0.001, 0.001 + loose[0], 0.002 + loose[1], 0.009 if skier else 0.002])
    return np.column_stack([sock - height, trousers, top, shoe - height]), slack


def _dressed(mesh: Array, cover: Array, slack: Array, hair: Array, rng: np.random.Generator) -> Array:
    """Cloth bridges the body's hollows, stands off it most at the hems, and lies in folds."""
    under = (cover / 0.006 + 0.3).clip(0, 1)
    flare = 0.6 + 0.7 * np.exp(-cover.clip(0) / 0.08)
    flare[mesh[:, 2] > 0.5, 1] = 0.3  # A waistband is tight,
    flare[(mesh[:, 2] > 0.75) & (abs(mesh[:, 1]) < 0.17), 2] = 0.35  # and a top rests on the shoulders.
    thickness = (under * slack * (_neighbour_mean() @ flare)).max(1)
    normals, smoothed = _normals(mesh, body_shapes().faces), mesh
    for _ in range(8):
        smoothed = _neighbour_mean() @ smoothed
    hollow = ((smoothed - mesh) * normals).sum(1).clip(0) * (thickness / 0.004).clip(0, 1)
    folds = 1 + 0.35 * _ripples(mesh * [1, 1, 0.4], 110, rng)
    outward = unit(_neighbour_mean() @ (_neighbour_mean() @ normals))
    dressed: Array = mesh + outward * (thickness * folds + hollow + hair * rng.uniform(0.002, 0.012))[:, None]
    return dressed


def _shod(mesh: Array, normals: Array, landmarks: Array, sole: float) -> tuple[Array, Array]:
    """Push each foot out to its convex hull, which closes the toes and the arch, and add the sole."""
    mesh, normals = mesh.copy(), normals.copy()
    for side, sign in enumerate((1, -1)):
        (ankle, heel, toe) = landmarks[[ANKLES[side], HEELS[side], TOES[side]]]
        foot = (mesh[:, 2] < ankle[2]) & (sign * mesh[:, 1] > 0)
        points = mesh[foot]
        planes = ConvexHull(points).equations
        core = np.column_stack(
            [points[:, 0].clip(heel[0] + 0.02, toe[0] - 0.02), np.tile([toe[1], 0.01], (len(points), 1))]
        )
        ray = unit(points - core)
        reach = (-(core @ planes[:, :3].T + planes[:, 3]) / (ray @ planes[:, :3].T).clip(1e-6)).min(1)
        points = core + ray * (reach[:, None] + 0.001)
        points[:, 2] = points[:, 2].clip(0) - sole * (1 - points[:, 2] / 0.02).clip(0, 1)
        mesh[foot], normals[foot] = points, ray
    return mesh, normals


def _fabrics(slack: Array, skier: bool, rng: np.random.Generator) -> tuple[Array, Array]:
    cloth = np.array([[random_colour(rng, dark), random_colour(rng, 0.2)] for dark in (0.35, 0.55, 0.25, 0.3)])
    printed = rng.random(4) < ([0, 0.7, 0.8, 0.8] if skier else [0, 0.25, 0.45, 0.8])
    scales = np.exp(rng.uniform(-2.5, 0.3, (4, 2))) * [[1], [1], [1], [1.5]]
    prints = np.column_stack([scales, printed * rng.uniform(0.25, 0.5, 4), 0.15 + 30 * slack * rng.random(4)])
    if rng.random() < (0.6 if skier else 0.12):
        cloth[2], prints[2] = cloth[1], prints[1]
    return cloth, prints


def _with_ski_gear(avatar: Avatar, skull: Array, rng: np.random.Generator) -> Avatar:
    avatar = _with_part(avatar, HEAD, skull, np.diag([0.072, 0.06, 0.06]), random_colour(rng))
    goggles = avatar.landmarks[EYES].mean(0)
    avatar = _with_part(avatar, HEAD, goggles, np.diag([0.028, 0.05, 0.02]), random_colour(rng, 0.5), 0.6)
    ski_colour, pole_colour, length = random_colour(rng), random_colour(rng, 0.6), rng.uniform(0.45, 0.55)
    for side, sign in enumerate((1, -1)):
        middle = avatar.landmarks[[HEELS[side], TOES[side]]].mean(0) + np.array([0.04, 0, 0])
        avatar = _with_part(avatar, FEET[side], middle, np.diag([length, 0.026, 0.007]), ski_colour, 0.4)
        grip, elbow = avatar.landmarks[[GRIPS[side], ELBOWS[side]]]
        along = unit(np.array([0, 0.2 * sign, -1]) - rng.uniform(0.5, 1.1) * unit(grip - elbow))
        across = unit(np.cross(along, [0, 1, 0]))
        axes = np.array([0.005 * across, 0.005 * np.cross(along, across), 0.35 * along])
        avatar = _with_part(avatar, FOREARMS[side], grip + 0.31 * along, axes, pole_colour, 0.4)
    return avatar


def _with_part(avatar: Avatar, segment: int, centre: Array, axes: Array, colour: Array, power: float = 1) -> Avatar:
    """Add a superellipsoid with the rows of `axes` for radii. A lower power makes it more like a box."""
    sphere, faces = _sphere()
    points = centre + np.sign(sphere) * abs(sphere) ** power @ axes
    added = {
        "vertices": points,
        "normals": _normals(points, faces),
        "faces": faces + len(avatar.vertices),
        "weights": np.tile(np.eye(SEGMENT_COUNT, dtype=np.float32)[segment], (len(points), 1)),
        "colours": np.tile(colour, (len(points), 1)),
        "cover": np.full((len(points), 4), -1),
    }
    joined: dict[str, Any] = {name: np.vstack([getattr(avatar, name), rows]) for name, rows in added.items()}
    return replace(avatar, **joined)


@cache
def _sphere(count: int = 90) -> tuple[Array, Array]:
    height, around = np.linspace(-1, 1, count), np.pi * (3 - np.sqrt(5)) * np.arange(count)
    points = np.column_stack([np.sqrt(1 - height**2) * np.cos(around), np.sqrt(1 - height**2) * np.sin(around), height])
    faces = ConvexHull(points).simplices
    return points, np.where(np.linalg.det(points[faces])[:, None] > 0, faces, faces[:, ::-1])


@cache
def _neighbour_mean() -> Any:
    faces = body_shapes().faces
    edges = sparse.csr_array((np.ones(faces.size), (faces.ravel(), np.roll(faces, 1, 1).ravel())))
    edges = edges + edges.T + sparse.eye_array(edges.shape[0])
    return sparse.diags_array(1 / edges.sum(1)) @ edges


def _normals(mesh: Array, faces: Array) -> Array:
    areas = np.cross(mesh[faces[:, 1]] - mesh[faces[:, 0]], mesh[faces[:, 2]] - mesh[faces[:, 0]]).repeat(3, 0)
    return unit(np.column_stack([np.bincount(faces.ravel(), part, len(mesh)) for part in areas.T]))


def _ripples(points: Array, wavenumber: float, rng: np.random.Generator) -> Array:
    """A smooth random field of about unit size."""
    field: Array = np.sin(points @ rng.normal(0, wavenumber, (3, 6)) + rng.uniform(0, 7, 6)).sum(1) / 1.7
    return field
