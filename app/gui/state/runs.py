"""The open take's runs: the list of them, the athletes who ran with the open one, and adding and removing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.analyser import Analyser
from kinefuse.app.gui.state.background import Background
from kinefuse.app.gui.state.document import Loaded, TakeDocument, load
from kinefuse.app.gui.state.worker import Job
from kinefuse.core.analysis.result import Analysis, is_athlete_of, runner_settings
from kinefuse.core.presentation.companions import Companion
from kinefuse.core.settings import NOT_FILMED, Pick, Settings, Span
from kinefuse.core.storage import Saved, TakeStore, Work
from kinefuse.core.storage.numbering import heats, titles
from kinefuse.core.storage.runs import Picks, add_runner, run_following, run_settings, unchosen_runners
from kinefuse.core.storage.state import RunState, state_of

Offer = tuple[str, Callable[[], object]]


@dataclass(frozen=True)
class Listing:
    states: tuple[RunState, ...] = ()
    """In time order."""
    removed: tuple[int, ...] = ()
    heat: Mapping[int, Saved] = field(default_factory=dict)
    """The open run, and those run together with it."""
    companions: tuple[Companion, ...] = ()
    unchosen: tuple[Picks, ...] = ()
    """Those who also run in the open run's stretch, and have no run."""


class TakeRuns(QObject):
    changed = Signal()
    loaded = Signal(object)
    """Another run, ready to be opened."""
    said = Signal(str, bool)

    def __init__(self, analyser: Analyser, parent: QObject) -> None:
        super().__init__(parent)
        self.listing = Listing()
        self.background = Background(self)
        self._analyser = analyser
        self._document: TakeDocument | None = None
        self._wanted: Address | None = None
        self.background.failed.connect(lambda message: self.said.emit(message, True))
        analyser.ended.connect(self._note_outcome)

    @property
    def states(self) -> list[RunState]:
        """The open run's is as it is on the screen, which may not be saved yet."""
        document = self._document
        if document is None:
            return []
        found = document.analysis.performance if document.analysis else None
        return [
            replace(each, athlete=document.settings.athlete, figures=found.figures if found else ())
            if each.run == document.address.run
            else each
            for each in self.listing.states
        ]

    @property
    def companions(self) -> list[Companion]:
        """Only those whose keypoints lie in the pictures as they are now."""
        document = self._document
        return [each for each in self.listing.companions if document and _same_pictures(each.analysis, document)]

    @property
    def names(self) -> dict[Address, str]:
        """Of each run of the open take."""
        document = self._document
        return {replace(document.address, run=each.run): run_name(each) for each in self.states if document}

    def follow(self, document: TakeDocument | None) -> None:
        same_take = document and self._document and document.address.take == self._document.address.take
        self._document, self._wanted = document, None
        self.listing = Listing(self.listing.states if same_take else ())
        self._learn(document, self.listing)
        self._list(queue=not same_take)

    def is_working(self, run: int) -> bool:
        return self._document is not None and self._analyser.has(replace(self._document.address, run=run))

    def open(self, run: int) -> None:
        if self._document is not None:
            self._wanted = address = replace(self._document.address, run=run)
            if address != self._document.address:
                self.background.run(partial(load, address), partial(self._hand_over, address))

    def analyse_all(self) -> None:
        self._queue([each.run for each in self.listing.states if not each.up_to_date])

    def offer_person(self, view: str, pick: Pick, follow: Callable[[], object]) -> list[Offer]:
        """What a click on someone may mean. `follow` makes them the open run's athlete."""
        document, picks = self._document, {view: pick}
        if document is None:
            return []
        others = {run: saved for run, saved in self.listing.heat.items() if run != document.address.run}
        owner, shown = run_following(others, picks), document.shown
        if owner is None and (shown is None or is_athlete_of(shown, picks)):
            return [("Follow this person", follow)]
        if owner is None:
            first: Offer = "Analyse as another runner", partial(self.add_runners, [picks], offered=False)
        else:
            first = f"Open the run of {self.name_of(owner)}", partial(self.open, owner)
        name = document.settings.athlete
        return [
            first,
            (f"This is {name}: follow them instead" if name else "Wrong person: follow them instead", follow),
        ]

    def name_of(self, run: int) -> str:
        return next((each.athlete or each.title for each in self.states if each.run == run), "")

    def add_runners(self, runners: list[Picks], *, offered: bool = True) -> None:
        """Someone who was clicked is opened, so that their name can be typed while they are analysed."""
        if (document := self._document) is not None:
            heat, self.listing = document.work, replace(self.listing, unchosen=())
            self._change(lambda store: [add_runner(store, heat, picks, offered) for picks in runners], show=not offered)

    def add_stretch(self, selection: Span) -> None:
        if (document := self._document) is not None:
            settings = replace(runner_settings(document.settings, {}), trim_s=None, anchors=(), whole=False)
            work = Work(settings.with_views("stretch_s", _stretches_s(document, selection)))
            self._change(lambda store: [store.add_run(work)], show=True)

    def set_stretch(self, selection: Span) -> None:
        if (document := self._document) is not None:
            views = document.settings.with_views("stretch_s", _stretches_s(document, selection)).views
            document.set("Change the run's stretch", views=views, trim_s=None, whole=False)

    def add_whole(self) -> None:
        self._change(lambda store: [store.add_run(Work(Settings(whole=True)))], show=True)

    def remove(self) -> None:
        """The open run. Another one is opened in its place."""

        def removed(store: TakeStore) -> list[int]:
            store.set_removed(True)
            return [next((run for run in store.runs() if run > store.run), store.runs()[-1])]

        if self._document is not None:
            self._document.cancel()
            self._change(removed, show=True)

    def bring_back(self) -> None:
        def brought(store: TakeStore) -> list[int]:
            for run in (runs := store.runs(removed=True)):
                store.of_run(run).set_removed(False)
            return runs

        self._change(brought, show=False)

    def name_unnamed(self) -> None:
        """The open run's athlete also ran the first lane of each other heat that has nobody's name in it."""
        if self._document is None:
            return
        own = self._document.settings

        def named(store: TakeStore) -> list[int]:
            runs = run_settings(store)
            theirs = [heat[0] for heat in heats(runs) if not any(runs[run].athlete for run in heat)]
            for other in map(store.of_run, theirs):
                work = other.load_work()[0]
                settings = replace(work.settings, athlete=own.athlete, height_m=own.height_m, mass_kg=own.mass_kg)
                other.save_work(replace(work, settings=settings), work)
            return theirs

        self._change(named, show=False)

    def _change(self, change: Callable[[TakeStore], list[int]], *, show: bool) -> None:
        """`change` gives the runs that are then analysed. With `show`, the first of them is opened."""
        document = self._document
        if document is None or not self._save():
            return
        address = document.address

        def done(runs: list[int]) -> None:
            if self._document is not None and self._document.address.take == address.take:
                self._queue(runs)
                self._list()
                if show:
                    self.open(runs[0])

        self.background.run(lambda: change(TakeStore(address.folder, address.files, address.run)), done)
        self.changed.emit()

    def _queue(self, runs: list[int]) -> None:
        if (document := self._document) is not None:
            for run in runs:
                if run != document.address.run:
                    self._analyser.submit(Job(replace(document.address, run=run)))

    def _save(self) -> bool:
        if (focused := QApplication.focusWidget()) is not None:
            focused.clearFocus()  # Enters what is half typed.
        if problem := self._document and self._document.save_now():
            self.said.emit(problem, True)
        return not problem

    def _hand_over(self, address: Address, loaded: Loaded) -> None:
        if address == self._wanted and self._save():
            self.loaded.emit(loaded)
        self.changed.emit()

    def _note_outcome(self, job: Job) -> None:
        if self._document is not None and job.address.take == self._document.address.take:
            self._list()

    def _list(self, *, queue: bool = False) -> None:
        def done(listing: Listing) -> None:
            if document is self._document:
                self._learn(document, listing)
                self._queue(
                    [each.run for each in listing.states if queue and not each.grade and not self.is_working(each.run)]
                )

        if (document := self._document) is not None:
            self.background.run(partial(_read_listing, document.address), done, lambda _: None)

    def _learn(self, document: TakeDocument | None, listing: Listing) -> None:
        self.listing = listing
        if document is not None:
            own = (each.title for each in listing.states if each.run == document.address.run)
            document.run_title = next(own, document.run_title)
        self.changed.emit()


