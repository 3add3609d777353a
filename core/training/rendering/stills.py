"""Single pictures, cut as BlazePose wants them: centred on the hips and turned upright."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.rotations import about, camera_rotation
from kinefuse.core.pose2d.detectors.blazepose import SIZE
from kinefuse.core.pose2d.person import CROP_PER_RADIUS
from kinefuse.core.skeleton import neck, pelvis
from kinefuse.core.training.rendering.cameras import Sensor, enclosure, random_azimuth_deg, standpoint
from kinefuse.core.training.rendering.rasteriser import Pinhole, Rasteriser
from kinefuse.core.training.rendering.scenes import StagedScene, random_kind, random_scene
from kinefuse.core.training.simulation.clip import Clip

_SCENE_S = 1.5
_CROWN_PER_TRUNK = 1.65
"""How far above the hips the circle round the body is at the least, in trunk lengths."""


@dataclass(frozen=True)
class Still:
    picture: Array
    """uint8 RGB of BlazePose's size."""
    joints_px: Array
    """(17, 3) x, y, and how far behind the hips at the same scale."""


def render_stills(rng: np.random.Generator, captured: Sequence[Clip], count: int) -> list[Still]:
    """One random scene, at `count` moments and from as many places."""
    scene = random_scene(rng, random_kind(rng, captured), _SCENE_S, captured)
    clip = scene.actors[0].clip
    rows = rng.integers(2, len(clip.joints_m) - 2, count)
    distances_m = np.exp(rng.uniform(np.log(2.5), np.log(14), count))
    centres = [
        standpoint(scene, pelvis(clip.joints_m[row]), random_azimuth_deg(scene, rng), distance_m, rng)
        for row, distance_m in zip(rows, distances_m, strict=True)
    ]
    with Rasteriser(scene.actors, scene.scenery, scene.up, enclosure(scene, np.array(centres), rng)) as rasteriser:
        return [_still(rasteriser, scene, row, centre, rng) for row, centre in zip(rows, centres, strict=True)]


def _still(rasteriser: Rasteriser, scene: StagedScene, row: int, centre_m: Array, rng: np.random.Generator) -> Still:
    clip, sensor = scene.actors[0].clip, Sensor(rng, 30)
    joints = clip.joints_m[row]
    camera = _cropping_camera(joints, centre_m, rng)
    # A small athlete's crop is enlarged from fewer pixels.
    side = SIZE[0] if rng.random() < 0.65 else int(rng.integers(110, SIZE[0]))
    small = replace(camera, focal_px=camera.focal_px * side / SIZE[0], size_px=(side, side))
    moved_m = pelvis(clip.joints_m[row + 1] - joints) * clip.rate_hz * sensor.exposure_s * (rng.random() < 0.6)
    panned = np.cross(camera.camera_from_world[2], moved_m) / np.linalg.norm(pelvis(joints) - centre_m)
    opening, closing = (
        replace(small, camera_from_world=small.camera_from_world @ about("z", share * panned[2]))
        for share in (0.5, -0.5)
    )
    picture = sensor(rasteriser.photograph(opening, closing, row / clip.rate_hz, sensor.exposure_s))
    _, compressed = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 99))])
    picture = cv2.resize(np.asarray(cv2.imdecode(compressed, cv2.IMREAD_COLOR)), SIZE)
    if rng.random() < 0.35:
        _blacken_edge(picture, rng)
    depth_m = (joints - centre_m) @ camera.camera_from_world[2]
    behind_px = camera.focal_px * (depth_m / pelvis(depth_m[:, None]) - 1)
    return Still(picture, np.column_stack([camera.project(joints), behind_px]))


def _cropping_camera(joints_m: Array, centre_m: Array, rng: np.random.Generator) -> Pinhole:
    """Its picture is the crop, about as far off as one carried over from the frame before."""
    ahead = unit(pelvis(joints_m) + rng.normal(0, 0.045, 3) - centre_m)
    level = camera_rotation(np.array([np.arctan2(ahead[1], ahead[0]), np.arcsin(ahead[2]), 0]))
    seen = Pinhole(level, centre_m, 1.0, SIZE).project(joints_m)
    trunk, reach = neck(seen) - pelvis(seen), np.linalg.norm(seen - pelvis(seen), axis=1).max()
    radius = max(reach, _CROWN_PER_TRUNK * float(np.linalg.norm(trunk))) * np.exp(rng.normal(0.03, 0.07))
    upright = about("z", rng.normal(0, 0.11) - np.arctan2(trunk[0], -trunk[1]))
    return Pinhole(upright @ level, centre_m, SIZE[0] / (CROP_PER_RADIUS * radius), SIZE)


def _blacken_edge(picture: Array, rng: np.random.Generator) -> None:
    """As where a crop reaches beyond its video's frame."""
    angle = np.pi / 2 * rng.integers(4) + rng.normal(0, 0.25)
    y, x = np.ogrid[-1 : 1 : SIZE[1] * 1j, -1 : 1 : SIZE[0] * 1j]
    picture[x * np.cos(angle) + y * np.sin(angle) > rng.uniform(0.3 + 0.4 * abs(np.sin(angle)), 1)] = 0
