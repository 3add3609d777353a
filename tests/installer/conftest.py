import importlib
from pathlib import Path
from types import SimpleNamespace

import pytest

import kinefuse

ROOT = Path(__file__).parents[2]
DESKTOP = ("build", "licences", "packages", "workshop")
MODULES = ("environment", "models", "system", *(f"desktop.{name}" for name in DESKTOP))


@pytest.fixture
def installer(monkeypatch):
    """The set-up script is not installed; it runs from the checkout."""
    monkeypatch.setattr(kinefuse, "__path__", [*kinefuse.__path__, str(ROOT)])
    modules = {name.split(".")[-1]: importlib.import_module(f"kinefuse.installer.{name}") for name in MODULES}
    return SimpleNamespace(root=ROOT, **modules)
