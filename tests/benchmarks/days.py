"""How well generated days are sorted into takes: `python -m tests.benchmarks.days [SEED] [KIND ...]`.

Each day has 20 runs and three phones, each of which misses one run in ten, and three stray clips, a photo and a
half-copied file. The thresholds were set on seeds 0 to 2.
"""

import sys
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from kinefuse.core.storage.day import open_day
from tests.days import Phone, film, film_stray, lay_out, score

RUNS = 20


def clocks(rng):
    """One is right, and the others are wrong by seconds, minutes or a time zone."""
    wrong = [rng.uniform(-20, 20), rng.uniform(-900, 900), 3600 * rng.choice([-8, -1, 1, 2]) + rng.uniform(-3, 3)]
    return rng.permutation([0.0, *rng.permutation(wrong)[:2]])


def three_makes(rng):
    a, b, c = clocks(rng)
    return [
        Phone("IMG_{number:04}.MOV", 4512, "iPhone 13", a),
        Phone("VID_{time:%Y%m%d_%H%M%S}.mp4", clock_s=b, stamps_end=True),
        Phone("IMG_{number:04}.MOV", 873, "iPhone 13", c),
    ]


def in_folders(rng):
    return [
        Phone("IMG_{number:04}.mp4", 1, "", c, rng.random() < 0.5, f) for c, f in zip(clocks(rng), "ABC", strict=True)
    ]


def nameless(rng):
    return [Phone("{code}.mp4", clock_s=clock_s, stamps_end=rng.random() < 0.5) for clock_s in clocks(rng)]


def stripped(rng):
    return [Phone("{code}.mp4", clock_s=None)] * 3


def one_stripped(rng):
    return [*three_makes(rng)[:2], Phone("VID-20260503-WA{number:04}.mp4", clock_s=None)]


KINDS = {
    "mixed": (three_makes, {}, 4),
    "mixed-silent": (three_makes, {"sound": False}, 6),
    "folders": (in_folders, {}, 2),
    "folders-silent": (in_folders, {"sound": False}, 4),
    "on-the-minute": (three_makes, {"intervals_s": (59, 61)}, 2),
    "on-the-minute-silent": (three_makes, {"intervals_s": (59, 61), "sound": False}, 1),
    "nameless": (nameless, {}, 2),
    "nameless-silent": (nameless, {"sound": False}, 2),
    "one-without-times": (one_stripped, {}, 2),
    "no-times": (stripped, {}, 2),
    "no-times-folders": (lambda rng: [replace(p, clock_s=None) for p in in_folders(rng)], {}, 1),
    "no-times-silent": (stripped, {"sound": False}, 1),
    "no-times-silent-named": (lambda rng: [replace(p, clock_s=None) for p in in_folders(rng)], {"sound": False}, 1),
}
"""The phones, how the day goes, and how many such days are made."""


def measure(root, footage, strays, seed, kinds):
    print(f"{'Kind of day':22}{'Files':>6}{'Right':>8}{'Doubtful':>10}{'Wrong, unmarked':>17}{'Slowest':>9}")
    for kind in kinds:
        phones, options, days = KINDS[kind]
        totals, slowest_s = np.zeros(4, int), 0.0
        for number in range(days):
            rng, folder = np.random.default_rng([seed, number, *kind.encode()]), root / f"{kind} {number}"
            truth = lay_out(folder, footage, phones(rng), rng, strays=strays, **options)
            whole = min(truth)
            whole.with_name("IMG_9000.mp4").write_bytes(whole.read_bytes()[: whole.stat().st_size // 2])
            whole.with_name("IMG_9001.JPG").write_bytes(b"a photo")
            start_s = time.process_time()
            day = open_day([folder])
            slowest_s = max(slowest_s, time.process_time() - start_s)
            assert [stray.path.name for stray in day.strays] == ["IMG_9000.mp4", "IMG_9001.JPG"], day.strays
            totals += (len(truth), *score(day, truth))
        files, right, doubtful, unmarked = totals
        print(
            f"{kind:22}{files:6}{right / files:8.1%}{doubtful / files:10.1%}{unmarked:17}{slowest_s:7.1f} s", flush=True
        )


if __name__ == "__main__":
    seed = int(sys.argv[1]) if sys.argv[1:] else 3
    with TemporaryDirectory() as name:
        root = Path(name)
        strays = [film_stray(root / "footage" / f"stray {number}.mp4", 10 * seed + number) for number in range(3)]
        measure(root, film(root / "footage", RUNS, seed), strays, seed, sys.argv[2:] or KINDS)
