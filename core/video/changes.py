"""Cuts and freezes, from how much each picture differs from the one before."""

import numpy as np

from kinefuse.core.common.arrays import Array, runs
from kinefuse.core.common.repeats import repeats
from kinefuse.core.video.picture import Picture

# In grey levels of `Picture.layout`.
_ABRUPT = 12.0
_DEAD = 0.05
_UNCHANGED = 0.5
_LIVELY = 2.0
_SHORTEST_FREEZE_S = 0.5
_AROUND, _AFTER = 8, 5
"""Frames."""
_OVER_LAST, _OVER_AROUND, _OVER_FROZEN = 3, 2.5, 20
"""How many times a change must exceed the one before, those around, and those within a freeze. Empirical choices."""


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
        return bool(self._mean[row] > max(_ABRUPT, _OVER_LAST * self._mean[row - 1]))

    def is_lone(self, row: int) -> bool:
        """Whether all is calm on both sides: as at an editor's cut, but not at a flash or a passing body."""
        around = np.delete(self._mean[max(row - _AROUND, 0) : row + _AROUND + 1], min(row, _AROUND))
        return bool(self._mean[row] > _OVER_AROUND * around.max())

    def freezes(self) -> list[tuple[int, int]]:
        """The (start, stop) rows where a lively picture stops dead or starts at a jump, which nothing alive does."""
        # An encoder sharpens a repeated frame a little at each keyframe.
        if self._is_long(0, len(self._most)) and self._most.max() < _LIVELY and np.median(self._most) < _DEAD:
            return [(0, len(self._most))]
        spans = []
        for start, stop in runs(self._most < _UNCHANGED):
            # It also goes on sharpening for a moment after the picture has stopped.
            edge = self._most[max(start - 3, 0) : start].max() if start > 3 else self._jump_into_life(stop)
            if self._is_long(start, stop) and edge > max(_LIVELY, _OVER_FROZEN * np.median(self._most[start:stop])):
                spans.append((start, stop))
        return spans

    def repeats(self) -> Array:
        """(T,) where the picture is the one before again, as when 30 frames a second were saved as 120."""
        return repeats(self._most, self._times_s, _SHORTEST_FREEZE_S, _LIVELY)

    def _is_long(self, start: int, stop: int) -> bool:
        return bool(self._times_s[stop - 1] - self._times_s[start] > _SHORTEST_FREEZE_S)

    def _jump_into_life(self, row: int) -> float:
        """The change at `row`, if movement follows that is far smaller. Someone who stood still starts gradually."""
        after = self._most[row + 1 : row + 1 + _AFTER]
        return (
            float(self._most[row])
            if len(after) and _UNCHANGED < np.median(after) < self._most[row] / _OVER_LAST
            else 0.0
        )
