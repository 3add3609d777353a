"""Virtual cameras that look at the pelvis, and the detectors that training sees through them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path

import numpy as np

from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.rotations import about, camera_rotation
from kinefuse.core.skeleton import ARMS, FEET, JOINTS, LEGS
from kinefuse.core.sync.series import DEPTH, POINTER
from kinefuse.core.training.bodies import joint_bias
from kinefuse.core.training.library import Library
from kinefuse.core.training.replay import Replay, fit_faults, read_recordings
from kinefuse.core.training.simulation.detector import Detected, Faults, exchanged, misplace, spells

REPLAYED_SHARE = 0.65
DISTANCE_M = (2.3, 30.0)
PHONE_SHARE, LONGEST_LENS = 0.6, 8.0
"""So many views are through a lens about as long as we guess; the others' are up to this many times as long."""


@dataclass(frozen=True)
class Detectors:
    """Ours, where there are rendered takes to replay, and any other tool's, which is simulated and gives no cues."""

    faults: Faults = field(default_factory=Faults)
    replay: Replay | None = None

    def varied(self, count: int, rng: np.random.Generator) -> Faults:
        """From a much better detector to a worse one, with each kind of fault varied again by itself."""
        level = np.exp(rng.uniform(np.log(0.35), np.log(1.4), count))
        values = {
            each.name: getattr(self.faults, each.name) * level * np.exp(rng.normal(0, 0.3, count))
            for each in fields(Faults)
        }
        return Faults(**values | {"confusion": self.faults.confusion * rng.uniform(-0.4, 1.2, count).clip(0, 1)})

    def __call__(self, joints_m: Array, true_m: Array, times_s: Array, rng: np.random.Generator) -> Detected:
        """The sequences are in random order, so the first ones may as well be those that are replayed."""
        ours = 0 if self.replay is None else rng.binomial(len(true_m), REPLAYED_SHARE)
        parts = [self.replay(joints_m[:ours], true_m[:ours], times_s, rng)] if self.replay and ours else []
        if ours < len(true_m):
            parts.append(misplace(true_m[ours:], times_s, self.varied(len(true_m) - ours, rng), rng))
        return Detected(*(np.concatenate([vars(part)[each.name] for part in parts]) for each in fields(Detected)))


def detectors_of(rendered: Sequence[Path]) -> Detectors:
    recordings = read_recordings(rendered)
    return Detectors(fit_faults(recordings), Replay(recordings)) if recordings else Detectors()


@dataclass(frozen=True)
class Corpus:
    """All that the networks learn from."""

    library: Library
    detectors: Detectors = field(default_factory=Detectors)


@dataclass(frozen=True)
class Filmed:
    rays: Array
    """(B, V, T, 17, 2) detected x/z and y/z, under the guessed focal length."""
    score: Array
    """(B, V, T, 17)"""
    cues: Array
    """(B, V, T, 17, 4) in the rays' unit."""
    true_rays: Array
    joints_cam_m: Array
    """(B, V, T, 17, 3) the truth, pelvis-relative."""
    metres: Array
    """(B, V) what one unit of the rays is at the pelvis."""


