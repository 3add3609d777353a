"""The fit of motion and cameras to the keypoints, as a least-squares problem."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.bundle import body_priors
from kinefuse.core.bundle.camera_priors import lens_term, movement_terms
from kinefuse.core.bundle.cameras import (
    ANGLES,
    CENTRE,
    DELAY,
    PAN,
    PARAMETERS,
    RADIAL,
    ROLL,
    ZOOM,
    Kind,
    aimed,
    project,
    project_with_derivatives,
    to_camera,
)
from kinefuse.core.bundle.measurements import Measurements
from kinefuse.core.bundle.solver import HELD, Term
from kinefuse.core.common.arrays import Array
from kinefuse.core.skeleton import HIPS, JOINTS, pelvis

# Standard deviations, chosen on simulated takes.
SHARED_ERROR_M = 0.01
"""Added to each keypoint's own sigma: the lifter's repairs in one view are not independent of each other."""
PLACED_REACH_M, PLACED_WEIGHT = 0.08, 8000
"""Together about 2 mm for one frame at 60 a second."""
STRAY_SIGMAS = 2.0
PATH_M, ROLL_RAD = 0.08, 0.005
"""How far a window may leave the path and the rolls that the key frames gave."""
SIZE_M, CALIBRATED_SIZE_M = 0.002, 1.0
"""Of the body's size. Given cameras set the scale themselves."""
_FOLLOWED_WITHIN = 0.7
"""From the picture's centre, in long sides. A camera is not following an athlete who is further out."""


@dataclass(frozen=True)
class BundleState:
    joints: Array
    """(T, 17, 3) at the standard height."""
    cameras: Array
    """(V, T, 9)"""
    lengths: Array


@dataclass(frozen=True)
class CameraRig:
    kinds: tuple[Kind, ...]
    calibrated: bool
    free_delay: tuple[bool, ...]
    wide: frozenset[int] = frozenset()
    """The views whose lenses distort strongly."""
    straight: bool = False
    """The athlete is taken to travel in a straight line, which shows what a lens does to the path."""

    @property
    def moving(self) -> list[int]:
        return [view for view, kind in enumerate(self.kinds) if kind is not Kind.FIXED]

    def freedom(self) -> tuple[Array, Array]:
        """(V, 9) the camera values that are fitted in every frame, and those that are fitted once for the take."""
        per_frame, once = np.zeros((2, len(self.kinds), PARAMETERS), bool)
        per_frame[self.moving, : ZOOM + 1] = True
        per_frame[[kind is Kind.HAND_HELD for kind in self.kinds], CENTRE] = True
        if not self.calibrated and len(self.kinds) > 1:
            once[:] = True
            once[self.moving, RADIAL] = False
            # Where the world is and which way it faces is free, and so is its tilt unless some camera pans.
            anchor = min(range(len(self.kinds)), key=lambda view: list(Kind).index(self.kinds[view]))
            once[anchor, CENTRE] = once[anchor, PAN if self.moving else ANGLES] = False
        elif self.straight and not self.moving:
            once[0, [RADIAL, ZOOM]] = True, bool(self.wide)
        once[:, DELAY] = self.free_delay
        return per_frame, once & ~per_frame


