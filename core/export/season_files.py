"""An athlete's season as a PDF report and an XLSX spreadsheet."""

import io
import math
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

from kinefuse.core.athletes import RunRecord
from kinefuse.core.athletes.records import estimate_of
from kinefuse.core.athletes.trends import Point, Step, Trend
from kinefuse.core.common.files import atomic_write
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export import wording
from kinefuse.core.export.document import TypstDocument, typed
from kinefuse.core.export.names import name_prefix
from kinefuse.core.export.season import AWAY, METHOD, Season, cautions, sense, verdict
from kinefuse.core.export.season_chart import trend_chart
from kinefuse.core.export.sheets import Book, Cell, writing
from kinefuse.core.presentation.palette import ON_LIGHT
from kinefuse.core.sports.result import Estimate

SUFFIXES = (".pdf", ".xlsx")
RUN_COLUMNS = 4
"""The measures that fit across the report's table of runs."""
DIGITS = 6


def file_name(season: Season, suffix: str) -> str:
    """With the latest day, so that next month's does not replace this one."""
    return f"{name_prefix(season.athlete, max(season.days, default=None))}progress{suffix}"


def write_season(season: Season, path: Path) -> None:
    """In the format of the path's suffix. Raises KinefuseError."""
    if path.suffix.lower() not in SUFFIXES:
        raise KinefuseError(f"{path.name} must end in {' or '.join(SUFFIXES)}.")
    if not season.trends:
        raise KinefuseError(f"{season.athlete} has no analysed run with a figure yet.")
    content = season_report(season).pdf() if path.suffix.lower() == ".pdf" else season_workbook(season)
    with atomic_write(path) as draft:
        draft.write_bytes(content)


def season_report(season: Season) -> TypstDocument:
    data = {
        "title": f"{season.athlete}: progress",
        "heading": typed(season.athlete),
        "subtitle": f"Progress · {season.subtitle}",
        "footer": f"Kinefuse · {season.athlete}",
        "movements": [_movement(name, season.trends_of(name), season.runs) for name in season.movements],
        "method": METHOD,
        "made_by": sorted({run.result.made_by.text for run in season.runs if run.result}),
    }
    return TypstDocument("season.typ", data)


def season_workbook(season: Season) -> bytes:
    with writing(stream := io.BytesIO()) as book:
        _progress_sheet(book, season)
        _days_sheet(book, season)
        _runs_sheet(book, season)
    return stream.getvalue()


def _movement(name: str, trends: Sequence[Trend], runs: Sequence[RunRecord]) -> dict[str, Any]:
    shown, days = trends[:RUN_COLUMNS], sorted({day.day for trend in trends for day in trend.days})
    usual = [days[-1] if days else None, *((days[-2], days[0]) if len(days) > 1 else (None, None))]
    return {
        "name": name,
        "days": list(map(_day, usual)),
        "rows": [_summary(trend, usual) for trend in trends],
        "charts": [chart for trend in trends if (chart := _chart(trend))],
        "columns": [_heading(trend) for trend in shown],
        "runs": [
            {
                "day": wording.day(run.day) if run.day else "–",
                "take": typed(run.caption),
                "cells": [_run_cell(trend, point) for trend, point in zip(shown, points, strict=True)],
                "remark": _remark(run, shown, points),
            }
            for run, points in reversed(_by_run([run for run in runs if run.movement == name], shown))
        ],
    }


def _heading(trend: Trend) -> str:
    return f"{trend.label} ({trend.quantity.unit})" if trend.quantity.unit else trend.label


def _summary(trend: Trend, usual: Sequence[date | None]) -> dict[str, Any]:
    """A day is given only where it is not the one at the head of its column."""

    def cell(estimate: Estimate, *notes: str, signed: bool = False, sense: int = 0) -> dict[str, Any]:
        return wording.cell(trend.quantity, estimate, signed) | {"note": "\n".join(filter(None, notes)), "sense": sense}

    def changed(step: Step | None, usual_day: date | None) -> dict[str, Any]:
        if step is None:
            return cell(Estimate())
        since = f"since {_day(step.since)}" * (step.since != usual_day)
        return cell(step.change.difference, verdict(trend, step), since, signed=True, sense=sense(trend, step))

    latest, best = trend.days[-1] if trend.days else None, trend.best
    cells = [
        cell(estimate_of(latest.mean), _day(latest.day) * (latest.day != usual[0])) if latest else cell(Estimate()),
        changed(trend.since_last, usual[1]),
        changed(trend.since_first, usual[2]),
        cell(estimate_of(best.reading), _day(best.run.day)) if best else cell(Estimate()),
    ]
    return {"label": _heading(trend), "cells": cells}


def _day(day: date | None) -> str:
    return wording.day(day) if day else ""


def _chart(trend: Trend) -> dict[str, Any] | None:
    if (chart := trend_chart(trend)) is None:
        return None
    style = {"colour": ON_LIGHT.accent, "dashed": False}
    means = [(day.x, day.y) for day in chart.days]
    band = [(day.x, day.y + sign * day.band) for sign in (1, -1) for day in chart.days[::sign]]
    return {
        "title": _heading(trend),
        "x_ticks": chart.x_ticks,
        "y_ticks": chart.y_ticks,
        "lines": [style | {"points": means}] * (len(means) > 1),
        "bands": [style | {"points": band}] * (len(means) > 1),
        "dots": [],
        "marks": [
            mark._asdict() | {"point": None} for mark in sorted(chart.runs, key=lambda mark: mark.kind == "best")
        ],
        "cautions": " ".join(cautions(trend)),
    }


