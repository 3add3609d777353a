"""The pose estimator that the `detector` setting names."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from kinefuse.core.common.frozen_build import require_pytorch
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference import catalogue
from kinefuse.core.inference.downloads import fetch
from kinefuse.core.pose2d.detectors.blazepose import load_landmarker
from kinefuse.core.pose2d.detectors.box_estimator import BoxEstimator, BoxModel
from kinefuse.core.pose2d.detectors.detector import PoseEstimator
from kinefuse.core.pose2d.detectors.mirrored import Mirrored
from kinefuse.core.pose2d.detectors.onnx_pose import load_onnx
from kinefuse.core.pose2d.detectors.top_down import TopDown
from kinefuse.core.pose2d.detectors.ultralytics_pose import UltralyticsPose
from kinefuse.core.pose2d.detectors.user_models import added_file, file_name
from kinefuse.core.settings import DETECTORS

_DOWNLOADS = {"yolo": catalogue.YOLO, "rtmpose": catalogue.RTMPOSE, "vitpose": catalogue.VITPOSE}
kept_landmarker = lru_cache(maxsize=1)(load_landmarker)
"""Kept for the next take: compiling takes as long as analysing a short one."""


def load_estimator(name: str, device: str, reporter: Reporter) -> tuple[PoseEstimator, tuple[Notice, ...]]:
    """With what the user should know about it."""
    if name in ("blazepose", "blazepose-mirrored"):
        weights = fetch(catalogue.LANDMARKS, reporter)
        reporter("Loading the networks", 1)
        landmarker = kept_landmarker(weights, device)
        return landmarker if name == "blazepose" else Mirrored(landmarker), ()
    if (_DOWNLOADS[name].name if name in _DOWNLOADS else name).endswith((".pt", ".safetensors")):
        require_pytorch(f"The detector {file_name(name)[:80]}")
    path = fetch(_DOWNLOADS[name], reporter) if name in _DOWNLOADS else added_file(name)
    if path is None:
        raise KinefuseError(
            f"The detector {file_name(name)[:80]} is not on this computer. "
            f"Choose its file, or one of {', '.join(DETECTORS)}."
        )
    reporter("Loading the networks", 1)
    accuracy = "which is less accurate than BlazePose" if name == "yolo" else "whose accuracy here is unmeasured"
    warning = f"The keypoints are from {file_name(path.name)}, {accuracy}. The bands rest on an assumed error for it."
    return BoxEstimator(_load(path, device), file_name(path.name)), (Notice("other_detector", warning),)


@lru_cache(maxsize=1)
def _load(path: Path, device: str) -> BoxModel:
    try:
        if path.suffix == ".pt":
            return UltralyticsPose(path, device)
        detector = _load_vitpose(path, device) if path.suffix == ".safetensors" else load_onnx(path)
        # A file of another kind of network fails here, and not after minutes of following the athlete.
        blank = np.zeros((*detector.size[::-1], 3), np.uint8)
        detector.decode(detector.size, *(output[0] for output in detector.network([blank])))
    except KinefuseError as error:
        raise KinefuseError(str(error).replace(path.name, file_name(path.name))) from error
    except ImportError as error:
        raise KinefuseError(
            f"{file_name(path.name)} needs {error.name or 'PyTorch'}, which this installation lacks. "
            "Choose an ONNX model, or install Kinefuse with pip."
        ) from error
    except Exception as error:  # Three libraries' readers, each with many kinds of error of its own.
        raise KinefuseError(
            f"{file_name(path.name)} cannot be loaded: it is damaged, or not an Ultralytics, RTMPose or ViTPose model."
        ) from error
    return detector


def _load_vitpose(path: Path, device: str) -> TopDown:
    from kinefuse.core.pose2d.detectors.vitpose import load_vitpose  # Loads torch.

    return load_vitpose(path, device)
