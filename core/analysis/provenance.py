"""Which Kinefuse made a result."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kinefuse.core.common.fingerprints import fingerprints
from kinefuse.core.common.version import VERSION
from kinefuse.core.inference import catalogue
from kinefuse.core.inference.weights import weights_folder
from kinefuse.core.pose2d.detectors.user_models import file_name

IMPORTED = "imported"
SHOWN_DIGITS = 12
_DETECTOR_STEM = "blazepose"
"""Those of our weights whose names start so adapt the detector. A change to the others leaves its keypoints valid."""
_DOWNLOADS = {"yolo": catalogue.YOLO, "rtmpose": catalogue.RTMPOSE, "vitpose": catalogue.VITPOSE}


@dataclass(frozen=True)
class Provenance:
    """A hash is empty where it was not recorded."""

    version: str
    weights_sha256: str
    """Of all Kinefuse's own networks."""
    detector: str
    """A value of `Settings.detector`; "imported" for any keypoints that were read from files."""
    detector_sha256: str
    """Of the networks that found the keypoints. Empty for imported ones."""

    @property
    def text(self) -> str:
        """Such as "Kinefuse 0.2.0, weights 0a1b2c3d4e5f, detector blazepose 6a7b8c9d0e1f"."""
        weights = self.weights_sha256[:SHOWN_DIGITS] or "not recorded"
        detector = f"detector {file_name(self.detector)} {self.detector_sha256[:SHOWN_DIGITS]}".strip()
        keypoints = "imported keypoints" if self.detector == IMPORTED else detector
        return f"Kinefuse {self.version}, weights {weights}, {keypoints}"

    @property
    def is_current(self) -> bool:
        return self == running(self.detector)

    @property
    def networks_are_current(self) -> bool:
        """Whether the stages after the detection are this Kinefuse's."""
        return (self.version, self.weights_sha256) == (VERSION, running().weights_sha256)

    @property
    def detector_is_current(self) -> bool:
        return self.detector_sha256 == running(self.detector).detector_sha256


def running(detector: str = IMPORTED) -> Provenance:
    """What this Kinefuse would record."""
    ours = _own_weights(weights_folder())
    # BlazePose finds and follows the athlete for any detector. A user's model has its hash in its name.
    chosen = _DOWNLOADS[detector].sha256 if detector in _DOWNLOADS else detector
    adapted = [sha256 for name, sha256 in ours.items() if name.startswith(_DETECTOR_STEM)]
    networks = _digest([catalogue.DETECTOR.sha256, catalogue.LANDMARKS.sha256, chosen, *adapted])
    return Provenance(VERSION, _digest(ours.values()), detector, "" if detector == IMPORTED else networks)


@cache  # As the networks are, once loaded.
def _own_weights(folder: Path) -> dict[str, str]:
    """Each file's hash, without the model cards."""
    with suppress(OSError):  # The stage that needs a missing network says so.
        files = {path.name: path for path in sorted(folder.glob("[!.]*")) if path.is_file() and path.suffix != ".md"}
        return {name: known.sha256 for name, known in fingerprints(files, {}).items()}
    return {}


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()