def _by_run(runs: Sequence[RunRecord], trends: Sequence[Trend]) -> list[tuple[RunRecord, list[Point | None]]]:
    return [(run, [trend.by_run.get(run.key) for trend in trends]) for run in runs]


def _run_cell(trend: Trend, point: Point | None) -> dict[str, Any]:
    cell = wording.cell(trend.quantity, estimate_of(point.reading) if point else Estimate())
    return cell | {"best": point is not None and point is trend.best, "doubtful": bool(point and point.doubt)}


def _remark(run: RunRecord, trends: Sequence[Trend], points: Sequence[Point | None]) -> str:
    """Why its figures are not counted. A reason that holds for only some of them names those."""
    measured = [(trend, point) for trend, point in zip(trends, points, strict=True) if point]
    doubted: dict[str, list[str]] = {}
    for trend, point in measured:
        doubted.setdefault(point.doubt, []).append(trend.label.lower())
    reasons = [
        doubt if len(labels) == len(measured) else f"{doubt} ({'; '.join(labels)})"
        for doubt, labels in doubted.items()
        if doubt
    ]
    return ". ".join(reasons + [AWAY] * run.away)


def _progress_sheet(book: Book, season: Season) -> None:
    changes = [text for name in ("Previous day", "First day") for text in (name, "Change", "±", "Verdict")]
    headings = ["Measure", "Movement", "Latest day", "Mean", "±", *changes, "Best", "±", "Day of the best", "Remarks"]
    rows: list[list[Cell | date]] = []
    for trend in season.trends:
        row: list[Cell | date] = [_heading(trend), trend.movement]
        row += [trend.days[-1].day, *_pair(estimate_of(trend.days[-1].mean))] if trend.days else [None] * 3
        for step in (trend.since_last, trend.since_first):
            row += [step.since, *_pair(step.change.difference), verdict(trend, step)] if step else [None] * 4
        row += [*_pair(estimate_of(best.reading)), best.run.day] if (best := trend.best) else [None] * 3
        rows.append([*row, " ".join(cautions(trend))])
    sheet = book.sheet("Progress", headings, [None] * len(headings), first_width=36)
    notes: list[list[Cell | date]] = [[], ["Athlete", season.athlete], ["Method", METHOD]]
    _fill(book, sheet, rows + notes, [trend.quantity.decimals for trend in season.trends])


def _days_sheet(book: Book, season: Season) -> None:
    headings = ["Measure", "Movement", "Day", "Mean", "± (90% band)", "Runs"]
    days = [(trend, day) for trend in season.trends for day in trend.days]
    rows: list[list[Cell | date]] = [
        [_heading(t), t.movement, day.day, *_pair(estimate_of(day.mean)), day.runs] for t, day in days
    ]
    sheet = book.sheet("Days", headings, [None] * 5 + [0], first_width=36)
    _fill(book, sheet, rows, [trend.quantity.decimals for trend, _ in days])


def _runs_sheet(book: Book, season: Season) -> None:
    several = len(season.movements) > 1
    measures = [text for t in season.trends for text in (f"{t.movement}: " * several + _heading(t), "±")]
    facts = ["Day", "Time", "Take", "Movement", "Quality", "Not counted"]
    decimals = [trend.quantity.decimals for trend in season.trends for _ in range(2)]
    sheet = book.sheet("Runs", [*facts, *measures, "Analysed with", "Folder"], [None] * len(facts) + decimals, 12)
    rows: list[list[Cell | date]] = []
    for run, points in _by_run(season.runs, season.trends):
        time, remark = run.recorded and f"{run.recorded:%H:%M}", _remark(run, season.trends, points)
        cells = [cell for point in points for cell in _pair(estimate_of(point.reading) if point else Estimate())]
        made_by = run.result.made_by.text if run.result else ""
        rows.append([run.day, time, run.caption, run.movement, run.grade, remark, *cells, made_by, run.take.folder])
    _fill(book, sheet, rows)


def _pair(estimate: Estimate) -> tuple[float, float]:
    return round(estimate.value, DIGITS), round(estimate.uncertainty, DIGITS)


def _fill(book: Book, sheet: Any, rows: Sequence[Sequence[Cell | date]], decimals: Sequence[int] = ()) -> None:
    """With dates that a spreadsheet can sort and plot by. `decimals` are for the first rows' measured figures."""
    as_date = book.book.add_format({"num_format": "d mmm yyyy", "align": "left"})
    for number, row in enumerate(rows, 1):
        book.write(sheet, number, [None if isinstance(cell, date) else cell for cell in row])
        for column, cell in enumerate(row):
            if isinstance(cell, date):
                sheet.write_datetime(number, column, cell, as_date)
            elif isinstance(cell, float) and number <= len(decimals) and math.isfinite(cell):
                sheet.write_number(number, column, cell, book.decimals[decimals[number - 1]])
