"""Who else is offered, on made-up detections."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np

from kinefuse.core.pose2d.clicks import miss
from kinefuse.core.pose2d.runners import other_runners
from kinefuse.core.pose2d.tracking.choose import picked
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import Pick
from tests.core.pose2d.tracking.test_choose import BLUE, BODY, GREEN, RED, TIMES_S, actor, film


def surveyed(starts_px, *others):
    """Runners by their clothes. The red one is the athlete."""
    tracks = film(*(actor(clothes, lambda t, x=x: x + 900 * t) for clothes, x in starts_px), *others)
    survey = SimpleNamespace(
        search=SimpleNamespace(tracker=SimpleNamespace(tracks=tracks)), reader=SimpleNamespace(times_s=TIMES_S)
    )
    start_px = next(x for clothes, x in starts_px if clothes is RED)
    points_px = np.column_stack([start_px + 900 * TIMES_S, np.full(25, 400)])[:, None] + 200 * BODY
    view = View("a", Path("a.mp4"), (6000, 800), TIMES_S, points_px, np.ones((25, 17)))
    return survey, picked(tracks, Pick(0, start_px, 400), TIMES_S, TIMES_S), view


def start_of(pick):
    return round(pick.x_px - 900 * pick.file_time_s, -1)


def test_those_who_run_are_offered_and_matched_across_views_and_nobody_else_is():
    starter, walker = actor(GREEN, lambda t: -2000), actor(BLUE, lambda t: -4000 + 160 * t)
    side = surveyed([(RED, 0), (BLUE, 400), (GREEN, 800)], starter, walker)
    front = surveyed([(GREEN, 0), (RED, 400), (BLUE, 800)])
    runners = other_runners({"side": side, "front": front})
    assert sorted((start_of(each["side"]), start_of(each["front"])) for each in runners) == [(400, 800), (800, 0)]
    assert other_runners({"side": surveyed([(RED, 0)], starter, walker)}) == []


def test_a_click_is_on_the_athlete_however_the_view_was_turned_then():
    _, _, view = surveyed([(RED, 0)])
    assert miss(Pick(1, 900, 400), view, 0) < 1 < miss(Pick(1, 1000, 400), view, 0)
    assert miss(Pick(1, 400, 900, quarter_turns=1), view, 0) < 1 and miss(Pick(9, 900, 400), view, 0) == np.inf
