"""Where the mass lies, from de Leva's segment table (J Biomech 29:1223, 1996, table 4), men and women averaged."""

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import ANKLES, ELBOWS, HEELS, HIPS, JOINTS, KNEES, NOSE, SHOULDERS, TOES, WRISTS

# Each row: the share of body mass for both sides together, the near and far joints, and how far from near to far the
# segment's centre lies. The skeleton has no vertex or knuckle, so the head and hands are placed from their neighbours.
_SEGMENTS = (
    (0.0681, SHOULDERS, [NOSE], 0.9),  # head
    (0.4302, SHOULDERS, HIPS, 0.4041),  # trunk, from between the shoulders
    (0.0526, SHOULDERS, ELBOWS, 0.5763),  # upper arms
    (0.0300, ELBOWS, WRISTS, 0.4567),  # forearms
    (0.0117, ELBOWS, WRISTS, 1.24),  # hands
    (0.2894, HIPS, KNEES, 0.3854),  # thighs
    (0.0914, KNEES, ANKLES, 0.4374),  # shanks
    (0.0266, HEELS, TOES, 0.4215),  # feet
)


def _at_joints() -> Array:
    weights = np.zeros(len(JOINTS))
    for mass, near, far, along in _SEGMENTS:
        weights[near] += mass * (1 - along) / len(near)
        weights[far] += mass * along / len(far)
    return weights


JOINT_MASSES = _at_joints()
"""(17,) shares of the body's mass which, put at the joints, have its centre of mass."""
