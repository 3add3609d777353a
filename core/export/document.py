"""Typesetting with Typst, which shapes any script and keeps plots as vectors. The templates are in resources/report."""

import json
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from kinefuse.core.export.excerpt import printable
from kinefuse.core.export.palette import COLOURS

_TEMPLATES = files("kinefuse.resources") / "report"


@dataclass(frozen=True)
class Document:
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
        data = printable(json.dumps(self.data | {"colours": COLOURS}, ensure_ascii=False)).encode()
        with TemporaryDirectory(prefix="kinefuse-") as folder:  # Typst takes pictures from files only.
            for name, content in (templates | self.pictures | {"data.json": data}).items():
                Path(folder, name).write_bytes(content)
            return typst.compile(Path(folder, self.template), font_paths=_fonts(), **options)


def typed(text: str) -> dict[str, Any]:
    """A user's words, with the direction that their first letter runs in."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return {"text": text, "rtl": next(strong, "L") != "L"}


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()
