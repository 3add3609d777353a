"""`kinefuse analyze`: one take or many, to files. The stages are imported late, so that the window starts quickly."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kinefuse.app.cli import sentence
from kinefuse.app.cli.options import add_options, with_options
from kinefuse.app.cli.progress import progress_bar
from kinefuse.core.common.files import writing
from kinefuse.core.common.limits import check_in_effect
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import CancelledError, KinefuseError
from kinefuse.core.export.formats import Request
from kinefuse.core.settings import Settings

if TYPE_CHECKING:
    from kinefuse.core.export.excerpt import Excerpt
    from kinefuse.core.storage import Update

ANALYSIS_SHARE, SHARE_WITH_MOVIE = 0.92, 0.6
"""Of the progress bar; the export has the rest. By eye."""

Adjust = Callable[[Settings, Collection[str]], Settings]
"""From a take's saved settings and the names of its views to the settings to use."""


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
    takes = find_batch(args.folders)
    if takes:
        return _run_batch(takes, args, request)
    analyze_take(args.folders[0], args.out, partial(with_options, args), request)
    return 0


def analyze_take(folder: Path, out: Path, adjust: Adjust, request: Request, title: str = "") -> "Excerpt":
    title, share = title or folder.resolve().name, SHARE_WITH_MOVIE if "mp4" in request.formats else ANALYSIS_SHARE
    with progress_bar(title) as reporter:
        update = _update(folder, adjust, reporter.part(0, share))
        from kinefuse.core.export.plan import carry_out, plan_export  # By now SciPy has loaded beside the videos.

        plan = plan_export(update.analysis, out, request)
        if not plan.finished:
            carry_out(plan, reporter.part(share, 1))
    verdict, performance = update.analysis.reconstruction.verdict, plan.excerpt.performance
    state = "Skipped: already finished in" if plan.finished else "Results are in"
    print(f"{title}: {performance.title.lower()}, {verdict.grade} quality. {state} {out}")
    for figure in performance.figures:
        quantity, estimate = figure.quantity, figure.estimate
        text = f"{quantity.number(estimate.value)} {quantity.band(estimate.uncertainty)}".strip()
        print(f"  {quantity.label}: {quantity.with_unit(text)}")
    for remark in dict.fromkeys((*plan.excerpt.warnings, *verdict.advice, *update.notices, *plan.notices)):
        print(f"  Note: {remark}")
    sys.stdout.flush()
    return plan.excerpt


def _request(args: argparse.Namespace) -> Request:
    if args.range and args.range[0] >= args.range[1]:
        raise KinefuseError("--range must stop after it starts.")
    for option, needed in (("moment", "png"), ("speed", "mp4")):
        if getattr(args, option) is not None and needed not in args.formats:
            raise KinefuseError(f"--{option} needs {needed} among the --formats.")
    if args.method is not None:  # Otherwise each take's saved method decides.
        check_in_effect(Settings(method=args.method, cameras=args.cameras or "auto", calibration=args.calibration))
    return Request(args.formats, args.range and tuple(args.range), args.moment, args.speed or 1.0)


def _update(folder: Path, adjust: Adjust, reporter: Reporter) -> "Update":
    """What the coach set in the window counts. An earlier command's options do not, though its result is reused."""
    from kinefuse.core.analysis.staleness import still_current
    from kinefuse.core.storage import Saved, TakeStore
    from kinefuse.core.storage.update import analyze_and_save

    store = TakeStore(folder)
    saved = store.load()
    work = replace(
        saved.work, settings=adjust(saved.work.settings if store.has_work else Settings(), store.take.sources)
    )
    notices = saved.notices
    if saved.result is not None and not saved.result.provenance.is_current:
        notices += (f"It was analysed again, since its saved result was from {saved.result.provenance.text}.",)
    return analyze_and_save(store, Saved(work, still_current(saved.result), notices), progress=reporter)


def _run_batch(takes: dict[str, Path], args: argparse.Namespace, request: Request) -> int:
    from kinefuse.core.export.batch import TakeSummary, write_across

    outcomes, failed = [], 0
    for number, (name, folder) in enumerate(takes.items(), 1):
        title = f"[{number}/{len(takes)}] {name}"
        try:
            excerpt = analyze_take(folder, args.out / name, partial(with_options, args), request, title)
            outcomes.append(TakeSummary.of(name, excerpt))
        except Exception as error:
            if args.debug or isinstance(error, CancelledError):
                raise
            print(f"kinefuse: {name}: {sentence(error)}", file=sys.stderr)
            outcomes.append(TakeSummary(name, remark=sentence(error)))
            failed += 1
    table = write_across(outcomes, args.out, spreadsheet="xlsx" in request.formats)[-1]
    print(f"{len(takes) - failed} of {len(takes)} takes are finished. The table across them is {table}")
    return int(failed > 0)
