"""A runner's way over the ground, and the speed and length of each step."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.common.arrays import Array, dot, unit
from kinefuse.core.skeleton import SIDES, TOES
from kinefuse.core.sports.result import Estimate, Event
from kinefuse.core.sports.steps import Step, known_middle, starts_of, values_of
from kinefuse.core.sports.trend import steadied, strays
from kinefuse.core.sports.trial import Signal, Trial

FILM_FROM_THE_SIDE = "One camera cannot measure it from ahead or behind. Film from the side, or add a camera."
NO_PATH = "The athlete's path over the ground is not known. Mark a distance, or film with a camera that stands still."
FEET_SLIDE = (
    "The planted foot slides over the ground in 3D, so the athlete's path is not trusted. "
    "Keep the cameras in one place, or mark a distance."
)

# All are empirical choices.
_PLANTED = np.linspace(0.12, 0.82, 15)
"""The shares of a contact at which the toe is surely still on the ground."""
_PRINTED = np.linspace(0.12, 0.32, 5)
"""The same as shares of a step, which needs no toe-off."""
_PLANTED_BAND, _SLIP_BAND = 0.05, 1.2
"""The band of a planted toe's speed: this share of it, and this many of the toe's bands over the time it is watched."""
_CONTACT_LEGS = (0.3, 1.8)
"""The body passes over a planted foot by between these many leg lengths. Anything else is a misread contact."""
_STRAY = 0.25
"""A step's speed is misread if it is further than this share from its neighbours'."""
_ON_THE_SPOT_LEGS = 0.25
"""Somebody who gains less in a step is on a belt, or the camera travels with them."""
_AGREES = (0.7, 1.45)
"""The path is believed where its speed over the planted foot's is between these."""
_HEADING_S, _FACING_M_S = 0.4, 0.3
"""The heading is the velocity smoothed over this long, with this much of the way that the athlete faces."""
_ALONG_THE_MARKS = np.cos(np.radians(20))
_STEADIED_S = 0.4
"""The way is a parabola over about a stride. A body departs from that by millimetres, and the fit by more."""
_CENTRE_BAND_M = 0.03
_WAY_BANDS = {"seen": 0.015, "alone": 0.05, "end on": 0.1}
"""Of the way between two places, as shares of it, apart from the scale's: with two cameras or marks, and with one."""


@dataclass(frozen=True)
class Path:
    way: Signal
    """How far the centre of mass has come along its heading, from the start line if there is one."""
    heading: Array
    """(T, 3) level."""
    share: Array
    """(T,) the band of the way from one place to another, as a share of it."""
    marked: bool
    """The way is zero at the first mark."""

    def between(self, start_s: float, stop_s: float) -> Estimate:
        first_m, last_m = np.interp([start_s, stop_s], self.way.time_s, self.way.values)
        share = np.interp(np.linspace(start_s, stop_s), self.way.time_s, self.share).mean()
        return Estimate(float(last_m - first_m), float(np.hypot(_CENTRE_BAND_M, share * (last_m - first_m))))

    def speed(self, start_s: float, stop_s: float) -> Estimate:
        """An error in either time moves the place with it, so only the way has a band."""
        return self.between(start_s, stop_s).over(Estimate(stop_s - start_s, 0))


@dataclass(frozen=True)
class Progress:
    """How a bout covers the ground. The lists have an item for each step."""

    speeds: list[Estimate]
    lengths: list[Estimate]
    path: Path | None = None
    """None on a belt, and where the cameras are not placed in the world."""
    on_belt: bool = False
    withheld: str = ""
    """Why no step has a speed."""


def toe_ahead(trial: Trial, side: str) -> Signal:
    """How far a toe is ahead of the centre of mass."""
    toe = TOES[SIDES.index(side)]
    ahead = dot(trial.joints_m[:, toe] - trial.centre_m, trial.facing)
    return trial.signal(ahead, trial.joint_band([toe], trial.facing))


