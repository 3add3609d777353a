"""The queue of analyses, and the thread that supervises the process in which they run."""

import contextlib
import logging
import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic

from PySide6.QtCore import QObject, Qt, Signal

from kinefuse.app.gui.state.address import Address
from kinefuse.app.gui.state.worker import Job, Outcome, Progress, serve

log = logging.getLogger(__name__)

POLL_S = 0.02
PATIENCE_S = 8.0
"""How long a cancelled job may take to notice before its process is ended. Loading torch does not look up."""
PACE_AFTER_S, PACE_AFTER_SHARE = 2.0, 0.02
"""How far a job must have come before its pace says anything; by eye."""
STOPPED = "The analysis stopped unexpectedly, perhaps for lack of memory. Nothing that was saved is lost."


class Analyser(QObject):
    """Runs one job at a time. Each run has at most one job waiting."""

    changed = Signal()
    """The queue, or the running job's progress."""
    ended = Signal(object, object)
    """A Job and its Outcome, unless it was cancelled."""
    _progressed = Signal(object)
    _returned = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.progress = Progress("", 0.0)
        self._waiting: list[Job] = []
        self._running: Job | None = None
        self._first_report: tuple[float, float] | None = None
        self._cancel, self._closing = threading.Event(), threading.Event()
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="kinefuse-analyser")
        self._child: tuple[BaseProcess, Connection[object, object]] | None = None
        self._progressed.connect(self._note_progress, Qt.ConnectionType.QueuedConnection)
        self._returned.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def is_running(self, address: Address) -> bool:
        return self._running is not None and self._running.address == address and not self._cancel.is_set()

    def has(self, address: Address) -> bool:
        return self.is_running(address) or any(job.address == address for job in self._waiting)

    def seconds_left(self) -> float | None:
        """From the pace since the job began to advance; None until that says something."""
        if self._first_report is None:
            return None
        elapsed_s, advance = monotonic() - self._first_report[0], self.progress.done - self._first_report[1]
        return (
            elapsed_s * (1 - self.progress.done) / advance
            if elapsed_s > PACE_AFTER_S and advance > PACE_AFTER_SHARE
            else None
        )

    def submit(self, job: Job, *, first: bool = False) -> None:
        """With `first`, a job for another run that is running steps back and is taken up again afterwards."""
        self.cancel(job.address)
        if first and self._running is not None and not self._cancel.is_set():
            self._waiting.insert(0, self._running)
            self._cancel.set()
        self._waiting.insert(0 if first else len(self._waiting), job)
        self._start_next()

    def cancel(self, address: Address) -> None:
        self._waiting = [job for job in self._waiting if job.address != address]
        if self.is_running(address):
            self._cancel.set()
        self.changed.emit()

    def close(self) -> None:
        self._waiting.clear()
        self._closing.set()
        self._pool.shutdown()
        self._end_child()

    def _start_next(self) -> None:
        if self._running is None and self._waiting and not self._closing.is_set():
            self._running, self._first_report = self._waiting.pop(0), None
            self.progress = Progress("Starting", 0.0)
            self._cancel.clear()
            self._pool.submit(self._supervise, self._running)
        self.changed.emit()

    def _note_progress(self, progress: Progress) -> None:
        self.progress = progress
        if self._first_report is None and progress.done > 0:
            self._first_report = monotonic(), progress.done
        self.changed.emit()

    def _finish(self, outcome: Outcome) -> None:
        job, self._running = self._running, None
        if outcome.details:
            log.error("%s", outcome.details)
        if job is not None and not self._cancel.is_set() and not self._closing.is_set():
            self._waiting[:0] = [Job(replace(job.address, run=run)) for run in outcome.new_runs]
            self.ended.emit(job, outcome)
        self._start_next()

    # The rest runs on the supervising thread.

    def _supervise(self, job: Job) -> None:
        try:
            pipe = self._pipe()
            pipe.send(job)
            outcome = self._listen(pipe)
        except (EOFError, OSError) as error:
            outcome = Outcome(error=STOPPED, details=f"{error!r}; exit code {self._end_child()}")
        self._returned.emit(outcome)

    def _listen(self, pipe: "Connection[object, object]") -> Outcome:
        deadline_s = None
        while not self._closing.is_set() and (deadline_s is None or monotonic() < deadline_s):
            if self._cancel.is_set() and deadline_s is None:
                deadline_s = monotonic() + PATIENCE_S
                pipe.send(None)
            if pipe.poll(POLL_S):
                message = pipe.recv()
                if isinstance(message, Outcome):
                    return message
                self._progressed.emit(message)
        self._end_child()
        return Outcome()

    def _pipe(self) -> "Connection[object, object]":
        if self._child is None or not self._child[0].is_alive():
            self._end_child()
            context = multiprocessing.get_context("spawn")  # Forking a process that has threads is unsafe.
            ours, theirs = context.Pipe()
            process = context.Process(target=serve, args=(theirs,), name="kinefuse-analysis", daemon=True)
            with contextlib.closing(theirs):
                process.start()
            self._child = process, ours
        return self._child[1]

    def _end_child(self) -> int | None:
        """Safe at any moment, because every file is replaced in one step."""
        if self._child is None:
            return None
        (process, pipe), self._child = self._child, None
        process.kill()
        process.join()
        pipe.close()
        return process.exitcode
