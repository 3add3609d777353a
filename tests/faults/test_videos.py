"""Faults while real videos are analysed, on a short piece of the sample take."""

import shutil
from dataclasses import replace
from itertools import islice

import pytest

from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.sample import sample_take
from kinefuse.core.storage import TakeStore, update_take
from kinefuse.core.video import FrameReader
from tests.footage import write_video


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    for name in ("cam01.mp4", "cam02.mp4"):
        pictures = islice(FrameReader(sample_take() / name).pictures(), 0, 30, 2)
        write_video(folder / name, (picture.rgb(640) for picture in pictures))
    return folder


@pytest.fixture
def videos(clips, tmp_path):
    return shutil.copytree(clips, tmp_path / "run")


def test_an_analysis_of_videos_and_its_exports_use_no_network(videos, tmp_path, apart, monkeypatch):
    for name in ("CI", "DISPLAY", "WAYLAND_DISPLAY"):  # Some libraries keep quiet only in a CI job.
        monkeypatch.delenv(name, raising=False)
    assert [line.split() for line in apart("offline", videos, tmp_path / "out")] == [["0", "0"]]
    assert (tmp_path / "out" / "report.pdf").exists()


@pytest.mark.parametrize("share", [0.01, 0.6])
def test_a_video_removed_during_the_analysis_counts_again_once_it_is_back(videos, tmp_path, share):
    video, away = videos / "cam02.mp4", tmp_path / "cam02.mp4"

    def remove(_stage, done):
        if done >= share and video.exists():
            video.rename(away)

    first = update_take(videos, progress=remove).analysis
    used = [view.name for view in first.observation.views]
    assert away.exists() and ("cam02" in used or "cam02.mp4 is no longer in" in first.dropped["cam02"])
    away.rename(video)
    assert [view.name for view in update_take(videos).analysis.observation.views] == ["cam01", "cam02"]


def test_a_card_pulled_out_during_the_analysis_is_named_and_not_made_again(videos):
    def pull(_stage, done):
        if done > 0:
            shutil.rmtree(videos, ignore_errors=True)

    with pytest.raises(KinefuseError, match=r"cam01\.mp4 is no longer in"):
        update_take(videos, progress=pull)
    assert not videos.exists()


def test_work_on_a_card_that_was_pulled_out_is_there_when_it_is_back(take, tmp_path):
    store = TakeStore(take)
    work = store.load().work
    away = take.rename(tmp_path / "away")
    store.save_work(replace(work, settings=replace(work.settings, athlete="Lane 4")), work)
    assert not take.exists()
    away.rename(take)
    assert TakeStore(take).load().work == replace(work, settings=replace(work.settings, athlete="Lane 4"))
