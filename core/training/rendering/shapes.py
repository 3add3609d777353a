"""Body meshes with anatomical joint centres, from the Anny model (Brégier et al. 2026, arXiv:2511.03589).

Everything is in shares of stature, in Anny's rest pose: forward +X, left +Y, the soles at Z = 0.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.files import atomic_write
from kinefuse.core.inference.downloads import model_folder
from kinefuse.core.skeleton import ANKLES, ELBOWS, HEELS, HIPS, JOINTS, KNEES, NOSE, SHOULDERS, TOES, WRISTS
from kinefuse.core.training.rendering import optional

PELVIS, LUMBAR, THORAX, NECK, HEAD = range(5)
CLAVICLES, UPPER_ARMS, FOREARMS, THIGHS, SHANKS, FEET = ([i, i + 1] for i in range(5, 17, 2))
SEGMENT_COUNT = 17
WAIST, CHEST, NECK_BASE, SKULL_BASE = range(len(JOINTS), len(JOINTS) + 4)
STERNUM, EYES, GRIPS = ([i, i + 1] for i in range(SKULL_BASE + 1, SKULL_BASE + 7, 2))
"""Landmarks are the skeleton's joints, and then these."""

HIP_HALF_WIDTH = 0.047
HIP_ABOVE_CROTCH, HIP_AHEAD_OF_RIG = 0.047, 0.011
"""The rig's hips are a third too wide and too far back. These were set by eye on sections of the mesh."""
SHOULDER_FROM_RIG = (0.0, 0.003, 0.004)
HEEL_INSET, TOE_INSET = 0.003, 0.017
"""From the foot's ends."""

_SHAPES_PER_SEX = 24
_CELL, _FACE_CELL = 0.011, 0.005
"""Vertices closer than this are merged, which leaves about a third of the triangles."""
_RECIPE = 1
"""Raise it with any change to how the kept shapes are made."""
_TRUNK_BONES = {
    PELVIS: ("root", "pelvis", "spine05"),
    LUMBAR: ("spine04", "spine03"),
    THORAX: ("spine02", "spine01"),
    NECK: ("neck",),
    HEAD: ("head", "eye"),
}
_LIMB_BONES = (
    (CLAVICLES, ("clavicle", "shoulder")),
    (UPPER_ARMS, ("upperarm",)),
    (FOREARMS, ("lowerarm", "wrist", "finger", "metacarpal")),
    (THIGHS, ("upperleg",)),
    (SHANKS, ("lowerleg",)),
    (FEET, ("foot", "toe")),
)


@dataclass(frozen=True)
class Shapes:
    vertices: Array
    """(2, N, V, 3) men, then women."""
    landmarks: Array
    """(2, N, L, 3)"""
    faces: Array
    weights: Array
    """(V, SEGMENT_COUNT) for skinning."""


def shapes_path() -> Path:
    return model_folder() / f"body-shapes-{_RECIPE}.npz"


@cache
def body_shapes() -> Shapes:
    """Anny takes minutes to load, so its shapes are kept in the model folder."""
    path = shapes_path()
    if not path.exists():
        shapes = _from_anny()
        with atomic_write(path) as draft, draft.open("wb") as file:
            np.savez(file, **vars(shapes))
    with np.load(path) as kept:
        return Shapes(**kept)


def _from_anny() -> Shapes:
    import torch

    anny = optional("anny")
    model, rng, count = anny.Anny(skinning_method="lbs"), np.random.default_rng(0), 2 * _SHAPES_PER_SEX
    ranges = {"age": (0.5, 0.85), "muscle": (0.3, 1), "weight": (0.15, 1), "height": (0.25, 0.6), "proportions": (0, 1)}
    phenotype = {name: rng.uniform(*limits, count) for name, limits in ranges.items()}
    phenotype["gender"] = np.repeat([0, 0.85], _SHAPES_PER_SEX) + rng.uniform(0, 0.15, count)
    rest = model(phenotype_kwargs={name: torch.tensor(value, dtype=model.dtype) for name, value in phenotype.items()})
    labels: list[str] = model.bone_labels
    skin = np.zeros((len(model.template_vertices), len(labels)))
    np.add.at(
        skin, (np.arange(len(skin))[:, None], model.vertex_bone_indices.numpy()), model.vertex_bone_weights.numpy()
    )
    weights = skin @ np.eye(SEGMENT_COUNT)[[_segment(label) for label in labels]]
    meshes, landmarks = [], []
    for vertices, heads in zip(rest["rest_vertices"].numpy(), rest["rest_bone_heads"].numpy(), strict=True):
        floor, stature = vertices[:, 2].min(), np.ptp(vertices[:, 2])
        mesh, bones = ((points[:, [1, 0, 2]] * [-1, 1, 1] - [0, 0, floor]) / stature for points in (vertices, heads))
        rig = dict(zip(labels, bones, strict=True))
        landmarks.append(_landmarks(mesh, rig))
        meshes.append(_curl_fingers(mesh, rig, dict(zip(labels, skin.T, strict=True)), rng.uniform(0.15, 1.3)))
    return _simplified(np.array(meshes), np.array(landmarks), model.faces.numpy(), weights)


