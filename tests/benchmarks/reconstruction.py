"""Time and memory from keypoints to angles, for four simulated views at 60 frames a second.

python -m tests.benchmarks.reconstruction [FRAMES ...]
"""

import resource
import sys
import time
from functools import partial

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.common.progress import SILENT
from kinefuse.core.fusion.fuse import fuse
from kinefuse.core.fusion.lifting import lift_views, sketch
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings
from kinefuse.core.sync.synchronise import synchronise, take_times
from kinefuse.core.training.simulation.running import run
from tests.scenes import make, rigs


def views_of(frames, kind="fixed"):
    motion = partial(run, speed_m_s=4, duration_s=frames / 60, rate_hz=60, treadmill=True)
    return make(motion, rigs(35, 105, 220, 295, kind=kind)).views


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main():
    for frames in map(int, sys.argv[1:] or (600, 6000)):
        for kind in ("fixed", "panning"):
            views = views_of(frames, kind)
            took = seconds(lambda views=views: measure_angles(reconstruct(views, Settings())))
            peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(
                f"{frames} frames, {kind}: {took:.2f} s, {1000 * took / frames:.1f} ms a frame, peak {peak_mb:.0f} MB"
            )
    timed, _ = synchronise(views_of(600), Settings(), trained("sides"), partial(sketch, trained("lifter")), SILENT)
    timed = lift_views(timed, trained("lifter"), SILENT)
    for method in ("attention", "fusionformer"):
        took = min(seconds(partial(fuse, timed, take_times(timed, None), method, "cpu", SILENT)) for _ in range(2))
        print(f"lifter and {method}: {took / 0.6:.2f} ms a four-view frame")


if __name__ == "__main__":
    main()
