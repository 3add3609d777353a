"""The pictures of a report: kinograms and other sequences, and the frames that the coach drew on."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export import wording
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.stills import ViewStills, stills
from kinefuse.core.presentation.sampling import row_at
from kinefuse.core.sports.result import Moment, Performance, Quantity, Row, Sequence

STILL_PX, DRAWN_PX, PIXEL_RATIO = (560, 600), (900, 600), 1.6
JPEG_QUALITY = 88
EVEN_MOMENTS = np.linspace(0.1, 0.9, 5)
"""Shares of the time in which the athlete is seen."""
MOST_FACTS, MOST_DRAWN = 8, 12
_GROWING = ("trail", "stopwatch")
"""The drawings that are whole only on their last frame."""


def sequences(excerpt: Excerpt, wanted: Iterable[Sequence] = ()) -> list[Sequence]:
    """Those wanted, the excerpt's own, or else evenly spaced moments. Only moments that show the athlete."""
    seen = excerpt.seen

    def is_seen(moment: Moment) -> bool:
        return (row := row_at(excerpt.time_s, moment.time_s)) is not None and bool(seen[row])

    own = [replace(each, moments=tuple(filter(is_seen, each.moments))) for each in wanted or excerpt.sequences]
    if (own := [each for each in own if each.moments]) or not seen.any():
        return own
    times = np.quantile(excerpt.time_s[seen], EVEN_MOMENTS, method="nearest")
    return [Sequence("Through the take", tuple(Moment("", float(time_s)) for time_s in times))]


def like_sequences(mine: Excerpt, theirs: Excerpt) -> tuple[list[Sequence], list[Sequence]]:
    """One of each run: the same step since the start where both have it, or else one of the same foot or turn."""
    own, other = (
        {row: each for each in run.performance.kinograms for row in [_kind(run.performance, each)]}
        for run in (mine, theirs)
    )
    usual = [[_kind(run.performance, each) for each in run.sequences] for run in (mine, theirs)]
    for kind in (*usual[0], *usual[1]):
        if kind in own and kind in other:
            pair = (
                next((each for each in run.sequences if _kind(run.performance, each) == kind), found[kind])
                for run, found in ((mine, own), (theirs, other))
            )
            return sequences(mine, [next(pair)]), sequences(theirs, [next(pair)])
    return sequences(mine)[:1], sequences(theirs)[:1]


def strips(
    excerpt: Excerpt, chosen: list[Sequence], pictures: dict[str, bytes], reporter: Reporter
) -> list[dict[str, Any]]:
    """Each sequence as stills, which are added to `pictures`, and with its own step's or turn's figures."""
    found = []
    for each in chosen:
        source, images = stills(excerpt, [m.time_s for m in each.moments], STILL_PX, reporter, PIXEL_RATIO)
        frames = [_frame(pictures, image, m.label, m.time_s) for m, image in zip(each.moments, images, strict=True)]
        facts = _facts(excerpt.shown, each)
        found.append({"title": each.title, "source": f"from {source}", "frames": frames, "facts": facts})
    return found


def drawn_frames(excerpt: Excerpt, pictures: dict[str, bytes], reporter: Reporter) -> dict[str, Any]:
    """As few frames as show every drawing in the range, and a note on any that are left out."""
    (start_s, stop_s), frames, notes = excerpt.range_s, list[dict[str, str]](), []
    for name in (view.name for view in excerpt.analysis.observation.views):
        with closing(ViewStills(excerpt.analysis, name, PIXEL_RATIO)) as view:
            times = view.overlay.time_s.take(_drawn_rows(view), mode="clip").tolist()
            try:
                for time_s in (time_s for time_s in times if start_s - 1e-6 <= time_s <= stop_s + 1e-6):
                    reporter.check()
                    if len(frames) == MOST_DRAWN:
                        notes.append(f"These are the first {MOST_DRAWN} frames; the videos have every drawing.")
                        break
                    frames.append(_frame(pictures, view.picture(time_s, DRAWN_PX, all_drawings=True), name, time_s))
            except KinefuseError as error:
                notes.append(f"The drawings on {name} are not shown, because {error}")
    return {"frames": frames, "note": " ".join(dict.fromkeys(notes))}


def _drawn_rows(view: ViewStills) -> list[int]:
    rows: set[int] = set()
    for each in sorted(view.drawings, key=lambda each: (each.kind not in _GROWING, each.last_frame - each.first_frame)):
        if each.kind in _GROWING:
            rows.add(each.last_frame)
        elif each.frame not in rows:
            rows.add(min(max(each.frame, each.first_frame), each.last_frame))
    return sorted(rows)


def _facts(performance: Performance, sequence: Sequence) -> list[dict[str, Any]]:
    columns, rows = _numbered(performance)
    if (row := rows.get(sequence.number)) is None:
        return []
    known = [quantity for quantity in columns if row.cells[quantity.key].known][:MOST_FACTS]
    return [wording.cell(q, row.cells[q.key]) | {"label": q.heading + ", doubtful" * row.doubtful} for q in known]


def _kind(performance: Performance, sequence: Sequence) -> tuple[object, ...]:
    """Equal for steps or turns that are alike. While the pace is held, any step of one foot is like another."""
    row = _numbered(performance)[1].get(sequence.number)
    return () if row is None else (row.phase, row.step) if row.phase == "acceleration" else (row.phase, row.side)


def _numbered(performance: Performance) -> tuple[tuple[Quantity, ...], dict[int | None, Row]]:
    """The columns and rows of the table that `Sequence.number` counts in."""
    for table in performance.tables:
        if table.key in ("steps", "turns"):
            return table.columns, {int(row.label): row for row in table.rows}
    return (), {}


def _frame(pictures: dict[str, bytes], image: Array, label: str, time_s: float) -> dict[str, str]:
    name = f"{len(pictures)}.jpg"
    pictures[name] = cv2.imencode(".jpg", image[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()
    return {"file": name, "label": label, "time": f"{time_s:z.2f} s"}
