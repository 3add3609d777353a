import multiprocessing
import os
import shutil
import signal
import sqlite3
import sys
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from kinefuse.core import athletes
from kinefuse.core.athletes.database import index_path
from kinefuse.core.athletes.roster_file import roster_path
from kinefuse.core.errors import KinefuseError
from kinefuse.core.settings import Settings
from kinefuse.core.storage import TakeStore
from tests.seasons import MAY, saved_run, set_in_take

A, B = "Athlete A", "Athlete B"


@pytest.fixture
def disk(tmp_path):
    """Two runs of A and one of B, which the index has read."""
    for number, name in enumerate((A, A, B)):
        saved_run(tmp_path / "disk" / f"run {number}", name, number, height_m=1.7 + number / 100)
    athletes.refresh()
    return tmp_path / "disk"


def roster():
    athletes.refresh()
    return {athlete.name: athlete.runs for athlete in athletes.athletes()}


def name_in(folder):
    return TakeStore(folder).load_work()[0].settings.athlete


def unplug(disk):
    away = disk.rename(disk.with_name("unplugged"))
    return lambda: away.rename(disk)


def lose_everything(own_home):
    shutil.rmtree(own_home / "data")


def test_every_saved_run_is_listed_with_its_takes_figures(disk):
    assert roster() == {A: 2, B: 1}
    first, second = athletes.runs_by(" athlete  a")
    assert (first.day, second.day, second.folder) == (MAY, MAY + timedelta(weeks=1), disk / "run 1")
    saved = TakeStore(disk / "run 1").load().result.performance
    assert [each.estimate for each in second.figures] == [each.estimate for each in saved.headline] != []
    assert not (second.away or second.result.outdated)


def test_it_follows_changes_in_the_take(disk):
    set_in_take(disk / "run 0", athlete=B)
    set_in_take(disk / "run 1", height_m=1.9)
    assert roster() == {A: 1, B: 2}
    assert athletes.runs_by(A)[0].result.outdated
    set_in_take(disk / "run 1", athlete="")
    assert roster() == {B: 2}


def test_each_run_of_a_take_has_its_own_athlete(disk):
    store = TakeStore(disk / "run 2")
    saved = store.load()
    settings = replace(saved.work.settings, athlete=A)
    second = store.of_run(store.add_run(replace(saved.work, settings=settings)))
    second.save_result(replace(saved.result, settings=settings))
    assert [(run.run, run.athlete) for run in athletes.runs_of(disk / "run 2")] == [(1, B), (2, A)]
    athletes.rename(A, "Athlete C")
    assert roster() == {B: 1, "Athlete C": 3}
    second.set_removed(True)
    assert roster() == {B: 1, "Athlete C": 2}


def test_an_unplugged_disk_keeps_its_runs_even_through_a_rebuild(disk):
    before, plug_in = athletes.runs_by(A), unplug(disk)
    athletes.rebuild()
    assert athletes.runs_by(A) == [replace(run, away=True) for run in before]
    plug_in()
    athletes.refresh()
    assert athletes.runs_by(A) == before


def test_another_card_at_the_same_path_does_not_replace_the_first(disk):
    unplug(disk)
    saved_run(disk / "run 0", A, 7)
    assert roster() == {A: 3, B: 1}
    assert [run.away for run in athletes.runs_by(A)] == [True, True, False]
    athletes.forget(athletes.runs_by(A))
    assert roster() == {A: 1, B: 1}


def test_a_moved_or_copied_take_counts_once(disk):
    moved = disk.rename(disk.with_name(os.fsdecode(b"m\xf6ved") if sys.platform == "linux" else "möved"))
    set_in_take(moved / "run 0", athlete=B)
    athletes.runs_of(moved / "run 1")
    assert roster() == {A: 1, B: 2}
    assert [(run.folder, run.away) for run in athletes.runs_by(A)] == [(moved / "run 1", False)]
    athletes.rebuild([shutil.copytree(moved, disk.with_name("copy"))])
    assert roster() == {A: 1, B: 2}
    assert not any(run.away for run in athletes.runs_by(B))


