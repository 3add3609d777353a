"""Motion that no athlete makes. It comes from a view that mistakes depth, or which leg is which.

What two views agree on stands, so a gymnast's twist or a crossover drill is kept where it was really seen.
"""

import numpy as np

from kinefuse.core.bundle.solution import Solution
from kinefuse.core.common.arrays import Array, dot, runs, smooth, unit
from kinefuse.core.common.notices import Notice
from kinefuse.core.skeleton import ANKLES, KNEES, pelvis, person_axes
from kinefuse.core.sync.synchronise import FEWEST_FRAMES
from kinefuse.core.world.gravity import sideways

# The limits are empirical, and lengths are for an athlete of the standard height.
AGREED_M, AGREED_OVER_S = 0.05, 0.05
"""Views agree while the mean distance from each one's keypoints to the fit is less."""
FLIP_DEG_S, TURNING_DEG_S, TURN_OVER_S, LONGEST_FLIP_S = 500, 200, 1 / 30, 0.35
"""A flip reaches the first rate and is above the second for less long than a somersault or a half turn is."""
LONGEST_FLIPPED_S, FLIPPED_DEG = 1.5, 45
"""The stretch between two flips, or between one and the athlete's entry or exit, is wrong if it is turned this far."""
RUNS_M_S, PATH_S = 3.0, 0.25
BACKWARDS_DEG, ASKEW_DEG = 100, 50
"""Facing is wrong from where it is the second angle off the way of travel, if it goes on to pass the first."""
CROSSED_M, CLOSE_M, LONGEST_CROSSING_S = -0.03, 0.05, 1.5
"""Legs are crossed from where their gap is below the second, if it passes the first. For longer, it is a posture."""
MARGIN_S = 0.04
"""The fit is smooth, so the moments around a fault are drawn towards it."""
SHORTEST_KEPT_S = 0.2
KEPT_SHARE = 0.3
"""Where less than this would be left, nothing says which part is right. All of it is then kept, and distrusted."""
_STRETCHES_NAMED = 3


