"""The athlete, the part that matters, the cameras and the method."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QVBoxLayout, QWidget

from kinefuse.app.gui.panels.athlete_fields import AthleteFields, form
from kinefuse.app.gui.panels.camera_card import CameraCard
from kinefuse.app.gui.panels.detector_choice import DetectorChoice
from kinefuse.app.gui.readouts import clock
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import Choice, button, clear, column, label, row, scrolling
from kinefuse.core.settings import CAMERA_MODES, DEVICES, METHODS, Settings
from kinefuse.core.sports import SPORTS

WORDS = {
    "auto": "Automatic",
    "mono": "First view only",
    "attention": "Attention network only",
    "fusionformer": "FusionFormer only",
    "fixed": "All fixed",
    "moving": "Panning or hand-held",
    "cpu": "Processor",
    "cuda": "NVIDIA graphics card",
    "mps": "Apple graphics",
}
NO_CAMERAS = "Only the automatic method uses the kind of cameras or a calibration."
CALIBRATED = "The calibration says where the cameras stand."
SHORTEST_TRIM_S = 0.25


class SetupPanel(QWidget):
    def __init__(self, desk: Desk, choose_athlete: QAction) -> None:
        super().__init__()
        self._desk = desk
        self.cards: dict[str, CameraCard] = {}
        self.who = AthleteFields(desk, self)
        self.athlete, self.stature, self.stature_note = self.who.name, self.who.height, self.who.note
        self.sport = Choice("Sport", {}, lambda sport: self._set("Sport", sport=sport))
        self.choose = button("Show who is followed", choose_athlete.trigger)
        self.choose.setCheckable(True)
        choose_athlete.toggled.connect(self.choose.setChecked)
        self.trim_note = label(role="muted", wrap=True)
        self.trim_start, self.trim_end = button("Start here", self._start_here), button("End here", self._end_here)
        self.untrim = button("Keep all", lambda: self._set("Trim", trim_s=None))
        self.choices = {
            field: Choice(name, {value: WORDS.get(value, value) for value in values}, self._setter(name, field))
            for field, name, values in (
                ("method", "Method", METHODS),
                ("cameras", "Cameras", CAMERA_MODES),
                ("device", "Run on", DEVICES),
            )
        }
        self.detector = DetectorChoice(desk)
        self.calibration = button("", self._change_calibration)
        self.idle_note = label(role="muted", wrap=True)
        self._cards = column()
        self.setLayout(column(scrolling(self._page())))
        desk.opened.connect(self._make_cards)
        for signal in (desk.edited, desk.redrawn, desk.preferences.changed):
            signal.connect(self._refresh)

    def _page(self) -> QVBoxLayout:
        athlete = form(
            {"Name": self.athlete, "Height": self.stature, "Mass": self.who.mass, "Date": self.who.day}
            | {"Sport": self.sport}
        )
        method = form(
            {choice.accessibleName(): choice for choice in (self.detector, *self.choices.values())}
            | {"Calibration": self.calibration}
        )
        return column(
            *(label("Athlete", "heading"), athlete, self.stature_note, self.choose, 8),
            *(
                label("Part that matters", "heading"),
                row(self.trim_start, self.trim_end, self.untrim),
                self.trim_note,
                8,
            ),
            *(label("Cameras", "heading"), self._cards, 8),
            *(label("Analysis", "heading"), method, self.idle_note, None),
            margin=10,
        )

    def _setter(self, name: str, field: str) -> Callable[[Any], None]:
        return lambda value: self._set(name, **{field: value})

    def _set(self, name: str, **changes: Any) -> None:
        if self._desk.document is not None:
            self._desk.document.set(name, **changes)

    def _start_here(self) -> None:
        self._trim(self._desk.playhead.time_s, self._trimmed()[1])

    def _end_here(self) -> None:
        self._trim(self._trimmed()[0], self._desk.playhead.time_s)

    def _trimmed(self) -> tuple[float, float]:
        return (self._desk.document and self._desk.document.settings.trim_s) or self._desk.playhead.span

    def trim_to_selection(self) -> None:
        if (selection := self._desk.playhead.selection) is not None:
            self._trim(*selection)
            self._desk.playhead.select(None)

    def _trim(self, start_s: float, stop_s: float) -> None:
        if stop_s - start_s < SHORTEST_TRIM_S:
            self._desk.said.emit(f"The end must come at least {SHORTEST_TRIM_S} s after the start.", False)
        else:
            self._set("Trim", trim_s=(start_s, stop_s))

    def _change_calibration(self) -> None:
        if (document := self._desk.document) is None:
            return
        if document.settings.calibration is not None:
            self._set("Calibration", calibration=None)
        elif path := QFileDialog.getOpenFileName(self, "Calibration", str(document.take.folder), "*.toml")[0]:
            self._set("Calibration", calibration=Path(path))

    def _make_cards(self) -> None:
        clear(self._cards)
        document = self._desk.document
        self.cards = {name: CameraCard(document, name) for name in document.take.sources} if document else {}
        for card in self.cards.values():
            self._cards.addWidget(card)

    def _refresh(self) -> None:
        if (document := self._desk.document) is None:
            return
        settings, shown = document.settings, document.shown
        titles = {key: sport.label for key, sport in SPORTS.items()}
        suggested = titles.get(shown.performance.suggested_sport) if shown else None
        self.sport.offer({None: f"Automatic ({suggested.lower()})" if suggested else "Automatic", **titles})
        self.sport.show_value(settings.sport)
        self.choose.setVisible(document.take.is_video)
        kept = settings.trim_s and " to ".join(clock(time_s, 2) for time_s in settings.trim_s)
        self.trim_note.setText(f"Kept: {kept}." if kept else "The whole take is kept.")
        self.untrim.setEnabled(kept is not None)
        for field, choice in self.choices.items():
            choice.show_value(getattr(settings.in_effect(), field))
        self.detector.refresh()
        self._show_camera_choices(settings)
        self.calibration.setText("Remove the file" if settings.calibration else "None needed. Add one…")
        for card in self.cards.values():
            card.refresh()

    def _show_camera_choices(self, settings: Settings) -> None:
        """What would do nothing cannot be chosen. It is kept, and comes back with the method that reads it."""
        self.calibration.setEnabled(settings.fits_cameras)
        self.choices["cameras"].setEnabled(settings.fits_cameras and settings.calibration is None)
        self.idle_note.setVisible(not self.choices["cameras"].isEnabled())
        self.idle_note.setText(CALIBRATED if settings.fits_cameras else NO_CAMERAS)
