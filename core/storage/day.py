"""From the folders that the coach gives to takes, and saving the takes that they confirm."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kinefuse.core.common.fingerprints import glimpse
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.storage.day_file import DamagedDayError, DayFile, Video, day_files, read_day, without, write_day
from kinefuse.core.storage.store import TakeStore
from kinefuse.core.takes.day import Day, DayTake, Stray
from kinefuse.core.takes.survey import Known, common_folder, survey, take_of


def open_day(paths: Sequence[Path], reporter: Reporter = SILENT, *, to_confirm: bool = False) -> Day:
    """The takes in these folders and files. Nothing is written.

    A folder that is one take gives `DayTake(folder)`, and so does one that holds none. A confirmed take gains new
    videos only where the coach is there `to_confirm` them.
    """
    confirmed = _Confirmed(common_folder(paths))
    day = survey(paths, Known(confirmed, _is_analysed, to_confirm), reporter)
    return replace(day, strays=day.strays + tuple(confirmed.damaged))


def confirm_day(
    folder: Path, takes: Sequence[Sequence[Path]], left_out: Sequence[Path] = (), before: Sequence[Sequence[Path]] = ()
) -> None:
    """Save in `folder`, which holds them all, that these videos belong together. What it says of others is kept.

    A take's saved work goes with most of its videos, from the takes of `before` or those confirmed earlier.
    """
    placed_before: dict[object, list[Path]] = {}
    for path, key in _Confirmed(folder)([path for take in (*takes, *before) for path in take]).items():
        if key is not None:
            placed_before.setdefault(key, []).append(path)
    _save(folder, takes, left_out)
    for old in sorted((*before, *placed_before.values()), key=len, reverse=True):
        _hand_over(set(old), takes)


def _hand_over(old: set[Path], takes: Sequence[Sequence[Path]]) -> None:
    heir = max(takes, key=lambda take: (len(old.intersection(take)), -len(take)), default=())
    if set(heir) != old and 2 * len(old.intersection(heir)) >= len(old) > 0:
        then, now = take_of(old), take_of(heir)
        TakeStore(then.folder, then.files).hand_over(TakeStore(now.folder, now.files))


def _save(folder: Path, takes: Sequence[Sequence[Path]], left_out: Sequence[Path]) -> None:
    day = DayFile(confirmed_s=time.time(), takes=[list(map(_video, take)) for take in takes if take])
    placed = {video.glimpse for take in day.takes for video in take}
    day.left_out = without([_video(path) for path in left_out], placed)  # A copy of a placed video is no exception.
    placed.update(video.glimpse for video in day.left_out)
    for path in day_files(folder):
        with suppress(DamagedDayError):
            earlier = read_day(path)
            for take in earlier.takes:
                _keep_absent(take, without(take, placed), day)
            day.left_out += without(earlier.left_out, placed)
            placed.update(video.glimpse for videos in (*earlier.takes, earlier.left_out) for video in videos)
    write_day(folder, day)


def _keep_absent(earlier: list[Video], absent: list[Video], day: DayFile) -> None:
    """With the others of their take, if those are still together."""
    present = {video.glimpse for video in earlier} - {video.glimpse for video in absent}
    home = next((take for take in day.takes if present and present <= {video.glimpse for video in take}), None)
    if home is not None:
        home += absent
    elif absent:
        day.takes.append(absent)


def _video(path: Path) -> Video:
    return Video(name=path.name.encode(errors="replace").decode(), glimpse=glimpse(path))


class _Confirmed:
    """What the day files say, from each video's own folder up to the one that was opened."""

    def __init__(self, top: Path) -> None:
        self._top = top.resolve()
        self._by_folder: dict[Path, dict[str, tuple[float, object]]] = {}
        self.damaged: list[Stray] = []

    def __call__(self, videos: Sequence[Path]) -> dict[Path, object]:
        placed: dict[str, tuple[Path, object]] = {}
        for video in sorted(videos, key=lambda path: (len(path.name), path)):
            home = video.parent.resolve()
            folders = [folder for folder in (home, *home.parents) if folder == home or folder.is_relative_to(self._top)]
            if any(files := [self._in(folder) for folder in folders]):
                with suppress(KinefuseError):
                    content = glimpse(video)
                    if found := [file[content] for file in files if content in file]:
                        placed.setdefault(content, (video, max(found, key=lambda each: each[0])[1]))
        return dict(placed.values())

    def _in(self, folder: Path) -> dict[str, tuple[float, object]]:
        if folder not in self._by_folder:
            days = []
            for path in day_files(folder):
                try:
                    days.append(read_day(path))
                except DamagedDayError as error:
                    self.damaged.append(Stray(path, str(error)))
            self._by_folder[folder] = {
                video.glimpse: (day.confirmed_s, take)
                for day in sorted(days, key=lambda day: day.confirmed_s)
                for take, videos in [(None, day.left_out), *((tuple(videos), videos) for videos in day.takes)]
                for video in videos
            }
        return self._by_folder[folder]


def _is_analysed(take: DayTake) -> bool:
    try:
        store = TakeStore(take.folder, take.files)
        overview = store.overview()
    except KinefuseError:
        return False
    return overview is not None and len(overview.fingerprints) >= len(store.take.sources)
