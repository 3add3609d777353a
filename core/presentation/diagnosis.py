"""What Kinefuse finds on this computer, for `kinefuse doctor` and Help > About. Nothing is fetched or changed."""

import platform
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version

from kinefuse.core.common.frozen_build import is_desktop, shipped_models
from kinefuse.core.common.log import log_path
from kinefuse.core.common.version import VERSION
from kinefuse.core.errors import KinefuseError
from kinefuse.core.fusion.runtime import trained
from kinefuse.core.inference.catalogue import DETECTOR, LANDMARKS, YOLO, Asset
from kinefuse.core.inference.device import choose_device, unused_gpu
from kinefuse.core.inference.downloads import model_folder
from kinefuse.core.inference.openvino_runtime import cores, openvino_core
from kinefuse.core.inference.weights import weights_folder
from kinefuse.core.settings import NETWORKS

LIBRARIES = ("av", "numpy", "openvino", "PySide6-Essentials", "torch", "ultralytics")


@dataclass(frozen=True)
class SystemCheck:
    topic: str
    text: str
    is_fault: bool = False
    """Whether it stops an analysis."""


def diagnose(opengl: str) -> list[SystemCheck]:
    """`opengl` is what the window's toolkit says about it. Takes a second, or several where PyTorch is loaded."""
    edition = "desktop application" if is_desktop() else "Python package"
    return [
        SystemCheck("Kinefuse", f"{VERSION}, {edition}"),
        SystemCheck("System", f"{platform.platform()}, Python {platform.python_version()}"),
        SystemCheck("Libraries", ", ".join(filter(None, map(_library, LIBRARIES)))),
        _tried("Processor", _processor),
        _tried("Device", _device),
        SystemCheck("OpenGL", opengl),
        _tried("3D networks", _networks),
        SystemCheck("Model folder", str(model_folder())),
        *(SystemCheck(asset.name, _model(asset)) for asset in (LANDMARKS, YOLO, DETECTOR)),
        SystemCheck("Log", str(log_path())),
    ]


def as_text(checks: Iterable[SystemCheck]) -> str:
    return "\n".join(f"{check.topic}: {'FAULT. ' if check.is_fault else ''}{check.text}" for check in checks)


def _tried(topic: str, look: Callable[[], str]) -> SystemCheck:
    """A broken installation is what this is run for, so one failure must not hide the other checks."""
    try:
        return SystemCheck(topic, look())
    except (KinefuseError, ImportError, OSError, RuntimeError) as error:
        return SystemCheck(topic, " ".join(str(error).split()), is_fault=True)


def _library(name: str) -> str | None:
    try:
        return f"{name} {version(name)}"
    except PackageNotFoundError:
        return None


def _processor() -> str:
    return f"{openvino_core().get_property('CPU', 'FULL_DEVICE_NAME').strip()}, {cores()} cores"


def _device() -> str:
    device, name = choose_device("auto")
    if device != "cpu":
        return f"{name}, because PyTorch can use it"
    if is_desktop():
        return "CPU, because the desktop application has no PyTorch, which a GPU needs"
    if notices := unused_gpu("auto"):
        return f"CPU. {notices[0].text}"
    return "CPU, because no NVIDIA or Apple GPU was found"


def _networks() -> str:
    for name in NETWORKS:
        trained(name)
    return f"{', '.join(NETWORKS)} load from {weights_folder()}"


def _model(asset: Asset) -> str:
    shipped = shipped_models()
    if shipped and asset.is_in(shipped):
        return "ready, in the application"
    if shipped and asset == YOLO:
        return "not in this application, so BlazePose's detector finds people"
    if asset.is_in(model_folder()):
        return "ready"
    state = "damaged" if (model_folder() / asset.name).exists() else "missing"
    otherwise = ". Without it, BlazePose's detector finds people" if asset == YOLO else ""
    return f"{state}; it is downloaded when an analysis needs it{otherwise}"
