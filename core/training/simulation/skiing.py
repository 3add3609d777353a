"""Generated carved turns down a slope that falls along +X.

The body's lean drives the path, as the balance of a carved turn demands. Both skis stay on the snow, and the boots
hold each shank at a nearly constant angle to its ski.
"""

from dataclasses import dataclass

import numpy as np
from scipy.integrate import cumulative_trapezoid
from scipy.interpolate import PchipInterpolator

from kinefuse.core.common.arrays import Array, dot, unit
from kinefuse.core.training.simulation.body import (
    LEFTWARD,
    Arms,
    Body,
    Legs,
    Trunk,
    assemble,
    random_body,
    reach_legs,
    turned,
    wander,
)
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.world.gravity import GRAVITY_M_S2


@dataclass(frozen=True)
class _Turns:
    switches: tuple[tuple[str, str, float], ...]
    phase: Array
    """Radians; the sine is positive in a left turn."""
    lean_deg: Array
    """Positive to the left."""
    speed_m_s: float


def ski(rng: np.random.Generator, *, duration_s: float = 6.0, rate_hz: float = 60.0, tuck: bool = False) -> Clip:
    """Each `turn_switch` event has the side of the turn that it begins."""
    body = random_body(rng)
    time = np.arange(round(duration_s * rate_hz)) / rate_hz
    turns = _turns(rng, time, tuck)
    slope = rng.uniform(6, 14) if tuck else rng.uniform(10, 26)
    world_from_snow = turned("y", slope)
    world_from_track, track_m = _track(time, turns, world_from_snow)
    normal = world_from_snow[:, 2]
    world_from_lean = _leaning(world_from_track[..., 0], turns.lean_deg)
    trunk = _trunk(rng, body, time, turns, world_from_lean, track_m, normal, tuck)
    boot_deg = rng.uniform(14, 22) + 6 * tuck
    legs = _legs(rng, body, turns, trunk, world_from_lean, normal, boot_deg)
    joints = assemble(body, trunk, legs, legs.world_from_shank @ turned("y", -boot_deg), _arms(rng, time, turns, tuck))
    return Clip(rate_hz, joints, trunk.world_from_pelvis, body.height, turns.switches)


def _turns(rng: np.random.Generator, time_s: Array, tuck: bool) -> _Turns:
    length = 1.0 if tuck else rng.random()  # 0 is slalom and 1 is giant slalom.
    typical_s = (0.8 + 0.85 * length) * (1.4 if tuck else 1)
    count = int(time_s[-1] / (0.85 * typical_s)) + 4
    switches = np.cumsum(typical_s * rng.uniform(0.88, 1.12, count)) - typical_s * rng.uniform(1.2, 2.1)
    first = int(rng.integers(2))
    phase = PchipInterpolator(switches, np.pi * (np.arange(count) + first))(time_s)
    deepest = rng.uniform(8, 25) if tuck else rng.uniform(30, 52 + 10 * length)
    depth = deepest * (1 + wander(rng, time_s, 0.04, 0.3) + rng.uniform(-0.04, 0.04) * np.sin(phase))
    lean = depth * np.sin(phase) * (1 + 0.15 * np.cos(phase) ** 2)
    events = tuple(
        ("turn_switch", "lr"[(index + first) % 2], float(at))
        for index, at in enumerate(switches)
        if 0 <= at <= time_s[-1]
    )
    return _Turns(events, phase, lean, (10 + 8 * length + 6 * tuck) * rng.uniform(0.85, 1.15))


def _track(time_s: Array, turns: _Turns, world_from_snow: Array) -> tuple[Array, Array]:
    """The heading on the snow, and the path of the point on the snow under the pelvis."""
    heading = cumulative_trapezoid(
        GRAVITY_M_S2 * np.tan(np.radians(turns.lean_deg)) / turns.speed_m_s, time_s, initial=0
    )
    world_from_track = world_from_snow @ turned("z", np.degrees(heading - heading.mean()))
    return world_from_track, cumulative_trapezoid(turns.speed_m_s * world_from_track[..., 0], time_s, axis=0, initial=0)


