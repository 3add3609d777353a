"""Everything that can be done with an open take, as menus with keys. The buttons share these entries."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from kinefuse.app.gui.actions import action, one_of, switch
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import menu_text
from kinefuse.core.presentation.events import events_at
from kinefuse.core.sports import SPORTS
from kinefuse.core.sports.result import Event

VIEWS = {"angled": "Angled", "front": "Front", "side": "Side", "top": "Top"}
PER_VIEW: dict[object, str] = {
    "off": "The combined figure alone",
    "over": "Each camera's own skeleton over it",
    "beside": "Each camera's own skeleton beside it",
}
PAGES = ("Angles", "Results", "Setup", "Quality", "Notes")
EVENT_KEYS = {"gate": "G", "time_zero": "Z"}


def _adding(kind: str, side: str) -> str:
    return "Set time zero here" if kind == "time_zero" else f"Add a {Event(kind, side, 0, 0).label.lower()} here"


@dataclass(frozen=True)
class PageActions:
    """What the entries ask of the page that shows the take."""

    export: Callable[[], None]
    leave: Callable[[], None]
    show_people: Callable[[], None]
    add_bookmark: Callable[[], None]
    trim_to_selection: Callable[[], None]
    let_go: Callable[[], None]
    draw: Callable[[], None]
    delete: Callable[[], None]
    look_from: Callable[[str], None]
    offer_cameras: Callable[[QMenu], None]
    show_page: Callable[[str], None]


class Commands(QObject):
    def __init__(self, desk: Desk, bench: PageActions, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk, self._page = desk, parent
        self.menus = [QMenu(title, parent) for title in ("&Take", "&Edit", "&Play", "&View")]
        for fill, menu in zip((self._take, self._edit, self._play, self._view), self.menus, strict=True):
            fill(menu, bench)
        for signal in (desk.edited, desk.redrawn, desk.playhead.changed):
            signal.connect(self._refresh)

    def remove_event(self) -> None:
        """The one at the playhead."""
        document, event = self._desk.document, self._event_here()
        if document is not None and event is not None:
            document.correct(f"Delete {event.label.lower()}", document.corrections.without_event(event))

    def _event_here(self) -> Event | None:
        playhead = self._desk.playhead
        near = events_at(self._desk.events, playhead.time_s, playhead.frame_s)
        return near[0] if near else None

    def _add_event(self, kind: str, side: str) -> None:
        """A run has one time zero, so a second moves the first."""
        document, playhead = self._desk.document, self._desk.playhead
        near = (
            self._desk.events
            if kind == "time_zero"
            else events_at(self._desk.events, playhead.time_s, playhead.frame_s)
        )
        if alike := [event for event in near if (event.type, event.side) == (kind, side)]:
            self._desk.move_event(alike[0], playhead.time_s)
        elif document is not None:
            name = f"Add {Event(kind, side, 0, 0).label.lower()}"
            document.correct(name, document.corrections.with_new_event(kind, side, playhead.time_s))

    def _take(self, menu: QMenu, bench: PageActions) -> None:
        desk = self._desk
        self.export = action(menu, "&Export…", bench.export, "Ctrl+E")
        self.compare = menu.addMenu("&Compare with")
        self.stop_comparing = action(menu, "&Stop comparing", lambda: desk.compare(None))
        menu.addSeparator()
        self.choose_athlete = action(menu, "Show &who is followed", bench.show_people, "W")
        self.choose_athlete.setCheckable(True)
        self.afresh = action(menu, "&Analyse afresh", lambda: desk.document.analyse_afresh() if desk.document else None)
        menu.addSeparator()
        self.leave = action(menu, "C&lose the take", bench.leave, "Ctrl+W")

    def _edit(self, menu: QMenu, bench: PageActions) -> None:
        desk, playhead, page = self._desk, self._desk.playhead, self._page
        self.undo = action(
            menu, "Undo", lambda: desk.document.undo() if desk.document else None, QKeySequence.StandardKey.Undo
        )
        self.redo = action(
            menu, "Redo", lambda: desk.document.redo() if desk.document else None, ("Ctrl+Shift+Z", "Ctrl+Y")
        )
        menu.addSeparator()
        self.draw = action(menu, "&Draw on the video", bench.draw, "P")
        self.draw.setCheckable(True)
        self.bookmark = action(menu, "Add a &bookmark", bench.add_bookmark, "B")
        self.events = menu.addMenu("&Event")
        self.new_events = {
            kind: action(self.events, _adding(*kind), partial(self._add_event, *kind), EVENT_KEYS.get(kind[0], ()))
            for kind in dict.fromkeys(kind for sport in SPORTS.values() for kind in sport.event_kinds)
        }
        self.events.addSeparator()
        self.move_event = action(self.events, "&Move the nearest event here", desk.pull_event, "M")
        self.delete_event = action(self.events, "&Delete the event here\tDel", self.remove_event)
        self.events.aboutToShow.connect(lambda: self.delete_event.setEnabled(self._event_here() is not None))
        delete = QAction(self)
        delete.setShortcuts([QKeySequence("Del"), QKeySequence("Backspace")])
        delete.triggered.connect(lambda: bench.delete())
        page.addAction(delete)
        for entry in (*self.new_events.values(), delete):
            entry.setAutoRepeat(False)  # A key that is held while playing must not mark a gate in every frame.
        menu.addSeparator()
        self.selection = menu.addMenu("&Selection")
        action(self.selection, "&Start it here", playhead.mark_in, "I")
        action(self.selection, "&End it here", playhead.mark_out, "O")
        self.trim = action(self.selection, "&Trim the take to it", bench.trim_to_selection, "Ctrl+T")
        action(self.selection, "&Clear it", bench.let_go, "Esc")

    def _play(self, menu: QMenu, bench: PageActions) -> None:
        desk, playhead = self._desk, self._desk.playhead
        self.play = action(menu, "&Play or pause", playhead.toggle, "Space")
        action(menu, "Play backwards, then faster", partial(playhead.shuttle, -1), "J")
        action(menu, "Pause", playhead.pause, "K")
        action(menu, "Play forwards, then faster", partial(playhead.shuttle, 1), "L")
        action(menu, "Slower", partial(playhead.change_speed, -1), "[")
        action(menu, "Faster", partial(playhead.change_speed, 1), "]")
        self.loop = action(menu, "&Loop", lambda: playhead.set_loop(not playhead.loop), "R")
        self.loop.setCheckable(True)
        menu.addSeparator()
        self.frame_back = action(menu, "Previous frame", partial(playhead.step, -1), "Left")
        self.frame_forward = action(menu, "Next frame", partial(playhead.step, 1), "Right")
        action(menu, "Back ten frames", partial(playhead.step, -10), "Shift+Left")
        action(menu, "Forward ten frames", partial(playhead.step, 10), "Shift+Right")
        self.event_back = action(menu, "Previous event, bookmark or drawing", partial(desk.jump, -1), "Ctrl+Left")
        self.event_forward = action(menu, "Next event, bookmark or drawing", partial(desk.jump, 1), "Ctrl+Right")
        action(menu, "Start", lambda: playhead.seek(playhead.kept[0]), "Home")
        action(menu, "End", lambda: playhead.seek(playhead.kept[1]), "End")
        menu.addSeparator()
        action(menu, "Zoom in on the timeline", lambda: playhead.zoom(2, playhead.time_s), ("+", "="))
        action(menu, "Zoom out", lambda: playhead.zoom(0.5, playhead.time_s), "-")

    def _view(self, menu: QMenu, bench: PageActions) -> None:
        preferences = self._desk.preferences
        self.follow = switch(menu, "&Follow the athlete", preferences, "follow", "F")
        self.overlays = menu.addMenu("On the &videos")
        switch(self.overlays, "The &skeleton", preferences, "refined", "S")
        switch(self.overlays, "The joints as &found in each video", preferences, "detected", "D")
        arcs = switch(self.overlays, "The plotted &angle", preferences, "arcs", "A")
        self.ghost = switch(self.overlays, "The compared take as a &ghost", preferences, "ghost", "H")
        self.layers = menu.addMenu("In &3D")
        one_of(self.layers, {False: "As it happened", True: "Turning with the athlete"}, preferences, "person_frame")
        self.layers.addSeparator()
        one_of(self.layers, PER_VIEW, preferences, "per_view")
        switch(self.layers, "Also as each camera saw it alone", preferences, "before_refinement")
        self.layers.addSeparator()
        switch(self.layers, "Cameras", preferences, "cameras", "C")
        switch(self.layers, "Trails of hands and feet", preferences, "trails", "T")
        self.layers.addAction(arcs)
        self.overlay_other = switch(self.layers, "The compared take over the figure", preferences, "overlay_other")
        angles = menu.addMenu("&Look from")
        self.views = {
            preset: action(angles, text, partial(bench.look_from, preset), str(index))
            for index, (preset, text) in enumerate(VIEWS.items())
        }
        self.cameras = angles.addMenu("A camera")
        self.cameras.aboutToShow.connect(lambda: bench.offer_cameras(self.cameras))
        self.velocity = switch(menu, "Plot angular velocit&y", preferences, "velocity", "V")
        menu.addSeparator()
        for index, page in enumerate(PAGES):
            action(menu, page, partial(bench.show_page, page), f"Ctrl+{index + 1}")

    def _refresh(self) -> None:
        desk, document = self._desk, self._desk.document
        for entry, word, name in (
            (self.undo, "Undo", document and document.history.undo_name),
            (self.redo, "Redo", document and document.history.redo_name),
        ):
            entry.setEnabled(bool(name))
            entry.setText(menu_text(f"{word}: {name}") if name else word)
        self.export.setEnabled(document is not None and document.up_to_date)
        self.choose_athlete.setEnabled(document is not None and document.take.is_video)
        kinds = SPORTS[desk.shown.performance.sport].event_kinds if desk.shown else ()
        for kind, entry in self.new_events.items():
            entry.setVisible(kind in kinds)
        self.move_event.setEnabled(bool(desk.events))
        self.trim.setEnabled(desk.playhead.selection is not None)
        self.loop.setChecked(desk.playhead.loop)
        for entry in (self.stop_comparing, self.overlay_other, self.ghost):
            entry.setEnabled(desk.other is not None)
