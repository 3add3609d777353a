"""What the coach has put right or written down: a layer over the detected keypoints, which are never changed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from kinefuse.core.common.arrays import Array
from kinefuse.core.pose2d.view import View, turn_points
from kinefuse.core.settings import Anchor, MarkedDistance, Pick
from kinefuse.core.skeleton import ARMS, EXTRA_POINTS, JOINTS, LEGS, swapped_order
from kinefuse.core.sports.result import Event, MovedEvent

FARTHEST_PX = 1e6
"""A keypoint may be placed outside the picture, but not so far that the fit overflows."""

DRAWING_KINDS = {"line": 2, "arrow": 2, "circle": 2, "freehand": 2, "text": 1, "angle": 3, "trail": 0, "stopwatch": 1}
"""How many points each has. Free drawing may have more; a circle has its centre first, an angle its corner second."""
SWAP_GROUPS = {"legs": LEGS, "arms": ARMS, "body": list(range(len(JOINTS)))}
_EXTRA_PARTS = {"legs": (), "arms": ("index", "pinky"), "body": ("eye", "ear", "index", "pinky")}
"""Those of EXTRA_POINTS that go with each group."""


@dataclass(frozen=True)
class MovedKeypoint:
    view: str
    frame: int
    """The row of the view, counted from 0."""
    joint: str
    x_px: float
    y_px: float
    quarter_turns: int = 0
    """How the view was turned when the keypoint was placed."""
    file_sha256: str | None = None
    """The file that was corrected. While the view has another, the correction is kept but not applied."""

    def __post_init__(self) -> None:
        if self.joint not in JOINTS or self.frame < 0 or not np.hypot(self.x_px, self.y_px) < FARTHEST_PX:
            raise ValueError(f"not a keypoint: {self}")


@dataclass(frozen=True)
class SideSwap:
    view: str
    first_frame: int
    last_frame: int
    group: str = "legs"
    """A key of SWAP_GROUPS."""
    file_sha256: str | None = None

    def __post_init__(self) -> None:
        if self.group not in SWAP_GROUPS or not 0 <= self.first_frame <= self.last_frame:
            raise ValueError(f"not a swap: {self}")

    @property
    def rows(self) -> slice:
        return slice(self.first_frame, self.last_frame + 1)


@dataclass(frozen=True)
class Bookmark:
    time_s: float
    note: str = ""


@dataclass(frozen=True)
class Drawing:
    """Something drawn on one view, and shown from its first frame to its last."""

    kind: str
    """One of DRAWING_KINDS."""
    view: str
    first_frame: int
    last_frame: int
    points_px: tuple[tuple[float, float], ...] = ()
    text: str = ""
    """A text's words, or the joint whose trail is drawn."""
    colour: str = ""
    """A name in the palette; empty for the usual one."""
    quarter_turns: int = 0
    file_sha256: str | None = None
    frame: int = 0
    """The one in which `points_px` lie, which matters where the camera moves."""

    def __post_init__(self) -> None:
        count = min(len(self.points_px), 2) if self.kind == "freehand" else len(self.points_px)
        whole = count == DRAWING_KINDS.get(self.kind) and (self.kind != "trail" or self.text in JOINTS)
        inside = all(math.hypot(*point) < FARTHEST_PX for point in self.points_px)
        if not (whole and inside and 0 <= self.first_frame <= self.last_frame and self.frame >= 0):
            raise ValueError(f"not a drawing: {self}")


