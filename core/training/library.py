"""All training motion in one array, and random stretches of it on random bodies."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import OTHER_SIDE, pelvis, rooted, standard_scale
from kinefuse.core.training.bodies import exaggerate, vary_bodies, vary_style
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski

RUNNING_M_S = 2.2
MIRROR = np.array([1, -1, 1], np.float32)


@dataclass(frozen=True)
class Library:
    joints_m: Array
    """(N, 17, 3) pelvis-relative, the clips end to end."""
    start: Array
    length: Array
    rate_hz: Array
    chance: Array
    """How likely each clip is to be drawn."""

    @classmethod
    def of(cls, groups: Sequence[tuple[float, Sequence[Clip]]]) -> "Library":
        """From (share of the draws, clips) pairs. Within a group a long clip counts by the root of its duration."""
        groups = [(share, group) for share, group in groups if group]
        clips = [clip for _, group in groups for clip in group]
        weights = [np.sqrt([clip.time_s[-1] for clip in group]) for _, group in groups]
        chance = np.concatenate([share * w / w.sum() for (share, _), w in zip(groups, weights, strict=True)])
        length = np.array([len(clip.joints_m) for clip in clips])
        return cls(
            np.concatenate([rooted(clip.joints_m) for clip in clips], dtype=np.float32),
            np.cumsum(length) - length,
            length,
            np.array([clip.rate_hz for clip in clips]),
            chance / chance.sum(),
        )

    def draw(self, count: int, times_s: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        """(B, T, 17, 3) joints at the standard height, and (B, T) which times are within their clip."""
        clip = rng.choice(len(self.chance), count, p=self.chance)
        last, middle = self.length[clip, None] - 1, len(times_s) // 2
        # One draw in ten is slow motion that nobody declared.
        speed = np.where(rng.random(count) < 0.1, rng.uniform(0.1, 0.6, count), rng.uniform(0.75, 1.4, count))
        wanted = (speed * self.rate_hz[clip])[:, None] * times_s
        margin = np.minimum(0.6 * wanted[:, -1:], last / 2)
        wanted += margin + rng.random((count, 1)) * (last - 2 * margin)
        frame = wanted.clip(0, last - 1e-3)
        row, blend = self.start[clip, None] + frame.astype(int), (frame % 1).astype(np.float32)[..., None, None]
        joints = vary_bodies(self.joints_m[row] * (1 - blend) + self.joints_m[row + 1] * blend, rng)
        joints = vary_style(joints, times_s, rng)
        mirrored = rng.random(count) < 0.5
        joints[mirrored] = joints[mirrored][:, :, OTHER_SIDE] * MIRROR
        return joints * standard_scale(joints[:, [middle]]), frame == wanted


def training_library(captured: Sequence[Clip], rng: np.random.Generator, generated: int) -> Library:
    """The captured clips, bigger versions of them, and `generated` clips of each sport that capture sets lack."""
    running = [clip for clip in captured if _speed(clip) > RUNNING_M_S]
    return Library.of(
        [
            (0.43, captured),
            (0.07, [exaggerate(clip, rng.uniform(1.1, 1.35)) for clip in captured if clip.time_s[-1] < 8]),
            (0.09, running),
            (0.06, [exaggerate(clip, rng.uniform(1.1, 1.5)) for clip in running for _ in range(3)]),
            (0.14, [run(rng, duration_s=2.5) for _ in range(2 * generated)]),
            (0.03, [run(rng, duration_s=2.5, start=True) for _ in range(generated // 2)]),
            (0.09, [ski(rng, duration_s=4.0) for _ in range(generated)]),
            (0.01, [ski(rng, duration_s=2.0, tuck=True) for _ in range(generated // 4)]),
            (0.08, [exercise(rng) for exercise in (squats, jumps) for _ in range(generated // 2)]),
        ]
    )


def _speed(clip: Clip) -> float:
    path = pelvis(clip.joints_m)[:, :2]
    return float(np.linalg.norm(np.diff(path, axis=0), axis=1).mean() * clip.rate_hz)
