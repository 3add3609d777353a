"""Random scenes: what the athlete does, who else is there, and where. The shares are empirical choices."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.interpolate import CubicSpline

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.rotations import about, nearest_rotation
from kinefuse.core.skeleton import ANKLES, FEET, OTHER_SIDE, pelvis
from kinefuse.core.training.rendering.avatar import random_avatar
from kinefuse.core.training.rendering.posing import Actor, perform
from kinefuse.core.training.rendering.scenery import Scenery, random_scenery
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski

KINDS = {
    "run": 0.12,
    "treadmill": 0.05,
    "sprint": 0.14,
    "start": 0.08,
    "ski": 0.14,
    "squat": 0.07,
    "jump": 0.08,
    "captured_walk": 0.13,
    "captured_run": 0.05,
    "captured": 0.14,
}
"""Each kind of motion, and its share of the scenes."""
RUNNING = ("run", "treadmill", "sprint", "start")
RATE_HZ = 240.0
"""Motion is sampled this finely, so that straight lines between its rows serve for any shutter."""
_SPEEDS_M_S = {"captured_walk": (0.7, 2.0), "captured_run": (2.0, np.inf), "captured": (0.0, 0.7)}
_COMPANY = 0.15
_MIRROR = np.array([1, -1, 1])


@dataclass(frozen=True)
class StagedScene:
    kind: str
    actors: tuple[Actor, ...]
    """The athlete, then anybody else."""
    scenery: Scenery
    up: Array
    """The normal of the ground, which passes through the origin."""


def random_kind(rng: np.random.Generator, captured: Sequence[Clip]) -> str:
    """Without captured motion, only generated kinds."""
    kinds = [kind for kind in KINDS if captured or kind not in _SPEEDS_M_S]
    shares = np.array([KINDS[kind] for kind in kinds])
    return kinds[rng.choice(len(kinds), p=shares / shares.sum())]


def random_scene(rng: np.random.Generator, kind: str, duration_s: float, captured: Sequence[Clip]) -> StagedScene:
    """A captured clip may be shorter than `duration_s`."""
    clip = _motion(rng, kind, duration_s, captured)
    actors = [perform(random_avatar(rng, kind == "ski"), clip, rng)]
    if kind != "ski" and rng.random() < _COMPANY:
        actors.append(perform(random_avatar(rng), _bystander(rng, clip), rng))
    return StagedScene(kind, tuple(actors), random_scenery(rng, kind == "ski"), _slope(clip, kind == "ski"))


def _motion(rng: np.random.Generator, kind: str, duration_s: float, captured: Sequence[Clip]) -> Clip:
    if kind in _SPEEDS_M_S:
        return _captured(rng, _SPEEDS_M_S[kind], duration_s, captured)
    if kind == "ski":
        return ski(rng, duration_s=duration_s, rate_hz=RATE_HZ, tuck=rng.random() < 0.12)
    if kind in ("squat", "jump"):
        clip = (squats if kind == "squat" else jumps)(rng, repetitions=2)
        return _excerpt(clip, rng.uniform(0, max(0.5 * (clip.time_s[-1] - duration_s), 0)), duration_s)
    speed = rng.uniform(7, 11.5) if kind in ("sprint", "start") else rng.uniform(2.5, 6)
    on_belt, from_blocks = kind == "treadmill", kind == "start"
    return run(rng, speed_m_s=speed, duration_s=duration_s, rate_hz=RATE_HZ, treadmill=on_belt, start=from_blocks)


def _captured(
    rng: np.random.Generator, speeds_m_s: tuple[float, float], duration_s: float, captured: Sequence[Clip]
) -> Clip:
    """A stretch at such a speed and on the floor, if some tries find one."""
    weights = np.sqrt([len(clip.joints_m) for clip in captured])
    for index in rng.choice(len(captured), 200, p=weights / weights.sum()):
        whole = captured[index]
        start_s = rng.uniform(0, max(whole.time_s[-1] - duration_s, 0))
        joints = whole.joints_m[int(start_s * whole.rate_hz) :][: int(duration_s * whole.rate_hz) + 1]
        seconds, floor = len(joints) / whole.rate_hz, np.percentile(joints[:, FEET, 2].min(1), 25)
        speed = np.linalg.norm(pelvis(joints[-1] - joints[0])[:2]) / seconds
        if speeds_m_s[0] <= speed < speeds_m_s[1] and abs(floor) < 0.08 and seconds > 0.65 * duration_s:
            break
    clip = _excerpt(whole, start_s, duration_s)
    joints, pelvises = clip.joints_m - [*pelvis(joints[0])[:2], floor], clip.world_from_pelvis
    if rng.random() < 0.5:
        joints, pelvises = joints[:, OTHER_SIDE] * _MIRROR, pelvises * np.outer(_MIRROR, _MIRROR)
    return replace(clip, joints_m=joints, world_from_pelvis=pelvises)


def _excerpt(clip: Clip, start_s: float, duration_s: float) -> Clip:
    time = np.arange(start_s, min(start_s + duration_s, clip.time_s[-1]), 1 / RATE_HZ)
    joints, pelvises = (CubicSpline(clip.time_s, rows)(time) for rows in (clip.joints_m, clip.world_from_pelvis))
    events = tuple((kind, side, at - start_s) for kind, side, at in clip.events if time[0] <= at <= time[-1])
    return Clip(RATE_HZ, joints, nearest_rotation(pelvises), clip.height_m, events)


def _bystander(rng: np.random.Generator, athlete: Clip) -> Clip:
    """Somebody who stands near the athlete's path, or squats slowly."""
    clip = squats(rng, repetitions=1, rate_hz=20)
    turn, path = about("z", rng.uniform(0, 2 * np.pi)), pelvis(athlete.joints_m)
    aside = unit(np.cross(path[-1] - path[0] + rng.normal(0, 0.1, 3), [0, 0, 1])) * rng.choice([-1, 1])
    place = path[rng.integers(len(path))] * [1, 1, 0] + rng.uniform(1.3, 3.5) * aside
    return Clip(rng.uniform(2, 8), clip.joints_m @ turn.T + place, turn @ clip.world_from_pelvis, clip.height_m)


def _slope(clip: Clip, sloping: bool) -> Array:
    ankles = clip.joints_m[:, ANKLES].reshape(-1, 3)
    return unit(np.array([-np.polyfit(ankles[:, 0], ankles[:, 2], 1)[0] if sloping else 0, 0, 1]))
