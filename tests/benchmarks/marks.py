"""The time over 10 m and the top speed of the pelvis, with a marked distance and from the height alone. Simulated.

python -m tests.benchmarks.marks [RIG ...] [--seeds 4]
"""

import argparse
from functools import partial

import numpy as np

from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import pelvis
from kinefuse.core.training.simulation.running import run
from tests.scenes import make, marked, rigs

FLYING = partial(run, speed_m_s=9.5, duration_s=1.5)
LONG = partial(run, speed_m_s=9.5, duration_s=2.6)
RIGS = {
    "fixed-2": (FLYING, rigs(90, 40)),
    "fixed-1": (FLYING, rigs(85)),
    "fixed-1-oblique": (FLYING, rigs(55)),
    "fixed-1-zoomed": (FLYING, rigs(55, zoom=2)),
    "fisheye-1": (FLYING, rigs(85, fisheye=True)),
    "panning-2": (LONG, rigs(90, 40, kind="panning", background=True)),
    "panning-1": (LONG, rigs(80, kind="panning", background=True)),
    "hand-held-1": (LONG, rigs(80, kind="hand-held", background=True)),
}
SPLIT_M, FIRST_MARK_M, STRIDE_S = 10, 2, 0.45


def errors(take, motion):
    """Of the split in seconds, of the top speed and its band as shares, and of the start line in metres."""
    if not motion.in_world:
        return [np.nan] * 4
    seen = np.isfinite(motion.joints_m[:, 0, 0])
    time_s, ours = motion.time_s[seen], pelvis(motion.joints_m[seen])[:, 0]
    true = np.interp(time_s, take.clip.time_s, pelvis(take.clip.joints_m)[:, 0]) - FIRST_MARK_M
    line_m = np.interp(0, true, ours)
    ends_m = np.array([0, SPLIT_M]) + (0 if motion.marked_m else line_m)
    split_s = np.diff(np.interp(ends_m, ours, time_s) - np.interp([0, SPLIT_M], true, time_s)).item()
    rows = round(STRIDE_S * motion.rate_hz)
    top, true_top = ((x[rows:] - x[:-rows]).max() for x in (ours, true))
    return [split_s, top / true_top - 1, motion.scale_uncertainty, line_m if motion.marked_m else np.nan]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rigs", nargs="*", default=list(RIGS))
    parser.add_argument("--seeds", type=int, default=4)
    args = parser.parse_args()
    print(f"{'':24}split (ms), top speed (%), scale's band (%), start line (cm), for each seed")
    for name in args.rigs:
        takes = [make(*RIGS[name], seed) for seed in range(args.seeds)]
        for scale in ("marks", "height"):
            rows = []
            for seed, take in enumerate(takes):
                rng, metres = np.random.default_rng(seed), SPLIT_M * (1 + (RIGS[name][0] is LONG))
                distance = marked(take, FIRST_MARK_M, FIRST_MARK_M + metres, rng.choice([-0.6, 0.6]), rng)
                settings, distance = (
                    (Settings(), distance) if scale == "marks" else (Settings("", take.clip.height_m), None)
                )
                rows.append(errors(take, reconstruct(take.views, settings, distance=distance).motion))
            columns = (np.array(rows) * [1000, 100, 100, 100]).T
            print(
                f"{name:16}{scale:8}" + " | ".join(" ".join(f"{x:5.1f}" for x in each) for each in columns), flush=True
            )


if __name__ == "__main__":
    main()
