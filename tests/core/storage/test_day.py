import json
import shutil
import signal
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from kinefuse.core.errors import KinefuseError
from kinefuse.core.settings import Settings
from kinefuse.core.storage import TakeStore, Work
from kinefuse.core.storage.day import confirm_day, open_day
from kinefuse.core.takes.day import DayTake
from tests.days import Phone, lay_out, small_footage

PHONES = [Phone("IMG_{number:04}.mp4", clock_s=s, folder=f) for s, f in ((0, "A"), (3, "B"), (-95, "C"))]


@pytest.fixture
def folder(tmp_path, tmp_path_factory):
    footage = small_footage(tmp_path_factory.getbasetemp())
    lay_out(tmp_path / "day", footage, PHONES, np.random.default_rng(0), missed=0, sound=False)
    return tmp_path / "day"


def grouping(folder):
    return [take.videos for take in open_day([folder]).takes]


def contents(takes):
    return {frozenset(path.read_bytes() for path in take) for take in takes}


def test_what_was_confirmed_outlasts_moving_and_renaming(folder):
    first, second, *rest = grouping(folder)
    takes = [(first[0], second[1]), (second[0], first[1], second[2]), *rest]
    confirm_day(folder, takes, [first[2]])
    expected = contents(takes)
    first[0].rename(first[0].with_name("best.mp4"))
    moved = folder.with_name("season") / "May"
    shutil.move(folder, moved)
    for opened in (moved, moved.parent):
        day = open_day([opened])
        assert contents(take.videos for take in day.takes) == expected and not day.is_guess
        assert [stray.path.name for stray in day.strays] == [first[2].name]


def test_a_late_phone_joins_the_confirmed_takes_and_their_work_follows(folder):
    late = (folder / "C").rename(folder.with_name("C"))
    confirm_day(folder, grouping(folder))
    take = open_day([folder]).takes[0]
    TakeStore(take.folder, take.files).save_work(Work(Settings(athlete="Athlete A")), Work())
    late.rename(folder / "C")
    assert take in open_day([folder]).takes
    day = open_day([folder], to_confirm=True)
    assert day.is_guess and {len(take.videos) for take in day.takes} == {3}
    confirm_day(folder, [take.videos for take in day.takes])
    assert TakeStore(day.takes[0].folder, day.takes[0].files).load_work()[0].settings.athlete == "Athlete A"


def test_confirming_while_a_phone_is_away_keeps_its_places(folder):
    takes = grouping(folder)
    takes[:2] = (*takes[0][:2], takes[1][2]), (*takes[1][:2], takes[0][2])
    confirm_day(folder, takes)
    away = (folder / "C").rename(folder.with_name("C"))
    confirm_day(folder, grouping(folder))
    away.rename(folder / "C")
    assert set(grouping(folder)) == set(takes)


def test_a_split_folder_can_be_one_take_again(folder):
    confirm_day(folder / "A", [sorted((folder / "A").iterdir())])
    assert [replace(take, note="") for take in open_day([folder / "A"]).takes] == [DayTake(folder / "A")]


def test_a_damaged_file_is_reported_and_a_newer_one_is_left_alone(folder):
    confirm_day(folder, takes := grouping(folder))
    path = folder / ".kinefuse/day.json"
    saved = json.loads(path.read_text())
    assert set(saved) == {"format", "confirmed_s", "takes", "left_out"} and set(saved["takes"][0][0]) == {
        "name",
        "glimpse",
    }
    path.write_text('{"format": 1, "takes": 3}')
    day = open_day([folder])
    assert day.is_guess and "damaged" in day.strays[0].reason and len(day.takes) == len(takes)
    path.write_text('{"format": 2}')
    for act in (lambda: open_day([folder]), lambda: confirm_day(folder, takes)):
        with pytest.raises(KinefuseError, match="newer"):
            act()
    assert path.read_text() == '{"format": 2}'


def test_a_folder_that_cannot_be_written_is_remembered_elsewhere(folder):
    (folder / ".kinefuse").write_text("in the way")
    confirm_day(folder, grouping(folder))
    assert not open_day([folder]).is_guess


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_kill_while_saving_leaves_the_last_grouping(folder):
    confirm_day(folder, takes := grouping(folder))
    script = (
        "import os, pathlib, sys; from kinefuse.core.storage.day import confirm_day;"
        "os.fsync = lambda _: os.kill(os.getpid(), 9); folder = pathlib.Path(sys.argv[1]);"
        "confirm_day(folder, [[path] for path in folder.glob('*/*.mp4')])"
    )
    assert subprocess.run([sys.executable, "-c", script, folder], check=False).returncode == -signal.SIGKILL
    assert grouping(folder) == takes and not open_day([folder]).is_guess
