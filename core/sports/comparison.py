"""One run against another: like with like, and without the errors that the two share. See docs/measures.md."""

import math
from dataclasses import dataclass, replace
from statistics import fmean, harmonic_mean

import numpy as np

from kinefuse.core.skeleton import ANKLES, HIPS, KNEES
from kinefuse.core.sports.result import PHASES, Estimate, Figure, Performance, Quantity, Row
from kinefuse.core.world.result import Reconstruction

_CHANGING = ("acceleration", "slowing")
"""The phases in which each step differs from the last, so that only the same steps are alike."""
_UNCOUNTED = "steps not counted from a start"
_FEWEST_STEPS = 2
_SIDE_ON = 0.15
"""The mean sine of the knees' bend in the picture, beyond which the athlete is seen from the side. By eye."""


@dataclass(frozen=True)
class Reading:
    """A key figure, with all that is needed to hold it against the same figure of another run."""

    value: float
    uncertainty: float
    systematic: float = 0.0
    """As in `Estimate`."""
    phase: str = ""
    """What it was measured over, in words. Only equal ones are alike."""
    athlete: str = ""
    setup: str = ""
    """What `systematic` comes from. It repeats only where this does."""


@dataclass(frozen=True)
class Change:
    difference: Estimate
    """Unknown for unlike things."""
    doubt: str = ""
    """Why no difference can be trusted here, whatever its size."""

    @property
    def clear(self) -> bool:
        """Whether it is larger than the noise. A count has none, and is not judged."""
        return not self.doubt and abs(self.difference.value) > self.difference.uncertainty > 0


@dataclass(frozen=True)
class Measured:
    performance: Performance
    reconstruction: Reconstruction
    athlete: str = ""


@dataclass(frozen=True)
class FigurePair:
    quantity: Quantity
    mine: Estimate
    theirs: Estimate
    change: Change
    """Mine minus theirs."""
    over: str = ""
    """The steps that both were averaged over, where those are not all of them."""


def change(first: Reading, second: Reading) -> Change:
    """Second minus first."""
    if first.phase != second.phase:
        return Change(Estimate(), f"Not alike: {second.phase or 'whole run'} against {first.phase or 'whole run'}")
    if first.phase.endswith(_UNCOUNTED):
        return Change(Estimate(), "Needs the start in view, to count the same steps")
    shared = _is_one_athlete(first, second) and first.setup == second.setup
    before, after = (Estimate(each.value, each.uncertainty, each.systematic * shared) for each in (first, second))
    return Change(after.since(before))


def readings(performance: Performance, reconstruction: Reconstruction, athlete: str) -> dict[str, Reading]:
    """Of each key figure, by its key."""
    run = Measured(performance, reconstruction, athlete)
    return {figure.quantity.key: _reading(run, figure) for figure in performance.figures}


def compare_figures(mine: Measured, theirs: Measured) -> list[FigurePair]:
    """Every key figure that either has, in the order of mine; last, those that only one has."""
    own, other = ({figure.quantity.key: figure for figure in run.performance.figures} for run in (mine, theirs))
    poor = any(run.reconstruction.verdict.grade == "poor" for run in (mine, theirs))
    pairs = []
    for key, figure in (own | {key: figure for key, figure in other.items() if key not in own}).items():
        if key in own and key in other:
            pair = _pair(mine, own[key], theirs, other[key])
        else:
            a, b = (run[key].estimate if key in run else Estimate() for run in (own, other))
            pair = FigurePair(figure.quantity, a, b, Change(Estimate(), "Measured in one run only"))
        if poor and pair.change.difference.uncertainty > 0:
            pair = replace(pair, change=replace(pair.change, doubt="The footage is too poor to tell"))
        pairs.append(pair)
    return sorted(pairs, key=lambda pair: not (pair.mine.known and pair.theirs.known))


