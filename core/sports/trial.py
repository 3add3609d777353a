"""A take as the sports read it: curves with bands, and where the athlete was seen."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from kinefuse.core.biomechanics.mass import centre_of_mass
from kinefuse.core.common.arrays import Array, bridge, dot, runs, smooth, unit
from kinefuse.core.common.time_map import CLOCK_UNCERTAIN, frames_per_kept
from kinefuse.core.skeleton import ANKLES, FEET, HIPS, SIDES, neck, pelvis
from kinefuse.core.sports.contact_features import HEADING_S, leftward, leg_length
from kinefuse.core.sports.result import Estimate, Event, Given
from kinefuse.core.world.gravity import UP
from kinefuse.core.world.result import Motion, Reconstruction

if TYPE_CHECKING:
    from kinefuse.core.biomechanics.angles import Angles

LONGEST_BRIDGE_S = 0.1
"""Nothing is measured across a longer gap."""
_END_ON_DEG = 45.0
"""Within this of the line of sight, more of a forward move is depth than is seen."""
_END_ON_S, _END_ON_SHARE = 1.0, 0.35
"""The heading is itself unsure end on, so this share of about this time decides. Empirical."""
_FEWEST_ROWS = 5
"""A shorter stretch has no curve to read."""
_SEEN_SHARE, _POOR_SHARE = 0.5, 0.25
"""The feet count as seen above the one share of the frames, and a span as doubtful above the other. Empirical."""
_HEIGHT_SCALE_BANDS = {"given": 0.032, "assumed": 0.109}
"""How much of the scale's band is the athlete's own build or true height, and so the same in all their takes."""


@dataclass(frozen=True)
class Signal:
    """A curve on the take's clock, with its 90% band."""

    time_s: Array
    values: Array
    band: Array

    def at(self, event: Event | None) -> Estimate:
        """The band takes in how far the curve moves while the event may have happened."""
        if event is None:
            return Estimate()
        early, value, late = np.interp(event.time_s + event.uncertainty_s * np.arange(-1, 2), self.time_s, self.values)
        drift = np.nan_to_num(np.abs([early - value, late - value])).mean()
        return Estimate(float(value), float(np.hypot(np.interp(event.time_s, self.time_s, self.band), drift)))

    def peak(self, start_s: float, stop_s: float, sign: int = 1) -> Estimate:
        """The highest value between two times, or with `sign` -1 the lowest."""
        rows = np.arange(*np.searchsorted(self.time_s, [start_s, np.nextafter(stop_s, np.inf)]))
        rows = rows[np.isfinite(self.values[rows])]
        if not len(rows):
            return Estimate()
        row = rows[np.argmax(sign * self.values[rows])]
        return Estimate(float(self.values[row]), float(self.band[row]))


