"""Find the cameras, and sharpen the clock, on a take's key frames."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kinefuse.core.bundle import camera_motion
from kinefuse.core.bundle.body_priors import LANE_M, off_line_m
from kinefuse.core.bundle.cameras import CENTRE, DELAY, FISHEYE_RADIAL, RADIAL, ZOOM, Kind
from kinefuse.core.bundle.initialisation import calibration_unit, initial_state, state_for
from kinefuse.core.bundle.measurements import Measurements, gather
from kinefuse.core.bundle.problem import Bundle, BundleState, CameraRig
from kinefuse.core.bundle.solver import TOLERANCE, minimise
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.common.rotations import centred
from kinefuse.core.fusion.fuse import Fused
from kinefuse.core.fusion.lifting import FOCAL_GUESS
from kinefuse.core.skeleton import JOINTS, TORSO, pelvis
from kinefuse.core.sync.synchronise import SyncedView

# The values are empirical, from simulated takes.
KEY_FRAMES, FEWEST_KEY_FRAMES, KEY_HZ, MOVING_KEY_HZ = 80, 8, 30, 6
FIRST_STEPS, CALIBRATED_STEPS, RETIMING_STEPS = 25, 15, 12
MOVING_TOLERANCE = 3e-4
"""What moving cameras leave loose lies along a long, flat valley."""
SUSPECT_ERROR_M, FREEING_GAINS, STRAY_M = 0.014, 0.75, 0.05
"""Fixed cameras with a larger mean error are let move, if that brings it down to this share."""
HAND_HELD_TURNING = 1.6
DELAY_NOISE_M = 0.06
"""Only one of a joint's three directions of movement tells the time, and two views' noise is in it."""
IN_STEP_SIGMAS, IN_STEP_S, IN_STEP_FRAMES = 3, 0.02, 0.1
"""An offset is taken to be zero within so many sigmas, up to that time, and always within that share of a frame."""
WIDE_BEND, CROSSES = -0.2, 0.45
"""A lens is wide where its RADIAL over its focal length squared is below the first: 5% at the picture's edge. A lone
camera shows that only if the athlete crosses this much of its picture, in long sides."""
STRAIGHT_STEPS, STRAIGHT_LANES, STRAIGHT_COSTS, SHORTEST_LINE_M = 40, 2.0, 1.05, 3.0
"""A path this long is straight if it can keep within so many LANE_M for no more than this many times the error."""
KEY_ACCELERATION = np.where(np.isin(np.arange(len(JOINTS)), TORSO), 20.0, 200.0)
"""In m/s². Key frames are far apart, so they are hardly smoothed."""


@dataclass(frozen=True)
class SelfCalibration:
    views: tuple[SyncedView, ...]
    rig: CameraRig
    measurements: Measurements
    state: BundleState

    def bundle(self) -> Bundle:
        return Bundle(self.measurements, self.rig, self.state, KEY_ACCELERATION)

    def fitted(self, steps: int, reporter: Reporter) -> "SelfCalibration":
        tolerance = MOVING_TOLERANCE if self.rig.moving else TOLERANCE
        return replace(self, state=minimise(self.bundle(), self.state, steps, reporter.check, tolerance))

    def errors_m(self) -> Array:
        return self.bundle().errors_m(self.state)


def find_cameras(
    views: Sequence[SyncedView], fused: Fused, mode: str, reporter: Reporter, marked: bool = False
) -> SelfCalibration:
    """`mode` is one of CAMERA_MODES. `marked` says that the athlete runs along a marked distance."""
    watched = [camera_motion.kind_from_background(view, fused.time_s) for view in views]
    if mode == "auto":
        selfcal = _recognise(views, fused, watched, reporter)
    else:
        moving = [kind if kind is Kind.HAND_HELD else Kind.PANNING for kind in watched]
        selfcal = _attempt(views, fused, moving if mode == "moving" else [Kind.FIXED] * len(views), reporter)
    errors, points = selfcal.errors_m(), selfcal.measurements.points * selfcal.measurements.metres[..., None, None]
    kinds = tuple(
        Kind.HAND_HELD
        if kind is Kind.PANNING and seen is None and camera_motion.turns_together(*view) > HAND_HELD_TURNING
        else kind
        for kind, seen, *view in zip(selfcal.rig.kinds, watched, errors, points, strict=True)
    )
    selfcal = replace(selfcal, rig=replace(selfcal.rig, kinds=kinds))
    if Kind.FIXED not in kinds and None not in watched and marked:
        selfcal = _straightened(selfcal, reporter) or selfcal
    return _retimed(selfcal, reporter)


def use_cameras(
    views: Sequence[SyncedView], fused: Fused, cameras: Array, reporter: Reporter
) -> tuple[SelfCalibration, float]:
    """Start from (V, 9) known cameras. Also gives the length of the fit's metre in the calibration's unit."""
    kinds = (Kind.FIXED,) * len(views)
    measurements = gather(views, fused.at(_key_rows(fused, kinds)), steady=True)
    known = np.repeat(cameras[:, None], len(measurements.time_s), 1)
    unit = calibration_unit(measurements, known)
    known[..., CENTRE] /= unit
    selfcal = SelfCalibration(
        tuple(views), CameraRig(kinds, True, _free_delays(views)), measurements, state_for(measurements, known, kinds)
    )
    return _retimed(selfcal.fitted(CALIBRATED_STEPS, reporter), reporter), unit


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
        selfcal = _attempt(views, fused, kinds, reporter)
        fixed = [view for view in doubtful if kinds[view] is Kind.FIXED]
        errors = selfcal.errors_m()
        unrest = {view: camera_motion.moves_together(errors[view]) for view in fixed}
        if max(unrest.values(), default=0) < 1:
            break
        restless = [view for view in fixed if unrest[view] >= 1]
        kinds[max(restless, key=lambda view: (not grounded[view], unrest[view]))] = Kind.PANNING
        # A last fixed camera fits anything, so it needs a planted foot to vouch for it.
        if kinds.count(Kind.FIXED) == 1 and (last := kinds.index(Kind.FIXED)) in doubtful and not grounded[last]:
            kinds[last] = Kind.PANNING
    # With few cameras, a fit can hide their movement by bending the body. That leaves large errors of no one kind.
    if fixed and _usual_error_m(selfcal) > SUSPECT_ERROR_M:
        freed = _attempt(views, fused, [kind or Kind.PANNING for kind in watched], reporter)
        return freed if _usual_error_m(freed) < FREEING_GAINS * _usual_error_m(selfcal) else selfcal
    return selfcal


def _usual_error_m(selfcal: SelfCalibration) -> float:
    return float(np.nanmean(np.linalg.norm(selfcal.errors_m(), axis=-1).clip(max=STRAY_M)))


def _attempt(views: Sequence[SyncedView], fused: Fused, kinds: Sequence[Kind], reporter: Reporter) -> SelfCalibration:
    measurements = gather(views, fused.at(_key_rows(fused, kinds)), steady=True)
    rig = CameraRig(tuple(kinds), False, _free_delays(views))
    selfcal = SelfCalibration(tuple(views), rig, measurements, initial_state(measurements, kinds))
    selfcal = selfcal.fitted(FIRST_STEPS, reporter)
    if len(views) > 1:
        return _widened(selfcal, reporter)
    crosses = not rig.moving and np.linalg.norm(np.ptp(measurements.pelvis[0], axis=0)) > CROSSES
    lone = _straightened(selfcal, reporter) if crosses else None
    lone = lone and _widened(lone, reporter)
    # Running round a bend looks like a straight run through a mild lens, so only a short one is believed.
    if lone is None or not lone.rig.wide or np.exp(lone.state.cameras[0, 0, ZOOM]) > FOCAL_GUESS:
        return selfcal
    return replace(lone, rig=replace(lone.rig, straight=False))


def _widened(selfcal: SelfCalibration, reporter: Reporter) -> SelfCalibration:
    """Fit again where a lens turned out to distort strongly. Pictures show how much it bends far better than how long
    it is, but a fisheye's bend gives its length."""
    cameras = selfcal.state.cameras.copy()
    bend = cameras[:, 0, RADIAL] / np.exp(2 * cameras[:, 0, ZOOM])
    if not (wide := bend < WIDE_BEND).any():
        return selfcal
    cameras[wide, :, RADIAL], cameras[wide, :, ZOOM] = FISHEYE_RADIAL, np.log(FISHEYE_RADIAL / bend[wide, None]) / 2
    # A shorter lens stands nearer, to see the athlete as large.
    middle, nearer = pelvis(selfcal.state.joints).mean(0), np.exp((cameras - selfcal.state.cameras)[..., ZOOM, None])
    cameras[..., CENTRE] = middle + nearer * (cameras[..., CENTRE] - middle)
    rig = replace(selfcal.rig, wide=frozenset(np.flatnonzero(wide).tolist()))
    return replace(selfcal, rig=rig, state=replace(selfcal.state, cameras=cameras)).fitted(FIRST_STEPS, reporter)


