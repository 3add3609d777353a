import numpy as np
import pytest

from kinefuse.core.video import FrameReader, probe
from kinefuse.core.video.changes import Changes
from tests.footage import texture, write_video

SCENE = texture((320, 240))


def freezes(tmp_path, places_px):
    """Of a scene in which a dark figure stands at each of the places in turn."""

    def frame(x):
        image = SCENE.copy()
        image[60:180, x : x + 30] = 10
        return image

    reader = FrameReader(write_video(tmp_path / "a.mp4", map(frame, places_px), g="20"))
    changes = Changes(reader.times_s)
    for picture in reader.pictures():
        changes.add(picture)
    return changes.freezes()


def test_a_picture_that_never_changes_is_frozen_throughout(tmp_path):
    assert freezes(tmp_path, [50] * 60) == [(0, 60)]


def test_a_picture_that_jumps_into_life_was_frozen_from_the_start(tmp_path):
    ((start, stop),) = freezes(tmp_path, [50] * 19 + list(range(120, 240, 3)))
    assert start <= 3
    assert stop == 19


@pytest.mark.parametrize("places_px", [[50] * 19 + (50 + np.arange(40) ** 2 // 7).tolist(), range(50, 230, 3)])
def test_someone_who_waits_and_sets_off_is_no_freeze(tmp_path, places_px):
    assert not freezes(tmp_path, places_px)


def test_a_header_is_read_again_when_its_file_changes(tmp_path):
    assert probe(write_video(tmp_path / "a.mp4", [SCENE] * 2)).size_px == (320, 240)
    assert probe(write_video(tmp_path / "a.mp4", [SCENE[:120]] * 2), 1).size_px == (120, 320)
