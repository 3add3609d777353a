"""Long keypoint files: simulated movements, with nobody in the picture between them."""

from dataclasses import replace

import numpy as np

from kinefuse.core.pose2d.importers.csv_file import write_keypoints
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take

RATE_HZ = 30


def sprint_at(speed_m_s, duration_s=1.3):
    return run(np.random.default_rng(0), speed_m_s=speed_m_s, duration_s=duration_s, rate_hz=60)


def recorded(clips, length_s, azimuth_deg=80, name="cam1", kind="fixed"):
    """`clips` is each movement by when it starts in the file."""
    time_s, rng = np.arange(round(length_s * RATE_HZ)) / RATE_HZ, np.random.default_rng(azimuth_deg)
    points_px, score = np.full((len(time_s), 17, 2), np.nan), np.full((len(time_s), 17), np.nan)
    for start_s, clip in clips.items():
        view, first = (
            film_take(clip, [VirtualCamera(azimuth_deg, kind, RATE_HZ)], rng)[0].view,
            round(start_s * RATE_HZ),
        )
        points_px[first : first + len(view.score)], score[first : first + len(view.score)] = view.points_px, view.score
    source = view.source.with_name(f"{name}.keypoints.csv")
    return replace(view, name=name, source=source, time_s=time_s, points_px=points_px, score=score)


def write_recordings(folder, *views):
    folder.mkdir(parents=True, exist_ok=True)
    for view in views:
        write_keypoints(view, folder / view.source.name)
    return folder


def write_two_runs(folder):
    """At 4 m/s after 30 s, and at 8 m/s after 50 s. The second camera was started 21 s late."""
    slow, fast = sprint_at(4, 1.6), sprint_at(8)
    return write_recordings(
        folder, recorded({30: slow, 50: fast}, 60, 40), recorded({9: slow, 29: fast}, 40, 110, "cam2")
    )
