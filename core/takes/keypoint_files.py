"""Telling keypoint files by their names: ours, OpenPose's and DeepLabCut's."""

import re
from contextlib import suppress
from pathlib import Path

SUFFIX = ".keypoints.csv"
_SCORER = re.compile(r"(.+?)(DLC_|DeepCut_|_superanimal_).*")
_LABELLED = ("_labeled", "_full", "_labeled_before_adapt", "_labeled_after_adapt")
_NUMBER = re.compile(r"(.*?)(\d{1,15})(_keypoints)?\.json", re.IGNORECASE)


def is_keypoints(path: Path) -> bool:
    return path.name.lower().endswith(SUFFIX)


def view_name(path: Path) -> str:
    return path.name[: -len(SUFFIX)] if path.name.lower().endswith(SUFFIX) else path.stem


def deeplabcut_view(path: Path) -> str:
    """DeepLabCut puts the network's name after the video's."""
    return match[1] if (match := _SCORER.fullmatch(path.stem)) else path.stem


def is_labelled_copy(video: Path) -> bool:
    return bool(_SCORER.fullmatch(video.stem)) and video.stem.endswith(_LABELLED)


def is_deeplabcut(path: Path) -> bool:
    if path.suffix.lower() != ".csv" or not path.is_file():
        return False
    with suppress(OSError), path.open("rb") as file:
        if re.search(rb"(?im)^\W*scorer\W", file.read(2000)):
            return True
    return bool(_SCORER.fullmatch(path.stem))


def is_openpose(path: Path) -> bool:
    return path.name.lower().endswith("_json") and any(map(openpose_frame, path.glob("*")))


def openpose_view(folder: Path) -> str:
    return folder.name[: -len("_json")]


def openpose_frame(path: Path) -> re.Match[str] | None:
    return None if path.name.startswith(".") else _NUMBER.fullmatch(path.name)
