"""The whole reconstruction on rendered takes, from the real detector's keypoints, given only the height.

python -m tests.benchmarks.rendered DIR [--views 1]

DIR holds the takes that `kinefuse evaluate MOTION --rendered DIR` made. With `--views 1` each view is a take.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from kinefuse.core.biomechanics.angles import angles_of, measure_angles
from kinefuse.core.biomechanics.body import articulate
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings
from kinefuse.core.sync.series import resample
from kinefuse.core.training.evaluation.scoring import shape_error_mm
from kinefuse.core.training.rendering.detections import DETECTED, read_detected
from kinefuse.core.training.rendering.takes import read_truth

STEMS = ("hip_flexion", "hip_adduction", "knee_flexion", "ankle_dorsiflexion")


def score(truth, views):
    """Angles are against the body model's for the true joints, which leaves out the pelvis's own error."""
    result = reconstruct(views, Settings(height_m=truth.clip.height_m))
    motion, angles = result.motion, measure_angles(result)
    starts = {view.name: view.start_s for view in truth.views}
    time_s = motion.time_s + starts[result.views[0].name]
    joints = resample(truth.clip.time_s, truth.clip.joints_m, time_s)
    rows = np.isfinite(joints + motion.joints_m).all((1, 2)) & (time_s >= max(starts[view.name] for view in views))
    true = angles_of(articulate(replace(motion, time_s=time_s[rows], joints_m=joints[rows])))
    names = [f"{stem}_{side}" for stem in STEMS for side in "lr"]
    error = np.abs([angles.degrees[name][rows] - true[name] for name in names])
    band = np.array([angles.uncertainty_deg[name][rows] for name in names])
    late = [view.offset_s + starts[result.views[0].name] - starts[view.name] for view in result.views]
    return {
        "views used": len(result.views),
        "offset ms": 1000 * np.abs(late).max(),
        "shape mm": shape_error_mm(motion.joints_m[rows], joints[rows]),
        **{stem: np.nanmean(error[2 * index : 2 * index + 2]) for index, stem in enumerate(STEMS)},
        "band": np.nanmean(band),
        "held %": 100 * (error <= band)[np.isfinite(error)].mean(),
        "poor frames %": 100 * result.verdict.poor_frames.mean(),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--views", type=int, choices=[1])
    parser.add_argument("--detected", default=DETECTED, help="the name of each take's file of detections")
    args, rows = parser.parse_args(), []
    for take in sorted(path.parent for path in args.folder.glob(f"test-*/{args.detected}")):
        truth, views = read_truth(take), list(read_detected(take, args.detected).values())
        for chosen in [[view] for view in views] if args.views else [views]:
            rows.append(score(truth, chosen))
            print(f"{take.name} {truth.kind:14}", *(f"{value:7.1f}" for value in rows[-1].values()), flush=True)
    print(*(f"{key}: {np.nanmean([row[key] for row in rows]):.1f}" for key in rows[0]), sep="\n")


if __name__ == "__main__":
    main()
