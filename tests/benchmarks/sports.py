"""Event timing and ski inclination on simulated takes, from virtual cameras' keypoints through the whole fit.

python -m tests.benchmarks.sports [SCENE_PREFIX ...] [--seeds 5]
"""

import argparse
from functools import partial

import numpy as np

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.common.progress import SILENT
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings
from kinefuse.core.sports import measure
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take
from tests.results import inclination_errors, timing_errors

SPRINT = partial(run, speed_m_s=9.5, duration_s=1.5)


def rigs(azimuths, kind, rate_hz, **options):
    return [VirtualCamera(azimuth, kind, rate_hz, **options) for azimuth in azimuths]


# name: sport, motion, cameras
SCENES = {
    "sprint-4-fixed-120": ("sprint", SPRINT, rigs((40, 100, 215, 290), "fixed", 120)),
    "sprint-2-panning-60": ("sprint", SPRINT, rigs((20, 95), "panning", 60)),
    "sprint-1-panning-30": ("sprint", partial(run, speed_m_s=9.5), rigs((80,), "panning", 30)),
    "start-2-fixed-120": ("sprint", partial(run, start=True, duration_s=2), rigs((40, 100), "fixed", 120)),
    "treadmill-2-fixed-60": ("sprint", partial(run, speed_m_s=3.5, treadmill=True), rigs((35, 100), "fixed", 60)),
    "ski-3-panning-video": ("ski", ski, rigs((-40, 10, 70), "panning", 60, background=True)),
    "ski-3-panning-keypoints": ("ski", ski, rigs((-40, 10, 70), "panning", 60)),
    "ski-3-fixed": ("ski", partial(ski, duration_s=3), rigs((-40, 10, 70), "fixed", 60, size_px=(3840, 2160))),
    "jumps-2-fixed-60": ("general", partial(jumps, repetitions=2), rigs((-35, 35), "fixed", 60)),
    "squats-1-fixed-30": ("general", squats, rigs((60,), "fixed", 30)),
}


def measured(scene, seed):
    sport, make, cameras = SCENES[scene]
    rng = np.random.default_rng(seed)
    clip = make(rng)
    views = tuple(virtual.view for virtual in film_take(clip, cameras, rng))
    reconstruction = reconstruct(views, Settings(height_m=clip.height_m), SILENT)
    return clip, measure(reconstruction, measure_angles(reconstruction), sport)


def report(scene, seeds):
    takes = [measured(scene, seed) for seed in range(seeds)]
    print(f"{scene}: sport suggested rightly in {sum(p.sport == p.suggested_sport for _, p in takes)} of {seeds}")
    for kind in sorted({kind for clip, _ in takes for kind, _, _ in clip.events}):
        errors, bands = np.abs(np.hstack([timing_errors(clip, performance, kind) for clip, performance in takes]))
        found = np.isfinite(errors)
        figures = (
            f"mean {1000 * errors[found].mean():.0f} ms, worst {1000 * errors[found].max():.0f} ms"
            if found.any()
            else ""
        )
        print(f"  {kind}: {found.sum()} of {len(found)} found, {figures}, {(errors <= bands).sum()} within their band")
    turns = [inclination_errors(clip, p) for clip, p in takes if p.sport == "ski" and p.tables]
    if turns:
        errors = np.abs(np.concatenate(turns))
        print(f"  inclination: mean {np.nanmean(errors):.1f} degrees, worst {np.nanmax(errors):.1f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", default=[""])
    parser.add_argument("--seeds", type=int, default=5)
    args = parser.parse_args()
    for scene in SCENES:
        if scene.startswith(tuple(args.scenes)):
            report(scene, args.seeds)


if __name__ == "__main__":
    main()
