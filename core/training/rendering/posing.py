"""An avatar made to move as a clip does. The truth is the avatar's own joints, not the clip's."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import Array, dot, unit
from kinefuse.core.common.rotations import about, shortest_turn
from kinefuse.core.skeleton import (
    ANKLES,
    ELBOWS,
    HEELS,
    HIPS,
    JOINTS,
    KNEES,
    NOSE,
    SHOULDERS,
    TOES,
    WRISTS,
    neck,
    pelvis,
)
from kinefuse.core.training.rendering import shapes
from kinefuse.core.training.rendering.avatar import Avatar
from kinefuse.core.training.simulation.body import wander
from kinefuse.core.training.simulation.clip import Clip

_LEFT = np.array([0.0, 1.0, 0.0])
_NOSE_FROM_NECK = np.array([0.065, 0.0, 0.105])
"""With the head level, as the generated bodies have it."""
_KNEE_DAMPING_M = 0.04
"""A knee is not bent or straightened to reach where a radian would gain less than about this."""


@dataclass(frozen=True)
class Actor:
    avatar: Avatar
    """In metres."""
    clip: Clip
    """The avatar's own motion."""
    motions: Array
    """(T, SEGMENT_COUNT, 8) each segment's motion from its rest pose, as a dual quaternion with the scalars last."""

    def vertex_motion(self, time_s: float) -> Array:
        """(V, 8) blended dual quaternions (Kavan et al. 2008), which keep a bent knee's volume."""
        place = np.clip(time_s * self.clip.rate_hz, 0, len(self.motions) - 1.000001)
        before, after = self.motions[int(place) : int(place) + 2]
        segments = before + place % 1 * (after * np.sign(before[0, :4] @ after[0, :4]) - before)
        blended: Array = self.avatar.weights @ segments.astype(np.float32)
        return blended


_PARENTS = (0, 0, 1, 2, 3, 2, 2, 5, 6, 7, 8, 0, 0, 11, 12, 13, 14)
_CARRIED = (
    ([NOSE], [shapes.HEAD]),
    (SHOULDERS, shapes.UPPER_ARMS),
    (ELBOWS, shapes.FOREARMS),
    (WRISTS, shapes.FOREARMS),
    (HIPS, shapes.THIGHS),
    (KNEES, shapes.SHANKS),
    (ANKLES, shapes.FEET),
    (HEELS, shapes.FEET),
    (TOES, shapes.FEET),
)


def perform(avatar: Avatar, clip: Clip, rng: np.random.Generator) -> Actor:
    """The avatar is scaled to the clip's legs, and its toes go where the clip's do."""
    avatar, height_m = _fitted(avatar, clip)
    rest, joints = avatar.landmarks, clip.joints_m
    turns = np.empty((len(joints), shapes.SEGMENT_COUNT, 3, 3))
    turns[:, : shapes.HEAD + 1] = _spine(clip, rng)
    turns[:, shapes.CLAVICLES], turns[:, shapes.UPPER_ARMS], turns[:, shapes.FOREARMS] = _arms(
        rest, joints, turns[:, shapes.THORAX]
    )
    feet = _foot_frames(joints)
    toe = (rest[TOES] - rest[ANKLES])[0]
    ankles = joints[:, TOES] - feet @ toe
    root = pelvis(joints) + np.array([0, 0, _toe_from_ankle(joints)[2] - toe[2]])
    hips = root[:, None] + (rest[HIPS] - rest[HIPS].mean(0)) @ clip.world_from_pelvis.mT
    hinge = clip.world_from_pelvis[:, None, :, 1] + feet[..., 1]
    turns[:, shapes.THIGHS], turns[:, shapes.SHANKS] = _legs(rest, joints, hips, ankles, hinge)
    turns[:, shapes.FEET] = feet
    shifts = _chained(rest, turns, root)
    posed = np.empty_like(joints)
    for points, segments in _CARRIED:
        posed[:, points] = (turns[:, segments] @ rest[points, :, None])[..., 0] + shifts[:, segments]
    return Actor(avatar, replace(clip, joints_m=posed, height_m=height_m), _dual_quaternions(turns, shifts))


def _dual_quaternions(turns: Array, shifts_m: Array) -> Array:
    """Each has the sign that is nearer its parent's, so that the two can be blended."""
    real = Rotation.from_matrix(turns.reshape(-1, 3, 3)).as_quat().reshape(len(turns), -1, 4)
    for segment, parent in enumerate(_PARENTS):
        real[:, segment] *= np.copysign(1, dot(real[:, segment], real[:, parent]))[:, None]
    axis = real[..., :3]
    dual = [real[..., 3:] * shifts_m + np.cross(shifts_m, axis), -dot(shifts_m, axis)[..., None]]
    return np.concatenate([real, *(part / 2 for part in dual)], -1)


def _fitted(avatar: Avatar, clip: Clip) -> tuple[Avatar, float]:
    """The avatar in metres, and its stature. Where contacts are known, its feet take the clip's length to keep them."""
    scale = float(np.median(sum(_leg_lengths(clip.joints_m))) / np.mean(sum(_leg_lengths(avatar.landmarks))))
    vertices, landmarks = avatar.vertices * scale, avatar.landmarks * scale
    if clip.events:
        ankle = landmarks[ANKLES[0], 0]
        stretch = _toe_from_ankle(clip.joints_m)[0] / (landmarks[TOES[0], 0] - ankle) - 1
        vertices[:, 0] += stretch * (vertices[:, 0] - ankle).clip(0) * avatar.weights[:, shapes.FEET].sum(1)
        landmarks[TOES, 0] += stretch * (landmarks[TOES, 0] - ankle)
    return replace(avatar, vertices=vertices, landmarks=landmarks), scale


