"""Which way is up. No one cue can be trusted: cameras are rolled, ground slopes, athletes lean. So each is allowed to
be wrong, and the direction that most of them agree on is taken. Every allowance here is empirical."""

from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.common.arrays import Array, dot, smooth, unit
from kinefuse.core.common.rotations import centred, shortest_turn
from kinefuse.core.skeleton import ANKLES, FEET, HIPS, SHOULDERS, TOES, neck, pelvis
from kinefuse.core.world.ground import ONE_LEVEL_M, SMOOTHING_S, Ground, find_ground
from kinefuse.core.world.result import BAND_HOLDS
from kinefuse.core.world.segment_masses import JOINT_MASSES

UP = np.array([0.0, 0, 1])
GRAVITY_M_S2 = 9.81
TRAVELS_M = 1.5
"""Someone who moves less far than this is on the spot."""
FIRST_FACING_WEIGHT = 0.1
"""Lets the first frame say which way is forward for someone who turns right round."""


@dataclass(frozen=True)
class Doubt:
    """A cue is right within `sigma_deg`, or, with chance `wrong`, only within `wide_deg`."""

    sigma_deg: float
    wrong: float
    wide_deg: float

    def widened(self, by_deg: float, times: float = 1.0) -> "Doubt":
        return replace(self, sigma_deg=times * float(np.hypot(self.sigma_deg, by_deg)))


Level = tuple[Array, Doubt]
"""A direction that should be horizontal."""

CAMERA_ROLL, CAMERA_PITCH, PAN_PLANE = Doubt(2, 0.3, 15), Doubt(12, 0.3, 35), Doubt(1.2, 0.2, 8)
BALANCE_ON_THE_SPOT, BALANCE_ON_THE_MOVE = Doubt(2, 0.15, 20), Doubt(4, 0.15, 20)
"""Fore and aft. Someone on the move may be on a slope, in a bend or speeding up."""
BALANCE_SIDEWAYS, HIPS_AND_SHOULDERS, FLOOR = Doubt(1.2, 0.15, 20), Doubt(2, 0.15, 20), Doubt(0.5, 0.15, 12)
WILD_OF_WRONG, WILD_DEG = 0.1, 90.0
"""Of the cues that are wrong, this share says nothing at all."""

BODY_IN_FIRST_GUESS, TRUST_IN_GUESS = 0.3, 3.0
"""The search starts from the pictures' own up, drawn towards the body's, with this von Mises concentration."""
SEARCHES_DEG, PEAK_DEG = ((100, 2.5), (30, 0.4)), 8.0
"""Each search's reach and step; and how much of the best peak is averaged."""
WIDE_PAN_RAD, PAN_NOISE_RAD = 0.12, 0.002
PRESSING_M = 0.06
"""A heel or toe this much higher than the lowest carries 1/e of its weight."""
ERROR_OF_SWAY = 0.3
"""The share of the athlete's sway that is left in its mean."""
SHORTEST_PUSH_S = 0.5
"""A shorter take does not show the athlete's acceleration."""
LEAST_STEADY = 0.3, 0.05
"""Floors under how steadily the athlete faces one way, from 0 to 1, for the balance and for the hips' line."""
FOOT_ERROR_M, LEAST_SPREAD_M = 0.012, 0.04


def find_up(
    joints: Array, time_s: Array, covariance: Array, camera_from_world: Array, anchored: bool
) -> tuple[Array, float]:
    """The unit vector, and the half-width of its 90% band in degrees.

    `covariance` is the joints' `error_covariance`, and `camera_from_world` is (T, V, 3, 3). `anchored` says that the
    joints' path through the world is real.
    """
    rate_hz = 1 / np.median(np.diff(time_s))
    joints, cameras = smooth(joints, SMOOTHING_S * rate_hz), _camera_cues(camera_from_world, anchored)
    body = unit(neck(joints) - joints[:, ANKLES].mean(1)).mean(0)
    up = unit(BODY_IN_FIRST_GUESS * body - camera_from_world[:, :, 1].mean((0, 1)))
    for reach_deg, step_deg in SEARCHES_DEG:
        cues = cameras + _body_cues(joints, time_s, up, anchored)
        cues += _floor_cues(joints, ground_under(joints, time_s, covariance, up)) if anchored else []
        grid = np.radians(np.arange(-reach_deg, reach_deg + step_deg / 2, step_deg))
        x, y = (axis.ravel() for axis in np.meshgrid(grid, grid))
        tilt = np.hypot(x, y)
        around = np.c_[x * np.sinc(tilt / np.pi), y * np.sinc(tilt / np.pi), np.cos(tilt)]
        candidates = around @ (shortest_turn(UP, up) if up[2] > 0 else -shortest_turn(UP, -up)).T
        evidence = sum((_log_likelihood(cue, candidates, step_deg) for cue in cues), TRUST_IN_GUESS * np.cos(tilt))
        chance = np.exp(evidence - evidence.max())
        up = unit((chance * (candidates @ candidates[chance.argmax()] > np.cos(np.radians(PEAK_DEG)))) @ candidates)
    away = np.degrees(np.arccos((candidates @ up).clip(-1, 1)))
    return up, float(np.quantile(away, BAND_HOLDS, weights=chance, method="inverted_cdf"))


