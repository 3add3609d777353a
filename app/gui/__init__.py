"""The coach's window."""

from pathlib import Path


def run_window(folder: Path | None) -> int:
    """Show the window, with this take or day's folder open, until it is closed. Returns the exit status."""
    from kinefuse.app.gui.start import run  # The analysis process imports this package too, and needs no Qt.

    return run(folder)
