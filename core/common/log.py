"""Where the window keeps its log."""

from pathlib import Path

from platformdirs import user_log_path


def log_path() -> Path:
    return user_log_path("kinefuse", appauthor=False) / "window.log"
