"""The networks for one analysis, fetched and loaded."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from kinefuse.core.common.notices import Notice
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.inference import catalogue
from kinefuse.core.inference.downloads import fetch, fetch_optional
from kinefuse.core.pose2d.detectors.blaze_finder import BlazeFinder
from kinefuse.core.pose2d.detectors.blazepose import Landmarker, load_landmarker
from kinefuse.core.pose2d.detectors.finder import Finder
from kinefuse.core.pose2d.detectors.yolo import YoloFinder

WITHOUT_YOLO = Notice(
    "without_yolo",
    f"{catalogue.YOLO.name} could not be downloaded, so people were found with BlazePose's detector, "
    "which misses more athletes who are distant or in a crowd.",
)


@dataclass(frozen=True)
class Detectors:
    finder: Finder
    landmarker: Landmarker
    notices: tuple[Notice, ...] = ()


def load_detectors(device: str = "auto", reporter: Reporter = SILENT) -> Detectors:
    landmarks = fetch(catalogue.LANDMARKS, reporter.part(0, 0.7))
    yolo = fetch_optional(catalogue.YOLO, reporter.part(0.7, 0.9))
    detector = fetch(catalogue.DETECTOR, reporter.part(0.9, 1)) if yolo is None else yolo
    reporter("Loading the networks", 1)
    return _load(landmarks, detector, device)


@lru_cache(maxsize=1)
def _load(landmarks: Path, detector: Path, device: str) -> Detectors:
    """Kept for the next take: compiling takes as long as analysing a short one."""
    landmarker = load_landmarker(landmarks, device)
    if detector.name != catalogue.YOLO.name:
        return Detectors(BlazeFinder(detector, landmarker, device), landmarker, (WITHOUT_YOLO,))
    return Detectors(YoloFinder(detector, device), landmarker)
