"""Videos made for tests: numbered frames, textured scenes, and a moving camera cut out of a fixed one."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import chain

import av
import cv2
import numpy as np
from scipy.spatial.transform import Rotation

BITS = 8


def write_video(path, frames, rate=30, codec="libx264", pix_fmt="yuv420p", stamps=None, prepare=None, **options):
    """`stamps` are frame times in steps of 1 / rate; `prepare(container, stream)` may set tags."""
    frames = iter(frames)
    first = next(frames)
    path.parent.mkdir(parents=True, exist_ok=True)
    if codec == "libx264":
        options = {"preset": "veryfast", "crf": "18"} | options
    tags = {"movflags": "use_metadata_tags+faststart"} if path.suffix.lower() in (".mp4", ".mov") else {}
    with av.open(str(path), "w", options=tags) as container:
        stream = container.add_stream(codec, Fraction(rate).limit_denominator(1001), options=options)
        encoder = stream.codec_context
        encoder.height, encoder.width, encoder.pix_fmt = *first.shape[:2], pix_fmt
        encoder.colorspace, encoder.color_range = 6, 1  # What the conversion below gives.
        if prepare:
            prepare(container, stream)
        for index, image in enumerate(chain([first], frames)):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24")
            frame.pts = index if stamps is None else stamps[index]
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def numbered_frame(number):
    """A 128x96 frame with its number as stripes below, and a red top left corner."""
    image = np.full((96, 128, 3), 100, np.uint8)
    image[:32, :32] = (220, 30, 30)
    image[48:] = np.repeat([255 * (number >> bit & 1) for bit in range(BITS)], 128 // BITS)[None, :, None]
    return image


def frame_number(image):
    stripes = image[3 * len(image) // 4, :, 1].reshape(BITS, -1).mean(1) > 128
    return int(stripes @ 2 ** np.arange(BITS))


def texture(size, seed=0):
    """A scene with detail at several scales."""
    rng = np.random.default_rng(seed)
    layers = [rng.random((size[1] // cell, size[0] // cell, 3), np.float32) for cell in (8, 24, 120)]
    return (
        (85 * sum(cv2.resize(layer, size, interpolation=cv2.INTER_CUBIC) for layer in layers)).clip(0, 255).astype("u1")
    )


@dataclass(frozen=True)
class MovingWindow:
    """A camera that turns and zooms on the spot of a fixed one. Axes are x right, y down, z forward."""

    source_matrix: np.ndarray
    """The fixed camera's intrinsic matrix."""
    size: tuple[int, int]
    window_from_source: np.ndarray
    """(T, 3, 3)"""
    focal_px: np.ndarray
    """(T,)"""

    @classmethod
    def swaying(cls, source_matrix, size, times_s, pan_deg=4.0, tilt_deg=2.0, zoom=0.1, period_s=2.5, phase=0.0):
        turn = 2 * np.pi * np.asarray(times_s) / period_s + phase
        angles = np.column_stack([pan_deg * np.sin(turn), tilt_deg * np.sin(0.7 * turn + 1)])
        rotations = Rotation.from_euler("YX", angles, degrees=True).inv().as_matrix()
        return cls(np.asarray(source_matrix), size, rotations, source_matrix[0][0] * np.exp(zoom * np.sin(0.5 * turn)))

    def homography(self, index):
        """From the source's pixels to the window's."""
        focal, (width, height) = self.focal_px[index], self.size
        matrix = np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]])
        return matrix @ self.window_from_source[index] @ np.linalg.inv(self.source_matrix)

    def film(self, frames):
        return (cv2.warpPerspective(frame, self.homography(i), self.size) for i, frame in enumerate(frames))

    def background_steps(self):
        """The true `View.background_step`."""
        centre, steps = (np.array(self.size) - 1) / 2, [np.zeros(4)]
        cross = centre + np.array([[0, 0], [1, 0], [0, 1.0]])
        for index in range(1, len(self.focal_px)):
            step = self.homography(index) @ np.linalg.inv(self.homography(index - 1))
            moved = cv2.perspectiveTransform(cross[None], step)[0]
            right, down = moved[1:] - moved[0]
            turn = complex(right[0] + down[1], right[1] - down[0]) / 2
            steps.append(np.array([*moved[0] - centre, np.angle(turn), np.log(abs(turn))]))
        return np.array(steps)
