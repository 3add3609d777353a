"""`kinefuse demo`: the sample take."""

import argparse
from pathlib import Path
from typing import Any

from kinefuse.app.cli import analyze
from kinefuse.app.cli.progress import progress_bar
from kinefuse.app.cli.window import has_display, open_window

DEFAULT_OUT = Path("kinefuse-demo")


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("demo", help="analyse the sample take, and show it where there is a display")
    parser.add_argument("--out", type=Path, metavar="DIR", help=f"write the results here (no display: {DEFAULT_OUT})")
    parser.add_argument("--debug", action="store_true", help="show the traceback of a failure")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from kinefuse.core.inference.sample import sample_take

    with progress_bar("Sample") as reporter:
        folder = sample_take(reporter)
    if args.out is not None or not has_display():
        analyze.run_plainly(folder, args.out or DEFAULT_OUT)
    return open_window(folder) if has_display() else 0
