"""A take's angles, each with its 90% band, and blank where the footage does not support it."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.biomechanics.catalogue import ANGLES, COORDINATE_OF, angle_joints, split_name
from kinefuse.core.biomechanics.kinematics import joint_angles
from kinefuse.core.biomechanics.velocity import angular_velocity
from kinefuse.core.common.arrays import Array, runs, smooth
from kinefuse.core.skeleton import JOINTS, SIDES, person_axes
from kinefuse.core.world.result import BAND_PER_SIGMA, BAND_SMOOTHING_S, Motion, Reconstruction

__all__ = ["Angles", "angles_of", "joint_angles", "measure_angles"]

UPRIGHT_TILT_BAND_DEG, TILT_BAND_PER_FLEXION = 7.0, 0.12
"""The pelvis's tilt is inferred and not seen. The first is how far it strays in captured walking. The second is half
the range, 13 to 38%, that studies give for its share of hip flexion (Bohannon and Bass, J Phys Ther Sci 29:2039,
2017)."""
TILT_IN_ONE_PLANE = 0.8
"""The vertical's band is for its whole tilt, of which an angle in one plane feels about this much."""
BLUR_S, SWING_S = 0.012, 0.1
"""A fast leg's band takes in what its knee turns in the first time, at its usual speed over the second. Set on our own
rendered sprints. One camera's band is wide enough without it."""
WIDEST_BAND_DEG = 40.0
LONGEST_UNSEEN_S, GLIMPSE_S = 0.25, 0.05


@dataclass(frozen=True)
class Angles:
    time_s: Array
    degrees: dict[str, Array]
    """(T,) for each name, such as `knee_flexion_l`; NaN where unknown."""
    uncertainty_deg: dict[str, Array]
    """Half-widths of the 90% bands."""
    blank: dict[str, str]
    """For each angle that is missing at some moment when the athlete is in view, why."""

    def velocity(self, name: str) -> Array:
        """Degrees a second."""
        return angular_velocity(self.degrees[name], self.time_s)


def angles_of(motion: Motion) -> dict[str, Array]:
    """The body's coordinates, and for the other angles the lines between its joints."""
    degrees = joint_angles(motion.joints_m, motion.world_from_pelvis)
    for name, (coordinate, sign) in COORDINATE_OF.items():
        if coordinate in motion.coordinates:
            degrees[name] = np.where(np.isnan(degrees[name]), np.nan, sign * motion.coordinates[coordinate])
    return degrees


def measure_angles(reconstruction: Reconstruction) -> Angles:
    motion = reconstruction.motion
    degrees, bands = angles_of(motion), _bands(motion, reconstruction.deviations_m)
    in_view, unseen = np.isfinite(motion.joints_m).all((1, 2)), _long_unseen(motion)
    blank = {}
    for name, values in degrees.items():
        joints = angle_joints(name)
        hidden = JOINTS[joints[unseen[in_view][:, joints].sum(0).argmax()]].replace("_", " ")
        causes = {
            f"no camera sees the {hidden}": unseen[:, joints].any(1),
            "the knee is too straight to show how the thigh is turned": np.isnan(values),
            f"it is uncertain by more than {WIDEST_BAND_DEG:.0f} degrees": ~(bands[name] <= WIDEST_BAND_DEG),
        }
        missing, reasons = ~in_view, []
        for reason, where in causes.items():
            reasons += [reason] * bool((where & ~missing).any())
            missing = missing | where
        values[missing] = bands[name][missing] = np.nan
        if reasons:
            blank[name] = f"Blank where {', and where '.join(reasons)}."
    return Angles(motion.time_s, degrees, bands, blank)


def _bands(motion: Motion, deviations_m: Array) -> dict[str, Array]:
    """Each angle's spread over the draws of the joints' error, with that of the pelvis and the vertical added."""
    degrees = joint_angles(motion.joints_m, motion.world_from_pelvis)
    pelvis_in_person = person_axes(motion.joints_m).mT @ motion.world_from_pelvis
    squares, counts = np.zeros((2, len(motion.time_s), len(degrees)))
    centre = np.stack(list(degrees.values()), -1)
    for deviation in deviations_m:
        joints = motion.joints_m + deviation
        drawn = np.stack(list(joint_angles(joints, person_axes(joints) @ pelvis_in_person).values()), -1)
        squares += np.nan_to_num((drawn - centre + 180) % 360 - 180) ** 2
        counts += np.isfinite(drawn)
    variances = dict(zip(degrees, (squares / np.where(counts > 0, counts, np.nan)).T, strict=True))
    for name, (coordinate, _) in COORDINATE_OF.items():
        if coordinate in motion.coordinate_sigmas_deg:
            variances[name] = motion.coordinate_sigmas_deg[coordinate] ** 2
    thighs = (degrees["trunk_thigh_l"] + degrees["trunk_thigh_r"]) / 2
    tilt, bands = np.hypot(UPRIGHT_TILT_BAND_DEG, TILT_BAND_PER_FLEXION * thighs), {}
    knee_deg_s = {side: angular_velocity(degrees[f"knee_flexion_{side}"], motion.time_s) for side in SIDES}
    for name, variance in variances.items():
        stem, side = split_name(name)
        info, alone = ANGLES[stem], motion.views_seen[:, angle_joints(name)].max(1) < 2
        swing = smooth(np.nan_to_num(knee_deg_s[side]) ** 2, SWING_S * motion.rate_hz) if side and info.blurs else 0
        parts = (
            BAND_PER_SIGMA * np.sqrt(smooth(variance, BAND_SMOOTHING_S * motion.rate_hz)),
            info.per_pelvic_tilt * tilt,
            info.against_vertical * TILT_IN_ONE_PLANE * motion.vertical_uncertainty_deg,
            info.anatomy_band_deg,
            info.one_view_band_deg * alone,
            BLUR_S * np.sqrt(swing) * ~alone,
        )
        bands[name] = np.sqrt(sum(np.square(part) for part in parts))
    return bands


def _long_unseen(motion: Motion) -> Array:
    """(T, 17) where a joint is the prior's guess for too long to be trusted."""
    unseen = np.zeros(motion.views_seen.shape, bool)
    for joint, seen in enumerate(motion.views_seen.T):
        hidden = seen == 0
        for start, stop in runs(~hidden):
            # A glimpse in the middle of an absence is more often the other side's joint than this one.
            hidden[start:stop] = start > 0 and stop < len(seen) and stop - start <= max(1, GLIMPSE_S * motion.rate_hz)
        for start, stop in runs(hidden):
            unseen[start:stop, joint] = stop - start > LONGEST_UNSEEN_S * motion.rate_hz or stop - start == len(seen)
    return unseen
