from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
import pytest

from kinefuse.core.common.progress import SILENT
from kinefuse.core.corrections import Corrections, SideSwap, correct_view
from kinefuse.core.fusion.lifting import sketch
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.skeleton import ARMS, LEGS, TORSO, swapped_order
from kinefuse.core.sync.series import KeypointSeries
from kinefuse.core.sync.sides import Sides, agree_on_sides, find_sides, unswap
from kinefuse.core.sync.synchronise import synchronise
from kinefuse.core.training.simulation.detector import Faults
from tests.scenes import JOG, SPRINT, SQUATS, make, rigs

CLEAN = Faults(swaps_per_s=0)


def swapped(view, group, start_s, stop_s):
    points, rows = view.points_px.copy(), (view.time_s >= start_s) & (view.time_s < stop_s)
    points[rows] = points[rows][:, swapped_order(group)]
    return replace(view, points_px=points)


def sides_of(series):
    return find_sides(series, trained("sides"))


def alone(series):
    return unswap(series, sides_of(series).swapped(series))


def share_wrong(series, view):
    misses = (
        np.linalg.norm(series.points - KeypointSeries.of(view, ViewSettings()).points, axis=-1) * series.metres[:, None]
    )
    return (misses > 0.15).any(1).mean()


@pytest.mark.parametrize(("motion", "rate_hz"), [(SPRINT, 30), (SPRINT, 240), (JOG, 60), (SQUATS, 30)])
def test_a_view_without_swaps_is_left_alone(motion, rate_hz):
    for view in make(motion, rigs(0, 45, 90, rate_hz=rate_hz), faults=CLEAN).views:
        series = KeypointSeries.of(view, ViewSettings())
        assert share_wrong(alone(series), view) < 0.03


@pytest.mark.parametrize("group", [LEGS, ARMS, LEGS + ARMS + TORSO], ids=["legs", "arms", "body"])
@pytest.mark.parametrize("seconds", [0.02, 0.1, 0.9])
def test_one_view_undoes_a_swap_by_itself(group, seconds):
    view = make(JOG, rigs(40), faults=CLEAN).views[0]
    series = KeypointSeries.of(swapped(view, group, 1.0, 1.0 + seconds), ViewSettings())
    assert share_wrong(series, view) > 0
    assert share_wrong(alone(series), view) == 0


@pytest.mark.parametrize(
    ("azimuths", "group", "start_s"),
    [((40, 100, 260), LEGS, 0.8), ((40, 100, 260), LEGS, 0), ((40, 100, 260), ARMS, 0), ((40, 100), LEGS, 2.0)],
)
def test_the_other_views_settle_a_swap_that_lasts_to_the_end(azimuths, group, start_s):
    views = make(JOG, rigs(*azimuths), faults=CLEAN).views
    faulty = [views[0], swapped(views[1], group, start_s, 9), *views[2:]]
    timed, dropped = synchronise(faulty, Settings(), trained("sides"), partial(sketch, trained("lifter")), SILENT)
    assert not dropped
    assert max(abs(view.offset_s) for view in timed) < 0.02
    assert max(share_wrong(found.series, view) for found, view in zip(timed, views, strict=True)) < 0.05


def test_a_steady_bias_does_not_swap_the_legs_of_someone_standing():
    views = make(SQUATS, rigs(-20, 20, rate_hz=30), faults=Faults(0.003, 0.002, 0, 0)).views
    all_series = []
    for view, sign in zip(views, (1, -1), strict=True):
        points = np.repeat(view.points_px[:1], len(view.time_s), 0)
        points[:, LEGS[::2], 1] += 12 * sign
        all_series.append(KeypointSeries.of(replace(view, points_px=points), ViewSettings()))
    agreed = agree_on_sides(all_series, [0, 0], list(map(sides_of, all_series)))
    assert not np.any([sides.swapped(series)[:, 0] for sides, series in zip(agreed, all_series, strict=True)])


def test_sides_that_the_coach_set_are_never_overruled():
    views = make(JOG, rigs(40, 100, 260), faults=CLEAN).views
    corrected = correct_view(views[1], Corrections(swaps=(SideSwap("cam2", 60, 70),)), 0)
    timed, _ = synchronise(
        [views[0], corrected, views[2]], Settings(), trained("sides"), partial(sketch, trained("lifter")), SILENT
    )
    assert np.array_equal(timed[1].series.points[60:71], KeypointSeries.of(corrected, ViewSettings()).points[60:71])


def test_a_mistaken_swap_by_the_coach_spoils_only_its_own_frames():
    view = make(SPRINT, rigs(40), faults=CLEAN).views[0]
    corrected = correct_view(view, Corrections(swaps=(SideSwap("cam1", 40, 41, "arms"),)), 0)
    series = KeypointSeries.of(corrected, ViewSettings())
    assert not sides_of(series).swapped(series)[:, :2].any()


def test_flickering_sides_are_settled():
    view = first = make(JOG, rigs(60), faults=CLEAN).views[0]
    for start_s in np.arange(1.0, 1.9, 0.1):
        first = swapped(first, LEGS, start_s, start_s + 0.05)
    assert share_wrong(alone(KeypointSeries.of(first, ViewSettings())), view) == 0


def test_a_side_view_of_a_sprint_survives_legs_that_are_exchanged_for_whole_phases():
    before, after = [], []
    for seed in range(8):
        (filmed,) = make(SPRINT, rigs(90, kind="panning"), seed, Faults(confusion=0.8, wrong_feet_per_s=1)).filmed
        series, true = (
            KeypointSeries.of(filmed.view, ViewSettings()),
            replace(filmed.view, points_px=filmed.unswapped_px),
        )
        before.append(share_wrong(series, true))
        after.append(share_wrong(alone(series), true))
    assert np.mean(before) > 0.15 and np.median(after) < 0.03


def test_legs_that_could_be_either_way_round_are_marked_unless_another_view_is_sure(monkeypatch):
    first, second = make(JOG, rigs(60, 130), faults=CLEAN).views

    def unsure_in_the_first(series, network):
        sides = find_sides(series, network)
        if series.name == first.name:
            sides.wrong[60:110], sides.stays[60:111] = -0.001, 0.1
        return sides

    monkeypatch.setattr("kinefuse.core.sync.synchronise.find_sides", unsure_in_the_first)
    lone, together = (reconstruct(views, Settings()).verdict for views in ([first], [first, second]))
    assert lone.poor_frames[60:110].mean() > 0.7 and not lone.poor_frames[:30].any()
    assert any("exchanged" in advice for advice in lone.advice) and not together.poor_frames.any()


@pytest.mark.parametrize("seed", range(5))
def test_the_margins_are_those_of_the_best_answers(seed):
    wrong, stays = np.random.default_rng(seed).normal(0, 2, (2, 6, 1))
    sides = Sides(np.arange(6), np.zeros((6, 1), bool), wrong, stays)
    answers = np.array(list(product([False, True], repeat=6)))
    odds = np.array([sides.log_odds(answer[:, None]) for answer in answers])
    assert sides.margin[:, 0] == pytest.approx([odds[way].max() - odds[~way].max() for way in answers.T])
