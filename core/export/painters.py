"""Painting the overlay and the 3D scene into RGB arrays. An export needs neither Qt nor OpenGL."""

from collections.abc import Sequence
from itertools import groupby

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.export.lettering import Lettering
from kinefuse.core.presentation.figure import Mesh, lit_colours
from kinefuse.core.presentation.orbit_camera import OrbitCamera, on_screen
from kinefuse.core.presentation.palette import ON_DARK, ON_LIGHT, VIDEO_BACKDROP, rgb8
from kinefuse.core.presentation.scene import FLOOR_REACH_M, FLOOR_TILE_M, GRID_OPACITY, Scene
from kinefuse.core.presentation.shapes import Label, Shape, Stroke
from kinefuse.core.presentation.skeleton2d import bone_lines

OUTLINE_PX = 1
"""A dark edge keeps the skeleton readable on any background, in print and after a messenger's compression."""
DASH_PX, TAG_PADDING, TAG_OPACITY = 6, 0.25, 0.75
"""By eye. The padding is a share of the tag's height."""
SUPERSAMPLING = 2
SHADOW_RADIUS_M = 0.35
_FRACTION_BITS = 4
_FARTHEST_PX = 30_000
"""OpenCV's fixed-point coordinates overflow not far beyond this."""


def draw_skeleton(image: Array, points_px: Array, width_px: float) -> None:
    lines = {side: _fixed_point(np.reshape(ends, (-1, 2, 2))) for side, ends in bone_lines(points_px).items()}
    strokes = [(ends, VIDEO_BACKDROP, width_px + 2 * OUTLINE_PX) for ends in lines.values()]
    strokes += [(ends, ON_DARK.side(side), width_px) for side, ends in lines.items()]
    for ends, colour, width in strokes:
        cv2.polylines(image, list(ends), False, rgb8(colour), int(width), cv2.LINE_AA, _FRACTION_BITS)


def draw_shapes(image: Array, shapes: Sequence[Shape], pixel_ratio: float, lettering: Lettering) -> None:
    """The labels come last. Strokes in a row that are equally faint are blended as one, so their joins do not show."""
    strokes = [shape for shape in shapes if isinstance(shape, Stroke)]
    for opacity, alike in groupby(strokes, lambda stroke: stroke.opacity):
        layer = image if opacity == 1 else image.copy()
        for stroke in alike:
            _draw_stroke(layer, stroke, pixel_ratio)
        if layer is not image:
            image[:] = cv2.addWeighted(layer, opacity, image, 1 - opacity, 0)
    for label in (shape for shape in shapes if isinstance(shape, Label)):
        coverage = lettering.coverage(label.text)
        padding = round(TAG_PADDING * len(coverage))
        coverage = np.pad(coverage, ((0, 0), (padding, padding)))
        size, room = np.array(coverage.shape[::-1]), np.array(image.shape[1::-1])
        corner = (np.multiply(label.at_px, pixel_ratio) - size * label.anchor).clip(0, np.maximum(room - size, 0))
        x, y = corner.round().astype(int).tolist()
        draw_text(image, np.full_like(coverage, 255 * TAG_OPACITY), (x, y), VIDEO_BACKDROP)
        draw_text(image, coverage, (x, y), label.colour)


def draw_text(image: Array, coverage: Array, corner_px: tuple[int, int], colour: str) -> None:
    """With its top left corner there. What reaches beyond the image is cut off."""
    part = image[corner_px[1] :, corner_px[0] :][: coverage.shape[0], : coverage.shape[1]]
    weight = coverage[: part.shape[0], : part.shape[1], None] / np.float32(255)
    part[:] = (part + weight * (np.array(rgb8(colour), np.float32) - part)).round()


def _draw_stroke(image: Array, stroke: Stroke, pixel_ratio: float) -> None:
    points, width = stroke.points_px * pixel_ratio, max(stroke.width_px * pixel_ratio, 1)
    if stroke.filled:
        cv2.fillPoly(image, [_fixed_point(points)], rgb8(stroke.colour), cv2.LINE_AA, _FRACTION_BITS)
        return
    lines = list(_fixed_point(_dashes(points, DASH_PX * pixel_ratio) if stroke.dashed else points[None]))
    edge = [(VIDEO_BACKDROP, width + 2 * OUTLINE_PX)] * (stroke.opacity == 1 and not stroke.dashed)
    for colour, thickness in (*edge, (stroke.colour, width)):
        cv2.polylines(image, lines, False, rgb8(colour), int(thickness), cv2.LINE_AA, _FRACTION_BITS)


def _dashes(points_px: Array, dash_px: float) -> Array:
    """(N, 2, 2) the ends of each dash."""
    along = np.r_[0, np.linalg.norm(np.diff(points_px, axis=0), axis=1).cumsum()]
    ends = np.arange(0, min(along[-1], _FARTHEST_PX) + 1e-6, 2 * dash_px)[:, None] + [0, dash_px]
    return np.stack([np.interp(ends, along, axis) for axis in points_px.T], -1)


def draw_scene(scene: Scene, camera: OrbitCamera, size_px: tuple[int, int]) -> Array:
    """The floor and the figure."""
    clip_from_world = camera.clip_from_world(scene.target, scene.extent_m, size_px[0] / size_px[1])
    width, height = (SUPERSAMPLING * side for side in size_px)
    image = np.empty((height, width, 3), np.uint8)
    cv2.rectangle(image, (0, 0), (width, height), rgb8(ON_LIGHT.raised), cv2.FILLED)
    _draw_floor(image, scene, clip_from_world)
    _draw_mesh(image, scene.solids, camera.axes, clip_from_world)
    return cv2.resize(image, size_px, interpolation=cv2.INTER_AREA)


