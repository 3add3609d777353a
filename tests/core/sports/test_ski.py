import numpy as np
import pytest
from numpy.random import default_rng

from kinefuse.core.biomechanics.mass import centre_of_mass
from kinefuse.core.common.arrays import dot, unit
from kinefuse.core.sports import MovedEvent
from kinefuse.core.training.simulation.skiing import ski
from tests.results import figures_of, inclination_errors, performance_of, times_of, timing_errors

CLIP = ski(default_rng(3))


@pytest.mark.parametrize("in_world", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_switches_and_inclination(seed, in_world):
    clip = ski(default_rng(seed))
    performance = performance_of(clip, noise_m=0.012, in_world=in_world, seed=seed)
    assert performance.suggested_sport == "ski"
    assert np.abs(timing_errors(clip, performance, "turn_switch")[0]).max() < 0.05
    assert len(times_of(performance.events, "turn_switch")) <= len(clip.events)
    assert np.abs(inclination_errors(clip, performance)).max() < 4


def test_both_turns_read_alike_and_the_phases_fill_the_turn():
    for row in performance_of(CLIP).tables[0].rows:
        cells = {key: cell.value for key, cell in row.cells.items()}
        assert min(cells["inclination"], cells["hip_angulation"], cells["separation"]) > 0
        assert cells["inside_knee_flexion"] > cells["outside_knee_flexion"]
        phases = cells["initiation_time"] + cells["steering_time"] + cells["completion_time"]
        assert phases == pytest.approx(cells["turn_time"], nan_ok=True)


def test_the_radius_is_that_of_the_bodys_path():
    performance = performance_of(CLIP, noise_m=0.008)
    velocity = np.gradient(centre_of_mass(CLIP.joints_m), CLIP.time_s, axis=0)
    speed = np.linalg.norm(velocity, axis=1)
    curvature = np.linalg.norm(np.cross(velocity, np.gradient(velocity, CLIP.time_s, axis=0)), axis=1) / speed**3
    near = np.abs(CLIP.time_s - times_of(performance.events, "turn_apex")[1]) < 0.25
    cells = performance.tables[0].rows[1].cells
    assert cells["radius"].value == pytest.approx(1 / curvature[near].mean(), abs=cells["radius"].uncertainty)
    assert cells["speed"].value == pytest.approx(speed[near].mean(), rel=0.05)


def test_what_the_footage_cannot_give_is_left_out_with_its_reason():
    performance = performance_of(CLIP, in_world=False, feet=False)
    assert set(performance.left_out) >= {"speed", "radius", "fore_aft", "separation"}
    assert "inclination" in figures_of(performance) and "speed" not in figures_of(performance)


def test_a_turn_is_not_timed_across_a_gap():
    switches = times_of(CLIP.events, "turn_switch")
    performance = performance_of(CLIP, gap_s=(switches[1] - 0.15, switches[1] + 0.15))
    assert (
        len(times_of(performance.events, "turn_switch"))
        == len(times_of(performance_of(CLIP).events, "turn_switch")) - 1
    )
    assert (
        np.nanmax([row.cells["turn_time"].value for row in performance.tables[0].rows]) < np.diff(switches).max() + 0.05
    )


def test_gates_give_the_times_between_them_and_lie_on_the_line():
    performance = performance_of(CLIP, moves=[MovedEvent("gate", "", at_s, at_s, "added") for at_s in (3.1, 1, 1.9)])
    (gates,) = (table for table in performance.tables if table.key == "gates")
    assert [row.cells["split_time"].value for row in gates.rows] == pytest.approx([np.nan, 0.9, 1.2], nan_ok=True)
    assert performance.headline[0].estimate.value == pytest.approx(2.1)
    assert figures_of(performance)["turn_time"] == figures_of(performance_of(CLIP))["turn_time"]
    (line,) = performance.charts
    assert line.traces[-1].y[0] == pytest.approx(centre_of_mass(CLIP.joints_m)[60, 1], abs=0.001)
    assert not performance_of(CLIP, in_world=False).charts


def test_the_lines_drawn_on_the_skier_show_the_inclination():
    performance = performance_of(CLIP)
    series = next(series for series in performance.series if series.quantity.key == "inclination")
    rows = np.searchsorted(CLIP.time_s, times_of(performance.events, "turn_apex"))
    plumb, ankle, centre = series.points_m[rows].swapaxes(0, 1)
    drawn = np.degrees(np.arccos(dot(unit(plumb - ankle), unit(centre - ankle))))
    assert drawn == pytest.approx(np.abs(series.values[rows]), abs=4)
    assert performance.coverage.share == 1
