"""day.json: the takes that the coach has confirmed, each file known by its content. docs/saved-takes.md has it."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec
from platformdirs import user_data_path

from kinefuse.core.common.files import atomic_write, writing
from kinefuse.core.errors import KinefuseError
from kinefuse.core.storage.places import FOLDER_NAME, NAME_DIGITS

FORMAT = 1
NAME = "day.json"


class Header(msgspec.Struct):
    format: int


class Video(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    """For someone who reads the file. It may have changed since."""
    glimpse: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class DayFile(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    format: int = FORMAT
    confirmed_s: float = 0.0
    """POSIX time. Where two files place one video, the later stands."""
    takes: list[list[Video]] = []
    left_out: list[Video] = []


class DamagedDayError(KinefuseError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path} is damaged ({cause}), so the videos were sorted again.")
        self.path = path


def day_files(folder: Path) -> list[Path]:
    return [path for path in _places(folder) if os.path.isfile(path) and not _is_link(path)]  # noqa: PTH113


def read_day(path: Path) -> DayFile:
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=Header).format > FORMAT:
            raise KinefuseError(f"{path} was saved by a newer Kinefuse. Update Kinefuse to open this day.")
        return msgspec.json.decode(data, type=DayFile)
    except OSError as error:
        raise KinefuseError(f"{path} cannot be read: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedDayError(path, error) from error


def write_day(folder: Path, day: DayFile) -> None:
    """Beside the videos, or in the user's data folder when that cannot be written."""
    beside, private = _places(folder)
    data = msgspec.json.format(msgspec.json.encode(day))
    try:
        if not folder.is_dir() or _is_link(beside):
            raise KinefuseError("The disk was taken out, or the link may lead anywhere.")
        _write(beside, data)
    except KinefuseError:
        _write(private, data)
    else:
        with writing(private):
            private.unlink(missing_ok=True)


def without(videos: Sequence[Video], glimpses: set[str]) -> list[Video]:
    return [video for video in videos if video.glimpse not in glimpses]


def _write(path: Path, data: bytes) -> None:
    with atomic_write(path) as draft:
        draft.write_bytes(data)


def _places(folder: Path) -> tuple[Path, Path]:
    digest = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:NAME_DIGITS]
    return folder / FOLDER_NAME / NAME, user_data_path("kinefuse", appauthor=False) / "days" / f"{digest}.json"


def _is_link(path: Path) -> bool:
    return path.is_symlink() or path.parent.is_symlink()
