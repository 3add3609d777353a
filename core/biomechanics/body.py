"""The stage that puts an articulated body in the place of the free joints."""

from collections.abc import Sequence
from dataclasses import asdict, replace

import numpy as np
from scipy.spatial.transform import Rotation

from kinefuse.core.biomechanics import model
from kinefuse.core.biomechanics.inverse_kinematics import Target, fit_pose
from kinefuse.core.biomechanics.kinematics import LEAST_FLEXION_DEG, OUTWARD
from kinefuse.core.biomechanics.model import OPENSIM_FROM_WORLD, Placed, place
from kinefuse.core.biomechanics.scaling import first_pose, measure_proportions
from kinefuse.core.biomechanics.soles import flat_feet, level_soles
from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.progress import SILENT, Reporter
from kinefuse.core.pose2d.view import View
from kinefuse.core.skeleton import NOSE, SIDES, STANDARD_HEIGHT_M, in_person_frame, neck, pelvis
from kinefuse.core.world.ground import error_covariance, find_ground, unknown_ground
from kinefuse.core.world.result import BAND_PER_SIGMA, Motion, Reconstruction, ViewResult

_SAME_SAMPLE = 0.1
"""A frame that lies within this share of a step from a sample is that sample."""


def fit_body(result: Reconstruction, reporter: Reporter = SILENT, seen: Sequence[View] = ()) -> Reconstruction:
    """The body keeps to the keypoints that the coach placed in `seen`."""
    motion = articulate(result.motion, result.deviations_m, reporter, _placed(result, seen))
    views = tuple(
        _redrawn(view, result.motion.joints_m, motion.joints_m, len(result.views) == 1) for view in result.views
    )
    return replace(result, motion=motion, person_frame_m=in_person_frame(motion.joints_m), views=views)


def articulate(
    motion: Motion, deviations_m: Array | None = None, reporter: Reporter = SILENT, by_hand: Array | None = None
) -> Motion:
    """The fit is made at the standard height, so that the height that was typed changes no angle and no time.

    Without draws of their error, the joints are taken as exact, and the ground is not used. `by_hand` is as
    `Target.placed`.
    """
    seen, scale = np.isfinite(motion.joints_m).all((1, 2)), motion.height_m / STANDARD_HEIGHT_M
    time_s, rate_hz, joints = motion.time_s[seen], motion.rate_hz, motion.joints_m[seen] / scale
    deviations = np.zeros_like(joints[:, None]) if deviations_m is None else deviations_m.swapaxes(0, 1)[seen]
    deviations /= scale
    ground = unknown_ground(len(joints))
    if motion.in_world and deviations_m is not None:
        ground = find_ground(joints, time_s, error_covariance(deviations))
    flat = flat_feet(joints, ground, rate_hz)
    joints = level_soles(
        joints, deviations, ground, flat, rate_hz, np.radians(motion.vertical_uncertainty_deg) / BAND_PER_SIGMA
    )
    start = first_pose(joints, rate_hz)
    size = measure_proportions(joints, start)
    if by_hand is not None:
        by_hand = by_hand[seen]
        joints = np.where(np.abs(by_hand).sum((2, 3))[..., None] > 0, motion.joints_m[seen] / scale, joints)
    pose, spread = fit_pose(
        Target(time_s, rate_hz, joints, deviations, ground, flat, by_hand), start, size, reporter.check
    )
    placed = place(pose, size)
    fitted = placed.joints_m.copy()
    fitted[:, NOSE] = joints[:, NOSE] + neck(fitted) - neck(joints)

    def on_clock(values: Array) -> Array:
        whole = np.full((len(motion.time_s), *values.shape[1:]), np.nan)
        whole[seen] = values
        return whole

    hips = pose.coordinates[:, model.POSITION]
    start_m = 0 * hips if motion.in_world else hips
    origin = hips - start_m + placed.world_from_pelvis @ size.origin_from_hips_m
    coordinates = _pelvis(placed) | dict(zip(model.TRANSLATIONS, scale * OPENSIM_FROM_WORLD @ origin.T, strict=True))
    coordinates |= _named(np.degrees(pose.coordinates)) | _arms(placed)
    return replace(
        motion,
        joints_m=on_clock(scale * (fitted - start_m[:, None])),
        world_from_pelvis=on_clock(placed.world_from_pelvis @ OPENSIM_FROM_WORLD),
        coordinates={name: on_clock(values) for name, values in coordinates.items()},
        coordinate_sigmas_deg={name: on_clock(values) for name, values in _named(np.degrees(spread)).items()},
        proportions=asdict(size.scaled(scale)),
    )


def _placed(result: Reconstruction, seen: Sequence[View]) -> Array:
    """As `Target.placed`, in the samples on either side of each frame that was corrected."""
    motion, fits = result.motion, {fit.name: fit for fit in result.views}
    across = np.zeros((*motion.joints_m.shape, 3), np.float32)
    for view in seen:
        if view.placed is None or view.name not in fits or (camera := fits[view.name].camera) is None:
            continue
        frames, joints = np.nonzero(view.placed)
        sample = (fits[view.name].take_time_s(view.time_s[frames]) - motion.time_s[0]) * motion.rate_hz
        for rows in np.floor([sample + _SAME_SAMPLE, sample + 1 - _SAME_SAMPLE]).astype(int):
            inside = (rows >= 0) & (rows < len(across))
            at = rows[inside], joints[inside]
            sight = np.nan_to_num(unit(motion.joints_m[at] - camera.centre_m[at[0]]))
            across[at] += (np.eye(3) - sight[:, None] * sight[..., None]) / 2
    return across


def _named(values: Array) -> dict[str, Array]:
    return {name: values[:, column] for name, column in model.NAMED_COLUMNS.items()}


def _euler_deg(rotations: Array) -> Array:
    """(3, T) in the order of OpenSim's ball joints."""
    angles: Array = Rotation.from_matrix(rotations).as_euler("ZXY", degrees=True).T
    return angles


def _pelvis(placed: Placed) -> dict[str, Array]:
    angles = _euler_deg(OPENSIM_FROM_WORLD @ placed.world_from_pelvis)
    return dict(zip(("pelvis_tilt", "pelvis_list", "pelvis_rotation"), angles, strict=True))


def _arms(placed: Placed) -> dict[str, Array]:
    named = {}
    for side, outward, humerus in zip(SIDES, OUTWARD, placed.torso_from_humerus.swapaxes(0, 1), strict=True):
        flexion, adduction, rotation = _euler_deg(humerus)
        named[f"arm_flex_{side}"] = (flexion - LEAST_FLEXION_DEG) % 360 + LEAST_FLEXION_DEG
        named |= {f"arm_add_{side}": -outward * adduction, f"arm_rot_{side}": -outward * rotation}
    return named


def _redrawn(view: ViewResult, before_m: Array, after_m: Array, alone: bool) -> ViewResult:
    """The skeleton moved in the view's picture. Over so short a way the lens's distortion does not change.

    From a lone camera it keeps its distance: resting feet that change that have found the focal length wrong.
    """
    if (camera := view.camera) is None:
        return view
    before, after = ((x - camera.centre_m[:, None]) @ camera.camera_from_world.mT for x in (before_m, after_m))
    if alone:
        after += pelvis(after)[:, None] * (pelvis(before[..., 2:]) / pelvis(after[..., 2:]) - 1)[:, None]
    moved = after[..., :2] / after[..., 2:] - before[..., :2] / before[..., 2:]
    moved[..., 0] *= -1 if view.mirrored else 1
    return replace(view, projected_px=view.projected_px + camera.focal_px[:, None, None] * moved)
