"""Every way in which two views might show one moment, with its odds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kinefuse.core.common.arrays import dot, smooth
from kinefuse.core.common.limits import WIDEST_GAP_S
from kinefuse.core.skeleton import ARMS, LEGS, swapped_order
from kinefuse.core.sync.clues import Clues
from kinefuse.core.sync.evidence import Trial, log_odds
from kinefuse.core.sync.fitting import LONGEST_STEP, MOST_STEPS, lag_step, settle
from kinefuse.core.sync.matching import GRID_HZ, Likeness, MotionSignal, Sketch, likeness, together, unlikeness
from kinefuse.core.sync.mirror import turned_back
from kinefuse.core.sync.series import KeypointSeries

SLOW_MOTIONS = (2, 3, 4, 5, 8, 10)
MIRRORED, EXCHANGED, RESCALED, NEVER_TOGETHER = -3.0, -3.0, -2.0, -2.5
"""Prior log odds. A rescaled view must first look far more like the other than it does as it plays."""
SIDE_BY_SIDE, SIDE_BY_SIDE_DEG = -2.0, (10, 25)
"""Phones along a track all face one way, and those that film one moment seldom do. Nor do they check each other."""
CLEARLY_MORE_ALIKE, CLEARLY_ALIKE = 0.03, 0.6
LEAST_ASYMMETRY = 0.35
"""A squat or a jump fits its mirror image at the same lag. That is tried only if it lowers `unlikeness` this much."""
MOST_TRIALS, TRIED_WITHIN, MIRROR_COST = 8, 0.7, 0.05
"""So many lags are weighed, within this of the least `Likeness.cost`."""
SHORTEST_S = 0.5
EXCERPT_S, CYCLE_MARGIN_S = 8.0, 3.0
IN_STEP_S, IN_STEP_STEPS = 0.04, 1.5
"""Lags this close are one answer: the geometry fit finds its way from either."""
STILL_M, STILL_STEADIED_S = 0.03, 0.15
"""Joints that move less than this in the person frame are the same at any lag."""
STILL_MISFIT_M, STILL_ODDS_PER_LOG = 0.019, 10.0
"""Empirical: views of one pose fit better than this plus their keypoints' sigma."""


@dataclass(frozen=True)
class Reading:
    """One way to take a view: as it is, as a mirror image, with limbs exchanged throughout, or at another pace."""

    signal: MotionSignal
    log_odds: float = 0.0
    scale: float = 1.0
    mirrored: bool = False


@dataclass(frozen=True)
class Candidate:
    """A view, ready to be matched."""

    series: KeypointSeries
    sketch: Sketch
    sketcher: Callable[[KeypointSeries], Sketch]
    rate_known: bool = False
    side_known: bool = False
    """Whether the coach has said if it is mirrored."""

    @cached_property
    def plain(self) -> Reading:
        return Reading(MotionSignal.of(self.series, self.sketch))

    @cached_property
    def mirrored(self) -> Reading:
        return Reading(MotionSignal.of(turned_back(self.series), self.sketch.mirror_image()), MIRRORED, mirrored=True)

    @cached_property
    def exchanged(self) -> list[Reading]:
        ways = [self.series.reordered(slice(None), swapped_order(group)) for group in (LEGS, ARMS, LEGS + ARMS)]
        return [Reading(MotionSignal.of(series, self.sketcher(series)), EXCHANGED) for series in ways]

    def rescaled(self, scales: Iterable[float]) -> list[Reading]:
        seconds = 0 if self.rate_known else self.plain.signal.seconds
        return [
            Reading(MotionSignal.of(self.series, self.sketch, scale), RESCALED, scale)
            for scale in scales
            if seconds * scale > SHORTEST_S
        ]

    def lifted_anew(self, reading: Reading) -> Reading:
        """The lifter does better at the true pace."""
        if reading.scale == 1:
            return reading
        series = replace(self.series, time_scale=self.series.time_scale * reading.scale)
        signal = MotionSignal.of(series, self.sketcher(series))
        return replace(reading, signal=signal) if signal.seen.any() else reading

    @cached_property
    def is_still(self) -> bool:
        signal = self.plain.signal
        pose_m = smooth(signal.pose_m, STILL_STEADIED_S * GRID_HZ)[signal.seen]
        return bool(np.sqrt(pose_m.var(0).sum(-1).mean()) < STILL_M)


