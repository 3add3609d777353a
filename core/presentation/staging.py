"""Where each athlete stands in the 3D view, and which way they face. The constants were chosen by eye."""

from dataclasses import dataclass

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.rotations import about
from kinefuse.core.presentation.companions import Companion
from kinefuse.core.presentation.sampling import nearest, row_at, rows_near
from kinefuse.core.skeleton import HIPS, JOINTS, pelvis, person_axes, rooted

STEADY_S = 0.25
"""The camera follows the pelvis's mean over this long before and after."""
HEADING_S, LINE_UP_S = 0.5, 2.0
"""The same for where the athlete faces: to aim the camera, and to turn two takes the same way."""
SOLE_M = 0.025
LANE_M = 1.22
"""A track's lane."""
PELVIS_PER_HEIGHT = 0.56
"""How high the pelvis is put in the person frame."""
PELVIS_RANGE_PER_HEIGHT = (0.2, 1.6)
"""How far the floor may lie below the pelvis."""
FOOTING_S = 1.0
"""The feet's median height over this long before and after is the ground's, since a flight is shorter than this."""
UPRIGHT_FROM_PERSON = np.array([[0.0, 0, 1], [1, 0, 0], [0, 1, 0]])
"""The person frame (X left, Y up, Z forward) stood on the floor (X forward, Y left, Z up)."""


