"""Pictures of the athlete at a moment of the take: from a view's video, or of the 3D figure."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

import numpy as np

from kinefuse.core.analysis.result import Analysis, applicable
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.corrections import Drawing
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.lettering import Lettering
from kinefuse.core.export.painters import draw_scene, draw_shapes, draw_skeleton
from kinefuse.core.presentation.drawings import drawn_shapes, shapes_of
from kinefuse.core.presentation.follow_crop import Box, place_picture
from kinefuse.core.presentation.on_athlete import ghost_shapes, stance_shapes
from kinefuse.core.presentation.orbit_camera import OrbitCamera
from kinefuse.core.presentation.palette import ON_DARK, ON_LIGHT, rgb8
from kinefuse.core.presentation.sampling import nearest
from kinefuse.core.presentation.scene import Layers, SceneColours, compose
from kinefuse.core.presentation.shapes import Canvas, Label, Shape, Stroke
from kinefuse.core.presentation.skeleton2d import bone_width_px
from kinefuse.core.presentation.staging import ComparedTake, SceneAthlete
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.skeleton import pelvis
from kinefuse.core.video import FrameReader

# What a view needs to stand for a moment in a report. These are empirical choices.
LEAST_KEYPOINT_SHARE = 0.6
MOST_FRAMES_AWAY = 2
LARGE_ENOUGH_PX_PER_M = 100
"""Beyond this a larger athlete is no better."""
MOMENTS_TRIED, END_ON_WORTH = 25, 0.5
"""Of a range; and what a moment is worth when it is seen least squarely, against 1 more when most."""
LABEL_PX = 12
DRAWING_MARGIN = 0.04
"""Around the drawings that a picture takes in, as a share of its longer side."""

BEST_PRESETS = {"sprint": "side", "ski": "back"}


class ViewStills:
    """One view, cropped to follow the athlete, with the skeleton and the coach's drawings. Close it after use.

    `pixel_ratio` is as for a dense screen. A `bare` picture has the skeleton alone.
    """

    def __init__(
        self,
        analysis: Analysis,
        name: str,
        pixel_ratio: float = 1.0,
        ghost: ComparedTake | None = None,
        bare: bool = False,
    ) -> None:
        self._analysis, self._pixel_ratio, self._ghost, self._bare = analysis, pixel_ratio, ghost, bare
        self._view = next(view for view in analysis.observation.views if view.name == name)
        self.overlay = ViewOverlay.of(self._view, None, analysis)
        self._quarter_turns = analysis.settings.view(name).quarter_turns
        self._corrections = applicable(analysis.corrections, analysis.fingerprints)
        self._lettering = Lettering(LABEL_PX * pixel_ratio)
        self._reader: FrameReader | None = None

    def close(self) -> None:
        if self._reader is not None:
            self._reader.close()

    @property
    def drawings(self) -> list[Drawing]:
        frames = len(self.overlay.time_s)
        return [d for d in self._corrections.drawings if d.view == self.overlay.name and d.first_frame < frames]

    def shows(self, time_s: float) -> bool:
        row = self.overlay.row_at(time_s)
        return bool(
            row is not None
            and abs(self.overlay.time_s[row] - time_s) * self.overlay.rate_hz <= MOST_FRAMES_AWAY
            and np.isfinite(self._view.points_px[row]).all(-1).mean() > LEAST_KEYPOINT_SHARE
            and np.isfinite(self.overlay.refined(row)).any()
        )

    def picture(self, time_s: float, size_px: tuple[int, int], all_drawings: bool = False) -> Array:
        """The nearest frame, and the skeleton as it was in that very frame. `all_drawings` widens the crop to them."""
        overlay, row, ratio = self.overlay, self.overlay.row_at(time_s), self._pixel_ratio
        image = np.full((size_px[1], size_px[0], 3), rgb8(ON_DARK.raised), np.uint8)
        if row is None:
            return image
        room_px = size_px[0] / ratio, size_px[1] / ratio
        box = self._with_drawings(row) if all_drawings else overlay.follow_box(row)
        canvas = Canvas(overlay, row, room_px, *place_picture(overlay.size_px, room_px, box), self._quarter_turns)
        if self._view.file_time_s is not None:
            self._reader = self._reader or FrameReader(self._view.source, self._quarter_turns)
            picture = self._reader.picture(overlay.frame_in(self._reader, row))
            image = picture.warp(np.column_stack([np.eye(2) / ratio, -canvas.shift]) / canvas.scale, size_px)
        if self._ghost is not None:
            draw_shapes(image, ghost_shapes(canvas, self._analysis, self._ghost), ratio, self._lettering)
        draw_skeleton(image, canvas.to_room(overlay.refined(row)) * ratio, bone_width_px(room_px) * ratio)
        if not self._bare:
            shapes = _labels_in_corner(stance_shapes(canvas, self._analysis)) + drawn_shapes(canvas, self._corrections)
            draw_shapes(image, shapes, ratio, self._lettering)
        return image

    def merit(self, times_s: Sequence[float]) -> tuple[int, float]:
        """How many of these moments it shows, and how squarely: a skier from ahead or behind, others from the side."""
        motion, squareness = self._analysis.reconstruction.motion, []
        across = 0 if self._analysis.performance.sport == "ski" else 1
        for time_s in filter(self.shows, times_s):
            row = nearest(self.overlay.time_s, time_s)
            axes = motion.world_from_pelvis[nearest(motion.time_s, time_s)].T
            points = self.overlay.seen(row, pelvis(self.overlay.joints_m(row)) + np.vstack([np.zeros(3), axes]))
            right, down = (points[1:] - points[0]).T
            sight = np.cross(right, down)  # In the athlete's axes; its length is the square of the picture's scale.
            size = float(np.linalg.norm(sight))
            squareness.append(abs(sight[across]) / max(size, LARGE_ENOUGH_PX_PER_M * size**0.5, 1.0))
        return len(squareness), float(np.nan_to_num(squareness).mean()) if squareness else 0.0

    def _with_drawings(self, row: int) -> Box | None:
        if (box := self.overlay.follow_box(row)) is None:
            return None
        size = self.overlay.size_px
        whole = Canvas(self.overlay, row, size, 1.0, np.zeros(2), self._quarter_turns)
        shapes = [shape for each in self.drawings if each.kind != "stopwatch" for shape in shapes_of(whole, each)]
        if not shapes:
            return box
        drawn = np.vstack([shape.points_px if isinstance(shape, Stroke) else [shape.at_px] for shape in shapes])
        margin = DRAWING_MARGIN * max(size)
        points = np.vstack([np.reshape(box, (2, 2)), (drawn - margin).clip(0, size), (drawn + margin).clip(0, size)])
        (left, top), (right, bottom) = points.min(0).tolist(), points.max(0).tolist()
        return left, top, right, bottom


class FigureStills:
    """The window's 3D view, from the one steady side that shows the sport best."""

    def __init__(self, excerpt: Excerpt, compared: ComparedTake | None = None) -> None:
        self._analysis, self._compared, (start_s, stop_s) = excerpt.analysis, compared, excerpt.range_s
        athlete = SceneAthlete(excerpt.analysis, person_frame=False)
        heading_deg = athlete.heading_deg((start_s + stop_s) / 2, reach_s=(stop_s - start_s) / 2)
        self._camera = OrbitCamera.preset(BEST_PRESETS.get(excerpt.performance.sport, "angled"), heading_deg)

    def picture(self, time_s: float, size_px: tuple[int, int]) -> Array:
        colours = SceneColours.of(ON_LIGHT, {})
        scene = compose(self._analysis, time_s, Layers(), colours, self._camera.axes, self._compared)
        return draw_scene(scene, self._camera, size_px)


