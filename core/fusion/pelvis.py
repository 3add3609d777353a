"""Pelvic tilt, which two hip points cannot show, from the rest of the pose."""

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.rotations import about
from kinefuse.core.fusion.features import TELLING
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.inference.weights import in_batches
from kinefuse.core.skeleton import in_person_frame, person_axes, standard_scale


def pelvis_input(joints: Array) -> Array:
    pose: Array = (in_person_frame(joints) * standard_scale(joints))[..., TELLING, :]
    return pose


def pelvic_tilt(joints: Array) -> Array:
    """(T, 17, 3) to (T,)."""
    return in_batches(trained("pelvis"), pelvis_input(joints), batch=4096)


def tilt_of(joints: Array, forward: Array) -> Array:
    """The tilt of a pelvis that faces `forward`."""
    in_person = (forward[..., None, :] @ person_axes(joints))[..., 0, :]
    tilt: Array = np.arctan2(-in_person[..., 1], in_person[..., 2])
    return tilt


def pelvis_axes(joints: Array, tilt_rad: Array) -> Array:
    """`world_from_pelvis`, with columns forward, left and up."""
    axes: Array = (person_axes(joints) @ about("x", tilt_rad))[..., [2, 0, 1]]
    return axes