class Bundle:
    """`start` fixes what stays the same through one minimisation. With `hold`, only per-frame values are fitted.

    Moving cameras leave the athlete's path loose, so a window is tied to the path and the rolls of `tie`.
    """

    def __init__(
        self,
        measurements: Measurements,
        rig: CameraRig,
        start: BundleState,
        acceleration: Array,
        *,
        hold: bool = False,
        tie: BundleState | None = None,
        noise_gain: float = 1.0,
    ) -> None:
        self.measurements, self.rig, self.acceleration, self.noise_gain, self._hold = (
            measurements,
            rig,
            acceleration,
            noise_gain,
            hold,
        )
        per_frame, once = rig.freedom()
        once &= not hold
        frames, size = len(measurements.time_s), 3 * len(JOINTS)
        local = np.arange(frames * (size + 3 + per_frame.sum())).reshape(frames, -1)
        self.banded = local.size
        self.joint_columns, self._turn_columns = local[:, :size].reshape(frames, -1, 3), local[:, size : size + 3]
        cameras = np.full((frames, *once.shape), HELD)
        cameras[:, per_frame], cameras[:, once] = local[:, size + 3 :], self.banded + np.arange(once.sum())
        self.camera_columns = cameras.swapaxes(0, 1)
        self._free = (per_frame | once).any(0)
        first = self.banded + int(once.sum())
        self.length_columns = np.full(len(start.lengths), HELD) if hold else first + np.arange(len(start.lengths))
        first += 0 if hold else len(start.lengths)
        self._line_columns = first + np.arange(2 * (rig.straight and not hold))
        self.unknowns = first + len(self._line_columns)
        self._links = body_priors.prior_links(measurements.fused.pose_m, start.joints)
        self._distance_m = measurements.metres * np.exp(start.cameras[..., ZOOM])
        self._tie = tie
        self.seen = np.nonzero(measurements.seen)
        """View, frame and joint of each keypoint."""

    def terms(self, state: BundleState) -> dict[str, Term]:
        joints, columns, measurements = state.joints, self.joint_columns, self.measurements
        weight, views = measurements.weight, measurements.fused.present.sum(1)
        terms = {
            "keypoints": self._keypoint_term(state),
            "lengths": body_priors.length_term(joints, state.lengths, columns, self.length_columns, weight),
            "pose": body_priors.pose_term(joints, self._links, columns, self._turn_columns, weight, views),
            "smoothness": body_priors.change_term(joints, columns, measurements.time_s, 2, self.acceleration, weight),
            **body_priors.limit_terms(joints, columns, weight),
        }
        if not self._hold:
            sigma_m = CALIBRATED_SIZE_M if self.rig.calibrated else SIZE_M
            terms["size"] = body_priors.size_term(state.lengths, self.length_columns, sigma_m)
        if len(self._line_columns):
            terms["lane"] = body_priors.lane_term(joints, columns, self._line_columns, weight)
        for view, kind in enumerate(self.rig.kinds):
            camera, where = state.cameras[view], self.camera_columns[view]
            own = {} if self._hold else {"lens": lens_term(camera, where, kind, view in self.rig.wide)}
            if kind is not Kind.FIXED:
                own |= movement_terms(camera, where, kind, measurements, view, self._distance_m[view])
            terms |= {f"camera {view} {name}": term for name, term in own.items()}
        if self._tie is not None:
            drift = pelvis(joints - self._tie.joints)
            terms["tied path"] = Term(drift, columns[:, HIPS].mT, np.full((1, 1, 2), 0.5), PATH_M, weight)
            tripods = [kind is Kind.PANNING for kind in self.rig.kinds]
            roll = (state.cameras - self._tie.cameras)[tripods][..., ROLL].reshape(-1, 1)
            where = self.camera_columns[tripods][..., ROLL].reshape(-1, 1, 1)
            terms["tied roll"] = Term(roll, where, np.ones((1, 1, 1)), ROLL_RAD, np.tile(weight, sum(tripods)))
        return terms

    def moved(self, state: BundleState, step: Array) -> BundleState:
        joints, cameras = state.joints + step[self.joint_columns], state.cameras + step[self.camera_columns]
        if moving := self.rig.moving:
            cameras[moving] = _following(state.cameras[moving], cameras[moving], pelvis(state.joints), pelvis(joints))
        return BundleState(joints, cameras, state.lengths + step[self.length_columns])

    def errors_m(self, state: BundleState) -> Array:
        """(V, T, 17, 2) from each keypoint to the fitted joint, at the athlete; NaN where missing."""
        errors: Array = (project(state.cameras, state.joints) - self._keypoints(state)) * self.measurements.metres[
            ..., None, None
        ]
        return errors

    def _keypoints(self, state: BundleState) -> Array:
        points: Array = self.measurements.points - self.measurements.velocity * state.cameras[..., DELAY, None, None]
        return points

    def _keypoint_term(self, state: BundleState) -> Term:
        measurements, (view, frame, joint) = self.measurements, self.seen
        projection = project_with_derivatives(state.cameras, state.joints, by_camera=bool(self._free.any()))
        metres = measurements.metres[view, frame, None]
        columns, slope = self.joint_columns[frame, joint], projection.by_joint[self.seen]
        if self._free.any():
            by_camera = np.concatenate(
                [projection.by_camera[self.seen], measurements.velocity[self.seen][..., None]], -1
            )
            columns = np.hstack([columns, self.camera_columns[view, frame][:, self._free]])
            slope = np.dstack([slope, by_camera[..., self._free]])
        residual = (projection.points - self._keypoints(state))[self.seen] * metres
        sigma_m = np.hypot(measurements.sigma_m[self.seen], SHARED_ERROR_M) * self.noise_gain
        # What the coach placed counts for much, and is never taken for a stray.
        placed = measurements.placed[self.seen]
        sigma_m, weight = np.where(placed, PLACED_REACH_M, sigma_m), np.where(placed, PLACED_WEIGHT, 1)
        jacobian = slope * metres[..., None]
        return Term(residual, columns[:, None], jacobian, sigma_m, weight * measurements.weight[frame], STRAY_SIGMAS)


def _following(before: Array, after: Array, old: Array, new: Array) -> Array:
    """Aim and zoom the stepped cameras so that the pelvis appears where, and as large as, the linear step promised.

    An athlete's path and a camera that follows it can change together by metres and barely change the picture. That
    valley is curved, and plain steps along it would have to be tiny.
    """
    small = 1e-4
    nudged, nudged_pelvis = before + small * (after - before), old + small * (new - old)

    def appearance(cameras: Array, target: Array) -> Array:
        seen = to_camera(cameras, target[:, None])[..., 0, :]
        size = cameras[..., ZOOM] - np.log(np.linalg.norm(target - cameras[..., CENTRE], axis=-1))
        return np.dstack([np.exp(cameras[..., ZOOM, None]) * seen[..., :2] / seen[..., 2:], size])

    was = appearance(before, old)
    promised = was + (appearance(nudged, nudged_pelvis) - was) / small
    zoomed = after.copy()
    zoomed[..., ZOOM] += promised[..., 2] - appearance(after, new)[..., 2]
    followed = aimed(zoomed, new, promised[..., :2])
    followed[..., PAN] += 2 * np.pi * np.round((after[..., PAN] - followed[..., PAN]) / (2 * np.pi))
    return np.where(np.abs(was[..., :2]).max(-1, keepdims=True) < _FOLLOWED_WITHIN, followed, after)
