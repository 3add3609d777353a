"""A take's cameras in a grid."""

import math
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.document import TakeDocument
from kinefuse.app.gui.video.screen import UNKNOWN_SIZE_PX
from kinefuse.app.gui.video.sketch import Sketch
from kinefuse.app.gui.video.tile import Tile

GAP_PX = 4
ATHLETE_ASPECT = 0.65


def best_columns(aspects: list[float], width: float, height: float) -> int:
    """The number of columns that shows pictures of these widths per height largest."""

    def area(columns: int) -> float:
        cell_width, cell_height = width / columns, height / math.ceil(len(aspects) / columns)
        filled = len(aspects) / (columns * math.ceil(len(aspects) / columns))
        return filled * sum(aspect * min(cell_height, cell_width / aspect) ** 2 for aspect in aspects)

    return max(range(1, len(aspects) + 1), key=area)


class VideoGrid(QWidget):
    picked = Signal()

    def __init__(self, desk: Desk, sketch: Sketch) -> None:
        super().__init__()
        self.tiles: dict[str, Tile] = {}
        self.enlarged: str | None = None
        self._desk, self._sketch = desk, sketch
        self._document: TakeDocument | None = None
        self.setMinimumSize(140, 120)
        desk.playhead.moved.connect(self._follow_playhead)
        for signal in (desk.redrawn, desk.edited, desk.preferences.changed, desk.playhead.changed):
            signal.connect(self._refresh)

    def show_document(self, document: TakeDocument | None) -> None:
        if document is self._document:
            return
        for tile in self.tiles.values():
            tile.hide()
            tile.deleteLater()
        self._document, self.enlarged = document, None
        names = document.take.sources if document else ()
        self.tiles = {name: Tile(self._desk, document, name, self._sketch, self) for name in names if document}
        for name, tile in self.tiles.items():
            tile.enlarge.connect(partial(self.toggle_enlarged, name))
            tile.picked.connect(self.picked)

    def toggle_enlarged(self, name: str) -> None:
        self.enlarge(None if self.enlarged else name)

    def enlarge(self, name: str | None) -> None:
        self.enlarged = name
        self._refresh()

    def show_whole_pictures(self, whole: bool) -> None:
        for tile in self.tiles.values():
            tile.whole_picture = whole
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _follow_playhead(self) -> None:
        for tile in self.tiles.values():
            tile.follow_playhead()

    def _refresh(self) -> None:
        self._arrange()
        for tile in self.tiles.values():
            tile.refresh()

    def _arrange(self) -> None:
        shown = [tile for name, tile in self.tiles.items() if self.enlarged in (None, name)]
        for tile in self.tiles.values():
            tile.setVisible(tile in shown)
        if not shown:
            return
        width, height = self.width() + GAP_PX, self.height() + GAP_PX
        columns = best_columns([self._aspect(tile) for tile in shown], width, height)
        rows = math.ceil(len(shown) / columns)
        for index, tile in enumerate(shown):
            row, column = divmod(index, columns)
            across = min(columns, len(shown) - row * columns)
            left, top = column * width // across, row * height // rows
            right, bottom = (column + 1) * width // across, (row + 1) * height // rows
            tile.setGeometry(left, top, right - left - GAP_PX, bottom - top - GAP_PX)

    def _aspect(self, tile: Tile) -> float:
        width, height = tile.overlay.size_px if tile.overlay else UNKNOWN_SIZE_PX
        following = self._desk.options.follow and not tile.whole_picture and self._desk.shown is not None
        return min(width / height, 1.0 if width > height else ATHLETE_ASPECT) if following else width / height
