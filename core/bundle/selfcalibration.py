"""Find the cameras, and sharpen the clock, on a take's key frames."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.bundle import camera_motion
from kinefuse.core.bundle.cameras import CENTRE, DELAY, Kind
from kinefuse.core.bundle.initialisation import calibration_unit, first_scene, scene_for
from kinefuse.core.bundle.measurements import Measurements, gather
from kinefuse.core.bundle.problem import KEYPOINT_M, Bundle, BundleState, CameraRig
from kinefuse.core.bundle.solver import minimise
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.common.rotations import centred
from kinefuse.core.fusion.fuse import Fused
from kinefuse.core.skeleton import JOINTS, TORSO
from kinefuse.core.sync.synchronise import SyncedView

KEY_FRAMES, KEY_HZ, MOVING_KEY_HZ = 80, 30, 6
SUSPECT_ERROR_M = 0.014
KEY_ACCELERATION = np.where(np.isin(np.arange(len(JOINTS)), TORSO), 20.0, 200.0)


@dataclass(frozen=True)
class SelfCalibration:
    views: tuple[SyncedView, ...]
    rig: CameraRig
    evidence: Measurements
    scene: BundleState

    def bundle(self) -> Bundle:
        return Bundle(self.evidence, self.rig, self.scene, KEY_ACCELERATION)

    def fitted(self, steps: int, reporter: Reporter) -> "SelfCalibration":
        # What moving cameras leave loose lies along a long, flat valley.
        tolerance = 3e-4 if self.rig.moving else 2e-3
        return replace(self, scene=minimise(self.bundle(), self.scene, steps, reporter.check, tolerance))

    def errors_m(self) -> Array:
        return self.bundle().errors_m(self.scene)


def find_cameras(views: Sequence[SyncedView], fused: Fused, mode: str, reporter: Reporter) -> SelfCalibration:
    """`mode` is one of CAMERA_MODES."""
    watched = [camera_motion.kind_from_background(view, fused.time_s) for view in views]
    if mode == "auto":
        setup = _recognise(views, fused, watched, reporter)
    else:
        moving = [kind if kind is Kind.HAND_HELD else Kind.PANNING for kind in watched]
        setup = _attempt(views, fused, moving if mode == "moving" else [Kind.FIXED] * len(views), reporter)
    errors, points = setup.errors_m(), setup.evidence.points * setup.evidence.metres[..., None, None]
    kinds = tuple(
        Kind.HAND_HELD if kind is Kind.PANNING and seen is None and camera_motion.turns_together(*view) > 1.6 else kind
        for kind, seen, *view in zip(setup.rig.kinds, watched, errors, points, strict=True)
    )
    return _retimed(replace(setup, rig=replace(setup.rig, kinds=kinds)), reporter)


def use_cameras(
    views: Sequence[SyncedView], fused: Fused, cameras: Array, reporter: Reporter
) -> tuple[SelfCalibration, float]:
    """Start from (V, 9) known cameras. Also gives the length of the fit's metre in the calibration's unit."""
    kinds = (Kind.FIXED,) * len(views)
    evidence = gather(views, fused.at(_key_rows(fused, kinds)), steady=True)
    known = np.repeat(cameras[:, None], len(evidence.time_s), 1)
    unit = calibration_unit(evidence, known)
    known[..., CENTRE] /= unit
    setup = SelfCalibration(
        tuple(views), CameraRig(kinds, True, _free_delays(views)), evidence, scene_for(evidence, known, kinds)
    )
    return _retimed(setup.fitted(15, reporter), reporter), unit


def _recognise(
    views: Sequence[SyncedView], fused: Fused, watched: list[Kind | None], reporter: Reporter
) -> SelfCalibration:
    """Keep as many cameras fixed as the keypoints allow. The moving model holds a fixed camera too, less exactly."""
    doubtful = [view for view, kind in enumerate(watched) if kind is None]
    kinds = [kind or Kind.FIXED for kind in watched]
    grounded = {view: camera_motion.feet_stand_still(views[view]) for view in doubtful}
    if not all(grounded.values()):
        pairs = camera_motion.steady_pairs(gather(views, fused.at(_key_rows(fused, kinds)), steady=True))
        for view in doubtful:
            if not grounded[view] and not any(view in pair for pair in pairs):
                kinds[view] = Kind.PANNING
    while True:
        setup = _attempt(views, fused, kinds, reporter)
        fixed = [view for view in doubtful if kinds[view] is Kind.FIXED]
        errors = setup.errors_m()
        unrest = {view: camera_motion.moves_together(errors[view]) for view in fixed}
        if max(unrest.values(), default=0) < 1:
            break
        restless = [view for view in fixed if unrest[view] >= 1]
        kinds[max(restless, key=lambda view: (not grounded[view], unrest[view]))] = Kind.PANNING
        # A last fixed camera fits anything, so it needs a planted foot to vouch for it.
        if kinds.count(Kind.FIXED) == 1 and (last := kinds.index(Kind.FIXED)) in doubtful and not grounded[last]:
            kinds[last] = Kind.PANNING
    # With few cameras, a fit can hide their movement by bending the body. That leaves large errors of no one kind.
    if fixed and _usual_error_m(setup) > SUSPECT_ERROR_M:
        freed = _attempt(views, fused, [kind or Kind.PANNING for kind in watched], reporter)
        return freed if _usual_error_m(freed) < 0.75 * _usual_error_m(setup) else setup
    return setup


def _usual_error_m(setup: SelfCalibration) -> float:
    return float(np.nanmean(np.linalg.norm(setup.errors_m(), axis=-1).clip(max=0.05)))


def _attempt(views: Sequence[SyncedView], fused: Fused, kinds: Sequence[Kind], reporter: Reporter) -> SelfCalibration:
    evidence = gather(views, fused.at(_key_rows(fused, kinds)), steady=True)
    rig = CameraRig(tuple(kinds), False, _free_delays(views))
    return SelfCalibration(tuple(views), rig, evidence, first_scene(evidence, kinds)).fitted(25, reporter)


def _free_delays(views: Sequence[SyncedView]) -> tuple[bool, ...]:
    return (False, *(not view.given for view in views[1:]))


def _key_rows(fused: Fused, kinds: Sequence[Kind]) -> Array:
    """Fixed cameras need only a spread of moments that two of them see; moving ones must be followed throughout."""
    rows, step_s = np.arange(len(fused.time_s)), np.median(np.diff(fused.time_s))
    shared = rows[fused.present.sum(1) > 1]
    if moving := any(kind is not Kind.FIXED for kind in kinds):
        stride = min(len(rows) / KEY_FRAMES, 1 / MOVING_KEY_HZ / step_s)
    else:
        rows = shared if len(shared) >= 8 else rows
        stride = len(rows) / KEY_FRAMES
    count = np.clip(len(rows) / max(stride, 1 / KEY_HZ / step_s, 1), min(len(rows), 8 + 8 * moving), len(rows))
    chosen: Array = rows[np.linspace(0, len(rows) - 1, round(count)).round().astype(int)]
    return chosen


def _retimed(setup: SelfCalibration, reporter: Reporter) -> SelfCalibration:
    """Move the fitted delays into the views' offsets and fit again, leaving views that are in sync exactly so."""
    for last in (False, True):
        evidence, cameras = setup.evidence, setup.scene.cameras.copy()
        speed = np.gradient(centred(setup.scene.joints), evidence.time_s, axis=0)
        information = (np.square(speed).sum(-1) * evidence.trust * evidence.share[:, None]).sum((1, 2))
        # Only one of a joint's three directions of movement tells, and two views' noise is in it.
        sigmas = 4 * KEYPOINT_M / np.sqrt(information.clip(1e-9))
        views, free = list(setup.views), list(setup.rig.free_delay)
        for index in np.flatnonzero(free):
            offset = views[index].offset_s + cameras[index, 0, DELAY]
            free[index] = abs(offset) > max(min(3 * sigmas[index], 0.02), 0.1 * views[index].track.interval_s)
            views[index] = replace(views[index], offset_s=float(offset) if free[index] else 0.0)
        cameras[..., DELAY] = 0
        rig = replace(setup.rig, free_delay=tuple(bool(view) and not last for view in free))
        setup = SelfCalibration(
            tuple(views), rig, gather(views, evidence.fused, steady=True), replace(setup.scene, cameras=cameras)
        )
        if not last:
            setup = setup.fitted(12, reporter)
    return setup
