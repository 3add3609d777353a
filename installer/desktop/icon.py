"""Draw the application's SVG icon as the PNG that the argument names. Runs in the build's environment."""

import sys
from importlib.resources import files

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIDE_PX = 512


def draw(path: str) -> bool:
    image = QImage(SIDE_PX, SIDE_PX, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(files("kinefuse.resources") / "icons" / "kinefuse.svg")).render(painter)
    return image.save(path)


if __name__ == "__main__":
    sys.exit(0 if draw(sys.argv[1]) else f"{sys.argv[1]} could not be written.")
