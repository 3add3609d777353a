"""Touchdowns and toe-offs, from the pose alone.

Seen from the centre of mass, a planted foot sweeps backwards at the ground's speed. A contact lasts while the foot
keeps to that speed, so the same rule serves a track, a treadmill, a slope and cameras that are not placed in the world.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.skeleton import SIDES
from kinefuse.core.sports.result import Event
from kinefuse.core.sports.step_detection import Sweep, feet_from_centre, find_bouts, is_walk
from kinefuse.core.sports.trial import GRAVITY, Trial, crossings

_SPEED_SHARES = np.array([0.22, 0.13, 0.32])
"""A foot's speed over the ground as a share of the athlete's: along and down at touchdown, and at toe-off."""
_NOISE_M_S = 0.4
"""The speed that the keypoints' noise gives to a foot at rest."""
_AIRBORNE_M = ([0.02, 0.06], [0.09, 0.055])
"""For each gain in speed, how high a foot can be and have landed. In a start it matches the ground's speed early."""
_FEET_APART = 0.42
"""In leg lengths, before a touchdown and after a toe-off. Feet side by side, or in the blocks, are closer."""
_SHORTEST_CONTACT = ([1.0, 3.0, 8.0], [0.3, 0.55, 0.85])
"""At each speed, the fewest leg lengths that a runner covers on one foot."""
_FROM_REST = 0.5
"""A first sweep slower than this share of the second is the push out of the blocks."""
_LOOSENINGS = (1.0, 1.3, 1.65, 2.1, 2.6)


@dataclass(frozen=True)
class Contact:
    sweep: Sweep
    touchdown: Event | None
    toe_off: Event | None


@dataclass(frozen=True)
class _Foot:
    """A foot's velocity around one sweep, from frame to frame: a contact may last only three."""

    sweep: Sweep
    time_s: Array
    velocity_m_s: Array
    """(N, ankle/heel/toe, forward/up)"""
    core: Array
    clearance_m: Array
    """Of the heel or toe, whichever is lower, over where it is in mid-stance."""
    lead_m: Array
    """How far it is ahead of the other foot."""


def find_contacts(trial: Trial) -> list[Contact]:
    """In time order. A contact at the edge of the footage may lack one end."""
    feet = feet_from_centre(trial)
    bouts = find_bouts(trial, feet)
    # The body's own bounce moves the feet too. It follows from the flight times, so those are found roughly first.
    steadied = feet * [1, 0.5]
    for _ in range(3):
        timed = [_time_bout(trial, steadied, bout) for bout in bouts]
        contacts = [each for bout in timed if sum(bool(each.touchdown) for each in bout) > 1 for each in bout]
        steadied = feet + _bounce(trial.time_s, contacts)[:, None, None, None] * [0, 1]
    return [contact for contact in contacts if contact.touchdown or contact.toe_off]


def _time_bout(trial: Trial, feet: Array, bout: list[Sweep]) -> list[Contact]:
    walking = is_walk(trial, feet, bout)
    each = [_foot(trial, feet, sweep, walking) for sweep in bout]
    grounds = np.array([_ground(foot) for foot in each])
    if len(bout) > 2 and grounds[0, 0] > _FROM_REST * grounds[1, 0]:
        bout, each, grounds = bout[1:], each[1:], grounds[1:]
    # The neighbours outvote a ground speed that a stray keypoint gave, and leave a steady acceleration as it is.
    grounds[1:-1] = np.median([grounds[:-2], grounds[1:-1], grounds[2:]], axis=0)
    speeds = np.abs(grounds[:, 0]).clip(0.1)
    gains = np.gradient(np.log(speeds))
    shortest_s = trial.leg_m * np.interp(speeds, *_SHORTEST_CONTACT) / speeds
    if walking:  # One foot stays down until the other has landed.
        shortest_s[:] = np.percentile(np.diff([sweep.core.start for sweep in bout]), 25) / trial.motion.rate_hz
    return [_contact(trial, *step) for step in zip(each, grounds, gains.clip(0, 0.12), shortest_s, strict=True)]


def _foot(trial: Trial, feet: Array, sweep: Sweep, walking: bool) -> _Foot:
    time, own, other = trial.time_s[sweep.window], feet[sweep.window, sweep.side], feet[sweep.window, 1 - sweep.side]
    velocity = np.diff(smooth(own, trial.rows(0.03 * sweep.duration_s)), axis=0) * trial.motion.rate_hz
    core = np.unique((np.arange(sweep.core.start - 1, sweep.core.stop) - sweep.window.start).clip(0, len(velocity) - 1))
    lowest = (own[1:] + own[:-1])[:, 1:, 1].min(1) / 2
    # A walker vaults over the leg, which from the centre of mass looks like the planted foot rising.
    clearance = np.zeros(len(lowest)) if walking else lowest - lowest[core].min()
    lead = (own - other)[..., 0].mean(1)
    return _Foot(sweep, (time[1:] + time[:-1]) / 2, velocity, core, clearance, lead)


