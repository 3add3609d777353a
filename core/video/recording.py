"""When a video was recorded, and on what, as far as its tags and its name say."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from kinefuse.core.video.files import once_per_file, read_header

YEARS = range(2003, 2100)
"""Earlier times are those of clocks that were never set, which count from 1904, 1970 or 2000."""
_APPLE = "com.apple.quicktime."
_MAKERS = (f"{_APPLE}make", "com.android.manufacturer", "make")
_MODELS = (f"{_APPLE}model", "com.android.model", "model")
_NAMED_BY_CAMERA = re.compile(r"(VID|PXL|DJI|MOV)?_?(\d{8})_?(\d{6})", re.IGNORECASE | re.ASCII)
"""Not a messaging app's names, whose time is that of sending."""
_TIMECODE = re.compile(r"(\d\d):(\d\d):(\d\d)([:;.])(\d{2,3})", re.ASCII)


@dataclass(frozen=True)
class Recording:
    time: datetime | None = None
    """By the camera's own clock, which may be wrong by seconds or hours. In the zone of filming if the file says
    which, and else in this computer's."""
    stamps_start: bool = False
    """Whether `time` is known to be that of the first frame. Many Android phones stamp the last."""
    device: str = ""
    """Make and model, or empty. Two phones of one model cannot be told apart by it."""
    timecode_s: float | None = None
    """The first frame's timecode, in real seconds from 00:00:00:00."""


@once_per_file
def read_recording(path: Path) -> Recording:
    """Raises KinefuseError for a file that is no readable video."""
    header = read_header(path)
    tags = header.tags
    start = _parsed(tags.get(f"{_APPLE}creationdate", ""))  # It survives trimming and export; creation_time does not.
    stamp = _parsed(tags.get("creation_time", "").partition(";")[0])  # FFmpeg joins a tag that is there twice.
    time = start or (stamp and stamp.astimezone()) or _time_in_name(path.name)
    stamps_start = start is not None or (stamp is None and time is not None)
    return Recording(time, stamps_start, _device(tags), _timecode_s(tags.get("timecode", ""), header.rate_hz))


def _parsed(text: str) -> datetime | None:
    with suppress(ValueError):
        if (time := datetime.fromisoformat(text)).year in YEARS:
            return time if time.tzinfo else time.astimezone()
    return None


def _time_in_name(name: str) -> datetime | None:
    match = _NAMED_BY_CAMERA.match(name)
    if not match or not (time := _parsed(f"{match[2]}T{match[3]}")):
        return None
    return time.replace(tzinfo=UTC).astimezone() if name.upper().startswith("PXL") else time  # Pixels name by UTC.


def _device(tags: Mapping[str, str]) -> str:
    make, model = (next((tags[key].strip() for key in keys if key in tags), "") for keys in (_MAKERS, _MODELS))
    make = make or "GoPro" * ("GoPro" in tags.get("handler_name", ""))
    return model if model.startswith(make) else f"{make} {model}".strip()


def _timecode_s(text: str, rate_hz: float) -> float | None:
    """SMPTE ST 12 counts frames at the whole rate; drop-frame leaves out two in 30 each minute but every tenth."""
    match, whole_hz = _TIMECODE.fullmatch(text), round(rate_hz)
    if not match or not whole_hz:
        return None
    minutes = 60 * int(match[1]) + int(match[2])
    dropped = 0 if match[4] == ":" else whole_hz // 15 * (minutes - minutes // 10)
    return ((60 * minutes + int(match[3])) * whole_hz + int(match[5]) - dropped) / rate_hz
