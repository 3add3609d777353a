"""How the desktop application differs from a Python installation: it brings its models, and has no PyTorch."""

import sys
from pathlib import Path

from kinefuse.core.errors import KinefuseError

SHIPPED_MODELS = "models"


def is_desktop() -> bool:
    return bool(getattr(sys, "frozen", False))


def shipped_models() -> Path | None:
    """The desktop application's own models, in a folder that is only read."""
    return Path(vars(sys)["_MEIPASS"], SHIPPED_MODELS) if is_desktop() else None


def require_pytorch(job: str) -> None:
    """Call before importing PyTorch, or anything that does."""
    if is_desktop():
        raise KinefuseError(
            f"{job} needs PyTorch, which the desktop application leaves out. For that, install Kinefuse with Python."
        )
