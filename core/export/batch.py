"""Several takes at once: a folder name for each, and one table of their key figures."""

import csv
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kinefuse.core.common.files import atomic_write
from kinefuse.core.export import manifest
from kinefuse.core.export.excerpt import Excerpt, printable
from kinefuse.core.sports.result import Figure
from kinefuse.core.takes.take import find_takes

Cell = str | float | None
_FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class TakeSummary:
    """All that the table needs of a take, so that a long day's analyses need not be held."""

    name: str
    athlete: str = ""
    movement: str = ""
    verdict: str = "failed"
    remark: str = ""
    figures: tuple[Figure, ...] = ()
    made_by: str = ""

    @classmethod
    def of(cls, name: str, excerpt: Excerpt) -> "TakeSummary":
        performance, grade = excerpt.performance, excerpt.analysis.reconstruction.verdict.grade
        remark = " ".join(excerpt.warnings)
        return cls(name, excerpt.athlete, performance.title, grade, remark, performance.figures, excerpt.made_by)


def find_batch(folders: Sequence[Path]) -> dict[str, Path]:
    """Each take by the name of its results' folder. Empty where `folders` is one take, which needs no such folder.

    A folder that holds no take stays in, so that its failure is reported.
    """
    takes: dict[Path, Path] = {}
    for folder in folders:
        # An earlier export's keypoints are a take too, but not one that was filmed.
        found = [take for take in find_takes(folder) if take == folder or not (take.parent / manifest.NAME).exists()]
        takes |= {take.resolve(): take for take in found or [folder]}
    if len(folders) == 1 and list(takes.values()) == list(folders):
        return {}
    names = {place: place.name for place in takes}
    for depth in range(2, max(len(place.parts) for place in takes)):
        shared = Counter(name.casefold() for name in names.values())
        names |= {p: "-".join(p.parts[1:][-depth:]) for p, name in names.items() if shared[name.casefold()] > 1}
    batch: dict[str, Path] = {}
    for number, (place, name) in enumerate(names.items(), 1):
        batch[f"{name}-{number}" if name.casefold() in map(str.casefold, batch) else name] = takes[place]
    return batch


def write_across(outcomes: Sequence[TakeSummary], folder: Path, spreadsheet: bool) -> list[Path]:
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


def _rows(outcomes: Sequence[TakeSummary]) -> list[list[Cell]]:
    quantities = {figure.quantity.heading: figure.quantity for outcome in outcomes for figure in outcome.figures}
    header: list[Cell] = ["Take", "Athlete", "Movement", "Verdict"]
    for heading, quantity in quantities.items():
        header += [heading, f"{quantity.label} ±"] if quantity.unit else [heading]
    rows = [[*header, "Remarks", "Analysed with"]]
    for outcome in outcomes:
        own = {figure.quantity.heading: figure.estimate for figure in outcome.figures}
        row: list[Cell] = [printable(outcome.name), outcome.athlete, outcome.movement, outcome.verdict]
        for heading, quantity in quantities.items():
            numbers = (own[heading].value, own[heading].uncertainty) if heading in own else (None, None)
            row += [number and round(number, quantity.decimals + 1) for number in numbers[: 1 + bool(quantity.unit)]]
        rows.append([*row, printable(outcome.remark), outcome.made_by])
    return rows


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet would run a name that looks like a formula; an apostrophe keeps it text."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
