from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.time_map import CLOCK_UNCERTAIN
from kinefuse.core.sports import Given, measure
from kinefuse.core.sync.series import resample
from kinefuse.core.training.simulation.gym import jumps
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from tests.results import figures_of, performance_of, reconstruction_of, times_of

SPRINT = run(default_rng(1), speed_m_s=9.5, rate_hz=240, duration_s=1.5)
JOG = run(default_rng(1), speed_m_s=3.5, rate_hz=60, duration_s=6)
SLALOM = ski(default_rng(3), rate_hz=120)


def played(clip, slower, between_s=None, rate_hz=30):
    """As a file that plays that many times slower, throughout or between two of the clip's times."""
    start_s, stop_s = between_s or (0, clip.time_s[-1])
    pieces = [(0, start_s, 1), (start_s, stop_s, slower), (stop_s, clip.time_s[-1], 1)]
    at_s = np.concatenate([np.arange(first, last, 1 / rate_hz / factor) for first, last, factor in pieces])
    rows = np.searchsorted(clip.time_s, at_s)
    joints = resample(clip.time_s, clip.joints_m, at_s)
    return replace(clip, rate_hz=rate_hz, joints_m=joints, world_from_pelvis=clip.world_from_pelvis[rows])


def measured(clip, notices=(), given=None, **faults):
    reconstruction = replace(reconstruction_of(clip, noise_m=0.004, **faults), notices=notices)
    return measure(reconstruction, measure_angles(reconstruction), None, given=given)


@pytest.mark.parametrize(
    ("clip", "in_world"),
    [
        (played(SPRINT, 2), True),
        (played(SPRINT, 2), False),
        (played(SPRINT, 8), True),
        (played(run(default_rng(1), start=True, duration_s=2), 2), False),
        (played(JOG, 2), False),
        (played(JOG, 0.5, rate_hz=60), True),
        (played(JOG, 2, (2, 4)), False),
        (played(SLALOM, 4), False),
        (played(SLALOM, 2), True),
        (played(SLALOM, 4, (2, 4)), False),
        (played(jumps(default_rng(0), repetitions=1), 2), True),
    ],
)
def test_a_clock_that_is_not_real_time_gives_the_cause_and_nothing_measured_at_an_event(clip, in_world):
    performance = measured(clip, in_world=in_world)
    assert "slow motion" in performance.clock_refused and performance.warnings == (performance.clock_refused,)
    assert performance.figures == performance.differences == performance.charts == performance.sequences == ()
    assert {column.unit for table in performance.tables for column in table.columns} <= {"°"}
    assert {each.reason for each in performance.left_out.values()} == {performance.clock_refused}


def test_a_slowed_sprint_has_no_velocities_when_it_is_measured_as_another_sport():
    performance = performance_of(played(SPRINT, 4), "general")
    assert performance.clock_refused and "peak_velocity" in performance.left_out


def test_the_coachs_rate_settles_an_odd_pace_but_not_an_impossible_one():
    downhill = measured(played(SLALOM, 3), given=Given(rate_set=True), in_world=False)
    assert figures_of(downhill)["turn_time"].value > 2
    assert measured(played(SPRINT, 4), given=Given(rate_set=True)).clock_refused


def test_long_turns_stand_where_the_line_bears_them_out():
    slow = played(SLALOM, 2.5)
    centre = slow.joints_m[:, :1]
    assert not measured(replace(slow, joints_m=slow.joints_m + centre * (2.5**2 - 1))).clock_refused


def test_nothing_is_timed_across_a_stretch_of_unknown_pace():
    unsure = [Notice(CLOCK_UNCERTAIN, "A ramp.", view, (2.5, 3.0)) for view in ("cam1", "cam2")]
    performance = measured(JOG, tuple(unsure))
    assert not [at for at in times_of(performance.events, "touchdown") if 2.5 < at < 3]
    splits = next(table for table in performance.tables if table.key == "splits")
    assert [row.cells["split_time"].known for row in splits.rows] == [row.time_s < 2.5 for row in splits.rows]
    assert len(measured(JOG, tuple(unsure[:1])).events) > len(performance.events)
    assert measured(JOG, (Notice(CLOCK_UNCERTAIN, "Unknown."),)).clock_refused == "Unknown."
