"""From a take's files to the athlete's keypoints in every usable view."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

import numpy as np

from kinefuse.core.common.notices import Notice, dropped_views
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.copies import copies
from kinefuse.core.pose2d.detect import FirstPasses, detect
from kinefuse.core.pose2d.importers.csv_file import read_keypoints
from kinefuse.core.pose2d.importers.imported import import_view
from kinefuse.core.pose2d.parallel import each_view
from kinefuse.core.pose2d.stretch import not_filmed, within
from kinefuse.core.pose2d.view import FAINTEST, Observation, View, turn_points, turn_size
from kinefuse.core.settings import NOT_FILMED, Settings
from kinefuse.core.skeleton import LIMBS
from kinefuse.core.takes.keypoint_files import is_keypoints
from kinefuse.core.takes.take import Take

EXCLUDED = "You left this view out."
_FEWEST_ROWS = 5


def observe(
    take: Take,
    settings: Settings,
    reporter: Reporter = SILENT,
    reuse: Mapping[str, View] = MappingProxyType({}),
    shared: FirstPasses | None = None,
) -> Observation:
    """Views in `reuse` are not detected again. A useless view is dropped with a warning; with none left, that fails."""
    sources = {name: path for name, path in take.sources.items() if not settings.view(name).excluded}
    if not sources:
        raise KinefuseError(f"Every view of {take.folder.name} is left out. Include at least one.")
    known = [reuse[name] for name in sources if name in reuse]
    new = {name: path for name, path in sources.items() if name not in reuse}
    watch = take.is_video and settings.detector != "imported"
    fresh = detect(new, settings, known, reporter, shared) if watch else _read(new, take.is_video, settings, reporter)
    views = {view.name: view for view in (*known, *fresh.views)}
    faults = fresh.dropped | {
        name: not_filmed(view.source)
        if settings.view(name).watched_s == NOT_FILMED
        else f"{view.source.name} shows the athlete's body in fewer than {_FEWEST_ROWS} frames."
        for name, view in views.items()
        if _rows_with_a_body(view, FAINTEST if watch else 0) < _FEWEST_ROWS
    }
    if take.is_video:
        faults |= copies([view for name, view in views.items() if name not in faults])
    reasons = {name: faults[name] for name in sources if name in faults}
    if len(faults) == len(sources):
        raise KinefuseError(" ".join(reasons.values()))
    return Observation(
        tuple(views[name] for name in sources if name not in faults),
        fresh.device,
        (
            *dropped_views({name: f"{reason} That view is not used." for name, reason in reasons.items()}),
            *fresh.notices,
        ),
        {name: faults.get(name, EXCLUDED) for name in take.sources if name in faults or name not in sources},
        fresh.runners,
    )


def _rows_with_a_body(view: View, faintest: float) -> int:
    """The networks may take a face for a trunk, and then they give it limbs with hardly any score."""
    seen = np.isfinite(view.points_px[..., 0]) & ~(view.score < faintest)
    return int((seen[:, LIMBS].mean(1) >= 0.5).sum())


def _read(sources: Mapping[str, Path], is_video: bool, settings: Settings, reporter: Reporter) -> Observation:
    def read(name: str, part: Reporter) -> tuple[View, tuple[Notice, ...]]:
        part("Reading keypoints", 0)
        if not is_keypoints(sources[name]):
            return import_view(name, sources[name], is_video, settings.view(name), part)
        view, turns = read_keypoints(sources[name]), settings.view(name).quarter_turns
        points = turn_points(view.points_px, view.size_px, turns)
        return replace(view, name=name, points_px=points, size_px=turn_size(view.size_px, turns)), ()

    dropped: dict[str, str] = {}
    results = each_view(read, sources, dropped, reporter).values()
    notices = [notice for _, notes in results for notice in notes]
    if settings.detector not in ("blazepose", "imported"):
        text = "This take has keypoints and no videos, so the chosen detector was not used."
        notices.append(Notice("detector_unused", text))
    views = tuple(within(view, settings.view(view.name).watched_s) for view, _ in results)
    return Observation(views, "none (keypoint files)", tuple(notices), dropped)
