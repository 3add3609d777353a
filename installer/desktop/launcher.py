"""What the frozen program starts with."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # On Windows, a program without a console has neither.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115 - open until the end.
    multiprocessing.freeze_support()  # The analysis and the typesetting run as this same program, started again.

    from kinefuse.app.cli import main

    sys.exit(main())
