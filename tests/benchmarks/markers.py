"""Joint angles from real video against marker-based ones, beside other tools' angles for the same videos.

python -m tests.benchmarks.markers DIR [--height METRES]

DIR has a folder for each trial. In it are `videos/`, `truth.npz`, and an `.npz` named after each other tool. All hold
`time` (T,), `angles` (T, N) in degrees and `angle_names` (N,), named as ours are. Nothing is written there.
"""

import argparse
from pathlib import Path

import numpy as np

from kinefuse.core import Settings, analyze

STEMS = ("hip_flexion", "hip_adduction", "knee_flexion", "ankle_dorsiflexion")
NAMES = [f"{stem}_{side}" for stem in STEMS for side in "lr"]
KNEES = slice(4, 6)
MARGIN_S = 0.1
LAGS_S = np.arange(-MARGIN_S, MARGIN_S, 0.004)
"""No tool shares the markers' clock exactly, so each gets the lag at which its knees' error varies least."""


def read(path):
    with np.load(path) as file:
        return file["time"], dict(zip(file["angle_names"], file["angles"].T, strict=True))


def at(time_s, curves, wanted_s):
    return np.array([np.interp(wanted_s, time_s, curves[name], np.nan, np.nan) for name in NAMES])


def compare(truth, time_s, degrees, bands=None):
    """The errors of each stem and their mean, and with bands their mean half-width and the share that they hold."""
    moments = truth[0][(truth[0] > MARGIN_S) & (truth[0] < truth[0][-1] - MARGIN_S)]
    errors = np.array([at(time_s, degrees, moments + lag) - at(*truth, moments) for lag in LAGS_S])
    best = np.nanargmin(np.nanstd(errors[:, KNEES], axis=2).mean(1))
    error = np.abs(errors[best])
    each = np.nanmean(error.reshape(len(STEMS), -1), axis=1)
    cells = [f"{value:.1f}" for value in (*each, each.mean())]
    if bands is None:
        return [*cells, "", ""]
    band = at(time_s, bands, moments + LAGS_S[best])
    return [*cells, f"±{np.nanmean(band):.1f}", f"{(error <= band)[np.isfinite(error)].mean():.0%}"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--height", type=float)
    args = parser.parse_args()
    print("| Trial | Tool |", " | ".join(STEMS), "| Mean | Band | Held |")
    for trial in sorted(path.parent for path in args.folder.glob("*/truth.npz")):
        truth, ours = read(trial / "truth.npz"), analyze(trial / "videos", Settings(height_m=args.height)).angles
        rows = {"kinefuse": compare(truth, ours.time_s, ours.degrees, ours.uncertainty_deg)}
        rows |= {path.stem: compare(truth, *read(path)) for path in sorted(trial.glob("*.npz")) if path.stem != "truth"}
        for tool, cells in rows.items():
            print("|", " | ".join([trial.name, tool, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
