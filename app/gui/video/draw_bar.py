"""The row of drawing tools over the videos. It is there only while the coach draws."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from kinefuse.app.gui.actions import action
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.theme import swatch
from kinefuse.app.gui.video.sketch import NAMES, Sketch
from kinefuse.app.gui.widgets import Tool, row
from kinefuse.core.corrections import Drawing
from kinefuse.core.presentation.drawings import ink, stretch_s
from kinefuse.core.presentation.palette import INKS

STRETCHES = {
    "frame": "On this frame only",
    "selection": "Over the selection",
    "take": "On the whole take",
    "from": "Start it here",
    "until": "End it here",
}
DISTANCE_TIP = "Known distance: two marks on the ground, which set the scale and the start line"


class DrawBar(QWidget):
    def __init__(self, desk: Desk, sketch: Sketch) -> None:
        super().__init__()
        self._sketch = sketch
        tools, colours, self.stretch_menu = QMenu(self), QMenu("Colour", self), QMenu("When it is shown", self)
        self.tools = {
            tool: Tool(
                _checkable(action(tools, name, partial(sketch.take_up, tool))), tool.replace("select", "pointer")
            )
            for tool, name in NAMES.items()
        }
        self.tools["distance"].defaultAction().setToolTip(DISTANCE_TIP)
        self.colours = {name: action(colours, name.capitalize(), partial(sketch.recolour, name)) for name in INKS}
        for name, entry in self.colours.items():
            entry.setIcon(swatch(INKS[name]))
        self.stretches = {
            key: action(self.stretch_menu, text, partial(sketch.show_over, key)) for key, text in STRETCHES.items()
        }
        self.colour, self.stretch = Tool(colours), Tool(self.stretch_menu, "range", "This frame")
        self.delete = Tool(action(tools, "Delete what is selected (Del)", sketch.delete), "bin")
        self.setLayout(row(*self.tools.values(), 8, self.colour, None, self.stretch, self.delete, spacing=1))
        self.stretch_menu.aboutToShow.connect(self._offer_stretches)
        for signal in (sketch.changed, desk.redrawn):
            signal.connect(self._refresh)
        self.hide()

    def _offer_stretches(self) -> None:
        offered = self._sketch.stretches()
        for key, entry in self.stretches.items():
            entry.setEnabled(key in offered)

    def _refresh(self) -> None:
        sketch, selected, overlay = self._sketch, self._sketch.selected, self._sketch.selected_overlay
        self.setVisible(sketch.tool is not None)
        for tool, button in self.tools.items():
            button.defaultAction().setChecked(tool == sketch.tool)
        colour = ink(selected) if isinstance(selected, Drawing) else INKS[sketch.colour or next(iter(INKS))]
        self.colour.defaultAction().setIcon(swatch(colour))
        self.delete.setVisible(selected is not None)
        self.stretch.setVisible(overlay is not None)
        if isinstance(selected, Drawing) and overlay is not None:
            start_s, stop_s = stretch_s(overlay, selected)
            text = f"At {start_s:z.2f} s" if start_s == stop_s else f"{start_s:z.2f} to {stop_s:z.2f} s"
            whole = (start_s, stop_s) == (overlay.time_s[0], overlay.time_s[-1])
            self.stretch.defaultAction().setIconText("Whole take" if whole else text)


def _checkable(entry: QAction) -> QAction:
    entry.setCheckable(True)
    return entry
