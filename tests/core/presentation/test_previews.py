import os

import pytest

from kinefuse.core.presentation import previews as module
from kinefuse.core.presentation.previews import Previews
from kinefuse.core.video import FrameReader
from tests.footage import frame_number, numbered_frame, write_video


def film(path, first=0):
    write_video(path, (numbered_frame(first + index) for index in range(12)), rate=60, g="5")
    return path


def built(path, quarter_turns=0):
    """The previews, and how many frames had to be decoded for them."""
    previews = Previews(FrameReader(path, quarter_turns))
    return previews, len(list(previews.build()))


def number(previews, frame):
    return frame_number(previews.bgr(previews.jpeg(frame), 999)[..., ::-1])


@pytest.fixture
def video(tmp_path):
    return film(tmp_path / "a.mp4")


def test_building_goes_on_where_it_stopped_and_is_not_repeated(video):
    building = Previews(FrameReader(video)).build()
    for _ in range(7):
        next(building)
    building.close()
    previews, decoded = built(video)
    assert decoded == 5 and [number(previews, frame) for frame in range(12)] == list(range(12))
    assert built(video)[1] == 0


def test_a_turned_or_replaced_video_gets_new_previews(video):
    built(video)
    assert built(video, 1)[1] == 12
    date_ns = video.stat().st_mtime_ns
    os.utime(film(video, first=20), ns=(date_ns, date_ns))
    assert number(built(video)[0], 3) == 23


def test_a_damaged_file_is_replaced(video, own_home):
    built(video)[0].close()
    next(own_home.rglob("*.sqlite")).write_bytes(b"damaged" * 999)
    assert number(built(video)[0], 3) == 3


def test_the_cache_is_trimmed(video, tmp_path, own_home, monkeypatch):
    monkeypatch.setattr(module, "KEPT_BYTES", 1)
    built(video)[0].close()
    previews, _ = built(film(tmp_path / "b.mp4", first=20))
    assert len(list(own_home.rglob("*.sqlite"))) == 1 and number(previews, 0) == 20


def test_without_a_cache_or_room_on_the_disk_there_are_none(video, monkeypatch):
    monkeypatch.setattr(module, "SPARE_DISK_BYTES", 2**62)
    assert built(video)[0].jpeg(0) is None
    monkeypatch.setenv("XDG_CACHE_HOME", str(video))
    assert built(video)[0].jpeg(0) is None


def test_building_goes_first_to_where_the_coach_looks(video, monkeypatch):
    monkeypatch.setattr(module, "NEAR_FRAMES", 2)
    previews = Previews(FrameReader(video))
    building = previews.build()
    next(building)
    assert previews.jpeg(9) is None
    next(building), next(building)
    assert number(previews, 9) == 9 and previews.jpeg(1) is None
    assert len(list(building)) == 9 and [number(previews, frame) for frame in range(12)] == list(range(12))
