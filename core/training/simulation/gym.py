"""Generated squats, countermovement jumps and drop jumps, on the spot and facing +X."""

from dataclasses import replace

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from kinefuse.core.common.arrays import Array, smooth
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

_POINTED_DEG = 42.0
"""The foot's pitch in the air."""


def squats(rng: np.random.Generator, *, repetitions: int = 3, rate_hz: float = 60.0) -> Clip:
    """Each repetition has a `bottom` event."""
    body = random_body(rng)
    depth, pace = body.leg * rng.uniform(0.3, 0.56), rng.uniform(0.7, 1.4)
    knots, events = [(0.0, 0.0, 0.0), (rng.uniform(0.4, 0.8), 0.0, 0.0)], []
    for _ in range(repetitions):
        bottom_s = knots[-1][0] + pace * rng.uniform(0.9, 1.2)
        up_s = bottom_s + pace * rng.uniform(0.7, 1.0)
        knots += [(bottom_s, -depth * rng.uniform(0.93, 1.05), 0), (up_s, 0, 0), (up_s + rng.uniform(0.2, 0.7), 0, 0)]
        events.append(("bottom", "", bottom_s))
    rise = _rise(knots, rate_hz)
    held, lifted = rng.uniform(0, 70), rng.uniform(0, 70)
    arms = Arms((held - lifted * rise / depth)[:, None], rng.uniform(5, 35), rng.uniform(0, 50), rng.uniform(5, 130))
    return _on_the_spot(rng, body, rise, arms, rate_hz, events)


def jumps(rng: np.random.Generator, *, repetitions: int = 3, rate_hz: float = 60.0) -> Clip:
    """Each repetition has a `takeoff` and a `landing` event; the pelvis is in free flight between them."""
    body = random_body(rng)
    height, tiptoe = rng.uniform(0.18, 0.55), _tiptoe_m(body)
    knots, events = [(0.0, 0.0, 0.0), (rng.uniform(0.4, 0.8), 0.0, 0.0)], []
    for _ in range(repetitions):
        speed, dip = np.sqrt(2 * GRAVITY_M_S2 * height * rng.uniform(0.9, 1.1)), body.leg * rng.uniform(0.25, 0.4)
        bottom_s = knots[-1][0] + rng.uniform(0.45, 0.65)
        off_s = bottom_s + 1.9 * (dip + tiptoe) / speed
        down_s = off_s + 2 * speed / GRAVITY_M_S2
        caught_s = down_s + 2.1 * (0.8 * dip + tiptoe) / speed
        knots += [(bottom_s, -dip, 0), (off_s, tiptoe, speed), (down_s, tiptoe, -speed), (caught_s, -0.8 * dip, 0)]
        knots += [(caught_s + 0.6, 0, 0), (caught_s + rng.uniform(0.9, 1.4), 0, 0)]
        events += [("takeoff", "", float(off_s)), ("landing", "", float(down_s))]
    rise = _rise(knots, rate_hz)
    swing = rng.uniform(0, 1) * 110 * np.tanh(smooth(rise, 0.06 * rate_hz) / 0.4)
    arms = Arms(10 + swing[:, None], rng.uniform(8, 25), rng.uniform(0, 30), rng.uniform(15, 70))
    return _on_the_spot(rng, body, rise, arms, rate_hz, events)


def drop_jump(rng: np.random.Generator, *, rate_hz: float = 60.0) -> Clip:
    """From standing on a box: a `landing` from the fall, and the rebound's `takeoff` and `landing`."""
    body = random_body(rng)
    box, height, tiptoe = rng.uniform(0.25, 0.5), rng.uniform(0.2, 0.45), _tiptoe_m(body)
    falls, leaves = np.sqrt(2 * GRAVITY_M_S2 * np.array([box, height]))
    dip, step_s = body.leg * rng.uniform(0.08, 0.3), rng.uniform(0.7, 1.0)
    down_s = step_s + falls / GRAVITY_M_S2
    bottom_s = down_s + 1.9 * (dip + tiptoe) / falls
    off_s = bottom_s + 1.9 * (dip + tiptoe) / leaves
    again_s = off_s + 2 * leaves / GRAVITY_M_S2
    caught_s = again_s + 2.1 * (dip + tiptoe) / leaves
    knots = [(0, box, 0), (step_s - 0.4, box, 0), (step_s, box + tiptoe, 0), (down_s, tiptoe, -falls)]
    knots += [(bottom_s, -dip, 0), (off_s, tiptoe, leaves), (again_s, tiptoe, -leaves), (caught_s, -dip, 0)]
    rise = _rise([*knots, (caught_s + 0.6, 0, 0), (caught_s + 0.9, 0, 0)], rate_hz)
    raised = box * (np.arange(len(rise)) / rate_hz < step_s)
    events = [("landing", "", float(down_s)), ("takeoff", "", float(off_s)), ("landing", "", float(again_s))]
    clip = _on_the_spot(rng, body, rise - raised, Arms(np.full((len(rise), 1), 10.0), 25, 20, 80), rate_hz, events)
    return replace(clip, joints_m=clip.joints_m + raised[:, None, None] * [0, 0, 1])


def _rise(knots: list[tuple[float, float, float]], rate_hz: float) -> Array:
    """The pelvis's height over standing, through knots of time, height and speed."""
    time, height, speed = np.array(knots).T
    rise: Array = CubicHermiteSpline(time, height, speed)(np.arange(0, time[-1], 1 / rate_hz))
    return rise


def _tiptoe_m(body: Body) -> float:
    return float(-(turned("y", _POINTED_DEG) @ body.toe)[2] - body.ankle_height)


def _on_the_spot(
    rng: np.random.Generator,
    body: Body,
    rise_m: Array,
    arms: Arms,
    rate_hz: float,
    events: list[tuple[str, str, float]],
) -> Clip:
    time, tiptoe = np.arange(len(rise_m)) / rate_hz, _tiptoe_m(body)
    stance, toe_out = body.hip_width / 2 + rng.uniform(0.02, 0.12), LEFTWARD * rng.uniform(3, 25)
    feet = turned(
        "zy", toe_out, _POINTED_DEG * ease((rise_m + 0.08) / (tiptoe + 0.08))[:, None] * (rise_m.max() > 0.01)
    )
    toes = turned("z", toe_out) @ body.toe + np.outer(LEFTWARD, [0, stance, 0]) + [0, 0, body.ankle_height]
    ankles = toes - feet @ body.toe
    ankles[..., 2] += (rise_m - tiptoe).clip(0)[:, None]
    sunk = np.tanh((-rise_m).clip(0) / (0.3 * body.leg))
    lean = rng.uniform(0, 5) + rng.uniform(25, 48) * sunk + wander(rng, time, 1)
    standing = body.ankle_height + np.sqrt(body.reach(8) ** 2 - (stance - body.hip_width / 2) ** 2)
    back = 0.02 - 0.55 * body.trunk * np.sin(np.radians(lean))
    trunk = Trunk(
        np.stack([back, wander(rng, time, 0.006), standing + rise_m], 1),
        turned("zy", wander(rng, time, 1.5), rng.uniform(0.5, 0.8) * lean),
        turned("zy", wander(rng, time, 2), lean),
        turned("zy", wander(rng, time, 4), 0.4 * lean),
    )
    legs = reach_legs(body, trunk.hips(body), ankles, turned("z", toe_out * rng.uniform(0.4, 1.1))[..., 1])
    return Clip(rate_hz, assemble(body, trunk, legs, feet, arms), trunk.world_from_pelvis, body.height, tuple(events))
