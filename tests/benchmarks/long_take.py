"""Time and memory for a take at the limit of length: `python -m tests.benchmarks.long_take [MINUTES]`.

Two fixed cameras at 30 frames a second film generated squats, which are played forwards and backwards. Linux only.
"""

import resource
import sys
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from kinefuse.core import Settings, ViewSettings, analyze
from kinefuse.core.training.simulation.gym import squats
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take

if __name__ == "__main__":
    seconds, rng = 60 * float(sys.argv[1] if sys.argv[1:] else 30), np.random.default_rng(0)
    short = squats(rng)
    time_s, last = np.arange(0, seconds, 1 / 30), short.time_s[-1]
    rows = np.searchsorted(short.time_s, last - np.abs(time_s % (2 * last) - last))
    clip = replace(short, rate_hz=30.0, joints_m=short.joints_m[rows], world_from_pelvis=short.world_from_pelvis[rows])
    with TemporaryDirectory() as folder:
        write_take(film_take(clip, [VirtualCamera(40, rate_hz=30), VirtualCamera(130, rate_hz=30)], rng), Path(folder))
        start = time.process_time()
        result = analyze(folder, Settings(views={"cam2": ViewSettings(offset_s=0.0)})).reconstruction
    peak_gb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    print(f"{len(result.motion.time_s)} frames, {len(result.views)} views, {result.verdict.grade} quality")
    print(f"{time.process_time() - start:.0f} s of processor time, {peak_gb:.1f} GB at most")