@dataclass(frozen=True)
class SceneAthlete:
    """One take's athlete, stood on the scene's floor."""

    analysis: Analysis
    person_frame: bool

    @property
    def in_world(self) -> bool:
        return self.analysis.reconstruction.motion.in_world and not self.person_frame

    @property
    def time_s(self) -> Array:
        return self.analysis.reconstruction.motion.time_s

    @property
    def height_m(self) -> float:
        return self.analysis.reconstruction.motion.height_m

    def joints(self, rows: slice) -> Array:
        reconstruction = self.analysis.reconstruction
        if self.person_frame:
            pelvis_m = [0, 0, PELVIS_PER_HEIGHT * self.height_m]
            upright: Array = reconstruction.person_frame_m[rows] @ UPRIGHT_FROM_PERSON.T + pelvis_m
            return upright
        joints = reconstruction.motion.joints_m[rows]
        if self.in_world:
            return joints
        # With no place in the world, resting the lowest joint on the floor is the least misleading.
        standing: Array = joints - (np.fmin.reduce(joints[..., 2], axis=1) - SOLE_M)[:, None, None] * [0, 0, 1]
        return standing

    def pose(self, time_s: float) -> Array:
        row = row_at(self.time_s, time_s)
        return np.full((len(JOINTS), 3), np.nan) if row is None else self.joints(slice(row, row + 1))[0]

    def steady_pelvis(self, time_s: float) -> Array:
        """The pelvis without its bounce, or where it was last seen."""
        row = nearest(self.time_s, time_s)
        path = pelvis(self._joints_around(row, STEADY_S))
        if np.isfinite(path).all():
            return np.asarray(path.mean(0))
        seen = np.flatnonzero(np.isfinite(self.analysis.reconstruction.motion.joints_m[:, HIPS[0], 0]))
        row = int(seen[nearest(seen, row)]) if len(seen) else row
        return np.nan_to_num(pelvis(self.joints(slice(row, row + 1))[0]))

    def floor(self, time_s: float, near: Array) -> tuple[float, float]:
        """As `Scene.floor`, below the pelvis at `near`."""
        slope_deg = self.analysis.reconstruction.motion.slope_deg if self.in_world else None
        gradient = -float(np.tan(np.radians(slope_deg or 0.0)))
        height = near[2] - gradient * near[0]
        # A plane through the start drifts away from a real hill, so far from it the floor follows the athlete.
        level = height - self.height_m * np.clip(height / self.height_m, *PELVIS_RANGE_PER_HEIGHT)
        # Nor does it cut through the legs of someone who has stepped down from where they began.
        joints = self._joints_around(nearest(self.time_s, time_s), FOOTING_S)
        lowest = np.fmin.reduce(joints @ [-gradient, 0, 1], 1)
        if len(seen := lowest[np.isfinite(lowest)]):
            level = np.nanmin([level, np.median(seen), lowest[len(lowest) // 2] + SOLE_M])
        return float(level), gradient

    def heading_deg(self, time_s: float, reach_s: float = HEADING_S) -> float:
        """Where the hips face around this moment, anticlockwise from +X."""
        row = nearest(self.time_s, time_s)
        hips = self.joints(rows_near(self.time_s, self.time_s[row], reach_s))[:, HIPS]
        x, y, _ = np.nansum(hips[:, 0] - hips[:, 1], axis=0)
        return float(np.degrees(np.arctan2(-x, y)))

    def camera_direction(self, name: str, time_s: float) -> Array | None:
        """From this view's camera to the athlete, in the scene."""
        reconstruction, row = self.analysis.reconstruction, nearest(self.time_s, time_s)
        camera = next((view.camera for view in reconstruction.views if view.name == name), None)
        if camera is None:
            return None
        direction = (pelvis(reconstruction.motion.joints_m[row]) - camera.centre_m[row]) @ self.turn(row).T
        return direction if np.isfinite(direction).all() else None

    def turn(self, row: int) -> Array:
        """`scene_from_world`."""
        if not self.person_frame:
            return np.eye(3)
        turn: Array = UPRIGHT_FROM_PERSON @ person_axes(self.analysis.reconstruction.motion.joints_m[row]).T
        return turn

    def _joints_around(self, row: int, reach_s: float) -> Array:
        """Equally far before and after, even near the take's ends, so that their middle does not lag."""
        reach_s = min(reach_s, self.time_s[row] - self.time_s[0], self.time_s[-1] - self.time_s[row]) + 1e-6
        return self.joints(rows_near(self.time_s, self.time_s[row], reach_s))


@dataclass(frozen=True)
class ComparedTake:
    """The other take of a comparison."""

    analysis: Analysis
    shift_s: float
    """Its time is ours plus this."""
    anchor_s: float
    """Our moment at which the two are lined up."""


def companion_pose(athlete: SceneAthlete, companion: Companion, lane: int, time_s: float) -> Array | None:
    """On the athlete's floor: where they were, or in a lane alongside where the runs have no places in the world."""
    other, own_s = (
        SceneAthlete(companion.analysis, athlete.person_frame),
        companion.own_time_s(athlete.analysis, time_s),
    )
    if own_s is None or not np.isfinite(own := other.pose(own_s)).all():
        return None
    centre = athlete.steady_pelvis(time_s)
    if athlete.in_world and other.in_world:
        if (pose := companion.in_world_of(athlete.analysis, time_s)) is None:
            return None
    else:
        heading = np.radians(athlete.heading_deg(time_s, LINE_UP_S))
        pose = compared_pose(athlete, ComparedTake(companion.analysis, own_s - time_s, time_s), time_s)
        pose = pose + centre + lane * LANE_M * np.array([-np.sin(heading), np.cos(heading), 0])

    def above_floor(runner: SceneAthlete, at_s: float, hips: Array) -> float:
        level, gradient = runner.floor(at_s, runner.steady_pelvis(at_s))
        return float(hips[2] - level - gradient * hips[0])

    lift_m = above_floor(other, own_s, pelvis(own)) - above_floor(athlete, time_s, pelvis(pose))
    standing: Array = pose + np.array([0, 0, lift_m])
    return standing


def compared_pose(athlete: SceneAthlete, compared: ComparedTake, time_s: float) -> Array:
    """(17, 3) about the pelvis, and facing the same way, so that only the difference in posture shows."""
    other = SceneAthlete(compared.analysis, athlete.person_frame)
    other_heading_deg = other.heading_deg(compared.anchor_s + compared.shift_s, LINE_UP_S)
    turn_deg = athlete.heading_deg(compared.anchor_s, LINE_UP_S) - other_heading_deg
    pose: Array = rooted(other.pose(time_s + compared.shift_s)) @ about("z", np.radians(turn_deg)).T
    return pose
