"""A skier's stance through time, in the plane across the direction of travel."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, dot, unit
from kinefuse.core.skeleton import ANKLES, HEELS, HIPS, KNEES, SHOULDERS, TOES, neck, pelvis
from kinefuse.core.sports.trial import UP, Signal, Trial

_SLOWEST_M_S = 3.0
_HANDOVER_DEG = 8.0
"""Within about this lean of a switch, the outside leg changes over gradually."""


@dataclass(frozen=True)
class Travel:
    forward: Array
    """(T, 3) along the skis."""
    uncertainty_deg: float
    source: str
    """"path", "feet" or "legs"."""

    @property
    def left(self) -> Array:
        return unit(np.cross(UP, self.forward))


def travel(trial: Trial) -> Travel:
    """The path where it is known; otherwise the way the feet and the bent knees point."""
    joints = trial.joints_m
    if trial.motion.in_world:
        velocity = trial.smoothed(np.gradient(trial.centre_m, trial.time_s, axis=0), 0.08)
        speed = np.linalg.norm(velocity, axis=1, keepdims=True)
        standing = (1 - speed / _SLOWEST_M_S).clip(0)
        if np.median(speed[trial.seen]) > _SLOWEST_M_S:
            return Travel(unit(velocity + _SLOWEST_M_S * trial.facing * standing), 5.0, "path")
    feet = (joints[:, TOES] - joints[:, HEELS]).sum(1)
    legs = unit(joints[:, HIPS] - joints[:, ANKLES])
    knees = joints[:, KNEES] - joints[:, ANKLES]
    knees = (knees - dot(knees, legs)[..., None] * legs).sum(1)
    if trial.feet_seen:
        return Travel(unit(trial.smoothed(feet + 0.3 * knees, 0.1)), 12.0, "feet")
    return Travel(unit(trial.smoothed(0.3 * feet + knees + 0.1 * trial.facing, 0.12)), 20.0, "legs")


def lean_deg(segment: Array, left: Array) -> Array:
    """How far (T, ..., 3) upward segments lean to the left of the vertical."""
    angle: Array = np.degrees(np.arctan2(np.einsum("t...i,ti->t...", segment, left), segment[..., 2]))
    return angle


def body_lean_deg(trial: Trial, left: Array) -> Array:
    """From between the ankles to the centre of mass; positive in a left turn."""
    return trial.smoothed(lean_deg(trial.centre_m - trial.joints_m[:, ANKLES].mean(1), left), 0.03)


def stance(trial: Trial, way: Travel) -> dict[str, Signal]:
    """Inclination is positive to the left. The others read alike in both turns."""
    joints, left = trial.joints_m, way.left
    turn = np.tanh(body_lean_deg(trial, left) / _HANDOVER_DEG)
    outside = np.stack([1 - turn, 1 + turn], 1) / 2
    hip, knee, ankle = (np.einsum("ts,tsi->ti", outside, joints[:, pair]) for pair in (HIPS, KNEES, ANKLES))

    def lean(top: Array, bottom: Array, ends: list[int]) -> tuple[Array, Array]:
        segment = top - bottom
        across = np.hypot(dot(segment, left), segment[:, 2]).clip(0.02)
        # An error in the heading turns some of the segment's forward reach into lean.
        askew = dot(segment, np.cross(left, UP)) * np.radians(way.uncertainty_deg) * segment[:, 2] / across
        return lean_deg(segment, left), np.degrees(np.hypot(1.3 * trial.joint_band(ends, left), askew) / across)

    def bend(lower: tuple[Array, Array], upper: tuple[Array, Array]) -> Signal:
        return trial.signal(turn * ((lower[0] - upper[0] + 180) % 360 - 180), np.hypot(lower[1], upper[1]))

    inclination, band = lean(trial.centre_m, ankle, ANKLES)
    return {
        "inclination": trial.signal(inclination, np.hypot(band, trial.motion.vertical_uncertainty_deg)),
        "hip_angulation": bend(lean(hip, ankle, HIPS + ANKLES), lean(neck(joints), pelvis(joints), HIPS + SHOULDERS)),
        "knee_angulation": bend(lean(knee, ankle, KNEES + ANKLES), lean(hip, knee, HIPS + KNEES)),
        "fore_aft": _fore_aft(trial, way, ankle),
        "separation": _separation(trial, way, turn),
    }


def _fore_aft(trial: Trial, way: Travel, ankle_m: Array) -> Signal:
    reach = trial.centre_m - ankle_m
    askew = 0.6 * np.radians(way.uncertainty_deg) * np.linalg.norm(reach, axis=1)
    return trial.signal(dot(reach, way.forward), np.hypot(trial.joint_band(ANKLES, way.forward), askew))


def _separation(trial: Trial, way: Travel, turn: Array) -> Signal:
    """Positive when the shoulders face the outside of the turn."""
    shoulders = trial.joints_m[:, SHOULDERS[0]] - trial.joints_m[:, SHOULDERS[1]]
    width = np.linalg.norm(shoulders, axis=1).clip(0.02)
    # Against the plane across the skis: seen from above, tilted shoulders on a slope would look turned.
    angle = np.degrees(np.arcsin((dot(shoulders, way.forward) / width).clip(-1, 1)))
    band = np.degrees(1.4 * trial.joint_band(SHOULDERS, way.forward) / width)
    return trial.signal(turn * angle, np.hypot(band, way.uncertainty_deg))
