"""The bar that lines two takes up."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from kinefuse.app.gui.panels.camera_card import Number
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import Choice, Tool, label, line, row
from kinefuse.core.presentation.anchors import Anchor, anchors, counterpart, first_pair


class ComparisonBar(QFrame):
    def __init__(self, desk: Desk, overlay: QAction, stop: QAction) -> None:
        super().__init__()
        self._desk = desk
        self._mine: list[Anchor] = []
        self._theirs: list[Anchor] = []
        self._by_hand = False
        self.title = line("strong")
        self.mine = Choice("This take's moment", {}, self._choose_mine)
        self.theirs = Choice("The other take's moment", {}, lambda _: self._choose())
        self.nudge = Number("Nudge", "Shift the other take. The arrows move it by one frame.", " s", 3, (-3600, 3600))
        self.nudge.valueChanged.connect(self._choose)
        for choice in (self.mine, self.theirs):
            choice.setMinimumContentsLength(16)
        lining_up = (label("Line up", "muted"), self.mine, label("with its", "muted"), self.theirs, self.nudge)
        layout = row(
            6, self.title, 12, *lining_up, None, Tool(overlay, "layers", "Overlay in 3D"), Tool(stop, "close"), margin=4
        )
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.hide()
        desk.opened.connect(self._begin)
        for signal in (desk.redrawn, desk.edited):
            signal.connect(self._refresh)

    def _begin(self) -> None:
        self._mine, self._theirs, self._by_hand = [], [], False
        self.nudge.show_value(0.0)
        self.setVisible(self._desk.other is not None)

    def _refresh(self) -> None:
        document, other = self._desk.document, self._desk.other
        if document is None or other is None:
            return
        grade = other.shown.reconstruction.verdict.grade if other.shown and other.up_to_date else "not analysed yet"
        self.title.setText(f"Compared with {other.caption} ({grade}), dotted")
        self.nudge.setSingleStep(self._desk.playhead.frame_s)
        mine, theirs = (anchors(each.shown, each.corrections.bookmarks) for each in (document, other))
        if (mine, theirs) == (self._mine, self._theirs):
            return
        pair = first_pair(mine, theirs)
        if self._by_hand:
            pair = counterpart(self.mine.value, mine) or pair[0], counterpart(self.theirs.value, theirs) or pair[1]
        self._mine, self._theirs = mine, theirs
        for choice, found, chosen in zip((self.mine, self.theirs), (mine, theirs), pair, strict=True):
            choice.offer({anchor: anchor.label for anchor in found})
            choice.show_value(chosen)
        self._line_up()

    def _choose_mine(self, anchor: Anchor) -> None:
        self.theirs.show_value(counterpart(anchor, self._theirs) or self.theirs.value)
        self._choose()
        self._desk.playhead.seek(anchor.time_s)

    def _choose(self) -> None:
        self._by_hand = True
        self._line_up()

    def _line_up(self) -> None:
        self._desk.line_up(self.mine.value.time_s, self.theirs.value.time_s + self.nudge.value())