def _ground(foot: _Foot) -> Array:
    """The ground's velocity: the one that the toe keeps to for longest."""
    toe = foot.velocity_m_s[:, 2]
    apart = np.linalg.norm(toe[foot.core, None] - toe, axis=-1)
    agreement = (1 - apart / np.hypot(_SPEED_SHARES[0] * foot.sweep.speed_m_s, _NOISE_M_S)).clip(0)
    # A foot in the air may hold a speed too, but is seldom going backwards as fast as the ground.
    weights = agreement[np.argmax(agreement.sum(1) * toe[foot.core, 0] ** 2)]
    ground: Array = np.average(toe, axis=0, weights=weights)
    return ground


def _contact(trial: Trial, foot: _Foot, ground_m_s: Array, gain: float, shortest_s: float) -> Contact:
    """`gain` is the share by which the speed grows with each step."""
    velocity, speed = foot.velocity_m_s - ground_m_s, -ground_m_s[0]
    along_limit, down_limit, leaving_limit = np.hypot(_SPEED_SHARES * speed, _NOISE_M_S)
    # Heel or toe, whichever lands first, stops falling while the other goes on down.
    landing = np.hypot(velocity[..., 0].mean(1) / along_limit, np.abs(velocity[:, 1:, 1]).min(1) / down_limit)
    airborne = foot.clearance_m / np.interp(gain, *_AIRBORNE_M)
    landing = np.maximum(landing, airborne)
    leaving = np.linalg.norm(velocity[:, 2], axis=-1) / leaving_limit
    moving = np.maximum(leaving, airborne)[foot.core]
    still = foot.core[moving <= max(moving.min(), 0.7)]
    middle = still[len(still) // 2]
    landing[middle] = leaving[middle] = min(leaving[middle], 0.7)
    halves = (foot.time_s[middle::-1], landing[middle::-1]), (foot.time_s[middle:], leaving[middle:])

    def ends(loosening: float) -> Array:
        return np.array([_departure(time, speeds / loosening) for time, speeds in halves])

    # Blur and smoothing round off a short contact. The limits then give way until its length is a possible one.
    loosening = next((each for each in _LOOSENINGS if not np.ptp(ends(each)) < shortest_s), _LOOSENINGS[-1])
    at = ends(loosening)
    if np.ptp(at) < 0.6 * shortest_s or _starts_at_rest(foot, middle, speed):
        return Contact(foot.sweep, None, None)
    # A sharp change of speed is timed well, and a slow or wavering one badly.
    sooner, later = (np.where(np.isfinite(found), found, at) for found in (ends(0.75), ends(1.3 * loosening)))
    method_s = (0.04 if trial.feet_seen else 0.07) * foot.sweep.duration_s
    bands = np.hypot(np.abs(later - sooner) / 2, method_s * loosening)
    # An accelerating athlete's foot comes in low and already at the ground's speed, which hides the moment.
    bands = np.hypot(bands, gain * np.array([0.3, 0.1]))
    apart = foot.lead_m.max(), -foot.lead_m.min()
    touchdown, toe_off = (
        trial.event(kind, SIDES[foot.sweep.side], at[end], bands[end])
        if np.isfinite(at[end]) and halves[end][1].max() > 1.4 and apart[end] > _FEET_APART * trial.leg_m
        else None
        for end, kind in enumerate(("touchdown", "toe_off"))
    )
    return Contact(foot.sweep, touchdown, toe_off)


def _starts_at_rest(foot: _Foot, middle: int, speed_m_s: float) -> bool:
    """A push from standing or from the blocks has no steady ground speed to be timed against."""
    swung = foot.velocity_m_s[: middle + 1, :, 0].mean(1).max() > max(0.15 * speed_m_s, _NOISE_M_S)
    return bool(not swung and foot.time_s[middle] - foot.time_s[0] > 0.8 * foot.sweep.duration_s)


def _departure(time_s: Array, speed: Array) -> float:
    """When a speed passes 1 for good: with the most of the slow before it and of the fast after it."""
    row = int(np.argmax(np.cumsum((1 - speed).clip(-2))))
    found = crossings(time_s[row : row + 2], speed[row : row + 2] - 1)
    return float(found[0]) if len(found) else np.nan


def _bounce(time_s: Array, contacts: list[Contact]) -> Array:
    """The centre of mass's rise and fall: free flight, and a half-sine force on the ground."""
    speed = np.zeros(len(time_s))
    flights = [(a.toe_off.time_s, b.touchdown.time_s) for a, b in pairwise(contacts) if a.toe_off and b.touchdown]
    stances = [(c.touchdown.time_s, c.toe_off.time_s) for c in contacts if c.touchdown and c.toe_off]
    flights = [(off, down) for off, down in flights if 0 < down - off < 0.25]
    lengths = {edge: down - off for off, down in flights for edge in (off, down)}
    for off, down in flights:
        during = slice(*np.searchsorted(time_s, [off, down]))
        speed[during] = GRAVITY * ((off + down) / 2 - time_s[during])
    for down, off in stances:
        beside = [lengths[edge] for edge in (down, off) if edge in lengths]
        during = slice(*np.searchsorted(time_s, [down, off]))
        if beside:
            share, flight = (time_s[during] - down) / (off - down), np.mean(beside)
            pushed = (off - down + flight) * (1 - np.cos(np.pi * share)) / 2
            speed[during] = GRAVITY * (pushed - flight / 2 - share * (off - down))
    height: Array = (np.cumsum(speed) - speed / 2) * (time_s[1] - time_s[0])
    return height
