"""Upright pictures of the ground under a foot, held still while the camera moves, around one touchdown or toe-off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import ANKLES, HEELS, HIPS, KNEES, SHOULDERS, TOES
from kinefuse.core.sports.shoe import PIXELS_PER_LEG
from kinefuse.core.sports.trial import Movement
from kinefuse.core.sync.series import resample
from kinefuse.core.video import FrameReader
from kinefuse.core.world.result import ViewResult

# All are empirical choices.
_MARGIN = 0.22 * PIXELS_PER_LEG
_LARGEST = 3 * PIXELS_PER_LEG
"""A foot that goes further than this around one event has been misread."""
_SMALLEST_LEG_PX = 30.0
"""Below this a sole's whole rise is a pixel or two."""
_FEWEST_FRAMES = 4
_USUAL_TILT = 0.15
"""Of a camera whose place is not known."""
_EMPTY_FRAMES = 5
"""How many frames give the empty ground."""


@dataclass(frozen=True)
class Wanted:
    """The spans of the take's clock in which a foot is watched, and in which it has gone from that ground."""

    side: int
    watched_s: tuple[float, float]
    empty_s: tuple[float, float]


@dataclass(frozen=True)
class Patch:
    """Where one patch of ground is in each of a view's frames."""

    time_s: Array
    """(N,) of the watched frames, on the take's clock."""
    rows: Array
    """The view's rows: the N watched ones, then those of the empty ground."""
    to_picture: Array
    """(rows, 2, 3)"""
    size: tuple[int, int]
    foot: Array
    """(N, 3, 2) ankle, heel and toe in the patch."""
    other_leg: Array
    """(N, 4, 2) knee, ankle, heel and toe."""
    leg_px: float
    """The leg's length in the video."""
    tilt: float
    """How far up or down the picture a move along the ground takes a point, as a share of the move."""


def locate(movement: Movement, view: View, result: ViewResult, wanted: Wanted) -> Patch | None:
    """None where the view does not show the foot, or cannot be held still."""
    time_s = result.take_time_s(view.time_s)
    watched, empty = (np.arange(*np.searchsorted(time_s, span)) for span in (wanted.watched_s, wanted.empty_s))
    around = slice(*(np.searchsorted(movement.time_s, wanted.watched_s) + np.array([-2, 2])).clip(0))
    joints_px = resample(movement.time_s[around], result.projected_px[around], time_s[watched])
    own, other = ([pair[side] for pair in (KNEES, ANKLES, HEELS, TOES)] for side in (wanted.side, 1 - wanted.side))
    shown = np.isfinite(joints_px).all((1, 2))
    shown &= ((joints_px[:, own[1:]] > 0) & (joints_px[:, own[1:]] < view.size_px)).all((1, 2))
    watched, joints_px = watched[shown], joints_px[shown]
    if len(watched) < _FEWEST_FRAMES or not len(empty):
        return None
    rows = np.concatenate([watched, np.unique(np.quantile(empty, np.linspace(0, 1, _EMPTY_FRAMES), method="nearest"))])
    leg_px = movement.leg_m * _pixels_per_metre(result.projected_px[around], movement.joints_m[around])
    to_picture = _camera_motion(view, result, rows) @ _upright(result, around, leg_px / PIXELS_PER_LEG)
    if not (leg_px >= _SMALLEST_LEG_PX and np.isfinite(to_picture).all()):
        return None
    to_patch = np.linalg.inv(to_picture[: len(watched)])
    joints = joints_px @ to_patch[:, :2, :2].mT + to_patch[:, None, :2, 2]
    corner = joints[:, own[1:]].min((0, 1)) - _MARGIN
    width, height = np.ceil(joints[:, own[1:]].max((0, 1)) + _MARGIN - corner).astype(int).tolist()
    if max(width, height) > _LARGEST:
        return None
    to_picture[:, :2, 2] += to_picture[:, :2, :2] @ corner
    joints -= corner
    return Patch(
        time_s[watched],
        rows,
        to_picture[:, :2],
        (width, height),
        joints[:, own[1:]],
        joints[:, other],
        leg_px,
        _tilt(movement, result, around, own[-1]),
    )


def cut(reader: FrameReader, view: View, patches: Sequence[Patch]) -> Iterator[tuple[int, Array, Array]]:
    """Each patch's place in the list, its watched pictures and its empty ground, as soon as its frames are decoded."""
    assert view.file_time_s is not None
    frames = np.interp(view.file_time_s, reader.times_s, np.arange(len(reader))).round().astype(int)
    to_video = np.divide(reader.info.size_px, view.size_px)[:, None]
    pictures: dict[int, dict[int, Array]] = {}
    for row, place, slot in sorted((r, p, s) for p, patch in enumerate(patches) for s, r in enumerate(patch.rows)):
        patch, found = patches[place], pictures.setdefault(place, {})
        found[slot] = reader.picture(int(frames[row])).warp(to_video * patch.to_picture[slot], patch.size)
        if len(found) == len(patch.rows):
            stack = np.stack([picture for _, picture in sorted(pictures.pop(place).items())])
            watched = len(patch.time_s)
            yield place, stack[:watched], np.median(stack[watched:], axis=0).astype(np.float32)


def _pixels_per_metre(joints_px: Array, joints_m: Array) -> float:
    """By the least foreshortened of the trunk's and the legs' segments."""
    px, m = (
        np.linalg.norm(np.diff(x[:, [SHOULDERS, HIPS, KNEES, ANKLES]], axis=1), axis=-1) for x in (joints_px, joints_m)
    )
    return float(np.median(np.nan_to_num(px / m.clip(1e-6)).max((1, 2))))


def _tilt(movement: Movement, result: ViewResult, rows: slice, toe: int) -> float:
    if result.camera is None:
        return _USUAL_TILT
    sight = unit(np.nansum(movement.joints_m[rows, toe] - result.camera.centre_m[rows], axis=0))
    return float(abs(sight[2] * unit(sight[:2]) @ movement.facing[rows, :2].mean(0)))


def _upright(result: ViewResult, rows: slice, scale: float) -> Array:
    """(3, 3) from a patch in which the world's vertical is up, to the picture."""
    up = np.array([0.0, -1.0]) if result.camera is None else np.nansum(result.camera.camera_from_world[rows, :2, 2], 0)
    x, y = scale * unit(up) * [-1 if result.mirrored else 1, 1]  # A mirrored view's camera is of the turned-back one.
    return np.array([[-y, -x, 0], [x, -y, 0], [0, 0, 1]])


def _camera_motion(view: View, result: ViewResult, rows: Array) -> Array:
    """(rows, 3, 3) from the first of these rows' pictures to each one's, for the background. NaN where unknown."""
    first, last = rows.min(), rows.max()
    if view.background_step is None:
        steps = np.full((last - first, 4), 0.0 if result.camera_kind == "fixed" else np.nan)
    else:
        steps = view.background_step[first + 1 : last + 1]
    # As complex numbers, a turn and a zoom are one factor.
    centre, factor, shift = complex(*view.size_px) / 2, [1 + 0j], [0j]
    for x, y, turn, zoom in steps:
        step = np.exp(complex(zoom, turn))
        factor.append(step * factor[-1])
        shift.append(step * (shift[-1] - centre) + centre + complex(x, y))
    a, b = np.array(factor)[rows - first], np.array(shift)[rows - first]
    zero = np.zeros(len(rows))
    return np.array([[a.real, -a.imag, b.real], [a.imag, a.real, b.imag], [zero, zero, zero + 1]]).transpose(2, 0, 1)
