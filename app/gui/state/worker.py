"""The analysis process. Loading torch holds Python's lock for a second at a time, which a thread could not hide."""

import multiprocessing
import os
import signal
import threading
import traceback
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from time import monotonic
from typing import TYPE_CHECKING

from kinefuse.app.gui.state.address import Address
from kinefuse.core.analysis.result import Analysis, Detection
from kinefuse.core.analysis.staleness import still_current
from kinefuse.core.errors import CancelledError, KinefuseError
from kinefuse.core.storage import Saved, TakeStore, Work
from kinefuse.core.storage.archive import without_draws
from kinefuse.core.storage.update import analyze_and_save

if TYPE_CHECKING:
    from kinefuse.core.pose2d.detect import FirstPasses

REPORT_EVERY_S = 0.1
NICENESS = 5


@dataclass(frozen=True)
class Job:
    address: Address
    work: Work | None = None
    """None takes what is saved."""
    afresh: bool = False
    """Whether to ignore the saved result."""
    redo_older: bool = False
    """Whether to ignore what another version, or other weights, made of it."""


@dataclass(frozen=True)
class Progress:
    stage: str
    done: float


@dataclass(frozen=True)
class Outcome:
    analysis: Analysis | None = None
    """None after an error, or with no error when it was cancelled."""
    error: str = ""
    details: str = ""
    notices: tuple[str, ...] = ()
    new_runs: tuple[int, ...] = ()
    """The take's other runs that this job found."""


class _Link:
    """The pipe as a progress callback and a cancel token. Anything that arrives during a job cancels it."""

    def __init__(self, pipe: "Connection[object, object]") -> None:
        self._pipe, self._lock = pipe, threading.Lock()
        self._stage, self._sent_s = "", 0.0

    def is_set(self) -> bool:
        with self._lock:
            return self._pipe.poll()

    def report(self, stage: str, done: float) -> None:
        with self._lock:
            if stage != self._stage or monotonic() - self._sent_s > REPORT_EVERY_S:
                self._stage, self._sent_s = stage, monotonic()
                self._pipe.send(Progress(stage, done))


def serve(pipe: "Connection[object, object]") -> None:
    """Run each Job that arrives, answering with Progress and then one Outcome."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The window decides when this ends.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    from kinefuse.core.pose2d.detect import FirstPasses

    last: dict[Address, Analysis] = {}  # For when the disk is too full to hold it.
    shared = FirstPasses()
    while True:
        if isinstance(job := pipe.recv(), Job):
            shared, before = FirstPasses() if job.afresh else shared, _runs(job.address)
            outcome = _run(job, last.get(job.address), shared, _Link(pipe))
            last = {job.address: outcome.analysis} if outcome.analysis else last
            pipe.send(replace(outcome, new_runs=tuple(run for run in _runs(job.address) if run not in before)))


def _runs(address: Address) -> list[int]:
    try:
        return TakeStore(address.folder, address.files).runs()
    except (KinefuseError, OSError):  # The job says what is wrong.
        return [address.run]


def _run(job: Job, last: Analysis | None, shared: "FirstPasses", link: _Link) -> Outcome:
    try:
        store = TakeStore(job.address.folder, job.address.files, job.address.run)
        saved = store.load()
        previous: Detection | None = saved.result or (last if last and last.take == store.take else None)
        previous = still_current(previous) if job.redo_older else previous
        start = Saved(job.work or saved.work, None if job.afresh else previous)
        update = analyze_and_save(store, start, progress=link.report, cancel=link, shared=shared)
    except CancelledError:
        return Outcome()
    except KinefuseError as error:
        return Outcome(error=str(error))
    except Exception as error:  # noqa: BLE001 - whatever it is, the user gets a sentence and the log a traceback.
        message = f"The analysis failed inside Kinefuse ({type(error).__name__}: {error}). The log has the details."
        return Outcome(error=message, details=traceback.format_exc())
    return Outcome(without_draws(update.analysis), notices=update.notices)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
