import numpy as np
import pytest

from kinefuse.core.sync.series import resample


@pytest.mark.parametrize("seed", range(5))
def test_resampling_returns_the_frames_themselves_at_an_uneven_rate(seed):
    rng = np.random.default_rng(seed)
    time, values = rng.uniform(0.01, 0.03, 40).cumsum(), rng.normal(size=(40, 3))
    values[rng.integers(40, size=5)] = np.nan
    assert np.array_equal(resample(time, values, time), values, equal_nan=True)


def test_a_sprinters_peaks_survive_resampling_from_30_fps():
    time, at = np.arange(60) / 30, np.linspace(0.1, 1.8, 500)
    assert np.abs(resample(time, np.sin(15 * time), at) - np.sin(15 * at)).max() < 0.01  # Straight lines miss by 0.03.


def test_nothing_is_made_up_in_a_gap_or_outside_the_view():
    time = np.r_[0:10, 30:40] / 60
    assert np.isfinite(resample(time, time, np.array([-0.01, 0.105, 0.3, 0.505, 0.7]))).tolist() == [0, 1, 0, 1, 0]
