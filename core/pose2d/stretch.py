"""One run's stretch of a file.

A View has a row for each frame of its file, so that a frame's number means the same in every run, and outside its
stretch nothing is known. Only the detection, the 3D stages and the saved file deal in the stretch alone.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.view import SOUND_RATE_HZ, View
from kinefuse.core.settings import Span
from kinefuse.core.video import FrameReader, Picture
from kinefuse.core.video.files import once_per_file
from kinefuse.core.video.sound import onset_strength

_KNOWN_BY_ROW = (
    "points_px", "score", "background_step", "measured", "depth_px", "spread_px", "extra_px",
    "placed", "beneath", "sides_given",
)  # fmt: skip


def not_filmed(source: Path) -> str:
    return f"{source.name} was not filming this run, or nothing tells which run it shows. If it does, set its start."


@once_per_file
def file_sound(path: Path) -> Array | None:
    """`View.sound`, which is the whole file's in each of its runs."""
    return onset_strength(path, FrameReader(path).start_s, SOUND_RATE_HZ)


def rows_within(file_time_s: Array, stretch_s: Span | None) -> slice:
    if stretch_s is None:
        return slice(0, len(file_time_s))
    return slice(*np.searchsorted(file_time_s, stretch_s).tolist())


def view_rows(view: View, stretch_s: Span | None) -> slice:
    return rows_within(view.time_s if view.file_time_s is None else view.file_time_s, stretch_s)


def cut(view: View, rows: slice | Array) -> View:
    """Only these rows. The times stay the file's, and the sound stays whole."""
    arrays = {name: getattr(view, name) for name in ("time_s", "file_time_s", *_KNOWN_BY_ROW)}
    return replace(view, **{name: values[rows] for name, values in arrays.items() if values is not None})


def in_file(part: View, first_row: int, time_s: Array, file_time_s: Array | None) -> View:
    """The inverse of `cut`, for a file with these times."""

    def padded(values: Array) -> Array:
        after = len(time_s) - first_row - len(values)
        widths = [(first_row, after), *[(0, 0)] * (values.ndim - 1)]
        return np.pad(values, widths, constant_values=np.nan if values.dtype.kind == "f" else 0)

    arrays = {name: padded(values) for name in _KNOWN_BY_ROW if (values := getattr(part, name)) is not None}
    return replace(part, time_s=time_s, file_time_s=file_time_s, **arrays)  # type: ignore[arg-type]


def within(view: View, stretch_s: Span | None) -> View:
    """With nothing known outside the stretch."""
    if stretch_s is None:
        return view
    rows, others_px = view_rows(view, stretch_s), view.others_px
    if others_px is not None:
        view = replace(view, others_px=others_px[rows_within(others_px[:, 0], stretch_s)])
    return in_file(cut(view, rows), rows.start, view.time_s, view.file_time_s)


class VideoStretch:
    """Some frames of a video, numbered from 0. Like its reader, it is for one thread."""

    def __init__(self, reader: FrameReader, stretch_s: Span | None = None) -> None:
        self.reader, self.rows = reader, rows_within(reader.times_s, stretch_s)
        self.path, self.info = reader.path, reader.info
        self.times_s: Array = reader.times_s[self.rows]
        """When each frame plays in the file."""
        taken_s = reader.capture_times_s[self.rows]
        self.capture_times_s: Array = taken_s - taken_s[:1]
        """When each was taken, after the first of them."""

    def __len__(self) -> int:
        return len(self.times_s)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.reader.close()

    def picture(self, row: int) -> Picture:
        return self._renumbered(self.reader.picture(self.rows.start + row))

    def pictures(self) -> Iterator[Picture]:
        return map(self._renumbered, self.reader.pictures(self.rows.start, self.rows.stop))

    def _renumbered(self, picture: Picture) -> Picture:
        if not self.rows.start:
            return picture
        return replace(picture, index=int(np.clip(picture.index - self.rows.start, 0, len(self) - 1)))
