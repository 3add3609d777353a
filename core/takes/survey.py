"""From folders and files to a day: which folders are takes as they stand, and the other videos sorted."""

import math
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from kinefuse.core.common.limits import MOST_VIEWS
from kinefuse.core.common.progress import Reporter
from kinefuse.core.takes.cameras import is_camera_name
from kinefuse.core.takes.dates import time_of
from kinefuse.core.takes.day import Day, DayTake, Stray
from kinefuse.core.takes.mixed import are_cameras, is_mixed, names_each_camera
from kinefuse.core.takes.order import on_one_clock
from kinefuse.core.takes.shots import Shot, photo_strays, read_shots
from kinefuse.core.takes.sorting import Group, sort_shots
from kinefuse.core.takes.take import DEEPEST, find_takes, loose_videos, subfolders
from kinefuse.core.video.files import VIDEO_SUFFIXES

_MOST_IN_A_TAKE = 4 * MOST_VIEWS
"""Files, with chapters and overlays."""
ALONE = "Only one camera caught this."
MAY_BELONG = "This may belong with {}."
LEFT_OUT = "{} was left out when the takes were confirmed."


@dataclass(frozen=True)
class Known:
    """What has been saved, for the storage to fill in."""

    confirmed: Callable[[Sequence[Path]], Mapping[Path, object]]
    """For those of the videos that the coach has placed, something that is equal within a take; None if left out."""
    is_analysed: Callable[[DayTake], bool]
    """Whether just these files have been worked on as one take."""
    may_extend: bool
    """Whether a new video may join a confirmed take."""


def survey(paths: Sequence[Path], known: Known, reporter: Reporter) -> Day:
    return _Survey(known, reporter).day(paths)


def take_of(videos: Iterable[Path]) -> DayTake:
    """The take of these files, which is their folder's own where it has no others."""
    files = tuple(sorted(videos))
    folder = common_folder(files)
    if len({path.parent for path in files}) == 1 and _has_only(folder, files):
        return DayTake(folder.parent if folder.name.lower() == "videos" else folder, videos=files)
    return DayTake(folder, files, videos=files)


def _has_only(folder: Path, files: tuple[Path, ...]) -> bool:
    """Counted first, since telling which of thousands of videos are views would open each."""
    videos = sum(path.suffix.lower() in VIDEO_SUFFIXES for path in folder.iterdir())
    return videos <= _MOST_IN_A_TAKE and tuple(loose_videos(folder)) == files


def common_folder(paths: Sequence[Path]) -> Path:
    folders = [path if path.is_dir() else path.parent for path in paths]
    if len(set(folders)) > 1:
        with suppress(ValueError):  # On Windows, two drives have none.
            return Path(os.path.commonpath([os.path.abspath(folder) for folder in folders]))  # noqa: PTH100
    return folders[0]


