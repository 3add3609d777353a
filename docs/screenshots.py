"""Make docs/images/ from the real window: the sample take, a day of rendered sprints and a simulated season.

xvfb-run -a -s "-screen 0 1600x1000x24" .venv/bin/python -m docs.screenshots FOLDER [PART ...]

FOLDER keeps the takes and their results for the next time. The sprints need the extra `render`.
"""

import argparse
import os
import shutil
import tempfile
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

import av
import numpy as np
from PIL import ImageOps, ImageQt
from PySide6.QtCore import QDeadlineTimer, QEventLoop, QTimer
from PySide6.QtWidgets import QWidget

from kinefuse.app.gui.main import MainWindow
from kinefuse.app.gui.start import make_application
from kinefuse.app.gui.state.desk import Desk
from kinefuse.core.corrections import Corrections, Drawing
from kinefuse.core.inference.sample import sample_take
from kinefuse.core.settings import Settings
from kinefuse.core.skeleton import JOINTS
from kinefuse.core.storage import update_take
from kinefuse.core.training.rendering.takes import read_truth
from kinefuse.core.training.simulation.running import run
from tests.benchmarks.splits import rendered
from tests.footage import write_video
from tests.results import analysis_of
from tests.saved import save

IMAGES = Path(__file__).parent / "images"
SIZE, PHONE_PX = (1366, 768), (528, 504)
SPRINTS = {"start-2-panning-60": "10:02:12", "start-2-panning-30": "10:09:40", "start-1-panning-60": "10:13:05"}
"""With the time at which each was filmed."""
LONGEST_WAIT_MS = 60_000
WEEKS = (0, 2, 3, 6, 9, 11, 14)
"""Of the season's training days."""


def wait(condition: Callable[[], object]) -> None:
    loop, deadline = QEventLoop(), QDeadlineTimer(LONGEST_WAIT_MS)
    while not condition():
        if deadline.hasExpired():
            raise TimeoutError("The window did not get there.")
        QTimer.singleShot(50, loop.quit)
        loop.exec()


def settle() -> None:
    timer = QTimer(singleShot=True)
    timer.start(2500)
    wait(lambda: not timer.isActive())


def shoot(window: MainWindow, name: str, part: QWidget | None = None, height_px: int = -1) -> None:
    tiles = [*window.takes.bench.videos.tiles.values(), *window.takes.bench.other_videos.tiles.values()]
    settle()
    wait(lambda: all(tile.is_sharp or not tile.isVisible() for tile in tiles))
    window.repaint()
    picture = window.screen().grabWindow((part or window).winId(), 0, 0, -1, height_px)
    ImageQt.fromqpixmap(picture).convert("RGB").save(IMAGES / name, optimize=True, quality=85)


def is_ready(desk: Desk) -> bool:
    return bool(desk.document and desk.document.up_to_date and desk.document.footage.previews_done)


def sample(window: MainWindow, folder: Path) -> None:
    if not (take := folder / "beam").exists():
        shutil.copytree(sample_take(), take)
    update_take(take, redo_older=True)
    window.preferences.set(theme="dark")
    window.open(take)
    wait(lambda: is_ready(window.takes.desk))
    window.takes.desk.playhead.seek(0.6)
    window.takes.bench.show_page("Angles")
    shoot(window, "window.png")


def as_from_a_phone(video: Path, copy: Path, time: str) -> None:
    """A phone's videos are all of one size, and say when they were filmed."""

    def stamp(container: av.container.OutputContainer, _: object) -> None:
        container.metadata["creation_time"] = f"2026-05-14T{time}Z"

    with av.open(video) as source:
        frames = (np.array(ImageOps.fit(frame.to_image(), PHONE_PX)) for frame in source.decode(video=0))
        write_video(copy, frames, source.streams.video[0].average_rate, prepare=stamp, crf="16", preset="veryfast")


