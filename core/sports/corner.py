"""The corner in a sole's height at which it leaves, or reaches, the level of the ground.

Times are in contact times, counted from the proposed event into the air, and heights are in leg lengths. In those
units a jog, a sprint and slow motion are alike. The heights follow a line on the ground and a parabola in the air,
whose coefficients are integrated out, as in Bayesian change-point regression. The sizes are empirical.
"""

import numpy as np

from kinefuse.core.common.arrays import Array

CANDIDATES = np.linspace(-0.4, 0.4, 161)
"""The times that an event may have."""

_RISE_MEAN, _RISE_SPREAD = (0.35, 0.0), (0.3, 1.0)
"""The prior of the sole's rise in the air, by the time and by its square."""
_SMOOTH_SPREAD = np.array([1.0, 0.5, 0.5])
"""The prior of a parabola with no corner, as a shadow, the wrong foot or too few frames give."""
_NOISE_FACTORS = 2.0 ** np.arange(5)
"""The heights' error is any of these times the least that it can be."""
_ALOFT_NOISE = 0.03
"""The share of its height by which a foot departs from the parabola."""
_GIVE = 0.01
"""A shoe and the ground give by about a centimetre, so a foot that is this far above the level already bears load."""
_GIVE_SPREAD = 0.005
_SLOWEST_RISE = 0.03
_SOFTNESS = 0.03
"""How far from the moment of force a perfect corner may be: a shutter is open for a while, and reads row by row."""
_MISLEADING = 0.1
"""The chance that a clear corner is something else's."""


def corner_likelihood(
    since: Array, height: Array, noise: float, drift: tuple[float, float], roll: float
) -> Array | None:
    """Of each of CANDIDATES, with a mean of 1. None where the heights, of which any may be NaN, show no corner.

    `noise` is a height's least error. `drift` is the mean and the spread of a planted sole's slope, which a belt gives
    it. `roll` is how far the sole's lowest pixels may move in this view as the foot rolls along the ground.
    """
    since, height = since[np.isfinite(height)], height[np.isfinite(height)]
    if len(since) <= len(_SMOOTH_SPREAD):
        return None
    height = height - drift[0] * since
    height -= height.min()
    weight = 1 / np.hypot(noise, _ALOFT_NOISE * height)
    aloft = (since - CANDIDATES[:, None]).clip(0)
    design = np.stack(np.broadcast_arrays(1.0, since, aloft, aloft**2), -1) * weight[:, None]
    mean, spread = np.array([0, 0, *_RISE_MEAN]), np.array([1, drift[1], *_RISE_SPREAD])
    evidence, fitted = _regress(design * spread, height * weight - design @ mean)
    parabola = since[:, None] ** np.arange(3) * _SMOOTH_SPREAD * weight[:, None]
    (smooth,), _ = _regress(parabola[None], (height * weight)[None])
    rise, bend = (mean + spread * fitted)[:, 2:].T
    # The sole's speed where it is _GIVE above the level. One that never gets there has not left the ground.
    speed = np.sqrt((rise**2 + 4 * bend * _GIVE).clip(0))
    lifts = np.minimum(speed, rise + speed) > _SLOWEST_RISE
    if not lifts.any() or smooth > np.logaddexp.reduce(evidence[lifts]) - np.log(len(CANDIDATES)):
        return None
    loaded = CANDIDATES[lifts] + 2 * _GIVE / (rise + speed)[lifts]
    blur = np.hypot(_SOFTNESS, np.hypot(_GIVE_SPREAD, roll) / speed[lifts])
    chance = np.exp(evidence[lifts] - evidence[lifts].max()) / blur
    likelihood = np.exp(-0.5 * ((CANDIDATES[:, None] - loaded) / blur) ** 2) @ chance
    mixed: Array = (1 - _MISLEADING) * likelihood / likelihood.mean() + _MISLEADING
    return mixed


def _regress(design: Array, values: Array) -> tuple[Array, Array]:
    """The (C,) log evidence and (C, K) coefficients of (C, N, K) linear models whose priors are unit normal."""
    gains, axes = np.linalg.eigh(design.mT @ design)
    along = (values[:, None] @ design @ axes)[:, 0]
    variance = _NOISE_FACTORS[:, None, None] ** 2
    fitted = along / (gains + variance)
    misfit = (np.square(values).sum(1) - (along * fitted).sum(-1)) / variance[..., 0]
    each = -0.5 * (misfit + np.log1p(gains / variance).sum(-1) + values.shape[1] * np.log(variance[..., 0]))
    evidence = np.logaddexp.reduce(each, axis=0)
    return evidence, (axes @ (np.exp(each - evidence)[..., None] * fitted).sum(0)[..., None])[..., 0]
