"""Motion with its contacts, and random stretches of it on random bodies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import OTHER_SIDE, pelvis, rooted
from kinefuse.core.sports.contact_features import RATE_HZ
from kinefuse.core.training.bodies import joint_bias, vary_bodies
from kinefuse.core.training.contacts.labels import are_steps, known_contacts, labelled_contacts
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski

_WALKING_M_S, _RUNNING_M_S = 0.6, 2.2
_SLOW_MOTION_SHARE = 0.07
"""Of the draws. Their steps must be found too, so that the impossible pace is noticed."""


@dataclass(frozen=True)
class Stretches:
    """B stretches of T samples at RATE_HZ."""

    joints_m: Array
    """(B, T, 17, 3) pelvis-relative."""
    known: Array
    """(B, T) False beyond the clip's ends."""
    offsets: Array
    """(B, T, side, kind) how many samples later the nearest touchdown and toe-off are."""
    stepping: Array
    """(B, T, side, kind) whether those are a step's."""


@dataclass(frozen=True)
class Gaits:
    """The clips end to end."""

    joints_m: Array
    nearest_s: Array
    """(N, side, kind) the time in its clip of the touchdown and the toe-off nearest to each frame."""
    stepping: Array
    start: Array
    length: Array
    rate_hz: Array
    chance: Array

    @classmethod
    def of(cls, groups: Sequence[tuple[float, Sequence[Clip], Callable[[Clip, int], Array]]]) -> "Gaits":
        """From each group's share of the draws, its clips, and what gives their contacts."""
        groups = [group for group in groups if group[1]]
        clips = [clip for _, group, _ in groups for clip in group]
        labels = [_nearest(clip, contacts) for _, group, contacts in groups for clip in group]
        weights = [(share, np.sqrt([clip.time_s[-1] for clip in group])) for share, group, _ in groups]
        chance = np.concatenate([share * each / each.sum() for share, each in weights])
        length = np.array([len(clip.joints_m) for clip in clips])
        return cls(
            np.concatenate([rooted(clip.joints_m) for clip in clips], dtype=np.float32),
            np.concatenate([nearest for nearest, _ in labels], dtype=np.float32),
            np.concatenate([stepping for _, stepping in labels]),
            np.cumsum(length) - length,
            length,
            np.array([clip.rate_hz for clip in clips]),
            chance / chance.sum(),
        )

    def draw(self, count: int, samples: int, rng: np.random.Generator) -> Stretches:
        clip = rng.choice(len(self.chance), count, p=self.chance)
        slowed = rng.random(count) < _SLOW_MOTION_SHARE
        pace = np.where(slowed, rng.uniform(0.11, 0.6, count), rng.uniform(0.8, 1.25, count))[:, None]
        rate_hz, last = self.rate_hz[clip, None], self.length[clip, None] - 1
        step = pace * rate_hz / RATE_HZ
        # A little past either end, so that the set position and the first step are drawn as often as the rest.
        first = (last - 0.7 * samples * step) * rng.random((count, 1)) - 0.15 * samples * step
        frame = first + step * np.arange(samples)
        known, frame = (frame >= 0) & (frame <= last), frame.clip(0, last - 1e-3)
        row, blend = self.start[clip, None] + frame.astype(int), (frame % 1).astype(np.float32)[..., None, None]
        joints = vary_bodies(self.joints_m[row] * (1 - blend) + self.joints_m[row + 1] * blend, rng)
        joints = rooted(joints + joint_bias(joints, rng))
        offsets = (self.nearest_s[row] - (frame / rate_hz)[..., None, None]) * (RATE_HZ / pace)[..., None, None]
        stepping, mirrored = self.stepping[row], rng.random(count) < 0.5
        joints[mirrored] = joints[mirrored][:, :, OTHER_SIDE] * np.array([1, -1, 1], np.float32)
        offsets[mirrored], stepping[mirrored] = offsets[mirrored, :, ::-1], stepping[mirrored, :, ::-1]
        return Stretches(joints, known, offsets, stepping)


def training_gaits(captured: Sequence[Clip], rng: np.random.Generator, generated: int) -> Gaits:
    """Walks, runs and starts, and as much again of what has no steps. The shares are empirical."""
    speeds = [(_speed_m_s(clip), clip) for clip in captured]
    return Gaits.of(
        [
            (0.13, [clip for speed, clip in speeds if speed < _WALKING_M_S], labelled_contacts),
            (0.17, [clip for speed, clip in speeds if _WALKING_M_S <= speed < _RUNNING_M_S], labelled_contacts),
            (0.18, [clip for speed, clip in speeds if speed >= _RUNNING_M_S], labelled_contacts),
            (0.28, [run(rng, duration_s=2.5) for _ in range(2 * generated)], known_contacts),
            (0.16, [run(rng, duration_s=3.0, start=True) for _ in range(generated)], known_contacts),
            (0.04, [ski(rng, duration_s=4.0) for _ in range(generated // 4)], known_contacts),
            (0.04, [exercise(rng) for exercise in (squats, jumps) for _ in range(generated // 8)], known_contacts),
        ]
    )


def _nearest(clip: Clip, contacts: Callable[[Clip, int], Array]) -> tuple[Array, Array]:
    nearest_s, stepping = [], []
    for side in (0, 1):
        times = contacts(clip, side)
        rows = np.abs(times - clip.time_s[:, None, None]).argmin(1)
        nearest_s.append(times[rows, [0, 1]])
        stepping.append(are_steps(clip, side, times)[rows, [0, 1]])
    return np.stack(nearest_s, 1), np.stack(stepping, 1)


def _speed_m_s(clip: Clip) -> float:
    return float(np.linalg.norm(np.diff(pelvis(clip.joints_m)[:, :2], axis=0), axis=1).mean() * clip.rate_hz)
