"""Series of keypoints whose sides are in a muddle, simulated and rendered, for the sides network."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.rotations import about
from kinefuse.core.skeleton import LEGS
from kinefuse.core.sync.side_features import GROUPS, side_features
from kinefuse.core.training.bodies import joint_bias
from kinefuse.core.training.filming import Corpus, look_at, missing
from kinefuse.core.training.replay import Recording
from kinefuse.core.training.simulation.detector import Faults, exchanged, misplace, spells, swapped_legs

FRAMES, SIMULATED, RENDERED = 64, 15, 3
RATES_HZ = (15, 24, 30, 30, 30, 50, 60, 60, 60, 100, 120, 120, 240)
KEYPOINT_M, SUREST = 0.03, 6.0
"""How much nearer to the truth one way round must be to count as log odds of 1, and the most that it can count."""
_LASTING_SHARE, _WHOLE_BODY_SHARE, _ARMS_SHARE = 0.03, 0.1, 0.2


@dataclass(frozen=True)
class SideBatch:
    features: Array
    time_s: Array
    truth: Array
    """(B, T, 3) the log odds that the first guess is wrong. Near zero where the two sides lie together."""
    real: Array
    """(B, T) False for padding."""


def side_batch(corpus: Corpus, rng: np.random.Generator) -> SideBatch:
    parts = [_simulated(corpus, rng)]
    if replay := corpus.detectors.replay:
        parts += [_rendered(replay.recordings[i], rng) for i in rng.integers(len(replay.recordings), size=RENDERED)]
    values, true_m, time_s, real = map(np.concatenate, zip(*parts, strict=True))
    count = len(values)
    change = about("z", rng.normal(0, 0.05, count))[:, None, :2, :2] * rng.lognormal(0, 0.1, (count, 1, 1, 1))
    points = np.where(real[..., None, None], values[..., :2], np.nan)
    features, guess = side_features(points @ change, values[..., 2], time_s)
    truth = []
    for group, rows in zip(GROUPS, np.moveaxis(guess, -1, 0), strict=True):
        kept, turned = (np.linalg.norm(exchanged(points, way, group) - true_m, axis=-1) for way in (rows, ~rows))
        truth.append(np.nansum((kept - turned)[..., group], -1) / len(group) / KEYPOINT_M)
    odds = np.stack(truth, -1)
    return SideBatch(features, time_s, (odds * np.abs(odds)).clip(-SUREST, SUREST), real)


def _simulated(corpus: Corpus, rng: np.random.Generator) -> tuple[Array, ...]:
    steps = rng.choice([1, 1, 1, 2, 4], FRAMES) if rng.random() < 0.3 else np.ones(FRAMES)
    time_s = steps.cumsum() / max(rng.choice(RATES_HZ), 15 * steps.max())
    time_s -= time_s[FRAMES // 2]
    joints, within = corpus.library.draw(2 * SIMULATED, time_s, rng)
    true_m = look_at(joints + joint_bias(joints, rng), 1, rng)[1]
    # Legs that never come near each other in the picture teach little, so most of those are passed over.
    gap_m = np.linalg.norm(true_m[:, :, LEGS[::2]] - true_m[:, :, LEGS[1::2]], axis=-1).mean(-1)
    kept = np.argsort(gap_m.min(1) / gap_m.max(1) * rng.lognormal(0, 0.5, len(gap_m)))[:SIMULATED]
    true_m, within = true_m[kept], within[kept]
    faults = corpus.detectors.varied(SIMULATED, rng)
    found = misplace(true_m, time_s, faults, rng)
    values = np.concatenate([found.points_m, found.score[..., None]], -1)
    gone = missing(true_m, time_s, rng)
    values[gone & ~gone.all(-1, keepdims=True), :2] = np.nan
    return _muddled(values, true_m, time_s, faults, rng), true_m, np.tile(time_s, (SIMULATED, 1)), within


def _rendered(recording: Recording, rng: np.random.Generator) -> tuple[Array, ...]:
    """The detector's own mistakes of side, or fresh ones on its keypoints."""
    measured = np.flatnonzero(recording.measured)[rng.integers(2) :: rng.choice([1, 1, 2])]
    wanted = rng.integers(max(len(measured) - FRAMES, 0) + 1) + np.arange(FRAMES)
    rows = measured[wanted.clip(max=len(measured) - 1)]
    time_s = (recording.time_s[rows] + (wanted - len(measured) + 1).clip(0) / 60) * rng.uniform(0.8, 1.25)
    values, true_m = recording.detected_m[None, rows, :, :3], recording.true_m[None, rows]
    if rng.random() < 0.5:
        values = _muddled(values, true_m, time_s, Faults(confusion=rng.random()), rng)
    else:
        for group, swapped in zip(GROUPS, recording.swapped[rows].T, strict=True):
            values = exchanged(values, swapped[None], group)
    return values, true_m, time_s[None], wanted[None] < len(measured)


def _muddled(values: Array, true_m: Array, time_s: Array, faults: Faults, rng: np.random.Generator) -> Array:
    count = len(values)

    def some(share: float) -> Array:
        return rng.random((count, 1)) < share

    def lasting() -> Array:
        during: Array = some(_LASTING_SHARE) & (
            spells(time_s, rng.uniform(0.3, 1.5), (1, count, 1), rng)[0, ..., 0] < 0.35
        )
        return during

    legs = swapped_legs(true_m, time_s, faults, rng)
    arms = some(_ARMS_SHARE) & swapped_legs(true_m, time_s, faults, rng)
    body = (some(_WHOLE_BODY_SHARE) & swapped_legs(true_m, time_s, faults, rng)) ^ lasting()
    for group, rows in zip(GROUPS, (legs ^ lasting() ^ body, arms ^ (lasting() & some(0.3)) ^ body, body), strict=True):
        values = exchanged(values, rows, group)
    return values
