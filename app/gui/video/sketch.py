"""What the coach is drawing: the tool in hand, the selection, and the edits that follow from them."""

import re
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kinefuse.app.gui.state.desk import Desk
from kinefuse.core.common.parsing import parse_number
from kinefuse.core.corrections import Corrections, Drawing
from kinefuse.core.errors import KinefuseError
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.settings import GroundMark, MarkedDistance

Item = Drawing | MarkedDistance

NAMES = {
    "select": "Select and move",
    "line": "Line",
    "arrow": "Arrow",
    "circle": "Circle",
    "freehand": "Free drawing",
    "text": "Text",
    "angle": "Angle",
    "trail": "Trail of a joint",
    "stopwatch": "Stopwatch",
    "distance": "Known distance",
}
"""Of the tools, and of what they make."""
_LASTING = ("trail", "stopwatch")
"""These make no sense on one frame."""
DISTANCE_RANGE_M = (0.5, 200.0)
"""From a step to half a lap."""
_METRES_IN = {"": 1.0, "m": 1.0, "cm": 0.01, "yd": 0.9144, "ft": 0.3048}


def parse_distance(text: str) -> float:
    """Metres, from 10, 9,14 m, 120 cm, 10 yd or 30 ft."""
    match, (low, high) = re.fullmatch(r"(\d+(?:[.,]\d+)?)\s*(|m|cm|yd|ft)", text.strip().lower()), DISTANCE_RANGE_M
    if match is None or not low <= (metres := parse_number(match[1]) * _METRES_IN[match[2]]) <= high:
        raise KinefuseError(f"Type {low:g} to {high:g} metres, as in 10 or 10 yd")
    return round(metres, 4)


def kind_of(item: Item) -> str:
    return item.kind if isinstance(item, Drawing) else "distance"


def replaced(corrections: Corrections, old: Item | None, new: Item | None) -> Corrections:
    if isinstance(old, MarkedDistance) or isinstance(new, MarkedDistance):
        return replace(corrections, distance=new if isinstance(new, MarkedDistance) else None)
    return corrections.with_drawing(old, new)


class Sketch(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.tool: str | None = None
        """A key of NAMES. None while the tools are put away."""
        self.colour = ""
        self.selected: Item | None = None
        self.clicks: tuple[GroundMark, ...] = ()
        """The points so far of what is being drawn."""
        desk.opened.connect(lambda: self.take_up(None))
        desk.edited.connect(self._forget_what_is_gone)

    def take_up(self, tool: str | None, selected: Item | None = None) -> None:
        if tool not in (None, "select"):
            self._desk.playhead.pause()
        self.tool, self.selected, self.clicks = tool, selected, ()
        self.changed.emit()

    def select(self, item: Item | None) -> None:
        self.take_up("select", item)

    def click(self, mark: GroundMark) -> None:
        self.clicks = (*self.clicks, mark)
        self.changed.emit()

    def let_go(self) -> None:
        """Give up what is half drawn, or else put the tools away."""
        self.take_up(self.tool if self.clicks else None)

    def frames_for(self, kind: str, overlay: ViewOverlay, row: int) -> tuple[int, int]:
        """Where something new is shown: over the selection if it is drawn inside that, else on its frame."""
        selected, last = self._selected_rows(overlay), len(overlay.time_s) - 1
        if selected and selected[0] <= row <= selected[1]:
            return selected
        return (0 if kind == "trail" else row, last) if kind in _LASTING else (row, row)

    def add(self, item: Item) -> None:
        """It is then selected, to be adjusted. Free drawing goes on instead, since it takes several strokes."""
        self._edit(f"Add {NAMES[kind_of(item)].lower()}", None, item)
        self.take_up("freehand") if self.tool == "freehand" else self.select(item)

    def change(self, verb: str, new: Item | None) -> None:
        """Put this in the selected one's place."""
        if (old := self.selected) is not None:
            self._edit(f"{verb} {NAMES[kind_of(old)].lower()}", old, new)
            self.select(new)

    def delete(self) -> None:
        self.change("Delete", None)

    def recolour(self, colour: str) -> None:
        self.colour = colour
        if isinstance(self.selected, Drawing):
            self.change("Recolour", replace(self.selected, colour=colour))
        self.changed.emit()

    def stretches(self) -> dict[str, tuple[int, int]]:
        """The first and last frames that the selected drawing can be given now."""
        drawing, overlay = self.selected, self.selected_overlay
        if not isinstance(drawing, Drawing) or overlay is None:
            return {}
        row, end = overlay.row_at(self._desk.playhead.time_s), len(overlay.time_s) - 1
        offers = {"selection": self._selected_rows(overlay), "take": (0, end)}
        if row is not None:
            offers["frame"] = None if drawing.kind in _LASTING else (row, row)
            offers["from"] = row, drawing.last_frame if drawing.last_frame > row else end
            offers["until"] = drawing.first_frame if drawing.first_frame < row else 0, row
        return {key: rows for key, rows in offers.items() if rows}

    def show_over(self, stretch: str) -> None:
        if isinstance(self.selected, Drawing) and (rows := self.stretches().get(stretch)):
            self.change("Retime", replace(self.selected, first_frame=rows[0], last_frame=rows[1]))

    @property
    def selected_overlay(self) -> ViewOverlay | None:
        document = self._desk.document
        return document.tracks.get(self.selected.view) if document and isinstance(self.selected, Drawing) else None

    def _selected_rows(self, overlay: ViewOverlay) -> tuple[int, int] | None:
        selection = self._desk.playhead.selection
        return overlay.rows_between(*selection) if selection else None

    def _edit(self, name: str, old: Item | None, new: Item | None) -> None:
        if (document := self._desk.document) is not None:
            document.correct(name, replaced(document.corrections, old, new))

    def _forget_what_is_gone(self) -> None:
        made = self._desk.document.corrections if self._desk.document else Corrections()
        if self.selected is not None and self.selected not in (made.distance, *made.drawings):
            self.take_up(self.tool)
