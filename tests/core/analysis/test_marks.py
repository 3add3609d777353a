from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kinefuse.core import Corrections, Settings, ViewSettings
from kinefuse.core.analysis.clock import FileClock, expected_clock
from kinefuse.core.analysis.marks import on_clock, placeable_events, trim_on, with_hand_set_starts
from kinefuse.core.corrections import Bookmark
from kinefuse.core.pose2d.view import View
from kinefuse.core.sports.result import MovedEvent
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.synchronise import SyncedView

A, B, C = (FileClock(name, name * 64, own_hz=30, length_s=4) for name in "abc")
CLOCK = (A, replace(B, start_s=2), replace(C, start_s=0.5))
SETTINGS, CORRECTIONS = on_clock(
    Settings(trim_s=(2.5, 3.5), views={"c": ViewSettings(offset_s=0.5)}),
    Corrections(events=(MovedEvent("toe_off", "l", 3.0, 3.1),), bookmarks=(Bookmark(1.0), Bookmark(5.0))),
    CLOCK,
)


def times(clock, marked=(SETTINGS, CORRECTIONS)):
    settings, corrections = on_clock(*marked, clock)
    return [*settings.trim_s, corrections.events[0].time_s, *(mark.time_s for mark in corrections.bookmarks)]


def starts(files, settings=SETTINGS, **views):
    given = with_hand_set_starts(replace(settings, views={**settings.views, **views}), files)
    return {name: view.offset_s for name, view in given.views.items() if view.offset_s is not None}


def test_marks_keep_their_frames_without_the_first_view_and_are_exact_when_it_returns():
    without = (B, replace(C, start_s=-1.5))
    assert times(without) == [0.5, 1.5, 1.1, -1, 3]
    assert times((A, replace(B, start_s=2.01)), on_clock(SETTINGS, CORRECTIONS, without)) == [2.5, 3.5, 3.1, 1, 5.01]


def test_another_offset_moves_only_the_mark_that_the_first_view_does_not_show():
    assert times((A, replace(B, start_s=2.3))) == [2.5, 3.5, 3.1, 1, 5.3]


@pytest.mark.parametrize("recognised", [False, True])
def test_marks_keep_their_frames_at_another_rate(recognised):
    assert times((replace(A, rate_hz=120, recognised=recognised),))[:4] == [0.625, 0.875, 0.775, 0.25]


def test_the_trim_follows_a_slow_motion_that_the_synchronisation_recognised():
    view = View("a", Path("a.mp4"), (2, 2), np.arange(120) / 30, np.zeros((120, 17, 2)), np.ones((120, 17)))
    series = replace(KeypointSeries.of(view, ViewSettings()), time_scale=0.25)
    assert trim_on(SETTINGS, [SyncedView(series, 0.0, 1.0, False)]) == pytest.approx((0.625, 0.875))


def test_a_file_is_known_by_its_content_and_not_its_name():
    assert times((replace(B, view="a"), replace(A, view="b", start_s=-2))) == [0.5, 1.5, 1.1, -1, 3]


def test_a_new_number_is_taken_as_it_is():
    assert times((B,), (replace(SETTINGS, trim_s=(2.5, 3.9)), CORRECTIONS))[:2] == [0.5, 3.9]


def test_an_event_marked_on_no_file_in_use_is_kept_and_not_applied():
    other = (FileClock("a", "d" * 64),)
    assert on_clock(SETTINGS, CORRECTIONS, other) == (SETTINGS, CORRECTIONS)
    assert placeable_events(CORRECTIONS, other) == () and placeable_events(CORRECTIONS, (B,)) == CORRECTIONS.events


def test_a_start_set_by_hand_holds_whichever_view_is_first():
    assert starts((A, B, C)) == {"c": 0.5}
    assert starts((C, A, B)) == {"a": -0.5}
    assert starts((A, B, C), a=ViewSettings(excluded=True)) == {"c": -1.5}
    assert starts((replace(A, rate_hz=120), B, C)) == {"c": 0.125}
    assert starts((FileClock("new", "d" * 64), A, B, C)) == {}


def test_plain_starts_count_from_the_first_view_in_use():
    views = {"a": ViewSettings(excluded=True), "b": ViewSettings(offset_s=0.1), "c": ViewSettings(offset_s=0.5)}
    assert starts((A, B, C), Settings(views=views)) == {"c": 0.4}


def test_a_start_found_at_another_rate_is_not_expected_again():
    slowed = replace(SETTINGS, views={"b": ViewSettings(capture_fps=240)})
    clock = expected_clock(slowed, (A, replace(B, rate_hz=240), C), CLOCK)
    assert [(file.view, file.start_s) for file in clock] == [("a", 0), ("c", 0.5)]
