"""Which files are videos, and how they are opened."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, wraps
from pathlib import Path
from typing import TypeVar

import av
from av.container import InputContainer

from kinefuse.core.errors import KinefuseError

T = TypeVar("T")

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".3gp", ".avi", ".mkv", ".webm", ".mts", ".m2ts", ".ts", ".mpg", ".mpeg", ".wmv", ".mxf"}
)
IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp"})
SEQUENCE_RATE_HZ = 30
"""Numbered images carry no time, so this rate stands until the user gives the real one."""
SHORTEST_SEQUENCE = 10
EXPORT_MARK = "Made by Kinefuse"
DAMAGE = (av.FFmpegError, ValueError, IndexError)
"""What PyAV raises in a damaged file; the last where a stream appears that the header did not name."""

# FFmpeg goes by content, so a playlist named .mp4 could otherwise make it open other files or addresses.
_ONLY_PLAIN_VIDEO = {"protocol_whitelist": "file", "format_whitelist": "mov,matroska,avi,mpegts,mpeg,asf,mxf,image2"}


def once_per_file(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """Remember a header until its file changes: opening a video decodes a frame, and several steps ask."""

    @lru_cache(maxsize=256)
    def remembered(path: Path, _state: tuple[int, ...]) -> T:
        return read(path)

    @wraps(read)
    def fresh(path: Path) -> T:
        if not os.access(path, os.R_OK) or path.is_dir():  # A folder's date does not follow its images.
            return read(path)
        stat = path.stat()
        return remembered(path.absolute(), (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))

    return fresh


def open_video(path: Path) -> InputContainer:
    """Open a video file, or a folder of numbered images."""
    try:
        target, options = (numbered_images(path) if path.is_dir() else None) or (str(path.absolute()), {})
        container = av.open(target, options=_ONLY_PLAIN_VIDEO | options)
    except FileNotFoundError as error:
        raise KinefuseError(f"{path.name} is no longer in {path.parent}.") from error
    except PermissionError as error:
        raise KinefuseError(f"{path.name} cannot be read: permission is denied.") from error
    except (av.FFmpegError, OSError) as error:
        cause = "it is empty" if path.stat().st_size == 0 else "it is damaged, was not copied whole, or is not a video"
        raise KinefuseError(f"{path.name} cannot be read: {cause}.") from error
    if not container.streams.video:
        container.close()
        raise KinefuseError(f"{path.name} has no picture in it.")
    if container.streams.video[0].codec_context is None:
        container.close()
        raise KinefuseError(f"{path.name} cannot be read: its video format is unknown. Export it as H.264 or HEVC.")
    return container


def video_packets(container: InputContainer) -> Iterator["av.Packet[av.VideoStream]"]:
    """The picture's packets, as far as the file is whole."""
    with suppress(*DAMAGE):
        yield from container.demux(container.streams.video[0])


def numbered_images(folder: Path) -> tuple[str, dict[str, str]] | None:
    """FFmpeg's pattern and options for the folder's run of consecutively numbered images, if it has one."""
    images = [p.name for p in folder.iterdir() if p.suffix.lower() in IMAGE_SUFFIXES and not p.name.startswith(".")]
    parts = [match.groups() for name in images if (match := re.fullmatch(r"(.*?)(\d+)(\D+)", name))]
    if not parts:
        return None
    (before, after), count = Counter((part[0], part[2]) for part in parts).most_common(1)[0]
    numbers = sorted((part[1] for part in parts if (part[0], part[2]) == (before, after)), key=int)
    if count < SHORTEST_SEQUENCE or int(numbers[-1]) - int(numbers[0]) != count - 1:
        return None
    head, tail = (text.replace("%", "%%") for text in (str(folder.absolute() / f"{before}0")[:-1], after))
    options = {"start_number": str(int(numbers[0])), "framerate": str(SEQUENCE_RATE_HZ)}
    return f"{head}%0{len(numbers[0])}d{tail}", options


@once_per_file
def is_our_export(path: Path) -> bool:
    try:
        with open_video(path) as container:
            tags = {key.lower(): value for key, value in container.metadata.items()}
    except KinefuseError:
        return False  # It stays in the take, so that the user is told why it cannot be read.
    return tags.get("comment", "").startswith(EXPORT_MARK)
