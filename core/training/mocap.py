"""Motion-capture files as clips on our skeleton. docs/training.md describes the formats."""

from itertools import pairwise
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.skeleton import JOINTS, SIZE_PER_HEIGHT, body_size
from kinefuse.core.training.simulation.clip import Clip

# Points that capture skeletons lack, in their segment's frame (forward, left, up), as shares of stature.
ATTACHED = {"nose": (0.06, 0.0, 0.025), "heel": (-0.028, 0.0, -0.028), "toe": (0.088, 0.0, -0.031)}


def read_arrays(path: Path) -> list[Clip]:
    try:
        with np.load(path) as file:
            position = dict(zip(file["joints"], file["pos"].swapaxes(0, 1) / 1000, strict=True))
            turns = zip(file["segments"], file["quat"].swapaxes(0, 1), strict=True)
            rotation = {name: Rotation.from_quat(q, scalar_first=True).as_matrix() for name, q in turns}
            offsets, rate_hz = file["offsets"], float(file["fps"])
            joints = on_our_skeleton(position, rotation, float(file["stature_mm"]) / 1000)
    except (OSError, KeyError, ValueError, EOFError, BadZipFile) as error:
        raise KinefuseError(f"{path.name} is not motion in the documented array format: {error}.") from error
    spans = [slice(start, stop) for start, stop in pairwise(offsets) if stop > start + 1]
    return [make_clip(joints[span], rotation["pelvis"][span], rate_hz) for span in spans]


def make_clip(joints_m: Array, world_from_pelvis: Array, rate_hz: float) -> Clip:
    return Clip(rate_hz, joints_m, world_from_pelvis, float(np.median(body_size(joints_m))) / SIZE_PER_HEIGHT)


def on_our_skeleton(position: dict[str, Array], rotation: dict[str, Array], height_m: float) -> Array:
    """(T, 17, 3) from joints named like `l_knee`, and the `world_from_segment` of the head and feet."""

    def locate(name: str) -> Array:
        side, _, part = name.rpartition("_")
        if part not in ATTACHED:
            return position[f"{side[0]}_{part}"]
        origin, segment = (f"{side[0]}_ankle", f"{side[0]}_foot") if side else ("head", "head")
        point: Array = position[origin] + rotation[segment] @ (height_m * np.array(ATTACHED[part]))
        return point

    return np.stack([locate(name) for name in JOINTS], 1)
