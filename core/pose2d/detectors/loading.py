"""The detector for one analysis, fetched and loaded."""

from functools import lru_cache
from pathlib import Path

from kinefuse.core.common.notices import Notice
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.inference import catalogue
from kinefuse.core.inference.device import unused_gpu
from kinefuse.core.inference.downloads import fetch, fetch_optional
from kinefuse.core.pose2d.detectors.blaze_finder import BlazeFinder
from kinefuse.core.pose2d.detectors.detector import Detector
from kinefuse.core.pose2d.detectors.finder import Finder
from kinefuse.core.pose2d.detectors.registry import kept_landmarker, load_estimator
from kinefuse.core.pose2d.detectors.yolo import YoloFinder

WITHOUT_YOLO = Notice(
    "without_yolo",
    f"{catalogue.YOLO.name} could not be downloaded, so people were found with BlazePose's detector, "
    "which misses more athletes who are distant or in a crowd.",
)


def load_detector(name: str = "blazepose", device: str = "auto", reporter: Reporter = SILENT) -> Detector:
    """`name` is as in `Settings.detector`. Everything is loaded on the calling thread, before any view starts."""
    estimator, notices = load_estimator(name, device, reporter.part(0, 0.7))
    notices += unused_gpu(device)
    if yolo := fetch_optional(catalogue.YOLO, reporter.part(0.7, 1)):
        return Detector(_yolo_finder(yolo, device), estimator, notices)
    weights = fetch(catalogue.DETECTOR, reporter.part(0.7, 0.8))
    finder = _blaze_finder(weights, fetch(catalogue.LANDMARKS, reporter.part(0.8, 1)), device)
    return Detector(finder, estimator, (WITHOUT_YOLO, *notices))


# Both are kept for the next take: compiling takes as long as analysing a short one.
@lru_cache(maxsize=1)
def _yolo_finder(weights: Path, device: str) -> Finder:
    return YoloFinder(weights, device)


@lru_cache(maxsize=1)
def _blaze_finder(weights: Path, landmarks: Path, device: str) -> Finder:
    return BlazeFinder(weights, kept_landmarker(landmarks, device), device)
