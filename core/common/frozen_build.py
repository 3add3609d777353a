"""How the desktop application differs from a Python installation: it brings its models, and has no PyTorch."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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


@contextmanager
def system_libraries() -> Iterator[None]:
    """Start another program in this block. On Linux it would otherwise load the application's Qt, not its own."""
    ours = os.environ.get("LD_LIBRARY_PATH") if is_desktop() else None
    if ours is not None:
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        yield
    finally:
        if ours is not None:
            os.environ["LD_LIBRARY_PATH"] = ours
