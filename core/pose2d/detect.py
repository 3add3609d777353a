"""The athlete's keypoints in a take's videos."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.assemble import assemble
from kinefuse.core.pose2d.detectors.loading import load_detector
from kinefuse.core.pose2d.parallel import each_view
from kinefuse.core.pose2d.tracking.appearance import appearance
from kinefuse.core.pose2d.tracking.choose import Candidate, candidates, choose, is_close_call, picked, several_movers
from kinefuse.core.pose2d.tracking.survey import Survey
from kinefuse.core.pose2d.view import Observation, View
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import LIMBS
from kinefuse.core.video import FrameReader
from kinefuse.core.video.footage import open_footage

_LOADED, _SURVEYED = 0.05, 0.85
"""Shares of the progress bar."""
_SAMPLE_ROWS = slice(0, 60, 20)
"""Of a finished view's rows with a whole body, those from which the athlete's appearance is taken."""


def detect(sources: Mapping[str, Path], settings: Settings, known: Sequence[View], reporter: Reporter) -> Observation:
    """Find the athlete in each of `sources`. `known` are the take's other views, where that is already done."""
    dropped: dict[str, str] = {}
    turns = {name: settings.view(name).quarter_turns for name in sources}
    readers = each_view(lambda name, _: open_footage(sources[name], turns[name]), sources, dropped, reporter.part(0, 0))
    if not readers:
        return Observation((), "none", dropped=dropped)
    detector = load_detector(settings.detector, settings.device, reporter.part(0, _LOADED))
    surveys = {name: Survey(reader, detector, settings.view(name).pick) for name, reader in readers.items()}
    notices = list(detector.notices)

    def first_pass(name: str, part: Reporter) -> list[Candidate]:
        surveys[name].run(part)
        if not (people := candidates(surveys[name].search.tracker.tracks)):
            raise KinefuseError(f"Nobody was found in {sources[name].name}.")
        return people

    with ThreadPoolExecutor(1) as pool:
        # The later stages wait a second for SciPy, on one core. It is whole before any other thread asks for it.
        pool.submit(import_module, "scipy.interpolate")
        people = each_view(first_pass, readers, dropped, reporter.part(_LOADED, _SURVEYED))
    athletes = _athletes(people, surveys, known, settings, notices)

    def second_pass(name: str, part: Reporter) -> tuple[View, list[Notice]]:
        return assemble(name, surveys[name], athletes[name], part)

    results = each_view(second_pass, people, dropped, reporter.part(_SURVEYED, 1)).values()
    notices += [notice for _, notes in results for notice in notes]
    return Observation(tuple(view for view, _ in results), detector.estimator.device, tuple(notices), dropped)


def _athletes(
    people: Mapping[str, list[Candidate]],
    surveys: Mapping[str, Survey],
    known: Sequence[View],
    settings: Settings,
    notices: list[Notice],
) -> dict[str, Candidate]:
    clicked = {}
    for name in people:
        reader, pick = surveys[name].reader, surveys[name].pick
        if pick is None:
            continue
        if person := picked(surveys[name].search.tracker.tracks, pick, reader.times_s, reader.capture_times_s):
            clicked[name] = person
        else:
            text = f"Nobody was found where you clicked in {reader.path.name}, so the click was not used."
            notices.append(Notice("pick_missed", text, name))
    rest = {name: found for name, found in people.items() if name not in clicked}
    settled = [person.appearance for person in clicked.values()]
    if not settled and any(len(found) > 1 for found in rest.values()):
        settled = [looks for view in known if (looks := _appearance_in(view, settings)) is not None]
    chosen = choose(rest, settled)
    for name, athlete in chosen.items():
        if not settled and is_close_call(athlete, rest[name]):
            notices.append(several_movers(name, surveys[name].reader.path.name))
    return chosen | clicked


def _appearance_in(view: View, settings: Settings) -> Array | None:
    rows = np.flatnonzero(np.isfinite(view.points_px[:, LIMBS]).all((1, 2)))[_SAMPLE_ROWS]
    if view.file_time_s is None or not len(rows):
        return None
    try:
        with FrameReader(view.source, settings.view(view.name).quarter_turns) as reader:
            total: Array = np.sum([appearance(reader.picture(row), view.points_px[row]) for row in rows], axis=0)
    except (KinefuseError, IndexError):
        return None  # Its keypoints are still good, even if the video has gone.
    return total
