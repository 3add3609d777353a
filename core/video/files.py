"""Which files are videos, and how they are opened."""

import io
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, wraps
from pathlib import Path
from typing import TypeVar

import av
from av.container import InputContainer

from kinefuse.core.common.chapters import chapters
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
_ONLY_CHAPTERS = {"protocol_whitelist": "file", "format_whitelist": "concat,mov", "safe": "0"}
_END_S = 0.25
"""A whole file has a frame this near to the end that its header gives."""


@dataclass(frozen=True)
class Header:
    """Of one file, without the chapters that follow it."""

    tags: Mapping[str, str]
    """The container's and the streams', by lower-case name."""
    start_s: float
    duration_s: float
    rate_hz: float
    """As stated; 0 where it is not."""
    has_sound: bool
    is_whole: bool


def once_per_file(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """Remember a header until its file changes: opening a video decodes a frame, and several steps ask."""

    @lru_cache(maxsize=8192)
    def remembered(path: Path, _state: object) -> T:
        return read(path)

    @wraps(read)
    def fresh(path: Path) -> T:
        if not os.access(path, os.R_OK) or path.is_dir():  # A folder's date does not follow its images.
            return read(path)
        stats = [file.stat() for file in chapters(path)]
        return remembered(path.absolute(), tuple((s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in stats))

    return fresh


def open_video(path: Path) -> InputContainer:
    """Open a video file with the chapters that follow it, or a folder of numbered images."""
    parts = readable_chapters(path)
    return _open_joined(parts) if len(parts) > 1 else _open_file(path)


def readable_chapters(path: Path) -> list[Path]:
    """`path`, and the following chapters as far as they can be read without a gap in time."""
    parts = [path]
    with suppress(KinefuseError):
        for following in chapters(path)[1:]:
            if not (read_header(parts[-1]).is_whole and read_header(following).duration_s):
                break
            parts.append(following)
    return parts


@once_per_file
def read_header(path: Path) -> Header:
    with _open_file(path) as container:
        stream = container.streams.video[0]
        sources = (*(each.metadata for each in container.streams), stream.metadata, container.metadata)
        tags = {key.lower(): value for source in sources for key, value in source.items()}
        has_sound = any(each.codec_context is not None for each in container.streams.audio)
        start_s, rate_hz = (container.start_time or 0) / av.time_base, float(stream.average_rate or 0)
        return Header(tags, start_s, duration_s(container), rate_hz, has_sound, _is_whole(container))


def duration_s(container: InputContainer) -> float:
    stream = container.streams.video[0]
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base


def _is_whole(container: InputContainer) -> bool:
    """An MP4 with its header in front opens however little of the rest was copied. Only its end is read here."""
    stream = container.streams.video[0]
    if "mov" not in container.format.name or not stream.duration or not stream.time_base:
        return True
    end = (stream.start_time or 0) + stream.duration
    with suppress(*DAMAGE):
        container.seek(end, stream=stream)
    ends = [packet.pts + (packet.duration or 0) for packet in video_packets(container) if packet.pts is not None]
    return bool(ends) and (end - max(ends)) * stream.time_base < _END_S


def _open_joined(parts: list[Path]) -> InputContainer:
    """Through FFmpeg's concat demuxer, which can seek once it has every duration."""
    if any(end in str(parts[0].absolute()) for end in "\r\n"):  # Its script has no escape for them.
        raise KinefuseError(f"The chapters of {parts[0].name} cannot be joined: a folder has a line break in its name.")
    quoted = [str(part.absolute()).replace("'", r"'\''") for part in parts]
    lines = [f"file 'file:{q}'\nduration {read_header(p).duration_s:.6f}\n" for q, p in zip(quoted, parts, strict=True)]
    try:
        script = io.BytesIO(os.fsencode("".join(lines)))
        return av.open(script, "r", format="concat", options=_ONLY_CHAPTERS)
    except (av.FFmpegError, OSError) as error:
        raise KinefuseError(f"The chapters of {parts[0].name} cannot be joined: they are not a GoPro's.") from error


def _open_file(path: Path) -> InputContainer:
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


def is_our_export(path: Path) -> bool:
    try:
        return read_header(path).tags.get("comment", "").startswith(EXPORT_MARK)
    except KinefuseError:
        return False  # It stays in the take, so that the user is told why it cannot be read.
