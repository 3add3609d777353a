import numpy as np
import pytest

from kinefuse.core.biomechanics.velocity import angular_velocity

TIME_S = np.arange(200) / 100


def test_a_steady_turn_keeps_its_speed_through_a_wrap_and_up_to_a_gap():
    degrees = (400 * TIME_S + 180) % 360 - 180
    degrees[[*range(80, 90), 91]] = np.nan
    velocity = angular_velocity(degrees, TIME_S)
    assert np.isnan(velocity[80:92]).all()
    assert np.delete(velocity, range(80, 92)) == pytest.approx(400)


def test_smoothing_takes_out_jitter():
    degrees = 100 * TIME_S + np.random.default_rng(0).normal(0, 0.5, len(TIME_S))
    rough, smoothed = (angular_velocity(degrees, TIME_S, sigma_s)[10:-10] for sigma_s in (0, 0.02))
    assert smoothed.std() < rough.std() / 3 and smoothed.mean() == pytest.approx(100, abs=1)
