"""One camera's picture at the playhead, with its overlays."""

from concurrent.futures import Future

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from kinefuse.app.gui import theme
from kinefuse.app.gui.state.desk import Desk
from kinefuse.app.gui.state.document import TakeDocument
from kinefuse.app.gui.state.frame_source import FrameSource
from kinefuse.app.gui.video import painting
from kinefuse.core.common.arrays import Array
from kinefuse.core.corrections import Corrections
from kinefuse.core.presentation.curves import is_doubtful
from kinefuse.core.presentation.follow_crop import Box, place_picture
from kinefuse.core.presentation.on_athlete import STANCE_SHOWN, ghost_shapes, other_athlete_shapes, stance_shapes
from kinefuse.core.presentation.palette import VIDEO_BACKDROP
from kinefuse.core.presentation.sampling import nearest
from kinefuse.core.presentation.shapes import Canvas, Shape
from kinefuse.core.presentation.skeleton2d import bone_width_px
from kinefuse.core.presentation.view_overlay import ViewOverlay

SHARPEN_AFTER_MS = 140
ROOM_FOR_BAND_PX, WIDE_BAND_DEG = 200, 8
LATE_S = 0.15
UNDER_STANCE_OPACITY = 0.35
"""Of the skeleton, which a skier's lines would otherwise be lost in."""
BACKDROP = QColor(VIDEO_BACKDROP)
UNKNOWN_SIZE_PX = (16, 9)
"""The shape of a video that has not been opened yet."""


