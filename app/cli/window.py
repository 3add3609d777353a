"""Opening the window from the command line."""

import os
import sys
from pathlib import Path

from kinefuse.core.errors import KinefuseError


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def open_window(folder: Path | None) -> int:
    if folder is not None and not folder.exists():
        raise KinefuseError(f"{folder} is neither a folder nor a command. See kinefuse --help.")
    if not has_display() and not os.environ.get("QT_QPA_PLATFORM"):
        raise KinefuseError("There is no display for the window. Use kinefuse analyze FOLDER --out DIR.")
    from kinefuse.app.gui import run_window

    return run_window(folder)
