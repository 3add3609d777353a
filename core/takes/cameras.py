"""Which of a day's shots are from one camera."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.takes.shots import SAME_SCENERY, Shot

MOST = 0.75
"""The share of a camera's shots that shows what is usual for it."""
PATTERN = 4
"""So many shots from one spot, or pairings at one offset, are no coincidence."""
_COUNTER_STEP = 60
"""More photos than this are seldom taken between two runs, and two phones' counters seldom lie closer."""
_STAMP_ROUNDING_S = 1.0
_BREAK_S = 3 * 3600
"""A camera's clock may have been set right in so long a pause."""
_CAMERA = r"(?:i?phone|ipad|cam(?:era)?|kamera|cámara|caméra|view|gopro)"
_SIDE = r"(?:side|front|back|rear|left|right)"
_LABEL = re.compile(rf"(?<![^\W\d_])(?:{_CAMERA}[ _-]?(?:\d{{1,2}}(?!\d)|[a-z](?![a-z]))|{_SIDE}(?![a-z]))")
_CAMERA_NAME = re.compile(rf"(?<![^\W\d_]){_CAMERA}(?![a-z]{{2}})")
_BY_A_CAMERA = re.compile(r"[A-Z_]*\d{4,8}(?![\da-zA-Z-])", re.ASCII)
_COUNTED = re.compile(r"(\D*|G[HXP]\d\d)(\d{3,5})", re.ASCII)


@dataclass(frozen=True, eq=False)
class Camera:
    """Shots that share a clock, in the order of filming as far as that is known."""

    shots: tuple[Shot, ...]
    is_sure: bool
    """Whether names or counters show that it is one camera. Otherwise it may be several of one make."""
    origin: "Camera | None" = None
    """The camera of which this is one session."""

    @property
    def start_s(self) -> float:
        return self.shots[0].stamp_s or 0.0

    @property
    def is_timed(self) -> bool:
        return self.shots[0].stamp_s is not None

    def is_in_order(self) -> bool:
        """Whether times or counters give the order of filming."""
        return self.is_timed or all(re.search(r"^\D*(\d{8}\D+)?\d{1,6}$", shot.path.stem) for shot in self.shots)

    def sessions(self) -> list["Camera"]:
        parts = [list(self.shots[:1])]
        for last, shot in pairwise(self.shots):
            if (shot.stamp_s or 0) - (last.stamp_s or 0) > _BREAK_S:
                parts.append([])
            parts[-1].append(shot)
        return [Camera(tuple(part), self.is_sure, self) for part in parts]

    def may_be(self, other: "Camera") -> bool:
        """Whether the two could be one camera that was moved, or whose files were put in two folders."""
        first, second = sorted((self, other), key=lambda camera: camera.start_s)
        a, b = first.shots[-1], second.shots[0]
        at_once = (self.is_sure and other.is_sure) or a.path.parent != b.path.parent
        return a.make == b.make and a.size_px == b.size_px and _is_named_alike(a, b) and (is_after(a, b) or not at_once)

    def looking_elsewhere(self) -> set[Shot]:
        """The shots with other scenery, where the camera stood still for most."""
        usual: Array = same_scenery(self.shots).sum(1) > 0
        return {shot for shot, same in zip(self.shots, usual, strict=True) if not same and usual.mean() >= MOST}


def find_cameras(shots: Sequence[Shot]) -> list[Camera]:
    kinds: dict[object, list[Shot]] = defaultdict(list)
    styles = Counter(map(_style, shots))
    for shot in sorted(shots, key=lambda shot: (shot.stamp_s or 0, len(shot.path.name), shot.path)):
        style = _style(shot)
        is_telling = styles[style] >= PATTERN or label(shot.path.stem) or _BY_A_CAMERA.match(shot.path.stem)
        kinds[shot.make, style if is_telling else "", shot.stamp_s is None].append(shot)
    return [camera for alike in kinds.values() for camera in _split(alike)]


def label(name: str) -> str:
    """What a file's name calls its camera, such as "cam2" or "side"."""
    return " ".join(_LABEL.findall(name.casefold()))


def is_numbered_camera(name: str) -> bool:
    """Two files may both be from the side, but not both from camera 2."""
    return bool(label(name) and _CAMERA_NAME.search(name.casefold()))


