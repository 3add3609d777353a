"""Writing files so that a failure or a kill leaves the previous ones whole."""

import errno
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kinefuse.core.errors import KinefuseError

ABANDONED_AFTER_S = 24 * 3600
_DRAFTS = f".{'[0-9a-f]' * 12}.partial"
_FULL = "the disk is full. Free some space or choose another folder"
_LOCKED = "it is open in another program. Close it there and try again"
_DENIED = "it is open in another program, or you have no permission to write there"
_IN_THE_WAY = "a file stands where its folder should be"
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EBUSY: _LOCKED,
    errno.ETXTBSY: _LOCKED,
    # Windows refuses to replace an open file with "access denied", so the two cannot be told apart.
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EROFS: "the disk is read-only. Choose another folder",
    errno.EISDIR: "a folder has that name",
    errno.EEXIST: _IN_THE_WAY,
    errno.ENOTDIR: _IN_THE_WAY,
}


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's errors into one sentence that names `path`."""
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, error.strerror or str(error))
        raise KinefuseError(f"Could not write {path}: {cause}.") from error


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yield a hidden file beside `path` to fill. It replaces `path` if the block ends well, and goes if not.

    The folder is made where it is missing. Raises KinefuseError for a full disk, a locked file and the like.
    """
    draft = path.with_name(f".{secrets.token_hex(6)}.partial")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(path.parent)
        try:
            draft.touch()
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()


def _remove_abandoned(folder: Path) -> None:
    """A kill leaves its drafts behind, hidden, and that of a video is large. A recent one may be in use."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFTS):
            if time.time() - draft.lstat().st_mtime > ABANDONED_AFTER_S:
                draft.unlink()
