"""Where the feet rest, and the ground that this shows. Lengths are for an athlete of the standard height.

The thresholds are empirical. A foot on a treadmill or a ski never rests, and then nothing is known of the ground.
"""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import maximum_filter1d, minimum_filter1d

from kinefuse.core.common.arrays import Array, runs, smooth
from kinefuse.core.skeleton import FEET, HEELS, LEGS, TOES, pelvis

SMOOTHING_S = 0.012
STILL_M_S, STILL_OF_FASTEST, FASTEST_WITHIN_S = 0.12, 0.1, 0.8
"""A point is still below the first speed plus this share of the fastest that the legs move around then."""
SHORTEST_REST_S, HALVED_AT_M_S = 0.13, 2.5
"""A foot is also still at the top of a jump, but for less long. Contacts shorten as the athlete speeds up."""
SHORTEST_RAISED_S = 0.3
ONE_LEVEL_M = 0.07
"""Rests that differ in height by less are on one surface: more than a foot is misplaced, and less than a stair."""
NEIGHBOURS = 6
"""How many rests before and after one say how high its surface is."""
OWN_HEIGHT_M = -0.005, 0.015
"""How far a rest may stay off its surface. A sole is not seen better, and forcing two feet level tips the pelvis."""
STEP_M, STEEPEST = 0.4, 0.27
"""A slope shows between rests this far apart. Anything steeper than 15 degrees is taken for stairs."""
LONGEST_FLIGHT_S, KNOWN_FOR_S = 1.5, 0.2
"""The ground is known between rests this close in time, and otherwise for this long around one."""


@dataclass(frozen=True)
class Ground:
    resting: Array
    """(T, 2) where each toe stays put and may bear weight."""
    heel_still: Array
    """(T, 2) where the heel is still too."""
    still_m_s: Array
    """(T,) the speed below which a point counted as still."""
    level_m: Array
    """(T, 2) the height at X = 0 of the surface under each foot; NaN where that is not known."""
    gradient: float | None
    """Rise for each metre along X; None where the athlete does not travel far enough to show it."""

    def clearance_m(self, joints: Array) -> Array:
        """(T, 4) how far the `FEET` are above it."""
        clearance: Array = joints[:, FEET] @ self.upward - np.tile(self.level_m, 2)
        return clearance

    @property
    def upward(self) -> Array:
        return np.array([-(self.gradient or 0.0), 0, 1])

    def at(self, rows: slice) -> "Ground":
        return Ground(
            self.resting[rows], self.heel_still[rows], self.still_m_s[rows], self.level_m[rows], self.gradient
        )


def unknown_ground(frames: int) -> Ground:
    nowhere = np.zeros((frames, 2), bool)
    return Ground(nowhere, nowhere, np.full(frames, STILL_M_S), np.full((frames, 2), np.nan), None)


def error_covariance(deviations: Array) -> Array:
    """(T, 3, 3) of a typical joint, from (T, S, 17, 3) draws. It is long along a lone camera's line of sight."""
    errors = deviations.reshape(len(deviations), -1, 3)
    covariance: Array = (errors.mT @ errors).astype(float) / errors.shape[1] + 1e-8 * np.eye(3)
    return covariance


