"""A skier's stance through time, in the plane across the direction of travel."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, dot, unit
from kinefuse.core.skeleton import ANKLES, HEELS, HIPS, KNEES, SHOULDERS, TOES, neck, pelvis
from kinefuse.core.sports.trial import Signal, Trial
from kinefuse.core.world.gravity import UP

# All are empirical choices.
_SLOWEST_LEGS_S = 3.5
"""In leg lengths a second, about 3 m/s. A slower skier's path does not say where the skis point."""
_SMOOTHING_S = {"path": 0.08, "feet": 0.1, "legs": 0.12}
_HEADING_BANDS_DEG = {"path": 5.0, "feet": 12.0, "legs": 20.0}
_LESSER_CUE, _TRUNK_CUE = 0.3, 0.12
"""The weights of the feet or the knees, whichever is seen worse, and of the trunk's heading in leg lengths."""
_LEAN_SMOOTHING_S = 0.03
_SHORTEST_M = 0.02
"""Keeps a segment that is seen end on from dividing by zero."""
_LEAN_ENDS, _SHOULDER_ENDS = 1.3, 1.4
"""A segment's band over one end's: up to the root of two, where the ends err independently."""
_FORE_AFT_ASKEW = 0.6
"""The share of the body's reach that an error in the heading turns into fore-aft."""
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

    def along(source: str, direction: Array) -> Travel:
        return Travel(unit(direction), _HEADING_BANDS_DEG[source], source)

    if trial.motion.in_world:
        velocity = trial.smoothed(np.gradient(trial.centre_m, trial.time_s, axis=0), _SMOOTHING_S["path"])
        velocity /= _SLOWEST_LEGS_S * trial.leg_m
        speed = np.linalg.norm(velocity, axis=1, keepdims=True)
        if np.median(speed[trial.seen]) > 1:
            return along("path", velocity + trial.facing * (1 - speed).clip(0))
    feet = (joints[:, TOES] - joints[:, HEELS]).sum(1)
    legs = unit(joints[:, HIPS] - joints[:, ANKLES])
    knees = joints[:, KNEES] - joints[:, ANKLES]
    knees = (knees - dot(knees, legs)[..., None] * legs).sum(1)
    if trial.feet_seen:
        return along("feet", trial.smoothed(feet + _LESSER_CUE * knees, _SMOOTHING_S["feet"]))
    trunk = _TRUNK_CUE * trial.leg_m * trial.facing
    return along("legs", trial.smoothed(_LESSER_CUE * feet + knees + trunk, _SMOOTHING_S["legs"]))


def lean_deg(segment: Array, left: Array) -> Array:
    """How far (T, ..., 3) upward segments lean to the left of the vertical."""
    angle: Array = np.degrees(np.arctan2(np.einsum("t...i,ti->t...", segment, left), segment[..., 2]))
    return angle


def body_lean_deg(trial: Trial, left: Array) -> Array:
    """From between the ankles to the centre of mass; positive in a left turn."""
    return trial.smoothed(lean_deg(trial.centre_m - trial.joints_m[:, ANKLES].mean(1), left), _LEAN_SMOOTHING_S)


def stance(trial: Trial, way: Travel) -> dict[str, Signal]:
    """Inclination is positive to the left. The others read alike in both turns."""
    joints, left = trial.joints_m, way.left
    turn, hip, knee, ankle = _outside_leg(trial, left)

    def lean(top: Array, bottom: Array, ends: list[int]) -> tuple[Array, Array]:
        segment = top - bottom
        across = np.hypot(dot(segment, left), segment[:, 2]).clip(_SHORTEST_M)
        # An error in the heading turns some of the segment's forward reach into lean.
        askew = dot(segment, np.cross(left, UP)) * np.radians(way.uncertainty_deg) * segment[:, 2] / across
        return lean_deg(segment, left), np.degrees(np.hypot(_LEAN_ENDS * trial.joint_band(ends, left), askew) / across)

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


def angle_arms(trial: Trial, way: Travel) -> dict[str, Array]:
    """(T, 3, 3) for each angle that can be drawn on the skier: one arm's end, the vertex and the other arm's end.

    An angulation is how far its two arms are from one straight line.
    """
    _, hip, knee, ankle = _outside_leg(trial, way.left)
    plumb = ankle + UP * np.linalg.norm(trial.centre_m - ankle, axis=1, keepdims=True)
    arms = {
        "inclination": (plumb, ankle, trial.centre_m),
        "hip_angulation": (ankle, hip, hip + neck(trial.joints_m) - pelvis(trial.joints_m)),
        "knee_angulation": (ankle, knee, hip),
    }
    return {key: np.where(trial.seen[:, None, None], np.stack(points, 1), np.nan) for key, points in arms.items()}


def _outside_leg(trial: Trial, left: Array) -> tuple[Array, Array, Array, Array]:
    """The turn, from 1 for left to -1 for right, and the outside hip, knee and ankle."""
    turn = np.tanh(body_lean_deg(trial, left) / _HANDOVER_DEG)
    outside = np.stack([1 - turn, 1 + turn], 1) / 2
    hip, knee, ankle = (np.einsum("ts,tsi->ti", outside, trial.joints_m[:, pair]) for pair in (HIPS, KNEES, ANKLES))
    return turn, hip, knee, ankle


def _fore_aft(trial: Trial, way: Travel, ankle_m: Array) -> Signal:
    reach = trial.centre_m - ankle_m
    askew = _FORE_AFT_ASKEW * np.radians(way.uncertainty_deg) * np.linalg.norm(reach, axis=1)
    return trial.signal(dot(reach, way.forward), np.hypot(trial.joint_band(ANKLES, way.forward), askew))


def _separation(trial: Trial, way: Travel, turn: Array) -> Signal:
    """Positive when the shoulders face the outside of the turn."""
    shoulders = trial.joints_m[:, SHOULDERS[0]] - trial.joints_m[:, SHOULDERS[1]]
    width = np.linalg.norm(shoulders, axis=1).clip(_SHORTEST_M)
    # Against the plane across the skis: seen from above, tilted shoulders on a slope would look turned.
    angle = np.degrees(np.arcsin((dot(shoulders, way.forward) / width).clip(-1, 1)))
    band = np.degrees(_SHOULDER_ENDS * trial.joint_band(SHOULDERS, way.forward) / width)
    return trial.signal(turn * angle, np.hypot(band, way.uncertainty_deg))
