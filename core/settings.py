"""What the user can set for one take."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

METHODS = ("auto", "mono", "attention", "fusionformer")
NETWORKS = ("lifter", "pelvis", "attention", "fusionformer")
CAMERA_MODES = ("auto", "fixed", "moving")
DEVICES = ("auto", "cpu", "cuda", "mps")
DETECTORS = ("blazepose", "blazepose-mirrored", "yolo", "rtmpose", "vitpose", "imported")


@dataclass(frozen=True)
class Pick:
    """A click on the athlete: file time, and the position in the displayed picture."""

    file_time_s: float
    x_px: float
    y_px: float


@dataclass(frozen=True)
class ViewSettings:
    excluded: bool = False
    quarter_turns: int = 0
    """Clockwise, on top of the file's own rotation tag."""
    offset_s: float | None = None
    """When the view's first frame was taken, after the first view's. None finds it."""
    capture_fps: float | None = None
    """The rate at which the frames were really taken, where the file plays slower or faster."""
    pick: Pick | None = None
    size_px: tuple[int, int] | None = None
    """The picture's width and height, for imported keypoints whose video is gone."""


@dataclass(frozen=True)
class Settings:
    athlete: str = ""
    height_m: float | None = None
    sport: str | None = None
    """None takes the sport that the movement suggests."""
    method: str = "auto"
    cameras: str = "auto"
    device: str = "auto"
    calibration: Path | None = None
    trim_s: tuple[float, float] | None = None
    """The part of the take's clock to keep."""
    views: Mapping[str, ViewSettings] = field(default_factory=dict)
    detector: str = DETECTORS[0]
    """One of DETECTORS, or the name that `add_detector` gave a model file. Never a path."""

    def view(self, name: str) -> ViewSettings:
        return self.views.get(name, ViewSettings())
