"""Generated running along +X, from a jog to a block start and top speed.

The pelvis bounces as a mass does on a half-sine ground force. A stance leg reaches for its planted foot, and lets go
when it runs out of length. A swing leg follows textbook angles from that toe-off to the next touchdown.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.integrate import cumulative_trapezoid
from scipy.interpolate import CubicSpline, PchipInterpolator

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.skeleton import SIDES
from kinefuse.core.training.simulation.body import (
    LEFTWARD,
    Arms,
    Body,
    Trunk,
    assemble,
    ease,
    random_body,
    reach_legs,
    turned,
    wander,
)
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.world.gravity import GRAVITY_M_S2

_FINE_HZ = 480.0
_MARGIN_S = 1.5
"""Motion is made this far beyond the clip, so that every swing in it has both its ends."""


@dataclass(frozen=True)
class _Style:
    effort: float
    """0 is a jog and 1 is top speed."""
    strike_pitch: float
    """Degrees toes-down at touchdown; negative is a heel strike."""
    off_pitch: float
    strike_knee: float
    off_knee: float
    ankle_ahead_m: float
    flight_s: float
    thigh_peak: float
    knee_peak: float
    track_m: float
    toe_out: float


@dataclass(frozen=True)
class _Course:
    time_s: Array
    x_m: Array
    hip_height_m: Array
    """At touchdown and toe-off."""
    upright: Array
    """0 in the blocks, 1 at full speed."""
    go_s: float


@dataclass(frozen=True)
class _Contact:
    side: int
    down_s: float
    off_s: float
    toe_x_m: float
    pitches: tuple[float, float, float]
    """At touchdown, in mid-stance and at toe-off."""


def run(
    rng: np.random.Generator,
    *,
    speed_m_s: float | None = None,
    duration_s: float = 3.0,
    rate_hz: float = 120.0,
    treadmill: bool = False,
    start: bool = False,
    held_s: float = 0.0,
) -> Clip:
    """With `start`, the athlete leaves the blocks and accelerates towards `speed_m_s`, after `held_s` more in set."""
    body = random_body(rng)
    speed = speed_m_s or rng.uniform(8.0 if start else 2.5, 11.5)
    style = _random_style(rng, body, speed)
    course = _course(rng, body, style, speed, duration_s, start, held_s)
    contacts = _contacts(rng, body, style, course, start)
    swing = _arm_phase(course, contacts)
    trunk = _trunk(rng, style, course, contacts, swing)
    hips = trunk.hips(body)
    aims, pitches = zip(*(_foot(body, style, course, contacts, hips[:, side], side) for side in (0, 1)), strict=True)
    legs = reach_legs(body, hips, np.stack(aims, 1), turned("z", LEFTWARD * style.toe_out / 2)[..., 1])
    feet = turned("zy", LEFTWARD * style.toe_out, np.stack(pitches, 1))
    joints = assemble(body, trunk, legs, feet, _arms(rng, style, course, swing))
    if treadmill:
        joints[..., 0] -= (course.x_m + wander(rng, course.time_s, 0.04, 0.2))[:, None]
    time = np.arange(round(duration_s * rate_hz)) / rate_hz
    events = [
        (kind, SIDES[contact.side], float(at))
        for contact in contacts
        for kind, at in (("touchdown", contact.down_s), ("toe_off", contact.off_s))
        if 0 <= at <= time[-1]
    ]
    return Clip(
        rate_hz,
        CubicSpline(course.time_s, joints)(time),
        CubicSpline(course.time_s, trunk.world_from_pelvis)(time),
        body.height,
        tuple(sorted(events, key=lambda event: event[2])),
    )


def _random_style(rng: np.random.Generator, body: Body, speed_m_s: float) -> _Style:
    effort = float(np.clip((speed_m_s - 2.5) / 8, 0, 1))
    heel_strike = rng.random() > 0.25 + 1.6 * effort
    return _Style(
        effort=effort,
        strike_pitch=rng.uniform(-20, -5) if heel_strike else rng.uniform(5, 12 + 8 * effort),
        off_pitch=rng.uniform(58, 72) + 14 * effort,
        strike_knee=rng.uniform(10, 20) + 9 * effort,
        off_knee=rng.uniform(12, 24),
        ankle_ahead_m=body.leg * (rng.uniform(0.19, 0.26) + 0.05 * effort),
        flight_s=float(np.interp(speed_m_s, [2.5, 4.5, 7, 11.5], [0.075, 0.13, 0.14, 0.122])) * rng.uniform(0.88, 1.1),
        thigh_peak=36 + 37 * effort**0.8 + rng.uniform(-6, 8),
        knee_peak=85 + 51 * effort**0.6 + rng.uniform(-8, 8),
        track_m=rng.uniform(0.02, 0.07),
        toe_out=rng.uniform(0, 12),
    )


def _course(
    rng: np.random.Generator, body: Body, style: _Style, speed_m_s: float, duration_s: float, start: bool, held_s: float
) -> _Course:
    time = np.arange(-_MARGIN_S, duration_s + _MARGIN_S, 1 / _FINE_HZ)
    ankle = _planted_ankle(body, np.array(style.strike_pitch))
    height = ankle[2] + np.sqrt(body.reach(style.strike_knee) ** 2 - style.ankle_ahead_m**2)
    if not start:
        speed = speed_m_s * (1 + wander(rng, time, 0.01, 0.2))
        x = cumulative_trapezoid(speed, time, initial=0)
        return _Course(time, x - np.interp(0, time, x), np.full(len(time), height), np.ones(len(time)), -np.inf)
    go_s = held_s + rng.uniform(0.1, 0.5)
    since = (time - go_s).clip(0)
    speed = speed_m_s * (1 - np.exp(-since / rng.uniform(1.0, 1.3))) * ease(since / 0.15)
    crouch = rng.uniform(0.24, 0.32) * body.leg * (0.6 * (1 - ease(since / 0.5)) + 0.4 * (1 - ease(since / 3)))
    return _Course(time, cumulative_trapezoid(speed, time, initial=0), height - crouch, speed / speed_m_s, go_s)


def _planted_ankle(body: Body, pitch: Array) -> Array:
    """The ankle from where the toe would be with the foot flat: it rocks on the heel or on the toe."""
    pivot = np.where(pitch[..., None] < 0, body.heel, body.toe)
    ankle: Array = pivot - body.toe - np.einsum("...ij,...j->...i", turned("y", pitch), pivot)
    return ankle


def _toe_off_time(body: Body, style: _Style, course: _Course, toe_x_m: float, pitch: float) -> float:
    ankle = _planted_ankle(body, np.array(pitch))
    behind = course.x_m - toe_x_m - ankle[0]
    spent = (behind > 0) & (np.hypot(behind, course.hip_height_m - ankle[2]) > body.reach(style.off_knee))
    return float(course.time_s[spent.argmax() if spent.any() else -1])


def _contacts(rng: np.random.Generator, body: Body, style: _Style, course: _Course, start: bool) -> list[_Contact]:
    side, down_s = int(rng.integers(2)), course.time_s[0] + rng.uniform(0, 0.3)
    contacts = []
    if start:
        front, block = -body.leg * rng.uniform(0.05, 0.18), (50.0, 45.0, style.off_pitch)
        leaves_s = _toe_off_time(body, style, course, front, style.off_pitch)
        contacts = [
            _Contact(side, course.time_s[0], course.go_s + 0.2, front - 0.3 * body.leg, block),
            _Contact(1 - side, course.time_s[0], leaves_s, front, block),
        ]
        down_s = leaves_s + 0.06
    limp = LEFTWARD * rng.normal(0, 0.015)
    while down_s < course.time_s[-1] - 0.4:
        upright = float(np.interp(down_s, course.time_s, course.upright))
        pitch = style.strike_pitch + 35 * (1 - upright)
        ahead = style.ankle_ahead_m - 0.55 * body.leg * (1 - upright) - abs(limp[side] + rng.normal(0, 0.01))
        toe_x = float(np.interp(down_s, course.time_s, course.x_m)) + ahead - _planted_ankle(body, np.array(pitch))[0]
        off_s = max(_toe_off_time(body, style, course, toe_x, style.off_pitch), down_s + 0.055)
        contacts.append(_Contact(side, down_s, off_s, toe_x, (pitch, max(0.4 * pitch, 0), style.off_pitch)))
        side, down_s = 1 - side, off_s + style.flight_s * upright * (1 + limp[side] + rng.normal(0, 0.02))
    return contacts


def _bounce(course: _Course, contacts: list[_Contact]) -> Array:
    """The pelvis's height over its height at touchdown."""
    height = np.zeros(len(course.time_s))
    for contact, following in pairwise(contacts):
        if contact.down_s < course.go_s:
            continue
        stance, step = contact.off_s - contact.down_s, following.down_s - contact.down_s
        during = (course.time_s >= contact.down_s) & (course.time_s < following.down_s)
        t = course.time_s[during] - contact.down_s
        pushed = np.where(t < stance, t - stance / np.pi * np.sin(np.pi * t / stance), 2 * t - stance)
        height[during] = GRAVITY_M_S2 / 2 * (step * pushed - (step - stance) * t - t**2)
    return height


