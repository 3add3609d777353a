"""From video, with the real networks. The scenes are pasted together from the sample take."""

import shutil
import threading

import cv2
import numpy as np
import pytest

from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import CancelledError, KinefuseError
from kinefuse.core.inference import catalogue
from kinefuse.core.inference.downloads import fetch
from kinefuse.core.inference.sample import sample_take
from kinefuse.core.pose2d.observe import observe
from kinefuse.core.settings import Pick, Settings, ViewSettings
from kinefuse.core.skeleton import ANKLES, HIPS, pelvis
from kinefuse.core.takes.take import open_take
from kinefuse.core.video import FrameReader
from tests.footage import texture, write_video

RATE = 15
CPU = Settings(device="cpu")


@pytest.fixture(scope="module")
def athlete():
    """Pictures of the athlete, whose hips are near the middle."""
    with FrameReader(sample_take() / "cam01.mp4") as reader:
        return [reader.frame(index, 960)[150:630, 20:420] for index in range(0, 24, 2)]


@pytest.fixture(scope="module")
def bystander():
    with FrameReader(sample_take() / "cam02.mp4") as reader:
        return reader.frame(0)[470:900, 715:885]


def scene(size, *cutouts, seed=0):
    """Each cutout is an image, the x of its middle and its height."""
    canvas = texture(size, seed) // 2 + 64
    for image, x, height in cutouts:
        small = cv2.resize(image, None, fx=height / len(image), fy=height / len(image), interpolation=cv2.INTER_AREA)
        place = np.array([[1, 0, x - small.shape[1] / 2], [0, 1, (size[1] - height) / 2]])
        cv2.warpAffine(small, place, size, canvas, borderMode=cv2.BORDER_TRANSPARENT)
    return canvas


def observed(folder, frames, settings=CPU):
    write_video(folder / "a.mp4", frames, RATE)
    return observe(open_take(folder), settings)


def hips_x(observation):
    return pelvis(observation.views[0].points_px)[:, 0]


def test_the_athlete_is_kept_behind_a_larger_bystander_until_they_are_clicked(tmp_path, athlete, bystander):
    path, noise = 130 + 24.0 * np.arange(30), np.random.default_rng(0).normal(0, 1.5, 30)
    frames = [
        scene((960, 540), (athlete[i % 12], x, 270), (bystander, 480 + noise[i], 500)) for i, x in enumerate(path)
    ]
    seen = observed(tmp_path, frames)
    error_px, sure = np.abs(hips_x(seen) - path), seen.views[0].score[:, HIPS[0]] > 0.8
    assert np.nanmax(error_px) < 70
    assert error_px[sure].max() < 25
    assert np.isfinite(hips_x(seen)[[*range(8), *range(22, 30)]]).all()
    assert np.isnan(hips_x(seen)[14:16]).all()
    assert not seen.views[0].background_step.any()
    assert seen.device.startswith("CPU")

    time_s, left, top, right, bottom = seen.views[0].others_px[0]
    click = ViewSettings(pick=Pick(time_s, (left + right) / 2, (top + bottom) / 2))
    clicked = observe(open_take(tmp_path), Settings(device="cpu", views={"a": click}))
    assert np.nanmax(np.abs(hips_x(clicked) - 480)) < 40


def test_an_athlete_100_pixels_tall_is_found_by_their_motion(tmp_path, athlete, bystander):
    path = 900 + 16.0 * np.arange(12)
    frames = (scene((1920, 1080), (athlete[i], x, 120), (bystander, 400, 800)) for i, x in enumerate(path))
    assert np.abs(hips_x(observed(tmp_path, frames)) - path).max() < 20


