"""The choices of the export dialog."""

import math
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFileDialog, QLineEdit, QWidget

from kinefuse.app.gui.state.preferences import Options
from kinefuse.app.gui.widgets import Choice, button, column, label, row
from kinefuse.core.export.batch import run_folder
from kinefuse.core.export.formats import FORMATS, VIDEO_FORMATS, Request

if TYPE_CHECKING:
    from kinefuse.core.analysis.result import Analysis
    from kinefuse.core.presentation.staging import ComparedTake

FIRST_CHOICE = ("pdf", "xlsx", "csv")
SPEEDS = {1.0: "Full speed", 0.5: "Half speed", 0.25: "Quarter speed", 0.125: "An eighth"}


def results_folder(analysis: "Analysis") -> Path:
    """Runs that share their videos' folder each get one of their own, so that no export replaces another's."""
    take = analysis.take
    return take.folder.absolute() / "results" / run_folder(take.title if take.first_file else "", analysis.run_title)


class ExportForm(QWidget):
    changed = Signal()

    def __init__(
        self,
        analysis: "Analysis",
        time_s: float | None,
        range_s: tuple[float, float] | None,
        other: "ComparedTake | None",
        options: Options,
    ) -> None:
        super().__init__()
        self._time_s, self._other, self._speed_unit = time_s, other, options.speed_unit
        clock = analysis.reconstruction.motion.time_s
        whole_s = math.floor(100 * clock[0]) / 100, math.ceil(100 * clock[-1]) / 100
        self.formats = {name: self._check(each.label, name in FIRST_CHOICE) for name, each in FORMATS.items()}
        self.speed = Choice("Video speed", SPEEDS, lambda _: self.changed.emit())
        self.compare = self._check("With the compared run", other is not None)
        self.compare.setToolTip("Adds a report of the two, and puts both in the spreadsheet, videos and picture.")
        self.ghost = self._check("Its ghost over this run", options.ghost)
        self.named = QCheckBox("Athlete and date in the file names")
        self.named.setChecked(options.name_files)
        self.part = self._check("Only a part of the take", range_s is not None)
        self.start, self.stop = (
            self._seconds(name, at, whole_s) for name, at in zip(("From", "To"), range_s or whole_s, strict=True)
        )
        self.folder = QLineEdit(str(results_folder(analysis)))
        self.folder.setAccessibleName("Folder")
        self.setLayout(
            column(
                label("Files", "heading"),
                *self.formats.values(),
                row(label("Video speed"), self.speed),
                self.compare,
                self.ghost,
                10,
                label("Range", "heading"),
                self.part,
                row(self.start, label("to"), self.stop),
                10,
                label("Folder", "heading"),
                row(self.folder, button("Choose…", self._choose_folder)),
                self.named,
                None,
            )
        )
        for box in (self.compare, self.ghost):
            box.setHidden(other is None)
        self.changed.connect(self._enable)
        self._enable()

    @property
    def request(self) -> Request:
        range_s = (self.start.value(), self.stop.value()) if self.part.isChecked() else None
        formats = tuple(name for name, box in self.formats.items() if box.isChecked())
        moment_s = self._time_s
        if range_s and moment_s is not None:
            moment_s = min(max(moment_s, range_s[0]), range_s[1])
        alone = Request(
            formats, range_s, moment_s, self.speed.value, speed_unit=self._speed_unit, named=self.named.isChecked()
        )
        if (other := self._other) is None or not self.compare.isChecked():
            return alone
        lined_up_s = other.anchor_s, other.anchor_s + other.shift_s
        return replace(alone, other=other.analysis, lined_up_s=lined_up_s, ghost=self.ghost.isChecked())

    @property
    def destination(self) -> Path:
        return Path(self.folder.text().strip()).expanduser()

    def _check(self, text: str, checked: bool) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(checked)
        box.setMinimumWidth(1)
        box.toggled.connect(lambda: self.changed.emit())
        return box

    def _seconds(self, name: str, value_s: float, limits_s: tuple[float, float]) -> QDoubleSpinBox:
        box = QDoubleSpinBox(suffix=" s", decimals=2, singleStep=0.1)
        box.setKeyboardTracking(False)
        box.setAccessibleName(name)
        box.setRange(*limits_s)
        box.setValue(value_s)
        box.valueChanged.connect(lambda: self.changed.emit())
        return box

    def _enable(self) -> None:
        video = any(self.formats[name].isChecked() for name in VIDEO_FORMATS)
        self.speed.setEnabled(video)
        self.ghost.setEnabled(self.compare.isChecked() and (video or self.formats["png"].isChecked()))
        for box in (self.start, self.stop):
            box.setEnabled(self.part.isChecked())

    def _choose_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, "Export to", str(self.destination.parent)):
            self.folder.setText(chosen)
