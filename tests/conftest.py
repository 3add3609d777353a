"""No test reads or writes the user's own settings, saved takes or caches. The models are the user's."""

import os
import sys

import pytest
from hypothesis import settings
from PIL import Image

from kinefuse.core.inference.downloads import model_folder

os.environ["KINEFUSE_MODELS"] = str(model_folder())
# Triton, which a CUDA build of torch may import, crashes beside the software OpenGL that the window's tests load. The
# product keeps the two in separate processes; here they share one.
sys.modules["triton"] = None
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process runs a file, whose tests share fixtures, and one runs all windows, which share the screen's focus."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("window" if item.path.parent.name == "gui" else item.path.stem))


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for kind in ("CONFIG", "CACHE", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    return home


@pytest.fixture(autouse=True)
def pillows_own_open(monkeypatch, own_open=Image.open):
    """Importing Ultralytics replaces it with one that pypdf cannot call."""
    monkeypatch.setattr(Image, "open", own_open)
