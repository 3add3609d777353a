"""The two kinds of network that look at one person's box: RTMPose and ViTPose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.detectors.box_estimator import box_crop
from kinefuse.core.pose2d.detectors.detector import Look
from kinefuse.core.pose2d.person import transform
from kinefuse.core.pose2d.view import USUAL_NOISE, KeypointNoise

IMAGENET_MEAN, IMAGENET_STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
"""Of RGB from 0 to 1. Both networks were trained with them."""
_BLUR_CELLS, _HEAT_RANGE = (11, 11), (1e-3, 50)
"""As in Transformers' ViTPose processor."""


@dataclass(frozen=True)
class TopDown:
    size: tuple[int, int]
    """Width and height of the network's image."""
    network: Callable[[Sequence[Array]], list[Array]]
    decode: Callable[..., Array]
    """From the image's size and its outputs to (K, 3), in pixels counted from the first one's centre."""
    device: str
    noise: KeypointNoise = USUAL_NOISE
    """Unmeasured, so taken to be the usual."""

    def __call__(self, looks: Sequence[Look]) -> list[Array]:
        matrices = [box_crop(person, self.size).to_picture(self.size) for _, person in looks]
        images = [picture.warp(matrix, self.size) for (picture, _), matrix in zip(looks, matrices, strict=True)]
        found = [self.decode(self.size, *outputs) for outputs in zip(*self.network(images), strict=True)]
        return [
            np.column_stack([transform(matrix, points[:, :2] + 0.5), points[:, 2]])
            for points, matrix in zip(found, matrices, strict=True)
        ]


def decode_simcc(size: tuple[int, int], along_x: Array, along_y: Array) -> Array:
    """RTMPose scores the bins of each axis. As in MMPose, a point's score is the lower of its two peaks."""
    x, y = (bins.argmax(1) * side / bins.shape[1] for bins, side in zip((along_x, along_y), size, strict=True))
    return np.column_stack([x, y, np.minimum(along_x.max(1), along_y.max(1))])


def decode_heat_maps(size: tuple[int, int], heat: Array) -> Array:
    """ViTPose's maps have their corner cells on the image's corner pixels (Huang et al., unbiased data processing)."""
    cell_px = (np.array(size) - 1) / (np.array(heat.shape[:0:-1]) - 1)
    peaks = np.array([_peak(plane.astype(np.float32)) for plane in heat])
    return np.column_stack([peaks * cell_px, heat.max((1, 2))])


def _peak(heat: Array) -> Array:
    """The highest cell, moved by a Newton step on the logarithm of the blurred map, where a Gaussian is a parabola."""
    y, x = np.unravel_index(heat.argmax(), heat.shape)
    blurred = np.pad(np.log(cv2.GaussianBlur(heat, _BLUR_CELLS, 0).clip(*_HEAT_RANGE)), 1, mode="edge")
    near = blurred[y : y + 3, x : x + 3].astype(float)
    slope = np.array([near[1, 2] - near[1, 0], near[2, 1] - near[0, 1]]) / 2
    xx, yy, diagonal = (line @ [1, -2, 1] for line in (near[1], near[:, 1], near.diagonal()))
    xy = (diagonal - xx - yy) / 2
    step = -np.linalg.pinv([[xx, xy], [xy, yy]]) @ slope
    peak: Array = np.array([x, y]) + step.clip(-1, 1)
    return peak
