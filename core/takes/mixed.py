"""Whether a folder's videos are one take. They are, unless something shows that they are of several runs."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from kinefuse.core.common.limits import MOST_VIEWS
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.takes.cameras import find_cameras, is_numbered_camera, label
from kinefuse.core.takes.clocks import zone_error_s
from kinefuse.core.takes.hearing import sound_alike
from kinefuse.core.takes.likeness import MOVEMENT
from kinefuse.core.takes.shots import Shot
from kinefuse.core.takes.sorting import sort_shots

_CLOCK_ERROR_S = 20.0
"""Two phones that take their time from the network, and their people's thumbs, differ by less."""
_ALIKE = 0.8
"""Two cameras side by side see movements that correlate better."""


def names_each_camera(videos: Sequence[Path]) -> bool:
    labels = {label(path.stem) for path in videos}
    return len(videos) == 1 or (len(labels) == len(videos) <= MOST_VIEWS and "" not in labels)


def is_mixed(shots: Sequence[Shot], reporter: Reporter = SILENT) -> bool:
    """Different clocks show nothing: any may be wrong, and a copy's tags are those of the copying."""
    if len(shots) < 2:
        return False
    if len(shots) > MOST_VIEWS or _one_camera_filmed_twice(shots) or _one_spot_shows_two_movements(shots):
        return True
    if len(shots) < 4:
        return False
    several = [g for g in sort_shots(shots, reporter, watch=False) if len(g.shots) > 1 and not g.doubt]
    return len(several) > 2 or sum(group.is_heard for group in several) > 1


def are_cameras(shots: Sequence[Shot], reporter: Reporter = SILENT) -> bool:
    """Whether these folders, which look like a take each, are one for each phone: sound or clocks join them up."""
    groups = [group for group in sort_shots(shots, reporter, watch=False) if not group.doubt]
    across = [group for group in groups if len({shot.path.parent for shot in group.shots}) == len(group.shots) > 1]
    borne_out = len(across) > 2 or sum(group.is_heard for group in across) > 1
    return borne_out and 2 * sum(len(group.shots) for group in across) > len(shots)


def _one_camera_filmed_twice(shots: Sequence[Shot]) -> bool:
    for camera in find_cameras(shots):
        is_named = is_numbered_camera(camera.shots[0].path.stem)
        # Two phones' counters may lie close by chance. Three in step are one phone's, even if its size was changed.
        is_counted = camera.is_sure and len(camera.shots) > 2
        if camera.is_sure or camera.shots[0].recording.device:
            for a, b in combinations(camera.shots, 2):
                is_twice = ((is_counted or a.size_px == b.size_px) and _are_apart(a, b)) or (
                    is_named and len(shots) > 3 and a.path.stem != b.path.stem
                )
                if is_twice and not sound_alike(a, b):
                    return True
    return False


def _are_apart(earlier: Shot, later: Shot) -> bool:
    """By more than a clock's error, and not by a time zone."""
    if earlier.stamp_s is None or later.stamp_s is None:
        return False
    gap_s = later.stamp_s - earlier.stamp_s
    is_a_zone = abs(zone_error_s(gap_s)) < _CLOCK_ERROR_S
    return gap_s > max(earlier.duration_s, later.duration_s) + _CLOCK_ERROR_S and not is_a_zone


def _one_spot_shows_two_movements(shots: Sequence[Shot]) -> bool:
    for a, b in combinations(shots, 2):
        if a.size_px == b.size_px and a.shares_scenery(b) and not sound_alike(a, b) and a.bounce and b.bounce:
            return MOVEMENT.likeness(a.bounce, b.bounce).correlation < _ALIKE
    return False
