"""Which of a take's runs the options of `kinefuse analyze` mean, and whose name and height each one gets."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from kinefuse.app.cli.options import view_named, with_options
from kinefuse.core.analysis.result import Analysis
from kinefuse.core.analysis.staleness import still_current
from kinefuse.core.athletes import remembered, with_athlete
from kinefuse.core.athletes.records import name_key
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.detect import FirstPasses
from kinefuse.core.settings import NOT_FILMED, Pick, Settings
from kinefuse.core.storage import Saved, TakeStore, Update, Work
from kinefuse.core.storage.numbering import heats, titles
from kinefuse.core.storage.runs import add_runner, heat_of, run_following, run_settings, search_take, unchosen_runners
from kinefuse.core.storage.update import analyze_and_save


@dataclass(frozen=True)
class Chosen:
    run: int
    athlete: str | None = None
    height_m: float | None = None
    mass_kg: float | None = None
    picks: dict[str, Pick] = field(default_factory=dict)
    """Where it is to follow someone else than it did."""


class RunChoice:
    """What the coach set in the window counts. An earlier command's options do not, but for who runs."""

    def __init__(self, store: TakeStore, args: argparse.Namespace) -> None:
        self.store, self._args, self._shared = store, args, FirstPasses()
        self._clicks = _by_athlete([(view_named(view, store.take.sources), pick) for view, pick in args.pick])
        self._searched: dict[int, Saved] = {}

    def choose(self, reporter: Reporter) -> list[Chosen]:
        """Finds the runs if that has not been done."""
        args, first = self._args, self.store.runs()[0]
        if not self.store.is_searched:
            start = self._start(Chosen(first, picks=self._clicks[0] if self._clicks else {}))
            self._searched[first] = search_take(self.store.of_run(first), start, reporter, self._shared).saved
        runs = run_settings(self.store)
        if args.whole and any(settings.stretches_s for settings in runs.values()):
            whole = next((number for number, settings in runs.items() if not settings.stretches_s), None)
            whole = whole or self.store.of_run(first).add_run(Work(Settings(whole=True)))
            runs = {
                number: settings for number, settings in run_settings(self.store).items() if not settings.stretches_s
            }
        groups = self._wanted(heats(runs), runs)
        if not self._clicks:
            return self._named([Chosen(number) for group in groups for number in group], groups, runs)
        chosen: list[Chosen] = []
        for place, picks in enumerate(self._clicks):
            names = args.athlete or []
            chosen.append(self._clicked(groups, runs, picks, names[place] if place < len(names) else "", chosen))
        runs = run_settings(self.store)
        together = [[each.run for each in chosen if each.run in group] for group in heats(runs)]
        return self._named(chosen, [group for group in together if group], runs)

    def update(self, chosen: Chosen, reporter: Reporter) -> Update:
        store, start = self.store.of_run(chosen.run), self._start(chosen)
        if searched := self._searched.pop(chosen.run, None):  # It may not have been possible to save what it found.
            start = Saved(start.work.within(searched.work.settings.stretches_s), searched.result, searched.notices)
        update = analyze_and_save(store, start, progress=reporter, shared=self._shared)
        try:
            self._keep_identity(store, chosen, update.analysis.settings)
        except KinefuseError as error:
            return replace(update, notices=(*update.notices, str(error)))
        return update

    def title(self, chosen: Chosen) -> str:
        return titles(run_settings(self.store)).get(chosen.run, "")

    def others(self, chosen: Chosen, analysis: Analysis) -> list[dict[str, Pick]]:
        """Those who run beside that athlete, and have no run of their own."""
        if not analysis.observation.runners:
            return []
        return [dict(picks) for picks in unchosen_runners(heat_of(self.store.of_run(chosen.run)), analysis)]

    def add(self, beside: Chosen, runners: list[dict[str, Pick]]) -> Iterator[Chosen]:
        store = self.store.of_run(beside.run)
        heat = store.without_options(store.load_work()[0])
        return (Chosen(add_runner(store, heat, picks, offered=True)) for picks in runners)

    def _start(self, chosen: Chosen) -> Saved:
        store = self.store.of_run(chosen.run)
        saved = store.load()
        work, notices = store.without_options(saved.work), saved.notices
        settings = with_options(self._args, work.settings, store.take.sources).with_views("pick", chosen.picks)
        settings = replace(settings, whole=settings.whole or (self._args.whole and not settings.stretches_s))
        if chosen.athlete is not None:
            if name_key(settings.athlete) not in ("", name_key(chosen.athlete)) and not store.has_work:
                settings = replace(settings, height_m=None, mass_kg=None)  # Those were the other person's.
            settings = with_athlete(settings, chosen.athlete, remembered())
        height_m, mass_kg = chosen.height_m or settings.height_m, chosen.mass_kg or settings.mass_kg
        settings = replace(settings, height_m=height_m, mass_kg=mass_kg)
        if saved.result is not None and not saved.result.provenance.is_current:
            notices += (f"It was analysed again, since its saved result was from {saved.result.provenance.text}.",)
        return Saved(replace(work, settings=settings), still_current(saved.result), notices)

    def _wanted(self, groups: list[list[int]], runs: dict[int, Settings]) -> list[list[int]]:
        place, range_s = self._args.only_run, self._args.range
        if place is not None:
            if not 1 <= place <= len(groups):
                raise KinefuseError(f"{self.store.take.folder.name} has no run {place}; it holds {len(groups)}.")
            return [groups[place - 1]]
        view = next(iter(self.store.take.sources))
        return [group for group in groups if range_s and _meets(runs[group[0]], view, *range_s)] or groups

    def _clicked(
        self,
        groups: list[list[int]],
        runs: dict[int, Settings],
        picks: dict[str, Pick],
        name: str,
        earlier: list[Chosen],
    ) -> Chosen:
        view, time_s = next((view, pick.file_time_s) for view, pick in picks.items())
        group = next((group for group in groups if _meets(runs[group[0]], view, time_s, time_s)), None)
        if group is None:
            spans = [span for group in groups if (span := runs[group[0]].stretches_s[view]) != NOT_FILMED]
            listed = ", ".join(f"{start_s:.0f} to {stop_s:.0f} s" for start_s, stop_s in spans) or "none"
            raise KinefuseError(f"No run was found at {time_s:g} s in {view}. Its runs are: {listed}.")
        store, taken = self.store.of_run(group[0]), {each.run for each in earlier}
        heat = heat_of(store)
        if (following := run_following(heat, picks)) in taken:
            raise KinefuseError(f"Two of the picks in {view} are on the same person.")
        if following is not None:
            return Chosen(following)
        for number, saved in heat.items():
            # Nobody runs twice in one heat, so under the same name this corrects who is followed.
            is_theirs = name and saved.work.settings.athlete == name
            is_blank = not isinstance(saved.result, Analysis) and not saved.work.settings.picks
            if number not in taken and (is_theirs or is_blank):
                return Chosen(number, picks=picks)
        return Chosen(add_runner(store, store.without_options(heat[group[0]].work), picks, offered=False))

    def _named(self, chosen: list[Chosen], groups: list[list[int]], runs: dict[int, Settings]) -> list[Chosen]:
        """One name or height for several runs is for the first athlete of each heat, unless that is someone else."""
        names = self._args.athlete or []
        firsts = [group[0] for group in groups]
        person = names[0] if names else next((runs[number].athlete for number in firsts if runs[number].athlete), "")
        theirs = [
            number for number in firsts if len(chosen) == 1 or name_key(runs[number].athlete) in ("", name_key(person))
        ]
        own: dict[int, dict[str, Any]] = {each.run: {} for each in chosen}
        for option, field_name in (("--athlete", "athlete"), ("--height", "height_m"), ("--mass", "mass_kg")):
            values = getattr(self._args, field_name) or []
            if len(values) not in (0, 1, len(chosen)):
                raise KinefuseError(f"{option} is given {len(values)} times for {len(chosen)} runs.")
            given = dict(zip([each.run for each in chosen], values, strict=False))
            given = dict.fromkeys(theirs, values[0]) if len(values) == 1 else given
            for run, value in given.items():
                own[run][field_name] = value
        return [replace(each, **own[each.run]) for each in chosen]

    def _keep_identity(self, store: TakeStore, chosen: Chosen, used: Settings) -> None:
        """Saved work would otherwise hide who this result is of."""
        if not store.has_work or not (chosen.athlete or chosen.picks or self._args.filmed_on):
            return
        work = store.load_work()[0]
        kept = replace(work.settings.with_views("pick", chosen.picks), filmed_on=used.filmed_on)
        if chosen.athlete:
            own = kept if name_key(kept.athlete) in ("", name_key(used.athlete)) else used
            height_m, mass_kg = own.height_m or used.height_m, own.mass_kg or used.mass_kg
            kept = replace(kept, athlete=used.athlete, height_m=height_m, mass_kg=mass_kg)
        store.save_work(replace(work, settings=kept), work)


def _by_athlete(clicks: list[tuple[str, Pick]]) -> list[dict[str, Pick]]:
    """A view's first click is on the first athlete, its second on the second, and so on."""
    athletes: list[dict[str, Pick]] = []
    for view, pick in clicks:
        if all(view in each for each in athletes):
            athletes.append({})
        next(each for each in athletes if view not in each)[view] = pick
    return athletes


def _meets(settings: Settings, view: str, start_s: float, stop_s: float) -> bool:
    stretch_s = settings.view(view).watched_s
    return stretch_s is None or (stretch_s != NOT_FILMED and start_s <= stretch_s[1] and stretch_s[0] <= stop_s)
