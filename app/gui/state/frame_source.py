"""A video's frames for the screen: small previews of all of them, and sharp ones on request."""

import os
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import cv2
import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from kinefuse.app.gui.state.background import sentence
from kinefuse.core.common.arrays import Array
from kinefuse.core.presentation.previews import Previews
from kinefuse.core.video import FrameReader

SHARP_SIDE_PX = 2560
NICENESS = 5


class FrameSource(QObject):
    arrived = Signal(int, QImage, bool)
    """A requested frame, and whether it is sharp."""
    failed = Signal(str)

    def __init__(self, reader: FrameReader, previews: Previews, decoder: "Decoder", parent: QObject) -> None:
        super().__init__(parent)
        self.reader = reader
        self.previews_done = False
        self._previews, self._decoder = previews, decoder
        self._building = previews.build()

    def preview(self, row: int, side_px: float) -> Future[QImage | None] | None:
        """It is unpacked on another core, while the window draws the rest. None where the frame has no preview yet."""

        def unpack(jpeg: bytes) -> QImage | None:
            bgr = self._previews.bgr(jpeg, side_px)
            return None if bgr is None else _image(bgr, cv2.COLOR_BGR2BGRA)

        jpeg = self._previews.jpeg(row)
        return None if jpeg is None else self._decoder.unpacker.submit(unpack, jpeg)

    def request(self, row: int, *, sharp: bool) -> None:
        """Takes the place of any earlier request that has not begun."""
        self._decoder.request(self, row, sharp)

    def withdraw(self) -> None:
        """The last request is no longer of interest."""
        self._decoder.withdraw(self)

    def close(self) -> None:
        """Call it while the Decoder is stopped."""
        self.withdraw()
        self._building.close()
        self._previews.close()
        self.reader.close()

    def build_next_preview(self) -> None:
        self.previews_done = next(self._building, True) is True

    def send(self, row: int, sharp: bool) -> None:
        picture = self.reader.picture(row)
        rgb = picture.rgb(SHARP_SIDE_PX if sharp else self._previews.side_px)
        self.arrived.emit(picture.index, _image(rgb, cv2.COLOR_RGB2BGRA), sharp)


class Decoder:
    """One thread for all of a take's videos. FFmpeg spreads one video over every core, so more would starve the window.

    Frames that someone waits for come first, then sharp ones, then previews.
    """

    def __init__(self) -> None:
        self.unpacker = ThreadPoolExecutor(2, thread_name_prefix="kinefuse-previews")
        self._wanted: dict[FrameSource, tuple[int, bool]] = {}
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None

    def start(self, films: list[FrameSource]) -> None:
        self._thread = threading.Thread(target=self._serve, args=(films,), name="kinefuse-frames")
        self._thread.start()

    def stop(self) -> None:
        with self._changed:
            thread, self._thread = self._thread, None
            self._changed.notify()
        if thread is not None:
            thread.join()

    def request(self, film: FrameSource, row: int, sharp: bool) -> None:
        with self._changed:
            self._wanted[film] = row, sharp
            self._changed.notify()

    def withdraw(self, film: FrameSource) -> None:
        with self._changed:
            self._wanted.pop(film, None)

    def _serve(self, unbuilt: list[FrameSource]) -> None:
        if sys.platform == "linux":  # Only there does it apply to this thread, and to those that FFmpeg starts from it.
            with suppress(OSError):
                os.nice(NICENESS)
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._thread is None or self._wanted or unbuilt)
                if self._thread is None:
                    return
                film = min(self._wanted, key=lambda film: self._wanted[film][1]) if self._wanted else unbuilt.pop(0)
                wanted = self._wanted.pop(film, None)
            try:
                film.send(*wanted) if wanted else film.build_next_preview()
            except Exception as error:  # noqa: BLE001 - nobody else would hear of it on this thread.
                film.failed.emit(sentence(error))
            if not wanted and not film.previews_done:
                unbuilt.append(film)


def _image(pixels: Array, to_bgra: int) -> QImage:
    """In the layout that Qt paints fastest."""
    height, width, _ = pixels.shape
    image = QImage(width, height, QImage.Format.Format_RGB32)
    cv2.cvtColor(pixels, to_bgra, np.frombuffer(image.bits(), np.uint8).reshape(height, width, 4))
    return image
