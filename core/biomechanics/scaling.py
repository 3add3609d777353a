"""The body's proportions and a first pose, read off the joints without any fitting."""

import numpy as np

from kinefuse.core.biomechanics import model
from kinefuse.core.biomechanics.catalogue import COORDINATE_OF
from kinefuse.core.biomechanics.kinematics import joint_angles
from kinefuse.core.biomechanics.model import OPENSIM_FROM_WORLD, Pose, Proportions, place
from kinefuse.core.common.arrays import Array, dot, smooth, unit
from kinefuse.core.common.rotations import about
from kinefuse.core.skeleton import ANKLES, ELBOWS, HEELS, HIPS, KNEES, SHOULDERS, TOES, WRISTS, pelvis
from kinefuse.core.world.frame import untilted_pelvis

PELVIFEMORAL_RHYTHM = 0.181
"""The share of the thigh's rise that comes from the pelvis tipping back, in standing subjects (Murray et al., Clin
Biomech 17:147, 2002)."""
_TRUNK = model.LUMBAR_IN_PELVIS + model.SHOULDER_IN_TORSO - model.HIP_IN_PELVIS
NEUTRAL_LEAN_RAD = float(np.arctan2(_TRUNK[0], _TRUNK[1]))
"""The model stands with its shoulders behind its hips, so this is negative."""
LEAN_PER_LUMBAR = float(model.SHOULDER_IN_TORSO[:2] @ _TRUNK[:2] / (_TRUNK[:2] @ _TRUNK[:2]))
"""How far the line from hips to shoulders turns for each degree at the lumbar joint, which lies above the hips."""
STRAIGHT_ARM_SINE, ELBOW_AXIS_LASTS_S = 0.2, 0.05
"""An arm bent less than about this is taken to be turned as usual, and as it is around that moment. Empirical."""
SCALING_FRAMES = 300


def first_pose(joints_m: Array, rate_hz: float) -> Pose:
    upright = untilted_pelvis(joints_m)
    against_trunk = joint_angles(joints_m, upright)
    thighs = np.radians(against_trunk["trunk_thigh_l"] + against_trunk["trunk_thigh_r"]) / 2
    bend = PELVIFEMORAL_RHYTHM * (thighs - NEUTRAL_LEAN_RAD)
    axes = upright @ about("y", -NEUTRAL_LEAN_RAD - bend)
    angles = {name: np.radians(np.nan_to_num(degrees)) for name, degrees in joint_angles(joints_m, axes).items()}
    q = np.zeros((len(joints_m), model.COORDINATES))
    q[:, model.POSITION] = pelvis(joints_m)
    for name, (coordinate, sign) in COORDINATE_OF.items():
        if coordinate in model.NAMED_COLUMNS:
            q[:, model.NAMED_COLUMNS[coordinate]] = sign * angles[name]
    q[:, model.LUMBAR[0]] = -bend / LEAN_PER_LUMBAR
    root = axes @ OPENSIM_FROM_WORLD.T
    extension, bending, rotation = q[:, model.LUMBAR].T
    torso = root @ about("z", extension) @ about("x", bending) @ about("y", rotation)
    return Pose(q, root, _arms(joints_m @ torso, rate_hz))


def _arms(in_torso: Array, rate_hz: float) -> Array:
    upper, fore = unit(in_torso[:, ELBOWS] - in_torso[:, SHOULDERS]), unit(in_torso[:, WRISTS] - in_torso[:, ELBOWS])
    # An arm that is raised sideways without turning has its elbow's axis upright.
    usual = model.Z - upper[..., 2:] * model.Y
    shown = np.cross(upper, fore)
    axis = smooth(shown * np.linalg.norm(shown, axis=-1, keepdims=True), ELBOW_AXIS_LASTS_S * rate_hz)
    forward = unit(np.cross(-upper, axis + STRAIGHT_ARM_SINE**2 * usual))
    return np.stack([forward, -upper, np.cross(forward, -upper)], -1)


def measure_proportions(joints_m: Array, pose: Pose) -> Proportions:
    """Each segment's usual length over the model's in the same pose: the thigh and the trunk change as they bend."""
    rows = slice(None, None, 1 + len(joints_m) // SCALING_FRAMES)
    joints, generic = joints_m[rows], place(pose.at(rows), Proportions()).joints_m

    def ratio(near: list[int], far: list[int], *, sided: bool = True) -> float:
        links = (x[:, far] - x[:, near] for x in (joints, generic))
        own, models = (np.linalg.norm(link if sided else link.mean(1), axis=-1) for link in links)
        return float(np.median(own / models))

    sole, rise = joints[:, TOES] - joints[:, HEELS], joints[:, ANKLES] - joints[:, HEELS]
    square = dot(sole, sole).clip(1e-12)
    return Proportions(
        trunk=ratio(HIPS, SHOULDERS, sided=False),
        hip_width=ratio(HIPS[:1], HIPS[1:]),
        shoulder_width=ratio(SHOULDERS[:1], SHOULDERS[1:]),
        femur=ratio(HIPS, KNEES),
        tibia=ratio(KNEES, ANKLES),
        foot=ratio(HEELS, TOES),
        humerus=ratio(SHOULDERS, ELBOWS),
        ulna=ratio(ELBOWS, WRISTS),
        heel_behind=float(np.median(dot(rise, sole) / square)),
        ankle_height=float(np.median(np.linalg.norm(np.cross(rise, sole), axis=-1) / square)),
    )
