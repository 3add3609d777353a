"""A jointed body of random proportions, posed by the generated motions. Left comes first along a side axis."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import Array, dot, unit
from kinefuse.core.skeleton import ANKLES, ELBOWS, HEELS, HIPS, JOINTS, KNEES, NOSE, SHOULDERS, TOES, WRISTS

LEFTWARD = np.array([1.0, -1.0])
"""The sign of Y on each side."""
DOWN = np.array([0.0, 0.0, -1.0])


@dataclass(frozen=True)
class Body:
    """Lengths in metres."""

    height: float
    thigh: float
    shank: float
    trunk: float
    upper_arm: float
    forearm: float
    hip_width: float
    shoulder_width: float
    nose: Array
    """From the point between the shoulders, in the head's frame."""
    heel: Array
    """From the ankle, in the foot's frame. Heel and toe are on the sole."""
    toe: Array

    @property
    def leg(self) -> float:
        return self.thigh + self.shank

    @property
    def ankle_height(self) -> float:
        return float(-self.toe[2])

    def reach(self, knee_flexion_deg: float) -> float:
        """The distance from hip to ankle."""
        return float(abs(self.thigh + self.shank * np.exp(1j * np.radians(knee_flexion_deg))))


@dataclass(frozen=True)
class Trunk:
    pelvis_m: Array
    """(T, 3)"""
    world_from_pelvis: Array
    world_from_thorax: Array
    world_from_head: Array

    def hips(self, body: Body) -> Array:
        return _pair(self.pelvis_m, self.world_from_pelvis, body.hip_width)


@dataclass(frozen=True)
class Legs:
    knees_m: Array
    """(T, 2, 3)"""
    ankles_m: Array
    world_from_shank: Array
    """(T, 2, 3, 3)"""


@dataclass(frozen=True)
class Arms:
    """Degrees against the thorax, each broadcasting to (T, 2)."""

    flexion: Array
    abduction: Array | float
    inward_rotation: Array | float
    elbow_flexion: Array | float


def random_body(rng: np.random.Generator) -> Body:
    height = rng.uniform(1.55, 1.98)

    def share(of_height: float, spread: float = 0.04) -> float:
        return height * of_height * (1 + rng.uniform(-spread, spread))

    ankle_height = share(0.042, 0.1)
    return Body(
        height=height,
        thigh=share(0.24),
        shank=share(0.24),
        trunk=share(0.29),
        upper_arm=share(0.17),
        forearm=share(0.147),
        hip_width=share(0.11, 0.15),
        shoulder_width=share(0.2, 0.1),
        nose=np.array([share(0.065, 0.15), 0.0, share(0.105, 0.12)]),
        heel=np.array([-share(0.03, 0.15), 0.0, -ankle_height]),
        toe=np.array([share(0.1, 0.08), 0.0, -ankle_height]),
    )


def turned(axes: str, *degrees: Array | float) -> Array:
    """Intrinsic rotations as (..., 3, 3). About Y, a positive angle tips the top forward and the toes down."""
    angles = np.stack(np.broadcast_arrays(*degrees), -1)
    matrices: Array = Rotation.from_euler(axes.upper(), angles.reshape(-1, len(axes)), degrees=True).as_matrix()
    return matrices.reshape(*angles.shape[:-1], 3, 3)


def ease(share: Array) -> Array:
    """From 0 to 1 with no speed or acceleration at either end."""
    x = np.clip(share, 0, 1)
    eased: Array = x**3 * (10 - 15 * x + 6 * x**2)
    return eased


def wander(rng: np.random.Generator, time_s: Array, size: float, rate_hz: float = 0.5) -> Array:
    """A slow random drift of about `size`, so that no two cycles are alike."""
    waves = np.sin(2 * np.pi * (time_s[:, None] * rng.uniform(0.3, 1.3, 3) * rate_hz + rng.random(3)))
    drift: Array = size * waves.sum(1) / 1.5
    return drift


def reach_legs(body: Body, hips_m: Array, ankles_m: Array, knee_axis: Array) -> Legs:
    """Bend each knee about an axis near `knee_axis` (leftward) so that the ankle gets as near its aim as it can."""
    along = unit(ankles_m - hips_m)
    distance = np.linalg.norm(ankles_m - hips_m, axis=-1, keepdims=True).clip(body.reach(152), body.reach(3))
    axis = unit(knee_axis - dot(knee_axis, along)[..., None] * along)
    to_knee = (body.thigh**2 - body.shank**2 + distance**2) / (2 * distance)
    knees = hips_m + to_knee * along + np.sqrt(body.thigh**2 - to_knee**2) * np.cross(along, axis)
    ankles = hips_m + distance * along
    up = unit(knees - ankles)
    return Legs(knees, ankles, np.stack([np.cross(axis, up), axis, up], -1))


def assemble(body: Body, trunk: Trunk, legs: Legs, world_from_foot: Array, arms: Arms) -> Array:
    """The (T, 17, 3) joints."""
    neck = trunk.pelvis_m + body.trunk * trunk.world_from_thorax[..., 2]
    world_from_arm = trunk.world_from_thorax[:, None] @ turned(
        "yxz", -arms.flexion, LEFTWARD * arms.abduction, -LEFTWARD * arms.inward_rotation
    )
    joints = np.empty((len(neck), len(JOINTS), 3))
    joints[:, NOSE] = neck + trunk.world_from_head @ body.nose
    joints[:, SHOULDERS] = _pair(neck, trunk.world_from_thorax, body.shoulder_width)
    joints[:, ELBOWS] = joints[:, SHOULDERS] + body.upper_arm * world_from_arm @ DOWN
    joints[:, WRISTS] = joints[:, ELBOWS] + body.forearm * world_from_arm @ turned("y", -arms.elbow_flexion) @ DOWN
    joints[:, HIPS] = trunk.hips(body)
    joints[:, KNEES] = legs.knees_m
    joints[:, ANKLES] = legs.ankles_m
    joints[:, HEELS] = legs.ankles_m + world_from_foot @ body.heel
    joints[:, TOES] = legs.ankles_m + world_from_foot @ body.toe
    return joints


def _pair(centre_m: Array, world_from_segment: Array, width_m: float) -> Array:
    pair: Array = centre_m[:, None] + world_from_segment[:, None, :, 1] * LEFTWARD[:, None] * width_m / 2
    return pair