def is_camera_name(name: str) -> bool:
    return bool(label(name) or _CAMERA_NAME.search(name.casefold()))


def same_scenery(shots: Sequence[Shot]) -> Array:
    """(N, N) bool, false on the diagonal."""
    edges = np.array([shot.scenery for shot in shots]).transpose(1, 0, 2)
    same: Array = ((edges @ edges.transpose(0, 2, 1)).min(0) > SAME_SCENERY) & ~np.eye(len(shots), dtype=bool)
    return same


def is_after(earlier: Shot, later: Shot) -> bool:
    """Whether one camera can have filmed them in this order, whichever end it stamps."""
    if earlier.stamp_s is None or later.stamp_s is None:
        return False
    return later.stamp_s - earlier.stamp_s > max(min(earlier.duration_s, later.duration_s) - _STAMP_ROUNDING_S, 0)


def _split(alike: list[Shot]) -> list[Camera]:
    """Shots of one make and one style of name."""
    if is_numbered_camera(alike[0].path.stem):
        return [Camera(tuple(each), True) for each in _by_folder(alike)]
    counted = _by_counter(alike)
    if counted and all(map(_is_one_count, counted)):  # One phone's files may lie in several folders.
        return [Camera(tuple(each), True) for each in counted]
    if len(counted) > 1:
        return [camera for each in counted for camera in _split(sorted(each, key=alike.index))]
    if len(folders := _by_folder(alike)) > 1:
        return [camera for each in folders for camera in _split(each)]
    return [Camera(tuple(each), False) for sized in _by_size(alike) for each in _by_scenery(sized)]


def _by_folder(shots: Iterable[Shot]) -> list[list[Shot]]:
    folders = defaultdict(list)
    for shot in shots:
        folders[shot.path.parent].append(shot)
    return list(folders.values())


def _by_size(shots: Sequence[Shot]) -> list[list[Shot]]:
    """A size that is rare beside another is that phone's slow motion or the like, and not another phone."""
    counts = Counter(shot.size_px for shot in shots)
    usual, most = counts.most_common(1)[0]
    sizes = defaultdict(list)
    for shot in shots:
        is_rare = counts[shot.size_px] < PATTERN and 2 * counts[shot.size_px] <= most
        sizes[usual if is_rare else shot.size_px].append(shot)
    return list(sizes.values())


def _by_counter(shots: Sequence[Shot]) -> list[list[Shot]]:
    """Stretches of the file counter. Empty where the names have none."""
    if not all(map(_counter, shots)):
        return []
    ordered = sorted(shots, key=_counter)
    stretches = [ordered[:1]]
    for last, shot in pairwise(ordered):
        if _counter(shot) - _counter(last) > _COUNTER_STEP:
            stretches.append([])
        stretches[-1].append(shot)
    return stretches


def _is_one_count(shots: Sequence[Shot]) -> bool:
    return all(_counter(a) < _counter(b) and is_after(a, b) for a, b in pairwise(shots))


def _by_scenery(shots: Sequence[Shot]) -> list[list[Shot]]:
    """One list for each spot that was often filmed from, and one of all the other shots."""
    same = same_scenery(shots)
    spots = np.arange(len(shots))
    for one, other in np.argwhere(same):
        spots[spots == spots[other]] = spots[one]
    spots[np.bincount(spots)[spots] < PATTERN] = -1
    return [[shots[row] for row in np.flatnonzero(spots == spot).tolist()] for spot in np.unique(spots)]


def _counter(shot: Shot) -> int:
    """From 1, or 0 for a name that has none."""
    return int(match[2]) + 1 if (match := _COUNTED.fullmatch(shot.path.stem)) else 0


def _is_named_alike(a: Shot, b: Shot) -> bool:
    return _style(a) == _style(b) or not any(
        _BY_A_CAMERA.match(shot.path.stem) or label(shot.path.stem) for shot in (a, b)
    )


def _style(shot: Shot) -> str:
    """What the names of one camera's files have in common."""
    return label(shot.path.stem) or re.sub(r"\d+", "#", re.sub(r" \(\d+\)$", "", shot.path.stem))