def run_name(state: RunState) -> str:
    return " · ".join(filter(None, (state.title, state.athlete)))


def _read_listing(address: Address) -> Listing:
    store = TakeStore(address.folder, address.files, address.run)
    runs = run_settings(store)
    together = next((heat for heat in heats(runs) if address.run in heat), [])
    states, heat, companions = [], {}, []
    for run, title in titles(runs).items():
        saved = store.of_run(run).load()
        states.append(state_of(store, saved, RunState(run, title)))
        if run in together:
            heat[run] = saved
            if run != address.run and isinstance(saved.result, Analysis):
                companions.append(Companion.of(run, runs[run].athlete or title, together.index(run), saved.result))
    result = heat[address.run].result if heat else None
    if isinstance(result, Analysis):
        companions.sort(key=partial(Companion.apart_px, ours=result))
    gone = {run: store.of_run(run).load() for run in store.runs(removed=True)}
    unchosen = (
        unchosen_runners(heat | {run: each for run, each in gone.items() if each.result}, result) if result else []
    )
    return Listing(tuple(states), tuple(gone), heat, tuple(companions), tuple(unchosen))


def _same_pictures(analysis: Analysis, document: TakeDocument) -> bool:
    return all(
        analysis.fingerprints[view.name].sha256 == document.sha256(view.name)
        and analysis.settings.view(view.name).quarter_turns == document.settings.view(view.name).quarter_turns
        for view in analysis.observation.views
    )


def _stretches_s(document: TakeDocument, selection: Span) -> dict[str, Span]:
    """A stretch of the take's clock in each file whose place on it is known."""
    stretches_s = dict.fromkeys(document.take.sources, NOT_FILMED)
    for name, track in document.tracks.items():
        if not document.why_unused(name) and (rows := track.rows_between(*selection)):
            stretches_s[name] = float(track.file_time_s[rows[0]]), float(track.file_time_s[rows[1]])
    return stretches_s
