"""A saved take's runs: finding them, and telling whose run a click means."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kinefuse.core.analysis.result import Detection, is_athlete_of, runner_settings
from kinefuse.core.analysis.search import is_one_run
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.corrections import Corrections
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pipeline import detect_keypoints, find_runs, open_inputs
from kinefuse.core.settings import Pick, Settings
from kinefuse.core.storage.numbering import heats
from kinefuse.core.storage.store import Saved, TakeStore
from kinefuse.core.storage.work import Work

if TYPE_CHECKING:
    from kinefuse.core.pose2d.detect import FirstPasses

Picks = Mapping[str, Pick]


@dataclass(frozen=True)
class Searched:
    saved: Saved
    """The run that was asked for, with its stretches and any keypoints that the search found."""
    rest: Reporter
    """Of the progress bar."""


def run_settings(store: TakeStore) -> dict[int, Settings]:
    return {number: store.of_run(number).load_work()[0].settings for number in store.runs()}


def search_take(store: TakeStore, saved: Saved, reporter: Reporter, shared: "FirstPasses | None" = None) -> Searched:
    """Find and save which runs the take holds, unless that is known."""
    work = saved.work
    if is_one_run(work.settings) or store.is_searched:
        return Searched(replace(saved, work=work.within(store.found_stretches_s())), reporter)
    settings, before = work.settings.in_effect(), store.runs()
    inputs = open_inputs(store.take.folder, store.files, settings, work.corrections, saved.result, reporter)
    found, rest = find_runs(inputs, saved.result, reporter, shared)
    saved = replace(saved, work=work.within(found.first), result=found.detection or saved.result)
    try:
        if found.stretches or found.detection is None:
            store.save_found(found.stretches)
            saved = replace(saved, work=work.within(store.found_stretches_s()))
        new_runs = tuple(number for number in store.runs() if number not in before)
        if found.detection is not None:
            store.anchor_work()
            store.save_result(found.detection)
        for other in map(store.of_run, new_runs if found.detection else ()):
            with suppress(KinefuseError):  # Its own analysis will say what is wrong.
                own = runner_settings(settings, settings.picks).with_views("stretch_s", other.found_stretches_s())
                other.save_result(detect_keypoints(replace(inputs, settings=own), found.detection, SILENT)[0])
    except KinefuseError as error:
        return Searched(replace(saved, notices=(*saved.notices, str(error))), rest)
    return Searched(saved, rest)


def heat_of(store: TakeStore, unsaved: Mapping[int, Work] | None = None) -> dict[int, Saved]:
    """The runs of those who ran together with this run's athlete, and this one. Some may be `unsaved` as yet."""
    unsaved = unsaved or {}
    runs = run_settings(store) | {number: work.settings for number, work in unsaved.items()}
    heat = {number: store.of_run(number).load() for each in heats(runs) if store.run in each for number in each}
    return {number: replace(saved, work=unsaved.get(number, saved.work)) for number, saved in heat.items()}


def run_following(heat: Mapping[int, Saved], picks: Picks) -> int | None:
    """The one whose athlete these clicks are on."""
    for number, saved in heat.items():
        chosen, result = saved.work.settings.picks, saved.result
        if _same(chosen, picks) or (result and _same(chosen, result.settings.picks) and is_athlete_of(result, picks)):
            return number
    return None


def unchosen_runners(heat: Mapping[int, Saved], result: Detection) -> list[Picks]:
    """Of the others who run in a result's stretch, those who have no run of their own.

    None while someone who was clicked by hand has yet to be followed, since that may be any of them.
    """
    pending = [saved.work.settings.picks for saved in heat.values() if saved.result is None]
    if not all(any(_same(picks, offered) for offered in result.observation.runners) for picks in pending):
        return []
    return [picks for picks in result.observation.runners if run_following(heat, picks) is None]


def add_runner(store: TakeStore, heat: Work, picks: Picks, offered: bool) -> int:
    """A new run over the same stretch and ground. One who was `offered` has a click in every view that shows them."""
    return store.add_run(runner_work(heat, picks, store.take.sources if offered else ()))


def runner_work(heat: Work, picks: Picks, shown_in: Collection[str] = ()) -> Work:
    return Work(runner_settings(heat.settings, picks, shown_in), Corrections(distance=heat.corrections.distance))


def _same(one: Picks, other: Picks) -> bool:
    places = [{name: replace(pick, quarter_turns=None) for name, pick in picks.items()} for picks in (one, other)]
    return places[0] == places[1]
