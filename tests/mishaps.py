"""Simulated takes drawn at random, with what goes wrong in ordinary filming, and their true figures."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np
import tomli_w
from scipy.spatial.transform import Rotation

from kinefuse.core.biomechanics.kinematics import joint_angles
from kinefuse.core.biomechanics.mass import centre_of_mass
from kinefuse.core.common.arrays import dot, unit
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import ANKLES, ELBOWS, NOSE, OTHER_SIDE, SHOULDERS, WRISTS, neck, pelvis
from kinefuse.core.training.simulation.detector import Faults
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take
from kinefuse.core.world.gravity import GRAVITY_M_S2, UP

FILMED_HZ = 240
"""Every view is filmed at this rate, and its file keeps some of the frames."""
SOUND_SHARE, SECOND_MISHAP, ZOOMED_SHARE = 0.4, 0.15, 0.2
RUNS = ("jog", "sprint", "treadmill")
MOVEMENTS = {"jog": 0.25, "sprint": 0.2, "treadmill": 0.1, "start": 0.1, "ski": 0.17, "jumps": 0.1, "squats": 0.08}


@dataclass
class Reel:
    """One camera's file: which of the filmed frames it holds, and the times that it gives them."""

    rig: VirtualCamera
    filmed: object
    rate_hz: int
    rows: np.ndarray
    time_s: np.ndarray = None

    def __post_init__(self):
        self.keep(self.rows)

    def keep(self, rows, rate_hz=None):
        self.rows, self.time_s = rows, np.arange(len(rows)) / (rate_hz or self.rate_hz)

    def edit(self, points_px):
        self.filmed = replace(self.filmed, view=replace(self.filmed.view, points_px=points_px))

    @property
    def view(self):
        view = self.filmed.view
        return replace(view, time_s=self.time_s, points_px=view.points_px[self.rows], score=view.score[self.rows])

    @property
    def moments_s(self):
        return self.rows / FILMED_HZ


