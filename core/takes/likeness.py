"""How alike two shots sound or move, at the lag where they are most so."""

from dataclasses import dataclass

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.video.glance import MOVEMENT_RATE_HZ

_LEAST_OVERLAP = 0.4
"""Of the shorter shot."""
_SHORTEST_S = 0.7
_FLAT = 1e-6
_MOST_CORRELATION = 0.99


@dataclass(frozen=True)
class Trace:
    values: Array
    """(T,), about zero and of unit variance."""
    energy: Array
    """(T + 1,), the running sum of their squares."""


@dataclass(frozen=True)
class Likeness:
    correlation: float = 0.0
    score: float = 0.0
    """Fisher's z of the correlation, in standard errors."""


@dataclass(frozen=True)
class Sense:
    rate_hz: int
    detail_s: float
    """The blur that hides what differs between two cameras."""
    trend_s: float
    """The blur of what is taken away as too slow to tell anything."""
    event_s: float
    """So much around the strongest shared moment is left out, since any clap is like any other. 0 for nothing."""
    settling_s: float
    """Left out at both ends, where every encoder does the same."""

    def trace(self, signal: Array) -> Trace | None:
        """None for one that is too short or says nothing."""
        edge = round(self.settling_s * self.rate_hz)
        signal = np.ascontiguousarray(signal[edge : len(signal) - edge], np.float32)
        if len(signal) < _SHORTEST_S * self.rate_hz:
            return None
        values = self._blurred(signal, self.detail_s) - self._blurred(signal, self.trend_s)
        if values.std() < _FLAT:
            return None
        values = np.arcsinh(values / values.std())  # No one moment outweighs the rest.
        values = (values - values.mean()) / values.std()
        return Trace(values, np.concatenate([[0], np.cumsum(np.square(values, dtype=float))]))

    def likeness(self, one: Trace, other: Trace) -> Likeness:
        a, b = one.values, other.values
        m, n = len(a), len(b)
        least = round(_LEAST_OVERLAP * min(m, n))
        lags = np.arange(least - n, m - least + 1)  # Where `other` starts in `one`.
        size = cv2.getOptimalDFTSize(m + n)
        products = np.fft.irfft(np.fft.rfft(a, size) * np.fft.rfft(b, size).conj(), size)
        # Bartlett (1935): slow or rhythmic signals agree by chance as if they had this share of their samples.
        independent = min(1.0, m * n / (np.square(products).sum() + _FLAT))
        start, stop = lags.clip(0), (lags + n).clip(None, m)
        energies = (one.energy[stop] - one.energy[start]) * (other.energy[stop - lags] - other.energy[start - lags])
        best = np.argmax(_fisher(products[lags] / np.sqrt(energies.clip(_FLAT))) * np.sqrt(stop - start))
        a, b = a[start[best] : stop[best]], b[start[best] - lags[best] : stop[best] - lags[best]]
        if self.event_s:
            apart = np.abs(np.arange(len(a)) - np.argmax(a * b)) > self.event_s * self.rate_hz / 2
            a, b = a[apart], b[apart]
        correlation = a @ b / np.sqrt((a @ a) * (b @ b) + _FLAT)
        return Likeness(float(correlation), float(_fisher(correlation) * np.sqrt(independent * len(a))))

    def _blurred(self, signal: Array, sigma_s: float) -> Array:
        sigma = sigma_s * self.rate_hz
        return cv2.GaussianBlur(signal[None], (2 * round(3 * sigma) + 1, 1), sigma).ravel()


def _fisher(correlation: Array) -> Array:
    z: Array = np.arctanh(np.clip(correlation, -_MOST_CORRELATION, _MOST_CORRELATION))
    return z


SOUND = Sense(rate_hz=200, detail_s=0.005, trend_s=0.05, event_s=0.2, settling_s=0.1)
MOVEMENT = Sense(rate_hz=MOVEMENT_RATE_HZ, detail_s=0.02, trend_s=0.1, event_s=0.0, settling_s=0.0)
