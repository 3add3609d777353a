"""The athletes: everyone whom a take names or the coach has entered, with their latest height and mass."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from time import time_ns

from kinefuse.core.athletes.database import Database
from kinefuse.core.athletes.index import ask, refresh
from kinefuse.core.athletes.records import Athlete, Body, name_key, tidy_name
from kinefuse.core.athletes.roster_file import Entry, Renaming, changing_roster, read_roster
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.settings import Settings

log = logging.getLogger(__name__)


def athletes(reporter: Reporter = SILENT) -> list[Athlete]:
    """By name. Correcting last year's take does not change the height of someone who has grown since."""
    entered = [Body(e.name, e.height_m, e.mass_kg, e.day, e.saved_ns) for e in read_roster().entries.values()]
    by_key: dict[str, list[Body]] = {}
    for body in sorted(entered + ask(Database.bodies, reporter), key=lambda b: (b.as_of, b.saved_ns), reverse=True):
        by_key.setdefault(name_key(body.name), []).append(body)
    return [_athlete(by_key[key]) for key in sorted(by_key)]


def remembered(reporter: Reporter = SILENT) -> list[Athlete]:
    """Up to date, for naming a run. Nobody where the index cannot be used, which must not stop an analysis."""
    try:
        refresh(reporter)
        return athletes()
    except KinefuseError as error:
        log.warning("%s", error)
        return []


def find(name: str, known: Iterable[Athlete]) -> Athlete | None:
    return next((athlete for athlete in known if name_key(athlete.name) == name_key(name)), None)


def with_athlete(settings: Settings, name: str, known: Iterable[Athlete]) -> Settings:
    """Named, and with what the roster remembers where the run has no height or mass, or someone else's."""
    if (athlete := find(name, known)) is None:
        return replace(settings, athlete=tidy_name(name))
    if name_key(settings.athlete) not in ("", name_key(name)):
        settings = replace(settings, height_m=athlete.height_m or settings.height_m, mass_kg=athlete.mass_kg)
    height_m, mass_kg = settings.height_m or athlete.height_m, settings.mass_kg or athlete.mass_kg
    return replace(settings, athlete=athlete.name, height_m=height_m, mass_kg=mass_kg)


def enter(name: str, height_m: float | None, mass_kg: float | None) -> None:
    """Add an athlete, or give the height and mass for their runs from now on. Earlier runs keep their own."""
    if not (name := tidy_name(name)):
        raise KinefuseError("An athlete needs a name.")
    with changing_roster() as roster:
        roster.entries[name_key(name)] = Entry(name, height_m, mass_kg, date.today(), time_ns())


def rename(old: str, new: str, reporter: Reporter = SILENT) -> None:
    """In all their takes, and in one that is away when it comes back. To another athlete's name, it merges the two."""
    if not tidy_name(new):
        raise KinefuseError("An athlete needs a name.")
    _change_name(old, tidy_name(new), reporter)


def remove(name: str, reporter: Reporter = SILENT) -> None:
    """Take the name off their runs. The videos, the results and the coach's other work stay."""
    _change_name(name, "", reporter)


def _change_name(old: str, new: str, reporter: Reporter) -> None:
    """It is decided once the roster is saved. Whatever stops the rest, the next refresh finishes it."""
    refresh(reporter)
    takes = ask(lambda database: database.takes_naming(name_key(old))) if tidy_name(old) else []
    with changing_roster() as roster:
        entry = roster.entries.pop(name_key(old), None)
        if not (entry or takes):
            raise KinefuseError(f"There is no athlete called {old}.")
        if entry and new:
            entry.name = new
            roster.entries.setdefault(name_key(new), entry)
        covers = {mark for take in takes for mark in (take.take_id, *take.footage)}
        roster.renamings += [Renaming(name_key(old), new, covers)] * bool(takes)
    refresh(reporter)


def _athlete(bodies: list[Body]) -> Athlete:
    """From the latest to the earliest."""
    return Athlete(
        bodies[0].name,
        next((body.height_m for body in bodies if body.height_m), None),
        next((body.mass_kg for body in bodies if body.mass_kg), None),
        sum(body.analysed for body in bodies),
        max((body.filmed for body in bodies if body.analysed and body.filmed), default=None),
    )
