from dataclasses import replace
from functools import cache, partial

import numpy as np
import pytest

from kinefuse.core.pose2d.view import SOUND_RATE_HZ
from kinefuse.core.settings import ViewSettings
from kinefuse.core.skeleton import ELBOWS, NOSE, WRISTS, pelvis
from kinefuse.core.sync.clues import ONE_BANG, SAME_SOUNDS, Clues
from kinefuse.core.sync.epipolar import rigid_distances_m
from kinefuse.core.training.simulation.detector import Faults
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera
from tests.benchmarks.sync import part
from tests.core.sync.takes import codes, frames, offsets, start, synced
from tests.scenes import JOG, SQUATS, make, rigs


@cache
def along_a_track():
    """The first sees a run until 1.4 s, and the second from 1.8 s."""
    first, second = make(JOG, rigs(80, 40)).views
    return frames(first, range(84)), frames(second, range(108, 190))


def sounds(starts_s, bangs_s, seconds=4):
    heard = np.random.default_rng(0).random((len(starts_s), seconds * SOUND_RATE_HZ))
    for sound, start_s in zip(heard, starts_s, strict=True):
        sound[np.round((np.array(bangs_s) - start_s) * SOUND_RATE_HZ).astype(int)[:, None] + np.arange(4)] += 20
    return heard


def tagged(views, **values):
    return [replace(view, **{name: each[i] for name, each in values.items()}) for i, view in enumerate(views)]


def test_views_that_never_see_the_athlete_together_are_kept_apart():
    timed, dropped = synced(along_a_track())
    assert len(timed) == 1 and "same moment" in next(iter(dropped.values()))


@pytest.mark.parametrize("clue", [{"sound": sounds([0, 1.8], [2, 2.7, 3.6])}, {"timecode_s": [36_120.0, 36_121.8]}])
def test_sound_or_a_timecode_puts_them_on_one_clock(clue):
    timed, _ = synced(tagged(along_a_track(), **clue))
    assert offsets(timed) == pytest.approx([0, 1.8], abs=0.005)
    assert codes(timed) == [("never_together", "cam2")]


def test_the_athletes_next_run_is_left_out():
    first, second = (make(partial(run, speed_m_s=speed, duration_s=2.5), rigs(80, 30)).views for speed in (4, 4.25))
    assert len(synced([first[0], second[1]])[0]) == 1


def test_recording_times_minutes_apart_part_two_like_movements_unless_the_sound_is_the_same():
    views = make(JOG, (VirtualCamera(40), VirtualCamera(105, rate_hz=30, start_s=0.27))).views
    assert len(synced(tagged(views, recorded_s=[1e9, 1e9]))[0]) == 2
    later = tagged(views, recorded_s=[1e9, 1e9 + 420])
    assert "another time" in next(iter(synced(later)[1].values()))
    assert offsets(synced(tagged(later, sound=sounds([0, 0.3], [1, 1.7, 3])))[0]) == pytest.approx([0, 0.27], abs=0.01)


def test_one_bang_in_common_counts_for_less_than_a_sound_track():
    odds = [Clues.of(*tagged(along_a_track(), sound=sounds([0, 1], at))).log_odds(1) for at in ([2], [1.5, 2.2, 3.3])]
    assert odds == [ONE_BANG, SAME_SOUNDS]


def test_stamps_may_be_of_the_end_or_in_another_zone_and_a_default_timecode_says_nothing():
    first, second = tagged(along_a_track(), timecode_s=[3600.0, 3600.0], recorded_s=[1e9, 1e9 + 7200 + 62])
    clues = Clues.of(first, replace(second, time_s=second.time_s + 60))
    assert not clues.exact and clues.log_odds(0.5) > 0 > clues.log_odds(30)


def test_five_views_of_someone_standing_still_are_in_step_at_any_offset():
    def standing(rng):
        clip = part(SQUATS(rng), 0, 2)
        return replace(clip, joints_m=np.broadcast_to(clip.joints_m[:1], clip.joints_m.shape))

    timed, dropped = synced(make(standing, rigs(0, 70, 140, 210, 280, rate_hz=30)).views)
    assert not dropped and offsets(timed) == [0] * 5 and min(view.confidence for view in timed) > 0.9


def test_a_slow_movement_is_timed_within_a_frame():
    cameras = VirtualCamera(-35, rate_hz=30), VirtualCamera(35, rate_hz=30, start_s=0.45)
    assert offsets(synced(make(SQUATS, cameras).views)[0]) == pytest.approx([0, 0.45], abs=1 / 30)


def test_joints_on_someone_else_do_not_cost_the_view():
    first, second, _ = start()
    points = second.points_px.copy()
    points[30:100, [NOSE, ELBOWS[0], WRISTS[0]]] = pelvis(points)[30:100, None] + [[70, -70], [60, -30], [75, -5]]
    assert offsets(synced([first, replace(second, points_px=points)])[0]) == pytest.approx([0, 0.2], abs=0.01)


def test_runs_cut_from_long_recordings_keep_their_files_clocks():
    views = [replace(view, time_s=view.time_s + late_s) for view, late_s in zip(start(), (312.4, 280), strict=False)]
    assert offsets(synced(views)[0]) == pytest.approx([0, 32.6], abs=0.01)


@pytest.mark.parametrize(("step", "rate_hz", "scale"), [(2, 60, 2), (1, 15, 0.25)], ids=["faster", "slower"])
def test_a_given_rate_stands_and_the_other_view_is_scaled_to_it(step, rate_hz, scale):
    first, second, _ = start()
    other = frames(second, range(0, len(second.time_s), step), rate_hz)
    timed, _ = synced([first, other], cam1=ViewSettings(capture_fps=60))
    assert [view.series.time_scale for view in timed] == pytest.approx([1, scale])
    assert offsets(timed) == pytest.approx([0, 0.2], abs=0.01)


@pytest.mark.parametrize("seed", range(3))
def test_one_geometry_fits_two_still_cameras_exactly_and_only_in_step(seed):
    views = make(JOG, rigs(30 + 40 * seed, 170), seed, Faults(0, 0, 0, 0)).views
    a, b = (view.points_px[::4] / 1920 for view in views)
    metres, weight = np.full((len(a), 2), 15.0), np.ones(a.shape[:2])
    assert np.nanmax(np.abs(rigid_distances_m(a, b, metres, weight))) < 1e-4
    assert np.nanstd(rigid_distances_m(a[1:], b[:-1], metres[1:], weight[1:])) > 0.02
