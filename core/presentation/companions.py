"""The other athletes of a heat, in the videos and in the open run's world."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.arrays import Array, known_median
from kinefuse.core.common.rotations import about
from kinefuse.core.presentation.palette import VIEW_COLOURS
from kinefuse.core.presentation.sampling import row_at
from kinefuse.core.presentation.view_overlay import ViewOverlay
from kinefuse.core.skeleton import pelvis
from kinefuse.core.world.result import ViewResult


def runner_colour(lane: int) -> str:
    return VIEW_COLOURS[lane % len(VIEW_COLOURS)]


@dataclass(frozen=True)
class Companion:
    run: int
    name: str
    """The athlete's, or else the run's title. It is the user's text."""
    colour: str
    analysis: Analysis
    tracks: Mapping[str, ViewOverlay]
    """By view. A row is the same frame as in the open run's overlay; the times are on this run's own clock."""

    @classmethod
    def of(cls, run: int, name: str, lane: int, analysis: Analysis) -> "Companion":
        tracks = {view.name: ViewOverlay.of(view, view, analysis) for view in analysis.observation.views}
        return cls(run, name, runner_colour(lane), analysis, tracks)

    def apart_px(self, ours: Analysis) -> float:
        """Their usual distance from that run's athlete in a picture, which tells the nearer lanes from the further."""
        pairs = [(view, self.tracks[view.name].detected) for view in ours.observation.views if view.name in self.tracks]
        for one, other in pairs:
            if other is not None and one.points_px.shape == other.points_px.shape:
                apart = np.linalg.norm(pelvis(one.points_px) - pelvis(other.points_px), axis=1)
                return float(np.nan_to_num(known_median(apart, 0), nan=np.inf))
        return np.inf

    def own_time_s(self, ours: Analysis, time_s: float) -> float | None:
        """The same moment on their clock, by a view that both runs use."""
        if (fits := self._shared_view(ours)) is None:
            return None
        track = self.tracks[fits[0].name]
        assert track.detected is not None
        return float(np.interp(time_s, fits[0].take_time_s(track.detected.time_s), track.time_s))

    def in_world_of(self, ours: Analysis, time_s: float) -> Array | None:
        """(17, 3) their joints where our camera would see them as theirs did. None where that is not known.

        Each run finds its own cameras, so the distance from the camera goes by size, and is as good as the heights.
        """
        fits, own_s = self._shared_view(ours), self.own_time_s(ours, time_s)
        motions = ours.reconstruction.motion, self.analysis.reconstruction.motion
        if fits is None or own_s is None or not all(motion.in_world for motion in motions):
            return None
        (our, their), row, own_row = (
            (fit.camera for fit in fits),
            row_at(motions[0].time_s, time_s),
            row_at(motions[1].time_s, own_s),
        )
        if our is None or their is None or row is None or own_row is None:
            return None
        joints = motions[1].joints_m[own_row]
        in_camera = their.camera_from_world[own_row] @ (pelvis(joints) - their.centre_m[own_row])
        in_camera[2] *= our.focal_px[row] / their.focal_px[own_row]
        place = our.centre_m[row] + in_camera @ our.camera_from_world[row]
        turn = our.camera_from_world[row].T @ their.camera_from_world[own_row]
        yaw = np.arctan2(turn[1, 0] - turn[0, 1], turn[0, 0] + turn[1, 1])
        placed: Array = (joints - pelvis(joints)) @ about("z", yaw).T + place
        return placed if np.isfinite(placed).all() else None

    def _shared_view(self, ours: Analysis) -> tuple[ViewResult, ViewResult] | None:
        theirs = {fit.name: fit for fit in self.analysis.reconstruction.views}
        return next(((fit, theirs[fit.name]) for fit in ours.reconstruction.views if fit.name in theirs), None)