def look_at(joints_m: Array, views: int, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """See (B, T, 17, 3) pelvis-relative motion through level cameras at random places.

    Gives the (B * V, T, 17, 3) joints in each camera, the same in its picture in metres at the pelvis, and distances.
    """
    shape = (len(joints_m), views)
    tilt = _mostly(rng.normal(-0.07, 0.13, shape), rng.uniform(-0.9, 0.35, shape), 0.15, rng)
    rotation = camera_rotation(np.stack([rng.uniform(-np.pi, np.pi, shape), tilt, 0 * tilt], -1)).astype(np.float32)
    joints_cam = (joints_m.reshape(shape[0], 1, -1, 3) @ rotation.mT).reshape(-1, *joints_m.shape[1:])
    near, far = np.log(DISTANCE_M)
    distance = np.exp(near + (far - near) * rng.random(len(joints_cam), np.float32) ** 1.5).astype(np.float32)
    return joints_cam, joints_cam[..., :2] / (1 + joints_cam[..., 2:] / distance[:, None, None, None]), distance


def film(corpus: Corpus, count: int, times_s: Array, views: int, rng: np.random.Generator) -> Filmed:
    """The keypoints as the lifter gets them: after their sides have been settled, which now and then fails."""
    joints_m, within = corpus.library.draw(count, times_s, rng)
    seen_joints, true_m, distance = look_at(np.concatenate([joints_m, joint_bias(joints_m, rng)], 1), views, rng)
    (joints_cam, bias_m), true_m = np.split(seen_joints, [-1], 1), true_m[:, :-1]
    found, count = corpus.detectors(joints_cam, true_m, times_s, rng), len(joints_cam)
    values = np.concatenate([found.points_m + bias_m[..., :2], found.score[..., None], found.cues_m], -1)
    for group in (LEGS, ARMS):
        values = exchanged(values, spells(times_s, 0.08, (1, count, 1), rng)[0, ..., 0] < 0.004, group)
    values[missing(true_m, times_s, rng) | ~np.repeat(within, views, 0)[..., None], :2] = np.nan
    cues = values[..., 3:]
    cues[rng.random(count) < 0.15, ..., DEPTH] = np.nan
    # A detector turns its crop upright, so a roll of the camera turns its errors too.
    far_over = _mostly(rng.normal(0, 0.3, count), rng.uniform(-3, 3, count), 0.2, rng)
    roll = about("z", _mostly(rng.normal(0, 0.05, count), far_over, 0.15, rng)).astype(np.float32)[:, None].mT
    cues[..., POINTER] = cues[..., POINTER] @ roll[..., :2, :2]
    lens = _mostly(rng.uniform(0, np.log(LONGEST_LENS), count), rng.normal(0, 0.2, count), PHONE_SHARE, rng)
    metres = (distance / np.exp(lens)).astype(np.float32)
    # The athlete may be coming closer, or the lens zooming.
    zoom = (np.exp(rng.normal(0, 0.2, (count, 1)) * times_s) / metres[:, None]).astype(np.float32)[..., None, None]
    rays, true_rays = (zoom * x @ roll[..., :2, :2] for x in (values[..., :2], true_m))
    arrays = rays, values[..., 2], zoom * cues, true_rays, joints_cam @ roll, metres
    return Filmed(*(x.reshape(len(joints_m), views, *x.shape[1:]) for x in arrays))


def missing(true_m: Array, times_s: Array, rng: np.random.Generator) -> Array:
    """(N, T, 17) joints and frames that were not found, feet that the detector lacks, and the footage's edges."""
    count, joints = len(true_m), len(JOINTS)
    gone: Array = spells(times_s, 0.5, (1, count, joints), rng)[0] < 0.05 * (rng.random((count, 1, 1)) < 0.25)
    ends_s = np.where(rng.random((2, count, 1)) < 0.2, rng.uniform(0, 0.5, (2, count, 1)), np.inf)
    frames = (spells(times_s, 0.08, (1, count, 1), rng)[0, ..., 0] < 0.03) & (times_s != 0)
    if times_s[0] < 0 < times_s[-1] < 0.5:  # A longer series has ends of its own.
        frames |= (times_s < -ends_s[0]) | (times_s > ends_s[1])
    gone |= frames[..., None]
    gone[..., FEET] |= rng.random((count, 1, 1)) < 0.05
    outside = (true_m * unit(rng.standard_normal((count, 1, 1, 2)))).sum(-1) > rng.uniform(0.15, 0.7, (count, 1, 1))
    gone |= outside & (rng.random((count, 1, 1)) < 0.06)
    return gone


def _mostly(usual: Array, rare: Array, share: float, rng: np.random.Generator) -> Array:
    return np.where(rng.random(usual.shape) < share, rare, usual)
