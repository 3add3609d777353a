"""Athletes and their runs across takes. docs/saved-takes.md describes what is kept, and where."""

from kinefuse.core.athletes.index import catch_up, forget, rebuild, refresh, runs_by, runs_of, set_day
from kinefuse.core.athletes.records import Athlete, RunRecord
from kinefuse.core.athletes.roster import athletes, enter, find, remembered, remove, rename, with_athlete

__all__ = [
    "Athlete",
    "RunRecord",
    "athletes",
    "catch_up",
    "enter",
    "find",
    "forget",
    "rebuild",
    "refresh",
    "remembered",
    "remove",
    "rename",
    "runs_by",
    "runs_of",
    "set_day",
    "with_athlete",
]
