"""Splits, top speed and the force-velocity profile on rendered sprints, through the real detector.

python -m tests.benchmarks.splits FOLDER [TAKE_PREFIX ...]

The takes are rendered into FOLDER once (docs/training.md). Each is measured from the height alone, and with two marks
on the ground, clicked with an error of a pixel. The truth is the rendered body's own centre of mass.
"""

import argparse
from pathlib import Path

import numpy as np
from scipy.optimize import curve_fit

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.biomechanics.mass import centre_of_mass
from kinefuse.core.pipeline import detect_footfalls, reconstruct
from kinefuse.core.settings import GroundMark, MarkedDistance, Settings
from kinefuse.core.skeleton import WRISTS, pelvis
from kinefuse.core.sports import Given, measure
from kinefuse.core.training.rendering.avatar import random_avatar
from kinefuse.core.training.rendering.cameras import Viewpoint
from kinefuse.core.training.rendering.detections import detect_take, read_detected
from kinefuse.core.training.rendering.posing import perform
from kinefuse.core.training.rendering.scenery import random_scenery
from kinefuse.core.training.rendering.scenes import RATE_HZ, StagedScene
from kinefuse.core.training.rendering.takes import read_truth, render_take
from kinefuse.core.training.simulation.running import run
from kinefuse.core.world.gravity import UP
from tests.results import figures_of, times_of

MASS_KG = 75.0
START = {"start": True, "held_s": 0.6, "duration_s": 5.0}
# name: the run, and each camera's azimuth, whether it pans, its rate and the athlete's height in pixels
TAKES = {
    "start-2-panning-60": (START, [(90, True, 60, 240), (-50, True, 60, 240)]),
    "start-1-panning-60": (START, [(-90, True, 60, 240)]),
    "start-2-panning-30": (START, [(-85, True, 30, 240), (-135, True, 30, 240)]),
    "start-2-fixed-60": (START | {"duration_s": 3.4}, [(80, False, 60, 160), (125, False, 60, 170)]),
    "flying-2-fixed-60": ({"speed_m_s": 9.5, "duration_s": 1.75}, [(90, False, 60, 125), (45, False, 60, 140)]),
}


def rendered(folder, name):
    if not (take := folder / name).exists():
        rng, (options, cameras) = np.random.default_rng(list(name.encode())), TAKES[name]
        actor = perform(random_avatar(rng), run(rng, rate_hz=RATE_HZ, **options), rng)
        scene = StagedScene("start" if "start" in options else "sprint", (actor,), random_scenery(rng), UP)
        render_take(take, scene, [Viewpoint(*camera) for camera in cameras], rng)
    return take


def start_line_m(truth):
    """At the hands in a start, and otherwise a step or so into the views."""
    joints, time = truth.clip.joints_m, truth.clip.time_s
    first_m = np.interp(max(view.start_s for view in truth.views), time, pelvis(joints)[:, 0])
    return joints[0, WRISTS, 0].mean() if truth.kind == "start" else first_m + 2.5


def marks(truth, rng):
    """On the lane's line, each clicked in the first view as the athlete passes it."""
    view, line_m, x = truth.views[0], start_line_m(truth), pelvis(truth.clip.joints_m)[:, 0]
    metres, clicked = 20.0 if x[-1] > line_m + 22 else 10.0, []
    for at_m in (line_m, line_m + metres):
        frame = int(np.abs(np.interp(view.start_s + view.time_s, truth.clip.time_s, x) - at_m).argmin())
        seen = view.camera_from_world[frame] @ ([at_m, 0.6, 0] - view.centre_m[frame])
        point = view.focal_px[frame] * seen[:2] / seen[2] + np.array(view.size_px) / 2 + rng.normal(0, 1, 2)
        clicked.append(GroundMark(view.name, frame, *point.tolist()))
    return MarkedDistance(*clicked, metres)


