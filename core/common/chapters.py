"""A GoPro splits a long recording into chapters: GX010042, GX020042 and so on, or GOPR0042, GP010042 on older ones."""

import os
import re
from pathlib import Path

_CHAPTER = re.compile(r"(?:(?P<kind>G[HXP])(?P<chapter>\d\d)|GOPR)(?P<recording>\d{4})\.MP4", re.IGNORECASE | re.ASCII)


def chapters(path: Path) -> list[Path]:
    """`path` and the chapters that follow it without a gap. The first stands for them all, wherever it is read."""
    found = [path]
    while (following := _next_chapter(found[-1])) and os.path.isfile(following):  # noqa: PTH113 - it never raises.
        found.append(following)
    return found


def _next_chapter(path: Path) -> Path | None:
    if not (match := _CHAPTER.fullmatch(path.name)):
        return None
    kind = match["kind"] or ("gp" if path.stem.islower() else "GP")
    return path.with_stem(f"{kind}{int(match['chapter'] or 0) + 1:02}{match['recording']}")
