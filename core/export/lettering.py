"""Words as pictures, for labels on video. Typst sets them, because OpenCV's fonts have only ASCII."""

import re
from collections.abc import Iterable

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.export.document import TypstDocument, typed
from kinefuse.core.export.wording import runs_leftwards

LINE_PT, SIZE_PT = 16, 12
POINTS_PER_INCH = 72
LONGEST_LABEL = 200
"""Characters; no picture has room for more."""


class Lettering:
    """Each digit is set once and by itself, so that a running clock costs nothing from frame to frame."""

    def __init__(self, size_px: float) -> None:
        self._pixels_per_inch = POINTS_PER_INCH * size_px / SIZE_PT
        self._set: dict[str, Array] = {}

    def coverage(self, text: str) -> Array:
        """(H, W) how much of each pixel one line of this text covers, from 0 to 255."""
        pieces = _pieces(text)
        if not self._set.keys() >= set(pieces):
            self._typeset([*"0123456789", *pieces])
        return np.hstack([self._set[piece] for piece in pieces])

    def _typeset(self, pieces: Iterable[str]) -> None:
        new = [piece for piece in dict.fromkeys(pieces) if piece not in self._set]
        data = {"pieces": [typed(piece) for piece in new], "size": SIZE_PT, "line": LINE_PT}
        for piece, page in zip(new, TypstDocument("lettering.typ", data).pages(self._pixels_per_inch), strict=True):
            self._set[piece] = np.asarray(cv2.imdecode(np.frombuffer(page, np.uint8), cv2.IMREAD_GRAYSCALE))


def _pieces(text: str) -> list[str]:
    """Text that runs right to left stays whole, since its order depends on all of it."""
    line = re.sub(r"\s", "\xa0", text[:LONGEST_LABEL]) or "\xa0"
    if runs_leftwards(line):
        return [line]
    return [piece for piece in re.split("([0-9])", line) if piece]
