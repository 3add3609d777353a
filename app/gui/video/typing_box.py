"""A line to type in, over a video, where the coach has clicked."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from kinefuse.core.errors import KinefuseError

WIDTH_PX = 170
MOST_CHARACTERS = 120
_STAYING = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


class TypingBox(QLineEdit):
    """Enter or a click elsewhere keeps what was typed, and Escape drops it."""

    def __init__(self, over: QWidget, dropped: Callable[[], None]) -> None:
        super().__init__(over, maxLength=MOST_CHARACTERS)
        self._over, self._dropped = over, dropped
        self._done: Callable[[str], None] | None = None
        self.problem = ""
        """Why what was typed is refused."""
        self.hide()

    def ask(self, at: QPointF, what: str, text: str, done: Callable[[str], None]) -> None:
        """`done` refuses the text by raising a KinefuseError."""
        self._done, self.problem = done, ""
        self.setPlaceholderText(what)
        self.setAccessibleName(what)
        self.setText(text)
        self.selectAll()
        width, height = min(WIDTH_PX, self._over.width()), self.sizeHint().height()
        left = min(max(round(at.x() - width / 2), 0), self._over.width() - width)
        self.setGeometry(left, max(round(at.y()) - height - 10, 0), width, height)
        self.show()
        self.setFocus()

    def dismiss(self) -> None:
        self._done, self.problem = None, ""
        if self.hasFocus():
            self._over.setFocus()
            self._over.clearFocus()  # Or hiding would hand the focus to the next control, and Space would press that.
        self.hide()

    def event(self, event: QEvent) -> bool:
        asked = event.type() == QEvent.Type.ShortcutOverride
        if asked and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._dropped()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finish()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _STAYING:
            self.finish()

    def finish(self) -> None:
        if self._done is None:
            return
        try:
            self._done(text) if (text := self.text().strip()) else self._dropped()
        except KinefuseError as error:
            self.problem = str(error)
            self._over.update()
