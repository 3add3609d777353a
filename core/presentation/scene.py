"""The 3D view's content at one moment, for the window and the exports. The constants were chosen by eye."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.common.rotations import about
from kinefuse.core.presentation.arcs import arc_at
from kinefuse.core.presentation.companions import Companion
from kinefuse.core.presentation.figure import Mesh, body, join, sticks
from kinefuse.core.presentation.palette import ON_DARK, OTHER_TAKE, Palette, Rgb, rgb
from kinefuse.core.presentation.sampling import nearest, row_at, rows_near
from kinefuse.core.skeleton import ANKLES, HIPS, JOINTS, WRISTS, pelvis, person_axes, rooted

TRAIL_S = 0.5
STEADY_S = 0.25
"""The camera follows the pelvis's mean over this long before and after."""
HEADING_S, LINE_UP_S = 0.5, 2.0
"""The same for where the athlete faces: to aim the camera, and to turn two takes the same way."""
SOLE_M = 0.025
BESIDE_M, COMPARED_BESIDE_M = 1.0, 1.3
LANE_M, HEAT_WIDTH_M = 1.22, 6.0
"""A track's lane, and how much is in sight where several athletes run."""
EXTENT_WIDTH_M, EXTENT_PER_HEIGHT = 1.9, 1.28
"""How much is in sight around one athlete."""
PELVIS_PER_HEIGHT = 0.56
"""How high the pelvis is put in the person frame."""
PELVIS_RANGE_PER_HEIGHT = (0.2, 1.6)
"""How far the floor may lie below the pelvis."""
FOOTING_S = 1.0
"""The feet's median height over this long before and after is the ground's, since a flight is shorter than this."""
FLOOR_REACH_M, FLOOR_TILE_M, GRID_OPACITY = 7.0, 1.0, 0.3
SLIM_GIRTH = 0.45
"""Of a figure that has another laid over it."""
REFINED_RADIUS_M, LIFTED_RADIUS_M = 0.016, 0.006
FAN_OPACITY = 0.45
SIGHT_LINE_START, SIGHT_LINE_OPACITY = 0.25, 0.6
"""A camera's line of sight fades in from this share of the way from the athlete."""
IN_THE_WAY_DEG = 15.0
"""A camera this close to the viewer's own line of sight would be drawn across the athlete."""
PYRAMID_DEPTH_M = 0.35
UPRIGHT_FROM_PERSON = np.array([[0.0, 0, 1], [1, 0, 0], [0, 1, 0]])
"""The person frame (X left, Y up, Z forward) stood on the floor (X forward, Y left, Z up)."""
_CORNERS = PYRAMID_DEPTH_M * np.array([[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]])
_PYRAMID = np.stack([np.r_[_CORNERS, _CORNERS], np.r_[np.roll(_CORNERS, 1, axis=0), 0 * _CORNERS]], axis=1)
"""(8, 2, 3) the edges of a camera that sees 45° to each side, in its own frame."""


@dataclass(frozen=True)
class SceneColours:
    left: Rgb
    right: Rgb
    middle: Rgb
    faint: Rgb
    other: Rgb
    views: dict[str, Rgb]

    @classmethod
    def of(cls, palette: Palette, views: dict[str, str]) -> "SceneColours":
        plain = map(rgb, (ON_DARK.left, ON_DARK.right, palette.body, palette.muted, OTHER_TAKE))
        left, right, middle, faint, other = plain
        return cls(left, right, middle, faint, other, {name: rgb(colour) for name, colour in views.items()})


@dataclass(frozen=True)
class Layers:
    person_frame: bool = False
    per_view: str = "off"
    """"off", "over" or "beside"."""
    before_refinement: bool = True
    cameras: bool = False
    trails: bool = False
    arcs: tuple[str, ...] = ()
    """The names of the angles to draw."""
    overlay_other: bool = True


