"""A folder of OpenPose JSON files, one for each frame, as OpenPose and Pose2Sim write them."""

import json
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.limits import check_text_size
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.layouts import order_by_shape, ours
from kinefuse.core.takes.keypoint_files import openpose_frame

_FURTHEST_PX = 1e6


def read_openpose(folder: Path, reporter: Reporter) -> dict[int, Array]:
    """For each frame's number, (people, 17, 3) x, y and score."""
    files = _numbered(folder)
    frames: dict[int, list[Array]] = {}
    for number, path in files.items():
        reporter("Reading keypoints", len(frames) / len(files))
        frames[number] = _people(path)
    everyone = [person for people in frames.values() for person in people]
    if not everyone:
        raise KinefuseError(f"Nobody was found in {folder.name}.")
    if len(counts := sorted({len(person) for person in everyone})) > 1:
        raise KinefuseError(f"{folder.name} mixes skeletons of {counts[0]} and {counts[1]} keypoints.")
    order = order_by_shape(np.array(everyone)[..., :2], folder.name)
    return {number: ours(np.reshape(people, (-1, counts[0], 3)), order) for number, people in frames.items()}


def _numbered(folder: Path) -> dict[int, Path]:
    files: dict[int, Path] = {}
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise KinefuseError(f"{folder.name} cannot be read: {error.strerror}.") from error
    for path in paths:
        if (parts := openpose_frame(path)) and (first := files.setdefault(int(parts[2]), path)) != path:
            raise KinefuseError(f"{folder.name} has two files for one frame: {first.name} and {path.name}.")
    return dict(sorted(files.items()))


def _people(path: Path) -> list[Array]:
    """Each is (K, 3). Zeros and NaN both stand for a point that was not found."""
    name = f"{path.parent.name}/{path.name}"
    try:
        check_text_size(name, path.stat().st_size)
        entries = json.loads(path.read_bytes())["people"]
        # Pose2Sim writes {} for a person whom this camera does not see.
        lists = [np.array(entry["pose_keypoints_2d"], float) for entry in entries if entry != {}]
        people = [values.reshape(-1, 3) for values in lists if values.ndim == 1]
        if len(people) < len(lists) or not isinstance(entries, list):
            raise TypeError
    except OSError as error:
        raise KinefuseError(f"{name} cannot be read: {error.strerror}.") from error
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise KinefuseError(f"{name} is not JSON: {error}.") from error
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise KinefuseError(f"{name} must list people, each with pose_keypoints_2d as x, y, score, x, ...") from error
    for person in people:
        person[~((person[:, 2] > 0) & (np.abs(person) < _FURTHEST_PX).all(1))] = np.nan
    return [person for person in people if np.isfinite(person).any()]
