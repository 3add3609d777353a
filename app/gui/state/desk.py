"""What the workbench's parts observe: the open take, the one it is compared with, and the playhead."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kinefuse.app.gui.state.analyser import Analyser
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.document import Loaded, TakeDocument
from kinefuse.app.gui.state.playhead import Playhead
from kinefuse.app.gui.state.preferences import Options, Preferences
from kinefuse.app.gui.state.runs import TakeRuns
from kinefuse.core.analysis.result import Analysis
from kinefuse.core.biomechanics.catalogue import ANGLES
from kinefuse.core.corrections import Bookmark
from kinefuse.core.presentation.companions import Companion
from kinefuse.core.presentation.curves import Chart
from kinefuse.core.presentation.drawings import stretch_s
from kinefuse.core.presentation.events import expected_events
from kinefuse.core.presentation.staging import ComparedTake
from kinefuse.core.presentation.view_overlay import take_clock
from kinefuse.core.sports.result import Event


class Desk(QObject):
    opened = Signal()
    """Another take, or another one to compare with."""
    edited = Signal()
    redrawn = Signal()
    said = Signal(str, bool)
    files_changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.playhead = Playhead(self)
        self.analyser, self.background = Analyser(self), Background(self)
        self.document: TakeDocument | None = None
        self.other: TakeDocument | None = None
        self.runs = TakeRuns(self.analyser, self)
        self.runs.changed.connect(self.redrawn)
        self.runs.loaded.connect(self._open_run)
        self.runs.said.connect(self.said)
        self.anchor_s = self.shift_s = 0.0
        """The moment of this take on which the two are lined up, and how much later it is in the other."""

    @property
    def options(self) -> Options:
        return self.preferences.options

    @property
    def shown(self) -> Analysis | None:
        return self.document.shown if self.document else None

    @property
    def events(self) -> tuple[Event, ...]:
        return expected_events(self.shown, self.document.corrections) if self.document and self.shown else ()

    @property
    def bookmarks(self) -> list[Bookmark]:
        return sorted(self.document.corrections.bookmarks, key=lambda mark: mark.time_s) if self.document else []

    @property
    def drawn_stretches(self) -> list[tuple[float, float]]:
        """When each drawing is shown. For one that stays to the video's end, only when it appears, if later."""
        tracks, drawings = (self.document.tracks, self.document.corrections.drawings) if self.document else ({}, ())
        stretches = []
        for drawing in (each for each in drawings if each.view in tracks):
            start_s, stop_s = stretch_s(tracks[drawing.view], drawing)
            stays = stop_s == tracks[drawing.view].time_s[-1]
            stretches += [(start_s, start_s if stays else stop_s)] if drawing.first_frame or not stays else []
        return stretches

    @property
    def companions(self) -> list[Companion]:
        """The analysed runs of the other athletes who ran with this one. A comparison shows its two alone."""
        return self.runs.companions if self.other is None else []

    @property
    def rival(self) -> ComparedTake | None:
        return ComparedTake(self.other.shown, self.shift_s, self.anchor_s) if self.other and self.other.shown else None

    @property
    def chart(self) -> Chart | None:
        """The one that is chosen, or the usual one where this take does not have it."""
        charts = self.document.charts if self.document else {}
        keys = getattr(self.options, self._chart_option), "inclination", "knee_flexion", *charts
        return next((charts[key] for key in keys if key in charts), None)

    @property
    def _chart_option(self) -> str:
        return "ski_angle" if self.shown and self.shown.performance.sport == "ski" else "angle"

    def choose_chart(self, key: str) -> None:
        self.preferences.set(**{self._chart_option: key})

    def drawn_chart(self, document: TakeDocument) -> Chart | None:
        """The angle to draw on this take's athlete."""
        key = self.chart.quantity.key if self.chart else ""
        return document.charts.get(key) if self.options.arcs and key in ANGLES else None

    def open(self, loaded: Loaded | None) -> None:
        for document in (self.document, self.other):
            if document is not None:
                document.close()
        self.other, self.document = None, self._make(loaded) if loaded else None
        self.playhead.reset()
        if self.document is not None:
            self.document.edited.connect(self.edited)
            self.document.files_changed.connect(self.files_changed)
        self._announce(self.document, loaded)
        self.runs.follow(self.document)

    def compare(self, loaded: Loaded | None) -> None:
        if self.other is not None:
            self.other.close()
        self.other = self._make(loaded) if loaded else None
        self.anchor_s = self.shift_s = 0.0
        self._announce(self.other, loaded)

    def line_up(self, anchor_s: float, other_s: float) -> None:
        self.anchor_s, self.shift_s = anchor_s, other_s - anchor_s
        self.redrawn.emit()

    def jump(self, direction: int) -> None:
        """To the next event, bookmark or drawing that way."""
        playhead = self.playhead
        times_s = [e.time_s for e in self.events] + [b.time_s for b in self.bookmarks]
        marks = map(playhead.snapped, times_s + [start_s for start_s, _ in self.drawn_stretches])
        ahead = [time_s for time_s in marks if (time_s - playhead.time_s) * direction > playhead.frame_s / 2]
        playhead.pause()
        if ahead:
            playhead.seek(min(ahead) if direction > 0 else max(ahead))

    def add_bookmark(self) -> Bookmark:
        """Or find the one that is already here."""
        now_s = self.playhead.time_s
        mark = next((mark for mark in self.bookmarks if abs(mark.time_s - now_s) < self.playhead.frame_s / 2), None)
        if mark is None:
            self.replace_bookmark("Add bookmark", None, mark := Bookmark(now_s))
        return mark

    def replace_bookmark(self, name: str, old: Bookmark | None, new: Bookmark | None, *, typing: bool = False) -> None:
        if self.document is not None:
            kept = [new if mark == old else mark for mark in self.document.corrections.bookmarks]
            marks = tuple(mark for mark in (*kept, None if old else new) if mark is not None)
            self.document.correct(name, replace(self.document.corrections, bookmarks=marks), typing=typing)

    def move_event(self, event: Event, time_s: float) -> None:
        if self.document is not None:
            self.document.correct(f"Move {event.label.lower()}", self.document.corrections.with_event_at(event, time_s))

    def pull_event(self) -> None:
        """Move the nearest event to the playhead."""
        if self.events:
            now_s = self.playhead.time_s
            self.move_event(min(self.events, key=lambda event: abs(event.time_s - now_s)), now_s)

    def close(self) -> None:
        self.open(None)
        self.runs.background.close()
        self.analyser.close()
        self.background.close()

    def _open_run(self, loaded: Loaded) -> None:
        """At the same moment where it has that one, as another runner of the heat does."""
        time_s = self.playhead.time_s
        self.open(loaded)
        start_s, stop_s = self.playhead.kept
        self.playhead.seek(time_s if start_s <= time_s <= stop_s else start_s)

    def _make(self, loaded: Loaded) -> TakeDocument:
        document = TakeDocument(loaded, self.analyser, self)
        document.redrawn.connect(self._redraw)
        document.said.connect(self.said)
        return document

    def _announce(self, document: TakeDocument | None, loaded: Loaded | None) -> None:
        self.opened.emit()
        self._redraw()
        self.edited.emit()
        if document is not None and loaded is not None:
            notices = list(loaded.saved.notices)
            if changed := document.changed_views:
                notices.append(
                    f"The files have changed since the last analysis ({', '.join(changed)}), so it is redone."
                )
            if notices:
                self.said.emit(" ".join(notices), False)
            document.analyse()

    def _redraw(self) -> None:
        if self.document is not None:
            self.playhead.set_clock(*take_clock(self.document.tracks.values(), self.shown))
        self.redrawn.emit()