def _segment(bone: str) -> int:
    trunk = [segment for segment, names in _TRUNK_BONES.items() if bone.startswith(names)]
    return (trunk or [pair[bone.endswith(".R")] for pair, names in _LIMB_BONES if bone.startswith(names)])[0]


def _landmarks(mesh: Array, rig: dict[str, Array]) -> Array:
    """The mesh is symmetrical, so the right side mirrors the left."""
    left, midline = mesh[mesh[:, 1] > 0.002], mesh[abs(mesh[:, 1]) < 0.002]
    knee_height, ankle, foot = rig["lowerleg01.L"][2] - 0.003, rig["foot.L"], left[left[:, 2] < 0.04]
    section = left[abs(left[:, 2] - knee_height) < 0.008]
    face = midline[midline[:, 2] > rig["head"][2] - 0.02]
    points = np.zeros((GRIPS[1] + 1, 3))
    points[NOSE] = face[face[:, 0].argmax()]
    points[[WAIST, CHEST, NECK_BASE, SKULL_BASE]] = [rig[name] for name in ("spine04", "spine02", "neck01", "head")]
    pairs: list[tuple[list[int], Any]] = [
        (SHOULDERS, rig["upperarm01.L"] + SHOULDER_FROM_RIG),
        (ELBOWS, rig["lowerarm01.L"]),
        (WRISTS, rig["wrist.L"]),
        (HIPS, [rig["upperleg01.L"][0] + HIP_AHEAD_OF_RIG, HIP_HALF_WIDTH, midline[:, 2].min() + HIP_ABOVE_CROTCH]),
        # The epicondyles are halfway through the knee; the rig's joint is up to 2 cm nearer the kneecap.
        (KNEES, [*(section.min(0) + section.max(0))[:2] / 2, knee_height]),
        (ANKLES, ankle),
        (HEELS, [foot[:, 0].min() + HEEL_INSET, ankle[1], 0]),
        (TOES, [foot[:, 0].max() - TOE_INSET, ankle[1], 0]),
        (STERNUM, rig["clavicle.L"]),
        (EYES, rig["eye.L"]),
        (GRIPS, rig["finger3-1.L"]),
    ]
    for pair, point in pairs:
        points[pair] = np.array(point) * [[1, 1, 1], [1, -1, 1]]
    return points


def _curl_fingers(mesh: Array, rig: dict[str, Array], skin: dict[str, Array], angle_rad: float) -> Array:
    for side, sign in (("L", 1), ("R", -1)):
        turn = Rotation.from_rotvec(sign * angle_rad * unit(rig[f"finger5-1.{side}"] - rig[f"finger2-1.{side}"]))
        for finger in range(2, 6):
            for joint in (3, 2, 1):
                weight = sum(skin[f"finger{finger}-{later}.{side}"] for later in range(joint, 4))
                pivot = rig[f"finger{finger}-{joint}.{side}"]
                mesh = mesh + np.asarray(weight)[:, None] * (turn.apply(mesh - pivot) + pivot - mesh)
    return mesh


def _simplified(meshes: Array, landmarks: Array, faces: Array, weights: Array) -> Shapes:
    """Vertex clustering (Rossignac and Borrel 1993), which never merges across segments."""
    mean, segment = meshes.mean(0), weights.argmax(1)
    cell = np.where((segment == HEAD) & (mean[:, 0] > landmarks[:, NOSE, 0].mean() - 0.03), _FACE_CELL, _CELL)
    keys = np.column_stack([np.floor(mean / cell[:, None]), segment, cell])
    _, cluster, sizes = np.unique(keys, axis=0, return_inverse=True, return_counts=True)

    def merged(values: Array) -> Array:
        total = np.zeros((len(sizes), values.shape[1]), np.float32)
        np.add.at(total, cluster, values / sizes[cluster, None])
        return total

    faces = cluster[faces]
    faces = faces[(faces != np.roll(faces, 1, 1)).all(1)].astype(np.int32)
    vertices = np.array([merged(mesh) for mesh in meshes])
    by_sex = (2, _SHAPES_PER_SEX, -1, 3)
    return Shapes(vertices.reshape(by_sex), landmarks.reshape(by_sex), faces, merged(weights))
