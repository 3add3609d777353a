"""Rendered takes: a folder of videos, and the truth beside it. docs/training.md describes the files."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import av
import numpy as np
from scipy.interpolate import make_interp_spline

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.files import writing
from kinefuse.core.training.rendering.cameras import (
    Sensor,
    Tripod,
    Viewpoint,
    enclosure,
    place_camera,
    random_azimuth_deg,
)
from kinefuse.core.training.rendering.rasteriser import Rasteriser
from kinefuse.core.training.rendering.scenes import RUNNING, StagedScene, random_kind, random_scene
from kinefuse.core.training.simulation.clip import Clip

SPLITS = ("train", "test")
_LATEST_START_S = 0.35
_FARTHEST_FIXED_M = 8.0
"""A fixed camera would see a longer path only from too far away."""


@dataclass(frozen=True)
class TrueView:
    """A row for each frame of `videos/NAME.mp4`."""

    name: str
    start_s: float
    """When its first frame is, on the clip's clock."""
    time_s: Array
    """(T,) since its first frame, at the middle of each exposure."""
    exposure_s: float
    panning: bool
    size_px: tuple[int, int]
    camera_from_world: Array
    """(T, 3, 3)"""
    centre_m: Array
    """(T, 3)"""
    focal_px: Array
    """(T,)"""
    joints_cam_m: Array
    """(T, 17, 3) x right, y down, z ahead."""
    joints_px: Array
    """(T, 17, 2), also where they are hidden or outside the picture."""


@dataclass(frozen=True)
class Truth:
    kind: str
    clip: Clip
    ground_normal: Array
    """The ground passes through the origin."""
    views: tuple[TrueView, ...]


def render_takes(folder: Path, split: str, numbers: Sequence[int], captured: Sequence[Clip]) -> Iterator[Path]:
    """Yield each take's folder when it is whole. A take depends on its split and number, and is rendered only once."""
    for number in numbers:
        take = folder / f"{split}-{number:04d}"
        if not take.exists():
            rng = np.random.default_rng([SPLITS.index(split), number])
            scene = random_scene(rng, random_kind(rng, captured), rng.uniform(1.7, 2.4), captured)
            render_take(take, scene, _random_viewpoints(scene, rng), rng)
        yield take


def render_take(take: Path, scene: StagedScene, viewpoints: Sequence[Viewpoint], rng: np.random.Generator) -> None:
    cameras = [place_camera(scene, viewpoint, rng) for viewpoint in viewpoints]
    wall = enclosure(scene, np.array([camera.centre_m for camera in cameras]), rng)
    draft, clip = take.with_name(f".{take.name}.partial"), scene.actors[0].clip
    with writing(take), Rasteriser(scene.actors, scene.scenery, scene.up, wall) as rasteriser:
        shutil.rmtree(draft, ignore_errors=True)
        (draft / "videos").mkdir(parents=True)
        views = [
            _film(rasteriser, clip, camera, viewpoint, draft / "videos" / f"cam{index + 1}.mp4", rng)
            for index, (camera, viewpoint) in enumerate(zip(cameras, viewpoints, strict=True))
        ]
        _write_truth(Truth(scene.kind, clip, scene.up, tuple(views)), draft / "truth.npz")
        draft.rename(take)


def read_truth(take: Path) -> Truth:
    with np.load(take / "truth.npz") as file:
        events = zip(*(file[f"event_{part}"].tolist() for part in ("type", "side", "time")), strict=True)
        clip = Clip(
            float(file["rate_hz"]), file["joints"], file["world_from_pelvis"], float(file["height"]), (*events,)
        )
        views = []
        for name in file["views"]:
            stored = {field.name: file[f"{name}/{field.name}"] for field in fields(TrueView)}
            values: dict[str, Any] = {key: value if value.ndim else value.item() for key, value in stored.items()}
            values["size_px"] = tuple(values["size_px"].tolist())
            views.append(TrueView(**values))
        return Truth(str(file["kind"]), clip, file["ground_normal"], tuple(views))


def _write_truth(truth: Truth, path: Path) -> None:
    clip = truth.clip
    arrays = {f"{view.name}/{key}": value for view in truth.views for key, value in vars(view).items()}
    arrays |= {f"event_{part}": [event[i] for event in clip.events] for i, part in enumerate(("type", "side", "time"))}
    arrays |= {"time": clip.time_s, "joints": clip.joints_m, "world_from_pelvis": clip.world_from_pelvis}
    arrays |= {"rate_hz": clip.rate_hz, "height": clip.height_m, "kind": truth.kind}
    np.savez(path, ground_normal=truth.ground_normal, views=[view.name for view in truth.views], **arrays)


def _random_viewpoints(scene: StagedScene, rng: np.random.Generator) -> list[Viewpoint]:
    """Neighbouring cameras are 35 to 145 degrees apart."""
    joints, running = scene.actors[0].clip.joints_m, scene.kind in RUNNING
    travel_m, azimuth = np.linalg.norm(joints[-1, 0] - joints[0, 0]), random_azimuth_deg(scene, rng)
    rate_hz = rng.choice([30, 60, 120], p=[0.4, 0.56, 0.04] if running else [0.75, 0.25, 0])
    way, viewpoints = rng.choice([-1, 1]), []
    for _ in range(rng.choice([1, 2, 3], p=[0.1, 0.7, 0.2])):
        panning = travel_m > _FARTHEST_FIXED_M or rng.random() < 0.15 + 0.1 * travel_m
        athlete_px = rng.uniform(90, 170) if rng.random() < 0.15 else rng.uniform(200 if running else 240, 340)
        viewpoints.append(Viewpoint(azimuth, bool(panning), int(rate_hz), athlete_px))
        azimuth += way * rng.triangular(35, 70, 145)
    return viewpoints


def _film(
    rasteriser: Rasteriser, clip: Clip, camera: Tripod, viewpoint: Viewpoint, path: Path, rng: np.random.Generator
) -> TrueView:
    sensor, duration_s = Sensor(rng, viewpoint.rate_hz), clip.time_s[-1]
    start_s, half_s = 0.01 + rng.uniform(0, min(_LATEST_START_S, 0.2 * duration_s)), sensor.exposure_s / 2
    time = np.arange(start_s, duration_s * rng.uniform(0.95, 0.99), 1 / viewpoint.rate_hz)
    with av.open(path, "w") as container:
        options = {"crf": str(rng.integers(18, 31)), "preset": "veryfast", "threads": "1"}
        stream = container.add_stream("libx264", viewpoint.rate_hz, options)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        (codec.width, codec.height), codec.pix_fmt = camera.size_px, "yuv420p"
        for at in time:
            picture = sensor(
                rasteriser.photograph(camera.at(at - half_s), camera.at(at + half_s), at, sensor.exposure_s)
            )
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        container.mux(stream.encode())
    pinholes = [camera.at(at) for at in time]
    joints = make_interp_spline(clip.time_s, clip.joints_m, 1)(time)
    rotations = np.array([pinhole.camera_from_world for pinhole in pinholes])
    return TrueView(
        name=path.stem,
        start_s=start_s,
        time_s=time - start_s,
        exposure_s=sensor.exposure_s,
        panning=viewpoint.panning,
        size_px=camera.size_px,
        camera_from_world=rotations,
        centre_m=np.tile(camera.centre_m, (len(time), 1)),
        focal_px=np.array([pinhole.focal_px for pinhole in pinholes]),
        joints_cam_m=(joints - camera.centre_m) @ rotations.mT,
        joints_px=np.array([pinhole.project(pose) for pinhole, pose in zip(pinholes, joints, strict=True)]),
    )
