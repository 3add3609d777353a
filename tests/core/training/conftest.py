import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from kinefuse.core.skeleton import JOINTS, NOSE
from kinefuse.core.training.simulation.running import run


@pytest.fixture(scope="session")
def motion_folder(tmp_path_factory):
    """Two generated subjects in the documented array format."""
    folder = tmp_path_factory.mktemp("motion")
    for seed, name in enumerate(("seen.npz", "hdm05_unseen.npz")):
        clip = run(np.random.default_rng(seed), speed_m_s=3, duration_s=1.6, rate_hz=60)
        turns = Rotation.from_matrix(clip.world_from_pelvis).as_quat(scalar_first=True)
        names = ["head" if i == NOSE else f"{joint[0]}_{joint.partition('_')[2]}" for i, joint in enumerate(JOINTS)]
        np.savez(
            folder / name,
            pos=(1000 * clip.joints_m).astype(np.int16),
            joints=names,
            quat=(1000 * np.stack([turns] * 4, 1)).astype(np.int16),
            segments=["pelvis", "head", "l_foot", "r_foot"],
            offsets=[0, len(turns)],
            fps=60,
            stature_mm=1000 * clip.height_m,
        )
    return folder