def _arm_phase(course: _Course, contacts: list[_Contact]) -> Array:
    """Radians, with the cosine at 1 when the left leg is furthest back."""
    offs = [contact.off_s for contact in contacts]
    phase: Array = PchipInterpolator(offs, np.pi * (np.arange(len(offs)) + contacts[0].side))(
        (course.time_s - 0.015).clip(offs[0], offs[-1])
    )
    return smooth(phase, 0.02 * _FINE_HZ)


def _trunk(rng: np.random.Generator, style: _Style, course: _Course, contacts: list[_Contact], phase: Array) -> Trunk:
    time, moving = course.time_s, ease((course.time_s - course.go_s) / 0.4)
    lean = rng.uniform(1, 13) + 68 * (1 - course.upright) + rng.uniform(18, 28) * (1 - moving)
    lean += rng.uniform(1, 2.5) * np.sin(2 * phase + np.pi) * moving + wander(rng, time, 1.5)
    back, loaded = np.cos(phase) * moving, -np.sin(phase) * moving
    tilt = 0.75 * lean + rng.uniform(-2, 8) + rng.uniform(2, 4) * np.cos(2 * phase) * moving
    twist = rng.uniform(8, 15) + 6 * style.effort
    sway = rng.uniform(0.004, 0.015) * loaded + wander(rng, time, 0.015, 0.3) * moving
    return Trunk(
        np.stack([course.x_m, sway, smooth(course.hip_height_m + _bounce(course, contacts), 0.004 * _FINE_HZ)], 1),
        turned("yzx", tilt, rng.uniform(3, 9) * back, rng.uniform(3, 7) * loaded),
        turned("yxz", lean, wander(rng, time, 1.5) - rng.uniform(0, 3) * loaded, -twist * back),
        turned("zy", wander(rng, time, 4), rng.uniform(0.6, 1) * lean + rng.uniform(-10, 8)),
    )


