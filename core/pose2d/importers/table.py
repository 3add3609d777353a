"""Rows and numbers of a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Callable
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.limits import check_text_size
from kinefuse.core.errors import KinefuseError

_MISSING = frozenset({"", "nan", "na", "n/a", "#n/a", "null", "none", "-"})
_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_LARGEST = 1e12
SMALLEST_SIDE_PX = 16
"""A smaller picture size is 1.920 written with digit grouping, or no size at all."""

Row = tuple[int, list[str]]
"""A line's number and its cells."""


def read_table(path: Path, is_header: Callable[[list[str]], bool], header_holds: str) -> list[Row]:
    """The header and the rows below it, for the separator under which a header appears."""
    try:
        check_text_size(path.name, path.stat().st_size)
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        for separator in ",;\t|":
            reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            rows = ((reader.line_num, cells) for cells in reader if "".join(cells).strip())
            for row in rows:
                if is_header(row[1]):
                    return [row, *rows]
    except OSError as error:
        raise KinefuseError(f"{path.name} cannot be read: {error.strerror}.") from error
    except csv.Error as error:
        raise KinefuseError(f"{path.name} is not a CSV file: {error}.") from error
    raise KinefuseError(f"{path.name} has no header row with {header_holds}. It must be CSV, saved as UTF-8.")


def column(path: Path, rows: list[Row], position: int, name: str, width: int, whole: bool = False) -> Array:
    """The numbers at one position of the rows, under a header of `width` columns."""
    values = np.full(len(rows), np.nan)
    for index, (line, cells) in enumerate(rows):
        if "".join(cells[width:]).strip():
            raise KinefuseError(f"{path.name}, line {line}: there are more cells than the header has columns.")
        if len(cells) <= position < len(rows[0][1]) and index == len(rows) - 1:
            raise KinefuseError(f"{path.name}, line {line}: the row ends early. Was the file copied whole?")
        cell = cells[position].strip() if position < len(cells) else ""
        try:
            values[index] = _number(cell, whole)
        except ValueError:
            raise KinefuseError(
                f"{path.name}, line {line}: {name} is {cell[:30]!r}. Write a plain number, with no digit grouping."
            ) from None
    return values


def _number(cell: str, whole: bool) -> float:
    if cell.lower() in _MISSING:
        return np.nan
    value = float(cell.replace(",", ".").replace("−", "-"))
    if not abs(value) < _LARGEST or (whole and _GROUPED.fullmatch(cell) and value < SMALLEST_SIDE_PX):
        raise ValueError(cell)
    return value
