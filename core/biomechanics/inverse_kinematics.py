"""The body's pose in every frame, fitted to the joints that the cameras gave. Lengths are at the standard height.

The fit compares segments and not points: one camera's depth errors add up along a limb, and a rigid limb would bend to
follow a joint that slid along it. Errors last, so what is smoothed is the correction, and never the movement itself.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.biomechanics import model
from kinefuse.core.biomechanics.least_squares import Rows, TridiagonalSystem
from kinefuse.core.biomechanics.model import COORDINATES, Pose, Proportions, place
from kinefuse.core.biomechanics.scaling import LEAN_PER_LUMBAR, PELVIFEMORAL_RHYTHM
from kinefuse.core.bundle.uncertainty import PLACED_M, lasting_noise
from kinefuse.core.common.arrays import Array, smooth, unit
from kinefuse.core.skeleton import ANKLES, FEET, HEELS, HIPS, JOINTS, LIMBS, SEGMENTS, SHOULDERS, TOES, WRISTS
from kinefuse.core.world.ground import Ground, error_covariance

WINDOW, OVERLAP = 600, 40
MOST_STEPS, SETTLED, LONGEST_STEP, DAMPING = 8, 0.004, 0.3, 1.0
"""Gauss-Newton, with steps in radians and metres."""

# These are empirical, where no source is named.
ERROR_LASTS_S, HABIT_LASTS_S = 0.08, 0.5
PATH_LASTS_S = 0.4
"""The body's centre has inertia, so a resting foot may move it only slowly."""
OUTLIER_SIGMAS = 3.0
LEAST_ERROR_M = 0.006
PATH_OVER_JOINT_ERROR, DISTANCE_OVER_DEPTH_ERROR = 1.5, 6.0
"""The body's place is a little less sure than a joint's in it. Its distance from a lone camera is far less so, because
that hangs on a guessed focal length."""
SLIDE_M, SHRUG_M = 0.05, 0.015
"""How far a joint may be off along its segment, and a shoulder move on the ribs, without turning anything."""
CREEP_OF_STILL, SETTLING_S = 0.05, 0.012
"""How fast a resting foot may move, as a share of what counted as still, and how gradually that takes hold."""
ON_GROUND_M, SINK_M = 0.008, 0.001
DANGLING_M = 0.12
"""A foot that was seen this far under the ground is beside a box or a beam."""
FLAT_RAD = np.radians(3)
LIMIT_GIVE_RAD = np.radians(1)

USUAL_SPREAD_DEG = (
    (model.LUMBAR, (6.5, 7.0, 24.0)),
    (model.HIP_ROTATION, 15.0),
    (model.SUBTALAR, 12.0),
    (model.ARM_TURN[2], 40.0),
)
LIMITS_DEG = (
    (model.LUMBAR, -90, 90),
    (model.HIP_FLEXION, -30, 150),
    (model.HIP_ADDUCTION, -80, 45),
    (model.HIP_ROTATION, -60, 60),
    (model.KNEE, -10, 160),
    (model.ANKLE, -70, 50),
    (model.SUBTALAR, -35, 35),
    (model.ELBOW, -5, 160),
)
"""Rajagopal's ranges, widened where sport goes beyond them."""

_POINT = np.eye(len(JOINTS))
_LINKS = np.array(
    [
        _POINT[LIMBS].mean(0),
        *(_POINT[WRISTS + ANKLES] - _POINT[LIMBS].mean(0)),
        _POINT[SHOULDERS[0]] - _POINT[SHOULDERS[1]],
        _POINT[SHOULDERS].mean(0) - _POINT[HIPS].mean(0),
        _POINT[HIPS[0]] - _POINT[HIPS[1]],
        *(
            link
            for name in ("upper_arm", "forearm", "thigh", "shank", "sole")
            for link in _POINT[SEGMENTS[name][1]] - _POINT[SEGMENTS[name][0]]
        ),
        *((_POINT[HEELS] + _POINT[TOES]) / 2 - _POINT[ANKLES]),
    ]
)
"""(L, 17) what is compared: the body's centre; the limbs' ends from it, so that misfits do not add up along a limb; the
shoulders' line; and the segments."""
_CENTRE, _PLACES, _SHOULDER_LINE = 0, slice(0, 5), 5


def _habits() -> Array:
    """(N, K) sums of coordinates that are usually near zero, in standard deviations."""
    sums = np.eye(COORDINATES)
    sums[model.LUMBAR[0], model.HIP_FLEXION] = PELVIFEMORAL_RHYTHM / (1 - PELVIFEMORAL_RHYTHM) / LEAN_PER_LUMBAR / 2
    return np.vstack([sums[columns] / np.radians(np.reshape(spread, (-1, 1))) for columns, spread in USUAL_SPREAD_DEG])


