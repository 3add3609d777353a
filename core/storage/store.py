"""Loading and saving one take."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kinefuse.core.analysis.result import Detection
from kinefuse.core.errors import KinefuseError
from kinefuse.core.storage.archive import DAMAGE, Overview, read_overview, read_result, write_result
from kinefuse.core.storage.places import Places
from kinefuse.core.storage.work import NewerFormatError, Work, decode_work, encode_work, merge
from kinefuse.core.takes.take import Take, open_take

WORK, RESULT = ".json", ".result.zip"


@dataclass(frozen=True)
class Saved:
    work: Work
    result: Detection | None
    """Perhaps made from other inputs than today's: the pipeline decides how much of it stands."""
    notices: tuple[str, ...] = ()


class TakeStore:
    """Every method raises KinefuseError when it cannot do its job, and then has changed nothing."""

    def __init__(self, folder: Path, files: Sequence[Path] | None = None) -> None:
        self.take = open_take(folder, files)
        self.files = files
        self._places = Places(self.take, whole_folder=files is None or _is_whole_folder(self.take))

    def load(self) -> Saved:
        work, notices = self.load_work()
        path = self._places.find(RESULT)
        try:
            return Saved(work, read_result(path, self.take) if path else None, notices)
        except NewerFormatError:
            raise self._newer() from None
        except DAMAGE:
            return Saved(work, None, (*notices, f"The saved result {path} is damaged, so the take is analysed again."))

    def load_work(self) -> tuple[Work, tuple[str, ...]]:
        """The settings and corrections, and what the user should know about reading them."""
        path = self._places.find(WORK)
        if path is None:
            return self._work_of_result(), ()
        try:
            data = path.read_bytes()
        except OSError as error:
            raise KinefuseError(f"{path} cannot be read: {error.strerror}.") from error
        try:
            return self._with_calibration(*decode_work(data)), ()
        except NewerFormatError:
            raise self._newer() from None
        except ValueError as error:
            copy = self._places.write(f".damaged-{_sha256(data)[:8]}.json", lambda stream: stream.write(data))
            notice = (
                f"{path} is damaged ({error}). The settings and corrections of the last analysis are used, "
                f"and the damaged file is kept as {copy.name}."
            )
            return self._work_of_result(), (notice,)

    def overview(self) -> Overview | None:
        path = self._places.find(RESULT)
        try:
            return read_overview(path) if path else None
        except NewerFormatError:
            raise self._newer() from None
        except DAMAGE:
            return None

    def save_work(self, work: Work, base: Work) -> None:
        """Save the changes from `base` to `work`, keeping what another window has saved in the meantime."""
        try:
            with self._places.lock():
                merged = merge(base, work, self.load_work()[0] if self._places.find(WORK) else base)
                data = encode_work(merged, self._keep_calibration(merged.settings.calibration))
                self._places.write(WORK, lambda stream: stream.write(data))
        except OSError as error:
            raise KinefuseError(f"{self.take.folder.name} cannot be saved: {error}") from error

    def save_result(self, result: Detection) -> None:
        # No lock: the file is replaced in one step, and says which inputs it was made from.
        self._places.write(RESULT, lambda stream: write_result(stream, result))

    def _work_of_result(self) -> Work:
        overview = self.overview()
        if overview is None:
            return Work()
        return self._with_calibration(Work(overview.settings, overview.corrections), overview.calibration_sha256)

    def _keep_calibration(self, path: Path | None) -> str | None:
        """Copy the calibration into the saved take, which therefore never has to name a path."""
        if path is None:
            return None
        data = path.read_bytes()
        self._places.write(_calibration_suffix(_sha256(data)), lambda stream: stream.write(data))
        return _sha256(data)

    def _with_calibration(self, work: Work, sha256: str | None) -> Work:
        path = self._places.find(_calibration_suffix(sha256)) if sha256 else None
        return replace(work, settings=replace(work.settings, calibration=path))

    def _newer(self) -> KinefuseError:
        return KinefuseError(f"{self.take.folder.name} was saved by a newer Kinefuse. Update Kinefuse to open it.")


def _is_whole_folder(take: Take) -> bool:
    try:
        return open_take(take.folder).sources == take.sources
    except KinefuseError:
        return False


def _calibration_suffix(sha256: str) -> str:
    return f".calibration-{sha256[:16]}.toml"


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
