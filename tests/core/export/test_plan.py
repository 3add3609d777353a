"""The files of numbers, and what an export does to its folder."""

import csv
import errno
import json
import tomllib
from dataclasses import replace
from pathlib import Path
from threading import Event

import numpy as np
import pytest
from numpy.random import default_rng

from kinefuse.core.common.progress import Reporter
from kinefuse.core.corrections import Corrections, MovedKeypoint
from kinefuse.core.errors import CancelledError, KinefuseError
from kinefuse.core.export import manifest, writers
from kinefuse.core.export.formats import Request
from kinefuse.core.export.plan import export, plan_export
from kinefuse.core.pose2d.importers.csv_file import read_keypoints
from kinefuse.core.training.simulation.gym import squats
from tests.results import analysis_of

NUMBERS = Request(("csv", "json"))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def read_table(path):
    header, *rows = csv.reader(path.read_text().splitlines())
    assert not any(cell.lower().strip("-") in ("nan", "inf") for row in rows for cell in row)
    return dict(zip(header, np.array([[float(cell or "nan") for cell in row] for row in rows]).T, strict=True))


@pytest.fixture
def squat(tmp_path):
    clip = squats(default_rng(0), repetitions=1, rate_hz=15)
    return analysis_of(clip, tmp_path / "keypoints", in_world=False)


def test_csv_files_hold_only_numbers_and_leave_gaps_empty(sprint, tmp_path):
    tables = {path.name: read_table(path) for path in export(sprint, tmp_path, Request(("csv",)))}
    motion = sprint.reconstruction.motion
    np.testing.assert_allclose(tables["pose3d.csv"]["left_knee_z"], motion.joints_m[:, 9, 2], atol=1e-6)
    assert list(tables["angles.csv"]) == list(tables["angles_uncertainty.csv"])
    assert set(tables["pose3d_uncertainty.csv"]["nose_views"]) == {0, 2}
    events, knee = tables["events.csv"], tables["angles.csv"]["knee_flexion_l"]
    downs = [event.time_s for event in sprint.performance.events if (event.type, event.side) == ("touchdown", "l")]
    assert events["time"][events["touchdown"] * events["left"] == 1] == pytest.approx(downs, abs=1e-5)
    rate = np.gradient(knee, motion.time_s)[:100]
    np.testing.assert_allclose(tables["angular_velocities.csv"]["knee_flexion_l"][:100], rate, atol=0.01)
    assert list(tables["steps.csv"]["left"]) == [row.side == "l" for row in sprint.performance.tables[0].rows]


def test_the_summary_lists_dropped_views_in_name_order(sprint, tmp_path):
    take = replace(sprint.take, sources={"cam0": Path("cam0.mov"), **sprint.take.sources})
    dropped = replace(sprint.observation, dropped={"cam0": "Nobody is in it."})
    export(replace(sprint, take=take, observation=dropped), tmp_path, NUMBERS)
    summary = json.loads((tmp_path / "summary.json").read_text(encoding="utf-8"))
    assert [(view["name"], view["offset_s"]) for view in summary["views"]] == [("cam0", None), ("cam1", 0), ("cam2", 0)]
    assert summary["views"][0]["reason"] == "Nobody is in it." and summary["verdict"]["grade"] == "good"
    assert {(event["type"], event["side"]) for event in summary["events"]} >= {("touchdown", "l"), ("toe_off", "r")}
    assert set(tomllib.loads((tmp_path / "cameras.toml").read_text())) == {"metadata", "cam1", "cam2"}


def test_corrected_keypoints_can_be_read_as_a_take(sprint, tmp_path):
    export(replace(sprint, corrections=Corrections((MovedKeypoint("cam1", 3, "nose", 5, 6),))), tmp_path, NUMBERS)
    assert list(read_keypoints(tmp_path / "keypoints" / "cam1.keypoints.csv").points_px[3, 0]) == [5, 6]


