"""How the window names a run."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Address:
    """A take, which is a folder or some of its files, and the number of one of its runs."""

    folder: Path
    files: tuple[Path, ...] | None = None
    run: int = 1

    @property
    def caption(self) -> str:
        names = f" ({', '.join(file.stem for file in self.files)})" if self.files else ""
        return f"{self.folder.parent.name} / {self.folder.name}{names}"

    @property
    def take(self) -> "Address":
        """The same for all runs of a take."""
        return Address(self.folder, self.files)
