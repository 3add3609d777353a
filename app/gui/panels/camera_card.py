"""One camera's settings: use it or not, turn it, and put its start, its rate and its slow motion right."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFrame, QMenu, QWidget

from kinefuse.app.gui.state.document import TakeDocument
from kinefuse.app.gui.widgets import Tool, column, label, named, restyle, row
from kinefuse.core.common.limits import FACTOR_RANGE, LONGEST_S, OFFSET_RANGE_S, RATE_RANGE_HZ
from kinefuse.core.common.time_map import main_stretch
from kinefuse.core.corrections import turned_pick
from kinefuse.core.settings import SlowMotion

FIRST_GUESS = 0.1, 0.9, 4
"""Of a slow stretch: the shares of the file at which it starts and stops, and its factor."""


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


class SlowMotionRow(QWidget):
    def __init__(self, document: TakeDocument, name: str) -> None:
        super().__init__()
        self._document, self._name = document, name
        hint = "The seconds of the file, as a video player shows them, between which it plays slowly."
        self.start = Number(f"Start of the slow motion in {name}", hint, " s", 2, (0, LONGEST_S))
        self.stop = Number(f"End of the slow motion in {name}", hint, " s", 2, (0, LONGEST_S))
        hint = "How many times slower than the rest: usually 4 for 120 frames a second, and 8 for 240."
        self.factor = Number(f"Slowness of {name}", hint, "×", 1, FACTOR_RANGE)
        for number in (self.start, self.stop, self.factor):
            number.valueChanged.connect(self._set)
        heading = label("Slow motion: start, end, times slower", "muted")
        self.setLayout(column(heading, row(self.start, self.stop, self.factor), spacing=2))

    def show_stretch(self, stretch: SlowMotion | None) -> None:
        self.setVisible(stretch is not None)
        if stretch is not None:
            self.start.show_value(stretch.start_s)
            self.stop.show_value(stretch.stop_s)
            self.factor.show_value(stretch.factor)

    def _set(self) -> None:
        start_s, stop_s = sorted((self.start.value(), self.stop.value()))
        stretch = SlowMotion(start_s, stop_s, self.factor.value())
        self._document.set_view(f"Slow motion of {self._name}", self._name, typing=True, slow_motion=(stretch,))


class CameraCard(QFrame):
    def __init__(self, document: TakeDocument, name: str) -> None:
        super().__init__()
        self._document, self._name = document, name
        self.used = named(QCheckBox(), f"Use {name}")
        self.used.setToolTip("Use this view")
        self.used.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.used.clicked.connect(lambda used: document.use_view(name, used))
        reset, menu = QAction("Find the timing automatically", self), QMenu("The picture and its pace", self)
        reset.triggered.connect(
            lambda: document.set_view("Timing", name, offset_s=None, capture_fps=None, slow_motion=None)
        )
        turn = QAction("Turn a quarter clockwise", self)
        turn.triggered.connect(self._turn)
        self.slowed, self.mirrored = (
            menu.addAction("Slow motion in part of it"),
            menu.addAction("Mirror image (selfie)"),
        )
        for action in (self.slowed, self.mirrored):
            action.setCheckable(True)
        self.slowed.triggered.connect(self._set_slowed)
        self.mirrored.triggered.connect(lambda mirrored: document.set_view("Mirror a view", name, mirrored=mirrored))
        self.turn, self.reset, self.slow_motion = (
            Tool(turn, "rotate"),
            Tool(reset, text="Reset"),
            SlowMotionRow(document, name),
        )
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
        top = row(self.used, label(name, "strong"), None, self.reset, self.turn, Tool(menu, "down"), spacing=2)
        timing = row(label("Starts", "muted"), self.offset, label("at", "muted"), self.rate)
        timing.setStretchFactor(self.offset, 1)
        timing.setStretchFactor(self.rate, 1)
        self.setProperty("role", "card")
        self.setLayout(column(top, timing, self.slow_motion, self.note, margin=6, spacing=2))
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
        self.reset.setVisible((chosen.offset_s, chosen.capture_fps, chosen.slow_motion) != (None, None, None))
        fit = track.fit if track else None
        stretch = main_stretch(fit.slow_motion if fit and chosen.slow_motion is None else chosen.slow_motion or ())
        self.slow_motion.show_stretch(stretch)
        self.slowed.setChecked(stretch is not None)
        self.slowed.setEnabled(track is not None)
        self.mirrored.setChecked(bool(chosen.mirrored))
        self.offset.setEnabled(track is not None and not chosen.excluded and [name] != in_use[:1])
        self.rate.setEnabled(track is not None and not chosen.excluded)
        if track is not None:
            self.offset.show_value(track.start_s)
            self.offset.setSingleStep(1 / track.rate_hz)
            self.rate.show_value(chosen.capture_fps or (1 / fit.frame_interval_s if fit and stretch else track.rate_hz))
        unused = "" if chosen.excluded else document.why_unused(name)
        self.note.setText(unused)
        self.note.setVisible(bool(unused))
        restyle(self.note, grade="poor")

    def _set_slowed(self, slowed: bool) -> None:
        start, stop, factor = FIRST_GUESS
        length_s = float(self._document.tracks[self._name].file_time_s[-1])
        stretch = SlowMotion(round(start * length_s, 1), round(stop * length_s, 1), factor)
        self._document.set_view("Slow motion", self._name, slow_motion=(stretch,) if slowed else ())

    def _turn(self) -> None:
        track, chosen = self._document.tracks.get(self._name), self._document.settings.view(self._name)
        pick = turned_pick(chosen.pick, track.size_px) if chosen.pick and track else None
        self._document.set_view("Turn a view", self._name, quarter_turns=(chosen.quarter_turns + 1) % 4, pick=pick)
