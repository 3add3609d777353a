"""What the cameras saw: the input to every 3D stage."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.settings import Pick


@dataclass(frozen=True)
class KeypointNoise:
    """A detector's errors, as standard deviations along one axis in metres at the athlete.

    The defaults are empirical choices for BlazePose, and stand for keypoints whose detector is unknown.
    """

    random_m: float = 0.014
    """The part that changes from moment to moment."""
    bias_m: float = 0.01
    """The part that stays with a joint, which no number of frames averages away."""


USUAL_NOISE = KeypointNoise()


@dataclass(frozen=True)
class View:
    """The athlete's keypoints in one camera, a row for each frame of its file. Missing is NaN."""

    name: str
    source: Path
    """The video or keypoint file."""
    size_px: tuple[int, int]
    """Width and height of the displayed picture, rotation applied."""
    time_s: Array
    """(T,) capture time since the view's first frame; increasing, perhaps unevenly."""
    points_px: Array
    """(T, 17, 2), x right and y down."""
    score: Array
    """(T, 17), 0 to 1."""
    file_time_s: Array | None = None
    """(T,) where each row plays in the video; differs from `time_s` in slow motion. None without a video."""
    background_step: Array | None = None
    """(T, 4) how the background moved since the row before, at the picture's centre: x and y in pixels, clockwise
    turn in radians, log of zoom. NaN where unknown; exactly zero where the camera stood still. None without a video."""
    sound: Array | None = None
    """The sound track's onset strength at SOUND_RATE_HZ, from the first frame on. None where there is no usable one."""
    others_px: Array | None = None
    """(N, 5) the other people, on the sparse frames that were searched: file time, then the box's left, top, right
    and bottom. None without a video."""
    measured: Array | None = None
    """(T,) True where the network ran on the row's own frame; other rows are interpolated. None if all were."""
    depth_px: Array | None = None
    """(T, 17) the detector's own guess at how far each joint is behind the hips. None if it makes none."""
    spread_px: Array | None = None
    """(T, 17) the how widely the detector's heat map lies about each point: about 2% of the body's height for one clean
    peak, and several times that for two peaks or none. None if it has no heat maps."""
    extra_px: Array | None = None
    """(T, 8, 2) the points of EXTRA_POINTS, on the face and the hands. None if the detector has none."""
    noise: KeypointNoise = USUAL_NOISE
    """What the detector states of its own errors."""
    recorded_s: float | None = None
    """The time that the camera wrote in the file, in POSIX seconds: its start on some cameras, its end on others."""
    timecode_s: float | None = None
    """The first frame's timecode, in seconds of the day."""
    placed: Array | None = None
    """(T, 17) True where the coach placed the keypoint, which nothing may move or put on the other side."""
    beneath: Array | None = None
    """(T, 17, 3) x, y and score before the coach placed any. A point that was replaced may be the other side's."""
    sides_given: Array | None = None
    """(T, 17) True where the coach has said which side a joint is on, which nothing may overrule."""


SOUND_RATE_HZ = 500
FAINTEST = 0.1
"""Below this score a detector still gives a point, and it is anywhere."""
HIGHEST_SCORE = 1.5
"""Heat-map peaks pass 1 by a little; percentages by far."""


def turn_points(points_px: Array, size_px: tuple[int, ...], quarter_turns: int) -> Array:
    """Where points of a picture of this size are, once it is turned clockwise."""
    for turn in range(quarter_turns % 4):
        points_px = np.stack([size_px[1 - turn % 2] - points_px[..., 1], points_px[..., 0]], -1)
    return points_px


def turn_size(size_px: tuple[int, int], quarter_turns: int) -> tuple[int, int]:
    return (size_px[1], size_px[0]) if quarter_turns % 2 else size_px


@dataclass(frozen=True)
class Observation:
    views: tuple[View, ...]
    """The usable views, in name order."""
    device: str
    """What the detector really ran on, in words."""
    notices: tuple[Notice, ...] = ()
    dropped: dict[str, str] = field(default_factory=dict)
    """The reason for each view that is not in `views`."""
    runners: tuple[Mapping[str, Pick], ...] = ()
    """The others who run, each as a click on them in the views where they were found."""
