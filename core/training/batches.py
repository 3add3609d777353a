"""Simulated footage, taken as far as a fusion network's input."""

from dataclasses import dataclass, fields

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.fusion.alignment import Aligned, Lifted, align
from kinefuse.core.fusion.features import (
    FRAMES,
    NOW,
    WINDOW_S,
    attention_input,
    fusionformer_input,
    steadied,
    window_rows,
)
from kinefuse.core.fusion.lifting import lift_windows
from kinefuse.core.inference.weights import Network
from kinefuse.core.training.filming import Corpus, film

VIEW_COUNTS = (1, 2, 2, 2, 3, 3, 4, 4, 6)
"""The paper's view masking hides some of a fixed set of views. Drawing only those that are left is the same, and
cheaper."""
SERIES, CENTRES = 40, slice(1, 40, 5)


@dataclass(frozen=True)
class Batch:
    inputs: tuple[Array, ...]
    aligned: Aligned
    """At the moments that the network answers for."""
    truth_cam_m: Array
    """(B, V, 17, 3)"""


def attention_batch(
    lifter: Network, corpus: Corpus, rng: np.random.Generator, views: int | None = None, poses: int = 96
) -> Batch:
    views = views or int(rng.choice(VIEW_COUNTS))
    filmed = film(corpus, poses // views, WINDOW_S, views, rng)
    lifted, _ = lift_windows(lifter, filmed.rays, filmed.score, filmed.cues)
    aligned, seen = _align_seen(lifted)
    return Batch(attention_input(aligned), aligned, filmed.joints_cam_m[seen, :, NOW])


def fusionformer_batch(
    lifter: Network, corpus: Corpus, rng: np.random.Generator, views: int | None = None, series: int = 8
) -> Batch:
    """Several windows are cut from each series, because lifting its frames costs more than the network does."""
    views = views or int(rng.choice(VIEW_COUNTS))
    rate_hz = rng.choice([25, 30, 50, 60, 60, 60, 80])
    lifter_steps = np.round(WINDOW_S * rate_hz).astype(int)
    times = (np.arange(SERIES + 2 * lifter_steps[-1]) - SERIES / 2 - lifter_steps[-1]) / rate_hz
    filmed = film(corpus, max(2, series // views), times, views, rng)
    around = np.arange(SERIES)[:, None] + lifter_steps + lifter_steps[-1]
    lifted, _ = lift_windows(
        lifter, *(np.moveaxis(x[:, :, around], 1, 2) for x in (filmed.rays, filmed.score, filmed.cues))
    )
    features: list[Array] = []
    present, windows, chosen, truth = [], [], [], []
    for index, joints in enumerate(filmed.joints_cam_m):
        one = lifted.at(index)
        if np.isfinite(one.pose_m[CENTRES]).any():
            aligned, seen = _align_seen(one)
            aligned, steps = steadied(aligned, 1), np.flatnonzero(seen)
            centres = np.isin(steps, np.arange(SERIES)[CENTRES])
            rows = window_rows(steps, 1, FRAMES)[centres]
            windows.append(np.where(rows < 0, -1, rows + sum(len(part) for part in features)))
            features.append(fusionformer_input(aligned, 1))
            present.append(aligned.present)
            chosen.append([getattr(aligned, field.name)[centres] for field in fields(Aligned)])
            truth.append(joints[:, around[steps[centres], NOW]].swapaxes(0, 1))
    if not chosen:
        return fusionformer_batch(lifter, corpus, rng, views, series)
    inputs = tuple(np.concatenate(part) for part in (features, present, windows))
    return Batch(inputs, Aligned(*map(np.concatenate, zip(*chosen, strict=True))), np.concatenate(truth))


FUSION_BATCHES = {"attention": attention_batch, "fusionformer": fusionformer_batch}


def _align_seen(lifted: Lifted) -> tuple[Aligned, Array]:
    seen = np.isfinite(lifted.pose_m[:, :, 0, 0]).sum(1) > 0
    return align(lifted.at(seen)), seen
