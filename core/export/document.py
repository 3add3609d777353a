"""Typesetting with Typst, which shapes any script and keeps plots as vectors. The templates are in resources/report."""

import json
import unicodedata
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from importlib.resources import files
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kinefuse.core.export.excerpt import printable
from kinefuse.core.export.typesetter import compile_typst
from kinefuse.core.presentation.palette import ON_LIGHT, OTHER_TAKE

_TEMPLATES = files("kinefuse.resources") / "report"
_APART = ContextVar[ProcessPoolExecutor | None]("apart", default=None)


@dataclass(frozen=True)
class TypstDocument:
    template: str
    data: dict[str, Any]
    pictures: dict[str, bytes] = field(default_factory=dict)

    def pdf(self) -> bytes:
        pdf: bytes = self._compile(format="pdf", pdf_tags=False)
        return pdf

    def pages(self, pixels_per_inch: float) -> list[bytes]:
        """Each page as a PNG."""
        pages = self._compile(format="png", ppi=pixels_per_inch)
        return pages if isinstance(pages, list) else [pages]

    def _compile(self, **options: Any) -> Any:
        templates = {name: (_TEMPLATES / name).read_bytes() for name in (self.template, "parts.typ")}
        colours = {"colours": asdict(ON_LIGHT), "other_colour": OTHER_TAKE}
        data = printable(json.dumps(self.data | colours, ensure_ascii=False)).encode()
        with TemporaryDirectory(prefix="kinefuse-") as folder:  # Typst takes pictures from files only.
            for name, content in (templates | self.pictures | {"data.json": data}).items():
                Path(folder, name).write_bytes(content)
            main, process = Path(folder, self.template), _APART.get()
            return process.submit(compile_typst, main, options).result() if process else compile_typst(main, options)


@contextmanager
def typesetting_apart() -> Iterator[None]:
    """Typeset in a child process. Typst holds Python's lock while it looks for fonts, which would freeze a window."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:  # It starts with the first document.
        token = _APART.set(process)
        try:
            yield
        finally:
            _APART.reset(token)


def typed(text: str) -> dict[str, Any]:
    """A user's words, with the direction that their first letter runs in."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return {"text": text, "rtl": next(strong, "L") != "L"}
