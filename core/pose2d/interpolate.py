"""A row for every frame, from the frames on which the network ran."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.pose2d.person import Person, is_side_swap
from kinefuse.core.skeleton import JOINTS

_LONGEST_STEP_S = 0.12
"""Just under two of the follower's base steps, so that a base frame that was never tried leaves a gap."""


@dataclass(frozen=True)
class Rows:
    """The fields of `View` with these names."""

    points_px: Array
    score: Array
    measured: Array
    depth_px: Array | None
    spread_px: Array | None
    extra_px: Array | None


def every_row(
    found: Mapping[int, Person | None],
    times_s: Array,
    size_px: tuple[int, int],
    cuts: Sequence[int] = (),
    repeats: Array | None = None,
) -> Rows:
    """Where `repeats`, (T,), says that a picture is the one before again, so are its keypoints, exactly."""
    is_new = np.ones(len(times_s), bool) if repeats is None else ~repeats
    picture = np.cumsum(is_new) - 1
    by_picture = {int(picture[row]): found[row] for row in sorted(found, key=lambda row: bool(found[row]))}
    rows = _every_picture(by_picture, times_s[is_new], size_px, picture[list(cuts)].tolist())
    repeated = replace(rows, **{name: x[picture] for name, x in vars(rows).items() if x is not None})
    return replace(repeated, measured=repeated.measured & is_new)


def _every_picture(
    found: Mapping[int, Person | None], times_s: Array, size_px: tuple[int, int], cuts: Sequence[int]
) -> Rows:
    """Nothing is carried over a miss, a cut, an exchange of left and right, or the picture's edge."""
    people = {row: person for row, person in found.items() if person}
    tried = np.array(sorted(found), int)
    pairs = ((found[a], found[b]) for a, b in pairwise(tried))
    joined = np.array([bool(a and b and not is_side_swap(a, b)) for a, b in pairs], bool)
    joined &= np.diff(times_s[tried]) < _LONGEST_STEP_S
    joined &= np.diff(np.searchsorted(cuts, tried, side="right")) == 0
    spans = [tried[start : stop + 1] for start, stop in runs(joined)]

    def filled(field: str, curved: bool) -> Array | None:
        given = [getattr(person, field) for person in people.values()]
        if not given or given[0] is None:
            return None
        values = np.full((len(times_s), *given[0].shape), np.nan)
        values[list(people)] = np.where(np.equal(given, 0), np.nan, given) if field == "score" else given
        for known in spans:
            between = np.setdiff1d(np.arange(known[0], known[-1]), known)
            values[between] = _interpolated(times_s[known], values[known], times_s[between], curved)
        return values

    points, score = filled("points_px", True), filled("score", False)
    if points is None or score is None:
        points, score = np.full((len(times_s), len(JOINTS), 2), np.nan), np.full((len(times_s), len(JOINTS)), np.nan)
    depth, spread, extra = filled("depth_px", False), filled("spread_px", False), filled("extra_px", True)
    lost = ~(_is_inside(points, size_px) & np.isfinite(score))
    for values in (points, score, depth, spread):
        if values is not None:
            values[lost] = np.nan
    if extra is not None:
        extra[~_is_inside(extra, size_px)] = np.nan
    return Rows(points, score, np.isin(np.arange(len(times_s)), list(people)), depth, spread, extra)


def _is_inside(points_px: Array, size_px: tuple[int, int]) -> Array:
    """Beyond the edge the network only guesses."""
    inside: Array = np.all((points_px >= 0) & (points_px <= size_px), axis=-1)
    return inside


def _interpolated(known_s: Array, values: Array, wanted_s: Array, curved: bool) -> Array:
    """Straight lines, or Hermite pieces with slopes from each point's neighbours, so a stray disturbs only those."""
    from scipy.interpolate import CubicHermiteSpline, interp1d  # SciPy is slow to import; the window starts without it.

    if curved:
        curve = CubicHermiteSpline(known_s, values, np.gradient(values, known_s, axis=0))
    else:
        curve = interp1d(known_s, values, axis=0)
    result: Array = curve(wanted_s)
    return result
