"""`kinefuse analyze`: one take or many, to files. The stages are imported late, so that the window starts quickly."""

import argparse
import shlex
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kinefuse.app.cli import sentence
from kinefuse.app.cli.options import add_options
from kinefuse.app.cli.progress import progress_bar
from kinefuse.core.common.files import writing
from kinefuse.core.common.limits import check_in_effect
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import CancelledError, KinefuseError
from kinefuse.core.export.formats import VIDEO_FORMATS, Request
from kinefuse.core.settings import Pick, Settings

if TYPE_CHECKING:
    from kinefuse.core.export.batch import Batch, RunSummary
    from kinefuse.core.export.plan import ExportPlan
    from kinefuse.core.storage import Update
    from kinefuse.core.takes.day import DayTake

ANALYSIS_SHARE, SHARE_WITH_MOVIE = 0.92, 0.6
"""Of the progress bar; the export has the rest. By eye."""


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("analyze", aliases=["analyse"], help="analyse takes and write their results")
    add_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from kinefuse.core.export.batch import find_batch

    request = _request(args)
    with writing(args.out):  # Now, rather than after minutes of analysis.
        tempfile.TemporaryFile(
            dir=next(path for path in (args.out, *args.out.absolute().parents) if path.exists())
        ).close()
    if args.compare is not None:
        from kinefuse.core.storage.update import as_analysed

        with progress_bar(args.compare.name) as reporter:
            request = replace(request, other=as_analysed(args.compare, reporter).analysis)
    with progress_bar("Sorting") as reporter:
        batch = find_batch(args.folders, reporter)
    try:
        return _run_batch(batch, args, request)
    finally:
        from kinefuse.core.athletes import catch_up

        catch_up()


def run_plainly(folder: Path, out: Path) -> int:
    """With no other option."""
    parser = argparse.ArgumentParser()
    add_parser(parser.add_subparsers())
    return run(parser.parse_args(["analyze", f"--out={out}", str(folder.absolute())]))


def write_results(update: "Update", out: Path, request: Request, reporter: Reporter) -> "ExportPlan":
    from kinefuse.core.export.plan import carry_out, plan_export  # By now SciPy has loaded beside the videos.

    plan = plan_export(update.analysis, out, request)
    if not plan.finished:
        carry_out(plan, reporter)
    return plan


def print_results(title: str, plan: "ExportPlan", out: Path, remarks: Iterable[str]) -> None:
    from kinefuse.core.export.wording import banded, once

    verdict, performance = plan.excerpt.analysis.reconstruction.verdict, plan.excerpt.shown
    state = "Skipped: already finished in" if plan.finished else "Results are in"
    print(f"{title}: {performance.title.lower()}, {verdict.grade} quality. {state} {out}")
    for figure in performance.figures:
        print(f"  {figure.quantity.label}: {figure.quantity.with_unit(banded(figure.quantity, figure.estimate))}")
    for remark in once(filter(None, (*plan.excerpt.warnings, *verdict.advice, *remarks, *plan.notices))):
        print(f"  Note: {remark}")
    sys.stdout.flush()


def _request(args: argparse.Namespace) -> Request:
    if args.range and args.range[0] >= args.range[1]:
        raise KinefuseError("--range must stop after it starts.")
    for option, needed in (("moment", ("png",)), ("speed", VIDEO_FORMATS)):
        if getattr(args, option) is not None and set(needed).isdisjoint(args.formats):
            raise KinefuseError(f"--{option} needs {' or '.join(needed)} among the --formats.")
    if args.method is not None:  # Otherwise each take's saved method decides.
        check_in_effect(Settings(method=args.method, cameras=args.cameras or "auto", calibration=args.calibration))
    range_s, speed = args.range and tuple(args.range), args.speed or 1.0
    return Request(args.formats, range_s, args.moment, speed, speed_unit=args.speed_unit, named=args.name_files)


def _run_batch(batch: "Batch", args: argparse.Namespace, request: Request) -> int:
    from kinefuse.core.export.batch import RunSummary, write_across

    outcomes: list[RunSummary] = []
    for number, (name, take) in enumerate(batch.takes.items(), 1):
        title = f"[{number}/{len(batch.takes)}] {name}" if name else take.name
        with _survived(name or title, outcomes, reraise=args.debug or not name):
            _analyze_take(take, name, title, args, request, outcomes)
    if len(outcomes) == 1 and "" in batch.takes and not batch.strays:
        return 0
    for stray in batch.strays:
        print(f"Not used: {stray.reason}")
    unused = [RunSummary(stray.path.name, verdict="not used", remark=stray.reason) for stray in batch.strays]
    table = write_across([*outcomes, *unused], args.out, spreadsheet="xlsx" in request.formats)[-1]
    failed = sum(outcome.failed for outcome in outcomes)
    print(f"{len(outcomes) - failed} of {len(outcomes)} runs are finished. The table across them is {table}")
    return int(failed > 0 or not outcomes)


def _analyze_take(
    take: "DayTake", name: str, title: str, args: argparse.Namespace, request: Request, outcomes: list["RunSummary"]
) -> None:
    """Each chosen run, into a folder of its own unless it is the command's only one. `name` is then empty."""
    from kinefuse.app.cli.run_choice import RunChoice
    from kinefuse.core.export.batch import RunSummary, run_folder
    from kinefuse.core.storage import TakeStore

    choice = RunChoice(TakeStore(take.folder, take.files), args)
    share = ANALYSIS_SHARE if set(VIDEO_FORMATS).isdisjoint(request.formats) else SHARE_WITH_MOVIE
    with progress_bar(title) as reporter:
        runs = choice.choose(reporter)
    for place, chosen in enumerate(runs):  # It grows as others are found to run.
        label = choice.title(chosen)
        with _survived(run_folder(name, label), outcomes, reraise=args.debug or len(runs) == 1):
            with progress_bar(f"{title} {label}".strip()) as reporter:
                update = choice.update(chosen, reporter.part(0, share))
                others = choice.others(chosen, update.analysis)
                if args.everyone:
                    runs[place + 1 : place + 1], others = choice.add(chosen, others), []
                label = choice.title(chosen)
                folder = run_folder(name, label if len(runs) > 1 else "")
                update = replace(update, analysis=replace(update.analysis, run_title=label))
                plan = write_results(update, args.out / folder, request, reporter.part(share, 1))
            remarks = take.doubt, take.note
            heading = ", ".join(filter(None, (title, label.lower(), update.analysis.settings.athlete * bool(label))))
            print_results(heading, plan, args.out / folder, (*remarks, *update.notices, _offer(others)))
            outcomes.append(RunSummary.of(folder or take.name, plan.excerpt, remarks))


@contextmanager
def _survived(name: str, outcomes: list["RunSummary"], reraise: bool) -> Iterator[None]:
    """One failure does not stop the rest."""
    from kinefuse.core.export.batch import RunSummary

    try:
        yield
    except Exception as error:
        if reraise or isinstance(error, CancelledError | BrokenPipeError):
            raise
        print(f"kinefuse: {name}: {sentence(error)}", file=sys.stderr)
        outcomes.append(RunSummary(name, remark=sentence(error)))


def _offer(runners: list[dict[str, Pick]]) -> str:
    picks = [
        " ".join(
            f"--pick {shlex.quote(f'{view}={at.file_time_s:.2f},{at.x_px:.0f},{at.y_px:.0f}')}"
            for view, at in each.items()
        )
        for each in runners
    ]
    who = "Someone else runs" if len(runners) == 1 else f"{len(runners)} others run"
    return f"{who} here too. Give --everyone, or for one of them: {', or '.join(picks)}" if runners else ""
