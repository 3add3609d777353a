from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.corrections import Corrections, MovedKeypoint, correct_view
from kinefuse.core.pipeline import reconstruct
from kinefuse.core.settings import Settings, ViewSettings
from kinefuse.core.skeleton import JOINTS, OTHER_SIDE
from kinefuse.core.sync.mirror import turned_back, unmirrored_side
from kinefuse.core.sync.series import KeypointSeries
from tests.core.sync.takes import codes, offsets, start, synced
from tests.scenes import scene


def displayed(view):
    return view.points_px * [-1, 1] + [view.size_px[0], 0]


def selfie(view):
    return replace(view, points_px=displayed(view)[:, OTHER_SIDE], score=view.score[:, OTHER_SIDE])


def test_two_other_views_settle_which_is_mirrored_and_the_overlay_lands_on_its_picture():
    first, *others = start()
    result = reconstruct([selfie(first), *others], Settings())
    assert [view.mirrored for view in result.views] == [True, False, False]
    assert offsets(result.views) == pytest.approx([0, 0.2, 0.1], abs=0.005)
    assert any("mirror" in notice.text and notice.view == "cam1" for notice in result.notices)
    assert np.nanmedian(np.linalg.norm(result.views[0].projected_px[:150] - displayed(first)[:150], axis=-1)) < 5


def test_of_two_views_either_may_be_the_mirrored_one():
    timed, dropped = synced([start()[0], selfie(start()[1])])
    assert "mirror" in dropped["cam2"] and codes(timed) == [("mirror_unsettled", None)]


@pytest.mark.parametrize("said", [{"cam2": ViewSettings(mirrored=True)}, {"cam1": ViewSettings(mirrored=False)}])
def test_the_coachs_word_on_either_view_settles_it(said):
    timed, _ = synced([start()[0], selfie(start()[1])], **said)
    assert [view.series.mirrored for view in timed] == [False, True]
    assert offsets(timed) == pytest.approx([0, 0.2], abs=0.01)


def test_a_symmetric_jump_does_not_pass_for_a_mirror_image():
    timed, dropped = synced(scene("jump-bumped-3").views)
    assert not dropped and not any(view.series.mirrored for view in timed)


def test_a_marked_view_outweighs_the_greater_number():
    opposite = {0: False, 1: True, 2: True}
    assert [unmirrored_side(opposite, known) for known in ([], [0])] == [True, False]


def test_turning_back_gives_the_true_picture_and_keeps_the_side_of_a_placed_joint():
    view = replace(start()[0], background_step=np.ones((len(start()[0].time_s), 4)))
    moved = Corrections(keypoints=(MovedKeypoint("cam1", 50, "left_knee", 700.0, 500.0),))
    series = turned_back(KeypointSeries.of(correct_view(selfie(view), moved, 0), ViewSettings()))
    assert series.points == pytest.approx(KeypointSeries.of(view, ViewSettings()).points, nan_ok=True)
    assert series.view.background_step[0].tolist() == [-1, 1, -1, 1]
    assert series.to_pixels(series.with_placed().points)[50, JOINTS.index("left_knee")] == pytest.approx([700, 500])
