"""Make docs/images/ from the real window and the sample take.

xvfb-run -s "-screen 0 1600x1000x24" .venv/bin/python docs/screenshots.py [--take FOLDER]
"""

import argparse
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import ImageQt
from PySide6.QtCore import QEventLoop, QTimer

from kinefuse.app.gui.main import MainWindow
from kinefuse.app.gui.start import make_application
from kinefuse.app.gui.state.address import Address
from kinefuse.core.inference.sample import sample_take
from kinefuse.core.storage import update_take

IMAGES = Path(__file__).parent / "images"
SIZE = (1366, 768)


def wait(condition: Callable[[], object]) -> None:
    loop = QEventLoop()
    while not condition():
        QTimer.singleShot(50, loop.quit)
        loop.exec()


def shoot(window: MainWindow, name: str) -> None:
    tiles = [*window.takes.bench.videos.tiles.values(), *window.takes.bench.other_videos.tiles.values()]
    settled = QTimer(singleShot=True)
    settled.start(1000)
    wait(lambda: not settled.isActive() and all(tile.is_sharp or not tile.isVisible() for tile in tiles))
    window.repaint()
    image = ImageQt.fromqpixmap(window.screen().grabWindow(window.winId())).convert("RGB")
    image.save(IMAGES / name, optimize=True, quality=76)


def tour(window: MainWindow, day: Path) -> None:
    desk, bench, preferences = window.takes.desk, window.takes.bench, window.preferences
    preferences.set(theme="dark")
    shoot(window, "start.png")
    window.open(day / "beam")
    wait(lambda: desk.document and desk.document.footage.films and desk.document.footage.previews_done)
    desk.playhead.seek(0.6)
    shoot(window, "window.png")

    preferences.set(theme="light", per_view="beside")
    bench.commands.choose_athlete.trigger()
    bench.show_page("Setup")
    shoot(window, "setup.webp")

    preferences.set(per_view="off", angle="hip_flexion")
    window.takes.compare(Address(day / "beam again"))
    wait(lambda: desk.other and desk.other.footage.films)
    bench.comparison.nudge.setValue(0.15)
    bench.show_page("Quality")
    shoot(window, "compare.webp")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--take", type=Path, help="a copy of the sample take that is already analysed")
    source = parser.parse_args().take or sample_take()
    with tempfile.TemporaryDirectory() as scratch:
        day = Path(scratch) / "day"
        update_take(shutil.copytree(source, day / "beam"))
        shutil.copytree(day / "beam", day / "beam again")
        os.environ["XDG_CONFIG_HOME"] = scratch
        application = make_application()
        window = MainWindow()
        window.setGeometry(0, 0, *SIZE)
        window.show()
        try:
            tour(window, day)
        finally:
            window.close()
            application.quit()


if __name__ == "__main__":
    main()
