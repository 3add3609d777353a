"""The athlete's keypoints in a take's videos."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.notices import Notice
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.assemble import assemble
from kinefuse.core.pose2d.clicks import as_turned
from kinefuse.core.pose2d.detectors.loading import load_detector
from kinefuse.core.pose2d.parallel import each_view
from kinefuse.core.pose2d.runners import other_runners
from kinefuse.core.pose2d.stretch import VideoStretch, not_filmed
from kinefuse.core.pose2d.tracking.appearance import appearance
from kinefuse.core.pose2d.tracking.choose import Candidate, candidates, choose, is_close_call, picked, several_movers
from kinefuse.core.pose2d.tracking.survey import Survey
from kinefuse.core.pose2d.view import Observation, View
from kinefuse.core.settings import Pick, Settings, ViewSettings
from kinefuse.core.skeleton import LIMBS
from kinefuse.core.video import FrameReader
from kinefuse.core.video.footage import open_footage

_LOADED, _SURVEYED = 0.05, 0.85
"""Shares of the progress bar."""
_SAMPLE_ROWS = slice(0, 60, 20)
"""Of a finished view's rows with a whole body, those from which the athlete's appearance is taken."""


class FirstPasses:
    """Who is where in the stretches that were watched last, so that the next athlete of a heat is only followed."""

    def __init__(self) -> None:
        self.surveys: dict[object, Survey] = {}


def detect(
    sources: Mapping[str, Path],
    settings: Settings,
    known: Sequence[View],
    reporter: Reporter,
    shared: FirstPasses | None = None,
) -> Observation:
    """Find the athlete in each of `sources`. `known` are the take's other views, where that is already done."""
    dropped: dict[str, str] = {}
    readers = each_view(
        lambda name, _: _open(sources[name], settings.view(name)), sources, dropped, reporter.part(0, 0)
    )
    if not readers:
        return Observation((), "none", dropped=dropped)
    detector = load_detector(settings.detector, settings.device, reporter.part(0, _LOADED))
    picks = {name: _pick_in(reader, settings.view(name)) for name, reader in readers.items()}
    keys = {name: _survey_key(reader, settings, name) for name, reader in readers.items()}
    surveys: dict[str, Survey] = {}
    notices = list(detector.notices)

    def first_pass(name: str, part: Reporter) -> list[Candidate]:
        survey, pick = shared.surveys.get(keys[name]) if shared else None, picks[name]
        # Someone whom it passed over shows only to a search that knows of the click.
        if survey is None or (pick and not _clicked(survey, pick)):
            survey = Survey(readers[name], detector, pick)
            survey.run(part)
        surveys[name] = survey
        if not (people := candidates(survey.search.tracker.tracks)):
            raise KinefuseError(f"Nobody was found in {sources[name].name}.")
        return people

    with ThreadPoolExecutor(1) as pool:
        # The later stages wait a second for SciPy, on one core. It is whole before any other thread asks for it.
        pool.submit(import_module, "scipy.interpolate")
        people = each_view(first_pass, readers, dropped, reporter.part(_LOADED, _SURVEYED))
    if shared:
        shared.surveys = {keys[name]: survey for name, survey in surveys.items()}
    athletes = _athletes(people, surveys, picks, known, settings, notices)

    def second_pass(name: str, part: Reporter) -> tuple[View, list[Notice]]:
        return assemble(name, surveys[name], athletes[name], picks[name], part)

    results = each_view(second_pass, people, dropped, reporter.part(_SURVEYED, 1)).values()
    views = tuple(view for view, _ in results)
    notices += [notice for _, notes in results for notice in notes]
    runners = other_runners({view.name: (surveys[view.name], athletes[view.name], view) for view in views})
    turns = {name: settings.view(name).quarter_turns for name in sources}
    runners = [{name: replace(pick, quarter_turns=turns[name]) for name, pick in each.items()} for each in runners]
    return Observation(views, detector.estimator.device, tuple(notices), dropped, tuple(runners))


def _open(path: Path, view: ViewSettings) -> VideoStretch:
    reader = VideoStretch(open_footage(path, view.quarter_turns), view.watched_s)
    if not len(reader):
        raise KinefuseError(not_filmed(path))
    return reader


def _pick_in(reader: VideoStretch, view: ViewSettings) -> Pick | None:
    """In the picture as it is turned now. A click in another run of the recording says nothing of this one."""
    pick, stretch_s = view.pick, view.watched_s
    if pick is None or (stretch_s and not stretch_s[0] <= pick.file_time_s <= stretch_s[1]):
        return None
    return as_turned(pick, reader.info.size_px, view.quarter_turns)


def _survey_key(reader: VideoStretch, settings: Settings, name: str) -> object:
    try:
        file, view = reader.path.stat(), settings.view(name)
    except OSError:
        return object()  # Reading it will say what has become of it.
    content = reader.path, file.st_size, file.st_mtime_ns
    return content, view.quarter_turns, view.watched_s, settings.detector, settings.device


def _clicked(survey: Survey, pick: Pick) -> Candidate | None:
    return picked(survey.search.tracker.tracks, pick, survey.reader.times_s, survey.reader.capture_times_s)


def _athletes(
    people: Mapping[str, list[Candidate]],
    surveys: Mapping[str, Survey],
    picks: Mapping[str, Pick | None],
    known: Sequence[View],
    settings: Settings,
    notices: list[Notice],
) -> dict[str, Candidate]:
    clicked = {}
    for name in people:
        if (pick := picks[name]) is None:
            continue
        if person := _clicked(surveys[name], pick):
            clicked[name] = person
        else:
            text = f"Nobody was found where you clicked in {surveys[name].reader.path.name}, so the click was not used."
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
