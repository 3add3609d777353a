"""Cross-correlation by FFT. scipy.signal has it too, and takes most of a second to import."""

from kinefuse.core.common.arrays import Array


def correlate(a: Array, b: Array) -> Array:
    """The sum over t of a[t] b[t - lag] for each column, for lags from 1 - len(b) to len(a) - 1."""
    from scipy import fft  # SciPy is slow to import, and the window starts without it.

    length = len(a) + len(b) - 1
    size = fft.next_fast_len(length, real=True)
    product: Array = fft.irfft(fft.rfft(a, size, axis=0) * fft.rfft(b[::-1], size, axis=0), size, axis=0)
    return product[:length]
