"""Telling the user: a sentence in the window, and a log that can be copied."""

import logging
from collections import deque

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QDialog, QFrame, QPlainTextEdit, QWidget

from kinefuse.app.gui.widgets import Tool, button, column, label, restyle, row

log = logging.getLogger(__name__)

LOG_FORMAT = logging.Formatter("%(asctime)s %(levelname)s %(message)s")


class Logbook(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.entries: deque[str] = deque(maxlen=500)

    def emit(self, record: logging.LogRecord) -> None:
        self.entries.append(LOG_FORMAT.format(record))


class LogDialog(QDialog):
    def __init__(self, logbook: Logbook, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Log")
        text = "\n".join(list(logbook.entries)) or "Nothing has been logged."
        self.view = QPlainTextEdit(readOnly=True, plainText=text, tabChangesFocus=True)
        self.copy = button("Copy", lambda: QGuiApplication.clipboard().setText(text), "primary")
        self.setLayout(column(self.view, row(None, self.copy, button("Close", self.accept)), margin=12))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(760, 440)


class Banner(QFrame):
    def __init__(self, show_log: QAction) -> None:
        super().__init__()
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        dismiss = QAction("Dismiss", self)
        dismiss.triggered.connect(self.hide)
        self._log = button("Show the log", show_log.trigger)
        layout = row(6, self.text, self._log, Tool(dismiss, "close"), margin=6)
        layout.setStretchFactor(self.text, 1)
        self.setLayout(layout)
        self.hide()

    def say(self, message: str, is_error: bool = False) -> None:
        if self.isHidden() or message != self.text.text():
            log.log(logging.ERROR if is_error else logging.INFO, "%s", message)
        self.text.setText(message)
        self._log.setVisible(is_error)
        restyle(self, role="error" if is_error else "notice")
        self.show()

    def take_back(self, message: str) -> None:
        if self.text.text() == message:
            self.hide()
