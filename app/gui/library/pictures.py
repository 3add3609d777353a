"""Small pictures of videos and of runs. They are made off the window's thread."""

from contextlib import suppress
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.storage.state import Sighting
from kinefuse.core.video import FrameReader
from kinefuse.core.video.glance import keyframe

SHARPNESS = 2
"""Pixels to each of the window's, for dense screens."""
AROUND_ATHLETE = 1.45


def thumbnail(video: Path, size: QSize, share: float = 0.5) -> QImage | None:
    """The whole picture, about that far into the video."""
    with suppress(KinefuseError):
        picture = keyframe(video, share)
        shown = QSize(*picture.info.size_px)
        scale = SHARPNESS * min(size.width() / shown.width(), size.height() / shown.height())
        return _image(picture.rgb(round(scale * max(picture.info.size_px))))
    return None


def portrait(sighting: Sighting, size: QSize) -> QImage | None:
    """The athlete in the middle of their run."""
    with suppress(KinefuseError, IndexError), FrameReader(sighting.video, sighting.quarter_turns) as reader:
        low, high = np.reshape(sighting.box_px, (2, 2))
        pixels, whole = SHARPNESS * np.array([size.width(), size.height()]), np.array(reader.info.size_px)
        scale = min(AROUND_ATHLETE * ((high - low) / pixels).max(), (whole / pixels).max())
        spare = whole - scale * pixels
        corner = np.where(spare > 0, np.clip((low + high - scale * pixels) / 2, 0, np.abs(spare)), spare / 2)
        to_picture = np.column_stack([scale * np.eye(2), corner])
        return _image(reader.picture(sighting.frame).warp(to_picture, (int(pixels[0]), int(pixels[1]))))
    return None


def _image(rgb: Array) -> QImage:
    height, width, _ = rgb.shape
    return QImage(rgb.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888).copy()
