"""The commands. Each module's `add_parser` sets `run`, which takes the parsed arguments and returns the status."""

import argparse
from pathlib import Path
from typing import NoReturn

from kinefuse.app.cli import analyze, athletes, demo, doctor, evaluate, train
from kinefuse.app.cli.window import open_window
from kinefuse.core.common.version import VERSION

COMMANDS = (analyze, athletes, demo, doctor, train, evaluate)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"kinefuse: {message.rstrip('.')}. See {self.prog} --help.\n")


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(
        prog="kinefuse",
        usage="kinefuse [FOLDER]\n       kinefuse COMMAND ...",
        description="3D motion analysis from uncalibrated cameras. Without a command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"kinefuse {VERSION}")
    parser.set_defaults(run=lambda args: open_window(args.folder), folder=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="kinefuse")
    for command in COMMANDS:
        command.add_parser(commands)
    if len(arguments) == 1 and arguments[0] not in commands.choices and not arguments[0].startswith("-"):
        return parser.parse_args([], argparse.Namespace(folder=Path(arguments[0])))
    return parser.parse_args(arguments)
