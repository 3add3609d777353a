"""Where virtual video cameras stand, how they follow the athlete, and what their sensors add."""

from dataclasses import dataclass

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.common.rotations import camera_rotation
from kinefuse.core.skeleton import pelvis
from kinefuse.core.training.rendering.rasteriser import Pinhole
from kinefuse.core.training.rendering.scenes import RUNNING, StagedScene
from kinefuse.core.training.simulation.body import wander

_WIDEST_PX = 1280


@dataclass(frozen=True)
class Viewpoint:
    azimuth_deg: float
    """Where it stands, anticlockwise from straight ahead of the athlete."""
    panning: bool
    rate_hz: int
    athlete_px: float
    """The standing height in the picture, at the middle of the path."""


@dataclass(frozen=True)
class Tripod:
    """Its pan, tilt, roll and focal length are sampled at the clip's rows."""

    time_s: Array
    angles_rad: Array
    focal_px: Array
    centre_m: Array
    size_px: tuple[int, int]

    def at(self, time_s: float) -> Pinhole:
        *angles, focal = (np.interp(time_s, self.time_s, row) for row in (*self.angles_rad.T, self.focal_px))
        return Pinhole(camera_rotation(np.array(angles)), self.centre_m, float(focal), self.size_px)


def random_azimuth_deg(scene: StagedScene, rng: np.random.Generator) -> float:
    """Runners are mostly filmed from the side, and other people from the front or half from the front."""
    if rng.random() < 0.4:
        return rng.uniform(0, 360)
    usual = [-90, 90] if scene.kind in RUNNING else [-90, -45, -45, 0, 45, 45, 90]
    return float(rng.choice(usual) + rng.normal(0, 15))


def standpoint(
    scene: StagedScene, aim_m: Array, azimuth_deg: float, distance_m: float, rng: np.random.Generator
) -> Array:
    """At the height of a tripod or a hand, or of a stand when far away."""
    facing = scene.actors[0].clip.world_from_pelvis[..., 0].mean(0)
    bearing = np.arctan2(facing[1], facing[0]) + np.radians(azimuth_deg)
    centre: Array = aim_m + distance_m * np.array([np.cos(bearing), np.sin(bearing), 0])
    centre[2] += rng.triangular(0.5, 1.3, 2.2 + 0.1 * distance_m) - centre @ scene.up / scene.up[2]
    return centre


def place_camera(scene: StagedScene, viewpoint: Viewpoint, rng: np.random.Generator) -> Tripod:
    """The picture is no bigger than the movement needs, as pixels are what rendering costs."""
    clip = scene.actors[0].clip
    time, path = clip.time_s, pelvis(clip.joints_m)
    middle, extent = path.mean(0), np.linalg.norm(np.ptp(path, axis=0))
    distance = rng.uniform(4, 12) + 0.6 * extent if viewpoint.panning else rng.uniform(2.6, 5) + 0.8 * extent
    centre = standpoint(scene, middle, viewpoint.azimuth_deg, distance, rng)
    aim = np.tile(middle, (len(time), 1))
    if viewpoint.panning:
        aim = smooth(path, 0.08 * clip.rate_hz) + np.stack([wander(rng, time, size) for size in (0.1, 0.1, 0.04)], 1)
    ahead = aim - centre
    reach = np.linalg.norm(ahead, axis=1)
    roll = rng.normal(0, 0.025) + viewpoint.panning * wander(rng, time, rng.uniform(0, 0.015))
    angles = np.stack([np.unwrap(np.arctan2(ahead[:, 1], ahead[:, 0])), np.arcsin(ahead[:, 2] / reach), roll], 1)
    focal = viewpoint.athlete_px / clip.height_m * distance * (reach / distance) ** rng.choice([0, 0.8], p=[0.4, 0.6])
    in_camera = (clip.joints_m - centre) @ camera_rotation(angles).mT
    spread = abs(focal[:, None, None] * in_camera[..., :2] / in_camera[..., 2:]).max((0, 1))
    size = np.clip(2 * spread + viewpoint.athlete_px * rng.uniform([0.5, 0.3], [0.8, 0.45]), 256, [_WIDEST_PX, 640])
    return Tripod(time, angles, focal, centre, (int(size[0]) // 16 * 16, int(size[1]) // 16 * 16))


def enclosure(scene: StagedScene, centres_m: Array, rng: np.random.Generator) -> Array:
    """The x, y and radius of a wall round the athlete and the cameras."""
    points = np.vstack([pelvis(scene.actors[0].clip.joints_m), centres_m])[:, :2]
    middle = points[: -len(centres_m)].mean(0)
    return np.array([*middle, np.linalg.norm(points - middle, axis=1).max() + rng.uniform(0.5, 6)])


class Sensor:
    """One camera's shutter, softness, tone curve and noise. Every range is an empirical choice."""

    def __init__(self, rng: np.random.Generator, rate_hz: float) -> None:
        self.exposure_s = min(float(np.exp(rng.uniform(np.log(1 / 1500), np.log(1 / 90)))), 0.9 / rate_hz)
        self._softness_px, self._noise = rng.uniform(0.3, 0.9), rng.uniform(0.5, 5)
        levels = np.linspace(0, 1, 256)[:, None] ** rng.uniform(0.8, 1.25) * rng.normal(1, 0.03, 3)
        haze = rng.uniform(-0.03, 0.1)
        self._curve = (255 * (haze + (1 - haze) * levels)).clip(0, 255).astype(np.uint8)[:, None]
        self._rng = rng

    def __call__(self, picture: Array) -> Array:
        picture = cv2.LUT(cv2.GaussianBlur(picture, (5, 5), self._softness_px), self._curve)
        grain = self._rng.integers(0, 256, picture.shape, np.uint8)
        gain = self._noise / 74  # The deviation of a uniform byte.
        return cv2.addWeighted(picture, 1, grain, gain, -127.5 * gain)