@dataclass(frozen=True)
class Scene:
    target: Array
    """What the camera looks at."""
    extent_m: tuple[float, float]
    """The width and height that should be in sight."""
    floor: tuple[float, float]
    """The floor is z = floor[0] + floor[1] * x."""
    joints: Array = field(default_factory=lambda: np.full((len(JOINTS), 3), np.nan))
    solids: Mesh = field(default_factory=lambda: join([]))
    lines: Array = field(default_factory=lambda: np.zeros((0, 7), np.float32))
    """(2 N, 7) the ends of line segments: position, then colour with opacity."""
    fans: Array = field(default_factory=lambda: np.zeros((0, 7), np.float32))
    """(3 N, 7) the angles' triangles, drawn over everything."""

    @property
    def shadow(self) -> Array:
        """(2,) where the figure's shadow lies; far away when there is no figure."""
        return np.nan_to_num(pelvis(self.joints)[:2], nan=1e4)

    @property
    def floor_corners(self) -> Array:
        """(4, 3) a square around the target, in the order of a triangle strip."""
        return self.on_floor(self.target[:2] + FLOOR_REACH_M * np.array([[-1, -1], [1, -1], [-1, 1], [1, 1]]))

    def on_floor(self, places_m: Array) -> Array:
        """(N, 2) to (N, 3)."""
        x, y = places_m.T
        return np.stack([x, y, self.floor[0] + self.floor[1] * x], axis=-1, dtype=np.float32)


EMPTY = Scene(np.array([0.0, 0.0, 0.9]), (EXTENT_WIDTH_M, 2.3), (0.0, 0.0))
"""The bare floor."""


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


def compose(
    analysis: Analysis,
    time_s: float,
    layers: Layers,
    colours: SceneColours,
    axes: Array,
    compared: ComparedTake | None = None,
    companions: Sequence[Companion] = (),
) -> Scene:
    """`axes` are the viewer's: right, down and ahead. Figures stand beside each other along the first."""
    right, _, ahead = axes
    athlete = SceneAthlete(analysis, layers.person_frame)
    joints, centre = athlete.pose(time_s), athlete.steady_pelvis(time_s)
    floor = athlete.floor(time_s, centre)
    row, beside = nearest(athlete.time_s, time_s), 0
    girth = SLIM_GIRTH if layers.per_view == "over" or (compared and layers.overlay_other) else 1.0
    solids = [body(joints, athlete.height_m, colours.left, colours.right, colours.middle, girth)]
    if compared is not None:
        beside += not layers.overlay_other
        solids.append(_compared_figure(athlete, compared, time_s, colours, girth, beside * COMPARED_BESIDE_M * right))
    for view in analysis.reconstruction.views if layers.per_view != "off" else ():
        beside += layers.per_view == "beside"
        place = pelvis(joints) + (beside * BESIDE_M * right if layers.per_view == "beside" else 0)
        solids.append(
            sticks(view.refined_m[row] @ athlete.turn(row).T + place, REFINED_RADIUS_M, colours.views[view.name])
        )
        if layers.before_refinement:
            solids.append(sticks(view.lifted_m[row] @ athlete.turn(row).T + place, LIFTED_RADIUS_M, colours.faint))
    lines = _trails(athlete, time_s, colours) if layers.trails else []
    if layers.cameras and not layers.person_frame and not beside:
        lines += _cameras(analysis, row, joints, ahead, colours)
    target = centre + beside * BESIDE_M / 2 * right
    extent_m = EXTENT_WIDTH_M + beside * BESIDE_M, EXTENT_PER_HEIGHT * athlete.height_m
    others = [
        (each, pose)
        for lane, each in enumerate(companions, 1)
        if (pose := _companion_pose(athlete, each, lane, time_s)) is not None
    ]
    for each, pose in others:
        tint = rgb(each.colour)
        solids.append(body(pose, each.analysis.reconstruction.motion.height_m, tint, tint, tint, 1.0))
    if companions:  # Steady, so that the view does not jump when one of them is lost.
        extent_m = max(extent_m[0], HEAT_WIDTH_M), extent_m[1]
    fans = [_fan(name, joints, analysis.angles.degrees[name][row], colours) for name in layers.arcs]
    return Scene(target, extent_m, floor, joints, join(solids), _stacked(lines), _stacked(fans))


