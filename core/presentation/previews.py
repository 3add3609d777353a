"""Small pictures of a video's frames, kept in the user's cache so that a take scrubs at once when it is reopened."""

import hashlib
import logging
import shutil
import sqlite3
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path

import cv2
import numpy as np
from platformdirs import user_cache_path

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.video import FrameReader
from kinefuse.core.video.picture import Picture

log = logging.getLogger(__name__)

SIDES_PX = ((3_000, 960), (20_000, 640), (10**9, 400))
"""Up to this many frames, previews have this long side. Longer videos get smaller ones to spare the disk."""
MOST_BYTES_A_VIDEO = 2**30
KEPT_BYTES = 3 * 2**30
"""Opening a video trims the cache to this, beginning with the video that was opened longest ago."""
SPARE_DISK_BYTES = 2**29
JPEG_QUALITY = 80
NEAR_FRAMES = 600
"""Building jumps to a frame that is looked at only if it is farther off than this, since each jump costs a seek."""
MOST_ENLARGEMENT = 1.25
"""A preview may be decoded this much smaller than it is shown."""
_DECODINGS = ((4, cv2.IMREAD_REDUCED_COLOR_4), (2, cv2.IMREAD_REDUCED_COLOR_2), (1, cv2.IMREAD_COLOR))


class Previews:
    """One SQLite file of JPEGs, which survives a kill and a second window. Without a usable cache it stays empty.

    One thread may call `jpeg` while another runs `build`.
    """

    def __init__(self, reader: FrameReader) -> None:
        self._reader = reader
        self.side_px = next(side for frames, side in SIDES_PX if len(reader) <= frames)
        self._looked_at = 0
        self._database: sqlite3.Connection | None = None
        try:
            folder = user_cache_path("kinefuse", appauthor=False, ensure_exists=True) / "previews"
            folder.mkdir(mode=0o700, exist_ok=True)
            self._path = folder / f"{_key(reader, self.side_px)}.sqlite"
            self._database = _connect_or_replace(self._path)
            self._path.touch()
            _trim(folder, self._path)
        except (OSError, sqlite3.Error) as error:
            self._warn(error)

    def jpeg(self, frame: int) -> bytes | None:
        self._looked_at = frame
        if self._database is not None:
            with suppress(sqlite3.Error):  # The frame is then decoded from the video.
                for (jpeg,) in self._database.execute("SELECT jpeg FROM previews WHERE frame = ?", (frame,)).fetchall():
                    return bytes(jpeg)
        return None

    def bgr(self, jpeg: bytes, side_px: float) -> Array | None:
        """Decoded at half or a quarter of its size where a long side of `side_px` is all that will be seen."""
        stored_px = min(self.side_px, max(self._reader.info.size_px))
        mode = next(
            mode for shrink, mode in _DECODINGS if side_px * shrink <= MOST_ENLARGEMENT * stored_px or shrink == 1
        )
        return cv2.imdecode(np.frombuffer(jpeg, np.uint8), mode)

    def build(self) -> Generator[None, None, None]:
        """Makes those that are missing. Yields after each frame, so that one thread can serve all videos."""
        if self._database is None:
            return
        try:
            with closing(_connect(self._path)) as database:
                missing = np.ones(len(self._reader), bool)
                missing[[frame for (frame,) in database.execute("SELECT frame FROM previews")]] = False
                for picture in self._pictures(missing):
                    if not self._has_room():
                        return
                    bgr = cv2.cvtColor(picture.rgb(self.side_px), cv2.COLOR_RGB2BGR)
                    jpeg = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()
                    database.execute("INSERT OR IGNORE INTO previews VALUES (?, ?)", (picture.index, jpeg))
                    yield
        except (KinefuseError, OSError, sqlite3.Error) as error:
            self._warn(error)

    def close(self) -> None:
        database, self._database = self._database, None
        if database is not None:
            database.close()

    def _pictures(self, missing: Array) -> Iterator[Picture]:
        """The missing frames, from where the coach is looking on: a run may lie at the end of a long recording."""
        while len(gaps := np.flatnonzero(missing)):
            start = int(gaps[gaps.searchsorted(self._looked_at - NEAR_FRAMES // 2) % len(gaps)])
            for picture in self._reader.pictures(start):
                missing[start] = missing[picture.index] = False
                yield picture
                looked_at, following = self._looked_at, picture.index + 1
                far = missing[looked_at] and not start - NEAR_FRAMES <= looked_at <= following + NEAR_FRAMES
                if far or following == len(missing) or not missing[following]:
                    break
            else:
                missing[start:] = False  # The file holds fewer pictures than it lists.

    def _has_room(self) -> bool:
        return self._path.stat().st_size < MOST_BYTES_A_VIDEO and shutil.disk_usage(self._path).free > SPARE_DISK_BYTES

    def _warn(self, error: Exception) -> None:
        log.warning("No more previews of %s, so scrubbing is slower: %s", self._reader.path.name, error)


def _key(reader: FrameReader, side_px: int) -> str:
    """Changes with the file, even one that was replaced with its date kept, and with how the picture is turned."""
    stats = map(Path.stat, sorted(reader.path.iterdir()) if reader.path.is_dir() else [reader.path])
    states = [(stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for stat in stats]
    parts = str(reader.path.resolve()), states, reader.info.orientation.tolist(), side_px
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        # With a write-ahead log, the window's reads never wait for the builder's writes.
        database.executescript(
            "PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "CREATE TABLE IF NOT EXISTS previews (frame INTEGER PRIMARY KEY, jpeg BLOB NOT NULL)"
        )
    except sqlite3.Error:
        database.close()
        raise
    return database


def _connect_or_replace(path: Path) -> sqlite3.Connection:
    try:
        return _connect(path)
    except sqlite3.DatabaseError:
        _remove(path)
        return _connect(path)


def _trim(folder: Path, in_use: Path) -> None:
    total = 0
    with suppress(OSError):  # Another window is trimming too, or has the file open.
        for path in sorted(folder.glob("*.sqlite"), key=lambda path: -path.stat().st_mtime_ns):
            total += path.stat().st_size
            if total > KEPT_BYTES and path != in_use:
                _remove(path)


def _remove(path: Path) -> None:
    for part in ("", "-wal", "-shm"):
        path.with_name(path.name + part).unlink(missing_ok=True)
