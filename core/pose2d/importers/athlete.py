"""The athlete among the people of an imported file, whose order means nothing from one frame to the next."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.errors import KinefuseError
from kinefuse.core.pose2d.person import Person
from kinefuse.core.pose2d.tracking.choose import TIE, Candidate, candidates, is_close_call, other_boxes, picked
from kinefuse.core.pose2d.tracking.tracker import PersonTracker
from kinefuse.core.pose2d.tracking.tracks import PersonDetection, visibility
from kinefuse.core.settings import Pick
from kinefuse.core.skeleton import JOINTS

_FEWEST_JOINTS = 5
_BOX_EVERY = 6
"""Frames. The other people's boxes are only there to be clicked on."""


@dataclass(frozen=True)
class Athlete:
    joints: Array
    """(T, 17, 3) x, y and score."""
    others_px: Array
    """As `View.others_px`."""
    is_close_call: bool = False


def find_athlete(
    frames: Sequence[Array], times_s: Array, size_px: tuple[int, int], pick: Pick | None, source: str
) -> Athlete:
    """Each frame is (people, 17, 3). With no overlay to check, two who move alike are refused and not guessed."""
    frames = [people[np.isfinite(people[..., 0]).sum(1) >= _FEWEST_JOINTS] for people in frames]
    joints = np.full((len(frames), len(JOINTS), 3), np.nan)
    if max(map(len, frames)) == 1:  # Whoever wrote the file has chosen already.
        joints[[len(people) == 1 for people in frames]] = np.concatenate(frames)
        return Athlete(joints, np.zeros((0, 5)))
    tracker = PersonTracker()
    poses: dict[PersonDetection, Array] = {}
    for row, now_s in enumerate(times_s.tolist()):
        here = {_detection(row, now_s, pose, size_px): pose for pose in frames[row]}
        tracker.add(now_s, list(here))
        poses |= here
    if not (people := candidates(tracker.tracks)):
        raise KinefuseError(f"Nobody was found in {source}.")
    if pick is None:
        athlete = _mover(people, source)
    elif clicked := picked(tracker.tracks, pick, times_s, times_s):
        athlete = clicked
    else:
        raise KinefuseError(f"Nobody is at {pick.x_px:.0f},{pick.y_px:.0f} in {source} at {pick.file_time_s:.2f} s.")
    for detection in athlete.detections:
        joints[detection.row] = poses[detection]
    others = other_boxes(tracker.tracks, athlete, times_s, _BOX_EVERY)
    return Athlete(joints, others, pick is None and is_close_call(athlete, people))


def _detection(row: int, time_s: float, pose: Array, size_px: tuple[int, int]) -> PersonDetection:
    """Every tool has its own scale of scores, so a point counts by being there. Being near the middle must not
    break a tie that nobody can check."""
    person = Person.from_joints(pose[:, :2], np.isfinite(pose[:, 0]).astype(float), 1.0)
    return PersonDetection(row, time_s, person, visibility(person, size_px))


def _mover(people: Sequence[Candidate], source: str) -> Candidate:
    if len(people) > 1 and people[1].interest >= TIE * people[0].interest:
        places = " or ".join(map(_as_pick, people[:2]))
        raise KinefuseError(
            f"Two people move about as much in {source}. Name the athlete with --pick VIEW=SECONDS,X,Y: {places}."
        )
    return people[0]


def _as_pick(person: Candidate) -> str:
    middle = person.detections[len(person.detections) // 2]
    x, y = middle.person.box_px.reshape(2, 2).mean(0)
    return f"{middle.time_s:.2f},{x:.0f},{y:.0f}"