@dataclass
class Shoot:
    seed: int
    movement: str
    mishaps: tuple
    rng: np.random.Generator
    faults: Faults
    clips: list = field(default_factory=list)
    """A figure must be true of one of them."""
    reels: list = field(default_factory=list)
    calibration: dict = None

    def some_reel(self):
        return self.reels[self.rng.integers(len(self.reels))]

    def stretch(self, reel, seconds):
        """Some rows away from the file's ends."""
        count = min(round(seconds * reel.rate_hz), len(reel.rows) // 3)
        start = self.rng.integers(len(reel.rows) // 5, len(reel.rows) * 4 // 5 - count)
        return slice(start, start + count)

    def written(self, folder):
        write_take([replace(reel.filmed, view=reel.view) for reel in self.reels], folder)
        if self.calibration is None:
            return Settings(height_m=self.clips[0].height_m)
        (path := folder.with_name("lab.toml")).write_text(tomli_w.dumps(self.calibration))
        return Settings(height_m=self.clips[0].height_m, calibration=path)


def mirrored(shoot):
    """A detector names the sides of a mirror image as it would anyone's."""
    reel = shoot.some_reel()
    reel.edit(reel.filmed.view.points_px[:, OTHER_SIDE] * [-1, 1] + [reel.rig.size_px[0], 0])


def frozen(shoot):
    reel = shoot.some_reel()
    rows = shoot.stretch(reel, shoot.rng.uniform(0.3, 1))
    reel.rows[rows] = reel.rows[rows.start]


def lost_frames(shoot):
    reel = shoot.some_reel()
    reel.keep(np.delete(reel.rows, shoot.stretch(reel, shoot.rng.integers(3, 9) / reel.rate_hz)))


def repeated_frames(shoot):
    reel = shoot.some_reel()
    reel.keep(np.arange(reel.rows[0], reel.rows[-1], FILMED_HZ // 30).repeat(4), 120)


def never_together(shoot):
    first, second = shoot.reels = shoot.reels[:2]
    last = first.rows[-1]
    first.keep(first.rows[first.rows < 0.46 * last])
    second.keep(second.rows[second.rows > 0.54 * last])


def another_run(shoot):
    """The same athlete, a little faster or slower."""
    shoot.clips.append(_clip(shoot.movement, shoot.seed, shoot.rng.uniform(1.03, 1.1) ** shoot.rng.choice([-1, 1])))
    reel = shoot.reels[-1]
    other = film_take(_as_seen(shoot.movement, shoot.clips[-1]), [reel.rig], shoot.rng, shoot.faults)[0]
    reel.edit(other.view.points_px)


def slow_middle(shoot):
    """As phones export slow motion: real time at both ends."""
    reel = shoot.some_reel()
    first, last = reel.rows[[0, -1]]
    start, stop = (first + (last - first) * shoot.rng.uniform([0.2, 0.6], [0.4, 0.8])).astype(int)
    slow = shoot.rng.choice([1, 2])
    reel.keep(np.r_[first : start : FILMED_HZ // 30, start:stop:slow, stop : last : FILMED_HZ // 30], 30)


def all_slowed(shoot):
    for reel in shoot.reels:
        reel.keep(np.arange(reel.rows[0], reel.rows[-1], FILMED_HZ // 60), 15)


def wrong_rate(shoot):
    """One file plays twice as fast as it was filmed, or two or four times slower."""
    reel = shoot.some_reel()
    reel.keep(reel.rows, reel.rate_hz * shoot.rng.choice([2, 0.5, 0.25]))


def hidden_joints(shoot):
    """The head and one arm land on someone who stands in front."""
    reel, rng = shoot.some_reel(), shoot.rng
    points, side = reel.filmed.view.points_px.copy(), rng.integers(2)
    joints = [NOSE, ELBOWS[side], WRISTS[side], *[SHOULDERS[side]] * rng.integers(2)]
    start = rng.integers(len(points) // 2)
    rows = slice(start, start + rng.integers(len(points) // 3, len(points)))
    trunk_px = np.nanmedian(np.linalg.norm(neck(points) - pelvis(points), axis=1))
    away = rng.uniform([0.7, -0.6], [1.5, 0.2]) * [rng.choice([-1, 1]), 1]
    other = np.nanmedian(points - pelvis(points)[:, None], axis=0)[joints] + trunk_px * away
    points[rows, joints] = (
        pelvis(points)[rows, None] + other + rng.normal(0, 0.02 * trunk_px, points[rows, joints].shape)
    )
    reel.edit(points)


def flipped_pose(shoot):
    """For a moment the detector sees the athlete lean, or face, the other way."""
    reel = shoot.some_reel()
    points, rows = reel.filmed.view.points_px.copy(), reel.rows[shoot.stretch(reel, shoot.rng.uniform(0.15, 0.6))]
    part = points[rows[0] : rows[-1] + 1]
    part[..., 0] = 2 * pelvis(part)[:, None, 0] - part[..., 0]
    reel.edit(points)


def distortion(shoot):
    """The cameras were given their lenses when they were set up."""


def wrong_scale(shoot):
    shoot.calibration = calibration_of(shoot.reels, shoot.rng.choice([0.6, 0.8, 1.25]))


def wrong_lenses(shoot):
    """The lenses were measured on a larger or smaller picture than the file says."""
    shoot.calibration, factor = calibration_of(shoot.reels), shoot.rng.choice([2 / 3, 2])
    for table in shoot.calibration.values():
        table["matrix"] = (np.diag([factor, factor, 1]) @ table["matrix"]).tolist()


def two_paces(shoot):
    """A slow jog to the start, then the run."""
    slow = _clip("jog", shoot.seed, 0.75)
    shoot.clips.append(slow)
    for reel, before in zip(shoot.reels, film_take(slow, [r.rig for r in shoot.reels], shoot.rng), strict=True):
        step, view = FILMED_HZ // reel.rate_hz, reel.filmed.view
        lead = np.arange(reel.rows[0], len(before.view.time_s), step)
        gap = np.full((3 * FILMED_HZ, *view.points_px.shape[1:]), np.nan)
        # The jog is filed after the run, so that a row still says when in the run it was filmed.
        points = np.concatenate([view.points_px, before.view.points_px, gap])
        score = np.concatenate([view.score, before.view.score, gap[..., 0]])
        reel.filmed = replace(reel.filmed, view=replace(view, points_px=points, score=score))
        rows = np.r_[len(view.score) + lead[0] : len(points), : len(view.score)]
        reel.keep(rows[::step])


MISHAPS = {
    mirrored: {},
    frozen: {},
    lost_frames: {},
    repeated_frames: {},
    never_together: {"movements": ("jog", "treadmill", "ski"), "views": 2},
    another_run: {"movements": RUNS, "views": 2},
    slow_middle: {},
    all_slowed: {"movements": (*RUNS, "start", "ski", "jumps")},
    wrong_rate: {"views": 2},
    hidden_joints: {},
    flipped_pose: {"movements": (*RUNS, "start", "ski")},
    distortion: {"movements": ("jog", "sprint", "start"), "kind": "fixed"},
    wrong_scale: {"movements": ("jog", "sprint", "jumps", "squats"), "views": 2, "kind": "fixed"},
    wrong_lenses: {"movements": ("jog", "sprint", "jumps", "squats"), "views": 2, "kind": "fixed"},
    two_paces: {"movements": ("sprint",), "kind": "panning"},
}
"""What each needs of its take: one of some movements, at least so many views, or one kind of camera."""
LESSER_MISHAPS = (mirrored, frozen, lost_frames, hidden_joints)
"""These can come on top of any other."""


def shoot(seed, mishaps=None):
    """`mishaps` are drawn unless they are given."""
    rng = np.random.default_rng([seed, 0])
    if mishaps is None:
        mishaps = () if rng.random() < SOUND_SHARE else (rng.choice(list(MISHAPS)),)
        mishaps += (rng.choice(LESSER_MISHAPS),) if mishaps and rng.random() < SECOND_MISHAP else ()
    needs = MISHAPS[mishaps[0]] if mishaps else {}
    chances = np.array([chance * (name in needs.get("movements", MOVEMENTS)) for name, chance in MOVEMENTS.items()])
    movement = str(rng.choice(list(MOVEMENTS), p=chances / chances.sum()))
    faults = Faults(
        drift_m=rng.uniform(0.009, 0.017), confusion=rng.uniform(0, 0.35), wrong_feet_per_s=rng.uniform(0, 0.8)
    )
    made = Shoot(seed, movement, tuple(dict.fromkeys(mishaps)), rng, faults, [_clip(movement, seed)])
    rigs = _rigs(movement, needs, distortion in mishaps, rng)
    for rig, filmed in zip(rigs, film_take(_as_seen(movement, made.clips[0]), rigs, rng, faults), strict=True):
        rate_hz = 60 if movement in ("sprint", "start") else int(rng.choice([30, 60]))
        rows = np.arange(rng.integers(FILMED_HZ // 4), len(filmed.view.time_s), FILMED_HZ // rate_hz)
        made.reels.append(Reel(rig, filmed, rate_hz, rows))
    for mishap in made.mishaps:
        mishap(made)
    return made


def calibration_of(reels, scale=1.0):
    tables = {}
    for reel in reels:
        filmed, (width, height) = reel.filmed, reel.rig.size_px
        focal, rotation = float(filmed.focal_px[0]), filmed.camera_from_world[0]
        tables[filmed.view.name] = {
            "size": [width, height],
            "matrix": [[focal, 0, width / 2], [0, focal, height / 2], [0, 0, 1]],
            "distortions": [reel.rig.radial, 0, 0, 0],
            "rotation": Rotation.from_matrix(rotation).as_rotvec().tolist(),
            "translation": (-scale * rotation @ filmed.centre_m[0]).tolist(),
        }
    return tables


def true_cycles(movement, clip):
    """The time and the true figures of each step, turn or repetition, from the motion and its own events."""
    time_s, centre = clip.time_s, centre_of_mass(clip.joints_m)
    angles = joint_angles(clip.joints_m, clip.world_from_pelvis)

    def times(kind):
        return [(at, side) for each, side, at in clip.events if each == kind]

    def during(start_s, stop_s):
        return (time_s >= start_s) & (time_s <= stop_s)

    if movement == "jumps":
        flights = [(off, down - off) for (off, _), (down, _) in zip(times("takeoff"), times("landing"), strict=True)]
        return [(at, {"flight_time": air, "jump_height": GRAVITY_M_S2 * air**2 / 8}) for at, air in flights]
    if movement == "squats":
        height, knees = pelvis(clip.joints_m)[:, 2], (angles["knee_flexion_l"] + angles["knee_flexion_r"]) / 2
        return [
            (at, {"depth": height[0] - np.interp(at, time_s, height), "knee_flexion": np.interp(at, time_s, knees)})
            for at, _ in times("bottom")
        ]
    cycles = []
    if movement == "ski":
        velocity = np.gradient(centre, time_s, axis=0)
        for (start, side), (stop, _) in pairwise(times("turn_switch")):
            line = centre - clip.joints_m[:, ANKLES[side == "l"]]
            lean = np.degrees(np.arctan2(np.abs(dot(line, unit(np.cross(velocity, UP)))), line[:, 2]))
            turn = during(start, stop)
            speed = np.linalg.norm(velocity[turn], axis=1).mean()
            figures = {"turn_time": stop - start, "inclination": lean[turn].max(), "speed": speed}
            cycles.append(((3 * start + stop) / 4, figures))
        return cycles
    offs = np.array([at for at, _ in times("toe_off")])
    for (start, side), (stop, _) in pairwise(times("touchdown")):
        off = offs[offs > start].min(initial=np.inf)
        length = np.diff(np.interp([start, stop], time_s, centre[:, 0])).item()
        figures = {"speed": length / (stop - start), "step_length": length, "step_rate": 1 / (stop - start)}
        figures |= {"contact_time": off - start, "flight_time": stop - off}
        figures["thigh_range"] = np.ptp(angles[f"thigh_angle_{side}"][during(2 * start - stop, 2 * stop - start)])
        cycles.append((start, figures))
    return cycles


def _clip(movement, seed, pace=1.0):
    """One seed gives one athlete, at any pace."""
    rng, share = np.random.default_rng([seed, 1]), np.random.default_rng([seed, 2]).random()
    if movement in RUNS:
        speed, seconds = (7.5 + 3 * share, 1.7) if movement == "sprint" else (3.2 + 1.5 * share, 2.6)
        return run(rng, speed_m_s=pace * speed, duration_s=seconds)
    if movement == "start":
        return run(rng, start=True, duration_s=2.6)
    if movement == "ski":
        return ski(rng, duration_s=4.0)
    return jumps(rng, repetitions=1) if movement == "jumps" else squats(rng, repetitions=1)


def _as_seen(movement, clip):
    """On a treadmill the belt takes away the athlete's mean speed."""
    if movement != "treadmill":
        return clip
    belt_m_s = np.polyfit(clip.time_s, pelvis(clip.joints_m)[:, 0], 1)[0]
    return replace(clip, joints_m=clip.joints_m - np.outer(clip.time_s, [belt_m_s, 0, 0])[:, None])


def _rigs(movement, needs, distorted, rng):
    count = max(needs.get("views", 1), rng.choice([1, 2, 3], p=[0.3, 0.6, 0.1]))
    moves = movement == "ski" or (movement in ("jog", "sprint", "start") and rng.random() < 0.3)
    kind = needs.get("kind", "panning" if moves else "fixed")
    first = rng.uniform(20, 50) if movement == "ski" else rng.uniform(55, 125)
    azimuths = first - np.array([0, rng.uniform(45, 80), -rng.uniform(100, 140)])[:count]
    rigs = []
    for azimuth in rng.permutation(azimuths * rng.choice([-1, 1])):
        share = rng.random()
        if distorted:
            lens = {"fisheye": True} if share < 0.5 else {"radial": -0.35 * share}
        else:
            lens = {"zoom": 2.0} if share < ZOOMED_SHARE and kind == "fixed" else {}
        rigs.append(VirtualCamera(azimuth, kind, FILMED_HZ, **lens))
    return rigs