def _straightened(selfcal: SelfCalibration, reporter: Reporter) -> SelfCalibration | None:
    """With the lenses that make the athlete's path straight. None where no lenses do."""
    straight = replace(selfcal, rig=replace(selfcal.rig, straight=True)).fitted(STRAIGHT_STEPS, reporter)
    beside, along, _ = off_line_m(straight.state.joints)
    fits = _usual_error_m(straight) < STRAIGHT_COSTS * _usual_error_m(selfcal)
    return straight if fits and beside.std() < STRAIGHT_LANES * LANE_M and np.ptp(along) > SHORTEST_LINE_M else None


def _free_delays(views: Sequence[SyncedView]) -> tuple[bool, ...]:
    return (False, *(not view.given for view in views[1:]))


def _key_rows(fused: Fused, kinds: Sequence[Kind]) -> Array:
    """Fixed cameras need only a spread of moments that two of them see; moving ones must be followed throughout."""
    rows, step_s = np.arange(len(fused.time_s)), np.median(np.diff(fused.time_s))
    shared = rows[fused.present.sum(1) > 1]
    if moving := any(kind is not Kind.FIXED for kind in kinds):
        stride = min(len(rows) / KEY_FRAMES, 1 / MOVING_KEY_HZ / step_s)
    else:
        rows = shared if len(shared) >= FEWEST_KEY_FRAMES else rows
        stride = len(rows) / KEY_FRAMES
    count = np.clip(
        len(rows) / max(stride, 1 / KEY_HZ / step_s, 1), min(len(rows), FEWEST_KEY_FRAMES * (1 + moving)), len(rows)
    )
    chosen: Array = rows[np.linspace(0, len(rows) - 1, round(count)).round().astype(int)]
    return chosen


