"""Several runs at once: a folder name for each, and one table of their key figures."""

import csv
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from kinefuse.core.common.files import atomic_write
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.export import manifest
from kinefuse.core.export.excerpt import Excerpt, printable
from kinefuse.core.sports.result import Figure
from kinefuse.core.storage.day import open_day
from kinefuse.core.takes.day import DayTake, Stray

Cell = str | float | None
_FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class RunSummary:
    """All that the table needs of a run, so that a long day's analyses need not be held."""

    name: str
    athlete: str = ""
    movement: str = ""
    verdict: str = "failed"
    remark: str = ""
    figures: tuple[Figure, ...] = ()
    made_by: str = ""
    recorded: date | None = None

    @classmethod
    def of(cls, name: str, excerpt: Excerpt, remarks: Sequence[str] = ()) -> "RunSummary":
        performance, grade = excerpt.shown, excerpt.analysis.reconstruction.verdict.grade
        remark = " ".join(filter(None, (*remarks, *excerpt.warnings)))
        figures = performance.figures
        return cls(name, excerpt.athlete, performance.title, grade, remark, figures, excerpt.made_by, excerpt.recorded)

    @property
    def failed(self) -> bool:
        return self.verdict == "failed"


@dataclass(frozen=True)
class Batch:
    takes: dict[str, DayTake]
    """By the name of its results' folder, which is empty where one take was given and needs no such folder."""
    strays: tuple[Stray, ...] = ()


def run_folder(take: str, title: str) -> str:
    """Such as "side-run-2"."""
    return "-".join([take] * bool(take) + title.lower().replace(",", "").split())


def find_batch(folders: Sequence[Path], reporter: Reporter = SILENT) -> Batch:
    """A folder that holds no take stays in, so that its failure is reported."""
    day = open_day(folders, reporter)
    # An earlier export's keypoints are a take too, but not one that was filmed.
    filmed = [take for take in day.takes if take.folder in folders or not _is_exported(take.folder)]
    filmed = filmed if day.strays else filmed or [DayTake(folder) for folder in folders]
    if len(folders) == len(filmed) == 1 and (filmed[0].folder == folders[0] or folders[0].is_file()):
        return Batch({"": filmed[0]}, day.strays)
    places = [(take.folder.resolve() / take.name if take.files else take.folder.resolve(), take) for take in filmed]
    return Batch(_by_name(places), day.strays)


def _is_exported(folder: Path) -> bool:
    return (folder.parent / manifest.NAME).exists()


def _by_name(places: Sequence[tuple[Path, DayTake]]) -> dict[str, DayTake]:
    """Each with as many of its parent folders' names as tell it from the others."""
    names = {place: place.name for place, _ in places}
    for depth in range(2, max((len(place.parts) for place in names), default=0)):
        shared = Counter(name.casefold() for name in names.values())
        names |= {p: "-".join(p.parts[1:][-depth:]) for p, name in names.items() if shared[name.casefold()] > 1}
    batch: dict[str, DayTake] = {}
    for number, (place, take) in enumerate(places, 1):
        name = names[place]
        batch[f"{name}-{number}" if name.casefold() in map(str.casefold, batch) else name] = take
    return batch


def write_across(outcomes: Sequence[RunSummary], folder: Path, spreadsheet: bool) -> list[Path]:
    """takes.csv, and takes.xlsx where it is asked for or an earlier one would go out of date."""
    rows, paths = _rows(outcomes), [folder / "takes.csv", folder / "takes.xlsx"]
    with atomic_write(paths[0]) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([_as_text(cell) for cell in row] for row in rows)
    if not spreadsheet and not paths[1].exists():
        return paths[:1]
    from kinefuse.core.export.workbook import plain_workbook

    with atomic_write(paths[1]) as draft:
        draft.write_bytes(plain_workbook("Takes", rows))
    return paths


def _rows(outcomes: Sequence[RunSummary]) -> list[list[Cell]]:
    quantities = {figure.quantity.heading: figure.quantity for outcome in outcomes for figure in outcome.figures}
    header: list[Cell] = ["Take", "Athlete", "Movement", "Verdict"]
    for heading, quantity in quantities.items():
        header += [heading, f"{quantity.label} ±"] if quantity.unit else [heading]
    rows = [[*header, "Remarks", "Analysed with", "Date"]]
    for outcome in outcomes:
        own = {figure.quantity.heading: figure.estimate for figure in outcome.figures}
        row: list[Cell] = [printable(outcome.name), outcome.athlete, outcome.movement, outcome.verdict]
        for heading, quantity in quantities.items():
            numbers = (own[heading].value, own[heading].uncertainty) if heading in own else (None, None)
            row += [number and round(number, quantity.decimals + 1) for number in numbers[: 1 + bool(quantity.unit)]]
        rows.append(
            [
                *row,
                printable(outcome.remark),
                outcome.made_by,
                outcome.recorded.isoformat() if outcome.recorded else None,
            ]
        )
    return rows


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet would run a name that looks like a formula; an apostrophe keeps it text."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
