"""Progress reports and cooperative cancelling."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias

from kinefuse.core.errors import CancelledError

ProgressCallback: TypeAlias = Callable[[str, float], None]
"""Called with the stage's name and the finished share of the whole job, 0 to 1, perhaps from another thread."""


class CancelToken(Protocol):
    """Anything like `threading.Event`."""

    def is_set(self) -> bool: ...


@dataclass(frozen=True)
class Reporter:
    """What a stage calls as it works; each call is also the chance to cancel."""

    progress: ProgressCallback | None = None
    cancel: CancelToken | None = None
    start: float = 0.0
    stop: float = 1.0

    def __call__(self, stage: str, done: float) -> None:
        self.check()
        if self.progress is not None:
            self.progress(stage, self._overall(done))

    def check(self) -> None:
        if self.cancel is not None and self.cancel.is_set():
            raise CancelledError

    def part(self, start: float, stop: float) -> "Reporter":
        """A reporter whose 0 to 1 covers start to stop of this one."""
        return replace(self, start=self._overall(start), stop=self._overall(stop))

    def _overall(self, done: float) -> float:
        return self.start + (self.stop - self.start) * min(max(done, 0.0), 1.0)


SILENT = Reporter()
