"""Is sync confidence a probability? Seeded pairs of simulated views, of one moment and of two.

python -m tests.benchmarks.sync [--pairs N] [--first SEED] [--captured FOLDER] [--fit]
"""

import argparse
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from kinefuse.core.common.progress import SILENT
from kinefuse.core.fusion.lifting import sketch
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.skeleton import ELBOWS, NOSE, WRISTS, neck, pelvis
from kinefuse.core.sync import evidence, pairs
from kinefuse.core.sync.fitting import lag_step
from kinefuse.core.sync.matching import GRID_HZ
from kinefuse.core.sync.series import resample
from kinefuse.core.sync.synchronise import prepare, synchronise
from kinefuse.core.training.bodies import vary_style
from kinefuse.core.training.mocap import read_arrays
from kinefuse.core.training.simulation.detector import Faults
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take

MOTIONS = {
    "run": partial(run, duration_s=8.0),
    "treadmill": partial(run, duration_s=8.0, treadmill=True),
    "start": partial(run, duration_s=3.5, start=True),
    "ski": partial(ski, duration_s=8.0),
    "squats": partial(squats, repetitions=4),
    "jumps": partial(jumps, repetitions=4),
}
RUNS = ("run", "treadmill", "start")
RELATIONS = {"same": 0.55, "later": 0.2, "again": 0.15, "stranger": 0.1}
"""What the second view shows: the same moment, a later part of the run, the athlete's next run, or someone else."""
BINS = (0.5, 0.7, 0.9, 0.97, 1.0)
MIRROR_BIAS, LAG_BIAS, DRAWS, RIDGE = 0.1, 0.03, 4, 0.02
"""A real detector's biases change the log of a misfit by about this much between readings and between lags."""


@dataclass(frozen=True)
class Filmed:
    motion: str
    relation: str
    views: tuple
    offset_s: float | None
    """None unless the views show one moment."""


def make_pair(seed, motions=MOTIONS):
    rng = np.random.default_rng([seed, 3])
    name, relation = rng.choice(list(motions)), rng.choice(list(RELATIONS), p=list(RELATIONS.values()))
    source = motions[name](rng)
    first = styled(source, rng, rng.random() ** 2)
    length_s = first.time_s[-1]
    seconds = np.minimum(np.exp(rng.uniform(np.log(1.2), np.log(5))) * rng.uniform(0.9, 1.1, 2), 0.9 * length_s)
    lag_s = rng.normal(0, 0.04) if rng.random() < 0.3 else rng.triangular(-0.65, 0, 0.65) * seconds.min()
    if relation == "later":
        seconds = seconds.clip(max=0.45 * length_s)
        lag_s = rng.uniform(seconds[0], length_s - seconds[1])
    starts_s = np.array([0, lag_s]) - min(lag_s, 0)
    starts_s += rng.uniform(0, max(length_s - (starts_s + seconds).max(), 0))
    second = again(source, name in RUNS, rng) if relation == "again" else first
    if relation == "stranger":
        second = motions[name if seed % 2 else rng.choice(list(motions))](rng)
    azimuth = rng.uniform(0, 360)
    azimuths = azimuth, azimuth + rng.choice([-1, 1]) * rng.triangular(15, 60, 170)
    harsh, kind = rng.random(), rng.choice(["fixed", "panning", "hand-held"], p=[0.6, 0.25, 0.15])
    views = []
    for index, clip in enumerate((first, second)):
        rig = VirtualCamera(
            azimuths[index], "panning" if name == "ski" and kind == "fixed" else kind, rng.choice([30, 60])
        )
        start_s = min(starts_s[index], clip.time_s[-1] - 1) if relation == "stranger" else starts_s[index]
        view = film(part(clip, start_s, start_s + seconds[index]), rig, harsh, rng)
        views.append(replace(view, name=f"cam{index + 1}"))
    return Filmed(str(name), str(relation), tuple(views), lag_s if relation == "same" else None)


def styled(clip, rng, amount):
    varied = vary_style(clip.joints_m[None], clip.time_s, rng)[0]
    return replace(clip, joints_m=clip.joints_m + amount * (varied - clip.joints_m))


def again(clip, runs, rng):
    """The same athlete's next attempt, never with quite the same limbs. A run's pace repeats better than a squat's."""
    pace, wander_s = (0.02, 0.01) if runs else (0.08, 0.04)
    time_s = clip.time_s
    wander_s *= np.sin(rng.uniform(1, 7, (2, 1)) * time_s + rng.uniform(0, 7, (2, 1))).sum(0)
    at_s = (time_s * (1 + rng.normal(0, pace)) + wander_s).clip(0, time_s[-1])
    return styled(replace(clip, joints_m=resample(time_s, clip.joints_m, at_s)), rng, rng.uniform(0.7, 1.3))


def part(clip, start_s, stop_s):
    at_s = np.arange(start_s, min(stop_s, clip.time_s[-1]), 1 / clip.rate_hz)
    joints, turns = (resample(clip.time_s, x, at_s) for x in (clip.joints_m, clip.world_from_pelvis))
    return replace(clip, joints_m=joints, world_from_pelvis=turns)


