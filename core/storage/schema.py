"""Format 2, as it is written. docs/saved-takes.md describes it.

These names are the files' and never change with the program's. A field may be added with a default. Any other change
needs a new FORMAT, and a reader for this one like format1.py.
"""

from datetime import date
from typing import Annotated

import msgspec

FORMAT = 2
HIGHEST_RUN = 9999

Sha256 = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Member = str
"""The name of an array in the result's ZIP."""


class NewerFormatError(Exception):
    """The file is from a later version, and must be neither guessed at nor overwritten."""


class Header(msgspec.Struct):
    format: int


class Strict(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """A misspelt name is an error, and not a setting that silently goes missing."""


class FileTime(Strict, kw_only=True):
    view: str
    file_sha256: str | None = None
    time_s: float
    fps: float | None = None


class Moment(Strict, kw_only=True):
    take_s: float
    in_files: list[FileTime] = []


class Content(Strict, kw_only=True):
    sha256: str
    size: int
    modified_ns: int


class SlowMotion(Strict, kw_only=True):
    start_s: float
    stop_s: float
    factor: float


class File(Strict, kw_only=True):
    view: str
    content: Content | None = None
    quarter_turns: int = 0
    start: Moment | None = None
    capture_fps: float | None = None
    size_px: tuple[int, int] | None = None
    slow_motion: list[SlowMotion] | None = None
    mirrored: bool | None = None


class Pick(Strict, kw_only=True):
    view: str
    file_time_s: float
    x_px: float
    y_px: float
    quarter_turns: int | None = None


class Stretch(Strict, kw_only=True):
    view: str
    start_s: float
    stop_s: float


class Keypoint(Strict, kw_only=True):
    view: str
    file_sha256: str | None = None
    frame: int
    joint: str
    x_px: float
    y_px: float
    quarter_turns: int = 0


class Swap(Strict, kw_only=True):
    view: str
    file_sha256: str | None = None
    first_frame: int
    last_frame: int
    group: str = "legs"


class Event(Strict, kw_only=True):
    type: str
    side: str
    found: Moment
    moved_to: Moment
    change: str = "moved"


class Drawing(Strict, kw_only=True):
    kind: str
    view: str
    file_sha256: str | None = None
    first_frame: int
    last_frame: int
    points_px: list[tuple[float, float]] = []
    text: str = ""
    colour: str = ""
    frame: int = 0
    quarter_turns: int = 0


class GroundMark(Strict, kw_only=True):
    view: str
    file_sha256: str | None = None
    frame: int
    x_px: float
    y_px: float
    quarter_turns: int = 0


class Distance(Strict, kw_only=True):
    start: GroundMark
    end: GroundMark
    metres: float


class Bookmark(Strict, kw_only=True):
    at: Moment
    note: str = ""


class Run(Strict, kw_only=True):
    number: Annotated[int, msgspec.Meta(ge=1, le=HIGHEST_RUN)] = 1
    removed: bool = False
    whole: bool = False
    stretches: list[Stretch] = []
    excluded: list[str] = []
    athlete: str = ""
    height_m: float | None = None
    sport: str | None = None
    trim: tuple[Moment, Moment] | None = None
    picks: list[Pick] = []
    keypoints: list[Keypoint] = []
    swaps: list[Swap] = []
    events: list[Event] = []
    bookmarks: list[Bookmark] = []
    notes: str = ""
    mass_kg: float | None = None
    kinogram_view: str | None = None
    kinogram_step: int | None = None
    drawings: list[Drawing] = []
    distance: Distance | None = None


class Work(Strict, kw_only=True):
    """take.json, and take.runs.json"""

    format: int = FORMAT
    detector: str = "blazepose"
    method: str = "auto"
    cameras: str = "auto"
    device: str = "auto"
    calibration_sha256: Sha256 | None = None
    filmed_on: date | None = None
    files: list[File] = []
    runs: list[Run] = []


class Provenance(Strict, kw_only=True):
    version: str
    weights_sha256: str
    detector: str
    detector_sha256: str


class FileClock(Strict, kw_only=True):
    view: str
    file_sha256: str | None
    start_s: float
    fps: float | None
    fps_recognised: bool
    own_fps: float | None
    length_s: float | None
    slow_motion: list[SlowMotion] = []


class RunOverview(Strict, kw_only=True):
    grade: str | None = None
    clock: list[FileClock] = []
    dropped: list[str] = []


class Overview(Strict, kw_only=True):
    """overview.json"""

    format: int = FORMAT
    made_by: Provenance
    work: Work
    contents: dict[str, Content]
    runs: Annotated[list[RunOverview], msgspec.Meta(min_length=1)]


class Notice(Strict, kw_only=True):
    code: str
    text: str
    view: str | None = None
    stretch_s: tuple[float, float] | None = None


class Noise(Strict, kw_only=True):
    random_m: Annotated[float, msgspec.Meta(gt=0, le=1)]
    bias_m: Annotated[float, msgspec.Meta(ge=0, le=1)]


class View(msgspec.Struct, kw_only=True):
    """A later version's further arrays are passed over, and its result stays readable."""

    view: str
    file: str
    size_px: tuple[int, int]
    time_s: Member
    points_px: Member
    score: Member
    file_time_s: Member | None = None
    first_frame: int = 0
    """Where the other arrays that have a row for each frame start. They end with the run's stretch."""
    background_step: Member | None = None
    sound: Member | None = None
    others_px: Member | None = None
    measured: Member | None = None
    depth_px: Member | None = None
    spread_px: Member | None = None
    extra_px: Member | None = None
    noise: Noise | None = None
    recorded_s: float | None = None
    timecode_s: float | None = None


class Keypoints(Strict, kw_only=True):
    """A run's keypoints.json"""

    device: str
    views: list[View]
    notices: list[Notice] = []
    dropped: dict[str, str] = {}
    spare_views: list[View] = []
    spare_notices: list[Notice] = []
    runners: list[list[Pick]] = []
