"""TRC and MOT files for OpenSim, whose X is forward, Y up and Z to the right."""

from pathlib import Path

import numpy as np

from kinefuse.core.biomechanics.body import articulate
from kinefuse.core.biomechanics.model import OPENSIM_FROM_WORLD, TRANSLATIONS
from kinefuse.core.common.arrays import runs
from kinefuse.core.export.columns import text_rows
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.skeleton import JOINTS, SIDES
from kinefuse.core.world.result import Motion

MARKERS = tuple(joint.title().replace("Left_", "L").replace("Right_", "R").replace("Toe", "BigToe") for joint in JOINTS)
"""As in Pose2Sim's marker sets."""

# In OpenSim's order, each coordinate with the angle whose blanks it shares. A limb needs its turn about its own length
# to be placed at all, so that is given wherever its swing is known.
_LEG = {
    "hip_flexion": "hip_flexion",
    "hip_adduction": "hip_adduction",
    "hip_rotation": "hip_adduction",
    "knee_angle": "knee_flexion",
    "ankle_angle": "ankle_dorsiflexion",
    "subtalar_angle": "ankle_dorsiflexion",
}
_ARM = dict.fromkeys(("arm_flex", "arm_add", "arm_rot"), "shoulder_abduction") | {"elbow_flex": "elbow_flexion"}
_KNOWN_WITH = {
    **{f"{name}_{side}": f"{angle}_{side}" for side in SIDES[::-1] for name, angle in _LEG.items()},
    "lumbar_extension": "trunk_flexion",
    "lumbar_bending": "trunk_lateral_bend",
    "lumbar_rotation": "trunk_rotation",
    **{f"{name}_{side}": f"{angle}_{side}" for side in SIDES[::-1] for name, angle in _ARM.items()},
}


def articulated(excerpt: Excerpt) -> Motion:
    """A result from before there was a body is given one."""
    motion = excerpt.motion
    return motion if motion.coordinates or np.isnan(motion.joints_m).all() else articulate(motion)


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
        # Pose2Sim adds its own markers where this row ends in three tabs.
        ["Frame#", "Time", *(cell for marker in MARKERS for cell in (marker, "", "")), ""],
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
    angles, motion = excerpt.angles(), articulated(excerpt)
    coordinates = {name: values[excerpt.rows].copy() for name, values in motion.coordinates.items()}
    for name in coordinates.keys() - TRANSLATIONS:
        for start, stop in runs(np.isfinite(coordinates[name])):
            coordinates[name][start:stop] = np.unwrap(coordinates[name][start:stop], period=360)
    columns = {"time": excerpt.time_s} | {name: x for name, x in coordinates.items() if name not in _KNOWN_WITH}
    for name, angle in _KNOWN_WITH.items():
        if (known := np.isfinite(angles[angle])).any():
            columns[name] = np.where(known, coordinates[name], np.nan)
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(f"Coordinates\nversion=1\nnRows={len(excerpt.time_s)}\nnColumns={len(columns)}\ninDegrees=yes\n")
        file.write(f"Made by {excerpt.made_by}.\nFor the Rajagopal 2016 model, in which knee flexion is positive.\n")
        file.write("The athlete's path is not known, so the hips stay at the origin.\n" * (not motion.in_world))
        file.write("endheader\n" + "\t".join(columns) + "\n")
        file.writelines(text_rows(np.column_stack(list(columns.values())), "\t", missing="NaN"))
