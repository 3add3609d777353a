"""Working on several views at once, where one view's failure does not stop the others."""

import threading
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from typing import TypeVar

from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError

T = TypeVar("T")

_MOST_AT_ONCE = 4
"""Each view in progress holds a stretch of decoded video. With fewer, a fourth view would end alone and idle a core."""


def each_view(
    work: Callable[[str, Reporter], T], names: Collection[str], dropped: dict[str, str], reporter: Reporter
) -> dict[str, T]:
    """The results in the order of `names`. A view whose work fails is entered in `dropped` instead."""
    done, results = dict.fromkeys(names, 0.0), {}
    lock, stop = threading.Lock(), threading.Event()

    def report(name: str, stage: str, share: float) -> None:
        with lock:
            done[name] = share
            reporter(stage, sum(done.values()) / len(done))

    with ThreadPoolExecutor(_MOST_AT_ONCE) as pool:
        cancel = _Either(stop, reporter)
        jobs = {pool.submit(work, name, Reporter(partial(report, name), cancel)): name for name in names}
        try:
            for job in as_completed(jobs):
                try:
                    results[jobs[job]] = job.result()
                except KinefuseError as error:
                    dropped[jobs[job]] = str(error)
        finally:
            stop.set()
    return {name: results[name] for name in names if name in results}


class _Either:
    """Cancelled by the user, or because another view met an error that ends the analysis."""

    def __init__(self, stop: threading.Event, reporter: Reporter) -> None:
        self._tokens = [stop] if reporter.cancel is None else [stop, reporter.cancel]

    def is_set(self) -> bool:
        return any(token.is_set() for token in self._tokens)
