"""Drawing the skeleton: over a picture, or by itself as a figure on a floor."""

from dataclasses import dataclass

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.rotations import camera_rotation
from kinefuse.core.export.palette import COLOURS, ON_VIDEO, rgb
from kinefuse.core.skeleton import BONES, FEET, HIPS, NOSE, SHOULDERS, TORSO, neck, pelvis
from kinefuse.core.world.result import Motion

_SUBPIXEL = 4
_BODY = "#8793a5"
_TILE_M = 0.5
# From where each sport is best seen: degrees round from behind the athlete, towards their right.
_BEARINGS = {"sprint": 90.0, "ski": 180.0}
_THREE_QUARTERS = 125.0


def draw_overlay(image: Array, points_px: Array) -> None:
    width = max(1, round(min(image.shape[:2]) / 130))
    for colours, extra in ((dict.fromkeys(ON_VIDEO, "#101318"), 2), (ON_VIDEO, 0)):
        for a, b in BONES:
            _line(image, points_px[a], points_px[b], colours[_side(a, b)], width + extra)


@dataclass(frozen=True)
class Figure3D:
    """A camera without perspective that follows the athlete from one steady side."""

    motion: Motion
    camera_from_world: Array

    @classmethod
    def of(cls, motion: Motion, rows: slice, sport: str) -> "Figure3D":
        left = np.nansum(motion.joints_m[rows, HIPS[0]] - motion.joints_m[rows, HIPS[1]], axis=0)
        pan = np.arctan2(-left[0], left[1]) + np.radians(_BEARINGS.get(sport, _THREE_QUARTERS))
        return cls(motion, camera_rotation(np.array([pan, np.radians(-8), 0.0])))

    def draw(self, joints_m: Array, size: tuple[int, int]) -> Array:
        image = np.full((size[1], size[0], 3), rgb(COLOURS["wash"]), np.uint8)
        if not np.isfinite(joints_m).all():
            return image
        scale = min(size[0] / 1.05, size[1] / 1.25) / self.motion.height_m
        lowest = joints_m[:, 2].min()
        on_floor = self.motion.in_world and abs(lowest) < 0.6 and abs(self.motion.slope_deg or 0) < 3
        floor_m = 0.6 * max(pelvis(joints_m)[2] - 0.65 * self.motion.height_m, 0) if on_floor else lowest
        centre = np.array([*joints_m[1:, :2].mean(0), floor_m + 0.52 * self.motion.height_m])

        def project(points: Array) -> Array:
            projected: Array = (points - centre) @ self.camera_from_world.T * scale + [size[0] / 2, size[1] / 2, 0]
            return projected

        if on_floor:
            for start, stop in project(_floor(centre)):
                _line(image, start, stop, COLOURS["rule"], 1)
        _draw_body(image, project(joints_m), scale * self.motion.height_m / 1.75)
        return image


def _floor(centre_m: Array) -> Array:
    """(N, 2, 3) the lines of a patch of tiles that stay put while the athlete moves over them."""
    steps = np.arange(-4, 5) * _TILE_M
    lines = [[[step, end, 0] for end in steps[[0, -1]]] for step in steps]
    tiles: Array = np.vstack([lines, np.array(lines)[..., [1, 0, 2]]])
    tiles[..., :2] += np.round(centre_m[:2] / _TILE_M) * _TILE_M
    return tiles


def _draw_body(image: Array, points: Array, px_per_m: float) -> None:
    """From far to near, so that the nearer limb covers the other."""
    limbs = [(a, b) for a, b in BONES if not {a, b} <= set(TORSO)]
    depths = [points[[a, b], 2].mean() for a, b in limbs]
    for index in np.argsort([*depths, points[TORSO, 2].mean()])[::-1]:
        if index < len(limbs):
            a, b = limbs[index]
            width_m = 0.028 if b in FEET else 0.075 if a in HIPS else 0.052
            _line(image, points[a], points[b], COLOURS[_side(a, b)], round(width_m * px_per_m))
            continue
        outline = points[[*SHOULDERS, *HIPS[::-1]]]
        cv2.fillConvexPoly(image, _fixed(outline), rgb(_BODY), cv2.LINE_AA, _SUBPIXEL)
        for start, stop in zip(outline, np.roll(outline, 1, 0), strict=True):
            _line(image, start, stop, _BODY, round(0.09 * px_per_m))
        spine = unit(neck(points) - pelvis(points))
        head = 0.5 * (points[NOSE] + neck(points) + 0.24 * px_per_m * spine)
        _line(image, neck(points), head, _BODY, round(0.06 * px_per_m))
        _line(image, head, head, _BODY, round(0.2 * px_per_m))


def _side(a: int, b: int) -> str:
    return "" if a % 2 != b % 2 else "l" if a % 2 else "r"


def _fixed(points: Array) -> Array:
    fixed: Array = ((points[..., :2] - 0.5).clip(-30_000, 30_000) * 2**_SUBPIXEL).round().astype(np.int32)
    return fixed


def _line(image: Array, start: Array, stop: Array, colour: str, width: int) -> None:
    if np.isfinite([start, stop]).all():
        cv2.line(
            image, _fixed(start).tolist(), _fixed(stop).tolist(), rgb(colour), max(width, 1), cv2.LINE_AA, _SUBPIXEL
        )
