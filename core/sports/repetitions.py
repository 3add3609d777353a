"""The bottoms of squats, the take-offs and landings of jumps, and the landings of the drops that lead into them."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array, bridge
from kinefuse.core.skeleton import ANKLES, SIDES, TOES
from kinefuse.core.sports.result import Event
from kinefuse.core.sports.stance import body_lean_deg, travel
from kinefuse.core.sports.trial import Trial, crossings, turning_points
from kinefuse.core.world.gravity import GRAVITY_M_S2

# All are empirical choices. Lengths are in leg lengths, so that the height that was typed changes no time.
_LEAST_BEND_DEG = 30.0
"""How far both knees must bend and straighten again."""
_LEAST_DEPTH_DEG = 50.0
_MOST_UNEVEN_DEG = 22.0
_BEND_SMOOTHING_S = 0.04
_LEVEL_ANKLES = 0.3
_MOST_LEAN_DEG, _LEAST_OVER_ANKLES, _OVER_FEET_SHARE = 20.0, 0.25, 0.9
"""A squat keeps the centre of mass within this lean and above this height for this share of its time."""
_DIP_EDGE, _DIP_BOTTOM = 0.1, 0.95
"""The shares of the bend at which a squat starts and ends, and beyond which it is at its bottom."""
_QUICKEST_SQUAT_S, _SLOWEST_HALF_S = 0.5, 2.0
_SLOWEST_STEP_S = 1.0
"""Two touchdowns further apart leave time for a squat or a jump between them."""
_LEAST_RISE = 0.095
_TOE_SMOOTHING_S = 0.008
_LEVEL_TOES = 0.035
_SAME_FEET = 0.2
"""How much one toe's height over the other may change from take-off to landing."""
_SAME_LEVEL = 0.2
"""How far the ground may be from where it was at take-off. Flight time gives no height for a drop or a box jump."""
_PUSHING_S, _FLOOR_SHARE = 0.12, 0.15
"""The floor is where the toes are for this long beside a flight, and in this lowest share of its height."""
_ARC_SHARES, _ARC_REST = (0.55, 0.25), 0.65
"""From the second of these shares of its height, an arc reaches the floor in this much of the time between the two."""
_FEWEST_ALOFT = 4
"""Frames, for a parabola and one to spare."""
_FLIGHT_BAND_S, _TOE_BAND = 0.01, 0.03
LONGEST_REBOUND_S = 0.9
"""An athlete who stays down for longer after a landing makes a new jump of it."""
_DROP_MARKS, _FALLING_S = (0.16, 0.06), 0.15
"""A drop is timed as the toes pass these two heights, within this time."""
_FREE_FALL = (0.55, 1.7)
"""The shares of gravity between which a flight is believed."""


@dataclass(frozen=True)
class Dip:
    """Both knees bend from `start_s` and are straight again at `stop_s`."""

    start_s: float
    bottom: Event
    stop_s: float


@dataclass(frozen=True)
class Flight:
    takeoff: Event
    landing: Event
    gravity_share: float
    """The body's downward acceleration in the air, over gravity."""
    level: bool
    """It lands as high as it took off."""
    pushed: bool
    """The knees straighten into it, which they do not in a pull-up."""

    @property
    def free(self) -> bool:
        return _FREE_FALL[0] < self.gravity_share < _FREE_FALL[1]


def find_events(trial: Trial) -> list[Event]:
    flights = find_flights(trial)
    jumps = [flight for flight in flights if flight.free and flight.level]
    events = [event for jump in jumps for event in (jump.takeoff, jump.landing)]
    events += [landing for jump in jumps if (landing := _drop(trial, jump.takeoff, flights))]
    # The dips before and after a flight belong to it.
    events += [dip.bottom for dip in find_dips(trial) if not any(_touch(dip, flight) for flight in flights)]
    return sorted(events, key=lambda event: event.time_s)


