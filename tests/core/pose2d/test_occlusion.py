from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.pipeline import reconstruct
from kinefuse.core.pose2d.occlusion import without_hidden_joints
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import ELBOWS, NOSE, WRISTS, neck, pelvis
from tests.scenes import JOG, SCENES, make, rigs, scene, score

HEAD_AND_ARM = [NOSE, ELBOWS[0], WRISTS[0]]


def on_someone_else(view, rows):
    points = view.points_px.copy()
    points[rows, HEAD_AND_ARM] += np.nanmedian(np.linalg.norm(neck(points) - pelvis(points), axis=1)) * np.array(
        [1.6, 0]
    )
    return replace(view, points_px=points)


@pytest.mark.parametrize("name", SCENES)
def test_an_ordinary_view_keeps_every_joint(name):
    views, notices = without_hidden_joints(scene(name).views)
    assert not notices and all(kept is given for kept, given in zip(views, scene(name).views, strict=True))


def test_a_head_and_arm_on_a_second_person_are_left_out_and_the_view_is_kept():
    take = make(JOG, rigs(90, 30, rate_hz=30))
    result = reconstruct([on_someone_else(take.views[0], slice(20, None)), take.views[1]], Settings())
    seen, notice = result.motion.views_seen, result.notices[0]
    assert not result.dropped and score(take, result)["pose_mm"] < 30
    assert seen[25:, HEAD_AND_ARM].max() == 1 and seen[:15].min() == 2 and seen[:, WRISTS[1]].min() == 2
    assert notice.code == "joints_hidden" and "head and left arm" in notice.text and notice.view == "cam1"


def test_what_the_coach_placed_stays():
    view = on_someone_else(scene("run-one-view").views[0], slice(None))
    placed = np.zeros(view.score.shape, bool)
    placed[50, NOSE] = True
    (kept,), _ = without_hidden_joints([replace(view, placed=placed, beneath=np.dstack([view.points_px, view.score]))])
    assert np.flatnonzero(np.isfinite(kept.points_px[:, NOSE, 0])).tolist() == [50]


@pytest.mark.parametrize(("height_px", "hidden"), [(1080, True), (40, False)])
def test_a_faint_arm_is_a_guess_only_behind_someone_near_enough_to_hide_it(height_px, hidden):
    view = scene("treadmill-2").views[0]
    faint, middle_px = view.score.copy(), np.nanmean(view.points_px[:, ELBOWS[0], 1])
    faint[:, ELBOWS[0]] = 0.4
    boxes = np.array([[at, 0, middle_px - height_px / 2, 1920, middle_px + height_px / 2] for at in (1.0, 1.4)])
    (kept,), _ = without_hidden_joints([replace(view, score=faint, others_px=boxes, file_time_s=view.time_s)])
    assert np.isnan(kept.points_px[40:100, WRISTS[0]]).all() == hidden and np.isfinite(kept.points_px[150:]).all()