def day(window: MainWindow, folder: Path) -> None:
    takes, desk, videos = window.takes, window.takes.desk, folder / "14 May"
    if not videos.exists():
        videos.mkdir()
        for number, (name, time) in enumerate(SPRINTS.items()):
            copies = f"IMG_{4512 + number}.mp4", f"MVI_{107 + number:04d}.mp4"
            for video, copy in zip(sorted(rendered(folder, name).glob("videos/*")), copies, strict=False):
                as_from_a_phone(video, videos / copy, time)
    window.preferences.set(theme="light")
    window.open(videos)
    wait(lambda: window.pages.currentWidget() in (takes.sorting, takes.day))
    takes.sort_again()
    shoot(window, "sorting.webp", height_px=250)
    takes.sorting.confirm.click()
    wait(lambda: window.pages.currentWidget() is takes.day)

    runs = list(takes.day.takes)
    for address, name, letter in zip(runs, SPRINTS, "BC", strict=False):
        height_m = round(read_truth(folder / name).clip.height_m, 2)
        given = {"athlete": f"Athlete {letter}", "height_m": height_m, "mass_kg": 75.0}
        update_take(address.folder, given, files=address.files, redo_older=True)
    takes.day.look_again()
    shoot(window, "day.webp", height_px=285)

    takes.open_run(runs[0])
    wait(lambda: is_ready(desk))
    desk.document.correct("Clear", Corrections())
    desk.playhead.seek([each.time_s for each in desk.events if each.type == "touchdown"][2])
    takes.bench.show_page("Results")
    shoot(window, "results.webp")
    drawing(window)

    takes.compare(runs[1])
    wait(lambda: desk.other and desk.other.footage.films)
    takes.bench.show_page("Results")
    shoot(window, "compare.webp")
    desk.compare(None)

    takes.bench.export()
    dialog = takes.bench.export_dialog
    dialog.form.folder.setText("~/Reports")
    settle()
    wait(lambda: not dialog.busy)
    shoot(window, "export.webp", dialog)
    takes.bench.close_export()


def drawing(window: MainWindow) -> None:
    desk, bench = window.takes.desk, window.takes.bench
    name, overlay = next(iter(desk.document.tracks.items()))
    frame = overlay.row_at(desk.playhead.time_s)
    view = desk.shown.corrected_views[0]
    points = dict(zip(JOINTS, map(tuple, view.points_px[frame].tolist()), strict=True))
    for kind, joints, text, colour in (
        ("trail", (), "left_ankle", ""),
        ("angle", ("left_shoulder", "left_hip", "left_knee"), "", "red"),
    ):
        drawn = Drawing(kind, name, 0, frame, tuple(map(points.get, joints)), text, colour, frame=frame)
        bench.sketch.add(drawn)
    window.preferences.set(refined=False, arcs=False)
    bench.videos.enlarge(name)
    bench.show_page("Setup")
    shoot(window, "drawing.webp")
    bench.sketch.take_up(None)
    window.preferences.set(refined=True, arcs=True)
    desk.document.correct("Clear", Corrections())


def season(window: MainWindow, folder: Path) -> None:
    rng, pages = np.random.default_rng(1), window.takes.athletes
    for number, week in enumerate(np.repeat(WEEKS, 2).tolist()):
        filmed_on, speed_m_s = date(2026, 2, 3) + timedelta(weeks=week), 8.6 + 0.06 * week + rng.normal(0, 0.1)
        if not (take := folder / "season" / str(filmed_on) / f"run {number % 2 + 1}").exists():
            clip = run(np.random.default_rng(3), speed_m_s=speed_m_s, duration_s=6, rate_hz=60, start=True, held_s=0.5)
            settings = Settings("Athlete A", 1.8, filmed_on=filmed_on)
            save(analysis_of(clip, take, settings=settings, noise_m=0.004, seed=number))
    window.preferences.set(theme="light")
    window.show_athletes()
    pages.find_takes(folder / "season")
    wait(lambda: not pages.busy)
    pages.show_athlete("Athlete A")
    wait(lambda: not pages.busy)
    window.banner.hide()
    shoot(window, "athlete.webp")


def main() -> None:
    parts = {part.__name__: part for part in (sample, day, season)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", default=list(parts), metavar="PART", help=", ".join(parts))
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(XDG_CONFIG_HOME=scratch, XDG_DATA_HOME=scratch)
        application = make_application()
        window = MainWindow()
        window.setGeometry(0, 0, *SIZE)
        window.show()
        try:
            for name in args.parts:
                parts[name](window, args.folder.resolve())
        finally:
            window.close()
            application.quit()


if __name__ == "__main__":
    main()
