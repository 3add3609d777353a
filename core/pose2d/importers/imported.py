"""A view from another tool's keypoints. They have no times and no picture size, so their video gives those."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.limits import LONGEST_S, check_picture
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.importers.athlete import find_athlete
from kinefuse.core.pose2d.importers.deeplabcut import read_deeplabcut
from kinefuse.core.pose2d.importers.openpose import read_openpose
from kinefuse.core.pose2d.tracking.choose import several_movers
from kinefuse.core.pose2d.view import FAINTEST, HIGHEST_SCORE, View, turn_points, turn_size
from kinefuse.core.settings import ViewSettings
from kinefuse.core.takes.take import keypoints_of, video_of
from kinefuse.core.video.footage import open_footage

_MOST_FRAMES = 240 * LONGEST_S
_LEAST_PX = 2
_MOST_OUTSIDE = 0.25
"""The share of the points that may lie beyond the picture, as a detector's guesses at limbs out of it."""


@dataclass(frozen=True)
class _Footage:
    size_px: tuple[int, int]
    time_s: Array
    file_time_s: Array


def import_view(
    name: str, source: Path, is_video: bool, settings: ViewSettings, reporter: Reporter
) -> tuple[View, tuple[Notice, ...]]:
    """`source` is the keypoints, or the video that they were made from. Returns warnings too."""
    path, video = (keypoints_of(name, source), source) if is_video else (source, video_of(name, source))
    if path is None:
        raise KinefuseError(f"{source.name} has neither a folder {name}_json nor a DeepLabCut CSV beside it.")
    frames = read_openpose(path, reporter) if path.is_dir() else read_deeplabcut(path)
    footage = _filmed(video, max(frames), path) if video else _described(settings, max(frames), name, path)
    everyone = np.concatenate(list(frames.values()))
    _check(everyone[everyone[..., 2] >= FAINTEST], footage.size_px, path)
    turns = settings.quarter_turns
    people = [_usable(frames.get(row, everyone[:0]), footage.size_px, turns) for row in range(len(footage.time_s))]
    size_px = turn_size(footage.size_px, turns)
    athlete = find_athlete(people, footage.file_time_s, size_px, settings.pick, path.name)
    view = View(
        name,
        source,
        size_px,
        footage.time_s,
        athlete.joints[..., :2],
        athlete.joints[..., 2].clip(0, 1),
        file_time_s=footage.file_time_s if is_video else None,
        others_px=athlete.others_px if is_video else None,
    )
    return view, (several_movers(name, path.name),) if athlete.is_close_call else ()


def _filmed(video: Path, last: int, path: Path) -> _Footage:
    reader = open_footage(video)
    if last > len(reader):  # Decoders differ by a frame at the end.
        raise KinefuseError(f"{path.name} goes on to frame {last}, and {video.name} has only {len(reader)} frames.")
    return _Footage(reader.info.size_px, reader.capture_times_s, reader.times_s)


def _described(settings: ViewSettings, last: int, name: str, path: Path) -> _Footage:
    if not (settings.size_px and settings.capture_fps):
        raise KinefuseError(
            f"{path.name} gives neither the frame rate nor the picture's size. Put the video {name} beside it or in "
            f"the folder videos, or give --capture-fps {name}=FPS and --size {name}=WIDTHxHEIGHT."
        )
    check_picture(name, settings.size_px)
    if last > min(LONGEST_S * settings.capture_fps, _MOST_FRAMES):
        raise KinefuseError(f"{path.name} goes on to frame {last}, which is past {LONGEST_S // 60} minutes.")
    time_s = np.arange(last + 1) / settings.capture_fps
    return _Footage(settings.size_px, time_s, time_s)


def _check(points: Array, size_px: tuple[int, int], path: Path) -> None:
    """`points` is (N, 3). In another picture than its own, a view would give wrong angles that look right."""
    if not len(points):
        raise KinefuseError(f"Nobody was found in {path.name}.")
    if np.median(points[:, 2]) > HIGHEST_SCORE:
        raise KinefuseError(f"{path.name} has scores around {np.median(points[:, 2]):.1f}; they must be 0 to 1.")
    if np.percentile(np.abs(points[:, :2]), 90) < _LEAST_PX:
        raise KinefuseError(f"{path.name} has positions from 0 to 1; they must be in pixels.")
    if (points[:, :2] > size_px).any(1).mean() > _MOST_OUTSIDE:
        raise KinefuseError(
            f"Much of {path.name} lies outside a picture of {size_px[0]}x{size_px[1]}. Was the video turned or resized?"
        )


def _usable(people: Array, size_px: tuple[int, int], quarter_turns: int) -> Array:
    seen = (people[..., 2] >= FAINTEST) & ((people[..., :2] >= 0) & (people[..., :2] <= size_px)).all(-1)
    turned = np.concatenate([turn_points(people[..., :2], size_px, quarter_turns), people[..., 2:]], -1)
    return np.where(seen[..., None], turned, np.nan)
