"""C3D: the joints as points in millimetres, Z up, and the events."""

import warnings
from dataclasses import replace
from pathlib import Path

import c3d
import numpy as np

from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.opensim import MARKERS
from kinefuse.core.sports.result import SIDE_NAMES

MM_PER_M = 1000
RESIDUAL_RANGE = (1, 255)
"""The format keeps a residual in one byte, where 0 means interpolated."""
MISSING = -1
LONGEST_TEXT = MOST_EVENTS = 255
"""The format keeps a parameter's dimensions in one byte each."""
GAIT_LABELS = {"touchdown": "Foot Strike", "toe_off": "Foot Off"}
"""As gait software looks for them."""


def write_c3d(excerpt: Excerpt, path: Path) -> None:
    known = np.isfinite(excerpt.joints_m).all(-1)
    band_mm = MM_PER_M * np.nan_to_num(np.linalg.norm(excerpt.motion.uncertainty_m[excerpt.rows], axis=-1), nan=1.0)
    points = np.zeros((*known.shape, 5), np.float32)
    points[..., :3] = MM_PER_M * np.nan_to_num(excerpt.joints_m)
    points[..., 3] = np.where(known, band_mm.clip(*RESIDUAL_RANGE), MISSING)
    frames = np.empty((len(points), 2), object)
    frames[:, 0], frames[:, 1] = list(points), [np.zeros((0, 0))] * len(points)
    writer = c3d.Writer(point_rate=excerpt.motion.rate_hz, point_units="mm")
    writer.set_point_labels(MARKERS)
    writer.set_screen_axis("+X", "+Z")
    _state_software(writer, excerpt)
    _add_events(writer, excerpt)
    writer.add_frames(frames)
    with path.open("wb") as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="c3d")  # It remarks on the lack of analog channels.
        writer.write(file)


def _add_events(writer: c3d.Writer, excerpt: Excerpt) -> None:
    """The EVENT group, whose times are minutes and seconds after the first frame."""
    if not (events := excerpt.performance.events[:MOST_EVENTS]):
        return
    group = writer.add_group(writer.numeric_key_next, "EVENT", "")
    group.add("USED", "", 2, "<h", len(events))
    times = np.array([divmod(event.time_s - excerpt.range_s[0], 60) for event in events], "<f4")
    group.add("TIMES", "", 4, "", times.tobytes(), 2, len(events))
    for name, texts in {
        "CONTEXTS": [SIDE_NAMES[event.side] or "General" for event in events],
        "LABELS": [GAIT_LABELS.get(event.type) or replace(event, side="").label for event in events],
        "DESCRIPTIONS": [event.label for event in events],
    }.items():
        width = max(map(len, texts))
        group.add_str(name, "", "".join(text.ljust(width) for text in texts), width, len(texts))


def _state_software(writer: c3d.Writer, excerpt: Excerpt) -> None:
    group = writer.add_group(writer.numeric_key_next, "MANUFACTURER", "")
    for name, text in (("SOFTWARE", "Kinefuse"), ("VERSION_LABEL", excerpt.made_by)):
        label = text.encode("ascii", "replace")[:LONGEST_TEXT].decode()
        group.add_str(name, "", label, len(label))
