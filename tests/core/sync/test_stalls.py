from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.common.repeats import repeats
from kinefuse.core.common.time_map import CLOCK_UNCERTAIN
from kinefuse.core.pose2d.interpolate import every_row
from kinefuse.core.pose2d.person import Person
from kinefuse.core.settings import ViewSettings
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.stalls import without_stalls
from tests.core.sync.takes import codes, frames, offsets, start, synced


def mended(view):
    return without_stalls(KeypointSeries.of(view, ViewSettings()))


def test_an_ordinary_view_is_left_as_it_is():
    series, notices = mended(start()[0])
    assert not notices and series.seen[:150].all() and series.row_of_frame is None


def test_a_frozen_stretch_is_left_out_and_the_offset_holds():
    first, second, _ = start()
    timed, _ = synced([first, frames(second, np.r_[:60, [59] * 40, 100:140])])
    assert offsets(timed) == pytest.approx([0, 0.2], abs=0.01) and codes(timed) == [("frozen", "cam2")]
    assert np.flatnonzero(~timed[1].series.seen).tolist() == list(range(59, 100))


def test_someone_who_stands_still_has_not_frozen():
    view = frames(start()[0], np.full(90, 100))
    sway_px = np.random.default_rng(0).normal(0, 0.02, view.points_px.shape)
    sway_px[30:60] = 0.6  # An encoder repeats the picture, and then refreshes it.
    series, notices = mended(replace(view, points_px=view.points_px + sway_px))
    assert not notices and series.seen.all()


def test_a_pause_that_stops_the_clock_costs_the_shorter_side():
    series, _ = mended(frames(start()[0], np.r_[:110, [109] * 30, 110:150]))
    assert series.seen[:109].all() and not series.seen[109:].any()


@pytest.mark.parametrize("jitter_px", [0, 0.05])
@pytest.mark.parametrize(("taken_hz", "saved_hz"), [(30, 120), (30, 60), (30, 50), (20, 24)])
def test_repeated_frames_are_measured_at_the_rate_at_which_they_were_taken(taken_hz, saved_hz, jitter_px):
    rows = 60 // taken_hz * np.floor((np.arange(2 * saved_hz) + 0.499) * taken_hz / saved_hz).astype(int)
    view = frames(start()[0], rows, saved_hz)
    jitter = np.random.default_rng(0).normal(0, jitter_px, view.points_px.shape)
    series, notices = mended(replace(view, points_px=view.points_px + jitter))
    assert [notice.code for notice in notices] == ["repeated_frames"]
    assert series.time_s[5:-5] == pytest.approx(np.arange(len(series.time_s))[5:-5] / taken_hz, abs=0.2 / saved_hz)
    assert series.frame_time_s(41) == pytest.approx(rows[41] / 60, abs=0.2 / saved_hz)


def test_the_repeats_go_on_where_nobody_is_seen_and_the_background_keeps_its_sum():
    view = frames(start()[0], np.arange(0, 150, 2).repeat(4), 120)
    view.points_px[100:] = np.nan
    series, _ = mended(replace(view, background_step=np.ones((300, 4))))
    assert np.diff(series.time_s) == pytest.approx(1 / 30) and (series.view.background_step[1:] == 4).all()


def test_a_repeated_picture_has_the_keypoints_of_the_moment_at_which_it_was_taken():
    times_s, points = np.arange(13) / 120, start()[0].points_px[60]
    repeated = repeats(np.where(np.arange(13) % 4, 0.2, 6.0), times_s, 0.5, 2.0)
    found = {row: Person.from_joints(points + row // 4, np.ones(17), 1.0) for row in (3, 9, 12)}
    rows = every_row(found, times_s, (1920, 1080), (), repeated)
    assert rows.points_px[:, 0, 0] - points[0, 0] == pytest.approx(np.arange(13) // 4)
    assert np.flatnonzero(rows.measured).tolist() == [0, 8, 12]


def test_another_view_counts_lost_frames():
    first, second, _ = start()
    timed, _ = synced([first, frames(second, np.r_[:80, 86:140])])
    assert offsets(timed) == pytest.approx([0, 0.2], abs=0.005) and codes(timed) == [("lost_frames", "cam2")]
    assert timed[1].series.time_s == pytest.approx(np.r_[:80, 86:140] / 60)


def test_a_lone_view_times_nothing_across_them():
    assert codes(synced([frames(start()[0], np.r_[:100, 106:150])])[0]) == [(CLOCK_UNCERTAIN, "cam1")]
