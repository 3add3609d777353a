from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.random import default_rng

from kinefuse.core.biomechanics.angles import measure_angles
from kinefuse.core.errors import KinefuseError
from kinefuse.core.sports import SPORTS, MovedEvent, measure
from kinefuse.core.sports.cycles import Column, make_sheet
from kinefuse.core.sports.result import Estimate, Quantity, Row
from kinefuse.core.sports.trial import Trial, turning_points
from kinefuse.core.training.simulation.gym import jumps, squats
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.skiing import ski
from tests.results import figures_of, performance_of, reconstruction_of, times_of

CLIPS = [
    ("sprint", run(default_rng(1), speed_m_s=8, rate_hz=60)),
    ("sprint", run(default_rng(2), start=True, rate_hz=60)),
    ("ski", ski(default_rng(0), duration_s=4)),
    ("general", squats(default_rng(0), repetitions=1)),
    ("general", jumps(default_rng(0), repetitions=1)),
]
RUN = CLIPS[0][1]


@pytest.mark.parametrize(("sport", "clip"), CLIPS)
def test_the_sport_is_suggested_and_no_other_invents_events(sport, clip):
    reconstruction = reconstruction_of(clip, noise_m=0.012)
    angles = measure_angles(reconstruction)
    for name in SPORTS:
        performance = measure(reconstruction, angles, name)
        assert (performance.sport, performance.suggested_sport) == (name, sport)
        assert bool(performance.events) == (name == sport)
        assert performance.events or performance.left_out


@pytest.mark.filterwarnings("error")
@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.sampled_from(CLIPS), st.integers(0, 150), st.integers(4, 90), st.floats(0, 1), st.floats(0, 1), st.booleans())
def test_any_piece_of_footage_gives_finite_figures_with_bands(case, start, frames, gap_s, noise, in_world):
    clip, rows = case[1], slice(min(start, len(case[1].joints_m) - frames), start + frames)
    piece = replace(clip, joints_m=clip.joints_m[rows], world_from_pelvis=clip.world_from_pelvis[rows])
    reconstruction = reconstruction_of(piece, noise_m=0.1 * noise**3, gap_s=(gap_s, 1.5 * gap_s), in_world=in_world)
    angles = measure_angles(reconstruction)
    for sport in SPORTS:
        for figure in measure(reconstruction, angles, sport).figures:
            assert np.isfinite([figure.estimate.value, figure.estimate.uncertainty]).all()
            assert figure.estimate.uncertainty > 0 or not figure.quantity.unit


def test_a_move_changes_the_table_and_survives_a_new_analysis():
    first = performance_of(RUN, noise_m=0.008, seed=1)
    event = [event for event in first.events if event.type == "touchdown"][3]
    again = performance_of(RUN, moves=[event.moved_to(event.time_s + 0.03)], noise_m=0.008, seed=2)
    (moved,) = (each for each in again.events if each.move)
    assert moved.time_s == event.time_s + 0.03 and moved.moved_to(0).found_s == event.time_s
    before, after = (each.tables[0].rows[3].cells["contact_time"].value for each in (first, again))
    assert after == pytest.approx(before - 0.03, abs=0.01)


def test_a_move_that_fits_nothing_is_reported_and_another_sports_is_kept_quietly():
    moves = [MovedEvent("touchdown", "l", 50, 50.1), MovedEvent("turn_switch", "l", 1, 1.1)]
    (warning,) = performance_of(RUN, moves=moves).warnings
    assert "left touchdown" in warning


def test_a_range_holds_only_its_own_steps():
    whole, part = performance_of(RUN), performance_of(RUN, range_s=(1, 2))
    inside = [at for at in times_of(whole.events, "touchdown") if 1 <= at <= 2]
    assert [row.time_s for row in part.tables[0].rows] == inside and figures_of(part)["steps"].value == len(inside)


def test_a_range_of_one_running_step_is_no_walk():
    down_s = times_of(performance_of(RUN).events, "touchdown")[3]
    assert performance_of(RUN, "sprint", range_s=(down_s - 0.05, down_s + 0.05)).title == "Running"


def test_an_unknown_sport_is_refused():
    with pytest.raises(KinefuseError, match="curling"):
        performance_of(RUN, "curling")


def sheet_of(cells, **faults):
    reconstruction = reconstruction_of(RUN)
    motion = replace(reconstruction.motion, **faults)
    rows = [Row(str(n), "lr"[n % 2], n, {"x": Estimate(*cell)}) for n, cell in enumerate(cells)]
    return make_sheet(
        Trial(replace(reconstruction, motion=motion), None, (0, 3)), [Column(Quantity("x", "X", "m"), 1)], rows, {}, ""
    )


def test_a_difference_is_clear_only_beyond_its_band_and_with_two_cameras():
    uneven = [(10, 0.3), (8, 0.3)] * 3
    assert sheet_of(uneven).differences()[0].clear
    assert not sheet_of(uneven[:2]).differences()[0].clear
    assert not sheet_of([(10, 0.3), (8, 0.3), (6, 0.3), (5, 0.3)]).differences()[0].clear
    assert not sheet_of(uneven, views_seen=np.ones((1, 17))).differences()[0].clear


def test_a_balanced_mean_cancels_what_the_sides_oppose():
    sheet = sheet_of([(6, 0.3), (2, 0.3), (6, 0.3)])
    balanced, plain = (sheet.means("x", noun="turn", balanced=each)[0] for each in (True, False))
    assert (balanced.estimate.value, balanced.basis) == (4, "2 left and 1 right turns")
    assert (plain.estimate.value, plain.basis) == (pytest.approx(14 / 3), "3 turns")
    assert balanced.estimate.uncertainty > plain.estimate.uncertainty


def test_bands_that_grow_with_the_value_do_not_bias_the_mean():
    assert sheet_of([(4, 0.8), (6, 1.2)] * 4).means("x", noun="step")[0].estimate.value == 5
    assert "cannot give it" in sheet_of([(4, 3)] * 4).left_out["x"].reason


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.floats(-5, 5), min_size=1, max_size=40))
def test_turning_points_alternate_by_at_least_the_swing(values):
    points = turning_points(np.array(values), 1.0)
    swings = np.diff(np.array(values)[points])
    assert (np.diff(points) > 0).all() and (np.abs(swings) >= 1).all() and (swings[1:] * swings[:-1] < 0).all()
    assert bool(points) == (np.ptp(values) >= 1)
