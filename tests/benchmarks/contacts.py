"""Touchdowns and toe-offs on rendered takes, through the real detector: from the pose alone, and with the pixels.

python -m tests.benchmarks.contacts TAKE ... [--one-view]

The takes are those of docs/training.md, with their detections. The views' true offsets are given.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.sports import find_footfalls, measure
from kinefuse.core.sports.contact_timing import time_footfalls
from kinefuse.core.sports.result import FOOTFALLS
from kinefuse.core.training.rendering.detections import read_detected
from kinefuse.core.training.rendering.takes import read_truth
from tests.results import timing_errors


def score(folder, truth, detections, one_view, errors):
    """Adds the take's errors and bands to `errors`, and returns its footfalls and the differences that it announces."""
    views = sorted(read_detected(folder, detections).values(), key=lambda view: view.name)[: 1 if one_view else None]
    starts = {view.name: view.start_s for view in truth.views}
    start_s = starts[views[0].name]
    offsets = {view.name: ViewSettings(offset_s=starts[view.name] - start_s) for view in views[1:]}
    settings = Settings(height_m=truth.clip.height_m, views=offsets)
    reconstruction = reconstruct(views, settings)
    time_s, proposed = reconstruction.motion.time_s, find_footfalls(reconstruction)
    timed = time_footfalls(proposed, reconstruction, views, settings)
    events = [(kind, side, at - start_s) for kind, side, at in truth.clip.events if at - start_s > time_s[0] + 0.05]
    clip = SimpleNamespace(events=events, time_s=time_s)
    for kind in FOOTFALLS:
        for name, found in (("pose", proposed), ("pixels", timed)):
            errors[kind, name].append(timing_errors(clip, SimpleNamespace(events=found), kind, 0.05))
    differences = measure(reconstruction, measure_angles(reconstruction), "sprint", footfalls=timed).differences
    return timed, [pair.quantity.key for pair in differences if pair.clear]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("takes", nargs="+", type=Path)
    parser.add_argument("--one-view", action="store_true")
    parser.add_argument("--detections", default="detected.npz")
    args = parser.parse_args()
    errors = defaultdict(list)
    for folder in args.takes:
        truth = read_truth(folder)
        if truth.clip.events:
            timed, announced = score(folder, truth, args.detections, args.one_view, errors)
            seen = sum(event.from_pixels for event in timed)
            print(f"{folder.name} {truth.kind}: {len(timed)} footfalls, {seen} from pixels; uneven: {announced}")
    for (kind, name), each in errors.items():
        error, band = 1000 * np.abs(np.hstack(each))
        error, band, total = error[np.isfinite(error)], band[np.isfinite(error)], len(error)
        print(
            f"{kind}, {name}: {len(error)} of {total} found, mean {error.mean():.1f} ms, worst {error.max():.0f} ms, "
            f"band {band.mean():.0f} ms, held {np.mean(error <= band):.0%}"
        )


if __name__ == "__main__":
    main()
