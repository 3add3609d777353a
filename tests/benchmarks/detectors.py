"""A detector on real footage: its bias against markers, or its agreement between calibrated views.

python -m tests.benchmarks.detectors markers VIDEO MARKERS.npz [--detector NAME]
python -m tests.benchmarks.detectors views TAKE CAMERAS.toml [--offsets SECONDS ...] [--detector NAME]

MARKERS.npz has `time` from the video's start, `joints` (T, 17, 3) in metres, and `angles` with `angle_names`.
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.bundle.calibration import read_calibration
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.pose2d.observe import observe
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import JOINTS, LIMBS, SEGMENTS
from kinefuse.core.sync.series import resample
from kinefuse.core.takes.take import open_take


def markers_in_picture(view, joints):
    """Through the pinhole camera that fits the keypoints best, so a shift common to all joints is not seen as bias."""
    used, centre = np.isfinite(view.points_px).all(-1) & np.isfinite(joints).all(-1), np.array(view.size_px) / 2
    used[:, 0] = False  # The markers' nose is fixed to the trunk.
    focal = 0.85 * max(view.size_px)
    matrix = np.array([[focal, 0, centre[0]], [0, focal, centre[1]], [0, 0, 1]])
    _, turn, shift = cv2.solvePnP(joints[used], view.points_px[used], matrix, None, flags=cv2.SOLVEPNP_SQPNP)

    def project(camera):
        seen = joints @ Rotation.from_rotvec(camera[:3]).as_matrix().T + camera[3:6]
        return seen[..., :2] / seen[..., 2:] * camera[6] + centre, 1000 * seen[..., 2:] / camera[6]

    def misses(camera):
        return (project(camera)[0] - view.points_px)[used].ravel()

    start = [*turn.ravel(), *shift.ravel(), focal]
    return project(least_squares(misses, start, loss="soft_l1", f_scale=5, x_scale="jac").x)


def against_markers(view, markers):
    points_px, mm_per_px = markers_in_picture(
        view, resample(markers["time"], markers["joints"].astype(float), view.time_s)
    )
    error = (view.points_px - points_px) * mm_per_px
    found = [joint for joint in range(1, len(JOINTS)) if np.isfinite(error[:, joint]).any()]
    print(f"Mean distance of the limbs' joints: {np.nanmean(np.linalg.norm(error[:, LIMBS], axis=-1)):.1f} mm")
    print("| Joint | Right, mm | Up, mm | Scatter about that, mm |")
    for joint in found:
        right, down = bias = np.nanmean(error[:, joint], 0)
        scatter = np.nanmean(np.linalg.norm(error[:, joint] - bias, axis=-1))
        print(f"| {JOINTS[joint]} | {right:+.0f} | {-down:+.0f} | {scatter:.0f} |")
    perfect = replace(view, points_px=points_px, score=np.ones_like(view.score))
    ours, ideal = (measure_angles(reconstruct([each], Settings(device="cpu"))) for each in (view, perfect))
    print("| Angle | Bias | Bias with perfect keypoints | Mean absolute error | Band | In the band |")
    for name, truth in zip(markers["angle_names"], markers["angles"].T, strict=True):
        off, rest = (each.degrees[name] - np.interp(each.time_s, markers["time"], truth) for each in (ours, ideal))
        if (known := np.isfinite(off)).any():
            off, band = off[known], ours.uncertainty_deg[name][known]
            cells = f"{np.abs(off).mean():.1f} | {band.mean():.0f} | {(np.abs(off) < band).mean():.0%}"
            print(f"| {name} | {off.mean():+.1f} | {np.nanmean(rest):+.1f} | {cells} |")


def between_views(views, calibration, offsets_s):
    """The limbs' joints, triangulated frame by frame with the given cameras."""
    cameras = read_calibration(calibration, [view.name for view in views]).values()
    time_s, across, centres = views[0].time_s, [], []
    for view, camera, offset_s in zip(views, cameras, offsets_s or [0] * len(views), strict=True):
        rays = cv2.undistortPoints(view.points_px.reshape(-1, 1, 2), camera.matrix, camera.distortions)
        rays = resample(view.time_s + offset_s, rays.reshape(view.points_px.shape), time_s)
        sight = np.insert(rays, 2, 1, axis=-1) @ camera.camera_from_world
        across.append(np.eye(3) - sight[..., None] * sight[..., None, :] / np.square(sight).sum(-1)[..., None, None])
        centres.append(camera.centre[None, None, :, None])
    across, centres = np.array(across), np.array(centres)
    joints = np.linalg.solve(across.sum(0), (across @ centres).sum(0))
    miss_mm = 1000 * np.linalg.norm((across @ (joints - centres))[:, :, LIMBS, :, 0], axis=-1)
    ends = [SEGMENTS[name] for name in ("upper_arm", "forearm", "thigh", "shank")]
    bones_mm = 1000 * np.linalg.norm([(joints[:, a] - joints[:, b])[..., 0] for a, b in ends], axis=-1)
    median, worst = np.nanpercentile(miss_mm, [50, 95])
    print(f"Rays miss their joint by {median:.1f} mm (median) and {worst:.1f} mm (95th percentile).")
    print(f"Limb lengths vary by {np.nanstd(bones_mm, axis=1).mean():.1f} mm (standard deviation).")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("against", choices=["markers", "views"])
    parser.add_argument("take", type=Path)
    parser.add_argument("truth", type=Path)
    parser.add_argument("--offsets", type=float, nargs="+", help="when each view's first frame was taken")
    parser.add_argument("--detector", default="blazepose")
    args, start_s = parser.parse_args(), time.process_time()
    views = observe(open_take(args.take), Settings(device="cpu", detector=args.detector)).views
    print(f"Detection took {time.process_time() - start_s:.1f} s of processor time.")
    if args.against == "markers":
        against_markers(views[0], np.load(args.truth))
    else:
        between_views(views, args.truth, args.offsets)


if __name__ == "__main__":
    main()
