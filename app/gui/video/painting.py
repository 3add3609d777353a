"""Painting skeletons, boxes and labels over a picture. All positions are in the widget."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QPolygonF

from kinefuse.app.gui.theme import DARK, colour
from kinefuse.core.common.arrays import Array
from kinefuse.core.presentation.palette import ON_DARK, VIDEO_BACKDROP
from kinefuse.core.presentation.shapes import Label, Shape, Stroke
from kinefuse.core.presentation.skeleton2d import bone_lines, side_of

SHADE = colour(VIDEO_BACKDROP, 0.73)
KEYPOINT_LINE_PX = 1.3
_TAG_TEXT = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
EDGE, EDGE_PX = QColor(VIDEO_BACKDROP), 0.6


def side_colour(side: str, alpha: float = 1.0) -> QColor:
    """The bright colours in either theme, since they lie on video."""
    return colour(ON_DARK.side(side), alpha)


def draw_skeleton(painter: QPainter, points: Array, width: float, *, dashed: bool = False) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    for side, lines in bone_lines(points).items():
        painter.setPen(QPen(side_colour(side, 0.95), width, style, Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(*ends) for ends in lines])


def draw_joints(painter: QPainter, points: Array, radius: float, *, filled: bool = False) -> None:
    for joint in np.flatnonzero(np.isfinite(points).all(-1)).tolist():
        painter.setPen(QPen(QColor("white") if filled else side_colour(side_of(joint)), 1.4))
        painter.setBrush(side_colour(side_of(joint)) if filled else SHADE)
        painter.drawEllipse(QPointF(*points[joint]), radius, radius)


def draw_angles(painter: QPainter, angles: list[tuple[Array, str, str]]) -> None:
    """Each is an arc (its corner and then its rim, which may be empty), its side and its text."""
    for index, (arc, side, text) in enumerate(sorted(angles, key=lambda angle: angle[0][0, 0])):
        painter.setPen(QPen(side_colour(side), 1.0))
        painter.setBrush(side_colour(side, 0.4))
        if len(arc) > 1:
            painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in arc.tolist()]))
        else:
            painter.drawEllipse(QPointF(*arc[0]), 6, 6)
        leftwards = index == 0 and len(angles) > 1
        at = QPointF(arc[0, 0] + (-10 if leftwards else 10), arc[0, 1] - 3)
        draw_tag(painter, text, at, (1 if leftwards else 0, 1), side_colour(side))


def draw_box(painter: QPainter, box: QRectF, text: str, *, chosen: bool) -> None:
    tint = QColor(DARK.accent_text if chosen else "white")
    painter.setPen(QPen(tint, 1.5, Qt.PenStyle.SolidLine if chosen else Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, 4, 4)
    if text:
        draw_tag(painter, text, QPointF(box.center().x(), box.top() - 2), (0.5, 1), tint)


def draw_shapes(painter: QPainter, shapes: list[Shape]) -> None:
    """The labels lie over all the strokes."""
    for shape in shapes:
        if isinstance(shape, Stroke):
            _draw_stroke(painter, shape)
    for shape in shapes:
        if isinstance(shape, Label):
            draw_tag(painter, shape.text, QPointF(*shape.at_px), shape.anchor, QColor(shape.colour))


def tag_box(
    metrics: QFontMetrics, bounds: QRect, text: str, at: tuple[float, float], anchor: tuple[float, float]
) -> QRectF:
    """Words that do not fit across the widget go on further lines."""
    width, height = metrics.horizontalAdvance(text) + 10, metrics.height() + 2
    if width > (widest := bounds.width() - 8):
        width, height = widest, metrics.boundingRect(QRect(0, 0, widest - 8, 0), _TAG_TEXT, text).height() + 2
    left = min(max(at[0] - anchor[0] * width, 2), bounds.width() - width - 2)
    top = min(max(at[1] - anchor[1] * height, 2), bounds.height() - height - 2)
    return QRectF(left, top, width, height)


def draw_tag(painter: QPainter, text: str, at: QPointF, anchor: tuple[float, float], tint: QColor) -> None:
    """Text on a dark label, kept inside the widget. `anchor` is the point of the label, 0 to 1, that lies `at`."""
    box = tag_box(painter.fontMetrics(), painter.window(), text, (at.x(), at.y()), anchor)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(SHADE)
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(tint)
    painter.drawText(box.adjusted(4, 0, -4, 0), _TAG_TEXT, text)


def _draw_stroke(painter: QPainter, stroke: Stroke) -> None:
    points, tint = [QPointF(x, y) for x, y in stroke.points_px.tolist()], colour(stroke.colour, stroke.opacity)
    if stroke.filled:
        painter.setPen(QPen(EDGE, 1.0) if stroke.opacity == 1 else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(tint)
        painter.drawPolygon(QPolygonF(points))
        return
    # Qt paints separate lines with square ends several times faster than a path of the same width.
    lines = [QLineF(*ends) for ends in pairwise(points)]
    if stroke.opacity == 1:
        painter.setPen(QPen(EDGE, stroke.width_px + 2 * EDGE_PX))
        painter.drawLines(lines)
    painter.setPen(QPen(tint, stroke.width_px, Qt.PenStyle.DashLine if stroke.dashed else Qt.PenStyle.SolidLine))
    painter.drawLines(lines)
