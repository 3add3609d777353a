"""A selfie camera's picture, turned back."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import JOINTS, OTHER_SIDE
from kinefuse.core.sync.series import POINTER, KeypointSeries


def turned_back(series: KeypointSeries) -> KeypointSeries:
    """The mirror image. The detector named the sides of the image, but the coach named the athlete's own."""
    view, own = series.view, np.arange(len(JOINTS))
    given = np.zeros(series.score.shape, bool) if view.sides_given is None else view.sides_given
    rows, order = np.arange(len(given))[:, None], np.where(given, own, OTHER_SIDE)
    cues: Array = series.cues[rows, order]
    cues[..., POINTER.start] *= -1
    steps = view.background_step
    view = replace(
        view,
        points_px=view.points_px[rows, np.where(series.placed, own, order)] * [-1, 1] + [view.size_px[0], 0],
        background_step=None if steps is None else steps * [-1, 1, -1, 1],
    )
    return replace(
        series,
        view=view,
        points=series.points[rows, order] * [-1, 1],
        score=series.score[rows, order],
        cues=cues,
        mirrored=not series.mirrored,
    )


def unmirrored_side(opposite: Mapping[int, bool], known: Collection[int]) -> bool | None:
    """Of views that are `opposite` to the first or not, which are the right way round. None where that is a toss-up.

    The views that the coach has marked decide, or else the greater number: few cameras mirror.
    """
    for voters in ([view for view in opposite if view in known], list(opposite)):
        if lead := sum(1 if opposite[view] else -1 for view in voters):
            return lead > 0
    return None
