"""summary.json: everything about a take but its curves frame by frame."""

import hashlib
import json
import math
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np

from kinefuse.core.export.excerpt import Excerpt, printable
from kinefuse.core.sports.result import Performance, Quantity, Table, Trace

MOST_POINTS = 500
"""Of a chart's trace. The CSV files have every frame."""


def summary(excerpt: Excerpt) -> dict[str, Any]:
    analysis, motion, performance = excerpt.analysis, excerpt.motion, excerpt.performance
    reconstruction, sequences = analysis.reconstruction, excerpt.sequences
    content = {
        "kinefuse": analysis.provenance.version,
        "provenance": {name: value or None for name, value in asdict(analysis.provenance).items()},
        "take": excerpt.take_name,
        "athlete": excerpt.athlete,
        "recorded": excerpt.recorded,
        "range_s": excerpt.range_s,
        "rate_hz": motion.rate_hz,
        "frame_interval_s": performance.frame_interval_s,
        "verdict": {"grade": reconstruction.verdict.grade, "advice": reconstruction.verdict.advice},
        "warnings": excerpt.warnings,
        "notices": [asdict(notice) for notice in excerpt.notices],
        "device": reconstruction.device,
        "detector_device": analysis.observation.device,
        "camera_model": reconstruction.camera_model,
        "sync_confidence": min(view.sync_confidence for view in reconstruction.views),
        "views": _views(excerpt),
        "in_world": motion.in_world,
        "height_m": motion.height_m,
        "height_assumed": motion.height_assumed,
        "scale_source": motion.scale_source or None,
        "scale_uncertainty": motion.scale_uncertainty,
        "vertical_uncertainty_deg": motion.vertical_uncertainty_deg,
        "slope_deg": motion.slope_deg,
        **_performance(performance),
        "sequences": {s.title: {m.label: m.time_s for m in s.moments} for s in sequences},
        "blank_angles": analysis.angles.blank,
        "notes": analysis.corrections.notes,
        "bookmarks": [{"time": mark.time_s, "note": mark.note} for mark in excerpt.bookmarks],
        "settings": asdict(analysis.settings, dict_factory=lambda pairs: {k: v for k, v in pairs if k != "anchors"}),
    }
    plain: dict[str, Any] = _plain(content)
    return plain


def summary_text(excerpt: Excerpt) -> str:
    return json.dumps(summary(excerpt), indent=1, ensure_ascii=False, allow_nan=False) + "\n"


def summary_digest(excerpt: Excerpt) -> str:
    """The same for a result and for its saved copy, in which a whole number may have become a float."""
    canonical = json.dumps(json.loads(summary_text(excerpt), parse_int=float), sort_keys=True)
    return hashlib.sha256(canonical.encode() + excerpt.joints_m.tobytes()).hexdigest()


def _views(excerpt: Excerpt) -> list[dict[str, Any]]:
    analysis = excerpt.analysis
    used = {view.name: view for view in analysis.reconstruction.views}
    entries = []
    for name, source in analysis.take.sources.items():
        entry: dict[str, Any] = {"name": name, "file": source.name, "used": name in used, "offset_s": None}
        if view := used.get(name):
            fields = ("offset_s", "sync_confidence", "time_scale", "frame_interval_s", "error_mm")
            entry |= {field: float(getattr(view, field)) for field in fields} | {"camera_kind": view.camera_kind}
        else:
            entry["reason"] = analysis.dropped.get(name, "This method does not use it.")
        entries.append(entry)
    return entries


def _performance(performance: Performance) -> dict[str, Any]:
    def about(quantity: Quantity) -> dict[str, Any]:
        return {"label": quantity.label, "unit": quantity.unit}

    return {
        "sport": performance.sport,
        "suggested_sport": performance.suggested_sport,
        "movement": performance.title,
        "events": [
            {"type": e.type, "side": e.side or None, "time": e.time_s, "uncertainty_s": e.uncertainty_s}
            | {"moved": e.move is not None, "added": e.added}
            for e in performance.events
        ],
        "measures": {
            figure.quantity.key: about(figure.quantity)
            | asdict(figure.estimate)
            | {"phase": figure.phase or None, "basis": figure.basis or None, "headline": figure in performance.headline}
            for figure in performance.figures
        },
        "phases": [{"phase": each.key, "start": each.start_s, "stop": each.stop_s} for each in performance.phases],
        "coverage": asdict(performance.coverage) if performance.coverage else None,
        "clock_refused": performance.clock_refused or None,
        "charts": {
            chart.key: {"x": about(chart.x), "y": about(chart.y), "traces": list(map(_trace, chart.traces))}
            for chart in performance.charts
        },
        "left_right": {
            pair.quantity.key: about(pair.quantity)
            | {k: v for k, v in asdict(pair).items() if k != "quantity"}
            | {"clear": pair.clear}
            for pair in performance.differences
        },
        "tables": {table.key: _table(table) for table in performance.tables},
        "left_out": {key: measure.reason for key, measure in performance.left_out.items()},
    }


def _trace(trace: Trace) -> dict[str, Any]:
    every = max(-(-len(trace.x) // MOST_POINTS), 1)
    numbers = {"x": trace.x, "y": trace.y, "uncertainty": trace.band, "time": trace.time_s}
    words = {"label": trace.label, "side": trace.side or None, "style": trace.style}
    return words | {name: values[::every].tolist() for name, values in numbers.items()}


def _table(table: Table) -> list[dict[str, Any]]:
    return [
        {"label": row.label, "side": row.side or None, "time": row.time_s, "doubtful": row.doubtful}
        | ({"key": row.key} if row.key else {})
        | ({"phase": row.phase, "step": row.step} if row.phase else {})
        | {key: asdict(cell) for key, cell in row.cells.items()}
        for row in table.rows
    ]


def _plain(value: Any) -> Any:
    """JSON's own types, with null for unknown, and no folder of the user's."""
    if isinstance(value, dict):
        return {printable(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, np.generic):
        return _plain(value.item())
    if isinstance(value, float):
        return round(value, 6) + 0.0 if math.isfinite(value) else None
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Path):
        return printable(value.name)
    return printable(value) if isinstance(value, str) else value