def _pair(mine: Measured, own: Figure, theirs: Measured, other: Figure) -> FigurePair:
    a, b, over = _reading(mine, own), _reading(theirs, other), ""
    if own.phase == other.phase and not change(b, a).difference.known:
        my_rows, their_rows = _changing_rows(mine, own), _changing_rows(theirs, other)
        both = [step for row in my_rows if (step := row.step) and any(step == each.step for each in their_rows)]
        if len(both) >= _FEWEST_STEPS:
            a, b, over = _over(a, own, my_rows, both), _over(b, other, their_rows, both), _listed(both).capitalize()
    estimates = (Estimate(each.value, each.uncertainty, each.systematic) for each in (a, b))
    return FigurePair(own.quantity, next(estimates), next(estimates), change(b, a), over)


def _reading(run: Measured, figure: Figure) -> Reading:
    words = [PHASES.get(figure.phase, figure.phase).lower()]
    if figure.column and figure.phase in _CHANGING:
        rows = _changing_rows(run, figure)
        steps = [row.step for row in rows if row.step]
        words.append(_listed(steps) if steps and len(steps) == len(rows) else _UNCOUNTED)
    elif not figure.column and figure.quantity.unit == "s":  # A time from its own zero, or over its own gates.
        words.append(figure.basis.lower())
    # The detector's bias in an angle depends on the side that it is seen from; other figures share the scale.
    setup = _filmed_from(run.reconstruction) if figure.quantity.unit.startswith("°") else _scale(run.reconstruction)
    estimate, phase = figure.estimate, ", ".join(filter(None, words))
    return Reading(estimate.value, estimate.uncertainty, estimate.systematic, phase, run.athlete, setup)


def _changing_rows(run: Measured, figure: Figure) -> list[Row]:
    """The trusted steps of the figure's phase, if that is one in which each step differs."""
    rows = (row for table in run.performance.tables for row in table.rows if row.phase == figure.phase in _CHANGING)
    return [row for row in rows if row.cells.get(figure.column, Estimate()).known and not row.doubtful]


def _over(whole: Reading, figure: Figure, rows: list[Row], steps: list[int]) -> Reading:
    """The mean of fewer steps. Its random error grows as if none of it repeated from step to step."""
    kept = [row for row in rows if row.step in steps]
    cells, is_rate = [row.cells[figure.column] for row in kept], figure.quantity.unit == "Hz"
    value = (harmonic_mean if is_rate else fmean)([cell.value for cell in cells])  # A mean rate is steps over time.
    random = figure.estimate.random * math.sqrt(len(rows) / len(kept))
    systematic = math.sqrt(fmean(cell.systematic**2 for cell in cells))
    return replace(whole, value=value, uncertainty=math.hypot(random, systematic), systematic=systematic, phase="")


def _listed(steps: list[int]) -> str:
    if len(steps) > 2 and steps[-1] - steps[0] == len(steps) - 1:
        return f"steps {steps[0]} to {steps[-1]}"
    return f"step{'s' * (len(steps) > 1)} {', '.join(map(str, steps))}"


def _is_one_athlete(first: Reading, second: Reading) -> bool:
    """Where a name is missing, the same typed height speaks for one athlete."""
    a, b = (each.athlete.strip().casefold() for each in (first, second))
    return a == b if a and b else first.setup.startswith("given")


def _scale(reconstruction: Reconstruction) -> str:
    motion = reconstruction.motion
    source = motion.scale_source or ("assumed" if motion.height_assumed else "given")
    return f"{source} height {motion.height_m:.2f} m" if source in ("given", "assumed") else source


def _filmed_from(reconstruction: Reconstruction) -> str:
    """The side that each camera sees, going by which way the knees bend in its picture."""
    sides = []
    for points in (view.projected_px for view in reconstruction.views):
        thigh, shank = (points[:, low] - points[:, high] for high, low in ((HIPS, KNEES), (KNEES, ANKLES)))
        bend = np.sin(np.angle((shank @ [1, 1j]) * (thigh @ [1, -1j])))
        if np.isfinite(bend).any():
            mean = np.nanmean(bend)
            sides.append("end on" if abs(mean) < _SIDE_ON else "right" if mean > 0 else "left")
    return ", ".join(sorted(sides))
