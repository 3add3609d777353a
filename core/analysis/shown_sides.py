"""The keypoints under the names that the result gave them, for the coach to correct.

Where the detector exchanged the legs and the analysis put them back, the point that the detector called the left knee
lies on the right leg. Dragged under that name it would be final, and on the wrong leg. So the window shows the
result's sides, and a swap exchanges what is shown.
"""

from dataclasses import replace

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.corrections import Corrections, SideSwap
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import ARMS, LEGS, OTHER_SIDE, TORSO, swapped_order
from kinefuse.core.world.result import Motion, ViewResult

CLEARLY_NEARER = 0.5
"""The share of the distance to their own side within which points must lie to the other. An empirical choice: where
the result fits neither way round, as with a view that is out of step, the detector's sides are shown."""
_GROUPS = (LEGS, ARMS, TORSO)
_AS_SWAPS = (("legs",), ("arms",), ("body", "legs", "arms"))
"""The coach's swaps that exchange each group alone."""


def exchanged_by_result(analysis: Analysis) -> dict[str, Array]:
    """For each view in use, (T, 3) where the detected legs, arms and torso lie nearer to the result's other side."""
    detected, result = {view.name: view for view in analysis.observation.views}, analysis.reconstruction
    return {fit.name: _exchanged(detected[fit.name], fit, result.motion) for fit in result.views}


def _exchanged(detected: View, fit: ViewResult, motion: Motion) -> Array:
    take_s = fit.take_time_s(detected.time_s)
    rows = np.rint((take_s - motion.time_s[0]) * motion.rate_hz).astype(int)
    covered = (rows >= 0) & (rows < len(motion.time_s))
    result_px = fit.projected_px[np.where(covered, rows, 0)]
    own, other = (np.linalg.norm(detected.points_px - px, axis=-1) for px in (result_px, result_px[:, OTHER_SIDE]))
    gain_px = np.nan_to_num(CLEARLY_NEARER * own - other)
    exchanged: Array = np.column_stack([gain_px[:, group].sum(1) > 0 for group in _GROUPS]) & covered[:, None]
    return exchanged


def with_result_sides(corrected: View, exchanged: Array) -> View:
    """What the coach placed or swapped stays as it is."""
    points = (corrected.points_px if corrected.beneath is None else corrected.beneath[..., :2]).copy()
    for group, rows in zip(_GROUPS, _left_to_result(corrected, exchanged).T, strict=True):
        points[rows] = points[rows][:, swapped_order(group)]
    if corrected.placed is not None:
        points[corrected.placed] = corrected.points_px[corrected.placed]
    return replace(corrected, points_px=points)


def with_shown_swap(corrections: Corrections, swap: SideSwap, corrected: View, exchanged: Array) -> Corrections:
    """A swap is of the detected sides, so the result's own exchanges within it first become swaps too."""
    within, adopted = _left_to_result(corrected, exchanged)[swap.rows], []
    for index, groups in enumerate(_AS_SWAPS):
        if swap.group in ("body", groups[0]):
            for start, stop in runs(within[:, index]):
                first, last = swap.first_frame + int(start), swap.first_frame + int(stop) - 1
                adopted += [replace(swap, first_frame=first, last_frame=last, group=group) for group in groups]
    swapped = corrections.with_swap(swap)
    return replace(swapped, swaps=(*swapped.swaps, *adopted))


def _left_to_result(corrected: View, exchanged: Array) -> Array:
    if corrected.sides_given is None:
        return exchanged
    free: Array = exchanged & ~corrected.sides_given[:, [group[0] for group in _GROUPS]]
    return free
