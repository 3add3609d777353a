"""Athletes' seasons: saved takes that are cheap to make, and records with no take behind them."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from kinefuse.core.analysis.provenance import running
from kinefuse.core.athletes.records import KeyFigure, Result, RunRecord
from kinefuse.core.settings import Settings
from kinefuse.core.sports.comparison import Reading
from kinefuse.core.sports.result import HIGHER, Quantity
from kinefuse.core.storage import TakeStore
from kinefuse.core.storage.known import KnownTake
from tests.results import analysis_of
from tests.saved import save, sprint

MAY = date(2025, 5, 1)
TOP_SPEED = Quantity("top_speed", "Top speed", "m/s", 2, better=HIGHER)


@cache
def _sprint():
    with TemporaryDirectory() as folder:
        analysis = analysis_of(sprint(), Path(folder), noise_m=0.003)
        return analysis, {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def saved_run(folder, athlete, number, **settings):
    """The same sprint each time, in files whose content is `number`'s own, filmed `number` weeks after MAY."""
    analysis, contents = _sprint()
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in contents.items():
        (folder / name).write_bytes(data + b"\n" * number)
    settings = Settings(athlete, **{"filmed_on": MAY + timedelta(weeks=number)} | settings)
    return save(replace(analysis, take=replace(analysis.take, folder=folder), settings=settings))


def set_in_take(folder, **changes):
    store = TakeStore(folder)
    work, _ = store.load_work()
    store.save_work(replace(work, settings=replace(work.settings, **changes)), work)


def record(week, value, band=0.1, quantity=TOP_SPEED, reading=None, **result):
    """A run with one figure. `week` None has no date."""
    figure = KeyFigure(quantity, Reading(value, band, athlete="own", **(reading or {})), headline=True)
    fields = {"sport": "sprint", "movement": "Running", "grade": "good", "made_by": running()} | result
    day = None if week is None else MAY + timedelta(weeks=week)
    take = KnownTake(f"/takes/week {week}", None, ())
    return RunRecord(take, f"{week} {value}", 1, "", "Athlete A", day, None, Result(figures=(figure,), **fields))
