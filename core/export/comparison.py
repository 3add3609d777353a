"""The PDF report that compares two takes."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.export import wording
from kinefuse.core.export.charts import cycle_chart, cycle_lines
from kinefuse.core.export.document import TypstDocument
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.report import describe_take, sequences, strips
from kinefuse.core.sports.result import Estimate, Performance


def comparison(first: Excerpt, second: Excerpt, reporter: Reporter = SILENT) -> TypstDocument:
    """Both must have been measured as the same sport."""
    takes, pictures = {"A": first, "B": second}, dict[str, bytes]()
    data = {
        "title": f"{first.take_name} and {second.take_name}",
        "footer": f"Kinefuse · A: {first.take_name} · B: {second.take_name}",
        "takes": [describe_take(excerpt) | {"letter": letter} for letter, excerpt in takes.items()],
        "rows": _rows(first.performance, second.performance),
        "sequences": [
            strip | {"title": f"{letter}: {strip['title']}"}
            for letter, excerpt in takes.items()
            for strip in strips(excerpt, sequences(excerpt)[:1], pictures, reporter)
        ],
        "cycles": _cycles(first.performance, second.performance),
        "method": wording.METHOD,
    }
    return TypstDocument("comparison.typ", data, pictures)


def _rows(first: Performance, second: Performance) -> list[dict[str, Any]]:
    estimates = [{figure.quantity: figure.estimate for figure in take.figures} for take in (first, second)]
    rows = []
    for quantity in estimates[0] | estimates[1]:
        a, b = (take.get(quantity, Estimate()) for take in estimates)
        change = Estimate(b.value - a.value, math.hypot(a.uncertainty, b.uncertainty))
        judged = change.known and change.uncertainty > 0
        clear = judged and abs(change.value) > change.uncertainty
        remark = f"{'B' if change.value > 0 else 'A'} is greater" if clear else "Within the band" * judged
        cells = [wording.cell(quantity, a), wording.cell(quantity, b), wording.cell(quantity, change, signed=True)]
        rows.append({"label": quantity.heading, "cells": cells, "clear": clear, "remark": remark})
    return rows


def _cycles(first: Performance, second: Performance) -> list[dict[str, Any]]:
    """Without the spread, which would hide the four lines."""
    charts = []
    for plot in first.plots:
        for other in second.plots:
            if (other.quantity, other.cycle) == (plot.quantity, plot.cycle):
                lines = [
                    replace(line, label=f"{letter} {line.label.lower()}", dashed=letter == "B", band=line.band * np.nan)
                    for letter, each in (("A", plot), ("B", other))
                    for line in cycle_lines(each)
                ]
                charts.append(cycle_chart(plot, lines))
    return charts