def impossible_motion(solution: Solution, joints: Array) -> dict[str, Array]:
    """For each fault that it has, in words, the (T,) moments. `joints` are the solution's, with Z up."""
    time_s = solution.fused.time_s
    rate_hz = 1 / np.median(np.diff(time_s))
    unconfirmed = (solution.fused.present.sum(1) < 2) | disputed(solution)
    unconfirmed &= ~_by_hand(solution)
    faults = {
        "the trunk flips faster than a body can": _flipped(joints, time_s, rate_hz, unconfirmed),
        "the legs are crossed": _crossed(joints, rate_hz, unconfirmed),
    }
    if solution.steady:
        faults["the athlete faces backwards"] = _backwards(solution.fit.joints, time_s, rate_hz, unconfirmed)
    reach = np.ones(2 * round(MARGIN_S * rate_hz) + 1)
    return {
        fault: np.convolve(where, reach)[len(reach) // 2 :][: len(where)] > 0
        for fault, where in faults.items()
        if where.any()
    }


def to_leave_out(impossible: Array, time_s: Array) -> Array:
    """(T,) the impossible moments, and the scraps between them. None of them if that would be most of the take."""
    left_out = impossible.copy()
    for start, stop in runs(~impossible) if impossible.any() else ():
        left_out[start:stop] = stop - start < max(SHORTEST_KEPT_S / np.median(np.diff(time_s)), FEWEST_FRAMES)
    return left_out if 1 - left_out.mean() > KEPT_SHARE else np.zeros_like(left_out)


def disputed(solution: Solution) -> Array:
    """(T,) where the views that see the athlete do not show one pose."""
    errors, rate_hz = solution.fit.errors_m, 1 / np.median(np.diff(solution.fused.time_s))
    mean_m = np.nansum(errors, -1) / np.isfinite(errors).sum(-1).clip(1)
    agree = solution.fused.present & (smooth(mean_m, AGREED_OVER_S * rate_hz) < AGREED_M)
    where: Array = (solution.fused.present.sum(1) > 1) & (agree.sum(1) < 2)
    return where


def impossible_notices(faults: dict[str, Array], time_s: Array, left_out: bool) -> list[Notice]:
    """One for each stretch, all with the same text."""
    if not faults:
        return []
    spans = [(float(time_s[a]), float(time_s[b - 1])) for a, b in runs(np.any(list(faults.values()), axis=0))]
    when = ", ".join(f"{start:z.1f} to {stop:z.1f} s" for start, stop in spans[:_STRETCHES_NAMED])
    when += ", and elsewhere" * (len(spans) > _STRETCHES_NAMED)
    outcome = "It is left out" if left_out else "That is too much of the take to tell what is right"
    text = (
        f"The pose found from {when} is impossible: {', and '.join(faults)}. {outcome}. "
        "Check the skeleton on the video, or add a camera."
    )
    return [Notice("impossible_motion", text, None, span) for span in spans]


def _by_hand(solution: Solution) -> Array:
    """(T,) where the coach has placed a keypoint or said which side is which. That is final."""
    corrected = np.zeros(len(solution.fused.time_s), bool)
    for view in solution.views:
        series, own_s = view.series, solution.fused.time_s - view.offset_s
        given = series.placed if series.view.sides_given is None else series.placed | series.view.sides_given
        corrected |= np.interp(own_s, series.time_s, given.any(1), 0, 0) > 0
    return corrected


def _flipped(joints: Array, time_s: Array, rate_hz: float, unconfirmed: Array) -> Array:
    axes, rows = person_axes(joints), np.arange(len(joints))

    def turn_deg(before: Array | int, after: Array | int) -> Array:
        angle: Array = np.degrees(np.arccos(((axes[before] * axes[after]).sum((-1, -2)).clip(-1, 3) - 1) / 2))
        return angle

    later = (rows + max(1, round(TURN_OVER_S * rate_hz))).clip(max=rows[-1])
    rate = turn_deg(rows, later) / (time_s[later] - time_s).clip(TURN_OVER_S)
    flips = [
        (start, int(later[stop - 1]))
        for start, stop in runs(rate > TURNING_DEG_S)
        if rate[start:stop].max() > FLIP_DEG_S
        and stop - start < LONGEST_FLIP_S * rate_hz
        and unconfirmed[start : stop + 1].any()
    ]
    flipped = np.zeros(len(joints), bool)
    for start, last in flips:
        flipped[start : last + 1] = True
    # Outwards from the longest stretch with no flip: a short one that is turned away from the last sound one is wrong.
    parts = runs(~flipped)
    main = max(range(len(parts)), key=lambda part: parts[part][1] - parts[part][0], default=0)
    for way in (parts[main:], [(stop - 1, start - 1) for start, stop in parts[main::-1]]):
        sound, limit_deg = None, float(FLIPPED_DEG)
        for near, end in way:
            far = end - (1 if end > near else -1)
            brief = abs(time_s[far] - time_s[near]) < LONGEST_FLIPPED_S
            if sound is not None and brief and turn_deg(sound, near) > limit_deg:
                flipped[min(near, far) : max(near, far) + 1] = True
                limit_deg = max(FLIPPED_DEG, float(turn_deg(sound, far)))  # A flip that comes nearer is the way back.
            else:
                sound, limit_deg = far, FLIPPED_DEG
    return flipped


def _backwards(joints: Array, time_s: Array, rate_hz: float, unconfirmed: Array) -> Array:
    """In the fit's frame, which has the path even where following cameras give it too roughly to be reported.

    Someone who runs backwards for most of a take means to.
    """
    travel = np.gradient(smooth(pelvis(joints)[:, :2], PATH_S * rate_hz), time_s, axis=0)
    facing = unit(sideways(joints)[:, [1, 0]] * [1, -1])
    off_deg, fast = np.degrees(np.arccos(dot(unit(travel), facing).clip(-1, 1))), np.hypot(*travel.T) > RUNS_M_S
    backwards = _spells(off_deg > ASKEW_DEG, (off_deg > BACKWARDS_DEG) & fast & unconfirmed)
    return backwards if 2 * backwards[fast].sum() < fast.sum() else np.zeros_like(backwards)


def _crossed(joints: Array, rate_hz: float, unconfirmed: Array) -> Array:
    left = person_axes(joints)[..., 0]
    gap_m = np.max([dot(joints[:, pair[0]] - joints[:, pair[1]], left) for pair in (KNEES, ANKLES)], axis=0)
    return _spells(gap_m < CLOSE_M, (gap_m < CROSSED_M) & unconfirmed, LONGEST_CROSSING_S * rate_hz)


def _spells(suspect: Array, certain: Array, most_rows: float = np.inf) -> Array:
    """The whole of each suspect stretch that is certain somewhere."""
    spells = np.zeros(len(suspect), bool)
    for start, stop in runs(suspect):
        spells[start:stop] = certain[start:stop].any() and stop - start < most_rows
    return spells