@dataclass(frozen=True)
class Corrections:
    keypoints: tuple[MovedKeypoint, ...] = ()
    """Applied after the swaps."""
    swaps: tuple[SideSwap, ...] = ()
    events: tuple[MovedEvent, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    notes: str = ""
    anchors: tuple[Anchor, ...] = field(default=(), compare=False, repr=False)
    """Of the events' and the bookmarks' times."""
    drawings: tuple[Drawing, ...] = ()
    distance: MarkedDistance | None = None

    def with_keypoint(self, moved: MovedKeypoint) -> "Corrections":
        place = (moved.view, moved.frame, moved.joint)
        others = (point for point in self.keypoints if (point.view, point.frame, point.joint) != place)
        return replace(self, keypoints=(*others, moved))

    def with_swap(self, swap: SideSwap) -> "Corrections":
        """Swap what the coach sees, placed keypoints included. The same swap again takes it back."""
        swaps = tuple(other for other in self.swaps if other != swap) if swap in self.swaps else (*self.swaps, swap)
        return replace(self, swaps=swaps, keypoints=tuple(_swapped(point, swap) for point in self.keypoints))

    def with_drawing(self, old: Drawing | None, new: Drawing | None) -> "Corrections":
        """Add one, change one in its place, or delete one."""
        drawings = (*(new if each == old else each for each in self.drawings), None if old in self.drawings else new)
        return replace(self, drawings=tuple(dict.fromkeys(each for each in drawings if each is not None)))

    def with_event_at(self, event: Event, time_s: float) -> "Corrections":
        return self._with_event(event.moved_to(time_s))

    def with_new_event(self, kind: str, side: str, time_s: float) -> "Corrections":
        return self._with_event(MovedEvent(kind, side, time_s, time_s, "added"))

    def without_event(self, event: Event) -> "Corrections":
        if event.move is not None and event.move.change == "added":
            return replace(self, events=tuple(other for other in self.events if other != event.move))
        return self._with_event(replace(event.moved_to(event.time_s), change="deleted"))

    def _with_event(self, moved: MovedEvent) -> "Corrections":
        place = (moved.type, moved.side, moved.found_s)
        others = (other for other in self.events if (other.type, other.side, other.found_s) != place)
        return replace(self, events=(*others, moved))

    def for_files(self, sha256: Mapping[str, str]) -> "Corrections":
        """Without the corrections that were made on other files than these, given by view name."""
        marks = (self.distance.start, self.distance.end) if self.distance else ()
        return replace(
            self,
            keypoints=tuple(point for point in self.keypoints if point.file_sha256 in (None, sha256.get(point.view))),
            swaps=tuple(swap for swap in self.swaps if swap.file_sha256 in (None, sha256.get(swap.view))),
            drawings=tuple(each for each in self.drawings if each.file_sha256 in (None, sha256.get(each.view))),
            distance=self.distance
            if all(mark.file_sha256 in (None, sha256.get(mark.view)) for mark in marks)
            else None,
        )

    def without_view(self, name: str) -> "Corrections":
        return replace(
            self,
            keypoints=tuple(point for point in self.keypoints if point.view != name),
            swaps=tuple(swap for swap in self.swaps if swap.view != name),
        )


def correct_view(view: View, corrections: Corrections, quarter_turns: int) -> View:
    """The view as the coach has corrected it; `quarter_turns` is how it was turned for detection."""
    swaps = [swap for swap in corrections.swaps if swap.view == view.name]
    moved = [point for point in corrections.keypoints if point.view == view.name and point.frame < len(view.time_s)]
    if not swaps and not moved:
        return view
    for swap in swaps:
        view = _exchanged(view, swap)
    points, score = view.points_px.copy(), view.score.copy()
    given, placed = np.zeros((2, *score.shape), bool)
    for swap in swaps:
        given[swap.rows, SWAP_GROUPS[swap.group]] = True
    beneath = np.dstack([points, score])
    for point in moved:
        place = point.frame, JOINTS.index(point.joint)
        turns = quarter_turns - point.quarter_turns
        size_then = view.size_px[::-1] if turns % 2 else view.size_px
        points[place] = turn_points(np.array([point.x_px, point.y_px]), size_then, turns)
        score[place], placed[place] = 1, True
    return replace(view, points_px=points, score=score, placed=placed, beneath=beneath, sides_given=given)


def turned_pick(pick: Pick, size_px: tuple[int, int]) -> Pick:
    """The same person, once the picture of this size is turned a quarter clockwise."""
    if pick.quarter_turns is not None:
        return pick  # It says in which picture it lies, and is turned at detection.
    return Pick(pick.file_time_s, *turn_points(np.array([pick.x_px, pick.y_px]), size_px, 1).tolist())


def _exchanged(view: View, swap: SideSwap) -> View:
    def reordered(values: Array, order: Array) -> Array:
        values = values.copy()
        values[swap.rows] = values[swap.rows][:, order]
        return values

    joints = swapped_order(SWAP_GROUPS[swap.group])
    # EXTRA_POINTS are pairs, left then right.
    extras = np.arange(len(EXTRA_POINTS)) ^ [name.endswith(_EXTRA_PARTS[swap.group]) for name in EXTRA_POINTS]
    return replace(
        view,
        points_px=reordered(view.points_px, joints),
        score=reordered(view.score, joints),
        depth_px=None if view.depth_px is None else reordered(view.depth_px, joints),
        spread_px=None if view.spread_px is None else reordered(view.spread_px, joints),
        extra_px=None if view.extra_px is None else reordered(view.extra_px, extras),
    )


def _swapped(point: MovedKeypoint, swap: SideSwap) -> MovedKeypoint:
    if point.view != swap.view or not swap.first_frame <= point.frame <= swap.last_frame:
        return point
    return replace(point, joint=JOINTS[swapped_order(SWAP_GROUPS[swap.group])[JOINTS.index(point.joint)]])
