"""Which files in a folder are the views of one take."""

import filecmp
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from kinefuse.core.common.limits import MOST_VIEWS
from kinefuse.core.errors import KinefuseError
from kinefuse.core.takes.keypoint_files import (
    deeplabcut_view,
    is_deeplabcut,
    is_keypoints,
    is_labelled_copy,
    is_openpose,
    openpose_view,
    view_name,
)
from kinefuse.core.video.files import VIDEO_SUFFIXES, is_our_export, numbered_images, readable_chapters

DEEPEST = 3
"""How many folders down takes are looked for."""
_CAMERA_WORDS = ("cam", "kamera", "cámara", "caméra", "view", "gopro", "phone", "iphone", "ipad")
_SYSTEM_FOLDERS = ("__MACOSX", "$RECYCLE.BIN", "System Volume Information", "@eaDir")


@dataclass(frozen=True)
class Take:
    folder: Path
    sources: dict[str, Path]
    """Each view's video, folder of numbered images, keypoint file or folder of OpenPose files, in name order."""
    is_video: bool
    first_file: Path | None = field(default=None, compare=False)
    """Where it was opened as some videos, and not as a folder."""

    @property
    def title(self) -> str:
        """A day's takes share their folder, so each is called after its first video."""
        if self.first_file is not None:
            return self.first_file.stem
        folder = self.folder.resolve()
        return (folder.parent if folder.name.lower() in ("videos", "keypoints") else folder).name or str(folder)


def open_take(folder: Path, files: Sequence[Path] | None = None) -> Take:
    """The take in `folder`, or the one made of `files` alone."""
    if files is None and folder.is_file():
        folder, files = folder.parent, [folder]
    if not folder.is_dir():
        raise KinefuseError(f"The folder {folder} does not exist.")
    try:
        sources = _without_copies(_find(folder) if files is None else _named(files))
    except OSError as error:
        raise KinefuseError(f"{error.filename} cannot be read: {error.strerror}.") from error
    if not sources:
        raise KinefuseError(_why_empty(folder) if files is None else "None of those files is a camera's video.")
    if len(sources) > MOST_VIEWS:
        raise KinefuseError(
            f"{folder} holds {len(sources)} views, and a take can have {MOST_VIEWS}. "
            "Put the videos of each run in a folder of their own."
        )
    is_video = not any(_holds_keypoints(path) for path in sources.values())
    return Take(folder, sources, is_video, min(sources.values()) if files and is_video else None)


def find_takes(folder: Path, depth: int = DEEPEST) -> list[Path]:
    """The takes in a day's folder, in name order. A take's own folder gives itself."""
    try:
        if _find(folder):
            return [folder]
        return [take for child in _folders(folder) for take in find_takes(child, depth - 1)] if depth else []
    except OSError:
        return []
    except KinefuseError:
        return [folder]  # Opening it says what is wrong.


def loose_videos(folder: Path, files: Sequence[Path] | None = None) -> list[Path]:
    """A take's videos, with their copies and however many they are, unless each has a folder of its own."""
    try:
        found = _find(folder) if files is None else _named(files)
    except (OSError, KinefuseError):
        return []
    videos = [path for path in found.values() if path.suffix.lower() in VIDEO_SUFFIXES and path.is_file()]
    return videos if files is not None or len({path.parent for path in videos}) == 1 else []


def is_all_of_a_take(folder: Path, parts: Sequence[Path]) -> bool:
    """Whether these are the folders that hold its cameras' files."""
    with suppress(OSError, KinefuseError):
        sources = _find(folder).values() if all(part.is_dir() for part in parts) else ()
        return bool(sources) and all(any(path.is_relative_to(part) for part in parts) for path in sources)
    return False


def subfolders(folder: Path) -> list[Path]:
    return [path for path in _listed(folder) if path.is_dir() and not _is_hidden(path, folder)]


def keypoints_of(name: str, video: Path) -> Path | None:
    """Another tool's keypoints for a video: beside it, or in Pose2Sim's folder `pose`."""
    for folder in (video.parent, video.parent / "pose", video.absolute().parent.parent / "pose"):
        found = _imported(_listed(folder))
        if path := found.get(name) or found.get(video.stem):
            return path
    return None


def video_of(name: str, keypoints: Path) -> Path | None:
    """The video that another tool's keypoints were made from, or else that tool's copy with the skeleton drawn in."""
    home = keypoints.absolute().parent
    paths = [path for folder in (home, home / "videos", home.parent / "videos") for path in _listed(folder)]
    videos = [path for path in paths if path.suffix.lower() in VIDEO_SUFFIXES]
    originals = [path for path in videos if path.stem == name]
    if len(originals) > 1 and not filecmp.cmp(originals[0], originals[1], shallow=False):
        raise KinefuseError(f"{keypoints.name} could be from {originals[0]} or from {originals[1]}. Move one away.")
    copies = [path for path in videos if path.stem == f"{name}_pose" or path.stem.startswith(keypoints.stem)]
    return next(iter(originals + copies), None)


