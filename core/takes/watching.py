"""Which shots look as if they were of one moment. One athlete's runs are much alike, so this is never sure."""

from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.takes.cameras import Camera
from kinefuse.core.takes.clocks import Pair
from kinefuse.core.takes.likeness import MOVEMENT

SEEN = 0.85
"""The score from which two shots may be of one moment. Set on generated days, as are the weights."""
IDENTICAL = 0.95
"""The correlation of one movement filmed twice from one spot."""
_UNKNOWN_COLOURS = 0.6
_COLOUR_WEIGHT, _ASSIGNED_WEIGHT = 0.6, 0.3


class Watching:
    """A pair's score is the correlation of the athlete's rise and fall.

    It gains for the same colours, and for being in the best pairing of all of two cameras' shots.
    """

    def __init__(self, pairs: Iterable[Pair], cameras: Sequence[Camera], reporter: Reporter) -> None:
        wanted = {frozenset((a, b)): (a, b) for a, b in pairs if a is not b}
        shots = list(dict.fromkeys(shot for pair in wanted.values() for shot in pair))
        self.correlations: dict[Pair, float] = {}
        self.scores: dict[Pair, float] = {}
        for number, shot in enumerate(shots):
            reporter("Watching", number / len(shots))
            _ = shot.bounce
        for a, b in wanted.values():
            reporter.check()
            if a.bounce and b.bounce:
                correlation = MOVEMENT.likeness(a.bounce, b.bounce).correlation
                self.correlations[a, b] = self.correlations[b, a] = correlation
                colours = _colour_likeness(a.movement.colours, b.movement.colours)
                self.scores[a, b] = self.scores[b, a] = correlation + _COLOUR_WEIGHT * colours
        for one, other in combinations(cameras if self.scores else (), 2):
            scores = np.array([[self.scores.get((a, b), 0) for b in other.shots] for a in one.shots])
            gains = scores + _ASSIGNED_WEIGHT / 2 - SEEN
            for row, column in (_in_order if one.is_in_order() and other.is_in_order() else _in_any_order)(gains):
                a, b = one.shots[row], other.shots[column]
                self.scores[a, b] = self.scores[b, a] = self.scores[a, b] + _ASSIGNED_WEIGHT


def _colour_likeness(one: Array, other: Array) -> float:
    """Colours that hardly stand out speak neither way."""
    return float(one @ other + _UNKNOWN_COLOURS * (1 - np.linalg.norm(one) * np.linalg.norm(other)))


def _in_any_order(gains: Array) -> list[tuple[int, int]]:
    from scipy.optimize import linear_sum_assignment  # Opening an ordinary take must not wait for SciPy.

    cells = zip(*linear_sum_assignment(gains.clip(0), maximize=True), strict=True)
    return [cell for cell in cells if gains[cell] > 0]


def _in_order(gains: Array) -> list[tuple[int, int]]:
    """The cells with the greatest sum that keep both orders (Needleman and Wunsch 1970, with free gaps)."""
    best = np.zeros(np.add(gains.shape, 1))
    for row, line in enumerate(gains):
        best[row + 1, 1:] = np.maximum.accumulate(np.maximum(best[row, 1:], best[row, :-1] + line))
    row, column = gains.shape
    cells = []
    while row and column:
        if best[row, column] == best[row - 1, column]:
            row -= 1
        elif best[row, column] == best[row, column - 1]:
            column -= 1
        else:
            row, column = row - 1, column - 1
            cells.append((row, column))
    return cells
