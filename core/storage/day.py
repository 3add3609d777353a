"""From the folders that the coach gives to takes."""

from collections.abc import Sequence
from pathlib import Path

from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.takes.day import Day, DayTake
from kinefuse.core.takes.take import find_takes


def open_day(folders: Sequence[Path], reporter: Reporter = SILENT) -> Day:
    """Nothing is written. A folder that is one take gives `DayTake(folder)`, and so does one that holds none."""
    reporter.check()
    found = {take.resolve(): take for folder in folders for take in find_takes(folder) or [folder]}
    return Day(tuple(map(DayTake, found.values())))
