"""Any Ultralytics pose model as the keypoint detector. Ultralytics runs it, so every kind of head works."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.device import choose_device, on_device
from kinefuse.core.inference.openvino_runtime import silence_telemetry
from kinefuse.core.pose2d.detectors.box_estimator import box_crop
from kinefuse.core.pose2d.detectors.detector import Look
from kinefuse.core.pose2d.person import transform
from kinefuse.core.pose2d.view import KeypointNoise

_SIZE = (384, 384)
_PADDING = 1.6
"""These models were trained on whole scenes, so they get more of the surroundings."""


class UltralyticsPose:
    noise = KeypointNoise(random_m=0.021, bias_m=0.015)
    """Half as much again as BlazePose's, an empirical choice: these models regress points with no heat map."""

    def __init__(self, weights: Path, wanted_device: str) -> None:
        silence_telemetry()
        from ultralytics import YOLO

        self._model = YOLO(weights)
        if self._model.task != "pose":
            raise KinefuseError(f"{weights.name} is a model for the task {self._model.task}. Choose a pose model.")
        self._device, self.device = choose_device(wanted_device)

    def __call__(self, looks: Sequence[Look]) -> list[Array]:
        matrices = [box_crop(person, _SIZE, _PADDING).to_picture(_SIZE) for _, person in looks]
        bgr = [picture.warp(matrix, _SIZE)[..., ::-1] for (picture, _), matrix in zip(looks, matrices, strict=True)]
        with on_device():
            results = self._model.predict(bgr, imgsz=_SIZE[0], device=self._device, verbose=False)
            results = [result.cpu().numpy() for result in results]
        return [self._in_the_middle(result, matrix) for result, matrix in zip(results, matrices, strict=True)]

    def _in_the_middle(self, result: Any, to_picture: Array) -> Array:
        """The person whose box is most like the one that the image was cut around."""
        boxes, people = result.boxes.xywh, result.keypoints.data
        if not len(boxes):
            return np.zeros((self._model.model.model[-1].kpt_shape[0], 3))
        off = np.abs(boxes[:, :2] - _SIZE[0] / 2).sum(1) + np.abs(boxes[:, 2:].max(1) - _SIZE[0] / _PADDING)
        points = people[off.argmin()]
        score = points[:, 2] if points.shape[1] > 2 else np.ones(len(points))
        return np.column_stack([transform(to_picture, points[:, :2]), score])
