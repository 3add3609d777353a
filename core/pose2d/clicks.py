"""Whether a click is on someone who is already followed."""

import numpy as np

from kinefuse.core.pose2d.view import View, turn_points, turn_size
from kinefuse.core.settings import Pick
from kinefuse.core.skeleton import LIMBS

_ON_THEM = np.array([0.2, 0.55])
"""How far a click may be from the middle of someone's joints, across and up, in their longer extent. By eye."""
_SOON_S = 0.1


def as_turned(pick: Pick, size_px: tuple[int, int], quarter_turns: int) -> Pick:
    """In a picture that is now of this size, and turned so."""
    turns = 0 if pick.quarter_turns is None else quarter_turns - pick.quarter_turns
    return Pick(
        pick.file_time_s, *turn_points(np.array([pick.x_px, pick.y_px]), turn_size(size_px, turns), turns).tolist()
    )


def miss(pick: Pick, view: View, quarter_turns: int) -> float:
    """How far a click is from the view's athlete: below 1 it is on them, and it is infinite where they are not seen."""
    pick = as_turned(pick, view.size_px, quarter_turns)
    apart_s = np.abs((view.time_s if view.file_time_s is None else view.file_time_s) - pick.file_time_s)
    rows = [row for row in np.flatnonzero(apart_s < _SOON_S) if np.isfinite(view.points_px[row, LIMBS]).any()]
    if not rows:
        return np.inf
    points = view.points_px[min(rows, key=lambda row: apart_s[row]), LIMBS]
    extent_px = (np.nanmax(points, axis=0) - np.nanmin(points, axis=0)).max().clip(1)
    return float((np.abs([pick.x_px, pick.y_px] - np.nanmean(points, axis=0)) / extent_px / _ON_THEM).max())
