"""The kinogram, with the coach's choice of step and camera. Its pictures are made off the window's thread."""

from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import Choice, clear, column, label, row
from kinefuse.core.common.progress import Reporter
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.sequences import like_sequences, sequences
from kinefuse.core.sports.result import Moment, Sequence

SMALL_PX, LARGE_PX = 110, 260
SMALL_ACROSS, LARGE_ACROSS = 3, 5


class Frame(QAbstractButton):
    """A square picture over its name."""

    def __init__(self, moment: Moment, side_px: int) -> None:
        super().__init__()
        self.picture = QImage()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(side_px)
        self.setText(moment.label or f"{moment.time_s:z.2f} s")
        self.setToolTip("Go there")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(self.width() + self.fontMetrics().height() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        square, colours = QRect(0, 0, self.width(), self.width()), theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(square, QColor(colours.raised))
            painter.drawImage(square, self.picture)
            painter.setPen(QColor(colours.accent_text if self.hasFocus() else colours.text))
            words = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, words)


class Kinogram(QWidget):
    """A `large` one has the coach's drawings, and a second row: the other foot, or the compared run."""

    def __init__(self, desk: Desk, background: Background, large: bool) -> None:
        super().__init__()
        self._desk, self._background, self._large = desk, background, large
        self._cancel, self._made_from = Event(), tuple[object, ...]()
        self._held: list[tuple[Excerpt, Sequence]] = []
        self.step = Choice("Step", {}, lambda number: self._set("Choose the kinogram's step", kinogram_step=number))
        self.camera = Choice("Camera", {}, lambda name: self._set("Choose the kinogram's camera", kinogram_view=name))
        self._strips = column()
        self.setLayout(column(row(self.step, self.camera), self._strips))

    def show_runs(self, excerpt: Excerpt, theirs: Excerpt | None) -> None:
        analysis, rows = excerpt.analysis, [(excerpt, each) for each in sequences(excerpt)[: 1 + self._large]]
        if theirs is not None and self._large:
            own, other = like_sequences(excerpt, theirs)
            rows = [(excerpt, each) for each in own]
            rows += [(theirs, replace(each, title=f"Other run: {each.title}")) for each in other]
        settings, kinograms = analysis.settings, excerpt.performance.kinograms
        typical = f"A typical {'turn' if excerpt.performance.sport == 'ski' else 'step'}"
        self.step.offer({None: typical} | {each.number: each.title for each in kinograms})
        names = [view.name for view in analysis.reconstruction.views]
        self.camera.offer({None: "The best camera"} | {name: name for name in names})
        for choice, value in ((self.step, settings.kinogram_step), (self.camera, settings.kinogram_view)):
            choice.show_value(value)
            choice.setCurrentIndex(max(choice.currentIndex(), 0))
        self.step.setVisible(bool(kinograms))
        self.camera.setVisible(len(names) > 1 and analysis.take.is_video)
        made_from = (
            [(id(run.motion), each) for run, each in rows],
            settings.kinogram_view,
            self._large and analysis.corrections,
        )
        if made_from != self._made_from:
            self._made_from, self._held = made_from, rows  # So that no other result gets their ids.
            self._cancel.set()
            self._cancel = Event()
            self.destroyed.connect(partial(_stop, self._cancel))
            clear(self._strips)
            for run, sequence in rows:
                shift_s = 0.0 if run is excerpt else self._desk.shift_s
                self._strips.addWidget(self._strip(run, sequence, shift_s, self._cancel))

    def _set(self, name: str, **change: int | str | None) -> None:
        if self._desk.document is not None:
            self._desk.document.set(name, typing=False, **change)

    def _strip(self, excerpt: Excerpt, sequence: Sequence, shift_s: float, cancel: Event) -> QWidget:
        side_px, across = (LARGE_PX, LARGE_ACROSS) if self._large else (SMALL_PX, SMALL_ACROSS)
        caption, grid, frames = label(sequence.title, "muted", wrap=True), QGridLayout(), []
        for index in range(across):
            grid.setColumnStretch(index, 1)
        for index, moment in enumerate(sequence.moments):
            frames.append(frame := Frame(moment, side_px))
            frame.clicked.connect(partial(self._go_to, moment.time_s - shift_s))
            grid.addWidget(frame, *divmod(index, across))

        def show(source: str, pictures: list[QImage]) -> None:
            if not cancel.is_set():
                caption.setText(f"{sequence.title}, {source}")
                for frame, picture in zip(frames, pictures, strict=False):
                    frame.picture = picture
                    frame.update()

        job = partial(_pictures, excerpt, sequence, side_px, self.devicePixelRatioF(), self._large, cancel)
        self._background.run(job, lambda made: show(*made), lambda message: show(message, []))
        strip = QWidget()
        strip.setLayout(column(caption, grid, spacing=4))
        return strip

    def _go_to(self, time_s: float, *_: object) -> None:
        self._desk.playhead.pause()
        self._desk.playhead.seek(time_s)


def _stop(cancel: Event, *_: object) -> None:
    cancel.set()


def _pictures(
    excerpt: Excerpt, sequence: Sequence, side_px: int, ratio: float, drawn_on: bool, cancel: Event
) -> tuple[str, list[QImage]]:
    from kinefuse.core.export.document import typesetting_apart
    from kinefuse.core.export.stills import stills

    reporter, side = Reporter(cancel=cancel), round(side_px * ratio)
    reporter.check()
    with typesetting_apart():
        times_s = [moment.time_s for moment in sequence.moments]
        source, images = stills(excerpt, times_s, (side, side), reporter, ratio, bare=not drawn_on)
    return f"from {source}", [QImage(x.data, side, side, 3 * side, QImage.Format.Format_RGB888).copy() for x in images]