def test_a_range_cuts_the_curves_and_the_steps(sprint, tmp_path):
    export(sprint, tmp_path, replace(NUMBERS, range_s=(0.5, 1.2)))
    for name in ("angles.csv", "steps.csv"):
        time = read_table(tmp_path / name)["time"]
        assert 0.5 <= time[0] < 0.75 and 0.95 < time[-1] <= 1.2
    with pytest.raises(KinefuseError, match=r"runs from 0\.00 to 1\.99 s"):
        export(sprint, tmp_path, replace(NUMBERS, range_s=(5, 6)))


def test_another_result_removes_our_stale_files_and_nothing_else(sprint, squat, tmp_path):
    out = tmp_path / "out"
    export(sprint, out, Request(("csv", "json", "trc", "mot")))
    (out / "motion.mot").write_text("edited by the coach")
    (out / "report.pdf").write_text("never ours")
    plan = plan_export(squat, out, NUMBERS)
    assert plan.stale == ("cameras.toml", "motion.trc", "opensim_markers.xml", "opensim_scale.xml", "steps.csv")
    assert "motion.mot" in plan.notices[0]
    export(squat, out, NUMBERS)
    assert not set(plan.stale) & set(contents(out)) and {"motion.mot", "report.pdf", "squats.csv"} <= set(contents(out))


def test_more_formats_of_one_result_add_up_and_a_repeat_is_finished(sprint, tmp_path):
    export(sprint, tmp_path, NUMBERS)
    export(sprint, tmp_path, Request(("trc",)))
    assert plan_export(sprint, tmp_path, Request(("csv", "json", "trc"))).finished
    (tmp_path / "angles.csv").unlink()
    assert not plan_export(sprint, tmp_path, NUMBERS).finished


def test_the_ledger_cannot_name_a_file_elsewhere(sprint, tmp_path):
    (other := tmp_path / "other.csv").write_text("1")
    (out := tmp_path / "out").mkdir()
    entry = {"result": "", "options": "", "sha256": manifest.digest(other)}
    (out / manifest.NAME).write_text(json.dumps({"../other.csv": entry}))
    export(sprint, out, NUMBERS)
    assert other.exists()


def test_the_takes_own_keypoints_and_a_labs_calibration_are_never_replaced(sprint, squat, tmp_path):
    (source := squat.take.sources["cam1"]).write_text(source.read_text() + "\n")
    before = contents(squat.take.folder)
    export(squat, tmp_path, NUMBERS)
    assert contents(squat.take.folder) == before
    (lab := tmp_path / "cameras.toml").write_text("# the lab's")
    assert tmp_path / "cameras.kinefuse.toml" in export(sprint, tmp_path, Request(("json",)))
    assert lab.read_text() == "# the lab's"


def test_a_full_disk_or_a_cancel_leaves_the_earlier_export_whole(sprint, squat, tmp_path, monkeypatch):
    def fill_the_disk(_, path):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    export(sprint, out := tmp_path / "out", NUMBERS)
    before, cancel = contents(out), Event()
    with pytest.raises(CancelledError):
        export(squat, out, NUMBERS, Reporter(lambda _, done: done > 0.5 and cancel.set(), cancel))
    monkeypatch.setattr(writers, "write_keypoints", fill_the_disk)
    with pytest.raises(KinefuseError, match=r"cam1\.keypoints\.csv: the disk is full"):
        export(squat, out, NUMBERS)
    assert contents(out) == before


def test_a_locked_file_stops_the_export_before_anything_changes(sprint, squat, tmp_path, monkeypatch):
    def open_unless_locked(path, mode="r", *args, real=Path.open, **options):
        if path.name == "angles.csv" and "+" in mode:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, mode, *args, **options)

    export(sprint, out := tmp_path / "out", NUMBERS)
    before = contents(out)
    monkeypatch.setattr(Path, "open", open_unless_locked)
    with pytest.raises(KinefuseError, match=r"angles\.csv: it is open in another program"):
        export(squat, out, NUMBERS)
    assert contents(out) == before
