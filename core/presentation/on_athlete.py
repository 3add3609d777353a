"""What the results add to a picture: the compared run's ghost, other athletes, and a skier's lean and angulation."""

from collections.abc import Collection

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array, unit
from kinefuse.core.presentation.curves import is_doubtful
from kinefuse.core.presentation.palette import INKS, OTHER_TAKE
from kinefuse.core.presentation.sampling import between
from kinefuse.core.presentation.shapes import WEDGE_OPACITY, Canvas, Label, Shape, Stroke, ring, wedge
from kinefuse.core.presentation.skeleton2d import bone_lines, bone_width_px
from kinefuse.core.presentation.staging import ComparedTake, SceneAthlete, compared_pose
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.skeleton import NOSE, TORSO, neck, pelvis

STANCE_SHOWN = ("inclination", "hip_angulation")
STANCE_COLOURS = {"inclination": INKS["yellow"], "hip_angulation": INKS["green"], "knee_angulation": INKS["cyan"]}
# By eye.
STANCE_WEDGE_PX, STANCE_GAP_PX = 60.0, 14.0
GHOST_OPACITY, GHOST_TRUNK_OPACITY = 0.8, 0.3
GHOST_WIDTH_PER_BONE = 1.4
HEAD_PER_TRUNK = 0.2
"""The head's radius."""
OTHER_ATHLETE_OPACITY = 0.85
NAME_GAP_PER_TRUNK = 0.8
_TRUNK_OUTLINE = [TORSO[0], TORSO[1], TORSO[3], TORSO[2]]


def ghost_shapes(canvas: Canvas, analysis: Analysis, compared: ComparedTake) -> list[Shape]:
    """The other run as this camera would have seen it, hips on hips and facing the same way, as in the 3D view."""
    overlay = canvas.overlay
    pose = compared_pose(SceneAthlete(analysis, person_frame=False), compared, overlay.result_time_s(canvas.row))
    points = canvas.to_room(overlay.seen(canvas.row, pose + pelvis(overlay.joints_m(canvas.row))))
    if not np.isfinite(points).all():
        return []
    width = GHOST_WIDTH_PER_BONE * bone_width_px(canvas.room_px)
    return [
        Stroke(points[_TRUNK_OUTLINE], OTHER_TAKE, opacity=GHOST_TRUNK_OPACITY, filled=True),
        Stroke(ring(points[NOSE], HEAD_PER_TRUNK * _trunk_px(points), 20), OTHER_TAKE, width / 2, GHOST_OPACITY),
        *_bones(points, OTHER_TAKE, width, GHOST_OPACITY),
    ]


def other_athlete_shapes(canvas: Canvas, theirs: ViewOverlay, name: str, colour: str) -> list[Shape]:
    """Another athlete in the same frame of the same video, thin and in one colour, under their name."""
    points = canvas.to_room(theirs.skeleton(canvas.row))
    shapes = _bones(points, colour, bone_width_px(canvas.room_px) / 2, OTHER_ATHLETE_OPACITY)
    top = neck(points) - (0, NAME_GAP_PER_TRUNK * _trunk_px(points))
    if canvas.holds(top):
        shapes.append(Label(name, (float(top[0]), float(top[1])), colour, (0.5, 1)))
    return shapes


def stance_shapes(canvas: Canvas, analysis: Analysis, keys: Collection[str] = STANCE_SHOWN) -> list[Shape]:
    """Those of the sport's own angles that can be drawn. The numbers are the 3D ones, and a blank one is left out."""
    overlay, time_s = canvas.overlay, canvas.overlay.result_time_s(canvas.row)
    clock_s = analysis.reconstruction.motion.time_s
    shapes: list[Shape] = []
    for series in analysis.performance.series:
        key = series.quantity.key
        if key not in keys or series.points_m is None:
            continue
        value, band = (float(between(clock_s, each, time_s)) for each in (series.values, series.uncertainty))
        points = canvas.to_room(overlay.seen(canvas.row, between(clock_s, series.points_m, time_s)))
        if not np.isfinite(value + points.sum()):
            continue
        colour, (x, y) = STANCE_COLOURS.get(key, INKS["white"]), points[1].tolist()
        number = series.quantity.number(abs(value) if key == "inclination" else value)
        doubt = "?" if is_doubtful(analysis, time_s) else series.quantity.band(band)
        # The label goes on the side away from the skier.
        leftwards = bool(x < canvas.to_room(neck(overlay.refined(canvas.row)))[0])
        at = x + (-STANCE_GAP_PX if leftwards else STANCE_GAP_PX), y
        # Inclination is zero along its first arm, the vertical; an angulation where its arms are one straight line.
        first, corner, second = points
        zero, limbs = (first, points[1:]) if key == "inclination" else (2 * corner - first, points)
        zero = corner + unit(zero - corner) * np.linalg.norm(second - corner)
        shapes += [
            Stroke(wedge(zero, corner, second, STANCE_WEDGE_PX)[0], colour, opacity=WEDGE_OPACITY, filled=True),
            Stroke(np.array([corner, zero]), colour, 1.5, dashed=True),
            Stroke(limbs, colour),
            Label(f"{series.quantity.label} {number}° {doubt}".strip(), at, colour, (float(leftwards), 0.5)),
        ]
    return shapes


def _trunk_px(points: Array) -> float:
    return float(np.linalg.norm(neck(points) - pelvis(points)))


def _bones(points: Array, colour: str, width_px: float, opacity: float) -> list[Shape]:
    lines = [ends for side in bone_lines(points).values() for ends in side]
    return [Stroke(ends, colour, width_px, opacity) for ends in np.reshape(lines, (-1, 2, 2))]
