"""The PDF report of one take."""

from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.export import wording
from kinefuse.core.export.charts import Line, chart, cycle_chart, cycle_lines
from kinefuse.core.export.document import TypstDocument, typed
from kinefuse.core.export.excerpt import Excerpt, printable
from kinefuse.core.export.stills import stills
from kinefuse.core.presentation.sampling import row_at
from kinefuse.core.skeleton import SIDES
from kinefuse.core.sports.result import SIDE_NAMES, Figure, Moment, Row, Sequence, Table

STILL_PX = (360, 440)
JPEG_QUALITY = 88
EVEN_MOMENTS = np.linspace(0.1, 0.9, 5)
"""Shares of the time in which the athlete is seen."""
MOST_ROWS = 100
MOST_COLUMNS = 9


def report(excerpt: Excerpt, reporter: Reporter = SILENT) -> TypstDocument:
    performance, pictures = excerpt.performance, dict[str, bytes]()
    about = describe_take(excerpt)
    data = about | {
        "title": f"{about['heading']['text']}: {performance.title}",
        "footer": f"Kinefuse · {excerpt.take_name}",
        "figures": [_card(figure) for figure in performance.figures],
        "card_columns": 3 if len(performance.figures) in (3, 5, 6, 9) else 4,
        "figures_note": f"{wording.BANDS} {wording.resolution(performance)}",
        "sequences": strips(excerpt, sequences(excerpt)[:2], pictures, reporter),
        "balance": wording.balance(performance),
        "bookmarks": [{"time": f"{m.time_s:.2f} s", "note": typed(m.note)} for m in excerpt.bookmarks if m.note],
        "cycles": [cycle_chart(plot, cycle_lines(plot)) for plot in performance.plots],
        "overview": chart(*overview(excerpt)),
        "differences": [
            {
                "label": pair.quantity.heading,
                "cells": [
                    *(wording.cell(pair.quantity, side) for side in (pair.left, pair.right)),
                    wording.cell(pair.quantity, pair.difference, signed=True),
                ],
                "clear": pair.clear,
                "remark": wording.side_remark(pair),
            }
            for pair in performance.differences
        ],
        "tables": [_table(table) for table in performance.tables],
        "left_out": wording.left_out(performance),
        "views": _views(excerpt),
        "method": wording.METHOD,
    }
    return TypstDocument("report.typ", data, pictures)


def describe_take(excerpt: Excerpt) -> dict[str, Any]:
    """Who, what, and how far to trust it."""
    analysis, motion, (start_s, stop_s) = excerpt.analysis, excerpt.motion, excerpt.range_s
    verdict = analysis.reconstruction.verdict
    views = sum(bool(np.isfinite(view.projected_px).any()) for view in analysis.reconstruction.views)
    facts = [
        excerpt.performance.title,
        f"\u2068{excerpt.take_name}\u2069" if excerpt.athlete else "",  # Isolated, in case it runs right to left.
        f"{start_s:z.1f} to {stop_s:z.1f} s",
        f"{views} camera{'s' * (views > 1)}",
        f"height {motion.height_m:.2f} m{' (assumed)' * motion.height_assumed}",
    ]
    # The warnings about the measures stand beside them on the first page, and not again with the others.
    cautions = [printable(text) for text in excerpt.performance.warnings]
    remarks = dict.fromkeys((*map(printable, verdict.advice), *excerpt.warnings))
    return {
        "heading": typed(excerpt.athlete or excerpt.take_name),
        "subtitle": " · ".join(filter(None, facts)),
        "made_by": excerpt.made_by,
        "grade": verdict.grade,
        "verdict": wording.VERDICTS[verdict.grade],
        "caution": " ".join([wording.VERDICTS["poor"]] * (verdict.grade == "poor") + cautions),
        "remarks": [
            *(remark for remark in remarks if remark not in cautions),
            *wording.unused_views(analysis.dropped, excerpt.notices),
        ],
        "notes": [typed(line) for line in analysis.corrections.notes.strip().splitlines()],
    }


