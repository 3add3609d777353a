"""Videos and stills of clothed bodies with known joints, for training on what the real detector makes of them."""

from importlib import import_module
from typing import Any

from kinefuse.core.errors import KinefuseError


def optional(module: str) -> Any:
    """A library of the `render` extra."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise KinefuseError(f"Rendering needs {error.name}. Install it with `pip install -e .[render]`.") from error
