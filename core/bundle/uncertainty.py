"""Draws of the joints' error: noise like the inputs' own is sent through the fit."""

import numpy as np

from kinefuse.core.bundle.cameras import lines_of_sight, spread_rad
from kinefuse.core.bundle.measurements import Measurements
from kinefuse.core.bundle.problem import Bundle, BundleState
from kinefuse.core.bundle.solver import NormalEquations, Term
from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.common.rotations import centred
from kinefuse.core.fusion.fuse import Fused
from kinefuse.core.skeleton import JOINTS

DRAWS = 16
# The allowances are empirical: with them the bands hold on rendered and on simulated takes.
LEAST_GAIN = 0.7
PLACED_M = 0.002
NETWORK_LINK_M, NETWORK_DEPTH_M, NETWORK_LASTS_S = 0.016, 0.05, 0.5
"""The error of one segment of the networks' pose, and its further error in depth where one view is all there is."""
UNKNOWN_LENGTH_M, LENGTH_LASTS_S = 0.015, 0.3
KEYPOINT_LASTS_S, DISAGREEMENT_S, DISAGREEMENT_COUNTS = 0.16, 0.03, 0.3
"""How long a keypoint's error lasts, and how much of a local disagreement beyond two sigmas is added to it."""
SMOOTHNESS_PART, SMOOTHNESS_LASTS_S = 1 / 3, 0.04
DISTINCT_RAD = np.radians(20)
NETWORK_GAIN, FUSED_LASTS_S, HEADING_LASTS_S = 0.8, 0.3, 1.0
BIAS_SHOWS_S, BIAS_SHOWS_AT, STRAY_M = 0.2, (0.08, 0.2), 0.04
"""The correlation of the errors over that time at which a bias begins to be allowed for, and at which it is in full."""
_FITTED_OF_TWO_VIEWS = 1.15
"""Of a joint's two numbers in each view, the fit uses up about two in all: three, less what its lengths fix."""
_FEWEST_SHARED, _DAMPING = 0.1, 0.1


def noise_gain(errors_m: Array, sigma_m: Array) -> float:
    """How many times their (V, T, 17) sigmas the keypoints are out, by the (V, T, 17, 2) errors that a fit leaves."""
    views = np.isfinite(errors_m[..., 0]).sum(0)
    if (views > 1).mean() < _FEWEST_SHARED:
        return 1.0
    unfitted = np.sqrt(1 - _FITTED_OF_TWO_VIEWS / views[views > 1])
    distance = (np.linalg.norm(errors_m, axis=-1) / sigma_m)[:, views > 1] / unfitted
    return max(float(np.nanmedian(distance)) / np.sqrt(np.log(4)), LEAST_GAIN)


def lasting_noise(time_s: Array, shape: tuple[int, ...], lasts_s: float, rng: np.random.Generator) -> Array:
    """(T, *shape) of unit variance, which forgets itself in about `lasts_s`."""
    position = np.append(0, (np.diff(time_s) / lasts_s).clip(max=2).cumsum())
    knots = rng.standard_normal((int(position[-1]) + 2, *shape), np.float32)
    phase = (np.pi / 2 * (position % 1)).astype(np.float32).reshape(-1, *[1] * len(shape))
    noise: Array = knots[position.astype(int)] * np.cos(phase) + knots[position.astype(int) + 1] * np.sin(phase)
    return noise


