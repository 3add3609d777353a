"""Whatever stops the work, nothing that was saved is lost, and the next start works."""

import os
import shutil
import sys

import pytest

from kinefuse.app.cli import main
from kinefuse.core import Corrections, Settings
from kinefuse.core.analysis.result import Analysis
from kinefuse.core.storage import TakeStore, Work

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses fork and resource limits")


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def analyze(take, out, *options):
    return main(["analyze", str(take), "--out", str(out), *options])


def test_a_kill_at_any_moment_leaves_each_file_old_or_new(take, tmp_path, apart):
    day = tmp_path / "day"
    shutil.copytree(take, day / "run")
    assert analyze(day / "run", day / "out", "--formats", "csv") == 0
    ends = [line.split(" ", 1) for line in apart("killed", day, 12)]
    assert [status for status, _ in ends] == ["-9"] * 12
    old, new, states = files(day / "out"), files(tmp_path / "day-whole" / "out"), set()
    for _, copy in ends:
        run, out = tmp_path / copy / "run", tmp_path / copy / "out"
        saved = TakeStore(run).load()
        assert not saved.notices and isinstance(saved.result, Analysis)
        assert saved.work.corrections.notes in ("kept", "kept, and more") and saved.work.corrections.bookmarks
        assert all(content in (old.get(name), new.get(name)) for name, content in files(out).items())
        states.add(saved.result.settings.sport)
        TakeStore(run).save_work(TakeStore(tmp_path / "day-whole" / "run").load().work, saved.work)
        for draft in out.rglob("*.partial"):
            os.utime(draft, (0, 0))
        assert analyze(run, out, "--formats", "csv", "--sport", "general") == 0
        assert files(out) == new and not list(out.rglob("*.partial"))
    assert states == {None, "general"}, "the kills should fall before and after the result is saved"


def test_a_kill_while_one_run_is_saved_loses_no_runs_work(take, tmp_path, apart):
    first = TakeStore(shutil.copytree(take, tmp_path / "day" / "run"))
    saved = first.load()
    second = first.of_run(first.add_run(Work(Settings(athlete="Lane 5"), Corrections(notes="second"))))
    second.save_result(saved.result)
    notes = set()
    for status, copy in (line.split(" ", 1) for line in apart("killed", tmp_path / "day", 16, "edit_runs")):
        one, two = (TakeStore(tmp_path / copy / "run", run=run).load() for run in (1, 2))
        assert status == "-9" and not one.notices and not two.notices
        assert one.work == saved.work and two.work.settings.athlete == "Lane 5"
        assert isinstance(one.result, Analysis) and isinstance(two.result, Analysis)
        notes.add(two.work.corrections.notes)
    assert notes == {"second", "second, and more"}


def test_a_full_disk_gets_one_message_and_changes_nothing(take, tmp_path, apart):
    out = tmp_path / "out"
    assert analyze(take, out) == 0
    before = files(out), files(take)
    largest = max(map(len, before[0].values()))
    for line in apart("without_room", take, out, 0, 3000, largest // 2):
        assert line.startswith("1 kinefuse: Could not write") and "|" not in line
    assert (files(out), files(take)) == before
    assert not list(tmp_path.rglob("*.partial"))
    assert analyze(take, out, "--sport", "general") == 0
