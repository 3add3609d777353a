"""BVH files as clips. The rest pose must stand upright with its feet flat; units and the up axis may be any."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.skeleton import SIZE_PER_HEIGHT, STANDARD_HEIGHT_M
from kinefuse.core.training.mocap import make_clip, on_our_skeleton
from kinefuse.core.training.simulation.clip import Clip

# In order of preference: where a skeleton has "LeftArm", its "LeftShoulder" is the collar bone.
ALIASES = {
    "hip": ("upleg", "upperleg", "thigh", "femur", "hip"),
    "knee": ("knee", "shin", "calf", "lowleg", "lowerleg", "tibia", "leg"),
    "ankle": ("ankle", "foot"),
    "shoulder": ("uparm", "upperarm", "arm", "shldr", "humerus", "shoulder"),
    "elbow": ("elbow", "forearm", "lowarm", "lowerarm", "radius"),
    "wrist": ("wrist", "hand"),
}


def read_bvh(path: Path) -> list[Clip]:
    from pybvh import read_bvh_file

    try:
        bvh = read_bvh_file(path, warn_on_world_up_disagreement=False)
        moving, resting = bvh.node_positions(), bvh.rest_pose_positions()
    except (OSError, ValueError, IndexError, KeyError, StopIteration) as error:
        raise KinefuseError(f"{path.name} is not a BVH file that can be read: {error}") from error
    if bvh.frame_count < 2 or not np.isfinite(moving).all():
        raise KinefuseError(f"{path.name} has no movement that can be used.")
    names = _joint_names(bvh.joint_names, path)
    rest = {ours: resting[bvh.node_index[theirs]] for ours, theirs in names.items()}
    middle = {part: (rest[f"l_{part}"] + rest[f"r_{part}"]) / 2 for part in ("hip", "shoulder")}
    legs = (rest[f"l_{a}"] - rest[f"l_{b}"] for a, b in (("hip", "knee"), ("knee", "ankle")))
    size = sum(np.linalg.norm(segment) for segment in (*legs, middle["shoulder"] - middle["hip"]))
    left, up = _nearest_axis(rest["l_hip"] - rest["r_hip"]), _nearest_axis(middle["shoulder"] - middle["hip"])
    if left @ up or not size:
        raise KinefuseError(f"{path.name} has a rest pose that does not stand upright.")
    rest_axes = np.column_stack([np.cross(left, up), left, up])
    world_up = np.eye(3)["xyz".index(bvh.world_up[1])] * (1 if bvh.world_up[0] == "+" else -1)
    world_from_file = np.array(
        [np.roll(np.abs(world_up), 1), np.cross(world_up, np.roll(np.abs(world_up), 1)), world_up]
    )
    scale = SIZE_PER_HEIGHT * STANDARD_HEIGHT_M / size
    position = {ours: scale * moving[:, bvh.node_index[theirs]] @ world_from_file.T for ours, theirs in names.items()}
    pelvis = bvh.nodes[bvh.node_index[names["l_hip"]]].parent.name
    segments = {"pelvis": pelvis, "head": names["head"], "l_foot": names["l_ankle"], "r_foot": names["r_ankle"]}
    rotation = {ours: world_from_file @ _turned(bvh, theirs) @ rest_axes for ours, theirs in segments.items()}
    return [make_clip(on_our_skeleton(position, rotation, STANDARD_HEIGHT_M), rotation["pelvis"], float(bvh.fps))]


def _joint_names(names: list[str], path: Path) -> dict[str, str]:
    """The file's name for each joint that we need, whatever its prefix, case and separators."""
    plain = {re.sub(r"[^a-z]", "", name.rpartition(":")[2].lower()): name for name in reversed(names)}
    wanted = {"head": ["head"]} | {
        f"{side[0]}_{part}": [form for alias in aliases for s in (side, side[0]) for form in (s + alias, alias + s)]
        for side in ("left", "right")
        for part, aliases in ALIASES.items()
    }
    found = {ours: next((plain[form] for form in forms if form in plain), "") for ours, forms in wanted.items()}
    if missing := [ours for ours, theirs in found.items() if not theirs]:
        raise KinefuseError(f"{path.name} has no joint named like {', '.join(missing)}.")
    return found


def _nearest_axis(direction: Array) -> Array:
    axis: Array = np.sign(direction) * (np.arange(3) == np.abs(direction).argmax())
    return axis


def _turned(bvh: Any, name: str) -> Array:
    """(T, 3, 3) how far a joint's segment is turned from the rest pose, in the file's world."""
    local, node, total = bvh.to_rotmat()[1], bvh.nodes[bvh.node_index[name]], np.eye(3)
    while node is not None:
        total, node = local[:, bvh.joint_index[node.name]] @ total, node.parent
    return total
