"""`<view>.keypoints.csv`: time, width, height, then x, y and score for each joint."""

import csv
import re
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.limits import check_clock, check_picture
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.importers.table import SMALLEST_SIDE_PX, Row, column, read_table
from kinefuse.core.pose2d.view import HIGHEST_SCORE, View
from kinefuse.core.skeleton import JOINTS, LIMBS
from kinefuse.core.takes.keypoint_files import view_name

COLUMNS = ("time", "width", "height", *(f"{joint}_{field}" for joint in JOINTS for field in ("x", "y", "score")))
_REQUIRED = (*COLUMNS[:3], *(f"{JOINTS[joint]}_{axis}" for joint in LIMBS for axis in "xy"))


def write_keypoints(view: View, path: Path) -> None:
    score = np.where(np.isfinite(view.points_px).all(-1), view.score, np.nan)
    values = np.concatenate([view.points_px, score[..., None]], -1).reshape(len(score), -1)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(COLUMNS)
        for time, row in zip(view.time_s, values.tolist(), strict=True):
            writer.writerow([f"{time:.6f}", *view.size_px, *(f"{v:.3f}" if v == v else "" for v in row)])


def read_keypoints(path: Path) -> View:
    """Read one view. Its time starts at zero at the first row."""
    header, rows = _table(path)
    if absent := [name for name in _REQUIRED if name not in header]:
        raise KinefuseError(f"{path.name} has no column {absent[0]}.")
    if twice := [name for name in COLUMNS if header.count(name) > 1]:
        raise KinefuseError(f"{path.name} has two columns named {twice[0]}.")
    if not rows:
        raise KinefuseError(f"{path.name} has no rows below its header.")
    table = np.column_stack([_column(path, header, rows, name) for name in COLUMNS])
    order = _time_order(path, table, rows)
    check_clock(path.name, table[order, 0] - table[order[0], 0])
    joints = table[order, 3:].reshape(len(order), len(JOINTS), 3)
    points, score = joints[..., :2], np.nan_to_num(joints[..., 2], nan=1.0)
    if score.max() > HIGHEST_SCORE or score.min() < 0:
        raise KinefuseError(f"{path.name} has scores from {score.min():g} to {score.max():g}; they must be 0 to 1.")
    seen = np.isfinite(points).all(-1) & (score > 0)  # Other tools write zeros for a joint that they did not find.
    return View(
        view_name(path),
        path,
        _size(path, table[:, 1:3]),
        table[order, 0] - table[order[0], 0],
        np.where(seen[..., None], points, np.nan),
        np.where(seen, score.clip(0, 1), np.nan),
    )


def _table(path: Path) -> tuple[list[str], list[Row]]:
    (_, first), *rows = read_table(
        path, lambda cells: {"time", "width"} <= set(_names(cells)), "time, width and height"
    )
    return _names(first), [row for row in rows if not _is_remark(row[1], first)]


def _names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]


def _is_remark(cells: list[str], header: list[str]) -> bool:
    """A repeated header, a comment, or a row without a number, such as one of units."""
    return cells == header or cells[0].startswith("# ") or not any(re.search(r"\d", cell) for cell in cells)


def _column(path: Path, header: list[str], rows: list[Row], name: str) -> Array:
    if name not in header:
        return np.full(len(rows), np.nan)
    return column(path, rows, header.index(name), name, len(header), whole=name in ("width", "height"))


def _time_order(path: Path, table: Array, rows: list[Row]) -> Array:
    """The rows by time, with repeated ones left out."""
    time = table[:, 0]
    if np.isnan(time).any():
        raise KinefuseError(f"{path.name}, line {rows[int(np.isnan(time).argmax())][0]}: the time is missing.")
    _, order, group = np.unique(time, return_index=True, return_inverse=True)
    differs = ~np.isclose(table, table[order[group]], equal_nan=True).all(1)
    if differs.any():
        line, value = rows[int(differs.argmax())][0], time[differs.argmax()]
        raise KinefuseError(f"{path.name}, line {line}: the time {value:g} is used twice. Save it with more decimals.")
    if len(order) > 1 and (step := np.median(np.diff(time[order]))) >= 1:
        raise KinefuseError(f"{path.name} has rows {step:g} apart in time. Time must be in seconds, not frames or ms.")
    return order


def _size(path: Path, sizes: Array) -> tuple[int, int]:
    given = np.unique(sizes[np.isfinite(sizes).all(1)], axis=0)
    if len(given) != 1 or given.min() < SMALLEST_SIDE_PX:
        raise KinefuseError(f"{path.name} must give one width and height, in pixels, for all its rows.")
    size = round(given[0, 0]), round(given[0, 1])
    check_picture(path.name, size)
    return size
