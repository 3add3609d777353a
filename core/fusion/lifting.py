"""From one view's keypoints to its 3D poses, and to better keypoints."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.common.rotations import shortest_turn
from kinefuse.core.fusion.alignment import Lifted
from kinefuse.core.fusion.features import NOW, WINDOW_S, lifter_input, mirrored_input, pelvis_in_picture
from kinefuse.core.inference.weights import Network, in_batches
from kinefuse.core.skeleton import OTHER_SIDE, in_person_frame, standard_scale
from kinefuse.core.sync.matching import Sketch
from kinefuse.core.sync.offsets import SKETCH_HZ
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.synchronise import FEWEST_FRAMES, SyncedView

FOCAL_GUESS = 0.85
"""A phone's main camera, as a share of the picture's long side."""
FEWEST_JOINTS = 7
SLIGHT_REPAIR_M = 0.12
"""Repairs under about this size fade out. A gross one puts a foot back on its leg. A slight one is mostly a pull
towards the usual pose or against a bias on renders, which on real video takes joints further from the markers."""
CHUNK, BATCH = 2048, 512
"""In frames. A chunk's windows take about 10 MB."""
_MIRROR = np.array([-1, 1, 1, -1, 1, 1, 1], np.float32)


@dataclass(frozen=True, kw_only=True)
class LiftedView(SyncedView):
    """A view whose series has the repaired keypoints, with its pose in each frame. NaN where it sees nobody."""

    lifted: Lifted
    distance_m: Array
    """(T,) for an athlete of the standard height, under the guessed focal length."""


def lift_views(views: Sequence[SyncedView], lifter: Network, reporter: Reporter) -> list[LiftedView]:
    lifted_views = []
    for index, view in enumerate(views):
        reporter("Lifting each view", index / len(views))
        series = view.series
        lifted, distance = _lift(lifter, series, series.time_s, reporter)
        lifted = replace(lifted, repaired_m=np.where(series.placed[..., None], lifted.detected_m, lifted.repaired_m))
        repair_m = np.nan_to_num(lifted.repaired_m - lifted.detected_m)
        # The lifter worked in a camera that is turned to the pelvis.
        change = np.insert(np.nan_to_num(repair_m / distance[:, None, None]), 2, 0, -1)
        rays = (np.insert(_aimed(series), 2, 1, -1) + change) @ aim(series.points).mT
        repaired = replace(series, points=FOCAL_GUESS * rays[..., :2] / rays[..., 2:], sigma_m=lifted.sigma_m[..., 0])
        lifted_views.append(LiftedView(**vars(replace(view, series=repaired)), lifted=lifted, distance_m=distance))
    return lifted_views


def sketch(lifter: Network, series: KeypointSeries) -> Sketch:
    time_s = series.time_s[:: max(1, round(1 / SKETCH_HZ / series.interval_s))]
    time_s = time_s if len(time_s) >= FEWEST_FRAMES else series.time_s
    lifted = _lift(lifter, series, time_s, Reporter())[0]
    return Sketch(time_s, in_person_frame(lifted.pose_m), lifted.sigma_m[..., 0].mean(1))


def lift_windows(lifter: Network, rays: Array, score: Array, cues: Array) -> tuple[Lifted, Array]:
    """Lift (..., 11, 17, 2) windows of an aimed camera's rays. Also gives the (...) distances.

    The answer is averaged with that for the mirror image, so that left and right are treated exactly alike.
    """
    window, cues, size = lifter_input(rays, score, cues)
    flat = window.reshape(-1, *window.shape[-3:]), cues.reshape(-1, *cues.shape[-2:])
    direct, mirrored = (in_batches(lifter, *inputs, batch=BATCH) for inputs in (flat, mirrored_input(*flat)))
    output = ((direct + mirrored[:, OTHER_SIDE] * _MIRROR) / 2).reshape(*cues.shape[:-1], -1)
    pose, found = output[..., :3], np.isfinite(rays[..., NOW, :, :1])
    scale = np.where(found.sum(-2, keepdims=True) >= FEWEST_JOINTS, standard_scale(pose), np.nan)
    detected, repaired = (np.where(found, x, np.nan) * scale for x in (window[..., NOW, :, :2], output[..., 3:5]))
    repair = repaired - detected
    repaired -= repair / (1 + np.square(repair / SLIGHT_REPAIR_M).sum(-1, keepdims=True) ** 2)
    lifted = Lifted(pose * scale, detected, score[..., NOW, :], repaired, np.exp(output[..., 5:]) * scale)
    return lifted, (scale / size)[..., 0, 0]


def aim(points: Array) -> Array:
    """(T, 3, 3) from the virtual camera that looks at the pelvis to the real one."""
    centre = pelvis_in_picture(points) / FOCAL_GUESS
    return shortest_turn(np.array([0.0, 0, 1]), np.insert(centre, 2, 1, -1))


def _aimed(series: KeypointSeries) -> Array:
    """Each frame turned to face its own pelvis, so that neither the place in the picture nor a pan matters."""
    rays = np.insert(series.points / FOCAL_GUESS, 2, 1, -1) @ aim(series.points)
    aimed: Array = rays[..., :2] / rays[..., 2:]
    return aimed


def _lift(lifter: Network, series: KeypointSeries, time_s: Array, reporter: Reporter) -> tuple[Lifted, Array]:
    values = np.dstack([_aimed(series), series.score, series.cues / FOCAL_GUESS]).astype(np.float32)
    parts = []
    for start in range(0, len(time_s), CHUNK):
        reporter.check()
        moments = time_s[start : start + CHUNK, None] + WINDOW_S
        window = series.sample(values, moments.ravel()).reshape(*moments.shape, *values.shape[1:])
        lifted, distance = lift_windows(lifter, window[..., :2], window[..., 2], window[..., 3:])
        parts.append([*vars(lifted).values(), distance])
    *arrays, distance = map(np.concatenate, zip(*parts, strict=True))
    return Lifted(*arrays), distance
