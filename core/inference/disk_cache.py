"""Files that are slow to make from a model, kept for the next run. They hold nothing of any take."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kinefuse.core.common.files import atomic_write
from kinefuse.core.errors import KinefuseError


def kept(place: Path, key: str, make: Callable[[], bytes]) -> bytes:
    """The file's name gets the hash of its content and of `key`, so that a damaged or outdated one is made again."""
    for path in place.parent.glob(f"{place.stem}.*{place.suffix}"):
        with suppress(OSError):  # Another process may be replacing it.
            data = path.read_bytes()
            if path == _named(place, key, data):
                return data
            path.unlink()
    data = make()
    with suppress(KinefuseError), atomic_write(_named(place, key, data)) as draft:  # A full disk only costs time.
        draft.write_bytes(data)
    return data


def _named(place: Path, key: str, data: bytes) -> Path:
    digest = hashlib.sha256(data)
    digest.update(key.encode())
    return place.with_name(f"{place.stem}.{digest.hexdigest()[:16]}{place.suffix}")