def first_chapters(videos: Sequence[Path]) -> list[Path]:
    """Without those that are read as part of another."""
    following = {chapter for path in videos for chapter in readable_chapters(path)[1:]}
    return [path for path in videos if path not in following]


def _listed(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def _why_empty(folder: Path) -> str:
    if takes := find_takes(folder):
        return (
            f"{folder} has no videos of its own. Open one of the takes in it, such as {takes[0].relative_to(folder)}."
        )
    return f"{folder} has no videos or keypoint files. A take is a folder with one video from each camera."


def _find(folder: Path) -> dict[str, Path]:
    children = _folders(folder)
    if sources := _named(sorted(folder.iterdir())):
        return sources if any(map(_holds_keypoints, sources.values())) else _sequences(children, sources) | sources
    for name in ("videos", "pose"):
        for child in children:
            if child.name.lower() == name and (sources := _find(child)):
                return sources
    if sources := _one_per_folder(children):
        return sources
    return {folder.absolute().name: folder} if numbered_images(folder) else {}


def _sequences(folders: list[Path], videos: dict[str, Path]) -> dict[str, Path]:
    """Folders of numbered images beside the videos. One that is named after a video is its frames."""
    stems = tuple(path.stem for path in videos.values())
    return {path.name: path for path in folders if not path.name.startswith(stems) and numbered_images(path)}


def _one_per_folder(folders: list[Path]) -> dict[str, Path]:
    """Views kept in a sub-folder for each camera. The names tell these from a day's one-camera takes."""
    sources = {}
    has_videos = [folder for folder in folders if sum(map(_is_video, _listed(folder))) > 1]
    for folder in folders:
        # A day's photos are numbered too.
        if numbered_images(folder) and (not has_videos or (_is_a_camera(folder) and folder not in has_videos)):
            sources[folder.name] = folder
        elif _is_a_camera(folder):
            videos = [path for path in sorted(folder.rglob("*")) if _is_video(path) and not _is_hidden(path, folder)]
            # OpenCap writes a synchronised copy beside each recording.
            originals = first_chapters([p for p in videos if not p.stem.endswith(("_sync", "_rotated"))] or videos)
            if len(originals) > 1:
                return {}
            if originals:
                sources[folder.name] = originals[0]
    return sources


def _is_a_camera(folder: Path) -> bool:
    return folder.name.lower().startswith(_CAMERA_WORDS)


def _named(files: Sequence[Path]) -> dict[str, Path]:
    visible = [path for path in files if not path.name.startswith(".")]
    paths = [path for path in visible if _is_video(path)] or [path for path in visible if is_keypoints(path)]
    if not paths:
        return _imported(visible)
    paths = first_chapters(paths)
    # Two cameras may give the same name to their files.
    for name in (view_name, lambda path: path.name, lambda path: f"{path.parent.name} {path.name}"):
        if max(Counter(name(path).casefold() for path in paths).values(), default=1) == 1:
            return {name(path): path for path in paths}
    return {f"{view_name(path)} {number}": path for number, path in enumerate(paths, 1)}


def _imported(paths: Sequence[Path]) -> dict[str, Path]:
    """Other tools' keypoints by view. We smooth for ourselves, so DeepLabCut's filtered copy comes second."""
    sources: dict[str, Path] = {}
    for path in paths:
        if path.stem.endswith("_filtered") and path.with_stem(path.stem.removesuffix("_filtered")) in paths:
            continue
        name = openpose_view(path) if is_openpose(path) else deeplabcut_view(path) if is_deeplabcut(path) else None
        if name is not None and sources.setdefault(name, path) != path:
            raise KinefuseError(f"{sources[name].name} and {path.name} are both keypoints of {name}. Move one away.")
    return sources


def _without_copies(sources: dict[str, Path]) -> dict[str, Path]:
    kept: dict[str, Path] = {}
    for name in sorted(sources, key=lambda name: (len(name), name)):  # A copy's name is the longer one.
        if not any(filecmp.cmp(sources[name], other, shallow=False) for other in kept.values()):
            kept[name] = sources[name]
    return dict(sorted(kept.items()))


def _folders(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if path.is_dir() and not _is_hidden(path, folder)]


def _is_hidden(path: Path, root: Path) -> bool:
    return any(part.startswith(".") or part in _SYSTEM_FOLDERS for part in path.relative_to(root).parts)


def _is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES and path.is_file() and not _is_overlay(path)


def _is_overlay(video: Path) -> bool:
    """A copy with a skeleton drawn in, by Pose2Sim, DeepLabCut or Kinefuse."""
    by_pose2sim = video.stem.endswith("_pose") and video.with_name(f"{video.stem.removesuffix('_pose')}_json").is_dir()
    return by_pose2sim or is_labelled_copy(video) or is_our_export(video)


def _holds_keypoints(path: Path) -> bool:
    return path.suffix.lower() == ".csv" or is_openpose(path)