def find_dips(trial: Trial) -> list[Dip]:
    left, right = (bridge(trial.angle("knee_flexion", side).values) for side in SIDES)
    bend = trial.smoothed(np.minimum(left, right), _BEND_SMOOTHING_S)
    if not np.isfinite(bend).all():
        return []
    ankles = trial.joints_m[:, ANKLES]
    level = np.abs(ankles[:, 0, 2] - ankles[:, 1, 2]) < _LEVEL_ANKLES * trial.leg_m
    over_feet = (np.abs(body_lean_deg(trial, travel(trial).left)) < _MOST_LEAN_DEG) & (
        trial.centre_m[:, 2] - ankles[..., 2].mean(1) > _LEAST_OVER_ANKLES * trial.leg_m
    )
    stepping, dips = _stepping(trial), []
    for stretch in trial.stretches:
        points = [stretch.start + row for row in turning_points(bend[stretch], _LEAST_BEND_DEG)]
        for first, lowest, last in zip(points, points[1:], points[2:], strict=False):
            rows = slice(first, last + 1)
            deep = bend[lowest] > max(_LEAST_DEPTH_DEG, bend[first])
            together = np.abs(left - right)[rows].mean() < _MOST_UNEVEN_DEG
            if (
                deep
                and together
                and level[lowest]
                and over_feet[rows].mean() > _OVER_FEET_SHARE
                and not stepping[lowest]
            ):
                dips.append(_dip(trial, trial.time_s[rows], bend[rows], lowest - first))
    return [dip for dip in dips if dip.stop_s - dip.start_s >= _QUICKEST_SQUAT_S]


def dip_around(trial: Trial, bottom: Event) -> Dip | None:
    """The squat at a bottom that the coach added; None if the knees are not seen to bend and straighten there."""
    rows = trial.during(bottom.time_s - _SLOWEST_HALF_S, bottom.time_s + _SLOWEST_HALF_S)
    time_s, bend = trial.time_s[rows], np.mean([trial.angle("knee_flexion", side).values[rows] for side in SIDES], 0)
    lowest = int(np.searchsorted(time_s, bottom.time_s))
    if not 0 < lowest < len(time_s) - 1 or np.isnan(bend[lowest]):
        return None
    first, last = int(np.nanargmin(bend[: lowest + 1])), lowest + int(np.nanargmin(bend[lowest:]))
    if lowest in (first, last) or np.isnan(bend[first:last]).any():
        return None
    return replace(_dip(trial, time_s[first : last + 1], bend[first : last + 1], lowest - first), bottom=bottom)


def _dip(trial: Trial, time_s: Array, bend: Array, lowest: int) -> Dip:
    down, up = (bend[: lowest + 1], time_s[: lowest + 1]), (bend[lowest:][::-1], time_s[lowest:][::-1])
    shares = [((side - side[0]) / (side[-1] - side[0]), time) for side, time in (down, up)]
    start_s, stop_s = (crossings(time, share - _DIP_EDGE)[-1] for share, time in shares)
    first_s, last_s = (crossings(time, share - _DIP_BOTTOM)[0] for share, time in shares)
    return Dip(float(start_s), trial.event("bottom", "", (first_s + last_s) / 2, (last_s - first_s) / 4), float(stop_s))


def find_flights(trial: Trial) -> list[Flight]:
    """Each time that both feet leave the ground, whether or not the body then falls freely."""
    if (centre := trial.centre_height_m) is None:
        return []
    feet = _feet_height(trial, centre)
    stepping, flights = _stepping(trial), []
    for stretch in trial.stretches:
        points = [stretch.start + row for row in turning_points(feet[stretch], _LEAST_RISE * trial.leg_m)]
        for first, top, last in zip(points, points[1:], points[2:], strict=False):
            if feet[top] > feet[first] and not stepping[top]:
                (off_s, before), (down_s, after) = (
                    _leaves(trial, feet, np.arange(top, end + step, step)) for end, step in ((first, -1), (last, 1))
                )
                flights += _flight(trial, centre, off_s, down_s, abs(after - before) < _SAME_LEVEL * trial.leg_m)
    return flights


