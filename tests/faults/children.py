"""What the fault tests run in a process of its own, because it is killed, capped or watched."""

import contextlib
import io
import os
import random
import shutil
import signal
import sys
from dataclasses import replace
from pathlib import Path

from kinefuse.app.cli import main
from kinefuse.core.storage import TakeStore

FILE_CALLS = {"open", "write", "close", "flush", "fsync", "replace", "unlink", "mkdir", "flock"}


def command(*words):
    """The exit status and standard error of `kinefuse WORDS`."""
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()) as said:
        return main([str(word) for word in words]), said.getvalue()


def edit_and_export(take):
    """Every kind of write: the coach's work, the result and an export. None of it starts a thread."""
    store = TakeStore(take)
    work = store.load().work
    store.save_work(replace(work, corrections=replace(work.corrections, notes="kept, and more")), work)
    assert command("analyze", take, "--out", take.parent / "out", "--formats", "csv", "--sport", "general")[0] == 0


def edit_runs(take):
    """Every kind of write to a take of several runs."""
    store = TakeStore(take, run=2)
    saved = store.load()
    store.save_work(
        replace(saved.work, corrections=replace(saved.work.corrections, notes="second, and more")), saved.work
    )
    store.save_result(saved.result)
    store.of_run(store.add_run(saved.work)).set_removed(True)
    store.save_found([saved.work.settings.stretches_s])


def killed(day, count, job="edit_and_export"):
    """Leave `count` copies of `day`, each killed after a random one of the calls that touch a file."""
    calls, last = 0, None

    def watch(_frame, event, function):
        nonlocal calls
        if event == "c_return" and function.__name__ in FILE_CALLS:
            calls += 1
            if calls == last:
                os.kill(os.getpid(), signal.SIGKILL)

    def watched(copy):
        sys.setprofile(watch)
        globals()[job](copy / "run")
        sys.setprofile(None)

    globals()[job](shutil.copytree(day, Path(f"{day}-whole")) / "run")  # Also loads what is imported late.
    watched(shutil.copytree(day, Path(f"{day}-counted")))
    total, calls, rng, count = calls, 0, random.Random(0), int(count)
    for number in range(count):
        copy, last = shutil.copytree(day, Path(f"{day}-{number}")), 1 + int(total * (number + rng.random()) / count)
        if not (child := os.fork()):
            watched(copy)
            os._exit(0)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), copy, flush=True)


def without_room(take, out, *sizes):
    """The system refuses every write past a size, in native libraries too, as a disk that fills up does."""
    import resource

    for size in sizes:
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(size), resource.RLIM_INFINITY))
        status, said = command("analyze", take, "--out", out, "--sport", "general")
        print(status, said.strip().replace("\n", " | "))


def capped(*takes):
    """Each take gets one line, within 2 GB and a minute of the processor's time for all."""
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (2 * 2**30,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    for take in takes:
        status, said = command("analyze", take, "--out", Path(take, "out"), "--formats", "csv")
        print(status, said.strip().replace("\n", " | "))


def offline(take, out):
    """Refuse and print whatever could reach a network: a socket or a name look-up."""

    def refuse(event, arguments):
        if event.startswith("socket.") and event != "socket.gethostname":
            print(event, arguments, file=sys.__stdout__)
            raise OSError("no network")

    sys.addaudithook(refuse)
    print(*command("analyze", take, "--out", out), *command("doctor"))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
