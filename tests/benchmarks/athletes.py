"""How fast an athlete's page opens from an index of 5,000 runs, and how fast the index is made.

    xvfb-run -a -s "-screen 0 1366x768x24" .venv/bin/python -m tests.benchmarks.athletes [--athletes 25 1]

One simulated start is read from its saved take. Its figures, varied, fill the index: one take for each run, each with
saved files of its own to be looked at. Times run from asking for the page until it is painted, with its plot.
"""

import argparse
import os
import tempfile
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from statistics import median

import numpy as np
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.library.athletes import AthletePages
from kinefuse.app.gui.start import make_application
from kinefuse.app.gui.state.analyser import Analyser
from kinefuse.app.gui.state.preferences import Preferences
from kinefuse.core import athletes
from kinefuse.core.athletes.database import index_path, with_database
from kinefuse.core.athletes.reading import read_take, stamp_of
from kinefuse.core.settings import Settings
from kinefuse.core.storage import TakeStore
from kinefuse.core.storage.known import KnownTake
from kinefuse.core.training.simulation import running
from tests.results import analysis_of
from tests.saved import save
from tests.seasons import MAY, saved_run

RUNS, RUNS_A_DAY, REPEATS, READ = 5000, 4, 5, 40


def timed(job):
    """Seconds on the clock, and of the processor."""
    before = time.perf_counter(), time.process_time()
    job()
    return time.perf_counter() - before[0], time.process_time() - before[1]


def fill(root, count):
    clip = running.run(np.random.default_rng(3), speed_m_s=8.6, duration_s=4.5, rate_hz=60, start=True, held_s=0.5)
    save(analysis_of(clip, root / "first", settings=Settings("Lane 0", 1.8, filmed_on=MAY), noise_m=0.004))
    store = TakeStore(root / "first")
    take, rng = read_take(store, store.note()), np.random.default_rng(0)
    (run,) = take.runs

    def varied(figure):
        reading = figure.reading
        return replace(figure, reading=replace(reading, value=reading.value + reading.uncertainty * rng.normal()))

    def store_all(database):
        for number in range(1, RUNS):
            folder, file = root / f"take {number}", f"{number:064x}"
            (folder / ".kinefuse").mkdir(parents=True)
            for name in ("take.json", "take.result.zip"):
                (folder / ".kinefuse" / name).touch()
            known = KnownTake(str(folder), None, (str(folder / ".kinefuse" / "take"), str(root / "none" / "take")))
            day = MAY - timedelta(days=3 * (number // (count * RUNS_A_DAY)))
            result = replace(run.record.result, figures=tuple(map(varied, run.record.result.figures)))
            record = replace(run.record, athlete=f"Lane {number % count}", day=day, result=result)
            own = replace(run, record=record, stretches_s={file: (0, 2), file[::-1]: (0, 2)})
            database.store(known, stamp_of(known), replace(take, take_id=file, footage=frozenset([file]), runs=(own,)))

    with_database(store_all, lambda _: None)
    athletes.refresh()
    return len(run.record.result.figures)


def measure(application, root, count):
    figures, owner = fill(root, count), QWidget()
    pages = AthletePages(Preferences(owner), analyser := Analyser(owner))
    pages.resize(1366, 740)

    def settle():
        while pages.busy:
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        pages.repaint()

    pages.show()
    settle()
    roster, page = [], []
    for number in range(REPEATS):
        roster.append(timed(lambda: (pages.show_roster(), settle())))
        page.append(timed(lambda name=f"Lane {number % count}": (pages.show_athlete(name), settle())))
        assert len(pages.page.plot.chart.runs) == pages.page.runs.model().rowCount() == RUNS // count
    print(f"{RUNS} runs of {figures} figures, {count} athletes, {index_path().stat().st_size / 1e6:.0f} MB")
    looks = [timed(athletes.refresh) for _ in range(REPEATS)]
    for name, times in (("roster", roster), (f"page of {RUNS // count} runs", page), ("looking for changes", looks)):
        clock, processor = zip(*times, strict=True)
        print(f"  {name}: median {median(clock):.2f} s, slowest {max(clock):.2f} s; processor {max(processor):.2f} s")
    pages.close_work()
    analyser.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--athletes", type=int, nargs="+", default=[25, 1], help="how many share the runs")
    counts, application = parser.parse_args().athletes, make_application()
    theme.apply("light")
    for count in (*counts, None):
        with tempfile.TemporaryDirectory() as root:
            os.environ.update({f"XDG_{kind}_HOME": f"{root}/{kind}" for kind in ("CONFIG", "CACHE", "DATA")})
            if count:
                measure(application, Path(root), count)
                continue
            for number in range(READ):
                saved_run(Path(root, f"take {number}"), "Lane 0", number)
            print(f"Reading a saved take: {1000 * timed(athletes.rebuild)[1] / READ:.0f} ms of the processor")


if __name__ == "__main__":
    main()