def find_ground(joints: Array, time_s: Array, covariance: Array) -> Ground:
    """From (T, 17, 3) joints with Z up and X along the path, and their `error_covariance`."""
    rate_hz = 1 / np.median(np.diff(time_s))
    speed_m_s, still_m_s, travel_m_s = _speeds(joints, time_s, covariance)
    still = speed_m_s < still_m_s[:, None]
    sole = np.minimum(joints[:, HEELS, 2], joints[:, TOES, 2])
    low = sole < sole.min(1, keepdims=True) + ONE_LEVEL_M
    rests = sorted(
        (start, stop, side)
        for side in (0, 1)
        for start, stop in runs(still[:, 2 + side] & low[:, side])
        if stop - start >= max(2, rate_hz * SHORTEST_REST_S / (1 + travel_m_s[start:stop].mean() / HALVED_AT_M_S))
    )
    if not rests:
        return unknown_ground(len(joints))
    along = np.array([np.median(joints[start:stop, TOES[side], 0]) for start, stop, side in rests])
    height = np.array([np.median(sole[start:stop, side]) for start, stop, side in rests])
    gradient = _gradient(along, height)
    levels = _levels(height - (gradient or 0.0) * along)
    # One camera can hardly tell the top of a jump from a short stay on a box.
    lasts = np.array([stop - start for start, stop, _ in rests]) / rate_hz
    levels[(levels > minimum_filter1d(levels, 3) + ONE_LEVEL_M) & (lasts < SHORTEST_RAISED_S)] = np.nan
    under = np.full((len(joints), 2), np.nan)
    for (start, stop, side), level in zip(rests, levels, strict=True):
        under[start:stop, side] = level
    resting = np.isfinite(under)
    between = _between_rests(np.fmin(*under.T), time_s)
    return Ground(resting, resting & still[:, :2], still_m_s, np.where(resting, under, between[:, None]), gradient)


def _speeds(joints: Array, time_s: Array, covariance: Array) -> tuple[Array, Array, Array]:
    """(T, 4) of the `FEET`; (T,) that below which they are still; and (T,) the athlete's own over the ground."""
    rate_hz = 1 / np.median(np.diff(time_s))
    velocity = np.gradient(smooth(joints, SMOOTHING_S * rate_hz), time_s, axis=0)
    # Movement counts for less in a direction that the cameras see badly.
    variance, axes = np.linalg.eigh(covariance)
    speed = np.linalg.norm(velocity[:, FEET] @ axes * np.sqrt(variance[:, :1] / variance)[:, None], axis=-1)
    fastest = np.linalg.norm(velocity[:, LEGS], axis=-1).max(1)
    limit = STILL_M_S + STILL_OF_FASTEST * maximum_filter1d(fastest, int(FASTEST_WITHIN_S * rate_hz) + 1)
    return speed, limit, np.linalg.norm(pelvis(velocity)[:, :2], axis=1)


def _gradient(along: Array, height: Array) -> float | None:
    """The slope that most steps have, so that one off a box does not count."""
    ahead, rise = np.diff(along), np.diff(height)
    ahead, rise = ahead[np.abs(ahead) > STEP_M], rise[np.abs(ahead) > STEP_M]
    if len(ahead) < 2:
        return None
    usual = np.median(np.append(rise / ahead, 0))
    even = np.abs(rise - usual * ahead) < ONE_LEVEL_M
    if not even.any() or abs(usual) > STEEPEST:
        return None
    return float(rise[even] @ np.sign(ahead[even]) / np.abs(ahead[even]).sum())


def _levels(height: Array) -> Array:
    """Each rest's height, drawn to the mean of its neighbours on the same surface."""
    near = np.lib.stride_tricks.sliding_window_view(
        np.pad(height, NEIGHBOURS, constant_values=np.nan), 2 * NEIGHBOURS + 1
    )
    surface = np.nanmean(np.where(np.abs(near - height[:, None]) < ONE_LEVEL_M, near, np.nan), axis=1)
    levels: Array = surface + (height - surface).clip(*OWN_HEIGHT_M)
    return levels


def _between_rests(level: Array, time_s: Array) -> Array:
    """(T,) filled in with the lower of the surfaces that the athlete leaves and lands on."""
    filled = level.copy()
    for start, stop in runs(np.isnan(level)):
        ends = [row for row in (start - 1, stop) if 0 <= row < len(level)]
        if len(ends) == 2 and time_s[stop] - time_s[start - 1] < LONGEST_FLIGHT_S:
            filled[start:stop] = level[ends].min()
        else:
            for row in ends:
                filled[start:stop][np.abs(time_s[start:stop] - time_s[row]) < KNOWN_FOR_S] = level[row]
    return filled
