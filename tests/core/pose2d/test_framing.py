from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.copies import copies
from kinefuse.core.pose2d.framing import framing_notices, without_guessed_legs
from kinefuse.core.pose2d.observe import observe
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import ANKLES, JOINTS, TORSO
from kinefuse.core.takes.take import Take
from kinefuse.core.training.simulation.detector import Faults
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take
from tests.saved import sprint


@pytest.fixture(scope="module")
def views():
    rigs = [
        VirtualCamera(90),
        VirtualCamera(80),
        VirtualCamera(-90),
        VirtualCamera(60, "panning"),
        VirtualCamera(45, "panning"),
    ]
    return [each.view for each in film_take(sprint(), rigs, np.random.default_rng(0), Faults(strays_per_s=0))]


def with_faint_left_ankle(view, rows):
    score = np.where(np.isnan(view.score), np.nan, 0.9)
    score[rows, ANKLES[0]] = 0.15
    return replace(view, score=score)


def test_a_lower_leg_that_stays_faint_is_not_measured(views):
    view, (note,) = without_guessed_legs(with_faint_left_ankle(views[0], slice(10, None)))
    gone = [joint for joint, x in zip(JOINTS, view.points_px[..., 0].T, strict=True) if np.isnan(x).all()]
    assert gone == ["left_ankle", "left_heel", "left_toe"]
    assert "left lower leg" in note.text and "prosthesis" in note.text


def test_a_leg_that_passes_behind_the_other_or_a_dim_athlete_is_kept(views):
    for view in (with_faint_left_ankle(views[0], slice(None, None, 3)), replace(views[0], score=views[0].score / 5)):
        kept, notes = without_guessed_legs(view)
        np.testing.assert_array_equal(kept.points_px, view.points_px)
        assert not notes


def test_a_video_upside_down_is_pointed_out(views):
    assert not framing_notices(views[0])
    assert "upside down" in framing_notices(replace(views[0], points_px=views[0].size_px - views[0].points_px))[0].text


def test_a_trunk_with_no_real_limbs_is_not_an_athlete(views, tmp_path):
    phantom = replace(views[0], score=np.full_like(views[0].score, 0.02))
    phantom.score[:, TORSO] = 0.8
    with pytest.raises(KinefuseError, match="body in fewer than"):
        observe(Take(tmp_path, {phantom.name: phantom.source}, True), Settings(), reuse={phantom.name: phantom})


def test_near_opposite_and_panning_cameras_are_not_copies(views):
    assert not copies(views)