def test_a_click_finds_someone_small_and_still_beside_a_prominent_person(tmp_path, athlete, bystander):
    frames = [scene((1920, 1080), (athlete[i // 2], 1500, 110), (bystander, 800, 800)) for i in range(6)]
    seen = observed(tmp_path, frames, Settings(device="cpu", views={"a": ViewSettings(pick=Pick(0.2, 1500, 540))}))
    assert np.abs(hips_x(seen) - 1500).max() < 20


def test_a_sideways_video_is_followed_and_pointed_out(tmp_path, athlete):
    seen = observed(tmp_path, [np.rot90(scene((640, 480), (image, 320, 440))) for image in athlete])
    assert np.isfinite(hips_x(seen)).all()
    assert "on its side" in seen.notices[0].text


def test_only_one_shot_is_used_and_a_freeze_is_left_out(tmp_path, athlete):
    first = [scene((640, 480), (image, 200, 300), seed=1) // 2 for image in athlete[:8]]
    second = [scene((640, 480), (image, 300 + 4 * i, 440)) for i, image in enumerate(athlete)]
    seen = observed(tmp_path, first + second + second[-1:] * 12)
    assert np.flatnonzero(np.isfinite(hips_x(seen)))[[0, -1]] == pytest.approx([8, 20], abs=1)
    assert ["freezes" in seen.notices[0].text, "has a cut" in seen.notices[1].text] == [True, True]


def test_useless_views_are_dropped_by_name_and_known_ones_are_reused(tmp_path, athlete):
    (tmp_path / "broken.mp4").write_bytes(b"not a video")
    write_video(tmp_path / "empty.mp4", [scene((320, 240))] * 6, RATE)
    seen = observed(tmp_path, [scene((640, 480), (image, 320, 440)) for image in athlete[:7]])
    assert list(seen.dropped) == ["broken", "empty"]
    assert "broken.mp4 cannot be read" in seen.notices[0].text
    assert "Nobody was found in empty.mp4" in seen.notices[1].text

    (tmp_path / "empty.mp4").unlink()
    assert observe(open_take(tmp_path), CPU, reuse={"a": seen.views[0]}).views[0] is seen.views[0]
    (tmp_path / "a.mp4").unlink()
    with pytest.raises(KinefuseError, match=r"broken\.mp4"):
        observe(open_take(tmp_path), CPU)


def test_without_yolo_the_athlete_is_still_found_and_the_user_is_told(tmp_path, athlete, monkeypatch):
    models = tmp_path / ".models"
    models.mkdir()
    for asset in (catalogue.LANDMARKS, catalogue.DETECTOR):
        shutil.copy(fetch(asset), models)
    (models / f"{catalogue.YOLO.name}.unavailable").touch()
    monkeypatch.setenv("KINEFUSE_MODELS", str(models))
    path = 300 + 20.0 * np.arange(12)
    seen = observed(tmp_path, [scene((1280, 720), (athlete[i], x, 300)) for i, x in enumerate(path)])
    assert np.abs(hips_x(seen) - path).max() < 40
    assert "BlazePose's detector" in seen.notices[0].text


def test_a_video_saved_again_smaller_and_trimmed_is_not_a_second_camera(tmp_path, athlete):
    write_video(tmp_path / "WhatsApp.mp4", [cv2.resize(image, (300, 360)) for image in athlete[3:]], RATE)
    seen = observed(tmp_path, athlete)
    assert [view.name for view in seen.views] == ["a"]
    assert "WhatsApp.mp4 shows the same picture as a.mp4" in seen.notices[0].text


def test_an_athlete_half_out_of_the_picture_is_pointed_out(tmp_path, athlete):
    seen = observed(tmp_path, [image[:330] for image in athlete[:8]])
    assert np.isnan(seen.views[0].points_px[:, ANKLES]).all()
    assert "feet are out of the picture" in seen.notices[0].text


def test_cancelling_stops_every_view():
    cancel, threads = threading.Event(), threading.active_count()
    with pytest.raises(CancelledError):
        observe(open_take(sample_take()), CPU, Reporter(lambda _, share: share > 0.06 and cancel.set(), cancel))
    assert threading.active_count() <= threads
