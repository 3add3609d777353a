"""The XLSX spreadsheet of one take."""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.export import wording
from kinefuse.core.export.columns import joint_columns, measure_columns
from kinefuse.core.export.excerpt import Excerpt, printable
from kinefuse.core.export.other_run import differences, gate_row
from kinefuse.core.export.sheet_charts import CHART_PX, add_charts
from kinefuse.core.export.sheets import Book, Cell, writing
from kinefuse.core.presentation.palette import ON_LIGHT
from kinefuse.core.skeleton import SIDES
from kinefuse.core.sports.result import PHASES, SIDE_NAMES, Estimate, Table


def plain_workbook(name: str, rows: Sequence[Sequence[Cell]]) -> bytes:
    with writing(stream := io.BytesIO()) as book:
        sheet = book.sheet(name, rows[0], [None] * len(rows[0]), first_width=24)
        for number, row in enumerate(rows[1:], 1):
            book.write(sheet, number, row)
    return stream.getvalue()


def workbook(excerpt: Excerpt, other: Excerpt | None = None, reporter: Reporter = SILENT) -> bytes:
    with writing(stream := io.BytesIO()) as book:
        summary = _summary(book, excerpt)
        if other is not None:
            _comparison(book, excerpt, other)
        for table in excerpt.shown.tables:
            _table(book, table)
        if excerpt.shown.charts:
            add_charts(book, excerpt.shown.charts)
        _left_right(book, excerpt)
        _events(book, excerpt)
        units = {series.quantity.key: series.quantity.unit for series in excerpt.shown.series}
        measures = measure_columns(excerpt, excerpt.shown.series)
        for name, columns, unit, decimals in (
            ("Angles", excerpt.angles(), "°", 1),
            ("Angle bands", excerpt.angle_bands(), "±°", 1),
            ("Positions", joint_columns(excerpt.joints_m), "m", 3),
            ("Measures", measures, "m", 3),
        ):
            headed = {f"{k} ({units.get(k.removesuffix('_uncertainty'), unit)})": v for k, v in columns.items()}
            _series(book, name, {"time (s)": excerpt.time_s} | headed, decimals, reporter)
        summary.insert_chart("H2", _chart(book, excerpt))
    return stream.getvalue()


def _summary(book: Book, excerpt: Excerpt) -> Any:
    analysis, motion, performance = excerpt.analysis, excerpt.motion, excerpt.shown
    sheet = book.sheet(
        "Summary", ["Measure", "Value", "± (90% band)", "Unit", "Phase", "Rests on"], [None] * 6, first_width=30
    )
    sheet.set_column(5, 5, 28)
    sheet.set_row(0, 20)
    for number, figure in enumerate(performance.figures, 1):
        quantity = figure.quantity
        cells: list[Cell] = [quantity.label, figure.estimate.value, figure.estimate.uncertainty or None, quantity.unit]
        book.write(sheet, number, [*cells, PHASES.get(figure.phase), figure.basis], book.decimals[quantity.decimals])
    facts: list[list[Cell]] = [
        ["Athlete", excerpt.athlete],
        ["Take", excerpt.take_name],
        ["Recorded", excerpt.recorded.isoformat() if excerpt.recorded else "unknown"],
        ["Movement", performance.title],
        ["Assumed height" if motion.height_assumed else "Height", round(motion.height_m, 3), None, "m"],
        ["From", round(excerpt.range_s[0], 3), None, "s"],
        ["To", round(excerpt.range_s[1], 3), None, "s"],
        ["Time between frames", round(performance.frame_interval_s, 4), None, "s"],
        ["Quality", analysis.reconstruction.verdict.grade],
        ["Analysed with", excerpt.made_by],
    ]
    advice = wording.once(map(printable, analysis.reconstruction.verdict.advice))
    remarks = [
        *([("Phases", wording.phases(performance))] if performance.phases else []),
        *(("Advice", line) for line in advice),
        *(("Warning", line) for line in wording.once(excerpt.warnings, advice)),
        *(("Warning", line) for line in wording.unused_views(analysis.dropped, excerpt.notices)),
        *(("Left out", f"{what}: {why}") for what, why in wording.left_out(performance)),
        *(("Notes", line) for line in analysis.corrections.notes.splitlines() if line),
        *((f"Note at {mark.time_s:.2f} s", mark.note) for mark in excerpt.bookmarks),
    ]
    for number, row in enumerate([*facts, [], *remarks], len(performance.figures) + 2):
        book.write(sheet, number, row)
    return sheet


def _pair(estimate: Estimate) -> tuple[float, float]:
    return round(estimate.value, 6), round(estimate.uncertainty, 6)


