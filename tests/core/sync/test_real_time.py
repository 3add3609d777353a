"""A file's slow stretches, and which of two files runs in real time."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kinefuse.core.common.time_map import CLOCK_UNCERTAIN, even_time_s, frames_per_kept, own_time_s
from kinefuse.core.settings import Settings, SlowMotion, ViewSettings
from kinefuse.core.sync.pace import in_real_time
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.slow_motion import find_slow_motion
from kinefuse.core.sync.synchronise import SyncedView
from kinefuse.core.training.simulation.gym import squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take

FILMED_HZ = 240


def stored(clip, rows, rate_hz, name="cam1", azimuth=70):
    view = film_take(clip, [VirtualCamera(azimuth, rate_hz=FILMED_HZ)], np.random.default_rng(1))[0].view
    frames = {"points_px": view.points_px[rows], "score": view.score[rows]}
    return replace(view, name=name, time_s=np.arange(len(rows)) / rate_hz, **frames)


@pytest.fixture(scope="module")
def jog():
    return run(np.random.default_rng(0), speed_m_s=4, duration_s=3.5)


@given(st.lists(st.floats(0, 20), min_size=4, max_size=4), st.floats(0.2, 16), st.floats(1, 16), st.floats(-5, 30))
def test_a_time_goes_to_even_time_and_back(edges, first, second, own_s):
    a, b, c, d = sorted(edges)
    stretches = SlowMotion(a, b, first), SlowMotion(c, d, second)
    assert own_time_s(even_time_s(own_s, stretches), stretches) == pytest.approx(own_s, abs=1e-9)


def test_the_real_time_ends_have_fewer_frames():
    assert frames_per_kept(np.array([0.5, 1.5, 2.5]), [SlowMotion(1, 9, 8)]).tolist() == [8, 1, 8]


@pytest.mark.parametrize("factor", [4, 8])
def test_a_phones_export_is_put_back_into_real_time(jog, factor):
    rows = np.r_[0:280:8, 280 : 520 : 8 // factor, 520:820:8]
    view = stored(jog, rows, 30)
    settings, notices = find_slow_motion([view], Settings())
    error_s = even_time_s(view.time_s, settings.view("cam1").slow_motion) - rows / FILMED_HZ
    assert np.ptp(error_s) < 0.035
    assert [notice.code for notice in notices] == ["clock_rescaled", CLOCK_UNCERTAIN, CLOCK_UNCERTAIN]
    assert f"{factor} times slower" in notices[0].text


@pytest.mark.parametrize("chosen", [ViewSettings(capture_fps=30), ViewSettings(slow_motion=())])
def test_what_the_coach_says_of_the_pace_stands(jog, chosen):
    view, settings = stored(jog, np.r_[0:280:8, 280:520:2, 520:820:8], 30), Settings(views={"cam1": chosen})
    assert find_slow_motion([view], settings) == (settings, ())


@pytest.mark.parametrize("movement", [lambda rng: run(rng, start=True), squats, ski])
def test_an_even_file_has_no_slow_motion(movement):
    clip = movement(np.random.default_rng(2))
    view = stored(clip, np.arange(0, int(clip.time_s[-1] * FILMED_HZ), 8), 30)
    assert find_slow_motion([view], Settings()) == (Settings(), ())


def on_one_clock(clip, *files):
    """Each file is its capture rate and its playback rate. As the synchronisation leaves them, the fastest rules."""
    fastest = max(played / filmed for filmed, played in files)
    views = []
    for number, (filmed, played) in enumerate(files):
        view = stored(clip, np.arange(0, 800, FILMED_HZ // filmed), played, f"cam{number}", 60 + 50 * number)
        series = replace(KeypointSeries.of(view, ViewSettings()), time_scale=played / filmed / fastest)
        views.append(SyncedView(series, 0.0, 1.0, False))
    return in_real_time(views, Settings())


@pytest.mark.parametrize("other", [(30, 60), (120, 60), (120, 30)])
def test_a_runner_shows_which_view_is_real_time(jog, other):
    views = on_one_clock(jog, (60, 60), other)
    assert [view.series.time_scale for view in views] == pytest.approx([1, other[1] / other[0]])
    assert [[notice.code for notice in view.notices] for view in views] == [[], ["clock_rescaled"]]


def test_nothing_is_timed_where_either_view_could_be_real_time():
    views = on_one_clock(squats(np.random.default_rng(0)), (60, 60), (30, 60))
    assert [(n.code, n.stretch_s) for view in views for n in view.notices] == [(CLOCK_UNCERTAIN, None)]
