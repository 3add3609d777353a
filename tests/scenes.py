"""Named simulated takes with known truth, and how far a reconstruction is from it."""

from dataclasses import dataclass, field, replace
from functools import cache, partial

import numpy as np
from scipy.spatial.transform import Rotation
from threadpoolctl import threadpool_limits

from kinefuse.core.biomechanics.angles import angles_of, joint_angles, measure_angles
from kinefuse.core.biomechanics.body import articulate
from kinefuse.core.bundle.solution import solve
from kinefuse.core.common.progress import SILENT
from kinefuse.core.common.rotations import centred
from kinefuse.core.fusion.fuse import fuse
from kinefuse.core.fusion.lifting import lift_views
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import GroundMark, MarkedDistance, Settings, ViewSettings
from kinefuse.core.skeleton import LIMBS, rooted
from kinefuse.core.sync.series import KeypointSeries, resample
from kinefuse.core.sync.synchronise import SyncedView
from kinefuse.core.training.evaluation.scoring import pose_error_mm, shape_error_mm, similarity_fit
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, through_lens
from kinefuse.core.world.marks import SOLE_HEIGHT_M

SPRINT = partial(run, speed_m_s=9.5, duration_s=1.3, rate_hz=240)
JOG = partial(run, speed_m_s=3.5, duration_s=3.2, rate_hz=240)
TREADMILL = partial(run, speed_m_s=4.0, duration_s=4.0, treadmill=True)
SKI = partial(ski, duration_s=4.0)
SQUATS = partial(squats, repetitions=2)


def rigs(*azimuths, **options):
    return tuple(VirtualCamera(azimuth, **options) for azimuth in azimuths)


SCENES = {
    "sprint-fixed-4": (SPRINT, rigs(35, 105, 220, 295, rate_hz=120)),
    "sprint-fixed-2": (SPRINT, rigs(35, 105, rate_hz=120)),
    "sprint-panning-3": (SPRINT, rigs(25, 100, 245, kind="panning")),
    "sprint-panning-2": (SPRINT, rigs(25, 100, kind="panning")),
    "run-late-3": (
        JOG,
        (VirtualCamera(40), VirtualCamera(105, rate_hz=30, start_s=0.27), VirtualCamera(255, rate_hz=50, start_s=0.13)),
    ),
    "run-mixed-3": (JOG, (VirtualCamera(40), VirtualCamera(105, "panning"), VirtualCamera(250))),
    "run-hand-held-2": (JOG, rigs(30, 105, kind="hand-held")),
    "run-one-view": (JOG, rigs(80, kind="panning")),
    "treadmill-2": (TREADMILL, rigs(80, 160)),
    "squat-2": (SQUATS, rigs(-35, 35, rate_hz=30)),
    "squat-rolled-3": (
        SQUATS,
        (
            VirtualCamera(-50, roll_deg=20, rate_hz=30),
            VirtualCamera(30, roll_deg=-90, rate_hz=30),
            VirtualCamera(110, roll_deg=12, rate_hz=30),
        ),
    ),
    "jump-bumped-3": (
        partial(jumps, repetitions=2),
        (VirtualCamera(-50), VirtualCamera(30, "bumped"), VirtualCamera(110)),
    ),
    "ski-panning-3": (SKI, rigs(-45, 20, 80, kind="panning")),
    "ski-background-2": (SKI, rigs(-35, 40, kind="panning", background=True)),
}


@dataclass(frozen=True)
class Take:
    clip: object
    rigs: tuple
    filmed: list = field(repr=False)

    @property
    def views(self):
        return [virtual.view for virtual in self.filmed]


def make(motion, cameras, seed=0, faults=None):
    rng = np.random.default_rng([seed, 1])
    clip = motion(rng)
    return Take(clip, cameras, film_take(clip, cameras, rng, faults))


@cache
def scene(name, seed=0, latest_start_s=0.0):
    """With `latest_start_s`, each camera starts at a random moment up to that much later."""
    motion, cameras = SCENES[name]
    delays = np.random.default_rng([seed, 2]).uniform(0, latest_start_s, len(cameras))
    cameras = tuple(replace(rig, start_s=rig.start_s + delay) for rig, delay in zip(cameras, delays, strict=True))
    return make(motion, cameras, seed)


