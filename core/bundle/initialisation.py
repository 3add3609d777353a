"""A first guess at the cameras and the athlete's place among them, from the networks' result."""

from collections.abc import Sequence

import numpy as np

from kinefuse.core.bundle.body_priors import typical_lengths
from kinefuse.core.bundle.camera_priors import FOLLOWING_LENS, background_turns
from kinefuse.core.bundle.cameras import ANGLES, CENTRE, PARAMETERS, ROLL, TILT, ZOOM, Kind, aimed, rays_of
from kinefuse.core.bundle.measurements import Measurements
from kinefuse.core.bundle.problem import BundleState
from kinefuse.core.common.arrays import Array, bridge, dot, smooth, unit
from kinefuse.core.common.rotations import camera_angles, camera_rotation, nearest_rotation, shortest_turn
from kinefuse.core.fusion.lifting import FOCAL_GUESS

AHEAD = np.array([0.0, 0, 1])
# The values are empirical. They only have to put the bundle adjustment in the right valley.
LEVEL_WEIGHT = 40
"""How much the cameras' level horizons count against the first guess at the vertical."""
TRUNK_UP = np.array([0, 0.3, 0])
"""The trunk's vote on the vertical, where the cameras together have 1."""
STEEPEST_HORIZON = 0.5
"""The sine of the roll beyond which a camera is taken to be on its side."""
HORIZON_SMOOTHING_S, ZOOM_SMOOTHING_S = 0.6, 0.1
WATCHED_SHARE, SHARED_FRAMES = 0.5, 3
NEAREST_OF_GUESS = 0.2
"""Lines of sight that cross nearer than this share of the guessed distance do not show where a camera stands."""
RANGE_WEIGHT = 0.01
"""How much the distance that a view's apparent size gives counts, beside its direction."""


def initial_state(measurements: Measurements, kinds: Sequence[Kind]) -> BundleState:
    """Start from one camera, the steadiest, and add the others one by one where they see the athlete with it."""
    present = measurements.fused.present.T
    watched = np.isfinite(measurements.background[..., 0]).mean(1) > WATCHED_SHARE
    order = sorted(range(len(kinds)), key=lambda v: (list(Kind).index(kinds[v]), not watched[v], -present[v].sum()))
    cameras = np.zeros((*present.shape, PARAMETERS))
    cameras[..., ZOOM] = np.log(FOCAL_GUESS)
    known = [order.pop(0)]
    cameras[known[0]] = _first_camera(measurements, known[0], cameras[known[0]], kinds[known[0]])
    while order:
        placed = present[known].sum(0) > 0
        view = next((v for v in order if (present[v] & placed).sum() >= SHARED_FRAMES), order[0])
        cameras[view] = _next_camera(
            measurements, view, cameras[view], kinds[view], *place(measurements, cameras, known), placed
        )
        known.append(view)
        order.remove(view)
    return state_for(measurements, cameras, kinds)


def state_for(
    measurements: Measurements,
    cameras: Array,
    kinds: Sequence[Kind],
    lengths: Array | None = None,
    path: Array | None = None,
) -> BundleState:
    """The networks' pose put where these cameras see it, or on `path`, with the moving ones turned to see it there."""
    root, rotation = place(measurements, cameras, list(range(len(kinds))))
    root, cameras = root if path is None else path, cameras.copy()
    for view, kind in enumerate(kinds):
        if kind is not Kind.FIXED and (seen := measurements.fused.present[:, view]).any():
            change = aimed(cameras[view], root, np.nan_to_num(measurements.pelvis[view])) - cameras[view]
            cameras[view] += bridge(np.where(seen[:, None], (change + np.pi) % (2 * np.pi) - np.pi, np.nan))
    joints = measurements.fused.pose_m @ rotation.mT + root[:, None]
    return BundleState(joints, cameras, typical_lengths(joints) if lengths is None else lengths)


def place(measurements: Measurements, cameras: Array, views: list[int]) -> tuple[Array, Array]:
    """(T, 3) the pelvis and (T, 3, 3) `world_from_person` as the given views see them, bridged where none does."""
    cameras, seen = cameras[views], measurements.fused.present.T[views, :, None, None]
    world_from_camera = camera_rotation(cameras[..., ANGLES]).mT
    rays = rays_of(cameras, np.nan_to_num(measurements.pelvis[views]))
    turns = world_from_camera @ shortest_turn(AHEAD, rays) @ measurements.fused.aimed_from_person.swapaxes(0, 1)[views]
    sight = (world_from_camera @ rays[..., None])[..., 0]
    distance = measurements.metres[views] * np.exp(cameras[..., ZOOM]) / rays[..., 2]
    root = _crossing(cameras[..., CENTRE] + distance[..., None] * sight, sight, seen[..., 0, 0])
    unseen = np.where(seen.any(0), 0, np.nan)
    return bridge(root + unseen[..., 0]), nearest_rotation(bridge(np.nansum(turns, 0) + unseen))


