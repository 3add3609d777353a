"""How sharply the sound rises over time: what two cameras' microphones have in common."""

from contextlib import suppress
from pathlib import Path

import av
import numpy as np
from av.stream import Discard
from numpy.lib.stride_tricks import sliding_window_view

from kinefuse.core.common.arrays import Array, smooth
from kinefuse.core.common.correlation import correlate
from kinefuse.core.video.files import DAMAGE, open_video

_SAMPLE_RATE_HZ = 16_000
_WINDOW = 128
_SILENCE = 1e-4
_BLOCK = 10_000
_SHORTEST_S = 0.1
_FURTHEST_APART_S = 60
"""A sound track that starts further than this from the picture is on another clock."""
_SHORTEST_MATCH_S, _ONSET_S, _PEAK_S = 0.5, 0.003, 0.05
_OVER_NEXT_PEAK, _OVER_SCATTER = 1.5, 6
"""How many times a match must exceed the next best, and the scatter of all other lags. Empirical choices."""


def onset_strength(path: Path, start_s: float, rate_hz: int) -> Array | None:
    """The spectral flux at `rate_hz`, from the container's time `start_s` on. None if there is no sound."""
    samples = _samples(path, start_s)
    if len(samples) < _SHORTEST_S * _SAMPLE_RATE_HZ or max(samples.max(), -samples.min()) < _SILENCE:
        return None
    hop = _SAMPLE_RATE_HZ // rate_hz
    windows = sliding_window_view(np.pad(samples, (_WINDOW // 2 + hop, 0), mode="reflect"), _WINDOW)[::hop]
    taper = np.hanning(_WINDOW) / max(float(samples.std()), _SILENCE)  # The microphone's gain must not matter.
    flux = []
    for start in range(0, len(windows) - 1, _BLOCK):
        spectrum = np.log1p(np.abs(np.fft.rfft(windows[start : start + _BLOCK + 1] * taper))[:, 2:])  # Not the wind.
        flux.append(np.diff(spectrum, axis=0).clip(0).mean(1))
    return np.concatenate(flux).astype(np.float32)


def sound_lag(a: Array | None, b: Array | None, rate_hz: int) -> float | None:
    """When `b` began after `a`, both from `onset_strength`, if one lag stands well clear of all others."""
    if a is None or b is None or min(len(a), len(b)) < _SHORTEST_MATCH_S * rate_hz:
        return None
    agreement = smooth(correlate(a - a.mean(), b - b.mean()), _ONSET_S * rate_hz)
    peak = int(agreement.argmax())
    others = agreement[np.abs(np.arange(len(agreement)) - peak) > _PEAK_S * rate_hz]
    clear = agreement[peak] > max(_OVER_NEXT_PEAK * others.max(), _OVER_SCATTER * others.std())
    return (peak + 1 - len(b)) / rate_hz if clear else None


def _samples(path: Path, start_s: float) -> Array:
    chunks: list[Array] = []
    first_s = None
    with (
        open_video(path) as container,
        suppress(*DAMAGE),
    ):  # Damaged sound is kept as far as it goes.
        # An iPhone's spatial track has no decoder; its stereo track has.
        streams = [stream for stream in container.streams.audio if stream.codec_context is not None]
        for picture in container.streams.video:
            picture.discard = Discard.all  # Or the demuxer reads gigabytes of it.
        resampler = av.AudioResampler("flt", "mono", _SAMPLE_RATE_HZ)
        for frame in container.decode(streams[0]) if streams else ():
            first_s = (frame.time or 0.0) if first_s is None else first_s
            chunks += [part.to_ndarray()[0] for part in resampler.resample(frame)]
    if first_s is None or not chunks or abs(first_s - start_s) > _FURTHEST_APART_S:
        return np.zeros(0, np.float32)
    late = round((first_s - start_s) * _SAMPLE_RATE_HZ)
    return np.concatenate([np.zeros(max(late, 0), np.float32), *chunks])[max(-late, 0) :]