@dataclass(frozen=True)
class Movement:
    """The body through time, and where it was followed."""

    reconstruction: Reconstruction

    @property
    def motion(self) -> Motion:
        return self.reconstruction.motion

    @property
    def time_s(self) -> Array:
        return self.motion.time_s

    @cached_property
    def frame_interval_s(self) -> float:
        return min((view.frame_interval_s for view in self.reconstruction.views), default=1 / self.motion.rate_hz)

    @cached_property
    def seen(self) -> Array:
        return np.asarray(np.isfinite(self.motion.joints_m).all((1, 2)))

    @cached_property
    def stretches(self) -> list[slice]:
        """The rows in which the athlete was followed with no long gap, on a clock whose pace is known."""
        followed = self.seen.copy()
        for start, stop in runs(~self.seen):
            followed[start:stop] = start > 0 and stop < len(followed) and stop - start <= self.rows(LONGEST_BRIDGE_S)
        return [slice(start, stop) for start, stop in runs(followed & ~self._untimed) if stop - start >= _FEWEST_ROWS]

    @cached_property
    def joints_m(self) -> Array:
        """With the gaps bridged."""
        return bridge(self.motion.joints_m)

    @cached_property
    def centre_m(self) -> Array:
        return centre_of_mass(self.joints_m)

    @cached_property
    def leg_m(self) -> float:
        return float(leg_length(self.joints_m))

    @cached_property
    def facing(self) -> Array:
        """(T, 3) the level direction in which the trunk faces, steady over a stride."""
        return unit(np.cross(self.smoothed(leftward(self.joints_m), HEADING_S), UP))

    @cached_property
    def feet_seen(self) -> bool:
        return bool((self.motion.views_seen[self.seen][:, FEET] > 0).mean() > _SEEN_SHARE)

    @cached_property
    def end_on(self) -> Array:
        """(T,) where only one camera sees the athlete, from ahead or behind. It guesses how far things move forward."""
        along = np.zeros(len(self.time_s), bool)
        for view in self.reconstruction.views:
            if view.camera is not None:
                sight = unit(bridge(self.centre_m - view.camera.centre_m)[:, :2])
                along |= np.abs(dot(sight, self.facing[:, :2])) > np.cos(np.radians(_END_ON_DEG))
        end_on: Array = (self.smoothed(along, _END_ON_S) > _END_ON_SHARE) & (self.motion.views_seen.max(1) < 2)
        return end_on

    @cached_property
    def _untimed(self) -> Array:
        """(T,) where the pace of a view's clock is unknown, as in a ramp into slow motion, and no other view serves."""
        unsure, sure = np.zeros((2, len(self.time_s)), bool)
        for view in self.reconstruction.views:
            own = np.zeros(len(self.time_s), bool)
            for notice in self.reconstruction.notices:
                if (notice.code, notice.view) == (CLOCK_UNCERTAIN, view.name) and notice.stretch_s:
                    own[self.during(*view.take_time_s(np.array(notice.stretch_s)))] = True
            unsure |= own
            sure |= ~own & np.isfinite(view.lifted_m).all((1, 2))
        untimed: Array = unsure & ~sure
        return untimed

    @cached_property
    def _seen_s(self) -> Array:
        seen_s: Array = self.time_s[self.seen]
        return seen_s

    @cached_property
    def lift_m(self) -> Array | None:
        """(T,) the pelvis's height: in the world, or else in the picture of a camera that may be standing still."""
        if self.motion.in_world:
            return pelvis(self.joints_m)[:, 2]
        for view in self.reconstruction.views:
            picture = bridge(view.projected_px)
            if view.camera_kind in ("fixed", "unknown") and np.isfinite(picture).all():
                tall_px = picture[:, ANKLES, 1].mean(1) - neck(picture)[:, 1]
                tall_m = neck(self.joints_m)[:, 2] - self.joints_m[:, ANKLES, 2].mean(1)
                if (upright := self.seen & (tall_m > self.leg_m) & (tall_px > 0)).any():
                    height: Array = -picture[:, HIPS, 1].mean(1) * np.median(tall_m[upright] / tall_px[upright])
                    return height
        return None

    @cached_property
    def centre_height_m(self) -> Array | None:
        return None if self.lift_m is None else self.lift_m + self.centre_m[:, 2] - pelvis(self.joints_m)[:, 2]

    def during(self, start_s: float, stop_s: float) -> slice:
        """The rows from one time to the other."""
        return slice(*np.searchsorted(self.time_s, [start_s, np.nextafter(stop_s, np.inf)]).tolist())

    def sample(self, values: Array, at_s: Array | list[float]) -> Array:
        """(T, N) values between their rows, as (len(at_s), N)."""
        return np.stack([np.interp(at_s, self.time_s, column) for column in values.T], -1)

    def rows(self, seconds: float) -> float:
        return seconds * self.motion.rate_hz

    def smoothed(self, values: Array, sigma_s: float) -> Array:
        """Each stretch by itself, because the athlete may face another way after a gap."""
        result = np.array(values, dtype=float)
        for stretch in self.stretches:
            result[stretch] = smooth(values[stretch], self.rows(sigma_s))
        return result

    def followed(self, start_s: float, stop_s: float) -> bool:
        return any(
            self.time_s[part.start] <= start_s and stop_s <= self.time_s[part.stop - 1] for part in self.stretches
        )

    def timed(self, start_s: float, stop_s: float) -> bool:
        """Whether the time between two moments is known, even if the athlete was not seen throughout."""
        return not self._untimed[self.during(start_s - self.frame_interval_s, stop_s + self.frame_interval_s)].any()

    def frame_at_s(self, time_s: float) -> float:
        """The time between the fastest view's frames, which is longer outside a file's slow motion."""
        return min(
            (
                view.frame_interval_s
                * float(frames_per_kept((time_s - view.offset_s) / view.time_scale, view.slow_motion))
                for view in self.reconstruction.views
            ),
            default=self.frame_interval_s,
        )

    def doubtful(self, start_s: float, stop_s: float) -> bool:
        poor = self.reconstruction.verdict.poor_frames
        during = poor[self.during(start_s - self.frame_interval_s, stop_s + self.frame_interval_s)]
        return bool(len(poor) == len(self.time_s) and len(during) and during.mean() > _POOR_SHARE)

    def event(self, kind: str, side: str, time_s: float, uncertainty_s: float) -> Event:
        """An event whose band also holds the frame rate, and the gap that it may lie in."""
        after = min(max(int(np.searchsorted(self._seen_s, time_s)), 1), len(self._seen_s) - 1)
        gap_s = self._seen_s[after] - self._seen_s[after - 1]
        return Event(kind, side, float(time_s), float(np.hypot(uncertainty_s, max(gap_s, self.frame_at_s(time_s)) / 2)))

    def scaled(self, estimate: Estimate, power: float = 1.0) -> Estimate:
        """With the band of the scale, for a value that grows with that power of it."""
        size, motion = abs(power * estimate.value), self.motion
        shared = min(_HEIGHT_SCALE_BANDS.get(motion.scale_source, 0.0), motion.scale_uncertainty)
        if not estimate.known:
            return estimate
        return Estimate(
            estimate.value,
            math.hypot(estimate.uncertainty, size * motion.scale_uncertainty),
            math.hypot(estimate.systematic, size * shared),
        )

    def signal(self, values: Array, band: Array) -> Signal:
        """Blank wherever the athlete was not followed."""
        followed = np.zeros(len(values), bool)
        for stretch in self.stretches:
            followed[stretch] = True
        return Signal(self.time_s, np.where(followed, values, np.nan), np.where(followed, bridge(band), np.nan))

    def joint_band(self, joints: list[int], direction: Array) -> Array:
        """(T,) how far these joints may be out along a (T, 3) direction."""
        band: Array = np.sqrt(dot(bridge(self.motion.uncertainty_m[:, joints]) ** 2, direction[:, None] ** 2).mean(1))
        return band


