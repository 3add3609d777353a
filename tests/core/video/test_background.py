import cv2
import numpy as np
import pytest

from kinefuse.core.video import FrameReader
from kinefuse.core.video.background import BackgroundTracker
from tests.footage import MovingWindow, texture, write_video

SIZE = (480, 270)
SCENE = texture((1200, 600))
MATRIX = [[500, 0, 600], [0, 500, 300], [0, 0, 1]]


def tracked(tmp_path, frames):
    reader = FrameReader(write_video(tmp_path / "a.mp4", frames))
    tracker = BackgroundTracker(reader.times_s, reader.info.size_px)
    for picture in reader.pictures():
        tracker.add(picture, [], force=picture.index == 0)
    return tracker


def with_logo(image):
    return cv2.putText(image.copy(), "LIVE 9.98", (330, 250), cv2.FONT_HERSHEY_SIMPLEX, 0.8, (255, 255, 255), 2)


@pytest.mark.parametrize("seed", range(3))
def test_steps_add_up_to_the_cameras_pan_tilt_and_zoom(tmp_path, seed):
    pan, phase = np.random.default_rng(seed).uniform((5, 0), (15, 6))
    window = MovingWindow.swaying(MATRIX, SIZE, np.arange(60) / 30, pan_deg=pan, tilt_deg=4, phase=phase)
    steps = tracked(tmp_path, map(with_logo, window.film([SCENE] * 60))).steps()
    drift = np.abs(np.cumsum(steps - window.background_steps(), axis=0)).max(0)
    assert (drift < [2, 2, 0.006, 0.008]).all()


def test_the_sway_is_what_a_steady_pan_leaves_over(tmp_path):
    left = [0, 4, 8, 12, 16, 16, 16, 16, 16]
    tracker = tracked(tmp_path, [SCENE[:270, x : x + 480] for x in left])
    assert tracker.sway_px(0, 8, 4) == pytest.approx([-8, 0], abs=0.5)
    assert tracker.sway_px(4, 2, 8) == pytest.approx([16, 0], abs=0.5)


def test_noise_and_a_passer_by_are_not_a_pan(tmp_path):
    rng, passer = np.random.default_rng(0), texture((120, 240), seed=1)

    def frame(index):
        image = SCENE[:270, :480] + rng.normal(0, 4, (270, 480, 1))
        image[20:260, 8 * index : 8 * index + 120] = passer
        return image.clip(0, 255).astype(np.uint8)

    assert not tracked(tmp_path, map(frame, range(45))).steps().any()


def test_a_bump_shows_once(tmp_path):
    steps = tracked(tmp_path, [SCENE[:270, :480]] * 20 + [SCENE[:270, 12:492]] * 30).steps()
    assert steps.sum(0) == pytest.approx([-12, 0, 0, 0], abs=0.2)
    assert not steps[:17].any()
    assert not steps[35:].any()


def test_a_cut_is_unknown_and_a_flash_is_not_a_new_shot(tmp_path):
    one, other = SCENE[:270, :480], texture(SIZE, seed=2)
    tracker = tracked(tmp_path, [one] * 15 + [np.full_like(one, 255)] * 3 + [one] * 15 + [other] * 15)
    assert tracker.shot_starts() == [33]
    assert np.isnan(tracker.steps()[33]).all()


def test_a_logo_over_a_blank_picture_does_not_stop_a_pan(tmp_path):
    scene = SCENE.copy()
    scene[:, 560:] = 200
    steps = tracked(tmp_path, (with_logo(scene[:270, 16 * i : 16 * i + 480]) for i in range(45))).steps()
    assert np.nanmax(steps[1:, 0]) < -14
    assert np.isnan(steps[-1]).all()


def test_something_small_that_moves_is_noticed_in_a_pan(tmp_path):
    def frame(index):
        return cv2.rectangle(
            SCENE[:270, 5 * index : 5 * index + 480].copy(), (200, 100), (208, 120), (255, 255, 255), -1
        )

    left, top, right, bottom = tracked(tmp_path, map(frame, range(8))).moving_boxes()[0]
    assert 185 < left < 204 < right < 220
    assert 95 < top < 110 < bottom < 125
