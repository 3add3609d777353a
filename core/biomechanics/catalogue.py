"""The angles by name: their labels, and the joints that each one needs."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import ANKLES, ELBOWS, HEELS, HIPS, KNEES, SHOULDERS, SIDES, TOES, WRISTS


@dataclass(frozen=True)
class AngleInfo:
    label: str
    sided: bool
    vertex: list[int]
    """The left-right pair at which the angle is drawn; for the trunk, the point between the two."""
    arms: tuple[list[int] | None, list[int]]
    """Where its two arms point. None is the vertical."""
    needs: tuple[list[int], ...] = ()
    """Pairs that it depends on beside those."""
    per_pelvic_tilt: float = 0.0
    """How far it changes when the pelvis tilts by a degree between a still trunk and still thighs."""
    anatomy_band_deg: float = 0.0
    """What no camera shows: a shoe's heel, and an arch that gives under load. Empirical."""
    one_view_band_deg: float = 0.0
    """What one camera adds to the band beyond the fit's own error: a foot is too short to show where it points."""
    blurs: bool = False
    """Whether its error grows with the speed of the leg, in a way that the cameras share and so cannot show."""

    @property
    def against_vertical(self) -> bool:
        return self.arms[0] is None


ANGLES = {
    "knee_flexion": AngleInfo("Knee flexion", True, KNEES, (HIPS, ANKLES), blurs=True),
    "hip_flexion": AngleInfo("Hip flexion", True, HIPS, (SHOULDERS, KNEES), per_pelvic_tilt=1),
    "hip_adduction": AngleInfo("Hip adduction", True, HIPS, (SHOULDERS, KNEES), blurs=True),
    "hip_rotation": AngleInfo("Hip rotation", True, HIPS, (SHOULDERS, KNEES), (ANKLES,)),
    "ankle_dorsiflexion": AngleInfo(
        "Ankle dorsiflexion", True, ANKLES, (KNEES, TOES), (HEELS,), anatomy_band_deg=3, one_view_band_deg=9, blurs=True
    ),
    "knee_valgus": AngleInfo("Frontal-plane knee", True, KNEES, (HIPS, ANKLES)),
    "shoulder_flexion": AngleInfo("Shoulder flexion", True, SHOULDERS, (HIPS, ELBOWS)),
    "shoulder_abduction": AngleInfo("Shoulder abduction", True, SHOULDERS, (HIPS, ELBOWS)),
    "elbow_flexion": AngleInfo("Elbow flexion", True, ELBOWS, (SHOULDERS, WRISTS)),
    "trunk_flexion": AngleInfo("Trunk flexion", False, HIPS, (KNEES, SHOULDERS), per_pelvic_tilt=1.4),
    "trunk_lateral_bend": AngleInfo("Trunk side bend", False, HIPS, (KNEES, SHOULDERS)),
    "trunk_rotation": AngleInfo("Trunk rotation", False, HIPS, (KNEES, SHOULDERS)),
    "trunk_thigh": AngleInfo("Thigh against trunk", True, HIPS, (SHOULDERS, KNEES)),
    "thigh_angle": AngleInfo("Thigh against vertical", True, HIPS, (None, KNEES)),
    "shank_angle": AngleInfo("Shank against vertical", True, ANKLES, (None, KNEES)),
    "trunk_lean": AngleInfo("Trunk lean", False, HIPS, (None, SHOULDERS)),
}


def split_name(name: str) -> tuple[str, str | None]:
    """`knee_flexion_l` to ("knee_flexion", "l"); the side is None for the trunk."""
    return (name, None) if name in ANGLES else (name[:-2], name[-1])


def angle_names(stem: str) -> list[str]:
    return [f"{stem}_{side}" for side in SIDES] if ANGLES[stem].sided else [stem]


_COORDINATES = {
    "hip_flexion": ("hip_flexion", 1),
    "hip_adduction": ("hip_adduction", 1),
    "hip_rotation": ("hip_rotation", 1),
    "knee_flexion": ("knee_angle", 1),
    "ankle_dorsiflexion": ("ankle_angle", 1),
    "shoulder_flexion": ("arm_flex", 1),
    "shoulder_abduction": ("arm_add", -1),
    "elbow_flexion": ("elbow_flex", 1),
    "trunk_flexion": ("lumbar_extension", -1),
    "trunk_lateral_bend": ("lumbar_bending", -1),
    "trunk_rotation": ("lumbar_rotation", 1),
}
COORDINATE_OF = {
    name: (name.replace(stem, coordinate), sign)
    for stem, (coordinate, sign) in _COORDINATES.items()
    for name in angle_names(stem)
}
"""The angles that are coordinates of the body, with OpenSim's name and sign for each."""


def angle_joints(name: str) -> list[int]:
    """The joints that the angle cannot do without."""
    stem, side = split_name(name)
    info = ANGLES[stem]
    pairs = [pair for pair in (info.vertex, *info.arms, *info.needs) if pair is not None]
    return [pair[SIDES.index(side)] for pair in pairs] if side else HIPS + SHOULDERS


def arc_points(name: str, joints: Array) -> Array:
    """(..., 3, D) an arm's end, the vertex and the other arm's end, to draw the angle on (..., 17, D) joints.

    The vertical is Z in three dimensions and the picture's own in two.
    """
    stem, side = split_name(name)
    info = ANGLES[stem]

    def locate(pair: list[int]) -> Array:
        point: Array = joints[..., pair[SIDES.index(side)], :] if side else joints[..., pair, :].mean(-2)
        return point

    vertex, second = locate(info.vertex), locate(info.arms[1])
    if info.arms[0] is not None:
        return np.stack([locate(info.arms[0]), vertex, second], -2)
    up = np.array([0, 0, 1] if joints.shape[-1] == 3 else [0, -1]) * (-1 if stem == "thigh_angle" else 1)
    return np.stack([vertex + up * np.linalg.norm(second - vertex, axis=-1, keepdims=True), vertex, second], -2)
