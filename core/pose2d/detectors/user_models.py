"""The user's own model files. A take names one by its content, so it can load only what this user has added."""

import re
import shutil
from pathlib import Path

from kinefuse.core.common.files import atomic_write
from kinefuse.core.common.fingerprints import fingerprint
from kinefuse.core.errors import KinefuseError
from kinefuse.core.inference.downloads import model_folder

SUFFIXES = (".pt", ".onnx", ".zip", ".safetensors")
_DIGITS = 16


def add_detector(path: Path | str) -> str:
    """Copy a pose model into the model folder, and return the name to give as `Settings.detector`."""
    path = Path(path)
    if path.suffix.lower() not in SUFFIXES:
        raise KinefuseError(f"{path.name} is not a pose model. Choose a file that ends in {', '.join(SUFFIXES)}.")
    stem = re.sub(r"[^\w-]+", "_", path.stem)[:60]
    name = f"{stem}.{fingerprint(path).sha256[:_DIGITS]}{path.suffix.lower()}"
    if added_file(name) is None:
        with atomic_write(_folder() / name) as draft:
            shutil.copyfile(path, draft)
    return name


def added_names() -> list[str]:
    return sorted(path.name for path in _folder().glob("*.*.*") if path.suffix in SUFFIXES)


def added_file(name: str) -> Path | None:
    """None unless this user has added that file and it is undamaged."""
    if name not in added_names():
        return None
    path = _folder() / name
    return path if fingerprint(path).sha256[:_DIGITS] == name.split(".")[-2] else None


def file_name(name: str) -> str:
    """What the user's file was called."""
    return re.sub(rf"\.[0-9a-f]{{{_DIGITS}}}(?=\.\w+$)", "", name)


def _folder() -> Path:
    return model_folder() / "added"
