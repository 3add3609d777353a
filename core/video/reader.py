"""Streaming and exact random access to a video's frames."""

import os
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import av
import numpy as np
from av.container import InputContainer

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.video.files import once_per_file, open_video, read_header, readable_chapters, video_packets
from kinefuse.core.video.info import probe
from kinefuse.core.video.picture import Picture

_MOST_THREADS = 4
"""Each holds a frame and its tables, and several views are decoded at once."""
_WHOLE = 0.98
"""The share of its header's frames that a file must hold, less two. Recorders miscount by a few."""
_DECODE_AHEAD = 8
"""Frames. Seeking pays only when the keyframe is further on than this."""


@once_per_file
def _index(path: Path) -> tuple[Array, Array, float, bool, bool]:
    """The frames' and the keyframes' stamps, their unit, whether frames are counted, and whether any are missing.

    This reads the whole file, which every run of a long recording would otherwise do again.
    """
    with open_video(path) as container:
        stream = container.streams.video[0]
        packets = [(p.pts, p.dts, p.is_keyframe, p.is_discard) for p in video_packets(container) if p.size]
        tick_s = float(stream.time_base or 1)
        # AVI stores no presentation times, so there the frames are counted as they leave the decoder.
        counted = container.format.name == "avi"
        lacks_frames = not counted and len(packets) < _WHOLE * stream.frames - 2
    stamps = [(dts if counted else pts, key, hidden) for pts, dts, key, hidden in packets]
    shown = np.unique([stamp for stamp, _, hidden in stamps if stamp is not None and not hidden])
    if not len(shown):
        raise KinefuseError(f"{path.name} cannot be read: its frames have no times.")
    return (
        shown,
        np.unique([stamp for stamp, key, _ in stamps if stamp is not None and key]),
        tick_s,
        counted,
        lacks_frames,
    )


class FrameReader:
    """One video's frames by index. `frame` and `picture` keep a decoder open, so use them from one thread."""

    def __init__(self, path: Path, quarter_turns: int = 0) -> None:
        self.path = path
        self.info = probe(path, quarter_turns)
        self._stamps, self._key_stamps, tick_s, self._counted, lacks_frames = _index(path)
        self.start_s = float(self._stamps[0]) * tick_s
        """The first frame's time on the container's own clock, which the sound track shares."""
        self.times_s: Array = (self._stamps - self._stamps[0]) * tick_s
        """When each frame plays, from 0."""
        # An edit list also leaves frames out, and then the header's duration is that of the rest.
        self.is_cut_short = lacks_frames and self.times_s[-1] + 2 / self.info.rate_hz < _WHOLE * self.info.duration_s
        """Whether the header promises more than the file holds."""
        if later := readable_chapters(path)[1:]:
            self.is_cut_short = not read_header(later[-1]).is_whole
        self._stream: Generator[Picture, None, None] | None = None
        self._current: Picture | None = None

    def __len__(self) -> int:
        return len(self.times_s)

    def __iter__(self) -> Iterator[Array]:
        return (picture.rgb() for picture in self.pictures())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def capture_times_s(self) -> Array:
        """When each frame was taken, by the file's own slow-motion tag."""
        return self.times_s * (self.info.rate_hz / self.info.capture_rate_hz)

    def close(self) -> None:
        if self._stream is not None:
            self._stream.close()
        self._stream = self._current = None

    def frame(self, index: int, max_side: int | None = None) -> Array:
        """Frame `index` as (height, width, 3) RGB."""
        return self.picture(index).rgb(max_side)

    def picture(self, index: int) -> Picture:
        """Frame `index`, or the nearest that can be decoded where the file is damaged."""
        if not 0 <= index < len(self):
            raise IndexError(f"{self.path.name} has no frame {index}.")
        current = self._current
        is_near = current and current.index <= index and self._key_row(index) <= current.index + _DECODE_AHEAD
        if self._stream is None or not is_near:
            self.close()
            self._stream = self._decode_from(index)
        while self._current is None or self._current.index < index:
            following = next(self._stream, None)
            if following is None:
                break
            self._current = following
        if self._current is None:
            raise KinefuseError(f"{self.path.name} is damaged at {self.times_s[index]:.1f} s.")
        return self._current

    def pictures(self, start: int = 0, stop: int | None = None) -> Iterator[Picture]:
        """Stream the frames from `start` up to `stop`, leaving out damaged ones."""
        for picture in self._decode_from(start):
            if stop is not None and picture.index >= stop:
                return
            if picture.index >= start:
                yield picture

    def skim(self) -> Iterator[Picture]:
        """Stream only the frames that others are predicted from. Where a file has B-frames, that spares a third."""
        with open_video(self.path) as container:
            container.streams.video[0].codec_context.skip_frame = "DEFAULT" if self._counted else "NONREF"
            yield from self._decode(container)

    def _key_row(self, index: int) -> int:
        """The last keyframe at or before a frame."""
        earlier = self._key_stamps[self._key_stamps <= self._stamps[index]]
        return int(np.searchsorted(self._stamps, earlier[-1])) if len(earlier) else 0

    def _decode_from(self, index: int) -> Generator[Picture, None, None]:
        """Decode from a keyframe at or before `index`. Some containers seek too far, and then an earlier one serves."""
        row = self._key_row(index)
        while True:
            with open_video(self.path) as container:
                if row:
                    with suppress(av.FFmpegError):  # Without an index, decoding starts at the beginning.
                        container.seek(int(self._stamps[row]), stream=container.streams.video[0])
                pictures = self._decode(container)
                first = next(pictures, None)
                if first is not None and (first.index <= index or not row):
                    yield first
                    yield from pictures
                    return
            if not row:
                return
            row = self._key_row(row - 1)

    def _decode(self, container: InputContainer) -> Iterator[Picture]:
        decoder = container.streams.video[0].codec_context
        decoder.thread_type, decoder.thread_count = "AUTO", min(os.cpu_count() or 1, _MOST_THREADS)
        last: int | None = None
        for packet in video_packets(container):
            if last is None:
                last = self._row(packet.dts or 0) - 1 if self._counted else -1
            try:
                frames = packet.decode()
            except av.FFmpegError:
                continue
            for frame in frames:
                row = last + 1 if self._counted or frame.pts is None else self._row(frame.pts)
                if last < row < len(self):
                    last = row
                    yield Picture(row, self.info, frame)

    def _row(self, stamp: int) -> int:
        return int(np.searchsorted(self._stamps, stamp, side="right")) - 1
