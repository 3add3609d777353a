"""`kinefuse athletes`: the roster, one athlete's progress as text or files, and rebuilding the index."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kinefuse.app.cli.progress import progress_bar
from kinefuse.core.common.parsing import format_height, format_mass
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.formats import SPEED_UNITS

if TYPE_CHECKING:
    from kinefuse.core.athletes import Athlete
    from kinefuse.core.export.season import Season


def add_parser(commands: Any) -> None:
    parser = commands.add_parser("athletes", help="list the athletes, or show and export one's progress")
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help="show this athlete's progress")
    add("--out", type=Path, metavar="DIR", help="write the progress there, as PDF and XLSX; without NAME, everyone's")
    add("--speed-unit", choices=list(SPEED_UNITS), default="m/s", help="default: m/s")
    add("--rebuild", nargs="*", type=Path, metavar="FOLDER", help="read all known takes again, and those in FOLDER")
    add("--debug", action="store_true", help="show the traceback of a failure")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from kinefuse.core import athletes
    from kinefuse.core.export.season import load_season

    with progress_bar("Athletes") as reporter:
        athletes.refresh(reporter) if args.rebuild is None else athletes.rebuild(args.rebuild, reporter)
    chosen = athletes.athletes()
    if args.name is None:
        text = "\n".join(map(_line, chosen)) or "No run has an athlete's name yet. Give one with analyze --athlete."
    elif athlete := athletes.find(args.name, chosen):
        chosen, text = [athlete], _progress(load_season(athlete.name, args.speed_unit))
    else:
        raise KinefuseError(f"There is no athlete called {args.name}. `kinefuse athletes` lists them.")
    paths = []
    if args.out is not None:  # Before any output, whose reader may go.
        seasons = [load_season(athlete.name, args.speed_unit) for athlete in chosen]
        paths = _export([season for season in seasons if season.trends or args.name], args.out)
    print("\n".join([text, *(f"Wrote {path}" for path in paths)]))
    return 0


def _line(athlete: "Athlete") -> str:
    from kinefuse.core.export import wording

    facts = (
        athlete.height_m and format_height(athlete.height_m, "metric"),
        athlete.mass_kg and format_mass(athlete.mass_kg, "metric"),
        wording.counted(athlete.runs, "run"),
        athlete.last_day and f"the latest on {wording.day(athlete.last_day)}",
    )
    return f"{athlete.name}: {', '.join(fact for fact in facts if isinstance(fact, str))}"


def _progress(season: "Season") -> str:
    from kinefuse.core.export import wording
    from kinefuse.core.export.season import amount, cautions, change_sentence

    lines = [f"{season.athlete}: {season.subtitle}"]
    for movement in season.movements:
        lines.append(movement)
        for trend in season.trends_of(movement):
            parts = [f"{amount(trend.quantity, day.mean)} on {wording.day(day.day)}." for day in trend.days[-1:]]
            parts = parts or [f"{amount(trend.quantity, trend.points[-1].reading)} in {trend.points[-1].run.caption}."]
            parts += [change_sentence(trend, step)] if (step := trend.since_last) else []
            parts += [f"Best: {amount(trend.quantity, best.reading)}."] if (best := trend.best) else []
            lines.append(f"  {trend.label}: {' '.join(parts + cautions(trend))}")
    if away := sum(run.away for run in season.runs):
        lost = wording.counted(away, "run")
        lines.append(f"Note: the takes of {lost} were not found. --rebuild FOLDER finds moved ones.")
    return "\n".join(lines)


def _export(seasons: list["Season"], folder: Path) -> list[Path]:
    from kinefuse.core.export.season_files import SUFFIXES, file_name, write_season

    written: dict[str, Path] = {}
    for number, season in enumerate(seasons, 1):
        for suffix in SUFFIXES:
            path = folder / file_name(season, suffix)
            if path.name.casefold() in written:  # Two names can differ in only what a file's name leaves out.
                path = path.with_stem(f"{path.stem}-{number}")
            write_season(season, path)
            written[path.name.casefold()] = path
    return list(written.values())
