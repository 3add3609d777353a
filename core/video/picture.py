"""One decoded frame, from which only the wanted part is ever converted to RGB."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import TypeAlias

import av
import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.video.info import VideoInfo

_PLANAR_BITS = {f"yuv{j}{layout}p": 8 for j in ("", "j") for layout in (420, 422, 444)}
_PLANAR_BITS |= {f"yuv{layout}p{bits}le": bits for layout in (420, 422, 444) for bits in (10, 12)}
# FFmpeg's codes for colour spaces, with their red and blue luma weights, for ranges and for transfer curves.
_BT709, _BT601 = 1, 6
_LUMA_WEIGHTS = {_BT709: (0.2126, 0.0722), 5: (0.299, 0.114), _BT601: (0.299, 0.114), 9: (0.2627, 0.0593)}
_FULL_RANGE = 2
_PQ = 16
_PQ_M1, _PQ_M2, _PQ_C1, _PQ_C2, _PQ_C3 = 0.1593017578125, 78.84375, 0.8359375, 18.8515625, 18.6875
_PEAK_NITS, _WHITE_NITS, _GAMMA = 10_000, 100, 2.2
_STANDARD_DEFINITION_LINES = 576
_ALIASES = 1.8
"""Picture pixels to one of the image's."""
_LAYOUT_SAMPLES, _LAYOUT_CELLS = 64, (16, 16)


