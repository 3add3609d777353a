"""Takes saved in formats 1 and 2, from simulated keypoints. Every later version must open them whole.

Never make one again once its format is released. tests/saved_fixture.py made the second.
"""

import io
import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kinefuse.app.cli import main
from kinefuse.core import Corrections, KinefuseError, Settings, ViewSettings
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.version import VERSION
from kinefuse.core.corrections import Bookmark, MovedKeypoint, SideSwap
from kinefuse.core.export.formats import Request
from kinefuse.core.export.plan import export
from kinefuse.core.sports.result import LeftOut, MovedEvent
from kinefuse.core.storage import TakeStore, Work, update_take
from kinefuse.core.storage.state import run_states
from tests import saved_fixture

FIXTURES = Path(__file__).parents[1] / "fixtures"
CAM1 = "087cadce14cc4097140d42ff6850fe7ef3791ff0e74059c7c26e019b18fec0be"
WORK = Work(
    Settings(
        athlete="Lane 4 – Éq. 陸上",
        height_m=1.82,
        sport="sprint",
        cameras="fixed",
        trim_s=(0.05, 1.05),
        views={"cam2": ViewSettings(offset_s=0.1, capture_fps=60), "cam3": ViewSettings(excluded=True)},
        whole=True,
    ),
    Corrections(
        keypoints=(MovedKeypoint("cam1", 20, "left_knee", 1110, 572, 0, CAM1),),
        swaps=(SideSwap("cam1", 40, 41, "arms", CAM1),),
        events=(MovedEvent("toe_off", "r", 0.3376557838396174, 0.348),),
        bookmarks=(Bookmark(0.5, "Knee lift"),),
        notes="Tall hips.\nLonger on the left.",
    ),
)


def summary_in(folder):
    return json.loads((folder / "summary.json").read_bytes())


def moved_toe_off(analysis):
    (event,) = (event for event in analysis.performance.events if event.move)
    assert (event.type, event.side) == ("toe_off", "r")
    return event.time_s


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
    assert result.provenance.text == "Kinefuse 0.1.0, weights not recorded, imported keypoints"
    assert run_states(old_take)[0].up_to_date and run_states(old_take)[0].older


def test_its_result_can_be_exported_as_it_was(old_take, tmp_path):
    export(update_take(old_take).analysis, tmp_path / "out", Request())
    assert (tmp_path / "out" / "report.pdf").exists() and summary_in(tmp_path / "out")["kinefuse"] == "0.1.0"


def test_the_command_line_redoes_it_and_keeps_the_work(old_take, tmp_path, capsys):
    assert main(["analyze", str(old_take), "--out", str(tmp_path), "--formats", "csv"]) == 0
    assert "analysed again" in capsys.readouterr().out and summary_in(tmp_path)["kinefuse"] == VERSION
    assert json.loads((old_take / ".kinefuse/take.json").read_bytes())["format"] == 2
    saved = TakeStore(old_take).load()
    assert saved.work == WORK and saved.result.provenance.is_current and moved_toe_off(saved.result) == 0.348
    assert not run_states(old_take)[0].older


def test_its_warnings_and_withheld_measures_come_along(old_take):
    def add(name, content):
        if name == "detected.json":
            content["observation"]["warnings"] = ["cam2.keypoints.csv is frozen.", "Too dark. That view is not used."]
            content["observation"]["dropped"]["cam4"] = "Too dark."
            content["spare_warnings"] = ["cam3.keypoints.csv is odd."]
        if name == "measured.json":
            content["reconstruction"]["warnings"] = ["The height is assumed."]
            content["performance"] |= {
                "warnings": ["Few steps."],
                "left_out": {"Turn radius": "A.", "Jump height": "B."},
            }
        return json.dumps(content)

    with zipfile.ZipFile(path := old_take / ".kinefuse/take.result.zip") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, add(name, json.loads(data)) if name.endswith(".json") else data)
    result = TakeStore(old_take).load().result
    assert [(notice.view, notice.text) for notice in result.notices] == [
        ("cam2", "cam2.keypoints.csv is frozen."),
        ("cam4", "Too dark. That view is not used."),
        (None, "The height is assumed."),
        (None, "Few steps."),
    ]
    assert result.notices[1].code == "view_dropped"
    assert result.spare_notices == (Notice("unclassified", "cam3.keypoints.csv is odd.", "cam3"),)
    assert result.performance.left_out == {
        "radius": LeftOut("Turn radius", "A."),
        "jump_height": LeftOut("Jump height", "B."),
    }


@pytest.mark.parametrize("lost", ["take.json", "take.result.zip"])
def test_either_of_its_files_alone_has_the_work(old_take, lost):
    (old_take / ".kinefuse" / lost).unlink()
    assert TakeStore(old_take).load().work == WORK


@pytest.mark.parametrize("lost", ["json", "result.zip"])
def test_a_part_of_a_folder_is_found_when_its_files_lie_further_down(old_take, lost):
    (old_take / ".kinefuse" / f"take.{lost}").unlink()
    (old_take / "day").mkdir()
    files = [path.rename(old_take / "day" / path.name) for path in sorted(old_take.glob("*.csv"))]
    (saved,) = (old_take / ".kinefuse").glob("take.*")
    saved.rename(saved.with_name(saved.name.replace("take", "take-dd4d17dcbb58e3b4")))
    assert TakeStore(old_take, files).load().work == WORK