def sequences(excerpt: Excerpt) -> list[Sequence]:
    """The sport's own, or else evenly spaced moments. Only moments at which the athlete is seen have a picture."""
    seen = excerpt.seen

    def is_seen(moment: Moment) -> bool:
        return (row := row_at(excerpt.time_s, moment.time_s)) is not None and bool(seen[row])

    own = [replace(each, moments=tuple(filter(is_seen, each.moments))) for each in excerpt.performance.sequences]
    if (own := [each for each in own if each.moments]) or not seen.any():
        return own
    times = np.quantile(excerpt.time_s[seen], EVEN_MOMENTS, method="nearest")
    return [Sequence("Through the take", tuple(Moment("", float(time_s)) for time_s in times))]


def strips(
    excerpt: Excerpt, chosen: list[Sequence], pictures: dict[str, bytes], reporter: Reporter
) -> list[dict[str, Any]]:
    """Each sequence as a row of stills, which are added to `pictures`."""
    times = [moment.time_s for sequence in chosen for moment in sequence.moments]
    source, images = stills(excerpt, times, STILL_PX, reporter) if times else ("", [])

    def frame(moment: Moment) -> dict[str, str]:
        name, image = f"{len(pictures)}.jpg", images[times.index(moment.time_s)]
        pictures[name] = cv2.imencode(".jpg", image[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()
        return {"file": name, "label": moment.label, "time": f"{moment.time_s:.2f} s"}

    return [
        {"title": each.title, "source": f"from {source}", "frames": [frame(moment) for moment in each.moments]}
        for each in chosen
    ]


def overview(excerpt: Excerpt) -> tuple[str, str, Array, list[Line]]:
    """The title, axis label, times and lines of the one plot that says most about the take."""
    for series in excerpt.performance.series[:1]:
        line = Line("Positive to the left", "", series.values[excerpt.rows], series.uncertainty[excerpt.rows])
        return series.quantity.heading, "Time (s)", excerpt.time_s, [line]
    angles, bands = excerpt.angles(), excerpt.angle_bands()
    lines = [Line(SIDE_NAMES[s], s, angles[f"knee_flexion_{s}"], bands[f"knee_flexion_{s}"]) for s in SIDES]
    return "Knee flexion (°)", "Time (s)", excerpt.time_s, lines


def _card(figure: Figure) -> dict[str, str]:
    quantity = figure.quantity
    unit = quantity.with_unit("x")[1:]
    return wording.cell(quantity, figure.estimate) | {
        "label": quantity.label,
        "unit": unit,
        "meaning": quantity.meaning,
    }


def _table(table: Table) -> dict[str, Any]:
    shown = table.rows[:MOST_ROWS]
    parts = np.array_split(np.arange(len(table.columns)), -(-len(table.columns) // MOST_COLUMNS))
    notes = [wording.DOUBTFUL] * any(row.doubtful for row in shown)
    notes += [f"The first {MOST_ROWS} of {len(table.rows)} rows; the spreadsheet has all."] * (shown != table.rows)

    def part(columns: list[Any]) -> dict[str, Any]:
        return {
            "headings": ["", "Time (s)", *(quantity.heading for quantity in columns)],
            "rows": [_row(row) | {"cells": [wording.cell(q, row.cells[q.key]) for q in columns]} for row in shown],
        }

    return {
        "title": table.title,
        "parts": [part([table.columns[index] for index in indices]) for indices in parts],
        "note": " ".join(notes),
    }


def _row(row: Row) -> dict[str, Any]:
    return {"label": row.title, "side": row.side, "time": f"{row.time_s:z.2f}"}


def _views(excerpt: Excerpt) -> list[list[str]]:
    return [
        [
            view.name,
            view.camera_kind,
            f"{1 / view.frame_interval_s:.0f}",
            f"{view.offset_s:z.3f}",
            f"{view.sync_confidence:.0%}",
            f"{view.error_mm:.0f}" if np.isfinite(view.error_mm) else "",
        ]
        for view in excerpt.analysis.reconstruction.views
    ]
