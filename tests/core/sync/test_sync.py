from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from kinefuse.core.pipeline import reconstruct
from kinefuse.core.pose2d.view import SOUND_RATE_HZ
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.training.simulation.gym import jumps
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera
from kinefuse.core.video.sound import sound_lag
from tests.scenes import JOG, SKI, SPRINT, SQUATS, TREADMILL, make, rigs, scene, score, solved

START = partial(run, start=True, duration_s=3.0)
QUICK = Settings(method="attention")


def offsets(result):
    return [view.offset_s for view in result.views]


def rows_of(view, rows):
    return replace(view, time_s=view.time_s[rows], points_px=view.points_px[rows], score=view.score[rows])


def claps(starts_s, seconds=4):
    rng = np.random.default_rng(0)
    sounds = rng.random((len(starts_s), seconds * SOUND_RATE_HZ))
    for sound, start in zip(sounds, starts_s, strict=True):
        sound[round((2 - start) * SOUND_RATE_HZ) + np.arange(4)] += 20
    return sounds


def test_late_starts_at_other_rates_are_found_to_a_fraction_of_a_frame():
    assert offsets(solved("run-late-3")) == pytest.approx([0, 0.27, 0.13], abs=0.004)


@pytest.mark.parametrize("name", ["sprint-fixed-2", "sprint-panning-2"])
def test_cameras_that_start_at_random_moments_are_put_in_step(name):
    assert score(scene(name, 1, 0.2), solved(name, 1, "auto", 0.2))["offset_ms"] < 5


def test_views_in_sync_stay_exactly_so():
    assert offsets(solved("sprint-fixed-4")) == [0] * 4
    assert offsets(solved("squat-2")) == [0] * 2


def test_the_first_view_may_start_seconds_after_another():
    take = make(
        partial(jumps, repetitions=3), (VirtualCamera(-40, start_s=2.6, rate_hz=30), VirtualCamera(40, rate_hz=30))
    )
    result = reconstruct(take.views, Settings())
    assert offsets(result) == pytest.approx([0, -2.6], abs=0.01)
    assert result.motion.time_s[0] == pytest.approx(-2.6, abs=0.04)


def test_a_variable_frame_rate_is_followed():
    first, second = make(START, (VirtualCamera(40), VirtualCamera(110, rate_hz=120, start_s=0.41))).views
    rows = np.r_[0:100:2, 100:200:5, 200 : len(second.time_s) : 3]
    assert offsets(reconstruct([first, rows_of(second, rows)], Settings())) == pytest.approx([0, 0.41], abs=0.005)


def test_strides_that_are_all_alike_lower_the_confidence_until_a_clap_settles_it():
    views = make(TREADMILL, (VirtualCamera(70), VirtualCamera(150, start_s=1.1))).views
    silent = reconstruct(views, QUICK).views[1]
    assert abs(silent.offset_s - 1.1) < 0.02 or silent.sync_confidence < 0.7
    heard = reconstruct([replace(v, sound=s) for v, s in zip(views, claps([0, 1.13]), strict=True)], QUICK).views[1]
    assert heard.offset_s == pytest.approx(1.1, abs=0.012)
    assert heard.sync_confidence > 0.9


def test_only_a_clear_sound_counts():
    assert sound_lag(*claps([0, 0.73]), SOUND_RATE_HZ) == pytest.approx(0.73, abs=0.003)
    assert sound_lag(*np.random.default_rng(0).random((2, 2000)), SOUND_RATE_HZ) is None


@pytest.mark.parametrize("slow", [0, 1])
@pytest.mark.parametrize("declared", [False, True])
def test_slow_motion_runs_on_capture_time(slow, declared):
    views = make(
        START, (VirtualCamera(40, rate_hz=[120, 60][slow]), VirtualCamera(110, rate_hz=[60, 120][slow], start_s=0.2))
    ).views
    views[slow] = replace(views[slow], time_s=4 * views[slow].time_s)
    result = reconstruct(
        views, replace(QUICK, views={views[slow].name: ViewSettings(capture_fps=120 if declared else None)})
    )
    assert [view.time_scale for view in result.views] == pytest.approx(np.roll([0.25, 1], slow))
    assert offsets(result) == pytest.approx([0, 0.2], abs=0.012)
    assert result.motion.time_s[-1] == pytest.approx(3, abs=0.05)


def test_an_offset_set_by_hand_is_kept():
    result = reconstruct(scene("run-late-3").views, Settings(views={"cam2": ViewSettings(offset_s=0.275)}))
    assert offsets(result)[1] == 0.275


@pytest.mark.parametrize("other", [SKI, SQUATS, SPRINT], ids=["ski", "squats", "sprint"])
@pytest.mark.parametrize("azimuths", [(40,), (40, 110)])
def test_a_video_of_something_else_is_dropped_by_name(other, azimuths):
    stranger = replace(make(other, rigs(60, kind="panning"), seed=5).views[0], name="cam9")
    result = reconstruct([*make(JOG, rigs(*azimuths)).views, stranger], Settings())
    assert len(result.views) == len(azimuths) and len(result.dropped) == 1
    assert len(azimuths) == 1 or "cam9" in result.dropped
    assert any("left out" in notice.text for notice in result.notices)
