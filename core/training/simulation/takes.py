"""Film a clip with virtual cameras and a faulty detector."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.common.rotations import camera_rotation
from kinefuse.core.pose2d.importers.csv_file import write_keypoints
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import LEGS, pelvis
from kinefuse.core.sync.series import resample
from kinefuse.core.takes.keypoint_files import SUFFIX
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.training.simulation.detector import Faults, exchanged, misplace, swapped_legs

_FISHEYE_ZOOM = 0.56


@dataclass(frozen=True)
class VirtualCamera:
    """One virtual camera."""

    azimuth_deg: float
    """Where it stands, anticlockwise from straight ahead of the athlete."""
    kind: str = "fixed"
    """One of "fixed", "panning" (a tripod that also tilts and zooms), "hand-held" or "bumped" (halfway through)."""
    rate_hz: float = 60.0
    start_s: float = 0.0
    roll_deg: float = 0.0
    radial: float = 0.0
    size_px: tuple[int, int] = (1920, 1080)
    background: bool = False
    """Whether the view carries the background's movement, as one from a video does."""
    fisheye: bool = False
    """An action camera's lens, about 120 degrees wide, so near that the athlete crosses most of its picture."""
    zoom: float = 1.0
    """A fixed camera's lens is this many times as long as a phone's, and it stands that much further off."""


@dataclass(frozen=True)
class VirtualView:
    view: View
    camera_from_world: Array
    """(T, 3, 3) the truth at each of the view's frames, as are the others."""
    centre_m: Array
    focal_px: Array
    unswapped_px: Array


def film_take(
    clip: Clip, rigs: Sequence[VirtualCamera], rng: np.random.Generator, faults: Faults | None = None
) -> list[VirtualView]:
    return [_film(clip, rig, f"cam{index + 1}", rng, faults or Faults()) for index, rig in enumerate(rigs)]


def write_take(views: Sequence[VirtualView], folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for virtual in views:
        write_keypoints(virtual.view, folder / f"{virtual.view.name}{SUFFIX}")
    return folder


def through_lens(rays: Array, rig: VirtualCamera) -> Array:
    radius = np.linalg.norm(rays, axis=-1, keepdims=True).clip(1e-9)
    bent: Array = rays * (np.arctan(radius) / radius if rig.fisheye else 1 + rig.radial * radius**2)
    return bent


def _film(clip: Clip, rig: VirtualCamera, name: str, rng: np.random.Generator, faults: Faults) -> VirtualView:
    time = np.arange(rig.start_s, clip.time_s[-1], 1 / rig.rate_hz)
    joints = resample(clip.time_s, clip.joints_m, time)
    rotation, centre, focal = _operate(clip, rig, time, pelvis(joints), rng)
    in_camera = (joints - centre[:, None]) @ rotation.mT
    true_m = in_camera[None, ..., :2]
    detected = misplace(true_m, time, faults, rng)
    rays, score = detected.points_m[0] / in_camera[..., 2:], detected.score[0].astype(float)
    radius = np.square(rays).sum(-1, keepdims=True)
    points = through_lens(rays, rig) * focal[:, None, None] + np.array(rig.size_px) / 2
    folded = (radius[..., 0] > 1.5) & (not rig.fisheye)
    points[((points < 0) | (points > rig.size_px)).any(-1) | (in_camera[..., 2] < 0.3) | folded] = np.nan
    swapped = exchanged(points, swapped_legs(true_m, time, faults, rng)[0], LEGS)
    background = _background(rotation, focal) if rig.background else None
    view = View(name, Path(name + SUFFIX), rig.size_px, time - time[0], swapped, score, background_step=background)
    return VirtualView(view, rotation, centre, focal, points)


def _operate(
    clip: Clip, rig: VirtualCamera, time: Array, path: Array, rng: np.random.Generator
) -> tuple[Array, Array, Array]:
    """The camera's rotation, centre and focal length in each frame."""

    def wobble(size: float, seconds: float) -> Array:
        return size * _drift((len(time), 3), seconds * rig.rate_hz, rng)

    follows = rig.kind in ("panning", "hand-held")
    facing, middle = clip.world_from_pelvis[..., 0].mean(0), path.mean(0)
    extent = float(np.linalg.norm(np.ptp(path, axis=0)))
    bearing = np.arctan2(facing[1], facing[0]) + np.radians(rig.azimuth_deg)
    distance = rng.uniform(8, 14) + 0.5 * extent if follows else rng.uniform(3.3, 4) + 0.85 * extent
    zoom = _FISHEYE_ZOOM if rig.fisheye else rig.zoom
    distance *= zoom
    centre = np.tile(
        middle + np.array([distance * np.cos(bearing), distance * np.sin(bearing), rng.uniform(0, 1.2)]), (len(time), 1)
    )
    ahead = (smooth(path, 0.05 * rig.rate_hz) + wobble(0.15, 0.25) if follows else middle) - centre
    reach = np.linalg.norm(ahead, axis=1)
    roll = np.full(len(time), np.radians(rig.roll_deg + rng.normal(0, 2)))
    angles = np.stack([np.arctan2(ahead[:, 1], ahead[:, 0]), np.arcsin(ahead[:, 2] / reach), roll], -1)
    focal = rng.uniform(0.23, 0.3) * min(rig.size_px) * distance * (reach / distance) ** 0.7
    if rig.kind == "hand-held":
        angles, centre = angles + wobble(1, 0.15) * np.radians([0.3, 0.3, 1.5]), centre + wobble(0.04, 0.4)
    if rig.kind == "bumped":
        angles[len(time) // 2 :] += np.radians([2.0, -1.5, 0.5])
    fixed_focal = np.full(len(time), rng.uniform(0.7, 0.95) * zoom * max(rig.size_px))
    return camera_rotation(angles), centre, focal if follows else fixed_focal


def _drift(shape: tuple[int, ...], frames: float, rng: np.random.Generator) -> Array:
    drift: Array = gaussian_filter1d(rng.normal(size=shape), frames, axis=0, mode="wrap")
    return drift / float(drift.std())


def _background(rotation: Array, focal: Array) -> Array:
    turn = rotation[1:] @ rotation[:-1].mT
    shift = focal[1:, None] * turn[:, :2, 2] / turn[:, 2:, 2]
    steps = np.column_stack([shift, (turn[:, 1, 0] - turn[:, 0, 1]) / 2, np.diff(np.log(focal))])
    return np.vstack([np.zeros(4), steps.round(9)])
