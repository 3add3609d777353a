"""How far the result can be trusted, and why."""

import math
from collections import defaultdict

from PySide6.QtWidgets import QWidget

from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import clear, column, frame, label, restyle, scrolling
from kinefuse.core.analysis.result import Analysis
from kinefuse.core.biomechanics.catalogue import ANGLES, split_name
from kinefuse.core.common.parsing import format_height
from kinefuse.core.export import wording
from kinefuse.core.presentation.curves import poor_spans
from kinefuse.core.sports.result import SIDE_NAMES

GRADES = {"good": "Good take", "usable": "Usable take", "poor": "Poor take"}
HEIGHT_SOURCES = {
    "assumed": ", assumed",
    "marked": ", from the marked distance",
    "calibrated": ", from the calibration file",
}
CAMERA_MODELS = {
    "fixed": "Fixed, found from the athlete",
    "moving": "Moving, found from the athlete",
    "mixed": "Fixed and moving, found from the athlete",
    "calibrated": "From the calibration file",
    "none": "Not found, so the 3D is rougher",
}


class Quality(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._items = desk, column(spacing=7)
        self._filled_for: tuple[int, str] | None = None
        self.setLayout(column(scrolling(column(self._items, None, margin=10))))
        for signal in (desk.redrawn, desk.preferences.changed):
            signal.connect(self._refresh)

    def _refresh(self) -> None:
        shown, units = self._desk.shown, self._desk.options.units
        if self._filled_for == (id(shown), units):
            return
        self._filled_for, self._shown = (id(shown), units), shown  # Held, so that its id is not used again.
        clear(self._items)
        if shown is None:
            self._items.addWidget(label("The verdict appears when the analysis is done.", "muted", wrap=True))
            return
        grade = shown.reconstruction.verdict.grade
        title = label(GRADES.get(grade, grade), "title")
        restyle(title, grade=grade)
        self._items.addWidget(
            frame("card", column(title, label(wording.VERDICTS.get(grade, ""), wrap=True), margin=10))
        )
        for heading, lines in sections(shown, units).items():
            if lines:
                self._items.addWidget(heading_label := label(heading, "heading"))
                heading_label.setContentsMargins(0, 8, 0, 0)
                for line in lines:
                    self._items.addWidget(label(line, wrap=True))


def sections(analysis: Analysis, units: str) -> dict[str, list[str]]:
    advice = list(wording.once(analysis.reconstruction.verdict.advice))
    warnings = list(wording.once(analysis.warnings, advice))
    if poor_s := sum(stop - start for start, stop in poor_spans(analysis)):
        warnings.append(f"{poor_s:.2f} s are not to be trusted. They are marked red on the timeline and the plot.")
    return {
        "Advice": advice,
        "Take note": warnings,
        "Blank angles": _blank(analysis),
        "Cameras": _cameras(analysis),
        "How it was made": _method(analysis, units),
    }


def angle_label(name: str) -> str:
    stem, side = split_name(name)
    return f"{SIDE_NAMES.get(side or '', '')} {ANGLES[stem].label if stem in ANGLES else stem}".strip().capitalize()


def _blank(analysis: Analysis) -> list[str]:
    by_reason = defaultdict(list)
    for name, reason in analysis.angles.blank.items():
        by_reason[reason].append(angle_label(name).lower())
    return [f"{', '.join(names).capitalize()}. {reason}" for reason, names in by_reason.items()]


def _cameras(analysis: Analysis) -> list[str]:
    lines = []
    for view in analysis.reconstruction.views:
        facts = [view.camera_kind] if view.camera_kind != "unknown" else []
        facts += [f"skeleton off by {view.error_mm:.0f} mm"] if math.isfinite(view.error_mm) else []
        facts += [f"{view.sync_confidence:.0%} sure to be in step"] if len(analysis.reconstruction.views) > 1 else []
        lines.append(f"{view.name}: {', '.join(facts) or 'used'}")
    return lines + [f"{name}: not used. {reason}" for name, reason in analysis.dropped.items()]


def _method(analysis: Analysis, units: str) -> list[str]:
    reconstruction = analysis.reconstruction
    height = format_height(reconstruction.motion.height_m, units)
    source = "assumed" if reconstruction.motion.height_assumed else reconstruction.motion.scale_source
    return [
        f"Height: {height}{HEIGHT_SOURCES.get(source, '')}",
        f"Lengths and speeds: ±{reconstruction.motion.scale_uncertainty:.0%} from the scale",
        f"Cameras: {CAMERA_MODELS.get(reconstruction.camera_model, reconstruction.camera_model).lower()}",
        f"Joints found on: {analysis.observation.device.partition(' (')[0]}",
        f"3D made on: {reconstruction.device}",
        f"Made by: {analysis.provenance.text}",
    ]
