"""The real detector's errors on rendered takes, played back on other motion.

Rendering and detecting cost a tenth of a second a frame, so there are too few rendered frames to learn bodies from.
There are enough to learn the detector from: a training pose is given the errors, scores and cues of a rendered
stretch that looks like it, which keeps what depends on the pose and the view.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array, bridge, runs, smooth
from kinefuse.core.common.rotations import shortest_turn
from kinefuse.core.pose2d.view import View
from kinefuse.core.settings import ViewSettings
from kinefuse.core.skeleton import ANKLES, LEGS, LIMBS, OTHER_SIDE, TOES, TORSO, pelvis, rooted, standard_scale
from kinefuse.core.sync.series import DEPTH, POINTER, SPREAD, KeypointSeries
from kinefuse.core.sync.side_features import GROUPS
from kinefuse.core.training.rendering.detections import DETECTED, read_detected
from kinefuse.core.training.rendering.takes import TrueView, read_truth
from kinefuse.core.training.simulation.detector import STRAY_S, Detected, Faults, exchanged

MIRROR = np.array([-1, 1, 1], np.float32)
LOOK_AHEAD_S, MATCHED_FOR_S = 0.1, 1.0
"""Poses are matched with their movement, and a match is played for at most this long."""
CANDIDATES = 2000
"""Each draw looks among so many frames, which is quick and varies the match."""
_OTHER_PERSON_M = 0.25
_FEWEST_FRAMES = 20
_GROSS_M = 0.1


@dataclass(frozen=True)
class Recording:
    """One rendered view's run of detected frames, from the true pelvis, in metres at the standard height."""

    time_s: Array
    joints_m: Array
    """(T, 17, 3) the truth, in a camera that looks at the pelvis."""
    true_m: Array
    """(T, 17, 2) the same in the picture."""
    detected_m: Array
    """(T, 17, 7) x, y, score and cues, with the sides as the truth has them."""
    swapped: Array
    """(T, 3) where the detector had each of GROUPS the other way round."""
    measured: Array

    def mirrored(self) -> "Recording":
        flip = np.ones(self.detected_m.shape[-1], np.float32)
        flip[[0, 3 + POINTER.start]] = -1
        return replace(
            self,
            joints_m=self.joints_m[:, OTHER_SIDE] * MIRROR,
            true_m=self.true_m[:, OTHER_SIDE] * MIRROR[:2],
            detected_m=self.detected_m[:, OTHER_SIDE] * flip,
        )


def read_recordings(takes: Sequence[Path], file_name: str = DETECTED) -> list[Recording]:
    """With their mirror images."""
    recordings: list[Recording] = []
    for take in takes:
        views = read_detected(take, file_name)
        for true in read_truth(take).views:
            recordings += _recordings(views[true.name], true) if true.name in views else []
    return [*recordings, *(recording.mirrored() for recording in recordings)]


class Replay:
    def __init__(self, recordings: Sequence[Recording]) -> None:
        self.recordings = recordings
        lengths = np.array([len(each.time_s) for each in recordings])
        self._first, self._length = (np.repeat(x, lengths) for x in (lengths.cumsum() - lengths, lengths))
        self._rate_hz = np.repeat([1 / np.median(np.diff(each.time_s)) for each in recordings], lengths)
        self._keys = np.concatenate([_keys(each.joints_m, each.time_s, each.time_s) for each in recordings])
        self._errors = np.concatenate([each.detected_m for each in recordings])
        self._errors[..., :2] -= np.concatenate([each.true_m for each in recordings])
        self._errors[..., 3 + DEPTH] -= np.concatenate([each.joints_m[..., 2] for each in recordings])

    def __call__(self, joints_m: Array, true_m: Array, times_s: Array, rng: np.random.Generator) -> Detected:
        """For (N, T, 17, 3) pelvis-relative joints in the camera's frame, which are at `true_m` in the picture."""
        count, parts = len(joints_m), int(np.ceil(np.ptp(times_s) / MATCHED_FOR_S + 1e-9))
        anchors_s = times_s[0] + np.ptp(times_s) * (np.arange(parts) + 0.5) / parts
        among = rng.integers(len(self._keys), size=CANDIDATES)
        theirs, ours = self._keys[among], _keys(joints_m, times_s, anchors_s)
        match = among[(np.square(theirs).sum(1) - 2 * ours @ theirs.T).argmin(-1)]
        part = np.abs(times_s[:, None] - anchors_s).argmin(1)
        match, since_s = match[:, part], times_s - anchors_s[part]
        last = self._length[match] - 1
        row = match - self._first[match] + np.round(since_s * self._rate_hz[match]).astype(int)
        errors = self._errors[self._first[match] + last - np.abs(last - row % (2 * last))]  # Bounces off the ends.

        def gain(low: float, high: float) -> Array:
            return rng.uniform(low, high, (count, 1, 1)).astype(np.float32)

        # Real people are harder for the detector than rendered ones, and its cues say less about them.
        cues = errors[..., 3:] + 0.01 * rng.standard_normal((count, 1, *errors[0, 0, :, 3:].shape), np.float32)
        cues[..., DEPTH] = gain(0.7, 1.3) * joints_m[..., 2] + gain(1, 2) * cues[..., DEPTH]
        cues[..., SPREAD] = errors[..., 3 + SPREAD] * gain(0.8, 1.3)
        return Detected(true_m + gain(0.8, 1.5)[..., None] * errors[..., :2], errors[..., 2], cues)