def _table(book: Book, table: Table) -> None:
    headings = [text for quantity in table.columns for text in (quantity.heading, f"± ({quantity.unit})")]
    decimals = [quantity.decimals for quantity in table.columns for _ in range(2)]
    numbered = all(row.label.isdigit() for row in table.rows)
    first = ["Number" if numbered else "Angle" * any(row.key for row in table.rows), "Side", "Time (s)", "Quality"]
    headings += ["Phase"] * any(row.phase for row in table.rows)
    sheet = book.sheet(table.title, [*first, *headings], [None, None, 3, None, *decimals], 10 if numbered else 20)
    for number, row in enumerate(table.rows, 1):
        cells = [value for quantity in table.columns for value in _pair(row.cells[quantity.key])]
        label = int(row.label) if numbered else row.label
        book.write(
            sheet,
            number,
            [label, SIDE_NAMES[row.side], row.time_s, "doubtful" * row.doubtful, *cells, PHASES.get(row.phase)],
        )


def _left_right(book: Book, excerpt: Excerpt) -> None:
    if not excerpt.shown.differences:
        return
    headings = ["Measure", "Left", "±", "Right", "±", "Left − right", "±", "Remark"]
    sheet = book.sheet("Left and right", headings, [None] * len(headings), first_width=34)
    for number, pair in enumerate(excerpt.shown.differences, 1):
        values = [value for estimate in (pair.left, pair.right, pair.difference) for value in _pair(estimate)]
        cells: list[Cell] = [pair.quantity.heading, *values, wording.side_remark(pair)]
        book.write(sheet, number, cells, book.decimals[pair.quantity.decimals])


def _comparison(book: Book, mine: Excerpt, theirs: Excerpt) -> None:
    found, pairs = differences(mine, theirs), ["This run", "±", "Other run", "±", "This − other", "±"]
    sheet = book.sheet("Comparison", ["Measure", *pairs, "Remark", None, "Over"], [None] * 10, first_width=34)
    for number, pair in enumerate(found.figures, 1):
        values = [value for estimate in (pair.mine, pair.theirs, pair.change.difference) for value in _pair(estimate)]
        remark = wording.change_remark(pair.change, pair.quantity.unit)
        cells: list[Cell] = [pair.quantity.heading, *values, remark, None, pair.over]
        book.write(sheet, number, cells, book.decimals[pair.quantity.decimals])
    notes = [("This run", mine.caption), ("Other run", theirs.caption), ("Note", wording.DIFFERENCES)]
    for number, note in enumerate(
        notes + [("Gates", found.gates_note)] * bool(found.gates_note), len(found.figures) + 2
    ):
        book.write(sheet, number, note)
    if found.gates:
        sheet = book.sheet("Gate by gate", ["Gates (s)", *pairs, "Since gate 1", "±", "Remark"], [None, *[3] * 8, None])
        for number, gap in enumerate(found.gates, 1):
            times, words = (gap.mine, gap.theirs, gap.stretch.difference, gap.total.difference), gate_row(gap)
            book.write(sheet, number, [words["label"], *(x for each in times for x in _pair(each)), words["remark"]])


def _events(book: Book, excerpt: Excerpt) -> None:
    if excerpt.performance.events:
        sheet = book.sheet("Events", ["Event", "Time (s)", "± (s)", "Placed by"], [None, 3, 3, None], first_width=20)
        for number, event in enumerate(excerpt.performance.events, 1):
            placed = "the coach" if event.move else "Kinefuse"
            book.write(sheet, number, [event.label, event.time_s, event.uncertainty_s, placed])


def _series(book: Book, name: str, columns: dict[str, Array], decimals: int, reporter: Reporter) -> None:
    sheet = book.sheet(name, [key.replace("_", " ") for key in columns], [3, *[decimals] * (len(columns) - 1)])
    for number, row in enumerate(np.column_stack(list(columns.values())).round(4), 1):
        reporter.check()
        book.write(sheet, number, row.tolist())


def _chart(book: Book, excerpt: Excerpt) -> Any:
    chart, last = book.book.add_chart({"type": "scatter", "subtype": "straight"}), len(excerpt.time_s)
    for side in SIDES:
        column = 1 + list(excerpt.angles()).index(f"knee_flexion_{side}")
        chart.add_series(
            {
                "name": SIDE_NAMES[side],
                "categories": ["Angles", 1, 0, last, 0],
                "values": ["Angles", 1, column, last, column],
                "line": {"color": ON_LIGHT.side(side), "width": 1.5},
            }
        )
    chart.set_title({"name": "Knee flexion"})
    chart.set_x_axis({"name": "Time (s)", "num_format": "0.0", "label_position": "low"})
    chart.set_y_axis({"name": "Degrees", "num_format": "0"})
    chart.set_size(CHART_PX)
    return chart
