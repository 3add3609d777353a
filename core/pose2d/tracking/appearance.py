"""What a person wears, as colour histograms that can be compared over time and between cameras."""

import cv2
import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.pose2d.person import SMALLEST_CROP_PX, Crop, transform
from kinefuse.core.skeleton import SEGMENTS, neck, pelvis
from kinefuse.core.video import Picture

_SIZE = (96, 96)
_ALONG = np.linspace(0.15, 0.85, 10)[:, None, None]
_PART_WEIGHTS = np.array([0.4, 0.15, 0.25, 0.2])
# Bin centres in CIELAB. Lightness is coarse, because it changes most with shade and exposure.
_BINS = (np.linspace(5, 95, 5), np.linspace(-48, 48, 7), np.linspace(-48, 48, 7))
_WIDTHS = (12.0, 8.0, 8.0)
UNSEEN = np.zeros((len(_PART_WEIGHTS), np.prod([len(bins) for bins in _BINS])), np.float32)
"""The appearance of someone of whom there is no picture."""
UNLIKE, SIMILAR_CLOTHES, SAME_CLOTHES = 0.6, 0.7, 0.82
"""Likenesses, chosen empirically. Below the first, two appearances are different people."""


def appearance(picture: Picture, points_px: Array) -> Array:
    """(4, bins): square roots of the histograms of the trunk, upper arms, thighs and shanks."""
    low, high = np.nanmin(points_px, axis=0), np.nanmax(points_px, axis=0)
    to_picture = Crop((low + high) / 2, max(float((high - low).max()), SMALLEST_CROP_PX)).to_picture(_SIZE)
    lab = cv2.cvtColor(picture.warp(to_picture, _SIZE).astype(np.float32) / 255, cv2.COLOR_RGB2Lab)
    points = transform(cv2.invertAffineTransform(to_picture), points_px)
    spine = np.stack([neck(points), pelvis(points)])[:, None]
    ends = [points[np.array(SEGMENTS[name])] for name in ("flank", "upper_arm", "thigh", "shank")]
    ends[0] = np.concatenate([spine, (spine + ends[0]) / 2], axis=1)
    return np.stack([_histogram(lab, (start + _ALONG * (stop - start)).reshape(-1, 2)) for start, stop in ends])


def likeness(a: Array, b: Array) -> float:
    """From 0 to 1: the parts' Bhattacharyya coefficients. Sums of appearances stand for their mean."""
    if not (a.any() and b.any()):
        return SIMILAR_CLOTHES  # It could be them, and nothing shows that it is.
    return float((unit(a) * unit(b)).sum(1) @ _PART_WEIGHTS)


def _histogram(lab: Array, points: Array) -> Array:
    x, y = points[np.isfinite(points).all(1)].astype(int).clip(0, _SIZE[0] - 1).T
    shares = [
        np.exp(-0.5 * ((values.clip(bins[0], bins[-1])[:, None] - bins) / width) ** 2)
        for values, bins, width in zip(lab[y, x].T, _BINS, _WIDTHS, strict=True)
    ]
    return unit(np.sqrt(np.einsum("ni,nj,nk->ijk", *shares).ravel())).astype(np.float32)
