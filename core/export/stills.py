"""Pictures of the athlete at a moment of the take: from a view's video, or of the 3D figure."""

from collections.abc import Sequence
from contextlib import closing

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.painters import draw_scene, draw_skeleton
from kinefuse.core.presentation.follow_crop import place_picture
from kinefuse.core.presentation.orbit_camera import OrbitCamera
from kinefuse.core.presentation.palette import ON_DARK, ON_LIGHT, rgb8
from kinefuse.core.presentation.scene import Layers, SceneAthlete, SceneColours, compose
from kinefuse.core.presentation.skeleton2d import bone_width_px
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.video import FrameReader

# What a view needs to stand for a moment in a report. These are empirical choices.
LEAST_KEYPOINT_SHARE = 0.6
MOST_FRAMES_AWAY = 2
LARGE_ENOUGH_PX = 100
"""The standard deviation of the joints' heights in the picture, beyond which a larger athlete is no better."""

BEST_PRESETS = {"sprint": "side", "ski": "back"}


class ViewStills:
    """One view, cropped to follow the athlete, with the skeleton over it. Close it after use."""

    def __init__(self, analysis: Analysis, name: str) -> None:
        self._view = next(view for view in analysis.observation.views if view.name == name)
        self.overlay = ViewOverlay.of(self._view, None, analysis)
        self._quarter_turns = analysis.settings.view(name).quarter_turns
        self._reader: FrameReader | None = None

    def close(self) -> None:
        if self._reader is not None:
            self._reader.close()

    def shows(self, time_s: float) -> bool:
        row = self.overlay.row_at(time_s)
        return bool(
            row is not None
            and abs(self.overlay.time_s[row] - time_s) * self.overlay.rate_hz <= MOST_FRAMES_AWAY
            and np.isfinite(self._view.points_px[row]).all(-1).mean() > LEAST_KEYPOINT_SHARE
            and np.isfinite(self.overlay.refined(row)).any()
        )

    def picture(self, time_s: float, size_px: tuple[int, int], pixel_ratio: float = 1.0) -> Array:
        """The nearest frame, and the skeleton as it was in that very frame. `pixel_ratio` is as for a dense screen."""
        overlay, row = self.overlay, self.overlay.row_at(time_s)
        image = np.full((size_px[1], size_px[0], 3), rgb8(ON_DARK.raised), np.uint8)
        if row is None:
            return image
        room_px = size_px[0] / pixel_ratio, size_px[1] / pixel_ratio
        scale, shift = place_picture(overlay.size_px, room_px, overlay.follow_box(row))
        scale, shift = scale * pixel_ratio, shift * pixel_ratio
        if self._view.file_time_s is not None:
            self._reader = self._reader or FrameReader(self._view.source, self._quarter_turns)
            picture = self._reader.picture(overlay.frame_in(self._reader, row))
            image = picture.warp(np.column_stack([np.eye(2), -shift]) / scale, size_px)
        draw_skeleton(image, overlay.refined(row) * scale + shift, bone_width_px(room_px) * pixel_ratio)
        return image

    def merit(self, times_s: Sequence[float]) -> tuple[int, float]:
        """How well it shows these moments: a view across the movement spreads the limbs the widest."""
        rows = [row for time_s in times_s if self.shows(time_s) and (row := self.overlay.row_at(time_s)) is not None]
        if not rows:
            return 0, 0.0
        width, height = np.mean([np.nanstd(self.overlay.refined(row), axis=0) for row in rows], axis=0)
        return len(rows), float(width / max(height, LARGE_ENOUGH_PX))


class FigureStills:
    """The window's 3D view, from the one steady side that shows the sport best."""

    def __init__(self, excerpt: Excerpt) -> None:
        self._analysis, (start_s, stop_s) = excerpt.analysis, excerpt.range_s
        athlete = SceneAthlete(excerpt.analysis, person_frame=False)
        heading_deg = athlete.heading_deg((start_s + stop_s) / 2, reach_s=(stop_s - start_s) / 2)
        self._camera = OrbitCamera.preset(BEST_PRESETS.get(excerpt.performance.sport, "angled"), heading_deg)

    def picture(self, time_s: float, size_px: tuple[int, int]) -> Array:
        scene = compose(self._analysis, time_s, Layers(), SceneColours.of(ON_LIGHT, {}), self._camera.axes)
        return draw_scene(scene, self._camera, size_px)


def stills(
    excerpt: Excerpt, times_s: Sequence[float], size_px: tuple[int, int], reporter: Reporter
) -> tuple[str, list[Array]]:
    """These moments from the view that shows them best, or else as the 3D figure; and where they are from, in words."""
    analysis, source = excerpt.analysis, "the 3D result"
    if analysis.take.is_video:
        views = [ViewStills(analysis, view.name) for view in analysis.reconstruction.views]
        with closing(max(views, key=lambda view: view.merit(times_s))) as best:
            try:
                if all(map(best.shows, times_s)):
                    pictures = {}
                    for time_s in sorted(times_s):  # Decoding runs forwards only.
                        reporter.check()
                        pictures[time_s] = best.picture(time_s, size_px)
                    return best.overlay.name, [pictures[time_s] for time_s in times_s]
            except KinefuseError as error:
                source += f", because {error}"
    figure = FigureStills(excerpt)
    return source, [figure.picture(time_s, size_px) for time_s in times_s]
