"""Cuts and freezes, from how much each picture differs from the one before."""

import numpy as np

from kinefuse.core.arrays import Array, runs
from kinefuse.core.video.picture import Picture

# In grey levels of `Picture.layout`.
_ABRUPT = 12.0
_UNCHANGED = 0.5
_LIVELY = 2.0
_SHORTEST_FREEZE_S = 0.5


class Changes:
    def __init__(self, times_s: Array) -> None:
        self._times_s = times_s
        self._layout: Array | None = None
        self._mean, self._most = np.zeros((2, len(times_s)))

    def add(self, picture: Picture) -> None:
        layout = picture.layout()
        if self._layout is not None:
            change = np.abs(layout - self._layout)
            self._mean[picture.index], self._most[picture.index] = change.mean(), change.max()
        self._layout = layout

    def is_abrupt(self, row: int) -> bool:
        return bool(self._mean[row] > max(_ABRUPT, 3 * self._mean[row - 1]))

    def is_lone(self, row: int) -> bool:
        """Whether all is calm on both sides: as at an editor's cut, but not at a flash or a passing body."""
        around = np.delete(self._mean[max(row - 8, 0) : row + 9], min(row, 8))
        return bool(self._mean[row] > 2.5 * around.max())

    def freezes(self) -> list[tuple[int, int]]:
        """The (start, stop) rows where a lively picture stops dead, which nothing alive does."""
        spans = []
        for start, stop in runs(self._most < _UNCHANGED):
            is_long = self._times_s[stop - 1] - self._times_s[start] > _SHORTEST_FREEZE_S
            # An encoder goes on sharpening a repeated frame for a moment.
            before = self._most[max(start - 3, 0) : start].max(initial=0)
            if is_long and before > max(_LIVELY, 20 * np.median(self._most[start:stop])):
                spans.append((start, stop))
        return spans