def test_its_marks_stay_on_their_frames_when_the_first_view_goes_and_returns(old_take):
    views = {"cam1": ViewSettings(excluded=True), "cam3": WORK.settings.view("cam3")}
    without = update_take(old_take, {"views": views}).analysis  # And cam2's start is forgotten, so it is no help.
    assert [moved_toe_off(without), *without.settings.trim_s] == pytest.approx([0.248, -0.05, 0.95], abs=1e-4)
    assert without.reconstruction.motion.time_s[-1] == pytest.approx(0.95, abs=0.02)
    assert without.corrections.bookmarks[0].time_s == pytest.approx(0.4, abs=1e-4)
    assert not update_take(old_take).analysed
    (old_take / ".kinefuse/take.result.zip").unlink()
    back = update_take(old_take, {"views": WORK.settings.views}).analysis
    assert moved_toe_off(back) == 0.348 and back.settings.trim_s == WORK.settings.trim_s


def test_all_its_work_follows_a_renamed_first_view(old_take):
    (old_take / "cam1.keypoints.csv").rename(old_take / "side.keypoints.csv")
    result = update_take(old_take).analysis
    assert [(view.name, view.offset_s) for view in result.reconstruction.views] == [("cam2", 0), ("side", -0.1)]
    assert moved_toe_off(result) == pytest.approx(0.248)
    steps = next(table for table in result.performance.tables if table.key == "steps")
    assert steps.rows[0].cells["contact_time"].value == pytest.approx(0.119, abs=0.02)
    assert result.corrected_views[1].placed[20].any() and result.corrected_views[1].sides_given[40].any()
    assert not update_take(old_take).analysed


def test_a_choice_that_its_method_ignores_does_not_keep_it_from_opening(old_take):
    work = old_take / ".kinefuse/take.json"
    work.write_bytes(work.read_bytes().replace(b'"method": "auto"', b'"method": "attention"'))
    assert update_take(old_take).analysis.settings.cameras == "auto" and not update_take(old_take).analysed
    assert TakeStore(old_take).load().work.settings.cameras == "fixed"
    with pytest.raises(KinefuseError, match="does nothing with the method attention"):
        update_take(old_take, {"cameras": "moving"})


def test_it_can_be_analysed_again_with_its_corrections(old_take):
    update = update_take(old_take, {"height_m": 1.7})
    assert update.analysed and update.analysis.corrections == WORK.corrections
    assert 0.348 in [event.time_s for event in update.analysis.performance.events]


@pytest.mark.parametrize("version", [1, 2])
def test_every_value_of_a_saved_result_is_read(tmp_path, version):
    """By saving it again: whatever is in the fixture must be in the new file, under the same name."""
    store = TakeStore(folder := shutil.copytree(FIXTURES / f"take-format-{version}", tmp_path / "take"))
    then = dict(saved_values(folder, "measured.json" if version == 1 else "runs/1/measured.json"))
    store.save_result(store.load().result)
    now = dict(saved_values(folder, "runs/1/measured.json"))
    assert len(then) > 500
    np.testing.assert_equal({place: now.get(place, "lost") for place in then}, then)


def saved_values(folder, member):
    def walk(value, place):
        if isinstance(value, dict | list):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from walk(item, (*place, key))
        else:
            yield place, np.load(io.BytesIO(archive.read(value))) if str(value).endswith(".npy") else value

    with zipfile.ZipFile(folder / ".kinefuse/take.result.zip") as archive:
        yield from walk(json.loads(archive.read(member)), ())


def test_format_2_opens_with_all_its_work_and_can_be_analysed_again(new_take):
    update = update_take(new_take, run=1)
    result, work = update.analysis, TakeStore(new_take).load().work
    assert not update.analysed and not update.notices and result.provenance.version == "0.2.0"
    assert replace(work.settings, calibration=None) == saved_fixture.SETTINGS
    assert result.reconstruction.camera_model == "calibrated" and work.settings.calibration.is_file()
    corrections = work.corrections
    assert (corrections.notes, corrections.bookmarks) == (saved_fixture.NOTES, (saved_fixture.BOOKMARK,))
    assert result.corrected_views[0].placed[20].any() and result.corrected_views[0].sides_given[40].any()
    assert result.spare_views[0].extra_px.mean() == 3 and result.spare_notices[0].stretch_s == (0.1, 0.2)
    assert corrections.drawings == (saved_fixture.DRAWING,) and len(result.other_runners) == 1
    (new_take / ".kinefuse/take.result.zip").unlink()
    again = update_take(new_take, run=1).analysis
    moved_s = [[event.time_s for event in each.performance.events if event.move] for each in (result, again)]
    assert moved_s == [[corrections.events[0].time_s]] * 2


def test_format_2_opens_with_its_other_runs(new_take):
    store, update = TakeStore(new_take), update_take(new_take, run=2)
    assert (store.runs(), store.runs(removed=True)) == ([1, 2], [3]) and not update.analysed and not update.notices
    result = update.analysis
    assert replace(result.settings, calibration=None) == saved_fixture.SECOND
    assert result.corrections.distance.metres > 2 and [e.change for e in result.corrections.events] == [
        "deleted",
        "added",
    ]
    seen = np.flatnonzero(np.isfinite(result.observation.views[0].score).any(1))
    assert seen[0] == 18 and result.reconstruction.motion.time_s[0] == pytest.approx(0.3, abs=0.02)