def sideways(joints: Array) -> Array:
    """(T, 3) the athlete's left, from the hips and the shoulders."""
    return unit(joints[:, HIPS[0]] - joints[:, HIPS[1]] + joints[:, SHOULDERS[0]] - joints[:, SHOULDERS[1]])


def level_axes(joints: Array, up: Array, anchored: bool) -> Array:
    """(3, 3) rows forward, left and up. Forward is where the athlete travels, or else faces."""
    travel, facing = pelvis(joints[-1] - joints[0]), np.cross(sideways(joints), up)
    travel = travel - up * (travel @ up)
    travels = anchored and np.linalg.norm(travel) > TRAVELS_M
    forward = unit(travel if travels else facing.mean(0) + FIRST_FACING_WEIGHT * facing[0])
    return np.array([forward, np.cross(up, forward), up])


def ground_under(joints: Array, time_s: Array, covariance: Array, up: Array) -> Ground:
    """In the `level_axes`, from where the pelvis starts."""
    axes = level_axes(joints, up, True)
    return find_ground((joints - pelvis(joints[0])) @ axes.T, time_s, axes @ covariance @ axes.T)


def _log_likelihood(cue: Level, candidates: Array, blur_deg: float) -> Array:
    direction, doubt = cue
    angle = np.degrees(np.arcsin((candidates @ unit(direction)).clip(-1, 1)))
    parts = (
        (1 - doubt.wrong, np.hypot(doubt.sigma_deg, blur_deg / 2)),
        (doubt.wrong, doubt.wide_deg),
        (WILD_OF_WRONG * doubt.wrong, WILD_DEG),
    )
    likelihood: Array = np.log(sum(weight / sigma * np.exp(-0.5 * (angle / sigma) ** 2) for weight, sigma in parts))
    return likelihood


def _camera_cues(camera_from_world: Array, anchored: bool) -> list[Level]:
    cues = []
    for right, _, ahead in camera_from_world.transpose(1, 2, 0, 3):
        cues += [(right.mean(0), CAMERA_ROLL), (ahead.mean(0), CAMERA_PITCH)]
        # A tripod is levelled better than the camera is mounted on it, so a wide pan sweeps a level plane.
        _, size, axes = np.linalg.svd(centred(right), full_matrices=False)
        sweep, _, wobble = size / np.sqrt(len(right))
        if anchored and sweep > WIDE_PAN_RAD:
            cues.append((axes[0], PAN_PLANE.widened(np.degrees((PAN_NOISE_RAD + wobble) / sweep))))
    return cues


def _body_cues(joints: Array, time_s: Array, up: Array, anchored: bool) -> list[Level]:
    """Over time the ground pushes through the centre of mass, and the athlete leans left as much as right."""
    mass, feet = JOINT_MASSES @ joints, joints[:, FEET]
    height = (feet - mass[:, None]) @ up
    pressed = np.exp((height.min(1, keepdims=True) - height) / PRESSING_M)
    strut = mass - (pressed[..., None] * feet).sum(1) / pressed.sum(1, keepdims=True)
    push = unit(strut.mean(0))
    sway_deg = np.degrees(np.linalg.norm(unit(strut) - push, axis=1).mean())
    if anchored and np.ptp(time_s) > SHORTEST_PUSH_S:
        push = unit(push - 2 * np.polyfit(time_s - time_s.mean(), mass, 2)[0] / GRAVITY_M_S2)
    on_the_spot = anchored and np.linalg.norm(np.ptp(mass, axis=0)) < TRAVELS_M
    left = sideways(joints).mean(0)
    forward = unit(np.cross(left, push))
    lean_deg = ERROR_OF_SWAY * np.degrees(dot(unit(strut), unit(left)).std())
    balance, line = 1 / np.maximum(np.linalg.norm(left), LEAST_STEADY)
    return [
        (forward, (BALANCE_ON_THE_SPOT if on_the_spot else BALANCE_ON_THE_MOVE).widened(ERROR_OF_SWAY * sway_deg)),
        (np.cross(push, forward), BALANCE_SIDEWAYS.widened(lean_deg, balance)),
        (left, HIPS_AND_SHOULDERS.widened(lean_deg, line)),
    ]


def _floor_cues(joints: Array, ground: Ground) -> list[Level]:
    """The places where the toes rest lie on the ground, which is usually level. A box is a level of its own."""
    if not ground.resting.any():
        return []
    levels = ground.level_m[ground.resting]
    edges = np.flatnonzero(np.diff(np.sort(levels)) > ONE_LEVEL_M) + 1
    surfaces = np.split(joints[:, TOES][ground.resting][levels.argsort()], edges)
    spots = np.concatenate([centred(surface) for surface in surfaces])
    variance, axes = np.linalg.eigh(spots.T @ spots / len(spots))
    rough, *spreads = np.sqrt(variance.clip(0))
    return [
        (axis, FLOOR.widened(np.degrees((FOOT_ERROR_M + rough) / spread)))
        for axis, spread in zip(axes.T[1:], spreads, strict=True)
        if spread > LEAST_SPREAD_M
    ]
