"""Touchdowns and toe-offs, from the pose alone.

Seen from the centre of mass, a planted foot sweeps backwards at the ground's speed. A contact lasts while the foot
keeps to that speed, so the same rule serves a track, a treadmill, a slope and cameras that are not placed in the world.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from kinefuse.core.arrays import Array, dot, smooth
from kinefuse.core.skeleton import ANKLES, HEELS, SIDES, TOES
from kinefuse.core.sports.result import Event
from kinefuse.core.sports.trial import GRAVITY, Trial, crossings, turning_points

# Distances are in leg lengths.
_SWING = 0.2
_SHORTEST_SWEEP = 0.42
_FEET_APART = 0.38
"""At a touchdown or toe-off. Feet that stand side by side, or in the blocks, are closer."""
_CORE = (0.3, 0.62)
"""The part of a backward sweep during which the foot is on the ground in every gait."""
_LANDING_SPEED, _LEAVING_SPEED = 0.22, 0.25
"""A foot's speed over the ground at touchdown and toe-off, as a share of the athlete's."""
_SLOWEST_M_S = 0.45
"""Below this, a foot's speed cannot be told from the keypoints' noise."""


@dataclass(frozen=True)
class Contact:
    side: int
    core: slice
    window: slice
    """The rows in which its ends are looked for."""
    speed_m_s: float
    """Of the centre of mass over the planted foot."""
    sweep_s: float
    touchdown: Event | None = None
    toe_off: Event | None = None


def find_contacts(trial: Trial) -> list[Contact]:
    """In time order. A contact at the edge of the footage may lack one end."""
    feet = _feet(trial)
    contacts = []
    for stretch in trial.stretches:
        sweeps = [contact for side in (0, 1) for contact in _sweeps(trial, feet, stretch, side)]
        contacts += _alternating(trial, sorted(sweeps, key=lambda contact: contact.core.start))
    # The body's own bounce moves the feet too. It follows from the flight times, so a first pass finds those.
    rough = [_timed(trial, feet, contact) for contact in contacts]
    feet[..., 1] += _bounce(trial.time_s, rough)[:, None, None]
    timed = [_timed(trial, feet, contact) for contact in contacts]
    return [contact for contact in timed if contact.touchdown or contact.toe_off]


def _feet(trial: Trial) -> Array:
    """(T, side, ankle/heel/toe, forward/up) from the centre of mass."""
    feet = trial.joints_m[:, np.transpose([ANKLES, HEELS, TOES])] - trial.centre_m[:, None, None]
    return np.stack([dot(feet, trial.facing[:, None, None]), feet[..., 2]], -1)


def _sweeps(trial: Trial, feet: Array, stretch: slice, side: int) -> list[Contact]:
    ahead = smooth(feet[stretch, side, :, 0].mean(1), trial.rows(0.01)) / trial.leg_m
    falls = [(a, b) for a, b in pairwise(turning_points(ahead, _SWING)) if ahead[a] > ahead[b]]
    sweeps = []
    for first, last in falls:
        # Where the footage cuts a sweep short, the other sweeps say how far it would have gone.
        front = ahead[first] if first > 1 else np.percentile(feet[stretch, :, :, 0].mean(2), 97) / trial.leg_m
        back = ahead[last] if last < len(ahead) - 2 else np.percentile(feet[stretch, :, :, 0].mean(2), 3) / trial.leg_m
        travel = max(front, ahead[first]) - min(back, ahead[last])
        done = (max(front, ahead[first]) - ahead[first : last + 1]) / travel
        begins, ends = (stretch.start + first + int(np.sum(done < share)) for share in _CORE)
        if travel < _SHORTEST_SWEEP or ends == begins:
            continue
        core = slice(begins, min(max(ends, begins + 2), stretch.stop))
        around = slice(max(core.start - 1, stretch.start), min(core.stop + 1, stretch.stop))
        own, other = (np.polyfit(trial.time_s[around], feet[around, s, :, 0].mean(1), 1)[0] for s in (side, 1 - side))
        own_height, other_height = (feet[core, s, 1:, 1].min(1).mean() / trial.leg_m for s in (side, 1 - side))
        if own < 0 and other > -0.3 * own and own_height < min(other_height + 0.08, -0.55):
            sweep_s = float(travel * trial.leg_m / -own)
            reach = round(trial.rows(0.25 * sweep_s)) + 1
            window = slice(stretch.start + max(first - reach, 0), min(stretch.start + last + reach + 1, stretch.stop))
            sweeps.append(Contact(side, core, window, float(-own), sweep_s))
    return sweeps


def _alternating(trial: Trial, sweeps: list[Contact]) -> list[Contact]:
    """A lone sweep is a shift of balance or a lunge; a step has one of the other foot before or after it."""

    def linked(earlier: Contact, later: Contact) -> bool:
        apart = later.core.start - earlier.core.start
        return earlier.side != later.side and apart < trial.rows(2 * max(earlier.sweep_s, later.sweep_s))

    links = [False, *(linked(*pair) for pair in pairwise(sweeps)), False]
    return [sweep for row, sweep in enumerate(sweeps) if links[row] or links[row + 1]]


def _timed(trial: Trial, feet: Array, contact: Contact) -> Contact:
    time, own = trial.time_s[contact.window], feet[contact.window, contact.side]
    core = slice(contact.core.start - contact.window.start, contact.core.stop - contact.window.start)
    velocity = np.gradient(smooth(own, trial.rows(0.025 * contact.sweep_s)), time, axis=0)
    velocity -= np.median(velocity[core, 2], axis=0)
    # Heel or toe, whichever lands first, stops falling while the other goes on down.
    landing = np.hypot(velocity[..., 0].mean(1), np.abs(velocity[:, 1:, 1]).min(1))
    leaving = np.linalg.norm(velocity[:, 2], axis=-1)
    middle = (core.start + core.stop - 1) // 2
    return replace(
        contact,
        touchdown=_end(trial, feet, contact, "touchdown", time[middle::-1], landing[middle::-1], _LANDING_SPEED),
        toe_off=_end(trial, feet, contact, "toe_off", time[middle:], leaving[middle:], _LEAVING_SPEED),
    )


def _end(
    trial: Trial, feet: Array, contact: Contact, kind: str, time_s: Array, speed_m_s: Array, share: float
) -> Event | None:
    """Where the foot gets under way for good, going outwards from mid-stance."""
    limit = max(share * contact.speed_m_s, _SLOWEST_M_S)
    free = np.flatnonzero(speed_m_s > 2.2 * limit)
    if not len(free) and speed_m_s[-1] < 1.5 * limit:
        return None
    stop = free[0] + 1 if len(free) else len(time_s)
    found = crossings(time_s[:stop], speed_m_s[:stop] - limit)
    if not len(found):
        return None
    at = float(found[-1])
    lead = np.interp(at, trial.time_s, (feet[:, contact.side, :, 0] - feet[:, 1 - contact.side, :, 0]).mean(1))
    if (lead if kind == "touchdown" else -lead) < _FEET_APART * trial.leg_m:
        return None
    # A sharp change of speed is timed well and a slow or wavering one badly.
    sooner, later = (crossings(time_s[:stop], speed_m_s[:stop] - factor * limit) for factor in (0.7, 1.3))
    vague_s = np.ptp([at, *sooner[-1:], *later[-1:]]) / 2
    method_s = (0.025 if trial.feet_seen else 0.06) * contact.sweep_s
    return trial.event(kind, SIDES[contact.side], at, float(np.hypot(vague_s, method_s)))


def _bounce(time_s: Array, contacts: list[Contact]) -> Array:
    """The centre of mass's rise and fall: free flight, and a half-sine force on the ground."""
    speed = np.zeros(len(time_s))
    flights = [(a.toe_off.time_s, b.touchdown.time_s) for a, b in pairwise(contacts) if a.toe_off and b.touchdown]
    stances = [(c.touchdown.time_s, c.toe_off.time_s) for c in contacts if c.touchdown and c.toe_off]
    flights = [(off, down) for off, down in flights if 0 < down - off < 0.25]
    for off, down in flights:
        during = (time_s >= off) & (time_s <= down)
        speed[during] = GRAVITY * ((off + down) / 2 - time_s[during])
    for down, off in stances:
        beside = [stop - start for start, stop in flights if down == stop or off == start]
        during = (time_s > down) & (time_s < off)
        if beside:
            share, flight = (time_s[during] - down) / (off - down), np.mean(beside)
            pushed = (off - down + flight) * (1 - np.cos(np.pi * share)) / 2
            speed[during] = GRAVITY * (pushed - flight / 2 - share * (off - down))
    height: Array = (np.cumsum(speed) - speed / 2) * (time_s[1] - time_s[0])
    return height