def _companion_pose(athlete: SceneAthlete, companion: Companion, lane: int, time_s: float) -> Array | None:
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


def _compared_figure(
    athlete: SceneAthlete, compared: ComparedTake, time_s: float, colours: SceneColours, girth: float, aside: Array
) -> Mesh:
    """Hips on hips."""
    other, pose = SceneAthlete(compared.analysis, athlete.person_frame), compared_pose(athlete, compared, time_s)
    hips = pelvis(athlete.pose(time_s))
    place = (hips if np.isfinite(hips).all() else athlete.steady_pelvis(time_s)) + aside
    if aside.any():
        return body(pose + place, other.height_m, colours.left, colours.right, colours.other, girth)
    return body(pose + place, other.height_m, colours.other, colours.other, colours.other, girth)


def _trails(athlete: SceneAthlete, time_s: float, colours: SceneColours) -> list[Array]:
    past = athlete.joints(rows_near(athlete.time_s, time_s - TRAIL_S / 2, TRAIL_S / 2 + 1e-4))
    fade = np.linspace(0, 1, len(past))[:, None]
    paths = [
        np.c_[past[:, pair[side]], np.tile(colour, (len(past), 1)), fade]
        for pair in (WRISTS, ANKLES)
        for side, colour in enumerate((colours.left, colours.right))
    ]
    return [np.stack([path[:-1], path[1:]], axis=1) for path in paths]


def _cameras(analysis: Analysis, row: int, joints: Array, ahead: Array, colours: SceneColours) -> list[Array]:
    """Each camera as a pyramid. They usually stand outside the picture, so a line of sight points to each."""
    hips = pelvis(analysis.reconstruction.motion.joints_m[row])
    lift = np.nan_to_num(pelvis(joints) - hips)
    lines = []
    for view in analysis.reconstruction.views:
        camera = view.camera
        if camera is not None and unit(hips - camera.centre_m[row]) @ ahead < np.cos(np.radians(IN_THE_WAY_DEG)):
            centre, half = camera.centre_m[row], np.array(camera.size_px) / 2 / camera.focal_px[row]
            ends = np.ones((len(_PYRAMID) + 1, 2, 7))
            ends[:-1, :, :3] = _PYRAMID * (*half, 1) @ camera.camera_from_world[row] + centre + lift
            ends[-1, :, :3] = hips + SIGHT_LINE_START * (centre - hips) + lift, centre + lift
            ends[..., 3:6], ends[-1, :, 6] = colours.views[view.name], (0.0, SIGHT_LINE_OPACITY)
            lines.append(ends)
    return lines


def _fan(name: str, joints: Array, degrees: float, colours: SceneColours) -> Array:
    arc = arc_at(name, joints, degrees)
    if arc is None or not len(arc.rim):
        return np.zeros((0, 3, 7))
    triangles = np.stack([np.tile(arc.corner, (len(arc.rim) - 1, 1)), arc.rim[:-1], arc.rim[1:]], axis=1)
    return _painted(triangles, {"_l": colours.left, "_r": colours.right}.get(name[-2:], colours.other), FAN_OPACITY)


def _painted(points: Array, colour: Rgb, opacity: float) -> Array:
    return np.concatenate([points, np.broadcast_to([*colour, opacity], (*points.shape[:-1], 4))], axis=-1)


def _stacked(shapes: list[Array]) -> Array:
    """All the (N, corners, 7) shapes' corners in one list, without the shapes that have an unknown one."""
    every = np.concatenate(shapes or [np.zeros((0, 1, 7))], dtype=np.float32)
    whole: Array = every[np.isfinite(every).all((1, 2))].reshape(-1, 7)
    return whole
