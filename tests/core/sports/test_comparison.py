from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng

from kinefuse.core.sports.comparison import Measured, Reading, change, compare_figures, readings
from kinefuse.core.sports.comparison_gates import compare_gates
from kinefuse.core.sports.result import Estimate, Event, Figure, Performance, Quantity, Row, Table
from kinefuse.core.training.simulation.running import run
from kinefuse.core.world.result import BAND_PER_SIGMA, Verdict
from tests.results import reconstruction_of

LENGTH, SPLIT, KNEE = Quantity("length", "", "m"), Quantity("time_10m", "", "s"), Quantity("knee", "", "°")


@pytest.fixture(scope="module")
def filmed():
    return reconstruction_of(run(default_rng(0), speed_m_s=7, duration_s=0.5, rate_hz=30))


def found(*figures, **parts):
    parts = {"events": ()} | parts
    return Performance(title="", sport="", suggested_sport="", frame_interval_s=0.01, figures=figures, **parts)


def start(steps, counted=99):
    """Each step is 0.1 m longer than the last."""
    cells = {step: Estimate(1 + step / 10, 0.05, 0.04) for step in steps}
    rows = [
        Row("", "l", 0, {"length": c}, phase="acceleration", step=n if n <= counted else None) for n, c in cells.items()
    ]
    mean = Estimate(np.mean([cell.value for cell in cells.values()]), 0.045, 0.04)
    figure = Figure(LENGTH, mean, phase="acceleration", column="length")
    return found(figure, tables=(Table("steps", "", (LENGTH,), tuple(rows)),))


def only_pair(filmed, mine, theirs):
    (pair,) = compare_figures(Measured(mine, filmed), Measured(theirs, filmed))
    return pair


def test_nine_in_ten_differences_lie_in_a_band_that_leaves_out_the_shared_error():
    rng, inside = default_rng(0), []
    for shared, first, second in rng.normal(size=(2000, 3)) * [0.3, 0.1, 0.1] / BAND_PER_SIGMA:
        a, b = (Reading(9 + shared + own, np.hypot(0.3, 0.1), 0.3, "", "A", "given") for own in (first, second))
        inside.append(not change(a, b).clear)
    assert np.mean(inside) == pytest.approx(0.9, abs=0.02)


@pytest.mark.parametrize(
    ("names", "setups", "cancels"),
    [
        (("Athlete A", " athlete a"), ("assumed height 1.75 m",) * 2, True),
        (("", "Athlete A"), ("given height 1.80 m",) * 2, True),
        (("", ""), ("assumed height 1.75 m",) * 2, False),
        (("Athlete A", "Athlete B"), ("given height 1.80 m",) * 2, False),
        (("Athlete A",) * 2, ("given height 1.80 m", "given height 1.83 m"), False),
    ],
)
def test_an_error_cancels_only_where_it_is_shared(names, setups, cancels):
    a, b = (Reading(speed, 0.32, 0.3, "", *rest) for speed, *rest in zip((9, 9.3), names, setups, strict=True))
    assert change(a, b).clear == cancels and change(a, b).difference.value == pytest.approx(0.3)


def test_an_angles_bias_is_shared_only_from_the_same_side(filmed):
    knee, side = found(Figure(KNEE, Estimate(40, 5, 4))), replace(filmed, views=filmed.views[:1])
    mirrored = replace(side, views=(replace(side.views[0], projected_px=side.views[0].projected_px * [-1, 1]),))
    same, other = (readings(knee, each, "Athlete A")["knee"] for each in (side, mirrored))
    assert [change(same, b).difference.uncertainty for b in (same, other)] == pytest.approx([18**0.5, 50**0.5])


def test_two_starts_are_compared_over_the_steps_that_both_show(filmed):
    pair = only_pair(filmed, start(range(1, 10)), start(range(1, 5)))
    assert pair.over == "Steps 1 to 4" and pair.mine.value == pytest.approx(1.25)
    assert pair.change.difference.value == pytest.approx(0) and not pair.change.clear
    assert only_pair(filmed, start(range(1, 10), counted=4), start(range(1, 5))).mine.value == pytest.approx(1.25)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (start(range(1, 4)), start(range(6, 9))),
        (start(range(1, 4), counted=0), start(range(6, 9), counted=0)),
        [found(Figure(LENGTH, Estimate(2, 0.1), phase=phase)) for phase in ("walking", "top_speed")],
        [found(Figure(SPLIT, Estimate(2, 0.01), basis=zero)) for zero in ("From the gun", "From first movement")],
        (found(Figure(LENGTH, Estimate(2, 0.1))), found()),
    ],
)
def test_unlike_things_have_no_difference_but_a_reason(filmed, mine, theirs):
    pair = only_pair(filmed, mine, theirs)
    assert pair.mine.known and not pair.change.difference.known and pair.change.doubt


def test_no_difference_is_clear_on_poor_footage(filmed):
    runs = [found(Figure(LENGTH, Estimate(length, 0.01))) for length in (2, 1)]
    assert only_pair(filmed, *runs).change.clear
    assert not only_pair(replace(filmed, verdict=Verdict("poor", ())), *runs).change.clear


def gates(*times_s, first_turn=None):
    events = [Event("gate", "", time_s, 0.01) for time_s in times_s]
    if first_turn:
        sides = first_turn, "lr".replace(first_turn, "")
        events += [Event("turn_switch", side, times_s[0] + at, 0) for side, at in zip(sides, (-0.3, 0.3), strict=True)]
    return found(events=tuple(sorted(events, key=lambda event: event.time_s)))


def test_time_is_gained_and_lost_gate_by_gate_until_a_gate_is_missed():
    gaps, note = compare_gates(gates(1, 1.9, 2.9, 3.9, 5.9), gates(7, 8, 8.95, 9.95, 10.95, 11.95))
    assert [gap.stretch.difference.value for gap in gaps] == pytest.approx([-0.1, 0.05, 0])
    assert [gap.total.difference.value for gap in gaps] == pytest.approx([-0.1, -0.05, -0.05])
    assert [gap.stretch.clear for gap in gaps] == [True, True, False] and "after gate 4" in note


def test_runs_that_begin_at_different_gates_are_not_paired():
    gaps, note = compare_gates(gates(1, 2, first_turn="l"), gates(1, 2, first_turn="r"))
    assert not gaps and "same gate" in note
