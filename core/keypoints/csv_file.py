"""`<view>.keypoints.csv`: time, width, height, then x, y and score for each joint."""

import csv
import io
import re
from pathlib import Path

import numpy as np

from kinefuse.core.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.keypoints.view import View
from kinefuse.core.skeleton import JOINTS, LIMBS

SUFFIX = ".keypoints.csv"
COLUMNS = ("time", "width", "height", *(f"{joint}_{field}" for joint in JOINTS for field in ("x", "y", "score")))
_REQUIRED = (*COLUMNS[:3], *(f"{JOINTS[joint]}_{axis}" for joint in LIMBS for axis in "xy"))
_MISSING = frozenset({"", "nan", "na", "n/a", "#n/a", "null", "none", "-"})
_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")

Row = tuple[int, list[str]]
"""A line's number and its cells."""


def view_name(path: Path) -> str:
    return path.name[: -len(SUFFIX)] if path.name.lower().endswith(SUFFIX) else path.stem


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
    joints = table[order, 3:].reshape(len(order), len(JOINTS), 3)
    points, score = joints[..., :2], np.nan_to_num(joints[..., 2], nan=1.0)
    if score.max() > 1.5 or score.min() < 0:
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
    """The header and the rows below it, for the separator under which a header appears."""
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        for separator in ",;\t|":
            reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            rows = ((reader.line_num, cells) for cells in reader if "".join(cells).strip())
            for _, cells in rows:
                if {"time", "width"} <= set(header := _names(cells)):
                    return header, [row for row in rows if not _is_remark(row[1], cells)]
    except OSError as error:
        raise KinefuseError(f"{path.name} cannot be read: {error.strerror}.") from error
    except csv.Error as error:
        raise KinefuseError(f"{path.name} is not a CSV file: {error}.") from error
    raise KinefuseError(f"{path.name} has no header row with time, width and height. It must be CSV, saved as UTF-8.")


def _names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]


def _is_remark(cells: list[str], header: list[str]) -> bool:
    """A repeated header, a comment, or a row without a number, such as one of units."""
    return cells == header or cells[0].startswith("# ") or not any(re.search(r"\d", cell) for cell in cells)


def _column(path: Path, header: list[str], rows: list[Row], name: str) -> Array:
    values = np.full(len(rows), np.nan)
    if name not in header:
        return values
    position, needed = header.index(name), max(header.index(known) for known in COLUMNS if known in header)
    for index, (line, cells) in enumerate(rows):
        if "".join(cells[len(header) :]).strip():
            raise KinefuseError(f"{path.name}, line {line}: there are more cells than the header has columns.")
        if len(cells) <= needed and index == len(rows) - 1 and len(rows[0][1]) > needed:
            raise KinefuseError(f"{path.name}, line {line}: the row ends early. Was the file copied whole?")
        cell = cells[position].strip() if position < len(cells) else ""
        try:
            values[index] = _number(cell, whole=name in ("width", "height"))
        except ValueError:
            raise KinefuseError(
                f"{path.name}, line {line}: {name} is {cell[:30]!r}. Write a plain number, with no digit grouping."
            ) from None
    return values


def _number(cell: str, whole: bool) -> float:
    if cell.lower() in _MISSING:
        return np.nan
    value = float(cell.replace(",", ".").replace("−", "-"))
    if not abs(value) < 1e12 or (whole and _GROUPED.fullmatch(cell) and value < 16):
        raise ValueError(cell)
    return value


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
    if len(given) != 1 or given.min() < 16:
        raise KinefuseError(f"{path.name} must give one width and height, in pixels, for all its rows.")
    return round(given[0, 0]), round(given[0, 1])