def draw_fit_errors(
    bundle: Bundle, state: BundleState, errors_m: Array, gain: float, rng: np.random.Generator
) -> Array:
    """(T, S, 17, 3) relative to the body's centre."""
    time_s, terms = bundle.measurements.time_s, bundle.terms(state)
    lengths, links, smoothness = terms["lengths"], terms["pose"], terms["smoothness"]

    def like(term: Term, sigma: Array | float, lasts_s: float, times: Array = time_s) -> Array:
        noise = lasting_noise(times, (term.residual.size // len(times), DRAWS), lasts_s, rng)
        scaled: Array = noise.reshape(*term.residual.shape, DRAWS) * np.reshape(sigma, (-1, 1, 1)).astype(np.float32)
        return scaled

    present = bundle.measurements.fused.present
    sights = lines_of_sight(state.cameras.swapaxes(0, 1), state.joints, present)
    # Cameras that stand together are one view, however well they agree.
    one_view = (1 - spread_rad(sights) / DISTINCT_RAD).clip(0)
    sight = sights[np.arange(len(present)), present.argmax(1)] * one_view[:, None]
    sight = np.repeat(sight, len(links.residual) // len(present), 0).astype(np.float32)
    # One view cannot tell a short segment from one that points at it.
    unknown_m = (
        UNKNOWN_LENGTH_M
        * one_view.mean()
        * rng.standard_normal((len(lengths.residual) // len(present), 1, DRAWS), np.float32)
    )
    noise_m = max(gain, one_view.mean()) * bundle.measurements.sigma_m[bundle.seen]
    view, frame, joint = bundle.seen
    # Where the views disagree more than usual, the keypoints are worse than usual.
    local = smooth(np.square(errors_m).sum(-1).swapaxes(0, 1), DISAGREEMENT_S / np.median(np.diff(time_s)))[
        frame, view, joint
    ]
    sigma = np.sqrt(noise_m**2 + DISAGREEMENT_COUNTS * (local - 4 * noise_m**2).clip(0))
    sigma[bundle.measurements.placed[bundle.seen]] = PLACED_M
    keypoints = lasting_noise(time_s, (len(errors_m), *errors_m.shape[2:], DRAWS), KEYPOINT_LASTS_S, rng)
    residuals = {name: np.zeros((*term.residual.shape, DRAWS), np.float32) for name, term in terms.items()} | {
        "keypoints": keypoints[frame, view, joint] * sigma[:, None, None].astype(np.float32),
        "lengths": like(lengths, lengths.sigma, LENGTH_LASTS_S) + np.tile(unknown_m, (len(present), 1, 1)),
        "pose": like(links, NETWORK_LINK_M, NETWORK_LASTS_S)
        + like(links, NETWORK_DEPTH_M, NETWORK_LASTS_S)[:, :1] * sight[..., None],
        "smoothness": like(smoothness, smoothness.sigma * SMOOTHNESS_PART, SMOOTHNESS_LASTS_S, time_s[1:-1]),
    }
    equations = NormalEquations(terms, bundle.banded, bundle.unknowns)
    step = equations.solve(equations.right_side(residuals), _DAMPING).astype(np.float32)
    bias = draw_bias(errors_m, bundle.measurements, one_view.mean(), rng)
    return centred(np.moveaxis(step[bundle.joint_columns], -1, 1) + bias)


def draw_bias(errors_m: Array, measurements: Measurements, one_view: float, rng: np.random.Generator) -> Array:
    """(S, 17, 3) a detector's steady idea of where a joint is, which is the same in every view and so fits perfectly.

    A detector that has such a bias also leaves (V, T, 17, 2) errors that last. `one_view`, from 0 to 1, says how
    far there are none to go by.
    """
    time_s = measurements.time_s
    lag = min(max(1, round(BIAS_SHOWS_S / np.median(np.diff(time_s)))), len(time_s) // 2)
    shared = np.isfinite(errors_m).sum(0) > 1
    errors = np.where(shared, np.nan_to_num(errors_m), 0).clip(-STRAY_M, STRAY_M)
    lasting = (errors[:, lag:] * errors[:, :-lag]).mean() / np.square(errors).mean().clip(1e-12)
    bias: Array = (
        measurements.bias_m
        * max(np.interp(lasting, BIAS_SHOWS_AT, (0, 1)), one_view)
        * rng.standard_normal((DRAWS, len(JOINTS), 3))
    )
    return bias.astype(np.float32)


def draw_network_errors(fused: Fused, rng: np.random.Generator) -> Array:
    """(T, S, 17, 3) in the person frame, for the networks' own result."""
    noise = lasting_noise(fused.time_s, (fused.pose_m.shape[1], 3, DRAWS), FUSED_LASTS_S, rng)
    return centred(np.moveaxis(NETWORK_GAIN * np.linalg.cholesky(fused.covariance) @ noise, -1, 1))


def draw_distortions(joints: Array, time_s: Array, strain: float, yaw_rad: float, rng: np.random.Generator) -> Array:
    """(T, S, 17, 3) what imperfect cameras do to the whole body: a steady stretch, and a heading that wanders."""
    stretch = rng.normal(0, strain / np.sqrt(2), (DRAWS, 3, 3))
    yaw = yaw_rad * lasting_noise(time_s, (DRAWS, 1, 1), HEADING_LASTS_S, rng)
    change = (stretch + stretch.mT + yaw * np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 0]])).astype(np.float32)
    distortions: Array = centred(joints).astype(np.float32)[:, None] @ change
    return distortions
