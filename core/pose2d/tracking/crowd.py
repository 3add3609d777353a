"""The athlete among the people of an imported file, whose order means nothing from one frame to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from kinefuse.core.common.arrays import Array, known_median
from kinefuse.core.errors import KinefuseError
from kinefuse.core.settings import Pick
from kinefuse.core.skeleton import JOINTS, OTHER_SIDE

_FEWEST_JOINTS = 5
_LONGEST_GAP_S = 1.0
_STEP_S = 0.15
_JITTER = 0.02
"""In body sizes. A detector's points wander this much on someone who stands still."""


@dataclass(frozen=True)
class Followed:
    joints: Array
    """(T, 17, 3) x, y and score."""
    others_px: Array
    """As `View.others_px`."""
    warnings: tuple[str, ...] = ()


@dataclass(eq=False)
class _Trail:
    rows: list[int] = field(default_factory=list)
    poses: list[Array] = field(default_factory=list)


def follow(frames: Sequence[Array], times_s: Array, pick: Pick | None, source: str) -> Followed:
    """Each frame is (people, 17, 3). The athlete is the one who was picked, or who plainly moves most."""
    frames = [people[np.isfinite(people[..., 0]).sum(1) >= _FEWEST_JOINTS] for people in frames]
    if not (trails := _link(frames, times_s)):
        raise KinefuseError(f"Nobody was found in {source}.")
    athlete, notes = (_picked(trails, times_s, pick, source), ()) if pick else _mover(trails, times_s, source)
    joints = np.full((len(frames), len(JOINTS), 3), np.nan)
    joints[athlete.rows] = athlete.poses
    boxes = [
        [times_s[row], *np.nanmin(pose[:, :2], 0), *np.nanmax(pose[:, :2], 0)]
        for trail in trails
        if trail is not athlete
        for row, pose in list(zip(trail.rows, trail.poses, strict=True))[::6]
    ]
    return Followed(joints, np.array(sorted(boxes)).reshape(-1, 5), notes)


def _link(frames: Sequence[Array], times_s: Array) -> list[_Trail]:
    from scipy.optimize import linear_sum_assignment  # SciPy is slow to import, and the window starts without it.

    if max(map(len, frames)) == 1:  # Whoever wrote the file has chosen already.
        rows = [row for row, people in enumerate(frames) if len(people)]
        return [_Trail(rows, [frames[row][0] for row in rows])]
    trails: list[_Trail] = []
    live: list[_Trail] = []
    for row, people in enumerate(frames):
        live = [trail for trail in live if times_s[row] - times_s[trail.rows[-1]] < _LONGEST_GAP_S]
        cost = np.array([_misfits(trail, people, row, times_s) for trail in live]).reshape(len(live), len(people))
        owners = {p: live[t] for t, p in zip(*linear_sum_assignment(cost), strict=True) if cost[t, p] < 1}
        for index, pose in enumerate(people):
            if index not in owners:
                owners[index] = _Trail()
                trails.append(owners[index])
                live.append(owners[index])
            owners[index].rows.append(row)
            owners[index].poses.append(pose)
    return trails


def _misfits(trail: _Trail, people: Array, row: int, times_s: Array) -> Array:
    """How far each person is from where the trail leads; 1 where it cannot be them."""
    last, earlier = trail.poses[-1], max(len(trail.rows) - 6, 0)
    before_s, last_s = times_s[[trail.rows[earlier], trail.rows[-1]]]
    gap_s, size = times_s[row] - last_s, _size(last)
    velocity = np.nan_to_num(known_median(last - trail.poses[earlier], 0)[:2]) / max(last_s - before_s, 1e-6)
    expected = last[:, :2] + velocity * gap_s
    off = np.fmin(*(_mean_distance(people[..., :2], pose) for pose in (expected, expected[OTHER_SIDE]))) / size
    growth = np.abs(np.log(_size(people) / size))
    # A lost trail pays for its gap, so that it cannot take someone from the trail that has kept up with them.
    misfits: Array = np.fmin((off + 0.3 * growth) / 0.5 + 0.4 * gap_s / _LONGEST_GAP_S, 1)
    return misfits


def _mover(trails: list[_Trail], times_s: Array, source: str) -> tuple[_Trail, tuple[str, ...]]:
    if len(trails) == 1:
        return trails[0], ()
    movement = {trail: _movement(trail, times_s) for trail in trails}
    athlete, rival = sorted(trails, key=lambda trail: -movement[trail])[:2]
    if movement[rival] >= 0.6 * movement[athlete]:
        places = " or ".join(_as_pick(trail, times_s) for trail in (athlete, rival))
        raise KinefuseError(
            f"Two people move about as much in {source}. Name the athlete with --pick VIEW=SECONDS,X,Y: {places}."
        )
    if movement[rival] > 0.25 * movement[athlete]:
        return athlete, (f"More than one person moves in {source}. Check that the skeleton is on your athlete.",)
    return athlete, ()


def _movement(trail: _Trail, times_s: Array) -> float:
    """Mostly of the limbs: to a panning camera it is the bystanders who travel. A larger person counts for more."""
    _, sparse = np.unique(times_s[trail.rows] // _STEP_S, return_index=True)
    poses = np.array(trail.poses)[sparse, :, :2]
    steps, size = np.diff(poses, axis=0), float(np.median(_size(poses)))
    travel = known_median(steps, 1)
    limbs = _mean_distance(steps, travel[:, None]) / size
    moved = (limbs - _JITTER).clip(0) + 0.1 * (np.linalg.norm(travel, axis=1) / size - _JITTER).clip(0)
    return float(np.nansum(moved) * np.sqrt(size))


def _picked(trails: list[_Trail], times_s: Array, pick: Pick, source: str) -> _Trail:
    def distance(trail: _Trail) -> float:
        delays_s = np.abs(times_s[trail.rows] - pick.file_time_s)
        pose = trail.poses[delays_s.argmin()]
        off = np.linalg.norm(known_median(pose[:, :2], 0) - [pick.x_px, pick.y_px]) / _size(pose)
        return float(off + 2 * delays_s.min())

    if distance(nearest := min(trails, key=distance)) > 0.7:
        raise KinefuseError(f"Nobody is at {pick.x_px:.0f},{pick.y_px:.0f} in {source} at {pick.file_time_s:.2f} s.")
    return nearest


def _as_pick(trail: _Trail, times_s: Array) -> str:
    middle = len(trail.rows) // 2
    x, y = known_median(trail.poses[middle][:, :2], 0)
    return f"{times_s[trail.rows[middle]]:.2f},{x:.0f},{y:.0f}"


def _size(poses: Array) -> Array:
    """The diagonal of each pose's box."""
    points = poses[..., :2]
    size: Array = np.linalg.norm(np.fmax.reduce(points, -2) - np.fmin.reduce(points, -2), axis=-1).clip(1)
    return size


def _mean_distance(a: Array, b: Array) -> Array:
    """Over the joints that both have."""
    distances = np.linalg.norm(a - b, axis=-1)
    known = np.isfinite(distances).sum(-1)
    mean: Array = np.nansum(distances, -1) / np.where(known, known, np.nan)
    return mean