def _drop(trial: Trial, takeoff: Event, flights: list[Flight]) -> Event | None:
    """The landing from a higher level that comes just before a take-off, whether the athlete hopped or stepped off."""
    since_s = takeoff.time_s - LONGEST_REBOUND_S
    if any(flight.level and since_s < flight.landing.time_s < takeoff.time_s for flight in flights):
        return None
    rows = trial.during(since_s - _FALLING_S, takeoff.time_s)
    if trial.centre_height_m is None:
        return None
    time_s, feet = trial.time_s[rows], _feet_height(trial, trial.centre_height_m)[rows]
    height = (feet - np.median(feet[time_s > takeoff.time_s - _PUSHING_S])) / trial.leg_m
    highs_s = crossings(time_s, height - _DROP_MARKS[0])
    if height.max() < _SAME_LEVEL or not len(highs_s):
        return None
    high_s, lows_s = highs_s[-1], crossings(time_s, height - _DROP_MARKS[1])
    if not len(lows_s := lows_s[(lows_s > high_s) & (lows_s < high_s + _FALLING_S)]):
        return None
    # The corner at the floor is blurred, so the fall above it is carried on down.
    per_leg_s = (lows_s[0] - high_s) / (_DROP_MARKS[0] - _DROP_MARKS[1])
    at_s = lows_s[0] + _DROP_MARKS[1] * per_leg_s
    if not since_s < at_s < takeoff.time_s or not trial.followed(high_s, takeoff.time_s):
        return None
    return trial.event("landing", "", at_s, np.hypot(_FLIGHT_BAND_S, _TOE_BAND * per_leg_s))


def _feet_height(trial: Trial, centre_m: Array) -> Array:
    return trial.smoothed(centre_m - trial.centre_m[:, 2] + _lower_toe(trial), _TOE_SMOOTHING_S)


def _lower_toe(trial: Trial) -> Array:
    """The mean of toes that are level, since the lower of two noisy heights is too low."""
    toes = trial.joints_m[:, TOES, 2]
    height: Array = np.minimum(toes.mean(1), toes.min(1) + _LEVEL_TOES * trial.leg_m)
    return height


def _leaves(trial: Trial, feet: Array, rows: Array) -> tuple[float, float]:
    """Going down one side of a flight from its top: when the feet are at the floor's level, and that level."""
    time, height = trial.time_s[rows], feet[rows]
    half = int(np.argmax(height < (height[0] + height.min()) / 2))
    # An arc reaches the floor the root of two later than half its height. The lowest point may come straight after.
    down_s = time[0] + np.sqrt(2) * (time[half] - time[0])
    level = np.interp(down_s + np.sign(time[-1] - time[0]) * np.linspace(0, _PUSHING_S, 9), trial.time_s, feet)
    floor = np.clip(np.median(level), height.min(), height.min() + _FLOOR_SHARE * np.ptp(height))
    # The corner at the floor is blurred, so the arc above it is carried on down.
    high, low = (crossings(time, height - floor - share * (height[0] - floor))[0] for share in _ARC_SHARES)
    return float(low + _ARC_REST * (low - high)), float(floor)


def _flight(trial: Trial, centre_m: Array, off_s: float, down_s: float, level: bool) -> list[Flight]:
    aloft = (trial.time_s >= off_s) & (trial.time_s <= down_s)
    if aloft.sum() < _FEWEST_ALOFT:
        return []
    higher = np.diff(trial.joints_m[aloft][[0, -1]][:, TOES, 2])[:, 0] / trial.leg_m
    if np.ptp(higher) > _SAME_FEET:  # From one foot to the other is a stride.
        return []
    fall = -2 * np.polyfit(trial.time_s[aloft] - off_s, centre_m[aloft], 2)[0]
    rise_m = fall * (down_s - off_s) ** 2 / 8
    if rise_m < _LEAST_RISE * trial.leg_m / 2:
        return []
    band_s = np.hypot(_FLIGHT_BAND_S, _TOE_BAND * trial.leg_m / (fall * (down_s - off_s) / 2))
    return [
        Flight(
            trial.event("takeoff", "", off_s, band_s),
            trial.event("landing", "", down_s, band_s),
            fall / GRAVITY_M_S2,
            level,
            _pushed(trial, off_s, down_s),
        )
    ]


def _pushed(trial: Trial, off_s: float, down_s: float) -> bool:
    knee = trial.angle("knee_flexion", SIDES[0])
    return knee.peak(2 * off_s - down_s, off_s).value - knee.peak(off_s, down_s, -1).value > _LEAST_BEND_DEG


def _stepping(trial: Trial) -> Array:
    stepping = np.zeros(len(trial.time_s), bool)
    for first, second in pairwise(event.time_s for event in trial.footfalls if event.type == "touchdown"):
        stepping[slice(*np.searchsorted(trial.time_s, [first, second]))] = second - first < _SLOWEST_STEP_S
    return stepping


def _touch(dip: Dip, flight: Flight) -> bool:
    slack_s = (flight.landing.time_s - flight.takeoff.time_s) / 2
    return dip.start_s < flight.landing.time_s + slack_s and dip.stop_s > flight.takeoff.time_s - slack_s
