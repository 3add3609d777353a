"""What is past the limits is refused before it costs memory or time, and what is within them works."""

import sys
from dataclasses import replace
from math import nan

import numpy as np
import pytest

from kinefuse.core import KinefuseError, Settings, ViewSettings, analyze
from kinefuse.core.common.limits import LARGEST_TEXT_BYTES, MOST_VIEWS
from kinefuse.core.pose2d.importers.csv_file import read_keypoints, write_keypoints
from kinefuse.core.storage import TakeStore, Work
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take
from tests.footage import numbered_frame, write_video


def view_set(**values):
    return Settings(views={"cam2": ViewSettings(**values)})


def keypoints(change):
    return lambda folder, views: write_keypoints(change(views[0]), folder / "cam1.keypoints.csv")


def saved(settings):
    def make(folder, views):
        for view in views:
            write_keypoints(view, folder / view.source.name)
        TakeStore(folder).save_work(Work(settings), Work())

    return make


def video(name="a.mp4", size=None, **options):
    frames = [np.zeros((*size, 3), np.uint8)] * 2 if size else [numbered_frame(index) for index in range(10)]
    return lambda folder, _: write_video(folder / name, frames, **options)


def huge_file(folder, _):
    with (folder / "cam1.keypoints.csv").open("wb") as file:
        file.truncate(LARGEST_TEXT_BYTES + 1)  # Sparse, so it takes no room.


def too_many_views(folder, _):
    for number in range(MOST_VIEWS + 1):
        (folder / f"{number}.keypoints.csv").write_text(str(number))


PAST_THE_LIMITS = [
    (keypoints(lambda v: replace(v, time_s=np.r_[v.time_s[:-1], 1e9])), "cam1.keypoints.csv is longer than 30 minutes"),
    (keypoints(lambda v: replace(v, time_s=np.r_[-1900, v.time_s[1:]])), "cam1.keypoints.csv is longer than 30"),
    (keypoints(lambda v: replace(v, time_s=v.time_s / 1000)), "more than 10,000 frames a second"),
    (keypoints(lambda v: replace(v, size_px=(10**9, 1080))), "the limit is 8192"),
    (huge_file, "cam1.keypoints.csv is larger than 500 MB"),
    (too_many_views, "17 views, and a take can have 16"),
    (video(size=(16, 8200)), "a.mp4 is 8200 pixels across"),
    (video(stamps=[*range(9), 30 * 1900]), "a.mp4 is longer than 30 minutes"),
    (video("a.mkv", stamps=[*range(9), 30 * 1900]), "a.mkv is longer than 30 minutes"),
    (video(rate=30_000), "a.mp4 has more than 10,000 frames a second"),
    (saved(view_set(offset_s=1e9)), "The start of cam2 is set to 1e+09"),
    (saved(view_set(offset_s=1700)), "cam2.keypoints.csv is set to start 1699 s after cam1.keypoints.csv ends"),
    (saved(view_set(offset_s=-1700)), "cam1.keypoints.csv is set to start 1699 s after cam2.keypoints.csv ends"),
    (saved(view_set(capture_fps=1e-6)), "The rate of cam2 is set to 1e-06"),
    (saved(view_set(capture_fps=1e12)), "The rate of cam2 is set to 1e+12"),
]


@pytest.mark.skipif(sys.platform != "linux", reason="uses resource limits")
def test_what_is_past_the_limits_gets_one_message_under_a_cap_on_memory_and_time(analysed_take, tmp_path, apart):
    views = [read_keypoints(path) for path in sorted(analysed_take.glob("*.csv"))]
    takes = [tmp_path / str(number) for number in range(len(PAST_THE_LIMITS))]
    for take, (make, _) in zip(takes, PAST_THE_LIMITS, strict=True):
        take.mkdir()
        make(take, views)
    for line, (_, words) in zip(apart("capped", *takes), PAST_THE_LIMITS, strict=True):
        assert line.startswith("1 kinefuse: ") and words in line and "|" not in line


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (view_set(offset_s=nan), "start of cam2"),
        (view_set(capture_fps=nan), "rate of cam2"),
        (view_set(capture_fps=0), "rate of cam2"),
        (Settings(height_m=182), "height is set to 182; it must be from 0.8 to 2.5 m"),
        (Settings(height_m=nan), "height"),
        (Settings(trim_s=(nan, 1)), "must stop after it starts"),
        (Settings(method="best"), "no method called 'best'"),
        (Settings(cameras="pan"), "no camera mode called 'pan'"),
        (Settings(device="gpu"), "no device called 'gpu'"),
    ],
)
def test_settings_that_mean_nothing_are_refused_from_python_too(analysed_take, settings, words):
    with pytest.raises(KinefuseError, match=words):
        analyze(analysed_take, settings)


def test_a_rate_that_stretches_a_view_past_the_limit_is_refused(analysed_take, tmp_path):
    view = read_keypoints(analysed_take / "cam2.keypoints.csv")
    rows = np.arange(1900) % len(view.time_s)
    long = replace(view, time_s=np.arange(1900) / 30, points_px=view.points_px[rows], score=view.score[rows])
    write_keypoints(long, tmp_path / view.source.name)
    with pytest.raises(KinefuseError, match="at 1 frames a second, is longer than 30 minutes"):
        analyze(tmp_path, view_set(capture_fps=1))


def test_the_most_views_at_the_largest_size_are_all_used(tmp_path):
    rng = np.random.default_rng(0)
    rigs = [
        VirtualCamera(360 * index / MOST_VIEWS + 5, rate_hz=30, size_px=(8192, 4320)) for index in range(MOST_VIEWS)
    ]
    result = analyze(write_take(film_take(run(rng, speed_m_s=7, duration_s=1.2), rigs, rng), tmp_path)).reconstruction
    assert len(result.views) == MOST_VIEWS and not result.dropped
    assert result.verdict.grade != "poor"
    assert np.median(result.motion.views_seen) > 12
