"""Starting the application."""

import logging
import signal
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from kinefuse.app.gui.main import MainWindow
from kinefuse.app.gui.messages import LOG_FORMAT
from kinefuse.app.gui.state.background import sentence
from kinefuse.core.common.log import log_path

SWITCH_INTERVAL_S = 0.0005
"""Each Qt call may have to win Python's lock back from a busy thread, and by default waits 5 ms for it."""


def make_application() -> QApplication:
    application = QApplication.instance() or QApplication(["kinefuse"])
    assert isinstance(application, QApplication)
    application.setStyle("Fusion")
    application.setDesktopFileName("kinefuse")
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    return application


def run(folder: Path | None) -> int:
    application = make_application()
    _start_log()
    window = MainWindow()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        window.banner.say(sentence(error), is_error=True)

    sys.excepthook = report
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C. The work saves itself.
    window.show()
    window.after_first_paint(lambda: window.open(folder) if folder else window.takes)
    return application.exec()


def _start_log() -> None:
    logger = logging.getLogger("kinefuse")
    logger.setLevel(logging.INFO)
    with suppress(OSError):  # The window keeps a log of its own.
        path = log_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=2**20, backupCount=1, encoding="utf-8", errors="replace")
        handler.setFormatter(LOG_FORMAT)
        logger.addHandler(handler)
