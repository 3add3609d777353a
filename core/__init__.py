"""Everything but presentation. Never imports Qt."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kinefuse.core.analysis.result import Analysis
    from kinefuse.core.corrections import Corrections
    from kinefuse.core.errors import KinefuseError
    from kinefuse.core.pipeline import analyze, analyze_runs
    from kinefuse.core.pose2d.detectors.user_models import add_detector
    from kinefuse.core.settings import Settings, ViewSettings

__all__ = [
    "Analysis",
    "Corrections",
    "KinefuseError",
    "Settings",
    "ViewSettings",
    "add_detector",
    "analyze",
    "analyze_runs",
]

_HOMES = {
    "Analysis": "analysis.result",
    "Corrections": "corrections",
    "KinefuseError": "errors",
    "Settings": "settings",
    "ViewSettings": "settings",
    "add_detector": "pose2d.detectors.user_models",
    "analyze": "pipeline",
    "analyze_runs": "pipeline",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that the window is up before the stages load."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
