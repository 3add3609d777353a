"""The 3D view's content at one moment, for the window and the exports. The constants were chosen by eye."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.presentation.arcs import arc_at
from kinefuse.core.presentation.companions import Companion
from kinefuse.core.presentation.figure import Mesh, body, join, sticks
from kinefuse.core.presentation.palette import ON_DARK, OTHER_TAKE, Palette, Rgb, rgb
from kinefuse.core.presentation.sampling import nearest, rows_near
from kinefuse.core.presentation.staging import ComparedTake, SceneAthlete, companion_pose, compared_pose
from kinefuse.core.skeleton import ANKLES, JOINTS, WRISTS, pelvis

TRAIL_S = 0.5
BESIDE_M, COMPARED_BESIDE_M = 1.0, 1.3
HEAT_WIDTH_M = 6.0
"""How much is in sight where several athletes run."""
EXTENT_WIDTH_M, EXTENT_PER_HEIGHT = 1.9, 1.28
"""How much is in sight around one athlete."""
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
        if (pose := companion_pose(athlete, each, lane, time_s)) is not None
    ]
    for each, pose in others:
        tint = rgb(each.colour)
        solids.append(body(pose, each.analysis.reconstruction.motion.height_m, tint, tint, tint, 1.0))
    if companions:  # Steady, so that the view does not jump when one of them is lost.
        extent_m = max(extent_m[0], HEAT_WIDTH_M), extent_m[1]
    fans = [_fan(name, joints, analysis.angles.degrees[name][row], colours) for name in layers.arcs]
    return Scene(target, extent_m, floor, joints, join(solids), _stacked(lines), _stacked(fans))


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
