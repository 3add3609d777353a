"""How often a wrong figure is shown under a good or usable verdict, and how often a sound take is turned down.

python -m tests.benchmarks.faults [SEED ...] [--takes 100] [--keep DIR]

Each seed is one simulated take from tests/mishaps.py, analysed from its keypoint files. `--keep` holds each take's
files and result, and a later run reuses the results there, except for the seeds that it names.
"""

import argparse
import json
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from kinefuse.core import analyze
from kinefuse.core.biomechanics.kinematics import joint_angles
from kinefuse.core.errors import KinefuseError
from tests.mishaps import shoot, true_cycles

MOST_WRONG, MOST_TURNED_DOWN = 0.02, 0.05


def outcome(made, folder):
    cameras = f"{len(made.reels)} {made.reels[0].rig.kind}"
    result = {"movement": made.movement, "cameras": cameras, "mishaps": [each.__name__ for each in made.mishaps]}
    settings = made.written(folder)
    try:
        analysis = analyze(folder, settings)
    except KinefuseError as error:
        return result | {
            "grade": "refused",
            "said": [str(error)],
            "views_used": 0,
            "knee_deg": [np.nan] * 2,
            "figures": {},
        }
    verdict = analysis.reconstruction.verdict
    shown = {figure.quantity.key: figure.estimate for figure in analysis.performance.figures if figure.estimate.known}
    readings = [
        {key: [shown[key].value, shown[key].uncertainty, true] for key, true in truth.items() if key in shown}
        for truth in true_figures(made, analysis)
    ]
    return result | {
        "grade": verdict.grade,
        "said": [*(finding.code for finding in verdict.findings), *(notice.code for notice in analysis.notices)],
        "views_used": len(analysis.reconstruction.views),
        "knee_deg": knee_error_deg(made, analysis),
        "figures": min(readings, key=lambda figures: len(wrong(figures))),
    }


def true_time_s(made, analysis, time_s):
    """By the frames of the first view in use."""
    used = analysis.reconstruction.views[0]
    reel = next(reel for reel in made.reels if reel.view.name == used.name)
    take_s = used.take_time_s(reel.time_s)
    return np.interp(time_s, take_s, reel.moments_s - take_s) + time_s


def knee_error_deg(made, analysis):
    """The mean error and the median band. A lone mirrored view cannot tell the sides, so either way counts."""
    angles, clip, names = analysis.angles, made.clips[0], ("knee_flexion_l", "knee_flexion_r")
    moments_s, true = true_time_s(made, analysis, angles.time_s), joint_angles(clip.joints_m, clip.world_from_pelvis)
    true = np.array([np.interp(moments_s, clip.time_s, true[name], np.nan, np.nan) for name in names])
    ours, bands = (np.array([each[name] for name in names]) for each in (angles.degrees, angles.uncertainty_deg))
    if not np.isfinite(ours + true).any():
        return [np.nan, np.nan]
    return [min(np.nanmean(np.abs(ours - way)) for way in (true, true[::-1])), np.nanmedian(bands)]


def true_figures(made, analysis):
    """For each of the take's clips, each figure's mean over the cycles of its phase that the analysis trusts."""
    rows = [row for table in analysis.performance.tables[:1] for row in table.rows if not row.key]
    for clip in made.clips:
        times_s, cycles = zip(*true_cycles(made.movement, clip), strict=True)
        truth = {}
        for figure in analysis.performance.figures:
            key = figure.quantity.key.removeprefix("acceleration_")
            own = [row for row in rows if key == "top_speed" or figure.phase in ("", row.phase)]
            own = [row for row in own if key == "top_speed" or (key in row.cells and row.cells[key].known)]
            marks_s = np.array([row.time_s for row in [row for row in own if not row.doubtful] or own])
            chosen = {np.abs(np.array(times_s) - at).argmin() for at in true_time_s(made, analysis, marks_s)}
            chosen = sorted(chosen) or range(len(cycles))
            if key in cycles[0]:
                truth[figure.quantity.key] = np.mean([cycles[index][key] for index in chosen])
            elif key == "top_speed" and "step_rate" in cycles[0]:
                speeds = [cycle["speed"] for cycle in cycles[: max(*chosen, 1) + 1]]
                truth[key] = np.convolve(speeds, [0.5, 0.5], "valid").max()
        yield truth


def wrong(figures):
    return {key: numbers for key, numbers in figures.items() if not abs(numbers[0] - numbers[2]) <= 2 * numbers[1]}


def line(seed, result):
    misses = [f"{key} {a:.3g} ±{b:.2g}, true {c:.3g}" for key, (a, b, c) in wrong(result["figures"]).items()]
    return (
        f"{seed:3} {result['movement']:9} {result['cameras']:9} {'+'.join(result['mishaps']) or 'sound':16} "
        f"{result['grade']:7} {len(result['figures'])} figures, {result['views_used']} views, "
        f"knee {result['knee_deg'][0]:.1f} ±{result['knee_deg'][1]:.1f}, {result['seconds']:.1f} s "
        f"[{' '.join(dict.fromkeys(result['said']))}]" + "".join(f"\n      WRONG {miss}" for miss in misses)
    )


def report(results):
    """Whether both rates are met."""
    groups = defaultdict(list)
    for result in results:
        for name in (*(result["mishaps"] or ["sound"]), f"graded {result['grade']}"):
            groups[name].append(result)
    print(f"\n{'':16} takes  turned down  figures  wrong  median error  knee error")
    for name, group in sorted(groups.items()):
        shown = group if name.startswith("graded") else [result for result in group if _is_trusted(result)]
        errors = [abs(a / c - 1) for result in shown for a, _, c in result["figures"].values()]
        print(
            f"{name:16} {len(group):5} {sum(not _is_trusted(result) for result in group):12} {len(errors):8} "
            f"{sum(len(wrong(result['figures'])) for result in shown):6} {np.median(errors or [0]):13.1%} "
            f"{np.mean([x for result in shown if np.isfinite(x := result['knee_deg'][0])] or [0]):10.1f}°"
        )
    trusted = [result["figures"] for result in results if _is_trusted(result)]
    misses, count = sum(len(wrong(figures)) for figures in trusted), sum(map(len, trusted))
    down, sound = sum(not _is_trusted(result) for result in groups["sound"]), len(groups["sound"])
    print(
        f"\nKey figures outside twice their band under a good or usable verdict: {misses} of {count}, "
        f"{misses / max(count, 1):.1%}, in {sum(bool(wrong(figures)) for figures in trusted)} of {len(trusted)} takes"
    )
    print(f"Sound takes refused or graded poor: {down} of {sound}, {down / max(sound, 1):.1%}")
    return misses <= MOST_WRONG * count and down <= MOST_TURNED_DOWN * sound


def _is_trusted(result):
    return result["grade"] in ("good", "usable")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("seeds", nargs="*", type=int, help="run only these, anew")
    parser.add_argument("--takes", type=int, default=100)
    parser.add_argument("--keep", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = args.keep or Path(scratch)
        for seed in args.seeds or range(args.takes):
            path = root / str(seed) / "result.json"
            if args.seeds or not path.exists():
                shutil.rmtree(path.parent, ignore_errors=True)
                began = time.process_time()
                result = outcome(shoot(seed), path.parent / "take")
                path.write_text(json.dumps(result | {"seconds": time.process_time() - began}, indent=1))
            print(line(seed, json.loads(path.read_text())), flush=True)
        sys.exit(not report([json.loads(path.read_text()) for path in root.glob("*/result.json")]))


if __name__ == "__main__":
    main()
