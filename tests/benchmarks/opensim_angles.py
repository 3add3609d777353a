"""Our angles against OpenSim's inverse kinematics, for marker trials that you hold.

python -m tests.benchmarks.opensim_angles TRIAL.npz ...

A trial has `time`, `joints` (T, 17, 3; metres, Z up), `angles` (degrees) with `angle_names`, and `height`. Each is
scored on its own joint centres, and as filmed by four virtual cameras.
"""

import sys
from pathlib import Path

import numpy as np

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.biomechanics.body import fit_body
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings
from kinefuse.core.sync.series import resample
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.world.frame import untilted_pelvis
from tests.results import reconstruction_of
from tests.scenes import make, rigs

STEMS = ("knee_flexion", "ankle_dorsiflexion", "hip_flexion", "hip_adduction", "elbow_flexion")


def row(label, ours, theirs):
    """For each angle: the mean absolute error, the constant offset, and the error without it."""
    cells = []
    for stem in STEMS:
        error = np.concatenate([ours[f"{stem}_{side}"] - theirs[f"{stem}_{side}"] for side in "lr"])
        offset = np.nanmean(error)
        cells.append(f"{np.nanmean(np.abs(error)):.1f} ({offset:+.1f}, {np.nanmean(np.abs(error - offset)):.1f})")
    print("|", label, "|", " | ".join(cells), "|")


def main():
    print("| trial |", " | ".join(STEMS), "|")
    for path in map(Path, sys.argv[1:]):
        trial = np.load(path)
        time_s, joints = trial["time"], trial["joints"].astype(float)
        theirs = dict(zip(trial["angle_names"], trial["angles"].T, strict=True))
        clip = Clip(1 / np.diff(time_s).mean(), joints, untilted_pelvis(joints), float(trial["height"]))
        row(f"{path.stem}, joint centres", measure_angles(fit_body(reconstruction_of(clip))).degrees, theirs)
        views = make(lambda _, clip=clip: clip, rigs(35, 105, 220, 295, rate_hz=100)).views
        angles = measure_angles(reconstruct(views, Settings(height_m=clip.height_m)))
        row(
            f"{path.stem}, filmed",
            angles.degrees,
            {k: resample(clip.time_s, v, angles.time_s) for k, v in theirs.items()},
        )


if __name__ == "__main__":
    main()
