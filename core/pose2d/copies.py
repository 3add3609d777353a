"""A video that was saved again is not a second camera. As one, it would agree with the first and narrow every band."""

from collections.abc import Sequence

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import LIMBS

_SAME_PLACE = 0.015
"""Of the body's diagonal: two encodings of a video differ by about 0.004, and two cameras by over 0.1."""
_SAMPLES = 25


def copies(views: Sequence[View]) -> dict[str, str]:
    """The reason to drop each view that repeats a longer or a sharper one."""
    kept: list[View] = []
    reasons = {}
    for view in sorted(views, key=lambda view: (-round(view.time_s[-1]), -max(view.size_px))):
        if original := next((other for other in kept if _repeats(view, other)), None):
            reasons[view.name] = f"{view.source.name} shows the same picture as {original.source.name}."
        else:
            kept.append(view)
    return reasons


def _repeats(view: View, other: View) -> bool:
    """Whether the view's poses all occur in the other, in the same part of the picture. A copy may be trimmed."""
    poses, others = _poses(view), _poses(other)
    if not len(poses) or not len(others):
        return False
    samples = poses[:: max(len(poses) // _SAMPLES, 1)]
    nearest = [
        np.linalg.norm(others - pose, axis=-1).mean(1).min() / np.linalg.norm(np.ptp(pose, 0)) for pose in samples
    ]
    return bool(np.median(nearest) < _SAME_PLACE)


def _poses(view: View) -> Array:
    poses: Array = view.points_px[np.isfinite(view.points_px[:, LIMBS]).all((1, 2))][:, LIMBS] / max(view.size_px)
    return poses