def _arms(rng: np.random.Generator, style: _Style, course: _Course, phase: Array) -> Arms:
    forward = np.cos(phase)[:, None] * LEFTWARD
    moving = ease((course.time_s - course.go_s) / 0.3)[:, None]
    reach = (20 + 40 * style.effort) * rng.uniform(0.8, 1.2) * rng.uniform(0.92, 1.08, 2)
    flexion = rng.uniform(-22, -10) + reach * forward * (1 + 0.5 * (1 - course.upright[:, None]))
    elbow = (
        rng.uniform(88, 108)
        - 14 * style.effort
        + (10 + 25 * style.effort) * rng.uniform(0.7, 1.2) * forward
        + 8 * style.effort * np.cos(2 * phase)[:, None]
    )
    return Arms(
        flexion=moving * flexion + (1 - moving) * 95,
        abduction=rng.uniform(8, 22, 2) - 5 * forward * moving,
        inward_rotation=rng.uniform(10, 35) - 8 * style.effort + 8 * forward,
        elbow_flexion=moving * elbow + (1 - moving) * 8,
    )


def _foot(
    body: Body, style: _Style, course: _Course, contacts: list[_Contact], hip_m: Array, side: int
) -> tuple[Array, Array]:
    """One ankle's path and its foot's pitch."""
    time = course.time_s
    ankle, pitch = hip_m - [0, 0, 0.9 * body.leg], np.zeros(len(time))
    own = [contact for contact in contacts if contact.side == side]
    heading = turned("z", LEFTWARD[side] * style.toe_out)
    for contact in own:
        during = (time >= contact.down_s) & (time <= contact.off_s)
        begins_s = max(contact.down_s, course.go_s)
        share = ((time[during] - begins_s) / (contact.off_s - begins_s)).clip(0)
        down, flat, off = contact.pitches
        pitch[during] = flat + (down - flat) * (1 - share / 0.3).clip(0) ** 2
        pitch[during] += (off - flat) * ((share - 0.35) / 0.65).clip(0) ** 2.2
        toe = np.array([contact.toe_x_m, LEFTWARD[side] * (style.track_m + 0.02), 0])
        ankle[during] = toe + _planted_ankle(body, pitch[during]) @ heading.T
    for contact, following in pairwise(own):
        swing = slice(np.searchsorted(time, contact.off_s, "right") - 1, np.searchsorted(time, following.down_s) + 1)
        upright = float(course.upright[swing].mean())
        ankle[swing], pitch[swing] = _swing(body, style, upright, hip_m[swing], ankle[swing], pitch[swing])
    return smooth(ankle, 0.003 * _FINE_HZ), smooth(pitch, 0.003 * _FINE_HZ)


