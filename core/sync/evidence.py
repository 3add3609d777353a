"""The odds that two views show one moment at a lag, from the movement alone.

A logistic model weighs every lag at which the poses look alike against the others, and against there being none.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.sync.fitting import Fit, nearness
from kinefuse.core.sync.matching import GRID_HZ, MotionSignal, together, unlikeness
from kinefuse.core.sync.series import resample
from kinefuse.core.sync.strides import agreement, stride_changes_m


class Features(NamedTuple):
    """Lengths are logs or square roots. Those that grow more telling with time are multiplied by its square root."""

    constant: float
    seconds: float
    shared: float
    """The share of the shorter view that both see."""
    slowness: float
    """A slow movement has fewer and wider lags to choose from."""
    misfit: float
    shaking: float
    """How much better free cameras fit than slowly turning ones. They also fit a body that is not the same."""
    rise: float
    """How much worse the fit is a step to either side."""
    pose_drift: float
    fit_drift: float
    """How far parts of the overlap want lags of their own, going by the poses and by the geometry."""
    strides: float
    """Whether the views agree on how each stride differs from the next."""
    unlike: float
    """Of the poses."""
    worse_fit: float = 0.0
    """Than at the best of all lags."""


WEIGHTS = Features(
    constant=-1.36,
    seconds=2.35,
    shared=2.15,
    slowness=2.04,
    misfit=-1.49,
    shaking=-4.93,
    rise=5.55,
    pose_drift=-5.38,
    fit_drift=-9.07,
    strides=2.42,
    unlike=-1.17,
    worse_fit=-2.93,
)
"""In log odds. `python -m tests.benchmarks.sync --fit` makes them, on generated pairs of which about half match."""
TRIGGERED_SHARE, TRIGGERED_S, STARTED_WITHIN_S, ANY_TIME_S = 0.25, 0.05, 0.8, 2.0
"""Some cameras are started or trimmed together. The rest are started by hand, and all long waits are equally likely."""
LONGEST_TELLING_S = 6.0
USUAL_MISFIT_M, MOST_SHAKING = 0.015, 0.8
SHAKEN, TURNED = 1.35, 1.5
"""A stiffer camera's misfit counts up to this many times a freer one's. Beyond that the camera was the freer kind."""
POSE_WINDOW_S, FIT_WINDOW_S = 0.2, 0.12
POSE_STRAY_M, SLOWEST_M2_S2, FLATTEST = 0.1, 0.3, 0.3
ENOUGH_AGREEMENT = 0.5
"""More than this comes from a trend, such as gathering speed, which another run has too."""


@dataclass(frozen=True)
class Trial:
    """Two views tried at one lag."""

    a: MotionSignal
    b: MotionSignal
    fit: Fit
    similarity: float


def log_odds(trials: Sequence[Trial]) -> Array:
    """Of each being the lag at which the views show one moment, against their showing none."""
    odds: Array = np.array(features(trials)) @ np.array(WEIGHTS) + [
        lag_prior(trial.fit.lag / GRID_HZ) for trial in trials
    ]
    return odds


def lag_prior(lag_s: float) -> float:
    """The log density of the time between two cameras' starts."""
    triggered = np.exp(-((lag_s / TRIGGERED_S) ** 2) / 2) / TRIGGERED_S / np.sqrt(2 * np.pi)
    by_hand = 1 / np.pi / STARTED_WITHIN_S / (1 + (min(abs(lag_s), ANY_TIME_S) / STARTED_WITHIN_S) ** 2)
    return float(np.log(TRIGGERED_SHARE * triggered + (1 - TRIGGERED_SHARE) * by_hand))


def features(trials: Sequence[Trial]) -> list[Features]:
    return compared([_own_features(trial) for trial in trials])


def compared(lags: Sequence[Features]) -> list[Features]:
    least = min(each.misfit for each in lags)
    return [each._replace(worse_fit=np.exp(each.seconds) * (each.misfit - least)) for each in lags]


def _own_features(trial: Trial) -> Features:
    a, b, fit = trial.a, trial.b, trial.fit
    rows_a, rows_b = together(a, b, round(fit.lag))
    telling = np.sqrt(min(len(rows_a) / GRID_HZ, LONGEST_TELLING_S))
    rigid_m, turning_m, free_m = fit.misfits_m
    moving_m = min(turning_m, SHAKEN * free_m)
    before, middle, after = fit.by_frame.mean(1)
    changes = stride_changes_m(a)[rows_a], stride_changes_m(b)[rows_b]
    repeating = np.sqrt(min(np.isfinite(sum(changes))[:, 0, 0].sum() / GRID_HZ, LONGEST_TELLING_S))
    return Features(
        constant=1.0,
        seconds=np.log(telling),
        shared=len(rows_a) / GRID_HZ / min(a.seconds, b.seconds),
        slowness=np.log(fit.step),
        misfit=np.log(np.sqrt(moving_m * min(rigid_m, TURNED * moving_m)) / USUAL_MISFIT_M),
        shaking=min(np.log(turning_m / free_m), MOST_SHAKING),
        rise=telling * np.sqrt(max(np.log((before + after) / 2 / middle) / 2, 0)),
        pose_drift=np.sqrt(_pose_drift_m(trial, rows_a, rows_b) / USUAL_MISFIT_M),
        fit_drift=telling * np.sqrt(_fit_drift(fit)),
        strides=np.tanh(repeating * agreement(*changes) / ENOUGH_AGREEMENT),
        unlike=float(unlikeness(np.array(trial.similarity))),
    )


def _pose_drift_m(trial: Trial, rows_a: Array, rows_b: Array) -> float:
    """How far the joints are apart because one view is by turns ahead and behind."""
    lag, steps = trial.fit.lag, np.arange(len(trial.b.seen))
    first, second = (
        trial.a.pose_m[rows_a],
        resample(steps / GRID_HZ, trial.b.pose_m, (rows_b + round(lag) - lag) / GRID_HZ),
    )
    second = np.where(np.isnan(second), trial.b.pose_m[rows_b], second)
    apart = first - second - (first - second).mean(0)
    velocity = np.gradient(smooth((first + second) / 2, 2), rows_a / GRID_HZ, axis=0)
    weighted = velocity / (1 + np.square(apart / POSE_STRAY_M).sum(-1, keepdims=True))
    along, speed_m2_s2 = (smooth((weighted * x).sum((1, 2)), POSE_WINDOW_S * GRID_HZ) for x in (apart, velocity))
    ahead_s = along / (speed_m2_s2 + SLOWEST_M2_S2)
    ahead_s -= ahead_s @ speed_m2_s2 / (speed_m2_s2.sum() + 1e-9)
    return float(np.sqrt(np.mean(ahead_s**2 * speed_m2_s2) / first.shape[1]))


def _fit_drift(fit: Fit) -> float:
    """The share of the misfit that a lag of its own for each moment would remove."""
    before, middle, after = fit.by_frame
    curvature = before + after - 2 * middle
    window = nearness(fit.rows, FIT_WINDOW_S)
    slope, curvature = (window @ x / window.sum(1) for x in ((after - before) / 2 + fit.shift * curvature, curvature))
    return float(np.mean(slope**2 / (curvature.clip(0) + FLATTEST * middle.mean())) / middle.mean())