class Screen(QWidget):
    """The overlays always belong to the frame that is shown, even while a later one is being decoded."""

    def __init__(self, desk: Desk, document: TakeDocument, name: str, parent: QWidget) -> None:
        super().__init__(parent, accessibleName=f"Video {name}")
        self.desk, self.document, self.name = desk, document, name
        self.row: int | None = None
        """The frame on the screen."""
        self._image: QImage | Future[QImage | None] | None = None
        self.whole_picture = False
        self.zoom, self.zoom_centre = 1.0, np.zeros(2)
        """By hand, on top of following the athlete; the centre's shift is in the picture's pixels."""
        self._wanted: int | None = None
        self._source: FrameSource | None = None
        self._problem, self._sharp_asked = "", False
        self.is_sharp = False
        self._drawn_side_px = np.inf
        self.drawn = Corrections()
        """What the coach has drawn on this very file."""
        self._placement: tuple[object, tuple[float, Array]] | None = None
        self._sharpen = QTimer(self, singleShot=True, interval=SHARPEN_AFTER_MS)
        self._sharpen.timeout.connect(self._request_sharp)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def overlay(self) -> ViewOverlay | None:
        return self.document.tracks.get(self.name)

    @property
    def image(self) -> QImage | None:
        return self._image.result() if isinstance(self._image, Future) else self._image

    @property
    def in_step(self) -> bool:
        return self.row == self._wanted

    @property
    def _time_s(self) -> float:
        """The playhead on this take's own clock."""
        return self.desk.playhead.time_s + (self.desk.shift_s if self.document is self.desk.other else 0.0)

    def refresh(self) -> None:
        source = self.document.footage.films.get(self.name)
        if source is not self._source:
            self._source, self._image, self.row, self._wanted = source, None, None, None
            if source is not None:
                source.arrived.connect(self._receive)
                source.failed.connect(self._show_problem)
        self._placement = None
        made, sha256 = self.document.corrections, {name: self.document.sha256(name) for name in self.document.tracks}
        known = {name: each for name, each in sha256.items() if each is not None}
        drawn = made.for_files(known) if known else made  # The files are not read before the first analysis.
        own = tuple(each for each in drawn.drawings if each.view == self.name)
        self.drawn = Corrections(drawings=own, distance=drawn.distance)
        self.follow_playhead()
        self.update()

    def follow_playhead(self) -> None:
        wanted = self.overlay.row_at(self._time_s) if self.overlay else None
        if wanted == self._wanted or not self.isVisible():
            return
        self._wanted = wanted
        if wanted is None or self._source is None:
            self.row, self._image = wanted, None
        elif (preview := self._source.preview(self._frame(wanted), self._drawn_side_px)) is not None:
            self.row, self._image = wanted, preview
            self._source.withdraw()
        else:
            self._source.request(self._frame(wanted), sharp=False)
        self._sharp_asked = self.is_sharp = False
        self._sharpen.stop()
        self.update()

    def placement(self) -> tuple[float, Array]:
        """The scale and the shift that take the picture's pixels to the widget's."""
        following = self.desk.options.follow and not self.whole_picture
        key = (self.row, self.width(), self.height(), following, self.zoom, *self.zoom_centre.tolist())
        if self._placement is None or self._placement[0] != key:
            self._placement = key, self._place(following)
        return self._placement[1]

    def canvas(self) -> Canvas | None:
        """None while no frame is on the screen."""
        overlay, turns = self.overlay, self.document.settings.view(self.name).quarter_turns
        if overlay is None or self.row is None or self.row >= len(overlay.time_s):
            return None
        return Canvas(overlay, self.row, (self.width(), self.height()), *self.placement(), turns)

    def to_widget(self, pixels: Array) -> Array:
        scale, shift = self.placement()
        return pixels * scale + shift

    def to_picture(self, point: QPointF) -> Array:
        scale, shift = self.placement()
        pixels: Array = (np.array([point.x(), point.y()]) - shift) / scale
        return pixels

    def box_in_widget(self, box: Box) -> QRectF:
        first, last = self.to_widget(np.array(box).reshape(2, 2)).tolist()
        return QRectF(QPointF(*first), QPointF(*last))

    def keypoints(self, overlay: ViewOverlay, row: int) -> Array:
        return overlay.keypoints(row)

    def paint_tools(self, painter: QPainter, canvas: Canvas) -> None:
        """For a subclass, over the skeletons."""

    def paintEvent(self, event: QPaintEvent) -> None:
        overlay, unused = self.overlay, self._problem or self.document.why_unused(self.name)
        if (
            self._source
            and self.in_step
            and not (self._sharp_asked or self._sharpen.isActive() or self.desk.playhead.playing)
        ):
            self._sharpen.start()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), BACKDROP)
            if (canvas := self.canvas()) is not None:
                self._paint_frame(painter, canvas, used=not unused)
            elif overlay is not None and self._wanted is None and not unused:
                self._paint_message(painter, "This camera was not filming at this moment")
            if self._is_late() and not unused:
                painter.fillRect(self.rect(), theme.colour(VIDEO_BACKDROP, 0.55))
                self._paint_message(painter, "Finding the frame…")
            if unused:
                painter.fillRect(self.rect(), theme.colour(VIDEO_BACKDROP, 0.3 if self.whole_picture else 0.65))
                self._paint_message(painter, unused)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            caption = self.name if self.desk.other is None else self.document.caption
            if self.desk.other is not None and self.document.title != self.name:
                caption += f" · {self.name}"
            if canvas is not None:
                caption += f" · frame {(self._frame(canvas.row) if self._source else canvas.row) + 1}"
            caption = self.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideMiddle, self.width() - 18)
            painting.draw_tag(painter, caption, QPointF(5, 5), (0, 0), QColor("white"))
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.DARK.accent_text), 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect())

    def _is_late(self) -> bool:
        """Whether the picture is so far from the playhead that it must not be taken for that moment."""
        if self._wanted is None or self.in_step or self.overlay is None:
            return False
        return self.row is None or abs(self.row - self._wanted) > LATE_S * self.overlay.rate_hz

    def _paint_frame(self, painter: QPainter, canvas: Canvas, *, used: bool) -> None:
        overlay, row = canvas.overlay, canvas.row
        picture = self.box_in_widget((0, 0, *overlay.size_px))
        self._drawn_side_px = max(picture.width(), picture.height()) * self.devicePixelRatioF()
        if (image := self.image) is None:
            painter.fillRect(picture, QColor(theme.DARK.raised))
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(picture, image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        options, width = self.desk.options, bone_width_px((self.width(), self.height()))
        if self.document is self.desk.document:
            painting.draw_shapes(painter, self._other_athletes(canvas))
        if options.detected or (options.refined and overlay.fit is None):
            keypoints = self.to_widget(self.keypoints(overlay, row))
            painting.draw_skeleton(painter, keypoints, painting.KEYPOINT_LINE_PX, dashed=True)
            painting.draw_joints(painter, keypoints, width + 0.5)
        measured = used and self.document.up_to_date and not self.whole_picture
        stance = self._stance(canvas) if measured else []
        if options.refined:
            skeleton = overlay.refined(row) if self.document.up_to_date else overlay.as_corrected(row)
            painter.setOpacity(UNDER_STANCE_OPACITY if stance else 1.0)
            painting.draw_skeleton(painter, self.to_widget(skeleton), width)
            painter.setOpacity(1.0)
        if measured:
            self._paint_angles(painter, overlay, row)
            painting.draw_shapes(painter, stance)
        self.paint_tools(painter, canvas)

    def _other_athletes(self, canvas: Canvas) -> list[Shape]:
        """Those who ran in the same take, and the ghost of the compared one."""
        desk, shapes = self.desk, []
        for other in desk.companions if desk.options.refined else ():
            theirs = other.tracks.get(self.name)
            if theirs and theirs.size_px == canvas.overlay.size_px and canvas.row < len(theirs.time_s):
                shapes += other_athlete_shapes(canvas, theirs, other.name, other.colour)
        if desk.options.ghost and desk.rival and desk.shown and not self.whole_picture:
            shapes += ghost_shapes(canvas, desk.shown, desk.rival)
        return shapes

    def _stance(self, canvas: Canvas) -> list[Shape]:
        """A skier's inclination and hip angulation are read together, so plotting either shows both."""
        chart, shown = self.desk.chart, self.document.shown
        if chart is None or shown is None or not self.desk.options.arcs:
            return []
        key = chart.quantity.key
        return stance_shapes(canvas, shown, STANCE_SHOWN if key in STANCE_SHOWN else (key,))

    def _paint_angles(self, painter: QPainter, overlay: ViewOverlay, row: int) -> None:
        chart = self.desk.drawn_chart(self.document)
        if chart is None:
            return
        # Views that are out of phase show moments up to half a frame apart; all quote the playhead's number.
        time_s = self._time_s if self.in_step else overlay.result_time_s(row)
        doubtful, drawn = self.document.shown is not None and is_doubtful(self.document.shown, time_s), []
        estimates = [curve.at(time_s) for curve in chart.curves]
        # Small pictures leave the bands to the table, unless one is wide enough to change the story.
        with_band = self.width() > ROOM_FOR_BAND_PX or any(each.uncertainty > WIDE_BAND_DEG for each in estimates)
        arcs = overlay.arcs(row, {curve.name: each.value for curve, each in zip(chart.curves, estimates, strict=True)})
        for curve, estimate, arc in zip(chart.curves, estimates, arcs, strict=True):
            if arc is not None:
                band = "?" if doubtful else chart.quantity.band(estimate.uncertainty) * with_band
                text = f"{curve.side.upper()} {chart.quantity.number(estimate.value)}° {band}".strip()
                drawn.append((self.to_widget(arc), curve.side, text))
        painting.draw_angles(painter, drawn)

    def _paint_message(self, painter: QPainter, text: str) -> None:
        painter.setPen(QColor(theme.DARK.text))
        painter.drawText(
            self.rect().adjusted(8, 8, -8, -8), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text
        )

    def _place(self, following: bool) -> tuple[float, Array]:
        overlay, room_px = self.overlay, (self.width(), self.height())
        box = overlay.follow_box(self.row) if following and overlay and self.row is not None else None
        return place_picture(overlay.size_px if overlay else UNKNOWN_SIZE_PX, room_px, box, self.zoom, self.zoom_centre)

    def _frame(self, row: int) -> int:
        assert self._source is not None and self.overlay is not None
        return self.overlay.frame_in(self._source.reader, row)

    def _request_sharp(self) -> None:
        if QGuiApplication.mouseButtons():  # A scrub that pauses for a moment is not over.
            self._sharpen.start()
        elif self._source is not None and self._wanted is not None and self.overlay is not None:
            self._sharp_asked = True
            self._source.request(self._frame(self._wanted), sharp=True)

    def _receive(self, frame: int, image: QImage, sharp: bool) -> None:
        if self.overlay is None or self._wanted is None or self._source is None or self.sender() is not self._source:
            return
        row = nearest(self.overlay.file_time_s, float(self._source.reader.times_s[frame]))
        if not self.in_step or (sharp and row == self.row):
            self.row, self._image, self.is_sharp, self._problem = row, image, sharp, ""
            self.update()

    def _show_problem(self, message: str) -> None:
        self._problem = message
        self.update()
