"""A row for every frame, from the frames on which the network ran."""

from collections.abc import Mapping, Sequence

import numpy as np

from kinefuse.core.arrays import Array, runs
from kinefuse.core.models.person import Person
from kinefuse.core.skeleton import JOINTS

_LONGEST_STEP_S = 0.12
_FROZEN_S = 0.5
_FROZEN_SPEED = 0.004
"""Body heights a second. The network's own jitter on a person who stands still is several times this."""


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
    inside = ((points >= 0) & (points <= size_px)).all(-1)  # Beyond the edge the network only guesses.
    return np.where(inside[..., None], points, np.nan), np.where(inside, score, np.nan), measured


def frozen_spans(found: Mapping[int, Person | None], times_s: Array) -> list[tuple[int, int]]:
    """The (start, stop) rows over which the picture stands still, as when a camera repeats its last frame."""
    people = {row: person for row, person in sorted(found.items()) if person is not None}
    rows = np.array(list(people), int)
    if len(rows) < 2:
        return []
    points, size = np.array([p.points_px for p in people.values()]), np.array([p.size_px for p in people.values()])
    speed = np.linalg.norm(np.diff(points, axis=0), axis=-1).mean(1) / size[1:] / np.diff(times_s[rows])
    spans = [(rows[start], rows[stop]) for start, stop in runs(speed < _FROZEN_SPEED)]
    return [(int(a) + 1, int(b) + 1) for a, b in spans if times_s[b] - times_s[a] > _FROZEN_S]


def _cubic(known_s: Array, values: Array, wanted_s: Array) -> Array:
    """Hermite pieces with slopes from each point's neighbours, so that a stray point disturbs only those."""
    from scipy.interpolate import CubicHermiteSpline  # SciPy is slow to import, and the window starts without it.

    curve: Array = CubicHermiteSpline(known_s, values, np.gradient(values, known_s, axis=0))(wanted_s)
    return curve
