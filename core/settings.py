"""What the user can set for one run: one athlete over one stretch of a take's videos."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

METHODS = ("auto", "mono", "attention", "fusionformer")
NETWORKS = ("lifter", "sides", "attention", "fusionformer", "contacts")
CAMERA_MODES = ("auto", "fixed", "moving")
DEVICES = ("auto", "cpu", "cuda", "mps")
DETECTORS = ("blazepose", "blazepose-mirrored", "yolo", "rtmpose", "vitpose", "imported")

Span = tuple[float, float]
NOT_FILMED: Span = (0.0, 0.0)


@dataclass(frozen=True)
class Pick:
    """A click on the athlete: file time, and the position in the displayed picture."""

    file_time_s: float
    x_px: float
    y_px: float
    quarter_turns: int | None = None
    """How the view was turned at the click, where it has been turned since, from another run."""


@dataclass(frozen=True)
class GroundMark:
    """A click on a mark on the ground, in one frame of one view."""

    view: str
    frame: int
    x_px: float
    y_px: float
    quarter_turns: int = 0
    """How the view was turned at the click."""
    file_sha256: str | None = None


@dataclass(frozen=True)
class MarkedDistance:
    """Two marks and how far apart they are. It sets the scale, and the first mark is on the start line."""

    start: GroundMark
    end: GroundMark
    metres: float


@dataclass(frozen=True)
class FileTime:
    """A moment in one file, which need not lie between its first frame and its last."""

    view: str
    time_s: float
    """After the file's first frame."""
    rate_hz: float | None = None
    """The rate at which `time_s` counts the frames; None by the file's own times."""
    file_sha256: str | None = None
    """Where it is known, this says which file, and `view` is only what the file is called."""


@dataclass(frozen=True)
class Anchor:
    """What a time on the take's clock means. analysis/marks.py makes these and keeps the times on them."""

    take_s: float
    in_files: tuple[FileTime, ...] = ()
    """First the file that it was marked on; the others serve while that one is not in use."""


def anchor_at(take_s: float, anchors: Iterable[Anchor]) -> Anchor:
    """In no file, for a time that has no anchor yet."""
    return next((anchor for anchor in anchors if anchor.take_s == take_s), Anchor(take_s))


@dataclass(frozen=True)
class SlowMotion:
    """A stretch of a file that plays slower than the rest, in seconds after the file's first frame."""

    start_s: float
    stop_s: float
    factor: float
    """How many times slower."""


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
    anchors: tuple[Anchor, ...] = field(default=(), compare=False, repr=False)
    """Of `offset_s`."""
    slow_motion: tuple[SlowMotion, ...] | None = None
    """In time order. None finds them, and an empty one says that the file plays evenly."""
    mirrored: bool | None = None
    """Whether the picture is a mirror image, as from a selfie camera. None finds out from the other views."""
    stretch_s: Span | None = None
    """The part of the file that holds the run, as it plays. None is all of it, and NOT_FILMED none."""

    @property
    def watched_s(self) -> Span | None:
        """A start that was set by hand says that the view does show the run, somewhere."""
        return None if self.stretch_s == NOT_FILMED and self.offset_s is not None else self.stretch_s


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
    anchors: tuple[Anchor, ...] = field(default=(), compare=False, repr=False)
    """Of `trim_s`."""
    mass_kg: float | None = None
    kinogram_view: str | None = None
    """None takes the view that is most from the side."""
    kinogram_step: int | None = None
    """Its number in the table of steps. None takes a typical one."""
    whole: bool = False
    """Whether the recording is one run, whatever it holds."""
    filmed_on: date | None = None
    """None takes the day that the videos state."""

    @property
    def stretches_s(self) -> dict[str, Span]:
        """By view. Empty where the run is the whole recording."""
        return {name: view.stretch_s for name, view in self.views.items() if view.stretch_s is not None}

    @property
    def picks(self) -> dict[str, Pick]:
        return {name: view.pick for name, view in self.views.items() if view.pick is not None}

    def with_views(self, field_name: str, values: Mapping[str, Any]) -> "Settings":
        """With one field of ViewSettings set in each of these views."""
        changed = {name: replace(self.view(name), **{field_name: value}) for name, value in values.items()}
        return replace(self, views={**self.views, **changed})

    def within(self, stretches_s: Mapping[str, Span]) -> "Settings":
        """With these stretches in the views that have none."""
        missing = {} if self.whole else {**stretches_s, **self.stretches_s}
        return self.with_views("stretch_s", missing) if missing else self

    def without_stretches(self) -> "Settings":
        return self.with_views("stretch_s", dict.fromkeys(self.stretches_s))

    def view(self, name: str) -> ViewSettings:
        return self.views.get(name, ViewSettings())

    @property
    def fits_cameras(self) -> bool:
        """Whether the method has the geometry fit, which alone reads `cameras` and `calibration`."""
        return self.method == "auto"

    def in_effect(self) -> "Settings":
        """Without the choices that a later one has made idle. A saved take keeps those, for when it is changed back."""
        if not self.fits_cameras:
            return replace(self, cameras="auto", calibration=None)
        return replace(self, cameras="auto") if self.calibration and self.cameras == "moving" else self
