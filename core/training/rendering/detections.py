"""What the product's own detection makes of a rendered take, kept beside its truth."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from kinefuse.core.common.files import atomic_write
from kinefuse.core.common.progress import SILENT
from kinefuse.core.pose2d.detect import detect
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import Settings

DETECTED = "detected.npz"


def detect_take(take: Path, device: str = "auto", file_name: str = DETECTED) -> None:
    """Does nothing where the take has the file. A view in which nobody is found is left out of it."""
    if (take / file_name).exists():
        return
    videos = {path.stem: path for path in sorted((take / "videos").glob("*.mp4"))}
    arrays: dict[str, Any] = {
        f"{view.name}/{field}": value
        for view in detect(videos, Settings(device=device), (), SILENT).views
        for field, value in vars(view).items()
        if isinstance(value, np.ndarray) or field == "size_px"
    }
    with atomic_write(take / file_name) as draft, draft.open("wb") as file:
        np.savez(file, **arrays)


def read_detected(take: Path, file_name: str = DETECTED) -> dict[str, View]:
    """The views by name. Their rows are those of the truth's views."""
    stored: dict[str, dict[str, Any]] = defaultdict(dict)
    with np.load(take / file_name) as file:
        for key, value in file.items():
            name, field = key.split("/")
            stored[name][field] = tuple(value.tolist()) if field == "size_px" else value
    return {name: View(name, take / "videos" / f"{name}.mp4", **fields) for name, fields in stored.items()}
