"""DeepLabCut's CSV of one video: header rows for scorer, individuals, body parts and coordinates, then the frames."""

from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.importers.table import Row, column, read_table
from kinefuse.core.pose2d.layouts import order_by_name, ours

_FIELDS = ("x", "y", "likelihood")
_UNSHARED = "single"
"""The individual under which DeepLabCut lists points that belong to no animal."""


def read_deeplabcut(path: Path) -> dict[int, Array]:
    """For each frame's number, (individuals, 17, 3) x, y and score."""
    rows = read_table(path, lambda cells: _label(cells) == "scorer", "DeepLabCut's scorer")
    start = next((index for index, (_, cells) in enumerate(rows) if _label(cells) == "coords"), len(rows)) + 1
    header = {_label(cells): [cell.strip() for cell in cells] for _, cells in rows[:start]}
    if not {"bodyparts", "coords"} <= header.keys():
        raise KinefuseError(f"{path.name} must have header rows named scorer, bodyparts and coords.")
    body = [row for row in rows[start:] if _label(row[1]) not in header and not row[1][0].startswith("#")]
    if not body:
        raise KinefuseError(f"{path.name} has no rows below its header.")
    if "z" in map(str.lower, header["coords"]):
        raise KinefuseError(f"{path.name} holds 3D points. Use the 2D file of each camera.")
    people = [_person(path, body, places, len(header["coords"])) for places in _places(path, header)]
    if not people:
        raise KinefuseError(f"{path.name} has no body parts in its header.")
    return _by_frame(path, body, column(path, body, 0, "the frame", len(header["coords"])), np.stack(people, 1))


def _label(cells: list[str]) -> str:
    return cells[0].strip().lower()


def _places(path: Path, header: dict[str, list[str]]) -> list[dict[tuple[str, str], int]]:
    """For each individual, the column of each body part and field."""
    parts, fields = header["bodyparts"], header["coords"]
    people: dict[str, dict[tuple[str, str], int]] = {}
    owners = header.get("individuals", [""] * len(parts))
    for place, (owner, part, name) in enumerate(zip(owners, parts, fields, strict=False)):
        wanted = name.lower() in _FIELDS and owner != _UNSHARED
        if wanted and people.setdefault(owner, {}).setdefault((part, name.lower()), place) != place:
            raise KinefuseError(f"{path.name} has two columns for {part} {name}.")
    return list(people.values())


def _person(path: Path, rows: list[Row], places: dict[tuple[str, str], int], width: int) -> Array:
    parts = list(dict.fromkeys(part for part, _ in places))
    order = order_by_name(parts, path.name)
    points = np.full((len(rows), len(parts), 3), np.nan)
    for index in sorted(set(order) & set(range(len(parts)))):
        for axis, name in enumerate(_FIELDS):
            if (place := places.get((parts[index], name))) is None:
                raise KinefuseError(f"{path.name} has no {name} for {parts[index]}.")
            points[:, index, axis] = column(path, rows, place, f"{parts[index]} {name}", width)
    points[~((points[..., 2] > 0) & np.isfinite(points).all(-1))] = np.nan
    return ours(points, order)


def _by_frame(path: Path, rows: list[Row], numbers: Array, people: Array) -> dict[int, Array]:
    frames: dict[int, Array] = {}
    for (line, cells), number, poses in zip(rows, numbers, people, strict=True):
        if not (number >= 0 and number % 1 == 0):
            raise KinefuseError(f"{path.name}, line {line}: {cells[0][:30]!r} is not a frame's number.")
        if not np.array_equal(frames.setdefault(int(number), poses), poses, equal_nan=True):
            raise KinefuseError(f"{path.name}, line {line}: frame {number:.0f} is there twice.")
    return dict(sorted(frames.items()))
