"""BlazePose on rendered stills of held-out motion, and its exchanges of the legs in any videos.

    python -m tests.benchmarks.adaptation MOTION [VIDEO ...]

For the original network, set KINEFUSE_WEIGHTS to a copy of resources/weights without the blazepose-sport files.
"""

import argparse
from pathlib import Path

import numpy as np

from kinefuse.core.common.progress import SILENT
from kinefuse.core.inference import catalogue
from kinefuse.core.inference.downloads import fetch
from kinefuse.core.pose2d.detect import detect
from kinefuse.core.pose2d.detectors.blazepose import load_landmarker
from kinefuse.core.pose2d.person import Crop
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import LEGS, swapped_order
from kinefuse.core.training.rendering.stills import render_stills
from kinefuse.core.training.trainer import read_motion

SCENES, STILLS_PER_SCENE = 50, 4


class AlreadyCut:
    """Stands for a video's picture where the crop is the whole of it."""

    def __init__(self, image):
        self.warp = lambda *_: image


def leg_distance(points, others):
    return np.linalg.norm(points - others, axis=-1)[:, LEGS].mean(1)


def score_stills(motion):
    rng, captured = np.random.default_rng(99), read_motion(motion, "hdm05_*", matching=True)
    stills = [still for _ in range(SCENES) for still in render_stills(rng, captured, STILLS_PER_SCENE)]
    whole, landmarker = Crop(np.array([128.0, 128.0]), 256), load_landmarker(fetch(catalogue.LANDMARKS), "cpu")
    people = landmarker([(AlreadyCut(still.picture), whole) for still in stills])
    found, truth = np.array([person.points_px for person in people]), np.array([still.joints_px for still in stills])
    error = np.linalg.norm(found - truth[..., :2], axis=-1)
    depth = abs(np.array([person.depth_px for person in people]) - truth[..., 2])
    swapped = leg_distance(found[:, swapped_order(LEGS)], truth[..., :2]) < leg_distance(found, truth[..., :2])
    print(f"Stills: median {np.median(error):.1f} px, mean {error.mean():.1f}, depth {depth.mean():.0f}, ", end="")
    print(f"legs exchanged in {swapped.mean():.0%}")


def count_flips(video):
    """Frames whose legs follow on from the two frames before clearly better when exchanged."""
    points = detect({video.stem: video}, Settings(device="cpu"), (), SILENT).views[0].points_px
    expected, found = 2 * points[1:-1] - points[:-2], points[2:]
    flips = leg_distance(found[:, swapped_order(LEGS)], expected) < 0.8 * leg_distance(found, expected)
    print(f"{video.name}: {flips.sum()} of {np.isfinite(points).all((1, 2)).sum()} frames")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("motion", type=Path)
    parser.add_argument("videos", type=Path, nargs="*")
    arguments = parser.parse_args()
    score_stills(arguments.motion)
    for path in arguments.videos:
        count_flips(path)