def test_it_is_rebuilt_from_the_takes_alone(disk, own_home):
    analysis = saved_run(disk / "mixed", A, 3)
    shutil.rmtree(disk / "mixed" / ".kinefuse")
    files = list(TakeStore(disk / "mixed").take.sources.values())
    (disk / "mixed" / "stray.keypoints.csv").write_text("time\n")
    TakeStore(disk / "mixed", files).save_result(analysis)
    athletes.rename(A, B)
    before = athletes.runs_by(B)
    lose_everything(own_home)
    assert roster() == {}
    athletes.rebuild([disk])
    assert athletes.runs_by(B) == before and len(before) == 4
    assert before[-1].files == tuple(files)


@pytest.mark.parametrize("damage", ["gone", "empty", "cut", "header", "noise", "figure"])
def test_a_damaged_index_is_made_again(disk, damage):
    before, data = athletes.runs_by(A), index_path().read_bytes()
    value = np.array(before[0].figures[0].estimate.value, ">f8").tobytes()
    assert value in data
    index_path().unlink()
    if damage != "gone":
        spoilt = {
            "empty": b"",
            "cut": data[: len(data) // 2],
            "header": b"x" * 100 + data[100:],
            "noise": data[:4096] + np.random.default_rng(0).bytes(len(data) - 4096),
            "figure": data.replace(value, np.array(99.0, ">f8").tobytes()),
        }
        index_path().write_bytes(spoilt[damage])
    assert athletes.runs_by(A) == before


def test_a_damaged_index_finds_a_disk_that_was_away_meanwhile(disk):
    plug_in = unplug(disk)
    athletes.rename(A, "Athlete C")
    index_path().write_bytes(b"damaged" * 1000)
    assert roster() == {}
    plug_in()
    assert roster() == {B: 1, "Athlete C": 2}


def test_one_damaged_take_stops_no_other(disk):
    (disk / "run 0" / ".kinefuse" / "take.result.zip").write_bytes(b"PK")
    (disk / "run 1" / ".kinefuse" / "take.json").write_text('{"format": 99}')
    saved_run(disk / "run 3", B, 3)
    assert roster() == {A: 2, B: 2}
    assert all(run.away for run in athletes.runs_by(A))


def test_renaming_merging_and_removing_are_written_into_the_takes(disk):
    athletes.rename(A, "ATHLETE A")
    assert (roster(), name_in(disk / "run 0")) == ({"ATHLETE A": 2, B: 1}, "ATHLETE A")
    athletes.rename(A, B)
    assert (roster(), name_in(disk / "run 1")) == ({B: 3}, B)
    assert not any(run.result.outdated for run in athletes.runs_by(B))
    athletes.remove(B)
    athletes.rebuild([disk])
    assert (roster(), name_in(disk / "run 2")) == ({}, "")
    assert TakeStore(disk / "run 2").load().result.performance.figures
    for old, new in ((B, A), ("", A)):
        with pytest.raises(KinefuseError, match="no athlete"):
            athletes.rename(old, new)


def test_a_disk_that_was_away_gets_the_new_names_and_the_old_one_is_free(disk, tmp_path):
    plug_in = unplug(disk)
    athletes.rename(A, "Athlete C")
    athletes.rename("Athlete C", "Athlete D")
    athletes.remove(B)
    saved_run(tmp_path / "newcomer", A, 5)
    athletes.rebuild()
    assert roster() == {A: 1, "Athlete D": 2}
    plug_in()
    assert roster() == {A: 1, "Athlete D": 2}
    assert [name_in(disk / f"run {number}") for number in range(3)] == ["Athlete D", "Athlete D", ""]


def test_a_backup_is_renamed_too_and_a_name_typed_again_stands(disk, tmp_path):
    backup = shutil.copytree(disk, tmp_path / "backup")
    athletes.rename(A, B)
    athletes.rebuild([backup])
    assert (roster(), name_in(backup / "run 0")) == ({B: 3}, B)
    shutil.rmtree(backup)
    set_in_take(disk / "run 0", athlete=A)
    assert roster() == {A: 1, B: 2}
    athletes.rebuild([disk.rename(tmp_path / "moved")])
    assert name_in(tmp_path / "moved" / "run 0") == A


def test_the_roster_remembers_the_latest_height_and_mass(disk):
    set_in_take(disk / "run 0", height_m=1.65, mass_kg=60.0)
    athletes.refresh()
    known = athletes.athletes()
    assert athletes.with_athlete(Settings(), "athlete a", known) == Settings(A, 1.71, mass_kg=60.0)
    assert athletes.with_athlete(Settings(height_m=1.8), A, known).height_m == 1.8
    assert athletes.with_athlete(Settings(A, 1.71, mass_kg=60.0), B, known) == Settings(B, 1.72)
    assert athletes.with_athlete(Settings(height_m=1.8), "New  one", known) == Settings("New one", 1.8)
    athletes.enter(A, 1.75, None)
    athletes.enter("Athlete C", 1.6, 50.0)
    athletes.rename("Athlete C", "Athlete D")
    index_path().unlink()
    found = [(each.name, each.height_m, each.mass_kg) for each in athletes.athletes()]
    assert found == [(A, 1.75, 60.0), (B, 1.72, None), ("Athlete D", 1.6, 50.0)]


def test_a_damaged_roster_is_kept_and_a_newer_one_refused(disk):
    roster_path().write_text("{")
    assert roster() == {A: 2, B: 1}
    assert [path.read_text() for path in roster_path().parent.glob("athletes.damaged-*")] == ["{"]
    roster_path().write_text('{"format": 2}')
    with pytest.raises(KinefuseError, match="newer Kinefuse"):
        athletes.enter(A, None, None)
    athletes.catch_up()
    assert roster_path().read_text() == '{"format": 2}'


def _die_at(step, job):
    """Killed just before its `step`th change to the index or to a file."""
    steps, connect, rename = iter(range(step + 1)), sqlite3.connect, os.replace

    def count():
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*args, **options):
        connection = connect(*args, **options)
        connection.execute("PRAGMA cache_size = 1")  # So that half a transaction reaches the file.
        connection.set_trace_callback(lambda sql: sql.startswith(("INSERT INTO r", "UPDATE r", "COMMIT")) and count())
        return connection

    sqlite3.connect, os.replace = traced, lambda *paths: (count(), rename(*paths))
    job()


