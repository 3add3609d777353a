"""From a take's files to the athlete's keypoints in every usable view."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

import numpy as np

from kinefuse.core.errors import KinefuseError
from kinefuse.core.keypoints.csv_file import read_keypoints
from kinefuse.core.keypoints.detect import detect
from kinefuse.core.keypoints.parallel import each_view
from kinefuse.core.keypoints.take import Take
from kinefuse.core.keypoints.view import Observation, View
from kinefuse.core.progress import SILENT, Reporter
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import LIMBS

EXCLUDED = "You left this view out."
_FEWEST_ROWS = 5


def observe(
    take: Take, settings: Settings, reporter: Reporter = SILENT, reuse: Mapping[str, View] = MappingProxyType({})
) -> Observation:
    """Views in `reuse` are not detected again. A useless view is dropped with a warning; with none left, that fails."""
    sources = {name: path for name, path in take.sources.items() if not settings.view(name).excluded}
    if not sources:
        raise KinefuseError(f"Every view of {take.folder.name} is left out. Include at least one.")
    known = [reuse[name] for name in sources if name in reuse]
    new = {name: path for name, path in sources.items() if name not in reuse}
    fresh = detect(new, settings, known, reporter) if take.is_video else _read(new, settings, reporter)
    views = {view.name: view for view in (*known, *fresh.views)}
    faults = fresh.dropped | {
        name: f"{view.source.name} shows the athlete's body in fewer than {_FEWEST_ROWS} frames."
        for name, view in views.items()
        if (np.isfinite(view.points_px[:, LIMBS, 0]).mean(1) >= 0.5).sum() < _FEWEST_ROWS
    }
    reasons = [faults[name] for name in sources if name in faults]
    if len(faults) == len(sources):
        raise KinefuseError(" ".join(reasons))
    return Observation(
        tuple(views[name] for name in sources if name not in faults),
        fresh.device,
        (*(f"{reason} That view is not used." for reason in reasons), *fresh.warnings),
        {name: faults.get(name, EXCLUDED) for name in take.sources if name in faults or name not in sources},
    )


def _read(sources: Mapping[str, Path], settings: Settings, reporter: Reporter) -> Observation:
    def read(name: str, part: Reporter) -> View:
        part("Reading keypoints", 0)
        return _turned(replace(read_keypoints(sources[name]), name=name), settings.view(name).quarter_turns)

    dropped: dict[str, str] = {}
    views = each_view(read, sources, dropped, reporter)
    return Observation(tuple(views.values()), "none (keypoint files)", dropped=dropped)


def _turned(view: View, quarter_turns: int) -> View:
    for _ in range(quarter_turns % 4):
        (width, height), (x, y) = view.size_px, np.moveaxis(view.points_px, -1, 0)
        view = replace(view, size_px=(height, width), points_px=np.stack([height - y, x], -1))
    return view
