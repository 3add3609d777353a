"""Array types and the few array helpers that every stage needs."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def unit(vectors: Array) -> Array:
    """Normalise along the last axis. A zero vector stays zero."""
    result: Array = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-12)
    return result


def dot(a: Array, b: Array) -> Array:
    result: Array = np.einsum("...i,...i->...", a, b)
    return result


def known_median(values: Array, axis: int) -> Array:
    """Like `np.nanmedian`, but silent where all is NaN. Muting its warning is not safe between threads."""
    median: Array = np.ma.filled(np.ma.median(np.ma.masked_invalid(values), axis), np.nan)  # type: ignore[no-untyped-call]
    return median


def runs(mask: Array) -> list[tuple[int, int]]:
    """The (start, stop) index of each stretch of True."""
    edges = np.flatnonzero(np.diff(np.concatenate([[False], mask, [False]]).astype(int)))
    return [(int(start), int(stop)) for start, stop in edges.reshape(-1, 2)]


def bridge(values: Array) -> Array:
    """Fill NaN along axis 0 linearly, holding the ends. A column that is all NaN stays so."""
    flat = np.array(values, dtype=float).reshape(len(values), -1)
    index, known = np.arange(len(flat)), np.isfinite(flat)
    for column in np.flatnonzero(known.any(0) & ~known.all(0)):
        flat[:, column] = np.interp(index, index[known[:, column]], flat[known[:, column], column])
    return flat.reshape(values.shape)


def smooth(values: Array, sigma: float) -> Array:
    """Gaussian smoothing along axis 0 (sigma in samples) that bridges gaps and puts the NaNs back."""
    from scipy.ndimage import gaussian_filter1d  # SciPy is slow to import, and the window starts without it.

    smoothed = gaussian_filter1d(bridge(values), max(sigma, 1e-3), axis=0, mode="nearest")
    return np.where(np.isfinite(values), smoothed, np.nan)
