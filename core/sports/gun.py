"""The sharp sounds of a take: a gun, a clapper or a clap. `start.py` decides whether one started the athlete."""

from collections.abc import Iterator, Sequence

import numpy as np

from kinefuse.core.common.arrays import Array, bridge
from kinefuse.core.pose2d.view import SOUND_RATE_HZ, View
from kinefuse.core.skeleton import pelvis
from kinefuse.core.sports.result import Event
from kinefuse.core.world.result import Reconstruction, ViewResult

SPEED_OF_SOUND_M_S = 343.0
# These are empirical.
_STANDS_OUT, _OF_THE_SHARPEST = 12.0, 0.6
"""A bang's onset is this many deviations above the track's median, and this share of its sharpest one."""
_APART_S = 0.25
"""An echo, or the push against the blocks, follows within this."""
_STARTER_M, _UNKNOWN_RANGE_M = 5.0, 10.0
"""How far the starter may stand from the athlete, and a guess at the range of a camera that has no place."""
_RANGE_BAND = 0.3
"""Of a camera's range, as a share of it."""
_BEFORE_S = 0.5
"""A gun may be fired this long before the athlete is first seen."""
_LIP_SYNC_S = 0.02
"""How far a phone's sound may be out of step with its picture."""


def find_bangs(reconstruction: Reconstruction, views: Sequence[View]) -> tuple[Event, ...]:
    """As candidates for time zero, less the time that the sound took to reach the camera. The nearest camera's hold."""
    sounds = {view.name: view.sound for view in views}
    heard = [
        bang
        for view in reconstruction.views
        if (sound := sounds.get(view.name)) is not None and len(sound)
        for bang in _heard(reconstruction, view, sound)
    ]
    bangs: list[Event] = []
    for _, bang in sorted(heard, key=lambda each: each[0]):
        if all(abs(bang.time_s - other.time_s) > _APART_S for other in bangs):
            bangs.append(bang)
    return tuple(sorted(bangs, key=lambda bang: bang.time_s))


def _heard(reconstruction: Reconstruction, view: ViewResult, sound: Array) -> Iterator[tuple[float, Event]]:
    """In time order, each with the camera's range."""
    motion, time_s = reconstruction.motion, view.take_time_s(np.arange(len(sound)) / SOUND_RATE_HZ)
    # The recording may hold other runs, and their guns.
    during = (time_s > motion.time_s[0] - _BEFORE_S) & (time_s < motion.time_s[-1])
    if not during.any():
        return
    sound, time_s, usual = sound[during], time_s[during], np.median(sound[during])
    least = max(usual + _STANDS_OUT * np.median(np.abs(sound - usual)), _OF_THE_SHARPEST * sound.max())
    loud_s = time_s[sound > least]
    ranges_m, unsure_m = np.full(len(motion.time_s), _UNKNOWN_RANGE_M), _UNKNOWN_RANGE_M
    if view.camera is not None and motion.in_world:  # Otherwise its range is only as good as a guessed focal length.
        ranges_m, unsure_m = bridge(np.linalg.norm(view.camera.centre_m - pelvis(motion.joints_m), axis=1)), _STARTER_M
    for at_s in loud_s[np.diff(loud_s, prepend=-np.inf) > _APART_S]:
        range_m = float(np.interp(at_s, motion.time_s, ranges_m))
        band_s = float(np.hypot(max(unsure_m, _RANGE_BAND * range_m) / SPEED_OF_SOUND_M_S, _LIP_SYNC_S))
        yield range_m, Event("time_zero", "", float(at_s) - range_m / SPEED_OF_SOUND_M_S, band_s)
