"""One camera's settings: use it or not, turn it, and put its start and its rate right."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFrame

from kinefuse.app.gui.state.document import TakeDocument
from kinefuse.app.gui.widgets import Tool, column, label, named, restyle, row
from kinefuse.core.common.limits import OFFSET_RANGE_S, RATE_RANGE_HZ
from kinefuse.core.corrections import turned_pick


class Number(QDoubleSpinBox):
    def __init__(self, name: str, hint: str, suffix: str, decimals: int, limits: tuple[float, float]) -> None:
        super().__init__(suffix=suffix, decimals=decimals)
        self.setAccessibleName(name)
        self.setToolTip(hint)
        self.setKeyboardTracking(False)
        self.setRange(*limits)
        self.setMinimumWidth(60)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: float) -> None:
        if round(value, self.decimals()) != self.value():
            self.blockSignals(True)
            self.setValue(value)
            self.blockSignals(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class CameraCard(QFrame):
    def __init__(self, document: TakeDocument, name: str) -> None:
        super().__init__()
        self._document, self._name = document, name
        self.used = named(QCheckBox(), f"Use {name}")
        self.used.setToolTip("Use this view")
        self.used.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.used.clicked.connect(lambda used: document.use_view(name, used))
        turn, reset = (
            QAction("Turn a quarter clockwise", self),
            QAction("Find the start and the rate automatically", self),
        )
        turn.triggered.connect(self._turn)
        reset.triggered.connect(lambda: document.set_view("Timing", name, offset_s=None, capture_fps=None))
        self.turn, self.reset = Tool(turn, "rotate"), Tool(reset, text="Reset")
        hint = "When this camera started, after the first one. The arrows move it by one frame."
        self.offset = Number(f"Start of {name}", hint, " s", 3, OFFSET_RANGE_S)
        self.offset.valueChanged.connect(
            lambda value: document.set_view(f"Start of {name}", name, typing=True, offset_s=value)
        )
        hint = "The rate at which it was filmed. Correct it if the file is in slow motion."
        self.rate = Number(f"Rate of {name}", hint, " fps", 2, RATE_RANGE_HZ)
        self.rate.valueChanged.connect(
            lambda value: document.set_view(f"Rate of {name}", name, typing=True, capture_fps=value)
        )
        self.note = label(role="muted", wrap=True)
        top = row(self.used, label(name, "strong"), None, self.reset, self.turn, spacing=2)
        timing = row(label("Starts", "muted"), self.offset, label("at", "muted"), self.rate)
        timing.setStretchFactor(self.offset, 1)
        timing.setStretchFactor(self.rate, 1)
        self.setProperty("role", "card")
        self.setLayout(column(top, timing, self.note, margin=6, spacing=2))
        self.turn.setVisible(document.take.is_video)

    def refresh(self) -> None:
        document, name = self._document, self._name
        chosen, track = document.settings.view(name), document.tracks.get(name)
        in_use = [other for other in document.take.sources if not document.why_unused(other)]
        self.used.setChecked(not chosen.excluded)
        others_included = any(
            not document.settings.view(other).excluded for other in document.take.sources if other != name
        )
        self.used.setEnabled(chosen.excluded or others_included)
        self.reset.setVisible(chosen.offset_s is not None or chosen.capture_fps is not None)
        self.offset.setEnabled(track is not None and not chosen.excluded and [name] != in_use[:1])
        self.rate.setEnabled(track is not None and not chosen.excluded)
        if track is not None:
            self.offset.show_value(track.start_s)
            self.offset.setSingleStep(1 / track.rate_hz)
            self.rate.show_value(chosen.capture_fps or track.rate_hz)
        unused = "" if chosen.excluded else document.why_unused(name)
        self.note.setText(unused)
        self.note.setVisible(bool(unused))
        restyle(self.note, grade="poor")

    def _turn(self) -> None:
        track, chosen = self._document.tracks.get(self._name), self._document.settings.view(self._name)
        pick = turned_pick(chosen.pick, track.size_px) if chosen.pick and track else None
        self._document.set_view("Turn a view", self._name, quarter_turns=(chosen.quarter_turns + 1) % 4, pick=pick)
