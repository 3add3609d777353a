"""How the window names a take."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Address:
    """A folder, or some of its files."""

    folder: Path
    files: tuple[Path, ...] | None = None

    @property
    def caption(self) -> str:
        names = f" ({', '.join(file.stem for file in self.files)})" if self.files else ""
        return f"{self.folder.parent.name} / {self.folder.name}{names}"