@dataclass(frozen=True)
class Trial(Movement):
    angles: "Angles"
    range_s: tuple[float, float]
    """What is to be described. Events are found in the whole take."""
    footfalls: tuple[Event, ...] = ()
    """The touchdowns and toe-offs of the whole take, as found."""
    given: Given = field(default_factory=Given)

    @cached_property
    def _angles(self) -> dict[str, Signal]:
        """Made once, because every row of a table asks for them."""
        signals = {}
        for name, degrees in self.angles.degrees.items():
            # Only the frames without an athlete are bridged: an angle that was left blank for a reason stays so.
            signals[name] = self.signal(
                np.where(self.seen, degrees, bridge(degrees)), self.angles.uncertainty_deg[name]
            )
        return signals

    def angle(self, name: str, side: str = "") -> Signal:
        return self._angles[f"{name}_{side}" if side else name]


def crossings(time_s: Array, values: Array) -> Array:
    """The times, between frames, at which a curve changes sign."""
    rows = np.flatnonzero(((values[:-1] > 0) != (values[1:] > 0)) & np.isfinite(np.diff(values)))
    times: Array = time_s[rows] - values[rows] * np.diff(time_s)[rows] / np.diff(values)[rows]
    return times


def turning_points(values: Array, swing: float) -> list[int]:
    """The rows of the peaks and troughs, by turns, that differ from their neighbours by at least `swing`."""
    points: list[int] = []
    low = high = 0
    rising: bool | None = None
    for row, value in enumerate(values.tolist()):
        low, high = (row if value < values[low] else low), (row if value > values[high] else high)
        if rising is not True and value - values[low] >= swing:
            points.append(low)
            rising, high = True, row
        elif rising is not False and values[high] - value >= swing:
            points.append(high)
            rising, low = False, row
    return [*points, high if rising else low] if points else []


def between(earlier: Event | None, later: Event | None) -> Estimate:
    if earlier is None or later is None:
        return Estimate()
    return Estimate(later.time_s - earlier.time_s, float(np.hypot(earlier.uncertainty_s, later.uncertainty_s)))


def other_side(side: str) -> str:
    return SIDES[1 - SIDES.index(side)]
