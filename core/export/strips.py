"""The pictures of a report: kinograms and other sequences, and the frames that the coach drew on."""

from contextlib import closing
from typing import Any

import cv2

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export import wording
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.sequences import numbered_rows
from kinefuse.core.export.stills import ViewStills, stills
from kinefuse.core.sports.result import Performance, Sequence

STILL_PX, DRAWN_PX, PIXEL_RATIO = (560, 600), (900, 600), 1.6
JPEG_QUALITY = 88
MOST_FACTS, MOST_DRAWN = 9, 12
_GROWING = ("trail", "stopwatch")
"""The drawings that are whole only on their last frame."""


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
    columns, rows = numbered_rows(performance)
    if (row := rows.get(sequence.number)) is None:
        return []
    known = [quantity for quantity in columns if row.cells[quantity.key].known][:MOST_FACTS]
    return [wording.cell(q, row.cells[q.key]) | {"label": q.heading + ", doubtful" * row.doubtful} for q in known]


def _frame(pictures: dict[str, bytes], image: Array, label: str, time_s: float) -> dict[str, str]:
    name = f"{len(pictures)}.jpg"
    pictures[name] = cv2.imencode(".jpg", image[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()
    return {"file": name, "label": label, "time": f"{time_s:z.2f} s"}
