import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from kinefuse.core.biomechanics.mass import centre_of_mass
from kinefuse.core.skeleton import OTHER_SIDE
from kinefuse.core.training.simulation.gym import squats


@pytest.mark.parametrize("seed", range(4))
def test_it_stands_at_about_56_percent_of_stature_and_moves_with_the_body(seed):
    rng = np.random.default_rng(seed)
    clip = squats(rng, repetitions=1)
    centre = centre_of_mass(clip.joints_m)
    assert 0.53 < centre[0, 2] / clip.height_m < 0.59
    turn, shift = Rotation.random(rng=rng).as_matrix(), rng.normal(size=3)
    assert centre_of_mass(clip.joints_m[:, OTHER_SIDE] @ turn + shift) == pytest.approx(centre @ turn + shift)
