"""Which stretches of a recording are runs."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kinefuse.core.analysis.bouts import find_stretches
from kinefuse.core.pose2d.effort import STEP_S, Activity, Effort, activity_of
from kinefuse.core.settings import NOT_FILMED
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.skiing import ski
from tests.recordings import recorded, sprint_at


def doing(length_s, *spells, otherwise=Effort.ABSENT, **fields):
    """Each spell is a start, a stop and, unless it is running, an effort."""
    effort = np.full(round(length_s / STEP_S), otherwise)
    for start_s, stop_s, *kind in spells:
        effort[round(start_s / STEP_S) : round(stop_s / STEP_S)] = kind[0] if kind else Effort.RUNNING
    return Activity(effort, **fields)


def found(set_s=None, heard_s=None, **views):
    return find_stretches(views, True, lambda *_: set_s, lambda *_: heard_s)


def test_three_starts_are_three_runs_with_their_blocks_and_without_the_walk_back():
    starts = [spell for at in (20, 80, 150) for spell in ((at - 3, at, Effort.WORKING), (at, at + 4))]
    spans = [run["a"] for run in found(a=doing(200, *starts, otherwise=Effort.EASY))]
    np.testing.assert_allclose(spans, [(at - 5, at + 5) for at in (20, 80, 150)], atol=0.5)


@pytest.mark.parametrize(
    "activity",
    [
        doing(25, (18, 21)),
        doing(600, (2, 300), (303, 598), otherwise=Effort.EASY),
        doing(300, *((at, at + 4, Effort.WORKING) for at in range(0, 300, 12)), otherwise=Effort.STILL),
        doing(90, (80, 82, Effort.EASY), otherwise=Effort.STILL),
        doing(90),
    ],
    ids=["short", "long jog", "sets of squats", "balance", "nobody"],
)
def test_these_stay_one_run_as_they_are(activity):
    assert found(a=activity) == []


def test_a_long_recordings_only_run_is_cut_out_in_the_files_own_time():
    assert found(a=doing(100, (50, 54), slowed=4)) == [{"a": (192, 220)}]


def test_a_start_that_may_have_been_missed_is_kept_only_where_something_stirred():
    activity = doing(200, (40, 50, Effort.UNSEEN), (50, 54), (120, 124), late_s=3)
    assert [run["a"][0] for run in found(a=activity)] == [45, 118]


@settings(max_examples=25, deadline=None)
@given(st.floats(-15, 60), st.sampled_from([None, 1, 2]))
def test_views_are_lined_up_by_the_spacing_of_their_runs(lag_s, missed):
    starts_s = np.array([70, 110, 185, 240])
    seen = [(at - lag_s, at - lag_s + 3) for index, at in enumerate(starts_s) if index != missed]
    runs = found(a=doing(300, *((at, at + 3) for at in starts_s)), b=doing(280, *seen))
    np.testing.assert_allclose(
        [[run["a"][0], run["b"][0] + lag_s] for run in runs], np.c_[starts_s, starts_s] - 2, atol=0.2
    )


def test_a_clip_is_given_to_one_of_many_runs_only_by_its_sound_or_by_hand():
    views = {"long": doing(200, (20, 23), (80, 83), (150, 153)), "clip": doing(8, (3, 6))}
    assert [run["clip"] for run in found(**views)] == [NOT_FILMED] * 3
    for known in ({"heard_s": 77}, {"set_s": 77}):
        assert [run["clip"] for run in found(**known, **views)] == [NOT_FILMED, (1, 7), NOT_FILMED]


@pytest.mark.parametrize("azimuth_deg", [5, 90])
def test_running_is_told_from_other_exercise_from_any_side(azimuth_deg):
    def running_share(clip):
        view = recorded({0: clip}, clip.time_s[-1] + 0.1, azimuth_deg, kind="panning")
        return (activity_of(view, None).effort == Effort.RUNNING).mean()

    rng = np.random.default_rng(1)
    assert min(running_share(sprint_at(speed_m_s, 2)) for speed_m_s in (3.5, 9)) > 0.7
    assert max(running_share(make(rng)) for make in (squats, jumps, ski)) == 0


def test_two_ski_runs_are_parted_by_the_empty_slope():
    descent = ski(np.random.default_rng(0))
    runs = found(a=activity_of(recorded({5: descent, 60: descent}, 80, kind="panning"), None))
    np.testing.assert_allclose([run["a"] for run in runs], [(3, 12), (58, 67)], atol=0.3)
