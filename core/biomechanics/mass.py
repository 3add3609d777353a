"""The centre of mass."""

from kinefuse.core.common.arrays import Array
from kinefuse.core.world.segment_masses import JOINT_MASSES


def centre_of_mass(joints_m: Array) -> Array:
    """(..., 17, 3) to (..., 3), without equipment."""
    centre: Array = JOINT_MASSES @ joints_m
    return centre
