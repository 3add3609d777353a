"""The five positions of a step that a coach looks at, after the ALTIS kinogram, always in one order."""

from collections.abc import Iterator

import numpy as np

from kinefuse.core.common.arrays import Array, dot
from kinefuse.core.skeleton import ANKLES, SIDES, pelvis
from kinefuse.core.sports.result import SIDE_NAMES, Event, Moment, Sequence
from kinefuse.core.sports.steps import Step
from kinefuse.core.sports.trial import Trial, crossings, other_side

_SUPPORT, _OTHER_LIFTS, _STRIKE = 0.7, 0.5, 0.5
"""In steps: how far from a touchdown the positions are looked for. Empirical."""
_FEWEST_POSITIONS = 3


def kinograms(trial: Trial, steps: list[Step], events: list[Event]) -> Iterator[Sequence]:
    """One for each step that shows enough of its positions."""
    joints = trial.joints_m
    under_s, vertical_s, offs_s = {}, {}, {}
    for side, ankle in zip(SIDES, ANKLES, strict=True):
        under_s[side] = crossings(trial.time_s, dot(joints[:, ankle] - pelvis(joints), trial.facing))
        vertical_s[side] = crossings(trial.time_s, trial.angle("thigh_angle", side).values)
        offs_s[side] = np.array([event.time_s for event in events if (event.type, event.side) == ("toe_off", side)])
    for number, step in enumerate(steps, 1):
        other = other_side(step.side)
        times_s = _positions(step, under_s[step.side], vertical_s[other], offs_s[other])
        moments = tuple(Moment(label, float(at_s)) for label, at_s in times_s.items() if np.isfinite(at_s))
        if len(moments) >= _FEWEST_POSITIONS:
            yield Sequence(f"{SIDE_NAMES[step.side]} foot, step {number}", moments, number)


def _positions(step: Step, under_s: Array, vertical_s: Array, offs_s: Array) -> dict[str, float]:
    """From when its ankle is under the pelvis, and when the other leg's thigh is vertical and its foot leaves."""
    down_s, step_s = step.start_s, step.length_s
    support_s = _first(under_s, down_s, down_s + _SUPPORT * step_s)
    if step.walking:
        return {
            "Touchdown": down_s,
            "Other foot lifts": _first(offs_s, down_s, down_s + _OTHER_LIFTS * step_s),
            "Full support": support_s,
            "Other foot lands": step.following.time_s if step.following else np.nan,
            "Toe-off": step.toe_off.time_s if step.toe_off else np.nan,
        }
    off_s = _first(offs_s, down_s - step_s, down_s)
    return {
        "Toe-off": off_s,
        "Top of flight": (off_s + down_s) / 2,
        "Strike": _first(vertical_s, down_s - _STRIKE * step_s, down_s + _STRIKE * step_s),
        "Touchdown": down_s,
        "Full support": support_s,
    }


def _first(times_s: Array, start_s: float, stop_s: float) -> float:
    return float(next(iter(times_s[(times_s > start_s) & (times_s < stop_s)]), np.nan))
