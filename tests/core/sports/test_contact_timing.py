from dataclasses import replace

import cv2
import numpy as np
import pytest
from numpy.random import default_rng

from kinefuse.core import Corrections, Settings, analyze
from kinefuse.core.export.excerpt import cut
from kinefuse.core.pose2d.view import Observation
from kinefuse.core.skeleton import ANKLES, HEELS, KNEES, TOES
from kinefuse.core.sports import Event, contact_timing
from kinefuse.core.sports.contact_timing import time_footfalls
from kinefuse.core.sports.corner import CANDIDATES, corner_likelihood
from kinefuse.core.sports.shoe import sole_rows
from kinefuse.core.storage import update_take
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera
from tests.footage import texture, write_video
from tests.results import analysis_of

SIZE = (960, 540)
GROUND = texture((1200, 600)) // 3 + np.array([110, 40, 30], np.uint8)
SPRINT = run(default_rng(3), speed_m_s=8, duration_s=1.1, rate_hz=60)


def painted(clip, camera, shoe):
    """Shins and shoes with their shadows, in front of a far, textured scene."""
    ahead = camera.camera_from_world[len(clip.joints_m) // 2]
    scene = np.array([[0.5 * camera.focal_px.mean(), 0, 600], [0, 0.5 * camera.focal_px.mean(), 300], [0, 0, 1]])
    for row, joints in enumerate(clip.joints_m):
        focal, turn = camera.focal_px[row], camera.camera_from_world[row]
        lens = np.array([[focal, 0, SIZE[0] / 2 - 0.5], [0, focal, SIZE[1] / 2 - 0.5], [0, 0, 1]]) @ turn
        image = cv2.warpPerspective(GROUND, lens @ np.linalg.inv(scene @ ahead), SIZE, borderMode=cv2.BORDER_REFLECT)
        shadow = joints + joints[:, 2:] * [0.3, -0.5, -1] - [0, 0, 0.03]
        for points, canvas in ((shadow, image // 2), (joints, None)):
            seen = (points - camera.centre_m[row]) @ lens.T
            fine = (16 * seen[:, :2] / seen[:, 2:]).round().astype(np.int32)
            mask = np.zeros(SIZE[::-1], np.uint8)
            for side in np.argsort(-seen[ANKLES, 2]):
                foot = fine[[ANKLES[side], HEELS[side], TOES[side]]]
                target, colours = (image, ((200, 160, 130), shoe)) if canvas is None else (mask, (1, 1))
                cv2.line(target, fine[KNEES[side]], foot[0], colours[0], 7, cv2.LINE_AA, 4)
                cv2.fillConvexPoly(target, foot, colours[1], cv2.LINE_AA, 4)
                cv2.polylines(target, [foot], True, colours[1], 3, cv2.LINE_AA, 4)
            image = image if canvas is None else np.where(mask[..., None], canvas, image)
        yield image


def filmed(clip, folder, kind="fixed", shoe=(40, 200, 230), azimuths=(85,)):
    rigs = [VirtualCamera(azimuth, kind, clip.rate_hz, size_px=SIZE, background=True) for azimuth in azimuths]
    analysis = analysis_of(clip, folder, video=folder / "unpainted", rigs=rigs)
    views = []
    for view, result in zip(analysis.observation.views, analysis.reconstruction.views, strict=True):
        video = write_video(folder / f"{view.name}.mp4", painted(clip, result.camera, shoe), clip.rate_hz)
        views.append(replace(view, source=video))
    return analysis.reconstruction, views


def misjudged(clip, error_s):
    """The true events as a network might give them that finds one foot's contacts short and the other's long."""
    signs = {("touchdown", "l"): 1, ("toe_off", "l"): -1, ("touchdown", "r"): -1, ("toe_off", "r"): 1}
    events = [(kind, side, at) for kind, side, at in clip.events if 0.1 < at < clip.time_s[-1] - 0.15]
    proposed = [Event(kind, side, at + signs[kind, side] * error_s, 1.5 * error_s) for kind, side, at in events]
    return tuple(proposed), np.array([at for _, _, at in events])


@pytest.mark.parametrize(
    ("kind", "options"),
    [("fixed", {}), ("panning", {}), ("fixed", {"treadmill": True}), ("panning", {"rate_hz": 240, "duration_s": 0.6})],
)
def test_the_pixels_correct_a_limp_that_is_not_there(tmp_path, kind, options):
    clip = run(default_rng(3), **{"speed_m_s": 8, "duration_s": 1.1, "rate_hz": 60} | options)
    proposed, true_s = misjudged(clip, 0.018)
    timed = time_footfalls(proposed, *filmed(clip, tmp_path, kind), Settings())
    errors, bands = np.abs([event.time_s for event in timed] - true_s), [event.uncertainty_s for event in timed]
    assert all(event.from_pixels for event in timed)
    assert errors.mean() < 0.006 and np.mean(errors <= bands) >= 0.8 and np.mean(bands) < 0.015


def test_two_views_time_a_contact_more_surely_than_one(tmp_path):
    reconstruction, views = filmed(SPRINT, tmp_path, azimuths=(85, -70))
    proposed, _ = misjudged(SPRINT, 0.015)
    one, two = (time_footfalls(proposed, reconstruction, each, Settings()) for each in (views[:1], views))
    assert np.mean([e.uncertainty_s for e in two]) < 0.9 * np.mean([e.uncertainty_s for e in one])


@pytest.mark.parametrize("fault", ["missing", "damaged", "no shoe", "unknown pan"])
def test_the_proposed_times_stand_where_the_video_cannot_better_them(tmp_path, fault):
    reconstruction, (view,) = filmed(SPRINT, tmp_path)
    if fault == "missing":
        view.source.unlink()
    elif fault == "damaged":
        view.source.write_bytes(b"not a video")
    elif fault == "no shoe":
        write_video(view.source, [GROUND[: SIZE[1], : SIZE[0]]] * len(view.time_s), 60)
    else:
        view = replace(view, background_step=view.background_step * np.nan)
    proposed, _ = misjudged(SPRINT, 0.015)
    assert time_footfalls(proposed, reconstruction, [view], Settings()) == proposed


def test_a_sole_is_read_past_its_shadow_but_not_behind_the_other_leg():
    ground = GROUND[:80, :100].astype(np.float32)
    patch, foot = GROUND[:80, :100].copy(), np.array([[40.0, 35], [30, 48], [65, 48]])
    patch[50:62] //= 2
    patch[34:50, 30:66] = (240, 240, 240)
    away = np.array([[90.0, -60], [90, -20], [85, -10], [99, -10]])
    rows = sole_rows(
        np.stack([patch, patch]), ground, np.stack([foot, foot]), np.stack([away, away + np.array([-45, 62])])
    )
    assert rows[0] == pytest.approx(49.5, abs=0.5) and np.isnan(rows[1])


def test_a_corner_is_found_between_frames_and_a_smooth_curve_has_none():
    since = np.linspace(-0.6, 0.45, 8)
    for corner in (-0.1, -0.05, 0.0, 0.07):
        likelihood = corner_likelihood(since, 0.5 * (since - corner).clip(0), 0.002, (0, 0.03), 0)
        assert np.interp(CANDIDATES[likelihood.argmax()], [corner, corner + 1], [0, 0.5]) == pytest.approx(
            0.01, abs=0.006
        )
    for height in (0 * since, 0.2 * since, 0.3 * (since + 0.6) ** 2):
        assert corner_likelihood(since, height, 0.002, (0, 0.03), 0) is None


def test_a_saved_take_is_measured_again_without_its_videos_being_read(tmp_path, monkeypatch):
    observation = Observation(tuple(filmed(SPRINT, tmp_path, azimuths=(85, -40))[1]), "CPU")
    monkeypatch.setattr("kinefuse.core.pose2d.observe.observe", lambda *_: observation)
    first = update_take(tmp_path).analysis.performance
    assert np.mean([event.from_pixels for event in first.events]) > 0.6

    monkeypatch.setattr(contact_timing, "FrameReader", lambda *_: pytest.fail("a video was read"))
    saved = update_take(tmp_path).analysis
    assert saved.performance.events == first.events
    assert cut(saved, (first.events[1].time_s + 0.02, 9)).performance.events == first.events[2:]
    moves = Corrections().with_event_at(first.events[0], first.events[0].time_s + 0.01)
    assert (
        analyze(tmp_path, saved.settings, corrections=moves, previous=saved).performance.events[1:] == first.events[1:]
    )
