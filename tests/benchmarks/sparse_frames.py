"""How far the knee angles are from those of running the keypoint network on every frame, through the whole pipeline.

    .venv/bin/python -m tests.benchmarks.sparse_frames FOLDER...

The first comparison adds the frames that were left out. The second also cuts every frame by other crops, so it includes
the network's own scatter.
"""

import sys
from unittest.mock import patch

import numpy as np

from kinefuse.core import Settings, analyze
from kinefuse.core.export.excerpt import cut
from kinefuse.core.pose2d.tracking import follow, survey

EVERY_FRAME = {"frames added": (follow, "BEND", -1), "other crops": (survey, "BASE_STEP_S", 0)}


def knees(folder):
    """Their times, both knees' flexion, and the number of frames on which the network ran."""
    analysis = analyze(folder, Settings(device="cpu"))
    excerpt = cut(analysis)
    flexion = np.array([excerpt.angles()[f"knee_flexion_{side}"] for side in "lr"])
    return excerpt.time_s, flexion, sum(view.measured.sum() for view in analysis.observation.views)


def main():
    for folder in sys.argv[1:]:
        time_s, ours, runs = knees(folder)
        for name, change in EVERY_FRAME.items():
            with patch.object(*change):
                every_s, every, all_runs = knees(folder)
            off = np.nanmean(np.abs(ours - [np.interp(time_s, every_s, knee, np.nan, np.nan) for knee in every]))
            print(f"{folder}, {name}: {runs} of {all_runs} frames; knees differ by {off:.2f} degrees", flush=True)


if __name__ == "__main__":
    main()
