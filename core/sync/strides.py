"""How each stride differs from those beside it. Two views of one moment share that, and views of two moments do not.

A detector's errors mostly go with the pose, so they come again in the next stride and cancel in the difference.
"""

import numpy as np

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.sync.matching import GRID_HZ, MotionSignal, likeness
from kinefuse.core.sync.series import resample

SHORTEST_CYCLE_S = 0.35
LEAST_SIMILARITY, NEARLY_AS_ALIKE = 0.5, 0.1
"""A movement repeats if it is this like itself, at the first lag that comes so near the best."""
STRAY_M, STEADIED_S = 0.025, 0.025


def stride_changes_m(signal: MotionSignal) -> Array:
    """(N, 17, 2) up and forward, from the mean of the same moment in the cycles before and after.

    NaN where both are out of sight, and throughout a movement that does not repeat.
    """
    if (cycle_s := _cycle_s(signal)) is None:
        return np.full_like(signal.points, np.nan)
    time_s, pose = np.arange(len(signal.seen)) / GRID_HZ, signal.pose_m - signal.pose_m.mean(1, keepdims=True)
    before, after = (resample(time_s, pose, time_s + shift_s) for shift_s in (-cycle_s, cycle_s))
    change = pose - np.where(np.isnan(before), after, np.where(np.isnan(after), before, (before + after) / 2))
    # The person frame trembles, which turns and scales the whole body.
    middle = np.nan_to_num(pose - change / 2)
    rigid = np.stack([*(np.cross(axis, middle) for axis in np.eye(3)), middle], -1).reshape(len(pose), -1, 4)
    amounts = np.linalg.solve(rigid.mT @ rigid + 1e-6 * np.eye(4), rigid.mT @ change.reshape(len(pose), -1, 1))
    return smooth((change - (rigid @ amounts).reshape(pose.shape))[..., 1:], STEADIED_S * GRID_HZ)


def agreement(a_m: Array, b_m: Array) -> float:
    """The correlation about zero of two views' changes, in which strays count little. Zero where there are none."""
    known = np.isfinite(a_m + b_m)
    a, b = np.tanh(a_m[known] / STRAY_M), np.tanh(b_m[known] / STRAY_M)
    return float(a @ b / np.sqrt((a @ a) * (b @ b) + 1e-9))


def _cycle_s(signal: MotionSignal) -> float | None:
    alike = likeness(signal, signal)
    lags, similarity = alike.lags, alike.similarity
    peaks = 1 + np.flatnonzero((similarity[1:-1] > similarity[:-2]) & (similarity[1:-1] >= similarity[2:]))
    peaks = peaks[(lags[peaks] >= SHORTEST_CYCLE_S * GRID_HZ) & np.isfinite(alike.cost[peaks])]
    if not len(peaks) or similarity[peaks].max() < LEAST_SIMILARITY:
        return None
    peak = peaks[(similarity[peaks] > similarity[peaks].max() - NEARLY_AS_ALIKE).argmax()]
    before, top, after = similarity[peak - 1 : peak + 2]
    return float(lags[peak] + (before - after) / (2 * (before - 2 * top + after))) / GRID_HZ
