"""Splits, top speed and the force-velocity profile on rendered sprints, through the real detector.

python -m tests.benchmarks.splits FOLDER [TAKE_PREFIX ...]

The takes are rendered into FOLDER once (docs/rendering.md). Each is measured from the height alone, and with two marks
on the ground, clicked with an error of a pixel. The truth is the rendered body's own centre of mass.
"""

import argparse
from pathlib import Path

import numpy as np

from kinefuse.core.training.rendering.avatar import random_avatar
from kinefuse.core.training.rendering.cameras import Viewpoint
from kinefuse.core.training.rendering.posing import perform
from kinefuse.core.training.rendering.scenery import random_scenery
from kinefuse.core.training.rendering.scenes import RATE_HZ, StagedScene
from kinefuse.core.training.rendering.takes import render_take
from kinefuse.core.training.simulation.running import run
from kinefuse.core.world.gravity import UP

START = {"start": True, "held_s": 0.6, "duration_s": 5.0}
# name: the run, and each camera's azimuth, whether it pans, its rate and the athlete's height in pixels
TAKES = {
    "start-2-panning-60": (START, [(90, True, 60, 240), (-50, True, 60, 240)]),
    "start-1-panning-60": (START, [(-90, True, 60, 240)]),
    "start-2-panning-30": (START, [(-85, True, 30, 240), (-135, True, 30, 240)]),
    "flying-2-fixed-60": ({"speed_m_s": 9.5, "duration_s": 1.75}, [(90, False, 60, 125), (45, False, 60, 140)]),
}


def rendered(folder, name):
    if not (take := folder / name).exists():
        rng, (options, cameras) = np.random.default_rng(list(name.encode())), TAKES[name]
        actor = perform(random_avatar(rng), run(rng, rate_hz=RATE_HZ, **options), rng)
        scene = StagedScene("start" if "start" in options else "sprint", (actor,), random_scenery(rng), UP)
        render_take(take, scene, [Viewpoint(*camera) for camera in cameras], rng)
    return take
