"""Which files each format makes. A format's libraries are loaded only when it is written."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from kinefuse.core.common.progress import Reporter
from kinefuse.core.export.cameras_file import fixed_views, write_cameras
from kinefuse.core.export.columns import event_columns, table_columns, time_series, write_csv
from kinefuse.core.export.excerpt import Excerpt, cut
from kinefuse.core.export.formats import COMPARISON, FORMATS, MARKER_SET, SCALE_SETUP, Request
from kinefuse.core.export.summary import summary_digest, summary_text
from kinefuse.core.pose2d.importers.csv_file import write_keypoints
from kinefuse.core.takes.keypoint_files import SUFFIX

CAMERAS = "cameras.toml"
EFFORTS = {"mp4": 200, "comparison": 20, "pdf": 12, "xlsx": 6, "png": 6}
"""Roughly how long each takes against a CSV file, for the progress bar."""


@dataclass(frozen=True)
class OutputFile:
    name: str
    """The file's place in the export folder."""
    write: Callable[[Path, Reporter], object]
    options: str = ""
    """What shapes the file beside the result."""
    effort: float = 1.0


def outputs(excerpt: Excerpt, request: Request) -> Iterator[OutputFile]:
    for name in request.formats:
        if name == "csv":
            yield from _csv_files(excerpt)
        elif name == "json":
            yield _quick(FORMATS[name].file, lambda path: path.write_text(summary_text(excerpt), encoding="utf-8"))
            if fixed_views(excerpt.analysis.reconstruction):
                yield _quick(CAMERAS, partial(write_cameras, excerpt.analysis.reconstruction, made_by=excerpt.made_by))
        else:
            options = {"mp4": request.speed, "png": request.time_s}.get(name)
            effort = EFFORTS.get(name, 1)
            yield OutputFile(FORMATS[name].file, partial(_write, name, excerpt, request), repr(options), effort)
    if {"trc", "mot"} & set(request.formats):
        yield from (_quick(name, partial(_write_scaling, name, excerpt)) for name in (MARKER_SET, SCALE_SETUP))
    if request.other is not None:
        other = cut(request.other, sport=excerpt.performance.sport)
        yield OutputFile(
            COMPARISON, partial(_write_comparison, excerpt, other), summary_digest(other), EFFORTS["comparison"]
        )


def _quick(name: str, write: Callable[[Path], object]) -> OutputFile:
    return OutputFile(name, lambda path, _: write(path))


def _csv_files(excerpt: Excerpt) -> Iterator[OutputFile]:
    for name, columns in time_series(excerpt).items():
        yield _quick(name, partial(write_csv, columns))
    yield _quick("events.csv", partial(write_csv, event_columns(excerpt.performance.events)))
    for table in excerpt.performance.tables:
        if all(row.label.isdigit() for row in table.rows):
            yield _quick(f"{table.key}.csv", partial(write_csv, table_columns(table)))
    fits = {view.name: view for view in excerpt.analysis.reconstruction.views}
    for view in excerpt.analysis.corrected_views:
        # So that the folder stands as a take of its own: on the corrected clock, with scores that can be read back.
        time_s = fit.take_time_s(view.time_s) - fit.offset_s if (fit := fits.get(view.name)) else view.time_s
        view = replace(view, time_s=time_s, score=np.minimum(view.score, 1.0))
        yield _quick(f"keypoints/{view.name}{SUFFIX}", partial(write_keypoints, view))


def _write(name: str, excerpt: Excerpt, request: Request, path: Path, reporter: Reporter) -> None:
    if name == "pdf":
        from kinefuse.core.export.report import report

        path.write_bytes(report(excerpt, reporter).pdf())
    elif name == "xlsx":
        from kinefuse.core.export.workbook import workbook

        path.write_bytes(workbook(excerpt, reporter))
    elif name == "mp4":
        from kinefuse.core.export.movie import write_movie

        write_movie(excerpt, request.speed, path, reporter)
    elif name == "png":
        from kinefuse.core.export.movie import still

        path.write_bytes(still(excerpt, request.time_s))
    elif name == "c3d":
        from kinefuse.core.export.c3d_file import write_c3d

        write_c3d(excerpt, path)
    else:
        from kinefuse.core.export.opensim import write_mot, write_trc

        {"trc": write_trc, "mot": write_mot}[name](excerpt, path)


def _write_scaling(name: str, excerpt: Excerpt, path: Path) -> None:
    from kinefuse.core.export.opensim_scaling import write_marker_set, write_scale_setup

    {MARKER_SET: write_marker_set, SCALE_SETUP: write_scale_setup}[name](excerpt, path)


def _write_comparison(excerpt: Excerpt, other: Excerpt, path: Path, reporter: Reporter) -> None:
    from kinefuse.core.export.comparison import comparison

    path.write_bytes(comparison(excerpt, other, reporter).pdf())
