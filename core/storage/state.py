"""What a list says about each run of a take."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.analysis.staleness import Stage, first_outdated, read_inputs
from kinefuse.core.errors import KinefuseError
from kinefuse.core.sports.result import Figure
from kinefuse.core.storage.numbering import titles
from kinefuse.core.storage.runs import run_settings
from kinefuse.core.storage.store import Saved, TakeStore


@dataclass(frozen=True)
class Sighting:
    """Where to cut a picture of the athlete from."""

    video: Path
    quarter_turns: int
    frame: int
    box_px: tuple[float, float, float, float]
    """Left, top, right and bottom of the keypoints."""


@dataclass(frozen=True)
class RunState:
    run: int = 1
    title: str = ""
    """Tells it from the take's other runs, such as "Run 2" or "Runner 3". Empty for the only one."""
    views: int = 0
    athlete: str = ""
    grade: str | None = None
    """None until it has been analysed."""
    up_to_date: bool = False
    older: bool = False
    """Whether its result is from another version of Kinefuse, or from other weights."""
    problem: str = ""
    movement: str = ""
    figures: tuple[Figure, ...] = ()
    """None while the result is out of date."""
    sighting: Sighting | None = None


def run_states(folder: Path, files: Sequence[Path] | None = None) -> list[RunState]:
    """In time order. There is always one, which may only say what the problem is."""
    try:
        store = TakeStore(folder, files)
        named = titles(run_settings(store))
        return [
            state_of(store, store.of_run(number).load(), RunState(number, title)) for number, title in named.items()
        ]
    except KinefuseError as error:
        return [RunState(problem=str(error))]


def state_of(store: TakeStore, saved: Saved, state: RunState) -> RunState:
    """`state` has the run's number and title."""
    work, result = saved.work, saved.result
    state = replace(state, views=len(store.take.sources), athlete=work.settings.athlete)
    if not isinstance(result, Analysis):
        return state
    now = read_inputs(store.take, work.settings, work.corrections, result.fingerprints)
    state = replace(state, grade=result.reconstruction.verdict.grade, older=not result.provenance.is_current)
    if first_outdated(now, result) != Stage.DONE:
        return state
    found = result.performance
    return replace(state, up_to_date=True, movement=found.title, figures=found.figures, sighting=_sighting(result))


def _sighting(result: Analysis) -> Sighting | None:
    """In the middle of the run, in the first video that shows the athlete whole."""
    for view in result.observation.views if result.take.is_video else ():
        if len(rows := np.flatnonzero(np.isfinite(view.points_px).all((1, 2)))):
            points = view.points_px[row := int(rows[len(rows) // 2])]
            (left, top), (right, bottom) = points.min(0).tolist(), points.max(0).tolist()
            return Sighting(view.source, result.settings.view(view.name).quarter_turns, row, (left, top, right, bottom))
    return None
