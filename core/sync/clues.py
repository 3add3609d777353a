"""What the files say of when two views were filmed: their sound, timecodes and recording times.

The log odds are judgements of how often each misleads, not measurements.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

from kinefuse.core.pose2d.view import SOUND_RATE_HZ, View
from kinefuse.core.video.sound import sound_lag

SOUND_TRAVEL_S = 0.12
"""Sound takes this much longer to reach a camera 40 m further off."""
SAME_SOUNDS, ONE_BANG = 9.0, 3.5
"""Two starts each have a gun, so one bang in common is less sure than a sound track in common."""
BANG_S = 0.3
TIMECODE, TIMECODE_S = 4.0, 0.1
"""Some cameras write their own unsynchronised time of day as a timecode."""
HOUR_S = 3600
"""Cameras without a timecode count each file from a whole hour."""
STAMPS_AGREE, STAMPS_DIFFER = 0.5, -3.0
NEAR_STAMPS_S, FAR_STAMPS_S = 1.5, 5.0
"""Recording times are whole seconds. A camera's clock may be wrong, and an editor stamps the time of export."""
TIME_ZONE_S = 1800


@dataclass(frozen=True)
class Clue:
    """The second view began this long after the first, give or take."""

    source: str
    lag_s: float
    within_s: float
    log_odds: float

    def holds(self, lag_s: float) -> bool:
        return abs(lag_s - self.lag_s) <= self.within_s


@dataclass(frozen=True)
class Clues:
    exact: tuple[Clue, ...] = ()
    stamped_s: tuple[float, ...] = ()
    """The lags that the recording times allow: each may be of its file's start or of its end."""

    @classmethod
    def of(cls, a: View, b: View) -> "Clues":
        exact, stamps = [_heard(a, b)], (a.recorded_s, b.recorded_s)
        if a.timecode_s is not None and b.timecode_s is not None and a.timecode_s % HOUR_S and b.timecode_s % HOUR_S:
            exact.append(Clue("timecodes", b.timecode_s - a.timecode_s, TIMECODE_S, TIMECODE))
            stamps = (a.timecode_s, b.timecode_s) if None in stamps else stamps
        stamped_s: tuple[float, ...] = ()
        if stamps[0] is not None and stamps[1] is not None:
            apart_s = stamps[1] - stamps[0]
            apart_s -= TIME_ZONE_S * round(apart_s / TIME_ZONE_S)
            stamped_s = tuple(apart_s + x - y for x, y in product((0, _length_s(a)), (0, _length_s(b))))
        return cls(tuple(clue for clue in exact if clue), stamped_s)

    def log_odds(self, lag_s: float) -> float:
        return sum(clue.log_odds for clue in self.exact if clue.holds(lag_s)) + self.by_stamps(lag_s)

    def by_stamps(self, lag_s: float) -> float:
        if not self.stamped_s:
            return 0.0
        miss_s = min(abs(lag_s - each) for each in self.stamped_s)
        return float(np.interp(miss_s, [NEAR_STAMPS_S, FAR_STAMPS_S], [STAMPS_AGREE, STAMPS_DIFFER]))


def _heard(a: View, b: View) -> Clue | None:
    if a.sound is None or b.sound is None or (lag_s := sound_lag(a.sound, b.sound, SOUND_RATE_HZ)) is None:
        return None
    lag, reach = round(lag_s * SOUND_RATE_HZ), BANG_S * SOUND_RATE_HZ
    rows = np.arange(max(lag, 0), min(len(a.sound), len(b.sound) + lag))
    loudest = rows[(a.sound[rows] * b.sound[rows - lag]).argmax()]
    first, second = (
        np.where(np.abs(np.arange(len(sound)) - row) < reach, np.median(sound), sound)
        for sound, row in ((a.sound, loudest), (b.sound, loudest - lag))
    )
    again_s = sound_lag(first, second, SOUND_RATE_HZ)
    goes_on = again_s is not None and abs(again_s - lag_s) < SOUND_TRAVEL_S
    return Clue("sound", lag_s, SOUND_TRAVEL_S, SAME_SOUNDS if goes_on else ONE_BANG)


def _length_s(view: View) -> float:
    """A view may be cut to one run of its file. Its sound stays whole."""
    own_s = view.time_s if view.file_time_s is None else view.file_time_s
    return max(float(own_s[-1]), 0 if view.sound is None else len(view.sound) / SOUND_RATE_HZ)