def film(clip, rig, harsh, rng):
    """With `harsh` near 1, the errors are like a real detector's: some go with the pose, and legs are confused."""
    joints = clip.joints_m
    pose = ((joints - pelvis(joints)[:, None]) @ clip.world_from_pelvis).reshape(len(joints), -1)
    waves = np.sin(pose @ rng.normal(0, 2, (pose.shape[1], 8)) + rng.uniform(0, 7, 8))
    bias_m = 0.025 * harsh**2 * (waves @ rng.normal(0, 0.5, (8, pose.shape[1]))).reshape(joints.shape)
    faults = Faults(rng.uniform(0.006, 0.016), confusion=0.6 * harsh**3, wrong_feet_per_s=harsh**2)
    view = film_take(replace(clip, joints_m=joints + bias_m), [rig], rng, faults)[0].view
    points, start_s = view.points_px, rng.uniform(0, view.time_s[-1])
    hips, fault = pelvis(points)[:, None], rng.random()
    if fault < 0.06:  # The athlete is read as facing the other way.
        rows = np.abs(view.time_s - start_s) < rng.uniform(0.08, 0.25)
        points[rows, :, 0] = 2 * hips[rows, :, 0] - points[rows, :, 0]
    elif fault < 0.12:  # The head and an arm are put on someone else.
        rows, hidden = np.flatnonzero(np.abs(view.time_s - start_s) < 1)[:, None], [NOSE, ELBOWS[0], WRISTS[0]]
        trunk_px = np.nanmedian(np.linalg.norm(neck(points) - hips[:, 0], axis=1))
        points[rows, hidden] = hips[rows, 0] + trunk_px * rng.normal([1, -0.8], 0.4, (len(hidden), 2))
    return view


def sketcher(series):
    return sketch(trained("lifter"), series)


def candidates(pair):
    ready = [prepare(view, ViewSettings(), trained("sides"), sketcher) for view in pair.views]
    return [each.candidate for each in ready if each]


def in_step(pair, lag_s, step):
    within_s = max(pairs.IN_STEP_S, pairs.IN_STEP_STEPS * step / GRID_HZ)
    return pair.offset_s is not None and abs(lag_s - pair.offset_s) < within_s


def outcome(pair):
    """The confidence with which the views were fused, or 0, and whether that was right."""
    synced, _ = synchronise(pair.views, Settings(), trained("sides"), sketcher, SILENT)
    if len(synced) < 2:
        return 0.0, False
    step = lag_step(*(view.plain.signal for view in candidates(pair))) if pair.offset_s is not None else 1
    return synced[1].confidence, in_step(pair, synced[1].offset_s, step)


def report(filmed):
    confidence, right = map(np.array, zip(*map(outcome, filmed), strict=True))
    print("confidence    pairs  mean   right")
    for low, high in pairwise(BINS):
        if (rows := (confidence > low) & (confidence <= high)).any():
            print(f"{low:.2f} to {high:.2f} {rows.sum():6} {confidence[rows].mean():5.0%} {right[rows].mean():7.0%}")
    for motion in ("all", *dict.fromkeys(pair.motion for pair in filmed)):
        counts = []
        for relation in RELATIONS:
            rows = [pair.relation == relation and motion in ("all", pair.motion) for pair in filmed]
            counts.append(f"{relation} {(confidence[rows] > 0).sum()}/{sum(rows)}")
        print(f"fused, {motion:10}", *counts, sep="  ")


def fitted_weights(filmed):
    """A conditional logit over each pair's lags and "none of them", with the priors as offsets."""
    rng, examples = np.random.default_rng(0), []
    for pair in filmed:
        views = candidates(pair)
        if len(views) < 2 or all(view.is_still for view in views) or not (tried := pairs.Pair(*views).trials()):
            continue
        own, mirrored = evidence.features([trial for _, trial in tried]), np.array([way.b.mirrored for way, _ in tried])
        lags_s = [trial.fit.lag / GRID_HZ for _, trial in tried]
        priors = [way.a.log_odds + way.b.log_odds + evidence.lag_prior(trial.fit.lag / GRID_HZ) for way, trial in tried]
        right = ~mirrored & [in_step(pair, lag_s, way.step) for lag_s, (way, _) in zip(lags_s, tried, strict=True)]
        for _ in range(DRAWS):
            errors = rng.normal(0, MIRROR_BIAS, 2)[mirrored.astype(int)] + rng.normal(0, LAG_BIAS, len(own))
            rows = evidence.compared([x._replace(misfit=x.misfit + e) for x, e in zip(own, errors, strict=True)])
            examples.append((np.vstack([rows, np.zeros(len(rows[0]))]), [*priors, 0], [*right, not right.any()]))

    def loss(weights):
        total, gradient = DRAWS * RIDGE * weights @ weights, 2 * DRAWS * RIDGE * weights
        for rows, priors, right in examples:
            odds = rows @ weights + priors
            of_all, of_right = logsumexp(odds), logsumexp(odds[right])
            total += of_all - of_right
            gradient += (np.exp(odds - of_all) - np.exp(np.where(right, odds - of_right, -np.inf))) @ rows
        return total, gradient

    return evidence.Features(*minimize(loss, np.array(evidence.WEIGHTS), jac=True).x.round(2).tolist())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=240)
    parser.add_argument("--first", type=int, default=0, help="the weights were fitted on seeds from 1000")
    parser.add_argument("--captured", type=Path, help="a folder of motion capture, as for training, to film too")
    parser.add_argument("--fit", action="store_true", help="print new weights for core/sync/evidence.py")
    args, motions = parser.parse_args(), dict(MOTIONS)
    if args.captured:
        clips = [x for path in sorted(args.captured.glob("*.npz")) for x in read_arrays(path) if x.time_s[-1] > 3]
        motions["captured"] = lambda rng: part(clips[rng.integers(len(clips))], 0, 10)
    filmed = [make_pair(seed, motions) for seed in range(args.first, args.first + args.pairs)]
    print(fitted_weights(filmed)) if args.fit else report(filmed)


if __name__ == "__main__":
    main()