def _swing(
    body: Body, style: _Style, upright: float, hip_m: Array, ankle_m: Array, pitch: Array
) -> tuple[Array, Array]:
    """The ankle's path and the foot's pitch between their first and last rows."""
    ends, share = [0, -1], np.linspace(0, 1, len(hip_m))
    legs = reach_legs(body, hip_m[ends], ankle_m[ends], np.array([0.0, 1.0, 0.0]))
    thighs, shanks = _ahead_deg(legs.knees_m - hip_m[ends]), _ahead_deg(legs.ankles_m - legs.knees_m)
    (knee_off, knee_down), (flex_off, flex_down) = thighs - shanks, -pitch[ends] - shanks
    high, folded = max(style.thigh_peak, thighs[1] + 6), style.knee_peak - 35 * (1 - upright)
    thigh = CubicSpline(
        [0, 0.07, 0.4, 0.7, 1],
        [thighs[0], thighs[0] - 2, 0.42 * high + 0.58 * thighs[0], high, thighs[1]],
        bc_type="natural",
    )(share)
    knee = CubicSpline(
        [0, 0.12, 0.45, 0.7, 0.92, 1],
        [knee_off, 0.72 * knee_off + 0.28 * folded - 4, folded, 0.66 * folded, knee_down + 4, knee_down],
        bc_type="natural",
    )(share)
    flexed = PchipInterpolator([0, 0.1, 0.55, 0.85, 1], [flex_off, flex_off - 5, 0, flex_down + 2, flex_down])(share)
    reach = body.thigh * np.exp(1j * np.radians(thigh)) + body.shank * np.exp(1j * np.radians(thigh - knee))
    path = hip_m + np.stack([reach.imag, np.zeros(len(share)), -reach.real], 1)
    path += np.outer(1 - ease(share * 2), ankle_m[0] - path[0]) + np.outer(ease(share * 2 - 1), ankle_m[-1] - path[-1])
    # At low speed the angles alone would carry the foot past its mark, to claw back over the ground.
    path[:, 0] = 0.2 * path[:, 0] + 0.8 * path[:, 0].clip(*ankle_m[ends, 0])
    pitch = knee - thigh - flexed
    clearance = 0.04 * (1 - np.exp(-np.minimum(share, 1 - share) / 0.06))
    path[:, 2] = np.maximum(path[:, 2], _planted_ankle(body, pitch)[:, 2] + clearance)
    return path, pitch


def _ahead_deg(segment: Array) -> Array:
    angle: Array = np.degrees(np.arctan2(segment[..., 0], -segment[..., 2]))
    return angle
