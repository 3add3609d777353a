"""A video's frames for the screen: small previews of all of them, and sharp ones on request."""

import logging
import tempfile
import threading
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from typing import IO

import cv2
import numpy as np
from platformdirs import user_cache_path
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from kinefuse.app.window.background import sentence
from kinefuse.core.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.video import FrameReader

log = logging.getLogger(__name__)

PREVIEW_SIDES_PX = ((3_000, 960), (20_000, 640), (10**9, 400))
"""Up to this many frames, previews have this long side. Longer videos get smaller ones to spare the disk."""
MOST_PREVIEW_BYTES = 2**30
"""For each video. Frames past it are decoded on request."""
SHARP_SIDE_PX = 2560
JPEG_QUALITY = 80
GIVE_WAY_S = 0.05
_SHARPENING = threading.Lock()
_DECODINGS = ((4, cv2.IMREAD_REDUCED_COLOR_4), (2, cv2.IMREAD_REDUCED_COLOR_2), (1, cv2.IMREAD_COLOR))


class Film(QObject):
    """Previews lie in a nameless temporary file, so memory stays flat and nothing is left behind."""

    arrived = Signal(int, QImage, bool)
    """A requested frame, and whether it is sharp."""
    failed = Signal(str)

    def __init__(self, reader: FrameReader, parent: QObject) -> None:
        super().__init__(parent)
        self.reader = reader
        self.previews_done = False
        self.is_awaited = False
        """Someone is looking at an older frame while the one they asked for is decoded."""
        self._side_px = next(side for frames, side in PREVIEW_SIDES_PX if len(reader) <= frames)
        self._places: dict[int, tuple[int, int]] = {}
        self._file: IO[bytes] | None = None
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._wanted: tuple[int, bool] | None = None
        self._decoder = ThreadPoolExecutor(1, thread_name_prefix="kinefuse-frames")
        self._building = self._build()

    def preview(self, row: int, side_px: float) -> QImage | None:
        """Decoded at half or a quarter of its size where a long side of `side_px` is all that will be seen."""
        with self._lock:
            if row not in self._places or self._file is None:
                return None
            start, size = self._places[row]
            self._file.seek(start)
            data = self._file.read(size)
        stored_px = min(self._side_px, max(self.reader.info.size_px))
        mode = next(mode for shrink, mode in _DECODINGS if stored_px / shrink >= 0.8 * side_px or shrink == 1)
        bgr = cv2.imdecode(np.frombuffer(data, np.uint8), mode)
        return None if bgr is None else _image(bgr, cv2.COLOR_BGR2BGRA)

    def request(self, row: int, *, sharp: bool) -> None:
        """Takes the place of any earlier request that has not begun."""
        with self._lock:
            idle, self._wanted = self._wanted is None, (row, sharp)
        if idle and not self._closed.is_set():
            self._decoder.submit(self._decode)

    def withdraw(self) -> None:
        """The last request is no longer of interest."""
        with self._lock:
            self._wanted = None

    def close(self) -> None:
        """Call it after the PreviewBuilder's."""
        self._closed.set()
        self._decoder.shutdown(cancel_futures=True)
        self._building.close()
        self.reader.close()
        with self._lock, suppress(OSError):
            file, self._file = self._file, None
            if file is not None:
                file.close()

    def build_next_preview(self) -> None:
        """One frame at a time, so that one thread can take turns among the videos."""
        next(self._building, None)

    def _build(self) -> Generator[None, None, None]:
        try:
            for picture in self.reader.pictures():
                bgr = cv2.cvtColor(picture.rgb(self._side_px), cv2.COLOR_RGB2BGR)
                if not self._keep(
                    picture.index, cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1]
                ):
                    break
                yield
        except (KinefuseError, OSError) as error:
            log.warning("No more previews of %s, so scrubbing is slower: %s", self.reader.path.name, error)
        finally:
            self.previews_done = True

    def _keep(self, row: int, jpeg: Array) -> bool:
        with self._lock:
            if self._closed.is_set():
                return False
            if self._file is None:
                folder = user_cache_path("kinefuse", appauthor=False, ensure_exists=True)  # /tmp may be memory.
                self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115 - it lives until close().
            start = self._file.seek(0, 2)
            self._file.write(jpeg.tobytes())
            self._file.flush()
            self._places[row] = start, len(jpeg)
        return start < MOST_PREVIEW_BYTES

    def _decode(self) -> None:
        # Sharpening is a luxury, so the videos take turns at it and leave a core to the window.
        with _SHARPENING if self._wanted and self._wanted[1] else nullcontext():
            with self._lock:
                wanted, self._wanted = self._wanted, None
            if wanted is not None and not self._closed.is_set():
                self.is_awaited = not wanted[1]
                self._send(*wanted)
                self.is_awaited = False

    def _send(self, row: int, sharp: bool) -> None:
        try:
            picture = self.reader.picture(row)
            rgb = picture.rgb(SHARP_SIDE_PX if sharp else self._side_px)
            self.arrived.emit(picture.index, _image(rgb, cv2.COLOR_RGB2BGRA), sharp)
        except Exception as error:  # noqa: BLE001 - nobody else would hear of it on this thread.
            self.failed.emit(sentence(error))


class PreviewBuilder:
    """One thread for all of a take's videos, which leaves a core to the window."""

    def __init__(self, films: list[Film]) -> None:
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._build, args=(films,), name="kinefuse-previews")
        self._thread.start()

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _build(self, films: list[Film]) -> None:
        while not self._stop.is_set() and (films := [film for film in films if not film.previews_done]):
            for film in films:
                if any(each.is_awaited for each in films):
                    self._stop.wait(GIVE_WAY_S)
                film.build_next_preview()


def _image(pixels: Array, to_bgra: int) -> QImage:
    """In the layout that Qt paints fastest."""
    height, width, _ = pixels.shape
    image = QImage(width, height, QImage.Format.Format_RGB32)
    cv2.cvtColor(pixels, to_bgra, np.frombuffer(image.bits(), np.uint8).reshape(height, width, 4))
    return image