def fit_faults(recordings: Sequence[Recording]) -> Faults:
    """The simulated detector that errs as much, and as often, as the real one did."""
    errors = [(each.detected_m[..., :2] - each.true_m)[each.measured] for each in recordings]
    quick = np.concatenate([np.diff(error, 2, axis=0) for error in errors]) / np.sqrt(6)
    error, per_sigma = np.concatenate(errors), 0.6745  # The median size of a normal error.
    total_m, jitter_m = (float(np.median(np.abs(x))) / per_sigma for x in (error, quick))
    gross = np.linalg.norm(error, axis=-1) > _GROSS_M
    seconds = sum(np.ptp(each.time_s) for each in recordings)
    wrong_feet = sum(len(runs(wrong)) for each in recordings for wrong in _on_the_other_leg(each).T)
    legs = [each.swapped[_apart(each), 0] for each in recordings]
    return Faults(
        drift_m=float(np.sqrt(max(total_m**2 - jitter_m**2, 0))),
        jitter_m=jitter_m,
        strays_per_s=float(gross[:, [*LIMBS[2:], *TOES]].sum(1).mean() / STRAY_S),
        swaps_per_s=sum(len(runs(swapped)) for swapped in legs) / seconds,
        confusion=float(np.sqrt(min(2 * max(swapped.mean() for swapped in legs if len(swapped)), 1))),
        wrong_feet_per_s=wrong_feet / seconds,
    )


def _apart(recording: Recording) -> Array:
    """(T,) where the legs are far enough apart for their sides to matter."""
    gap = np.linalg.norm(recording.true_m[:, LEGS[::2]] - recording.true_m[:, LEGS[1::2]], axis=-1)
    apart: Array = gap.mean(1) > _GROSS_M
    return apart


def _on_the_other_leg(recording: Recording) -> Array:
    own, other = (
        np.linalg.norm(recording.detected_m[:, ANKLES, :2] - recording.true_m[:, ankles], axis=-1)
        for ankles in (ANKLES, ANKLES[::-1])
    )
    wrong: Array = (own > _GROSS_M) & (other < own)
    return wrong


def _keys(joints_m: Array, times_s: Array, at_s: Array) -> Array:
    """(..., A, K) the pose and its movement at A moments of (..., T, 17, 3) joints."""
    before, now, after = (
        joints_m[..., np.abs(times_s - at_s[:, None] - lag_s).argmin(1), :, :][..., LIMBS + TOES, :]
        for lag_s in (-LOOK_AHEAD_S, 0, LOOK_AHEAD_S)
    )
    keys = np.concatenate([now, (after - before) / 3], -1, dtype=np.float32)
    return keys.reshape(*keys.shape[:-2], -1)


def _recordings(view: View, true: TrueView) -> Iterator[Recording]:
    series, centre = KeypointSeries.of(view, ViewSettings()), pelvis(true.joints_cam_m)
    scale = standard_scale(true.joints_cam_m)
    per_px = scale * (centre[:, 2] / true.focal_px)[:, None, None]
    origin_px = pelvis(true.joints_px)[:, None]
    true_m, points_m = ((x - origin_px) * per_px for x in (true.joints_px, view.points_px))
    detected = np.dstack([points_m, series.score, series.cues * per_px * max(view.size_px)])
    joints_m = scale * rooted(true.joints_cam_m) @ shortest_turn(np.array([0.0, 0, 1]), centre)

    def miss(points: Array, group: list[int]) -> Array:
        distance: Array = np.linalg.norm(points[..., :2] - true_m, axis=-1)[:, group].mean(1)
        return distance

    every = np.ones(len(detected), bool)
    swapped = np.column_stack([miss(exchanged(detected, every, g), g) < miss(detected, g) for g in GROUPS])
    # Side on, the hips and shoulders lie together, and putting them right would only flatter the detector.
    swapped[:, -1] &= swapped[:, :-1].all(1)
    for group, rows in zip(GROUPS, swapped.T, strict=True):
        detected = exchanged(detected, rows, group)
    measured = every if view.measured is None else view.measured
    whole = smooth(np.isfinite(points_m).all((1, 2)).astype(float), 1.5) > 0.6
    for start, stop in runs(whole & ~(miss(detected, TORSO) > _OTHER_PERSON_M)):
        if stop - start >= _FEWEST_FRAMES:
            rows = slice(start, stop)
            pose, picture, found = (
                x.astype(np.float32) for x in (joints_m[rows], true_m[rows], bridge(detected[rows]))
            )
            yield Recording(true.time_s[rows], pose, picture, found, swapped[rows], measured[rows])
