"""The sport's charts in a spreadsheet: drawn on one sheet, with their points on another."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from kinefuse.core.export.charts import Line, chart_lines, line_colour
from kinefuse.core.export.sheets import Book
from kinefuse.core.sports.result import Chart

CHART_PX, _CHART_ROWS, _CHART_COLUMNS = {"width": 620, "height": 320}, 17, 10
"""A chart's size, and the cells that it covers."""
_POINTS = "Chart points"


def add_charts(book: Book, charts: Sequence[Chart]) -> None:
    """Each trace has three columns: x, y and the band."""
    pictures, traces = book.sheet("Charts", [], []), [(each, trace) for each in charts for trace in each.traces]
    headings = [
        heading
        for each, trace in traces
        for heading in (each.x.heading, f"{trace.label}: {each.y.heading}", f"± ({each.y.unit})")
    ]
    sheet = book.sheet(_POINTS, headings, [3] * len(headings))
    columns = [values.round(4).tolist() for _, trace in traces for values in (trace.x, trace.y, trace.band)]
    for number, row in enumerate(zip_longest(*columns), 1):
        book.write(sheet, number, row)
    first_columns = iter(range(0, len(headings), 3))
    for place, each in enumerate(charts):
        drawn = book.book.add_chart({"type": "scatter"})
        for line in chart_lines(each):
            drawn.add_series({"name": line.label or each.y.label} | _series(line, next(first_columns)))
        drawn.set_title({"name": each.title})
        drawn.set_x_axis({"name": each.x.heading, "num_format": "General", "label_position": "low"})
        drawn.set_y_axis({"name": each.y.heading, "num_format": "General", "label_position": "low"})
        drawn.set_size(CHART_PX)
        if each.traces:
            pictures.insert_chart(1 + _CHART_ROWS * (place // 2), _CHART_COLUMNS * (place % 2), drawn)


def _series(line: Line, column: int) -> dict[str, Any]:
    x, y = ([_POINTS, 1, at, max(len(line.values), 1), at] for at in (column, column + 1))
    colour = {"color": line_colour(line)}
    if line.dots:
        return {"categories": x, "values": y, "marker": {"type": "circle", "fill": colour, "border": colour}}
    stroke = colour | {"dash_type": "dash" if line.dashed else "solid"}
    return {"categories": x, "values": y, "marker": {"type": "none"}, "line": stroke}
