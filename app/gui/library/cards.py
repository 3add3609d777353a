"""The parts of the sorting page: a video's thumbnail, and a card that holds some."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLayout, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.library.pictures import thumbnail
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.widgets import tooltip

PICTURE = QSize(144, 81)
CAPTION_PX = 20
MOMENTS = 8
"""How many pictures the pointer can leaf through."""


class Thumbnail(QWidget):
    """Moving the pointer across it leafs through the video."""

    dragged = Signal(object, QPoint)
    dropped = Signal(object, QPoint)
    menu_wanted = Signal(object, QPoint)

    def __init__(self, video: Path, caption: str, background: Background) -> None:
        super().__init__()
        self.video, self._caption, self._background = video, caption, background
        self._pictures: dict[int, QImage | None] = {}
        self._moment = self._wanted = MOMENTS // 2
        self._pressed: QPoint | None = None
        self._is_dragged = False
        self.setFixedSize(PICTURE.width(), PICTURE.height() + CAPTION_PX)
        self.setAccessibleName(caption)
        self.setToolTip(tooltip(str(video)))
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._fetch()  # So only those in sight are decoded.
        colours, frame = theme.current(), QRect(QPoint(0, 0), PICTURE)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(0.35 if self._is_dragged else 1)
            painter.fillRect(frame, theme.colour(colours.line))
            if (image := self._pictures.get(self._moment)) is not None:
                place = QRect(QPoint(0, 0), image.size().scaled(PICTURE, Qt.AspectRatioMode.KeepAspectRatio))
                place.moveCenter(frame.center())
                painter.drawImage(place, image)
            painter.setPen(theme.colour(colours.muted))
            text = self.fontMetrics().elidedText(self._caption, Qt.TextElideMode.ElideMiddle, self.width())
            painter.drawText(QRect(0, frame.height(), self.width(), CAPTION_PX), Qt.AlignmentFlag.AlignCenter, text)
            if self.hasFocus():
                painter.setPen(QPen(theme.colour(colours.accent_text), 2))
                painter.drawRect(frame.adjusted(1, 1, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._pressed is None:
            self._wanted = min(max(MOMENTS * at.x() // self.width(), 0), MOMENTS - 1)
        elif self._is_dragged or (at - self._pressed).manhattanLength() >= QApplication.startDragDistance():
            self.dragged.emit(self, self.mapToGlobal(at))
            self._is_dragged = True
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragged, self._is_dragged, self._pressed = self._is_dragged, False, None
        self.update()
        if was_dragged:
            self.dropped.emit(self, self.mapToGlobal(event.position().toPoint()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(self, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.menu_wanted.emit(self, self.mapToGlobal(self.rect().center()))
        else:
            super().keyPressEvent(event)

    def _fetch(self) -> None:
        if self._pictures.get(self._wanted) is not None:
            self._moment = self._wanted
        elif self._wanted not in self._pictures:
            self._pictures[self._wanted] = None
            job = partial(thumbnail, self.video, PICTURE, (self._wanted + 0.5) / MOMENTS)
            self._background.run(job, partial(self._keep, self._pictures, self._wanted))

    def _keep(self, pictures: dict[int, QImage | None], moment: int, image: QImage | None) -> None:
        pictures[moment] = image
        if shiboken6.isValid(self):  # Another day may have been opened since.
            self.update()


class Card(QFrame):
    """Somewhere to drop a video."""

    def __init__(self, layout: QLayout, role: str = "panel", *, is_doubtful: bool = False) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setLayout(layout)
        self._is_doubtful, self._is_aimed_at = is_doubtful, False

    def aim(self, is_aimed_at: bool) -> None:
        if is_aimed_at != self._is_aimed_at:
            self._is_aimed_at = is_aimed_at
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_aimed_at or self._is_doubtful:
            colours = theme.current()
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colour(colours.accent_text if self._is_aimed_at else colours.usable), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 8, 8)


def in_grid(widgets: Sequence[QWidget], across: int, spacing: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(spacing)
    for number, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(number, across))
    return grid
