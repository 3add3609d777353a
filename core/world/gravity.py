"""Which way is up. No one cue can be trusted: cameras are rolled, ground slopes, athletes lean. So each is allowed to
be wrong, and the direction that most of them agree on is taken."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, bridge, dot, smooth, unit
from kinefuse.core.common.rotations import centred, shortest_turn
from kinefuse.core.skeleton import ANKLES, FEET, HIPS, KNEES, SHOULDERS, neck, pelvis

UP = np.array([0.0, 0, 1])
GRAVITY_M_S2 = 9.81
PLANTED_M_S = 0.35


@dataclass(frozen=True)
class Level:
    """A direction that should be horizontal: within `sigma_deg`, or, with chance `wrong`, only within `wide_deg`."""

    direction: Array
    sigma_deg: float
    wrong: float = 0.2
    wide_deg: float = 15.0


def find_up(joints: Array, time_s: Array, camera_from_world: Array, anchored: bool) -> tuple[Array, float]:
    """The unit vector, and the half-width of its 90% band in degrees.

    `camera_from_world` is (T, V, 3, 3). `anchored` says that the joints' path through the world is real.
    """
    rate_hz = 1 / np.median(np.diff(time_s))
    joints, cameras = smooth(joints, 0.012 * rate_hz), _camera_cues(camera_from_world, anchored)
    up = unit(0.3 * unit(neck(joints) - joints[:, ANKLES].mean(1)).mean(0) - camera_from_world[:, :, 1].mean((0, 1)))
    for reach_deg, step_deg in ((100, 2.5), (30, 0.4)):
        cues = (
            cameras + _body_cues(joints, time_s, up, anchored) + (_floor_cues(joints, time_s, up) if anchored else [])
        )
        grid = np.radians(np.arange(-reach_deg, reach_deg + step_deg / 2, step_deg))
        x, y = (axis.ravel() for axis in np.meshgrid(grid, grid))
        tilt = np.hypot(x, y)
        around = np.c_[x * np.sinc(tilt / np.pi), y * np.sinc(tilt / np.pi), np.cos(tilt)]
        candidates = around @ (shortest_turn(UP, up) if up[2] > 0 else -shortest_turn(UP, -up)).T
        evidence = np.sum([_log_likelihood(cue, candidates, step_deg) for cue in cues], axis=0) + 3 * np.cos(tilt)
        chance = np.exp(evidence - evidence.max())
        up = unit((chance * (candidates @ candidates[chance.argmax()] > np.cos(np.radians(8)))) @ candidates)
    away = np.degrees(np.arccos((candidates @ up).clip(-1, 1)))
    return up, float(np.quantile(away, 0.9, weights=chance, method="inverted_cdf"))


def _log_likelihood(cue: Level, candidates: Array, blur_deg: float) -> Array:
    angle = np.degrees(np.arcsin((candidates @ unit(cue.direction)).clip(-1, 1)))
    parts = ((1 - cue.wrong, np.hypot(cue.sigma_deg, blur_deg / 2)), (cue.wrong, cue.wide_deg), (0.1 * cue.wrong, 90))
    likelihood: Array = np.log(
        np.sum([share / sigma * np.exp(-0.5 * (angle / sigma) ** 2) for share, sigma in parts], axis=0)
    )
    return likelihood


def _camera_cues(camera_from_world: Array, anchored: bool) -> list[Level]:
    cues = []
    for right, _, ahead in camera_from_world.transpose(1, 2, 0, 3):
        cues += [Level(right.mean(0), 2.0, 0.3), Level(ahead.mean(0), 12.0, 0.3, 35)]
        # A tripod is levelled better than the camera is mounted on it, so a wide pan sweeps a level plane.
        _, size, axes = np.linalg.svd(centred(right), full_matrices=False)
        sweep, _, wobble = size / np.sqrt(len(right))
        if anchored and sweep > 0.12:
            cues.append(Level(axes[0], np.hypot(1.2, np.degrees((0.002 + wobble) / sweep)), 0.2, 8))
    return cues


def _body_cues(joints: Array, time_s: Array, up: Array, anchored: bool) -> list[Level]:
    """Over time the ground pushes through the centre of mass, and the athlete leans left as much as right."""
    mass = 0.5 * pelvis(joints) + 0.32 * neck(joints) + 0.18 * joints[:, KNEES].mean(1)
    feet = joints[:, FEET]
    height = (feet - mass[:, None]) @ up
    pressed = np.exp((height.min(1, keepdims=True) - height) / 0.06)
    strut = mass - (pressed[..., None] * feet).sum(1) / pressed.sum(1, keepdims=True)
    push = unit(strut.mean(0))
    seconds, sway_deg = np.ptp(time_s), np.degrees(np.linalg.norm(unit(strut) - push, axis=1).mean())
    travelled = np.linalg.norm(np.ptp(mass, axis=0))
    if anchored and seconds > 0.5:
        push = unit(push - 2 * np.polyfit(time_s - time_s.mean(), mass, 2)[0] / GRAVITY_M_S2)
    # Someone on the move may be on a slope, in a bend or speeding up.
    sigma = np.hypot(2.0 if anchored and travelled < 1.5 else 4.0, 0.3 * sway_deg)
    across = unit(joints[:, HIPS[0]] - joints[:, HIPS[1]]) + unit(joints[:, SHOULDERS[0]] - joints[:, SHOULDERS[1]])
    left = unit(across).mean(0)
    forward = unit(np.cross(left, push))
    lean_deg = np.degrees(dot(unit(strut), unit(left)).std())
    return [
        Level(forward, sigma, 0.15, 20),
        Level(np.cross(push, forward), np.hypot(1.2, 0.3 * lean_deg) / max(np.linalg.norm(left), 0.3), 0.15, 20),
        Level(left, np.hypot(2.0, 0.3 * lean_deg) / max(np.linalg.norm(left), 0.05), 0.15, 20),
    ]


def _floor_cues(joints: Array, time_s: Array, up: Array) -> list[Level]:
    """The places where the feet rest lie on the ground, which is usually level."""
    spots = planted_feet(joints, time_s, up)
    if len(spots) < 6:
        return []
    _, size, axes = np.linalg.svd(centred(spots), full_matrices=False)
    spread = size / np.sqrt(len(spots))
    return [
        Level(axis, np.hypot(0.5, np.degrees((0.012 + spread[2]) / s)), 0.15, 12)
        for axis, s in zip(axes[:2], spread, strict=False)
        if s > 0.04
    ]


def planted_feet(joints: Array, time_s: Array, up: Array) -> Array:
    """(N, 3) heels and toes at rest, each the lowest of the four at its moment or nearly so."""
    feet = bridge(joints[:, FEET])
    speed = np.linalg.norm(np.gradient(feet, time_s, axis=0), axis=-1)
    height = feet @ up
    spots: Array = feet[
        (speed < PLANTED_M_S + 0.12 * np.median(speed)) & (height < height.min(1, keepdims=True) + 0.025)
    ]
    return spots