def _leaning(forward: Array, lean_deg: Array) -> Array:
    """The frame that points along the skis and leans from the vertical."""
    left = unit(np.cross([0.0, 0.0, 1.0], forward))
    frame: Array = np.stack([forward, left, np.cross(forward, left)], -1) @ turned("x", -lean_deg)
    return frame


def _trunk(
    rng: np.random.Generator,
    body: Body,
    time_s: Array,
    turns: _Turns,
    world_from_lean: Array,
    track_m: Array,
    normal: Array,
    tuck: bool,
) -> Trunk:
    lean, loaded = turns.lean_deg, np.sin(turns.phase) ** 2
    # Some skiers rise between turns and some pull their legs up under them.
    at_switch, at_apex = (rng.uniform(0.5, 0.62),) * 2 if tuck else (rng.uniform(0.64, 0.9), rng.uniform(0.72, 0.8))
    length = body.leg * (at_switch + (at_apex - at_switch) * loaded + wander(rng, time_s, 0.012))
    height = body.ankle_height + length * dot(world_from_lean[..., 2], normal)
    bend = (rng.uniform(68, 85) if tuck else rng.uniform(18, 42)) + 6 * loaded + wander(rng, time_s, 3)
    angulation = rng.uniform(0.3, 0.6) * lean
    counter = -rng.uniform(0.1, 0.45) * np.abs(lean).max() * np.sin(turns.phase - rng.uniform(0.2, 0.9))
    return Trunk(
        track_m + height[:, None] * normal,
        world_from_lean @ turned("xzy", 0.55 * angulation, 0.5 * counter, rng.uniform(0.4, 0.65) * bend),
        world_from_lean @ turned("xzy", angulation, counter, bend),
        world_from_lean @ turned("xzy", 0.75 * lean, wander(rng, time_s, 6), 0.3 * bend),
    )


def _legs(
    rng: np.random.Generator,
    body: Body,
    turns: _Turns,
    trunk: Trunk,
    world_from_lean: Array,
    normal: Array,
    boot_deg: float,
) -> Legs:
    hips, forward, up = trunk.hips(body), world_from_lean[:, None, :, 0], world_from_lean[..., 2]
    between = trunk.pelvis_m - up * ((trunk.pelvis_m @ normal - body.ankle_height) / (up @ normal))[:, None]
    stance = rng.uniform(0.18, 0.3) + rng.uniform(0.15, 0.3) * np.sin(np.radians(turns.lean_deg)) ** 2
    ankles = between[:, None] + np.cross(normal, forward) * (stance[:, None] * LEFTWARD / 2)[..., None]
    ankles -= forward * dot(ankles - hips, forward)[..., None]
    # The boot sets the shank's angle, so the further a leg is folded, the further its ski leads.
    shank = body.shank * np.exp(1j * np.radians(boot_deg))
    thigh_down = (np.linalg.norm(ankles - hips, axis=-1) - shank.real).clip(-0.5 * body.thigh, 0.98 * body.thigh)
    ankles += forward * (np.sqrt(body.thigh**2 - thigh_down**2) - shank.imag)[..., None]
    knees_in = np.radians(rng.uniform(0.05, 0.3) * turns.lean_deg)[:, None, None]
    return reach_legs(body, hips, ankles, unit(np.cross(hips - ankles, forward)) - np.tan(knees_in) * forward)


def _arms(rng: np.random.Generator, time_s: Array, turns: _Turns, tuck: bool) -> Arms:
    def loose(size: float) -> Array:
        return np.stack([wander(rng, time_s, size, 0.8) for _ in range(2)], 1)

    if tuck:
        return Arms(rng.uniform(65, 95) + loose(3), rng.uniform(0, 10), rng.uniform(10, 25), rng.uniform(85, 120))
    outside = -np.sin(turns.phase)[:, None] * LEFTWARD
    return Arms(
        flexion=rng.uniform(25, 60) + rng.uniform(0, 20) * outside + loose(10),
        abduction=rng.uniform(22, 48) + rng.uniform(-15, 12) * outside + loose(8),
        inward_rotation=rng.uniform(0, 30) + loose(10),
        elbow_flexion=rng.uniform(40, 75) + rng.uniform(0, 18) * outside + loose(9),
    )
