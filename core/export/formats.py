"""What can be exported, and what is asked for."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kinefuse.core.analysis.result import Analysis


@dataclass(frozen=True)
class Format:
    label: str
    file: str
    """Its main file."""


FORMATS = {
    "pdf": Format("Report (PDF)", "report.pdf"),
    "xlsx": Format("Spreadsheet (XLSX)", "report.xlsx"),
    "portrait": Format("Portrait video for a phone (MP4)", "portrait.mp4"),
    "mp4": Format("Video with 3D and a plot (MP4)", "video.mp4"),
    "png": Format("Picture of one moment (PNG)", "moment.png"),
    "csv": Format("Angles, joints and events (CSV)", "angles.csv"),
    "json": Format("Summary and cameras (JSON, TOML)", "summary.json"),
    "trc": Format("OpenSim markers (TRC)", "motion.trc"),
    "mot": Format("OpenSim angles (MOT)", "motion.mot"),
    "c3d": Format("Motion capture (C3D)", "motion.c3d"),
}
DEFAULT_FORMATS = ("csv", "json", "pdf", "xlsx", "trc", "mot", "c3d")
VIDEO_FORMATS = ("portrait", "mp4")
MARKER_SET, SCALE_SETUP = "opensim_markers.xml", "opensim_scale.xml"
COMPARISON = "comparison.pdf"
SPEED_RANGE = (0.05, 4.0)
SPEED_UNITS = {"m/s": 1.0, "km/h": 3.6}
"""Each with how many of it make a metre a second."""


@dataclass(frozen=True)
class Request:
    formats: tuple[str, ...] = DEFAULT_FORMATS
    range_s: tuple[float, float] | None = None
    """None is the whole take."""
    time_s: float | None = None
    """The PNG's moment. None takes the middle of the range."""
    speed: float = 1.0
    """How fast a video plays: 0.25 is slow motion."""
    other: "Analysis | None" = None
    """A run to compare with: in a report of its own, the spreadsheet, the videos and the picture."""
    lined_up_s: tuple[float, float] | None = None
    """A moment of this run and the like one of the other. None finds them."""
    ghost: bool = True
    """Whether the other run is drawn over this one's pictures."""
    speed_unit: str = "m/s"
    """One of SPEED_UNITS, for what people read. CSV and JSON always hold metres a second."""
    named: bool = False
    """Whether the files' names begin with the athlete, the date and the take."""
    keep_existing: bool = False
    """Whether the files are numbered where they would replace or outdate others."""
