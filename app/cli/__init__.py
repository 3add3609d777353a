"""The `kinefuse` command. docs/command-line.md describes it."""

import io
import os
import sys
from collections.abc import Sequence

from kinefuse.core.errors import CancelledError, KinefuseError

INTERRUPTED, PIPE_CLOSED = 130, 141
"""As a shell reports SIGINT and SIGPIPE."""


def main(arguments: Sequence[str] | None = None) -> int:
    """0 for a result; otherwise one plain message on standard error."""
    from kinefuse.app.cli.parser import parse

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name in any script must not stop a narrow console.
    debug = False
    try:
        args = parse(sys.argv[1:] if arguments is None else list(arguments))
        debug = getattr(args, "debug", False)
        status = int(args.run(args))
        if sys.stdout:
            sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants. Python would flush once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except (KeyboardInterrupt, CancelledError):
        print("kinefuse: stopped.", file=sys.stderr)
        return INTERRUPTED
    except Exception as error:
        if debug:
            raise
        print(f"kinefuse: {sentence(error)}", file=sys.stderr)
        return 1


def sentence(error: Exception) -> str:
    if isinstance(error, KinefuseError):
        return str(error)
    return f"Something went wrong inside Kinefuse ({type(error).__name__}: {error}). --debug shows where."