@dataclass(frozen=True)
class Picture:
    """Positions are in the displayed picture, with (0, 0) at the top left corner of its first pixel."""

    index: int
    info: VideoInfo
    frame: av.VideoFrame

    def rgb(self, max_side: int | None = None) -> Array:
        """The whole picture, (height, width, 3) uint8, shrunk to `max_side` if it is larger."""
        return self.warp(*self._whole(max_side))

    def grey(self, max_side: int) -> Array:
        """The whole picture's brightness, (height, width) uint8, averaged down so that fine detail does not alias."""
        to_picture, size = self._whole(max_side)
        luma = self.planes[0]
        factor = max(1, min(luma.shape) // min(size))
        small = cv2.resize(luma, (luma.shape[1] // factor, luma.shape[0] // factor), interpolation=cv2.INTER_AREA)
        return cv2.convertScaleAbs(self._sample(small, to_picture, size, 0), alpha=2.0 ** (8 - self.bits))

    def layout(self) -> Array:
        """(16, 16) brightness about its mean: a nearly free summary for noticing abrupt changes."""
        luma = self.planes[0]
        step = max(1, min(luma.shape) // _LAYOUT_SAMPLES)
        cells = cv2.resize(luma[::step, ::step].astype(np.float32), _LAYOUT_CELLS, interpolation=cv2.INTER_AREA)
        layout: Array = (cells - cells.mean()) * 2.0 ** (8 - self.bits)
        return layout

    def warp(self, to_picture: Array, size: tuple[int, int]) -> Array:
        """An RGB image of `size` whose point p shows the picture at `to_picture @ (p, 1)`; black outside."""
        luma, *chroma = self.planes
        level = 2 ** (self.bits - 8)
        if is_shrunk(to_picture):
            double = self._sample(luma, to_picture * [0.5, 0.5, 1], (2 * size[0], 2 * size[1]), 0)
            planes = [cv2.resize(double, size, interpolation=cv2.INTER_AREA)]
        else:
            planes = [self._sample(luma, to_picture, size, 0)]
        planes += [self._sample(plane, to_picture, size, 128 * level) for plane in chroma]
        yuv = cv2.merge(planes) if level == 1 else cv2.convertScaleAbs(cv2.merge(planes), alpha=1 / level)
        rgb = cv2.transform(yuv, self.rgb_from_yuv())
        return rgb if self.tone_curve is None else cv2.LUT(rgb, self.tone_curve)

    @property
    def tone_curve(self) -> Array | None:
        """The 256 values to show for those of RGB, where they differ."""
        return _pq_tone_curve() if self.frame.color_trc == _PQ else None

    @property
    def bytes_held(self) -> int:
        return sum(plane.buffer_size for plane in self.frame.planes)

    def _whole(self, max_side: int | None) -> tuple[Array, tuple[int, int]]:
        width, height = self.info.size_px
        scale = min(1.0, max_side / max(width, height)) if max_side else 1.0
        size = (max(1, round(width * scale)), max(1, round(height * scale)))
        return np.array([[width / size[0], 0, 0], [0, height / size[1], 0]]), size

    def _sample(self, plane: Array, to_picture: Array, size: tuple[int, int], outside: int) -> Array:
        shape, shown = np.array(plane.shape[::-1]), np.array(self.info.size_px)
        to_plane = shape[:, None] * self.info.orientation.T / shown
        linear = to_plane @ to_picture[:, :2]
        # OpenCV counts from pixel centres.
        offset = to_plane @ (to_picture[:, 2] - shown / 2) + shape / 2 + linear @ [0.5, 0.5] - 0.5
        corners = to_picture @ [[0, size[0], 0, size[0]], [0, 0, size[1], size[1]], [1, 1, 1, 1]]
        inside = corners.min() > -1 and (corners.max(1) < shown + 1).all()
        return cv2.warpAffine(
            plane,
            np.column_stack([linear, offset]),
            size,
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE if inside else cv2.BORDER_CONSTANT,
            borderValue=(outside,),
        )

    @cached_property
    def _planar(self) -> av.VideoFrame:
        if self.frame.format.name in _PLANAR_BITS:
            return self.frame
        rgb = self.frame.reformat(format="rgb24")
        return rgb.reformat(format="yuv444p", dst_colorspace="ITU709", dst_color_range="MPEG")

    @property
    def bits(self) -> int:
        return _PLANAR_BITS[self._planar.format.name]

    @cached_property
    def planes(self) -> list[Array]:
        """Views of the decoder's memory. Of an interlaced frame only one field: the other shows another moment."""
        kind, step = np.uint8 if self.bits == 8 else np.uint16, 2 if self.frame.interlaced_frame else 1
        return [
            np.frombuffer(memoryview(plane), kind).reshape(plane.height, -1)[::step, : plane.width]
            for plane in self._planar.planes
        ]

    def rgb_from_yuv(self) -> Array:
        """(3, 4), for 8-bit values."""
        frame = self._planar
        if frame is not self.frame:
            return _colour_matrix(_BT709, False)
        untagged = _BT709 if min(frame.width, frame.height) > _STANDARD_DEFINITION_LINES else _BT601
        space = frame.colorspace if frame.colorspace in _LUMA_WEIGHTS else untagged
        return _colour_matrix(space, frame.color_range == _FULL_RANGE or "j" in frame.format.name)


Cut: TypeAlias = tuple[Picture, Array]
"""A picture, and the matrix that `warp` takes."""


def is_shrunk(to_picture: Array) -> bool:
    """Whether the image would alias unless four samples of brightness are averaged."""
    return bool(np.linalg.norm(to_picture[:, 0]) > _ALIASES)


@cache
def _colour_matrix(space: int, full_range: bool) -> Array:
    red, blue = _LUMA_WEIGHTS[space]
    luma = np.array([red, 1 - red - blue, blue])
    yuv_from_rgb = np.stack([luma, ([0, 0, 1] - luma) / (2 - 2 * blue), ([1, 0, 0] - luma) / (2 - 2 * red)])
    linear = np.linalg.inv(yuv_from_rgb) * (1 if full_range else 255 / np.array([219, 224, 224]))
    return np.column_stack([linear, -linear @ [0 if full_range else 16, 128, 128]])


@cache
def _pq_tone_curve() -> Array:
    """HDR10's curve (SMPTE ST 2084) to an ordinary one. HLG, which phones write, is made to need none."""
    power = np.linspace(0, 1, 256) ** (1 / _PQ_M2)
    nits = _PEAK_NITS * ((power - _PQ_C1).clip(0) / (_PQ_C2 - _PQ_C3 * power)) ** (1 / _PQ_M1)
    curve: Array = (255 * (nits / (nits + _WHITE_NITS)) ** (1 / _GAMMA)).round().astype(np.uint8)
    return curve
