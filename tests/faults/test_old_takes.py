"""A take saved in format 1, from simulated keypoints. Every later version must open it whole: never make it again."""

import numpy as np
import pytest

from kinefuse.app.cli import main
from kinefuse.core import Corrections, Settings, ViewSettings
from kinefuse.core.corrections import Bookmark, MovedKeypoint, SideSwap
from kinefuse.core.sports.result import MovedEvent
from kinefuse.core.storage import TakeStore, Work, update_take

CAM1 = "087cadce14cc4097140d42ff6850fe7ef3791ff0e74059c7c26e019b18fec0be"
WORK = Work(
    Settings(
        athlete="Lane 4 – Éq. 陸上",
        height_m=1.82,
        sport="sprint",
        cameras="fixed",
        trim_s=(0.05, 1.05),
        views={"cam2": ViewSettings(offset_s=0.1, capture_fps=60), "cam3": ViewSettings(excluded=True)},
    ),
    Corrections(
        keypoints=(MovedKeypoint("cam1", 20, "left_knee", 1110, 572, 0, CAM1),),
        swaps=(SideSwap("cam1", 40, 41, "arms", CAM1),),
        events=(MovedEvent("toe_off", "r", 0.3376557838396174, 0.348),),
        bookmarks=(Bookmark(0.5, "Knee lift"),),
        notes="Tall hips.\nLonger on the left.",
    ),
)


def test_it_opens_with_its_work_and_its_very_result(old_take):
    update = update_take(old_take)
    result = update.analysis
    assert not update.analysed and not update.notices and not result.warnings
    assert TakeStore(old_take).load().work == WORK == Work(result.settings, result.corrections)
    assert [view.name for view in (*result.observation.views, *result.spare_views)] == ["cam1", "cam2", "cam3"]
    assert result.reconstruction.verdict.grade == "good" and all(view.camera for view in result.reconstruction.views)
    np.testing.assert_allclose(result.reconstruction.motion.joints_m[30, 0], [3.924853, 0.044246, 1.706801], atol=1e-6)
    assert result.angles.degrees["knee_flexion_l"][30] == pytest.approx(18.164107)
    assert result.performance.figures[0].estimate.value == pytest.approx(7.481230)
    assert len(result.performance.events) == 7 and result.performance.events[1].time_s == 0.348


def test_its_result_can_be_exported(old_take, tmp_path):
    assert main(["analyze", str(old_take), "--out", str(tmp_path / "out")]) == 0
    assert (tmp_path / "out" / "report.pdf").exists()


def test_it_can_be_analysed_again_with_its_corrections(old_take):
    update = update_take(old_take, {"height_m": 1.7})
    assert update.analysed and update.analysis.corrections == WORK.corrections
    assert 0.348 in [event.time_s for event in update.analysis.performance.events]
