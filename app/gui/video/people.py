"""The people in one video: pointing at them, and choosing who is followed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QMenu

from kinefuse.app.gui.video import painting
from kinefuse.app.gui.video.screen import Screen
from kinefuse.app.gui.widgets import menu_text, popup_menu
from kinefuse.core.presentation.follow_crop import Box
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.settings import Pick
from kinefuse.core.storage import Work


class People:
    """Points are in the widget. `picked` is called when the coach has chosen who is followed."""

    def __init__(self, screen: Screen, picked: Callable[[], object]) -> None:
        self._screen, self._picked = screen, picked
        self._desk, self._document, self._view = screen.desk, screen.document, screen.name
        self._can_choose = screen.document is screen.desk.document and screen.document.take.is_video

    def at(self, point: QPointF) -> Pick | None:
        """Someone other than the athlete; or, when the coach was asked to click, anywhere."""
        screen, overlay, row = self._screen, self._screen.overlay, self._screen.row
        if overlay is None or row is None or not self._can_choose:
            return None
        if screen.whole_picture:
            return self._pick_at(overlay, row, point)
        if (athlete := overlay.athlete_box(row)) and screen.box_in_widget(athlete).contains(point):
            return None
        for track in (each.tracks[self._view] for each in self._desk.companions if self._view in each.tracks):
            if (box := track.athlete_box(row)) and screen.box_in_widget(box).contains(point):
                return _middle(float(overlay.file_time_s[row]), box)
        time_s, boxes = overlay.others(row)
        return next((_middle(time_s, box) for box in sorted(boxes) if screen.box_in_widget(box).contains(point)), None)

    def paint(self, painter: QPainter, overlay: ViewOverlay, row: int, pointer: QPointF | None) -> None:
        screen = self._screen
        if screen.whole_picture and (box := overlay.athlete_box(row)):
            name = self._document.settings.athlete or "Athlete"
            painting.draw_box(painter, screen.box_in_widget(box), name, chosen=True)
        pointed = pointer if pointer is not None and self.at(pointer) is not None else None
        for other in map(screen.box_in_widget, overlay.others(row)[1]):
            under = pointed is not None and other.contains(pointed)
            painting.draw_box(painter, other, "Click to choose" if under else "", chosen=False)
        if screen.whole_picture:
            hint = QPointF(screen.width() / 2, screen.height() - 5)
            painting.draw_tag(painter, "Click the athlete", hint, (0.5, 1), QColor("white"))

    def offer(self, menu: QMenu, pointer: QPointF | None) -> None:
        overlay, row = self._screen.overlay, self._screen.row
        if overlay is None or row is None or not self._can_choose:
            return
        if pointer is not None:
            menu.addAction("The athlete is here", partial(self.ask_about, self._pick_at(overlay, row, pointer)))
        time_s, boxes = overlay.others(row)
        for number, box in enumerate(sorted(boxes), 1):
            menu.addAction(f"Other person {number} from the left…", partial(self.ask_about, _middle(time_s, box)))
        if self._document.settings.view(self._view).pick is not None:
            menu.addAction("Let Kinefuse choose the athlete", partial(self._choose, None))

    def ask_about(self, pick: Pick | None) -> None:
        """Someone else may be another runner, or the athlete who was missed."""
        offers = self._desk.runs.offer_person(self._view, pick, partial(self._choose, pick)) if pick else []
        if len(offers) == 1:
            offers[0][1]()
        elif offers and pick:
            menu = popup_menu(self._screen)
            for text, action in offers:
                menu.addAction(menu_text(text), action)
            x, y = self._screen.to_widget(np.array([pick.x_px, pick.y_px]))
            menu.popup(self._screen.mapToGlobal(QPointF(x, y).toPoint()))

    def _pick_at(self, overlay: ViewOverlay, row: int, point: QPointF) -> Pick:
        return Pick(float(overlay.file_time_s[row]), *self._screen.to_picture(point).tolist())

    def _choose(self, pick: Pick | None) -> None:
        """Keypoints placed on one person must not be trusted as another's, so they go in the same undoable step."""
        settings, corrections = self._document.settings, self._document.corrections
        views = {**settings.views, self._view: replace(settings.view(self._view), pick=pick)}
        cleared = corrections.without_view(self._view)
        self._document.edit("Choose the athlete", Work(replace(settings, views=views), cleared))
        if cleared != corrections:
            self._desk.said.emit(
                f"The corrections to {self._view} were on the person followed before. Undo brings both back.", False
            )
        self._picked()


def _middle(time_s: float, box: Box) -> Pick:
    left, top, right, bottom = box
    return Pick(time_s, (left + right) / 2, (top + bottom) / 2)
