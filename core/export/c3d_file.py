"""C3D: the joints as points in millimetres, Z up."""

import warnings
from pathlib import Path

import c3d
import numpy as np

from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.opensim import MARKERS

MM_PER_M = 1000
RESIDUAL_RANGE = (1, 255)
"""The format keeps a residual in one byte, where 0 means interpolated."""
MISSING = -1
LONGEST_TEXT = 255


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
    writer.add_frames(frames)
    with path.open("wb") as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="c3d")  # It remarks on the lack of analog channels.
        writer.write(file)


def _state_software(writer: c3d.Writer, excerpt: Excerpt) -> None:
    group = writer.add_group(writer.numeric_key_next, "MANUFACTURER", "")
    for name, text in (("SOFTWARE", "Kinefuse"), ("VERSION_LABEL", excerpt.made_by)):
        label = text.encode("ascii", "replace")[:LONGEST_TEXT].decode()
        group.add_str(name, "", label, len(label))
