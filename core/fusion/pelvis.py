"""Pelvic tilt, which two hip points cannot show, from the rest of the pose."""

import numpy as np
from torch import Tensor, nn

from kinefuse.core.arrays import Array
from kinefuse.core.fusion.lifter import residual_mlp
from kinefuse.core.fusion.weights import predict, trained
from kinefuse.core.rotations import about
from kinefuse.core.skeleton import ANKLES, HIPS, KNEES, SHOULDERS, in_person_frame, person_axes, standard_scale

TELLING = SHOULDERS + HIPS + KNEES + ANKLES


class Pelvis(nn.Module):
    """From `pelvis_input` to how far the pelvis is tipped forward of the trunk, in radians."""

    def __init__(self, width: int = 64) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(len(TELLING) * 3, width), residual_mlp(width, width), nn.SiLU(), nn.Linear(width, 1)
        )

    def forward(self, pose: Tensor) -> Tensor:
        tilt: Tensor = self.layers(3 * pose.flatten(-2))[..., 0]
        return tilt


def pelvis_input(joints: Array) -> Array:
    pose: Array = (in_person_frame(joints) * standard_scale(joints))[..., TELLING, :]
    return pose


def pelvic_tilt(joints: Array) -> Array:
    """(T, 17, 3) to (T,)."""
    return predict(trained(Pelvis), pelvis_input(joints), batch=4096)


def tilt_of(joints: Array, forward: Array) -> Array:
    """The tilt of a pelvis that faces `forward`."""
    in_person = (forward[..., None, :] @ person_axes(joints))[..., 0, :]
    tilt: Array = np.arctan2(-in_person[..., 1], in_person[..., 2])
    return tilt


def pelvis_axes(joints: Array, tilt_rad: Array) -> Array:
    """`world_from_pelvis`, with columns forward, left and up."""
    axes: Array = (person_axes(joints) @ about("x", tilt_rad))[..., [2, 0, 1]]
    return axes
