"""Accuracy on simulated takes, beside triangulation of the same keypoints with the true cameras.

python -m tests.benchmarks.accuracy [SCENE_PREFIX ...] [--seeds 5] [--method auto]
"""

import argparse

import numpy as np

from kinefuse.core.common.arrays import bridge, smooth
from kinefuse.core.settings import METHODS
from kinefuse.core.skeleton import rooted
from kinefuse.core.sync.series import resample
from kinefuse.core.training.evaluation.scoring import shape_error_mm
from tests.scenes import SCENES, scene, score, solved

LATEST_START_S = 0.2


def calibrated_shape_mm(take):
    """Robust triangulation that is given the true cameras, offsets and sides, and its best smoothing."""
    clip, rate_hz = take.clip, take.rigs[0].rate_hz
    time_s = np.arange(max(rig.start_s for rig in take.rigs), clip.time_s[-1] - 0.05, 1 / rate_hz)
    across, centres, scores = [], [], []
    for virtual, rig in zip(take.filmed, take.rigs, strict=True):
        rays = (virtual.unswapped_px - np.array(rig.size_px) / 2) / virtual.focal_px[:, None, None]
        sight = np.insert(rays, 2, 1, axis=-1) @ virtual.camera_from_world
        sight, centre, trust = (
            resample(virtual.view.time_s + rig.start_s, x, time_s)
            for x in (sight, virtual.centre_m, virtual.view.score)
        )
        across.append(np.eye(3) - sight[..., None] * sight[..., None, :] / np.square(sight).sum(-1)[..., None, None])
        centres.append(centre[:, None, :, None])
        scores.append(trust**2)
    seen = np.isfinite(across).all((-1, -2)).sum(0) > 1
    across, centres, weight = np.nan_to_num(across), np.nan_to_num(centres), np.nan_to_num(scores)
    for _ in range(4):
        weighted = weight[..., None, None] * across
        joints = np.linalg.solve(weighted.sum(0) + 1e-9 * np.eye(3), (weighted @ centres).sum(0))
        weight = np.nan_to_num(scores) / (1 + np.square(across @ (joints - centres)).sum((-1, -2)) / 0.03**2)
    joints = rooted(bridge(np.where(seen[..., None], joints[..., 0], np.nan)))
    truth = resample(clip.time_s, clip.joints_m, time_s)
    return min(shape_error_mm(smooth(joints, seconds * rate_hz), truth) for seconds in 0.004 * 2.0 ** np.arange(6))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", default=[""])
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--method", choices=METHODS, default="auto")
    args = parser.parse_args()
    for index, name in enumerate(name for name in SCENES if name.startswith(tuple(args.scenes))):
        rows, kinds = [], []
        for seed in range(args.seeds):
            take, result = scene(name, seed, LATEST_START_S), solved(name, seed, args.method, LATEST_START_S)
            baseline = calibrated_shape_mm(take) if len(take.rigs) > 1 else np.nan
            rows.append({"calibrated_mm": baseline, **score(take, result)})
            kinds.append("".join(view.camera_kind[0] for view in result.views))
        if not index:
            print("| scene |", " | ".join(rows[0]), "| cameras found |")
        means = (f"{np.mean([row[key] for row in rows]):.1f}" for key in rows[0])
        print("|", name, "|", " | ".join(means), "|", " ".join(kinds), "|", flush=True)


if __name__ == "__main__":
    main()