_HABITS = _habits()
_LIMITED = [column for columns, _, _ in LIMITS_DEG for column in columns]
_LOWEST, _HIGHEST = np.radians([limits for columns, *limits in LIMITS_DEG for _ in columns]).T


@dataclass(frozen=True)
class Target:
    """What the body is fitted to. Frames in which nobody was seen are left out."""

    time_s: Array
    rate_hz: float
    joints_m: Array
    deviations_m: Array
    """(T, S, 17, 3) draws of the joints' error."""
    ground: Ground
    flat: Array
    """(T, 2) from 0 to 1: how surely each sole lies on the ground."""
    placed: Array | None = None
    """(T, 17, 3, 3) for a joint that the coach placed, the projection across that camera's line of sight; else 0."""

    def at(self, rows: slice) -> "Target":
        arrays = self.joints_m[rows], self.deviations_m[rows], self.ground.at(rows), self.flat[rows]
        return Target(self.time_s[rows], self.rate_hz, *arrays, None if self.placed is None else self.placed[rows])


class BodyFit:
    """The cost of a pose."""

    def __init__(self, target: Target, size: Proportions) -> None:
        self._target, self._size, rate_hz = target, size, target.rate_hz
        self._follows = (np.diff(target.time_s, prepend=-np.inf) < 1.5 / rate_hz)[:, None]
        self._lasting = self._follows * (ERROR_LASTS_S * rate_hz) ** 2
        self._link_errors = np.moveaxis(_LINKS.astype(np.float32) @ target.deviations_m, 1, -1)
        self._whiten = np.linalg.inv(np.linalg.cholesky(self._link_covariance()))

        ground = target.ground
        depth = np.nan_to_num(-ground.clearance_m(target.joints_m), nan=np.inf)
        self._solid = (3 - 3 * depth / DANGLING_M).clip(0, 1) ** 4
        held = (2 * smooth(ground.resting.astype(float), SETTLING_S * rate_hz) - 1).clip(0) ** 2
        pinned = np.hstack([target.flat, held]) * rate_hz / (CREEP_OF_STILL * ground.still_m_s[:, None])
        self._pinned = np.repeat(self._follows * pinned * np.roll(pinned, 1, 0), 3, 1)
        self._pinned[:, [2, 5]] = 0  # A heel may rise slowly.
        heel_lower = (target.joints_m[:, HEELS] - target.joints_m[:, TOES]) @ ground.upward < 0
        self._bearing = np.hstack([heel_lower, ~heel_lower]) * np.tile(held, 2) / ON_GROUND_M**2

    def _link_covariance(self) -> Array:
        target, errors = self._target, self._link_errors
        covariance = (errors @ errors.mT).astype(float) / errors.shape[-1]
        typical = smooth(error_covariance(target.deviations_m), HABIT_LASTS_S * target.rate_hz)
        variance, axes = np.linalg.eigh(typical)
        in_depth = (variance[:, 2] - 2 * variance[:, 1]).clip(0)[:, None, None] * axes[..., 2:] * axes[..., 2:].mT
        covariance[:, _CENTRE] = PATH_OVER_JOINT_ERROR**2 * typical + DISTANCE_OVER_DEPTH_ERROR**2 * in_depth
        along = unit(_LINKS @ target.joints_m)
        along[:, _PLACES] = 0
        covariance += SLIDE_M**2 * along[..., None] * along[..., None, :] + LEAST_ERROR_M**2 * np.eye(3)
        covariance[:, _SHOULDER_LINE] += SHRUG_M**2 * np.eye(3)
        return smooth(covariance, ERROR_LASTS_S * target.rate_hz / 4)

    def terms(self, pose: Pose) -> dict[str, Rows]:
        target, q, placed = self._target, pose.coordinates, place(pose, self._size)
        frames, joints, jacobian = len(q), placed.joints_m, placed.jacobian
        miss = (self._whiten @ (_LINKS @ (joints - target.joints_m))[..., None])[..., 0]
        slope = self._whiten @ (_LINKS @ jacobian.reshape(frames, len(JOINTS), -1)).reshape(frames, -1, 3, COORDINATES)
        trust = np.repeat(_cauchy(np.square(miss).sum(-1)), 3, 1)
        excess = q[:, _LIMITED] - q[:, _LIMITED].clip(_LOWEST, _HIGHEST)
        lasting = trust * self._lasting
        lasting.reshape(frames, -1, 3)[:, _CENTRE] = self._lasting * (PATH_LASTS_S / ERROR_LASTS_S) ** 2
        terms = {
            "segments": Rows(miss.reshape(frames, -1), slope.reshape(frames, -1, COORDINATES), trust, lasting),
            "habits": Rows(q @ _HABITS.T, _HABITS, 1.0, self._lasting),
            "limits": Rows(excess, np.eye(COORDINATES)[_LIMITED], (excess != 0) / LIMIT_GIVE_RAD**2),
        }
        if target.ground.resting.any():
            terms |= self._ground_terms(joints, jacobian[:, FEET])
        if target.placed is not None and (held := target.placed.any((0, 2, 3))).any():
            across = target.placed[:, held]
            away = (across @ (joints - target.joints_m)[:, held, :, None]).reshape(frames, -1)
            terms["placed"] = Rows(away, (across @ jacobian[:, held]).reshape(frames, -1, COORDINATES), PLACED_M**-2)
        return terms

    def _ground_terms(self, joints: Array, feet: Array) -> dict[str, Rows]:
        ground, frames = self._target.ground, len(joints)
        clearance, rising = np.nan_to_num(ground.clearance_m(joints)), ground.upward @ feet
        per_sigma = 1 / (self._size.foot * model.SOLE_M * FLAT_RAD)
        pitch = (joints[:, TOES] - joints[:, HEELS]) @ ground.upward * per_sigma
        flat = self._target.flat * _cauchy(pitch**2)
        return {
            "flat": Rows(pitch, (rising[:, 2:] - rising[:, :2]) * per_sigma, flat),
            "ground": Rows(clearance, rising, self._solid * ((clearance < 0) / SINK_M**2 + self._bearing)),
            "resting": Rows(
                joints[:, FEET].reshape(frames, -1), feet.reshape(frames, -1, COORDINATES), 0.0, self._pinned
            ),
        }

    def solve(self, pose: Pose, rng: np.random.Generator) -> tuple[Array, Array]:
        """(T, K) the coordinates, and their standard deviations: the draws of the joints' error sent through the fit,
        with departures from what is usual."""
        for _ in range(MOST_STEPS):
            terms = self.terms(pose)
            system = TridiagonalSystem(list(terms.values()), DAMPING)
            step = system.step(system.residual[..., None])[..., 0]
            longest = np.abs(step).max(1, keepdims=True)
            pose = replace(pose, coordinates=pose.coordinates + step / (longest / LONGEST_STEP).clip(1))
            if np.quantile(longest, 0.98) < SETTLED:
                break
        draws = self._link_errors.shape[-1]
        noise = {name: np.zeros((*term.residual.shape, draws)) for name, term in terms.items()}
        noise["segments"] = (self._whiten @ self._link_errors).reshape(len(step), -1, draws)
        for name in sorted(noise.keys() & {"habits", "flat"}):
            noise[name] = lasting_noise(self._target.time_s, noise[name].shape[1:], HABIT_LASTS_S, rng)
        noise["habits"][:, 0] = 0  # The pelvis's tilt has an allowance of its own.
        spread = np.sqrt(np.square(system.step(np.concatenate(list(noise.values()), 1))).mean(-1))
        return pose.coordinates, spread


def fit_pose(target: Target, start: Pose, size: Proportions, check: Callable[[], None]) -> tuple[Pose, Array]:
    """The pose, and its coordinates' (T, K) standard deviations. Long takes go window by window."""
    frames, rng = len(target.time_s), np.random.default_rng(0)
    count = int(np.ceil(max(frames - OVERLAP, 1) / (WINDOW - OVERLAP)))
    edges = np.linspace(0, frames - OVERLAP, count + 1).astype(int)
    whole, fade = np.empty((2, frames, COORDINATES)), np.linspace(-0.5, 1.5, OVERLAP).clip(0, 1)[:, None]
    for first, stop in zip(edges[:-1], edges[1:] + OVERLAP, strict=True):
        check()
        part = np.array(BodyFit(target.at(slice(first, stop)), size).solve(start.at(slice(first, stop)), rng))
        if first:
            part[:, :OVERLAP] += (1 - fade) * (whole[:, first : first + OVERLAP] - part[:, :OVERLAP])
        whole[:, first:stop] = part
    return replace(start, coordinates=whole[0]), whole[1]


def _cauchy(squares: Array) -> Array:
    weight: Array = 1 / (1 + squares / OUTLIER_SIGMAS**2)
    return weight