def _draw_floor(image: Array, scene: Scene, clip_from_world: Array) -> None:
    def project(places_m: Array) -> Array:
        return on_screen(scene.on_floor(places_m.reshape(-1, 2)), clip_from_world, (image.shape[1], image.shape[0]))

    if np.isfinite(scene.joints).any():
        around = np.linspace(0, 2 * np.pi, 32)
        rim = project(scene.shadow + SHADOW_RADIUS_M * np.column_stack([np.cos(around), np.sin(around)]))
        if np.isfinite(rim).all():
            cv2.fillConvexPoly(image, _fixed_point(rim), rgb8(ON_LIGHT.floor), cv2.LINE_8, _FRACTION_BITS)
    # Each tile's edges by themselves, so that they can fade with distance. They stay put as the athlete moves.
    steps = np.arange(-FLOOR_REACH_M, FLOOR_REACH_M, FLOOR_TILE_M)
    corners = np.dstack(np.meshgrid(steps, steps)) + np.round(scene.target[:2] / FLOOR_TILE_M) * FLOOR_TILE_M
    edges = np.concatenate([np.stack([corners, corners + step], 2) for step in FLOOR_TILE_M * np.eye(2)])
    edges = edges.reshape(-1, 2, 2)
    opacity = GRID_OPACITY * (1 - np.linalg.norm(edges.mean(1) - scene.target[:2], axis=-1) / FLOOR_REACH_M)
    ends = project(edges).reshape(-1, 2, 2)
    shown = np.isfinite(ends).all((1, 2)) & (opacity > 0)
    colours = rgb8(ON_LIGHT.raised) + opacity[shown, None] * np.subtract(rgb8(ON_LIGHT.muted), rgb8(ON_LIGHT.raised))
    for (start, stop), colour in zip(_fixed_point(ends[shown]).tolist(), colours.tolist(), strict=True):
        cv2.line(image, start, stop, colour, SUPERSAMPLING, cv2.LINE_8, _FRACTION_BITS)


def _draw_mesh(image: Array, mesh: Mesh, camera_from_world: Array, clip_from_world: Array) -> None:
    """Scanline rasterisation with Gouraud shading and a depth buffer, for all triangles at once."""
    height, width = image.shape[:2]
    positions = mesh.vertices[:, :3]
    pixels = on_screen(positions, clip_from_world, (width, height)) - 0.5  # Whole numbers are now pixels' centres.
    depth_m = (positions - positions[:1]) @ camera_from_world[2]
    # x, y, depth, red, green, blue. The figure is small against its distance, so all are taken as linear on screen.
    vertices = np.column_stack([pixels, depth_m, 255 * lit_colours(mesh, camera_from_world)])
    triangles = vertices.astype(np.float32)[mesh.faces]
    (x1, y1), (x2, y2) = (triangles[:, 1:, :2] - triangles[:, :1, :2]).transpose(1, 2, 0)
    triangles = triangles[x1 * y2 < x2 * y1]  # Those that face the camera, and are in front of it.
    downwards: Array = np.take_along_axis(triangles, triangles[..., 1:2].argsort(1), 1)

    triangle, y = _whole_numbers(downwards[:, 0, 1], downwards[:, 2, 1], height)
    top, middle, bottom = (downwards[:, corner].take(triangle, 0) for corner in range(3))
    upper = (y < middle[:, 1])[:, None]
    one = _edge_at(top, bottom, y)
    other = _edge_at(np.where(upper, top, middle), np.where(upper, middle, bottom), y)
    in_order = one[:, :1] < other[:, :1]
    left, right = np.where(in_order, one, other), np.where(in_order, other, one)

    span, x = _whole_numbers(left[:, 0], right[:, 0], width)
    along = (x - left[:, 0].take(span)) / (right[:, 0] - left[:, 0]).take(span)
    values = left[:, 2:].take(span, 0) + along[:, None].astype(np.float32) * (right - left)[:, 2:].take(span, 0)
    depth, pixel = values[:, 0].copy(), y.take(span) * width + x
    nearest = np.full(height * width, np.inf, np.float32)
    np.minimum.at(nearest, pixel, depth)
    seen = np.flatnonzero(depth == nearest.take(pixel))
    image.reshape(-1, 3)[pixel[seen]] = values.take(seen, 0)[:, 1:].astype(np.uint8)


def _whole_numbers(low: Array, high: Array, limit: int) -> tuple[Array, Array]:
    """Every whole number from each `low` to below its `high`, within 0 to `limit`: its range's index, and itself."""
    first, stop = (np.ceil(ends).clip(0, limit).astype(int) for ends in (low, high))
    counts = stop - first
    index = np.repeat(np.arange(len(counts)), counts)
    return index, np.arange(len(index)) + (first - (counts.cumsum() - counts))[index]


def _edge_at(start: Array, stop: Array, y: Array) -> Array:
    along = (y.astype(np.float32) - start[:, 1]) / (stop[:, 1] - start[:, 1])
    crossing: Array = start + along[:, None] * (stop - start)
    return crossing


def _fixed_point(points_px: Array) -> Array:
    """For OpenCV, in which whole numbers are pixels' centres."""
    fixed: Array = ((points_px - 0.5).clip(-_FARTHEST_PX, _FARTHEST_PX) * 2**_FRACTION_BITS).round().astype(np.int32)
    return fixed
