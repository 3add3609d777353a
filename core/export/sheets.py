"""Writing XLSX sheets: numbers as numbers, and every user's word as text."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import xlsxwriter

from kinefuse.core.export.excerpt import printable
from kinefuse.core.presentation.palette import ON_LIGHT

Cell = str | float | None


class Book:
    def __init__(self, stream: io.BytesIO) -> None:
        self.book = xlsxwriter.Workbook(stream, {"in_memory": True})
        self.header = self.book.add_format(
            {"bold": True, "text_wrap": True, "valign": "top", "bg_color": ON_LIGHT.raised, "bottom": 1}
        )
        self.decimals = [self.book.add_format({"num_format": f"0.{'0' * n}".rstrip(".")}) for n in range(5)]

    def sheet(self, name: str, headings: Sequence[Cell], decimals: Sequence[int | None], first_width: int = 10) -> Any:
        sheet = self.book.add_worksheet(name)
        self.write(sheet, 0, headings, self.header)
        sheet.set_row(0, 46)
        sheet.freeze_panes(1, 1)
        for column, places in enumerate(decimals):
            sheet.set_column(
                column, column, 15 if column else first_width, None if places is None else self.decimals[places]
            )
        return sheet

    def write(self, sheet: Any, row: int, cells: Iterable[Cell], style: Any = None) -> None:
        for column, cell in enumerate(cells):
            if isinstance(cell, str) and cell:
                # XlsxWriter takes a string between <r> and </r> for its own markup; a space after it keeps it text.
                sheet.write_string(row, column, printable(cell) + " " * cell.endswith("</r>"), style)
            elif isinstance(cell, int | float) and math.isfinite(cell):
                sheet.write_number(row, column, cell, style)


@contextmanager
def writing(stream: io.BytesIO) -> Iterator[Book]:
    book = Book(stream)
    yield book
    book.book.close()