def calibration_unit(measurements: Measurements, cameras: Array) -> float:
    """How many of the cameras' units of length go to a metre of an athlete of the standard height."""
    rays = rays_of(cameras, measurements.pelvis)
    sight = (rays[..., None, :] @ camera_rotation(cameras[..., ANGLES]))[..., 0, :]
    reach = sight * (measurements.metres * np.exp(cameras[..., ZOOM]) / rays[..., 2])[..., None]
    # Every view puts the pelvis at its centre plus the unit times its reach, and they must all agree.
    apart = [np.linalg.norm(x[:, None] - x, axis=-1) for x in (cameras[..., CENTRE], reach)]
    usable = (apart[0] > 0) & (apart[1] > 0)
    return float(np.median(apart[0][usable] / apart[1][usable])) if usable.any() else 1.0


def _first_camera(measurements: Measurements, view: int, camera: Array, kind: Kind) -> Array:
    """At the origin, tilted and rolled so that the athlete and the other cameras are about upright."""
    camera = camera.copy()
    camera_from_person = measurements.fused.camera_from_person
    up_in_person = TRUNK_UP - np.nanmean(camera_from_person[:, :, 1], axis=1)
    up = unit(np.nanmean(camera_from_person[:, view] @ up_in_person[..., None], axis=0)[:, 0])
    # Cameras that look up a slope are tilted, and a skier leans with it; their horizons are still level.
    rights = np.nan_to_num(camera_from_person[:, :, 0] @ camera_from_person[:, view].mT)
    rights *= (np.abs(rights @ up) < STEEPEST_HORIZON)[..., None]
    horizons = rights.mT @ rights
    blind = kind is not Kind.FIXED and np.isnan(measurements.background[view]).all()
    horizons = (
        smooth(horizons, HORIZON_SMOOTHING_S / np.median(np.diff(measurements.time_s)))
        if blind
        else horizons.mean(0, keepdims=True)
    )
    up = unit(np.linalg.solve(np.eye(3) + LEVEL_WEIGHT * horizons, up))
    camera[:, TILT], camera[:, ROLL] = np.arcsin(up[:, 2]), np.median(np.arctan2(up[:, 0], -up[:, 1]))
    if kind is Kind.FIXED:
        return camera
    steps = np.nan_to_num(bridge(measurements.background[view]))
    camera[:, ZOOM] = _likely_zoom(steps)
    turns = np.vstack([np.zeros(3), background_turns(camera, steps)[:, ANGLES].cumsum(0)])
    camera[:, ANGLES] += turns - turns.mean(0)
    return camera


def _next_camera(
    measurements: Measurements, view: int, camera: Array, kind: Kind, root: Array, rotation: Array, placed: Array
) -> Array:
    fused, camera = measurements.fused, camera.copy()
    both = fused.present[:, view] & placed
    both = both if both.any() else fused.present[:, view]
    turns = fused.camera_from_person[both, view] @ rotation[both].mT
    if kind is Kind.FIXED:
        mean = nearest_rotation(turns.mean(0))
        near = np.linalg.norm(turns - mean, axis=(1, 2))
        turns = nearest_rotation(turns[near <= np.median(near)].mean(0))
        camera[:, ANGLES] = camera_angles(turns)
    offset = (fused.pelvis_cam_m[both, view, None] @ turns)[:, 0]
    if kind is Kind.FIXED:
        camera[:, CENTRE] = np.median(root[both] - offset, axis=0)
        return camera
    longer = np.exp(_likely_zoom(np.nan_to_num(bridge(measurements.background[view]))))[both, None] / FOCAL_GUESS
    guess, sight = root[both] - longer * offset, unit(offset)
    crossing = _crossing(guess, sight, np.ones(len(guess)))
    in_front = (
        dot(root[both] - crossing, sight).min() > NEAREST_OF_GUESS * np.linalg.norm(longer * offset, axis=1).min()
    )
    camera[:, CENTRE] = crossing if in_front else np.median(guess, axis=0)
    camera[:, ROLL] = np.median(camera_angles(turns)[:, ROLL])
    distance = np.linalg.norm(root - camera[:, CENTRE], axis=1)
    camera[:, ZOOM] = smooth(
        np.log(distance / measurements.metres[view]), ZOOM_SMOOTHING_S / np.median(np.diff(measurements.time_s))
    )
    return aimed(camera, root, bridge(measurements.pelvis[view]))


def _likely_zoom(steps: Array) -> Array:
    """(T,) from the background's steps. A camera seldom sweeps more than a radian, so far travel means a long lens."""
    zoom = np.append(0, steps[:, 3].cumsum())
    zoom -= zoom.mean()
    likely: Array = zoom + np.log(max(FOLLOWING_LENS * FOCAL_GUESS, np.ptp((steps[:, 0] / np.exp(zoom[1:])).cumsum())))
    return likely


def _crossing(guess: Array, sight: Array, weight: Array) -> Array:
    """The point nearest the (N, ..., 3) lines through `guess` along `sight`, and, weakly, nearest the guesses."""
    across = weight[..., None, None] * (np.eye(3) - (1 - RANGE_WEIGHT) * sight[..., None] * sight[..., None, :])
    return np.linalg.solve(across.sum(0) + 1e-9 * np.eye(3), (across @ guess[..., None]).sum(0))[..., 0]
