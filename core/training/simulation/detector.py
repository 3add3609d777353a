"""A fast stand-in for a keypoint detector: the true joints with the kinds of error that a real one makes."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.bundle.uncertainty import lasting_noise
from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.skeleton import ANKLES, ARMS, FEET, HIPS, JOINTS, LEGS, OTHER_SIDE, swapped_order

DRIFT_LASTS_S, STRAY_S, SWAP_S = 0.135, 0.1, 0.08
STRAY_M = 0.1
_SIDE_ON_M = 0.08
"""Hips this close together in the picture no longer show which leg is which."""
_CROSSING_M = 0.25
_LOWER_LEGS = ANKLES + FEET


@dataclass(frozen=True)
class Faults:
    """Each is a number, or one for each sequence. The defaults are mild; `replay.fit_faults` gives our detector's."""

    drift_m: Array | float = 0.012
    jitter_m: Array | float = 0.006
    strays_per_s: Array | float = 3.0
    swaps_per_s: Array | float = 0.5
    """Brief exchanges of the legs."""
    confusion: Array | float = 0.0
    """From 0 to 1: how far a side view's left and right go by the pose and by chance, for whole phases."""
    wrong_feet_per_s: Array | float = 0.0
    """A lower leg is put on, or towards, the other one."""


@dataclass(frozen=True)
class Detected:
    """N sequences of T moments, in metres at the athlete."""

    points_m: Array
    """(N, T, 17, 2)"""
    score: Array
    cues_m: Array
    """(N, T, 17, 4) as `KeypointSeries.cues`."""


def misplace(true_m: Array, times_s: Array, faults: Faults, rng: np.random.Generator) -> Detected:
    """(N, T, 17, 2) true points with noise, strays and feet on the wrong leg. Their sides are still right."""
    count, joints = len(true_m), len(JOINTS)
    drift = np.moveaxis(lasting_noise(times_s, (count, joints, 2), DRIFT_LASTS_S, rng), 0, 1)
    error = _each(faults.drift_m, 4) * drift + _each(faults.jitter_m, 4) * rng.standard_normal(true_m.shape, np.float32)
    chance = _each(faults.strays_per_s, 3) * STRAY_S / len(ARMS + LEGS) * np.isin(np.arange(joints), ARMS + LEGS)
    draw, doubt, *offset = spells(times_s, STRAY_S, (4, count, joints), rng)
    stray = draw < chance
    reach, angle = STRAY_M * np.sqrt(-2 * np.log1p(-offset[0][stray])), 2 * np.pi * offset[1][stray]
    error[stray] += np.column_stack([reach * np.cos(angle), reach * np.sin(angle)])
    score = np.where(stray, 0.1 + 0.8 * doubt, 1 - 0.3 * rng.random(stray.shape, np.float32) ** 3)
    draw, part = spells(times_s, SWAP_S, (2, count, 2), rng)
    near = np.exp(-np.linalg.norm(np.diff(true_m[:, :, ANKLES], axis=2), axis=-1) / _CROSSING_M)
    pull = (draw < _each(faults.wrong_feet_per_s, 3) * SWAP_S * (0.15 + near)) * (0.3 + 1.2 * part).clip(max=1)
    other = true_m[:, :, np.array(OTHER_SIDE)[_LOWER_LEGS]]
    error[:, :, _LOWER_LEGS] += np.tile(pull, 3)[..., None] * (other - true_m[:, :, _LOWER_LEGS])
    return Detected((true_m + error).astype(np.float32), score, np.full((*score.shape, 4), np.nan, np.float32))


def swapped_legs(true_m: Array, times_s: Array, faults: Faults, rng: np.random.Generator) -> Array:
    """(N, T) where the detector has the legs the wrong way round."""
    count = len(true_m)
    brief = spells(times_s, SWAP_S, (1, count, 1), rng)[0, ..., 0] < _each(faults.swaps_per_s, 2) * SWAP_S
    # It favours the leg that is, say, in front, and it wavers where that leaves it in doubt.
    gap = (true_m[:, :, LEGS[:4:2]] - true_m[:, :, LEGS[1:4:2]]).reshape(count, len(times_s), -1)
    habit = (unit(gap) @ unit(rng.standard_normal((count, gap.shape[-1])))[..., None])[..., 0]
    wavering = lasting_noise(times_s, (count,), DRIFT_LASTS_S, rng).T + rng.standard_normal(habit.shape) * rng.random()
    side_on = np.exp(-np.square(np.diff(true_m[:, :, HIPS], axis=2)[:, :, 0] / _SIDE_ON_M).sum(-1) / 4)
    doubt = _each(faults.confusion, 2) * side_on
    swapped: Array = brief ^ (doubt * (2 * rng.random((count, 1)) * habit + 0.6 * wavering) > 1.15 - doubt)
    return swapped


def exchanged(values: Array, where: Array, group: list[int]) -> Array:
    """(..., 17, D) values with the group's sides exchanged at the (...) places."""
    result = values.copy()
    result[where] = values[where][:, swapped_order(group)]
    return result


def spells(times_s: Array, seconds: float, shape: tuple[int, int, int], rng: np.random.Generator) -> Array:
    """For `shape` (K, N, C), (K, N, T, C) numbers from 0 to 1 that are drawn anew every `seconds`."""
    kinds, count, columns = shape
    cells = ((times_s - times_s[0])[:, None] / seconds + rng.random((count, 1, columns))).astype(int)
    draws = rng.random((kinds, count, cells.max() + 1, columns), np.float32)
    flat = (np.arange(count)[:, None, None] * draws.shape[2] + cells) * columns + np.arange(columns)
    drawn: Array = draws.reshape(kinds, -1).take(flat, 1)
    return drawn


def _each(value: Array | float, dimensions: int) -> Array:
    return np.reshape(value, (-1, *[1] * (dimensions - 1))).astype(np.float32)
