"""Keeping the index in step with the takes, and asking it for runs."""

import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import TypeVar

from kinefuse.core.athletes.database import Database, IndexedTake, with_database
from kinefuse.core.athletes.reading import is_saved, read_take, saved_takes, stamp_of, write_day, write_name
from kinefuse.core.athletes.records import RunRecord, name_key
from kinefuse.core.athletes.roster_file import Renaming, changing_roster, read_roster
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.storage.known import KnownTake, forget_take, noted_keys, read_note
from kinefuse.core.storage.store import TakeStore

T = TypeVar("T")
SEARCH_SHARE = 0.1
"""Of a rebuild's progress."""
log = logging.getLogger(__name__)


def ask(question: Callable[[Database], T], reporter: Reporter = SILENT) -> T:
    """Of the index as it stands. No take is looked at, unless the index has to be made."""
    return with_database(question, lambda database: _refresh(database, reporter))


def refresh(reporter: Reporter = SILENT) -> None:
    """Read every take that was saved, changed, moved away or brought back since the last time."""
    ask(lambda database: _refresh(database, reporter), reporter)


def catch_up() -> None:
    """`refresh` after an analysis, which must not fail for the index's sake. The takes are read another time."""
    try:
        refresh()
    except KinefuseError as error:
        log.warning("%s", error)


def rebuild(folders: Sequence[Path] = (), reporter: Reporter = SILENT) -> None:
    """Read every known take afresh, and those that are saved in or below `folders`."""
    for top in folders:
        if not top.is_dir():
            raise KinefuseError(f"The folder {top} does not exist.")
        reporter("Looking for takes", 0)
        for folder, files in saved_takes(top, reporter):
            with suppress(KinefuseError):
                if is_saved(store := TakeStore(folder, files)):
                    store.note()
    with_database(Database.distrust, lambda _: None)
    refresh(reporter.part(SEARCH_SHARE, 1))


def runs_of(folder: Path, files: Sequence[Path] | None = None, reporter: Reporter = SILENT) -> list[RunRecord]:
    """A take's runs in time order; none until it is saved. This is how a take that was moved becomes known again."""
    if not is_saved(store := TakeStore(folder, files)):
        return []
    known = store.note()

    def look(database: Database) -> list[RunRecord]:
        if database.stamp(known) != stamp_of(known):
            _learn(database, known)
            _follow_renamings(database, reporter)
        return database.runs_in(known)

    return ask(look, reporter)


def runs_by(name: str, reporter: Reporter = SILENT) -> list[RunRecord]:
    """An athlete's analysed runs in the order in which they were filmed, those without a date first."""
    runs = ask(lambda database: database.runs_by(name_key(name)), reporter)
    return sorted(runs, key=lambda run: (run.day or date.min, run.recorded or datetime.min, run.take.folder))


def set_day(runs: Collection[RunRecord], day: date, reporter: Reporter = SILENT) -> None:
    write_day(runs, day)
    refresh(reporter)


def forget(runs: Collection[RunRecord]) -> None:
    """Drop takes that are away for good. One that is opened again comes back."""
    for key in ask(lambda database: database.forget({run.take_id for run in runs})):
        forget_take(key)


def _refresh(database: Database, reporter: Reporter) -> None:
    places = database.stamps()
    places |= {key: (known, "") for key in sorted(noted_keys() - places.keys()) if (known := read_note(key))}
    due = []
    for known, stamp in places.values():
        reporter.check()
        if stamp_of(known) != stamp:
            due.append(known)
    for done, known in enumerate(due):
        reporter("Reading the takes", done / len(due))
        _learn(database, known)
    _follow_renamings(database, reporter)


def _learn(database: Database, known: KnownTake) -> None:
    """The stamp is taken first, so that a save during the reading leaves it due."""
    stamp, take = stamp_of(known), None
    with suppress(KinefuseError, OSError):
        store = TakeStore(Path(known.folder), known.paths)
        if is_saved(store) and (now := store.note()).key == known.key:
            known, stamp = now, stamp_of(now)
            take = read_take(store, known)
    database.store(known, stamp, take)


def _follow_renamings(database: Database, reporter: Reporter) -> None:
    """Write new names into the takes that are within reach. The others have them in the index meanwhile."""
    for number, renaming in enumerate(read_roster().renamings):
        named = database.takes_naming(renaming.old_key, other_than=renaming.new)
        due = [take for take in named if renaming.covers & {take.take_id, *take.footage}]
        for done, take in enumerate(due):
            reporter("Writing the name", done / len(due))
            _rename(database, take, renaming, number)


def _rename(database: Database, take: IndexedTake, renaming: Renaming, number: int) -> None:
    if take.take_id in renaming.done:
        _learn(database, take.known)  # Another window may have written it just now.
        if take.take_id in {each.take_id for each in database.takes_naming(renaming.old_key, renaming.new)}:
            with changing_roster() as roster:  # The coach has typed the old name again, and means it.
                roster.renamings[number].covers -= {take.take_id, *take.footage}
        return
    try:
        if not take.away and write_name(take.known, renaming.old_key, renaming.new):
            with changing_roster() as roster:
                roster.renamings[number].done.add(take.take_id)
            _learn(database, take.known)
    except KinefuseError as error:
        log.warning("%s", error)
    database.rename(take.take_id, renaming.old_key, renaming.new)
