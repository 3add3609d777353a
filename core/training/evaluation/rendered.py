"""What each step of the fusion is worth on rendered takes, through the real detector."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.fusion.fuse import fuse
from kinefuse.core.fusion.lifting import LiftedView, lift_views, sketch
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.sync.series import resample
from kinefuse.core.sync.synchronise import synchronise, take_times
from kinefuse.core.training.evaluation.scoring import shape_error_mm
from kinefuse.core.training.rendering.detections import DETECTED, read_detected
from kinefuse.core.training.rendering.takes import read_truth

UNREPAIRED_SIGMA_M = (0.014, 0.057)
"""Across the picture and in depth: what an alignment with no word from the lifter does best to assume."""


def evaluate_rendered(
    takes: Sequence[Path], device: str = "cpu", reporter: Reporter = SILENT, file_name: str = DETECTED
) -> dict[str, float]:
    """The mean P-MPJPE in millimetres, over the moments that every view of a take sees. The offsets are given."""
    errors: dict[str, list[float]] = {}
    for index, take in enumerate(takes):
        reporter(take.name, index / len(takes))
        for step, error in _errors_mm(take, device, file_name):
            errors.setdefault(step, []).append(error)
    return {step: float(np.mean(values)) for step, values in errors.items()}


def _errors_mm(take: Path, device: str, file_name: str) -> Iterator[tuple[str, float]]:
    truth, views = read_truth(take), list(read_detected(take, file_name).values())
    if len(views) < 2:
        return
    starts_s = {view.name: view.start_s for view in truth.views}
    zero_s, lifter = starts_s[views[0].name], trained("lifter", device)
    settings = Settings(device=device, views={name: ViewSettings(offset_s=s - zero_s) for name, s in starts_s.items()})
    synced, _ = synchronise(views, settings, trained("sides"), partial(sketch, lifter), SILENT)
    lifted = lift_views(synced, lifter, SILENT)
    time_s = take_times(lifted, None)
    steps = {
        "aligned consensus of the detected keypoints": (list(map(_unrepaired, lifted)), "mono"),
        "aligned consensus of the repaired keypoints": (lifted, "mono"),
        "attention": (lifted, "attention"),
        "fusionformer": (lifted, "fusionformer"),
    }
    results = {step: fuse(inputs, time_s, method, device, SILENT) for step, (inputs, method) in steps.items()}
    shared_s = results["attention"].time_s[results["attention"].present.all(1)]
    if len(lifted) < 2 or not len(shared_s):
        return

    def error_mm(times_s: Array, joints_m: Array) -> float:
        true_m = resample(truth.clip.time_s, truth.clip.joints_m, shared_s + zero_s)
        ours = resample(times_s, joints_m, shared_s)
        known = np.isfinite(ours + true_m).all((1, 2))
        return shape_error_mm(ours[known], true_m[known])

    yield from ((step, error_mm(fused.time_s, fused.pose_m)) for step, fused in results.items())
    motion = reconstruct(views, settings).motion
    yield "auto", error_mm(motion.time_s, motion.joints_m)


def _unrepaired(view: LiftedView) -> LiftedView:
    sigma_m = np.broadcast_to(UNREPAIRED_SIGMA_M, view.lifted.sigma_m.shape)
    return replace(view, lifted=replace(view.lifted, repaired_m=view.lifted.detected_m, sigma_m=sigma_m))