@cache
def solved(name, seed=0, method="auto", latest_start_s=0.0):
    take = scene(name, seed, latest_start_s)
    return reconstruct(take.views, Settings(height_m=take.clip.height_m, method=method))


def camera_error_deg(take, result):
    """The worst error of a fixed camera's rotation against the first fixed one."""
    pairs = [
        (view.camera.camera_from_world[0], virtual.camera_from_world[0])
        for view, virtual in zip(result.views, take.filmed, strict=True)
        if view.camera_kind == "fixed"
    ]
    errors = [Rotation.from_matrix(a @ pairs[0][0].T @ pairs[0][1] @ b.T).magnitude() for a, b in pairs[1:]]
    return np.degrees(max(errors, default=np.nan))


def score(take, result):
    """Errors over the time that every camera was running, and how often the 90% bands hold the truth."""
    clip, motion, angles = take.clip, result.motion, measure_angles(result)
    time_s = motion.time_s + take.rigs[0].start_s
    truth = resample(clip.time_s, clip.joints_m, time_s)
    rows = np.isfinite(truth + motion.joints_m).all((1, 2)) & (time_s >= max(rig.start_s for rig in take.rigs))
    joints, truth = motion.joints_m[rows], truth[rows]
    rotation, scale = similarity_fit(rooted(joints)[:, LIMBS].reshape(-1, 3), rooted(truth)[:, LIMBS].reshape(-1, 3))
    pelvis = resample(clip.time_s, clip.world_from_pelvis, time_s[rows])
    true_angles = angles_of(articulate(replace(motion, time_s=time_s[rows], joints_m=truth)))
    true_angles |= {name: true for name, true in joint_angles(truth, pelvis).items() if "hip_flexion" in name}
    misses = {name: np.abs(angles.degrees[name][rows] - true) for name, true in true_angles.items()}
    held = {name: (miss < angles.uncertainty_deg[name][rows])[np.isfinite(miss)] for name, miss in misses.items()}
    starts = {virtual.view.name: rig.start_s for virtual, rig in zip(take.filmed, take.rigs, strict=True)}
    return {
        "shape_mm": shape_error_mm(joints, truth),
        "pose_mm": pose_error_mm(joints, truth),
        "knee_deg": np.nanmean([misses["knee_flexion_l"], misses["knee_flexion_r"]]),
        "tilt_deg": np.degrees(np.arccos(rotation[2, 2].clip(-1, 1))),
        "scale_pct": 100 * abs(1 / scale.item() - 1),
        "offset_ms": 1000 * max(abs(v.offset_s + take.rigs[0].start_s - starts[v.name]) for v in result.views),
        "joints_held_pct": 100
        * (np.abs(centred(joints) - centred(truth) @ rotation / scale) < motion.uncertainty_m[rows]).mean(),
        "angles_held_pct": 100 * np.concatenate(list(held.values())).mean(),
    }


def mark(take, place_m, view=0, rng=None):
    """A click on a place, in the frame that has it nearest the picture's centre. With `rng` it is a pixel out."""
    virtual, size = take.filmed[view], np.array(take.rigs[view].size_px)
    seen = ((place_m - virtual.centre_m)[:, None] @ virtual.camera_from_world.mT)[:, 0]
    frame = int(np.abs(seen[:, 0] / seen[:, 2]).argmin())
    ray = through_lens(seen[frame, :2] / seen[frame, 2], take.rigs[view])
    click = ray * virtual.focal_px[frame] + size / 2 + (rng.normal(size=2) if rng else 0)
    return GroundMark(virtual.view.name, frame, *click.tolist())


def marked(take, start_m, end_m, beside_m=0.6, rng=None):
    """Two marks beside the lane of a run. Generated heels and toes reach Z = 0, so the ground lies below that."""
    marks = (mark(take, np.array([x, beside_m, -SOLE_HEIGHT_M]), rng=rng) for x in (start_m, end_m))
    return MarkedDistance(*marks, abs(end_m - start_m))


def solution_of(views):
    """The bundle adjustment's result for views that are in step, before it is put into the world."""
    synced = [SyncedView(KeypointSeries.of(view, ViewSettings()), 0.0, 1.0, True) for view in views]
    lifted = lift_views(synced, trained("lifter"), SILENT)
    with threadpool_limits(1, "blas"):
        return solve(lifted, fuse(lifted, views[0].time_s, "auto", "cpu", SILENT), "auto", SILENT)
