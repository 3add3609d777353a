"""Joints that are hidden, and that the detector has put on whoever hides them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kinefuse.core.common.arrays import Array, bridge, known_median, runs, smooth
from kinefuse.core.common.notices import Notice
from kinefuse.core.pose2d.framing import LENGTH_PER_HEIGHT, apparent_height
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import (
    ANKLES,
    ELBOWS,
    HEELS,
    HIPS,
    JOINTS,
    KNEES,
    NOSE,
    SEGMENTS,
    SHOULDERS,
    TOES,
    TORSO,
    WRISTS,
)

NECK_PER_HEIGHT, SHOULDERS_PER_HEIGHT = 0.13, 0.22
"""From between the shoulders to the nose, and from one shoulder to the other."""
# The limits are empirical.
TOO_LONG = 1.55
"""Perspective and a detector's errors make a segment look longer than it is, but not this many times."""
LOPSIDED, UPRIGHT_FLANK = 1.35, 0.85
"""A trunk's two sides look about as long, even in a side bend, unless they are foreshortened below the second."""
SIZE_S, SIZE_PERCENT = 0.6, 70
"""The athlete's size is this percentile over so long, because a crouch foreshortens most segments at once."""
FAINT, VAGUE = 0.75, 1.6
"""In front of another person, a joint is a guess below this share of the trunk's score or above this of its spread."""
SPELL_S, SPELL_SHARES = 0.08, (0.2, 0.55)
"""A part is hidden while, over about this long, it is suspect in the first share of the frames, if it reaches the
second. A briefer stray is left to the lifter, which repairs it."""
SMALLEST_IN_FRONT = 0.7
"""Someone who looks smaller than this share of the athlete is behind them."""
SEARCHED_WITHIN_S = 0.5
"""Other people are looked for in few frames, and are taken to be about where they were for this long."""

_PARTS = {
    "head": [NOSE],
    **{f"{name} arm": [SHOULDERS[side], ELBOWS[side], WRISTS[side]] for side, name in enumerate(("left", "right"))},
    **{
        f"{name} leg": [KNEES[side], ANKLES[side], HEELS[side], TOES[side]]
        for side, name in enumerate(("left", "right"))
    },
}
"""Each from the trunk outwards: what hangs on a misplaced joint is misplaced too."""


def without_hidden_joints(views: Sequence[View]) -> tuple[list[View], list[Notice]]:
    """The views without the joints that cannot be the athlete's. What the coach placed stays."""
    hidden = [_hidden(view) for view in views]
    return list(map(_without, views, hidden)), [
        _notice(view, where) for view, where in zip(views, hidden, strict=True) if where.any()
    ]


def _hidden(view: View) -> Array:
    """(T, 17)"""
    points = view.points_px if view.beneath is None else view.beneath[..., :2]
    found, hidden = np.isfinite(points[..., 0]), np.zeros(view.score.shape, bool)
    if len(points) < 2 or not found.any():
        return hidden
    rate_hz = 1 / np.median(np.diff(view.time_s))
    suspect = _out_of_reach(points, rate_hz) | _guessed_behind_someone(view, points)
    for joints in _PARTS.values():
        suspect[:, joints] = np.logical_or.accumulate(suspect[:, joints], axis=1)
    share = smooth(suspect.astype(float), SPELL_S * rate_hz)
    for joint in np.flatnonzero(share.max(0) > SPELL_SHARES[1]):
        for start, stop in runs(share[:, joint] > SPELL_SHARES[0]):
            hidden[start:stop, joint] = share[start:stop, joint].max() > SPELL_SHARES[1]
    return hidden & found


def _out_of_reach(points: Array, rate_hz: float) -> Array:
    from scipy.ndimage import percentile_filter  # SciPy is slow to import, and the window starts without it.

    window = min(int(SIZE_S * rate_hz), len(points)) + 1
    height = percentile_filter(bridge(apparent_height(points)), SIZE_PERCENT, window, mode="mirror")[:, None]

    def stretch(near: Array, far: Array, per_height: float) -> Array:
        ratio: Array = np.linalg.norm(far - near, axis=-1) / (per_height * height).clip(1e-6)
        return ratio

    beyond = np.zeros(points.shape[:2], bool)
    for name in ("upper_arm", "forearm", "thigh", "shank"):
        near, far = SEGMENTS[name]
        beyond[:, far] = stretch(points[:, near], points[:, far], LENGTH_PER_HEIGHT[name]) > TOO_LONG
    shoulders = points[:, SHOULDERS]
    flanks = stretch(points[:, HIPS], shoulders, LENGTH_PER_HEIGHT["flank"])
    parted = stretch(shoulders, shoulders[:, ::-1], SHOULDERS_PER_HEIGHT) > TOO_LONG
    beyond[:, SHOULDERS] = (flanks > TOO_LONG) | (
        flanks > np.where(parted, 1, LOPSIDED) * flanks[:, ::-1].clip(UPRIGHT_FLANK)
    )
    neck = known_median(np.where(beyond[:, SHOULDERS, None], np.nan, shoulders), 1)[:, None]
    beyond[:, [NOSE]] = stretch(neck, points[:, [NOSE]], NECK_PER_HEIGHT) > TOO_LONG
    return beyond


def _guessed_behind_someone(view: View, points: Array) -> Array:
    """The head and arms only. A far leg is faint in any side view, and in a race there is always someone beyond it."""
    covered = np.zeros(points.shape[:2], bool)
    if view.others_px is None or not len(view.others_px) or view.file_time_s is None:
        return covered
    tall_px = np.fmax.reduce(points[..., 1], axis=1) - np.fmin.reduce(points[..., 1], axis=1)
    for time_s, *box in view.others_px:
        rows = slice(*np.searchsorted(view.file_time_s, [time_s - SEARCHED_WITHIN_S, time_s + SEARCHED_WITHIN_S]))
        inside = ((points[rows] > box[:2]) & (points[rows] < box[2:])).all(-1)
        covered[rows] |= inside & (box[3] - box[1] > SMALLEST_IN_FRONT * tall_px[rows, None])
    guessed = view.score < FAINT * np.fmax.reduce(view.score[:, TORSO], axis=1, keepdims=True)
    if view.spread_px is not None:
        guessed |= view.spread_px > VAGUE * known_median(view.spread_px[:, TORSO], 1)[:, None]
    return covered & guessed & np.isin(np.arange(len(JOINTS)), [NOSE, *ELBOWS, *WRISTS])


def _without(view: View, hidden: Array) -> View:
    if not hidden.any():
        return view
    gone = hidden if view.placed is None else hidden & ~view.placed
    return replace(
        view,
        points_px=np.where(gone[..., None], np.nan, view.points_px),
        score=np.where(gone, np.nan, view.score),
        beneath=None if view.beneath is None else np.where(hidden[..., None], np.nan, view.beneath),
    )


def _notice(view: View, hidden: Array) -> Notice:
    *others, last = (name for name, joints in _PARTS.items() if hidden[:, joints].any())
    parts, rows = f"{', '.join(others)} and {last}" if others else last, np.flatnonzero(hidden.any(1))
    start_s, stop_s = (view.time_s if view.file_time_s is None else view.file_time_s)[rows[[0, -1]]].tolist()
    text = (
        f"The athlete's {parts} {'are' if others else 'is'} hidden, or found on someone else, in parts of "
        f"{view.source.name} from {start_s:.1f} to {stop_s:.1f} s. Those joints are left out there."
    )
    return Notice("joints_hidden", text, view.name, (start_s, stop_s))