def _leg_lengths(joints: Array) -> list[Array]:
    return [np.linalg.norm(joints[..., a, :] - joints[..., b, :], axis=-1) for a, b in ((HIPS, KNEES), (KNEES, ANKLES))]


def _foot_frames(joints: Array) -> Array:
    forward = unit(joints[:, TOES] - joints[:, HEELS])
    left = unit(np.cross(joints[:, ANKLES] - joints[:, HEELS], forward))
    return np.stack([forward, left, np.cross(forward, left)], -1)


def _toe_from_ankle(joints: Array) -> Array:
    offset: Array = (joints[0, TOES[0]] - joints[0, ANKLES[0]]) @ _foot_frames(joints[:1])[0, 0]
    return offset


def _frame(up: Array, left: Array) -> Array:
    up = unit(up)
    forward = unit(np.cross(left, up))
    return np.stack([forward, np.cross(up, forward), up], -1)


def _partway(start: Array, end: Array, share: float) -> Array:
    turn: Array = start @ Rotation.from_rotvec(share * Rotation.from_matrix(start.mT @ end).as_rotvec()).as_matrix()
    return turn


def _spine(clip: Clip, rng: np.random.Generator) -> Array:
    """Pelvis to head. The spine curves so that its chord is about the clip's line from hips to shoulders."""
    joints, base = clip.joints_m, clip.world_from_pelvis
    up, across = neck(joints) - pelvis(joints), joints[:, SHOULDERS[0]] - joints[:, SHOULDERS[1]]
    chord = _frame(up, across)
    thorax = _frame(_partway(base, chord, 1.3)[..., 2], across)
    nod = shortest_turn(chord @ _NOSE_FROM_NECK, joints[:, NOSE] - neck(joints))
    head = nod @ chord @ about("z", wander(rng, clip.time_s, 0.15)) @ about("y", rng.normal(0, 0.1))
    return np.stack([base, _partway(base, thorax, 0.6), thorax, _partway(thorax, head, 0.5), head], 1)


def _arms(rest: Array, joints: Array, thorax: Array) -> tuple[Array, Array, Array]:
    """Clavicles, upper arms and forearms."""
    upper, fore = (unit(joints[:, a] - joints[:, b]) for a, b in ((SHOULDERS, ELBOWS), (ELBOWS, WRISTS)))
    rest_upper, rest_fore = (unit(rest[a] - rest[b]) for a, b in ((SHOULDERS, ELBOWS), (ELBOWS, WRISTS)))
    rest_hinge, in_thorax = unit(np.cross(rest_fore, rest_upper)), upper @ thorax
    # A straight elbow shows no hinge, so the rest pose's is carried along with the arm.
    carried = thorax[:, None] @ shortest_turn(rest_upper, in_thorax + 0.02 * rest_upper) @ rest_hinge[..., None]
    hinge = np.cross(fore, upper) + 0.12 * carried[..., 0]
    raised = np.arccos(in_thorax[..., 2].clip(-1, 1))
    shrug, reach = 0.2 * (raised - 0.8).clip(-0.2) * [1, -1], 0.15 * in_thorax[..., 0] * [1, -1]
    return (
        thorax[:, None] @ about("x", shrug) @ about("z", reach),
        _frame(upper, hinge) @ _frame(rest_upper, rest_hinge).mT,
        _frame(fore, hinge) @ _frame(rest_fore, rest_hinge).mT,
    )


def _legs(rest: Array, joints: Array, hips: Array, ankles: Array, hinge: Array) -> tuple[Array, Array]:
    """Thighs and shanks, by damped least squares from the clip's knee: exact reaching would snap a straight one."""
    upper, lower = (unit(joints[:, a] - joints[:, b]) for a, b in ((HIPS, KNEES), (KNEES, ANKLES)))
    thigh, shank = _leg_lengths(rest)
    hinge = np.cross(upper, lower) + 0.1 * hinge
    flexion = np.arctan2(dot(np.cross(upper, lower), unit(hinge)), dot(upper, lower))
    for _ in range(3):
        reach = abs(thigh + shank * np.exp(1j * flexion))
        slope = -thigh * shank * np.sin(flexion) / reach
        flexion += slope * (np.linalg.norm(hips - ankles, axis=-1) - reach) / (slope**2 + _KNEE_DAMPING_M**2)
        flexion = flexion.clip(-0.05, 2.7)
    ahead = np.angle(thigh + shank * np.exp(1j * flexion))
    world_from_thigh = _frame(hips - ankles, hinge) @ about("y", -ahead)
    return (
        world_from_thigh @ _frame(rest[HIPS] - rest[KNEES], _LEFT).mT,
        world_from_thigh @ about("y", flexion) @ _frame(rest[KNEES] - rest[ANKLES], _LEFT).mT,
    )


def _chained(rest: Array, turns: Array, root_m: Array) -> Array:
    """The shifts that keep each segment's joint where its parent carries it."""
    trunk = [shapes.WAIST, shapes.CHEST, shapes.NECK_BASE, shapes.SKULL_BASE]
    shifts = np.empty(turns.shape[:-1])
    shifts[:, 0] = root_m - turns[:, 0] @ pelvis(rest[: len(JOINTS)])
    for segment, pivot in enumerate(trunk + shapes.STERNUM + SHOULDERS + ELBOWS + HIPS + KNEES + ANKLES, 1):
        parent = _PARENTS[segment]
        shifts[:, segment] = shifts[:, parent] + (turns[:, parent] - turns[:, segment]) @ rest[pivot]
    return shifts
