"""Which of a take's runs the options of `kinefuse analyze` mean, and whose name and height each one gets."""

import argparse
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from typing import Any

from kinefuse.app.cli.options import slow_stretches, view_named, with_options
from kinefuse.core.analysis.result import Analysis
from kinefuse.core.analysis.staleness import still_current
from kinefuse.core.athletes import remembered, with_athlete
from kinefuse.core.athletes.records import name_key
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.wording import counted
from kinefuse.core.pose2d.detect import FirstPasses
from kinefuse.core.settings import NOT_FILMED, Pick, Settings
from kinefuse.core.storage import Saved, TakeStore, Update, Work
from kinefuse.core.storage.numbering import heats, titles
from kinefuse.core.storage.runs import heat_of, run_following, run_settings, runner_work, search_take, unchosen_runners
from kinefuse.core.storage.update import analyze_and_save
from kinefuse.core.takes.keypoint_files import is_keypoints


@dataclass(frozen=True)
class Chosen:
    run: int
    athlete: str | None = None
    height_m: float | None = None
    mass_kg: float | None = None
    picks: dict[str, Pick] = field(default_factory=dict)
    """Whom this command has it follow."""


class RunChoice:
    """What the coach set in the window counts. An earlier command's options do not, but for who runs.

    A run that a command adds is saved only as its result, lest its options become the take's settings.
    """

    def __init__(self, store: TakeStore, args: argparse.Namespace) -> None:
        self.store, self._args, self._shared = store, args, FirstPasses()
        self._clicks = _by_athlete([(view_named(view, store.take.sources), pick) for view, pick in args.pick])
        self._searched: dict[int, Saved] = {}
        self._added: dict[int, Work] = {}
        self._chosen: set[int] = set()

    def choose(self, reporter: Reporter) -> list[Chosen]:
        """Finds the runs if that has not been done."""
        args, first = self._args, self.store.runs()[0]
        if not self.store.is_searched:
            start = self._start(Chosen(first, picks=self._clicks[0] if self._clicks else {}))
            self._searched[first] = search_take(self.store.of_run(first), start, reporter, self._shared).saved
        if not self._runs():
            self._add(Work(Settings(whole=True)).sharing(self._own_work(first).settings))
        runs = self._runs()
        groups = self._wanted(heats(runs), runs)
        chosen: list[Chosen] = []
        if self._clicks:
            for picks, name in zip(self._clicks, chain(args.athlete or (), repeat("")), strict=False):
                chosen.append(self._clicked(groups, runs, picks, name, chosen))
        else:
            chosen = [Chosen(number) for group in groups for number in self._standing(group, runs)]
        self._chosen, runs = {each.run for each in chosen}, self._runs()
        together = [[each.run for each in chosen if each.run in group] for group in heats(runs)]
        return self._named(chosen, [group[0] for group in together if group], runs)

    def update(self, chosen: Chosen, reporter: Reporter) -> Update:
        store, start = self.store.of_run(chosen.run), self._start(chosen)
        if searched := self._searched.pop(chosen.run, None):  # It may not have been possible to save what it found.
            start = Saved(start.work.within(searched.work.settings.stretches_s), searched.result, searched.notices)
        update = analyze_and_save(store, start, progress=reporter, shared=self._shared)
        self._check_slow_motion(update.analysis)
        try:
            notices = self._keep_identity(store, chosen, update.analysis.settings)
        except KinefuseError as error:
            notices = (str(error),)
        step = self._args.kinogram_step
        if step and all(each.number != step for each in update.analysis.performance.kinograms):
            notices += (f"It has no step or turn {step} to picture.",)
        return replace(update, notices=(*update.notices, *notices))

    def title(self, chosen: Chosen) -> str:
        return titles(self._runs()).get(chosen.run, "")

    def others(self, chosen: Chosen, analysis: Analysis) -> list[dict[str, Pick]]:
        """Those who run beside that athlete, and whom a command would not write unasked."""
        if not analysis.observation.runners:
            return []
        heat = heat_of(self.store.of_run(chosen.run), self._added)
        written = {*self._standing(list(heat), self._runs()), *self._chosen}
        return list(map(dict, unchosen_runners({n: each for n, each in heat.items() if n in written}, analysis)))

    def add(self, beside: Chosen, runners: list[dict[str, Pick]]) -> list[Chosen]:
        heat = self._own_work(beside.run)
        return [Chosen(self._add(runner_work(heat, picks, self.store.take.sources))) for picks in runners]

    def _add(self, work: Work) -> int:
        number = max(*self._added, *self.store.runs(), *self.store.runs(removed=True), 1) + 1
        self._added[number] = work
        return number

    def _runs(self) -> dict[int, Settings]:
        """With --whole, those of the whole recording. Without it, none that an earlier --whole put beside its runs."""
        runs = run_settings(self.store) | {number: work.settings for number, work in self._added.items()}
        if self._args.whole:
            return {number: settings for number, settings in runs.items() if not settings.stretches_s}
        if not any(settings.stretches_s for settings in runs.values()):
            return runs
        return {n: settings for n, settings in runs.items() if not settings.whole or self.store.of_run(n).has_work}

    def _standing(self, heat: list[int], runs: dict[int, Settings]) -> list[int]:
        """A second runner whom an earlier command picked and did not name was for that command only."""
        return [
            number
            for number in heat
            if self._args.everyone or number == heat[0] or runs[number].athlete or self.store.of_run(number).has_work
        ]

    def _own_work(self, run: int) -> Work:
        """Before this command's options. A second runner with no saved work follows the first one's, such as a trim."""
        if run in self._added:
            return self._added[run]
        store = self.store.of_run(run)
        last = store.load_work()[0]
        work = store.without_options(last)
        first = next((heat[0] for heat in heats(self._runs()) if run in heat), run)
        if store.has_work or first == run:
            return work
        # One who was offered is still not to be guessed in the views that did not offer them.
        left_out = () if self._clicks else [name for name, view in last.settings.views.items() if view.excluded]
        own, fresh = work.settings, runner_work(self._own_work(first), work.settings.picks, left_out)
        settings = replace(fresh.settings, athlete=own.athlete, height_m=own.height_m, mass_kg=own.mass_kg)
        return replace(fresh, settings=replace(settings, filmed_on=own.filmed_on or settings.filmed_on))

    def _start(self, chosen: Chosen) -> Saved:
        store = self.store.of_run(chosen.run)
        saved, work = store.load(), self._own_work(chosen.run)
        notices = saved.notices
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

    def _check_slow_motion(self, analysis: Analysis) -> None:
        slow = slow_stretches(self._args, self.store.take.sources)
        for view in analysis.observation.views:
            if any(part.start_s >= view.time_s[-1] for part in slow.get(view.name, ())):
                raise KinefuseError(f"--slow-motion starts after {view.source.name} ends, at {view.time_s[-1]:.1f} s.")

    def _wanted(self, groups: list[list[int]], runs: dict[int, Settings]) -> list[list[int]]:
        place, range_s = self._args.only_run, self._args.range
        if place is not None:
            if place > len(groups):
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
        heat, taken = heat_of(self.store.of_run(group[0]), self._added), {each.run for each in earlier}
        shows_one_person = all(is_keypoints(self.store.take.sources[each]) for each in picks)
        if (following := group[0] if shows_one_person else run_following(heat, picks)) in taken:
            raise KinefuseError(f"Two of the picks in {view} are on the same person.")
        free = {number: saved for number, saved in heat.items() if number not in taken}
        names = {number: name_key(saved.work.settings.athlete) for number, saved in free.items()}
        # Nobody runs twice in one heat, so under the same name this corrects who is followed.
        theirs = [number for number in free if name and names[number] == name_key(name)]
        if following is not None and (names[following] or not theirs):
            return Chosen(following, picks=heat[following].work.settings.picks)
        blank = [number for number, saved in free.items() if _is_blank(saved, picks)]
        if theirs or blank:
            return Chosen([*theirs, *blank][0], picks=picks)
        return Chosen(self._add(runner_work(self._own_work(group[0]), picks)))

    def _named(self, chosen: list[Chosen], firsts: list[int], runs: dict[int, Settings]) -> list[Chosen]:
        """One name or height for several runs is for the first athlete of each heat, unless that is someone else."""
        names = self._args.athlete or []
        known = {number: name_key(runs[number].athlete) for number in firsts}
        person = name_key(names[0]) if names else next(filter(None, known.values()), "")
        theirs = [number for number in firsts if known[number] in ("", person) or len(set(known.values())) == 1]
        if len(names) == 1 and not theirs:
            raise KinefuseError(f"None of its runs is {names[0]}'s. Give --athlete once for each run, or with --run.")
        own: dict[int, dict[str, Any]] = {each.run: {} for each in chosen}
        for option, field_name in (("--athlete", "athlete"), ("--height", "height_m"), ("--mass", "mass_kg")):
            values = getattr(self._args, field_name) or []
            if len(values) not in (0, 1, len(chosen)):
                raise KinefuseError(f"{option} is given {len(values)} times for {counted(len(chosen), 'run')}.")
            given = dict(zip([each.run for each in chosen], values, strict=False))
            given = dict.fromkeys(theirs, values[0]) if len(values) == 1 else given
            for run, value in given.items():
                own[run][field_name] = value
        return [replace(each, **own[each.run]) for each in chosen]

    def _keep_identity(self, store: TakeStore, chosen: Chosen, used: Settings) -> tuple[str, ...]:
        """Saved work would otherwise hide who this result is of. A name or a height that it has is never replaced."""
        if not store.has_work or not (chosen.athlete or self._args.filmed_on):
            return ()
        work = store.load_work()[0]
        kept = replace(work.settings, filmed_on=used.filmed_on)
        is_theirs = name_key(kept.athlete) in ("", name_key(used.athlete))
        if chosen.athlete and is_theirs:
            height_m, mass_kg = kept.height_m or used.height_m, kept.mass_kg or used.mass_kg
            kept = replace(kept, athlete=used.athlete, height_m=height_m, mass_kg=mass_kg)
            kept = kept.with_views("pick", chosen.picks)
        store.save_work(replace(work, settings=kept), work)
        return () if is_theirs else (f"The saved run is still {kept.athlete}'s. The window can change that.",)


def _is_blank(saved: Saved, picks: dict[str, Pick]) -> bool:
    """Whether nobody was chosen for it, and it has no result of anyone else to lose."""
    result = saved.result
    return not saved.work.settings.picks and (not isinstance(result, Analysis) or result.settings.picks == picks)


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
