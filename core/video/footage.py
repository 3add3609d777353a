"""Opening a view's video, if it is within the limits."""

from pathlib import Path

from kinefuse.core.common.limits import check_clock, check_duration, check_picture
from kinefuse.core.video import FrameReader, probe


def open_footage(path: Path, quarter_turns: int = 0) -> FrameReader:
    info = probe(path)  # The header first: listing the frames reads the whole file.
    check_picture(path.name, info.size_px)
    check_duration(path.name, info.duration_s)
    reader = FrameReader(path, quarter_turns)
    check_clock(path.name, reader.times_s)
    return reader
