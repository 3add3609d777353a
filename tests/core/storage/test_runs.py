"""Several runs in one saved take."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core import Corrections, KinefuseError, Settings, ViewSettings, analyze
from kinefuse.core.analysis.staleness import read_inputs
from kinefuse.core.common.progress import SILENT
from kinefuse.core.corrections import Bookmark
from kinefuse.core.pipeline import find_runs
from kinefuse.core.settings import Pick
from kinefuse.core.storage import TakeStore, Work, update_runs, update_take
from kinefuse.core.storage.runs import search_take
from kinefuse.core.storage.state import run_states
from tests.recordings import recorded, sprint_at, write_recordings, write_two_runs
from tests.results import figures_of


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = write_two_runs(tmp_path_factory.mktemp("runs") / "session")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder.parent))
        return folder, [update.analysis for update in update_runs(folder)]


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original[0], tmp_path / "session")


def change(store, **changes):
    work = store.load_work()[0]
    store.save_work(replace(work, settings=replace(work.settings, **changes)), work)


def test_each_run_has_its_own_pace_on_the_recordings_clock(original):
    for analysis, title, start_s, speed_m_s in zip(original[1], ("Run 1", "Run 2"), (30, 50), (4, 8), strict=True):
        assert analysis.run_title == title and analysis.reconstruction.motion.time_s[0] == pytest.approx(
            start_s, abs=0.1
        )
        assert [view.offset_s for view in analysis.reconstruction.views] == pytest.approx([0, 21], abs=0.02)
        assert figures_of(analysis.performance)["speed"].value == pytest.approx(speed_m_s, rel=0.15)


def test_saved_runs_come_back_with_a_row_for_each_frame(original, folder):
    updates = list(update_runs(folder))
    assert not any(update.analysed for update in updates)
    np.testing.assert_array_equal(
        *(each.observation.views[1].points_px for each in (updates[1].analysis, original[1][1]))
    )
    assert len(updates[1].analysis.observation.views[1].points_px) == 1200
    assert "holds 2 runs" in update_take(folder).notices[0]
    with pytest.raises(KinefuseError, match="has no run 3"):
        update_take(folder, run=3)


def test_one_call_of_analyze_never_averages_two_runs(tmp_path):
    write_recordings(tmp_path, recorded({1: sprint_at(8), 12: sprint_at(4)}, 15))
    first = analyze(tmp_path, Settings(method="mono"))
    assert first.reconstruction.motion.time_s[-1] < 3 and "holds 2 runs" in first.warnings[0]
    assert analyze(tmp_path, Settings(method="mono"), previous=first).performance is first.performance
    trimmed = analyze(tmp_path, Settings(method="mono", trim_s=(12, 13)), previous=first)
    assert trimmed.reconstruction.motion.time_s[0] == pytest.approx(12, abs=0.1)


def test_a_trim_that_names_no_run_is_of_the_whole_recording(folder):
    time_s = update_take(folder, {"method": "mono", "trim_s": (50, 51)}).analysis.reconstruction.motion.time_s
    assert time_s[0] == pytest.approx(50, abs=0.1) and not update_take(folder).analysed


def test_a_view_that_has_no_stretch_brings_in_no_other_run(folder):
    settings = Settings(
        method="attention", views={"cam1": ViewSettings(stretch_s=(48, 53)), "cam2": ViewSettings(offset_s=21)}
    )
    result = analyze(folder, settings).reconstruction
    assert len(result.views) == 2 and result.motion.time_s[0] > 47.9


def test_a_name_and_a_view_left_out_are_one_runs_and_a_rotation_is_everyones(folder):
    first, second = TakeStore(folder), TakeStore(folder, run=2)
    change(
        first, athlete="Lane 4", views=first.load_work()[0].settings.with_views("pick", {"cam2": Pick(9, 1, 2)}).views
    )
    own = second.load_work()[0].settings
    change(
        second,
        height_m=1.6,
        views=own.with_views("excluded", {"cam1": True}).with_views("quarter_turns", {"cam2": 1}).views,
    )
    one, two = (store.load_work()[0].settings for store in (first, second))
    assert (one.athlete, one.height_m, two.athlete, two.height_m) == ("Lane 4", None, "", 1.6)
    assert two.view("cam1").excluded and not one.view("cam1").excluded and not two.picks
    assert one.view("cam2").quarter_turns == 1 and one.picks == {"cam2": Pick(9, 1, 2, quarter_turns=0)}


def test_every_runs_work_follows_a_file_that_is_renamed_while_another_is_saved(folder):
    second = TakeStore(folder, run=2)
    work = second.load_work()[0]
    second.save_work(replace(work, corrections=Corrections(bookmarks=(Bookmark(50.5),))), work)
    (folder / "cam1.keypoints.csv").rename(folder / "side.keypoints.csv")
    change(TakeStore(folder), athlete="Lane 4")
    now = TakeStore(folder, run=2).load_work()[0]
    assert now.settings.stretches_s["side"] == work.settings.stretches_s["cam1"]
    assert now.corrections.anchors[0].in_files[0].view == "side"


def test_a_removed_run_keeps_its_number_and_comes_back_whole(folder):
    store = TakeStore(folder)
    store.set_removed(True)
    assert [(state.run, state.title) for state in run_states(folder)] == [(2, "")]
    assert update_take(folder).analysis.reconstruction.motion.time_s[0] > 45
    with pytest.raises(KinefuseError, match="only run"):
        store.of_run(2).set_removed(True)
    assert store.of_run(2).add_run(Work(Settings(whole=True))) == 3
    store.set_removed(False)
    assert [(state.run, state.up_to_date) for state in run_states(folder)] == [(1, True), (2, True), (3, False)]


def test_a_damaged_work_file_loses_no_runs_result(folder):
    change(TakeStore(folder, run=2), athlete="Lane 4")
    for name in ("take.json", "take.runs.json"):
        (folder / ".kinefuse" / name).write_text("{")
    assert [(state.title, state.up_to_date) for state in run_states(folder)] == [("Run 1", True), ("Run 2", True)]


def test_a_camera_that_is_added_gets_its_stretch_of_each_known_run(folder):
    change(store := TakeStore(folder, run=2), athlete="Lane 4")
    before = store.load_work()[0].settings.stretches_s
    write_recordings(folder, recorded({25: sprint_at(4, 1.6), 45: sprint_at(8)}, 55, 200, "cam3"))
    search_take(store := TakeStore(folder, run=2), store.load(), SILENT)
    now = store.load_work()[0].settings
    assert store.runs() == [1, 2] and now.athlete == "Lane 4"
    assert now.stretches_s == before | {"cam3": pytest.approx((43, 47.3), abs=0.4)}


def test_all_runs_are_handed_over_to_a_take_with_a_file_fewer(folder):
    change(old := TakeStore(folder, run=2), athlete="Lane 4")
    old.hand_over(new := TakeStore(folder, [folder / "cam1.keypoints.csv"]))
    assert new.runs() == [1, 2] and new.of_run(2).load().work.settings.athlete == "Lane 4"
    assert new.of_run(2).load().result and not list(folder.glob(".kinefuse/take.*"))


def test_a_take_from_format_1_is_one_run_whatever_it_holds(tmp_path):
    folder = write_two_runs(tmp_path / "old")
    (folder / ".kinefuse").mkdir()
    (folder / ".kinefuse/take.json").write_text('{"format": 1, "settings": {"athlete": "Lane 4"}, "corrections": {}}')
    store = TakeStore(folder)
    assert not search_take(store, store.load(), SILENT).saved.work.settings.stretches_s and store.runs() == [1]
    settings = Settings(views={"cam2": ViewSettings(excluded=True)})
    assert len(find_runs(read_inputs(store.take, settings, Corrections(), {}), None, SILENT)[0].stretches) == 2
