"""The page on which the coach checks how a day's videos were sorted. Each move is saved as it is made."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from kinefuse.app.gui.library.cards import PICTURE, Card, Thumbnail, in_grid
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.widgets import (
    back_button,
    button,
    column,
    label,
    line,
    menu_text,
    popup_menu,
    restyle,
    row,
    scrolling,
)
from kinefuse.core.common.limits import MOST_VIEWS
from kinefuse.core.export.wording import counted
from kinefuse.core.storage.day import confirm_day
from kinefuse.core.takes.day import Day, Stray
from kinefuse.core.takes.shots import PHOTO_SUFFIXES
from kinefuse.core.takes.survey import ALONE, LEFT_OUT, common_folder

HINT = "Each box is one run. Drag a video that is in the wrong one. Your files are not moved or renamed."
GAP_PX, MARGIN_PX, SIDE_PX = 8, 10, 250
EDGE_PX, SCROLL_PX, SCROLL_MS = 40, 14, 20
"""A video that is held near the top or the bottom scrolls the takes."""
PHOTOS_NAMED = 3


@dataclass(eq=False)
class Pile:
    """A take as the coach has it now."""

    videos: list[Path]
    doubt: str = ""
    time: str = ""


class SortingPage(QWidget):
    confirmed = Signal()
    left = Signal()
    said = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__()
        self.saver, self.pictures = Background(self), Background(self)
        self.piles: list[Pile] = []
        self.cards: dict[Card, Pile] = {}
        self.thumbnails: dict[Path, Thumbnail] = {}
        self._strays: list[Stray] = []
        self._earlier: list[tuple[Path, ...]] = []
        self._folder, self._across = Path(), (0, 0)
        self.title, self.summary = line("title"), label(role="muted")
        self.confirm = button("Confirm takes", self._confirm, "primary")
        self.doubts = button("", self._show_next_doubt, "chip")
        restyle(self.doubts, grade="usable")
        self.takes, self._aside = QScrollArea(widgetResizable=True), scrolling(column())
        self.takes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.takes.setStyleSheet("QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; }")
        self.takes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.new_take = Card(column(_centred("Drop here for a new take"), margin=22), "drop")
        self.left_out = Card(column(label("Left out", "heading"), self._aside, margin=MARGIN_PX))
        for card in (self.new_take, self.left_out):
            card.setFixedWidth(SIDE_PX)
        self._held = QLabel(self)
        self._held.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._held.hide()
        self._pointer = QPoint()
        self._scroller = QTimer(self, interval=SCROLL_MS)
        self._scroller.timeout.connect(self._follow_pointer)
        back = back_button("Back", self, self.left.emit)
        top = row(back, self.title, self.summary, self.doubts, None, self.confirm)
        body = row(self.takes, column(self.new_take, self.left_out, spacing=GAP_PX), spacing=GAP_PX)
        self.setLayout(column(top, row(4, label(HINT, "muted")), body, margin=8, spacing=8))
        self.saver.failed.connect(lambda text: self.said.emit(text, True))

    def show_day(self, name: str, day: Day) -> None:
        takes = [take for take in day.takes if take.videos]
        self.piles = [Pile(list(take.videos), take.doubt, f"{take.time:%H:%M}" if take.time else "") for take in takes]
        self._strays, self._earlier = list(day.strays), [take.videos for take in takes]
        videos = [*(video for take in takes for video in take.videos), *(s.path for s in day.strays if s.is_usable)]
        self._folder = common_folder(videos)
        for old in self.thumbnails.values():
            old.deleteLater()
        self.thumbnails = {video: self._thumbnail(video) for video in videos}
        self.title.setText(name)
        self._lay_out()
        self.takes.verticalScrollBar().setValue(0)

    def move_video(self, video: Path, target: Pile | None) -> None:
        """Into a take, which may be a new one, or with None out of all."""
        source = next((pile for pile in self.piles if video in pile.videos), None)
        if source is target:
            return
        if target is not None and len(target.videos) >= MOST_VIEWS:
            self.said.emit(f"A take can have {MOST_VIEWS} videos.", False)
            return
        self._strays = [stray for stray in self._strays if stray.path != video]
        if target is None:
            self._strays.insert(0, Stray(video, LEFT_OUT.format(video.name), is_usable=True))
        else:
            target.videos = sorted([*target.videos, video])
            if target not in self.piles:
                self.piles.insert(self.piles.index(source) + 1 if source else len(self.piles), target)
        if source is not None:
            source.videos.remove(video)
        self._settle([pile for pile in (source, target) if pile is not None], [video] * (target is None))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.piles and self._fitting() != self._across:
            self._lay_out()

    def _settle(self, piles: list[Pile], left_out: list[Path]) -> None:
        """The coach has looked at these, so they are in doubt no longer."""
        for pile in piles:
            pile.doubt = ""
        self.piles = [pile for pile in self.piles if pile.videos]
        self.saver.run(self._saving(piles, left_out))
        self._lay_out()

    def _saving(self, piles: list[Pile], left_out: list[Path]) -> "partial[None]":
        earlier, self._earlier = self._earlier, [tuple(pile.videos) for pile in self.piles]
        return partial(confirm_day, self._folder, [tuple(pile.videos) for pile in piles], left_out, earlier)

    def _confirm(self) -> None:
        left_out = [stray.path for stray in self._strays if stray.reason == LEFT_OUT.format(stray.path.name)]
        self.saver.run(self._saving(self.piles, left_out), lambda _: self.confirmed.emit())

    def _thumbnail(self, video: Path) -> Thumbnail:
        in_own_folder = video.parent != self._folder and video.is_relative_to(self._folder)
        caption = f"{video.relative_to(self._folder).parts[0]} / {video.stem}" if in_own_folder else video.stem
        thumbnail = Thumbnail(video, caption, self.pictures)
        thumbnail.dragged.connect(self._drag)
        thumbnail.dropped.connect(self._drop, Qt.ConnectionType.QueuedConnection)
        thumbnail.menu_wanted.connect(self._offer_moves)
        return thumbnail

    def _fitting(self) -> tuple[int, int]:
        """How many cards lie side by side, and how many videos in each."""
        width, step = self.width() - SIDE_PX - 5 * GAP_PX, PICTURE.width() + GAP_PX
        usual = sorted(len(pile.videos) for pile in self.piles)[len(self.piles) // 2] if self.piles else 0
        cards = max(width // (min(max(usual, 2), 4) * step + 2 * MARGIN_PX), 1)
        return cards, max((width // cards - 2 * MARGIN_PX) // step, 1)

    def _lay_out(self) -> None:
        scrolled, self._across = self.takes.verticalScrollBar().value(), self._fitting()
        self.cards = {self._card(number, pile): pile for number, pile in enumerate(self.piles, 1)}
        grid = in_grid(list(self.cards), self._across[0], GAP_PX)
        for place in range(self._across[0]):
            grid.setColumnStretch(place, 1)
        pages = [QWidget(), QWidget()]
        pages[1].setObjectName("page")
        pages[0].setLayout(column(grid, None))
        pages[1].setLayout(column(*self._stray_rows(), None))
        for area, page in zip((self.takes, self._aside), pages, strict=True):
            if (old := area.takeWidget()) is not None:  # Its button may be the one that was just clicked.
                old.setParent(self)
                old.hide()
                old.deleteLater()
            area.setWidget(page)
        self.takes.verticalScrollBar().setValue(scrolled)
        doubtful, videos = sum(bool(pile.doubt) for pile in self.piles), sum(len(pile.videos) for pile in self.piles)
        counts = f"{counted(len(self.piles), 'take')} from {counted(videos, 'video')}"
        self.summary.setText(counts)
        self.doubts.setText(f"{doubtful} to check")
        self.doubts.setVisible(doubtful > 0)
        self.confirm.setEnabled(bool(self.piles))

    def _card(self, number: int, pile: Pile) -> Card:
        is_alone = len(pile.videos) == 1 and any(len(other.videos) > 1 for other in self.piles)
        about = line("muted")
        about.setText("   ".join(filter(None, (pile.time, ALONE * is_alone))))
        videos = in_grid([self.thumbnails[video] for video in pile.videos], self._across[1], GAP_PX)
        layout = column(row(label(f"Take {number}", "strong"), about, None), row(videos, None), margin=MARGIN_PX)
        if pile.doubt:
            doubt = label(pile.doubt, wrap=True)
            restyle(doubt, grade="usable")
            bottom = row(doubt, button("Looks right", partial(self._settle, [pile], [])))
            bottom.setStretchFactor(doubt, 1)
            layout.addLayout(bottom)
        layout.addStretch()
        return Card(layout, is_doubtful=bool(pile.doubt))

    def _show_next_doubt(self) -> None:
        """The first that is not above those in sight, and after the last the first again."""
        bar = self.takes.verticalScrollBar()
        tops = [min(card.y(), bar.maximum()) for card, pile in self.cards.items() if pile.doubt]
        bar.setValue(next((top for top in tops if top > bar.value()), tops[0]))

    def _stray_rows(self) -> list[QWidget]:
        photos = [stray for stray in self._strays if stray.path.suffix.lower() in PHOTO_SUFFIXES]
        photos *= len(photos) > PHOTOS_NAMED
        rows: list[QWidget] = []
        for stray in self._strays:
            if stray not in photos:
                rows += [self.thumbnails[stray.path]] if stray.is_usable else []
                rows.append(label(stray.reason, wrap=True))
        if photos:
            rows.append(label(f"{len(photos)} photos."))
        return rows or [label("Drop a video here to leave it out.", "muted", wrap=True)]

    def _drag(self, thumbnail: Thumbnail, at: QPoint) -> None:
        if self._held.isHidden():
            self._held.setPixmap(thumbnail.grab().copy(0, 0, *(PICTURE * thumbnail.devicePixelRatio()).toTuple()))
            self._held.adjustSize()
            self._held.show()
            self._held.raise_()
            self._scroller.start()
        self._pointer = at
        self._held.move(self.mapFromGlobal(at) - self._held.rect().center())

    def _follow_pointer(self) -> None:
        at, bar = self.takes.mapFromGlobal(self._pointer), self.takes.verticalScrollBar()
        if 0 <= at.x() < self.takes.width():
            bar.setValue(bar.value() + SCROLL_PX * ((at.y() > self.takes.height() - EDGE_PX) - (at.y() < EDGE_PX)))
        self._aim(self._card_at(self._pointer))

    def _drop(self, thumbnail: Thumbnail, at: QPoint) -> None:
        self._scroller.stop()
        self._held.hide()
        self._aim(None)
        if (card := self._card_at(at)) is not None:
            self.move_video(thumbnail.video, None if card is self.left_out else self.cards.get(card) or Pile([]))

    def _card_at(self, at: QPoint) -> Card | None:
        def is_under(widget: QWidget) -> bool:
            return widget.rect().contains(widget.mapFromGlobal(at))

        return next(filter(is_under, self.cards if is_under(self.takes) else (self.new_take, self.left_out)), None)

    def _aim(self, aimed_at: Card | None) -> None:
        for card in (self.new_take, self.left_out, *self.cards):
            card.aim(card is aimed_at)

    def _offer_moves(self, thumbnail: Thumbnail, at: QPoint) -> None:
        menu, move = popup_menu(self), partial(self.move_video, thumbnail.video)
        menu.addAction("Move to a new take", lambda: move(Pile([])))
        menu.addAction("Leave out", lambda: move(None))
        menu.addSeparator()
        for number, pile in enumerate(self.piles, 1):
            if thumbnail.video not in pile.videos:
                menu.addAction(menu_text(f"Move to take {number} ({pile.videos[0].stem})"), partial(move, pile))
        menu.popup(at)


def _centred(text: str) -> QLabel:
    widget = label(text, "muted")
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget
