import math
from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.analysis.provenance import running
from kinefuse.core.athletes import trends as module
from kinefuse.core.athletes.trends import trends
from kinefuse.core.sports.result import LOWER, Quantity
from tests.seasons import TOP_SPEED, record


def trend_of(*runs):
    (trend,) = trends(runs)
    return trend


def test_bests_follow_the_measures_direction():
    values = (9.0, 9.2, 9.1, 9.4)
    for better, best, records in ((1, 9.4, [9.2, 9.4]), (LOWER, 9.0, []), (0, None, [])):
        quantity = replace(TOP_SPEED, better=better)
        trend = trend_of(*(record(week, value, quantity=quantity) for week, value in enumerate(values)))
        assert (trend.best and trend.best.reading.value) == best
        assert [point.reading.value for point in trend.points if point.record] == records


@pytest.mark.parametrize(
    "week, odd, reason",
    [
        (1, {"grade": "poor"}, module.POOR_FOOTAGE),
        (2, {"grade": "poor"}, module.POOR_FOOTAGE),
        (1, {"outdated": True}, module.OUTDATED),
        (1, {"made_by": replace(running(), version="0.1.0")}, module.OTHER_VERSION),
        (1, {"made_by": replace(running(), weights_sha256="0")}, module.OTHER_VERSION),
        (1, {"made_by": replace(running(), detector="yolo")}, module.OTHER_DETECTOR),
        (2, {"reading": {"phase": "from the gun"}}, f"{module.UNLIKE}: from the gun"),
        (1, {"reading": {"systematic": 0.05, "setup": "assumed height 1.75 m"}}, module.ASSUMED),
        (None, {}, module.UNDATED),
    ],
)
def test_an_odd_run_is_shown_with_its_reason_and_counts_in_nothing(week, odd, reason):
    runs = [record(0, 9.0), record(2, 9.05), record(week, 12.0, **odd)]
    trend = trend_of(*sorted(runs, key=lambda run: str(run.day or "")))
    assert {point.reading.value: point.doubt for point in trend.points} == {9.0: "", 9.05: "", 12.0: reason}
    assert (trend.best.reading.value, [day.mean.value for day in trend.days]) == (9.05, [9.0, 9.05])
    assert not trend.since_last.change.clear


def test_movements_are_kept_apart_and_counts_left_out():
    steps = record(2, 12, band=0, quantity=Quantity("steps", "Steps", ""))
    found = trends([record(0, 9.0), record(1, 1.4, movement="Walking"), steps])
    assert [(trend.movement, len(trend.points)) for trend in found] == [("Walking", 1), ("Running", 1)]


def test_the_scale_cancels_only_while_the_height_is_the_same():
    def change(height):
        runs = [
            record(week, value, 0.25, reading={"systematic": 0.24, "setup": f"given height {each}"})
            for week, value, each in ((0, 9.0, 1.8), (1, 9.2, height))
        ]
        return trend_of(*runs).since_last.change

    assert change(1.8).clear and change(1.8).difference.uncertainty == pytest.approx(0.1, abs=0.01)
    assert not change(1.84).clear and change(1.84).difference.uncertainty == pytest.approx(0.25 * math.sqrt(2))


@pytest.mark.parametrize("gain, least, most", [(0.0, 0.01, 0.12), (0.6, 0.85, 1.0)])
def test_an_athletes_own_scatter_is_noise_too(gain, least, most):
    """They vary three times as much as the measurement errs, which alone would call most days a change."""
    rng, clear = np.random.default_rng(0), []
    for _ in range(300):
        days = [(week, 9 + gain * (week == 3) + rng.normal(0, 0.05)) for week in range(4)]
        runs = [record(week, mean + rng.normal(0, 0.15), 1.645 * 0.05) for week, mean in days for _ in range(3)]
        clear.append(trend_of(*runs).since_last.change.clear)
    assert least <= np.mean(clear) <= most
