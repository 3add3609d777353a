"""A row for every frame, from the frames on which the network ran."""

from collections.abc import Mapping, Sequence

import numpy as np

from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.pose2d.person import Person
from kinefuse.core.skeleton import JOINTS

_LONGEST_STEP_S = 0.12


def every_row(
    found: Mapping[int, Person | None], times_s: Array, size_px: tuple[int, int], cuts: Sequence[int] = ()
) -> tuple[Array, Array, Array]:
    """Points, scores and which rows were measured. Nothing is carried over a miss, a cut or the picture's edge."""
    points, score = np.full((len(times_s), len(JOINTS), 2), np.nan), np.full((len(times_s), len(JOINTS)), np.nan)
    measured = np.zeros(len(times_s), bool)
    for row, person in found.items():
        if person is not None:
            points[row], score[row], measured[row] = person.points_px, person.score, True
    tried = np.array(sorted(found), int)
    joined = measured[tried[:-1]] & measured[tried[1:]] & (np.diff(times_s[tried]) < _LONGEST_STEP_S)
    joined &= np.diff(np.searchsorted(cuts, tried, side="right")) == 0
    for start, stop in runs(joined):
        known, rows = tried[start : stop + 1], slice(tried[start], tried[stop] + 1)
        points[rows] = _cubic(times_s[known], points[known], times_s[rows])
        score[rows] = np.column_stack([np.interp(times_s[rows], times_s[known], column) for column in score[known].T])
    inside: Array = np.all((points >= 0) & (points <= size_px), axis=-1)  # Beyond the edge the network only guesses.
    inside &= np.isfinite(score)
    return np.where(inside[..., None], points, np.nan), np.where(inside, score, np.nan), measured


def _cubic(known_s: Array, values: Array, wanted_s: Array) -> Array:
    """Hermite pieces with slopes from each point's neighbours, so that a stray point disturbs only those."""
    from scipy.interpolate import CubicHermiteSpline  # SciPy is slow to import, and the window starts without it.

    curve: Array = CubicHermiteSpline(known_s, values, np.gradient(values, known_s, axis=0))(wanted_s)
    return curve
