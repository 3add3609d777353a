"""Short jobs, such as reading and saving, done in order off the window's thread."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from kinefuse.core.errors import CancelledError, KinefuseError

T = TypeVar("T")
log = logging.getLogger(__name__)


def sentence(error: BaseException) -> str:
    """What to tell the user. An error that nobody foresaw also goes to the log, with its traceback."""
    if isinstance(error, KinefuseError):
        return str(error)
    log.error("Unexpected error", exc_info=error)
    return f"Something went wrong inside Kinefuse ({type(error).__name__}: {error}). The log has the details."


class Background(QObject):
    failed = Signal(str)
    _ended = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pending = 0
        self.closing = Event()
        """The cancel token for a job that may be long."""
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="kinefuse-background")
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        job: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """`done` or `failed` is called on the window's thread; without `failed`, the signal is sent."""
        if not self.closing.is_set():
            self.pending += 1
            self._pool.submit(job).add_done_callback(lambda future: self._ended.emit(future, done, failed))

    def wait(self) -> None:
        if not self.closing.is_set():
            self._pool.submit(lambda: None).result()

    def close(self) -> None:
        """Wait for the running job and drop the others. No callback is called afterwards."""
        self.closing.set()
        self._pool.shutdown(cancel_futures=True)

    def _deliver(
        self, future: Future[Any], done: Callable[[Any], object] | None, failed: Callable[[str], object] | None
    ) -> None:
        self.pending -= 1
        if self.closing.is_set() or isinstance(error := future.exception(), CancelledError):
            return
        if error is not None:
            (failed or self.failed.emit)(sentence(error))
        elif done is not None:
            done(future.result())