class _Survey:
    def __init__(self, known: Known, reporter: Reporter) -> None:
        self._known, self._reporter = known, reporter
        self._read: dict[tuple[Path, ...], tuple[list[Shot], list[Stray]]] = {}
        self._mixed: dict[DayTake, bool] = {}

    def day(self, paths: Sequence[Path]) -> Day:
        files = tuple(path for path in paths if path.is_file())
        found = [take for path in paths if path not in files for take in self._takes_in(path) or [DayTake(path)]]
        if files:
            folder = common_folder(files)
            found.append(DayTake(folder, files, videos=tuple(loose_videos(folder, files))))
        found = list({(t.folder.resolve(), t.files): replace(t, time=time_of(t.videos)) for t in found}.values())
        loose = self._to_sort(found)
        if not loose:
            return Day(tuple(found))
        beside = {file for take in loose for file in take.files or take.videos[0].parent.iterdir()}
        if files and not found[-1].videos:  # Photos that were dropped beside the phones' folders.
            beside.update(found.pop().files or ())
        day = self._sorted([video for take in loose for video in take.videos])
        strays = sorted((*day.strays, *photo_strays(sorted(beside))), key=lambda stray: stray.path)
        return Day((*day.takes, *(take for take in found if take not in loose)), tuple(strays), day.is_guess)

    def _takes_in(self, folder: Path, depth: int = DEEPEST) -> list[DayTake]:
        """Each folder that has videos of its own. Those inside it count too, if it or they are of several runs."""
        takes = []
        for place in find_takes(folder, depth):
            takes.append(take := DayTake(place, videos=tuple(loose_videos(place))))
            children = [child for child in subfolders(place) if take.videos and child != take.videos[0].parent]
            if len(take.videos) == 1 and len(children) > 1:  # A stray beside the phones' folders.
                inner = [DayTake(child, videos=tuple(loose_videos(child))) for child in children]
                self._mixed[take] = self._is_mixed(take) or sum(self._is_mixed(t) for t in inner if t.videos) > 1
            if depth and children and self._is_mixed(take):
                takes += [each for child in children for each in self._takes_in(child, depth - 1) if each.videos]
        return takes

    def _to_sort(self, takes: Sequence[DayTake]) -> list[DayTake]:
        loose = [take for take in takes if take.videos and self._is_mixed(take)]
        unsure = [take for take in takes if take.videos and take not in loose and self._may_be_a_camera(take)]
        named = [take for take in unsure if is_camera_name(take.folder.name)]
        several = [take for take in unsure if len(take.videos) > 1]
        if len(loose) + len(named) > 1 and (loose or any(take in several for take in named)):
            loose += named
        several = [take for take in several if take not in loose]
        if several and len(loose) + len(several) > 1:
            shots = [shot for take in loose + several for shot in self._shots(take)[0]]
            loose += several * are_cameras(shots, self._reporter)
        # A phone that caught one run has a folder like the others.
        parents = {take.folder.parent for take in loose}
        return loose + [t for t in unsure if len(t.videos) == 1 and t not in loose and t.folder.parent in parents]

    def _is_mixed(self, take: DayTake) -> bool:
        if take not in self._mixed:
            self._reporter.check()
            self._mixed[take] = bool(self._known.confirmed(take.videos)) or not (
                names_each_camera(take.videos)
                or self._known.is_analysed(take)
                or not is_mixed(self._shots(take)[0], self._reporter)
            )
        return self._mixed[take]

    def _may_be_a_camera(self, take: DayTake) -> bool:
        if (len(take.videos) > 1 and names_each_camera(take.videos)) or self._known.is_analysed(take):
            return False
        return len(take.videos) == 1 or len({shot.make for shot in self._shots(take)[0]}) == 1

    def _shots(self, take: DayTake) -> tuple[list[Shot], list[Stray]]:
        if take.videos not in self._read:
            self._read[take.videos] = read_shots(take.videos, self._reporter.part(0, 0.2))
        return self._read[take.videos]

    def _sorted(self, videos: list[Path]) -> Day:
        placed = self._known.confirmed(videos)
        shots, strays = read_shots(videos, self._reporter.part(0, 0.2), [s for r, _ in self._read.values() for s in r])
        strays = [stray for stray in strays if placed.get(stray.path) is None]
        strays += [Stray(s.path, LEFT_OUT.format(s.path.name), True) for s in shots if placed.get(s.path, "") is None]
        shots = [shot for shot in shots if placed.get(shot.path, "") is not None]
        members: dict[object, list[Path]] = {}
        for path, take in placed.items():
            if take is not None:
                members.setdefault(take, []).append(path)
        doubts: dict[object, str] = {}
        is_guess = any(shot.path not in placed for shot in shots)
        for group in sort_shots(shots, self._reporter.part(0.2, 1)) if is_guess else ():
            _add(group, placed, members, doubts, self._known.may_extend)
        takes = [replace(take_of(files), doubt=doubts.get(key, "")) for key, files in members.items()]
        if any(len(take.videos) > 1 for take in takes):
            takes = [replace(take, note=ALONE) if len(take.videos) == 1 else take for take in takes]
        return Day(_in_order(takes, shots), tuple(strays), is_guess)


def _add(
    group: Group,
    placed: Mapping[Path, object],
    members: dict[object, list[Path]],
    doubts: dict[object, str],
    may_extend: bool,
) -> None:
    """Its new files: to the confirmed take that they surely belong to, or else as a take of their own."""
    new = [shot.path for shot in group.shots if shot.path not in placed]
    homes = {placed[shot.path]: shot.path for shot in group.shots if shot.path in placed}
    if new and len(homes) == 1 and may_extend and not group.doubt:
        members[next(iter(homes))] += new
    elif new:
        members[new[0]] = new
        doubts[new[0]] = MAY_BELONG.format(min(homes.values()).name) if homes else group.doubt


def _in_order(takes: Sequence[DayTake], shots: Sequence[Shot]) -> tuple[DayTake, ...]:
    shot_of = {shot.path: shot for shot in shots}
    times = on_one_clock([[shot_of[path] for path in take.videos if path in shot_of] for take in takes])
    timed = [replace(take, time=time) for take, time in zip(takes, times, strict=True)]
    return tuple(sorted(timed, key=lambda take: (take.time.timestamp() if take.time else math.inf, take.videos)))
