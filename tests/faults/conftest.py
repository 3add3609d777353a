import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from numpy.random import default_rng

from kinefuse.core.corrections import Bookmark, Corrections
from kinefuse.core.storage import TakeStore, Work, update_take
from kinefuse.core.training.simulation.running import run
from kinefuse.core.training.simulation.takes import VirtualCamera, film_take, write_take


@pytest.fixture(scope="session")
def analysed_take(tmp_path_factory):
    rng = default_rng(0)
    views = film_take(
        run(rng, speed_m_s=7, duration_s=1.2), [VirtualCamera(40, rate_hz=30), VirtualCamera(130, rate_hz=30)], rng
    )
    folder = write_take(views, tmp_path_factory.mktemp("faults") / "run")
    update_take(folder)
    return folder


@pytest.fixture
def take(analysed_take, tmp_path):
    """A saved take with a coach's work in it."""
    folder = shutil.copytree(analysed_take, tmp_path / "run")
    TakeStore(folder).save_work(Work(corrections=Corrections(bookmarks=(Bookmark(0.5, "Lift"),), notes="kept")), Work())
    return folder


@pytest.fixture
def apart():
    """Run a function of tests/faults/children.py in a process of its own, and give the lines that it prints."""

    def call(function, *arguments):
        command = [sys.executable, Path(__file__).with_name("children.py"), function, *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return result.stdout.splitlines()

    return call


@pytest.fixture
def old_take(tmp_path):
    return shutil.copytree(Path(__file__).parents[1] / "fixtures" / "take-format-1", tmp_path / "old")


@pytest.fixture
def new_take(tmp_path):
    return shutil.copytree(Path(__file__).parents[1] / "fixtures" / "take-format-2", tmp_path / "new")
