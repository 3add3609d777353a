"""The call to Typst. It imports nothing else of ours, so that a child process that makes it starts quickly."""

from functools import cache
from pathlib import Path
from typing import Any

import typst


def compile_typst(main: Path, options: dict[str, Any]) -> Any:
    return typst.compile(main, font_paths=_fonts(), **options)


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()
