"""Where a take's keypoints come from: one of our detectors, a model file of the user's, or another tool's files."""

from PySide6.QtWidgets import QFileDialog

from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.widgets import Choice
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.detectors.user_models import SUFFIXES, add_detector, added_names, file_name
from kinefuse.core.settings import DETECTORS

WORDS = {
    "blazepose": "BlazePose",
    "blazepose-mirrored": "BlazePose, also mirrored (slower)",
    "yolo": "YOLO11n-pose (no feet)",
    "rtmpose": "RTMPose (unmeasured)",
    "vitpose": "ViTPose (unmeasured, no feet)",
    "imported": "OpenPose or DeepLabCut files",
}


class DetectorChoice(Choice):
    def __init__(self, desk: Desk) -> None:
        super().__init__("Keypoints", {}, self._choose)
        self._desk = desk

    def refresh(self) -> None:
        if (document := self._desk.document) is None:
            return
        names = (*DETECTORS, *added_names(), document.settings.detector)
        self.offer({name: WORDS.get(name, file_name(name)) for name in names} | {None: "A model file…"})
        self.show_value(document.settings.detector)
        self.setEnabled(document.take.is_video)

    def _choose(self, name: str | None) -> None:
        if (document := self._desk.document) is not None and (name := name or self._ask_for_file()):
            document.set("Keypoints", detector=name)
        self.refresh()

    def _ask_for_file(self) -> str | None:
        kinds = f"Pose models ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
        path = QFileDialog.getOpenFileName(self, "Pose model", "", kinds)[0]
        try:
            return add_detector(path) if path else None
        except KinefuseError as error:
            self._desk.said.emit(str(error), False)
            return None
