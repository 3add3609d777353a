"""The PDF report of one take."""

from typing import Any

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.export import wording
from kinefuse.core.export.charts import Line, chart, cycle_charts, run_charts
from kinefuse.core.export.document import TypstDocument, typed
from kinefuse.core.export.excerpt import Excerpt, printable
from kinefuse.core.export.sequences import sequences
from kinefuse.core.export.strips import drawn_frames, strips
from kinefuse.core.skeleton import SIDES
from kinefuse.core.sports.result import PHASES, SIDE_NAMES, Figure, Quantity, Row, Table

MOST_ROWS, SHORT_ROWS = 100, 12
MOST_COLUMNS = 9
MAP_ASPECT = 3.5
"""Of a chart that is to scale, which has the page's width."""


def report(excerpt: Excerpt, reporter: Reporter = SILENT) -> TypstDocument:
    performance, pictures = excerpt.shown, dict[str, bytes]()
    about, headline = describe_take(excerpt), performance.headline
    others = wording.by_phase(figure for figure in performance.figures if figure not in headline)
    data = about | {
        "title": f"{about['heading']['text']}: {performance.title}",
        "footer": f"Kinefuse · {excerpt.caption}",
        "figures": [figure_card(figure) for figure in headline],
        "card_columns": 3 if len(headline) in (3, 5, 6, 9) else 4,
        "groups": [(name, [figure_card(figure) for figure in group]) for name, group in others.items()],
        "figures_note": f"{wording.BANDS} {wording.resolution(performance)}",
        "sequences": strips(excerpt, sequences(excerpt)[:2], pictures, reporter),
        "drawn": drawn_frames(excerpt, pictures, reporter),
        "balance": wording.balance(performance) * any(not pair.doubt for pair in performance.differences),
        "bookmarks": [{"time": f"{m.time_s:.2f} s", "note": typed(m.note)} for m in excerpt.bookmarks if m.note],
        "phases": wording.phases(performance),
        "charts": list(run_charts(performance, aspect=MAP_ASPECT).values()),
        "cycles": list(cycle_charts(performance).values()),
        "overview": chart(*overview(excerpt)),
        "differences": [wording.side_row(pair) for pair in performance.differences],
        "tables": [_table(table) for table in performance.tables],
        "left_out": wording.left_out(performance),
        "views": _views(excerpt),
        "method": wording.METHOD,
    }
    return TypstDocument("report.typ", data, pictures)


def describe_take(excerpt: Excerpt, movement: str = "") -> dict[str, Any]:
    """Who, what, when, and how far to trust it. `movement` stands in for what the range alone shows."""
    analysis, motion, (start_s, stop_s) = excerpt.analysis, excerpt.motion, excerpt.range_s
    verdict = analysis.reconstruction.verdict
    views = sum(bool(np.isfinite(view.projected_px).any()) for view in analysis.reconstruction.views)
    facts = [
        wording.day(excerpt.recorded) if excerpt.recorded else "",
        movement or excerpt.performance.title,
        wording.isolated(excerpt.take_name) if excerpt.athlete else "",
        f"{start_s:z.1f} to {stop_s:z.1f} s",
        wording.counted(views, "camera"),
        f"height {motion.height_m:.2f} m{' (assumed)' * motion.height_assumed}",
    ]
    # The warnings about the measures stand beside them on the first page, and not again with the others.
    cautions = wording.once(map(printable, excerpt.performance.warnings))
    unused = wording.unused_views(analysis.dropped, excerpt.notices)
    return {
        "heading": typed(excerpt.athlete or excerpt.take_name),
        "subtitle": " · ".join(filter(None, facts)),
        "made_by": excerpt.made_by,
        "grade": verdict.grade,
        "verdict": wording.VERDICTS[verdict.grade] * (verdict.grade != "poor"),
        "caution": " ".join([wording.VERDICTS["poor"]] * (verdict.grade == "poor") + cautions),
        "remarks": wording.once((*map(printable, verdict.advice), *excerpt.warnings, *unused), cautions),
        "notes": [typed(line) for line in analysis.corrections.notes.strip().splitlines()],
    }


def overview(excerpt: Excerpt) -> tuple[str, str, Array, list[Line]]:
    """The title, axis label, times and lines of the one plot that says most about the take."""
    for series in excerpt.performance.series:
        if series.quantity.key == "inclination":
            line = Line("Positive to the left", "", series.values[excerpt.rows], series.uncertainty[excerpt.rows])
            return series.quantity.heading, "Time (s)", excerpt.time_s, [line]
    angles, bands = excerpt.angles(), excerpt.angle_bands()
    lines = [Line(SIDE_NAMES[s], s, angles[f"knee_flexion_{s}"], bands[f"knee_flexion_{s}"]) for s in SIDES]
    return "Knee flexion (°)", "Time (s)", excerpt.time_s, lines


def figure_card(figure: Figure) -> dict[str, str]:
    quantity = figure.quantity
    words = {"label": quantity.label, "unit": quantity.with_unit("x")[1:], "meaning": wording.basis(figure)}
    return wording.cell(quantity, figure.estimate) | words


def _table(table: Table) -> dict[str, Any]:
    shown = table.rows[:MOST_ROWS]
    parts = np.array_split(np.arange(len(table.columns)), -(-len(table.columns) // MOST_COLUMNS))
    notes = [wording.DOUBTFUL] * any(row.doubtful for row in shown)
    notes += [f"The first {MOST_ROWS} of {len(table.rows)} rows; the spreadsheet has all."] * (shown != table.rows)
    phased = len({row.phase for row in shown}) > 1

    def line(row: Row, before: Row | None, columns: list[Quantity]) -> dict[str, Any]:
        begins = phased and (before is None or before.phase != row.phase)
        return {
            "label": row.title,
            "side": row.side,
            "time": f"{row.time_s:z.2f}",
            "phase": PHASES.get(row.phase, "In no phase") * begins,
            "cells": [wording.cell(quantity, row.cells[quantity.key]) for quantity in columns],
        }

    def part(columns: list[Quantity]) -> dict[str, Any]:
        rows = [line(row, before, columns) for row, before in zip(shown, (None, *shown), strict=False)]
        headings = [quantity.heading for quantity in columns]
        letters = [
            max(*map(len, heading.split()), *(len("".join(row["cells"][index].values())) for row in rows)) + 1
            for index, heading in enumerate(headings)
        ]
        return {"headings": ["", "Video (s)", *headings], "letters": letters, "rows": rows}

    return {
        "title": table.title,
        "short": len(parts) * len(shown) <= SHORT_ROWS,
        "parts": [part([table.columns[index] for index in indices]) for indices in parts],
        "note": " ".join(notes),
    }


def _views(excerpt: Excerpt) -> list[list[str]]:
    return [
        [
            view.name,
            view.camera_kind,
            f"{1 / view.frame_interval_s:.0f}",
            f"{view.offset_s:z.3f}",
            f"{view.sync_confidence:.0%}" * (len(excerpt.analysis.reconstruction.views) > 1),
            f"{view.error_mm:.0f}" if np.isfinite(view.error_mm) else "",
        ]
        for view in excerpt.analysis.reconstruction.views
    ]
