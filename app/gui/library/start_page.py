"""The first thing a coach sees."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.preferences import Preferences, Recent
from kinefuse.app.gui.widgets import button, column, frame, label, named, row, tooltip

HOW_TO_FILM = (
    ("Two cameras or more", "Phones will do. Stand them 45 to 90 degrees apart as the athlete sees them."),
    ("The whole body in view", "Feet included. Pan to follow if you need to, and use 60 frames a second or more."),
    ("One video for each run", "Start the cameras roughly together. There is nothing to calibrate or to sort."),
)
WIDTH_PX = 860


class StartPage(QWidget):
    def __init__(
        self,
        preferences: Preferences,
        browse: Callable[[], None],
        open_sample: Callable[[], None],
        open_recent: Callable[[Recent], None],
        show_athletes: Callable[[], None],
    ) -> None:
        super().__init__()
        self._preferences = preferences
        self.open, self.sample = button("Open a folder…", browse, "primary"), button("Try the sample take", open_sample)
        self.athletes = button("Athletes", show_athletes)
        self.recent = named(QListWidget(), "Recent takes")
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setCursor(Qt.CursorShape.PointingHandCursor)
        for signal in (self.recent.itemClicked, self.recent.itemActivated):
            signal.connect(partial(self._open_item, open_recent))
        self._recent_panel = frame("panel", column(label("Recent", "heading"), self.recent, margin=14))
        self._recent_panel.setFixedWidth((WIDTH_PX - 24) // 3)
        content = QWidget()
        content.setFixedWidth(WIDTH_PX)
        content.setLayout(self._content())
        self.setLayout(column(None, row(None, content, None), None))
        self.open.setFocus()
        preferences.changed.connect(self._list_recent)
        self._list_recent()

    def _content(self) -> QVBoxLayout:
        logo, pixmap = QLabel(), theme.picture("kinefuse", 180)
        pixmap.setDevicePixelRatio(3)
        logo.setPixmap(pixmap)
        name = column(
            label("Kinefuse", "hero"), label("Videos in. A 3D skeleton, angles and a report out.", "muted"), spacing=0
        )
        invitation = (
            label("Drop your videos here", "title"),
            label("One run or a whole day, as files or folders", "muted"),
        )
        for line in invitation:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for each in (self.open, self.sample, self.athletes):
            each.setMinimumSize(160, 36)
        drop = frame("drop", column(None, *invitation, 14, row(None, self.open, self.sample, None, spacing=10), None))
        drop.setFixedHeight(270)
        tips = [
            frame("panel", column(label(title, "strong"), label(text, "muted", wrap=True), None, margin=14))
            for title, text in HOW_TO_FILM
        ]
        for tip in tips:
            tip.setFixedWidth((WIDTH_PX - 24) // 3)
        middle = row(drop, self._recent_panel, spacing=12)
        return column(
            row(logo, name, None, self.athletes, spacing=14),
            10,
            middle,
            6,
            label("How to film", "heading"),
            row(*tips, spacing=12),
            spacing=10,
        )

    def _open_item(self, open_recent: Callable[[Recent], None], item: QListWidgetItem) -> None:
        open_recent(self._preferences.options.recent[self.recent.row(item)])

    def _list_recent(self) -> None:
        self.recent.clear()
        for recent in self._preferences.options.recent:
            address = Address(recent.address.folder) if recent.is_day else recent.address
            item = QListWidgetItem(address.caption, self.recent)
            item.setToolTip(tooltip(recent.folder))
        self._recent_panel.setVisible(self.recent.count() > 0)
