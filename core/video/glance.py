"""Quick looks at a video, for sorting and listing: one picture, its scenery, and what moves in it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import av
import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.video.files import DAMAGE, open_video, video_packets
from kinefuse.core.video.info import probe
from kinefuse.core.video.picture import Picture

MOVEMENT_RATE_HZ = 30
LONGEST_WATCHED_S = 60
"""Of real time. A clip of one run is shorter."""
_SCENERY_CELLS = (48, 48)
_SCENERY_BLUR, _SURROUND_BLUR = 0.8, 3.0
"""In cells. Their difference keeps the scenery's shapes and drops the light's gradients."""
_FLOW_SIDE_PX, _LEAST_FLOW_SIDE_PX = 192, 32
_STILL_PX = 0.25
"""Flow between two pictures below which it is the encoder's noise."""
_LEAST_WEIGHT = 0.0025
"""For each pixel, in pixels times grey levels: a picture with less movement counts as still."""
_COLOUR_LEVELS, _COLOUR_EVERY = 4, 3
_STANDING_OUT = 2
"""How many times commoner than in the whole picture a colour must be where it moves."""
_DISTINCT = 0.25
"""The share of the movement that has such colours, where an athlete is not dressed like the scenery."""


@dataclass(frozen=True)
class Movement:
    """Of what moves against the background: the two things on which cameras agree from any side."""

    sinking: Array
    """(T,) at MOVEMENT_RATE_HZ, in pixels a second."""
    colours: Array
    """The square root of a histogram, so that the product of two is their Bhattacharyya coefficient.
    Its length falls below 1 as the colours stand out less."""


def keyframe(path: Path, share: float = 0.5) -> Picture:
    """The last keyframe before that share of the video. Unlike `FrameReader`, this does not read the whole file."""
    info = probe(path)
    for seeks in (True, False):
        with open_video(path) as container, suppress(*DAMAGE):
            if seeks:
                container.seek((container.start_time or 0) + round(share * info.duration_s * av.time_base))
            for frame in (frame for packet in video_packets(container) for frame in packet.decode()):
                return Picture(0, info, frame)
    raise KinefuseError(f"{path.name} cannot be read: none of its first frames can be decoded.")


def scenery(path: Path) -> Array:
    """(2, N): the signs of the picture's edges across and down, each of unit length, or zero for a blank one.

    Two videos from one standing camera agree in both. Any two may share a horizon, which is only one of them.
    """
    grey = keyframe(path, 0).grey(4 * _SCENERY_CELLS[0]).astype(np.float32)
    cells = cv2.resize(grey, _SCENERY_CELLS, interpolation=cv2.INTER_AREA)
    shapes = cv2.GaussianBlur(cells, (0, 0), _SCENERY_BLUR) - cv2.GaussianBlur(cells, (0, 0), _SURROUND_BLUR)
    edges = np.tanh(np.reshape(np.gradient(shapes), (2, -1)))  # So that a vivid athlete counts for their area alone.
    unit: Array = edges / np.maximum(np.linalg.norm(edges, axis=1, keepdims=True), 1)
    return unit


def movement(path: Path) -> Movement:
    """From dense inverse search (Kroeger et al. 2016), with the median flow taken as the camera's own."""
    search = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
    search.setFinestScale(1)
    rows, last = [], None
    moving, everywhere = np.zeros((2, _COLOUR_LEVELS**3))
    for number, (time_s, picture) in enumerate(_sampled(path)):
        grey = picture.grey(_FLOW_SIDE_PX)
        if last is not None:
            flow = search.calc(last[1], grey, None)[::2, ::2].reshape(-1, 2)  # type: ignore[call-overload]
            flow = flow - np.median(flow, axis=0)
            weight = (np.hypot(*flow.T) - _STILL_PX).clip(0) * cv2.absdiff(last[1], grey)[::2, ::2].ravel()
            sinking = weight @ flow[:, 1] / (weight.sum() + _LEAST_WEIGHT * len(weight))
            rows.append(((time_s + last[0]) / 2, sinking / (time_s - last[0])))
            if number % _COLOUR_EVERY == 0:
                levels = picture.rgb(_FLOW_SIDE_PX)[::2, ::2].reshape(-1, 3) // (256 // _COLOUR_LEVELS)
                cells = levels @ _COLOUR_LEVELS ** np.arange(3)
                moving += np.bincount(cells, weight, len(moving))
                everywhere += np.bincount(cells, minlength=len(moving)) * weight.mean()
        last = time_s, grey
    times_s, speeds = np.transpose(rows) if rows else np.zeros((2, 1))
    colours = (moving - _STANDING_OUT * everywhere).clip(0)
    sinking = np.interp(np.arange(0, times_s[-1], 1 / MOVEMENT_RATE_HZ), times_s, speeds)
    return Movement(sinking, np.sqrt(colours / (max(colours.sum(), _DISTINCT * moving.sum()) or 1)))


def _sampled(path: Path) -> Iterator[tuple[float, Picture]]:
    """With their real times from 0, at about MOVEMENT_RATE_HZ or less."""
    info = probe(path)
    if min(info.size_px) * min(1, _FLOW_SIDE_PX / max(info.size_px)) < _LEAST_FLOW_SIDE_PX:
        return
    first_s, last_s = None, -np.inf
    with open_video(path) as container, suppress(*DAMAGE):
        for frame in (frame for packet in video_packets(container) for frame in packet.decode()):
            played_s = frame.time or 0.0
            first_s = played_s if first_s is None else first_s
            time_s = (played_s - first_s) * info.rate_hz / info.capture_rate_hz
            if time_s > LONGEST_WATCHED_S:
                return
            if time_s - last_s > 0.9 / MOVEMENT_RATE_HZ:
                last_s = time_s
                yield time_s, Picture(0, info, frame)