def find_progress(trial: Trial, bout: list[Step], toes: dict[str, Signal]) -> Progress:
    """From the path and the footprints where the athlete travels through the world, and else from the planted foot."""
    planted = [_planted_speed(trial, toes[step.side], step) for step in bout]
    blank = [Estimate()] * len(bout)
    if trial.motion.in_world:
        path = _path(trial, bout)
        speeds = [path.speed(step.start_s, step.following.time_s) if step.following else Estimate() for step in bout]
        if known_middle(values_of(speeds) * [step.length_s for step in bout]) > _ON_THE_SPOT_LEGS * trial.leg_m:
            ratio = known_middle(values_of(speeds) / values_of(planted))
            if not path.marked and (ratio < _AGREES[0] or ratio > _AGREES[1]):
                end_on = all(_is_end_on(trial, step) for step in bout)
                return Progress(blank, blank, withheld=FILM_FROM_THE_SIDE if end_on else FEET_SLIDE)
            return Progress(speeds, [_between_prints(trial, path, step) for step in bout], path)
    planted = [Estimate() if _is_end_on(trial, step) else speed for step, speed in zip(bout, planted, strict=True)]
    misread = strays(starts_of(bout), values_of(planted), _STRAY)
    speeds = [Estimate() if odd else speed for speed, odd in zip(planted, misread, strict=True)]
    lengths = [speed.over(Estimate(1, 0).over(step.duration)) for step, speed in zip(bout, speeds, strict=True)]
    hidden = any(_is_end_on(trial, step) for step in bout) and not any(speed.known for speed in speeds)
    return Progress(speeds, lengths, on_belt=trial.motion.in_world, withheld=FILM_FROM_THE_SIDE * hidden)


def _path(trial: Trial, bout: list[Step]) -> Path:
    level, marked_m = trial.centre_m * [1, 1, 0], trial.motion.marked_m
    course = unit(np.diff(trial.sample(level, [bout[0].start_s, bout[-1].stop_s]), axis=0)[0])
    if marked := marked_m is not None and abs(course[0]) > _ALONG_THE_MARKS:
        # Lines are drawn across the lane, so a place counts along it. The marks may have been clicked in either order.
        heading = np.tile([np.sign(course[0]), 0, 0], (len(level), 1))
        way = level[:, 0].copy() if course[0] > 0 else marked_m - level[:, 0]
    else:
        velocity = trial.smoothed(np.gradient(level, trial.time_s, axis=0), _HEADING_S)
        heading = unit(velocity + _FACING_M_S * trial.facing)
        way = np.cumsum(dot(np.diff(level, axis=0, prepend=level[:1]), heading))
    for stretch in trial.stretches:
        way[stretch] = steadied(way[stretch], round(trial.rows(_STEADIED_S)) | 3)
    alone = trial.motion.views_seen.max(1) < 2
    if marked and alone.all():  # The marks' own band allows for that.
        alone = ~alone
    share = np.where(alone, np.where(trial.end_on, _WAY_BANDS["end on"], _WAY_BANDS["alone"]), _WAY_BANDS["seen"])
    return Path(trial.signal(way, np.full(len(way), _CENTRE_BAND_M)), heading, share, bool(marked))


def _between_prints(trial: Trial, path: Path, step: Step) -> Estimate:
    if step.following is None:
        return Estimate()
    (heading,) = trial.sample(path.heading, [step.start_s + step.length_s / 2])
    (first_m, first_band), (second_m, second_band) = (
        _footprint(trial, down, step.length_s, heading) for down in (step.touchdown, step.following)
    )
    length_m, share = second_m - first_m, np.interp(step.start_s, trial.time_s, path.share)
    return Estimate(length_m, float(np.linalg.norm([first_band, second_band, share * length_m])))


def _footprint(trial: Trial, down: Event, step_s: float, heading: Array) -> tuple[float, float]:
    """Where along the heading the toe rests after a touchdown, and the band of that."""
    toe, at_s = TOES[SIDES.index(down.side)], down.time_s + _PRINTED * step_s
    rows = np.searchsorted(trial.time_s, [down.time_s]).clip(0, len(trial.time_s) - 1)
    at_s = at_s if trial.followed(down.time_s, at_s[-1]) else np.array([down.time_s])
    band_m = np.linalg.norm(np.nan_to_num(trial.motion.uncertainty_m[rows[0], toe], nan=_CENTRE_BAND_M) * heading)
    return float(np.median(trial.sample(trial.joints_m[:, toe], at_s) @ heading)), float(band_m)


def _planted_speed(trial: Trial, toe: Signal, step: Step) -> Estimate:
    """How fast the body passes over the foot."""
    if not step.contact.value > 0:
        return Estimate()
    time = step.start_s + _PLANTED * step.contact.value
    speed = -np.cov(time, np.interp(time, trial.time_s, toe.values))[0, 1] / time.var(ddof=1)
    if not _CONTACT_LEGS[0] < speed * step.contact.value / trial.leg_m < _CONTACT_LEGS[1]:
        return Estimate()
    slip_m = np.interp(time, trial.time_s, toe.band).mean()
    return Estimate(float(speed), float(np.hypot(_PLANTED_BAND * speed, _SLIP_BAND * slip_m / np.ptp(time))))


def _is_end_on(trial: Trial, step: Step) -> bool:
    return bool(np.interp(step.start_s, trial.time_s, trial.end_on))