def killed_at(step, job):
    child = multiprocessing.get_context("fork").Process(target=_die_at, args=(step, job))
    child.start()
    child.join()
    assert child.exitcode in (0, -signal.SIGKILL)
    return child.exitcode != 0


@pytest.mark.skipif(os.name != "posix", reason="forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("job", ["index", "rename"])
def test_a_kill_at_any_step_loses_nothing(job, tmp_path, own_home):
    """The old take is away, so only the index knows its figures. The new one is saved and not yet read."""
    saved_run(tmp_path / "old", A, 0)
    athletes.refresh()
    (old,) = athletes.runs_by(A)
    (tmp_path / "old").rename(tmp_path / "away")
    saved_run(tmp_path / "new", A, 1)
    places = {own_home / "data": tmp_path / "data before", tmp_path / "new": tmp_path / "new before"}
    for place, copy in places.items():
        shutil.copytree(place, copy)
    step, outcomes = 0, []
    while killed_at(step, athletes.rebuild if job == "index" else lambda: athletes.rename(A, B)):
        ((name, count),) = roster().items()
        assert (count, name_in(tmp_path / "new")) == (2, name)
        assert [run.figures for run in athletes.runs_by(name)] == [old.figures] * 2
        step, outcomes = step + 1, [*outcomes, name]
        for place, copy in places.items():
            shutil.rmtree(place)
            shutil.copytree(copy, place)
    assert step >= 4 and outcomes == sorted(outcomes) and outcomes[-1] == (A if job == "index" else B)
