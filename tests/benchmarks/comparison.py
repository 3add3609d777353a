"""How often two runs are called clearly different: one run filmed twice, and against itself played 3% faster.

python -m tests.benchmarks.comparison [--athletes 8]
"""

import argparse
from collections import defaultdict
from dataclasses import replace

import numpy as np

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.common.progress import SILENT
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings
from kinefuse.core.sports import measure
from kinefuse.core.sports.comparison import Measured, compare_figures
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take

FASTER = 1.03
PACED = ("speed", "top_speed", "step_rate")


def filmed(clip, rng, height_m):
    """By two phones that stand somewhere else each time."""
    cameras = [VirtualCamera(azimuth + rng.uniform(-20, 20), "fixed", 60) for azimuth in (35, 100)]
    views = tuple(virtual.view for virtual in film_take(clip, cameras, rng))
    result = reconstruct(views, Settings(height_m=height_m), SILENT)
    return Measured(measure(result, measure_angles(result), "sprint"), result, "Athlete A")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--athletes", type=int, default=8)
    changes = defaultdict(list)
    for seed in range(parser.parse_args().athletes):
        rng = np.random.default_rng(seed)
        clip = run(rng, speed_m_s=rng.uniform(7.5, 10), duration_s=1.6)
        height_m = clip.height_m if seed % 2 else None
        first, again, faster = (filmed(replace(clip, rate_hz=clip.rate_hz * x), rng, height_m) for x in (1, 1, FASTER))
        for case, other in (("the same run", again), ("3% faster", faster)):
            for pair in compare_figures(other, first):
                if pair.change.difference.uncertainty > 0 and (other is again or pair.quantity.key in PACED):
                    changes[case, pair.quantity.key].append(pair.change)
    for (case, key), found in sorted(changes.items()):
        size, band = np.mean([(abs(each.difference.value), each.difference.uncertainty) for each in found], axis=0)
        clear = sum(each.clear for each in found)
        print(f"{case}, {key}: clear in {clear} of {len(found)}; mean difference {size:.3f}, mean band {band:.3f}")


if __name__ == "__main__":
    main()
