"""What a list of takes says about each one, without loading its result."""

from dataclasses import dataclass
from pathlib import Path

from kinefuse.core.analysis.staleness import Inputs, read_inputs, same_result
from kinefuse.core.errors import KinefuseError
from kinefuse.core.storage.store import TakeStore


@dataclass(frozen=True)
class TakeState:
    views: int = 0
    athlete: str = ""
    grade: str | None = None
    """None until it has been analysed."""
    up_to_date: bool = False
    older: bool = False
    """Whether its result is from another version of Kinefuse, or from other weights."""
    problem: str = ""


def take_state(folder: Path) -> TakeState:
    try:
        store = TakeStore(folder)
        (work, _), then = store.load_work(), store.overview()
        views, athlete = len(store.take.sources), work.settings.athlete
        if then is None or then.grade is None:
            return TakeState(views, athlete)
        now = read_inputs(store.take, work.settings, work.corrections, then.fingerprints)
    except KinefuseError as error:
        return TakeState(problem=str(error))
    made_from = Inputs(
        store.take, then.work.settings, then.work.corrections, then.fingerprints, then.calibration_sha256
    )
    return TakeState(
        views, athlete, then.grade, same_result(now, made_from, then.clock), not then.provenance.is_current
    )