@dataclass(frozen=True)
class Link:
    """The first view's time is `offset_s + scale * the second's`."""

    offset_s: float
    log_odds: float
    """Against the views' showing no one moment."""
    within_s: float = IN_STEP_S
    scale: float = 1.0
    mirrored: bool = False
    """One is the other's mirror image."""
    only_by: str | None = None
    """The clue that puts views on one clock which never see the athlete together."""


@dataclass(frozen=True)
class _Pairing:
    a: Reading
    b: Reading

    @cached_property
    def alike(self) -> Likeness:
        return likeness(self.a.signal, self.b.signal)

    @cached_property
    def step(self) -> int:
        return lag_step(self.a.signal, self.b.signal)

    def trial(self, lag: int, most_steps: int = MOST_STEPS) -> Trial | None:
        a, b = _excerpts(self.a.signal, self.b.signal, lag)
        fit = settle(a, b, lag, self.step, most_steps)
        if fit is None or len(together(a, b, round(fit.lag))[0]) < len(fit.rows):
            return None
        return Trial(a, b, fit, float(self.alike.similarity[self.alike.index(lag)]))

    def prior(self, trial: Trial) -> float:
        rows_a, rows_b = together(trial.a, trial.b, round(trial.fit.lag))
        sights = trial.a.sight[rows_a], trial.b.sight[rows_b]
        apart_deg = np.degrees(np.arccos(np.median(dot(*sights)).clip(-1, 1)))
        return self.a.log_odds + self.b.log_odds + float(np.interp(apart_deg, SIDE_BY_SIDE_DEG, [SIDE_BY_SIDE, 0]))


