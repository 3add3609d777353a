"""What a video's header and first frames say."""

from dataclasses import dataclass, replace
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.video.files import DAMAGE, SEQUENCE_RATE_HZ, duration_s, once_per_file, open_video, video_packets

_CLOCKWISE = np.array([[0, -1], [1, 0]])
_SAMPLE_FRAMES = 90
"""How many shown frames are read for the rate, and tried for a first picture."""
_SAME_RATE = 0.025
"""Timestamps in whole milliseconds put the usual step this far from the true one at 60 frames a second."""
_SLOWEST_PLAYBACK_HZ, _LEAST_SLOWING, _FASTEST_CAPTURE_HZ = 20, 1.5, 10_000
"""Where a capture-rate tag is believed."""


@dataclass(frozen=True)
class VideoInfo:
    size_px: tuple[int, int]
    """Width and height as displayed: square pixels, rotation applied."""
    duration_s: float
    rate_hz: float
    """The usual rate at which the frames play."""
    capture_rate_hz: float
    """The rate at which they were taken: `rate_hz`, unless the file's tags say slow motion."""
    orientation: Array
    """(2, 2), turns and mirrors the stored picture into the displayed one."""


def probe(path: Path, quarter_turns: int = 0) -> VideoInfo:
    """Read the header and one frame. `quarter_turns` are clockwise, on top of the file's own tags."""
    info = _as_tagged(path)
    orientation = np.linalg.matrix_power(_CLOCKWISE, quarter_turns % 4) @ info.orientation
    return replace(info, size_px=info.size_px[::-1] if quarter_turns % 2 else info.size_px, orientation=orientation)


@once_per_file
def _as_tagged(path: Path) -> VideoInfo:
    with open_video(path) as container:
        stream = container.streams.video[0]
        try:
            packets = _first_packets(container)
            frame = next(frame for packet in packets for frame in packet.decode())
        except (*DAMAGE, StopIteration) as error:
            raise KinefuseError(f"{path.name} cannot be read: none of its first frames can be decoded.") from error
        orientation = _tagged_orientation(frame)
        width, height = np.abs(orientation) @ [frame.width * float(stream.sample_aspect_ratio or 1), frame.height]
        rate = _usual_rate(stream, packets)
        size = (round(width), round(height))
        return VideoInfo(size, duration_s(container), rate, _capture_rate(container, rate), orientation)


def _first_packets(container: InputContainer) -> list["av.Packet[av.VideoStream]"]:
    """A file trimmed without encoding starts with hidden packets, which the first shown frame needs."""
    packets, shown = [], 0
    for packet in video_packets(container):
        packets.append(packet)
        shown += not packet.is_discard
        if shown == _SAMPLE_FRAMES:
            break
    return packets


def _tagged_orientation(frame: av.VideoFrame) -> Array:
    tag = frame.side_data.get("DISPLAYMATRIX")
    if tag is None:
        return np.eye(2)
    matrix = np.frombuffer(bytes(tag), np.int32).reshape(3, 3)[:2, :2].T.astype(float)  # It acts on row vectors.
    straight = abs(matrix[0, 0]) >= abs(matrix[0, 1])
    orientation: Array = np.where(matrix < 0, -1.0, 1.0) * (np.eye(2) if straight else 1 - np.eye(2))
    return orientation


def _usual_rate(stream: av.VideoStream, packets: list["av.Packet[av.VideoStream]"]) -> float:
    """The stated average, unless a pause or an edit makes that unlike the usual step between frames."""
    stated = float(stream.average_rate or stream.guessed_rate or SEQUENCE_RATE_HZ)
    steps = np.diff(sorted({packet.pts for packet in packets if packet.pts is not None and not packet.is_discard}))
    if len(steps) < 3 or stream.time_base is None:
        return stated
    usual = 1 / (float(np.median(steps)) * float(stream.time_base))
    is_trimmed = any(packet.is_discard for packet in packets)  # The average is then over the hidden frames too.
    return stated if abs(stated / usual - 1) < _SAME_RATE and not is_trimmed else usual


def _capture_rate(container: InputContainer, rate_hz: float) -> float:
    try:
        tagged = float(container.metadata.get("com.android.capture.fps", 0))
    except ValueError:
        return rate_hz
    # Phones write the tag on ordinary videos too, where the timestamps are the better clock.
    is_slowed = _LEAST_SLOWING * rate_hz < tagged < _FASTEST_CAPTURE_HZ and rate_hz > _SLOWEST_PLAYBACK_HZ
    return tagged if is_slowed else rate_hz