def _retimed(selfcal: SelfCalibration, reporter: Reporter) -> SelfCalibration:
    """Move the fitted delays into the views' offsets and fit again, leaving views that are in sync exactly so."""
    for last in (False, True):
        measurements, cameras = selfcal.measurements, selfcal.state.cameras.copy()
        speed = np.gradient(centred(selfcal.state.joints), measurements.time_s, axis=0)
        information = (np.square(speed).sum(-1) * measurements.seen * measurements.weight[:, None]).sum((1, 2))
        sigmas = DELAY_NOISE_M / np.sqrt(information.clip(1e-9))
        views, free = list(selfcal.views), list(selfcal.rig.free_delay)
        for index in np.flatnonzero(free):
            offset = views[index].offset_s + cameras[index, 0, DELAY]
            free[index] = abs(offset) > max(
                min(IN_STEP_SIGMAS * sigmas[index], IN_STEP_S), IN_STEP_FRAMES * views[index].series.interval_s
            )
            views[index] = replace(views[index], offset_s=float(offset) if free[index] else 0.0)
        cameras[..., DELAY] = 0
        rig = replace(selfcal.rig, free_delay=tuple(bool(view) and not last for view in free))
        selfcal = SelfCalibration(
            tuple(views), rig, gather(views, measurements.fused, steady=True), replace(selfcal.state, cameras=cameras)
        )
        if not last:
            selfcal = selfcal.fitted(RETIMING_STEPS, reporter)
    return selfcal
