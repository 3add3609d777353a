"""When a take was filmed."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from kinefuse.core.errors import KinefuseError
from kinefuse.core.takes.take import Take
from kinefuse.core.video.recording import Recording, read_recording


def recording_time(take: Take) -> datetime | None:
    return time_of(take.sources.values()) if take.is_video else None


def time_of(videos: Iterable[Path]) -> datetime | None:
    """The middle one of the files' times, since any one clock may be wrong. None where no file says."""
    recordings: list[Recording] = []
    for path in videos:
        with suppress(KinefuseError):
            recordings.append(read_recording(path))
    best = [each for each in recordings if each.stamps_start] or recordings
    times = sorted(each.time for each in best if each.time is not None)
    return times[len(times) // 2] if times else None  # Of two the later: a clock that was reset is in the past.


def recording_date(take: Take) -> date | None:
    time = recording_time(take)
    return time and time.date()
