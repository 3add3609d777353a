"""Which files each format makes. A format's libraries are loaded only when it is written."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from kinefuse.core.common.progress import Reporter
from kinefuse.core.export.cameras_file import fixed_views, write_cameras
from kinefuse.core.export.columns import event_columns, table_columns, time_series, write_csv
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.formats import COMPARISON, FORMATS, MARKER_SET, SCALE_SETUP, VIDEO_FORMATS, Request
from kinefuse.core.export.names import Naming
from kinefuse.core.export.other_run import OtherRun, other_run
from kinefuse.core.export.summary import summary_digest, summary_text
from kinefuse.core.pose2d.importers.csv_file import write_keypoints
from kinefuse.core.takes.keypoint_files import SUFFIX

CAMERAS = "cameras.toml"
EFFORTS = {"mp4": 200, "portrait": 120, "comparison": 20, "pdf": 12, "xlsx": 6, "png": 6}
"""Roughly how long each takes against a CSV file, for the progress bar."""


@dataclass(frozen=True)
class OutputFile:
    name: str
    """The file's place in the export folder."""
    write: Callable[[Path, Reporter], object]
    options: str = ""
    """What shapes the file beside the result."""
    effort: float = 1.0


def outputs(excerpt: Excerpt, request: Request, naming: Naming) -> list[OutputFile]:
    return [replace(each, name=naming(each.name)) for each in _outputs(excerpt, request, naming)]


def _outputs(excerpt: Excerpt, request: Request, naming: Naming) -> Iterator[OutputFile]:
    other = other_run(excerpt, request)
    options = _options(excerpt, other, request)
    for name in request.formats:
        if name == "csv":
            yield from _csv_files(excerpt)
        elif name == "json":
            yield _quick(FORMATS[name].file, lambda path: path.write_text(summary_text(excerpt), encoding="utf-8"))
            if fixed_views(excerpt.analysis.reconstruction):
                yield _quick(CAMERAS, partial(write_cameras, excerpt.analysis.reconstruction, made_by=excerpt.made_by))
        else:
            write = partial(_write, name, excerpt, other, request)
            yield OutputFile(FORMATS[name].file, write, options.get(name, ""), EFFORTS.get(name, 1))
    if {"trc", "mot"} & set(request.formats):
        yield from (_quick(name, partial(_write_scaling, name, excerpt, naming)) for name in (MARKER_SET, SCALE_SETUP))
    if other is not None:
        write = partial(_write_comparison, excerpt, other.excerpt)
        yield OutputFile(COMPARISON, write, options["comparison"], EFFORTS["comparison"])


def _options(excerpt: Excerpt, other: OtherRun | None, request: Request) -> dict[str, str]:
    """For each format that people read, a digest of what shapes it beside the result."""
    drawn = [
        (run.analysis.corrections.drawings, run.analysis.corrections.distance)
        for run in (excerpt, *([other.excerpt] if other else []))
    ]
    theirs = other and summary_digest(other.excerpt)
    pictures = drawn, theirs, other and (other.lined_up.anchor_s, other.lined_up.shift_s, other.ghost)
    shaped_by = {"pdf": drawn[0], "xlsx": theirs, "comparison": (drawn, theirs), "png": (pictures, request.time_s)}
    return {
        name: hashlib.sha256(ascii((parts, request.speed_unit)).encode()).hexdigest()
        for name, parts in {**shaped_by, **dict.fromkeys(VIDEO_FORMATS, (pictures, request.speed))}.items()
    }


def _quick(name: str, write: Callable[[Path], object]) -> OutputFile:
    return OutputFile(name, lambda path, _: write(path))


def _csv_files(excerpt: Excerpt) -> Iterator[OutputFile]:
    for name, columns in time_series(excerpt).items():
        yield _quick(name, partial(write_csv, columns))
    yield _quick("events.csv", partial(write_csv, event_columns(excerpt.performance.events)))
    for table in excerpt.performance.tables:
        if all(row.label.isdigit() for row in table.rows):
            yield _quick(f"{table.key}.csv", partial(write_csv, table_columns(table, excerpt.recorded)))
    fits = {view.name: view for view in excerpt.analysis.reconstruction.views}
    for view in excerpt.analysis.corrected_views:
        # So that the folder stands as a take of its own: on the corrected clock, with scores that can be read back.
        time_s = fit.take_time_s(view.time_s) - fit.offset_s if (fit := fits.get(view.name)) else view.time_s
        view = replace(view, time_s=time_s, score=np.minimum(view.score, 1.0))
        yield _quick(f"keypoints/{view.name}{SUFFIX}", partial(write_keypoints, view))


def _write(
    name: str, excerpt: Excerpt, other: OtherRun | None, request: Request, path: Path, reporter: Reporter
) -> None:
    if name == "pdf":
        from kinefuse.core.export.report import report

        path.write_bytes(report(excerpt, reporter).pdf())
    elif name == "xlsx":
        from kinefuse.core.export.workbook import workbook

        path.write_bytes(workbook(excerpt, other.excerpt if other else None, reporter))
    elif name in VIDEO_FORMATS:
        from kinefuse.core.export.movie import write_movie

        write_movie(excerpt, other, request.speed, name == "portrait", path, reporter)
    elif name == "png":
        from kinefuse.core.export.movie import still

        path.write_bytes(still(excerpt, other, request.time_s))
    elif name == "c3d":
        from kinefuse.core.export.c3d_file import write_c3d

        write_c3d(excerpt, path)
    else:
        from kinefuse.core.export.opensim import write_mot, write_trc

        {"trc": write_trc, "mot": write_mot}[name](excerpt, path)


def _write_scaling(name: str, excerpt: Excerpt, naming: Naming, path: Path) -> None:
    from kinefuse.core.export.opensim_scaling import write_marker_set, write_scale_setup

    if name == MARKER_SET:
        write_marker_set(excerpt, path)
    else:
        write_scale_setup(excerpt, path, naming)


def _write_comparison(excerpt: Excerpt, other: Excerpt, path: Path, reporter: Reporter) -> None:
    from kinefuse.core.export.comparison import comparison

    path.write_bytes(comparison(excerpt, other, reporter).pdf())