def best_view(analysis: Analysis, times_s: Sequence[float]) -> str:
    """Of the cameras that show the most of these moments, the one that the coach chose or else the most square on."""

    def rank(view: ViewStills) -> tuple[float, ...]:
        shown, squareness = view.merit(times_s)
        return shown, view.overlay.name == analysis.settings.kinogram_view, squareness

    return max(_views(analysis), key=rank).overlay.name


def video_view(analysis: Analysis, start_s: float, stop_s: float) -> str:
    """The camera that the coach drew on or chose; or else the one that shows the most of this range, and squarely."""

    def rank(view: ViewStills) -> tuple[float, ...]:
        shown, squareness = view.merit(np.linspace(start_s, stop_s, MOMENTS_TRIED).tolist())
        chosen = view.overlay.name == analysis.settings.kinogram_view
        return shown > 0, len(view.drawings), chosen, shown * (END_ON_WORTH + squareness)

    return max(_views(analysis), key=rank).overlay.name


def _labels_in_corner(shapes: list[Shape]) -> list[Shape]:
    """A close crop has no room for them beside the athlete. Their colours say which angle each belongs to."""
    labels = [shape for shape in shapes if isinstance(shape, Label)]
    moved = [replace(each, at_px=(0, 0), anchor=(0, -line)) for line, each in enumerate(labels)]
    return [*(shape for shape in shapes if isinstance(shape, Stroke)), *moved]


def _views(analysis: Analysis) -> list[ViewStills]:
    return [ViewStills(analysis, view.name) for view in analysis.reconstruction.views]


def stills(
    excerpt: Excerpt,
    times_s: Sequence[float],
    size_px: tuple[int, int],
    reporter: Reporter,
    pixel_ratio: float = 1.0,
    bare: bool = False,
) -> tuple[str, list[Array]]:
    """These moments from the view that shows them best, or else as the 3D figure; and where they are from, in words."""
    analysis, source, chosen = excerpt.analysis, "the 3D result", excerpt.analysis.settings.kinogram_view
    if analysis.take.is_video:
        name = best_view(analysis, times_s)
        drawings = tuple(each for each in analysis.corrections.drawings if each.kind != "stopwatch")
        analysis = replace(analysis, corrections=replace(analysis.corrections, drawings=drawings))
        with closing(ViewStills(analysis, name, pixel_ratio, bare=bare)) as best:
            try:
                if all(map(best.shows, times_s)):
                    pictures = {}
                    for time_s in sorted(times_s):  # Decoding runs forwards only.
                        reporter.check()
                        pictures[time_s] = best.picture(time_s, size_px)
                    passed_over = f", because {chosen} does not show all of it" * (chosen not in (None, name))
                    return name + passed_over, [pictures[time_s] for time_s in times_s]
                source += ", because no camera shows all of it"
            except KinefuseError as error:
                source += f", because {error}"
    figure = FigureStills(excerpt)
    return source, [figure.picture(time_s, size_px) for time_s in times_s]
