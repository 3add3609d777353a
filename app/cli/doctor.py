"""`kinefuse doctor`."""

import argparse
from typing import Any

from kinefuse.app.cli.window import has_display
from kinefuse.core.errors import KinefuseError


def add_parser(commands: Any) -> None:
    parser = commands.add_parser("doctor", help="show the versions, the device, OpenGL, the models and the log's place")
    parser.add_argument("--debug", action="store_true", help="show the traceback of a failure")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from kinefuse.core.presentation.diagnosis import as_text, diagnose

    findings = diagnose(_opengl() if has_display() else "not checked, because there is no display")
    print(as_text(findings))
    if faults := [finding for finding in findings if finding.is_fault]:
        raise KinefuseError(faults[0].text)
    return 0


def _opengl() -> str:
    """Asked in another process, because Qt aborts its own when it cannot reach the display or lacks a library."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(_ask_qt).result()
    except (BrokenExecutor, ImportError) as error:
        reason = error if isinstance(error, ImportError) else "Qt's reason is above"
        return f"not checked, because the window cannot start: {reason}"


def _ask_qt() -> str:
    from PySide6.QtGui import QGuiApplication

    from kinefuse.app.gui.viewer3d.opengl import describe_opengl

    application = QGuiApplication(["kinefuse"])
    return f"{describe_opengl()} ({application.platformName()})"
