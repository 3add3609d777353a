"""The moment that everything shows. Videos, plots, timeline and 3D view observe it, and never call one another."""

from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from kinefuse.core.settings import Span

SPEEDS = (0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
TICK_MS = 16
FEWEST_VISIBLE_FRAMES = 12


class Playhead(QObject):
    moved = Signal()
    changed = Signal()
    """The span, the selection, or how it plays."""
    zoomed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.time_s = 0.0
        self.span: Span = (0.0, 1.0)
        self.kept: Span = self.span
        """The part that is left after trimming, which is what plays."""
        self.visible: Span = self.span
        """The part that the timeline and the plot are zoomed to."""
        self.selection: Span | None = None
        self.speed = 1.0
        self.direction = 0
        self.loop = True
        self.frame_s = 1 / 60
        self._grid_start_s = 0.0
        self._exact_s = self._ticked_s = 0.0
        self._timer = QTimer(self, interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self.direction != 0

    def reset(self) -> None:
        """The next clock starts it at the beginning of what is kept, even if that is the same as now."""
        self.pause()
        self.selection, self.time_s = None, 0.0
        self.visible = self.kept = self.span

    def set_clock(self, span: Span, kept: Span, frame_s: float) -> None:
        """Frames fall every `frame_s` from the start of `kept`."""
        was_whole, kept_changed = self.visible in (self.span, self.kept), kept != self.kept
        self.span, self.kept, self.frame_s, self._grid_start_s = span, kept, frame_s, kept[0]
        self.changed.emit()
        self.show_span(*(kept if was_whole else self.visible))
        self.seek(min(max(self.time_s, kept[0]), kept[1]) if kept_changed else self.time_s)

    def seek(self, time_s: float) -> None:
        self._exact_s, self._ticked_s = time_s, perf_counter()
        self._move(self.snapped(time_s))

    def snapped(self, time_s: float) -> float:
        inside = min(max(time_s, self.span[0]), self.span[1])
        return self._grid_start_s + round((inside - self._grid_start_s) / self.frame_s) * self.frame_s

    def step(self, frames: int) -> None:
        self.pause()
        self.seek(self.time_s + frames * self.frame_s)

    def play(self, direction: int = 1) -> None:
        start, stop = self.selection or self.kept
        remaining = stop - self.time_s if direction > 0 else self.time_s - start
        if remaining < self.frame_s / 2 or not start - self.frame_s <= self.time_s <= stop + self.frame_s:
            self.seek(start if direction > 0 else stop)
        self.direction, self._exact_s, self._ticked_s = direction, self.time_s, perf_counter()
        self._timer.start()
        self.changed.emit()

    def pause(self) -> None:
        if self.playing:
            self.direction = 0
            self._timer.stop()
            self.changed.emit()

    def toggle(self) -> None:
        self.pause() if self.playing else self.play()

    def shuttle(self, direction: int) -> None:
        """J and L: play that way, and faster on each further press."""
        if self.direction == direction:
            self.change_speed(1)
        else:
            self.play(direction)

    def change_speed(self, steps: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)])

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.changed.emit()

    def set_loop(self, loop: bool) -> None:
        self.loop = loop
        self.changed.emit()

    def select(self, selection: Span | None) -> None:
        start, stop = sorted(map(self.snapped, selection or (0.0, 0.0)))
        self.selection = (start, stop) if stop > start else None
        self.changed.emit()

    def mark_in(self) -> None:
        stop = (self.selection or self.span)[1]
        self.select((self.time_s, stop if stop > self.time_s else self.span[1]))

    def mark_out(self) -> None:
        start = (self.selection or self.span)[0]
        self.select((start if start < self.time_s else self.span[0], self.time_s))

    def zoom(self, factor: float, around_s: float) -> None:
        start, stop = self.visible
        factor = min(factor, (stop - start) / (FEWEST_VISIBLE_FRAMES * self.frame_s))
        self.show_span(around_s - (around_s - start) / factor, around_s + (stop - around_s) / factor)

    def show_span(self, start: float, stop: float) -> None:
        length = stop - start
        if length >= self.span[1] - self.span[0]:
            start, stop = self.span
        elif start < self.span[0]:
            start, stop = self.span[0], self.span[0] + length
        elif stop > self.span[1]:
            start, stop = self.span[1] - length, self.span[1]
        if (start, stop) != self.visible:
            self.visible = start, stop
            self.zoomed.emit()

    def _move(self, time_s: float) -> None:
        self.time_s = time_s
        start, stop = self.visible
        if not start - self.frame_s <= time_s <= stop + self.frame_s:
            page_start = time_s - 0.1 * (stop - start)
            self.show_span(page_start, page_start + stop - start)
        self.moved.emit()

    def _tick(self) -> None:
        """Advance by the wall clock, so that a slow computer drops frames and keeps time."""
        now = perf_counter()
        time_s = self._exact_s + (now - self._ticked_s) * self.speed * self.direction
        start, stop = self.selection or self.kept
        if not start <= time_s <= stop and self.loop:
            time_s = start + (time_s - start) % (stop - start)
        elif not start <= time_s <= stop:
            time_s = min(max(time_s, start), stop)
            self.pause()
        self._exact_s, self._ticked_s = time_s, now
        if self.snapped(time_s) != self.time_s:
            self._move(self.snapped(time_s))
