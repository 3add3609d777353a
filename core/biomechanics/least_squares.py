"""Least squares for one pose a frame, where only neighbouring frames are tied together.

The normal equations are block tridiagonal with dense blocks, which is several times quicker to assemble as such than
through the bundle adjustment's sparse matrices.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import linalg

from kinefuse.core.common.arrays import Array


@dataclass(frozen=True)
class Rows:
    """N residuals a frame, which cost `weight * r[t]**2 + change_weight * (r[t] - r[t - 1])**2`."""

    residual: Array
    """(T, N)"""
    jacobian: Array
    """Broadcasts to (T, N, K)."""
    weight: Array | float
    """Broadcasts to (T, N)."""
    change_weight: Array | float = 0.0
    """The same. It must be zero in the first frame after a gap."""


class TridiagonalSystem:
    def __init__(self, terms: Sequence[Rows], damping: float) -> None:
        def joined(values: Sequence[Array | float], *last: int) -> Array:
            shapes = [(*term.residual.shape, *last) for term in terms]
            return np.concatenate([np.broadcast_to(x, shape) for x, shape in zip(values, shapes, strict=True)], 1)

        frames, size = len(terms[0].residual), terms[0].jacobian.shape[-1]
        self.residual = joined([term.residual for term in terms])
        self._jacobian = jacobian = joined([term.jacobian for term in terms], size)
        self._weight = joined([term.weight for term in terms])
        self._change = joined([term.change_weight for term in terms])[1:]
        own = self._weight + np.pad(self._change, ((1, 0), (0, 0))) + np.pad(self._change, ((0, 1), (0, 0)))
        # Each frame's columns, from the top of its diagonal block down, with room to read the band off askew.
        columns = np.zeros((frames, size, 3 * size))
        columns[..., :size] = jacobian.mT @ (own[..., None] * jacobian) + damping * np.eye(size)
        columns[:-1, :, size : 2 * size] = jacobian[:-1].mT @ (-self._change[..., None] * jacobian[1:])
        index = np.arange(size)[:, None]
        band = columns[:, index, index + np.arange(2 * size)].reshape(-1, 2 * size).T
        self._factor = linalg.cholesky_banded(band, overwrite_ab=True, lower=True, check_finite=False)

    def step(self, residuals: Array) -> Array:
        """(T, K, R) the steps that best cancel each of R sets of (T, N, R) residuals."""
        pull, change = self._weight[..., None] * residuals, self._change[..., None] * np.diff(residuals, axis=0)
        pull[1:] += change
        pull[:-1] -= change
        right = -self._jacobian.mT @ pull
        step: Array = linalg.cho_solve_banded((self._factor, True), np.concatenate(right), check_finite=False)
        return step.reshape(right.shape)