class Pair:
    def __init__(self, a: Candidate, b: Candidate) -> None:
        self._a, self._b = a, b
        self._plain = _Pairing(a.plain, b.plain)

    @property
    def similarity(self) -> float:
        return self._plain.alike.best

    @cached_property
    def clues(self) -> Clues:
        """Those of a file whose rate was set are on another clock."""
        a, b = self._a.series, self._b.series
        clues = Clues.of(a.view, b.view)
        return clues if np.allclose([a.time_scale, b.time_scale], 1, rtol=0.01) else replace(clues, exact=())

    @cached_property
    def links(self) -> list[Link]:
        """The likeliest first."""
        links = self._still() if self._a.is_still and self._b.is_still else self._moving()
        links += [
            Link(clue.lag_s, NEVER_TOGETHER, clue.within_s, only_by=clue.source)
            for clue in self.clues.exact
            if not any(clue.holds(link.offset_s) for link in links) and self._gap_s(clue.lag_s) < WIDEST_GAP_S
        ]
        links = [
            replace(link, log_odds=link.log_odds + self.clues.log_odds(link.offset_s)) if link.scale == 1 else link
            for link in links
        ]
        return sorted(links, key=lambda link: -link.log_odds)

    def trials(self) -> list[tuple[_Pairing, Trial]]:
        """At the lags where the poses look most alike, and at those that the clues name."""
        pairings = self._pairings()
        valleys = [
            (pairing.alike.cost[index] + MIRROR_COST * pairing.b.mirrored, int(pairing.alike.lags[index]), pairing)
            for pairing in pairings
            for index in pairing.alike.valleys()
            if not (pairing.b.mirrored and self._is_symmetric(pairing, index))
        ]
        valleys = sorted(valleys, key=lambda valley: valley[0])[:MOST_TRIALS]
        tried: list[tuple[_Pairing, Trial]] = []

        def lags_of(pairing: _Pairing) -> list[float]:
            return [trial.fit.lag for other, trial in tried if other is pairing]

        for cost, lag, pairing in valleys:
            trial = pairing.trial(lag) if cost < valleys[0][0] + TRIED_WITHIN else None
            if trial and all(abs(trial.fit.lag - other) > 2 * pairing.step + 1 for other in lags_of(pairing)):
                tried.append((pairing, trial))
        for clue in self.clues.exact:
            for pairing in pairings:
                if pairing.b.mirrored and self._is_symmetric(pairing, pairing.alike.index(clue.lag_s * GRID_HZ)):
                    continue
                if pairing.a.scale == pairing.b.scale and not any(clue.holds(x / GRID_HZ) for x in lags_of(pairing)):
                    trial = pairing.trial(round(clue.lag_s * GRID_HZ), most_steps=1)
                    tried += [(pairing, trial)] if trial else []
        return tried

    def _is_symmetric(self, mirrored: _Pairing, index: int) -> bool:
        plain, image = (unlikeness(pairing.alike.similarity[index]) for pairing in (self._plain, mirrored))
        return bool(plain - image < LEAST_ASYMMETRY)

    def _pairings(self) -> list[_Pairing]:
        a, b = self._a, self._b
        usual = [self._plain] if a.side_known and b.side_known else [self._plain, _Pairing(a.plain, b.mirrored)]
        if (best := max(pairing.alike.best for pairing in usual)) > 1 - 2 * CLEARLY_MORE_ALIKE:
            return usual

        def others(view: Candidate, other: Candidate) -> list[Reading]:
            # Beside a view of unknown rate, a view that plays too fast is the other's playing too slowly.
            slower = SLOW_MOTIONS if other.rate_known else SLOW_MOTIONS[:1]
            return view.exchanged + view.rescaled([1 / factor for factor in SLOW_MOTIONS] + list(slower))

        rare = [_Pairing(x, b.plain) for x in others(a, b)] + [_Pairing(a.plain, x) for x in others(b, a)]
        rare = [each for each in rare if each.alike.best > max(CLEARLY_ALIKE, best + CLEARLY_MORE_ALIKE)]
        likeliest = sorted(rare, key=lambda each: each.alike.cost.min())[:2]
        return usual + [_Pairing(a.lifted_anew(each.a), b.lifted_anew(each.b)) for each in likeliest]

    def _moving(self) -> list[Link]:
        if not (tried := self.trials()):
            return []
        return [
            Link(
                trial.fit.lag / GRID_HZ / pairing.a.scale,
                float(odds) + pairing.prior(trial),
                max(IN_STEP_S, IN_STEP_STEPS * pairing.step / GRID_HZ) / pairing.a.scale,
                pairing.b.scale / pairing.a.scale,
                pairing.b.mirrored,
            )
            for (pairing, trial), odds in zip(tried, log_odds([trial for _, trial in tried]), strict=True)
        ]

    def _still(self) -> list[Link]:
        """No lag would change the pose, so the views need only show the same one."""
        a, b, alike = self._a.plain.signal, self._b.plain.signal, self._plain.alike
        lags_s = [clue.lag_s for clue in self.clues.exact] or [0.0, (a.first - b.first) / GRID_HZ]
        for lag_s in [*lags_s, alike.lags[alike.cost.argmin()] / GRID_HZ][: len(self.clues.exact) or None]:
            if fit := settle(a, b, round(lag_s * GRID_HZ), 1, most_steps=1):
                tolerance_m = np.hypot(STILL_MISFIT_M, max(a.noise_m, b.noise_m))
                odds = STILL_ODDS_PER_LOG * np.log(tolerance_m / fit.misfits_m[-1])
                return [Link(float(lag_s), float(odds), np.inf)]
        return []

    def _gap_s(self, lag_s: float) -> float:
        (first_a, last_a), (first_b, last_b) = self._a.series.span_s, self._b.series.span_s
        return max(lag_s + first_b - last_a, first_a - lag_s - last_b)


def _excerpts(a: MotionSignal, b: MotionSignal, lag: int) -> tuple[MotionSignal, MotionSignal]:
    """Of long views, the liveliest part that they share: a pace holds for only so long."""
    (rows, rows_b), length = together(a, b, lag), round(EXCERPT_S * GRID_HZ)
    if len(rows) <= length:
        margin = round(CYCLE_MARGIN_S * GRID_HZ)
    else:
        moves = [np.linalg.norm(np.diff(pose, axis=0), axis=-1).mean(1) for pose in (a.pose_m[rows], b.pose_m[rows_b])]
        total = np.append(0, np.minimum(*moves).cumsum())
        rows, margin = rows[(total[length - 1 :] - total[: 1 - length]).argmax() :][:length], LONGEST_STEP
    if not len(rows):
        return a, b
    start, stop = a.first + rows[0] - margin, a.first + rows[-1] + 1 + margin
    return a.part(start, stop), b.part(start - lag, stop - lag)
