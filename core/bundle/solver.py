"""Robust least squares whose normal equations are banded in time, with a few shared columns at the end."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

import numpy as np
from scipy import linalg, sparse

from kinefuse.core.common.arrays import Array

HELD = -1
"""The column of a value that is not fitted."""

TOLERANCE = 2e-3
"""A step that lowers the cost by less than this share is the last."""
# Marquardt's schedule, with empirical values. The damping is in units of 1 / sigma squared, where a keypoint has 4000.
_TRIES, _DAMPING_UP, _DAMPING_DOWN, _DAMPING_AFTER_FAILURE, _LEAST_DAMPING = 6, 10, 5, 3.0, 0.01
State = TypeVar("State")


@dataclass(frozen=True)
class Term:
    """N residuals of D numbers, each depending on K unknowns."""

    residual: Array
    """(N, D)"""
    columns: Array
    """(N, D, K), or anything that broadcasts to it."""
    jacobian: Array
    """The same."""
    sigma: Array | float
    weight: Array | float = 1.0
    """How much of an independent measurement each residual is."""
    cauchy: float | None = None
    """The number of sigmas at which a residual counts half."""

    def _squares(self) -> Array:
        squares: Array = np.einsum("nd,nd->n", self.residual, self.residual) / np.square(self.sigma)
        return squares

    @property
    def cost(self) -> float:
        squares = self._squares()
        return float(
            np.sum(self.weight * (self.cauchy**2 * np.log1p(squares / self.cauchy**2) if self.cauchy else squares))
        )

    @property
    def root_weight(self) -> Array:
        """(N, 1)"""
        doubt = 1 + self._squares() / self.cauchy**2 if self.cauchy else np.ones(len(self.residual))
        root: Array = (np.sqrt(self.weight / doubt) / self.sigma)[:, None]
        return root

    def matrix(self, unknowns: int) -> sparse.csr_array:
        """The weighted Jacobian, with one more column that collects the held values."""
        shape = (*self.residual.shape, self.jacobian.shape[-1])
        values = np.broadcast_to(self.root_weight[..., None] * self.jacobian, shape).ravel()
        columns = (
            np.broadcast_to(np.where(self.columns == HELD, unknowns, self.columns), shape).astype(np.int32).ravel()
        )
        starts = np.arange(0, len(values) + 1, shape[-1], dtype=np.int32)
        return sparse.csr_array((values, columns, starts), shape=(self.residual.size, unknowns + 1))


class Problem(Protocol[State]):
    @property
    def banded(self) -> int:
        """How many unknowns belong to single moments. They come first, in time order."""

    @property
    def unknowns(self) -> int: ...

    def terms(self, state: State) -> Mapping[str, Term]: ...

    def moved(self, state: State, step: Array) -> State:
        """`step` ends with an extra zero, which is what HELD indexes."""


class NormalEquations:
    def __init__(self, terms: Mapping[str, Term], banded: int, unknowns: int) -> None:
        jacobian = sparse.vstack([term.matrix(unknowns) for term in terms.values()], format="csr")
        self._transposed = jacobian.T.tocsr()[:unknowns]
        self._weights = {name: term.root_weight for name, term in terms.items()}
        hessian = self._transposed @ jacobian
        self._shared = hessian[banded:, :unknowns].toarray()
        stop = hessian.indptr[banded]
        rows = np.repeat(np.arange(banded), np.diff(hessian.indptr[: banded + 1]))
        below = rows - hessian.indices[:stop]
        lower = below >= 0
        self._entries = below[lower], hessian.indices[:stop][lower], hessian.data[:stop][lower]
        self._banded = banded

    def right_side(self, residuals: Mapping[str, Array]) -> Array:
        """From each term's (N, D, R) residuals to (unknowns, R)."""
        weighted = [
            (root[..., None] * residuals[name]).reshape(-1, residuals[name].shape[-1])
            for name, root in self._weights.items()
        ]
        gradient: Array = -(self._transposed @ np.concatenate(weighted))
        return gradient

    def solve(self, right: Array, damping: float) -> Array:
        """(unknowns + 1, R), by a banded Cholesky factor and the Schur complement of the shared unknowns."""
        below, columns, values = self._entries
        band = np.zeros((below.max() + 1, self._banded), order="F")
        band[below, columns] = values
        band[0] += damping
        factor = linalg.cholesky_banded(band, overwrite_ab=True, lower=True, check_finite=False)
        count = len(self._shared)
        forward = linalg.lapack.dtbtrs(
            factor, np.hstack([self._shared[:, : self._banded].T, right[: self._banded]]), "L"
        )[0]
        coupling, forward = forward[:, :count], forward[:, count:]
        schur = self._shared[:, self._banded :] - coupling.T @ coupling + damping * np.eye(count)
        shared = np.linalg.solve(schur, right[self._banded :] - coupling.T @ forward)
        local = linalg.lapack.dtbtrs(factor, forward - coupling @ shared, "L", "T")[0]
        return np.vstack([local, shared, np.zeros(right.shape[1])])


def minimise(
    problem: Problem[State], state: State, steps: int, check: Callable[[], None], tolerance: float = TOLERANCE
) -> State:
    """Levenberg-Marquardt, until a step lowers the cost by less than the share `tolerance`."""
    terms, damping = problem.terms(state), 1.0
    cost = sum(term.cost for term in terms.values())
    for _ in range(steps):
        equations = NormalEquations(terms, problem.banded, problem.unknowns)
        right = equations.right_side({name: term.residual[..., None] for name, term in terms.items()})
        for _ in range(_TRIES):
            check()
            trial = problem.moved(state, equations.solve(right, damping)[:, 0])
            terms = problem.terms(trial)
            if (trial_cost := sum(term.cost for term in terms.values())) < cost:
                break
            damping = max(_DAMPING_UP * damping, _DAMPING_AFTER_FAILURE)
        else:
            break
        state, gain, cost, damping = (
            trial,
            1 - trial_cost / cost,
            trial_cost,
            max(damping / _DAMPING_DOWN, _LEAST_DAMPING),
        )
        if gain < tolerance:
            break
    return state
