"""The choices of the export dialog."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFileDialog, QLineEdit, QWidget

from kinefuse.app.gui.widgets import Choice, button, column, label, menu_text, row
from kinefuse.core.export.formats import FORMATS, Request

if TYPE_CHECKING:
    from kinefuse.core.analysis.result import Analysis

FIRST_CHOICE = ("pdf", "xlsx", "csv")
SPEEDS = {1.0: "Full speed", 0.5: "Half speed", 0.25: "Quarter speed", 0.125: "An eighth"}


class ExportForm(QWidget):
    changed = Signal()

    def __init__(
        self, analysis: "Analysis", time_s: float | None, range_s: tuple[float, float] | None, other: "Analysis | None"
    ) -> None:
        super().__init__()
        self._time_s, self._other = time_s, other
        clock = analysis.reconstruction.motion.time_s
        whole_s = math.floor(100 * clock[0]) / 100, math.ceil(100 * clock[-1]) / 100
        self.formats = {name: self._check(each.label, name in FIRST_CHOICE) for name, each in FORMATS.items()}
        self.speed = Choice("Video speed", SPEEDS, lambda _: self.changed.emit())
        self.compare = self._check(menu_text(f"Comparison with {other.take.folder.name}") if other else "", False)
        self.part = self._check("Only a part of the take", range_s is not None)
        self.start, self.stop = (
            self._seconds(name, at, whole_s) for name, at in zip(("From", "To"), range_s or whole_s, strict=True)
        )
        self.folder = QLineEdit(str(analysis.take.folder.absolute() / "results"))
        self.folder.setAccessibleName("Folder")
        self.setLayout(
            column(
                label("Files", "heading"),
                *self.formats.values(),
                self.compare,
                row(label("Video speed"), self.speed),
                10,
                label("Range", "heading"),
                self.part,
                row(self.start, label("to"), self.stop),
                10,
                label("Folder", "heading"),
                row(self.folder, button("Choose…", self._choose_folder)),
                None,
            )
        )
        self.compare.setHidden(other is None)
        self.changed.connect(self._enable)
        self._enable()

    @property
    def request(self) -> Request:
        range_s = (self.start.value(), self.stop.value()) if self.part.isChecked() else None
        formats = tuple(name for name, box in self.formats.items() if box.isChecked())
        moment_s = self._time_s
        if range_s and moment_s is not None:
            moment_s = min(max(moment_s, range_s[0]), range_s[1])
        return Request(formats, range_s, moment_s, self.speed.value, self._other if self.compare.isChecked() else None)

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
        self.speed.setEnabled(self.formats["mp4"].isChecked())
        for box in (self.start, self.stop):
            box.setEnabled(self.part.isChecked())

    def _choose_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, "Export to", str(self.destination.parent)):
            self.folder.setText(chosen)