def true_figures(clip, line_m, seen_s):
    """The time at each 5 m, the greatest stride-mean speed, and for a start its first movement, F0 and V0."""
    time, x = clip.time_s, centre_of_mass(clip.joints_m)[:, 0] - line_m
    downs = np.array([at for at in times_of(clip.events, "touchdown") if seen_s[0] < at < seen_s[1]])
    way = np.interp(downs, time, x)
    true = {"top_speed": np.max((way[2:] - way[:-2]) / (downs[2:] - downs[:-2]))}
    true["at_s"] = {
        metres: np.interp(metres, np.maximum.accumulate(x), time) for metres in range(0, int(x.max()) + 1, 5)
    }
    if (still := np.flatnonzero(pelvis(clip.joints_m)[:, 0] - pelvis(clip.joints_m)[0, 0] < 1e-5)).size > 1:
        true["zero_s"] = time[still[-1]]
        rows = (time > true["zero_s"] + 0.3) & (time < seen_s[1])

        def model(t, top, tau, t0):
            return x[0] + top * (t - t0 - tau * (1 - np.exp((t0 - t) / tau)))

        (top, tau, t0), _ = curve_fit(model, time[rows], x[rows], (9, 1.2, true["zero_s"]))
        speed = top * (1 - np.exp(-np.linspace(0, time[rows][-1] - t0) / tau))
        drag = 0.5 * 1.2 * 0.9 * 0.2025 * 0.266 * clip.height_m**0.725 * MASS_KG**0.425 / MASS_KG
        slope, true["f0"] = np.polyfit(speed, (top - speed) / tau + drag * speed**2, 1)
        true["v0"] = -true["f0"] / slope
    return true


def analysed(take, marked):
    detect_take(take)
    truth, views = read_truth(take), sorted(read_detected(take).values(), key=lambda view: view.name)
    settings = Settings(height_m=truth.clip.height_m)
    reconstruction = reconstruct(views, settings, distance=marks(truth, np.random.default_rng(0)) if marked else None)
    return reconstruction, measure_angles(reconstruction), detect_footfalls(reconstruction, views, settings)


def report(truth, reconstruction, angles, footfalls):
    found = measure(reconstruction, angles, "sprint", footfalls=footfalls, given=Given(MASS_KG))
    start_s = next(view.start_s for view in truth.views if view.name == reconstruction.views[0].name)
    start_s -= reconstruction.views[0].offset_s
    true = true_figures(truth.clip, start_line_m(truth), reconstruction.motion.time_s[[0, -1]] + start_s)
    figures, said = figures_of(found), []
    for key in ("top_speed", "f0", "v0"):
        if key in true and (got := figures.get(key)):
            said.append(f"{key} {got.value / true[key] - 1:+.1%} (±{got.uncertainty / true[key]:.1%})")
        elif key in true:
            said.append(f"{key} left out")
    for at_s in times_of(found.events, "time_zero"):
        said.append(f"time zero {1000 * (at_s + start_s - true['zero_s']):+.0f} ms")
    for row in (row for table in found.tables if table.key == "splits" for row in table.rows):
        metres = int(row.label.split()[0])
        if (got := row.cells.get("split_10m")) and got.known and metres in true["at_s"]:
            error = got.value - true["at_s"][metres] + true["at_s"].get(metres - 10, np.nan)
            # From the start line the split runs from time zero.
            error = got.value - true["at_s"][10] + true["zero_s"] if metres == 10 and "zero_s" in true else error
            said.append(f"{metres - 10}-{metres} m {1000 * error:+.0f} ms (±{1000 * got.uncertainty:.0f})")
    return "; ".join(said)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("takes", nargs="*", default=[""])
    args = parser.parse_args()
    for name in (name for name in TAKES if name.startswith(tuple(args.takes))):
        take = rendered(args.folder, name)
        for marked in (False, True):
            said = report(read_truth(take), *analysed(take, marked))
            print(f"{name}, {'marked' if marked else 'height'}: {said}", flush=True)


if __name__ == "__main__":
    main()
