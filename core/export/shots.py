"""Pictures of the athlete at a moment of the take: from a view's video, or of the 3D figure."""

from collections.abc import Sequence
from contextlib import closing
from functools import cached_property

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array, bridge, smooth
from kinefuse.core.common.progress import Reporter
from kinefuse.core.errors import KinefuseError
from kinefuse.core.export.excerpt import Excerpt
from kinefuse.core.export.skeleton_art import Figure3D, draw_overlay
from kinefuse.core.sync.series import resample
from kinefuse.core.video import FrameReader
from kinefuse.core.world.result import ViewResult

_DARK = 28


class Stills:
    """One view, cropped to follow the athlete, with the skeleton over it. Close it after use."""

    def __init__(self, analysis: Analysis, result: ViewResult) -> None:
        self.result = result
        self._view = next(view for view in analysis.observation.views if view.name == result.name)
        self._quarter_turns = analysis.settings.view(result.name).quarter_turns
        self._motion = analysis.reconstruction.motion
        self._frames_s = result.offset_s + result.time_scale * self._view.time_s
        self._reader: FrameReader | None = None

    def close(self) -> None:
        if self._reader is not None:
            self._reader.close()

    def shows(self, time_s: float) -> bool:
        row = self._row(time_s)
        found = row is not None and np.isfinite(self._view.points_px[row]).all(-1).mean() > 0.6
        return bool(found and np.isfinite(self.result.projected_px).any())

    def picture(self, time_s: float, size: tuple[int, int]) -> Array:
        """The nearest frame, and the skeleton as it was in that very frame."""
        image, row = np.full((size[1], size[0], 3), _DARK, np.uint8), self._row(time_s)
        if row is None:
            return image
        at_s = self._frames_s[row]
        x, y, width, height = (float(np.interp(at_s, self._motion.time_s, column)) for column in self._box.T)
        zoom, shown = max(width / size[0], height / size[1]), np.array(self._view.size_px)
        zoom = min(zoom, float((shown / size).max()))
        spare = shown - zoom * np.array(size)
        corner = np.where(spare < 0, spare / 2, np.clip([x, y] - zoom * np.array(size) / 2, 0, spare.clip(0)))
        if self._view.file_time_s is not None:
            self._reader = self._reader or FrameReader(self._view.source, self._quarter_turns)
            index = int(np.abs(self._reader.times_s - self._view.file_time_s[row]).argmin())
            image = self._reader.picture(index).warp(np.column_stack([zoom * np.eye(2), corner]), size)
        draw_overlay(
            image, (resample(self._motion.time_s, self.result.projected_px, np.array([at_s]))[0] - corner) / zoom
        )
        return image

    def merit(self, times_s: Sequence[float]) -> tuple[int, float]:
        """How well it shows these moments: a view across the movement spreads the limbs the widest."""
        points = resample(self._motion.time_s, bridge(self.result.projected_px), np.array(times_s))
        width, height = np.nan_to_num(points.std(1)).mean(0)
        return sum(map(self.shows, times_s)), float(width / max(height, 1) * min(height / 100, 1))

    def _row(self, time_s: float) -> int | None:
        row = int(np.abs(self._frames_s - time_s).argmin())
        return row if abs(self._frames_s[row] - time_s) <= 2 * self.result.frame_interval_s else None

    @cached_property
    def _box(self) -> Array:
        """(T, 4) the centre and size of a calm frame round the athlete."""
        from scipy.ndimage import maximum_filter1d

        points, rate = bridge(self.result.projected_px), self._motion.rate_hz
        if not np.isfinite(points).all():
            return np.tile([*np.divide(self._view.size_px, 2), *self._view.size_px], (len(points), 1))
        low, high = points.min(1), points.max(1)
        extent = smooth(maximum_filter1d(high - low, max(round(0.6 * rate), 1), axis=0), 0.15 * rate).clip(20)
        centre = smooth((low + high) / 2, 0.04 * rate) - extent.max(1, keepdims=True) * [0, 0.04]
        return np.hstack([centre, extent * [1.1, 1.0] + extent.max(1, keepdims=True) * [0.08, 0.32]])


def figure_at(figure: Figure3D, time_s: float, size: tuple[int, int]) -> Array:
    return figure.draw(resample(figure.motion.time_s, figure.motion.joints_m, np.array([time_s]))[0], size)


def stills(
    excerpt: Excerpt, times_s: Sequence[float], size: tuple[int, int], reporter: Reporter
) -> tuple[str, list[Array]]:
    """These moments from the view that shows them best, or else as the 3D figure; and where they are from, in words."""
    analysis, source = excerpt.analysis, "the 3D result"
    if analysis.take.is_video:
        views = [Stills(analysis, view) for view in analysis.reconstruction.views]
        with closing(max(views, key=lambda footage: footage.merit(times_s))) as best:
            try:
                pictures = {}
                for time_s in sorted(times_s):  # Decoding runs forwards only.
                    reporter.check()
                    if best.shows(time_s):
                        pictures[time_s] = best.picture(time_s, size)
                if len(pictures) == len(set(times_s)):
                    return best.result.name, [pictures[time_s] for time_s in times_s]
            except KinefuseError as error:
                source += f", because {error}"
    figure = Figure3D.of(excerpt.motion, excerpt.rows, excerpt.performance.sport)
    return source, [figure_at(figure, time_s, size) for time_s in times_s]
