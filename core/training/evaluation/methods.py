"""Each method's error on motion that it was not trained on, by the number of views."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.biomechanics.kinematics import joint_angles
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.skeleton import ANKLES, LIMBS, NOSE, SIZE_PER_HEIGHT, body_size
from kinefuse.core.sync.series import resample
from kinefuse.core.training.evaluation.scoring import mpjpe_mm, shape_error_mm
from kinefuse.core.training.simulation.clip import Clip
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take
from kinefuse.core.world.frame import untilted_pelvis

CLIP_S = (1.5, 3.0)
SCORED_ANGLES = [f"{stem}_{side}" for stem in ("knee_flexion", "elbow_flexion", "trunk_thigh") for side in "lr"]

Trial = tuple[Sequence[View], Array]
"""Views that are in sync, and the (T, 17, 3) true joints at the first one's frames."""


@dataclass(frozen=True)
class Score:
    method: str
    views: int
    mpjpe_mm: float
    p_mpjpe_mm: float
    angle_deg: float


def simulated_trials(clips: Sequence[Clip], count: int, views: int, seed: int) -> Iterator[Trial]:
    """Random clips seen by fixed cameras, each 50 to 110 degrees round from the one before."""
    rng = np.random.default_rng(seed)
    long = [clip for clip in clips if clip.time_s[-1] >= CLIP_S[0]] or list(clips)
    for index in rng.permutation(len(long))[:count]:
        rows = slice(round(CLIP_S[1] * long[index].rate_hz))
        clip = replace(
            long[index], joints_m=long[index].joints_m[rows], world_from_pelvis=long[index].world_from_pelvis[rows]
        )
        azimuths = rng.uniform(0, 360) + rng.uniform(50, 110, views).cumsum()
        filmed = [virtual.view for virtual in film_take(clip, [VirtualCamera(azimuth) for azimuth in azimuths], rng)]
        yield filmed, resample(clip.time_s, clip.joints_m, filmed[0].time_s)


def evaluate(
    trials: Iterable[Trial],
    methods: Sequence[str],
    view_counts: Sequence[int],
    device: str = "auto",
    reporter: Reporter = SILENT,
) -> list[Score]:
    """Mean errors over the trials. The true offsets and body size are given; the cameras are not."""
    trials = list(trials)
    errors: dict[tuple[str, int], list[tuple[float, float, float]]] = {}
    for index, (views, truth) in enumerate(trials):
        settings = Settings(
            height_m=float(np.median(body_size(truth))) / SIZE_PER_HEIGHT,
            device=device,
            views={view.name: ViewSettings(offset_s=0.0) for view in views},
        )
        for method in methods:
            for count in (count for count in view_counts if count <= (1 if method == "mono" else len(views))):
                reporter(f"{method}, {count} views", index / len(trials))
                motion = reconstruct(views[:count], replace(settings, method=method)).motion
                joints = resample(motion.time_s, motion.joints_m, views[0].time_s)
                errors.setdefault((method, count), []).append(_errors(joints, truth[: len(joints)]))
    return [Score(method, count, *np.mean(rows, axis=0).tolist()) for (method, count), rows in errors.items()]


def _errors(joints: Array, truth: Array) -> tuple[float, float, float]:
    found = np.isfinite(joints).all((1, 2))
    joints, truth = joints[found], truth[found]
    # Feet only tell which way a knee hinges, and some truth has none.
    truth = np.where(np.isnan(truth), truth[:, [NOSE, *LIMBS, *ANKLES, *ANKLES]], truth)
    ours, true = (joint_angles(x, untilted_pelvis(x)) for x in (joints, truth))
    angle = np.mean([np.abs(ours[name] - true[name]) for name in SCORED_ANGLES])
    return mpjpe_mm(joints, truth), shape_error_mm(joints, truth), float(angle)
