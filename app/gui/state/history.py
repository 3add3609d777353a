"""Undo and redo, over whole states of the coach's work."""

from collections.abc import Callable

from kinefuse.core.storage import Work


class History:
    def __init__(self, work: Work) -> None:
        self.work = work
        self._past: list[tuple[str, Work]] = []
        self._future: list[tuple[str, Work]] = []
        self._open: str | None = None

    @property
    def undo_name(self) -> str | None:
        return self._past[-1][0] if self._past else None

    @property
    def redo_name(self) -> str | None:
        return self._future[-1][0] if self._future else None

    def push(self, name: str, work: Work, *, typing: bool = False) -> None:
        """With `typing`, changes of the same name that follow each other are undone together."""
        if not typing or self._open != name:
            self._past.append((name, self.work))
        self.work, self._future, self._open = work, [], name if typing else None

    def amend(self, change: Callable[[Work], Work]) -> None:
        """Every state alike, with something that is no step of the coach's and cannot be undone."""
        self.work = change(self.work)
        self._past, self._future = (
            [(name, change(work)) for name, work in each] for each in (self._past, self._future)
        )

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[tuple[str, Work]], other: list[tuple[str, Work]]) -> None:
        if source:
            name, work = source.pop()
            other.append((name, self.work))
            self.work, self._open = work, None
