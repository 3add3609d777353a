"""TRC and MOT files for OpenSim, whose X is forward, Y up and Z to the right."""

from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import Array
from kinefuse.core.export.columns import text_rows
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.skeleton import JOINTS, SIDES, pelvis

OPENSIM_FROM_WORLD = np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]])
MARKERS = tuple(joint.title().replace("Left_", "L").replace("Right_", "R").replace("Toe", "BigToe") for joint in JOINTS)
"""As in Pose2Sim's marker sets."""

# Each of the Rajagopal model's coordinates, with the angle that gives it and its sign.
_LIMBS = {
    "hip_flexion": ("hip_flexion", 1),
    "hip_adduction": ("hip_adduction", 1),
    "hip_rotation": ("hip_rotation", 1),
    "knee_angle": ("knee_flexion", 1),
    "ankle_angle": ("ankle_dorsiflexion", 1),
    "arm_flex": ("shoulder_flexion", 1),
    "arm_add": ("shoulder_abduction", -1),
    "elbow_flex": ("elbow_flexion", 1),
}
_COORDINATES = {
    **{f"{name}_{side}": (f"{angle}_{side}", sign) for side in SIDES[::-1] for name, (angle, sign) in _LIMBS.items()},
    "lumbar_extension": ("trunk_flexion", -1),
    "lumbar_bending": ("trunk_lateral_bend", -1),
    "lumbar_rotation": ("trunk_rotation", 1),
}
_ORIGIN_FROM_HIPS = np.array([0.056276, 0, 0.07849]) / 1.70
"""The model's pelvis origin, forward of and above the point between its hips, for each metre of stature."""


def write_trc(excerpt: Excerpt, path: Path) -> None:
    frames, rate = len(excerpt.time_s), f"{excerpt.motion.rate_hz:.6f}"
    fields = {
        "DataRate": rate,
        "CameraRate": rate,
        "NumFrames": frames,
        "NumMarkers": len(MARKERS),
        "Units": "m",
        "OrigDataRate": rate,
        "OrigDataStartFrame": 1,
        "OrigNumFrames": frames,
    }
    header = [
        ["PathFileType", "4", "(X/Y/Z)", "motion.trc"],
        list(fields),
        [str(value) for value in fields.values()],
        ["Frame#", "Time", *(cell for marker in MARKERS for cell in (marker, "", ""))],
        ["", "", *(f"{axis}{number}" for number in range(1, len(MARKERS) + 1) for axis in "XYZ")],
        [],
    ]
    points = (excerpt.joints_m @ OPENSIM_FROM_WORLD.T).reshape(frames, -1)
    with path.open("w", encoding="ascii", newline="") as file:
        file.writelines("\t".join(cells) + "\n" for cells in header)
        rows = text_rows(np.column_stack([np.arange(1, frames + 1), excerpt.time_s, points]), "\t")
        # OpenSim counts an empty last cell only if a tab closes it.
        file.writelines(row.replace("\t\n", "\t\t\n") for row in rows)


def write_mot(excerpt: Excerpt, path: Path) -> None:
    angles, seen = excerpt.angles(), excerpt.seen
    columns = {"time": excerpt.time_s} | _pelvis(excerpt, seen)
    for name, (angle, sign) in _COORDINATES.items():
        known = np.isfinite(angles[angle])
        # A blank hip rotation would blank the whole leg in OpenSim, where an absent one leaves the leg unturned.
        if known.any() and (known[seen].all() or not name.startswith("hip_rotation")):
            columns[name] = sign * angles[angle]
    with path.open("w", encoding="ascii", newline="") as file:
        file.write(f"Coordinates\nversion=1\nnRows={len(seen)}\nnColumns={len(columns)}\ninDegrees=yes\n")
        file.write("Made by Kinefuse for the Rajagopal 2016 model, in which knee flexion is positive.\nendheader\n")
        file.write("\t".join(columns) + "\n")
        file.writelines(text_rows(np.column_stack(list(columns.values())), "\t", missing="NaN"))


def _pelvis(excerpt: Excerpt, seen: Array) -> dict[str, Array]:
    world_from_pelvis = excerpt.motion.world_from_pelvis[excerpt.rows]
    seen = np.asarray(seen & np.isfinite(world_from_pelvis).all((1, 2)))
    euler = np.full((len(seen), 3), np.nan)
    if seen.any():
        turned = Rotation.from_matrix(OPENSIM_FROM_WORLD @ world_from_pelvis[seen] @ OPENSIM_FROM_WORLD.T)
        euler[seen] = np.unwrap(turned.as_euler("ZXY", degrees=True), period=360, axis=0)
    columns = dict(zip(("pelvis_tilt", "pelvis_list", "pelvis_rotation"), euler.T, strict=True))
    if excerpt.motion.in_world:
        origin = pelvis(excerpt.joints_m) + world_from_pelvis @ _ORIGIN_FROM_HIPS * excerpt.motion.height_m
        columns |= dict(zip(("pelvis_tx", "pelvis_ty", "pelvis_tz"), OPENSIM_FROM_WORLD @ origin.T, strict=True))
    return columns
