"""The motion in every frame, given the cameras. Long takes go window by window, so time and memory stay linear."""

from dataclasses import dataclass, fields

import numpy as np
from scipy.interpolate import make_interp_spline

from kinefuse.core.bundle.body_priors import usual_acceleration, with_exact_lengths
from kinefuse.core.bundle.initialisation import state_for
from kinefuse.core.bundle.measurements import gather
from kinefuse.core.bundle.problem import Bundle, BundleState
from kinefuse.core.bundle.selfcalibration import SelfCalibration
from kinefuse.core.bundle.solver import minimise
from kinefuse.core.bundle.uncertainty import draw_fit_errors, noise_gain
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.fusion.fuse import Fused
from kinefuse.core.skeleton import pelvis

WINDOW, OVERLAP = 640, 32
"""In frames."""
LOOSE_M_S2, LOOSE_STEPS = 60.0, 2
"""The first rounds smooth little, and show how fast each joint really moves."""
STEPS, STEPS_WITH_CAMERAS = (1, 3), (2, 8)
REFIT_CAMERAS_UP_TO = 240
"""A take of so few frames has none to spare, so its cameras are fitted once more to all of them."""


@dataclass(frozen=True)
class Fit:
    """Time comes first in every array."""

    joints: Array
    cameras: Array
    """(T, V, 9)"""
    errors_m: Array
    """(T, V, 17) from each keypoint to its fitted joint; NaN where missing."""
    deviations: Array
    """(T, S, 17, 3)"""


def fit_motion(selfcal: SelfCalibration, fused: Fused, reporter: Reporter) -> Fit:
    frames, rng = len(fused.time_s), np.random.default_rng(0)
    gain = noise_gain(selfcal.errors_m(), selfcal.measurements.sigma_m)
    count = int(np.ceil(max(frames - OVERLAP, 1) / (WINDOW - OVERLAP)))
    edges = np.linspace(0, frames - OVERLAP, count + 1).astype(int)
    whole: list[Array] = []
    for index, (start, stop) in enumerate(zip(edges[:-1], edges[1:] + OVERLAP, strict=True)):
        reporter("Fitting the motion", index / count)
        part = _fit_window(selfcal, fused.at(slice(start, stop)), frames > REFIT_CAMERAS_UP_TO, gain, rng, reporter)
        arrays = [getattr(part, field.name) for field in fields(Fit)]
        whole = whole or [np.empty((frames, *x.shape[1:]), x.dtype) for x in arrays]
        for target, x in zip(whole, arrays, strict=True):
            if index and x is not part.deviations:
                fade = np.linspace(-0.5, 1.5, OVERLAP).clip(0, 1).reshape(-1, *[1] * (x.ndim - 1))
                x[:OVERLAP] += (1 - fade) * (target[start : start + OVERLAP] - x[:OVERLAP])
            target[start:stop] = x
    return Fit(*whole)


def _fit_window(
    selfcal: SelfCalibration, fused: Fused, hold: bool, gain: float, rng: np.random.Generator, reporter: Reporter
) -> Fit:
    measurements, keys = gather(selfcal.views, fused), selfcal.measurements.time_s
    between_keys = fused.time_s.clip(keys[0], keys[-1])
    cameras = make_interp_spline(keys, selfcal.state.cameras, k=1, axis=1)(between_keys)
    path = make_interp_spline(keys, pelvis(selfcal.state.joints), k=1)(between_keys) if selfcal.rig.moving else None
    state = state_for(measurements, cameras, selfcal.rig.kinds, selfcal.state.lengths, path)
    tie = state if selfcal.rig.moving else None

    def bundle(start: BundleState, acceleration: Array, held: bool) -> Bundle:
        return Bundle(
            measurements,
            selfcal.rig,
            start,
            acceleration,
            hold=held,
            tie=tie if held else None,
            noise_gain=max(gain, 1),
        )

    state = minimise(bundle(state, np.array(LOOSE_M_S2), True), state, LOOSE_STEPS, reporter.check)
    for steps in STEPS if hold else STEPS_WITH_CAMERAS:
        acceleration = usual_acceleration(state.joints, fused.time_s)
        state = minimise(bundle(state, acceleration, hold), state, steps, reporter.check)
    final = bundle(state, acceleration, True)
    errors = final.errors_m(state)
    deviations = draw_fit_errors(final, state, errors, gain, rng)
    return Fit(
        with_exact_lengths(state.joints, state.lengths),
        state.cameras.swapaxes(0, 1),
        np.linalg.norm(errors, axis=-1).swapaxes(0, 1),
        deviations,
    )
